"""The whole way: from a teacher's export, through two learners, to the report or to a learning platform."""

import json
import re
import shutil
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import skipbo_widget as sb
from skipbo_widget.cli import main

from ..helpers import ROOT, SAMPLES, block
from .conftest import unavailable
from .hosts import offline_context, table_in
from .test_playing import LADDER as LADDER_TABLE

pytestmark = pytest.mark.browser
LADDER = str(SAMPLES / "ladder.md")
SOLUTION = ["hand 4 to build A", "discard A to build A", "stock to build A"]


def answer_the_ladders_question(table, *answers):
    table.press("last")
    table.press("back")
    for answer in answers:
        table.root.get_by_role("button", name=answer, exact=True).click()
    expect(table.status).to_contain_text("That is right!")


def hand_in(table, name, folder):
    table.action("hand-in").click()
    table.root.get_by_label("Your name").fill(name)
    with table.page.expect_download() as download:
        table.page.keyboard.press("Enter")
    download.value.save_as(path := folder / download.value.suggested_filename)
    expect(table.root.get_by_label("Your work")).to_have_value(path.read_text("ascii"))


def test_two_learners_hand_in_an_exported_course_and_the_report_finds_their_mistakes(browser, outside, page, tmp_path):
    assert main(["export", LADDER, "first-turn", "-o", str(tmp_path / "site")]) == 0
    for name in ("Zoë", "Ben"):
        with offline_context(browser, outside, reduced_motion="reduce") as context:
            own = context.new_page()
            own.goto((tmp_path / "site/index.html").as_uri())
            own.locator("[data-lesson=ladder]").click()
            table = table_in(own)
            if name == "Zoë":
                table.attempt("stock to build A")
                expect(table.status).to_have_attribute("data-tone", "illegal")
                table.play(*SOLUTION)
                answer_the_ladders_question(table, "Yes")
                own.goto((tmp_path / "site/first-turn.html").as_uri())
                table.play("stock to build B")
                table.action("map").click()
            else:
                table.play("hand 12 to discard C")
                answer_the_ladders_question(table, "No", "Yes")
                table.press("forward")
            hand_in(table, name, tmp_path / "in")

    report = sb.report(tmp_path / "in", [LADDER, "first-turn"])
    assert report.problems == []
    assert [tuple(row.values()) for row in report.grades()] == [("Ben", 1, 8, 0, 8), ("Zoë", 3, 8, 3, 8)]
    report.save(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    for mistake in ("The 6 cannot go on pile A. Zoë", "Put the 12 on discard C. Ben", "No Ben"):
        expect(page.get_by_role("row", name=mistake, exact=True)).to_be_visible()
    expect(page.get_by_role("row", name=re.compile("Ben 0 of 8 ✗ ○ ?0 ·"))).to_be_visible()


def test_a_shared_computer_shows_whose_work_it_is_and_the_next_learner_deletes_nothing(page, tmp_path):
    assert main(["export", LADDER, "first-turn", "-o", str(tmp_path / "site")]) == 0
    page.goto((tmp_path / "site/ladder.html").as_uri())
    table = table_in(page)
    table.play(*SOLUTION)
    table.action("map").click()
    hand_in(table, "Ana", tmp_path / "in")
    expect(table.root.get_by_role("dialog")).to_contain_text("work of Ana. Your teacher will see 1 of 8 points.")
    page.reload()
    expect(table.root).to_contain_text("Work of Ana")
    table.action("hand-in").click()
    expect(table.root.get_by_label("Your name")).to_have_value("Ana")
    expect(table.root.get_by_role("dialog")).to_contain_text("1 of 8 points")
    table.root.get_by_role("button", name="Next learner").click()
    table.root.get_by_label("Name", exact=True).fill("Cara")
    table.action("confirm").click()
    expect(table.root.get_by_text("Work of Ana")).to_have_count(0)
    table.action("hand-in").click()
    expect(table.root.get_by_role("dialog")).to_contain_text("0 of 8 points")
    expect(table.root.get_by_label("Your name")).to_have_value("Cara")
    table.root.get_by_role("button", name="Next learner").click()
    table.action("choose-person").click()
    expect(table.root.locator("[data-lesson=ladder]")).to_contain_text("1 of 2 tasks")


def test_a_site_that_is_exported_again_with_a_corrected_key_agrees_with_the_report(page, tmp_path):
    lesson = tmp_path / "ladder.md"
    text = (SAMPLES / "ladder.md").read_text("utf-8")
    lesson.write_text(text.replace("right: Yes", "wrong: Yes").replace("wrong: No", "right: No"), "utf-8")
    export = ["export", str(lesson), "first-turn", "-o", str(tmp_path / "site")]
    assert main(export) == 0
    page.goto((tmp_path / "site/ladder.html").as_uri())
    table = table_in(page)
    table.play(*SOLUTION)
    table.press("last")
    table.press("back")
    table.root.get_by_role("button", name="Yes", exact=True).click()
    expect(table.status).to_contain_text("Not quite")

    lesson.write_text(text.replace("Climb the ladder", "Up we go"), "utf-8")
    assert main(export) == 0
    page.reload()
    table.action("map").click()
    expect(table.root.locator("[data-lesson=ladder]")).to_have_attribute("data-state", "done")
    hand_in(table, "Ana", tmp_path / "in")
    expect(table.root.get_by_role("dialog")).to_contain_text("2 of 8 points")
    assert sb.report(tmp_path / "in", [lesson, "first-turn"]).grades()[0]["points"] == 2


def test_a_notebook_and_a_live_page_hand_in_alike(lab, show, pyodide, tmp_path):
    live = show(sb.to_html(sb.load(LADDER), live=True, pyodide=pyodide))
    live.wait_until_ready()
    expect(live.root.get_by_text("Starting Python")).to_have_count(0, timeout=120_000)
    for name, table in (("Ana", lab.show(LADDER_TABLE)), ("Ben", live)):
        table.play(*SOLUTION)
        table.press("last")
        table.action("hand-in").click()
        table.action("confirm").click()
        expect(table.root.get_by_role("dialog")).to_contain_text("Type your name first.")
        table.page.keyboard.press("Escape")
        hand_in(table, name, tmp_path / "in")
    assert [row["points"] for row in sb.report(tmp_path / "in", LADDER).grades()] == [1, 1]


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def platform(page, tmp_path):
    """Opens a package as a learning platform does, with scorm-again as its run-time and the data that it has kept."""
    runtime = ROOT / "node_modules/scorm-again/dist/scorm12.js"
    if not runtime.is_file():
        unavailable("This test needs scorm-again. Run: npm ci")
    (tmp_path / "scorm12.js").write_bytes(runtime.read_bytes())
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def launch(*sources, kept=None, tab=None):
        if not (kept or tab):
            assert main(["export", *sources, "--scorm", "-o", str(tmp_path / "course.zip")]) == 0
            zipfile.ZipFile(tmp_path / "course.zip").extractall(tmp_path)
        resource = ElementTree.parse(tmp_path / "imsmanifest.xml").find(".//{*}resource")
        assert all((tmp_path / file.get("href")).is_file() for file in resource)
        start = f"""window.API = new Scorm12API({{logLevel: 5}}); API.loadFromJSON({json.dumps(kept or {})}, "cmi");
            window.errors = []; API.on("LMSSetValue.*", () => +API.lastErrorCode && errors.push(API.lastErrorCode))"""
        frame = f'<iframe src="{resource.get("href")}" width="960" height="600"></iframe>'
        (tmp_path / "lms.html").write_text(f'<script src="scorm12.js"></script><script>{start}</script>{frame}')
        (tab or page).goto(f"http://127.0.0.1:{server.server_port}/lms.html?{len(str(kept))}")
        return table_in((tab or page).frame_locator("iframe").frame_locator("iframe"))

    yield launch
    server.shutdown()
    server.server_close()


def leave(page):
    page.evaluate(
        "new Promise(done => Object.assign(document.querySelector('iframe'), {onload: done, src: 'about:blank'}))"
    )
    assert page.evaluate("[API.isTerminated(), errors]") == [True, []]
    cmi = page.evaluate("API.renderCMIToJSONObject().cmi")
    assert cmi["core"]["exit"] == "suspend"
    core = {key: cmi["core"][key] for key in ("lesson_location", "lesson_status", "score")}
    return {"suspend_data": cmi["suspend_data"], "core": core}


def test_a_package_reports_its_score_and_resumes_from_the_platform(platform, page):
    table = platform(LADDER)
    table.press("last")
    expect(table.action("start-again")).to_be_visible()
    expect(table.action("hand-in")).to_have_count(0)
    table.press("back")
    table.root.get_by_role("button", name="No", exact=True).click()
    expect(table.status).to_contain_text("Not quite")
    kept = leave(page)
    assert page.evaluate("localStorage.length") == 0

    table = platform(kept=kept)
    table.root.get_by_role("button", name="Yes", exact=True).click()
    assert leave(page)["core"]["lesson_status"] == "incomplete"  # its end was seen, and the map says 1 of 2

    table = platform(kept=kept)
    table.root.get_by_role("button", name="Yes", exact=True).click()
    table.press("first")
    table.play(*SOLUTION)
    core = leave(page)["core"]
    assert (core["score"]["raw"], core["lesson_status"]) == ("50", "completed")


def test_all_work_in_the_bundled_course_fits_what_a_platform_keeps(platform, page):
    table = platform()
    table.action("forward").click()
    table.play("stock to build A")
    assert leave(page)["core"]["lesson_status"] == "incomplete"
    platform(kept={"suspend_data": ""}).wait_until_ready()
    page.frames[1].evaluate("""() => {
        const items = {}, log = ({id: task, version, of}, did, outcome) =>
            items[Math.random()] = {kind: "deed", order: 1, task, version, of, did, outcome};
        for (const {key, tasks, screens} of JSON.parse(document.querySelector("iframe").dataset.package).lessons) {
            for (const task of tasks) log(task, "try", "solved");
            log(key, "finish", "");
            const screen = Object.keys(screens).pop();
            items[`place ${key.of[0]}`] = {kind: "place", order: 1, screen, tries: [], ended: true};
        }
        skipboStore.write(items) }""")
    kept = leave(page)
    assert 0 < len(kept["suspend_data"]) <= 4096
    assert (kept["core"]["score"]["raw"], kept["core"]["lesson_status"]) == ("100", "completed")
    count = len(sb.lesson_names())
    expect(platform(kept=kept).status).to_have_text(f"{count} of {count} lessons finished")


@pytest.mark.parametrize(("guesses", "score"), [(2, "100"), (3, "0")])
def test_a_platform_counts_tries_from_one_visit_to_the_next(platform, page, tmp_path, guesses, score):
    (tmp_path / "n.md").write_text(block("position") + block("question", "How many?", "answer: 12", "tries: 3"))
    kept = {}
    for typed in [*range(guesses), 12]:
        table = platform(str(tmp_path / "n.md"), kept=kept)
        answer_with(table, typed)
        kept = leave(page)
    assert kept["core"]["score"]["raw"] == score


def test_a_wrong_answer_that_is_repeated_after_a_resume_counts_once(platform, page):
    kept = {}
    for typed in (1, 2, 1, 2, 12):
        table = platform(str(SAMPLES / "kept-1-rounds/counting.md"), kept=kept)
        answer_with(table, typed)
        kept = leave(page)
    assert kept["core"]["score"]["raw"] == "100"
    table = platform(kept=kept)
    table.press("last")
    expect(table.status).to_have_text(re.compile(r"You solved the task\.\s*$"))


def answer_with(table, number):
    table.root.get_by_label("Your answer").fill(str(number))
    table.action("check").click()
    expect(table.status).to_contain_text("right!" if number == 12 else "Not quite")


@pytest.mark.parametrize(("guesses", "score"), [([12], "33.33"), ([3, 12], "22.22")])
def test_what_a_platform_kept_in_format_1_with_tries_left(platform, page, tmp_path, guesses, score):
    shutil.copy(SAMPLES / "kept-1-rounds/counting.md", tmp_path / "n.md")
    platform(LADDER, str(tmp_path / "n.md"), "first-turn").wait_until_ready()
    before = json.loads((SAMPLES / "kept-1-rounds/scorm.json").read_text())
    table = platform(kept=before | {"core": before["core"] | {"score": {"raw": "0"}}})
    expect(table.root.locator(".progress .caption")).to_contain_text("2 of")
    table.action("map").click()
    expect(table.root.locator("[data-lesson=ladder]")).to_have_attribute("data-state", "done")
    kept = leave(page)
    assert kept["core"]["score"] == before["core"]["score"] and kept["suspend_data"].startswith("2!")
    table = platform(kept=kept)
    table.root.locator("[data-lesson=n]").click()
    for number in guesses:
        answer_with(table, number)
    assert leave(page)["core"]["score"]["raw"] == score


def test_what_a_newer_package_has_kept_is_left_as_it_is(platform, page):
    platform(LADDER).wait_until_ready()
    table = platform(kept={"suspend_data": "3!abcde4"})
    table.play(SOLUTION[0])
    expect(table.notice).to_contain_text("newer version")
    assert leave(page)["suspend_data"] == "3!abcde4"


def test_a_package_is_incomplete_from_its_launch_and_resumes_on_a_solved_question(platform, page):
    platform("first-turn").wait_until_ready()
    core = leave(page)["core"]
    assert (core["lesson_status"], core["score"]["raw"]) == ("incomplete", "")
    answer_the_ladders_question(platform(LADDER), "Yes")
    expect(platform(kept=leave(page)).status).to_contain_text("That is right!")
    platform("first-turn").press("last")
    expect(page.frames[-1].get_by_text("Building piles")).to_have_count(0)


# Moodle sends the values that have changed since its last commit, whether that one arrived or not.
AS_MOODLE = """() => {
    const real = API.LMSCommit, sent = {};
    Object.assign(window, {failing: false, server: {}});
    API.LMSCommit = () => {
        const {core, suspend_data} = API.cmi;
        const now = {score: Number(core.score.raw), status: core.lesson_status, suspend_data};
        const changed = Object.entries(now).filter(([name, value]) => sent[name] != value);
        Object.assign(sent, now);
        if (failing) return "false";
        Object.assign(server, Object.fromEntries(changed));
        return real.call(API, "");
    } }"""


def test_a_commit_that_fails_arrives_later(platform, page):
    table = platform(LADDER)
    table.wait_until_ready()
    page.evaluate(AS_MOODLE)
    table.play(*SOLUTION)
    table.press("last")
    table.press("back")
    page.evaluate("failing = true")
    table.root.get_by_role("button", name="Yes", exact=True).click()
    expect(table.notice).to_contain_text("does not answer")
    assert page.evaluate("server.score") == 50
    page.evaluate("failing = false")
    page.wait_for_function("server.score === 100 && server.status === 'completed'")
    expect(table.notice).to_be_empty()
    assert page.evaluate("server.suspend_data") == leave(page)["suspend_data"]


def test_an_old_tab_that_is_closed_later_does_not_lower_the_grade(platform, page):
    platform(LADDER).attempt("stock to build A")
    platform(tab=(other := page.context.new_page())).play(*SOLUTION)
    page.wait_for_function("API.cmi.core.score.raw === '50'")
    newer, older = leave(other), leave(page)
    assert older["core"]["score"]["raw"] == "50" and older["suspend_data"] == newer["suspend_data"]


def test_a_package_without_its_platform_works_and_says_that_nothing_is_kept(platform, page):
    platform(LADDER)
    page.goto(page.url.replace("lms.html", "_launch.html"))
    table = table_in(page.frame_locator("iframe"))
    table.play(SOLUTION[0])
    expect(table.notice).to_contain_text("This was not opened from your school's site")


def test_what_a_platform_kept_for_an_earlier_release(platform, page):
    platform(LADDER, "first-turn").wait_until_ready()
    before = json.loads((SAMPLES / "kept-1/scorm.json").read_text())
    table = platform(kept=before)
    expect(table.root.locator(".progress .caption")).to_contain_text("2 of")
    table.press("forward")
    assert leave(page)["core"]["score"] == before["core"]["score"]


def test_two_lessons_on_the_same_cards_are_two_in_a_package(platform, page, tmp_path):
    for name in ("one", "two"):
        question = block("question", f"Is this {name}?", "right: Yes", "wrong: No")
        (tmp_path / f"{name}.md").write_text(f"# {name}\n\n{block('position', 'You hand: 1')}{question}")
    table = platform(str(tmp_path / "one.md"), str(tmp_path / "two.md"))
    table.action("forward").click()
    table.root.get_by_role("button", name="Yes", exact=True).click()
    table.press("last")
    table = platform(kept=leave(page))
    table.action("map").click()
    expect(table.root.locator("[data-lesson=two]")).to_have_attribute("data-state", "new")
    assert leave(page)["core"]["score"]["raw"] == "50"
