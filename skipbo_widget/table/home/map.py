"""A course's map, which shows how far one person has come."""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from ...engine.game import tree_of
from ...lessons.screens import screens_of
from ...lessons.syllabus import CourseEntry, Syllabus
from ...work.carrying import deeds_on, deeds_on_lesson
from ...work.handing_in import learner_in
from ...work.items import KeptDocument
from ...work.keeper import documents_in, place_in
from ...work.log import Work, order_of
from ...work.results import has_finished, was_solved
from ...work.shelf import Shelf
from ...work.wanted import Wanted
from ..openings import first_game
from ..protocol import CourseLinks, MapView, Onward, Stop
from .words import say


def links(course: Syllabus, name: str, waiting: str = "") -> CourseLinks:
    """Return the ways on from an entry: to the lesson that is `waiting`, or else to the next in line."""
    onward = waiting or dict(pairwise(course.entries)).get(name)
    following = Onward(name=onward, title=course.entries[onward].title) if onward else None
    return {"entry": name, "title": course.title, "next": following, "isForClass": not course.is_bundled}


@cache
def _first_game() -> Wanted:
    return first_game(Shelf()).wanted


def tasks_in_words(solved: int | None, total: int) -> str:
    """Say how many tasks are solved. `solved` is None for a lesson that has not been begun."""
    if not total:
        return say("stop-watch")
    noun = "task" if total == 1 else "tasks"
    return say(f"stop-{noun}" if solved is None else f"stop-solved-{noun}", solved=solved, total=total)


def lessons_in_words(done: int | str, total: int) -> str:
    """Say how many lessons are finished. `done` may be a slot, for a page to fill."""
    return say("course-progress-one" if total == 1 else "course-progress", done=done, total=total)


def map_view(course: Syllabus, work: Work) -> MapView:
    stops = [_stop(name, entry, work) for name, entry in course.entries.items()]
    lessons = [stop for stop in stops if course.entries[stop["name"]].game]
    done = sum(stop["state"] == "done" for stop in lessons)
    # On from where the person last was. When all has been seen to its end, back to a skipped task.
    times = [_last_order(entry, work) for entry in course.entries.values()]
    latest = times.index(max(times))
    if stops[latest] not in lessons and stops[latest]["state"] == "done":
        latest = 0  # the game may have been tried before the lessons that lead up to it
    waiting = [stop for stop in (*stops[latest:], *stops[:latest]) if stop["state"] in ("new", "begun")]
    following = next(iter(waiting or [stop for stop in lessons if stop["state"] == "ended"]), None)
    return {
        "kind": "map",
        "title": course.title,
        "progress": lessons_in_words(done, len(lessons)),
        "stops": stops,
        "next": following["name"] if following else "",
        "isForClass": not course.is_bundled,
        "learner": learner_in(work),
        "tabs": [{"name": name, "label": say(name), "badge": 0} for name in ("learn", "rules")],
        "tab": "learn",
        "play": None,
        "practise": None,
        "rules": None,
        "working": None,
        "isReviewing": False,
    }


def first_waiting(course: Syllabus, work: Work) -> str:
    """Return the first lesson that has not been seen to its end."""
    stops = (_stop(name, entry, work) for name, entry in course.entries.items() if entry.game)
    return next((stop["name"] for stop in stops if stop["state"] in ("new", "begun")), "")


def lessons_finished(course: Syllabus, work: Work) -> int:
    return sum(_stop(name, entry, work)["state"] == "done" for name, entry in course.entries.items() if entry.game)


def was_playing(work: Work) -> bool:
    """Tell whether a match is newer than each place in a lesson, and than the map's own game."""
    games = [kept for kept in work.documents.values() if kept["standing"]["players"] and not kept["isBlank"]]
    on_the_map = [*work.places.values(), *_first_games(work)]
    return max(map(order_of, games), default=0) > max(map(order_of, on_the_map), default=0)


def _first_games(work: Work) -> list[KeptDocument]:
    """List the games that were begun from the map."""
    wanted = _first_game()
    return [kept for _, kept in documents_in(work, wanted) if kept["name"] == wanted.name and not kept["isBlank"]]


def _last_order(entry: CourseEntry, work: Work) -> int:
    """Give the order of the last thing that was done about an entry, or 0 if nothing was."""
    if entry.game is None:
        return max(map(order_of, _first_games(work)), default=0)
    tree = tree_of(entry.game)
    logs = [deeds_on_lesson(work, screens_of(tree)), *(deeds_on(work, posed) for posed in entry.tasks)]
    place = place_in(work, tree)
    return max([place["order"] if place else 0, *(log[-1]["order"] for log in logs if log)])


def _stop(name: str, entry: CourseEntry, work: Work) -> Stop:
    begun = bool(_last_order(entry, work))
    tasks = entry.tasks
    solved = sum(was_solved(work, posed) for posed in tasks)
    if entry.game is None:
        ended = any(game["standing"]["isScored"] for game in _first_games(work))
    else:
        ended = has_finished(work, tree_of(entry.game))
    done = solved == len(tasks) if tasks else ended
    place = place_in(work, tree_of(entry.game)) if entry.game else None
    came_back = place is not None and not place["ended"]
    fresh = tasks_in_words(None, len(tasks)) if entry.game else say("stop-play")
    stop: Stop = {
        "name": name,
        "title": entry.title,
        "chapter": entry.chapter,
        "card": entry.card,
        "progress": fresh,
        "state": "new",
    }
    if begun:
        stop["progress"] = progress_in_words(entry)[solved if tasks else done]
        stop["state"] = "begun"
    if done:
        stop["state"] = "done"
    elif ended and not came_back:
        stop["state"] = "ended"
    return stop


def progress_in_words(entry: CourseEntry) -> list[str]:
    """Return a begun entry's words for each number of tasks solved. With no tasks: before and after its end."""
    total = len(entry.tasks)
    if total:
        return [tasks_in_words(solved, total) for solved in range(total + 1)]
    return [say("stop-begun"), say("stop-watched" if entry.game else "stop-played")]
