"""Which places a demo shows, and their names in a `show:` line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from urllib.parse import quote

from ...engine.annotations import References
from ...engine.cards import DECK
from ...engine.errors import NotationError
from ...engine.game import Node, Scene, Tree, per_scene
from ...engine.layout import Layout
from ...engine.moves import DISCARDS, STOCK, Move
from ...engine.position import Position
from ...engine.position_notation import parse_layout
from ...engine.shown import COMPLETED, DRAW, EVERYTHING, HAND, Seated, Shown, seated, touched_by
from ...engine.state import State
from ...engine.typed import closest, folded, quoted
from ..endings import Short
from ..markdown import render
from ..pointers import marks_in, read_pointer, resolve
from ..references import texts_of_scene
from ..tasks import Exercise, tasks_at

MOST_POSITIONS_WALKED = 2_000  # to find the piles that an exercise can be played from
_EXAMPLES = ("stock", "hand", "discards", "discard-A", "draw", "completed", "all")


def shown_in(tree: Tree) -> Shown:
    """Return what its text names, what its moves and goals need, and what its author has added."""
    shown = tree.demo.more.plus(_pointed_at(tree.demo.caption, tree.scenes[0].root, tree.seat, tree.references))
    for scene in tree.scenes:
        shown = shown.plus(_needed_in(scene, tree.seat, tree.references))
    return shown


def seat_in_view(start: Position, only: int | None) -> int:
    """Return the reader's seat in a scene. `only` is the one that its file names."""
    return next(seat for seat in (only, start.setup.you, start.turn) if seat is not None)


@per_scene
def _needed_in(scene: Scene, only: int | None, references: References) -> list[Seated]:
    mover = scene.root.state.turn
    needed = named_in(scene)
    if needed is None:
        needed = [Seated(mover, STOCK), Seated(mover, HAND)]
    for node in scene.root.descendants():
        if node.parent and node.move:
            needed += touched_by(node.parent.position, node.move)
        for task in tasks_at(node):
            if isinstance(task, Exercise):
                needed += _needed_for(task, node.state, node.position)
    for text in texts_of_scene(scene):
        needed += _pointed_at(text.markdown, text.node, only, references)
    return needed


def named_in(scene: Scene) -> list[Seated] | None:
    """Return the places that a scene's position names. One that names no card, or every card, has chosen none."""
    layout = parse_layout(scene.written or "")
    if not any(layout.piles()) and not (layout.builds or layout.hands):
        return None
    if sum(map(len, layout.piles())) == len(DECK):
        return None
    return list(_places_of(layout))


def _places_of(layout: Layout) -> Iterator[Seated]:
    yield from (Seated(seat, STOCK) for seat in layout.stocks)
    yield from (Seated(seat, HAND) for seat in layout.hands)
    yield from (Seated(seat, pile) for seat in layout.discards for pile in DISCARDS)
    if layout.draw or layout.draw_is_whole:
        yield Seated(None, DRAW)
    if layout.completed:
        yield Seated(None, COMPLETED)


def face_up_piles(position: Position, seats: Iterable[int]) -> Iterator[Seated]:
    """Yield the stocks of those seats, and their discard piles that hold a card."""
    for seat in seats:
        yield Seated(seat, STOCK)
        yield from (Seated(seat, place) for place, pile in zip(DISCARDS, position.discards[seat], strict=True) if pile)


def _needed_for(exercise: Exercise, state: State, position: Position) -> Iterator[Seated]:
    mover = position.turn
    yield Seated(mover, HAND)
    yield from _playable_piles(state, position)
    for aim in exercise.goal.aims:
        if aim.kind in ("play stock", "win"):
            yield from (Seated(seat, STOCK) for seat in position.setup.side(mover))
        if aim.kind in ("end turn", "shut out"):
            yield from (Seated(mover, pile) for pile in DISCARDS)
        if aim.seat is not None:
            yield from face_up_piles(position, position.setup.side(aim.seat))
    for fact in exercise.goal.facts:
        yield from face_up_piles(position, [fact.seat if isinstance(fact, Short) else mover])
    for move in [move for move, _ in exercise.replies] + [graded.move for graded in exercise.goal.graded]:
        yield from touched_by(position, move)


def _playable_piles(start: State, position: Position) -> Iterator[Seated]:
    """Yield each place that a card can be built from in this turn. The solver counts on them all."""
    states = [start]
    seen = {start}
    for state in states:
        if len(states) > MOST_POSITIONS_WALKED:
            yield from face_up_piles(position, position.setup.side(position.turn))
            return
        for move in state.legal_moves():
            if move.source and move.target and move.target.kind == "build":
                yield seated(position, move.source)
                after = state.play(move)
                if after not in seen:
                    seen.add(after)
                    states.append(after)


def _pointed_at(markdown: str, node: Node, only: int | None, references: References) -> Iterator[Seated]:
    if "[" not in markdown:
        return
    seat = seat_in_view(node.path()[0].position, only)
    for mark in marks_in(render(markdown, references), node.position, seat):
        yield from touched_by(node.position, mark) if isinstance(mark, Move) else [seated(node.position, mark)]


# The `show:` line


def read_places(names: Iterable[str], tree: Tree) -> list[Seated]:
    """Return the places with those names, which are spelled as pointers are. Raises NotationError."""
    position, seat = _naming(tree)
    places: list[Seated] = []
    for name in filter(None, map(str.strip, names)):
        if folded(name) == "all":
            places += EVERYTHING.places
            continue
        pointer = read_pointer("#" + name.removeprefix("#").replace("’", "'")) or ""
        found = resolve(" ".join(pointer.split()), position, seat)
        if not isinstance(found, list):
            raise NotationError(f"{quoted(name)} is not a place on this table. {_advice(name, position, seat)}")
        places += [seated(position, place) for place in found]
    return places


def _advice(name: str, position: Position, seat: int) -> str:
    others = [other for index, other in enumerate(position.setup.names) if index != seat]
    theirs = [f"{other}'s-{place}" for other in others for place in ("stock", "hand", "discards")]
    meant = closest(name, [*_EXAMPLES, *theirs])
    if meant:
        return f"Did you mean {quoted(meant)}?"
    return f"Write “stock”, “hand”, “discards”, {quoted(theirs[0])} or “all”, with commas between them."


def write_places(shown: Shown, tree: Tree) -> list[str]:
    """Return the names that `read_places` reads back."""
    if shown == EVERYTHING:
        return ["all"]
    position, reader = _naming(tree)
    names = [str(place) for place in (DRAW, COMPLETED) if shown.has(None, place)]
    for seat, player in enumerate(position.setup.names):
        owner = "" if seat == reader else f"{_escaped(player)}'s "
        places = [str(place) for place in (STOCK, HAND) if shown.has(seat, place)]
        discards = [str(pile) for pile in DISCARDS if shown.has(seat, pile)]
        places += ["discards"] if len(discards) == len(DISCARDS) else discards
        names += [(owner + place).replace(" ", "-") for place in places]
    return names


def _escaped(player: str) -> str:
    return "".join(quote(letter) if letter in ",%#" else letter for letter in player)


def _naming(tree: Tree) -> tuple[Position, int]:
    """Return the position whose players the line names, and the seat that goes without a name."""
    position = max((scene.root.position for scene in tree.scenes), key=lambda start: len(start.stocks))
    return position, seat_in_view(position, tree.seat)
