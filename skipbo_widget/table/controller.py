"""Commands in, frames out. Both are plain JSON, and there are no timers or threads."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ..bots import greedy
from ..coach import practice
from ..engine.annotations import Exercise, Question, Task
from ..engine.errors import IllegalMoveError
from ..engine.game import Game, Node
from ..engine.moves import PASS, Move
from ..engine.rules import Rules
from ..engine.typed import quoted
from ..lessons.reader import annotate
from .board import Json, Places, can_move, events
from .coaching import Coaching
from .coursework import tasks_at
from .frames import bots_on_offer, details, frame
from .seating import Player, new_match
from .session import RefusedError, Session

T = TypeVar("T")
# Stores a game under a name, replacing a file only if told to, and returns a sentence about it.
Saver = Callable[[Game, str, bool], str]

# These mean the same whatever the table shows, so it does not matter if they arrive late.
_TIMELESS = {"hello", "details", "first", "back", "forward", "last", "step", "goto", "save", "note", "title", "edit"}
_TIMELESS |= {"tutor", "reasons", "chart"}
# Timers send these, so a late one is no news to anybody.
_TIMED = {"bot", "autoplay", "review-more"}
_STALE = "The table had changed before that click arrived, so it was not used. Please try again."


class Command:
    """A command's fields, each checked as it is read."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise RefusedError(f"The page sent {quoted(repr(fields))}, which is not a command.")
        self.fields = fields

    def get(self, name: str, kind: type[T]) -> T:
        value = self.fields.get(name)
        if type(value) is not kind:
            raise RefusedError(f"The page sent a command whose “{name}” is missing or is not {kind.__name__}.")
        return value

    def item(self, name: str, items: list[T] | tuple[T, ...]) -> T:
        index = self.get(name, int)
        if not 0 <= index < len(items):
            raise RefusedError(f"The page asked for {name} {index}, and there is none here.")
        return items[index]


class Controller:
    def __init__(self, session: Session, saver: Saver | None = None, coaching: Coaching | None = None) -> None:
        self.session, self.saver, self.coaching = session, saver, coaching or Coaching()
        self._set_aside: Session | None = None  # the game, while a review or practice is on the table
        self.revision = 0  # goes up whenever the table shows another step, so that late clicks can be told
        self._serial = 0  # makes each frame differ from the last, so that a trait passes it on
        self._shown = session.node
        self._nodes: list[Node] = []
        self._ids: dict[Node, int] = {}
        self._help: str | None = None
        self._handlers: dict[str, Callable[[Command], str | None]] = {
            "hello": lambda _: self.session.missing_bot,
            "details": lambda _: None,
            "first": lambda _: self.session.go_to_step(0),
            "back": lambda _: self.session.go_to_step(self.session.cursor.step - 1),
            "forward": lambda _: self.session.forward(),
            "autoplay": lambda _: self.session.forward(),
            "last": self._last,
            "step": lambda command: self.session.go_to_step(command.get("step", int)),
            "goto": lambda command: self.session.go_to(self._node(command)),
            "return": lambda _: self.session.go_back_to_main_line(),
            "play": self._play,
            "pass": lambda _: self._attempt(PASS),
            "undo": lambda _: self.session.undo(),
            "unveil": self._unveil,
            "bot": self._bot,
            "retry-bot": self._bot,
            "stand-in": self._stand_in,
            "skip-bots": lambda _: self.session.let_bots_finish(),
            "next-round": lambda _: self.session.next_round(),
            "new-game": self._new_game,
            "save": self._save,
            "hint": self._hint,
            "tutor": lambda command: setattr(self.coaching, "tutor", command.get("on", bool)),
            "reasons": lambda command: setattr(self.coaching, "reasons", command.get("on", bool)),
            "rethink": lambda _: setattr(self.coaching, "warning", None),
            "play-anyway": self._play_anyway,
            "review": self._review,
            "review-more": self._review,
            "practice": self._practice,
            "chart": self._chart,
            "leave": self._leave,
            "solution": self._solution,
            "take-back": self._take_back,
            "retry": self._retry,
            "continue": self._continue,
            "answer": self._answer,
            "edit": lambda command: self.session.set_editing(command.get("on", bool)),
            "note": self._note,
            "title": self._title,
            "promote": self._promote,
            "remove": self._remove,
        }

    def handle(self, fields: object) -> Json:
        """Carry out a command. Whatever is wrong with it is reported in the frame."""
        token = fields.get("token") if isinstance(fields, dict) else None
        try:
            command = Command(fields)
            name = command.get("do", str)
            if name not in self._handlers:
                raise RefusedError(f"The page sent the command {quoted(name)}, which this table does not know.")
            if name not in _TIMELESS and command.get("revision", int) != self.revision:
                if name in _TIMED:
                    return self.frame(token=token)
                raise RefusedError(_STALE)
            notice = self._handlers[name](command)
            with_odds = command.fields.get("odds") is True
            return self.frame(notice, token=token, detailed=name in ("hello", "details"), with_odds=with_odds)
        except (ValueError, TypeError, OSError) as error:
            return self.frame(str(error), token=token, failed=True, exists=isinstance(error, FileExistsError))

    def failure(self, error: BaseException, fields: object) -> Json:
        """A host shows nothing that a message handler raises or prints, so the table must."""
        notice = f"Python stopped with {type(error).__name__}: {error} The game is kept."
        self.session.bot_fault = notice if self.session.bot_is_due else None
        return self.frame(notice, token=fields.get("token") if isinstance(fields, dict) else None, failed=True)

    def frame(
        self,
        notice: str | None = None,
        *,
        token: Any = None,
        failed: bool = False,
        exists: bool = False,
        detailed: bool = False,
        with_odds: bool = False,
    ) -> Json:
        session = self.session
        places = Places(session.state._position, session.seat_in_view)
        stepped_on = session.node.parent is self._shown
        if session.node is not self._shown:
            self._shown, self._help = session.node, self._help if stepped_on and self._help == "solution" else None
            self.revision += 1
        self._serial += 1
        return frame(session, places, self._id_of, self._help) | {
            "coach": self.coaching.frame(session, places) | {"away": self._set_aside is not None},
            "details": details(session, places, with_odds=with_odds) if detailed else None,
            "revision": self.revision,
            "serial": self._serial,
            "events": events(session.node, places) if stepped_on else [],
            "reply": {"token": token if isinstance(token, str) else None, "failed": failed, "exists": exists},
            "notice": notice,
        }

    def _id_of(self, node: Node) -> int:
        if node not in self._ids:
            self._ids[node] = len(self._nodes)
            self._nodes.append(node)
        return self._ids[node]

    def _node(self, command: Command) -> Node:
        node, session = command.item("id", self._nodes), self.session
        path, attempt = node.path(), session.coursework.attempt
        in_tree = any(scene.root is path[0] for scene in session.game._scenes) and all(
            step in step.parent.children for step in path if step.parent
        )
        if not (in_tree or (attempt and node in attempt.grades)):
            raise RefusedError("That move is no longer part of the game.")
        return node

    def _last(self, _: Command) -> None:
        self.session.go_to(self.session.lesson_step)
        self.session.go_to_step(self.session.cursor.last_step)

    def _play(self, command: Command) -> None:
        places = Places(self.session.state._position, self.session.seat_in_view)
        self._attempt(places.move(command.get("source", str), command.get("target", str)))

    def _attempt(self, move: Move) -> None:
        session = self.session
        if not (can_move(session) or session.exercise or session.state.result):
            name = session.state.players[session.state.turn]
            raise RefusedError("Show the hand first." if session.behind_curtain else f"It is {name}'s turn.")
        if not self.coaching.objects_to(session, move):
            with suppress(IllegalMoveError):  # the frame's status gives the refusal
                session.play(move)

    def _play_anyway(self, _: Command) -> None:
        if self.coaching.warning:
            self._attempt(self.coaching.warning[0])

    def _review(self, _: Command) -> None:
        if review := self.coaching.review_more(self.session):
            self._visit(review)

    def _practice(self, command: Command) -> None:
        self._visit(practice(difficulty=command.get("difficulty", str), seed=secrets.randbelow(10**9)))

    def _visit(self, game: Game) -> None:
        self._set_aside, self.session = self._set_aside or self.session, Session(game, {})

    def _leave(self, _: Command) -> None:
        self._set_aside, self.session = None, self._set_aside or self.session

    def _chart(self, command: Command) -> None:
        """To the charted step nearest to a click, and to a mistake if there is one close by."""
        line = self.session.game._main_line()
        clicked, pull = command.get("step", int), len(line) / 40
        steps = (step for step, node in enumerate(line) if node in self.session.game._chances)
        nearest = min(steps, key=lambda step: abs(step - clicked) - pull * bool(line[step].blocks), default=0)
        self.session.go_to(line[nearest])

    def _unveil(self, _: Command) -> None:
        self.session.unveiled = self.session.seat_in_view

    def _bot(self, _: Command) -> None:
        if self.session.bot_is_due:
            self.session.let_bot_move()

    def _stand_in(self, _: Command) -> None:
        if self.session.bot_is_due:
            self.session.let_bot_move(stand_in=greedy)

    def _new_game(self, command: Command) -> None:
        offered = bots_on_offer(self.session)
        players: list[Player] = []
        for seat in map(Command, command.get("seats", list)):
            name, bot = seat.get("name", str), seat.get("bot", str)
            if bot and bot not in offered:
                raise RefusedError(f"There is no bot called {quoted(bot)}.")
            players.append((name, offered[bot]) if bot else name)
        rules, fields = Rules(**command.get("rules", dict)), command.fields
        self.session = Session(*new_match(players, rules, fields.get("seed"), fields.get("first")))

    def _save(self, command: Command) -> str:
        if self.saver is None:
            raise RefusedError("This table cannot save files.")
        game = self.session.game
        kind = game.kind
        try:
            game.kind = "lesson" if command.get("asLesson", bool) else kind
            return self.saver(game, command.get("name", str), command.get("replace", bool))
        finally:
            game.kind = kind

    def _exercise(self) -> Exercise:
        if self.session.exercise is None:
            raise RefusedError("There is no exercise at this step.")
        return self.session.exercise

    def _hint(self, _: Command) -> None:
        exercise = self.session.exercise
        if exercise is None:
            self.coaching.give_hint(self.session)
            return
        work = self.session.coursework.on(exercise)
        if work.hints < len(exercise.hints):
            work.hints += 1
        elif self._help != "next":
            work.hints, self._help = work.hints + 1, "next"

    def _solution(self, command: Command) -> None:
        self.session.coursework.on(self._exercise()).solution_shown = True
        self._take_back(command)
        self._shown, self._help = self.session.node, "solution"
        self.revision += 1

    def _take_back(self, _: Command) -> None:
        """Go to just before the move that decided the exercise."""
        self._exercise()
        session, grade = self.session, self.session.grade
        if grade and grade.outcome != "open":
            session.go_to(session.cursor.path[session.lesson_step.depth + grade.decided_by - 1])

    def _task(self, command: Command) -> Task:
        return command.item("task", tasks_at(self.session.lesson_step))

    def _retry(self, command: Command) -> None:
        self.session.chosen_task = self._task(command)
        self.session.go_to(self.session.lesson_step)

    def _continue(self, command: Command) -> None:
        """Leave a task, for the next one at this step, or else for the next step."""
        session, task = self.session, self._task(command)
        step, seen_all = session.lesson_step, session.coursework.is_behind(task)
        session.coursework.on(task).passed_over, session.chosen_task = True, None
        session.go_to(step)
        if task is step.blocks[-1] or (seen_all and task is tasks_at(step)[-1]):
            session.go_to_step(session.cursor.step + 1)

    def _answer(self, command: Command) -> None:
        question = self._task(command)
        if not isinstance(question, Question):
            raise RefusedError("That task is not a question.")
        self.session.coursework.answer(question, command.item("choice", list(range(len(question.choices)))))
        self.session.go_to(self.session.node)

    def _note(self, command: Command) -> None:
        annotate(self._node(command), command.get("text", str))
        self.session.go_to(self.session.lesson_step)

    def _title(self, command: Command) -> None:
        self.session.game.title = " ".join(command.get("text", str).split())[:200]

    def _promote(self, _: Command) -> None:
        node = self._edited_step()
        node.promote()
        self.session.go_to(node)

    def _remove(self, _: Command) -> None:
        node = self._edited_step()
        node.remove()
        self.session.go_to(node.parent or node)

    def _edited_step(self) -> Node:
        if not self.session.editing:
            raise RefusedError("Press Edit first.")
        return self.session.node
