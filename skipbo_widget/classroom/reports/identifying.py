"""Whose each file is, and which files are one person's. Nothing is guessed."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from ...engine.grammar import Listed
from ...engine.typed import folded, listed, quoted, suggestion
from ..finding import shown
from ..naming import is_anyones, plain_name, students_of, tidy
from ..platforms import Account, account_names, submitted
from ..words import say
from .assigning import Assignments, Places
from .evidence import Index, Verdict, verdicts
from .headings import words_of
from .roster import Enrolled, Roster
from .submissions import Submission


@dataclass(eq=False)
class Owner:
    """One person's files. `candidates` are those on the roster whom they could be. `notes` are for the teacher."""

    name: str
    files: list[Submission] = field(default_factory=list)
    person: Enrolled | None = None
    account: Account | None = None
    candidates: list[Enrolled] = field(default_factory=list)
    is_nameless: bool = False
    is_assigned: bool = False
    notes: list[str] = field(default_factory=list)


class Identifier:
    """Finds the owners of a class's files, and words what stays in doubt."""

    def __init__(self, files: list[Submission], roster: Roster | None, assign: Assignments) -> None:
        self._files = files
        self._roster = roster
        self.has_roster = roster is not None
        self._index = Index(roster) if roster else None
        self._places = Places(file.path for file in files)
        self._assigned = self._places.assigned(assign)
        self._accounts = _accounts(files, self._index)
        self._names = _names_from_paths([file for file in files if not file.learner])

    def owners(self) -> list[Owner]:
        """List those on the roster, and then the others."""
        judged = verdicts(self._files, self._accounts, self._index) if self._index else {}
        singles = [self._owner_of(file, judged.get(file, Verdict(None, []))) for file in self._files]
        _doubt_those_with_two_accounts(singles)
        joined: dict[object, Owner] = {}
        for single in singles:
            owner = joined.setdefault(_same_person_key(single), single)
            if owner is not single:
                owner.files += single.files
                owner.notes += single.notes
        by_name = defaultdict[str, list[Owner]](list)
        for owner in joined.values():
            if not owner.person:
                by_name["" if owner.is_nameless else folded(owner.name)].append(owner)
        enrolled = [owner for owner in joined.values() if owner.person]
        return enrolled + [owner for alike in by_name.values() for owner in _joined(alike)]

    def _owner_of(self, file: Submission, verdict: Verdict) -> Owner:
        place = next((place for place in (file.path, *file.path.parents) if place in self._assigned), None)
        if place:
            who = self._assigned[place]
            person = self._meant(who)
            return Owner(person.name if person else tidy(who), [file], person, is_assigned=True)
        account = self._accounts[file]
        if person := verdict.person:
            owner = Owner(person.name, [file], person, account)
            if verdict.resting_on:
                told = say(
                    "taken-for", file=shown(file.path), typed=quoted(verdict.resting_on), name=quoted(person.name)
                )
                owner.notes.append(f"{told} {say('if-not', line=self.line_for(file))}")
            return owner
        name = file.learner or self._names[file.path]
        owner = Owner(name or tidy(file.path.stem), [file], None, account, verdict.candidates, is_nameless=not name)
        if account and verdict.is_strangers and verdict.candidates:
            owner.notes.append(say("strangers-account", account=quoted(tidy(_in_words(account)))))
        return owner

    def _meant(self, who: str) -> Enrolled | None:
        if not (self._index and self._roster):
            return None
        people = self._index.in_order(self._index.meant_by(who))
        if not people:
            advice = suggestion(who, [person.name for person in self._roster.people])
            raise ValueError(f"assign names {quoted(who)}, which is no id, email or full name on the roster. {advice}")
        if len(people) > 1:
            them = listed(map(self._with_handle, people), "or")
            raise ValueError(f"assign names {quoted(who)}, who could be {them}. Give an id from the roster.")
        return people[0]

    def _with_handle(self, person: Enrolled) -> str:
        handle = self._index.handle_of(person) if self._index else person.name
        return quoted(person.name) if handle == person.name else f"{quoted(person.name)} ({tidy(handle)})"

    def line_for(self, file: Submission, who: str = "") -> str:
        """Write the `assign` for a file. Without `who`, it leaves the learner open, and so guesses nothing."""
        return self._places.line_for(file.path, who or say("who"))

    def doubt_about(self, owner: Owner) -> str:
        """Say why an owner's files reach nobody, and what to type. It may be empty."""
        files = Listed(shown(file.path) for file in owner.files)
        if owner.person or not (self._index or owner.is_nameless):
            return ""
        if self._index and owner.candidates:
            candidates = Listed(map(self._with_handle, owner.candidates), "or")
            told = say("which-one", name=quoted(owner.name), files=files, candidates=candidates)
        else:
            told = say("not-on-roster" if self._index else "nameless", name=quoted(owner.name), files=files)
        return f"{told} {say('say-whose', line=Listed(map(self.line_for, owner.files)))}"


def _in_words(account: Account) -> str:
    return account.name if account.platform == "blackboard" else f"{account.name} {account.id}"


def _accounts(files: list[Submission], index: Index | None) -> dict[Submission, Account | None]:
    """Find each file's account. A name such as “quiz_2026_10_a.json” only looks like Canvas's."""
    accounts = {file: found.account if (found := submitted(file.path)) else None for file in files}
    real: set[Account] = set()
    for file, account in accounts.items():
        if account is None:
            continue
        spelled = "".join(words_of(account.name))
        has_the_typed_name = not file.learner or any(word in spelled for word in words_of(file.learner))
        if account.platform != "canvas" or has_the_typed_name or (index and index.named(account.name)):
            real.add(account)
    named = {account: account._replace(name=name) for account, name in account_names(real).items()}
    return {file: named.get(account) if account else None for file, account in accounts.items()}


def _names_from_paths(files: list[Submission]) -> dict[PurePath, str]:
    """Name the files that name nobody. Several of anyone's name, loose in the folder that was given, stay nameless."""
    whole = {file.path: PurePath(os.path.normpath(Path(file.path).absolute())) for file in files}
    if not whole:
        return {}
    top = PurePath(os.path.commonpath([path.parent for path in whole.values()]))
    from_a_platform = submitted(top)
    students = students_of(path.relative_to(top) for path in whole.values())
    loose = Counter(file.path.parent for file in files if len(file.inside.parts) == 1 and is_anyones(file.path.name))
    names = {}
    for given, path in whole.items():
        name = students[path.relative_to(top)].name
        if from_a_platform:
            name = from_a_platform.account.name
        elif path.parent == top and is_anyones(path.name):
            name = "" if loose[given.parent] > 1 else plain_name(top.name)
        names[given] = tidy(name)
    return names


def _doubt_those_with_two_accounts(owners: list[Owner]) -> None:
    """Nobody has two ids in one download, so one of them is a namesake's who is not on the roster."""
    ids = defaultdict[object, set[str]](set)
    with_ids = [(owner, owner.account) for owner in owners if owner.person and owner.account]
    with_ids = [(owner, account) for owner, account in with_ids if account.platform != "blackboard"]
    for owner, account in with_ids:
        ids[owner.person, account.platform, account.download].add(account.id)
    for owner, account in with_ids:
        if owner.person and len(ids[owner.person, account.platform, account.download]) > 1:
            owner.candidates = [owner.person]
            owner.person = None


def _same_person_key(owner: Owner) -> object:
    """Give what the files of one person have in common, where that is sure."""
    (file,) = owner.files
    if owner.person:
        return owner.person
    if owner.is_assigned:
        return folded(owner.name)
    if owner.candidates:
        return file if owner.account is None else (owner.account, folded(owner.name))
    return owner.account or (file if owner.is_nameless else (folded(owner.name), file.path.parent))


def _joined(alike: list[Owner]) -> list[Owner]:
    """Join those of one name where nothing tells them apart, and there is no choice of whom."""
    groups: list[list[Owner]] = []
    for owner in sorted(alike, key=lambda owner: -len(owner.files[0].path.parts)):
        fitting = [group for group in groups if all(_may_be_one(owner, other) for other in group)]
        fitting = [group for group in fitting if any(_share_work(owner, other) for other in group)] or fitting
        if len(fitting) == 1:
            fitting[0].append(owner)
        else:
            groups.append([owner])
    for first, *others in groups:
        first.files += [file for other in others for file in other.files]
    return [group[0] for group in groups]


def _share_work(one: Owner, other: Owner) -> bool:
    return any(not file.deeds.isdisjoint(second.deeds) for file in one.files for second in other.files)


def _may_be_one(one: Owner, other: Owner) -> bool:
    if one.candidates or other.candidates:
        return False
    if (mine := one.account) and (theirs := other.account):
        is_numbered_anew = mine.download != theirs.download or mine.platform == "blackboard"
        return is_numbered_anew and words_of(mine.name) == words_of(theirs.name)
    if one.is_nameless:
        return _share_work(one, other)
    folders = sorted((one.files[0].path.parent, other.files[0].path.parent))
    lessons, others = ({key for file in owner.files for key in file.concerns} for owner in (one, other))
    return folders[1].is_relative_to(folders[0]) or lessons.isdisjoint(others) or _share_work(one, other)
