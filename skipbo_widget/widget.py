"""The Jupyter widgets: frames go down as a trait, and commands come up as messages."""

from __future__ import annotations

import atexit
import json
import os
import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from html import escape
from pathlib import Path
from typing import Any
from weakref import WeakSet

import anywidget
import traitlets
from IPython.display import display, update_display

from .engine.explain import Explanation
from .engine.game import Game
from .engine.language import chosen, speaking
from .engine.moves import Move
from .engine.rules import Rules
from .engine.state import State, as_move
from .engine.typed import quoted, refuse_unknown_keywords
from .pictures.art import card_symbols
from .table import authoring, calls, playing
from .table.controller import Controller
from .table.course import Source, Syllabus, syllabus
from .table.labels import speech
from .table.openings import language_for, opening_for
from .table.protocol import Frame
from .table.room import Room
from .table.saving import FolderSaver
from .table.seats import First, Player
from .table.session import Session
from .table.snapshot import how_far, map_snapshot, snapshot
from .table.words import say
from .work.file import DEFAULT_NAME, work_file
from .work.recent import recent_work
from .work.results import records

Keep = bool | str | os.PathLike[str] | None

_OPTIONS = (
    "game",
    "players",
    "rules",
    "seed",
    "first",
    "edit",
    "tutor",
    "reasons",
    "keep",
    "step",
    "language",
    "layout",
)
# Some hosts handle messages on another thread while a cell runs. Tables share work files, so they share the lock.
_LOCK = threading.RLock()
_WIDGETS: WeakSet[_RoomWidget] = WeakSet()
_UNWRITTEN: set[Room] = set()  # changed on a page that has not come to rest since
# In a reopened notebook, the output before the picture holds only "model not found".
_HIDE_DEAD_WIDGET = (
    "<style>.jp-OutputArea-child:not(:has(.skipbo-live)):has(+ .jp-OutputArea-child .skipbo-picture)"
    "{display:none!important}</style>"
)


@atexit.register
def _write_all() -> None:
    with _LOCK:
        # Python can also change a draft behind its table's back, as by setting its title.
        _UNWRITTEN.update(room for widget in _WIDGETS if (room := widget._room).keeps and room.has_a_draft)
        while _UNWRITTEN:
            _UNWRITTEN.pop().sync()


def _room(keep: Keep, language: str | None, course: Syllabus | None = None) -> Room:
    if not isinstance(keep, bool | str | os.PathLike | None) or keep == "":
        raise TypeError(f"keep must be True, False or a file's name, such as 'ana.json', not {quoted(repr(keep))}.")
    _write_all()  # the cell may have been run again just after a click
    if not keep:
        return Room(recent_work(), FolderSaver(), keeps=False, syllabus=course)
    path = Path(DEFAULT_NAME if keep is True else keep).expanduser().resolve()
    room = Room(work_file(path), FolderSaver(), keeps=True, syllabus=course)
    if language is None:  # one that is asked for beats a kept one
        room.recall_language()
    return room


@cache
def _speech_in(language: str) -> str:
    with speaking(language):
        return json.dumps(speech(), ensure_ascii=False, separators=(",", ":"))


class _RoomWidget(anywidget.AnyWidget):
    _esm = (Path(__file__).parent / "js" / "table.js").read_text("utf-8")
    _art = traitlets.Unicode(card_symbols()).tag(sync=True)
    # As JSON text, which both ends pass on much faster than a nested dict.
    _frame = traitlets.Unicode().tag(sync=True)
    _speech = traitlets.Unicode().tag(sync=True)
    _picture_class = traitlets.Unicode().tag(sync=True)

    def __init__(self, room: Room, **options: Any) -> None:
        self._room, self._controller = room, Controller(room)
        self._picture: dict[str, str] | None = None
        self._warned = ""
        room.on_forget = self._forget_elsewhere
        self._write()
        # The table takes its size from its container, so inside an HBox it must ask for room.
        options.setdefault("layout", {"width": "100%", "min_width": "0"})
        frame = json.dumps(self._controller.frame(at_rest=True))
        super().__init__(_frame=frame, _speech=_speech_in(room.language), **options)
        self.on_msg(self._on_message)
        _WIDGETS.add(self)

    def _write(self) -> None:
        """After a change from Python. A script has no table to look at, so it is warned."""
        room = self._room
        if room.keeps:
            with speaking(room.language):
                room.sync()
            if room.shelf.trouble not in ("", self._warned):
                warnings.warn(room.shelf.trouble, stacklevel=4)
            self._warned = room.shelf.trouble

    def _show(self, frame: Frame) -> None:
        self._speech = _speech_in(self._room.language)
        self._frame = json.dumps(frame, separators=(",", ":"))

    def _on_message(self, _widget: object, message: object, _buffers: object) -> None:
        with _LOCK:
            try:
                frame = self._controller.handle(message)
                self._show(frame)
                # Writing and the picture wait until the page has come to rest, so they never delay a move.
                if frame["atRest"]:
                    _UNWRITTEN.discard(self._room)
                    self._update_picture()
                else:
                    _UNWRITTEN.add(self._room)
            except (Exception, KeyboardInterrupt) as error:
                self._frame = json.dumps(self._controller.failure(error, message))

    def _forget_elsewhere(self) -> None:
        """Other tables of this kernel would go on showing what is forgotten, and write it again."""
        recent_work().clear()
        others = [other for other in _WIDGETS - {self} if other._room.remembers(self._room.shelf.store)]
        for other in others:
            other._room.start_blank()
        for other in others:  # only now, since showing runs a program's observers, which may raise
            other._show(other._controller.frame())

    def _ipython_display_(self) -> None:
        """The widget, and a picture that it hides. In one output, "model not found" would win over the picture."""
        with _LOCK:
            self._picture_class = f"skipbo-picture-{self.model_id}"
            data, metadata = self._repr_mimebundle_() or ({}, {})
            display(data, metadata=metadata, raw=True)
            self._picture = self._picture_bundle()
            display(self._picture, raw=True, display_id=self.model_id)

    def _update_picture(self) -> None:
        if self._picture not in (None, picture := self._picture and self._picture_bundle()):
            self._picture = picture
            update_display(picture, raw=True, display_id=self.model_id)

    def _picture_bundle(self) -> dict[str, str]:
        with speaking(self._room.language):
            return self._picture_now()

    def _picture_now(self) -> dict[str, str]:
        room = self._room
        if room.keeper:
            body, progress = snapshot(room.desk.session), how_far(room.desk.session)
        else:
            body, progress = map_snapshot(self._controller.map_view()), ""
        advice = say("picture-go-on" if progress else "picture-new")
        note = f"<p>{escape(progress)} <b>{advice}</b></p>"
        html = f'<div class="skipbo-picture {self._picture_class}">{_HIDE_DEAD_WIDGET}{note}{body}</div>'
        return {"text/html": html, "text/plain": f"{progress} {self!r}".strip()}


class _Step(traitlets.Int):  # type: ignore[type-arg]
    """Setting it is a command, even where the number stays the same: it shows that step's first screen."""

    def set(self, table: Any, value: Any) -> None:
        with _LOCK:
            if table._is_showing and value == table._session.cursor.step:
                super().set(table, value)
            else:
                with table._change() as session:
                    session.go_to_step(self.validate(table, value))


class Table(_RoomWidget):
    """A Skip-Bo table: a new match, a position to play from, or a lesson or saved game to step through.

    `players` lists a name for each person and a function for each bot. `rules`, `seed` and `first` (a seat, a name,
    or "cut") describe a new match. `edit=True` opens the note editor. `tutor=True` warns before a clear mistake,
    and `reasons=True` says why each bot move is good. `keep=True`, or a file's name, writes all that is done to a
    file, and goes on from there when the same table is made again.
    """

    state = traitlets.Instance(State, read_only=True, help="The position on the screen.")
    step = _Step(0, help="The cursor's place on its line, from 0. Setting it moves there.").tag(sync=True)
    last_step = traitlets.Int(0, read_only=True, help="The greatest step on the cursor's line.").tag(sync=True)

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
        keep: Keep = False,
        language: str | None = None,
        **options: Any,
    ) -> None:
        refuse_unknown_keywords("Table", options, _OPTIONS)
        switches = {"edit": bool(edit), "tutor": bool(tutor), "reasons": bool(reasons)}
        with _LOCK, speaking(language_for(game, language)):
            self._room = room = _room(keep, language)
        with _LOCK, speaking(room.language):
            opening, laid = opening_for(game, players=players, rules=rules, seed=seed, first=first, **switches)
            room.lay(opening, laid)
            calls.open_at(room.desk, options.pop("step", None))
            self._is_showing = True
            self._set_traits()
            super().__init__(room, **options)
            self._is_showing = False

    @property
    def game(self) -> Game:
        """The game or lesson of this table. It stays the match while a review or puzzles are showing."""
        return self._room.desk.main.game

    def play(self, move: Move | str) -> None:
        """Make a move for the player to move, and let the bots reply. Raises IllegalMoveError if it is refused."""
        with self._change() as session:
            calls.play(session, as_move(move))

    def answer(self, answer: str | float | Sequence[str]) -> bool:
        """Answer the first unsolved question of this step, and tell whether that is right."""
        with self._change() as session:
            return calls.answer(session, answer)

    def explain(self, move: Move | str) -> Explanation:
        """Why a move is legal in the position on the screen, or why it is not."""
        with _LOCK, speaking(self._room.language):
            return playing.explanation(self._session, as_move(move))

    def forward(self) -> None:
        """One step on. At the end of the line, a bot whose turn it is makes one move."""
        with self._change() as session:
            calls.forward(session)

    def back(self) -> None:
        """One step back."""
        self.step -= 1

    def undo(self) -> None:
        """Take back the last move that a person made, and the bots' replies."""
        with self._change() as session:
            calls.undo(session)

    def next_round(self) -> None:
        """Deal the next round of a match."""
        with self._change() as session:
            playing.next_round(session)
            calls.let_bots_reply(session)

    def annotate(self, text: str) -> None:
        """Replace the note of the step on the screen. It is Markdown, and may hold exercises and questions."""
        with self._change() as session:
            authoring.annotate(session, text)

    def records(self) -> list[dict[str, Any]]:
        """The learner's work: a plain dict for each exercise and question."""
        with _LOCK:
            self._write()
            return records(self._session.game, self._room.work)

    @property
    def _session(self) -> Session:
        return self._room.desk.session

    @contextmanager
    def _change(self) -> Iterator[Session]:
        with _LOCK:
            try:
                with speaking(self._room.language):
                    self._session.catch_up()
                    yield self._session
            finally:
                self._write()
                self._show(self._controller.frame())

    def _show(self, frame: Frame) -> None:
        was_showing, self._is_showing = self._is_showing, True
        try:
            # Observers run only once every trait is up to date, and the page gets one message.
            with self.hold_sync(), self.hold_trait_notifications():
                super()._show(frame)
                self._set_traits()
        finally:
            self._is_showing = was_showing

    def _set_traits(self) -> None:
        cursor = self._session.cursor
        self.set_trait("state", cursor.shown.state)
        self.set_trait("last_step", cursor.last_step)
        self.step = cursor.step

    def __repr__(self) -> str:
        return f"<Table at step {self.step} of {self.game!r}>"


class Course(_RoomWidget):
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
        refuse_unknown_keywords("Course", options, ("lessons", "title", "keep", "language", "layout"))
        with speaking(chosen(language)):
            course = syllabus(lessons, title, with_game=True)
        with _LOCK, speaking(chosen(language, course.language)):
            super().__init__(_room(keep, language, course), **options)

    def __repr__(self) -> str:
        view = self._controller.map_view()
        return f"<Course {view['title']}: {view['progress']}>"
