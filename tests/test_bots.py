"""The bundled bots, at every table."""

import pytest
from hypothesis import given, settings

import skipbo_widget as sb
from skipbo_widget.bots.counting import route_to
from skipbo_widget.bots.turn import Turn, discard_piles

from .helpers import FOUR, W, after, deals, play_out, position, states, with_other_hidden_cards

BOTS = [sb.bots.greedy, sb.bots.planner, sb.bots.expert]
THINKERS = pytest.mark.parametrize("bot", BOTS[1:])


def whole_turn(bot, state):
    moves, seat = [], state.turn
    while state.turn == seat and not state.result:
        moves.append(bot(state.view()))
        state = state.play(moves[-1])
    return list(map(str, moves))


@given(states())
def test_a_move_is_legal_and_does_not_depend_on_hidden_cards(state):
    for bot in BOTS * (not state.result):
        move = bot(state.view())
        assert move in state.legal_moves()
        assert bot(with_other_hidden_cards(state, state.turn).view()) is move


@settings(max_examples=8)
@given(deals())
def test_bots_finish_a_round_with_any_options(state):
    assert play_out(state, lambda view: BOTS[1 + view.seat % 2](view)).result


@given(states())
def test_each_plan_is_legal_and_ends_where_the_engine_does(state):
    if state.result:
        return
    turn = Turn(state.view())
    for plan in turn.explore(40):
        end = after(state, *plan.moves).view(state.turn)
        assert end.builds == plan.builds
        assert (plan.stop == "win") == bool(end.result)
        if plan.stop == "refill":
            assert end.hand and not plan.hand
        elif plan.stop != "win":
            assert (end.hand, discard_piles(end, state.turn)) == (plan.hand, plan.piles)
        for ending in turn.endings(plan) if plan.stop == "open" else ():
            assert after(state, *ending.moves).turn != state.turn


def test_a_route_digs_through_discards_and_wraps_past_12():
    assert route_to(3, (10, 4), ((11, 12), (2, W), (9, 1)), (5,)) == (4, (1,), 1)


@THINKERS
def test_it_digs_on_another_pile_to_reach_its_stock(bot):
    state = position("build: 2 | 6", "You stock: 5 12 +9", "You hand: 4 10 10 11 11", "You discards: 7 3")
    assert whole_turn(bot, state)[:4] == [
        "discard A to build B",
        "discard A to build A",
        "hand 4 to build A",
        "stock to build A",
    ]


@THINKERS
def test_it_does_not_build_a_bridge_for_its_rival(bot):
    state = position("build: 4", "You stock: 12 +8", "You hand: 2 5 8 10 10", "Ben stock: 6 +3")
    assert len(whole_turn(bot, state)) == 1


def test_the_expert_leaves_a_stock_card_that_would_hand_over_the_round():
    lines = ["build: 2", "You stock: 5 12 +9", "You hand: 3 4 9 12 12"]
    assert "stock to build A" in whole_turn(sb.bots.expert, position(*lines, "Ben stock: 6 +20"))
    assert "stock to build A" not in whole_turn(sb.bots.expert, position(*lines, "Ben stock: 6"))


@THINKERS
def test_it_spends_its_wilds_to_win(bot):
    state = position("build: 1", "You stock: 6", "You hand: W W W W 9")
    assert after(state, *whole_turn(bot, state)).result.winners == (0,)


@THINKERS
def test_it_plays_its_partners_stock(bot):
    state = position(FOUR, "rules: teams", "build: 2", "Ana stock: 11 +5", "Ana hand: 3 9 9", "Cara stock: 4 12 +5")
    assert whole_turn(bot, state)[:2] == ["hand 3 to build A", "Cara's stock to build A"]


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_says_what_is_wrong_with_its_argument(bot):
    state = sb.State.deal(seed=0)
    with pytest.raises(TypeError, match=r"state\.view\(\)"):
        bot(state)
    with pytest.raises(ValueError, match="not Ben's turn"):
        bot(state.view(1))


@THINKERS
@pytest.mark.slow
def test_it_beats_greedy(bot):
    games = [play_out(sb.State.deal(seed=seed), lambda view: (BOTS[0], bot)[view.seat](view)) for seed in range(8)]
    assert sum(game.result.winners == (1,) for game in games) >= 7


def test_the_search_is_bounded():
    state = position("build: 1 | 4 | 7", "You stock: 12 +9", "You hand: W W W W W", "You discards: W W W|W W|W W|W 2")
    assert 400 < len(Turn(state.view()).explore(400)) < 500


def test_a_way_to_the_stock_has_no_detour():
    """The third wild fits on the other piles, but that can wait until the next stock card is known."""
    state = position("build: 4 | 1", "You stock: 4 +5", "You hand: W W W 9")
    ways = [plan.moves for plan in Turn(state.view()).explore(400) if plan.stop == "stock"]
    assert ways and all(len({move.target for move in moves}) == 1 for moves in ways)
