"""Go through a game from one seat: the chances, the costliest turns, and luck told apart from skill."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from functools import partial
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from ..engine.captions import Captions
from ..engine.game import Game, Node, Recipe, Scene, Tree, tree_of
from ..engine.grammar import Count, Phrase, Who, reader_for, sentence_case
from ..engine.language import unless_english
from ..engine.moves import Move
from ..engine.reach import cards_left
from ..engine.typed import as_markdown
from ..pictures.chart import chart, chart_in_words
from ..pictures.images import image_tag
from ..progress import progress_bar
from .chances import chance_with
from .judging import REAL_SHARE, judged
from .marking import add_note, mark_mistake
from .principles import PRINCIPLES
from .ranking import Choice
from .wording import say

MISTAKES_A_ROUND = 3


class Mistake(NamedTuple):
    step: int
    move: Move
    better: tuple[Move, ...]
    text: str
    cost: float
    lesson: str


class Review(Game):
    """An annotated game. `skill` and `luck` are what the seat's choices and its cards gained, in stock cards."""

    def __init__(self, tree: Tree, title: str | None = None) -> None:
        super().__init__(tree, title)
        self.mistakes: list[Mistake] = []
        self.chances: list[tuple[int, float]] = []
        self.skill = self.luck = 0.0
        self._summary: list[str] = []

    def __reduce__(self) -> tuple[Any, ...]:
        findings = {name: copy(value) for name, value in vars(self).items() if name != "_tree"}
        return _review_of, (self.dumps(),), findings

    def __str__(self) -> str:
        return "\n".join(self._summary)

    def _repr_html_(self) -> str:
        lines = "".join(f"<p>{escape(line)}</p>" for line in str(self).split("\n"))
        return image_tag(chart(self), chart_in_words(self)) + lines if self.chances else lines


def _review_of(text: str) -> Review:
    from ..lessons.reader import loads

    return Review(tree_of(loads(text)))


def review(game: Game, seat: int | str = 0, *, progress: bool = True) -> Review:
    """Return a copy of the game with the coach's notes on one seat's play. A long game shows a progress bar."""
    reviewer = Reviewer(game, seat)
    with progress_bar(reviewer.steps, "move", shown=progress) as bar:
        for _ in reviewer.work():
            bar.update()
    return reviewer.result


class _Reviewed(NamedTuple):
    node: Node  # the step that the move led to
    step: int
    turn: int
    choice: Choice
    best: float  # chances of winning
    played: float


class Reviewer:
    """A review that can be made a move at a time."""

    def __init__(self, game: Game, seat: int | str, scenes: list[Scene] | None = None) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"A review needs a Game, such as table.game, not a {type(game).__name__}.")
        scenes = [scene.copy() for scene in scenes or tree_of(game).scenes]
        setup = scenes[0].root.position.setup
        self.seat = setup.checked_seat(seat)
        if any(scene.root.state.players != setup.names for scene in scenes):
            raise ValueError("A review needs the same players in every part of the game.")
        self._me = Who(setup, reader_for(setup, self.seat), self.seat)
        title = as_markdown(say("review-title", me=Who(setup, setup.you, self.seat)))
        unmarked = Game(Tree([scene.copy() for scene in scenes]))
        recipe = Recipe(title, partial(review, unmarked, self.seat, progress=False))
        self.result = Review(Tree(scenes, seat=self.seat, language=unless_english(), recipe=recipe), title)
        self.steps = sum(self._is_mine(node) for scene in scenes for node in scene.main_line())

    def work(self) -> Iterator[None]:
        """Review the game, and yield after each of the seat's moves."""
        step = 0
        for scene in tree_of(self.result).scenes:
            yield from self._round(scene, step)
            step += len(scene.main_line())

    def _is_mine(self, node: Node) -> bool:
        return node.legal and node.parent is not None and node.parent.state.turn == self.seat

    def _round(self, scene: Scene, first_step: int) -> Iterator[None]:
        line = [(step, node) for step, node in enumerate(scene.main_line(), first_step) if node.legal]
        decisions: list[_Reviewed] = []
        luck = 0.0
        for node, step, turn, choice, fortune in judged(line, self.seat):
            view = choice.ranking.turn.view
            best = chance_with(view, choice.ranking.top)
            played = chance_with(view, choice.played)
            decisions.append(_Reviewed(node, step, turn, choice, best, played))
            luck += fortune
            yield
        if decisions:
            self._sum_up(scene, decisions, luck, line[-1])
        else:
            self._write(scene, [sentence_case(say("review-no-turn", me=self._me))])

    def _sum_up(self, scene: Scene, decisions: list[_Reviewed], luck: float, ending: tuple[int, Node]) -> None:
        from ..lessons.catalog import title_of  # it needs markdown-it, which importing the package must not

        result = self.result
        last_step, last = ending
        turns = [list(moves) for _, moves in groupby(decisions, key=lambda decision: decision.turn)]
        clear = ([decision for decision in moves if decision.choice.is_mistake] for moves in turns)
        worst = [max(moves, key=lambda decision: decision.choice.cost) for moves in clear if moves]
        habit = costliest_principle(decision.choice for decision in decisions) if worst else None
        worst.sort(key=lambda decision: -decision.choice.cost)
        # The principle that the review leads with is always shown on the cards.
        example = [decision for decision in worst if decision.choice.lesson == habit][:1]
        shown = list(dict.fromkeys([*example, *worst]))[:MISTAKES_A_ROUND]

        points: dict[Node, tuple[int, float]] = {}
        for decision in (*(moves[0] for moves in turns), *shown):
            assert decision.node.parent
            points[decision.node.parent] = decision.step - 1, decision.best
        found = []
        for node, step, _, choice, best, played in sorted(shown, key=lambda decision: decision.step):
            assert node.parent and choice.fault
            text, better = mark_mistake(node, choice, best, played)
            result.mistakes.append(Mistake(step, choice.move, better, text, choice.cost, choice.fault.lesson))
            move = Captions(node.parent.position, reader_for(node.position.setup, self.seat)).happened(choice.move)
            found.append(f"{say('review-step', step=step, move=move)} {text}")
            points.setdefault(node, (step, played))
        outcome = last.state.result
        final = float(self.seat in outcome.winners) if outcome else decisions[-1].played
        points.setdefault(last, (last_step, final))
        result.chances += sorted(points.values())
        tree_of(result).chances |= {node: round(100 * chance) for node, (_, chance) in points.items()}

        lost = REAL_SHARE * sum(decision.choice.cost for decision in decisions)
        result.skill = result.skill - lost
        result.luck = result.luck + luck
        # The sums can outgrow a short game. Past half a stock, they say only that it was much.
        most = max(1, cards_left(scene.root.state.view(), self.seat) // 2)
        lines = [PRINCIPLES[habit].say("habit", me=self._me, lesson=title_of(habit))] if habit else []
        if round(lost):
            lines.append(say("review-skill", me=self._me, cards=_roughly(lost, most)))
        else:
            lines.append(say("review-skill-small" if shown else "review-skill-even", me=self._me))
        fortune = "good" if luck > 0 else "bad"
        if not round(luck):
            fortune = "even"
        lines.append(say(f"review-luck-{fortune}", me=self._me, cards=_roughly(abs(luck), most)))
        if outcome and outcome.winners:
            has_won = self.seat in outcome.winners
            lines.insert(0, say("review-won" if has_won else "review-lost", me=self._me))
            if round(luck - lost) and has_won != (luck > lost):
                lines.append(say("review-one-side", me=self._me))
        lines.append(say("review-mistakes", turns=Count(len(shown))) if shown else say("review-flawless"))
        tree_of(result).theme = habit or tree_of(result).theme
        self._write(scene, lines)
        result._summary += found

    def _write(self, scene: Scene, lines: list[str]) -> None:
        self.result._summary += lines
        add_note(scene.root, lines)


def costliest_principle(choices: Iterable[Choice]) -> str | None:
    """Return the principle that cost most, of those that some clear mistake went against."""
    costs: defaultdict[str, float] = defaultdict(float)
    faulty = [(choice, choice.fault.lesson) for choice in choices if choice.fault]
    for choice, lesson in faulty:
        costs[lesson] += choice.cost
    return max((lesson for choice, lesson in faulty if choice.is_mistake), key=costs.__getitem__, default=None)


def _roughly(cards: float, most: int) -> Phrase:
    return say.phrase("cards-about" if round(cards) <= most else "cards-over", cards=Count(min(round(cards), most)))
