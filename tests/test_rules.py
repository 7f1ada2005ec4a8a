"""The rules, one test a line of docs/rules.md."""

from collections import Counter
from dataclasses import replace

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.match import cut_for_dealer, match_winners, next_deal, total_scores
from skipbo_widget.engine.state import position_of

from .helpers import FOUR, W, after, all_cards, play_out, position


def exhausted(*lines):
    """A table with nothing to draw and nothing to reshuffle: the spare cards lie deep in Ben's stock."""
    state = position("You stock: 9 +5", "Ben stock: 9", "draw: -", *lines)
    table = position_of(state)
    stocks = (table.stocks[0], table.stocks[1] + table.completed)
    return sb.State(replace(table, stocks=stocks, completed=()))


def refused(state, move):
    with pytest.raises(sb.IllegalMoveError) as error:
        state.play(move)
    return error.value.explanation.rule, error.value.explanation.origin


class TestSetUp:
    def test_the_deck(self):
        assert all_cards(sb.State.deal(seed=0)) == Counter(dict.fromkeys(range(1, 13), 12) | {W: 18})

    @pytest.mark.parametrize(("players", "size"), [(2, 30), (3, 30), (4, 30), (5, 20), (6, 20)])
    def test_stocks_and_the_draw_pile(self, players, size):
        view = sb.State.deal(players, seed=0).view()
        assert [seat.stock_size for seat in view.seats] == [size] * players
        assert view.draw_size == 162 - players * size - 5

    def test_only_the_player_to_move_has_drawn(self):
        assert [seat.hand_size for seat in sb.State.deal(3, first=1).view().seats] == [0, 5, 0]

    def test_nobody_sees_under_the_top_stock_card(self):
        assert (
            position("You stock: 5 1", "draw: -", "You hand: 3", "Ben stock: 2").view().seats[0]
            == (position("You stock: 5 9", "draw: -", "You hand: 3", "Ben stock: 2").view().seats[0])
        )

    def test_the_first_player_can_be_named(self):
        assert sb.State.deal(["Ana", "Ben"], first="ben").turn == 1

    def test_the_highest_cut_deals_and_wilds_and_ties_cut_again(self):
        seen = set()
        for seed in range(300):
            cut = cut_for_dealer(4, seed)
            standing = {}
            for cards, following in zip(cut.rounds, [*cut.rounds[1:], {}], strict=True):
                standing |= cards
                wilds = {seat for seat, card in standing.items() if card == W}
                if not wilds:
                    standing = {seat: card for seat, card in standing.items() if card == max(standing.values())}
                again = wilds or (set(standing) if len(standing) > 1 else set())
                assert set(following) == again
                seen.add("wild" if wilds else "tie" if again else "clear")
            assert [cut.dealer] == list(standing)
            assert cut.first == (cut.dealer + 1) % 4
        assert seen == {"wild", "tie", "clear"}

    def test_the_deal_moves_left(self):
        first = sb.State.deal(3, first=2, seed=5)
        second = next_deal(first)
        assert (second.turn, next_deal(second).turn) == (0, 1)
        assert position_of(second).stocks != position_of(first).stocks

    @pytest.mark.parametrize(
        ("options", "message"),
        [
            ({"players": 7}, "2 to 6 players, not 7"),
            ({"players": 1}, "2 to 6 players, not 1"),
            ({"players": 6, "rules": sb.Rules(stock_size=30)}, "22 at most"),
            ({"players": 3, "rules": sb.Rules(teams=True)}, "4 or 6 players"),
            ({"players": ["Ana", "ana"]}, "Two players are called"),
            ({"players": ["Ana", " "]}, "cannot be empty"),
            ({"players": "Ana"}, "a list of names"),
            ({"first": 2}, "no seat 2"),
            ({"seed": "7"}, "seed must be a whole number"),
            ({"rules": {"teams": True}}, "must be a Rules"),
        ],
    )
    def test_an_impossible_deal(self, options, message):
        with pytest.raises((ValueError, TypeError), match=message):
            sb.State.deal(**options)


class TestATurn:
    def test_a_turn_starts_by_drawing_up_to_five(self):
        state = position("You hand: 3 4", "Ben hand: 7 7", "draw: 1 2 3 4").play("hand 3 to discard A")
        assert state.view().hand == (1, 2, 3, 7, 7)

    def test_any_number_of_cards_from_hand_stock_and_discards(self):
        start = position("You hand: 1 9", "You stock: 3 4 9", "You discards: - | 2")
        state = after(start, "hand 1 to build C", "discard B to build C", "stock to build C", "stock to build C")
        assert (state.turn, state.view().builds) == (0, (0, 0, 4, 0))

    def test_building_piles_are_shared(self):
        state = after(position("You hand: 1 9", "Ben hand: 2"), "hand 1 to build A", "hand 9 to discard A")
        assert state.play("hand 2 to build A").view().builds[0] == 2

    def test_a_pile_starts_with_one_and_climbs_by_one(self):
        state = position("build: 4", "You hand: 2 4 6 3")
        assert refused(state, "hand 2 to build B") == ("start-with-one", "printed")
        assert {refused(state, f"hand {card} to build A") for card in (3, 4, 6)} == {("climb-by-one", "printed")}

    def test_built_cards_stay(self):
        assert refused(position("build: 4 | 3"), "build A to build B") == ("built-cards-stay", "printed")

    @pytest.mark.parametrize("height", range(11))
    def test_a_wild_fills_one_number(self, height):
        assert position(f"build: {height}", "You hand: W 9").play("hand W to build A").view().builds[0] == height + 1

    def test_a_wild_is_still_a_wild_after_a_reshuffle(self):
        state = exhausted("build: W W W W W W W W W W W", "You hand: W").play("hand W to build A")
        assert state.view().hand == (W,) * 5

    def test_a_completed_pile_frees_its_place_at_once(self):
        view = after(position("build: 11", "You hand: 12 1 9"), "hand 12 to build A", "hand 1 to build A").view()
        assert (view.builds[0], view.completed) == (1, tuple(range(1, 13)))

    def test_playing_the_last_card_draws_five_as_often_as_it_happens(self):
        state = position("You hand: 1", "draw: 2 3 4 5 6 8 8 8 8 8")
        state = after(state, *(f"hand {card} to build A" for card in range(1, 7)))
        assert (state.turn, state.view().hand) == (0, (8,) * 5)

    def test_a_pile_completed_by_the_last_card_feeds_the_draw(self):
        view = exhausted("build: 11", "You hand: 12").play("hand 12 to build A").view()
        assert (len(view.hand), view.draw_size, view.reshuffled) == (5, 7, tuple(range(1, 13)))

    def test_no_play_is_compulsory(self):
        assert position("You stock: 1 +3", "You hand: 1 9").play("hand 9 to discard A").turn == 1

    def test_any_card_on_any_discard_pile(self):
        state = position("You hand: W 3", "You discards: 7 2 12 1 5 5 5 5")
        assert state.play("hand W to discard A").view(0).seats[0].discards[0][:2] == (W, 7)
        assert state.play("hand 3 to discard D").view(0).seats[0].discards[3] == (3,)

    def test_discarding_the_last_card_draws_nothing(self):
        assert position("You hand: 9").play("hand 9 to discard A").view(0).hand == ()

    @pytest.mark.parametrize("move", ["stock to discard B", "discard A to discard B"])
    def test_only_hand_cards_are_discarded(self, move):
        assert refused(position("You discards: 4"), move) == ("discard-from-hand", "printed")

    def test_buried_discards_are_seen_but_not_played(self):
        state = position("You discards: 9 1")
        assert state.view(1).seats[0].discards[0] == (9, 1)
        assert refused(state, "discard A 1 to build A") == ("top-card-only", "printed")

    def test_the_reshuffle_waits_for_an_empty_draw_pile_and_can_come_in_mid_draw(self):
        enough = position("You hand: 9 9", "Ben hand: 3 3 3", "draw: 7 8 +0").play("hand 9 to discard A").view()
        assert (enough.draw_size, enough.reshuffled) == (0, ())
        short = position("You hand: 9 9", "draw: 7 8 +0").play("hand 9 to discard A").view()
        assert (len(short.hand), short.completed, short.draw_size) == (5, (), len(short.reshuffled) - 3)
        assert {7, 8} <= set(short.hand)


class TestWhenTheCardsRunOut:
    def test_a_player_draws_what_there_is(self):
        table = exhausted("You hand: 9 9")._position
        state = sb.State(replace(table, draw=(4, 4))).play("hand 9 to discard A")
        assert state.view().hand == (4, 4)
        assert state.play("hand 4 to discard A").view().hand == (9,)

    def test_an_empty_hand_plays_on_and_then_passes(self):
        state = exhausted("You hand: -", "You discards: 1")
        assert [str(move) for move in state.legal_moves()][-2:] == ["discard A to build D", "pass"]
        assert after(state, "discard A to build A", "pass").turn == 1

    def test_passing_needs_an_empty_hand(self):
        assert refused(position("You hand: 9"), "pass") == ("pass-when-empty", "inferred")

    def test_completing_a_pile_with_an_empty_hand_draws_nothing(self):
        state = exhausted("build: 11", "You hand: -", "You discards: 12").play("discard A to build A")
        assert state.view().hand == ()

    def test_everyone_passing_blocks_the_round(self):
        state = exhausted("You hand: -").play("pass")
        assert "recycle_discards" in state.explain("pass").text
        result = state.play("pass").result
        assert (result.winners, result.points) == ((), 0)

    def test_a_card_moved_between_passes_keeps_the_round_going(self):
        state = after(exhausted("You hand: -", "Ben discards: 1"), "pass", "discard A to build A", "pass")
        assert state.result is None
        assert state.play("pass").result.winners == ()

    @pytest.mark.parametrize("players", [2, 3])
    def test_recycling_blocks_after_twenty_turns_each_without_building(self, players):
        state = position(f"players: {players}", "rules: recycle_discards", "You hand: 1 9 9")
        state, turns = after(state, "hand 1 to build A", "hand 9 to discard A"), 0
        while not state.result:
            state, turns = state.play(state.legal_moves()[-1]), turns + 1
        assert (turns, state.result.winners) == (20 * players, ())


class TestWinning:
    def test_the_last_stock_card_wins_at_once(self):
        start = position("players: 3", "You stock: 1", "Ben stock: +4", "Cara stock: +7", "You discards: 2")
        state = start.play("stock to build A")
        assert (state.result.winners, state.result.points, state.legal_moves()) == ((0,), 25 + 5 * 11, [])
        assert refused(state, "discard A to build A") == ("round-over", "printed")

    def test_the_first_to_500_wins_the_match(self):
        results = [play_out(sb.State.deal(seed=seed)).result for seed in range(3)]
        scores = total_scores(2, results)
        assert sum(scores) == sum(result.points for result in results)
        assert (match_winners((495, 120), 500), match_winners((495, 500), 500)) == ((), (1,))
        assert sb.Rules().match_points == 500


class TestPartners:
    TEAMS = (FOUR, "rules: teams")

    def test_a_partners_stock_and_discards_but_not_their_hand(self):
        state = position(*self.TEAMS, "Cara stock: 1 +3", "Cara discards: 2", "Cara hand: 1", "Ben stock: 1 +3")
        assert after(state, "Cara's stock to build A", "Cara's discard A to build A").view().builds[0] == 2
        assert refused(state, "Cara's hand 1 to build A") == ("own-piles", "printed")
        assert refused(state, "Ben's stock to build A") == ("own-piles", "printed")

    def test_pairs_sit_opposite(self):
        state = sb.State.deal(6, seed=0, rules=sb.Rules(teams=True))
        assert [state.view(seat).partner for seat in range(6)] == [3, 4, 5, 0, 1, 2]

    def test_discards_go_on_ones_own_piles(self):
        state = position(*self.TEAMS, "Ana hand: 9")
        assert refused(state, "hand 9 to Cara's discard A") == ("own-piles", "inferred")

    def test_a_pair_wins_when_both_stocks_are_empty(self):
        stocks = ("Ana stock: 1", "Cara stock: 2", "Ben stock: +3", "Dev stock: +4")
        state = position(*self.TEAMS, *stocks, "Ana hand: 9 9").play("stock to build A")
        assert state.result is None
        result = state.play("Cara's stock to build A").result
        assert (result.winners, result.points) == ((0, 2), 25 + 5 * 7)

    def test_a_partner_without_a_stock_keeps_taking_turns(self):
        state = position(*self.TEAMS, "turn: Dev", "Dev hand: 9", "Ana stock: -").play("hand 9 to discard A")
        assert (state.turn, len(state.view().hand), state.view().seats[0].stock_top) == (0, 5, None)


class TestOptions:
    @pytest.mark.parametrize("size", [1, 10, 15, 76])
    def test_stock_size(self, size):
        assert sb.State.deal(rules=sb.Rules(stock_size=size)).view().seats[1].stock_size == size

    def test_three_building_piles(self):
        state = position("rules: building_piles 3", "You hand: 1")
        assert state.view().builds == (0, 0, 0)
        assert refused(state, "hand 1 to build D") == ("no-such-card", "house")

    def test_partners_may_keep_to_their_own_piles_and_still_win_together(self):
        state = position(FOUR, "rules: teams, partner_piles no", "Ana stock: -", "Cara stock: 1")
        assert refused(state, "Cara's stock to build A") == ("own-piles", "house")
        state = position(FOUR, "rules: teams, partner_piles no", "Ana stock: 1", "Cara stock: -")
        assert state.play("stock to build A").result.winners == (0, 2)

    def test_wilds_alone_must_be_played_when_they_cannot_be_discarded(self):
        state = position("rules: discard_wilds no", "You hand: W W", "You stock: 9 +3")
        assert refused(state, "hand W to discard A") == ("no-wild-discard", "house")
        assert {move.target.kind for move in state.legal_moves()} == {"build"}

    def test_recycling_shuffles_only_the_buried_discards(self):
        state = exhausted("rules: recycle_discards", "You hand: 9 9", "You discards: 3 4 5", "Ben discards: 6 7")
        view = state.play("hand 9 to discard B").view()
        assert view.hand == (4, 5, 7)
        assert [seat.discards[:2] for seat in view.seats] == [((3,), (9,)), ((6,), ())]

    @pytest.mark.parametrize(
        "options",
        [{"stock_size": 0}, {"stock_size": "10"}, {"teams": "no"}, {"building_piles": 5}, {"match_points": 0}],
    )
    def test_a_bad_value(self, options):
        with pytest.raises(ValueError, match=next(iter(options))):
            sb.Rules(**options)

    def test_a_misspelled_option(self):
        with pytest.raises(TypeError, match="Did you mean “stock_size”"):
            sb.Rules(stocksize=10)
