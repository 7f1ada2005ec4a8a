"""What is worth telling an author about a lesson that loads."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ..engine.annotations import Prose
from ..engine.game import Game, Node, tree_of
from ..engine.typed import quoted
from .markdown import links_in
from .pointers import read_pointer, resolve
from .screens import screens_of
from .tasks import tasks_at

_TASK_LINE = re.compile(r"^ *(?:goal|right|wrong):.*", re.MULTILINE)


def warnings(game: Game) -> Iterator[tuple[int | None, str]]:
    """Each warning, with its line if that is known."""
    tree = tree_of(game)
    for node in tree.nodes():
        for block in node.blocks:
            if isinstance(block, Prose) and (stray := _TASK_LINE.search(block.markdown)):
                yield None, f"{quoted(stray[0])} is outside an exercise or question block, so learners see it as text."
        for address in lost_pointers(node):
            yield None, f"The link {quoted(address)} points at nothing on the table. Write “#stock” or “#build-A”."
    tasks = screens_of(tree).posed.values()
    alike = Counter(posed.task.id or posed.version for posed in tasks)
    for posed in tasks:
        task = posed.task
        yield from ((task.line, warning) for warning in task.warnings(posed.node.position))
        if alike[task.id or posed.version] > 1:
            cause = f"has the id {quoted(task.id)} too" if task.id else "has the same cards and right answers"
            advice = "Give each an “id:” line of its own, so that learners' work stays with the right one."
            yield task.line, f"Another task {cause}, and only their order tells them apart. {advice}"


def lost_pointers(node: Node) -> Iterator[str]:
    texts = [node.note, *(block.markdown for block in node.blocks if isinstance(block, Prose))]
    texts += [line for task in tasks_at(node) for line in task.written(node.position, 1)]
    for address in (address for text in texts if "](#" in text for address in links_in(text)):
        pointer = read_pointer(address)
        if address.startswith("#") and not (pointer and resolve(pointer, node.position, node.state.turn)):
            yield address
