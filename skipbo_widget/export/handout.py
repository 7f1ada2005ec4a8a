"""A lesson for paper: pictures and text, with the answers at the end."""

from __future__ import annotations

from html import escape
from itertools import takewhile

from ..engine.annotations import Prose
from ..engine.captions import Captions
from ..engine.explain import explain_briefly
from ..engine.game import Game, Node, tree_of
from ..lessons.goals import Progress
from ..lessons.markdown import render, render_line
from ..lessons.pointers import marks_in
from ..lessons.tasks import Exercise, Task, tasks_at
from ..pictures.images import image_tag
from ..pictures.positions import describe, draw
from ..table.snapshot import without_links
from .pages import as_game, document, title_of
from .recording import replay_of

PRINT_STYLE = """<style>
body { max-width: 180mm; margin: 0 auto; padding: 8px; font: 11pt/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
img { display: block; width: 105mm; margin: 8px 0; }
figure { margin: 0; break-inside: avoid; }
h1, h2, .heading { font-weight: 700; break-after: avoid; }
.heading { font-size: 1.2em; }
.move { margin: 6px 0; }
.task { margin: 10px 0; padding: 0 12px; border: 1px solid; border-radius: 8px; break-inside: avoid; }
.lines { height: 9mm; margin-bottom: 4mm; border-bottom: 1px dotted; }
.or { margin-left: 4px; padding-left: 14px; border-left: 2px solid #999; }
.answers { break-before: page; }
.answers > div { break-inside: avoid; }
nav { display: flex; gap: 20px; }
@media print { nav { display: none; } }
</style>"""


def to_handout(game: Game) -> str:
    """A printable web page with no script. Tasks are numbered, and their answers start on a new sheet."""
    shown = as_game(game, live=False)
    assert shown
    return document(title_of(shown), handout_body(shown), PRINT_STYLE)


def handout_body(game: Game) -> str:
    sheet = _Handout(game)
    for scene in tree_of(game).scenes:
        sheet.parts.append(render(scene.preface))
        sheet.picture(scene.root)
        sheet.blocks(scene.root)
        sheet.line(scene.root.continuation())
    answers = "".join(f"<div>{''.join(answer)}</div>" for answer in sheet.answers)
    ending = f'<section class="answers"><h2>Answers</h2>{answers}</section>' if answers else ""
    return f"<h1>{escape(title_of(game))}</h1>{without_links(''.join(sheet.parts) + ending)}"


class _Handout:
    def __init__(self, game: Game) -> None:
        self.parts: list[str] = []
        self.answers: list[list[str]] = []
        self._session = replay_of(game)
        self._pictured: tuple[Node, int] | None = None
        self._spoilers: dict[Node, list[str]] = {}  # steps that show how a task is solved, and that task's answer

    def picture(self, node: Node, *, for_mover: bool = False) -> None:
        self._session.go_to(node)
        seat = node.state.turn if for_mover else self._session.sight.seat
        if self._pictured != (node, seat):
            self._pictured = node, seat
            self.parts.append(_figure(node, seat))

    def line(self, nodes: list[Node]) -> None:
        sheet = self.parts
        for node in nodes:
            assert node.parent and node.move
            self.parts = self._spoilers.get(node, sheet)
            before = node.parent.position
            names, reader = before.setup, before.setup.you
            why = explain_briefly(before, node.move, names, reader, hand_is_open=False, advice=False)
            label = f"{Captions(before, reader).happened(node.move)}."
            note = f" <i>{render_line(node.note)}</i>" if node.note else ""
            self.parts.append(f'<p class="move"><b>{escape(label)}</b> {escape(why.text)}{note}</p>')
            for other in node.parent.children[1:] if node is node.parent.children[0] else ():
                self.parts.append('<div class="or"><p><b>Or, instead of that move:</b></p>')
                self.line([other, *other.continuation()])
                self.parts.append("</div>")
            self.parts = sheet if tasks_at(node) else self.parts
            if node.legal and (node.blocks or (node.note and node.state.turn != before.turn)):
                self.picture(node)
            self.blocks(node)
        self.parts = sheet

    def blocks(self, node: Node) -> None:
        """Text that follows a task would give its answer away, so it goes with the answer."""
        text = self.parts
        for block in node.blocks:
            if isinstance(block, Prose):
                text.append(render(block.markdown))
            elif isinstance(block, Task):
                self.picture(node, for_mover=isinstance(block, Exercise))
                text = self._task(node, block)

    def _task(self, node: Node, task: Task) -> list[str]:
        number = f"<b>Task {len(self.answers) + 1}.</b>"
        asked, answer = task.on_paper(node.position)
        self.parts.append(f'<div class="task"><p>{number}</p>{asked}</div>')
        self.answers.append([f"<p>{number}</p>{answer}"])
        if isinstance(task, Exercise) and (steps := _shown_solution(node, task)):
            self.parts.append("<p><i>The next moves are with the answers.</i></p>")
            self._spoilers |= dict.fromkeys(steps, self.answers[-1])
        return self.answers[-1]


def _shown_solution(node: Node, exercise: Exercise) -> list[Node]:
    """The lesson's own next steps, as far as they solve the exercise. None, if they do not."""
    progress, steps = Progress(node.position), node.continuation()
    for count, step in enumerate(steps, 1):
        progress = progress.after(step.move) if step.legal and step.move else progress
        if progress.solves(exercise.goal):
            return steps[:count]
        if progress.is_over:
            break
    return []


def _figure(node: Node, seat: int) -> str:
    # What follows a task may give it away, so only the task and the prose before it mark the picture.
    opening = takewhile(lambda block: isinstance(block, Prose), node.blocks)
    prose = "".join(render(block.markdown) for block in opening if isinstance(block, Prose))
    prose += "".join(task.form(node.position)["html"] for task in tasks_at(node)[:1])
    svg = draw(node.state, seat, marks=marks_in(render_line(node.note) + prose, node.position, seat), on_paper=True)
    return f"<figure>{image_tag(svg, describe(node.state.view(seat)))}</figure>"
