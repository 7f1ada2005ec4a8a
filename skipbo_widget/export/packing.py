"""Make a page's data small, and safe to stand anywhere in HTML. js/src/hosts/unpack.ts undoes it."""

from __future__ import annotations

import base64
import gzip
import json


def as_text(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, compresslevel=7, mtime=0)).decode()


def pack(value: object) -> str:
    return as_text(json.dumps(value, separators=(",", ":"), check_circular=False).encode())
