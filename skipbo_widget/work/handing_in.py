"""The file that a learner hands in: a name, and the work on some lessons. js/src/hosts/hand-in.ts makes it too."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.game import Game, tree_of
from ..lessons.identity import Key
from ..lessons.screens import Posed, screens_of
from .asked import asked_in, key_from, task_key
from .carrying import as_logged, done_in
from .items import FORMAT, AskedLesson, Deed, HandedIn, HandIn, Items, Scope, new_key, with_what_they_name
from .log import Work, order_of

MAX_NAME_LENGTH = 80


def tidy_name(typed: str) -> str:
    """Make one line of a name, of limited length."""
    return " ".join(typed.split())[:MAX_NAME_LENGTH]


def scope_of(title: str, games: Iterable[Game]) -> Scope:
    return {"title": title, "lessons": [asked_in(game) for game in games]}


def lesson_scope(game: Game) -> Scope:
    return scope_of(asked_in(game)["title"], [game])


def keys_of(game: Game) -> list[Key]:
    """List the lesson's own key, and then those of its tasks."""
    return _keys_in(asked_in(game))


def _keys_in(lesson: AskedLesson) -> list[Key]:
    return [key_from(lesson["key"]), *map(key_from, lesson["tasks"])]


def graded_tasks(games: Iterable[Game]) -> list[Posed]:
    return [posed for game in games for posed in screens_of(tree_of(game)).graded]


def last_hand_in(work: Work) -> HandedIn | None:
    return max(work.hand_ins.values(), key=order_of, default=None)


def learner_in(work: Work) -> str:
    """Give the name that was last handed in here, or else the person's own. It may be empty."""
    if last := last_hand_in(work):
        return last["learner"]
    return work.person["name"] if work.person else ""


def earlier_name(scope: Scope, work: Work) -> str | None:
    """Give the name that was last handed in here, if some of this work had been done by then."""
    last = last_hand_in(work)
    if last and any(deed["order"] < last["order"] for deed in _deeds_in(scope, work)):
        return last["learner"]
    return None


def _deeds_in(scope: Scope, work: Work) -> list[Deed]:
    return [deed for lesson in scope["lessons"] for deed in _deeds_of(lesson, work)]


def _deeds_of(lesson: AskedLesson, work: Work) -> list[Deed]:
    """List the deeds that count in a lesson, and all those of its other editions: the teacher may have one of them."""
    deeds = [deed for key in _keys_in(lesson) for deed in as_logged(work, lesson, key)]
    for earlier in (each.earlier for each in work.matches(lesson) if each.is_same_lesson):
        deeds += [deed for task in earlier["tasks"] for deed in done_in(work, earlier, task)]
    return deeds


def hand_in(scope: Scope, work: Work, learner: str) -> str:
    """Note the hand-in, and return its file. That is in ASCII, so that it survives being pasted into any editor."""
    ids = [lesson["id"] for lesson in scope["lessons"]]
    work.put({new_key(): {"kind": "hand-in", **work.stamp(), "learner": learner, "lessons": ids}})
    chosen = set(map(id, _deeds_in(scope, work)))
    deeds: Items = {key: item for key, item in work.items.items() if id(item) in chosen}
    content = HandIn(
        kind="skipbo-hand-in",
        format=FORMAT,
        learner=learner,
        title=scope["title"],
        tasks=[task_key(key) for lesson in scope["lessons"] for key in _keys_in(lesson)],
        items=with_what_they_name(deeds, work.items),
    )
    return json.dumps(content, separators=(",", ":"))


class Unsent(NamedTuple):
    """Titles of lessons. Those that are in doubt were done before a hand-in that does not say what it held."""

    surely: list[str]
    in_doubt: list[str]


def never_handed_in(work: Work, at_hand: list[AskedLesson]) -> Unsent:
    """Find the lessons that have a try which no hand-in holds: among those `at_hand`, and those that the work names."""
    surely: dict[str, str] = {}
    in_doubt: dict[str, str] = {}
    hand_ins = work.hand_ins.values()
    last_vague = max((each["order"] for each in hand_ins if "lessons" not in each), default=0)
    for lesson in [*at_hand, *work.lessons.values()]:
        ids = {lesson["id"], *(each.earlier["id"] for each in work.matches(lesson) if each.is_same_lesson)}
        sent = max((each["order"] for each in hand_ins if ids.intersection(each.get("lessons", ()))), default=0)
        deeds = _deeds_of(lesson, work)
        last_try = max((deed["order"] for deed in deeds if deed["did"] == "try"), default=0)
        if last_try > sent:
            titles = surely if last_try > last_vague else in_doubt
            titles.setdefault(lesson["id"], lesson["title"])
    return Unsent(list(surely.values()), [title for name, title in in_doubt.items() if name not in surely])
