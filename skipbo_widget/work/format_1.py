"""All that Python knows of work format 1. js/src/hosts/format-1.ts is the same for pages.

A file is turned into today's items as it is read. Format 1 named places, tables and texts by one-way hashes, which
cannot be turned. They stay in the items, and `place_of` and `Resolver` recognise them once the lesson or the table is
at hand. The recipes for those hashes must never change.
"""

from __future__ import annotations

import json
import re
from contextlib import suppress
from functools import cache
from typing import Any, Literal, TypedDict, cast

from ..engine.addresses import node_at
from ..engine.game import Game, Node, is_played, tree_of
from ..engine.language import ENGLISH
from ..engine.rules import format_rules
from ..lessons import editing
from ..lessons.bundle import bundled_lessons
from ..lessons.catalog import lesson
from ..lessons.comments import unfinished_text
from ..lessons.identity import cards_key, content_key, digest
from ..lessons.logged_moves import shortened
from ..lessons.reader import SHORT_THEMES, restore
from ..lessons.screens import Screens
from ..lessons.tasks.lines import with_colons
from ..lessons.writer import position_text
from . import clock
from .asked import asked_in
from .items import (
    FORMAT,
    LAYOUT_KEY,
    AskedLesson,
    Deed,
    Did,
    DocumentName,
    Figures,
    HabitFigures,
    HandedIn,
    Item,
    Items,
    KeptDocument,
    KeptPlace,
    Left,
    Lesson,
    Placed,
    ReviewVisit,
    Round,
    Stamp,
    Standing,
    Visit,
    lesson_key,
    place_key,
)
from .lines import round_key, short_moves
from .listing import standing_of, title_of
from .log import Work, order_of
from .schedule import MISTAKE
from .shapes import fits
from .wanted import Wanted

_LATEST_TIME = 10**14
_FORGOTTEN = "everything"  # the key of the mark that dropped all that was older
_COPY = "copy of "
_FIRST_MOVE_CODE = ord("#")
_LESSON_FORMATS = (1, 2, 3)

# What format 1 held


class _Entry(Placed):
    kind: Literal["entry"]
    at: int
    task: str
    version: str
    did: Literal["try", "hint", "reveal", "solution", "skip", "restart", "finish", "foul", "hand-in"]
    given: list[str]
    outcome: str


class _Place(TypedDict):
    kind: Literal["place"]
    at: int
    screen: str
    tries: list[str]
    ended: bool


class _Sheet(TypedDict):
    text: str
    address: str
    editing: bool
    unmended: dict[str, str]  # by address, the notes that had a mistake


class _Standing(TypedDict):
    players: list[str]
    scores: list[int]
    stocks: list[int]


class _GameExtras(TypedDict, total=False):
    helped: list[str]
    standing: _Standing
    file: list[str]
    ofFile: bool


class _Game(_GameExtras):
    kind: Literal["game"]
    at: int
    slot: str
    began: list[str]
    title: str
    blank: bool
    scored: bool
    main: _Sheet
    visits: dict[str, _Sheet]
    visiting: str
    tutor: bool
    reasons: bool
    savedAs: str


class _Language(TypedDict):
    kind: Literal["language"]
    at: int
    code: str


_Item = _Entry | _Place | _Game | _Language


class DamagedError(Exception):
    """`key` names the item that is at fault, if one is."""

    def __init__(self, key: str = "") -> None:
        self.key = key


# Files


def upgraded_file(content: dict[str, Any], *, only_log: bool) -> dict[str, Any]:
    """Turn the content of a work file or of a hand-in into today's. Raises DamagedError."""
    if content["kind"] == "skipbo-hand-in":
        if not isinstance(entries := content.get("entries"), list):
            raise DamagedError
        old = _checked({f"entry {number}": entry for number, entry in enumerate(entries, 1)})
        return content | {"format": FORMAT, "items": _upgraded(old, only_log=True)}
    if not isinstance(content.get("items"), dict) or len(content) != 3:
        raise DamagedError
    old = _checked(content["items"])
    earliest = min(((item["at"], key) for key, item in old.items()), default=None)
    file_id = digest(*earliest) if earliest else ""
    return content | {"format": FORMAT, "id": file_id, "items": _upgraded(old, only_log=only_log)}


def upgraded_storage(stored: dict[str, Any]) -> tuple[Items, list[str]]:
    """Turn what a browser has stored into today's items. Also returns the keys that were understood."""
    old = {key: item for key, item in stored.items() if _is_item(item)}
    return _upgraded(old, only_log=False), list(old)


def _is_item(value: Any) -> bool:
    return fits(value, _Item) and 0 <= value["at"] < _LATEST_TIME


def _checked(items: dict[str, Any]) -> dict[str, _Item]:
    for key, item in items.items():
        if not _is_item(item):
            raise DamagedError(key)
    return items


def _upgraded(old: dict[str, _Item], *, only_log: bool) -> Items:
    forgotten_at = old[_FORGOTTEN]["at"] if _FORGOTTEN in old else -1
    old = {key: item for key, item in old.items() if item["at"] > forgotten_at}
    items: Items = {}
    about_rounds = []
    for key, item in old.items():
        if item["kind"] == "entry" and not item["task"] and item["version"] in ("round", "round reviewed"):
            about_rounds.append(item)
        elif item["kind"] == "entry":
            items[key] = _from_entry(item)
        elif item["kind"] == "place" and key == "place analysis":
            items[LAYOUT_KEY] = {"kind": "layout", **_stamp(item), "position": item["screen"]}
        elif item["kind"] == "place":
            items[key] = _from_place(item)
        elif item["kind"] == "language":
            began_in = key.removeprefix("language ")
            items[key] = {"kind": "setting", **_stamp(item), "language": item["code"], "insteadOf": began_in}
        elif not only_log:
            items |= _from_game(key, item)
    items |= _bundled_editions([item for item in items.values() if item["kind"] == "deed"])
    return items if only_log else items | _rounds(about_rounds)


def _bundled_editions(deeds: list[Deed]) -> Items:
    """Note what each deed on a bundled task was asked, which is known, and return the items for those lessons."""
    items: Items = {}
    for deed in sorted(deeds, key=order_of):
        name = deed["task"].partition(".")[0]
        if name not in bundled_lessons():
            continue
        asked = _bundled(name)
        if any((task["id"], task["version"]) == (deed["task"], deed["version"]) for task in asked["tasks"]):
            deed["lesson"] = asked["edition"]
            kept: Lesson = {"kind": "lesson", "order": deed["order"], "at": deed["at"], **asked}
            items.setdefault(lesson_key(asked["edition"]), kept)
    return items


@cache
def _bundled(name: str) -> AskedLesson:
    return asked_in(lesson(name, language=ENGLISH))


def _stamp(item: _Item) -> Stamp:
    """Return an item's order and date, which were one number."""
    return Stamp(order=item["at"], at=_date(item))


def _date(item: _Item) -> str:
    return clock.local_time(item["at"]).isoformat()


def _from_entry(entry: _Entry) -> Item:
    given = entry["given"]
    if entry["version"] == "dropped":
        return {"kind": "deletion", **_stamp(entry)}
    if entry["did"] == "hand-in":
        return HandedIn(kind="hand-in", order=entry["at"], at=_date(entry), learner=" ".join(given))
    did: Did = entry["did"]
    deed = Deed(kind="deed", order=entry["at"], at=_date(entry), task=entry["task"], version=entry["version"], did=did)
    if did == "foul":
        deed["given"] = given[:1]
        deed["rule"] = "".join(given[1:2])
    elif given:
        deed["given"] = [shortened(part) for part in given]
    if entry["outcome"] not in ("", "open"):
        deed["outcome"] = entry["outcome"]
    if "of" in entry:
        deed["of"] = entry["of"]
    if not entry["task"].startswith(MISTAKE):
        deed["lesson"] = ""
    return deed


def _from_place(place: _Place) -> KeptPlace:
    return {
        "kind": "place",
        **_stamp(place),
        "screen": place["screen"],
        "cards": place["screen"].partition(" ")[0],
        "tries": [shortened(move) for move in place["tries"]],
        "ended": place["ended"],
    }


# Rounds


def _rounds(entries: list[_Entry]) -> Items:
    """Return the rounds. Each was one entry for what was played, and another for the coach's figures."""
    entries = sorted(entries, key=lambda entry: entry["at"])
    reviews: dict[str, str] = {}
    for entry in entries:
        if entry["version"] == "round reviewed" and entry["given"]:
            reviews.setdefault(entry["given"][0], entry["given"][-1])
    rounds: Items = {}
    for entry in entries:
        if entry["version"] == "round":
            played = _round(entry, reviews)
            rounds.setdefault(round_key(played["start"], played["moves"]), played)
    return rounds


def _round(entry: _Entry, reviews: dict[str, str]) -> Round:
    """Return one round. If it cannot be read, its text stands for its start, and the history calls it damaged."""
    played: Round = {
        "kind": "round",
        "order": entry["at"],
        "at": _date(entry),
        "name": digest(entry["given"]),
        "seat": 0,
        "opponents": [],
        "won": False,
        "helped": [],
        "start": json.dumps(entry["given"]),
        "moves": "",
    }
    with suppress(ValueError):
        name, seat, opponents, won, helped, start, codes = entry["given"]
        scene = tree_of(restore(start)).scenes[0]
        played |= {
            "name": name,
            "seat": int(seat),
            "opponents": opponents.split(),
            "won": bool(won),
            "helped": [int(turn) for turn in helped.split()],
            "start": position_text(scene),
            "moves": short_moves(_line(scene.root, codes)),
        }
        played["figures"] = _figures(reviews.get(name, ""))  # without them, it is reviewed again
    return played


def _line(root: Node, codes: str) -> list[Node]:
    """Replay a round's moves. Each was a letter for its place among the legal moves."""
    line = [root]
    for code in codes:
        moves = dict(enumerate(sorted(line[-1].state.legal_moves(), key=str), _FIRST_MOVE_CODE))
        if ord(code) not in moves:
            raise ValueError(code)
        line.append(line[-1].add(moves[ord(code)]))
    return line


def _figures(text: str) -> Figures:
    figures = json.loads(text)
    if not (isinstance(figures, dict) and fits(figures.get("habits"), dict[str, list[float]])):
        raise ValueError(text)
    figures["habits"] = {
        lesson: HabitFigures(chances=int(chances), missed=int(missed), cost=cost)
        for lesson, (chances, missed, cost) in figures["habits"].items()
    }
    if not fits(figures, Figures):
        raise ValueError(text)
    return cast(Figures, figures)


# Games and drafts


def _from_game(key: str, old: _Game) -> Items:
    """Give the document, and a draft for each of its reviews that was left in the middle of an edit."""
    items: Items = {key: _document(old, old["main"])}
    for name, sheet in old["visits"].items():
        if sheet["unmended"]:
            draft = _document(old | {"blank": False, "visits": {}, "file": [], "savedAs": "", "ofFile": False}, sheet)
            items[f"{key} {name}"] = draft | {"isCopy": True}
    return items


def _document(old: _Game, sheet: _Sheet) -> KeptDocument:
    text = sheet["text"]
    title = old["title"]
    noted = old.get("standing") if sheet is old["main"] else None
    standing = Standing(players=[], scores=[], stocks=[], isScored=False)
    if noted and noted["players"]:
        standing = {**noted, "isScored": old["scored"]}
    else:  # a draft, which today's writer may spell differently; or a game whose standing was not noted
        try:
            game = _with_notes(restore(text), sheet["unmended"])
            text = game.dumps()
            title = title_of(game)
            standing = standing_of(game)
        except ValueError:  # opening it gives the reason
            text = "\n".join([text, *(unfinished_text(editing.unread(note)) for note in sheet["unmended"].values())])

    def renamed(hashed: str) -> str:
        """Return today's key for that hash, if it is of the document's own text. Any other stays as it is."""
        return content_key(text) if hashed == digest(sheet["text"]) and not sheet["unmended"] else hashed

    kept: KeptDocument = {
        "kind": "document",
        "order": old["at"],
        "at": _date(old),
        "name": _name(old["slot"]),
        "began": [renamed(hashed.removeprefix(_COPY)) for hashed in old["began"]],
        "content": content_key(text),
        "isBlank": old["blank"],
        "title": title,
        "standing": standing,
        "text": text,
        "lines": [],
        "left": _left(old, sheet),
        "ofFile": old.get("ofFile", False),
        "isCopy": any(hashed.startswith(_COPY) for hashed in old["began"]),
    }
    path, saved, data, *_ = *(old.get("file") or [old["savedAs"]]), "", ""
    if path:
        kept["file"] = {"path": path, "text": renamed(saved), "data": data}
    return kept


def _with_notes(game: Game, unmended: dict[str, str]) -> Game:
    tree = tree_of(game)
    for address, note in unmended.items():
        if node := node_at(tree, address):
            tree.write(node, node.note, (*node.blocks, editing.unread(note)))
    return game


def _name(slot: str) -> DocumentName:
    """Return the name that a slot stands for. A table's arguments were hashed, so there the whole slot stays."""
    word, _, value = slot.partition(" ")
    for by in ("name", "file", "lesson", "course"):
        if word == by:
            return cast(DocumentName, {"by": by, "value": value})
    return DocumentName(by="arguments", value=slot)


def _left(old: _Game, sheet: _Sheet) -> Left:
    left = Left(address=sheet["address"], editing=sheet["editing"], tutor=old["tutor"], reasons=old["reasons"])
    helped: list[list[int]] = []
    for note in old.get("helped", ()):
        if found := re.fullmatch("([0-9]{1,4}) ([0-9]{1,9})", note):
            scene, turn = map(int, found.groups())
            helped += [[] for _ in range(scene + 1 - len(helped))]
            helped[scene].append(turn)
    left["helped"] = helped
    left["uncounted"] = "all" in old.get("helped", ())
    for name, visited in old["visits"].items():
        visit = _visit(name, visited["text"])
        if visit["kind"] == "review":
            left.setdefault("reviews", []).append({"of": visit, "text": visited["text"]})
        if name == old["visiting"]:
            left["visit"] = visit
    return left


def _visit(name: str, text: str) -> Visit:
    if found := re.fullmatch("review (.+) ([0-9])", name):
        return ReviewVisit(kind="review", cards=found[1], seat=int(found[2]))
    if name.startswith("study "):
        return {"kind": "lesson", "name": name.removeprefix("study ")}
    return {"kind": "puzzles", "text": text}


# Hashes, which are resolved when the lesson or the table opens


def place_of(work: Work, screens: Screens) -> KeptPlace | None:
    """Find a place that was kept under the lesson's first cards."""
    return work.places.get(place_key(screens.key.version))


def hashes_of(text: str) -> set[str]:
    """Give each hash that format 1 may have had for a text of today."""
    return set(map(digest, _spellings(text)))


def _spellings(text: str) -> set[str]:
    """Return each way in which that text may have been written: in any lesson format, with colons escaped or not."""
    texts = {text, with_colons(text)}
    for short, theme in SHORT_THEMES.items():
        texts.add(text.replace(f"\ntheme: {theme}\n", f"\ntheme: {short}\n", 1))
    return {
        re.sub("(?<=```skipbo\nformat: )[0-9]+", str(version), each, count=1)
        for each in texts
        for version in _LESSON_FORMATS
    }


class Resolver:
    """Gives a document that format 1 kept for a table the name and the base that this table has today."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._bases = hashes_of(wanted.base)
        self._slots: set[str] = set()  # of this table
        self._first_slots: set[str] = set()  # of this table, as the first release had them
        self._drafts: set[str] = set()  # the texts that the first release's draft must have begun from
        text, seating, rules, seed, first, switches = wanted.arguments
        for spelling in _spellings(text):
            arguments = [spelling, seating, rules and format_rules(rules), seed, first, switches]
            self._slots.add("table " + digest(json.dumps(arguments, default=str)))
            self._first_slots.add(digest(repr((spelling, str(seating), rules, seed, first, *switches))))
        if not is_played(wanted.game):
            self._first_slots = {f"draft {cards_key(tree_of(wanted.game).scenes[0].root.position)}"}
            self._drafts = hashes_of(wanted.game.dumps())
        if wanted.name["by"] != "arguments":
            self._slots = set()
        if wanted.name["by"] == "name":
            self._first_slots = set()

    def resolved(self, kept: KeptDocument) -> KeptDocument:
        """Return the document as it would be kept today. Any other table's comes back as it is."""
        wanted = self._wanted
        slot = kept["name"]["value"] if kept["name"]["by"] == "arguments" else ""
        if slot in self._first_slots:
            fits_base = is_played(wanted.game) or not self._drafts.isdisjoint(kept["began"])
        elif slot in self._slots or kept["name"] == wanted.name:
            fits_base = not self._bases.isdisjoint(kept["began"])
        else:
            return kept
        today = kept | {"name": wanted.name}
        if fits_base:
            today["began"] = [wanted.began]
        if "file" in kept and kept["file"]["text"] in self._bases:
            today["file"] = kept["file"] | {"text": wanted.began}
        return today
