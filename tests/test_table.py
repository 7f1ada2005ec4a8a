"""The table from Python, and through the commands that its page sends."""

import threading

import ipywidgets
import pytest

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of

from .helpers import FOUR, Page, block, finish_round, frame_of, ladder, position, with_other_hidden_cards

greedy = sb.bots.greedy
SHORT = sb.Rules(stock_size=3)


def end_turn(page):
    return page.play(str(page.table.state.legal_moves()[-1]))


class TestFromPython:
    def test_a_new_table_is_you_against_a_bot_that_replies(self):
        table = sb.Table(seed=7)
        assert table.state == sb.State.deal(seed=7)
        table.play(table.state.legal_moves()[-1])
        assert table.state.turn == 0 and table.step >= 2
        assert table.game.states()[-1] == table.state

    def test_tables_without_a_seed_differ(self):
        assert sb.Table().state != sb.Table().state

    def test_an_illegal_move_changes_nothing_and_is_shown(self):
        table = sb.Table(position("You hand: 9"))
        before = table.game.dumps()
        with pytest.raises(sb.IllegalMoveError) as error:
            table.play("hand 9 to build A")
        assert (table.step, table.game.dumps()) == (0, before)
        assert error.value.explanation.text == table.explain("hand 9 to build A").text
        status = frame_of(table)["view"]["status"]
        assert (status["heading"], status["rule"]["id"]) == ("The 9 cannot go on pile A", error.value.explanation.rule)
        assert "needs a 1 or a wild" in status["text"]

    def test_observers_see_state_and_step_together(self):
        table, seen = sb.Table(ladder()), []
        table.observe(lambda change: seen.append((table.step, change.new.view().builds[0])), "state")
        table.forward()  # an illegal attempt, which changes no card
        table.forward()
        assert seen == [(2, 4)]

    def test_step_links_to_a_slider_and_stays_on_the_line(self):
        table, slider = sb.Table(ladder()), ipywidgets.IntSlider()
        ipywidgets.link((table, "step"), (slider, "value"))
        slider.value = 4
        assert table.state == table.game.states()[3]
        table.back()
        assert slider.value == 3
        table.step = 99
        assert table.step == table.last_step == 7
        table.step = -5
        assert table.step == 0

    def test_steps_run_across_scenes(self):
        scene = block("position", "You hand: 1 9") + block("moves", "hand 1 to build A")
        table = sb.Table(sb.loads(scene + scene.replace("You hand: 1 9", "You hand: 1 8")))
        for step, state in enumerate(table.game.states()):
            table.step = step
            assert (table.step, table.state) == (step, state)

    def test_undo_takes_back_the_bots_reply_too(self):
        table = sb.Table(seed=7)
        table.play(table.state.legal_moves()[-1])
        table.undo()
        assert table.game.states() == [table.state] == [sb.State.deal(seed=7)]
        with pytest.raises(ValueError, match="no move"):
            table.undo()

    def test_another_move_after_stepping_back_becomes_the_game(self):
        table = sb.Table(seed=7)
        first, second = table.state.legal_moves()[-2:]
        table.play(first)
        table.step = 0
        table.play(second)
        assert table.game.states()[-1] == table.state
        assert f"or {first}" in table.game.dumps()

    def test_the_same_move_again_gets_the_same_reply(self):
        table = sb.Table(seed=7)
        move = table.state.legal_moves()[-1]
        table.play(move)
        state, table.step = table.state, 0
        table.play(move)
        assert table.state == state and " or " not in table.game.dumps()

    def test_bots_are_named_after_themselves_unless_they_are_given_names(self):
        table = sb.Table(players=["Ana", greedy, greedy, ("Robo", greedy), lambda view: greedy(view)])
        assert table.state.players == ("Ana", "Greedy", "Greedy 2", "Robo", "bot")

    def test_bots_alone_move_one_step_at_a_time(self):
        table = sb.Table(players=[greedy, greedy], seed=1)
        table.forward()
        assert table.step == 1

    @pytest.mark.parametrize(
        ("arguments", "options", "message"),
        [
            ((), {"player": 2}, "Did you mean “players”"),
            ((), {"players": ["A"] * 7}, "2 to 6"),
            ((), {"players": ["Ana", 3]}, "a name, a bot"),
            (("week1.md",), {}, "sb.load"),
            ((sb.State.deal(),), {"seed": 1}, "has its own"),
            ((sb.State.deal(),), {"players": ["A", "B", "C"]}, "seats You and Ben"),
            ((ladder(),), {"players": ["You", "Zed"]}, "players are You and Zoë"),
        ],
    )
    def test_bad_arguments(self, arguments, options, message):
        with pytest.raises((TypeError, ValueError), match=message):
            sb.Table(*arguments, **options)


class TestReplay:
    def test_each_step_has_the_note_beside_the_explanation(self):
        view = Page(ladder(), step=1).view
        assert "Not yet." in view["screen"]["html"]
        assert (view["status"]["tone"], view["status"]["rule"]["origin"]) == ("illegal", "printed")

    def test_trying_a_move_and_returning_leaves_the_lesson_as_it_was(self):
        for step in (1, 3, 7):
            page = Page(ladder(), step=step)
            move = page.table.state.legal_moves()[-1]
            page.table.play(move)
            assert page.table.step == step + 1 and page.view["can"]["rejoin"]
            page.send("rejoin")
            assert (page.table.step, page.table.game.dumps()) == (step, ladder().dumps())

    def test_the_move_list_leads_into_a_variation(self):
        page = Page(ladder(), step=3)
        variation = next(row for row in page.rest()["details"]["rows"] if row["kind"] == "or")
        screen = page.send("goto", address=variation["moves"][0]["address"])["view"]["screen"]
        assert "at a price" in screen["html"] and screen["inVariation"]
        assert (page.table.step, page.table.last_step) == (3, 4)

    def test_the_seat_in_view_stays_and_the_movers_cards_can_be_played(self):
        page = Page(ladder(), step=7)
        page.send("play", source="Zoë's hand 7", target="build A")
        assert (page.view["board"]["seat"], page.table.state.view().builds[0]) == (0, 7)


class TestHiddenCards:
    def test_a_frame_is_the_same_whatever_the_hidden_cards_are(self):
        table = sb.Table(players=3, seed=2)
        for _ in range(12):
            table.play(greedy(table.state.view()))
        twins = [table.state, with_other_hidden_cards(table.state, 0)]
        assert twins[0] != twins[1]
        first, second = (sb.Table(state, players=["You", greedy, greedy]).get_state() for state in twins)
        assert first | {"layout": None} == second | {"layout": None}

    def test_a_curtain_falls_between_people_but_not_before_the_first(self):
        page = Page(players=["Ana", "Ben"], seed=1)
        assert not page.view["board"]["curtain"]
        board = end_turn(page)["view"]["board"]
        assert board["curtain"] and not board["targets"] and not page.rest()["details"]["previews"]
        assert [seat["hand"] for seat in board["seats"]] == [None, None]
        assert end_turn(page)["reply"]["notice"] == "Show the hand first."
        assert [bool(seat["hand"]) for seat in page.send("unveil")["view"]["board"]["seats"]] == [False, True]
        assert [seat["hand"] for seat in page.send("back")["view"]["board"]["seats"]] == [None, None]

    def test_stepping_back_into_a_bots_turn_does_not_show_its_hand(self):
        page = Page(seed=1)
        page.table.play(page.table.state.legal_moves()[-1])
        assert page.send("back")["view"]["board"]["seats"][1]["hand"] is None


class TestCommands:
    def test_a_bots_turn_goes_move_by_move_or_all_at_once(self):
        page = Page(position("You hand: 9 9", "Ben hand: 1 2 3 9 9", "Ben stock: 12 +3"), players=["You", greedy])
        assert end_turn(page)["view"]["botIsDue"]
        assert page.send("bot")["view"]["status"]["heading"] == "Ben plays the 1 on pile A"
        assert page.play("hand 9 to discard B")["reply"]["notice"] == "It is Ben's turn."
        assert page.send("skip-bots")["view"]["board"]["turn"] == 0

    def test_a_partners_piles_are_played_in_place(self):
        page = Page(position(FOUR, "rules: teams", "Cara stock: 1 +3"))
        assert "build A" in page.view["board"]["targets"]["Cara's stock"]
        assert page.play("Cara's stock to build A")["view"]["board"]["builds"][0]["height"] == 1

    def test_what_a_move_causes_is_sent_for_animation(self):
        frame = Page(position("build: 11", "You hand: W", "draw: 3 3 +0")).play("hand W to build A")
        assert [(event["kind"], event["target"]) for event in frame["flights"]] == [
            ("move", "build A"), ("complete", "completed"), ("draw", "hand"), ("reshuffle", "draw"), ("draw", "hand"),
        ]  # fmt: skip

    def test_a_stale_move_is_refused_visibly(self):
        page = Page(position("You hand: 1 1 9"))
        page.play("hand 1 to build A")
        frame = page.send("play", source="hand 1", target="build B", revision=0)
        assert "had changed" in frame["reply"]["notice"] and page.table.step == 1

    def test_a_double_click_on_next_round_says_nothing(self):
        page = Page(rules=sb.Rules(stock_size=1), seed=1)
        finish_round(page.table)
        revision = page.frame["revision"]
        replies = [page.send("next-round", revision=revision)["reply"] for _ in range(2)]
        assert [(reply["failed"], reply["notice"]) for reply in replies] == [(False, None)] * 2
        assert len(tree_of(page.table.game).scenes) == 2

    @pytest.mark.parametrize(
        "command",
        [None, [], "forward", {}, {"do": 3}, {"do": "explode"}, {"do": "seek", "index": "2"}, {"do": "play"},
         {"do": "goto", "address": "0.99"}, {"do": "play", "source": "<b>", "target": "build A"},
         {"do": "play", "source": "Zed's stock", "target": "build A"}, {"do": "undo"}, {"do": "seek", "index": True},
         {"do": "new-game", "players": [1], "rules": {}, "first": 0}],
        ids=str,
    )  # fmt: skip
    def test_a_malformed_command_gets_a_message_and_changes_nothing(self, command):
        table = sb.Table(seed=1)
        for message in (command, {"command": command, "token": "t", "revision": 0, "sure": False}):
            table._handle_custom_msg(message, [])
            reply = frame_of(table)["reply"]
            assert reply["failed"] and reply["notice"] and "Python stopped" not in reply["notice"]
        assert table.game.states() == [sb.State.deal(seed=1)]

    def test_an_observer_that_raises_is_reported_on_the_table(self):
        table = sb.Table(ladder())
        table.observe(lambda _: 1 / 0, "step")
        table._handle_custom_msg({"command": {"do": "last"}, "token": "t", "revision": 0, "sure": False}, [])
        table.unobserve_all("step")  # Forget in another test would reach this table too
        assert "ZeroDivisionError" in frame_of(table)["reply"]["notice"]

    def test_commands_from_many_threads_keep_the_game_whole(self):
        page = Page(players=[greedy, greedy], seed=3)
        threads = [threading.Thread(target=lambda: [page.table.forward() for _ in range(25)]) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert page.table.step == len(sb.loads(page.table.game.dumps()).states()) - 1 == 100


def raises(view):
    return 1 / 0


def exits(view):
    raise SystemExit


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (raises, "raised ZeroDivisionError: division by zero (in raises, line"),
        (exits, "raised SystemExit"),
        (lambda view: None, "returned “None”, which is not a move"),
        (lambda view: "fly away", "cannot be read"),
        (lambda view: "stock to discard A", "A stock card can never be discarded"),
    ],
)
def test_a_broken_bot_is_reported_and_the_game_is_kept(bot, words):
    page = Page(players=["You", bot], seed=1)
    page.table.play(page.table.state.legal_moves()[-1])
    assert words in page.view["botFault"] and not page.view["botIsDue"]
    assert len(page.table.game.states()) == 2
    page.send("stand-in")
    assert page.table.step == 2


class TestMatches:
    def test_a_match_runs_to_its_points(self):
        page = Page(rules=sb.Rules(stock_size=3, match_points=70), seed=4)
        table, totals, starters = page.table, [0, 0], []
        while True:
            starters.append(tree_of(table.game).scenes[-1].root.state.turn)
            finish_round(table)
            result, summary = table.state.result, page.view["summary"]
            totals[result.winners[0]] += result.points
            assert summary["text"].endswith(f"25 + 5 × {(result.points - 25) // 5} = {result.points} points.")
            assert [row["total"] for row in summary["scores"]] == totals == list(table.game.scores)
            if not summary["canDeal"]:
                break
            table.next_round()
        assert "the match" in summary["heading"] and max(totals) >= 70
        assert starters[:2] == [0, 1] and table.game.winners == result.winners
        with pytest.raises(ValueError, match="unfinished match"):
            table.next_round()

    def test_the_new_game_panel_deals_after_a_cut(self):
        seats = [{"name": "Ana", "bot": ""}, *({"name": name, "bot": "greedy"} for name in "BCD")]
        page = Page()
        rules = page.frame["details"]["options"] | {"teams": True, "stock_size": 10}
        view = page.send("new-game", players=seats, rules=rules, first="cut")["view"]
        assert page.table.state.rules == sb.Rules(teams=True, stock_size=10)
        assert "The highest card deals. You cut" in view["screen"]["html"]
        assert "4 or 6" in page.send("new-game", players=seats[:3], rules=rules, first=0)["reply"]["notice"]
        assert len(page.table.state.players) == 4

    def test_a_saved_match_goes_on_with_the_same_seats_bots_scores_and_draws(self, tmp_path):
        table = sb.Table(players=["Ana", greedy, greedy], rules=SHORT, seed=5, first="cut")
        finish_round(table)
        table.next_round()
        table.game.save(tmp_path / "match.md")
        resumed = sb.Table(sb.load(tmp_path / "match.md"))
        assert (resumed.state, resumed.step, resumed.game.scores) == (table.state, table.step, table.game.scores)
        for each in (table, resumed):
            finish_round(each)
            each.next_round()
        assert resumed.game.dumps() == table.game.dumps()

    def test_a_bot_of_ones_own_is_named_in_the_file_and_handed_back(self):
        def greedy(view):
            return sb.bots.greedy(view)

        text = sb.Table(players=["Ana", greedy], seed=1).game.dumps()
        assert "not a bundled bot" in Page(sb.loads(text)).send("hello")["reply"]["notice"]
        table = sb.Table(sb.loads(text), players=["Ana", greedy])
        table.play(table.state.legal_moves()[-1])
        assert table.state.turn == 0
