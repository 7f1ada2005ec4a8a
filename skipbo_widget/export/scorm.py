"""A lesson or a course as a SCORM 1.2 package: its recorded pages, in a frame whose page talks to the platform."""

from __future__ import annotations

import base64
import hashlib
import io
import json
import zipfile
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from ..lessons.identity import digest
from ..lessons.syllabus import CourseEntry, Syllabus
from ..page.rendering import render
from ..table.home.map import links
from ..work.asked import task_key
from .packing import pack
from .pages import document, page_data, scripted
from .recording import record
from .scripts import code
from .shapes import Package, PackagedLesson, PackagedTask, PageData, Recording
from .site import INDEX, recorded_map

LAUNCH = "_launch.html"  # no lesson's page has an underscore in its name
SUSPEND_DATA_LENGTH = 4096  # all that SCORM 1.2 promises to keep
HEADER_LENGTH = 2
CODE_LENGTH = 5
MARK_LENGTH = 3


def package(course: Syllabus) -> bytes:
    """A course of one lesson has no map."""
    has_map = len(course.entries) > 1
    shared: PageData = page_data(None, []) | {"sharing": None}
    pages = {}
    lessons = []
    if has_map:
        pages[INDEX] = document(course.title, scripted(pack(shared | {"map": recorded_map(course)})))
    for name, entry in course.entries.items():
        assert entry.game
        recording = record(entry.game)
        data = shared | {"course": links(course, name) if has_map else None, "recording": recording}
        pages[f"{name}.html"] = document(entry.title, scripted(pack(data)))
        lessons.append(_lesson(f"{name}.html", entry, recording))
    _part_namesakes(lessons)
    if (length := longest_state(lessons)) > SUSPEND_DATA_LENGTH:
        raise ValueError(
            f"A learner's progress in these lessons takes up to {length:,} characters, and a platform keeps "
            f"{SUSPEND_DATA_LENGTH:,}. Make several packages of them."
        )
    title = course.title if has_map else next(iter(course.entries.values())).title
    contents = json.dumps(Package(start=next(iter(pages)), lessons=lessons))
    pages[LAUNCH] = render("launch.html", title=title, package=contents, script=code("scorm"))

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, text in {"imsmanifest.xml": _manifest(title, list(pages)), **pages}.items():
            zipped.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)  # with a fixed date, so exports repeat
    return archive.getvalue()


def longest_state(lessons: list[PackagedLesson]) -> int:
    """Count the characters that js/src/scorm/state.ts writes at most.

    A task takes a code and a digit, and a lesson two of each. A task with several tries takes a mark for each but one.
    """
    tasks = [task for lesson in lessons for task in lesson["tasks"]]
    marks = sum(task["tries"] - 1 for task in tasks if task["tries"])
    return HEADER_LENGTH + (CODE_LENGTH + 1) * (len(tasks) + 2 * len(lessons)) + MARK_LENGTH * marks


def _code(*parts: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(repr(parts).encode()).digest()).decode()[:CODE_LENGTH]


def _codes(of: Iterable[str], *parts: str) -> list[str]:
    """By the cards alone, which outlasts rewording; and by the lesson too, where that matters."""
    return [_code(*parts), *(_code(*parts, lesson) for lesson in islice(of, 1))]


def _part_namesakes(lessons: list[PackagedLesson]) -> None:
    """Where two lessons have the same cards, each writes its own code."""
    named = [codes for each in lessons for codes in (each["codes"], *each["screens"].values())]
    named += [task["codes"] for lesson in lessons for task in lesson["tasks"]]
    uses = Counter(codes[0] for codes in named)
    for codes in named:
        if uses[codes[0]] > 1:
            codes.reverse()


def _lesson(page: str, entry: CourseEntry, recording: Recording) -> PackagedLesson:
    key = recording["lesson"]
    too_large = {task["key"]["id"] for task in recording["tasks"] if task["exercise"] and task["exercise"]["tooLarge"]}
    tasks = [
        PackagedTask(
            **task_key(posed.key),
            codes=_codes(posed.of, posed.id, posed.version),
            points=posed.task.earnings,
            tries=posed.task.tries,
        )
        for posed in entry.tasks
        if posed.id not in too_large
    ]
    screens = {screen["key"]: _codes(key["of"], key["version"], screen["key"]) for screen in recording["screens"]}
    return {"page": page, "key": key, "codes": _codes(key["of"], key["version"]), "screens": screens, "tasks": tasks}


def _manifest(title: str, files: list[str]) -> str:
    printable = "".join(filter(str.isprintable, title))[:200] or "Skip-Bo"
    return render("manifest.xml", id=digest(title), title=printable, launch=LAUNCH, files=files)
