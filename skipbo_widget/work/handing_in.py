"""The file that a learner hands in: a name, and one lesson's or course's log. js/src/hosts/hand-in.ts makes it too."""

from __future__ import annotations

import json
from collections.abc import Iterable

from ..engine.game import Game, tree_of
from ..lessons.markdown import plain_line
from ..lessons.screens import screens_of
from .items import Entry, HandIn, Scope, TaskKey
from .log import Work
from .results import lesson_key

FORMAT = 1  # as a work file's
MAX_NAME_LENGTH = 80


def scope_of(title: str, games: Iterable[Game]) -> Scope:
    tasks: list[TaskKey] = []
    for tree in map(tree_of, games):
        tasks.append({"id": "", "version": lesson_key(tree)})
        tasks += [{"id": posed.id, "version": posed.version} for posed in screens_of(tree).posed.values()]
    return {"title": title, "tasks": tasks}


def lesson_scope(game: Game) -> Scope:
    return scope_of(plain_line(game.title) or "Skip-Bo", [game])


def earlier_name(scope: Scope, work: Work) -> str | None:
    """Under which work was last handed in here, if some of this work had been done by then."""
    last = next(reversed(work.on("", "")), None)
    return " ".join(last["given"]) if last and any(each["at"] < last["at"] for each in _entries(scope, work)) else None


def _entries(scope: Scope, work: Work) -> list[Entry]:
    keys = dict.fromkeys((task["id"], task["version"]) for task in scope["tasks"])
    return [entry for key in keys for entry in work.on(*key)]


def hand_in(scope: Scope, work: Work, learner: str) -> str:
    """In ASCII, so that it survives being pasted into any editor."""
    entries = _entries(scope, work)
    content: HandIn = {"kind": "skipbo-hand-in", "format": FORMAT, "learner": learner, **scope, "entries": entries}
    return json.dumps(content, separators=(",", ":"))
