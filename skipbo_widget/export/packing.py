"""Make a page's data small, and safe to stand anywhere in HTML. js/src/hosts/unpack.ts undoes it."""

from __future__ import annotations

import base64
import gzip
import json
import marshal
from typing import Any

SHORTEST_SHARED_TEXT = 5  # in UTF-16 units, as JavaScript counts
_WITHOUT_REFERENCES = 2  # the version of marshal in which equal values give equal bytes


def as_text(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def pack(value: object) -> str:
    return as_text(json.dumps(_Sharer().write(value), separators=(",", ":")).encode())


class _Sharer:
    """Writes a list, an object or a text once. After that it is a negative number: -1 for the first one finished.

    Frames repeat each other across far more than the 32 kB that gzip can look back.
    """

    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}

    def write(self, value: object) -> Any:
        if isinstance(value, str):
            if len(value.encode("utf-16-le", "replace")) < 2 * SHORTEST_SHARED_TEXT:
                return value
        elif not isinstance(value, dict | list | tuple):
            assert not (isinstance(value, int | float) and value < 0), "a negative number would be read as a reference"
            return value
        if known := self._numbers.get(key := marshal.dumps(value, _WITHOUT_REFERENCES)):
            return known
        if isinstance(value, dict):
            value = {name: self.write(item) for name, item in value.items()}
        elif not isinstance(value, str):
            value = [self.write(item) for item in value]
        self._numbers[key] = -len(self._numbers) - 1
        return value
