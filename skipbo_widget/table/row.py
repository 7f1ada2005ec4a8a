"""Moving along the row of screens, as the page's buttons do."""

from __future__ import annotations

from ..lessons.screens import Screen
from ..work.results import has_finished, lesson_key, this_time
from .session import Session


def goes_by_steps(session: Session) -> bool:
    return session.is_game or session.editing


def row_of(session: Session) -> list[Screen]:
    """The screens of the cursor's line. On a lesson's main line, the ending comes after them."""
    screens = session.screens
    return [screen for node in session.cursor.line for screen in screens.at(node)]


def has_ending(session: Session) -> bool:
    return not goes_by_steps(session) and session.cursor.branch is None


def show(session: Session, screen: Screen) -> None:
    session.go_to(screen.node, session.screens.at(screen.node).index(screen))


def seek(session: Session, index: int) -> None:
    if goes_by_steps(session):
        session.go_to_step(index)
        return
    row = row_of(session)
    if index < len(row) or not has_ending(session):
        show(session, row[max(0, min(index, len(row) - 1))])
        return
    # A solved exercise stays on the table, since laying it out again would look like more to do.
    grade = session.grade if session.screen is row[-1] else None
    if grade and grade.outcome == "solved":
        session.clear_remarks()
    else:
        show(session, row[-1])
    session.cursor.at_end = True
    if not has_finished(session.work, session.tree):
        session.work.add("", lesson_key(session.tree), "finish")


def forward(session: Session) -> None:
    cursor = session.cursor
    if cursor.at_end:
        return
    if cursor.played < len(cursor.tries):
        session.show_tries(cursor.played + 1)
        return
    if (posed := session.posed) and not this_time(session.work, posed).solved:
        session.log("skip")
    row = row_of(session) if not goes_by_steps(session) else []
    if not row:
        if not session.editing and session.screen is not session.screens.at(cursor.node)[-1]:
            session.go_to(cursor.node, cursor.screen + 1)
        else:
            session.go_to(cursor.line[min(cursor.index + 1, len(cursor.line) - 1)])
    elif cursor.branch and cursor.branch.parent and session.screen is row[-1]:
        session.go_to(cursor.branch.parent.children[0])
    else:
        later = range(row.index(session.screen) + 1, len(row))
        seek(session, next((index for index in later if _is_a_stop(session, row[index])), len(row)))


def back(session: Session) -> None:
    cursor = session.cursor
    if cursor.at_end:
        session.show_tries(cursor.played)
    elif cursor.played:
        session.show_tries(cursor.played - 1)
    elif goes_by_steps(session):
        session.go_to_step(cursor.index - 1)
    else:
        row = row_of(session)
        earlier = reversed(range(row.index(session.screen)))
        seek(session, next((index for index in earlier if _is_a_stop(session, row[index])), 0))


def show_unsolved(session: Session) -> None:
    for screen in row_of(session):
        if screen.task and not this_time(session.work, session.screens.posed[screen.node, screen.task]).solved:
            show(session, screen)
            return


def _is_a_stop(session: Session, screen: Screen) -> bool:
    """A review goes from mistake to mistake, past the moves that the coach has nothing to say about."""
    return session.genre != "review" or session.cursor.branch is not None or bool(screen.task or screen.prose)
