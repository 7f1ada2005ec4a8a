"""What demos cost: their sizes, and the time until a page of 20 is ready, as a ratio to a page of one.

uv run python -m benchmarks.demos
"""

import statistics
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from playwright.sync_api import sync_playwright

import skipbo_widget as sb
from skipbo_widget.export.demos import recorded_demo
from skipbo_widget.export.scripts import script_tag
from tests.browser.hosts import find_browser

SAMPLES = 25
# From the start of loading, until every demo has its cards and the page has been painted once more.
WATCH = """window.ready = new Promise(resolve => {
    const look = () => {
        const demos = [...document.querySelectorAll("[data-demo]")];
        const areAlive = demos.length && demos.every(demo => demo.shadowRoot?.querySelector("[role=status]"));
        if (document.readyState === "loading" || !areAlive) return requestAnimationFrame(look);
        setTimeout(() => resolve(performance.now()));
    };
    requestAnimationFrame(look) })"""


def text(number):
    """Positions and replays take turns, each with other cards."""
    card = number % 9 + 2
    position = (
        f"caption: Demo {number}.\nbuild: {card - 1} | 6\nYou stock: {card + 2} +9\nYou hand: {card} {card + 1} 12"
    )
    moves = f"\nhand {card} to build A: One step.\nhand {card + 1} to build A\nstock to build A"
    return position + moves if number % 2 else position


def sphinx_page(folder, count):
    folder.mkdir()
    (folder / "conf.py").write_text('extensions = ["skipbo_widget"]')
    blocks = (f"Some words.\n\n.. skipbo::\n\n{textwrap.indent(text(number), '   ')}\n\n" for number in range(count))
    (folder / "index.rst").write_text("Notes\n=====\n\n" + "".join(blocks))
    subprocess.run([sys.executable, "-m", "sphinx", "-q", folder, folder / "_build"], check=True)
    return folder / "_build/index.html"


def ready_after(browser, path):
    with browser.new_context() as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(path.as_uri())
        return page.evaluate("window.ready")


def sizes(demo):
    """In kB: alone in a notebook's output, and as one more on a site's page, with its picture's file."""
    recorded = recorded_demo(demo)
    alone = sum(len(part.encode()) for part in demo._repr_mimebundle_().values())
    further = recorded.with_picture_at("picture.svg").replace(script_tag("demo"), "") + recorded.svg
    return alone / 1000, len(further.encode()) / 1000


def print_sizes():
    exercises = [
        sb.demo(lesson, steps=step["step"])
        for lesson in map(sb.lesson, sb.lesson_names())
        for step in lesson.steps()
        if "```exercise" in step["note"]
    ]
    examples = {"a position": text(0), "a replay of three moves": text(1)}
    for name, source in examples.items():
        print("{}: {:.0f} kB alone, and {:.1f} kB more on a page".format(name, *sizes(sb.demo(source))))
    for name, pick in (("median", statistics.median), ("largest", max)):
        alone, further = map(pick, zip(*map(sizes, exercises), strict=True))
        print(f"the {name} of {len(exercises)} exercises: {alone:.0f} kB alone, and {further:.1f} kB more on a page")


def main():
    print_sizes()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        pages = [sphinx_page(Path(folder) / str(count), count) for count in (1, 20)]
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        times = [[ready_after(browser, page) for page in pages] for _ in range(SAMPLES)]
    one, twenty = map(statistics.median, zip(*times, strict=True))
    print(f"A page of 1 is ready in {one:.0f} ms, and one of 20 in {twenty:.0f} ms: {twenty / one:.2f}x")


if __name__ == "__main__":
    main()
