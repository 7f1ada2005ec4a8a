"""Write a pointer or a picture into a text, for an author who knows no Markdown."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from urllib.parse import quote

from ...engine.typed import as_markdown

_POINTER = re.compile(r"(?<!!)\[([^][]*)\]\(#[^()\s]*\)")


def with_pointer(text: str, start: int, end: int, place: str) -> str:
    """Return the text with the words from `start` to `end` pointing at that place, and at no other."""
    for old in _POINTER.finditer(text):
        if old.start() < end and start < old.end():
            start = min(start, old.start())
            end = max(end, old.end())
    chosen = _POINTER.sub(r"\1", text[start:end])
    if not (words := re.search(r"\S(?:.*\S)?", chosen)):  # a link cannot leave its paragraph
        return text
    label = re.sub(r"(?<!\\)[][]", r"\\\g<0>", words[0])
    pointer = f"[{label}](#{quote(place.replace(' ', '-'), safe=chr(39))})"
    before = re.sub(r"!\Z", r"\\!", text[:start] + chosen[: words.start()])  # or it would be a picture
    return before + pointer + chosen[words.end() :] + text[end:]


def with_picture(text: str, name: str) -> str:
    described = as_markdown(re.sub("[-_]", " ", PurePosixPath(name).stem))
    return f"{text.rstrip()}\n\n![{described}]({quote(name)})".lstrip("\n")
