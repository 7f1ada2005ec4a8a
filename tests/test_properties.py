"""What holds at every table, with every option."""

import copy
import hashlib
import pickle
from collections import Counter

import pytest
from hypothesis import given

import skipbo_widget as sb
from skipbo_widget.engine.cards import DECK
from skipbo_widget.engine.explain import explain_briefly
from skipbo_widget.engine.judge import canonical
from skipbo_widget.engine.rulebook import rules_in_force
from skipbo_widget.engine.state import position_of

from .helpers import W, all_cards, deals, every_attempt, games, states, with_other_hidden_cards


@given(games())
def test_162_cards_are_conserved(game):
    for state in game[::3] + game[-1:]:
        assert all_cards(state) == Counter(DECK)


@given(states())
def test_legal_moves_explain_and_play_agree(state):
    listed, allowed, table = state.legal_moves(), set(), position_of(state)
    in_force = rules_in_force(state.rules, len(state.players))
    for text in every_attempt(state):
        why = state.explain(text)
        assert why.text.endswith((".", "!")) and why.text[0].isupper() and "{" not in why.text
        entry = explain_briefly(table, why.move, table.setup, state.turn, hand_is_open=True).entry
        assert in_force[entry].origin == why.origin
        if why.legal:
            allowed.add(canonical(position_of(state), why.move))
            assert state.play(text) != state
        else:
            with pytest.raises(sb.IllegalMoveError) as error:
                state.play(text)
            assert error.value.explanation == why
    assert len(listed) == len(set(listed))
    assert set(listed) == allowed
    assert bool(listed) == (state.result is None)
    assert state.view().legal_moves() == listed


@given(games())
def test_notation_round_trips(game):
    for state in game[:: max(1, len(game) // 8)] + game[-3:]:
        assert sb.State.parse(str(state)) == state
        assert all(sb.Move.parse(str(move)) is move for move in state.legal_moves())


@given(states())
def test_no_explanation_or_view_depends_on_a_hidden_card(state):
    twin = with_other_hidden_cards(state, state.turn)
    assert twin.view() == state.view()
    for move in every_attempt(state)[::3] + state.legal_moves():
        assert twin.explain(move) == state.explain(move)


@given(deals())
def test_greedy_finishes_every_kind_of_round(state):
    for _ in range(20_000):
        if state.result:
            break
        state = state.play(sb.bots.greedy(state.view()))
    assert state.result


@given(states())
def test_states_views_and_moves_pickle(state):
    things = (state, state.view(), state.legal_moves(), state.explain("pass"), state.rules)
    assert pickle.loads(pickle.dumps(things)) == copy.deepcopy(things) == things
    assert b"Position" not in pickle.dumps(state.view())


def test_nothing_can_be_changed():
    state = sb.State.deal(seed=0)
    for thing, name in [(state, "turn"), (state.view(), "hand"), (state.legal_moves()[0], "source")]:
        with pytest.raises(AttributeError):
            setattr(thing, name, None)


def test_the_wild_prints_as_notation_and_sorts_last():
    assert (f"hand {W}", str(W), sorted([W, 12]), pickle.loads(pickle.dumps(W)) is W) == ("hand W", "W", [12, W], True)


def test_the_golden_game():
    """A seed means the same cards for ever. Saved games depend on it, so these values must never change."""
    state, digest, moves = sb.State.deal(players=3, seed=7), hashlib.sha256(), 0
    assert state.view().hand == (4, 5, 5, 10, 11)
    while not state.result:
        state, moves = state.play(min(state.legal_moves(), key=lambda move: str(move).split(" to ")[::-1])), moves + 1
        table = position_of(state)
        digest.update(repr((table.stocks, table.hands, table.draw, table.heights)).encode())
    assert (moves, position_of(state).reshuffles, state.result.winners, state.result.points) == (1784, 74, (1,), 65)
    assert digest.hexdigest()[:16] == "86ac765ccdefb23f"
