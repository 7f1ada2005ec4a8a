"""Earlier work: what a fresh table offers to go on with, and the list of games and drafts."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import timedelta, timezone
from itertools import islice

from ...engine.errors import NotationError
from ...engine.grammar import Listed, shown_name
from ...engine.typed import quoted
from ...work.clock import in_milliseconds
from ...work.items import KeptDocument, KeptPlace
from ...work.keeper import Keyed, is_its_own
from ..activity import Activity, Navigator
from ..commands import RefusedError, UnconfirmedError, command
from ..protocol import Kept, Offer
from ..session import Session
from ..words import say

LESSON = "lesson"  # the key of the offer to go on with a lesson's work
_MINUTES_A_DAY = 24 * 60
_AGAINST = "\u00a0:\u00a0"  # a score stays on one line


class EarlierWork:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stack = session.stack
        self._keeper = session.keeper
        # Each comes with the activity that it was found for.
        self._place: tuple[Activity | None, KeptPlace | None] = None, None
        self._offer: tuple[Activity | None, Offer | None] = None, None

    @command("hello", late="obey", by_timer=True, changes=False)
    def hello(self, utcOffset: int | None = None) -> str | None:
        """Greet a page. Only now does a table without `keep` look for earlier work, so scripts never do."""
        if utcOffset is not None and abs(utcOffset) < _MINUTES_A_DAY:
            self._keeper.set_zone(timezone(timedelta(minutes=utcOffset)))
        self._keeper.look()
        self.rest()
        board = self._stack.shown.board if self._stack.layers else None
        return board.seats.missing_bot if board and not board.game.winners else None

    @command("rest", late="obey", by_timer=True, changes=False)
    def rest(self) -> None:
        """Write the work. The page has drawn the last frame, so that holds up nobody now."""
        session = self._session
        stack = self._stack
        if session.shared.is_fresh and stack.layers:
            self._place = stack.top, stack.shown.earlier_place(self._keeper)
        session.sync()
        self._offer = stack.top, self._find_offer() if session.shared.is_fresh else None

    @property
    def offer(self) -> Offer | None:
        """What to go on with. It is offered until the person has begun afresh."""
        activity, offer = self._offer
        return offer if self._session.shared.is_fresh and activity is self._stack.top else None

    @property
    def _lessons_place(self) -> KeptPlace | None:
        """Where the lesson on the table was left before, while that is only on offer."""
        activity, place = self._place
        return place if activity is self._stack.top else None

    def _find_offer(self) -> Offer | None:
        """Find work of this table's name that it has not opened by itself."""
        offer = self._document_on_offer()
        place = self._lessons_place
        if offer or not place:
            return offer
        return Offer(key=LESSON, text=say("offer-lesson"), label=say("open-lesson"), at=in_milliseconds(place))

    def _document_on_offer(self) -> Offer | None:
        wanted = self._session.documents.wanted
        if wanted is None:
            return None
        for key, kept in self._others():
            is_own = is_its_own(kept, wanted)
            if kept["name"] != wanted.name or (is_own and self._keeper.keeps):
                continue
            sort = "game" if kept["standing"]["players"] else "draft"
            if is_own:
                text = say(f"offer-{sort}")
            elif kept.get("isCopy") or not kept["began"]:
                text = say(f"offer-other-{sort}")
            else:
                text = say("offer-older")
            return Offer(key=key, text=text, label=say(f"open-{sort}"), at=in_milliseconds(kept))
        return None

    def _others(self) -> Iterator[Keyed]:
        """Yield the kept games and drafts that are not on the table."""
        return self._keeper.listed(self._stack.documents, self._session.documents.wanted)

    def listed(self, most: int | None = None) -> list[Kept]:
        """Return the rows of the list of games and drafts."""
        rows = [_row(key, kept) for key, kept in islice(self._others(), most)]
        place = self._lessons_place
        if place is None:
            return rows
        at = in_milliseconds(place)
        return [Kept(key=LESSON, title=say("offer-lesson"), about="", at=at, canDelete=False, canReview=False), *rows]

    def _kept(self, key: str) -> KeptDocument:
        kept = dict(self._others()).get(key)
        if kept is None:
            raise RefusedError(say("offer-gone"))
        return kept

    @command("resume", late="obey")
    def resume(self, name: str) -> None:
        place = self._lessons_place
        if name == LESSON and place:
            self._place = None, None
            self._keeper.take_over()
            self._stack.shown.go_on_from(self._keeper, place)
            return
        kept = self._kept(name)
        self._keeper.take_over()
        try:
            self._session.documents.resume(name, kept)
        except NotationError as error:
            raise RefusedError(say("kept-game-unreadable", error=error)) from None

    @command("review-kept", late="obey")
    def review(self, navigator: Navigator, name: str) -> None:
        self.resume(name)
        if navigator.document:
            self._session.documents.put_by(self._stack.depth_of(navigator.document) + 1)
            self._stack.shown.review_last_round(navigator)

    @command("delete", late="obey")
    def delete(self, name: str, sure: bool) -> None:
        kept = self._kept(name)
        if not sure:
            row = _row(name, kept)
            raise UnconfirmedError(say("ask-delete", title=quoted(row["title"]), about=row["about"]), say("delete"))
        self._keeper.delete(kept)


def _row(key: str, kept: KeptDocument) -> Kept:
    standing = kept["standing"]
    players = str(Listed(map(shown_name, standing["players"]))) if standing["players"] else ""
    about = []
    if kept["name"]["by"] == "name":
        about.append(kept["name"]["value"])
    if "file" in kept:
        about.append(kept["file"]["path"])
    if not players:
        about.append(say("kept-draft"))
    elif kept["title"]:
        about.append(players)
    if any(standing["scores"]):
        about.append(say("kept-score", score=_AGAINST.join(map(str, standing["scores"]))))
    if players:
        about.append(say("kept-stocks", stocks=_AGAINST.join(map(str, standing["stocks"]))))
    return Kept(
        key=key,
        title=kept["title"] or players or say("untitled"),
        about=" · ".join(about),
        at=in_milliseconds(kept),
        canDelete=True,
        canReview=standing["isScored"],
    )
