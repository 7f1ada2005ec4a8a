"""Students' files: whom each stands for."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePath


def is_clutter(path: PurePath) -> bool:
    """What an editor or an operating system has left in a folder."""
    return any(re.fullmatch(r"\.[^.].*|__MACOSX|__pycache__|Thumbs\.db", part) for part in path.parts)


def without_copy_mark(stem: str) -> str:
    """Browsers and file managers mark a second file of one name.

    >>> [without_copy_mark(stem) for stem in ("ana (1)", "ana - Kopie (2)", "ana copy 2", "week 2")]
    ['ana', 'ana', 'ana', 'week 2']
    """
    return re.sub(r"(?i)(?<=.)(?: (?:- )?(?:copy|kopie|copia)(?: [0-9]+)?)?(?: ?\([0-9]{1,3}\))?$", "", stem, count=1)


def owners(paths: Iterable[PurePath]) -> dict[PurePath, str]:
    """A file's stem. Files of one name go by the folders that tell them apart.

    >>> list(owners(map(PurePath, ["ana.py", "in/ben/week1/bot.py", "in/cara/week1/bot.py"])).values())
    ['ana', 'ben', 'cara']
    """
    alike = defaultdict[str, list[PurePath]](list)
    for path in paths:
        alike[without_copy_mark(path.stem).casefold()].append(path)
    found: dict[PurePath, str] = {}
    for group in alike.values():
        shared = set.intersection(*(set(path.parent.parts) for path in group))
        found |= {
            path: " ".join(part for part in path.parent.parts if part not in shared) or path.stem for path in group
        }
    return found
