"""A turn for the learner to play. A try is its moves so far, the last of which may have been refused."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from html import escape

from ...engine.captions import Captions
from ...engine.cards import HIDDEN, replaced
from ...engine.errors import NotationError, on_line
from ...engine.grammar import Named
from ...engine.judge import judge
from ...engine.language import ENGLISH, cached_by_language, current
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.reach import TooHardError
from ...engine.state import State
from ...engine.typed import quoted, suggestion
from ..complaints import complain
from ..goals import Goal, Graded, Progress, describe_goal, format_goal, parse_goal
from ..grading import Grade, foreseen_reply, grade_move, solution_from, why_out_of_reach
from ..limits import MAX_POSITIONS_AN_EXERCISE
from ..logged_moves import read_logged_move, with_seat_numbers
from ..markdown import render_after
from ..move_lines import split_note, split_reply
from ..solver import lucky_start, solve
from ..words import say
from .lines import TaskLine, advice_on_text, labelled_line
from .task import Given, Judged, Task
from .views import TaskView, Verdict

Moves = tuple[Move, ...]
Explainer = Callable[[Position, Move], str]
_LABELS = ("goal:", "hint:", "right:", "wrong:", "points:", "tries:", "if MOVE:")


@dataclass(frozen=True, eq=False)
class Exercise(Task):
    """`replies` answer foreseen moves."""

    kind = "exercise"
    goal: Goal
    hints: tuple[str, ...] = ()
    replies: tuple[tuple[Move, str], ...] = ()

    @classmethod
    def parse(cls, lines: list[TaskLine], position: Position) -> Exercise:
        goals: list[TaskLine] = []
        hints: list[str] = []
        replies: list[tuple[Move, str]] = []
        graded: list[Graded] = []
        for line in (line for line in lines if line.label or line.text):
            number, label, text = line
            with on_line(number):
                if label == "if":
                    move, text = split_note(text, position.setup)
                    judge(replace(position, result=None), move)  # refuses an unknown player
                    if any(move is earlier for earlier, _ in replies):
                        raise NotationError(complain("reply-twice", move=quoted(move)))
                    replies.append((move, text))
                elif label in ("right", "wrong") and text:
                    move, reply = split_reply(text, position.setup)
                    judge(replace(position, result=None), move)
                    if any(move is earlier.move for earlier in graded):
                        raise NotationError(complain("graded-twice", move=quoted(move)))
                    graded.append(Graded(move, label == "right", reply))
                elif label == "hint":
                    hints.append(text)
                elif label == "goal":
                    goals.append(line)
                elif text:
                    advice = advice_on_text(text) or suggestion(label or text.partition(":")[0], _LABELS)
                    advice = advice if label or ":" in text else complain("write-above")
                    raise NotationError(complain("stray-line", line=quoted(f"{label} {text}"), advice=advice))
                if not text:
                    raise NotationError(complain("empty-line"))
        if not goals:
            raise NotationError(complain("no-goal"))
        with on_line(goals[-1].number):
            goal = parse_goal(", ".join(line.text for line in goals), position)
        return cls(replace(goal, graded=tuple(graded)), tuple(hints), tuple(replies))

    def written(self, position: Position) -> list[str]:
        return self.reworded(_without_replies)._lines(position)

    def _lines(self, position: Position) -> list[str]:
        return [
            f"goal: {self.summary(position)}",
            *(labelled_line("hint", hint) for hint in self.hints),
            *(labelled_line(f"if {move}", reply) for move, reply in self.replies),
            *(
                labelled_line("right" if right else "wrong", str(move), reply)
                for move, right, reply in self.goal.graded
            ),
        ]

    def texts(self) -> list[str]:
        return [*self.hints, *(reply for _, reply in self.replies), *(graded.reply for graded in self.goal.graded)]

    def reworded(self, reword: Callable[[str], str]) -> Exercise:
        goal = replace(self.goal, graded=tuple(each._replace(reply=reword(each.reply)) for each in self.goal.graded))
        replies = tuple((move, reword(reply)) for move, reply in self.replies)
        return replace(self, goal=goal, hints=tuple(map(reword, self.hints)), replies=replies)

    def essence(self, position: Position) -> str:
        aims = sorted(f"{aim.kind} {aim.times} {aim.seat}" for aim in self.goal.aims)
        graded = sorted(f"{with_seat_numbers(position, move)} {right}" for move, right, _ in self.goal.graded)
        facts = sorted(fact.written(position.setup) for fact in self.goal.facts)
        return "; ".join([", ".join(aims), str(self.goal.keep_wilds), *graded, *facts])

    def summary(self, position: Position) -> str:
        return format_goal(self.goal, position.setup)

    def _named(self, position: Position) -> str:
        """Its notation is plain enough for those who read English."""
        return quoted(
            self.summary(position) if current() == ENGLISH else describe_goal(self.goal, position.setup).rstrip(".")
        )

    def prove(self, position: Position) -> int:
        start, goal = Progress(position), self._named(position)
        if start.is_over:
            raise NotationError(complain("after-the-end"))
        try:
            search = solve(self.goal, start)
            by_way_of = {
                graded.move: solve(self.goal.by_way_of(graded), start) for graded in self.goal.graded if graded.right
            }
        except TooHardError:
            raise NotationError(complain("not-settled", goal=goal, most=f"{MAX_POSITIONS_AN_EXERCISE:,}")) from None
        if search.moves is None and (reason := self._why_unsolvable(start)):
            raise NotationError(complain("unreachable", goal=goal, reason=reason))
        for move, way in by_way_of.items():
            if way.moves is None:
                explanation = State(position).explain(move)
                reason = complain("misses-goal") if explanation.legal else explanation.text
                raise NotationError(complain("right-is-no-way", move=quoted(move), reason=reason))
        return search.positions + sum(way.positions for way in by_way_of.values())

    def _why_unsolvable(self, start: Progress) -> str:
        """Nothing, for a `shut out` that only the opponent's partner's cards spoil: format 1 allowed that."""
        position, ungraded = start.position, replace(self.goal, graded=())
        search = solve(ungraded, start)
        if search.moves is not None:
            return complain("against-calls")
        rivals = [aim.seat for aim in self.goal.aims if aim.seat is not None]
        alone = position.copy()
        for partner in {position.setup.partners[seat] for seat in rivals} - {None}:
            assert partner is not None
            alone.stocks, alone.discards = (
                replaced(alone.stocks, partner, ()),
                replaced(alone.discards, partner, ((),) * 4),
            )
        if alone != position and solve(self.goal, Progress(alone)).moves is not None:
            return ""
        return why_out_of_reach(ungraded, start, search.nearest)

    def warnings(self, position: Position) -> Iterator[str]:
        start, goal = Progress(position), self._named(position)
        for move in [move for move, _ in self.replies] + [move for move, right, _ in self.goal.graded if not right]:
            card = move.source.card if move.source and move.source.kind == "hand" and not move.source.owner else None
            if card and card not in position.hands[position.turn]:
                yield complain("not-in-hand", move=quoted(move), card=Named(card))
        for move, _ in self.replies:
            after = self.goal.after(start, move) if judge(position, move)[0].legal else start
            if after.ended and after.solves(self.goal):
                yield complain("reply-after-solved", move=quoted(move))
        if (search := solve(self.goal, start)).moves is None:
            reason = why_out_of_reach(self.goal, start, search.nearest)
            yield complain("partners-share", goal=goal, reason=reason)
            return
        try:
            lucky = lucky_start(self.goal, start)
        except TooHardError:
            yield complain("too-many-ways", goal=goal)
            return
        if lucky:
            yield complain("lucky-after", moves=quoted(", ".join(map(str, lucky))), goal=goal)
        elif lucky is not None:
            yield complain("lucky", goal=goal)

    def grade(self, position: Position, moves: Moves) -> Grade:
        """How the turn stands after these legal moves."""
        return _grade(self, position, moves)

    def judged(self, position: Position, given: Given) -> Judged | None:
        moves: Moves = ()
        grade, result = self.grade(position, moves), None
        for text in given:
            move = read_logged_move(text, position.setup)
            if move is None or grade.progress.ended or (result and result.outcome == "refused"):
                return None
            finding = judge(grade.progress.position, move)[0]
            if finding.legal:
                moves += (move,)
                grade = self.grade(position, moves)
            result = Judged(grade.outcome, str(move)) if finding.legal else Judged("refused", str(move), finding.rule)
        return result

    def form(self, position: Position) -> TaskView:
        html = f"<p>{escape(describe_goal(self.goal, position.setup))}</p>"
        return {"kind": "exercise", "title": self.titled(say("exercise-title")), "html": html}

    def hint(self, index: int) -> str:
        return render_after(say("hint-label"), self.hints[index], self.references)

    def verdict(self, position: Position, moves: Moves, explain: Explainer | None = None) -> Verdict | None:
        """What the learner is told, once these moves have solved the exercise or lost it.

        Where neither the author nor the goal gives a reason, `explain` is asked for one.
        """
        grade = self.grade(position, moves)
        if grade.outcome == "open":
            return None
        graded = self.grade(position, moves[: grade.decided_by]).progress.graded
        authors = self.render(graded.reply) if graded and graded.right == (grade.outcome == "solved") else ""
        if grade.outcome == "solved":
            return {"right": True, "heading": say("solved"), "html": authors + self.reply(position, moves)}
        *before, culprit = moves[: grade.decided_by]
        then = self.grade(position, tuple(before)).progress.position
        captions = Captions(then, position.turn)
        after = self.grade(position, (*before, culprit)).progress
        was_poor_choice = self.goal.facts or (self.goal.graded and after.breaks(self.goal))
        what = say("answer-wrong") if was_poor_choice else captions.setback(culprit)
        why = (explain and grade.lacks_a_reason and explain(then, culprit)) or grade.reason
        reason = f"<p>{escape(why)}</p>" if why else ""
        return {"right": False, "heading": what, "html": authors + self.reply(position, (*before, culprit)) + reason}

    def reply(self, position: Position, moves: Moves) -> str:
        """The author's answer to the last move, which may have been refused, as HTML."""
        before = self.grade(position, moves[:-1])
        if not (moves and self.replies) or before.outcome != "open":
            return ""
        refused = not judge(before.progress.position, moves[-1])[0].legal
        went_wrong = refused or self.grade(position, moves).outcome == "lost"
        return self.render(foreseen_reply(self.replies, position, before, moves[-1], went_wrong) or "")

    def solution(self, position: Position, moves: Moves = ()) -> list[tuple[Move, str]]:
        """A way on from these moves, with each step in words. It is empty if there are too many ways to search."""
        progress, steps = self.grade(position, moves).progress, []
        for move in solution_from(self.goal, progress) or ():
            steps.append((move, Captions(progress.position, position.turn).instruction(move)))
            progress = progress.after(move)
        return steps

    def on_paper(self, position: Position) -> tuple[str, str]:
        steps = "".join(f"<li>{escape(words)}</li>" for _, words in self.solution(position))
        hints = "".join(map(self.hint, range(len(self.hints))))
        asked = f"<p>{escape(describe_goal(self.goal, position.setup))} {say('paper-write')}</p>"
        captions, graded = Captions(position, position.turn), ""
        for move, right, reply in self.goal.graded:
            finding, card, _ = judge(position, move)
            is_known = finding.legal or card != HIDDEN
            words = captions.instruction(move) if is_known else f"{move}."
            label = f"<b>{say('paper-right' if right else 'paper-wrong')}</b> {escape(words)}"
            graded += render_after(label, reply, self.references)
        return asked + '<div class="lines"></div>' * 2, f"{hints}<p>{say('paper-one-way')}</p><ol>{steps}</ol>{graded}"

    def in_plain_text(self, position: Position) -> str:
        return say("text-exercise", text=describe_goal(self.goal, position.setup))


def _without_replies(markdown: str) -> str:
    """A further line of a hint must not read as “if MOVE:”."""
    return re.sub(r"(?i)(\n[\W\d]*if\s[^:：\n]*)([:：])", lambda line: f"{line[1]}&#{ord(line[2])};", markdown)


@cached_by_language(4096)
def _grade(exercise: Exercise, position: Position, moves: Moves) -> Grade:
    """A frame, the log and the records all grade the same moves, and each move may take a search."""
    if not moves:
        return Grade(Progress(position))
    return grade_move(exercise.goal, _grade(exercise, position, moves[:-1]), moves[-1])
