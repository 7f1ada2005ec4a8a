"""The Jupyter widgets: frames go down as a trait, and commands come up as messages."""

from __future__ import annotations

import atexit
import inspect
import json
import logging
import operator
import os
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, cast
from weakref import WeakSet

import anywidget
import traitlets
from IPython.display import display, update_display

from .engine.explain import Explanation
from .engine.game import Game, is_played, tree_of
from .engine.language import checked, chosen, speaking
from .engine.moves import Move
from .engine.rules import Rules
from .engine.state import State, as_move
from .engine.typed import quoted, refuse_unknown_keywords
from .export.from_edit import download
from .lessons.catalog import language_for
from .lessons.syllabus import Source, Syllabus, syllabus
from .page.labels import speech
from .page.picture import how_far, map_snapshot, snapshot
from .page.rendering import render
from .page.words import say
from .pictures.art import card_symbols
from .table.board.at_table import AtTable
from .table.controller import Controller
from .table.keeping.folder_saver import FolderSaver
from .table.keeping.forgetting import Forgetting
from .table.keeping.people import People
from .table.learn.demo import Demo
from .table.openings import opening_for
from .table.protocol import Command, Frame
from .table.seats import First, Player, fits_the_seats
from .table.session import Session
from .work.folders import clear_source_folder, household_here, work_file
from .work.keeper import Keeper
from .work.log import Work
from .work.results import plain_number, points, records
from .work.shelf import Shelf
from .work.wanted import Switches

Keep = bool | str | os.PathLike[str] | None

_LOG = logging.getLogger("skipbo_widget")
# Some hosts handle messages on another thread while a cell runs. Tables share work files, so they share the lock.
_LOCK = threading.RLock()
_WIDGETS: WeakSet[_Widget] = WeakSet()
_UNWRITTEN: set[Session] = set()  # changed on a page that has not come to rest since


@atexit.register
def _write_all() -> None:
    with _LOCK:
        # Python can also change a game behind its table's back, as by setting its title.
        _UNWRITTEN.update(widget._session for widget in _WIDGETS if widget._session.keeper.keeps)
        while _UNWRITTEN:
            session = _UNWRITTEN.pop()
            try:
                if session.is_behind:
                    with speaking(session.language.code):
                        session.sync()
            except Exception:  # one table's fault must not stop another from being made
                _LOG.exception("A table could not be kept.")


def _new_table(
    keep: Keep, language: str | None, course: Syllabus | None = None
) -> tuple[Session, Forgetting, People | None]:
    """Make an empty table whose work lies where `keep` says. It has people only if that is the folder's own file."""
    if not isinstance(keep, bool | str | os.PathLike | None) or keep == "":
        raise TypeError(f"keep must be True, False or a file's name, such as 'ana.json', not {quoted(repr(keep))}.")
    _write_all()  # the cell may have been run again just after a click
    household = household_here()
    person = household.playing() if household else 0
    recent = household.recent_work_of(person) if household else None
    file = None
    if keep is True:
        file = household.file_of(person) if household else None
    elif keep:
        file = work_file(Path(keep))
    if file:
        clear_source_folder(file)
    keeper = Keeper(file or recent or Shelf(Path.cwd()), keeps=bool(keep))
    # A language that is asked for beats a kept one.
    session = Session(keeper, course, download, recalls_language=language is None)
    forgetting = Forgetting(session, recent)
    people = People(session, forgetting, household, person) if keep is True and household else None
    return session, forgetting, people


def _refuse_unknown(widget: type, options: Iterable[str], *others: str) -> None:
    """Raise TypeError for an option that neither that widget nor any widget has."""
    own = list(inspect.signature(vars(widget)["__init__"]).parameters)[1:-1]
    traits = anywidget.AnyWidget.class_trait_names()
    unknown = [option for option in options if option not in (*traits, "model_id")]
    offered = [name for name in ("layout", "tooltip", "tabbable") if name in traits]
    refuse_unknown_keywords(widget.__name__, unknown, [*own, *others, *offered])


@cache
def _speech_in(language: str) -> str:
    with speaking(language):
        return json.dumps(speech(), ensure_ascii=False, separators=(",", ":"))


class _Setting(traitlets.TraitType):  # type: ignore[type-arg]  # Colab's traitlets has no generic one
    """Setting it does what the page would do, even where the value stays the same. The table then reports it back."""

    def __init__(self, kind: traitlets.TraitType[Any, Any], apply: Callable[[Any, Any], object], help: str) -> None:
        super().__init__(kind.default(), help=help)
        self._kind = kind
        self._apply = apply
        self.info_text = kind.info()

    def set(self, widget: Any, value: Any) -> None:
        with _LOCK:
            self._kind.name = self.name
            if widget._is_showing and value == widget._reported()[self.name]:
                super().set(widget, value)
            else:
                value = self._kind._validate(widget, value)
                with widget._change():
                    self._apply(widget, value)


def _switch(name: str, help: str) -> _Setting:
    return _Setting(traitlets.Bool(), lambda widget, on: widget._run({"do": name, "on": on}), help)


class _Widget(anywidget.AnyWidget):
    _esm = (Path(__file__).parent / "js" / "table.js").read_text("utf-8")
    _art = traitlets.Unicode(card_symbols()).tag(sync=True)
    # As JSON text, which both ends pass on much faster than a nested dict.
    _frame = traitlets.Unicode().tag(sync=True)
    _speech = traitlets.Unicode().tag(sync=True)
    _picture_class = traitlets.Unicode().tag(sync=True)

    language = _Setting(
        traitlets.Unicode(),
        lambda widget, code: widget._run({"do": "language", "name": checked(code)}),
        "The code of the language that it speaks.",
    )
    points = traitlets.Any(0, read_only=True, help="The points earned: the sum of those in `records()`.")

    def __init__(self, controller: Controller, **options: Any) -> None:
        self._controller = controller
        self._session = controller.session
        self._session.on_work_replaced = self._drop_elsewhere
        if controller.people:
            controller.people.on_chosen = self._choose_elsewhere
        self._picture: dict[str, str] | None = None
        self._points: dict[Game, tuple[object, float]] = {}
        self._warned = ""
        self._write()
        # The table takes its size from its container, so inside an HBox it must ask for room.
        options.setdefault("layout", {"width": "100%", "min_width": "0"})
        frame = json.dumps(self._controller.frame(panel=""))
        self._is_showing = True
        self._report()
        super().__init__(_frame=frame, _speech=_speech_in(self._session.language.code), **options)
        self._is_showing = False
        self.on_msg(self._on_message)
        _WIDGETS.add(self)

    def records(self) -> list[dict[str, Any]]:
        """The learner's work: a plain dict for each exercise and question."""
        with _LOCK:
            self._write()
            self._controller.settle()
            with self._showing():
                return [row for game in self._lessons() for row in records(game, self._work)]

    @property
    def _work(self) -> Work:
        """The person's work, or a demo's own."""
        top = self._session.stack.top
        return top.tasks.work if isinstance(top, Demo) else self._session.keeper.work

    def _lessons(self) -> list[Game]:
        raise NotImplementedError

    def _points_in(self, game: Game) -> float:
        """Each click asks for them, and few clicks change them."""
        work = self._work
        depends_on = work, work.log_edition, not is_played(game) and (tree_of(game).edition, game.title)
        if self._points.get(game, [None])[0] != depends_on:
            self._points[game] = depends_on, points(game, work)
        return self._points[game][1]

    def _reported(self) -> dict[str, object]:
        """Return the value of each trait."""
        points = sum(map(self._points_in, self._lessons()))
        return {
            "language": self._session.language.code,
            "points": plain_number(points),
        }

    def _report(self) -> None:
        for name, value in self._reported().items():
            self.set_trait(name, value)

    def _run(self, command: dict[str, object]) -> None:
        self._controller.run(cast(Command, command), sure=True)

    @contextmanager
    def _change(self) -> Iterator[None]:
        with _LOCK:
            try:
                with speaking(self._session.language.code):
                    self._session.follow_the_file()
                    self._session.documents.catch_up()
                    yield
            finally:
                self._session.note_change()
                self._write()
                self._controller.settle()
                self._show(self._controller.frame())

    def _write(self) -> None:
        """Write the work after a change from Python. A script has no table to look at, so it is warned."""
        keeper = self._session.keeper
        if keeper.keeps:
            with speaking(self._session.language.code):
                self._session.sync()
            trouble = keeper.shelf.trouble
            if trouble not in ("", self._warned):
                warnings.warn(trouble, stacklevel=4)
            self._warned = trouble

    @contextmanager
    def _showing(self) -> Iterator[None]:
        """Observers run only once every trait is up to date, and the page gets one message."""
        was_showing = self._is_showing
        self._is_showing = True
        try:
            with self.hold_sync(), self.hold_trait_notifications():
                yield
                self._report()
        finally:
            self._is_showing = was_showing

    def _show(self, frame: Frame) -> None:
        with self._showing():
            self._speech = _speech_in(self._session.language.code)
            self._frame = json.dumps(frame, separators=(",", ":"))

    def _on_message(self, _widget: object, message: object, _buffers: object) -> None:
        with _LOCK:
            try:
                _UNWRITTEN.add(self._session)
                self._show(frame := self._controller.handle(message))
                # Writing and the picture wait until the page has come to rest, so they never delay a move.
                if frame["atRest"]:
                    _UNWRITTEN.discard(self._session)
                    self._update_picture()
            except (Exception, KeyboardInterrupt) as error:
                _LOG.exception("A command from the page failed.")
                self._frame = json.dumps(self._controller.failure(error, message))

    def _drop_elsewhere(self) -> None:
        """Take the work that has just been forgotten off this kernel's other tables."""
        others = [other for other in _WIDGETS - {self} if other._session.keeper.is_outdated]
        for other in others:
            with speaking(other._session.language.code):
                other._session.turn_to(other._session.keeper.shelf)
        _show_again(others)

    def _choose_elsewhere(self) -> None:
        """Turn this kernel's other tables of the same folder to the person who has just been chosen."""
        chosen = self._controller.people
        others = []
        for other in _WIDGETS - {self}:
            people = other._controller.people
            if chosen and people and people.household.folder == chosen.household.folder:
                with speaking(other._session.language.code):
                    people.turn_to(chosen.number)
                others.append(other)
        _show_again(others)

    def _ipython_display_(self) -> None:
        """The widget, and a picture that it hides. In one output, "model not found" would win over the picture."""
        with _LOCK:
            self._picture_class = f"skipbo-picture-{self.model_id}"
            data, metadata = self._repr_mimebundle_() or ({}, {})
            # The picture has the text, because only that output is kept up to date.
            display(data | {"text/plain": ""}, metadata=metadata, raw=True)
            self._picture = self._picture_bundle()
            display(self._picture, raw=True, display_id=self.model_id)

    def _update_picture(self) -> None:
        if self._picture not in (None, picture := self._picture and self._picture_bundle()):
            self._picture = picture
            update_display(picture, raw=True, display_id=self.model_id)

    def _picture_bundle(self) -> dict[str, str]:
        with speaking(self._session.language.code):
            return self._picture_now()

    def _picture_now(self) -> dict[str, str]:
        view = json.loads(self._frame)["view"]
        body = snapshot(self._session.stack.shown) if view["kind"] == "table" else map_snapshot(view)
        progress = how_far(view) if view["kind"] == "table" else ""
        advice = say("picture-go-on" if progress else "picture-new")
        html = render("stand-in.html", css_class=self._picture_class, progress=progress, advice=advice, snapshot=body)
        return {"text/html": html, "text/plain": f"{progress} {self!r}".strip()}


def _show_again(widgets: list[_Widget]) -> None:
    for widget in widgets:
        widget._controller.settle()
    for widget in widgets:  # only now, since showing runs a program's observers, which may raise
        widget._show(widget._controller.frame())


def _refuse_for_a_demo(game: object, edits_or_keeps: bool) -> None:
    if isinstance(game, Game) and game.kind == "demo" and edits_or_keeps:
        raise ValueError('A demo has no Edit, and keeps nothing. To make it a lesson, set its kind to "lesson".')


class Table(_Widget):
    """A Skip-Bo table: a new match, a position to play from, or a lesson or saved game to step through.

    `players` lists a name for each person and a function for each bot. `rules`, `seed` and `first` (a seat, a name,
    or "cut") describe a new match. `edit=True` opens Edit. `tutor=True` warns before a clear mistake,
    and `reasons=True` says why each bot move is good. `analyse=True` ranks every choice. `keep=True`, or a file's
    name, writes all that is done to a file, and goes on from there when the same table is made again. `name` tells
    kept tables apart.
    """

    state = traitlets.Instance(State, read_only=True, help="The position on the screen.")
    game = _Setting(
        traitlets.Any(),
        lambda table, game: table._show_game(game),
        "The game or lesson in hand, also while a review or puzzles are showing. It can be set to a Game or a State.",
    )
    step = _Setting(
        traitlets.Int(), lambda table, step: table._go_to_step(step), "The cursor's place on its line, from 0."
    ).tag(sync=True)
    last_step = traitlets.Int(0, read_only=True, help="The greatest step on the cursor's line.").tag(sync=True)
    last_move = traitlets.Instance(Move, allow_none=True, read_only=True, help="The move that led to the position.")
    edit = _switch("edit", "Whether Edit is open.")
    tutor = _switch("tutor", "Whether the coach warns before a clear mistake.")
    reasons = _switch("reasons", "Whether the coach says what each bot move does.")

    def __init__(
        self,
        game: Game | State | None = None,
        *,
        players: int | Sequence[Player] | None = None,
        rules: Rules | None = None,
        seed: int | None = None,
        first: First | None = None,
        edit: bool = False,
        tutor: bool = False,
        reasons: bool = False,
        analyse: bool = False,
        keep: Keep = False,
        name: str | None = None,
        language: str | None = None,
        **options: Any,
    ) -> None:
        _refuse_unknown(Table, options, "step")
        step = options.pop("step", None)
        switches = Switches(bool(edit), bool(tutor), bool(reasons))
        if not (step is None or hasattr(step, "__index__")):
            raise TypeError(f"step must be a whole number, not {quoted(repr(step))}.")
        if analyse and edit:
            raise ValueError("A table opens with analyse=True or with edit=True, but not with both.")
        _refuse_for_a_demo(game, edit or bool(keep))
        self._players = players if isinstance(players, Sequence) else None
        with _LOCK, speaking(language_for(game, language)):
            session, forgetting, people = _new_table(keep, language)
        step = None if step is None else operator.index(step)
        with _LOCK, speaking(session.language.code):
            deal: dict[str, Any] = {"players": players, "rules": rules, "seed": seed, "first": first}
            opening = opening_for(session.keeper.shelf, game, **deal, switches=switches, name=name)
            if analyse:
                session.navigation.begin_with_analysis(opening, step)
            else:
                session.documents.lay(opening)
                session.begin_at(step)
            controller = Controller(session, FolderSaver(), forgetting, people)
            controller.names_steps = step is not None
            super().__init__(controller, **options)

    def play(self, move: Move | str) -> None:
        """Make a move for the player to move, and let the bots reply. Raises IllegalMoveError if it is refused."""
        with self._change():
            self._shown.play(as_move(move))

    def answer(self, answer: str | float | Sequence[str]) -> bool:
        """Answer the first unsolved question of this step, and tell whether that is right."""
        with self._change():
            return self._shown.answer(answer)

    def explain(self, move: Move | str) -> Explanation:
        """Why a move is legal in the position on the screen, or why it is not."""
        with _LOCK, speaking(self._session.language.code):
            return self._shown.board.explanation(as_move(move))

    def forward(self) -> None:
        """One step on. At the end of the line, a bot whose turn it is makes one move."""
        with self._change():
            self._shown.steps.step_on()

    def back(self) -> None:
        """One step back."""
        self.step -= 1

    def undo(self) -> None:
        """Take back the last move that a person made, and the bots' replies."""
        with self._change():
            self._shown.moves.undo()

    def next_round(self) -> None:
        """Deal the next round of a match."""
        with self._change():
            self._shown.rounds.deal()
            self._shown.bots.reply()

    def annotate(self, text: str) -> None:
        """Replace the note of the step on the screen. It is Markdown, and may hold exercises and questions."""
        with self._change():
            if self._shown.board.document is None:  # a review, puzzles or a preview
                self._run({"do": "edit", "on": True})
            self._shown.annotate(text)

    @property
    def _shown(self) -> AtTable:
        return self._session.stack.shown

    def _go_to_step(self, step: int) -> None:
        self._controller.names_steps = True
        self._shown.board.go_to_step(step)

    def _show_game(self, game: Game | State) -> None:
        """Show another game. The switches stay, and so do the players, where they fit."""
        if game is None:
            raise TypeError("game must be a Game or a State, not None.")
        if game is self._game_in_hand:
            return
        session = self._session
        _refuse_for_a_demo(game, self.edit or session.keeper.keeps)
        switches = Switches(self.edit, self.tutor, self.reasons)
        players = self._players if fits_the_seats(self._players, game) else None
        session.navigation.show_instead(opening_for(session.keeper.shelf, game, players=players, switches=switches))

    @property
    def _game_in_hand(self) -> Game:
        stack = self._session.stack
        return (stack.document or stack.layers[0].activity.board).game

    def _lessons(self) -> list[Game]:
        return [self._shown.board.game]

    def _reported(self) -> dict[str, object]:
        cursor = self._shown.board.cursor
        switches = self._session.shared.switches
        return super()._reported() | {
            "game": self._game_in_hand,
            "state": cursor.shown.state,
            "last_step": cursor.last_step,
            "step": cursor.step,
            "last_move": cursor.shown.move if cursor.shown.legal else None,
            "edit": self._session.stack.is_editing,
            "tutor": switches.tutor,
            "reasons": switches.reasons,
        }

    def __repr__(self) -> str:
        return f"<Table at step {self.step} of {self.game!r}>"


class Course(_Widget):
    """A map of lessons with one person's progress: the bundled course, or files, names, games or a folder of files."""

    def __init__(
        self,
        lessons: Source | Iterable[Source] | None = None,
        *,
        title: str | None = None,
        keep: Keep = True,
        language: str | None = None,
        **options: Any,
    ) -> None:
        _refuse_unknown(Course, options)
        with speaking(chosen(language)):
            self._course = course = syllabus(lessons, title, with_game=True)
        with _LOCK, speaking(chosen(language, course.language)):
            session, forgetting, people = _new_table(keep, language, course)
            super().__init__(Controller(session, FolderSaver(), forgetting, people), **options)

    def _lessons(self) -> list[Game]:
        return self._course.lessons

    def __repr__(self) -> str:
        assert self._session.stack.home
        with speaking(self._session.language.code):
            view = self._session.stack.home.view()
        return f"<Course {view['title']}: {view['progress']}>"
