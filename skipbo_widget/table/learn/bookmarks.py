"""A learner's place in a lesson. It still finds its screen after the lesson has been edited or translated."""

from __future__ import annotations

from ...engine.judge import judge
from ...lessons.identity import cards_key
from ...lessons.logged_moves import read_logged_move
from ...work.items import Bookmark
from ..board.tasks import Tasks
from .steps import LessonSteps


def bookmark_of(tasks: Tasks) -> Bookmark:
    board = tasks.board
    return Bookmark(
        screen=board.screens.keys[board.screen],
        cards=cards_key(board.cursor.node.position),
        tries=list(tasks.logged_tries),
        ended=board.cursor.at_end,
    )


def open_at(mark: Bookmark, steps: LessonSteps) -> None:
    """Go to the very screen, or else to the first one with the same cards, if the lesson still has one."""
    board = steps.board
    keys = board.screens.keys
    exact = next((screen for screen, key in keys.items() if key == mark["screen"]), None)
    with_its_cards = (screen for screen in keys if cards_key(screen.node.position) == mark["cards"])
    screen = exact or next(with_its_cards, None)
    if screen:
        board.show(screen)
    if exact:
        _try_again(mark["tries"], steps.tasks)
    if mark["ended"] and screen is steps.row[-1]:
        steps.last()


def _try_again(logged_moves: list[str], tasks: Tasks) -> None:
    """Put those moves on the table, as far as they still can be made."""
    board = tasks.board
    for logged in logged_moves:
        move = read_logged_move(logged, board.position.setup)
        grade = tasks.grade
        if move is None or (grade and grade.progress.ended):
            return
        ruling, _, _ = judge(board.position, move)
        if not ruling.legal:
            return
        board.cursor.try_move(move)
