"""The end of a round: its summary, the score of a match, and the next deal."""

from __future__ import annotations

from ...engine.explain import describe_result
from ...engine.game import Node, Scene
from ...engine.grammar import Listed, shown_name
from ...engine.match import match_winners, next_deal, total_scores
from ...engine.position import POINTS_A_CARD, WIN_POINTS, Result
from ..commands import RefusedError, command
from ..protocol import Score, Summary
from ..words import say
from .board import Board


class Rounds:
    def __init__(self, board: Board) -> None:
        self.board = board

    @property
    def can_deal(self) -> bool:
        """Whether the last round of an unfinished match has just ended, at a table that may change the match."""
        board = self.board
        cursor = board.cursor
        is_at_the_end = cursor.in_last_scene and cursor.branch is None and cursor.node.state.result is not None
        return board.document is not None and board.kind.has_rounds and is_at_the_end and not board.game.winners

    @command("next-round")
    def deal(self) -> None:
        if not self.can_deal:
            raise RefusedError(say("no-next-round"))
        board = self.board
        scenes = board.tree.scenes
        scene = Scene(Node(next_deal(scenes[-1].root.state)))
        board.tree.splice(len(scenes), len(scenes), scene)
        board.seats.unveiled = None  # everyone has been looking at the result
        board.go_to(scene.root)

    def summary(self) -> Summary | None:
        """Return who won the round and the scoring sum, or why it was blocked, with the score of a match."""
        board = self.board
        result = board.state.result
        if result is None or not board.kind.is_played:
            return None
        sight = board.sight
        summary = Summary(
            heading=say("blocked"),
            text=describe_result(sight.names, result, sight.reader),
            scores=[],
            goal="",
            canDeal=self.can_deal,
        )
        if result.winners:
            summary["heading"] = say("wins-round", who=sight.who(*result.winners))
            summary["text"] = self._scoring_sum(result)
        if board.kind.has_rounds and board.cursor.branch is None:
            self._add_the_match(summary, result)
        return summary

    def _scoring_sum(self, result: Result) -> str:
        stocks = self.board.position.stocks
        losers = [seat for seat in range(len(stocks)) if seat not in result.winners]
        return say(
            "sum-one" if len(losers) == 1 else "sum-several",
            loser=self.board.sight.who(*losers),
            win=WIN_POINTS,
            each=POINTS_A_CARD,
            left=sum(map(len, stocks)),
            points=result.points,
        )

    def _add_the_match(self, summary: Summary, result: Result) -> None:
        sight = self.board.sight
        setup = self.board.position.setup
        totals = match_scores(self.board)
        goal = setup.rules.match_points
        winners = match_winners(totals, goal)
        summary["goal"] = say("match-was" if winners else "match-goal", points=goal)
        if winners:
            summary["heading"] = say("wins-match", who=sight.who(*winners))
        for side in dict.fromkeys(map(setup.side, range(len(setup.names)))):
            names = Listed(shown_name(sight.names.names[seat]) for seat in side)
            points = result.points if side == result.winners else 0
            summary["scores"].append(Score(names=str(names), round=points, total=totals[side[0]]))


def match_scores(board: Board) -> tuple[int, ...]:
    """Return each seat's score in the match, at the step on the screen."""
    endings = (*board.cursor.earlier_endings, board.cursor.shown)
    return total_scores(len(board.state.players), (node.state.result for node in endings))
