"""A student's first bots: the plain calls, their slips, and what they print."""

import json
import pickle
import random
import sys
import threading

import pytest
from IPython.core.formatters import DisplayFormatter

import skipbo_widget as sb
from skipbo_widget.bots.printing import MOST_PRINTED
from skipbo_widget.classroom import playing

from .helpers import SAMPLES, Page, position

SHORT = sb.Rules(stock_size=3)
CARDS = {"builds": [2, 6], "stock": [5], "hand": [3, 9], "discards": [[7, 3]]}


def stock_first(view):
    for move in view.legal_moves():
        if move.kind == "build" and move.source.kind == "stock":
            return move
    return view.legal_moves()[0]


def saying(text):
    def talker(view):
        print(text)
        return sb.bots.greedy(view)

    return talker


def failing_at(count):
    calls = []

    def shaky(view):
        calls.append(view)
        print("about to choose")
        return random.choice([] if len(calls) >= count else view.legal_moves()[:1])

    return shaky


class TestThePlainCalls:
    def test_play_is_the_loop_that_a_student_would_write(self):
        state = sb.State.deal(["stock_first", "Greedy"], seed=1, rules=SHORT)
        while state.result is None:
            state = state.play([stock_first, sb.bots.greedy][state.turn](state.view()))
        game = sb.play([stock_first, sb.bots.greedy], seed=1, rules=SHORT)
        assert game.states()[-1] == state and game.winners == state.result.winners
        assert repr(game).endswith(f"moves, won by {state.players[game.winners[0]]}>")
        assert sb.loads(game.dumps()).states() == game.states()

    def test_play_takes_names_and_more_seats(self):
        game = sb.play(dict.fromkeys(["Ana", "Bo", "Cy", "Di"], stock_first), 2, sb.Rules(teams=True, stock_size=2))
        assert game.states()[0].players == ("Ana", "Bo", "Cy", "Di") and len(game.winners) == 2

    def test_without_a_seed_it_draws_one(self):
        def start():
            return sb.play([stock_first, stock_first], rules=SHORT).states()[0]

        random.seed(1)
        first, second = start(), start()
        random.seed(1)
        assert start() == first != second

    def test_a_round_that_does_not_end_is_stopped_with_a_warning(self, monkeypatch):
        monkeypatch.setattr(playing, "MAX_MOVES", 7)
        with pytest.warns(UserWarning, match="after 7 moves"):
            assert len(sb.play([stock_first, stock_first], seed=1).states()) == 8

    @pytest.mark.parametrize(
        ("bots", "words"),
        [(stock_first, "list of bots"), (["You", stock_first], "To play yourself"), ([stock_first], "2")],
    )
    def test_play_says_what_it_needs(self, bots, words):
        with pytest.raises((TypeError, ValueError), match=words):
            sb.play(bots)

    def test_a_finished_round_opens_with_no_word_of_a_missing_bot(self):
        page = Page(sb.play([stock_first, sb.bots.greedy], seed=1, rules=SHORT))
        assert page.send("hello")["reply"]["notice"] is None and page.view["summary"]

    def test_from_cards_is_the_position_in_notation(self):
        typed = position("build: 2 | 6", "You stock: 5", "You hand: 3 9", "You discards: 7 3")
        assert sb.State.from_cards(**CARDS) == typed
        assert sb.State.from_cards(hand=[sb.WILD, "W", 1]).view().hand == (1, sb.WILD, sb.WILD)
        assert len(sb.State.from_cards().view().hand) == 5 and sb.State.from_cards(hand=[]).view().hand == ()

    @pytest.mark.parametrize(
        ("cards", "words"),
        [
            ({"stock": 5}, r"stock must be a list, such as \[5, 8\]"),
            ({"stock": []}, "stock needs a card"),
            ({"hand": "3 9"}, "hand must be a list"),
            ({"hand": [0]}, "hand can hold the cards 1 to 12"),
            ({"hand": [1] * 6}, "hand lists 6, but there is room for 5"),
            ({"builds": [12]}, "from 0 to 11"),
            ({"builds": [1] * 5}, "room for 4"),
            ({"discards": [7, 3]}, "Each pile in discards must be a list"),
            ({"stock": [4] * 13}, "the deck has only 12"),
        ],
    )
    def test_from_cards_names_what_is_wrong(self, cards, words):
        with pytest.raises((TypeError, ValueError), match=words):
            sb.State.from_cards(**cards)

    def test_me_and_the_opponents_in_turn_order(self):
        view = sb.State.deal(4, seed=1).view(2)
        assert (view.me.name, [seat.name for seat in view.opponents]) == ("Cara", ["Dev", "You", "Ben"])
        view = sb.State.deal(4, seed=1, rules=sb.Rules(teams=True)).view(2)
        assert [seat.name for seat in view.opponents] == ["Dev", "Ben"]

    @pytest.mark.parametrize(
        ("move", "card", "kind"),
        [
            ("hand 9 to discard B", 9, "discard"),
            ("stock to build A", 5, "build"),
            ("discard A to build B", 7, "build"),
            ("discard A 3 to build A", None, "build"),
            ("discard B to build A", None, "build"),
            ("hand 4 to build A", None, "build"),
            ("Ben's hand 3 to build A", None, "build"),
            ("pass", None, "pass"),
        ],
    )
    def test_a_moves_card_and_kind(self, move, card, kind):
        assert sb.State.from_cards(**CARDS).view().card_of(move) == card and sb.Move.parse(move).kind == kind

    def test_card_of_is_the_card_that_lands(self):
        for step in sb.play([stock_first] * 4, 3, sb.Rules(teams=True, stock_size=4)).steps():
            view = step["state"].view()
            for move in view.legal_moves():
                if move.kind == "build":
                    assert view.card_of(move) in (sb.WILD, view.builds[move.target.pile] + 1)

    def test_all_that_a_student_holds_reads_well(self):
        state = sb.State.from_cards(**CARDS)
        view = state.view()
        assert repr(view) == "<View of You: hand 3 9, stock 5, builds 2 | 6 | - | ->"
        assert repr(view.me) == "<Seat of You: stock 5, 2 in hand, discards 7 3 | - | - | ->"
        assert repr(view.legal_moves()[0].target) == "<Place build B>"
        assert repr(state.explain("hand 9 to build A")).startswith("<Not legal: Building pile A shows 2")
        assert "image/svg+xml" in DisplayFormatter().format(view)[0]

    def test_is_legal_is_a_rule_to_check(self):
        def is_legal(view, move):
            card = view.card_of(move)
            if move.kind == "pass":
                return not view.hand
            if move.kind == "discard":
                return card is not None and move.source.kind == "hand"
            return card in (sb.WILD, view.builds[move.target.pile] + 1)

        assert sb.check_rule(is_legal)
        check = sb.check_rule(lambda view, move: is_legal(view, move) and view.card_of(move) != sb.WILD, "is_legal")
        assert not check and check.move == "hand W to build A" and "<View of You: hand 12 W," in check.text


class TestSettingTheGame:
    def test_a_game_a_state_and_a_demo_each_take_the_table(self):
        table = sb.Table(seed=1, tutor=True)
        seen = []
        table.observe(lambda change: seen.append(change.new), "game")
        for game in (sb.lesson("wilds"), sb.demo("You hand: 1 2"), sb.play([stock_first] * 2, 1, SHORT)):
            table.game = game
            assert table.game is game is seen[-1] and table.state in game.states() and table.tutor

    def test_the_same_position_can_be_set_again(self):
        state = sb.State.from_cards(**CARDS)
        table = sb.Table(players=["You", ("Ben", stock_first)], seed=1)
        for _ in range(2):
            table.game = state
            assert table.state == state
            table.play("hand 9 to discard B")
            assert table.state.turn == 0  # the bot has kept its seat

    def test_a_wrong_value_changes_nothing(self):
        table = sb.Table(seed=1)
        game = table.game
        for wrong in (None, "wilds", 3):
            with pytest.raises(TypeError, match="a Game or a State"):
                table.game = wrong
        assert table.game is game

    def test_the_game_that_was_there_is_kept(self, in_a_folder):
        table = sb.Table(seed=1, keep=True)
        table.play(table.state.legal_moves()[-1])
        left = table.state
        table.game = sb.lesson("wilds")
        assert sb.Table(seed=1, keep=True).state == left

    def test_a_table_that_analyses_goes_on_so(self):
        page = Page(position("You hand: 1 2"), analyse=True)
        page.table.game = sb.State.from_cards(**CARDS)
        assert page.view["analysis"]["choices"] and page.table.state.view().hand == (3, 9)


class TestSlips:
    @pytest.mark.parametrize(
        ("bot", "words"),
        [
            (lambda view: None, "Is a “return” missing"),
            (lambda view: "my best card", "Return one of view.legal_moves"),
            (lambda view: view.legal_moves(), "returned a list, which is not a move. Return one move"),
            (lambda view: [], "an empty list"),
            (lambda view: view.legal_moves, "Call it, with brackets"),
            (lambda view: (move for move in view.legal_moves()), "not “yield”"),
            (lambda view: view.hand[0], "also says where its card goes"),
            (lambda view: "stock to discard A", "tried “stock to discard A”, which is not allowed"),
            (lambda: None, "A bot takes one argument"),
        ],
    )
    def test_each_gets_a_beginners_message(self, bot, words):
        with pytest.raises(sb.BotError, match=words):
            sb.play([bot, sb.bots.greedy], seed=1)
        assert words in Page(players=[bot, "You"], seed=1).view["botFault"]

    def test_an_error_shows_the_students_line_and_keeps_the_game(self):
        with pytest.raises(sb.BotError) as caught:
            sb.play([sb.bots.greedy, failing_at(6)], seed=1)
        error = pickle.loads(pickle.dumps(caught.value))
        assert "shaky raised IndexError" in str(error) and "(in shaky, line" in str(error)
        assert all(part in str(error) for part in ("return random.choice([]", "about to choose", "Building piles"))
        assert isinstance(caught.value.__cause__, IndexError)
        assert sum(step["seat"] == 1 for step in error.game.steps()) == 5
        assert "return random.choice" in error.game.steps()[-1]["note"] and sb.Table(error.game).last_step > 5

    def test_at_a_table_too(self):
        page = Page(players=[failing_at(1), "You"], seed=1)
        assert "return random.choice([]" in page.view["botFault"] and "about to choose" not in page.view["botFault"]
        page = Page(players=[failing_at(1), sb.bots.greedy], seed=1)
        assert "about to choose" in page.send("bot")["view"]["botFault"]

    def test_an_interrupt_names_the_line_and_is_still_an_interrupt(self):
        def stuck(view):
            raise KeyboardInterrupt

        stdout = sys.stdout
        with pytest.raises(KeyboardInterrupt, match="in stuck, line"):
            sb.play([stuck, stuck])
        assert sys.stdout is stdout


HOSTILE = [
    "**bold** [pile](#build-A) <script>alert(1)</script> $x$ ![a](a.png)",
    "```\n```question\nWhy?\nright: Yes\nwrong: No\n```\n# Title",
    "````moves\nhand 1 to build A\n~~~\n\n\n\n> quoted\n<!-- unfinished question {} -->",
    "\x1b[31mred\x1b[0m \x00 \ud800 \uffff\rover\x0cand\u2028out",
    "'''position\n    ```\n%%secret%%",
]


class TestPrinting:
    def test_it_is_a_code_block_in_the_note_of_its_move(self, capsys):
        steps = sb.play([saying("thinking"), sb.bots.greedy], seed=1, rules=SHORT).steps()
        assert {(step["seat"], step["note"]) for step in steps[1:]} == {(0, "```printed\nthinking\n```"), (1, "")}
        assert capsys.readouterr().out == ""

    @pytest.mark.parametrize("text", HOSTILE)
    def test_it_stays_text(self, text):
        game = sb.play([saying(text), sb.bots.greedy], seed=1, rules=sb.Rules(stock_size=1))
        page = Page(sb.loads(game.dumps()), step=1)
        assert page.table.game.dumps() == game.dumps() and page.table.records() == []
        html = page.view["screen"]["html"]
        assert html.startswith("<pre><code") and html.count("<") == 4 and "\x1b" not in html

    def test_the_frozen_sample_opens_whole(self):
        game = sb.load(SAMPLES / "format-4-printed.md")
        assert game.dumps() == (SAMPLES / "format-4-printed.md").read_text("utf-8")
        assert "hand (4, 9)" in Page(game, step=2).view["screen"]["html"]

    def test_edit_has_it_as_a_text(self):
        game = sb.play([saying("thinking"), sb.bots.greedy], seed=1, rules=sb.Rules(stock_size=1))
        page = Page(game, edit=True)
        assert {kind for kind, label in page.outline if "thinking" in label} == {"text"}
        page.send("select", name="0.1#0")
        assert page.fields == {"text": "```printed\nthinking\n```"}
        page.fill(text="```printed\nmy secret\n```")
        assert "my secret" in page.table.game.dumps() and "my secret" not in sb.demo(page.table.game).dumps()

    def test_analyse_shows_it_once_for_a_move_that_was_played_and_is_the_bots(self):
        players = [saying("thinking"), sb.bots.greedy]
        page = Page(sb.play(players, seed=1, rules=SHORT), players=players, analyse=True, step=0)
        assert json.dumps(page.view["analysis"]).count("thinking") == 1

    def test_it_has_a_limit(self):
        game = sb.play([saying("many words " * 100_000), sb.bots.greedy], seed=1, rules=sb.Rules(stock_size=1))
        note = game.steps()[1]["note"]
        assert MOST_PRINTED < len(note) < MOST_PRINTED + 30 and note.endswith("…\n```")

    def test_it_is_hidden_while_the_hand_is(self, in_a_folder):
        def table():
            return Page(players=["You", ("Ben", saying("my secret"))], seed=1, rules=SHORT, keep=True)

        table().table.play(f"hand {table().table.state.view().hand[0]} to discard A")
        page = table()
        assert "my secret" in page.table.game.dumps()
        for step in range(page.table.last_step + 1):
            page.table.step = step
            assert "my secret" not in json.dumps([page.rest(), page.table._picture_bundle()])
        assert "my secret" not in json.dumps(sb.demo(page.table.game).dumps())
        while not page.table.state.result:
            page.table.play(sb.bots.greedy(page.table.state.view()))
        page.table.step = 2
        assert "my secret" in page.view["screen"]["html"]

    def test_undo_takes_it_away_with_the_move(self):
        table = sb.Table(players=["You", saying("hello")], seed=1)
        table.play(table.state.legal_moves()[-1])
        table.undo()
        assert "hello" not in table.game.dumps()

    def test_another_thread_prints_as_usual(self, capsys):
        def bot(view):
            other = threading.Thread(target=print, args=["elsewhere"])
            other.start()
            other.join()
            return sb.bots.greedy(view)

        assert "elsewhere" not in sb.play([bot, bot], seed=1, rules=sb.Rules(stock_size=1)).dumps()
        assert "elsewhere" in capsys.readouterr().out
