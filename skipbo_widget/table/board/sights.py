"""Who sees which hand, and who is called "you". Each activity gives its board one of these functions."""

from __future__ import annotations

from ...engine.grammar import with_real_names
from ...engine.shown import Seated, touched_by
from ...lessons.demos.places import seat_in_view, shown_in
from ...lessons.tasks import Exercise
from ..seats import Sight
from .board import Board


def authors_sight(board: Board) -> Sight:
    """See the table from one seat throughout, with every hand open."""
    return _with_all_hands(_from_one_seat(board, None), board)


def learners_sight(board: Board) -> Sight:
    """See the table from the lesson's seat."""
    return _for_reading(_from_one_seat(board, board.tree.seat), board)


def demo_sight(board: Board) -> Sight:
    """See the places that the demo shows, and those that the moves on the table have touched."""
    touched: list[Seated] = []
    for node in board.cursor.played_tries:
        assert node.parent and node.move
        touched += touched_by(node.parent.position, node.move)
    return learners_sight(board)._replace(shown=shown_in(board.tree).plus(touched))


def players_sight(board: Board) -> Sight:
    """See the table as the person who has the screen does. Between two people there is a curtain."""
    sight = _from_one_seat(board, board.tree.seat)
    if len(sight.people) == 1:
        (seat,) = sight.people
        names = with_real_names(board.position.setup, seat)
        sight = Sight(seat, seat, names, sight.people, {seat}, curtain=False)
    elif sight.people:
        sight = _with_a_shared_screen(board, sight.people)
    return _for_reading(sight, board)


def _with_a_shared_screen(board: Board, people: list[int]) -> Sight:
    turn = board.state.turn
    unveiled = board.seats.unveiled
    last_at_the_screen = people[0] if unveiled is None else unveiled
    seat = turn if turn in people else last_at_the_screen
    has_the_screen = seat == unveiled
    return Sight(
        seat=seat,
        reader=seat if has_the_screen and not board.state.result else None,
        names=with_real_names(board.position.setup, None),
        people=people,
        open_hands={seat} if has_the_screen else set(),
        curtain=turn in people and not has_the_screen,
    )


def _from_one_seat(board: Board, only: int | None) -> Sight:
    """See the table from one seat throughout. With `only`, that is the one seat that a person plays."""
    setup = board.position.setup
    people = [seat for seat in board.seats.people_at(setup) if only in (None, seat)]
    seat = seat_in_view(board.cursor.path[0].position, only)
    reader = people[0] if len(people) == 1 else setup.you
    open_hands = {seat} | ({board.state.turn} & set(people))
    return Sight(seat, reader, with_real_names(setup, reader), people, open_hands, curtain=False)


def _for_reading(sight: Sight, board: Board) -> Sight:
    """Turn to the mover's seat for an exercise, and open all hands where nothing is secret."""
    if isinstance(board.screen.task, Exercise):
        seat = board.cursor.node.state.turn
        names = with_real_names(board.position.setup, seat)
        sight = Sight(seat, seat, names, sight.people, {seat}, curtain=False)
    is_over = board.kind.is_played and board.cursor.ending.state.result is not None
    if board.tree.open_hands or is_over or not sight.people:
        return _with_all_hands(sight, board)
    return sight


def _with_all_hands(sight: Sight, board: Board) -> Sight:
    return sight._replace(open_hands=set(range(len(board.state.players))), curtain=False)
