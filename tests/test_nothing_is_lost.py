"""No sequence of ordinary actions loses work: the real controller and real files, against a plain model.

For a long run, set SKIPBO_RUNS to the number of sequences.
"""

import errno
import json
import os
import re
import shutil
import tempfile
import time
import warnings
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import skipbo_widget as sb
from skipbo_widget import widget
from skipbo_widget.table.documents import Documents
from skipbo_widget.table.keeping import folder_saver
from skipbo_widget.table.navigation import Navigation
from skipbo_widget.work import clock, folders
from skipbo_widget.work.documents import Document
from skipbo_widget.work.file import WorkFile
from skipbo_widget.work.keeper import Keeper
from skipbo_widget.work.lines import unpacked

from .helpers import SAMPLES, Page, block, position

RUNS = int(os.environ.get("SKIPBO_RUNS", "15"))
LESSON = block("position", "You hand: 1 2 3 8 9") + block("question", "id: ready", "Ready?", "right: Yes", "wrong: No")
CELLS = {
    "lesson.md": lambda: Page(sb.load("lesson.md"), keep=True),
    "game.md": lambda: Page(sb.load("game.md"), keep=True),
    "match": lambda: Page(seed=1, keep=True),
    "new lesson": lambda: Page(position("You hand: 1 2 3 8 9"), edit=True, keep=True),
}
ANY = st.integers(0, 5)
read = cache(sb.loads)


def lines_in(text):
    """A game's deal with each beginning of its moves."""
    game = read(text)
    steps = (str(game.states()[0]), *(str(row["move"]) for row in game.steps()[1:]))
    return {steps[:length] for length in range(2, len(steps) + 1)} if game.kind != "lesson" else set()


def work_in(text):
    return set(re.findall(r"note-[0-9]+", text)) | lines_in(text)


def text_of(page):
    return page.table.game.dumps()


def disk_is_full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


class Actions(RuleBasedStateMachine):
    """The model is `done`, a set of notes and lines of moves, and `answers`, a count. They are those of `path`.

    `elsewhere` has the same for each file that is another person's, or that has been moved away.
    """

    def __init__(self):
        super().__init__()
        self.folder, self.patch = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
        self.patch.chdir(self.folder.name)
        self.patch.setattr(os, "fsync", lambda _: None)
        self.patch.setattr(folders, "_work_file", lambda path: self.kernels[self.kernel](path))
        self.patch.setattr(clock, "now", lambda: time.time_ns() // 10**6 + self.days_ahead * 24 * 3600 * 1000)
        self.path, self.elsewhere, self.days_ahead = Path("skipbo-work.json").resolve(), {}, 0
        Path("lesson.md").write_text(LESSON)
        sb.Table(seed=2).game.save("game.md")
        self.kernels, self.kernel, self.pages = [cache(WorkFile), cache(WorkFile)], 0, []
        self.done, self.answers, self.numbers, self.can_write = set(), 0, count(), True
        self.latest = None  # the page that last changed its cell's own game

    def teardown(self):
        for page in list(self.pages):
            self.close(page)
        self.patch.undo()
        self.folder.cleanup()

    def run_cell(self, cell, kernel):
        self.kernel = kernel
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Your work")
            page = CELLS[cell]()
        page.cell, page.kernel, page.has_strayed = cell, kernel, False
        page.send("hello")
        self.pages.append(page)
        return page

    def close(self, page):
        self.pages.remove(page)
        page.table.close()
        widget._WIDGETS.discard(page.table)

    def page(self, number):
        page = self.pages[number % len(self.pages)]
        self.kernel = page.kernel
        if page.session.follow_the_file():  # the other kernel has begun a new file, and the first click only says so
            page.rest()
            self.stray(page)
        return page

    def did(self, page, work=()):
        page.rest()
        self.done |= set(work)
        self.latest = page if work and not page.has_strayed else None

    def stray(self, *pages):
        """What such a page shows is no longer what its cell would open."""
        self.latest = None
        for page in pages:
            page.has_strayed = True

    def editing(self, number):
        page = self.page(number)
        if page.view["genre"] == "game":
            self.stray(page)
        page.send("edit", on=True, sure=True)
        return page

    @initialize(cell=st.sampled_from(list(CELLS)), is_of_format_1=st.booleans())
    def begin(self, cell, is_of_format_1):
        if is_of_format_1:
            shutil.copy(SAMPLES / "format-1-work.json", self.path)
            items = json.loads(self.path.read_text())["items"].values()
            self.done = set().union(*(work_in(item["main"]["text"]) for item in items if item["kind"] == "game"))
            self.answers = sum(item.get("did") == "try" for item in items)
        self.run_cell(cell, 0)

    @rule(cell=st.sampled_from(list(CELLS)), kernel=st.integers(0, 1))
    def open_another_table(self, cell, kernel):
        self.run_cell(cell, kernel)
        self.latest = None
        if len(self.pages) > 3:
            self.close(self.pages[0])

    @rule(number=ANY, restart=st.booleans())
    def rerun(self, number, restart):
        page = self.page(number)
        self.close(page)
        if restart and self.can_write:
            for other in [other for other in self.pages if other.kernel == page.kernel]:
                self.close(other)
            self.kernels[page.kernel] = cache(WorkFile)
        self.run_cell(page.cell, page.kernel)
        self.latest = None

    @rule(number=ANY, choice=ANY)
    def move(self, number, choice):
        page = self.page(number)
        if page.view["genre"] == "game":
            page.send("unveil")
        before, targets = text_of(page), page.view["board"]["targets"]
        if moves := [f"{source} to {target}" for source in targets for target in targets[source]]:
            page.play(moves[choice % len(moves)])
        if page.view["genre"] == "game":
            page.send("skip-bots")
        elif not page.view["editor"]:
            assert text_of(page) == before, "a reader changed a lesson"
        self.did(page, lines_in(text_of(page)) - lines_in(before))

    @rule(number=ANY)
    def undo(self, number):
        page = self.page(number)
        before = work_in(text_of(page))
        page.send("undo", sure=True)
        self.done -= {
            line for line in before - work_in(text_of(page)) if isinstance(line, tuple) or page.view["editor"]
        }
        self.did(page)

    @rule(number=ANY, answer=st.sampled_from("12"))
    def answer(self, number, answer):
        page = self.page(number)
        if page.cell == "lesson.md" and not page.view["away"]:
            before = text_of(page)
            page.send("edit", on=False)
            page.to_task() if page.view["marks"] else None
            self.answers += not page.send("answer", given=[answer])["reply"]["failed"]
            assert text_of(page) == before, "a reader changed a lesson"
            self.did(page)

    @rule(number=ANY)
    def edit(self, number):
        page, note = self.editing(number), f"note-{next(self.numbers)}"
        page.write_note(f"{page.note}\n\n{note}")
        self.did(page, [note])

    @rule(number=ANY)
    def stop_editing(self, number):
        self.page(number).send("edit", on=False)
        self.did(self.page(number))

    @rule(number=ANY)
    def preview(self, number):
        page = self.editing(number)
        before = text_of(page)
        page.send("preview")
        page.play("hand 9 to discard C")
        page.send("answer", given=["1"])
        page.send("edit", on=True)
        assert text_of(page) == before, "a reader changed a lesson"
        self.did(page)

    @rule(number=ANY)
    def save_elsewhere(self, number):
        self.save(number, elsewhere=True)

    @rule(number=ANY)
    def save(self, number, elsewhere=False):
        """The person agrees to another name, and never to replace a file."""
        page = self.page(number)
        own = page.rest()["details"]["saveAs"]
        name = own if own and not elsewhere else f"other-{next(self.numbers)}.md"
        before = work_in(Path(name).read_text()) if Path(name).exists() else set()
        if (page.save(name)["confirm"] or "").startswith("Save as"):
            page.save(name, sure=True)
        # To save after an undo is to drop that move from the file too.
        self.done -= {
            line for line in before - work_in(text_of(page)) if isinstance(line, tuple) or page.view["editor"]
        }
        moved = page.cell.endswith(".md") and page.rest()["details"]["saveAs"] != page.cell
        self.stray(*(other for other in self.pages if other.cell == name and other is not page), *[page] * moved)
        self.did(page)

    @rule(number=ANY)
    def change_the_file_outside(self, number):
        name = self.page(number).rest()["details"]["saveAs"]
        if not Path(name).is_file():  # it is only the name that Save offers
            name = "lesson.md"
        self.done.add(note := f"note-{next(self.numbers)}")
        Path(name).write_text(f"{Path(name).read_text()}\n{note}\n")
        self.stray(*(page for page in self.pages if name in (page.cell, page.rest()["details"]["saveAs"])))

    @rule(number=ANY, same_cards=st.booleans())
    def new_game(self, number, same_cards):
        page = self.page(number)
        page.send("same-cards") if same_cards else page.new_game("Ana", "Ben", stock_size=9)
        self.stray(*[page] * page.cell.endswith(".md"))
        self.did(page)

    @rule(number=ANY, choice=ANY)
    def open_from_the_list(self, number, choice):
        page = self.page(number)
        if rows := page.listed():
            assert not page.send("resume", name=rows[choice % len(rows)]["key"])["reply"]["failed"]
            self.stray(*self.pages)
            self.did(page)

    @rule(number=ANY)
    def discard(self, number):
        page = self.page(number)
        before = work_in(text_of(page))
        if not page.send("discard", sure=True)["reply"]["failed"]:
            self.done -= before - self.work_in_files()
        self.did(page)

    @rule(number=ANY, is_meant=ANY)
    def forget(self, number, is_meant):
        page = self.page(number)
        if not page.send("forget", sure=is_meant == 5)["reply"]["failed"]:
            self.done, self.answers, self.latest = self.done & self.work_in_files(), 0, None
            for other in self.pages:
                other.rest()
                other.has_strayed = True
                assert other.listed() == [] and not any(row["tried"] for row in other.table.records())

    @rule()
    def fill_or_clear_the_disk(self):
        self.can_write, self.latest = not self.can_write, None
        self.patch.setattr(os, "fsync", (lambda _: None) if self.can_write else disk_is_full)
        for kernel in range(2):  # each gets to write again with its next table
            self.close(self.run_cell("match", kernel))

    @rule(days=st.sampled_from([-365, -1, 0, 365]))
    def set_the_clock(self, days):
        self.days_ahead = days

    @precondition(lambda self: self.can_write and self.path.exists())
    @rule(choice=ANY, is_swapped=st.booleans())
    def move_the_file_away(self, choice, is_swapped):
        """With or without an earlier one in its place. Each page then comes to rest, as it does after a click."""
        earlier = [path for path in self.elsewhere if path.name.startswith("away-")]
        away = self.path.rename(self.path.with_name(f"away-{next(self.numbers)}.json"))
        self.elsewhere[away] = self.done, self.answers
        self.done, self.answers = set(), 0
        if is_swapped and earlier:
            self.done, self.answers = self.elsewhere.pop(back := earlier[choice % len(earlier)])
            back.rename(self.path)
        self.stray(*self.pages)
        for number in range(len(self.pages)):
            self.page(number).rest()

    @precondition(lambda self: self.can_write)
    @rule(number=ANY, is_new=st.booleans())
    def change_the_person(self, number, is_new):
        """The tables of the other kernel stay with their person, so here they are closed."""
        page = self.page(number)
        for other in [other for other in self.pages if other.kernel != page.kernel]:
            self.close(other)
        if is_new:
            names = [f"Child {next(self.numbers)}" for _ in range(2)]
            reply = page.send("add-person", name=names[0], earlier=names[1])["reply"]
        else:
            choices = page.send("ask-who")["people"]["choices"]
            reply = page.send("choose-person", number=choices[number % len(choices)]["number"])["reply"]
        assert not reply["failed"]
        self.elsewhere[self.path] = self.done, self.answers
        self.path = page.session.keeper.shelf.path
        self.done, self.answers = self.elsewhere.pop(self.path, (set(), 0))
        self.stray(*self.pages)

    def work_in_files(self):
        return set().union(*(work_in(path.read_text()) for path in Path().glob("*.md")))

    @invariant()
    def all_is_kept(self):
        """While the disk takes it, even a crash would lose nothing."""
        shelves = [WorkFile(self.path)] if self.can_write else [kernel(self.path) for kernel in self.kernels]
        self.check(shelves, self.done, self.answers)
        for path, (done, answers) in self.elsewhere.items():
            self.check([WorkFile(path)], done, answers)

    def check(self, shelves, done, answers):
        keepers = [Keeper(shelf, keeps=True) for shelf in shelves]
        games = [unpacked(kept, keeper.work.rounds) for keeper in keepers for _, kept in keeper.listed([])]
        assert not done.difference(self.work_in_files(), *(work_in(game.dumps()) for game in games)), "work is lost"
        items = {key: item for keeper in keepers for key, item in keeper.work.items.items()}
        assert sum(item.get("did") == "try" for item in items.values()) == answers, "answers are lost, or another's"

    @invariant()
    def a_cell_goes_on_where_it_was_left(self):
        if page := self.latest:
            self.close(again := self.run_cell(page.cell, page.kernel))
            assert text_of(again) == text_of(page), "the cell does not go on"


def run(runs, **options):
    run_state_machine_as_test(Actions, settings=settings(max_examples=runs, stateful_step_count=40, **options))


@pytest.fixture(autouse=True)
def quiet(in_a_folder):
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Your work")
        yield


@pytest.mark.slow
def test_no_sequence_of_actions_loses_work():
    run(RUNS)


FAULTS = {
    "Save does not move the base": (Document, "_began_now", property(lambda document: document.began)),
    "Save does not look at the file": (folder_saver, "_free_to_write", lambda game, name, path, sure: name),
    "a preview is the lesson itself": (Navigation, "preview", lambda navigation, block: None),
    "New game drops the old game": (Documents, "put_by", lambda documents, depth: drop_from(documents, depth)),
}


def drop_from(documents, depth):
    for document in {layer.document for layer in documents._stack.layers[depth:]} - {None}:
        documents._keeper.drop(document.deletions())
    documents._stack.drop_from(depth)


@pytest.mark.parametrize("fault", FAULTS if "SKIPBO_RUNS" in os.environ else ["Save does not look at the file"])
@pytest.mark.slow
def test_it_finds_a_fault_that_is_put_in(fault, monkeypatch):
    monkeypatch.setattr(*FAULTS[fault])
    with pytest.raises(AssertionError, match=r"work is lost|a reader changed|does not go on"):
        run(300, phases=[Phase.generate], report_multiple_bugs=False)
