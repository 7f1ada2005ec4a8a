"""Hand in, and what was never handed in."""

from __future__ import annotations

from ...engine.game import Game
from ...engine.typed import quoted
from ...work import handing_in
from ...work.asked import asked_in
from ...work.items import Scope
from ...work.log import Work
from ...work.results import earned, plain_number
from ..commands import RefusedError, Told, UnconfirmedError, command
from ..protocol import Download
from ..session import Session
from ..table import Stack
from ..words import say


class HandInButton:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stack = session.stack
        self._keeper = session.keeper

    @property
    def _scope(self) -> Scope:
        home = self._stack.home
        lessons = lessons_on(self._stack)
        return handing_in.scope_of(home.course.title, lessons) if home else handing_in.lesson_scope(*lessons)

    def points_in_words(self) -> str:
        """Say how many points a teacher would see."""
        tasks = handing_in.graded_tasks(lessons_on(self._stack))
        points = sum(earned(self._keeper.work, posed).points for posed in tasks)
        most = sum(posed.task.points for posed in tasks)
        return say("earned", points=plain_number(points), most=plain_number(most))

    @command("hand-in", late="obey")
    def hand_in(self, name: str, sure: bool) -> Told:
        name = handing_in.tidy_name(name)
        if not name:
            raise RefusedError(say("hand-in-no-name"))
        self._session.sync()
        scope = self._scope
        work = self._keeper.work
        earlier = handing_in.earlier_name(scope, work)
        if earlier and earlier.lower() != name.lower() and not sure:
            raise UnconfirmedError(say("ask-hand-in", name=earlier), say("hand-in-anyway"))
        file = Download(name=f"{name} - {scope['title']}.json", text=handing_in.hand_in(scope, work, name))
        return f"{say('handed-in-as', name=name)} {self.points_in_words()} {say('handed-in')}", file


def lessons_on(stack: Stack) -> list[Game]:
    """Return the course's lessons, or else the table's one game."""
    return stack.home.course.lessons if stack.home else [stack.layers[0].activity.board.game]


def with_unsent(question: str, work: Work, stack: Stack) -> str:
    """Add to a question about deleting that work which of its lessons were never handed in."""
    unsent = handing_in.never_handed_in(work, [asked_in(game) for game in lessons_on(stack)])
    sentences = [question]
    if unsent.surely:
        sentences.append(say("never-handed-in", titles=", ".join(map(quoted, unsent.surely))))
    if unsent.in_doubt:
        sentences.append(say("perhaps-not-handed-in", titles=", ".join(map(quoted, unsent.in_doubt))))
    return " ".join(sentences)
