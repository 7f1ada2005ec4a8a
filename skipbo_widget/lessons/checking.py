"""What is worth telling an author about a lesson that loads."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ..engine.annotations import References
from ..engine.errors import NotationError
from ..engine.game import Game, tree_of
from ..engine.language import speaking
from ..engine.moves import PASS, Move
from ..engine.typed import quoted, unmarked
from .formulas import mathml
from .markdown import mentions_in
from .parts import BLOCK_NAMES
from .pointers import read_pointer, resolve
from .references import Doubt, Text, texts_in
from .screens import screens_of
from .tasks.lines import key_advice

_TASK_LINE = re.compile(r" *(?:goal|right|wrong):.*")
_FALSE_FENCE = re.compile(rf"\s*(?::{{3,}}|(?:\\`){{3,}})\s*\{{?({'|'.join(BLOCK_NAMES)})\}}?\s*", re.IGNORECASE)
_FENCE = re.compile(r" {0,3}(?:`{3,}|~{3,})\s*(\S*)")


def warnings(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each warning, with its line if that is known."""
    tree = tree_of(game)
    yield from doubts_about(texts_in(tree), tree.references)
    tasks = screens_of(tree).posed.values()
    alike = Counter(posed.task.id or posed.version for posed in tasks)
    for posed in tasks:
        task = posed.task
        with speaking(tree.language or None):
            found = list(task.warnings(posed.node.position))
        yield from ((task.line, warning) for warning in found)
        if alike[task.id or posed.version] > 1:
            cause = f"has the id {quoted(task.id)} too" if task.id else "has the same cards and right answers"
            advice = "Give each an “id:” line of its own, so that learners' work stays with the right one."
            yield task.line, f"Another task {cause}, and only their order tells them apart. {advice}"


def doubts_about(texts: Iterable[Text], references: References) -> Iterator[Doubt]:
    """What learners would see otherwise than its author meant."""
    for text in texts:
        found = [*_in_mentions(text, references), *(_in_task(text) if text.in_task else _in_prose(text.markdown))]
        yield from (Doubt(text.line_of(offset), reason) for offset, reason in sorted(found))


def _in_mentions(text: Text, references: References) -> Iterator[tuple[int, str]]:
    node = text.node
    for kind, content, offset in mentions_in(text.markdown, references) if re.search(r"[\[$<]", text.markdown) else ():
        if kind == "link" and content.startswith("#"):
            if not ((pointer := read_pointer(content)) and resolve(pointer, node.position, node.state.turn)):
                yield (
                    offset,
                    f"The link {quoted(content)} points at nothing on the table. Write “#stock” or “#build-A”.",
                )
        elif kind == "formula":
            try:
                mathml(content)
            except ValueError as error:
                yield offset, f"The formula {quoted(content)} is shown as it is typed. {error}"
        elif kind == "text" and (picture := re.search(r"!\[[^]]*\]\(([^)]* [^)]*)\)", content)):
            yield offset, f"{quoted(picture[0])} is shown as text, for its name has a space. Write (<{picture[1]}>)."
        elif kind == "text" and re.search(r"\$[^$]*\\[a-z]{2}[^$]*\$", content):
            yield (
                offset,
                "This formula is shown as text. Leave no space inside its “$” signs, and no digit outside them.",
            )
        elif kind == "text" and "<!--" in content:
            yield (
                offset,
                "“<!--” hides nothing in a lesson: learners see the text, and get its tasks. Delete that part.",
            )


def _in_task(text: Text) -> Iterator[tuple[int, str]]:
    for advice in filter(None, map(key_advice, text.markdown.split("\n"))):
        yield 0, f"A line of this task is shown as text, for {advice}"


def _in_prose(markdown: str) -> Iterator[tuple[int, str]]:
    """One warning is enough for a run of lines that were meant as a block."""
    language: str | None = None
    is_warned = False
    for offset, line in enumerate(markdown.split("\n")):
        if fence := _FENCE.match(line):
            language = fence[1] if language is None else None
        elif not line.strip():
            is_warned = False
        elif (not language or _TASK_LINE.fullmatch(line)) and not is_warned and (reason := _meant_as_block(line)):
            is_warned = True
            yield offset, reason


def _meant_as_block(line: str) -> str:
    if fence := _FALSE_FENCE.fullmatch(line):
        return f"{quoted(line)} does not open a block, so learners see it as text. Write ```{fence[1].lower()}"
    if _TASK_LINE.fullmatch(line):
        return f"{quoted(line)} is outside an exercise or question block, so learners see it as text."
    try:
        if Move.parse(unmarked(line).partition(":")[0]) is PASS:
            return ""  # a word that prose may well begin with
    except NotationError:
        return ""
    return f"{quoted(line)} is outside a ```moves block, so it is not played. Learners see it as text."
