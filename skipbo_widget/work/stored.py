"""Work as JSON: reading a work file or a hand-in of any known format, and writing a work file."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, NamedTuple, cast, get_args

from ..engine.typed import quoted
from . import format_1
from .clock import is_readable
from .items import FORMAT, HandIn, Item, Items
from .shapes import fields_of, fits, options_of
from .words import say

WORK = "skipbo-work"
HAND_IN = "skipbo-hand-in"
MAX_BYTES = 50_000_000
_SHAPE_OF_KIND = {get_args(fields_of(shape)["kind"])[0]: shape for shape in options_of(Item)}
_COMPACT = json.JSONEncoder(separators=(",", ":"))


class UnreadableError(Exception):
    """Its message follows the file's name."""


class Stored(NamedTuple):
    """What a work file holds. `follows` is the id of the file whose place it took, if there was one."""

    id: str
    follows: str
    items: Items


def content_of(data: bytes, kinds: tuple[str, ...]) -> dict[str, Any]:
    """Parse a file of one of those kinds. Raises UnreadableError, also for a format that is too new."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(say("too-large", size=MAX_BYTES // 1_000_000))
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise UnreadableError(say("unparsed-at" if line else "unparsed", line=line)) from None
    if not isinstance(content, dict) or content.get("kind") not in kinds:
        raise UnreadableError(say("foreign"))
    version = content.get("format")
    if type(version) is not int or version < 1:
        raise UnreadableError(say("damaged"))
    if version > FORMAT:
        raise UnreadableError(say("newer", version=version))
    return content


def work_in(content: dict[str, Any], *, only_log: bool = False) -> Stored:
    """Check the content of a work file. With `only_log`, its games and rounds may be left out."""
    if content["format"] == FORMAT and not content.get("id"):
        raise UnreadableError(say("damaged"))
    content = _upgraded(content, only_log=only_log)
    header = [content.get("id"), content.get("follows", "")]
    if not fits(header, list[str]) or content.keys() - {"kind", "format", "id", "follows", "items"}:
        raise UnreadableError(say("damaged"))
    return Stored(content["id"], content.get("follows", ""), _checked(content.get("items")))


def hand_in_in(content: dict[str, Any]) -> HandIn:
    """Check the content of a file that was handed in."""
    content = _upgraded(content, only_log=True)
    _checked(content.get("items"))
    if not fits(content | {"items": {}}, HandIn):
        raise UnreadableError(say("damaged"))
    return cast(HandIn, content)


def _upgraded(content: dict[str, Any], *, only_log: bool) -> dict[str, Any]:
    if content["format"] == FORMAT:
        return content
    try:
        return format_1.upgraded_file(content, only_log=only_log)
    except format_1.DamagedError as error:
        raise UnreadableError(say("damaged-at", key=quoted(error.key)) if error.key else say("damaged")) from None


def _checked(items: object) -> Items:
    if not isinstance(items, dict):
        raise UnreadableError(say("damaged"))
    for key, item in items.items():
        if not is_item(item):
            raise UnreadableError(say("damaged-at", key=quoted(key)))
    return items


def is_item(value: Any) -> bool:
    """Tell whether JSON from outside is an item."""
    kind = value.get("kind") if isinstance(value, dict) else None
    shape = _SHAPE_OF_KIND.get(kind) if isinstance(kind, str) else None
    return shape is not None and fits(value, shape) and is_readable(value)


def line_for(key: str, item: Item) -> str:
    """Write one item of a work file, in ASCII."""
    return f"{_COMPACT.encode(key)}:{_COMPACT.encode(item)}"


def file_text(file_id: str, follows: str, lines: Iterable[str]) -> str:
    """Write a work file, with one item a line."""
    header = {"kind": WORK, "format": FORMAT, "id": file_id} | ({"follows": follows} if follows else {})
    opening = json.dumps(header).removesuffix("}")
    items = ",\n".join(lines)
    return f'{opening}, "items": {{\n{items}\n}}}}\n'
