"""The commands about the people of a folder. js/src/hosts/people.ts has the same for a browser's storage."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...engine.grammar import grammar
from ...engine.typed import folded, quoted
from ...work.documents import holds_work
from ...work.folders import FIRST_PERSON, Household
from ...work.handing_in import learner_in, tidy_name
from ...work.items import PERSON_KEY, Person, new_key
from ...work.log import Work
from ...work.shelf import CannotKeepError
from ..commands import RefusedError, UnconfirmedError, command
from ..home.map import lessons_finished, lessons_in_words
from ..protocol import PeopleView, PersonRow
from ..session import Session
from ..words import say
from .forgetting import Forgetting
from .handing_in import with_unsent


class People:
    """`number` is the person whose work the table shows. A home begins by asking, if there are several."""

    def __init__(self, session: Session, forgetting: Forgetting, household: Household, number: int) -> None:
        self.household = household
        self.number = number
        self.on_chosen: Callable[[], None] = lambda: None  # for the other tables of that folder
        self._session = session
        self._forgetting = forgetting
        self._numbers = household.numbers()
        self._is_asking = session.stack.home is not None and len(self._numbers) > 1
        self._session.on_person_gone = self._look_for

    def view(self) -> PeopleView:
        work = self._session.keeper.work
        own_settings = work.person["id"] if work.person and self.number != FIRST_PERSON else ""
        return PeopleView(
            name=self._name_of(self.number, work),
            isNamed=work.person is not None,
            areSeveral=len(self._numbers) > 1,
            settings=own_settings,
            choices=self._rows() if self._is_asking else [],
        )

    def _rows(self) -> list[PersonRow]:
        names = {number: self._name_of(number, self._work_of(number)) for number in self._numbers}
        uses = Counter(names.values())
        return [self._row(number, name, has_namesake=uses[name] > 1) for number, name in names.items()]

    def _row(self, number: int, name: str, *, has_namesake: bool) -> PersonRow:
        file = self.household.file_of(number)
        about = []
        if not file.is_readable:
            about.append(say("person-unreadable"))
        elif home := self._session.stack.home:
            about.append(lessons_in_words(lessons_finished(home.course, file.work), len(home.course.lessons)))
        if has_namesake or not file.is_readable:
            about.append(file.path.name)
        return PersonRow(number=number, name=name, progress=" · ".join(about))

    def _work_of(self, number: int) -> Work:
        file = self.household.file_of(number)
        if number != self.number:  # the table looks after its own
            file.look()
        return file.work

    @staticmethod
    def _name_of(number: int, work: Work) -> str:
        if work.person:
            return work.person["name"]
        return learner_in(work) or grammar("player", number=number)

    @command("ask-who", late="obey")
    def ask(self) -> None:
        self._session.sync()
        self._count_with(self.number)
        self._is_asking = True

    @command("choose-person", late="obey")
    def choose(self, number: int) -> None:
        self._check_is_there(number)
        with _refusing():
            self.household.choose(number)
        self.turn_to(number)
        self.on_chosen()

    def turn_to(self, number: int) -> None:
        """Show that person's work, once all that was done here has been kept."""
        self._count_with(number)
        self._is_asking = False
        if number != self.number:
            self._session.sync()
            self.number = number
            self._forgetting.recent = self.household.recent_work_of(number)
            self._session.turn_to(self.household.file_of(number))

    def _look_for(self, person: Person) -> None:
        """Follow a person whose file has another name now. If they have gone, ask who is playing."""
        for number in self.household.numbers():
            found = self._work_of(number).person
            if found and found["id"] == person["id"]:
                self.turn_to(number)
                self._session.shared.notice = None
                return
        self.turn_to(self.household.playing())
        self._numbers = self.household.numbers()
        self._is_asking = True
        self._session.shared.notice = say("person-gone", name=quoted(person["name"]))

    @command("add-person", late="obey")
    def add(self, name: str, earlier: str) -> None:
        """Add a person, and name whoever has played so far as `earlier`. If nobody has, the new one is the first."""
        self._session.sync()
        work = self._session.keeper.work
        self._count_with(self.number)
        earlier = "" if work.person else tidy_name(earlier)
        is_unused = not (work.person or work.has_deeds or work.places or any(map(holds_work, work.documents.values())))
        number = self.number if is_unused and not earlier else max(self._numbers) + 1
        renamed = {self.number: earlier} if earlier else {}
        name = self._free_name(name, number, renamed)
        if earlier:
            self._give_name(self.number, self._free_name(earlier, self.number, {}))
        self._session.language.keep_in(self._work_of(number))
        self._give_name(number, name)
        self.choose(number)

    @command("rename-person", late="obey")
    def rename(self, number: int, name: str) -> None:
        self._check_is_there(number)
        self._give_name(number, self._free_name(name, number, {}))

    @command("remove-person", late="obey")
    def remove(self, number: int, sure: bool) -> None:
        self._check_is_there(number)
        self._session.sync()
        if not sure:
            work = self._work_of(number)
            question = say("ask-remove", name=quoted(self._name_of(number, work)))
            raise UnconfirmedError(with_unsent(question, work, self._session.stack), say("remove"))
        others = [other for other in self._numbers if other != number]
        following = self.number if self.number in others else min(others, default=FIRST_PERSON)
        with _refusing():
            self.household.file_of(number).remove()
            self.household.recent_work_of(number).begin_with({})
            self.household.choose(following)
        if number == self.number:
            self._session.turn_to(self._session.keeper.shelf)  # so that nothing of theirs is written again
        self._session.on_work_replaced()
        self.turn_to(following)
        self.on_chosen()
        self._is_asking = len(self._numbers) > 1

    def _count_with(self, number: int) -> None:
        """Look who is in the folder now. That person counts even without a file."""
        self._numbers = sorted({*self.household.numbers(), number})

    def _check_is_there(self, number: int) -> None:
        self._count_with(self.number)
        if number not in self._numbers:
            raise RefusedError(say("no-such-person"))

    def _free_name(self, typed: str, number: int, renamed: dict[int, str]) -> str:
        """Return the name for that person. Raises RefusedError if it is empty, or is somebody else's."""
        name = tidy_name(typed)
        if not name:
            raise RefusedError(say("person-no-name"))
        for other in self._numbers:
            theirs = renamed.get(other) or self._name_of(other, self._work_of(other))
            if other != number and folded(theirs) == folded(name):
                raise RefusedError(say("name-taken", name=quoted(theirs)))
        return name

    def _give_name(self, number: int, name: str) -> None:
        """Write a person's name into their file. Raises RefusedError if it cannot be written."""
        file = self.household.file_of(number)
        file.look()
        known = file.work.person
        person = Person(kind="person", **file.work.stamp(), name=name, id=known["id"] if known else new_key())
        file.work.put({PERSON_KEY: person})
        file.sync()
        if file.work.unwritten and not file.path.exists():
            raise RefusedError(file.trouble)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except CannotKeepError as error:
        raise RefusedError(str(error)) from None
