"""The Jupyter widget: frames go down as a trait, and commands come up as messages."""

from __future__ import annotations

import json
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import display, update_display

from .engine.explain import Explanation
from .engine.game import Game
from .engine.moves import Move
from .engine.rules import Rules
from .engine.state import State, as_move
from .engine.typed import quoted, refuse_unknown_keywords
from .lessons.reader import annotate
from .table.art import card_symbols
from .table.board import Json
from .table.coaching import Coaching
from .table.controller import Controller
from .table.seating import First, Player, bots_of, from_position, new_match
from .table.session import RefusedError, Session
from .table.snapshot import snapshot

_OPTIONS = ("game", "players", "rules", "seed", "first", "edit", "tutor", "reasons", "step", "layout")


class Table(anywidget.AnyWidget):
    """A Skip-Bo table: a new match, a position to play from, or a lesson or saved game to step through.

    `players` lists a name for each person and a function for each bot. `rules`, `seed` and `first` (a seat, a name,
    or "cut") describe a new match. `edit=True` opens the note editor. `tutor=True` warns before a clear mistake,
    and `reasons=True` says why each bot move is good.
    """

    _esm = (Path(__file__).parent / "js" / "table.js").read_text("utf-8")
    _art = traitlets.Unicode(card_symbols()).tag(sync=True)
    # As JSON text, which both ends pass on much faster than a nested dict.
    _frame = traitlets.Unicode().tag(sync=True)
    _snapshot_class = traitlets.Unicode().tag(sync=True)

    state = traitlets.Instance(State, read_only=True, help="The position on the screen.")
    step = traitlets.Int(0, help="The cursor's place on its line, from 0. Setting it moves there.").tag(sync=True)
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
        **options: Any,
    ) -> None:
        refuse_unknown_keywords("Table", options, _OPTIONS)
        session = _session(game, players, rules, seed, first, edit)
        if "step" in options:
            session.go_to_step(options.pop("step"))
        elif session.people:
            session.let_bots_finish()
        self._controller = Controller(session, self._save_from_page, Coaching(tutor=bool(tutor), reasons=bool(reasons)))
        # Some hosts handle messages on another thread while a cell runs.
        self._lock = threading.RLock()
        self._snapshot: dict[str, str] | None = None
        self._saved: tuple[Game, Path] | None = None
        self.set_trait("state", session.state)
        self.set_trait("last_step", session.cursor.last_step)
        frame = self._controller.frame(session.missing_bot, detailed=True)
        # The table takes its size from its container, so inside an HBox it must ask for room.
        options.setdefault("layout", {"width": "100%", "min_width": "0"})
        options["_frame"] = json.dumps(frame)
        options["_snapshot_class"] = f"skipbo-picture-{zlib.crc32(options['_frame'].encode()):x}"
        super().__init__(step=session.cursor.step, **options)
        self.on_msg(self._on_command)

    @property
    def game(self) -> Game:
        """The game on the table, with every move made so far."""
        return self._controller.session.game

    def play(self, move: Move | str) -> None:
        """Make a move for the player to move, and let the bots reply. Raises IllegalMoveError if it is refused."""
        with self._change() as session:
            session.play(as_move(move))
            if session.people:
                session.let_bots_finish()

    def explain(self, move: Move | str) -> Explanation:
        """Why a move is legal in the position on the screen, or why it is not."""
        with self._lock:
            return self._controller.session.explain(as_move(move))

    def forward(self) -> None:
        """One step on. At the end of the line, a bot whose turn it is makes one move."""
        with self._change() as session:
            session.forward()

    def back(self) -> None:
        """One step back."""
        self.step -= 1

    def undo(self) -> None:
        """Take back the last move that a person made, and the bots' replies."""
        with self._change() as session:
            session.undo()

    def next_round(self) -> None:
        """Deal the next round of a match."""
        with self._change() as session:
            session.next_round()
            if session.people:
                session.let_bots_finish()

    def annotate(self, text: str) -> None:
        """Replace the note of the step on the screen. It is Markdown, and may hold exercises and questions."""
        with self._change() as session:
            annotate(session.lesson_step, text)
            session.tried.difference_update(session.cursor.path)
            session.go_to(session.lesson_step)

    def records(self) -> list[dict[str, Any]]:
        """The learner's work: a plain dict for each exercise and question."""
        with self._lock:
            return self._controller.session.coursework.records(self.game)

    @contextmanager
    def _change(self) -> Iterator[Session]:
        with self._lock:
            try:
                yield self._controller.session
            finally:
                self._show(self._controller.frame())

    def _show(self, frame: Json) -> None:
        session = self._controller.session
        # Observers run only once every trait is up to date, and the page gets one message.
        with self.hold_sync(), self.hold_trait_notifications():
            self._frame = json.dumps(frame)
            self.set_trait("state", session.state)
            self.set_trait("last_step", session.cursor.last_step)
            self.step = session.cursor.step
        # The page asks for details once it has come to rest, so the picture never delays a move.
        if frame["details"] and self._snapshot not in (None, picture := self._snapshot_bundle()):
            self._snapshot = picture
            update_display(picture, raw=True, display_id=self.model_id)

    def _ipython_display_(self) -> None:
        """The widget, and a picture that it hides. In one output, "model not found" would win over the picture."""
        data, metadata = self._repr_mimebundle_() or ({}, {})
        display(data, metadata=metadata, raw=True)
        with self._lock:
            self._snapshot = self._snapshot_bundle()
        display(self._snapshot, raw=True, display_id=self.model_id)

    def _snapshot_bundle(self) -> dict[str, str]:
        note = "<p><i>This is a picture of the table. Run its cell to play.</i></p>"
        return {"text/html": f'<div class="{self._snapshot_class}">{snapshot(self._controller.session)}{note}</div>'}

    @traitlets.validate("step")
    def _keep_step_on_the_line(self, proposal: Any) -> int:
        return max(0, min(int(proposal.value), self._controller.session.cursor.last_step))

    @traitlets.observe("step")
    def _follow_step(self, _: Any) -> None:
        with self._lock:
            if self.step != self._controller.session.cursor.step:
                with self._change() as session:
                    session.go_to_step(self.step)

    def _on_command(self, _widget: object, command: object, _buffers: object) -> None:
        with self._lock:
            try:
                self._show(self._controller.handle(command))
            except (Exception, KeyboardInterrupt) as error:
                self._frame = json.dumps(self._controller.failure(error, command))

    def _save_from_page(self, game: Game, name: str, replace: bool) -> str:
        name = name.strip()
        name += "" if name.lower().endswith(".md") else ".md"
        path = Path(name).resolve()
        if name == ".md" or not path.is_relative_to(Path.cwd().resolve()):
            raise RefusedError("Give a file name inside the notebook's folder, such as “my-game.md”.")
        if path.exists() and not replace and self._saved != (game, path):
            raise FileExistsError(f"There is already a file called {quoted(name)}.")
        game.save(name)
        self._saved = game, path
        return f"Saved. Open it again with sb.Table(sb.load({name!r}))"

    def __repr__(self) -> str:
        return f"<Table at step {self.step} of {self.game!r}>"


def _session(
    game: Game | State | None,
    players: int | Sequence[Player] | None,
    rules: Rules | None,
    seed: int | None,
    first: First | None,
    edit: bool,
) -> Session:
    if game is None:
        return Session(*new_match(players, rules, seed, first), editing=edit)
    if not isinstance(game, Game | State):
        raise TypeError(
            f"A table shows a Game or a State, not {quoted(repr(game))}. "
            "Use sb.lesson(name), sb.load(path) or sb.State.parse(text) to get one, or name the players with players=."
        )
    for name, value in (("rules", rules), ("seed", seed), ("first", first)):
        if value is not None:
            raise ValueError(f"{name}= describes a new game. This {type(game).__name__} has its own already.")
    if isinstance(players, int):
        raise TypeError("For a game that has begun, players must list a name or a bot for each seat.")
    if isinstance(game, Game):
        return Session(game, bots_of(game, players), editing=edit)
    game, bots = from_position(game, players)
    game.kind = "lesson" if edit else game.kind
    return Session(game, bots, editing=edit)
