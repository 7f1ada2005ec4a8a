"""Make a page's data small, and safe to stand anywhere in HTML. js/src/unpack.ts undoes it."""

from __future__ import annotations

import base64
import gzip
import json
from typing import Any

SHORTEST_SHARED_TEXT = 5  # in UTF-16 units, as JavaScript counts


def as_text(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def pack(value: object) -> str:
    return as_text(json.dumps(_Sharer().write(value), separators=(",", ":")).encode())


class _Sharer:
    """Writes a list, an object or a text once. After that it is a negative number: -1 for the first one finished.

    Frames repeat each other across far more than the 32 kB that gzip can look back.
    """

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._by_identity: dict[int, int] = {}

    def write(self, value: object) -> Any:
        return self._written(value)[0]

    def _written(self, value: object) -> tuple[Any, object]:
        """The value as it is written here, and as it is written from now on."""
        key: object
        written: Any
        if known := self._by_identity.get(id(value)):
            return known, known
        if isinstance(value, dict):
            parts = {name: self._written(item) for name, item in value.items()}
            written = {name: now for name, (now, _) in parts.items()}
            key = "object", *((name, later) for name, (_, later) in parts.items())
        elif isinstance(value, list | tuple):
            items = [self._written(item) for item in value]
            written, key = [now for now, _ in items], ("list", *(later for _, later in items))
        elif isinstance(value, str) and len(value.encode("utf-16-le", "replace")) >= 2 * SHORTEST_SHARED_TEXT:
            written = key = value
        else:
            assert not (isinstance(value, int | float) and value < 0), "a negative number would be read as a reference"
            return value, repr(value)  # True must not be taken for 1
        # If the whole is known, so are its parts, and nothing new was numbered on the way here.
        is_new = key not in self._numbers
        number = self._by_identity[id(value)] = self._numbers.setdefault(key, -len(self._numbers) - 1)
        return written if is_new else number, number
