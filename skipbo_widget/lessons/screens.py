"""A lesson as a learner meets it: a row of screens, each with one thing to read, watch or do."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Literal
from weakref import WeakKeyDictionary, proxy

from ..engine.annotations import Printed, Prose, References
from ..engine.game import Node, Scene, Tree, per_scene
from .catalog import lesson_id
from .identity import Key, cards_key, digest, task_version
from .markdown import Paragraph, paragraphs
from .tasks import Asked, Exercise, Task, tasks_at

# In letters. Short prose shares a screen with a move or a task, and a screen of text alone holds about this much.
SHORT, SCREENFUL = 150, 300


@dataclass(frozen=True, eq=False)
class Posed:
    """A task at its step. `version` changes with its cards or its essence."""

    task: Task
    node: Node
    id: str
    version: str
    of: tuple[str, ...]
    screens: Screens

    @cached_property
    def key(self) -> Key:
        return Key(self.id, self.version, self.of)


@dataclass(eq=False)
class Screen:
    """`afterword` is said once an exercise is solved. `rewound` is set where the cards of an exercise go back."""

    kind: Literal["text", "move", "task"]
    node: Node
    prose: list[Paragraph] = field(default_factory=list)
    task: Task | None = None
    afterword: Paragraph | None = None
    rewound: bool = False

    @property
    def html(self) -> str:
        return "".join(paragraph.html for paragraph in self.prose)

    @property
    def afterword_html(self) -> str:
        return self.afterword.html if self.afterword else ""


class Screens:
    """Derived from one edition of a tree. A step gets its screens when it is first shown."""

    def __init__(self, tree: Tree) -> None:
        self._scenes, self._references, self.edition = tree.scenes, tree.references, (tree.edition, tree.title)
        self.title = tree.title
        self._tree = proxy(tree)  # or the tree would never leave `_DERIVED`
        self._rows: dict[Node, tuple[list[Screen], list[Paragraph]]] = {}

    def at(self, node: Node) -> list[Screen]:
        """Every step has at least one."""
        return self._row(node)[0]

    @cached_property
    def id(self) -> str:
        return lesson_id(self._tree)

    @cached_property
    def key(self) -> Key:
        """Of the lesson as a whole."""
        return Key("", cards_key(self._scenes[0].root.position), (self.id,))

    @cached_property
    def posed(self) -> dict[tuple[Node, Task], Posed]:
        """Every task, in the order of the records."""
        found, seen = {}, Counter[str]()
        for node, task, version in (each for scene in self._scenes for each in versions_in(scene)):
            name = task.id or version
            seen[name] += 1
            # Any question can be asked about the same cards, but a review asks only the coach's one.
            is_vague = isinstance(task, Asked) and not (task.id or self._tree.chances)
            of = (self.id, digest(*task.texts())) if is_vague else ()
            unique_name = name if seen[name] == 1 else f"{name}~{seen[name]}"
            found[node, task] = Posed(task, node, unique_name, version, of, self)
        return found

    @cached_property
    def graded(self) -> list[Posed]:
        """The tasks on the main line, which every learner meets."""
        line = set(self._tree.main_line())
        return [posed for posed in self.posed.values() if posed.node in line]

    @cached_property
    def keys(self) -> dict[Screen, str]:
        """A name for each screen, which stays while other parts of the lesson are rewritten."""
        found, seen = {}, Counter[str]()
        for node in (node for scene in self._scenes for node in scene.root.descendants()):
            for screen in self.at(node):
                if screen.task:
                    posed = self.posed[node, screen.task]
                    found[screen] = f"{cards_key(node.position)} task {posed.id} {posed.version}"
                else:
                    seen[cards := cards_key(node.position)] += 1
                    found[screen] = f"{cards} {seen[cards]}"
        return found

    def _row(self, node: Node) -> tuple[list[Screen], list[Paragraph]]:
        """A step's screens, and the short prose after its last task, which goes with the next move."""
        if node not in self._rows:
            parent, read = node.parent, partial(paragraphs, references=self._references)
            before, carried = self._row(parent) if parent and tasks_at(parent) else ([], [])
            preface = "" if parent else next(scene.preface for scene in self._scenes if scene.root is node)
            opening = [*(carried if parent and parent.children[:1] == [node] else ()), *read(node.note)]
            row, left = _arrange(node, opening, [*read(preface)], self._references)
            for earlier, screen in zip([before[-1] if before else None, *row], row, strict=False):
                screen.rewound = earlier is not None and isinstance(earlier.task, Exercise)
            self._rows[node] = row, left
        return self._rows[node]


@per_scene
def versions_in(scene: Scene) -> list[tuple[Node, Task, str]]:
    nodes = (node for node in scene.root.descendants() if node.blocks)
    return [(node, task, task_version(task, node.position)) for node in nodes for task in tasks_at(node)]


_DERIVED: WeakKeyDictionary[Tree, Screens] = WeakKeyDictionary()


def screens_of(tree: Tree) -> Screens:
    if tree not in _DERIVED or _DERIVED[tree].edition != (tree.edition, tree.title):
        _DERIVED[tree] = Screens(tree)
    return _DERIVED[tree]


def _arrange(
    node: Node, note: list[Paragraph], prose: list[Paragraph], references: References
) -> tuple[list[Screen], list[Paragraph]]:
    row = [Screen("move", node, note)] if node.parent else []
    for block in node.blocks:
        if isinstance(block, Printed) and node.parent:  # the table shows it, where the mover's hand is open
            continue
        if isinstance(block, Prose):
            prose += paragraphs(block.markdown, references)
        elif isinstance(block, Task):
            lead_in = _take_lead_in(prose)
            _take_afterword(row, prose)
            row += [*_texts(node, prose), Screen("task", node, lead_in, block)]
            prose = []
    _take_afterword(row, prose)
    last = row[-1] if row else None
    if last and last.task and node.children and _length(prose) <= SHORT:
        return row, prose
    if last and not last.task and _length(last.prose + prose) <= SHORT:
        last.prose += prose
        return row, []
    return row + _texts(node, prose) or [Screen("text", node)], []


def _length(prose: list[Paragraph]) -> int:
    return sum(paragraph.length for paragraph in prose)


def _take_lead_in(prose: list[Paragraph]) -> list[Paragraph]:
    """The last paragraph, if it is short, with the heading above it."""
    taken = [prose.pop()] if prose and prose[-1].length <= SHORT else []
    return [prose.pop(), *taken] if taken and prose and prose[-1].is_heading else taken


def _take_afterword(row: list[Screen], prose: list[Paragraph]) -> None:
    """A short paragraph straight after an exercise speaks of the solved table, so whoever skips does not get it."""
    if row and isinstance(row[-1].task, Exercise) and prose and prose[0].length <= SHORT and not prose[0].is_heading:
        row[-1].afterword = prose.pop(0)


def _texts(node: Node, prose: list[Paragraph]) -> list[Screen]:
    row: list[Screen] = []
    for paragraph in prose:
        page = row[-1].prose if row else []
        is_full = paragraph.is_heading or _length(page) + paragraph.length > SCREENFUL
        if not page or (is_full and not page[-1].is_heading):
            row.append(Screen("text", node))
        row[-1].prose.append(paragraph)
    return row
