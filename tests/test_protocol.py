"""The protocol is whole, frames are pure, and no run of commands breaks a table or loses its work."""

import inspect
import json
import random
import sys
from typing import get_args

import pytest

import skipbo_widget as sb
from scripts.protocol_types import TARGET, typescript
from skipbo_widget import table as table_package
from skipbo_widget.coach.puzzles import Miner
from skipbo_widget.table.board.moves import Moves
from skipbo_widget.table.commands import command, handlers_of
from skipbo_widget.table.learn.steps import LessonSteps
from skipbo_widget.table.menus import command_item
from skipbo_widget.table.play.activity import Play
from skipbo_widget.table.protocol import Command, Frame
from skipbo_widget.work.shapes import fields_of, fits

from .helpers import SAMPLES, Page, block, ladder

pytestmark = pytest.mark.usefixtures("in_a_folder")
SHAPES = {name: shape for shape in get_args(Command) for name in get_args(fields_of(shape)["do"])}
TINY = sb.Rules(stock_size=1, match_points=80)
TABLES = {
    "lesson": lambda **keep: sb.Table(ladder(), **keep),
    "scenes": lambda **keep: sb.Table(sb.lesson("winning"), **keep),
    "lesson with a bot": lambda **keep: sb.Table(ladder(), players=["You", sb.bots.greedy], **keep),
    "review": lambda **keep: sb.Table(sb.load(SAMPLES / "format-1-review.md"), **keep),
    "edit": lambda **keep: sb.Table(ladder(), edit=True, **keep),
    "match": lambda **keep: sb.Table(players=3, seed=1, rules=TINY, **keep),
    "people": lambda **keep: sb.Table(players=["Ana", "Ben"], seed=1, rules=TINY, **keep),
    "course": lambda **keep: sb.Course([ladder(), "first-turn"], **keep),
}
NOTES = [
    "",
    "Hm. [This](#hand-4-to-build-A) and [that](#Zed's-stock).",
    "Long. " * 60 + "\n\n## More\n\nShort.",
    "```moves",
    block("exercise", "goal: end turn") + "Done.",
    block("question", "id: why", "Why?", "right: So", "wrong: No"),
]
TYPED = ["", "yes", "2", "3/14", "a | b", "Why?\n\nright: so", "```python\n  x", "$\\frac$", "# Up", "id: x"]
# Most clicks are moves, or a game would never reach its end.
WEIGHTS = {"play": 25, "forward": 8, "bot": 4, "skip-bots": 4, "unveil": 4, "work-on": 4, "fill": 3, "open": 3}
RARE = {
    "forget": 0.2,
    "make-room": 0.2,
    "new-game": 0.4,
    "start-again": 0.4,
    "practice": 0.3,
    "map": 0.4,
    "first": 0.5,
    "seek": 0.5,
}


@pytest.fixture(autouse=True)
def one_puzzle(monkeypatch):
    monkeypatch.setattr("skipbo_widget.table.board.jobs.Miner", lambda *_: Miner(1, "easy", 0, None))


def fields_for(name, page, stream):
    """Mostly what the page would send, and sometimes what it would not."""
    frame, choice = page.frame, stream.choice
    view = frame["view"]
    targets = view.get("board", {}).get("targets", {})
    legal = [(source, target) for source, piles in targets.items() for target in piles]
    builds = [move for move in legal if "build" in move[1]]
    odd = choice(["stock", "hand 9", "hand", "draw", "Ben's discard A", "?"]), choice(["build A", "discard B", "stock"])
    source, target = choice((stream.random() < 0.7 and builds) or (stream.random() < 0.8 and legal) or [odd])
    if form := (view.get("editor") or view.get("analysis") or {}).get("worksheet"):
        source, target = choice(legal or [odd])
    editor = view.get("editor") or {"form": {"rows": []}, "outline": [], "selected": ""}
    rows, items = editor["form"]["rows"], [row["name"] for row in editor["outline"]]
    fields = [field for row in form["rows"] for field in row] if form else [field for row in rows for field in row]
    field = choice(fields or [{"name": "title", "options": []}])
    typed = [option["value"] for option in field["options"]] or TYPED
    addresses = [move["address"] for row in page.rows for move in row["moves"]]
    kept = (
        [row["key"] for row in page.controller.earlier.listed()] if name in ("resume", "review-kept", "delete") else []
    )
    names = {
        "opponent": ["greedy", "planner"],
        "practice": ["easy"] * 3,
        "resume": kept * 3,
        "delete": kept,
        "review-kept": kept * 3,
        "tab": ["learn", "play", "practise", "rules"],
        "try-rule": ["buried", "score", "partner"],
        "study": ["blocking"],
        "open": ["climb-the-ladder", "first-turn"] * 2,
        "fill": [field["name"]] * 9,
        "language": ["de", "es", "en"],
        "point": [field["name"]],
        "select": [*items, "0.0#-1"],
        "arrange": items,
        "export": ["handout"],
        "save": ["mine", "nofolder/mine"],
    }
    values = {
        "panel": choice(["", "coach", "kept"]),
        "index": stream.randrange(-1, 14),
        "percent": stream.randrange(-5, 110),
        "address": choice([*addresses, "0.0", "0.3.3:1", "1.1", "x"]),
        "source": source,
        "target": target,
        "given": [choice("1230")],
        "on": stream.random() < 0.4,
        "name": choice([*names.get(name, []), "nothing"]),
        "seat": stream.randrange(-1, 3),
        "players": [{"name": choice([each, each, each, ""]), "bot": choice(["", "greedy"])} for each in ("Ana", "You")],
        "rules": {name: getattr(TINY, name) for name in fields_of(fields_of(SHAPES["new-game"])["rules"])},
        "first": choice([0, 1, 7, "cut"]),
        "other": stream.random() < 0.3,
        "text": choice(NOTES if field["name"] == "notation" else typed),
        "item": choice([editor["selected"]] * 5 + ["0.0#-1", "0.0#7"]),
        "after": choice([*items, "", "x"]),
        "before": "",
        "words": field.get("value", "")[:4],
        "bot": choice(["greedy", "planner", "nothing"]),
        "utcOffset": choice([0, -480, 10**9]),
        "number": stream.randrange(4),
        "earlier": choice(["", "Mia"]),
        "short": True,
        "theme": choice(["", "tidy-discards", "nothing"]),
    }
    return {field: values[field] for field in fields_of(SHAPES[name]) if field != "do"}


def fuzz(pages, seed, commands=150, without=()):
    """Yields the page after each command. `Page.send` fails on anything but a deliberate refusal."""
    stream, weights = (
        random.Random(seed),
        [(WEIGHTS | RARE | dict.fromkeys(without, 0)).get(name, 1) for name in SHAPES],
    )
    for _ in range(commands):
        page, (name,) = stream.choice(pages), stream.choices(list(SHAPES), weights)
        revision = page.frame["revision"] - (stream.random() < 0.03)
        page.send(name, revision=revision, sure=stream.random() < 0.7, **fields_for(name, page, stream))
        yield page


def what_was_done(page):
    table = page.table
    if isinstance(table, sb.Course):
        page.send("map")
        return page.send("tab", name="learn")["view"]
    under_edit = [layer for layer in page.session.stack.layers if not layer.is_editor][-1]
    return table.game.dumps(), table.records(), under_edit.activity.genre


def test_the_front_ends_types_are_not_stale():
    assert TARGET.read_text("utf-8") == typescript(), "Run: npm run build"


def test_every_command_has_a_handler_that_takes_only_its_fields():
    modules = [module for name, module in sys.modules.items() if name.startswith(table_package.__name__)]
    owners = {each for module in modules for each in vars(module).values() if inspect.isclass(each)}
    assert {name for owner in owners for name in handlers_of(owner)} >= SHAPES.keys()
    for owner in owners:
        for name, handler in handlers_of(owner).items():
            taken = inspect.signature(getattr(owner, handler.method)).parameters.keys() - {"self", "navigator", "sure"}
            fields = fields_of(SHAPES[name]).keys() if name in SHAPES else {"do"}  # a menu's own command has no others
            assert taken <= fields, f"{owner.__name__}.{handler.method}"


def test_a_command_needs_no_place_in_the_protocol_if_the_menu_offers_it(monkeypatch):
    class Waving(Play):
        def menu(self):
            return [command_item("wave", "Wave")]

        @command("wave")
        def wave(self):
            return "Hello!"

    assert "does not understand" in Page(seed=1).send("wave")["reply"]["notice"]
    monkeypatch.setattr("skipbo_widget.table.documents.Play", Waving)
    frame = Page(seed=1).send("wave")
    assert frame["reply"]["notice"] == "Hello!" and fits(frame, Frame)
    assert "does not understand" in Page(seed=1).send("wave", twice=True)["reply"]["notice"]


def test_a_command_that_an_activity_lacks_does_not_exist_there():
    for page, name in ((Page(ladder()), "remove"), (Page(seed=1), "start-again"), (Page(edit=True), "same-cards")):
        assert page.send(name, sure=True)["reply"]["notice"] == "That cannot be done here."


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.slow
def test_no_run_of_commands_breaks_a_table(kind, seed):
    for page in fuzz([Page.of(TABLES[kind](keep=False))], f"{kind} {seed}"):
        frame = page.frame
        assert fits(frame, Frame)
        # Drawing again, with or without the details, changes nothing.
        for panel in ("kept", None):
            again = json.loads(json.dumps(page.controller.frame(panel=panel)))
            assert (again["view"], again["revision"]) == (frame["view"], frame["revision"])
    if isinstance(page.table, sb.Table):
        assert sb.loads(text := page.table.game.dumps()).dumps() == text


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.slow
def test_after_any_run_the_same_table_made_again_shows_the_same_cards_and_records(kind, seed):
    for count, page in enumerate(
        fuzz([Page.of(TABLES[kind](keep=True))], f"kept {kind} {seed}", without=["language"]), 1
    ):
        if count % 25 == 0:
            # What lies beside the table's own game is only offered again, and what lies under a preview comes back.
            stack, wanted = page.session.stack, page.session.documents.wanted
            while (stack.layers[1:] and (page.view["previewing"] or page.view["analysis"])) or (
                kind != "course" and stack.documents[1:]
            ):
                page.send("leave")
            if kind != "course" and (stack.document.name, stack.document.began) != (
                wanted.name,
                [wanted.began],
            ):
                continue
            if kind == "edit":
                page.send("leave")
                page.send("edit", on=True)  # as the new table will be
            if kind != "course" and page.board.sight.people:
                page.send("skip-bots")  # as the new table lets them reply
            again = Page.of(TABLES[kind](keep=True))
            assert what_was_done(again) == what_was_done(page)
            # A visit to Edit that changed nothing is not kept.
            if kind != "course" and bool(again.view["editor"]) == bool(page.view["editor"]):
                assert again.table.state == page.table.state


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", ["edit", "match"])
def test_no_run_of_commands_breaks_two_tables_with_one_game(kind, seed):
    first = TABLES[kind]()
    for page in fuzz([Page.of(first), Page(first.game)], f"two {kind} {seed}", 250):
        assert page.table.state == page.board.state


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_commands_breaks_an_analysis(seed):
    for page in fuzz([Page(analyse=True, keep=bool(seed))], f"analysis {seed}", 250):
        assert fits(page.frame, Frame)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.filterwarnings("ignore:.*The picture")  # a text has no folder
@pytest.mark.slow
def test_no_run_of_an_authors_forms_breaks_a_draft(seed):
    page, stream = Page(ladder(), edit=True), random.Random(seed)
    for _ in range(250):
        editor = page.view["editor"]
        if editor is None:
            page.send("edit", on=True)
        elif editor["worksheet"]:
            (name,) = stream.choices(["fill", "play", "clear", "finish", "cancel", "forward"], [9, 6, 2, 2, 1, 0.3])
            page.send(name, sure=True, **fields_for(name, page, stream))
        else:
            offered = [
                action["command"]["do"] for action in (*editor["adds"], *editor["tools"], *editor["form"]["actions"])
            ]
            name = stream.choice(
                [*offered, *["fill"] * 12, *["play", "select", "arrange", "undo"] * 3, "redo", "point"]
            )
            page.send(name, sure=True, **fields_for(name, page, stream))
        assert fits(page.frame, Frame)
        assert sb.loads(text := page.table.game.dumps()).dumps() == text


def test_drawing_a_frame_writes_nothing_to_the_game_or_the_work():
    page = Page(ladder())
    page.play("hand 4 to build A")
    records, cursor = page.table.records(), dict(vars(page.board.cursor))
    assert page.rest("coach") == page.rest("coach")
    assert (page.table.records(), page.table.game.dumps()) == (records, ladder().dumps())
    assert vars(page.board.cursor) == cursor


@pytest.mark.parametrize("error", [TypeError, ValueError, KeyError])
@pytest.mark.parametrize(("part", "name"), [(Moves, "drop"), (Moves, "take_back"), (LessonSteps, "seek")])
def test_the_fuzzer_finds_a_bug_in_a_handler(part, name, error, monkeypatch):
    def planted(self):
        raise error("planted")

    planted.handlers = getattr(getattr(part, name), "handlers", {})
    monkeypatch.setattr(part, name, planted)
    with pytest.raises(AssertionError, match="planted"):
        list(fuzz([Page(ladder())], 0, 1000, without=("edit", "analyse")))
