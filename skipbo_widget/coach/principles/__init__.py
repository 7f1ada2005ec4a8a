"""The principles of good play. Each module here has one, as `PRINCIPLE`, and is found by itself."""

from __future__ import annotations

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from typing import TypeVar

from ..principle import Principle

Entry = TypeVar("Entry")


def _in_order(numbered: Iterable[dict[int, Entry]]) -> list[Entry]:
    """Return the entries of all those dicts, by their keys."""
    pairs = [pair for entries in numbered for pair in entries.items()]
    return [entry for _, entry in sorted(pairs, key=lambda pair: pair[0])]


def _found() -> list[Principle]:
    modules = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    return sorted((module.PRINCIPLE for module in modules), key=lambda principle: principle.number)


_ALL = _found()
PRINCIPLES = {principle.lesson: principle for principle in _ALL}

BUILDING_MARKS = _in_order(principle.building_marks for principle in _ALL)
DISCARDING_MARKS = _in_order(principle.discarding_marks for principle in _ALL)
FINE_MARKS = _in_order(principle.fine_marks for principle in _ALL)
BLUNDERS = _in_order(principle.blunders for principle in _ALL)
GAINS = _in_order(principle.gains for principle in _ALL)
DISCARD_REASONS = _in_order(principle.discard_reasons for principle in _ALL)
BUILDING_FAULTS = [finder for principle in _ALL for finder in principle.building_faults]
DISCARDING_FAULTS = [finder for principle in _ALL for finder in principle.discarding_faults]
