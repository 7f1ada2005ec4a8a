"""Making moves and taking them back. In a game or a draft they join the tree, and in a lesson they are only tried."""

from __future__ import annotations

from ..bots import Bot
from ..bots.asking import BotError, ask
from ..engine.errors import IllegalMoveError
from ..engine.explain import Explanation, explain
from ..engine.game import Node, Scene
from ..engine.judge import canonical, judge
from ..engine.match import next_deal
from ..engine.moves import Move
from ..lessons.identity import logged_move
from ..work.results import lesson_key
from .authoring import can_remove
from .errors import RefusedError
from .session import Session
from .words import say


def explanation(session: Session, move: Move) -> Explanation:
    """An attempt by the player to move, as a program gets it explained."""
    turn, sight = session.state.turn, session.sight
    reader = turn if turn in sight.people else sight.people[0] if len(sight.people) == 1 else None
    return explain(session.position, move, reader, hand_is_open=turn in sight.open_hands)


def play(session: Session, move: Move, *, stay: bool = False) -> None:
    """Make a person's move, or raise IllegalMoveError. With `stay`, the lesson's own move does not lead on."""
    position, grade = session.position, session.grade
    if grade and grade.progress.ended:
        raise RefusedError(say("exercise-ended"))
    finding = judge(position, move)[0]
    if not finding.legal:
        session.cursor.at_end, session.refused = False, move
        session.help = "solution" if session.help == "solution" else None
        if grade:
            session.log("try", (*logged_tries(session), logged_move(position, move)), "refused")
        else:
            session.work.add("", lesson_key(session.tree), "foul", (str(move), finding.rule))
        raise IllegalMoveError(explanation(session, move))
    if position.turn in session.sight.people:
        session.seats.unveiled = position.turn
    following_solution = session.help == "solution"
    _advance(session, move, stay=stay or grade is not None)
    if grade and (grade := session.grade):
        session.log("try", logged_tries(session), grade.outcome)
        session.help = "solution" if following_solution else None


def logged_tries(session: Session) -> tuple[str, ...]:
    tries = session.cursor.tries[: session.cursor.played]
    return tuple(logged_move(node.parent.position, node.move) for node in tries if node.parent and node.move)


def _advance(session: Session, move: Move, *, stay: bool = False) -> None:
    cursor, tree = session.cursor, session.tree
    known, fork = (None, cursor.node) if stay or cursor.played else _known_step(cursor.node, move)
    if stay or cursor.played or not (known or session.is_game or session.editing):
        cursor.try_move(move)
        session.clear_remarks()
    else:
        takes_over = session.is_game and not session.editing and is_in_play(session)
        session.go_to(node := known or fork.add(move))
        if takes_over and cursor.branch:
            node.promote()
            tree.edition += 1
        tree.edition += session.editing
        tree.opens_at = None if takes_over else tree.opens_at
        if takes_over or session.editing:
            cursor.retrace()
    if session.sight.curtain:  # the screen may be changing hands, so stepping back must not show the last person's
        session.seats.unveiled = None
    session.is_live = True


def is_in_play(session: Session) -> bool:
    """Whether the cursor's round is still to be decided. A finished one keeps its result."""
    cursor = session.cursor
    ending = session.tree.scenes[cursor.scene].main_line()[-1] if cursor.branch else cursor.ending
    given_up = session.tree.opens_at is not None
    return cursor.in_last_scene and (ending.state.result is None or given_up)


def _known_step(node: Node, move: Move) -> tuple[Node | None, Node]:
    """The step that this move already has, looking past shown attempts; and the step that a new one would follow."""
    move, fork = canonical(node.position, move), node
    while True:
        if known := next((child for child in fork.children if child.legal and child.move is move), None):
            return known, fork
        if not fork.children or fork.children[0].legal:
            return None, node if fork.children else fork
        fork = fork.children[0]


def move_to_undo(session: Session) -> Node | None:
    """The last move that a person at this table made."""
    cursor, people = session.cursor, session.sight.people
    if cursor.at_end or (session.exercise and not cursor.played):
        return None
    own = cursor.tries[: cursor.played]
    if not own and (session.editing or (session.is_game and cursor.in_last_scene)):
        own = cursor.path
    elif not own and session.is_game and cursor.branch:
        own = cursor.path[cursor.branch.depth :]
    made = (node for node in reversed(own) if node.parent and (session.exercise or node.parent.state.turn in people))
    return next(made, None)


def undo(session: Session) -> None:
    cursor, tree, node = session.cursor, session.tree, move_to_undo(session)
    if node is None or node.parent is None:
        raise RefusedError(say("nothing-to-undo"))
    if cursor.played:
        del cursor.tries[cursor.tries.index(node) :]
        session.show_tries(len(cursor.tries))
        return
    # Only the end of a line is taken away, and never anything that has a note or a score.
    was_the_game = (
        session.is_game and cursor.branch is None and (not cursor.node.children or tree.opens_at is cursor.node)
    )
    has_more = (
        step.note or step.blocks or step.children[1:] or step in session.unmended for step in node.descendants()
    )
    if not cursor.node.children and can_remove(session) and not any(has_more):
        node.remove()
        tree.edition += 1
    if was_the_game:
        tree.opens_at = node.parent if node.parent.children else None
    session.go_to(node.parent)


def rejoin(session: Session) -> None:
    """Back to where the moves on the table left the lesson or the game."""
    cursor = session.cursor
    if cursor.played:
        session.show_tries(0)
    elif cursor.branch and cursor.branch.parent:
        session.go_to(cursor.branch.parent)


def bot_is_due(session: Session) -> bool:
    cursor, position = session.cursor, session.position
    waiting = position.turn in session.seats.bots_at(position.setup) and position.result is None
    at_the_end = session.is_live or cursor.step == cursor.last_step
    return waiting and at_the_end and not (session.exercise or session.replay or cursor.at_end)


def missing_bot(session: Session) -> str | None:
    """What to do about a bot that the game names, but that is not at the table."""
    seats = session.seats
    for seat in sorted(seats.names.keys() - seats.bots.keys()):
        return say("missing-bot", player=seats.players[seat], bot=seats.names[seat].name)
    return None


def let_bot_move(session: Session, stand_in: Bot | None = None) -> None:
    seat, children = session.state.turn, session.cursor.shown.children
    bot = stand_in or session.seats.bots.get(seat)
    try:
        if children:
            session.go_to(children[0])
            session.is_live = True
        elif bot:
            _advance(session, ask(bot, session.state)[0])
        else:
            session.bot_fault = missing_bot(session)
    except BotError as error:
        session.bot_fault = say("bot-fault", player=session.state.players[seat], fault=error)


def let_bots_finish(session: Session) -> None:
    """Up to a person's turn. With no people at the table, to the end of this turn."""
    turn, people = session.state.turn, session.sight.people
    while bot_is_due(session) and not session.bot_fault and (people or session.state.turn == turn):
        let_bot_move(session)


def can_deal_again(session: Session) -> bool:
    cursor = session.cursor
    at_the_end = cursor.in_last_scene and cursor.branch is None and cursor.node.state.result is not None
    return session.is_game and session.game.kind == "match" and at_the_end and not session.game.winners


def next_round(session: Session) -> None:
    if not can_deal_again(session):
        raise RefusedError(say("no-next-round"))
    scenes = session.tree.scenes
    scenes.append(Scene(Node(next_deal(scenes[-1].root.state))))
    session.tree.opens_at = session.seats.unveiled = None  # everyone has been looking at the result
    session.go_to(scenes[-1].root)
