"""Markdown: cut a file into prose and the project's own blocks, and render prose safely."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from ..engine.errors import NotationError
from ..engine.typed import closest, folded, quoted
from .limits import MAX_TEXT_LENGTH
from .pointers import read_pointer

BLOCK_NAMES = ("position", "moves", "exercise", "question", "skipbo")
_BROKEN_FENCE = re.compile(rf"[\s>]*[`~'\"´‘’“”]{{2,}}\s*({'|'.join(BLOCK_NAMES)})\s*", re.IGNORECASE)
# Markdown does not know a fence or a heading that has a no-break space in it.
_MARKUP_LINE = re.compile(r"^[^\S\n]*(?:```|~~~|#).*", re.MULTILINE)


class Part(NamedTuple):
    """`kind` is a block's name, "title" or "prose". `line` is where the part begins."""

    kind: str
    text: str
    line: int


class _Renderer(RendererHTML):
    """Nothing in a note loads by itself, and no heading outranks the table's own."""

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        link = Token("link_open", "a", 1, attrs={"href": tokens[idx].attrs["src"]})
        label = self.renderInline(tokens[idx].children or [], options, env) or "picture"
        return f"{self.link_open([link], 0, options, env)}{label}</a>"

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        if (pointer := read_pointer(str(tokens[idx].attrs["href"]))) is not None:
            return f'<a href="#" data-pointer="{escape(pointer)}">'
        tokens[idx].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        return self.renderToken(tokens, idx, options, env)

    def heading_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return '<p class="heading">'

    def heading_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "</p>\n"


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        scheme = re.match(r"([^/?#]*):", url)
        return scheme is None or scheme[1].lower() in ("http", "https", "mailto")


_RENDERER = _Markdown("commonmark", {"html": False}, renderer_cls=_Renderer).enable(["table", "strikethrough"])
_SPLITTER = MarkdownIt("commonmark", {"html": False}).disable(["inline", "reference"])


@lru_cache(1024)
def render(markdown: str) -> str:
    """HTML in which the author's own tags and script links are mere text."""
    return str(_RENDERER.render(markdown))


@lru_cache(1024)
def render_line(markdown: str) -> str:
    return str(_RENDERER.renderInline(markdown))


class Paragraph(NamedTuple):
    """Or a whole list, quotation or table. `length` counts the letters that are read."""

    html: str
    length: int
    is_heading: bool


@lru_cache(1024)
def paragraphs(markdown: str) -> tuple[Paragraph, ...]:
    """Rendered together, so that a link may be defined far from where it is used."""
    tokens, found, start = _RENDERER.parse(markdown), [], 0
    for end, token in enumerate(tokens, 1):
        if token.level == 0 and token.nesting <= 0:
            html = _RENDERER.renderer.render(tokens[start:end], _RENDERER.options, {})
            found.append(Paragraph(html, len(re.sub("<[^>]*>", "", html)), token.type == "heading_close"))
            start = end
    return tuple(found)


def links_in(markdown: str) -> list[str]:
    inline = (child for token in _RENDERER.parse(markdown) for child in token.children or ())
    return [str(token.attrs["href"]) for token in inline if token.type == "link_open"]


def plain_line(markdown: str) -> str:
    """The words alone, for a page's title."""
    tokens = _RENDERER.parseInline(markdown)[0].children or []
    return "".join(token.content for token in tokens)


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
                advice = f"Start it at the left margin with three backticks: ```{broken[1].lower()}"
                raise NotationError(f"This does not open a block. {advice}", first_line + index)

    def prose_until(end: int) -> Iterator[Part]:
        start = next((index for index in range(done, end) if lines[index].strip()), None)
        if start is not None:
            prose = "\n".join(lines[start:end]).rstrip()
            yield Part("prose", checked_length(prose, first_line + start), first_line + start)

    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.type == "fence":
            # A botched opening fence makes its closing fence look unclosed, so it is looked for first.
            refuse_broken_fences(start)
            kind = _block_name(token, lines, first_line)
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


def checked_length(text: str, line: int) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(f"The text for one step can have {MAX_TEXT_LENGTH:,} characters at most. Split it.", line)
    return text


def _block_name(token: Token, lines: list[str], first_line: int) -> str | None:
    """Which of the project's blocks a fence is. None means that it is prose."""
    assert token.map
    start, end = token.map
    line, fence, info = first_line + start, token.markup, folded(token.info).strip("{}.: ")
    inside = token.content.split("\n")[:-1]
    closed = end - start == len(inside) + 2 and lines[end - 1].lstrip(" \t>").startswith(fence)
    if not closed or any(re.match(rf" {{0,3}}{fence}+\s*\w", text) for text in inside):
        raise NotationError(
            f"The block {quoted(fence + token.info)} is not closed. End it with a line of {fence}.", line
        )
    if info in BLOCK_NAMES:
        return info
    # A name that slipped onto the next line would otherwise turn the block into prose.
    word = info.split()[0] if info else folded(inside[0]) if inside else ""
    if meant := closest(word, BLOCK_NAMES, cutoff=0.75):
        raise NotationError(f"There is no block called {quoted(fence + token.info)}. Did you mean ```{meant}?", line)
    return None
