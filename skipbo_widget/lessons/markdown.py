"""Render an author's Markdown safely."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape, unescape
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ..engine.annotations import NO_REFERENCES, References
from .comments import comments_plugin
from .formulas import mathml
from .pointers import read_pointer

_LETTERS_A_PICTURE = 200  # how much of a screen one takes
_MATH_TOKENS = ("math_inline", "math_inline_double", "math_block")
# An escape, a code span or a formula hides the bars in it.
_BAR = re.compile(r"\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|(?<!\d)\$(?!\s)[^$]*(?<!\s)\$(?!\d)|(?P<bar>\|)", re.DOTALL)


def is_remote(address: str) -> bool:
    return bool(re.match(r"//|[^/?#]*:", address))


class _Renderer(RendererHTML):
    """Nothing in a note loads by itself, and no heading outranks the table's own."""

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        address = str(tokens[idx].attrs["src"])
        alt = escape(_words(tokens[idx]))
        if is_remote(address):
            link = Token("link_open", "a", 1, attrs={"href": address})
            return f"{self.link_open([link], 0, options, env)}{alt or 'picture'}</a>"
        if address in env["pictures"]:
            return f'<img src="{escape(env["pictures"][address])}" alt="{alt}">'
        return f"<i>{alt or 'picture'}</i>"

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        if (pointer := read_pointer(str(tokens[idx].attrs["href"]))) is not None:
            return f'<a href="#" data-pointer="{escape(pointer)}">'
        tokens[idx].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        return self.renderToken(tokens, idx, options, env)

    def comment(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return ""

    def heading_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return '<p class="heading">'

    def heading_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return "</p>\n"


def _formula(_: object, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
    token = tokens[idx]
    try:
        return mathml(token.content.strip(), block=token.type != "math_inline")
    except ValueError:
        return f"<code>{escape(token.markup + token.content + token.markup)}</code>"


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        scheme = re.match(r"([^/?#]*):", url)
        return scheme is None or scheme[1].lower() in ("http", "https", "mailto")


_RENDERER = _Markdown("commonmark", {"html": False}, renderer_cls=_Renderer).enable(["table", "strikethrough"])
# With these, “$9, or $12” is no formula.
_RENDERER.use(
    dollarmath_plugin,
    allow_space=False,
    allow_digits=False,
    allow_labels=False,
    allow_blank_lines=False,
    double_inline=True,
)
_RENDERER.use(comments_plugin)
for _name in _MATH_TOKENS:
    _RENDERER.add_render_rule(_name, _formula)


def _environment(references: References) -> dict[str, Any]:
    links = {label: {"href": address, "title": title} for label, address, title in references.links}
    return {"references": links, "pictures": dict(references.pictures)}


@lru_cache(1024)
def render(markdown: str, references: References = NO_REFERENCES) -> str:
    """HTML in which the author's own tags and script links are mere text."""
    return str(_RENDERER.render(markdown, _environment(references)))


@lru_cache(1024)
def render_line(markdown: str, references: References = NO_REFERENCES) -> str:
    return str(_RENDERER.renderInline(markdown, _environment(references)))


def render_after(label: str, markdown: str, references: References = NO_REFERENCES) -> str:
    """With a label, which is HTML, at the start of its first paragraph."""
    html = render(markdown, references)
    return f"<p>{label} {html[3:]}" if html.startswith("<p>") else f"<p>{label}</p>{html}"


class Paragraph(NamedTuple):
    """Or a whole list, quotation, table or formula. `length` counts the letters that are read."""

    html: str
    length: int
    is_heading: bool
    markdown: str


@lru_cache(1024)
def paragraphs(markdown: str, references: References = NO_REFERENCES) -> tuple[Paragraph, ...]:
    """A formula on its own lines stays with the paragraph that leads up to it."""
    environment = _environment(references)
    tokens, found, start = _RENDERER.parse(markdown, environment), [], 0
    lines = markdown.split("\n")
    for end, token in enumerate(tokens, 1):
        before_formula = token.type == "paragraph_close" and end < len(tokens) and tokens[end].type == "math_block"
        if token.level == 0 and token.nesting <= 0 and not before_formula:
            html = _RENDERER.renderer.render(tokens[start:end], _RENDERER.options, environment)
            length = len(re.sub("<[^>]*>", "", html)) + _LETTERS_A_PICTURE * html.count("<img ")
            spans = [each.map for each in tokens[start:end] if each.map]
            source = lines[spans[0][0] : max(last for _, last in spans)] if spans else []
            if html:
                found.append(Paragraph(html, length, token.type == "heading_close", "\n".join(source).rstrip()))
            start = end
    return tuple(found)


def definitions_in(markdown: str) -> list[tuple[str, str, str]]:
    """The label, address and title of each line such as `[rules]: https://…`."""
    environment = _environment(NO_REFERENCES)
    if "]:" in markdown:
        _RENDERER.parse(markdown, environment)
    return [(label, link["href"], link["title"]) for label, link in environment["references"].items()]


class Mention(NamedTuple):
    """A link's or a picture's address, a formula or plain text. `line` counts from 0."""

    kind: str
    text: str
    line: int


def mentions_in(markdown: str, references: References = NO_REFERENCES) -> Iterator[Mention]:
    for block in _RENDERER.parse(markdown, _environment(references)):
        line = block.map[0] if block.map else 0
        for token in block.children or [block]:
            line += token.type in ("softbreak", "hardbreak")
            if token.type == "link_open":
                yield Mention("link", str(token.attrs["href"]), line)
            elif token.type == "image" and not is_remote(address := str(token.attrs["src"])):
                yield Mention("picture", address, line)
            elif token.type in _MATH_TOKENS:
                yield Mention("formula", token.content.strip(), line)
            elif token.type == "text":
                yield Mention("text", token.content, line)


def plain_text(html: str) -> str:
    """Return the words of rendered prose, on one line. A picture gives its alt text."""
    spaced = re.sub(r'<img [^>]*alt="([^"]*)"[^>]*>', r"\1", html).replace("</p>", " ").replace("</li>", " ")
    return " ".join(unescape(re.sub("<[^>]*>", "", spaced)).split())


def plain_line(markdown: str) -> str:
    """The words alone, for a page's title."""
    return _words(_RENDERER.parseInline(markdown)[0])


def _words(token: Token) -> str:
    return "".join(_words(child) if child.children else child.content for child in token.children or ())


def split_at_bar(markdown: str) -> tuple[str, str]:
    """What stands before and after the first bar that is not part of code or a formula."""
    bar = next((match.start() for match in _BAR.finditer(markdown) if match["bar"]), len(markdown))
    return markdown[:bar].strip(), markdown[bar + 1 :].strip()
