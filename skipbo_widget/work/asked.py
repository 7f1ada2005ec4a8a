"""What a lesson asks, in the form in which the log keeps it."""

from __future__ import annotations

import json
from weakref import WeakKeyDictionary

from ..engine.game import Game, tree_of
from ..lessons.identity import Key, cards_key, digest
from ..lessons.markdown import plain_line
from ..lessons.screens import Posed, Screens, screens_of
from .items import AskedLesson, AskedTask, TaskKey

_ASKED: WeakKeyDictionary[Screens, AskedLesson] = WeakKeyDictionary()


def task_key(key: Key) -> TaskKey:
    """Turn a key into plain data."""
    return {"id": key.id, "version": key.version, "of": list(key.of)}


def key_from(task: TaskKey) -> Key:
    """Undo `task_key`."""
    return Key(task["id"], task["version"], tuple(task.get("of", ())))


def asked_in(game: Game) -> AskedLesson:
    """Give the lesson's title, and each task's cards, wording and answers. Which answer is right is left out."""
    return asked_by(screens_of(tree_of(game)))


def asked_by(screens: Screens) -> AskedLesson:
    """Do the same for a lesson's screens."""
    if screens not in _ASKED:
        title = plain_line(screens.title)[:200] or "Skip-Bo"
        graded = set(screens.graded)
        tasks = [_asked(posed, is_graded=posed in graded) for posed in screens.posed.values()]
        edition = digest(screens.id, title, json.dumps(tasks))[:8]
        _ASKED[screens] = AskedLesson(
            id=screens.id, edition=edition, title=title, key=task_key(screens.key), tasks=tasks
        )
    return _ASKED[screens]


def _asked(posed: Posed, *, is_graded: bool) -> AskedTask:
    position = posed.node.position
    return {
        **task_key(posed.key),
        "name": posed.task.id,
        "kind": posed.task.kind,
        "cards": cards_key(position),
        "wording": posed.task.summary(position),
        "answers": posed.task.answer_texts(),
        "isGraded": is_graded,
    }
