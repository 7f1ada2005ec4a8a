"""The chapter on the rules is for slow readers, and rewording a lesson costs nobody their points."""

import html
import json
import re

import pytest

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of
from skipbo_widget.lessons.bundle import bundled_lessons
from skipbo_widget.lessons.screens import screens_of

from .helpers import SAMPLES, Page

MOST_WORDS = 40


def words_on(view):
    screen, attempt, status = view["screen"], view["attempt"], view["status"]
    task, verdict = screen["task"] or {}, attempt["verdict"]
    is_solved = task.get("kind") == "exercise" and verdict
    parts = ["" if is_solved else screen["html"], task.get("title"), task.get("html"), *task.get("choices", [])]
    if verdict:
        parts += [verdict["heading"], verdict["html"] or status["text"]]
    elif attempt["help"]:
        parts.append(attempt["help"]["html"])
    else:
        parts += [status["heading"], status["text"], (status["rule"] or {}).get("title")]
    text = html.unescape(re.sub("<[^>]*>", "", " ".join(filter(None, parts)).replace("</p>", " ")))
    return re.findall(r"\S*\w\S*", text)


def views_of(page):
    """Each screen as it opens, with each of its hints or answers, and solved."""
    while not page.view["ending"]:
        yield page.view
        task = page.view["screen"]["task"] or {}
        if task.get("kind") == "exercise":
            while page.view["attempt"]["offer"] == "hint":
                yield page.send("hint")["view"]
            page.send("solution")
            while page.outcome == "open":
                page.send("play", **page.view["attempt"]["help"]["arrows"][0])
            yield page.view
        elif task.get("kind") == "question":
            for number, _ in enumerate(task["choices"], 1):
                yield page.send("answer", given=[str(number)])["view"]
        page.send("forward")


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_no_screen_has_more_than_forty_words(language):
    names = [name for name, lesson in bundled_lessons().items() if lesson.chapter == "rules"]
    screens = [words_on(view) for name in names for view in views_of(Page(sb.lesson(name), language=language))]
    assert len(screens) > 100
    assert [" ".join(words) for words in screens if len(words) > MOST_WORDS] == []


def test_released_tasks_keep_their_ids_and_their_work():
    released = json.loads((SAMPLES / "released-tasks.json").read_text("utf-8"))
    lessons = (screens_of(tree_of(sb.lesson(name))) for name in sb.lesson_names())
    today = {posed.id: posed.version for screens in lessons for posed in screens.posed.values()}
    assert released and released.items() <= today.items()
