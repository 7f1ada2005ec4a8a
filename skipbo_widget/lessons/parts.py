"""Cut a Markdown file into prose and the project's own blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..engine.annotations import PRINTED, Block, Printed, Prose
from ..engine.errors import NotationError
from ..engine.typed import closest, folded, quoted
from .comments import OPEN, UNFINISHED, comments_plugin, read_unfinished
from .complaints import complain
from .limits import MAX_TEXT_LENGTH

BLOCK_NAMES = ("position", "moves", "exercise", "question", "skipbo")
_BROKEN_FENCE = re.compile(rf"[\s>]*[`~'\"´‘’“”]{{2,}}\s*({'|'.join(BLOCK_NAMES)})\s*", re.IGNORECASE)
# Markdown does not know a fence or a heading that has a no-break space in it.
_MARKUP_LINE = re.compile(r"^[^\S\n]*(?:```|~~~|#).*", re.MULTILINE)
_SPLITTER = MarkdownIt("commonmark", {"html": False}).use(comments_plugin).disable(["inline", "reference"])
BETWEEN_TEXTS = "\n\n\n"


class Part(NamedTuple):
    """`kind` is a block's name, "title" or "prose". `line` is where the part begins."""

    kind: str
    text: str
    line: int
    is_fenced: bool = True

    @property
    def body_line(self) -> int:
        """The line of a block's first words."""
        return self.line + 1 if self.is_fenced else self.line


def split(text: str, first_line: int = 1, *, find_title: bool = False) -> Iterator[Part]:
    """The parts in order. Only a top heading that comes before every scene is the title."""
    text = _MARKUP_LINE.sub(lambda line: re.sub(r"[^\S\t]", " ", line[0]), text)
    lines, done = text.split("\n"), 0
    for index, line in enumerate(lines):
        checked_length(line, first_line + index)
    tokens = _SPLITTER.parse(text)
    fence_end = 0

    def refuse_broken_fences(end: int) -> None:
        for index in range(fence_end, end):
            if broken := _BROKEN_FENCE.fullmatch(lines[index]):
                raise NotationError(complain("broken-fence", name=broken[1].lower()), first_line + index)

    def prose_until(end: int) -> Iterator[Part]:
        start = next((index for index in range(done, end) if lines[index].strip()), None)
        if start is not None:
            yield Part(
                "prose", checked_length("\n".join(lines[start:end]).rstrip(), first_line + start), first_line + start
            )

    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.type in ("fence", "comment"):
            # A botched opening fence makes its closing fence look unclosed, so it is looked for first.
            refuse_broken_fences(start)
            kind = _block_name(token, lines, first_line) if token.type == "fence" else None
            fence_end = end
            if kind is None:
                continue
            part = Part(kind, token.content, first_line + start)
            find_title = find_title and kind == "skipbo"
        elif find_title and token.type == "heading_open" and token.tag == "h1" and token.level == 0:
            part, find_title = Part("title", tokens[index + 1].content, first_line + start), False
        else:
            continue
        yield from prose_until(start)
        yield part
        done = end
    refuse_broken_fences(len(lines))
    yield from prose_until(len(lines))


def prose_blocks(text: str, first_line: int) -> Iterator[Block]:
    """Two blank lines part one text from the next. What is unfinished, or a bot printed, stands by itself."""
    lines = text.split("\n")
    cuts = {0}
    printed = set()
    for token in _SPLITTER.parse(text) if any(mark in text for mark in (BETWEEN_TEXTS, UNFINISHED, PRINTED)) else ():
        start, end = token.map if token.map and not token.level else (0, 0)
        if token.type == "fence" and token.info == PRINTED and end:
            printed.add(start)
        if (start in printed and end) or (token.type == "comment" and read_unfinished(lines[start], 0)):
            cuts |= {start, end}
        elif lines[max(0, start - 2) : start] == ["", ""]:
            cuts.add(start)
    for start, end in pairwise([*sorted(cuts), len(lines)]):
        piece = re.sub(r"\A\s*\n", "", "\n".join(lines[start:end]))
        line = first_line + end - 1 - piece.count("\n")
        if piece := piece.rstrip():
            yield Printed(piece, line) if start in printed else read_unfinished(piece, line) or Prose(piece, line)


def without_comments(text: str) -> str:
    """Those that have lines of their own leave them blank."""
    lines = text.split("\n")
    for token in _SPLITTER.parse(text) if OPEN in text else ():
        if token.type == "comment" and token.map:
            lines[slice(*token.map)] = [""] * (token.map[1] - token.map[0])
    return "\n".join(lines)


def opens_with_line_paragraph(text: str) -> bool:
    """Whether the first line is a paragraph of its own, with a blank line after it."""
    first = _SPLITTER.parse(text)[:1]
    is_followed_by_blank = not text.partition("\n")[2].partition("\n")[0].strip()
    return is_followed_by_blank and any(token.type == "paragraph_open" for token in first)


def fenced_lines(text: str) -> set[int]:
    """The lines of the closed code blocks in a text, counting from 0."""
    if "```" not in text and "~~~" not in text:
        return set()
    fences = ((token.map, token.content) for token in _SPLITTER.parse(text) if token.type == "fence" and token.map)
    return {line for (start, end), code in fences if end - start == code.count("\n") + 2 for line in range(start, end)}


def checked_length(text: str, line: int) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(complain("too-long", most=f"{MAX_TEXT_LENGTH:,}"), line)
    return text


def _block_name(token: Token, lines: list[str], first_line: int) -> str | None:
    """Which of the project's blocks a fence is. None means that it is prose."""
    assert token.map
    start, end = token.map
    line, fence, info = first_line + start, token.markup, folded(token.info).strip("{}.: ")
    inside = token.content.split("\n")[:-1]
    closed = end - start == len(inside) + 2 and lines[end - 1].lstrip(" \t>").startswith(fence)
    inner = next(filter(None, (re.match(rf" {{0,3}}{fence}+\s*(\w+)", text) for text in inside)), None)
    if inner or not closed:
        reason = complain("not-closed", block=quoted(fence + token.info), fence=fence)
        if inner and info == "question" and inner[1].lower() not in BLOCK_NAMES:
            reason += f" {complain('code-in-question', fence=fence + fence[0])}"
        raise NotationError(reason, line)
    if info in BLOCK_NAMES:
        return info
    # A name that slipped onto the next line would otherwise turn the block into prose.
    word = info.split()[0] if info else folded(inside[0]) if inside else ""
    if not re.search(r"[\s=(]", word) and (meant := closest(word, BLOCK_NAMES, cutoff=0.75)):
        raise NotationError(complain("no-such-block", block=quoted(fence + token.info), meant=meant), line)
    return None
