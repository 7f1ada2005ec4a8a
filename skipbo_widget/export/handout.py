"""A lesson for paper: pictures and text, with the answers at the end."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from itertools import pairwise

from ..engine.captions import Captions
from ..engine.explain import explain_briefly
from ..engine.game import Game, Node, tree_of
from ..engine.language import speaking
from ..lessons.catalog import language_for
from ..lessons.markdown import Paragraph, paragraphs
from ..lessons.pointers import marks_in
from ..lessons.screens import Screen, screens_of
from ..lessons.tasks import Exercise, Task, tasks_at
from ..lessons.words import say
from ..page.picture import without_links
from ..pictures.images import image_tag
from ..pictures.positions import PAPER_WIDTH_MM, describe, draw
from .pages import as_game, document, title_of
from .recording import Replay

PRINT_STYLE = f"""<style>
@page {{ margin: 12mm 10mm; }}
body {{ max-width: 190mm; margin: 0 auto; font: 11pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }}
p, ol, ul {{ margin: 5px 0; }}
img {{ max-width: 100%; max-height: 90mm; }}
math[display="block"] {{ margin: 3mm 0; }}
body > figure, .or figure {{ margin: 2mm 0; }}
figure {{ margin: 0; break-inside: avoid; }}
figure img {{ display: block; width: {PAPER_WIDTH_MM}mm; max-height: none; }}
pre {{ white-space: pre-wrap; }}
pre, code {{ font-size: 10pt; }}
h1, h2, .heading {{ font-weight: 700; break-after: avoid; }}
.heading {{ margin-top: 14px; font-size: 1.2em; }}
.posing {{ break-inside: avoid; }}
.posed {{ display: flex; flex-wrap: wrap; gap: 3mm; margin: 3mm 0; align-items: start; }}
.posed > div {{ flex: 1 1 50mm; font-size: 10pt; }}
.posed > div:has(pre, table, img, [display="block"]) {{ flex-basis: 100%; }}
.task {{ margin-bottom: 2mm; padding: 1px 8px; border: 1px solid; border-radius: 8px; }}
.task ol {{ padding-left: 20px; }}
.lines {{ min-height: 8mm; margin-bottom: 2mm; border-bottom: 1px dotted; }}
.or {{ margin-left: 4px; padding-left: 14px; border-left: 2px solid #999; }}
.move p {{ display: inline; }}
.move {{ margin: 6px 0; break-inside: avoid; }}
.next-sheet {{ break-before: page; }}
.answers {{ break-before: page; columns: 2; font-size: 10pt; }}
.answers h2 {{ column-span: all; }}
.answers > div {{ padding: 2mm 0; border-top: 1px solid #999; break-inside: avoid; }}
nav {{ display: flex; gap: 20px; }}
@media screen {{ body {{ padding: 8px; }} .next-sheet {{ margin: 8mm 0; border-top: 1px dashed; }} }}
@media print {{ nav {{ display: none; }} }}
</style>"""

_TASK, _NEXT_SHEET = '<div class="posing">', '<div class="next-sheet"></div>'


def to_handout(game: Game, *, language: str | None = None) -> str:
    """A printable web page with no script. Tasks are numbered, and their answers start on a new sheet."""
    with speaking(language_for(game, language)):
        shown = as_game(game, live=False)
        assert shown
        return document(title_of(shown), handout_body(shown), PRINT_STYLE)


def handout_body(game: Game) -> str:
    handout = _Handout(game)
    for scene in tree_of(game).scenes:
        handout.line([scene.root, *scene.root.continuation()], None)
    answers = "".join(f"<div>{''.join(answer)}</div>" for answer in handout.answers)
    ending = f'<section class="answers"><h2>{say("paper-answers")}</h2>{answers}</section>' if answers else ""
    name = f'<p class="lines">{say("paper-name")}</p>' if answers else ""
    return f"{name}<h1>{escape(title_of(game))}</h1>{without_links(handout.pages() + ending)}"


@dataclass
class _Secret:
    """The rest of a task's turn may show how it is solved, so it goes with the task's answer."""

    answer: list[str]
    node: Node
    task: Task

    def covers(self, step: Node) -> bool:
        """A refused move tells nothing about an exercise, until a card has moved."""
        return not isinstance(self.task, Exercise) or step.position != self.node.position


class _Handout:
    def __init__(self, game: Game) -> None:
        self.sheets: list[str] = []
        self.answers: list[list[str]] = []
        self._replay, self._screens = Replay(game), screens_of(tree_of(game))
        self._references, self._puzzles = tree_of(game).references, set[str]()

    def pages(self) -> str:
        """Any word or picture after a task may give its answer away, so a task ends its sheet."""
        parts = list(filter(None, self.sheets))
        pieces = parts[:1]
        for before, part in pairwise(parts):
            is_task = part.startswith(_TASK)
            # Scenes that hold nothing but an exercise, as puzzles do, tell nothing about each other.
            goes_on = is_task and part in self._puzzles and before in self._puzzles
            pieces += [_NEXT_SHEET, part] if before.startswith(_TASK) and not goes_on else [part]
        return "".join(pieces)

    def line(self, nodes: list[Node], secret: _Secret | None) -> None:
        for node in nodes:
            paper = secret.answer if secret and secret.covers(node) else self.sheets
            screens = self._screens.at(node)
            if node.parent:
                paper.append(self._move(screens[0]))
            before_tasks = paper, secret
            if secret and node.state.turn != secret.node.state.turn:
                secret = None
            paper = self.sheets if tasks_at(node) else paper
            for before, screen in zip([None, *screens], screens, strict=False):
                if screen.task:
                    secret = self._task(screen, screen.task)
                elif screen.kind == "text":
                    self._text(screen, before, paper)
            if paper is self.sheets and _needs_picture(node):
                paper.append(self._figure(node, "".join(screen.html for screen in screens)))
            if node.parent:  # on the screen, too, another way is seen only afterwards
                self._variations(node, *before_tasks)

    def _move(self, screen: Screen) -> str:
        """Prose that leads up to a move shares its screen, and is printed above it."""
        note = paragraphs(screen.node.note, self._references)
        start = screen.prose.index(note[0]) if note else 0
        above, beside = _html(screen.prose[:start]), _html(screen.prose[start:])
        return f'{above}<div class="move">{_caption(screen.node)} {beside}</div>'

    def _variations(self, node: Node, paper: list[str], secret: _Secret | None) -> None:
        assert node.parent
        for other in node.parent.children[1:] if node is node.parent.children[0] else ():
            paper = secret.answer if secret and secret.covers(other) else paper
            paper.append(f'<div class="or"><p><b>{say("paper-or")}</b></p>')
            self.line([other, *other.continuation()], secret)
            paper.append("</div>")

    def _text(self, screen: Screen, before: Screen | None, paper: list[str]) -> None:
        """The paragraph that follows a task is taken to speak of its answer."""
        prose = screen.prose
        if before and before.task and not (before.afterword or prose[0].is_heading):
            self.answers[-1].append(prose[0].html)
            prose = prose[1:]
        paper.append(_html(prose))

    def _task(self, screen: Screen, task: Task) -> _Secret:
        node, number = screen.node, len(self.answers) + 1
        title = f"<p><b>{escape(task.titled(say('paper-task', number=number)))}</b></p>"
        asked, answer = task.on_paper(node.position)
        lead_in = _html([paragraph for paragraph in screen.prose if not paragraph.is_heading])
        figure = self._figure(node, lead_in + task.form(node.position)["html"], for_mover=isinstance(task, Exercise))
        heading = _html([paragraph for paragraph in screen.prose if paragraph.is_heading])
        beside = f'<div>{lead_in}<div class="task">{title}{asked}</div></div>'
        self.sheets.append(f'{_TASK}{heading}<div class="posed">{figure}{beside}</div></div>')
        if isinstance(task, Exercise) and not (lead_in or node.parent or node.children or len(tasks_at(node)) > 1):
            self._puzzles.add(self.sheets[-1])
        self.answers.append([title, answer, screen.afterword])
        return _Secret(self.answers[-1], node, task)

    def _figure(self, node: Node, prose: str, *, for_mover: bool = False) -> str:
        self._replay.board.go_to(node)
        seat = node.state.turn if for_mover else self._replay.board.sight.seat
        svg = draw(node.state, seat, marks=marks_in(prose, node.position, seat), on_paper=True)
        return f"<figure>{image_tag(svg, describe(node.state.view(seat)))}</figure>"


def _html(prose: list[Paragraph]) -> str:
    return "".join(paragraph.html for paragraph in prose)


def _caption(node: Node) -> str:
    assert node.parent and node.move
    before = node.parent.position
    why = explain_briefly(before, node.move, before.setup, before.setup.you, hand_is_open=False, advice=False)
    return f"<p><b>{escape(Captions(before, before.setup.you).happened(node.move))}.</b> {escape(why.text)}</p>"


def _needs_picture(node: Node) -> bool:
    """A scene's start has one, and so has a step with something written about it, unless a task is about to show it."""
    step: Node | None = node
    while step and step.position == node.position:
        if tasks_at(step):
            return False
        step = step.children[0] if step.children else None
    if node.parent is None:
        return True
    ends_turn = node.state.turn != node.parent.state.turn and node is node.parent.children[0]
    return node.legal and bool(node.blocks or (node.note and ends_turn))
