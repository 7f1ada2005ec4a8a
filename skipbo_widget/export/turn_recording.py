"""Record all that a learner can do in a turn: up to the move that decides an exercise, or else one move."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from functools import cache

from ..engine.captions import Captions
from ..engine.cards import PILE_NAMES
from ..engine.game import Node
from ..engine.judge import canonical
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.refusal import Refusal, refusal_of
from ..engine.shown import seated
from ..engine.typed import quoted
from ..lessons.goals import Progress
from ..lessons.logged_moves import logged_move
from ..lessons.tasks import Exercise
from ..table.board.cards import cards_view, flights
from ..table.board.places import Places
from ..table.board.reading import Reading
from ..table.board.task_view import authors_hint, exercise_verdict, solvers_help
from ..table.protocol import CardsView, Status
from ..table.words import say
from .shapes import RecordedPlay, RecordedTurn, Spot

MAX_POSITIONS = 300  # in which the exercise is still open


class TooLargeWarning(UserWarning):
    """An exercise can be read in a recorded page, but not played."""


def record_turn(replay: Reading, exercise: Exercise | None) -> RecordedTurn:
    """Record the exercise on the screen, or with none each first move. The first spot is the start."""
    start = replay.board.position
    places = replay.board.places
    recorder = _Recorder(replay, exercise)
    found = recorder.explore()
    if exercise and found is None:
        line = f" on line {exercise.line}" if exercise.line else ""
        goal = quoted(exercise.summary(start))
        message = f"The exercise {goal}{line} has too many ways to play for a recorded page. Export with --live."
        warnings.warn(message, TooLargeWarning, stacklevel=2)
    others = (seat for seat in range(len(start.stocks)) if seat != start.turn)
    return {
        "hints": [authors_hint(exercise, index, places) for index in range(len(exercise.hints))] if exercise else [],
        "spots": [recorder.spot(tries, playable=found is not None) for tries in found or [[]]],
        "refusals": recorder.refusals,
        "logged": {places.prefix(seat): f"seat {seat + 1}'s " for seat in others},
        "tooLarge": "" if found else say("too-large"),
    }


class _Recorder:
    def __init__(self, replay: Reading, exercise: Exercise | None) -> None:
        self._replay = replay
        self._exercise = exercise
        self._numbers: dict[Progress, int] = {}
        self.refusals: list[Status] = []
        self._refusal_numbers: dict[tuple[Move, Refusal, str], int] = {}
        self._start = replay.board.places
        self._move = cache(self._start.move)  # the same seat is to move at every open spot

    def _visit(self, tries: list[Node], move: Move | None = None) -> None:
        replay = self._replay
        replay.board.cursor.lay_tries(tries)
        replay.board.clear_remarks()
        if move:
            replay.board.cursor.try_move(move)

    def explore(self) -> list[list[Node]] | None:
        """One way to each open position, or None if there are too many."""
        replay = self._replay
        found = list[list[Node]]([[]])
        for tries in found:
            self._visit(tries)
            for move in filter(_builds, replay.board.moves_in_view()):
                self._visit(tries, move)
                if replay.tasks.is_playable and (grade := replay.tasks.grade) and grade.progress not in self._numbers:
                    self._numbers[grade.progress] = len(found)
                    found.append(replay.board.cursor.tries)
            if len(found) > MAX_POSITIONS:
                return None
        return found

    def spot(self, tries: list[Node], *, playable: bool) -> Spot:
        self._visit(tries)
        replay = self._replay
        places = self._replay.board.places
        cards = cards_view(replay.board, can_move=self._exercise is None or replay.tasks.is_playable)
        piles = [pile for pile in _piles(cards) if self._is_shown(pile)]
        moves = replay.board.moves_in_view()
        spot: Spot = {
            "board": cards,
            "move": solvers_help(replay.board, self._exercise, whole=False) if self._exercise else None,
            "solution": solvers_help(replay.board, self._exercise, whole=True) if self._exercise else None,
            "targets": piles,
            "refusals": {},
            "plays": [],
        }
        if not playable:
            return spot | {"board": cards | {"targets": {}, "canMove": False, "canPass": False}}
        for source in _sources(cards):
            spot["refusals"][source] = self._refusals(source, piles)
        for source in filter(self._is_shown, ("draw", "completed")):
            spot["refusals"][source] = self._refusals(source, ["hand"])
        words = Captions(replay.board.position, replay.board.sight.reader, replay.board.sight.names)
        spot["plays"] = [self._play(tries, move, places, words.possible(move)) for move in moves]
        return spot

    def _is_shown(self, name: str) -> bool:
        return self._replay.board.sight.shown.has(*seated(self._start.position, self._start.from_page(name)))

    def _play(self, tries: list[Node], move: Move, before: Places, preview: str) -> RecordedPlay:
        replay = self._replay
        arrows = before.arrows([move])
        self._visit(tries, move)
        grade = replay.tasks.grade
        is_open = replay.tasks.is_playable
        leads_to = self._numbers[grade.progress] if grade and is_open else cards_view(replay.board, can_move=False)
        return {
            "source": arrows[0]["source"] if arrows else "",
            "target": arrows[0]["target"] if arrows else "",
            "logged": logged_move(before.position, move),
            "flights": flights(replay.board.cursor.shown, replay.board.places),
            "status": replay.status(),
            "preview": preview,
            "verdict": exercise_verdict(replay.board, self._exercise, self._start) if self._exercise else None,
            "leadsTo": leads_to,
        }

    def _refusals(self, source: str, targets: list[str]) -> list[int | None]:
        """Most refusals come again at other spots, and each is put into words only once."""
        replay = self._replay
        numbers = list[int | None]()
        position = replay.board.position
        shown = replay.board.sight.shown
        answered = self._answered(replay.board.position)
        for target in targets:
            move = self._move(source, target)
            if (refusal := refusal_of(position, move, hand_is_open=True, shown=shown)) is None:
                numbers.append(None)
                continue
            reply = ""
            if self._exercise and answered and canonical(position, move) in answered:
                reply = self._exercise.reply(self._start.position, (*replay.board.cursor.moves, move))
            number = self._refusal_numbers.setdefault((move, refusal, reply), len(self.refusals))
            if number == len(self.refusals):
                replay.board.remarks.refused = move
                self.refusals.append(replay.status())
            numbers.append(number)
        return numbers

    def _answered(self, position: Position) -> set[Move]:
        return {canonical(position, move) for move, _ in self._exercise.replies} if self._exercise else set()


def _builds(move: Move) -> bool:
    """Any other move ends the turn, and so the exercise."""
    return move.target is not None and move.target.kind == "build"


def _sources(cards: CardsView) -> Iterator[str]:
    """Every card that the page lets a learner pick up."""
    for seat in cards["seats"]:
        prefix = seat["prefix"]
        yield from (f"{prefix}hand {card}" for card in dict.fromkeys(seat["hand"] or ()))
        if seat["stockSize"]:
            yield f"{prefix}stock"
        for name, pile in zip(PILE_NAMES, seat["discards"], strict=True):
            if pile:
                yield f"{prefix}discard {name}"
            yield from (f"{prefix}discard {name} {card}" for card in dict.fromkeys(pile[1:4]) if card != pile[0])
    yield from (f"build {name}" for name, pile in zip(PILE_NAMES, cards["builds"], strict=False) if pile["height"])


def _piles(cards: CardsView) -> Iterator[str]:
    yield from (f"build {name}" for name in PILE_NAMES[: len(cards["builds"])])
    yield from (f"{seat['prefix']}discard {name}" for seat in cards["seats"] for name in PILE_NAMES)
    yield "stock"
