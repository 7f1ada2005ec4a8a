"""A table is an ipywidget like any other, and a Game is plain to use."""

from importlib.metadata import version

import ipywidgets
import pytest
from traitlets import TraitError

import skipbo_widget as sb
from skipbo_widget.table.learn.steps import LessonSteps

from .helpers import SOLUTION, Page, ladder, position

pytestmark = pytest.mark.usefixtures("in_a_folder")


@pytest.mark.parametrize("make", [lambda: Page(seed=1), lambda: Page(sb.lesson("discards"))])
@pytest.mark.parametrize(("name", "value"), [("tutor", True), ("reasons", True), ("edit", True), ("language", "de")])
def test_setting_a_trait_does_what_the_menu_does(make, name, value):
    by_trait, by_menu, changes = make(), make(), []
    before, first = getattr(by_menu.table, name), by_menu.view
    by_menu.table.observe(lambda change: changes.append((change.old, change.new)), name)
    setattr(by_trait.table, name, value)
    by_menu.send(name, sure=True, **{"name" if name == "language" else "on": value})
    assert by_trait.view == by_menu.view != first
    assert changes == [(before, value)] and getattr(by_trait.table, name) == value
    setattr(by_trait.table, name, before)
    assert by_trait.view == first


def test_a_trait_can_be_linked_and_is_kept():
    page, box = Page(seed=1, keep=True), ipywidgets.Checkbox()
    ipywidgets.link((box, "value"), (page.table, "tutor"))
    box.value = True
    assert page.view["coach"]["tutor"] and sb.Table(seed=1, keep=True).tutor
    page.send("tutor", on=False)
    assert box.value is False


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("tutor", "yes", TraitError),
        ("language", "fr", ValueError),
        ("points", 3, TraitError),
        ("last_move", None, TraitError),
    ],
)
def test_a_bad_value_is_refused(name, value, error):
    with pytest.raises(error, match=name):
        setattr(sb.Table(), name, value)


def test_the_last_move_and_the_points_can_be_observed():
    page, seen = Page(ladder()), []
    page.table.observe(lambda change: seen.append(str(change.new)), ["last_move", "points"])
    assert (page.table.last_move, page.table.points) == (None, 0)
    page.play(*SOLUTION)
    assert sorted(seen) == sorted([*SOLUTION, "1"])
    page.table.step = 0
    page.table.forward()
    assert page.table.last_move is None  # an attempt that is only shown


def test_a_move_that_the_solver_showed_costs_the_points_however_much_follows():
    page = Page(ladder())
    for _ in range(3):
        page.send("hint")
    page.play(*SOLUTION)
    assert (page.table.records()[0]["solved"], page.table.points) == (True, 0)


def test_a_course_has_the_records_and_points_of_its_lessons():
    page = Page.of(sb.Course([ladder(), "first-turn"]))
    page.send("open", name="climb-the-ladder")
    page.play(*SOLUTION)
    assert page.table.points == 1
    sb.Table(sb.lesson("first-turn"), keep=True).play("stock to build A")
    tables = [sb.Table(game, keep=True) for game in (ladder(), sb.lesson("first-turn"))]
    assert page.table.records() == [row for table in tables for row in table.records()] and page.table.points == 2


@pytest.mark.parametrize("make", [sb.Table, sb.Course])
def test_it_takes_the_options_of_any_widget(make):
    options = {name: value for name, value in {"tooltip": "Cards", "tabbable": True}.items() if hasattr(make, name)}
    widget = make(layout={"width": "50%"}, **options)  # ipywidgets 7 has neither of those two
    assert widget.layout.width == "50%" and {name: getattr(widget, name) for name in options} == options
    with pytest.raises(TypeError, match="Did you mean “layout”"):
        make(layot={})


def test_an_error_in_a_command_is_logged_with_its_traceback(monkeypatch, caplog):
    monkeypatch.setattr(LessonSteps, "back", lambda self: 1 / 0)
    with pytest.raises(AssertionError, match="Python stopped"):
        Page(ladder()).send("back")
    assert "Traceback" in caplog.text and "ZeroDivisionError" in caplog.text


def test_the_version():
    assert sb.__version__ == version("skipbo-widget")


def test_steps_are_numbered_as_the_tables():
    for game in (ladder(), sb.lesson("winning")):
        table = sb.Table(game)
        for row in game.steps():
            table.step = row["step"]
            assert (table.state, table.last_move) == (row["state"], row["move"] if row["legal"] else None)
        assert table.step == table.last_step
    start, refused = ladder().steps()[:2]
    assert (start["seat"], start["move"], start["note"][:10]) == (None, None, "Your stock")
    assert (refused["seat"], str(refused["move"]), refused["legal"], refused["note"]) == (
        0, "stock to build A", False, "Not yet.",
    )  # fmt: skip


def test_a_game_from_moves():
    state = position("You hand: 1 2 9")
    game = sb.Game.from_moves(state, iter(["hand 1 to build A", sb.Move.parse("hand 9 to discard B")]))
    assert sb.loads(game.dumps()).states() == game.states() and game.states()[-1].turn == 1
    with pytest.raises(sb.IllegalMoveError, match="Move 2: “hand 9 to build A” is not allowed"):
        sb.Game.from_moves(state, ["hand 1 to build A", "hand 9 to build A"])
    with pytest.raises(sb.NotationError, match="Move 1"):
        sb.Game.from_moves(state, ["jump"])
    with pytest.raises(TypeError, match="must be a list"):
        sb.Game.from_moves(state, "hand 1 to build A")
