"""Read a lesson or a saved game. Whatever is wrong stops the load: nothing is skipped."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import cast, get_args

from ..engine.annotations import Block, References
from ..engine.errors import LessonWarning, NotationError, on_line
from ..engine.game import BotName, Game, GameKind, Node, Scene, Tree, tree_of
from ..engine.language import checked
from ..engine.position_notation import parse_position
from ..engine.state import State, position_of
from ..engine.typed import folded, numbered_lines, quoted, read_number, read_switch, suggestion, unmarked
from .bundle import themes
from .complaints import complain
from .demos.places import read_places
from .files import TOO_LARGE, decoded, own_file, read_bytes
from .limits import (
    FORMAT_VERSION,
    MAX_CAPTION_LENGTH,
    MAX_FILE_BYTES,
    MAX_POSITIONS_A_FILE,
    MAX_SCENES,
    MAX_TEXT_LENGTH,
)
from .move_lines import read_moves
from .parts import Part, opens_with_line_paragraph, prose_blocks, split
from .references import look_up, missing_pictures, texts_in
from .tasks import BLOCKS, read_task

_FRONT_MATTER = re.compile(
    r"\s*(---[ \t]*\n(?=(?:#.*\n|[ \t]*\n){0,99}[\w-]+ *:|(?:#.*\n){1,99}---)"
    r"(?:(?!```|~~~).*\n)*?(?:---|\.\.\.))[ \t]*(?:\n|$)"
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
ROOM_FOR_A_MOVE = 600  # on a note's line in a file, with the indent of the deepest variation
_CLOSING_HEADING = re.compile(r"(?:\A|\n)(#{1,6} .*)\Z")
MOST_ERRORS = 50
DEMOS_SINCE = 4  # the format
_DEMO_SETTINGS = ("caption", "show", "play on")
# Saved puzzles may name their theme by one of these.
SHORT_THEMES = {
    "stock": "bridges",
    "hand": "empty-hand",
    "block": "blocking",
    "wilds": "saving-wilds",
    "discard": "tidy-discards",
}


class NoTableError(NotationError):
    """The text may be no lesson at all."""


def load(path: str | os.PathLike[str]) -> Game:
    """Read a lesson or a saved game from a Markdown file, or raise NotationError."""
    try:
        data = read_bytes(path)
        game = _read(data, os.fspath(path), os.fspath(Path(path).expanduser().absolute().parent))
    except NotationError as error:
        error.file = os.fspath(path)
        raise
    tree_of(game).file = own_file(path, game.dumps(), data)
    return game


def loads(text: str | bytes) -> Game:
    """Read a lesson or a saved game from text, or raise NotationError."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"loads reads text, not {quoted(repr(text))}. For a file, use load.")
    return _read(text)


def errors_in(path: str | os.PathLike[str]) -> list[NotationError]:
    """Where `load` stops at the first, this goes on: after a task with the next, and after a move at the next scene."""
    reader = _Reader(goes_on=True)
    try:
        reader.read(checked_text(_decoded(read_bytes(path))[0]))
    except NotationError as error:
        reader.errors.append(error)
    in_order = sorted(reader.errors, key=lambda error: error.line or 0)
    return [NotationError(error.reason, error.line, os.fspath(path)) for error in in_order]


def restore(text: str, pictures: Iterable[tuple[str, str]] = (), folder: str = "") -> Game:
    """Read a game with the pictures that it had, and with no warning."""
    game = _Reader().read(checked_text(text))
    tree = tree_of(game)
    tree.folder, tree.references = folder, References(pictures=tuple(pictures))
    look_up(tree)
    return game


def read_parts(parts: list[Part]) -> Game:
    """Read a game from blocks that are already cut apart, by the newest format."""
    reader = _Reader()
    reader.version = FORMAT_VERSION
    game = reader.read_parts(iter(parts))
    look_up(tree_of(game))
    return game


def checked_caption(caption: str) -> str:
    """Return the caption on one line. Raises TypeError or ValueError."""
    if not isinstance(caption, str):
        raise TypeError(f"A caption is text, not {quoted(repr(caption))}.")
    if len(caption) > MAX_CAPTION_LENGTH:
        raise ValueError(f"A caption can have {MAX_CAPTION_LENGTH:,} characters at most.")
    return " ".join(checked_text(caption).split())


def checked_address(address: str) -> str:
    """Return the address of a live page. Raises ValueError if a link to it would not be safe, or not work."""
    if not (isinstance(address, str) and re.fullmatch(r"(?i:https?://|(?![^/?]*:))[^\s#\x00-\x1f]{1,2000}", address)):
        raise ValueError(f"{quoted(address)} is not a page's address, such as “play.html” or “https://…/index.html”.")
    return address


def restore_like(original: Game, text: str) -> Game:
    """A later version of a game, with its pictures and its folder."""
    tree = tree_of(original)
    return restore(text, tree.references.pictures, tree.folder)


def _decoded(data: bytes) -> tuple[str, bool]:
    if len(data) > MAX_FILE_BYTES:
        raise NotationError(TOO_LARGE)
    if data.startswith(_DOCUMENTS):
        raise NotationError("This is a document, not plain text. Save it as plain text (UTF-8), named like “week1.md”.")
    if data.startswith(b"<!doctype html>\n<html lang="):
        raise NotationError("This is an exported page. Name the lesson's own file, such as “week1.md”.")
    return decoded(data)


def _read(given: str | bytes, file: str | None = None, folder: str = "") -> Game:
    text, is_guess = _decoded(given) if isinstance(given, bytes) else (given, False)
    if len(text) > MAX_FILE_BYTES:
        raise NotationError(TOO_LARGE)
    if is_guess:
        advice = "This file is not Unicode, so it was read as Windows-1252. If letters look wrong, save it as UTF-8."
        warnings.warn(LessonWarning(advice, file=file), stacklevel=3)
    game = restore(text, folder=folder)
    for line, reason in missing_pictures(texts_in(tree_of(game)), tree_of(game)):
        warnings.warn(LessonWarning(reason, line, file), stacklevel=3)
    return game


def read_annotation(node: Node, markdown: str) -> tuple[str, tuple[Block, ...]]:
    """What an author typed about a step: the note that stands beside its move, and the prose and tasks after it."""
    text = re.sub(r"\A\s*\n", "", checked_text(markdown)).rstrip()
    first, _, rest = text.partition("\n")
    beside = (
        node.move is not None and len(first) <= MAX_TEXT_LENGTH - ROOM_FOR_A_MOVE and opens_with_line_paragraph(text)
    )
    return first.strip() if beside else "", _Reader().blocks(node, "\n" + rest if beside else text, 1)


def checked_text(text: str) -> str:
    """Return the text with plain line endings. Raises NotationError if it is no text at all."""
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if bad := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, bad.start()) + 1
        raise NotationError("This is not plain text. Save the file again as UTF-8.", line)
    return text


class _Reader:
    def __init__(self, *, goes_on: bool = False) -> None:
        self.goes_on, self.errors = goes_on, list[NotationError]()
        self.tree = Tree([])
        self.game = Game(self.tree)
        self.version: int | None = None
        self.opening: tuple[int, int] | None = None
        self.positions_searched = 0
        self.bots: list[tuple[int, str, BotName]] = []
        self.chances: list[tuple[int, int, int]] = []
        self.seat_line = 0
        self.shows: list[tuple[int, str]] = []

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
        except NotationError as error:
            if not self.goes_on or len(self.errors) >= MOST_ERRORS:
                raise
            self.errors.append(error)

    def read(self, text: str) -> Game:
        first_line = 1
        if front_matter := _FRONT_MATTER.match(text):
            self.tree.front_matter = front_matter[1]
            first_line += front_matter[0].count("\n")
            text = text[front_matter.end() :]
        return self.read_parts(split(text, first_line, find_title=True))

    def read_parts(self, rest: Iterator[Part]) -> Game:
        # The version comes first: a newer file may hold anything.
        parts = []
        while part := self.next_part(rest):
            if part.kind == "skipbo":
                self.read_settings(part)
            elif part.kind == "title":
                self.game.title = " ".join(part.text.split())
            else:
                parts.append(part)
        preface, *scenes = _by_scene(parts)
        for part in (part for part in preface if part.kind != "prose"):
            with self.noting_errors():
                raise NotationError(f"This {part.kind} block needs a ```position block above it.", part.line)
        if not (scenes or self.errors):
            raise NoTableError("There is no table in this text. Add a block that starts with ```position.", 1)
        for position, *body in scenes:
            body, heading = (body, []) if position is scenes[-1][0] else _without_heading(body)
            with self.noting_errors():
                self.read_scene(self.start_scene(position, preface), body)
            preface = heading
        if not self.errors:
            self.apply_settings(self.tree.scenes[-1].root.state)
        return self.game

    def next_part(self, parts: Iterator[Part]) -> Part | None:
        """After a block that is not closed, nobody can tell where the next begins."""
        with self.noting_errors():
            return next(parts, None)
        return None

    def read_scene(self, node: Node, parts: list[Part]) -> None:
        blocks: list[Block] = []
        for part in parts:
            if part.kind == "moves":
                node.blocks, blocks = (*node.blocks, *blocks), []
                node = read_moves(part, node, self.add_blocks)
            else:
                blocks += self.read_part(part, node)
        node.blocks += tuple(blocks)

    def apply_settings(self, last: State) -> None:
        """Those that name players and steps, which are known only now."""
        tree = self.tree
        for line, player, bot in self.bots:
            with on_line(line):
                tree.bots[position_of(last).setup.seat_of(player)] = bot
        seats = min(len(scene.root.state.players) for scene in tree.scenes)
        if tree.seat is not None and not 0 <= tree.seat < seats:
            raise NotationError(f"There is no seat {tree.seat + 1}. Count from 1 to {seats}.", self.seat_line)
        for line, names in self.shows:
            with on_line(line):
                tree.demo = tree.demo._replace(more=tree.demo.more.plus(read_places(names.split(","), tree)))
        steps = tree.main_line() if self.chances or self.opening else []
        for line, step, chance in self.chances:
            if step >= len(steps):
                raise NotationError(f"There is no step {step}: the last is {len(steps) - 1}. Remove its chance.", line)
            tree.chances[steps[step]] = chance
        if self.opening:
            line, step = self.opening
            if step >= len(steps):
                raise NotationError(f"There is no step {step}: the last is {len(steps) - 1}.", line)
            tree.opens_at = steps[step]

    def start_scene(self, part: Part, preface: list[Part]) -> Node:
        scenes = self.tree.scenes
        if len(scenes) == MAX_SCENES:
            raise NotationError(f"A file can hold {MAX_SCENES:,} positions at most. Split it.", part.line)
        root = Node(State(parse_position(part.text, part.body_line)))
        if self.game.kind == "match" and scenes and root.state.players != scenes[0].root.state.players:
            raise NotationError("Every round of a match needs the same players, in the same order.", part.line)
        above = "\n\n".join(prose.text for prose in preface)
        scenes.append(Scene(root, part.text.strip("\n"), above, preface[0].line if len(preface) == 1 else None))
        return root

    def add_blocks(self, node: Node, markdown: str, first_line: int) -> None:
        node.blocks += self.blocks(node, markdown, first_line)

    def blocks(self, node: Node, markdown: str, first_line: int) -> tuple[Block, ...]:
        return tuple(block for part in split(markdown, first_line) for block in self.read_part(part, node))

    def read_part(self, part: Part, node: Node) -> Iterator[Block]:
        if part.kind == "prose":
            yield from prose_blocks(part.text, part.line)
            return
        if part.kind not in BLOCKS:
            raise NotationError(complain("not-in-note", kind=part.kind), part.line)
        with self.noting_errors(), on_line(part.line):
            task = read_task(part, node.position, self.version)
            self.positions_searched += task.prove(node.position)
            yield task
        if self.positions_searched > MAX_POSITIONS_A_FILE:
            advice = f"The exercises need over {MAX_POSITIONS_A_FILE:,} positions to solve. Split the file."
            raise NotationError(advice, part.line)

    def read_settings(self, part: Part) -> None:
        rows = [(number, unmarked(line)) for number, line in numbered_lines(part.text, part.body_line)]

        def is_format(line: str) -> bool:
            return folded(line).startswith("format")

        for number, line in sorted(rows, key=lambda row: not is_format(row[1])):
            label, _, value = map(str.strip, line.partition(":"))
            if folded(label) not in _DEMO_SETTINGS:  # a player's name may hold a colon, as a caption may
                label, _, value = map(str.strip, line.rpartition(":"))
            with nullcontext() if is_format(line) else self.noting_errors(), on_line(number):
                self.read_setting(label or line, value, number)

    def read_setting(self, label: str, value: str, line: int) -> None:
        key, kinds = folded(label), get_args(GameKind)
        if key == "format":
            if not 1 <= (version := read_number(value, "The format")) <= FORMAT_VERSION:
                raise NotationError(
                    f"This file has format {version}, and this skipbo-widget reads up to format {FORMAT_VERSION}. "
                    "Upgrade skipbo-widget to open it."
                )
            self.version = version
        elif key in _DEMO_SETTINGS or (key, folded(value)) == ("kind", "demo"):
            self.read_demo_setting(key, value, line)
        elif key == "opens at" and self.version != 1:
            self.opening = line, read_number(value, "The step")
        elif key == "theme" and self.version != 1:
            self.tree.theme = SHORT_THEMES.get(folded(value), folded(value))
            if self.tree.theme not in themes():
                raise NotationError(f"{quoted(value)} is not a theme. {suggestion(value, themes())}")
        elif key == "language" and self.version != 1:
            try:
                self.tree.language = checked(folded(value))
            except ValueError as error:
                raise NotationError(str(error)) from None
        elif key == "kind":
            if folded(value) not in kinds:
                raise NotationError(f"{quoted(value)} is not a kind of game. {suggestion(value, kinds)}")
            self.game.kind = cast(GameKind, folded(value))
        elif key == "cut":
            self.tree.cut = read_switch(value, key)
        elif key == "open hands":
            self.tree.open_hands = read_switch(value, key)
        elif key == "seat":
            self.tree.seat, self.seat_line = read_number(value, "The seat") - 1, line
        elif key == "chances":
            for item in value.split(","):
                if not (pair := re.fullmatch(r"([0-9]{1,9}) (100|[0-9]{1,2}) ?%", folded(item))):
                    raise NotationError(f"{quoted(item)} is not a step and its chance, such as “12 55%”.")
                self.chances.append((line, int(pair[1]), int(pair[2])))
        elif key.endswith(" bot") and value:
            name = value.removeprefix("custom ").strip()
            self.bots.append((line, label[:-4], BotName(name, bundled=name == value)))
        else:
            advice = suggestion(
                label,
                ["format", "kind", "cut", "open hands", "seat", "chances", "language", *_DEMO_SETTINGS, "NAME bot"],
            )
            raise NotationError(f"There is no setting called {quoted(label)}. {advice}")

    def read_demo_setting(self, key: str, value: str, line: int) -> None:
        settings = self.tree.demo
        if self.version and self.version < DEMOS_SINCE:
            raise NotationError(f"Demos came with format {DEMOS_SINCE}. Write “format: {DEMOS_SINCE}” at the top.")
        if key == "kind":
            self.game.kind = "demo"
        elif key == "show":
            self.shows.append((line, value))
        elif key == "play on":
            self.tree.demo = settings._replace(play_on=checked_address(value))
        elif settings.caption:
            raise NotationError("A demo has one caption. Join the two, or remove one.")
        else:
            self.tree.demo = settings._replace(caption=checked_caption(value))


def _by_scene(parts: list[Part]) -> list[list[Part]]:
    """What stands above the first position, and then each position with what follows it."""
    groups: list[list[Part]] = [[]]
    for part in parts:
        groups += [[]] if part.kind == "position" else []
        groups[-1].append(part)
    return groups


def _without_heading(body: list[Part]) -> tuple[list[Part], list[Part]]:
    """A heading directly above a position belongs to the scene that it announces."""
    if not body or (last := body[-1]).kind != "prose":
        return body, []
    prose, *heading = _CLOSING_HEADING.split(last.text)[:2]
    return [*body[:-1], last._replace(text=prose)], [
        Part("prose", text, last.line + last.text.count("\n")) for text in heading
    ]
