"""A demo as a still picture with its words, and as the frames of a film."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ..engine.cards import replaced
from ..engine.game import Game, Node
from ..engine.judge import judge
from ..engine.moves import Move
from ..engine.position import Position
from ..lessons.markdown import plain_text, render
from ..lessons.pointers import marks_in
from ..lessons.screens import Screen
from ..pictures.art import symbol_for
from ..pictures.canvas import FELT, PAPER, Look
from ..pictures.excerpts import Cards, ExcerptPicture, Sentence
from ..pictures.raster import Shot
from ..table.board import narration
from ..table.board.board import Board
from ..table.learn.demo import Demo, open_demo
from ..table.learn.demo_room import spread_of_discards
from .words import say

MOST_MOVES_LISTED = 12
FLIGHT = (0.1, 0.35, 0.65, 0.9)  # how far the card has come in each frame
FLIGHT_MS = 70
LOOKING_MS = 1400
READING_MS_A_LETTER = 45


def cards_on(board: Board, position: Position | None = None) -> Cards:
    sight = board.sight
    return Cards(position or board.position, sight.shown, sight.seat, sight.names, sight.open_hands)


def caption_of(board: Board) -> list[Sentence]:
    caption = plain_text(render(board.tree.demo.caption, board.tree.references))
    return [Sentence(caption, is_bold=True)] if caption else []


def picture_of(board: Board, prose: str, look: Look, spread: int | None = None) -> ExcerptPicture:
    """Draw the cards on the table, with what the prose points at."""
    picture = ExcerptPicture(cards_on(board), look, spread=spread)
    for mark in marks_in(prose, board.position, board.sight.seat):
        with suppress(ValueError):  # it may point at a hand card that has been played
            picture.mark(mark)
    return picture


# On paper


def still(game: Game, *, with_caption: bool) -> ExcerptPicture:
    """Draw a demo's start, and list under it its moves or its task."""
    demo = open_demo(game)
    board = demo.board
    picture = picture_of(board, demo.prose() + render(board.tree.demo.caption, board.tree.references), PAPER)
    first = board.cursor.node.children[:1]
    if first and first[0].move and first[0].legal and not board.screen.task:
        picture.mark(first[0].move)
    picture.write([*_on_paper(demo), *(caption_of(board) if with_caption else [])])
    return picture


def _on_paper(demo: Demo) -> Iterator[Sentence]:
    """Yield its words, as far as they belong to the first picture and give no answer away."""
    board = demo.board
    root = board.cursor.node
    for screen in demo.steps.row:
        node = screen.node
        if node.depth > MOST_MOVES_LISTED or (node.parent is None and node is not root):
            yield Sentence(say("demo-goes-on"))
            return
        board.show(screen)
        if screen.kind == "move":
            what, why = _told(board, node)
            yield Sentence(f"{what}. {why}", lead=f"{node.depth}.")
        elif screen.prose:
            yield Sentence(plain_text(screen.html))
        if screen.task:
            yield from _task_on_paper(screen)
            return


def _task_on_paper(screen: Screen) -> Iterator[Sentence]:
    assert screen.task
    form = screen.task.form(screen.node.position)
    yield Sentence(f"{form['title']}: {plain_text(form['html'])}")
    if form["kind"] == "question" or form["kind"] == "ticks":
        yield from (Sentence(plain_text(choice), lead="•") for choice in form["choices"])


def _told(board: Board, node: Node) -> tuple[str, str]:
    """Return what happened in the step that is showing, and its note or else its reason."""
    status = narration.step(board.sight, node)
    return status["heading"], plain_text(board.screen.html) or status["text"]


# As a film


def film(game: Game) -> list[Shot]:
    """Return the frames of a demo's main line: each card flies, and then its words stay long enough to be read."""
    demo = open_demo(game)
    board = demo.board
    spread = spread_of_discards(board)
    frames: list[tuple[ExcerptPicture, int]] = []
    for node in board.tree.main_line():
        if node.parent and node.move and node.legal:
            frames += [(picture, FLIGHT_MS) for picture in _flight(board, node.move, spread)]
        board.go_to(node)
        picture = picture_of(board, demo.prose(), FELT, spread)
        words = _on_film(demo, picture)
        picture.write(words)
        frames.append((picture, LOOKING_MS + READING_MS_A_LETTER * sum(len(each.text) for each in words)))
    width = max(picture.width for picture, _ in frames)
    height = max(picture.height for picture, _ in frames)
    for picture, _ in frames:
        picture.width = width
        picture.height = height
    return [Shot(picture.svg(), round(milliseconds, -1)) for picture, milliseconds in frames]


def _on_film(demo: Demo, picture: ExcerptPicture) -> list[Sentence]:
    """Return the words of the step that is showing, and mark its move."""
    board = demo.board
    node = board.cursor.node
    if node.move is None:
        prose = plain_text(demo.prose())
        return [*caption_of(board), *([Sentence(prose)] if prose else [])]
    if node.move.target:
        with suppress(ValueError):  # a refused move may name a card that is not there
            picture.mark(node.move.target if node.legal else node.move)
    what, why = _told(board, node)
    return [Sentence(what, is_bold=True), Sentence(why)]


def _flight(board: Board, move: Move, spread: int) -> Iterator[ExcerptPicture]:
    """Yield the table as it is before the move, with the card on its way."""
    if move.source is None or move.target is None:
        return
    before = ExcerptPicture(cards_on(board), FELT, spread=spread)
    start = before.box(move.source)
    end = before.box(move.target)
    _, card, _ = judge(board.position, move)
    for share in FLIGHT:
        picture = ExcerptPicture(cards_on(board, _without_the_card(board.position, move)), FELT, spread=spread)
        picture.card(
            symbol_for(card), start.x + share * (end.x - start.x), start.y + share * (end.y - start.y), end.width
        )
        yield picture


def _without_the_card(position: Position, move: Move) -> Position:
    assert move.source
    _, card, owner = judge(position, move)
    lifted = position.copy()
    if move.source.kind == "hand":
        hand = list(position.hands[owner])
        hand.remove(card)
        lifted.hands = replaced(position.hands, owner, tuple(hand))
    elif move.source.pile is None:
        lifted.stocks = replaced(position.stocks, owner, position.stocks[owner][1:])
    else:
        piles = position.discards[owner]
        lifted.discards = replaced(
            position.discards, owner, replaced(piles, move.source.pile, piles[move.source.pile][1:])
        )
    return lifted
