"""Files saved by a release keep opening. The samples are frozen: never edit them, or these values."""

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of

from .helpers import SAMPLES


def test_a_match_in_format_1():
    game = sb.load(SAMPLES / "format-1-match.md")
    view = game.states()[-1].view()
    assert (game.kind, game.scores, len(game.states())) == ("match", (40, 0, 40, 0), 82)
    assert (view.hand, view.builds) == ((1, 3, 3, 9, 10), (6, 2, 0, 0))
    assert tree_of(game).bots == {1: ("greedy", True), 2: ("greedy", True), 3: ("bot", False)}


def test_a_lesson_in_format_1():
    text = (SAMPLES / "format-1-lesson.md").read_text("utf-8")
    game = sb.loads(text)
    assert [row["kind"] for row in sb.Table(game).records()] == ["exercise", "question", "exercise"]
    assert game.dumps() == text


def test_a_review_in_format_1():
    text = (SAMPLES / "format-1-review.md").read_text("utf-8")
    game = sb.loads(text)
    assert (tree_of(game).seat, len(tree_of(game).chances), game.dumps()) == (1, 2, text)
