"""The deeds that count on a task, whichever edition of its lesson they were done in. The log itself never changes."""

from __future__ import annotations

from ..lessons.identity import Key
from ..lessons.screens import Posed, Screens
from .asked import asked_by, key_from
from .items import AskedLesson, Deed, TaskKey
from .log import Work, order_of
from .matching import Link


def deeds_on(work: Work, posed: Posed) -> list[Deed]:
    """List the deeds on a task in their order, with each answer numbered as it is now."""
    if not work.lessons:
        return work.on(posed.key)
    found = _found(work, asked_by(posed.screens), posed.key)
    return [_renumbered(deed, link) if link else deed for deed, link in found]


def deeds_on_lesson(work: Work, screens: Screens) -> list[Deed]:
    """List the deeds on the lesson as a whole: its fouls, and that it was finished."""
    return as_logged(work, asked_by(screens), screens.key) if work.lessons else work.on(screens.key)


def as_logged(work: Work, lesson: AskedLesson, key: Key) -> list[Deed]:
    """List the deeds that count on a task or on the lesson itself, as the log has them."""
    return [deed for deed, _ in _found(work, lesson, key)]


def _found(work: Work, lesson: AskedLesson, key: Key) -> list[tuple[Deed, Link | None]]:
    # Where the log does not say what was asked, only the very same task will do.
    found: list[tuple[Deed, Link | None]] = [
        (deed, None) for deed in work.on(key) if work.edition_of(deed) in ("", lesson["edition"])
    ]
    for earlier, is_same_lesson, links in work.matches(lesson):
        if link := links.get(key.id):
            found += [(deed, link) for deed in done_in(work, earlier, link.earlier)]
        elif is_same_lesson and not key.id:
            found += [(deed, None) for deed in done_in(work, earlier, earlier["key"])]
    return sorted(found, key=lambda pair: order_of(pair[0]))


def done_in(work: Work, edition: AskedLesson, task: TaskKey) -> list[Deed]:
    """List the deeds on a task in that very edition."""
    deeds = work.on(key_from(task)._replace(of=()))
    return [deed for deed in deeds if deed.get("lesson") == edition["edition"]]


def _renumbered(deed: Deed, link: Link) -> Deed:
    numbers = {str(number): index for number, index in enumerate(link.answers, 1)}
    given = deed.get("given", [])
    if not (given and numbers):
        return deed
    if not set(given) <= numbers.keys():  # nobody could have chosen it
        return deed | {"given": []}
    indexes = sorted(index for number in given if (index := numbers[number]) is not None)
    if len(indexes) < len(given):
        texts = [link.earlier["answers"][int(number) - 1] for number in given]
        return deed | {"given": [], "withdrawn": "; ".join(texts)}
    return deed | {"given": [str(index + 1) for index in indexes]}
