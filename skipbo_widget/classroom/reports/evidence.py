"""Whom on a roster a file is from. Each piece of evidence fits some people, and all of them must agree on one."""

from __future__ import annotations

from collections import defaultdict
from pathlib import PurePath
from typing import NamedTuple

from ...engine.typed import folded
from ..naming import plain_name
from ..platforms import Account, submitted
from .headings import words_of
from .roster import Enrolled, Roster, plain_id
from .submissions import Submission

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
People = frozenset[Enrolled]
NOBODY: People = frozenset()


class Piece(NamedTuple):
    """What a text says about a file. It is `partial` if it is only a part of a name."""

    text: str
    people: People
    is_partial: bool = False


class Verdict(NamedTuple):
    """Without a `person`, the `candidates` are those who could be meant. `resting_on` is a text that is weak proof.

    `is_strangers` if it came through an account that is not on the roster.
    """

    person: Enrolled | None
    candidates: list[Enrolled]
    resting_on: str = ""
    is_strangers: bool = False


class Index:
    """The people of a roster, by all that they are known by."""

    def __init__(self, roster: Roster) -> None:
        self._places = {person: place for place, person in enumerate(roster.people)}
        self._by_id = defaultdict[str, set[Enrolled]](set)
        self._by_name = defaultdict[str, set[Enrolled]](set)
        self._by_word = defaultdict[str, set[Enrolled]](set)
        self._by_account = defaultdict[str, dict[str, Enrolled]](dict)
        for person in roster.people:
            for text in person.ids:
                self._by_id[plain_id(text)].add(person)
            for platform, text in person.accounts.items():
                self._by_account[platform][text] = person
            for words in map(words_of, (person.name, person.name.casefold().translate(_UMLAUTS))):
                for turn, word in enumerate(words):  # “Pérez López, Ana María” is “Ana María Pérez López” turned round
                    self._by_name["".join(words[turn:] + words[:turn])].add(person)
                    self._by_word[word].add(person)

    def in_order(self, people: People) -> list[Enrolled]:
        return sorted(people, key=self._places.__getitem__)

    def named(self, text: str) -> People:
        """Find those whose full name that is."""
        return frozenset(self._by_name.get("".join(words_of(text)), ()))

    def meant_by(self, text: str) -> People:
        """Find whom a teacher means by an id, an email or a full name. The very spelling comes first."""
        people = self.named(text)
        spelled = frozenset(person for person in people if folded(person.name) == folded(text))
        return frozenset(self._by_id.get(plain_id(text), ())) or spelled or people

    def handle_of(self, person: Enrolled) -> str:
        """Give an id, or else the name, that means this person alone."""
        handles = [text.removeprefix("#") for text in person.ids]
        return next((text for text in handles if self.meant_by(text) == {person}), person.name)

    def piece(self, text: str) -> Piece:
        """Read a whole text as an id, an email, a name or a part of one. “Ben” may be all of these, for several."""
        words = words_of(text)
        named = self.named(text)
        whole = named.union(self._by_id.get(plain_id(text), ()))
        if (named and len(words) > 1) or all(map(str.isdigit, words)):
            return Piece(text, whole)
        partly = set.intersection(*(self._by_word.get(word, set()) for word in words))
        return Piece(text, whole | partly, is_partial=not whole)

    def pieces_of(self, account: Account) -> list[Piece]:
        """Read an account. Its id counts only against the roster's column for that platform."""
        column = self._by_account.get(account.platform)
        if account.platform == "blackboard":
            return [Piece(account.name, _one_in(column, plain_id(account.name)))] if column else []
        pieces = [Piece(account.name, self.named(account.name))]
        if column:
            pieces.append(Piece(account.id, _one_in(column, account.id)))
        return pieces


def _one_in(column: dict[str, Enrolled], text: str) -> People:
    return frozenset([column[text]]) if text in column else NOBODY


def verdicts(
    files: list[Submission], accounts: dict[Submission, Account | None], index: Index
) -> dict[Submission, Verdict]:
    """Weigh the evidence for each file."""
    own = {file: _own_pieces(file, index) for file in files}
    by_account = {file: index.pieces_of(account) if (account := accounts[file]) else [] for file in files}
    signs = defaultdict[PurePath, set[object]](set)  # of who has files in each folder
    for file in files:
        pieces = by_account[file] or own[file]
        for folder in _folders(file):
            signs[folder].add(pieces[0].people if pieces else folded(file.learner))
    found = {}
    for file in files:
        folders = [(index.piece(plain_name(folder.name)), signs[folder]) for folder in _folders(file)]
        in_path = [piece for piece, holders in folders if piece.people and _is_one_persons(piece, holders)]
        found[file] = _verdict(file, by_account[file], own[file] + in_path, index)
    return found


def _folders(file: Submission) -> list[PurePath]:
    """List the folders and zips around a file, from the one that the teacher named."""
    return list(file.path.parents)[: len(file.inside.parts)]


def _is_one_persons(folder: Piece, holders: set[object]) -> bool:
    """Tell a pupil's folder from that of a week or a course, which may happen to have a pupil's id as its name."""
    named = holders - {""}
    return len(named) <= 1 or all(isinstance(people, frozenset) and people & folder.people for people in named)


def _own_pieces(file: Submission, index: Index) -> list[Piece]:
    """Read the name in a file, and the file's own name. The title that Hand in puts there is left out."""
    found = submitted(file.path)
    name = plain_name((found.own_path if found else file.path).name)
    if file.title:
        name = "" if words_of(name) == words_of(file.title) else name.partition(" - ")[0]
    pieces = map(index.piece, (file.learner, name))
    return [piece for piece in pieces if piece.people]


def _verdict(file: Submission, by_account: list[Piece], others: list[Piece], index: Index) -> Verdict:
    """An account that fits nobody is evidence against everybody: it is a stranger's, or a group's."""
    pieces = by_account + others
    if not pieces:
        return Verdict(None, [])
    fitting = frozenset.intersection(*(piece.people for piece in pieces))
    if len(fitting) != 1:
        candidates = index.in_order(fitting or NOBODY.union(*(piece.people for piece in pieces)))
        return Verdict(None, candidates, is_strangers=not all(piece.people for piece in by_account))
    (person,) = fitting
    names_a_stranger = words_of(file.learner) and not by_account and not index.piece(file.learner).people
    if names_a_stranger and not any(index.named(piece.text) for piece in pieces):
        return Verdict(person, [], file.learner)
    return Verdict(person, [], pieces[0].text if all(piece.is_partial for piece in pieces) else "")
