"""`Course`: its entries, and the progress on its map."""

from pathlib import Path

import pytest

import skipbo_widget as sb

from .helpers import SOLUTION, Page, block, ladder

pytestmark = pytest.mark.usefixtures("in_a_folder")
NONE_FINISHED = f"0 of {len(sb.lesson_names())} lessons finished"
TABLE = block("position", "You hand: 1 9")


def course(*lessons, **options):
    page = Page.of(sb.Course(*lessons, **options))
    page.send("hello")
    return page


def stops(page, field):
    return [stop[field] for stop in page.send("map")["view"]["stops"]]


def stop(page, name):
    return next(stop for stop in page.send("map")["view"]["stops"] if stop["name"] == name)


def play_out(page):
    for _ in range(500):
        if page.send("skip-bots") and page.board.state.result:
            return
        page.play(str(sb.bots.greedy(page.board.state.view())))
    pytest.fail("The game does not end.")


def test_the_bundled_course_has_every_lesson_in_chapters_and_a_game_after_the_rules():
    page = course()
    names, chapters = stops(page, "name"), stops(page, "chapter")
    assert [name for name in names if name != "first-game"] == sb.lesson_names()
    at = names.index("first-game")
    assert set(chapters[: at + 1]) == {"The rules"} and "The rules" not in chapters[at + 1 :]
    assert (page.view["next"], page.view["progress"]) == ("first-turn", NONE_FINISHED)
    assert repr(page.table) == f"<Course Learn Skip-Bo: {NONE_FINISHED}>"


def test_a_teachers_course_takes_files_names_and_games():
    Path("week1.md").write_text("# Week *one*\n" + TABLE)
    page = course(["week1.md", Path("week1.md"), "first-turn", ladder(), sb.loads(TABLE)], title="Cards")
    assert stops(page, "name") == ["week1", "week1-2", "first-turn", "climb-the-ladder", "lesson"]
    assert stops(page, "title") == ["Week one", "Week one", "Your first turn", "Climb the ladder", "5"]
    assert page.view["title"] == "Cards"


def test_a_folder_gives_its_lessons_in_order():
    Path("term").mkdir()
    for name in ("week10.md", "week2.md", "Week1.MD"):
        Path("term", name).write_text(TABLE)
    for name in ("README.md", ".hidden.md", "notes.txt"):
        Path("term", name).write_text("No lesson.")
    assert stops(course("term"), "name") == ["week1", "week2", "week10"]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"lessons": []}, ValueError, "1 to 200 lessons"),
        ({"lessons": "empty"}, ValueError, "holds no lesson"),
        ({"lessons": ["first-tunr"]}, ValueError, "Did you mean “first-turn”"),
        ({"lessons": ["wilds", "missing.md"]}, FileNotFoundError, "missing.md"),
        ({"lessons": ["broken.md"]}, sb.NotationError, "broken.md, line 2"),
        ({"lessons": 3}, TypeError, "A lesson is a file"),
        ({"lessons": [sb.State.deal()]}, TypeError, "A lesson is a file"),
        ({"title": 3}, TypeError, "A title is text"),
        ({"lessons": "wilds", "keep": 3}, TypeError, "keep must be"),
        ({"titel": "Cards"}, TypeError, "Did you mean “title”"),
    ],
)
def test_bad_arguments(arguments, error, words):
    Path("empty").mkdir()
    Path("broken.md").write_text(block("position", "You hand: 13"))
    with pytest.raises(error, match=words):
        sb.Course(**arguments)


def test_the_map_follows_the_learner_and_leads_on():
    page, name = course([ladder(), sb.loads("# Watch\n" + TABLE)]), "climb-the-ladder"

    def seen():
        return stop(page, name)["state"], stop(page, name)["progress"], page.view["next"]

    assert seen() == ("new", "2 tasks", name)
    assert page.send("open", name=name)["course"]["next"] == {"name": "watch", "title": "Watch"}
    page.play(*SOLUTION)
    assert seen() == ("begun", "1 of 2 tasks", name)
    page.send("open", name=name)
    assert page.outcome == "solved"
    page.send("last")
    assert seen() == ("ended", "1 of 2 tasks", "watch")
    assert page.send("open", name="watch")["course"]["next"] is None
    page.send("forward")
    assert seen()[2] == name and page.view["progress"] == "1 of 2 lessons finished"
    page.send("open", name=name)
    page.send("unsolved")
    page.send("answer", given=["1"])
    assert seen() == ("done", "2 of 2 tasks", "")


def test_a_course_and_its_lessons_tables_share_their_progress():
    page = course([ladder()])
    table = sb.Table(ladder(), keep=True, step=7)
    table.answer("Yes")
    assert stops(page, "progress") == stops(course([ladder()]), "progress") == ["1 of 2 tasks"]
    assert stops(course([ladder()], keep="ben.json"), "state") == ["new"]
    page.send("open", name="climb-the-ladder")
    page.to_task()
    page.play(*SOLUTION)
    page.rest()
    assert [row["solved"] for row in table.records()] == [True, True]


def test_without_keep_it_remembers_while_it_is_open_and_writes_no_work_file():
    page = course([ladder()], keep=False)
    page.send("open", name="climb-the-ladder")
    page.play(*SOLUTION)
    assert stops(page, "progress") == ["1 of 2 tasks"] and not list(Path().iterdir())
    again = course([ladder()], keep=False)
    assert again.view["stops"][0]["state"] == "new"
    again.send("open", name="climb-the-ladder")
    assert again.rest()["offer"]


def test_the_first_game_is_short_and_tutored_and_counts_for_no_lesson():
    page = course()
    view = page.send("open", name="first-game")["view"]
    assert view["coach"]["tutor"]
    assert [(seat["bot"], seat["stockSize"]) for seat in view["board"]["seats"]] == [(None, 5), ("greedy", 5)]
    page.send("tutor", on=False)
    page.play(str(page.board.state.legal_moves()[-1]))
    state = page.board.state
    assert stop(page, "first-game")["state"] == "begun"
    page = course()
    page.send("open", name="first-game")
    assert page.board.state == state
    play_out(page)
    assert stop(page, "first-game")["state"] == "done" and page.view["progress"] == NONE_FINISHED


def test_forgetting_clears_the_map():
    page = course([ladder()])
    page.send("open", name="climb-the-ladder")
    page.play(*SOLUTION)
    page.rest()
    assert page.send("forget", sure=True)["view"]["kind"] == "map"
    assert stops(page, "state") == stops(course([ladder()]), "state") == ["new"]


def test_the_map_refuses_moves_and_unknown_entries():
    page = course([ladder()])
    assert page.send("forward")["reply"]["failed"] and page.send("open", name="wilds")["reply"]["failed"]
    assert Page(ladder()).send("map")["reply"]["failed"]


def test_editing_in_a_course_leaves_the_teachers_game_alone():
    game = ladder()
    page = course([game])
    page.send("open", name="climb-the-ladder")
    page.send("edit", on=True)
    page.write_note("Mine.")
    assert game.dumps() == ladder().dumps()


def test_the_map_goes_on_with_what_was_last_worked_on():
    page = course()
    page.send("open", name="first-game")
    source, targets = next(iter(page.view["board"]["targets"].items()))
    page.play(f"{source} to {targets[-1]}")
    page.rest()
    assert (course().view["next"], stop(course(), "first-game")["progress"]) == ("first-game", "Begun")
    page.send("open", name="tidy-discards")
    page.send("forward")
    assert page.send("map")["view"]["next"] == "tidy-discards"
    page.send("open", name="tidy-discards")
    page.send("last")
    assert page.send("map")["view"]["next"] == "saving-wilds"
    page.send("open", name="tidy-discards")
    page.send("unsolved")
    assert page.send("map")["view"]["next"] == "tidy-discards"


def test_after_an_early_first_game_the_map_leads_back_to_the_rules():
    page = course()
    page.send("open", name="first-game")
    page.send("tutor", on=False)
    play_out(page)
    assert page.frame["course"]["next"]["name"] == page.send("map")["view"]["next"] == "first-turn"
