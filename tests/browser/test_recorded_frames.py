"""A recorded page shows what the notebook's controller shows, and logs what it logs."""

import json
import random
import re
import shutil
import subprocess
import time

import pytest

import skipbo_widget as sb

from ..helpers import ROOT, SAMPLES, SOLUTION, Page
from ..quizzes import answered, corrected, random_choices, random_quiz
from .conftest import unavailable

pytestmark = pytest.mark.browser
LESSONS = {
    "ladder": lambda: sb.load(SAMPLES / "ladder.md"),
    "review": lambda: sb.load(SAMPLES / "format-1-review.md"),
    **{name: lambda name=name: sb.lesson(name) for name in ("first-turn", "house-rules", "partners", "winning")},
    "points": lambda: sb.load(SAMPLES / "format-2-tasks.md"),
    "counting": lambda: sb.lesson("counting-cards"),
    "facts": lambda: sb.lesson("keep-the-bridge"),
}
NUMBERS = [
    "3",
    "4",
    "5",
    "10",
    " 12 ",
    "28",
    "20",
    "20 %",
    "0,2",
    "28/137",
    "40.",
    "-1",
    "60",
    "１０",
    "2.04E-1",
    "２０％",
]


def next_command(view, rows, stream):
    """Anything that the page offers here."""
    task, moves = view["screen"]["task"], [move for row in rows for move in row["moves"]]
    options = [{"do": name} for name in ("forward", "forward", "back")]
    options += [{"do": "goto", "address": move["address"]} for move in moves[-2:]]
    if stream.random() < 0.15:
        options += [{"do": name} for name in ("first", "last", "last", "start-again")] + ["reload"] * 3
        options.append({"do": "seek", "index": stream.randrange(view["screen"]["count"])})
    if view["ending"] and view["ending"]["unsolved"]:
        options += [{"do": "unsolved"}] * 3
    if view["can"]["rejoin"]:
        options.append({"do": "rejoin"})
    if task and task["kind"] == "question":
        options += [{"do": "answer", "given": [str(number + 1)]} for number in range(len(task["choices"]))]
    if task and task["kind"] == "ticks":
        ticked = [[str(number) for number in range(1, 5) if stream.random() < 0.5], ["1", "2", "3"], ["1", "3", "4"]]
        options += [
            {"do": "answer", "given": given} for given in ticked if given and int(given[-1]) <= len(task["choices"])
        ]
    if task and task["kind"] == "number":
        options += [{"do": "answer", "given": [typed]} for typed in stream.sample(NUMBERS, 4)]
    if task and task["kind"] == "exercise":
        options += exercise_commands(view, stream)
    return stream.choice(options)


def exercise_commands(view, stream):
    board, attempt, rival = view["board"], view["attempt"], view["board"]["seats"][1]["prefix"]
    names = [stream.choice(["retry", "solution", "take-back", "undo" if view["can"]["undo"] else "back"])]
    names += ["hint"] * 2 * bool(attempt["offer"]) + ["pass"] * 2 * board["canPass"]
    moves = [(arrow["source"], arrow["target"]) for arrow in (attempt["help"] or {}).get("arrows", [])] * 12
    for source, targets in board["targets"].items():
        moves.append((source, stream.choice([targets[0], targets[0], "build B", f"{rival}discard A"])))
    if board["canMove"]:
        moves.append(stream.choice([(f"{rival}stock", "build A"), ("draw", "hand")]))
    return [{"do": name} for name in names] + [{"do": "play", "source": card, "target": pile} for card, pile in moves]


def as_recorded(frame):
    """Outside exercises a notebook also lets cards be moved, and has a coach."""
    view = frame["view"]
    if (view["screen"]["task"] or {}).get("kind") != "exercise":
        view["board"] |= {"targets": {}, "canMove": False, "canPass": False}
        view["coach"]["canHint"] = False
    return view, frame["flights"]


def previews_in(details, view):
    """What pointing a card at a pile says, for each pair that a notebook has ready."""
    if (view["screen"]["task"] or {}).get("kind") != "exercise":
        return {}
    previews = details["previews"]
    return {
        (source, target): (told["tone"], told["heading"], told["text"], told["rule"])
        for source in previews
        for target, told in previews[source].items()
    }


def log_in(items):
    entries = sorted(
        (item for item in items.values() if item["kind"] in ("deed", "lesson")), key=lambda entry: entry["order"]
    )
    return [entry | {"at": "", "order": 0} for entry in entries]


def in_a_page(game, scripts, items=None):
    """The frames and the items that each script leaves."""
    if not (shutil.which("node") and (ROOT / "node_modules/esbuild").is_dir()):
        unavailable("This test needs Node and esbuild. Run: npm ci")
    packed = re.search('data-skipbo="([^"]+)"', sb.to_html(game))[1]
    request = json.dumps({"packed": packed, "scripts": scripts, "items": items or {}})
    command = ["node", "tests/browser/recorded_page.mjs"]
    answer = subprocess.run(command, input=request, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert answer.returncode == 0, answer.stderr
    return json.loads(answer.stdout)


def assert_agree_after_a_correction(game, keep):
    items = json.loads(keep.read_text())["items"]
    page = Page(game, keep=keep)
    script = [{"do": "seek", "index": index} for index in range(page.view["screen"]["count"])]
    (recorded,) = in_a_page(game, [script], items)
    for command, frame in zip(script, recorded["frames"], strict=True):
        page.send("seek", index=command["index"])
        assert frame["view"] == as_recorded(page.frame)[0]
    assert page.view["ending"]


@pytest.mark.parametrize("seed", range(12))
def test_a_corrected_quiz_is_regraded_alike(seed, tmp_path):
    stream = random.Random(seed)
    quiz = random_quiz(stream)
    answered(quiz, random_choices(quiz, stream), keep=tmp_path / "work.json")
    later = corrected(corrected(quiz, stream), stream)  # twice, so that some tasks stay in doubt
    answers = stream.choice(later.questions).answers
    answers["Perhaps"] = answers.pop(stream.choice(list(answers)))
    assert_agree_after_a_correction(later.game(), tmp_path / "work.json")


@pytest.mark.parametrize("goal", ["end turn", "play stock, keep wilds"])
def test_an_exercise_with_a_new_goal_is_regraded_alike(goal, tmp_path):
    page = Page(LESSONS["ladder"](), keep=tmp_path / "work.json")
    page.play("hand 12 to discard C")
    page.send("retry")
    page.play("stock to build A", *SOLUTION)
    page.send("last")
    page.rest()
    game = sb.loads(LESSONS["ladder"]().dumps().replace("goal: play stock", f"goal: {goal}"))
    assert_agree_after_a_correction(game, tmp_path / "work.json")


@pytest.mark.parametrize("name", LESSONS)
def test_seeded_scripts_give_equal_frames_and_equal_logs(name, tmp_path):
    game, scripts, expected = LESSONS[name](), [], []
    for seed in range(3):
        keep, stream = tmp_path / f"{seed}.json", random.Random(seed)
        page, script, frames = Page(game, keep=keep), [], []
        for _ in range(200):
            script.append(command := next_command(page.view, page.rows, stream))
            if command == "reload":
                page = Page(game, keep=keep)
            else:
                page.send(command["do"], **{field: value for field, value in command.items() if field != "do"})
            details = page.controller.frame(panel="")["details"]
            shown = *as_recorded(page.frame), details["rows"], details["rules"], page.notice
            frames.append((shown, previews_in(details, page.view)))
        page.rest()
        scripts.append(script)
        expected.append((frames, log_in(json.loads(keep.read_text())["items"])))

    for script, (frames, log), result in zip(scripts, expected, in_a_page(game, scripts), strict=True):
        for number, ((frame, previews), recorded) in enumerate(zip(frames, result["frames"], strict=True)):
            details, lately = recorded["details"], script[max(0, number - 5) : number + 1]
            shown = (
                recorded["view"],
                recorded["flights"],
                details["rows"],
                details["rules"],
                recorded["reply"]["notice"],
            )
            assert shown == frame, lately
            assert previews.items() <= previews_in(details, recorded["view"]).items(), lately
        assert log_in(result["items"]) == log
    assert any(entry.get("outcome") == "solved" for _, log in expected for entry in log)


def on_screen(table):
    """All that a person sees or hears: the words, and the name of each pile. Analyse needs Python."""
    table.settle()
    places = table.root.locator("[data-place]").evaluate_all("all => all.map(each => each.ariaLabel)")
    words = [table.root.locator(part).inner_text() for part in (".masthead", ".side", ".controls")]
    words = [text.replace("\nAnalyse", "") for text in words]
    return table.screen, words, [name.removesuffix(", can take the picked card") for name in places]


def test_the_same_clicks_show_the_same_in_a_notebook_and_on_a_recorded_page(lab, show):
    tables = lab.show(f"sb.Table(sb.load({str(SAMPLES / 'ladder.md')!r}))"), show(sb.to_html(LESSONS["ladder"]()))
    clicks = ["stock to build A", "hint", "hand 12 to discard C", "take-back", *SOLUTION, "forward", "forward"]
    seen = set()
    for click in [*clicks, "last", "back", "No", "Yes", "forward", "start-again"]:
        before = on_screen(tables[0])
        for table in tables:
            if " to " in click:
                table.attempt(click)
            else:
                (
                    table.root.get_by_role("button", name=click, exact=True) if click.istitle() else table.action(click)
                ).click()
            table.page.mouse.move(0, 0)
        deadline = time.monotonic() + 10
        while not before != (shown := on_screen(tables[0])) == on_screen(tables[1]) and time.monotonic() < deadline:
            pass
        assert before != shown == on_screen(tables[1]), click
        seen.add(shown[0])
    assert seen == {"task", "move", "end"}
