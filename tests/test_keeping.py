"""A table with `keep` goes on where it was left: in a lesson, a game or a draft."""

import json
from pathlib import Path

import pytest

import skipbo_widget as sb

from .helpers import SAMPLES, SOLUTION, Page, block, finish_round, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")
SHORT = sb.Rules(stock_size=2)


def kept(*game, **options):
    page = Page(*game, keep=True, **options)
    page.send("hello")
    return page


def edited(old, new):
    text = (SAMPLES / "ladder.md").read_text("utf-8")
    assert old in text
    return sb.loads(text.replace(old, new))


def solved(table):
    return [row["solved"] for row in table.records()]


def solve_the_ladder():
    table = sb.Table(ladder(), keep=True)
    for move in SOLUTION:
        table.play(move)
    table.forward()
    table.step = 7
    table.answer("Yes")
    return table


class TestLessons:
    def test_it_opens_on_the_same_screen_with_the_same_tries(self):
        page = kept(ladder())
        page.play("stock to build A")
        page.send("hint")
        page.play("hand 4 to build A")
        again = kept(ladder())
        assert again.view == page.view and again.table.step == 1
        assert again.table.records() == page.table.records()
        assert again.offer is None

    def test_a_finished_lesson_opens_at_its_ending(self):
        page = Page.of(solve_the_ladder())
        page.send("forward")
        assert kept(ladder()).view["ending"] == page.view["ending"] is not None

    def test_step_beats_the_kept_place(self):
        solve_the_ladder()
        assert [sb.Table(ladder(), keep=True, step=step).step for step in (0, 2)] == [0, 2]

    def test_a_program_that_is_run_again_sees_the_results(self):
        records = solve_the_ladder().records()
        assert sb.Table(ladder(), keep="skipbo-work.json").records() == records
        assert [row["solved"] for row in records] == [True, True]

    def test_each_file_is_one_persons(self):
        solve_the_ladder()
        assert solved(sb.Table(ladder(), keep=Path("ben.json"))) == solved(sb.Table(ladder())) == [False, False]

    def test_the_file_stays_where_it_was_when_the_folder_changes(self, tmp_path, monkeypatch):
        table = sb.Table(ladder(), keep=True, step=7)
        (tmp_path / "other").mkdir()
        monkeypatch.chdir("other")
        table.answer("Yes")
        assert solved(sb.Table(ladder(), keep="../skipbo-work.json")) == [False, True]
        assert not list(Path().iterdir())

    def test_two_tables_see_each_others_work(self):
        watcher = sb.Table(ladder(), keep=True)
        solve_the_ladder()
        assert solved(watcher) == [True, True]

    def test_starting_again_shows_the_tasks_as_new_and_keeps_the_attempts(self):
        page = Page.of(solve_the_ladder())
        records = page.table.records()
        page.send("start-again")
        for each in (page, kept(ladder())):
            assert (each.view["screen"]["index"], [mark["solved"] for mark in each.view["marks"]]) == (0, [False] * 2)
            assert each.table.records() == records

    @pytest.mark.parametrize("keep", [3, "", ["a.json"], b"a.json"])
    def test_a_bad_keep_is_refused(self, keep):
        with pytest.raises(TypeError, match="keep must be"):
            sb.Table(keep=keep)


class TestWorkOutlivesEdits:
    @pytest.mark.parametrize(
        ("old", "new"),
        [
            ("One way up", "A way up"),
            ("Zoë", "Ben"),
            ("hint: Pile A needs a 4.\n", ""),
            ("right: Yes", "right: Ja"),
            ("May Zoë play", "Can she play"),
        ],
    )
    def test_rewording_changes_nothing(self, old, new):
        ids = [row["id"] for row in solve_the_ladder().records()]
        table = sb.Table(edited(old, new), keep=True)
        assert (solved(table), [row["id"] for row in table.records()], table.step) == ([True, True], ids, 7)

    def test_another_title_is_another_lesson_whose_tasks_are_solved(self):
        solve_the_ladder()
        table = sb.Table(edited("# Climb the ladder", "# Up we go"), keep=True)
        assert (solved(table), table.step) == ([True, True], 0)

    def test_a_new_task_changes_nothing_for_the_others(self):
        solve_the_ladder()
        game = edited("```exercise", block("question", "Ready?", "right: Yes", "wrong: No") + "```exercise")
        table = sb.Table(game, keep=True)
        assert (solved(table), table.step) == ([False, True, True], 7)

    @pytest.mark.parametrize(
        ("old", "new", "left"),
        [
            ("goal: play stock", "goal: end turn", [False, True]),
            ("right: Yes", "wrong: Maybe\nright: Yes", [True, True]),
            ("| 11 |", "| 10 |", [False, False]),
            ("```question", "```text", [True]),
        ],
    )
    def test_work_counts_as_far_as_it_fits_and_all_of_it_stays(self, old, new, left):
        records = solve_the_ladder().records()
        page = kept(edited(old, new))
        assert solved(page.table) == left
        page.send("first")
        page.rest()
        assert sb.Table(ladder(), keep=True).records() == records

    def test_an_id_does_not_carry_work_over_to_another_goal(self):
        table = sb.Table(edited("goal: play stock", "id: climb\ngoal: end turn"), keep=True)
        table.play("hand 9 to discard A")
        assert solved(table)[0]
        assert not solved(sb.Table(edited("goal: play stock", "id: climb\ngoal: play stock"), keep=True))[0]

    def test_results_come_from_the_moves_and_not_from_a_flag(self):
        sb.Table(ladder(), keep=True).play("hand 9 to discard A")
        path = Path("skipbo-work.json")
        assert '"lost"' in path.read_text()
        path.write_text(path.read_text().replace('"lost"', '"solved"'))
        assert solved(sb.Table(ladder(), keep=True)) == [False, False]


class TestGames:
    def test_a_game_with_no_seed_goes_on_with_its_cards_and_the_tutors_settings(self):
        page = kept()
        assert kept().table.state == page.table.state
        for _ in range(4):
            page.end_turn()
        page.send("tutor", on=True)
        page.send("reasons", on=True)
        again = kept()
        assert (again.view["screen"], again.table.game.dumps()) == (page.view["screen"], page.table.game.dumps())
        assert again.view["coach"]["tutor"] and again.view["coach"]["reasons"] and again.offer is None

    def test_other_arguments_are_another_game(self):
        kept(seed=1).end_turn()
        others = [{"seed": 2}, {"seed": 1, "players": 3}, {"seed": 1, "rules": SHORT}]
        assert [sb.Table(keep=True, **options).step for options in others] == [0, 0, 0]
        assert sb.Table(keep=True, seed=1).step > 0

    def test_a_position_and_a_saved_game_go_on_too(self):
        for make in (lambda: position("You hand: 1 9"), lambda: sb.loads(sb.Table(seed=1).game.dumps())):
            table = sb.Table(make(), keep=True)
            table.play(table.state.legal_moves()[-1])
            assert sb.Table(make(), keep=True).game.dumps() == table.game.dumps()

    def test_a_bot_of_ones_own_plays_on(self):
        asked = []

        def mine(view):
            asked.append(view)
            return sb.bots.greedy(view)

        kept(players=["Ana", mine], seed=1).end_turn()
        again, before = kept(players=["Ana", mine], seed=1), len(asked)
        assert again.notice is None and again.table.step > 0
        again.end_turn()
        assert len(asked) > before and again.table.state.turn == 0

    def test_the_chosen_opponent_stays(self):
        kept(seed=1).send("opponent", name="planner")
        assert [each["bot"] for each in kept(seed=1).view["opponents"] if each["chosen"]] == ["planner"]

    def test_two_people_come_back_to_a_curtain(self):
        kept(players=["Ana", "Ben"], seed=1).end_turn()
        board = kept(players=["Ana", "Ben"], seed=1).view["board"]
        assert board["curtain"] and [seat["hand"] for seat in board["seats"]] == [None, None]

    def test_coming_back_from_edit_turns_no_hand_up(self):
        kept(seed=1).send("edit", on=True, sure=True)
        assert kept(seed=1).view["board"]["seats"][1]["hand"] is None

    def test_a_new_game_is_kept_and_the_old_one_can_be_had_back(self):
        page = kept(seed=1)
        page.end_turn()
        old = page.table.game.dumps()
        page.send("first")
        page.new_game("Ana", "Ben", "Cara")
        page.send("unveil")
        page.end_turn()
        new = page.table.game.dumps()
        again = kept(seed=1)
        assert again.table.game.dumps() == new != old
        for text in (old, new, old):
            (offer,) = again.listed()
            again.send("resume", name=offer["key"])
            assert again.table.game.dumps() == text
        assert kept(seed=1).table.game.dumps() == old

    def test_the_same_cards_again_needs_no_seed_and_lists_the_old_game(self):
        page = kept()
        dealt = page.table.state
        page.end_turn()
        state = page.table.state
        page.send("same-cards")
        again = kept()
        assert page.table.state == again.table.state == dealt
        again.send("resume", name=again.listed()[0]["key"])
        assert again.table.state == state

    def test_a_table_that_stood_still_does_not_put_its_game_back(self):
        idle, busy = kept(seed=1), kept(seed=1)
        busy.end_turn()
        busy.rest()
        idle.send("hello")
        assert kept(seed=1).table.state == busy.table.state

    def test_two_tables_that_go_different_ways_lose_neither_game(self):
        tables = [sb.Table(seed=1, keep=True) for _ in range(2)]
        for table, move in zip(tables, tables[0].state.legal_moves()[-2:], strict=True):
            table.play(move)
        again = kept(seed=1)
        assert again.table.state == tables[1].state
        again.send("resume", name=again.listed()[0]["key"])
        assert again.table.state == tables[0].state

    def test_a_review_in_progress_comes_back(self):
        page = kept(seed=3, rules=SHORT)
        finish_round(page.table)
        page.review()
        page.send("forward")
        again = kept(seed=3, rules=SHORT)
        assert (again.view, again.view["genre"]) == (page.view, "review")
        again.send("leave")
        assert again.table.state == page.table.game.states()[-1]
        again.review()
        assert again.view == page.view
        assert sb.Table(seed=3, rules=SHORT, keep=True, step=1).state == page.table.game.states()[1]

    def test_a_review_of_a_player_who_had_no_turn_is_still_a_review(self):
        page = kept(position("You stock: 1"))
        page.play("stock to build A")
        page.review(seat=1)
        assert kept(position("You stock: 1")).view == page.view

    def test_puzzles_in_progress_come_back(self):
        page = kept(seed=1)
        page.practise("easy")
        page.to_task(2)
        page.follow_the_hints()
        again = kept(seed=1)
        assert (again.view, again.view["genre"], again.outcome) == (page.view, "puzzles", "solved")
        assert again.send("leave")["view"]["genre"] == "game"

    def test_a_kept_game_that_no_longer_loads_is_reported_and_left(self):
        sb.Table(position("You hand: 1 9"), keep=True).play("hand 1 to build A")
        path = Path("skipbo-work.json")
        path.write_text(path.read_text().replace('"1A"', '"9A"'))
        page = kept(position("You hand: 1 9"))
        assert "cannot be opened" in page.notice and page.table.step == 0
        page.table.play("hand 9 to discard A")
        assert '"9A"' in path.read_text()


class TestDrafts:
    def draft(self, game=None):
        page = kept(game or ladder(), edit=True)
        page.fill(title="Mine")
        page.send("seek", index=2)
        page.write_note("My own words.")
        return page

    def test_a_draft_comes_back_at_its_step(self):
        page, again = self.draft(), kept(ladder(), edit=True)
        assert (again.view["screen"], again.table.game.dumps()) == (page.view["screen"], page.table.game.dumps())
        assert again.note == "My own words."

    def test_a_draft_from_a_position_comes_back(self):
        table = sb.Table(position("You hand: 1 9"), edit=True, keep=True)
        table.play("hand 1 to build A")
        table.annotate("Good.")
        assert sb.Table(position("You hand: 1 9"), edit=True, keep=True).game.dumps() == table.game.dumps()

    def test_the_cell_can_be_run_again_with_the_same_game(self):
        game = ladder()
        self.draft(game)
        kept(game, edit=True).write_note("Second thoughts.")
        assert kept(ladder(), edit=True).table.game.dumps() == game.dumps()
        assert "Second thoughts." in game.dumps()

    @pytest.mark.parametrize(("old", "new"), [("One way up", "A way up"), ("| 11 |", "| 10 |")])
    def test_a_draft_of_a_text_that_has_changed_is_only_offered(self, old, new):
        ladder().save("week1.md")
        page = kept(sb.load("week1.md"), edit=True)
        page.write_note("My own words.")
        edited(old, new).save("week1.md")
        for _ in range(2):
            again = kept(sb.load("week1.md"), edit=True)
            offer = again.offer
            assert again.table.game.dumps() == edited(old, new).dumps() and "earlier version" in offer["text"]
        again.send("resume", name=offer["key"])
        assert again.table.game.dumps() == page.table.game.dumps()

    def test_a_saved_draft_is_not_offered_beside_its_own_file(self):
        self.draft().send("save", name="mine", other=False)
        again = kept(sb.load("mine.md"), edit=True)
        assert (again.offer, again.frame["details"]["saveAs"]) == (None, "mine.md")

    def test_a_note_with_a_mistake_comes_back_with_its_error(self):
        note = block("question", "Why?", "correct: So", "wrong: No")
        page = self.draft()
        page.write_note(note)
        again = kept(ladder(), edit=True)
        assert again.note == note and "correct" in again.problem

    def test_whoever_chose_edit_on_the_page_is_back_in_it(self):
        page = kept(ladder())
        page.send("edit", on=True)
        page.write_note("Mine.")
        assert kept(ladder()).note == "Mine."
        page.send("save", name="mine", other=False)
        assert kept(sb.load("mine.md")).view["editor"] is None

    def test_a_learners_table_does_not_open_in_its_authors_editor(self):
        self.draft().send("save", name="mine", other=False)
        for game in (ladder(), sb.load("mine.md")):
            view = kept(game).view
            assert view["editor"] is None and view["board"]["seats"][1]["hand"] is None

    @pytest.mark.parametrize("forgets", [False, True])
    def test_a_table_that_nobody_has_used_does_not_cover_a_draft(self, forgets):
        idle, page = kept(ladder(), edit=True), kept(ladder(), edit=True)
        if forgets:
            page.send("forget", sure=True)
        page.write_note("My own words.")
        for _ in range(2):
            idle.send("hello")
            assert kept(ladder(), edit=True).note == "My own words."

    def test_discard_asks_and_then_drops_the_draft(self):
        page = self.draft(game := ladder())
        assert page.send("discard")["reply"]["confirm"] and page.unsaved
        page.send("discard", sure=True)
        again = kept(ladder(), edit=True)
        assert game.dumps() == page.table.game.dumps() == again.table.game.dumps() == ladder().dumps()
        assert (page.unsaved, again.unsaved, again.listed()) == (None, None, [])


class TestForgetting:
    def test_it_asks_first(self):
        page = Page.of(solve_the_ladder())
        assert page.send("forget")["reply"]["confirm"] == "Forget everything"
        assert solved(sb.Table(ladder(), keep=True)) == [True, True]

    def test_it_clears_the_file_and_the_other_tables(self):
        lesson, game, unkept = Page.of(solve_the_ladder()), kept(seed=1), Page(seed=2)
        elsewhere = sb.Table(ladder(), keep="ben.json", step=7)
        elsewhere.answer("Yes")
        for page in (game, unkept):
            page.end_turn()
            page.rest()
        lesson.send("forget", sure=True)
        assert json.loads(Path("skipbo-work.json").read_text())["items"] == {}
        for page in (lesson, game, unkept):
            page.rest()
            assert page.table.step == 0 and not any(solved(page.table))
        for page in (kept(ladder()), kept(seed=1), Page(seed=2)):
            assert (page.listed(), page.table.step) == ([], 0) and not any(solved(page.table))
        assert solved(elsewhere) == [False, True]
