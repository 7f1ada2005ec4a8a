"""The file that a learner hands in: a name, and one lesson's or course's log. js/src/hosts/hand-in.ts makes it too."""

from __future__ import annotations

import json
from collections.abc import Iterable

from ..engine.game import Game, tree_of
from ..lessons.identity import Key
from ..lessons.markdown import plain_line
from ..lessons.screens import Posed, screens_of
from .items import Entry, HandIn, Scope, TaskKey
from .log import Work

FORMAT = 1  # as a work file's
MAX_NAME_LENGTH = 80
HANDED_IN = Key("", "")


def scope_of(title: str, games: Iterable[Game]) -> Scope:
    return {"title": title, "tasks": [task_key(key) for game in games for key in keys_of(game)]}


def keys_of(game: Game) -> list[Key]:
    """The lesson's own, and those of its tasks."""
    screens = screens_of(tree_of(game))
    return [screens.key, *(posed.key for posed in screens.posed.values())]


def task_key(key: Key) -> TaskKey:
    return {"id": key.id, "version": key.version, "of": list(key.of)}


def lesson_scope(game: Game) -> Scope:
    return scope_of(plain_line(game.title) or "Skip-Bo", [game])


def graded_tasks(games: Iterable[Game]) -> list[Posed]:
    return [posed for game in games for posed in screens_of(tree_of(game)).graded]


def learner_in(work: Work) -> str:
    """The name that was last given here."""
    return next((" ".join(entry["given"]) for entry in reversed(work.on(HANDED_IN))), "")


def earlier_name(scope: Scope, work: Work) -> str | None:
    """Under which work was last handed in here, if some of this work had been done by then."""
    last = next(reversed(work.on(HANDED_IN)), None)
    return " ".join(last["given"]) if last and any(each["at"] < last["at"] for each in _entries(scope, work)) else None


def _entries(scope: Scope, work: Work) -> list[Entry]:
    keys = (Key(task["id"], task["version"], tuple(task.get("of", ()))) for task in scope["tasks"])
    return list({id(entry): entry for key in keys for entry in work.on(key)}.values())  # lessons may share a task


def hand_in(scope: Scope, work: Work, learner: str) -> str:
    """In ASCII, so that it survives being pasted into any editor."""
    entries = _entries(scope, work)
    content: HandIn = {"kind": "skipbo-hand-in", "format": FORMAT, "learner": learner, **scope, "entries": entries}
    return json.dumps(content, separators=(",", ":"))
