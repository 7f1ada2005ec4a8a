"""What a lesson's texts refer to: links that are defined elsewhere in it, and pictures from its folder."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from ..engine.annotations import Block, Prose, References
from ..engine.game import Node, Scene, Tree, per_scene
from ..engine.typed import quoted
from .complaints import complain
from .files import write_atomically
from .limits import MAX_PICTURE_BYTES, MAX_PICTURE_BYTES_A_FILE
from .markdown import definitions_in, mentions_in
from .tasks import Task, tasks_at

MOST_PICTURES_LISTED = 200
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


def texts_of(block: Block, node: Node) -> list[Text]:
    if isinstance(block, Task):
        return [Text(text, node, block.line, in_task=True) for text in block.texts()]
    return [Text(block.markdown, node, block.line)] if isinstance(block, Prose) else []


def texts_in(tree: Tree) -> Iterator[Text]:
    return (text for scene in tree.scenes for text in texts_of_scene(scene))


def texts_of_scene(scene: Scene) -> Iterator[Text]:
    if scene.preface:
        yield Text(scene.preface, scene.root, scene.preface_line)
    for node in scene.root.descendants():
        if node.note:
            yield Text(node.note, node)
        for block in node.blocks:
            yield from texts_of(block, node)


class _Needs(NamedTuple):
    texts: list[Text]
    links: list[tuple[str, str, str]]


@per_scene
def _needs(scene: Scene) -> _Needs:
    """The texts that may refer to something, and the links that they define."""
    texts = [text for text in texts_of_scene(scene) if "[" in text.markdown]
    return _Needs(texts, [link for text in texts for link in definitions_in(text.markdown)])


@per_scene
def _addresses(scene: Scene, defined: References) -> list[str]:
    return [address for _, _, address in _pictures_in(_needs(scene).texts, defined)]


@per_scene
def _out_of_date(scene: Scene, references: References) -> list[Node]:
    nodes = {text.node for text in _needs(scene).texts if text.in_task}
    return [node for node in nodes if any(task.references != references for task in tasks_at(node))]


def look_up(tree: Tree) -> None:
    """Bring the tree's references up to date with its texts."""
    # Of two definitions, Markdown takes the first.
    links = {link[0]: link for scene in reversed(tree.scenes) for link in reversed(_needs(scene).links)}
    defined, carried = References(tuple(links.values())), dict(tree.references.pictures)
    pictures, room = {}, MAX_PICTURE_BYTES_A_FILE
    for address, uses in Counter(address for scene in tree.scenes for address in _addresses(scene, defined)).items():
        with suppress(ValueError):  # `missing_pictures` gives the reason
            picture = carried.get(address) or _read_picture(tree.folder, address)
            if (size := uses * len(picture) * 3 // 4) <= room:
                pictures[address], room = picture, room - size
    references = defined._replace(pictures=tuple(pictures.items()))
    tree.set_references(references)
    for node in [node for scene in tree.scenes for node in _out_of_date(scene, references)]:
        blocks = (replace(each, references=references) if isinstance(each, Task) else each for each in node.blocks)
        tree.write(node, node.note, tuple(blocks))


def pictures_in_folder(folder: str) -> list[str]:
    """Also those one folder down."""
    paths = chain(Path(folder).glob("*"), Path(folder).glob("[!.]*/*"))
    pictures = islice((path for path in paths if path.suffix.lower() in _PICTURE_TYPES), MOST_PICTURES_LISTED)
    return sorted(path.relative_to(folder).as_posix() for path in pictures)


def bring_pictures(tree: Tree, folder: Path) -> None:
    """Put them where a copy of the lesson in that folder looks for them. No file is replaced."""
    for address, picture in tree.references.pictures:
        with suppress(OSError, RuntimeError):  # `pictures_left` names it
            path = (folder / unquote(address)).resolve()
            if path.is_relative_to(folder.resolve()) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, base64.b64decode(picture.partition(",")[2]))


def pictures_left(tree: Tree, folder: str) -> str:
    """A sentence about those that a copy of the lesson in that folder would not show, if there are any."""
    left = dict(tree.references.pictures) if folder != tree.folder else {}
    for address, picture in list(left.items()):
        with suppress(ValueError):
            if _read_picture(folder, address) == picture:
                del left[address]
    return complain("pictures-left", names=", ".join(quoted(unquote(name)) for name in left)) if left else ""


def missing_pictures(texts: Iterable[Text], tree: Tree) -> Iterator[Doubt]:
    shown = dict(tree.references.pictures)
    for text, offset, address in _pictures_in(texts, tree.references):
        if address not in shown:
            try:
                _read_picture(tree.folder, address)
                reason = complain("pictures-large", most=MAX_PICTURE_BYTES_A_FILE // 10**6)
            except ValueError as error:
                reason = str(error)
            yield Doubt(text.line_of(offset), complain("picture-missing", name=quoted(unquote(address)), reason=reason))


def _pictures_in(texts: Iterable[Text], references: References) -> Iterator[tuple[Text, int, str]]:
    for text in texts:
        mentions = mentions_in(text.markdown, references) if "![" in text.markdown else ()
        yield from ((text, offset, address) for kind, address, offset in mentions if kind == "picture")


def _read_picture(folder: str, address: str) -> str:
    """As a data URL. In an <img>, an SVG file runs no script and loads nothing."""
    if not folder:
        raise ValueError(complain("picture-no-folder"))
    try:
        path = (Path(folder) / unquote(address)).resolve()
        if not path.is_relative_to(Path(folder).resolve()):
            raise ValueError(complain("picture-outside"))
        if path.suffix.lower() not in _PICTURE_TYPES:
            raise ValueError(complain("picture-type"))
        if not path.is_file():
            raise ValueError(complain("picture-no-file"))
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise ValueError(complain("picture-large", most=MAX_PICTURE_BYTES // 1000))
        data = path.read_bytes()
    except (OSError, RuntimeError):  # before Python 3.13, a loop of links is a RuntimeError
        raise ValueError(complain("picture-unreadable")) from None
    return f"data:image/{_PICTURE_TYPES[path.suffix.lower()]};base64,{base64.b64encode(data).decode()}"
