"""Read a lesson or a saved game. Whatever is wrong stops the load: nothing is skipped."""

from __future__ import annotations

import gc
import os
import re
from dataclasses import replace
from typing import cast, get_args

from ..engine.annotations import Block, Prose
from ..engine.errors import NotationError, on_line
from ..engine.game import BotName, Game, GameKind, Node, Scene, Tree, tree_of
from ..engine.position_notation import parse_position
from ..engine.state import State, position_of
from ..engine.typed import folded, numbered_lines, quoted, read_number, read_switch, suggestion, unmarked
from .files import TOO_LARGE, decode, read_text
from .limits import (
    FORMAT_VERSION,
    MAX_FILE_BYTES,
    MAX_POSITIONS_A_FILE,
    MAX_SCENES,
    MAX_TEXT_LENGTH,
)
from .markdown import Part, split
from .move_lines import read_moves
from .tasks import KINDS
from .tasks.task import read_lines
from .themes import THEME_LESSONS

_FRONT_MATTER = re.compile(r"\s*(---[ \t]*\n(?=[\w-]+ *:)(?:(?!```|~~~).*\n)*?(?:---|\.\.\.))[ \t]*(?:\n|$)")
ROOM_FOR_A_MOVE = 600  # on a note's line in a file, with the indent of the deepest variation
_CLOSING_HEADING = re.compile(r"(?:\A|\n)(#{1,6} .*)\Z")


def load(path: str | os.PathLike[str]) -> Game:
    """Read a lesson or a saved game from a Markdown file, or raise NotationError."""
    try:
        game = loads(read_text(path))
    except NotationError as error:
        error.file = os.fspath(path)
        raise
    tree_of(game).source = str(path)
    return game


def loads(text: str | bytes) -> Game:
    """Read a lesson or a saved game from text, or raise NotationError."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"loads reads text, not {quoted(repr(text))}. For a file, use load.")
    if len(text) > MAX_FILE_BYTES:
        raise NotationError(TOO_LARGE)
    text = _checked(decode(text) if isinstance(text, bytes) else text)
    # The collector would walk the growing tree again and again, which doubles the time for a long match.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _Reader().read(text)
    finally:
        if was_collecting:
            gc.enable()


def read_annotation(node: Node, markdown: str) -> tuple[str, tuple[Block, ...]]:
    """What an author typed about a step: the note that stands beside its move, and the prose and tasks after it."""
    text = re.sub(r"\A\s*\n", "", _checked(markdown)).rstrip()
    first, _, rest = text.partition("\n")
    is_paragraph = not rest.partition("\n")[0].strip() and not re.match(r" {4}|\t|\s*(?:```|~~~|[#>|])", first)
    beside = node.move is not None and is_paragraph and len(first) <= MAX_TEXT_LENGTH - ROOM_FOR_A_MOVE
    return first.strip() if beside else "", _Reader().blocks(node, "\n" + rest if beside else text, 1)


def _checked(text: str) -> str:
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if bad := re.search("[\0\ud800-\udfff]", text):
        line = text.count("\n", 0, bad.start()) + 1
        raise NotationError("This is not plain text. Save the file again as UTF-8.", line)
    return text


class _Reader:
    def __init__(self) -> None:
        self.tree = Tree([])
        self.game = Game(self.tree)
        self.version: int | None = None
        self.opening: tuple[int, int] | None = None
        self.positions_searched = 0
        self.bots: list[tuple[int, str, BotName]] = []
        self.chances: list[tuple[int, int, int]] = []
        self.seat_line = 0

    def read(self, text: str) -> Game:
        game, first_line = self.game, 1
        if front_matter := _FRONT_MATTER.match(text):
            self.tree.front_matter = front_matter[1]
            first_line += front_matter[0].count("\n")
            text = text[front_matter.end() :]
        # The version comes first: a newer file may hold anything.
        parts = []
        for part in split(text, first_line, find_title=True):
            if part.kind == "skipbo":
                self.read_settings(part)
            else:
                parts.append(part)

        node: Node | None = None
        preface: list[str] = []
        blocks: list[Block] = []
        for part, following in zip(parts, [*parts, None][1:], strict=True):
            if part.kind == "title":
                game.title = " ".join(part.text.split())
            elif part.kind == "prose" and node is None:
                preface.append(part.text)
            elif part.kind == "position":
                _attach(node, blocks)
                node = self.start_scene(part, preface)
            elif node is None:
                raise NotationError(f"This {part.kind} block needs a ```position block above it.", part.line)
            elif part.kind == "moves":
                _attach(node, blocks)
                node = read_moves(part, node, self.add_blocks)
            elif part.kind == "prose" and following and following.kind == "position":
                # A heading directly above a position belongs to the scene that it announces.
                prose, *heading = _CLOSING_HEADING.split(part.text)[:2]
                blocks += [Prose(prose.rstrip())] if prose.strip() else []
                preface += heading
            else:
                blocks.append(self.block(part, node))
        if node is None:
            raise NotationError("There is no table in this text. Add a block that starts with ```position.", 1)
        _attach(node, blocks)
        self.apply_settings(node.state)
        return game

    def apply_settings(self, last: State) -> None:
        """Those that name players and steps, which are known only now."""
        tree = self.tree
        for line, player, bot in self.bots:
            with on_line(line):
                tree.bots[position_of(last).setup.seat_of(player)] = bot
        seats = min(len(scene.root.state.players) for scene in tree.scenes)
        if tree.seat is not None and not 0 <= tree.seat < seats:
            raise NotationError(f"There is no seat {tree.seat + 1}. Count from 1 to {seats}.", self.seat_line)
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

    def start_scene(self, part: Part, preface: list[str]) -> Node:
        scenes = self.tree.scenes
        if len(scenes) == MAX_SCENES:
            raise NotationError(f"A file can hold {MAX_SCENES:,} positions at most. Split it.", part.line)
        root = Node(State(parse_position(part.text, part.line + 1)))
        if self.game.kind == "match" and scenes and root.state.players != scenes[0].root.state.players:
            raise NotationError("Every round of a match needs the same players, in the same order.", part.line)
        scenes.append(Scene(root, part.text.strip("\n"), "\n\n".join(preface)))
        preface.clear()
        return root

    def add_blocks(self, node: Node, markdown: str, first_line: int) -> None:
        node.blocks += self.blocks(node, markdown, first_line)

    def blocks(self, node: Node, markdown: str, first_line: int) -> tuple[Block, ...]:
        return tuple(self.block(part, node) for part in split(markdown, first_line))

    def block(self, part: Part, node: Node) -> Block:
        if part.kind == "prose":
            return Prose(part.text)
        if part.kind not in KINDS:
            raise NotationError(f"A note cannot hold a {part.kind} block, only exercises and questions.", part.line)
        with on_line(part.line):
            name, lines = read_lines(part, self.version)
            task = replace(KINDS[part.kind].parse(lines, node.position), id=name, line=part.line)
            if self.version and task.format > self.version:
                raise NotationError("“right:” and “wrong:” moves came with format 2. Write “format: 2” at the top.")
            self.positions_searched += task.prove(node.position)
        if self.positions_searched > MAX_POSITIONS_A_FILE:
            advice = f"The exercises need over {MAX_POSITIONS_A_FILE:,} positions to solve. Split the file."
            raise NotationError(advice, part.line)
        return task

    def read_settings(self, part: Part) -> None:
        rows = [(number, unmarked(line)) for number, line in numbered_lines(part.text, part.line + 1)]
        for number, line in sorted(rows, key=lambda row: not folded(row[1]).startswith("format")):
            label, _, value = map(str.strip, line.rpartition(":"))
            with on_line(number):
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
        elif key == "opens at" and self.version != 1:
            self.opening = line, read_number(value, "The step")
        elif key == "theme" and self.version != 1:
            if folded(value) not in THEME_LESSONS:
                raise NotationError(f"{quoted(value)} is not a theme. {suggestion(value, THEME_LESSONS)}")
            self.tree.theme = folded(value)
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
            advice = suggestion(label, ["format", "kind", "cut", "open hands", "seat", "chances", "NAME bot"])
            raise NotationError(f"There is no setting called {quoted(label)}. {advice}")


def _attach(node: Node | None, blocks: list[Block]) -> None:
    if node:
        node.blocks += tuple(blocks)
    blocks.clear()
