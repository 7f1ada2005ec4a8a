"""What is worth telling an author about a lesson that loads."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from ..engine.annotations import Block, References, Unfinished
from ..engine.errors import NotationError
from ..engine.game import Game, Node, Tree, tree_of
from ..engine.language import speaking
from ..engine.moves import PASS, Move
from ..engine.typed import quoted, unmarked
from .comments import OPEN
from .complaints import complain
from .formulas import mathml
from .identity import cards_key, digest
from .markdown import mentions_in
from .parts import BLOCK_NAMES, without_comments
from .pointers import read_pointer, resolve
from .references import Doubt, Text, texts_in
from .screens import versions_in
from .tasks import Task
from .tasks.lines import advice_on_text

_TASK_LINE = re.compile(r" *(?:goal|right|wrong):.*")
_FALSE_FENCE = re.compile(rf"\s*(?::{{3,}}|(?:\\`){{3,}})\s*\{{?({'|'.join(BLOCK_NAMES)})\}}?\s*", re.IGNORECASE)
_FENCE = re.compile(r" {0,3}(?:`{3,}|~{3,})\s*(\S*)")


def warnings(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each warning, with its line if that is known."""
    tree = tree_of(game)
    yield from doubts_about(texts_in(tree), tree.references)
    alike = namesakes(tree)
    for node in tree.nodes():
        for block in node.blocks:
            with speaking(tree.language or None):  # which decides what a point in a number means
                found = list(warnings_about(block, node, alike))
            yield from ((block.line, warning) for warning in found)


def warnings_about(block: Block, node: Node, alike: frozenset[str]) -> Iterator[str]:
    """Apart from those about its texts."""
    if isinstance(block, Unfinished):
        yield complain("unfinished")
    elif isinstance(block, Task):
        yield from block.warnings(node.position)
        if _known_by(block, node) in alike:
            yield complain("same-id" if block.id else "same-task", id=quoted(block.id), advice=complain("give-ids"))


def namesakes(tree: Tree) -> frozenset[str]:
    """Find what several tasks are known by."""
    uses = Counter(_known_by(task, node) for scene in tree.scenes for node, task, _ in versions_in(scene))
    return frozenset(name for name, count in uses.items() if count > 1)


def _known_by(task: Task, node: Node) -> str:
    """Give a task's id, or else a name for what it asks about which cards."""
    return task.id or digest(cards_key(node.position), task.summary(node.position), *sorted(task.answer_texts()))


def doubts_about(texts: Iterable[Text], references: References) -> Iterator[Doubt]:
    """What learners would see otherwise than its author meant."""
    for text in texts:
        found = [*_in_mentions(text, references), *(_in_task if text.in_task else _in_prose)(text.markdown)]
        yield from (Doubt(text.line_of(offset), reason) for offset, reason in sorted(found))


def _in_mentions(text: Text, references: References) -> Iterator[tuple[int, str]]:
    node = text.node
    for kind, content, offset in mentions_in(text.markdown, references) if re.search(r"[\[$<%]", text.markdown) else ():
        if kind == "link" and content.startswith("#"):
            if not ((pointer := read_pointer(content)) and resolve(pointer, node.position, node.state.turn)):
                yield offset, complain("dead-pointer", address=quoted(content))
        elif kind == "formula":
            try:
                mathml(content)
            except ValueError as error:
                yield offset, complain("formula-as-typed", formula=quoted(content), reason=error)
        elif kind == "text" and (embed := re.search(r"!\[\[([^]|]+)[^]]*\]\]", content)):
            yield offset, complain("wiki-picture", written=quoted(embed[0]), name=quote(embed[1]))
        elif kind == "text" and (picture := re.search(r"!\[[^]]*\]\(([^)]* [^)]*)\)", content)):
            yield offset, complain("picture-space", picture=quoted(picture[0]), name=picture[1])
        elif kind == "text" and re.search(r"\$[^$]*\\[a-z]{2}[^$]*\$", content):
            yield offset, complain("formula-as-text")
        elif kind == "text" and "](data:" in content:
            yield offset, complain("data-picture")
        elif kind == "text" and "%%" in content:
            yield offset, complain("per-cent-comment")
        elif kind == "text" and OPEN in content:
            yield offset, complain("open-comment")


def _in_task(markdown: str) -> Iterator[tuple[int, str]]:
    for advice in filter(None, map(advice_on_text, markdown.split("\n"))):
        yield 0, complain("line-as-text", reason=advice)


def _in_prose(markdown: str) -> Iterator[tuple[int, str]]:
    """One warning is enough for a run of lines that were meant as a block."""
    language: str | None = None
    is_warned = False
    for offset, line in enumerate(without_comments(markdown).split("\n")):
        if fence := _FENCE.match(line):
            language = fence[1] if language is None else None
        elif not line.strip():
            is_warned = False
        elif (not language or _TASK_LINE.fullmatch(line)) and not is_warned and (reason := _meant_as_block(line)):
            is_warned = True
            yield offset, reason


def _meant_as_block(line: str) -> str:
    if fence := _FALSE_FENCE.fullmatch(line):
        return complain("false-fence", line=quoted(line), name=fence[1].lower())
    if _TASK_LINE.fullmatch(line):
        return complain("stray-task-line", line=quoted(line))
    try:
        if Move.parse(unmarked(line).partition(":")[0]) is PASS:
            return ""  # a word that prose may well begin with
    except NotationError:
        return ""
    return complain("stray-move", line=quoted(line))
