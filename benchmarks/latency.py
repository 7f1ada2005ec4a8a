"""From a click to the changed page, in a real JupyterLab, as a ratio to an empty anywidget in the same run.

uv run python -m benchmarks.latency YEAR.json

The work file is one that `benchmarks.years` has made.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.hosts import Lab, find_browser, offline_context, serve_lab

SAMPLES = 60
SETUP = """
import anywidget, traitlets

class Empty(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.id = "empty";
        button.onclick = () => model.send({});
        model.on("change:count", () => { button.textContent = model.get("count") }) } }'''
    count = traitlets.Int().tag(sync=True)

def match_at(step, keep):
    table = sb.Table(rules=sb.Rules(match_points=5000), seed=1)
    while True:
        move = None if table.state.result else sb.bots.greedy(table.state.view())
        if move and table.step >= step and str(move).startswith("hand") and "build" in str(move):
            return sb.Table(table.game, keep=keep), str(move)
        table.play(move) if move else table.next_round()

empty = Empty()
empty.on_msg(lambda *_: setattr(empty, "count", empty.count + 1))
tables, moves = zip(match_at(10, "early.json"), match_at(2000, "late.json"), match_at(10, "large.json"))
display(empty, *tables)
"""
# The four are timed in turn, so that they share whatever else the machine is doing.
MEASURE = """async ([moves, samples]) => {
    const timed = (watched, button) => new Promise(resolve => {
        const start = performance.now();
        const observer = new MutationObserver(() => { observer.disconnect(); resolve(performance.now() - start) });
        observer.observe(watched, watched.id ? { childList: true } : { attributeFilter: ["data-revision"] });
        button.click() });
    const rest = () => new Promise(resolve => setTimeout(() => requestIdleCallback(resolve), 300));
    const tables = [...document.querySelectorAll(".skipbo-table")].map(host => host.shadowRoot);
    const empty = document.querySelector("#empty"), times = [[], [], [], []];
    for (let sample = 0; sample < samples; sample++) {
        times[0].push(await timed(empty, empty));
        await rest();
        for (const [index, root] of tables.entries()) {
            const [source, target] = moves[index].split(" to ").map(name => `[data-place="${name}"]`);
            root.querySelector(source).click();
            await rest();
            times[index + 1].push(await timed(root.querySelector(".table"), root.querySelector(target)));
            await timed(root.querySelector(".table"), root.querySelector("[data-action=undo]"));
            await rest();
        }
    }
    return times }"""


def main():
    with tempfile.TemporaryDirectory() as home, serve_lab(Path(home)) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        context = offline_context(browser, [], viewport={"width": 1200, "height": 2000})
        lab = Lab(context.new_page(), url, Path(home) / "notebooks")
        lab.start()
        lab.open_scratch()
        shutil.copy(sys.argv[1], lab.folder / "large.json")
        lab.run(SETUP)
        lab.table(2)
        times = lab.page.evaluate(MEASURE, [lab.value("moves"), SAMPLES])
    empty, early, late, large = map(statistics.median, times)
    print(f"empty anywidget: {empty:.1f} ms")
    for name, time in {"step 10": early, "step 2,000": late, "step 10, with a year's work file": large}.items():
        print(
            f"a kept move at {name}: {time:.1f} ms, {time / empty:.2f}x the empty widget, {time / early:.2f}x step 10"
        )


if __name__ == "__main__":
    main()
