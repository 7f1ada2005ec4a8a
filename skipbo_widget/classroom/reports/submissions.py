"""Read the work in a file that was handed in."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from ...work.items import PERSON_KEY, Deed, Items
from ...work.stored import HAND_IN, WORK, UnreadableError, content_of, hand_in_in, work_in
from ..finding import Found, bytes_of
from ..naming import tidy
from ..words import say

Key = tuple[str, str]
_HAND_IN = re.compile(r'\{\s*"kind":\s*"skipbo-hand-in"')
_AS_TYPED = str.maketrans({"\u00a0": " ", "“": '"', "”": '"', "„": '"'})


@dataclass(eq=False)
class Submission:
    """A `keep` file `covers` no lesson, and names its `learner` only where several people share a folder."""

    path: PurePath
    inside: PurePath
    items: Items
    learner: str = ""
    title: str = ""
    covers: frozenset[Key] = frozenset()

    @cached_property
    def entries(self) -> list[Deed]:
        return [item for item in self.items.values() if item["kind"] == "deed"]

    @cached_property
    def worked_on(self) -> frozenset[Key]:
        return frozenset((entry["task"], entry["version"]) for entry in self.entries if entry["version"])

    @property
    def concerns(self) -> frozenset[Key]:
        return self.covers or self.worked_on

    @cached_property
    def deeds(self) -> frozenset[object]:
        return frozenset(map(deed_of, self.entries))


def deed_of(entry: Deed) -> tuple[object, ...]:
    """It is the same in every file that holds the entry."""
    return entry["order"], entry["task"], entry["version"], entry["did"], *entry.get("given", ())


def read(file: Found) -> list[Submission]:
    """Raises UnreadableError."""
    if not (data := bytes_of(file)):
        raise UnreadableError(say("empty"))
    is_pasted = b"skipbo-hand-in" in data and file.path.suffix.lower() in (".html", ".htm", ".txt")
    return [_submission(file, each) for each in (_pasted(data, file.path) if is_pasted else [data])]


def _pasted(data: bytes, path: PurePath) -> Iterator[bytes]:
    """A hand-in is one line of ASCII, whatever an editor has put around it and into it."""
    text = data.decode(errors="replace")
    text = html.unescape(re.sub("<[^<>]*>", "", text)) if path.suffix.lower() in (".html", ".htm") else text
    text = re.sub("[\r\n]", "", text).translate(_AS_TYPED)
    try:
        for start in [found.start() for found in _HAND_IN.finditer(text)] or [len(text)]:
            yield text[start : json.JSONDecoder().raw_decode(text, start)[1]].encode()
    except (ValueError, RecursionError):
        raise UnreadableError(say("cut-off")) from None


def _submission(file: Found, data: bytes) -> Submission:
    content = content_of(data, (WORK, HAND_IN))
    if content["kind"] == WORK:
        items = work_in(content, only_log=True).items
        person = items.get(PERSON_KEY)
        name = person["name"] if person and person["kind"] == "person" else ""
        return Submission(file.path, file.inside, items, tidy(name))
    handed = hand_in_in(content)
    covers = frozenset((task["id"], task["version"]) for task in handed["tasks"])
    return Submission(file.path, file.inside, handed["items"], tidy(handed["learner"]), tidy(handed["title"]), covers)
