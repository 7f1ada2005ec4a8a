"""Put a desk's places, games and drafts on the shelf, and take them down again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ..bots import Bot
from ..coach import Review
from ..coach.puzzles import Puzzles
from ..engine.errors import NotationError
from ..engine.game import Game, tree_of
from ..engine.judge import judge
from ..lessons.catalog import retold
from ..lessons.identity import digest, read_logged_move
from ..lessons.markdown import plain_line
from ..lessons.reader import restore_like
from ..work.items import Bookmark, Changes, KeptGame, Sheet, now
from ..work.log import Work
from ..work.results import bookmark_key, lesson_key
from ..work.shelf import Shelf
from . import row
from .authoring import type_note
from .coaching import Coaching
from .cursor import address_of, node_at
from .desk import PUZZLES, STUDY, Desk
from .errors import RefusedError
from .playing import logged_tries
from .protocol import Offer
from .seats import Seats, seats_of
from .session import Session
from .words import say

GAMES_A_SLOT = 10
LESSON = "lesson"  # the key of the offer to go on with a lesson's work


@dataclass
class Opening:
    """How a table was asked for. `deal` makes its game afresh, and `arguments` tell it from other tables."""

    deal: Callable[[], tuple[Game, Seats]]
    arguments: str
    editing: bool = False
    tutor: bool = False
    reasons: bool = False
    bots: dict[int, Bot] = field(default_factory=dict)
    source: str = ""


class Keeper:
    """A game is found by its table's arguments. A draft is found by the text that it began from."""

    def __init__(self, opening: Opening, first: tuple[Game, Seats], shelf: Shelf, work: Work) -> None:
        self._opening, self._shelf, self.work = opening, shelf, work
        self._is_draft = first[0].kind == "lesson"
        self._slot = f"draft {lesson_key(tree_of(first[0]))}" if self._is_draft else digest(opening.arguments)
        self._key = ""  # under which this desk's game was last put
        self._last: KeptGame | None = None  # and what was put
        self._marks: dict[str, Bookmark] = {}
        self._earlier: Bookmark | None = None  # a lesson's place, while it is only on offer
        self._unreadable: set[str] = set()
        self._lay(*first)
        self._began = [digest(self._blank_text)]

    def _lay(self, game: Game, seats: Seats) -> None:
        opening = self._opening
        session = Session(game, seats, self.work, editing=opening.editing)
        self.desk = Desk(session, Coaching(tutor=opening.tutor, reasons=opening.reasons), opening.source)
        self._blank_text = game.dumps()
        self._marks.setdefault(bookmark_key(session.tree), _bookmark(session))

    def store(self) -> None:
        """Put all that has changed on the shelf."""
        desk, changes = self.desk, Changes(self.work.take_new())
        for session in (desk.main, *desk.visits.values()):
            if not row.goes_by_steps(session):
                key, mark = bookmark_key(session.tree), _bookmark(session)
                if self._marks.get(key) != mark:
                    self._marks[key] = mark
                    changes[key] = mark | {"at": now()}
        self._shelf.put(changes | self._game_changes())

    def _as_kept(self) -> KeptGame:
        desk, main = self.desk, self._sheet(self.desk.main)
        return KeptGame(
            kind="game",
            at=0,
            slot=self._slot,
            began=self._began,
            title=plain_line(desk.main.game.title)[:200],
            steps=len(desk.main.cursor.line) - 1,
            blank=main["text"] == self._blank_text and not main["unmended"],
            scored=len(desk.main.tree.scenes) > 1 or desk.main.cursor.ending.state.result is not None,
            main=main,
            visits={name: self._sheet(session) for name, session in desk.visits.items()},
            visiting=desk.visiting,
            tutor=desk.coaching.tutor,
            reasons=desk.coaching.reasons,
            savedAs=desk.saved_as,
        )

    def _game_changes(self) -> Changes:
        game, kept = self._as_kept(), self._kept_games()
        # A table that has stood still must not put its game back on top of one that has gone on from it.
        if game == self._last:
            return {}
        self._last = game
        if self._is_draft and game["blank"] and not (kept or game["visits"] or game["savedAs"]):
            return {}
        others = {key: other for key, other in kept.items() if key != self._key}
        # The key goes with the text, so a table that has gone another way never writes over this one.
        texts = [(sheet["text"], sheet["unmended"]) for sheet in (game["main"], *game["visits"].values())]
        old, self._key = self._key, f"game {digest(self._slot, self._began, texts)}"
        ours = [key for key, other in others.items() if other["slot"] == self._slot]
        empty = [key for key in ours if others[key]["blank"] and not others[key]["visits"]]
        dropped = [*empty, *[key for key in ours if key not in empty][GAMES_A_SLOT - 1 :], *([old] if old else [])]
        latest = max((other["at"] for other in kept.values()), default=0)
        return {**dict.fromkeys(dropped), self._key: game | {"at": max(now(), latest + 1)}}

    def _sheet(self, session: Session) -> Sheet:
        """`editing` is set only where a person chose Edit, or a learner's table would open as its author's did."""
        opens_in_edit = self._opening.editing and session is self.desk.main
        return Sheet(
            text=session.game.dumps(),
            address=session.cursor.address if row.goes_by_steps(session) or opens_in_edit else "",
            editing=session.editing and not opens_in_edit,
            unmended={address_of(session.tree, node): unread.text for node, unread in session.unmended.items()},
        )

    def _kept_games(self) -> dict[str, KeptGame]:
        """This table's, the newest first. A draft whose first cards have changed is still known by its title."""
        title = plain_line(self.desk.main.game.title)[:200] if self._is_draft else ""
        games = [
            (key, item)
            for key, item in self._shelf.items.items()
            if item["kind"] == "game" and key not in self._unreadable
            if item["slot"] == self._slot or (title and item["title"] == title and item["slot"].startswith("draft"))
        ]
        return dict(sorted(games, key=lambda pair: -pair[1]["at"]))

    def restore(self) -> None:
        """Go on where this table was left. Raises RefusedError, with a fresh desk, if its game cannot be read."""
        self.work.absorb(self._shelf.items)
        try:
            for key, game in self._kept_games().items():
                if not self._is_draft or self._began[0] in game["began"] or game["main"]["text"] == self._blank_text:
                    self._take_down(key, game)
                    break
        finally:
            self._open_at_bookmark(self.desk.main)

    def look_for_offers(self) -> None:
        """For a table that starts fresh."""
        main = self.desk.main
        item = self._shelf.items.get(bookmark_key(main.tree))
        self._earlier = item if item and item["kind"] == "place" and not row.goes_by_steps(main) else None
        tasks = {(posed.id, posed.version) for posed in main.screens.posed.values()}
        entries = (item for item in self._shelf.items.values() if item["kind"] == "entry")
        if not self._earlier and any((entry["task"], entry["version"]) in tasks for entry in entries):
            self._earlier = _bookmark(main)

    def offers(self, *, pressing: bool) -> list[Offer]:
        games = [(key, game) for key, game in self._kept_games().items() if key != self._key]
        found = [(key, self._offer_words(game)) for key, game in games if self._is_news(game)]
        if self._earlier:
            found.append((LESSON, (say("offer-lesson"), say("offer-lesson-label"))))
        return [
            {"key": key, "text": text, "label": label, "pressing": pressing and rank == 0}
            for rank, (key, (text, label)) in enumerate(found)
        ]

    def _is_news(self, game: KeptGame) -> bool:
        same = game["blank"] or (game["main"]["text"] == self._blank_text and not game["main"]["unmended"])
        return bool(game["visits"]) or not same

    def _offer_words(self, game: KeptGame) -> tuple[str, str]:
        if not self._is_draft:
            return say("offer-game"), say("offer-game-label", moves=game["steps"])
        text = say("offer-draft" if self._began[0] in game["began"] else "offer-older-draft")
        return text, say("offer-draft-label")

    def resume(self, key: str) -> None:
        """What is on the table stays on the shelf, and is offered in its turn."""
        earlier, game = self._earlier, self._kept_games().get(key)
        if not (game or (earlier and key == LESSON)):
            raise RefusedError(say("offer-gone"))
        self.store()
        self.work.absorb(self._shelf.items)
        if game:
            self._take_down(key, game)
            self._last = None  # it is put again, as the newest
        self._earlier = None
        self._open_at_bookmark(self.desk.main, earlier)

    def replace(self, dealt: tuple[Game, Seats] | None) -> None:
        """Put the game by, and lay out another: by default, the one that the table was asked for."""
        self.store()
        coaching, saved_as = self.desk.coaching, self.desk.saved_as
        self._key, self._last = "", None
        self._lay(*(dealt or self._opening.deal()))
        self.desk.coaching = Coaching(tutor=coaching.tutor, reasons=coaching.reasons)
        self.desk.saved_as = saved_as

    def retell(self) -> None:
        """Say again, in the language that is spoken, all that the product itself wrote. Every place stays."""
        desk, main = self.desk, self.desk.main
        visits = dict(desk.visits)
        for name, visit in desk.visits.items():
            if (game := retold(visit.game)) is not visit.game:
                visits[name] = Session(game, seats_of(game), self.work)
                _go_where(visit, visits[name])
        if (game := retold(main.game)) is not main.game:
            self.replace((game, main.seats))
            self._began, self.desk.visiting = [digest(self._blank_text)], desk.visiting
            _go_where(main, self.desk.main)
        self.desk.visits = visits
        self.desk.coaching.retell(self.desk.session)

    def afresh(self, work: Work) -> Keeper:
        """The same table with nothing remembered. It has nothing to keep until someone uses it."""
        keeper = Keeper(self._opening, self._opening.deal(), self._shelf, work)
        keeper._last = keeper._as_kept()
        return keeper

    def _take_down(self, key: str, kept: KeptGame) -> None:
        try:
            # A draft that was saved is a lesson now, and whoever opens that file is not its author.
            is_saved = self._is_draft and self._began[:1] != kept["began"][:1] and not self._is_news(kept)
            main = self._session(kept["main"] | {"editing": False} if is_saved else kept["main"])
            visits = {name: self._session(sheet, name) for name, sheet in kept["visits"].items()}
        except NotationError as error:
            self._unreadable.add(key)
            raise RefusedError(say("kept-game-unreadable", error=error)) from None
        self.desk = desk = Desk(main, Coaching(tutor=kept["tutor"], reasons=kept["reasons"]), self._opening.source)
        desk.visits, desk.visiting, desk.saved_as = visits, kept["visiting"], kept["savedAs"]
        self._key, self._last = key, kept | {"at": 0}
        if self._is_draft:
            self._began = list(dict.fromkeys([*self._began, *kept["began"]]))[:GAMES_A_SLOT]
        else:
            self._blank_text = kept["main"]["text"] if kept["blank"] else ""
        for session in visits.values():
            self._open_at_bookmark(session)

    def _session(self, sheet: Sheet, visit: str = "") -> Session:
        # If the game that the table was given is the kept one, its owner must go on seeing the changes.
        given = self.desk.main.game
        game = (
            given if not (visit or self._key) and sheet["text"] == given.dumps() else restore_like(given, sheet["text"])
        )
        if visit:
            game = {PUZZLES: Puzzles, STUDY: Game}.get(visit.split()[0], Review)(tree_of(game), game.title)
        # Coming back to a game must not turn everyone's hand up.
        editing = (sheet["editing"] and game.kind == "lesson") or (self._opening.editing and not visit)
        seats = seats_of(game, {} if visit else self._opening.bots)
        session = Session(game, seats, self.work, editing=editing)
        for address, text in sheet["unmended"].items():
            if node := node_at(session.tree, address):
                type_note(session, node, text)
        if node := node_at(session.tree, sheet["address"]):
            session.go_to(node)
        return session

    def _open_at_bookmark(self, session: Session, mark: Bookmark | None = None) -> None:
        item = mark or self._shelf.items.get(bookmark_key(session.tree))
        if item and item["kind"] == "place" and not row.goes_by_steps(session):
            _open_at(session, item)
            self._marks[bookmark_key(session.tree)] = _bookmark(session) if mark is None else item


def _bookmark(session: Session) -> Bookmark:
    screen = "" if row.goes_by_steps(session) else session.screens.keys.get(session.screen, "")
    return Bookmark(kind="place", at=0, screen=screen, tries=list(logged_tries(session)), ended=session.cursor.at_end)


def _go_where(earlier: Session, session: Session) -> None:
    session.editing = earlier.editing
    session.go_to(node_at(session.tree, earlier.cursor.address) or session.cursor.node)
    _open_at(session, _bookmark(earlier))


def _open_at(session: Session, mark: Bookmark) -> None:
    """At the very screen, or else at the first one with the same cards, if the lesson still has one."""
    keys, cards = session.screens.keys, mark["screen"].partition(" ")[0]
    exact = next((screen for screen, key in keys.items() if key == mark["screen"]), None)
    if screen := exact or next((screen for screen, key in keys.items() if key.partition(" ")[0] == cards), None):
        row.show(session, screen)
    for text in mark["tries"] if exact else ():
        move, grade = read_logged_move(text, session.position.setup), session.grade
        if move is None or not judge(session.position, move)[0].legal or (grade and grade.progress.ended):
            break
        session.cursor.try_move(move)
    if mark["ended"] and screen is row.row_of(session)[-1]:
        row.seek(session, len(row.row_of(session)))
