"""Several people in one folder, each with work of their own."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import skipbo_widget as sb
from skipbo_widget.work import folders

from .helpers import SOLUTION, Page, finish_round, ladder

pytestmark = pytest.mark.usefixtures("in_a_folder")


def home():
    page = Page.of(sb.Course([ladder(), "first-turn"]))
    page.send("hello")
    return page


def solve_the_ladder(page):
    page.send("open", name="climb-the-ladder")
    page.play(*SOLUTION)
    page.to_task(2)
    page.send("answer", given=["1"])
    page.send("map")
    page.rest()


def choices(page):
    return [(row["name"], row["progress"]) for row in page.frame["people"]["choices"]]


def restart_the_kernel():
    folders._work_file.cache_clear()


@pytest.fixture
def family():
    """Mia has finished a lesson, and Tom is playing."""
    page = home()
    solve_the_ladder(page)
    page.send("add-person", name="Tom", earlier="Mia")
    return page


def test_one_person_is_never_asked():
    solve_the_ladder(home())
    assert choices(home()) == [] and not home().frame["people"]["areSeveral"]
    assert [path.name for path in Path().iterdir() if path.suffix != ".lock"] == ["skipbo-work.json"]


def test_a_second_person_starts_afresh_and_each_finds_their_own_after_a_restart(family):
    assert (family.table.points, family.frame["people"]["name"], choices(family)) == (0, "Tom", [])
    family.send("open", name="climb-the-ladder")
    family.play(*SOLUTION)
    family.rest()
    restart_the_kernel()
    page = home()
    assert choices(page) == [("Mia", "1 of 2 lessons finished"), ("Tom", "0 of 2 lessons finished")]
    for number, points in ((1, 2), (2, 1)):
        page.send("choose-person", number=number)
        assert (page.table.points, choices(page)) == (points, [])


def test_keep_and_history_follow_whoever_was_last_chosen_and_a_path_does_not(family):
    finish_round(sb.Table(rules=sb.Rules(stock_size=2), seed=1, keep=True))
    restart_the_kernel()
    assert (len(sb.history().rounds()), sb.Table(ladder(), keep=True).points) == (1, 0)
    named = Page(ladder(), keep="skipbo-work.json")
    assert (sb.history("skipbo-work.json").rounds(), named.table.points, named.frame["people"]) == ([], 2, None)
    home().send("choose-person", number=1)
    assert (sb.history().rounds(), sb.Table(ladder(), keep=True).points) == ([], 2)


def test_the_other_tables_of_the_notebook_turn_too_and_lose_nothing(family):
    game = Page(seed=1, keep=True)
    game.end_turn()
    toms = game.table.game.dumps()
    family.send("choose-person", number=1)
    assert (game.table.step, game.listed(), game.frame["people"]["name"]) == (0, [], "Mia")
    family.send("choose-person", number=2)
    assert game.table.game.dumps() == toms


def test_a_game_that_a_program_holds_is_not_handed_to_the_next_person(family):
    lesson = ladder()
    page = Page(lesson, edit=True, keep=True)
    page.write_note("Tom's own.")
    family.send("choose-person", number=1)
    assert "Tom's own." not in page.table.game.dumps()


def test_recent_work_is_offered_to_its_own_person(family):
    page = Page(seed=1)
    page.end_turn()
    page.rest()
    assert Page(seed=1).send("hello")["offer"]
    family.send("choose-person", number=1)
    assert Page(seed=1).send("hello")["offer"] is None


def test_each_has_their_own_language_and_settings(family):
    family.send("language", name="de")
    toms = family.frame["people"]["settings"]
    family.send("choose-person", number=1)
    assert (family.table.language, family.frame["people"]["settings"]) == ("en", "") and toms
    family.send("choose-person", number=2)
    family.send("add-person", name="Uwe", earlier="")
    assert family.table.language == "de" and family.frame["people"]["settings"] not in ("", toms)


@pytest.mark.parametrize(
    "name", ["../../etc/x", "C:\\con", "<b>{name}</b>", "李 \u202e\0", "a" * 80, "\ud800"], ids=range(6)
)
def test_a_name_is_text_and_never_a_path(family, name):
    assert not family.send("add-person", name=name, earlier="")["reply"]["failed"]
    restart_the_kernel()
    assert choices(page := home())[2][0] == name
    assert name[:60] in page.send("remove-person", number=3)["reply"]["notice"]
    assert sorted(path.name for path in Path().glob("*.json")) == [f"skipbo-work{n}.json" for n in ("-2", "-3", "")]


@pytest.mark.parametrize(("name", "words"), [("  ", "Type a name"), (" mia ", "already called “Mia”")])
def test_a_name_is_needed_and_must_be_new(family, name, words):
    assert words in family.send("add-person", name=name, earlier="")["reply"]["notice"]
    assert words in family.send("rename-person", number=2, name=name)["reply"]["notice"]
    assert [name for name, _ in choices(home())] == ["Mia", "Tom"]


def test_a_slip_in_a_name_can_be_mended(family):
    family.send("rename-person", number=1, name="Mila")
    assert choices(home())[0] == ("Mila", "1 of 2 lessons finished")


def test_where_nobody_has_played_the_first_name_makes_no_second_person():
    page = home()
    page.send("add-person", name="Mia", earlier="")
    assert (home().frame["people"]["name"], choices(home())) == ("Mia", [])


def test_whoever_has_no_name_goes_by_their_last_hand_in():
    solve_the_ladder(page := home())
    page.send("hand-in", name="Ben")
    page.send("add-person", name="Cara", earlier="")
    assert [name for name, _ in choices(home())] == ["Ben", "Cara"]
    assert page.rest("hand-in")["details"]["learner"] == "Cara"


@pytest.mark.parametrize(("command", "fields"), [("remove-person", {"number": 1}), ("forget", {})])
def test_before_work_goes_the_question_names_what_was_never_handed_in(family, command, fields):
    family.send("choose-person", number=1)
    family.send("hand-in", name="Mia")
    assert "never handed in" not in family.send(command, **fields)["reply"]["notice"]
    family.send("open", name="first-turn")
    family.play("stock to build A")
    sb.Table(sb.lesson("counting-cards"), keep=True).answer(10)
    reply = family.send(command, **fields)["reply"]
    assert "“Mia”" in reply["notice"] and reply["confirm"]
    assert reply["notice"].endswith("never handed in: “Your first turn”, “Counting cards”.")
    assert family.table.points == 3


@pytest.mark.parametrize(("number", "left", "points"), [(1, "Tom", 0), (2, "Mia", 2)])
def test_removing_a_person_leaves_the_other_who_is_no_longer_asked(family, number, left, points):
    other = Page(ladder(), keep=True)
    other.send("forward")
    family.send("remove-person", number=number, sure=True)
    for page in (family, other, home()):
        assert (page.rest()["people"]["name"], choices(page), page.table.points) == (left, [], points)
    assert len(list(Path().glob("*.json"))) == 1


def test_forget_takes_one_persons_work_and_leaves_their_name(family):
    solve_the_ladder(family)
    assert family.send("forget", sure=True)["reply"]["notice"] == "The work of “Tom” is forgotten."
    assert choices(home()) == [("Mia", "1 of 2 lessons finished"), ("Tom", "0 of 2 lessons finished")]


def test_a_file_that_cannot_be_read_is_not_removed(family):
    Path("skipbo-work.json").write_text('{"kind": "skipbo-work", "format": 3}')
    assert "newer" in family.send("remove-person", number=1, sure=True)["reply"]["notice"]
    assert Path("skipbo-work.json").exists()


def test_a_table_in_another_notebook_does_not_bring_a_removed_person_back(family):
    other = Page(ladder(), keep=True)
    restart_the_kernel()
    home().send("remove-person", number=2, sure=True)
    assert other.send("forward")["reply"]["notice"] == "The work of “Tom” is no longer here."
    other.rest()
    assert choices(other) == [("Mia", "")]
    assert not Path("skipbo-work-2.json").exists()


def test_a_table_follows_its_person_when_the_files_change_their_names(family):
    Path("skipbo-work.json").rename("skipbo-work-3.json")
    Path("skipbo-work-2.json").rename("skipbo-work.json")
    Path("skipbo-work-3.json").rename("skipbo-work-2.json")
    assert (family.rest()["people"]["name"], choices(family), family.table.points) == ("Tom", [], 0)


def test_namesakes_and_damaged_work_are_told_apart_by_their_files(family):
    Path("skipbo-work-3.json").write_text(Path("skipbo-work-2.json").read_text())
    Path("skipbo-work-4.json").write_text('{"kind": "skipbo-w')
    assert choices(home())[1:] == [
        ("Tom", "0 of 2 lessons finished · skipbo-work-2.json"),
        ("Tom", "0 of 2 lessons finished · skipbo-work-3.json"),
        ("Player 4", "This work cannot be read · skipbo-work-4.json"),
    ]


def test_a_person_whose_file_was_moved_away_does_not_get_anothers(family):
    Path("skipbo-work-2.json").rename("old.json")
    restart_the_kernel()
    assert sb.Table(ladder(), keep=True).points == 0


def test_a_report_on_the_folder_tells_them_apart(family):
    solve_the_ladder(family)
    report = sb.report(".", ladder())
    assert ([row["learner"] for row in report.grades()], report.problems) == (["Mia", "Tom"], [])


@pytest.fixture(params=["voila", "marimo"])
def in_an_app(request, monkeypatch):
    solve_the_ladder(home())  # by its author
    if request.param == "voila":
        monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    else:
        monkeypatch.setitem(sys.modules, "marimo", SimpleNamespace(app_meta=lambda: SimpleNamespace(mode="run")))


def test_visitors_to_an_app_share_nothing(in_an_app):
    before = Path("skipbo-work.json").read_bytes()
    solve_the_ladder(first := home())
    first.send("hand-in", name="Ana")
    finish_round(sb.Table(rules=sb.Rules(stock_size=2), keep=True))
    second = home()
    assert (first.table.points, second.table.points, second.view["learner"]) == (2, 0, "")
    assert (second.frame["people"], second.listed(), sb.history().rounds()) == (None, [], [])
    first.send("forget", sure=True)
    assert Path("skipbo-work.json").read_bytes() == before


def test_an_apps_author_can_name_a_file_for_all(in_an_app):
    sb.Table(ladder(), keep="all.json", step=7).answer("Yes")
    assert sb.Course([ladder()], keep="all.json").points == 1
