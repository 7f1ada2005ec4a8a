"""A small neural network on whole numbers, so that it gives the same answer on every machine."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from .features import FACT_COUNT, STOPS

SCALE = 1000  # a weight of 1.0 is stored as this


class Network:
    """`rows` has a row for each fact: a direct weight for each stop, then the weights into the hidden layer."""

    def __init__(self, rows: Sequence[Sequence[int]], outputs: Sequence[int]) -> None:
        if len(rows) != FACT_COUNT:
            raise ValueError(f"The weights are for {len(rows)} facts, but there are {FACT_COUNT}. Fit them again.")
        lanes = len(rows[0])
        # A row is packed into one long integer, so that Python adds all of its weights in one step.
        self._rows = [sum(weight << 32 * lane for lane, weight in enumerate(row)) for row in rows]
        self._signs = sum(1 << 32 * lane + 31 for lane in range(lanes))
        self._lanes = struct.Struct(f"<{lanes}i")
        self._outputs = outputs

    def value(self, facts: Sequence[int], stop: int) -> float:
        packed = sum(map(self._rows.__getitem__, facts), self._signs) ^ self._signs
        sums: tuple[int, ...] = self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))
        total = sums[stop] * SCALE
        for hidden, weight in zip(sums[len(STOPS) :], self._outputs, strict=True):
            if hidden > 0:
                total += hidden * weight
        return total / (SCALE * SCALE)


@cache
def fitted(name: str) -> Network:
    return Network(**json.loads((files(__package__) / "weights" / f"{name}.json").read_text(encoding="utf-8")))
