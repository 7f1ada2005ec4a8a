"""`assign`, by which a teacher says whose a file is."""

from __future__ import annotations

import json
import os
import re
import shlex
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import PurePath

from ...engine.typed import listed, quoted, suggestion
from ..finding import shown
from ..words import say

Assignments = Mapping[str | os.PathLike[str], str | int]
Parts = tuple[str, ...]
_HARMLESS_IN_QUOTES = re.compile(r"[\w .,/()@#=+'-]*")  # in the shells of Windows too
MOST_NAMED = 5


def _parts(path: str | os.PathLike[str]) -> Parts:
    return PurePath(unicodedata.normalize("NFC", os.fspath(path)).replace("\\", "/")).parts


class Places:
    """The files that were read and the folders above them, by the ends of their paths."""

    def __init__(self, paths: Iterable[PurePath]) -> None:
        self._by_end = defaultdict[Parts, set[PurePath]](set)
        for place in {place for path in paths for place in (path, *path.parents)}:
            parts = _parts(place)
            for start in range(len(parts)):
                self._by_end[parts[start:]].add(place)

    def _ending_in(self, end: Parts) -> set[PurePath]:
        places = self._by_end.get(end, set())
        return {place for place in places if _parts(place) == end} or places

    def assigned(self, assign: Assignments) -> dict[PurePath, str]:
        """Find each place that is named. Raises ValueError for a name that fits none, or several."""
        if not isinstance(assign, Mapping) or not all(isinstance(who, str | int) for who in assign.values()):
            raise TypeError('assign gives files their learners, as in {"work (2).json": "Ana Ruiz"}.')
        found: dict[PurePath, str] = {}
        for name, who in assign.items():
            places = sorted(self._ending_in(_parts(name)))
            if not places:
                advice = suggestion(PurePath(name).name, sorted({end[-1] for end in self._by_end}))
                raise ValueError(f"assign names {quoted(name)}, and no work was read from such a file. {advice}")
            if len(places) > 1:
                some = listed(map(shown, places[:MOST_NAMED]), "or")
                raise ValueError(f"assign names {quoted(name)}, which could be {some}. Add its folder.")
            if not str(who).strip() or found.setdefault(places[0], str(who)) != str(who):
                raise ValueError(f"assign must give {quoted(name)} to one learner.")
        return found

    def line_for(self, path: PurePath, who: str) -> str:
        """Write what to type, in Python and in a command, to give a file to someone."""
        parts = _parts(path)
        ends = (parts[start:] for start in reversed(range(len(parts))))
        end = next((end for end in ends if self._ending_in(end) == {path} and not end[0].startswith("-")), parts)
        name = PurePath(*end).as_posix()
        option = f"{name}={who}"
        option = f'"{option}"' if _HARMLESS_IN_QUOTES.fullmatch(option) else shlex.quote(option)
        python = json.dumps({name: who}, ensure_ascii=not (name + who).isprintable())
        return say("assign-line", python=f"assign={python}", command=f"--assign {option}")
