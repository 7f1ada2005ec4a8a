"""What a lesson's texts refer to: links that are defined elsewhere in it, and pictures from its folder."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from ..engine.annotations import Prose, References
from ..engine.game import Node, Tree
from ..engine.typed import quoted
from .limits import MAX_PICTURE_BYTES, MAX_PICTURE_BYTES_A_FILE
from .markdown import definitions_in, mentions_in
from .tasks import Task, tasks_at

_PICTURE_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp", ".svg": "svg+xml"}


class Text(NamedTuple):
    """Some Markdown, and its step. `line` is where it or its task begins in the file, if that is known."""

    markdown: str
    node: Node
    line: int | None = None
    in_task: bool = False

    def line_of(self, offset: int) -> int | None:
        return self.line and self.line + (0 if self.in_task else offset)


class Doubt(NamedTuple):
    line: int | None
    reason: str


def texts_at(node: Node) -> Iterator[Text]:
    if node.note:
        yield Text(node.note, node)
    for block in node.blocks:
        if isinstance(block, Prose):
            yield Text(block.markdown, node, block.line)
        elif isinstance(block, Task):
            yield from (Text(text, node, block.line, in_task=True) for text in block.texts())


def texts_in(tree: Tree) -> Iterator[Text]:
    for scene in tree.scenes:
        if scene.preface:
            yield Text(scene.preface, scene.root, scene.preface_line)
        for node in scene.root.descendants():
            if node.note or node.blocks:
                yield from texts_at(node)


def look_up(tree: Tree) -> None:
    """Bring the tree's references up to date with its texts."""
    texts = [text for text in texts_in(tree) if "[" in text.markdown]
    # Of two definitions, Markdown takes the first.
    links = {link[0]: link for text in reversed(texts) for link in definitions_in(text.markdown)}
    defined, carried = References(tuple(links.values())), dict(tree.references.pictures)
    pictures, room = {}, MAX_PICTURE_BYTES_A_FILE
    for address, uses in Counter(address for _, _, address in _pictures_in(texts, defined)).items():
        with suppress(ValueError):  # `missing_pictures` gives the reason
            picture = carried.get(address) or _read_picture(tree.folder, address)
            if (size := uses * len(picture) * 3 // 4) <= room:
                pictures[address], room = picture, room - size
    references = defined._replace(pictures=tuple(pictures.items()))
    tree.set_references(references)
    for node in {text.node for text in texts if text.in_task}:
        if any(task.references != references for task in tasks_at(node)):
            blocks = (replace(each, references=references) if isinstance(each, Task) else each for each in node.blocks)
            tree.write(node, node.note, tuple(blocks))


def missing_pictures(texts: Iterable[Text], tree: Tree) -> Iterator[Doubt]:
    shown = dict(tree.references.pictures)
    for text, offset, address in _pictures_in(texts, tree.references):
        if address not in shown:
            try:
                _read_picture(tree.folder, address)
                reason = f"A lesson's pictures can have {MAX_PICTURE_BYTES_A_FILE // 10**6} MB in all."
            except ValueError as error:
                reason = str(error)
            yield Doubt(text.line_of(offset), f"The picture {quoted(unquote(address))} is not shown. {reason}")


def _pictures_in(texts: Iterable[Text], references: References) -> Iterator[tuple[Text, int, str]]:
    for text in texts:
        mentions = mentions_in(text.markdown, references) if "![" in text.markdown else ()
        yield from ((text, offset, address) for kind, address, offset in mentions if kind == "picture")


def _read_picture(folder: str, address: str) -> str:
    """As a data URL. In an <img>, an SVG file runs no script and loads nothing."""
    if not folder:
        raise ValueError("Save the lesson in the picture's folder, and open it with sb.load.")
    try:
        path = (Path(folder) / unquote(address)).resolve()
        if not path.is_relative_to(Path(folder).resolve()):
            raise ValueError("It is outside the lesson's folder. Put it beside the lesson.")
        if path.suffix.lower() not in _PICTURE_TYPES:
            raise ValueError("Use a PNG, JPEG, GIF, WebP or SVG file.")
        if not path.is_file():
            raise ValueError("There is no such file in the lesson's folder.")
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise ValueError(f"A picture can have {MAX_PICTURE_BYTES // 1000} kB at most. Make it smaller.")
        data = path.read_bytes()
    except (OSError, RuntimeError):  # before Python 3.13, a loop of links is a RuntimeError
        raise ValueError("The file cannot be read.") from None
    return f"data:image/{_PICTURE_TYPES[path.suffix.lower()]};base64,{base64.b64encode(data).decode()}"
