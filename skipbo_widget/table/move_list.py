"""The clickable list of moves around the cursor."""

from __future__ import annotations

from collections.abc import Callable

from ..engine.game import Node
from .coursework import tasks_at
from .narration import step_label
from .session import Session

# A long game is shown through a window, so that a frame costs the same at any step.
WHOLE_LESSON = 250
WINDOW = 30

# The step's id (none for a heading), the row's kind, its text, and whether the step has a note.
Row = tuple[int | None, str, str, bool]


def move_list(session: Session, id_of: Callable[[Node], int]) -> list[Row]:
    cursor = session.cursor
    line, step = cursor.line, cursor.step
    reach = WHOLE_LESSON if len(line) <= WHOLE_LESSON and not session.is_game else WINDOW
    first, last = max(0, step - reach), min(cursor.last_step, step + reach)
    scene_numbers = {scene.root: number for number, scene in enumerate(session.game._scenes, 1)}
    rows: list[Row] = [(id_of(line[first - 1]), "more", "Earlier moves", False)] if first else []
    mover = None
    for index, node in enumerate(line[first : last + 1], first):
        if node.parent is None:
            name = "Round" if session.game.kind == "match" else "Part"
            label = f"{name} {scene_numbers[node]}" if len(scene_numbers) > 1 else "Start"
            rows.append((id_of(node), "scene", label, False))
            mover = None
        else:
            before = node.parent.state
            if before.turn != mover:
                mover = before.turn
                rows.append((None, "player", before.players[mover], False))
            rows.append((id_of(node), "move" if node.legal else "illegal", step_label(node), _has_note(node)))
            if not (session.exercise and node.depth > session.lesson_step.depth and index <= step):
                others = (other for other in node.parent.children if other is not node)
                rows += [(id_of(other), "or", step_label(other), _has_note(other)) for other in others]
        if index >= step and node.blocks and index < cursor.last_step and _would_spoil(session, node):
            return [*rows, (None, "hidden", "The next moves stay hidden until you get there.", False)]
    if last < cursor.last_step:
        rows.append((id_of(line[last + 1]), "more", "Later moves", False))
    return rows


def _has_note(node: Node) -> bool:
    return bool(node.note or node.blocks)


def _would_spoil(session: Session, node: Node) -> bool:
    return not session.editing and any(not session.coursework.on(task).solved for task in tasks_at(node))
