"""A lesson for paper: pictures and text, with the answers at the end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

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
from ..page.rendering import render
from ..pictures.images import image_tag
from ..pictures.positions import PAPER_WIDTH_MM, describe, draw
from .pages import as_game, title_of
from .recording import replay_of


def to_handout(game: Game, *, language: str | None = None) -> str:
    """Return a printable web page with no script. Tasks are numbered, and their answers start on a new sheet."""
    with speaking(language_for(game, language)):
        shown = as_game(game, live=False)
        assert shown
        return for_print(title_of(shown), handout_body(shown))


def for_print(title: str, body: str) -> str:
    """Return a whole page with the handouts' style."""
    return render("page.html", title=title, body=body, style="handout/print.css", picture_width=PAPER_WIDTH_MM)


def handout_body(game: Game, ways: Sequence[tuple[str, str]] = ()) -> str:
    """Return the lesson and its answers. `ways` are the addresses and labels of links to other pages."""
    handout = _Handout(game)
    for scene in tree_of(game).scenes:
        handout.line([scene.root, *scene.root.continuation()], None)
    html = render(
        "handout/handout.html",
        say=say,
        title=title_of(game),
        ways=ways,
        sheets=handout.sheets(),
        answers=handout.answers,
    )
    return without_links(html)


class _Piece(NamedTuple):
    """Some HTML. On a sheet, it has the step that it is about, and perhaps a `task`."""

    html: str
    task: Task | None = None
    node: Node | None = None

    def is_spoilt_by(self, later: _Piece) -> bool:
        """Tell whether a piece may give this task's answer away: by what is played next, or by what is said."""
        if not (self.task and self.node and later.node) or self.node.path()[0] is not later.node.path()[0]:
            return False
        return later.node is not self.node or not isinstance(self.task, Exercise)


@dataclass
class _Secret:
    """The rest of a task's turn may show how it is solved, so it goes with the task's answer."""

    answer: list[_Piece]
    node: Node
    task: Task

    def covers(self, step: Node) -> bool:
        """A refused move tells nothing about an exercise, until a card has moved."""
        return not isinstance(self.task, Exercise) or step.position != self.node.position


class _Handout:
    def __init__(self, game: Game) -> None:
        self.pieces: list[_Piece] = []
        self.answers: list[list[_Piece]] = []
        self._board = replay_of(game).board
        self._screens = screens_of(tree_of(game))
        self._references = tree_of(game).references

    def sheets(self) -> list[list[_Piece]]:
        """Divide the pieces, so that nothing shares a sheet with a task that it could spoil."""
        sheets: list[list[_Piece]] = [[]]
        for piece in self.pieces:
            if not piece.html:
                continue
            if any(earlier.is_spoilt_by(piece) for earlier in sheets[-1]):
                sheets.append([])
            sheets[-1].append(piece)
        return sheets

    def line(self, nodes: list[Node], secret: _Secret | None) -> None:
        for node in nodes:
            first = len(self.pieces)
            paper = secret.answer if secret and secret.covers(node) else self.pieces
            screens = self._screens.at(node)
            if node.parent:
                paper.append(self._move(screens[0]))
            before_tasks = paper, secret
            if secret and node.state.turn != secret.node.state.turn:
                secret = None
            paper = self.pieces if tasks_at(node) else paper
            for before, screen in zip([None, *screens], screens, strict=False):
                if screen.task:
                    secret = self._task(screen, screen.task)
                elif screen.kind == "text":
                    self._text(screen, before, paper)
            if paper is self.pieces and _needs_picture(node):
                picture = self._picture(node, "".join(screen.html for screen in screens))
                paper.append(_Piece(render("handout/figure.html", picture=picture)))
            if node.parent:  # on the screen, too, another way is seen only afterwards
                self._variations(node, *before_tasks)
            self.pieces[first:] = [piece._replace(node=piece.node or node) for piece in self.pieces[first:]]

    def _move(self, screen: Screen) -> _Piece:
        """Prose that leads up to a move shares its screen, and is printed above it."""
        note = paragraphs(screen.node.note, self._references)
        start = screen.prose.index(note[0]) if note else 0
        above = _html(screen.prose[:start])
        beside = _html(screen.prose[start:])
        caption, why = _told(screen.node)
        return _Piece(render("handout/move.html", above=above, caption=caption, why=why, beside=beside))

    def _variations(self, node: Node, paper: list[_Piece], secret: _Secret | None) -> None:
        assert node.parent
        for other in node.parent.children[1:] if node is node.parent.children[0] else ():
            paper = secret.answer if secret and secret.covers(other) else paper
            paper.append(_Piece(render("handout/variation.html", say=say, begins=True)))
            self.line([other, *other.continuation()], secret)
            paper.append(_Piece(render("handout/variation.html", begins=False)))

    def _text(self, screen: Screen, before: Screen | None, paper: list[_Piece]) -> None:
        """The paragraph after a task is taken to speak of its answer. A task on the same cards may need it too."""
        prose = screen.prose
        if before and before.task and not (before.afterword or prose[0].is_heading):
            self.answers[-1].append(_Piece(prose[0].html))
            row = self._screens.at(screen.node)
            if not any(later.task for later in row[row.index(screen) :]):
                prose = prose[1:]
        paper.append(_Piece(_html(prose)))

    def _task(self, screen: Screen, task: Task) -> _Secret | None:
        node = screen.node
        is_exercise = isinstance(task, Exercise)
        title = task.titled(say("paper-task", number=len(self.answers) + 1))
        asked, answer = task.on_paper(node.position)
        heading = _html([paragraph for paragraph in screen.prose if paragraph.is_heading])
        lead_in = _html([paragraph for paragraph in screen.prose if not paragraph.is_heading])
        picture = self._picture(node, lead_in + task.form(node.position)["html"], for_mover=is_exercise)
        posed = render("handout/task.html", heading=heading, picture=picture, lead_in=lead_in, title=title, asked=asked)
        self.pieces.append(_Piece(posed, task))
        answered = render("handout/answer.html", title=title, answer=answer, afterword=screen.afterword_html)
        self.answers.append([_Piece(answered)])
        return None if _goes_wrong(node, task) else _Secret(self.answers[-1], node, task)

    def _picture(self, node: Node, prose: str, *, for_mover: bool = False) -> str:
        self._board.go_to(node)
        seat = node.state.turn if for_mover else self._board.sight.seat
        svg = draw(node.state, seat, marks=marks_in(prose, node.position, seat), on_paper=True)
        return image_tag(svg, describe(node.state.view(seat)))


def _goes_wrong(node: Node, task: Task) -> bool:
    """Tell whether the moves after an exercise show how not to do it. Such an example is no answer, and stays whole."""
    turn = takewhile(lambda step: step.parent and step.parent.state.turn == node.state.turn, node.continuation())
    moves = tuple(step.move for step in turn if step.move and step.legal)
    return isinstance(task, Exercise) and task.grade(node.position, moves).outcome == "lost"


def _html(prose: list[Paragraph]) -> str:
    return "".join(paragraph.html for paragraph in prose)


def _told(node: Node) -> tuple[str, str]:
    """Return what happened in a step, and why that is legal or not."""
    assert node.parent and node.move
    before = node.parent.position
    why = explain_briefly(before, node.move, before.setup, before.setup.you, hand_is_open=False, advice=False)
    return Captions(before, before.setup.you).happened(node.move), why.text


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
    return node.legal and bool((node.blocks and node.is_annotated) or (node.note and ends_turn))
