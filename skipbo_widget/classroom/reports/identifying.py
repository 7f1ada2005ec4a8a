"""Whose each file is: by a platform's account, by a roster, or by its name and its folder. Nothing is guessed."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath
from typing import NamedTuple

from ...engine.typed import folded, quoted
from ..files import owners, without_copy_mark
from .roster import Enrolled, Roster, is_participant, words_of
from .submissions import Submission, shown, tidy
from .words import say

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>[0-9]+)_assignsubmission_.*")
_CANVAS = re.compile(r"(?P<name>[^\W_]*[^\W\d_][^\W_]*)(?:_LATE|_late)?_(?P<id>[0-9]+)_(?:[0-9]+_.+|text\.html)")
_ANYONES = re.compile(r"(?:skipbo-)?work", re.IGNORECASE)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
SHORTEST_ID_IN_A_NAME = 3  # or “week 1” would be taken for one


class Account(NamedTuple):
    """Canvas's ids last, and Moodle's hold for one `download` only."""

    name: str
    id: str
    download: PurePath | None


def account_in(file: Submission) -> Account | None:
    for path in (*reversed(file.path.parents), file.path):
        if found := _MOODLE.fullmatch(path.name):
            return Account(tidy(found["name"]), found["id"], path.parent)
        if path.suffix and (found := _CANVAS.fullmatch(path.name)):
            return Account(tidy(found["name"]), found["id"], None)
    return None


@dataclass(eq=False)
class Owner:
    """One person's files. `candidates` are those on the roster whom they could be."""

    name: str
    files: list[Submission] = field(default_factory=list)
    person: Enrolled | None = None
    candidates: list[Enrolled] = field(default_factory=list)
    is_nameless: bool = False

    @cached_property
    def account(self) -> Account | None:
        return account_in(self.files[0])


def identify(files: list[Submission], roster: Roster | None, problems: list[str]) -> list[Owner]:
    index = _Index(roster.people if roster else [])
    names, found = _names_from_paths(files), dict[object, Owner]()
    for file in files:
        account = account_in(file)
        name = file.learner or (account.name if account else names[file.path]) or file.path.stem
        candidates = index.candidates(file, account, name, problems)
        person = candidates[0] if len(candidates) == 1 else None
        is_nameless = not (file.learner or account or names[file.path])
        key = person or (account[1:] if account else file.path if is_nameless else (folded(name), file.path.parent))
        found.setdefault(key, Owner(person.name if person else name, [], person, candidates, is_nameless)).files.append(
            file
        )
    by_name = defaultdict[str, list[Owner]](list)
    for owner in (owner for owner in found.values() if not owner.person):
        by_name["" if owner.is_nameless else folded(owner.name)].append(owner)
    return [owner for owner in found.values() if owner.person] + [
        owner for alike in by_name.values() for owner in _joined(alike)
    ]


def _names_from_paths(files: list[Submission]) -> dict[PurePath, str]:
    """For `keep` files. Several of anyone's name, loose in one folder that was given, have none."""
    unnamed = [file for file in files if not file.learner]
    names, loose = defaultdict(str, owners(file.path for file in unnamed)), Counter[PurePath]()
    anyones = [file for file in unnamed if _ANYONES.fullmatch(without_copy_mark(names[file.path]))]
    loose.update(file.path.parent for file in anyones if len(file.inside.parts) == 1)
    names |= {
        file.path: "" if loose[file.path.parent] > 1 else Path(file.path).absolute().parent.name for file in anyones
    }
    return defaultdict(str, {path: tidy(without_copy_mark(name)) for path, name in names.items()})


def _joined(alike: list[Owner]) -> list[Owner]:
    """Those of one name are one person only where nothing tells them apart, and there is no choice of whom."""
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
    if (mine := one.account) and (theirs := other.account):
        return mine.download != theirs.download and words_of(mine.name) == words_of(theirs.name)
    if one.is_nameless:
        return _share_work(one, other)
    folders = sorted((one.files[0].path.parent, other.files[0].path.parent))
    lessons, others = ({key for file in owner.files for key in file.concerns} for owner in (one, other))
    return folders[1].is_relative_to(folders[0]) or lessons.isdisjoint(others) or _share_work(one, other)


class _Index:
    def __init__(self, people: list[Enrolled]) -> None:
        self._by_id, self._by_participant, self._by_name, self._by_word = (
            defaultdict[str, dict[Enrolled, None]](dict) for _ in range(4)
        )
        for person in people:
            for text in person.ids:
                self._by_id[text][person] = None
                self._by_participant[is_participant(text)][person] = None
            for words in map(words_of, (person.name, person.name.casefold().translate(_UMLAUTS))):
                for turn, word in enumerate(words):  # “Pérez López, Ana María” is “Ana María Pérez López” turned round
                    self._by_name["".join(words[turn:] + words[:turn])][person] = None
                    self._by_word[word][person] = None

    def candidates(self, file: Submission, account: Account | None, name: str, problems: list[str]) -> list[Enrolled]:
        """By an id or an email in its path, and then by a name there or in the file."""
        if not self._by_name:
            return []
        parts, typed = [*file.inside.parts[:-1], without_copy_mark(file.inside.stem)], self._named([name])
        if account:  # Moodle's number is no pupil's id, and Canvas's second one is the file's
            by_path = list((self._by_participant if account.download else self._by_id).get(account.id, ()))
            by_path = by_path or self._named([account.name])
        else:
            by_path = _all(self._by_id, _ids_in(parts)) or self._named(parts[:-1])
        if len(by_path) == 1 and typed and by_path[0] not in typed:
            problems.append(
                say("names-another", file=shown(file.path), name=quoted(by_path[0].name), typed=quoted(name))
            )
        if found := (by_path if len(by_path) == 1 else [each for each in by_path if each in typed] or by_path) or typed:
            return found
        if account and account.download:  # it has the full name, which is not on the roster
            return []
        words = [self._by_word.get(word, {}) for word in words_of(name)]
        found = self._named(parts[-1:]) or [
            each for each in next(iter(words), ()) if all(each in some for some in words)
        ]
        if len(found) == 1:
            problems.append(say("taken-for", file=shown(file.path), typed=quoted(name), name=quoted(found[0].name)))
        return found

    def _named(self, names: Iterable[str]) -> list[Enrolled]:
        return _all(self._by_name, ("".join(words_of(name)) for name in names))


def _ids_in(parts: list[str]) -> list[str]:
    pieces = [piece for part in parts for cut in (r"[\s_]+", r"[\s_()-]+") for piece in re.split(cut, part)]
    emails = [part.split(cut, start)[-1] for part in parts if "@" in part for cut in "_ " for start in range(1, 4)]
    return [*map(folded, parts), *(folded(piece) for piece in pieces + emails if len(piece) >= SHORTEST_ID_IN_A_NAME)]


def _all(index: dict[str, dict[Enrolled, None]], keys: Iterable[str]) -> list[Enrolled]:
    return list({person: None for key in keys for person in index.get(key, ())})
