"""Tasks' ids and `opens at:`, and the older files in which such lines mean something else."""

import pytest

import skipbo_widget as sb
from skipbo_widget.lessons.checking import warnings
from skipbo_widget.lessons.limits import FORMAT_VERSION

from .helpers import block, ladder

TABLE = block("position", "You hand: 1 9")
MOVES = block("moves", "hand 1 to build A", "hand 9 to discard A")


def question(*lines):
    return block("question", *lines, "right: Yes", "wrong: No")


def loads(version, *parts):
    return sb.loads("".join([block("skipbo", f"format: {version}") if version else "", TABLE, *parts]))


def tasks(game):
    return [(row["id"], row["task"]) for row in sb.Table(game).records()]


@pytest.mark.parametrize("version", [None, 2])
def test_an_id_names_its_task(version):
    game = loads(version, question("Sure?", "ID: week-1.a"), block("exercise", "id: zwölf", "goal: end turn"))
    assert tasks(game) == tasks(sb.loads(game.dumps())) == [("week-1.a", "Sure?"), ("zwölf", "end turn")]


def test_a_file_is_saved_in_the_newest_format():
    for game in (loads(2, question("Sure?")), ladder()):
        assert f"format: {FORMAT_VERSION}\n" in game.dumps()


@pytest.mark.parametrize(
    ("version", "lines"),
    [(1, ["Sure?", "id: card"]), (None, ["Sure?", "id: that is to say"]), (None, ["id: card"])],
)
def test_in_an_older_file_the_line_is_part_of_the_question(version, lines):
    game = loads(version, question(*lines))
    assert tasks(game)[0][1] == "\n".join(lines)
    assert tasks(sb.loads(game.dumps())) == tasks(game)


def test_such_a_line_stays_text_when_the_file_gains_an_id():
    table = sb.Table(loads(1, question("Sure?", "id: card"), MOVES), step=1)
    table.annotate(question("id: new", "And now?"))
    assert [name for name, _ in tasks(sb.loads(table.game.dumps()))] == [name for name, _ in tasks(table.game)]
    assert [name for name, _ in tasks(table.game)] != ["card", "new"]


@pytest.mark.parametrize(
    ("version", "task", "words"),
    [
        (2, question("id: two words", "Sure?"), "cannot be an id"),
        (2, question("id:", "Sure?"), "cannot be an id"),
        (2, question(f"id: {'x' * 61}", "Sure?"), "cannot be an id"),
        (2, question("id: a", "id: b", "Sure?"), "one “id:” line"),
        (1, block("exercise", "id: a", "goal: end turn"), "cannot hold the line"),
    ],
)
def test_a_bad_id_is_refused(version, task, words):
    with pytest.raises(sb.NotationError, match=words):
        loads(version, task)


@pytest.mark.parametrize("lines", [[], ["id: same"]])
def test_tasks_that_only_their_order_tells_apart_get_a_warning_and_work_of_their_own(lines):
    game = loads(None, question(*lines, "Sure?"), question(*lines, "Really?" if lines else "Sure?"))
    assert ["an id of its own" in warning for _, warning in warnings(game)] == [True, True]
    table = sb.Table(game)
    table.answer("Yes")
    assert [row["solved"] for row in table.records()] == [True, False] and len(dict(tasks(game))) == 2


def test_every_bundled_task_has_an_id_of_its_own():
    ids = [(name, task) for name in sb.lesson_names() for task, _ in tasks(sb.lesson(name))]
    assert all(task.startswith(f"{name}.") and "~" not in task for name, task in ids)


@pytest.mark.parametrize("lines", [[], ["format: 2"]])
def test_a_game_opens_where_it_says(lines):
    game = sb.loads(block("skipbo", "kind: round", "opens at: 1", *lines) + TABLE + MOVES)
    assert "\nkind: round\nopens at: 1\n" in game.dumps()
    table = sb.Table(game)
    assert (table.step, table.last_step) == (1, 2)
    table.play("hand 9 to discard B")
    assert "opens at" not in game.dumps() and sb.Table(sb.loads(game.dumps())).state == table.state


@pytest.mark.parametrize(
    ("lines", "words"),
    [(["opens at: 3"], "no step 3"), (["opens at: soon"], "The step"), (["opens at: 1", "format: 1"], "no setting")],
)
def test_a_bad_opening_is_refused_with_its_line(lines, words):
    with pytest.raises(sb.NotationError, match=words) as error:
        sb.loads(block("skipbo", *lines, "kind: round") + TABLE + MOVES)
    assert error.value.line == 2
