"""An exercise: its goal, its hints, and the moves that its author plays to call them right or wrong."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ....engine.captions import Captions
from ....engine.errors import NotationError
from ....engine.game import Game, Node, Scene, Tree
from ....engine.grammar import Listed, Named
from ....engine.judge import canonical, judge
from ....engine.moves import Move
from ....engine.reach import TooHardError
from ....engine.state import State
from ....lessons.endings import facts_for
from ....lessons.goals import Aim, Goal, Graded, Progress, describe_aim, format_goal, parse_goal
from ....lessons.solver import solve
from ....lessons.tasks import Exercise, Task
from ....lessons.tasks.lines import with_colons
from ...board.board import Board
from ...board.lines import WrittenLine
from ...board.sights import authors_sight
from ...commands import RefusedError
from ...protocol import Field
from ...seats import seats_of
from ..words import say
from .form import YES, Fields, TaskForm

_CALLS = ("right", "wrong", "reply", "")


def board_of(state: State) -> Board:
    game = Game(Tree([Scene(Node(state))]))
    return Board(game, seats_of(game), authors_sight)


def _usual_goals(node: Node) -> list[Goal]:
    setup = node.position.setup
    rivals = (seat for seat in range(len(setup.names)) if seat not in setup.side(node.state.turn))
    aims = [Aim("play stock"), Aim("empty hand"), Aim("complete a pile"), Aim("end turn"), Aim("win")]
    aims += [Aim("play stock", 2), Aim("play stock", 3), *(Aim("shut out", seat=seat) for seat in rivals)]
    return [Goal((aim,)) for aim in aims]


def _can_be_seen(goal: Goal, node: Node) -> bool:
    with suppress(TooHardError):
        return solve(goal, Progress(node.position), visible_only=True).moves is not None
    return False


class ExerciseForm(TaskForm):
    """The moves are played on `scratch`. The field "move 2" holds one in notation, and is not shown."""

    kind = "exercise"

    def __init__(self, node: Node, fields: Fields) -> None:
        super().__init__(node, fields)
        self.put_back()

    def put_back(self) -> None:
        self.scratch = board_of(self.node.state)

    @classmethod
    def blank(cls, node: Node) -> Fields:
        goal = next((goal for goal in _usual_goals(node) if _can_be_seen(goal, node)), Goal((Aim("end turn"),)))
        return super().blank(node) | {"goal": format_goal(goal, node.position.setup)}

    @staticmethod
    def fields_of(block: Exercise, node: Node) -> Fields:
        goal = block.goal
        fields = {"goal": format_goal(Goal(goal.aims), node.position.setup), "keep-wilds": YES * goal.keep_wilds}
        fields |= {f"fact {row}": fact.written(node.position.setup) for row, fact in enumerate(goal.facts)}
        fields |= {f"hint {row}": with_colons(hint) for row, hint in enumerate(block.hints)}
        calls = [(move, "reply", reply) for move, reply in block.replies]
        calls += [(move, "right" if right else "wrong", reply) for move, right, reply in goal.graded]
        for row, (move, call, reply) in enumerate(calls):
            fields |= {f"move {row}": str(move), f"called {row}": call, f"reply {row}": with_colons(reply)}
        return TaskForm.terms_of(block) | fields

    def play(self, move: Move) -> None:
        """List a move, and leave it on the table for as long as the turn goes on. One that is refused gets a reply."""
        scratch = self.scratch
        moves = [self.get(f"move {row}") for row in self.rows_of("move")]
        if scratch.state.result:
            raise RefusedError(scratch.explanation(move).text)
        is_legal = judge(scratch.position, move)[0].legal
        move = canonical(scratch.position, move) if is_legal else move
        if str(move) not in moves:
            is_first = not any(self.get(f"called {row}") == "right" for row in range(len(moves)))
            call = "right" if is_first or scratch.cursor.index else "wrong"
            if not is_legal:
                call = "reply"
            may_be_right = call == "right" and not self.fault
            self.fields |= {f"move {len(moves)}": str(move), f"called {len(moves)}": call}
            if may_be_right and self.fault:  # no solution makes it
                self.fields[f"called {len(moves)}"] = "wrong"
        if not is_legal:
            return
        is_over = Progress(scratch.position).after(move).is_over
        WrittenLine(scratch).add(move)
        if is_over:
            self.put_back()

    def task(self) -> Task:
        goal = parse_goal(", ".join([self.get("goal"), *self._facts()]), self.node.position)
        graded = []
        replies = []
        for row in self.rows_of("move"):
            if not self.get(f"move {row}"):
                continue
            move = Move.parse(self.get(f"move {row}"))
            call = self.get(f"called {row}")
            reply = self.get(f"reply {row}")
            if call in ("right", "wrong"):
                graded.append(Graded(move, call == "right", reply.strip()))
            elif call == "reply" and reply.strip():
                replies.append((move, reply.strip()))
        hints = tuple(filter(None, (self.get(f"hint {row}").strip() for row in self.rows_of("hint"))))
        return Exercise(
            replace(goal, keep_wilds=bool(self.get("keep-wilds")), graded=tuple(graded)), hints, tuple(replies)
        )

    def rows(self) -> list[list[Field]]:
        names = [*(format_goal(goal, self.node.position.setup) for goal in _usual_goals(self.node)), self.get("goal")]
        goals = [(name, self.goal_in_words(name)) for name in dict.fromkeys(names)]
        facts = self._fact_options()
        rows = [[self.field("goal", "select", goals)]]
        rows += [[self.field(f"fact {row}", "select", facts)] for row in range(len(self.rows_of("fact")) + 1)]
        rows.append([self.field("keep-wilds", "check")])
        calls = [(call, say(f"called-{call or 'nothing'}")) for call in _CALLS]
        for row in self.rows_of("move"):
            rows.append([self.field(f"called {row}", "select", calls, self._move_in_words(self.get(f"move {row}")))])
            if self.get(f"called {row}"):
                rows.append([self.field(f"reply {row}", "area")])
        rows += [[self.field(f"hint {row}", "area")] for row in range(len(self.rows_of("hint")) + 1)]
        return [*rows, *self.terms_row("any-try")]

    def _facts(self) -> list[str]:
        return list(filter(None, (self.get(f"fact {row}") for row in self.rows_of("fact"))))

    def _fact_options(self) -> list[tuple[str, str]]:
        """List the facts that suit these cards, and those that were chosen."""
        position = self.node.position
        facts = list(facts_for(position))
        for written in self._facts():
            with suppress(NotationError):
                facts += parse_goal(written, position).facts
        options = {fact.written(position.setup): format(fact.described(position.setup), "^") for fact in facts}
        return [("", say("no-fact")), *options.items()]

    def goal_in_words(self, name: str) -> str:
        position = self.node.position
        with suppress(NotationError):
            return format(Listed(describe_aim(aim, position.setup) for aim in parse_goal(name, position).aims), "^")
        return name

    def _move_in_words(self, written: str) -> str:
        position = self.node.position
        with suppress(NotationError):
            captions = Captions(position, position.turn)
            move = Move.parse(written)
            if judge(position, move)[0].legal:
                return captions.instruction(move).removesuffix(".")
            if move.source and move.target:
                card = "" if move.source.card is None else f" ({Named(move.source.card)})"
                return f"{captions.place(move.source)}{card} → {captions.place(move.target)}"
        return written or "?"
