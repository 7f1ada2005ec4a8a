"""A course as a small site: its map, and a page for each entry."""

from __future__ import annotations

from pathlib import Path

from ..engine.game import tree_of
from ..lessons.screens import screens_of
from ..lessons.syllabus import CourseEntry, Syllabus
from ..page.rendering import render
from ..table.home.activity import home_menu
from ..table.home.map import lessons_in_words, links, map_view, progress_in_words
from ..table.home.rules import rules_tab
from ..work.asked import task_key
from ..work.log import Work
from .handout import for_print, handout_body
from .packing import pack
from .pages import document, handing_in, live_page_data, page_data, scripted, table_tag
from .recording import recorded_menu
from .shapes import RecordedMap, RecordedStop

INDEX = "index.html"


def site(course: Syllabus, *, live: bool, pyodide: Path | None) -> dict[str, str]:
    """Each file's name and text."""
    if live:
        return _live_site(course, pyodide)
    handing = handing_in(course.title, course.lessons)
    data = pack(page_data(handing, course.lessons) | {"map": recorded_map(course)})
    files = {INDEX: document(course.title, scripted(data, _contents(course)))}
    for name, entry in course.entries.items():
        files[f"{name}.html"] = document(
            entry.title, table_tag(entry.game, live, pyodide, (links(course, name), course))
        )
    return files


def _live_site(course: Syllabus, pyodide: Path | None) -> dict[str, str]:
    """One page holds it all, with one Python. A lesson's own address leads there."""
    files = {INDEX: document(course.title, scripted(live_page_data(course, pyodide), _contents(course)))}
    for name, entry in course.entries.items():
        files[f"{name}.html"] = render("redirect.html", title=entry.title, address=f"{INDEX}#{name}")
    return files


def handout_site(course: Syllabus) -> dict[str, str]:
    files = {INDEX: for_print(course.title, _contents(course))}
    for name, entry in course.entries.items():
        assert entry.game
        onward = links(course, name)["next"]
        ways = [(INDEX, course.title)]
        if onward:
            ways.append((f"{onward['name']}.html", onward["title"]))
        files[f"{name}.html"] = for_print(entry.title, handout_body(entry.game, ways))
    return files


def recorded_map(course: Syllabus) -> RecordedMap:
    lessons = len(course.entries)
    return {
        "view": map_view(course, Work()) | {"rules": rules_tab()},
        "menu": recorded_menu(home_menu(course)),
        "stops": [_stop(entry) for entry in course.entries.values()],
        "progress": [lessons_in_words(done, lessons) for done in range(lessons + 1)],
    }


def _stop(entry: CourseEntry) -> RecordedStop:
    assert entry.game
    return {
        "lesson": task_key(screens_of(tree_of(entry.game)).key),
        "tasks": [task_key(posed.key) for posed in entry.tasks],
        "progress": progress_in_words(entry),
    }


def _contents(course: Syllabus) -> str:
    return render("contents.html", course=course)
