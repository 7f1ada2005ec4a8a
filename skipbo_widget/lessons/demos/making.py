"""Make a demo from a text, a position, or some steps of a game."""

from __future__ import annotations

from collections.abc import Iterable

from ...engine.annotations import Printed
from ...engine.cards import HIDDEN
from ...engine.errors import NotationError
from ...engine.game import Game, Node, Scene, Tree, copy_of, tree_of
from ...engine.position_notation import is_position_line, parse_layout
from ...engine.shown import Seated
from ...engine.state import State
from ...engine.typed import quoted
from ..bundle import bundled_lessons
from ..catalog import file_or_lesson
from ..files import decoded, read_bytes
from ..reader import NoTableError, checked_address, checked_caption, checked_text, loads, read_parts
from ..references import look_up
from ..tasks import tasks_at
from .cutting import Steps, cut, read_steps, steps_of
from .places import face_up_piles, named_in, read_places, seat_in_view, shown_in
from .text import is_whole_lesson, parts_of


def demo(
    source: str | State | Game,
    *,
    steps: Steps | str | None = None,
    show: str | Iterable[str] | None = None,
    caption: str | None = None,
    play_on: str | None = None,
) -> Game:
    """Return a small table that sits inside a text. As a cell's last line it shows itself, and needs no kernel.

    `steps` cuts one step out of the source, or those from a first to a last. `show` names more places, or is "all".
    `play_on` is the address of a live page, to which the demo links. A mistake in a text raises NotationError.

    >>> demo('''
    ... build: 2 | 6
    ... You hand: 3 9
    ... hand 3 to build A: Pile A needs a 3.
    ... ''')
    <Game of You, Ben: 1 move>
    """
    game = _whole(source)
    tree = tree_of(game)
    if steps is not None:
        _keep_steps(
            tree,
            steps_of(tree, read_steps(steps) if isinstance(steps, str) else steps),
            is_typed=_has_chosen_places(source),
        )
    elif not _has_chosen_places(source):
        _show_for_tasks(tree, tree.main_line())
        tree.splice(0, len(tree.scenes), *(Scene(scene.root, preface=scene.preface) for scene in tree.scenes))
    if show is not None:
        _show_more(tree, read_places(_names(show), tree))
    if caption is not None:
        tree.demo = tree.demo._replace(caption=checked_caption(caption))
    if play_on is not None:
        tree.demo = tree.demo._replace(play_on=checked_address(play_on))
    look_up(tree)
    return game


def read_demo(text: str, first_line: int = 1) -> Game:
    """Read a demo's short text, or a whole lesson. Errors count its first line as `first_line`."""
    if text.strip() in bundled_lessons() or (text.strip().endswith(".md") and len(text.split()) == 1):
        raise NotationError(
            f"{quoted(text)} is a name, and not a demo's text. Open it with sb.lesson or sb.load first."
        )
    if is_whole_lesson(text):
        return _as_demo(loads("\n" * (first_line - 1) + text))
    game = read_parts(parts_of(checked_text(text), first_line))
    tree = tree_of(game)
    (scene,) = tree.scenes
    seat = seat_in_view(scene.root.position, tree.seat)
    others = [hand for owner, hand in parse_layout(scene.written or "").hands.items() if owner != seat]
    # Whoever spells out another player's hand wants it to be seen.
    tree.open_hands |= named_in(scene) is not None and any(card != HIDDEN for hand in others for card in hand)
    game.kind = "demo"
    return game


def lesson_or_demo(name: str) -> Game:
    """Read a bundled lesson, or a file that holds a lesson or a demo's short text."""
    try:
        return file_or_lesson(name)
    except NoTableError:
        text, _ = decoded(read_bytes(name))
        if not any(map(is_position_line, text.splitlines())):
            raise
    try:
        return read_demo(text)
    except NotationError as error:
        error.file = name
        raise


def _whole(source: object) -> Game:
    if isinstance(source, str):
        return read_demo(source)
    if isinstance(source, State):
        return Game(Tree([Scene(Node(source))]), kind="demo")
    if isinstance(source, Game):
        return _as_demo(source)
    raise TypeError(f"A demo is made from a text, a State or a Game, not {quoted(repr(source))}.")


def _as_demo(game: Game) -> Game:
    """Return a copy. Where one person has played against bots, the bots' hands stay face down."""
    original = tree_of(game)
    copy = copy_of(game, "demo")
    tree = tree_of(copy)
    people = [seat for seat in range(len(tree.scenes[0].root.state.players)) if seat not in original.bots]
    if len(people) == 1:
        tree.seat = people[0]
    tree.front_matter = tree.theme = ""
    tree.chances = {}
    tree.recipe = None
    for node in tree.nodes():  # a demo has room for a sentence
        node.blocks = tuple(block for block in node.blocks if not isinstance(block, Printed))
    return copy


def _has_chosen_places(source: str | State | Game) -> bool:
    """Tell whether the source's own lines say which places matter. Those of a lesson lay out the whole table."""
    return isinstance(source, str) or (isinstance(source, Game) and source.kind == "demo")


def _keep_steps(tree: Tree, line: list[Node], *, is_typed: bool) -> None:
    if is_typed:
        _show_more(tree, shown_in(tree).places)
    elif len(line) == 1:
        _show_for_tasks(tree, line)
    if tree.seat is None and line[0].position.setup.you is None and len(line) > 1:
        _keep_the_reader(tree, line[0])
    tree.splice(0, len(tree.scenes), *cut(tree, line))


def _keep_the_reader(tree: Tree, start: Node) -> None:
    """A pointer with no owner means the reader's place, so the reader must stay in the seat of the scene's start."""
    reader = start.path()[0].state.turn
    if reader != start.state.turn:
        tree.seat = reader


def _show_for_tasks(tree: Tree, line: list[Node]) -> None:
    """Show the piles that a task may be about: those that its lesson lays out, or else all that are face up."""
    for node in filter(tasks_at, line):
        piles = set(face_up_piles(node.position, range(len(node.state.players))))
        named = named_in(tree.scenes[tree.scene_of(node)])
        _show_more(tree, piles if named is None or node.parent else piles.intersection(named))


def _show_more(tree: Tree, places: Iterable[Seated]) -> None:
    tree.demo = tree.demo._replace(more=tree.demo.more.plus(places))


def _names(show: str | Iterable[str]) -> list[str]:
    if isinstance(show, str):
        return show.split(",")
    names = list(show) if isinstance(show, Iterable) else [show]
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"show lists places, such as ['discards'], or is 'all', not {quoted(repr(show))}.")
    return names
