"""Students' files: whom each stands for."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePath


def is_clutter(path: PurePath) -> bool:
    """What an editor or an operating system has left in a folder."""
    return any(re.fullmatch(r"\.[^.].*|__MACOSX|__pycache__|Thumbs\.db", part) for part in path.parts)


def owners(paths: Iterable[PurePath]) -> dict[PurePath, str]:
    """A file's stem. Files of one name go by the folders that tell them apart.

    >>> list(owners(map(PurePath, ["ana.py", "in/ben/week1/bot.py", "in/cara/week1/bot.py"])).values())
    ['ana', 'ben', 'cara']
    """
    alike = defaultdict[str, list[PurePath]](list)
    for path in paths:
        alike[path.name].append(path)
    found: dict[PurePath, str] = {}
    for group in alike.values():
        shared = set.intersection(*(set(path.parts) for path in group))
        found |= {path: " ".join(part for part in path.parts if part not in shared) or path.stem for path in group}
    return found
