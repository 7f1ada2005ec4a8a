"""The commands about kept work: saving, discarding, the list of games and drafts, forgetting, and handing in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from datetime import timedelta, timezone
from itertools import islice
from pathlib import Path

from ..engine.errors import NotationError
from ..engine.game import Game, copy_of
from ..engine.grammar import Listed, shown_name
from ..engine.typed import quoted
from ..lessons.markdown import plain_line
from ..work import handing_in
from ..work.asked import asked_in
from ..work.clock import in_milliseconds
from ..work.items import PERSON_KEY, Items, KeptDocument, KeptPlace, Scope
from ..work.keeper import Keyed, is_its_own
from ..work.log import Work
from ..work.results import earned, plain_number
from ..work.room import without_older_play
from ..work.shelf import CannotKeepError, Shelf
from .commands import RefusedError, Told, UnconfirmedError, command
from .learn.activity import Learn
from .play.activity import Play
from .protocol import Download, Kept, Offer, Unsaved
from .saving import Saver, name_in_folder
from .table import Table
from .words import say

LESSON = "lesson"  # the key of the offer to go on with a lesson's work
_AGAINST = "\u00a0:\u00a0"  # a score stays on one line


class Keeping:
    def __init__(self, table: Table, saver: Saver, recent: Shelf | None = None) -> None:
        self.table, self.keeper, self._saver = table, table.keeper, saver
        self.recent = recent  # this person's recent work, which Forget clears too
        self.on_replaced: Callable[[], None] = lambda: None  # for the other tables that show the same work
        self._earlier: tuple[Learn, KeptPlace] | None = None  # a lesson's place, while it is only on offer
        self._offer: tuple[object, Offer | None] = None, None  # with the activity that it was found for

    @command("hello", late="obey", by_timer=True)
    def hello(self, utcOffset: int | None = None) -> str | None:
        """A page has come. Only now does a table without `keep` look for earlier work, so scripts never do."""
        if utcOffset is not None and abs(utcOffset) < 24 * 60:
            self.keeper.set_zone(timezone(timedelta(minutes=utcOffset)))
        self.keeper.look()
        self.rest()
        return self.table.stack[-1].seats.missing_bot if self.table.stack else None

    @command("rest", late="obey", by_timer=True)
    def rest(self) -> None:
        """The page has drawn the last frame, so writing now holds up nobody."""
        if self.table.is_fresh and isinstance(lesson := self.table.top, Learn):
            place = self.keeper.earlier_place(lesson.tree)
            self._earlier = (lesson, place) if place else None
        self.table.sync()
        self._offer = self.table.top, self._find_offer() if self.table.is_fresh else None

    # Saving

    @property
    def unsaved(self) -> Unsaved | None:
        """A game with no file has nothing to differ from."""
        document = self.table.stack[-1].document if self.table.stack else None
        if document is None or not (document.game.kind == "lesson" or document.file) or not document.is_unsaved:
            return None
        text = say("unsaved-file", file=Path(document.file.path).name) if document.file else say("unsaved")
        return {"text": text, "file": name_in_folder(document.file)}

    def choices(self) -> tuple[str, str]:
        """The name that Save offers, and what can be saved in the place of the document."""
        if (document := self.table.document) is None:
            return "", ""
        shown = self.table.stack[-1]
        is_visit = shown.document is None and (document.surroundings.visit or shown.genre == "analysis")
        other = f"save-{shown.genre}" if is_visit else "" if document.game.kind == "lesson" else "save-as-lesson"
        titled = "-".join(re.findall(r"\w+", plain_line(document.game.title).lower()))[:60]
        return name_in_folder(document.file) or (titled and f"{titled}.md"), other and say(other)

    @command("save", late="obey")
    def save(self, name: str, other: bool, sure: bool) -> str:
        if not self.table.stack:
            raise RefusedError(say("not-here"))
        document, shown = self.table.document, self.table.stack[-1]
        if other or document is None:
            return self._saver.save(copy_of(shown.game, "lesson"), name, sure=sure)[1]
        file, notice = self._saver.save(document.game, name, sure=sure)
        if file:
            document.move_to_file(file)
        else:  # a download
            document.mark_saved()
        return notice

    @command("discard", late="obey")
    def discard(self, sure: bool) -> None:
        if self.table.document is None or self.unsaved is None:
            raise RefusedError(say("nothing-to-discard"))
        if not sure:
            raise UnconfirmedError(say("ask-discard"), say("discard"))
        try:
            self.table.discard(self.table.document)
        except (OSError, NotationError) as error:
            raise RefusedError(say("not-discarded", error=error)) from None

    # Earlier work

    @property
    def _earlier_place(self) -> KeptPlace | None:
        return self._earlier[1] if self._earlier and self._earlier[0] is self.table.top else None

    @property
    def offer(self) -> Offer | None:
        """Until the person has begun afresh."""
        return self._offer[1] if self.table.is_fresh and self._offer[0] is self.table.top else None

    def _find_offer(self) -> Offer | None:
        """Find work of this table's name that it has not opened by itself."""
        wanted = self.table.wanted
        for key, kept in self._others() if wanted else ():
            if wanted is None or kept["name"] != wanted.name:
                continue
            sort = "game" if kept["standing"]["players"] else "draft"
            if is_its_own(kept, wanted):
                if self.keeper.keeps:
                    continue
                text = say(f"offer-{sort}")
            elif kept.get("isCopy") or not kept["began"]:
                text = say(f"offer-other-{sort}")
            else:
                text = say("offer-older")
            return Offer(key=key, text=text, label=say(f"open-{sort}"), at=in_milliseconds(kept))
        if place := self._earlier_place:
            return Offer(key=LESSON, text=say("offer-lesson"), label=say("open-lesson"), at=in_milliseconds(place))
        return None

    def _others(self) -> Iterator[Keyed]:
        """Yield the kept games and drafts that are not on the table."""
        return self.keeper.listed(self.table.documents, self.table.wanted)

    def listed(self, most: int | None = None) -> list[Kept]:
        """Make the rows of the list of games and drafts."""
        rows = [_row(key, kept) for key, kept in islice(self._others(), most)]
        if place := self._earlier_place:
            at = in_milliseconds(place)
            rows.insert(
                0, Kept(key=LESSON, title=say("offer-lesson"), about="", at=at, canDelete=False, canReview=False)
            )
        return rows

    def _kept(self, key: str) -> KeptDocument:
        if (kept := dict(self._others()).get(key)) is None:
            raise RefusedError(say("offer-gone"))
        return kept

    @command("resume", late="obey")
    def resume(self, name: str) -> None:
        if name == LESSON and self._earlier and self._earlier_place:
            (lesson, place), self._earlier = self._earlier, None
            self.keeper.take_over()
            lesson.open_at(place)
            self.keeper.put_place(lesson.tree, lesson.bookmark)
            return
        kept = self._kept(name)
        self.keeper.take_over()
        try:
            self.table.resume(name, kept)
        except NotationError as error:
            raise RefusedError(say("kept-game-unreadable", error=error)) from None

    @command("review-kept", late="obey")
    def review(self, name: str) -> None:
        self.resume(name)
        for depth, board in enumerate(self.table.stack):
            if isinstance(board, Play) and board.document is self.table.document:
                self.table.put_by(depth + 1)
                board.review_last_round(self.table)

    @command("delete", late="obey")
    def delete(self, name: str, sure: bool) -> None:
        kept = self._kept(name)
        if not sure:
            row = _row(name, kept)
            raise UnconfirmedError(say("ask-delete", title=quoted(row["title"]), about=row["about"]), say("delete"))
        self.keeper.delete(kept)

    # Forgetting, and making room

    @command("forget", late="obey")
    def forget(self, sure: bool) -> str:
        keeper = self.keeper
        person = keeper.work.person
        if not sure:
            if person:
                question = say("ask-forget-person", name=quoted(person["name"]))
            else:
                question = say("ask-forget" if keeper.keeps else "ask-forget-recent")
            self.table.sync()
            raise UnconfirmedError(self.with_unsent(question, keeper.store.work), say("forget"))
        try:
            self._begin_with({PERSON_KEY: person} if person else {})
            if self.recent and self.recent is not keeper.store:
                self.recent.begin_with({})
        except CannotKeepError as error:
            raise RefusedError(say("cannot-forget", cause=error)) from None
        finally:
            self.on_replaced()
        return say("forgotten-person", name=quoted(person["name"])) if person else say("forgotten")

    @command("make-room", late="obey")
    def make_room(self, sure: bool) -> str:
        if not sure:
            raise UnconfirmedError(say("ask-make-room"), say("make-room"))
        store = self.keeper.store
        self.table.sync()
        try:
            where = store.copy_aside()
            self._begin_with(without_older_play(store.work))
        except CannotKeepError as error:
            raise RefusedError(str(error)) from None
        store.sync()
        self.on_replaced()
        return f"{say('room-made')} {where}".strip()

    def _begin_with(self, items: Items) -> None:
        self.keeper.store.begin_with(items)
        self.table.turn_to(self.keeper.store)

    def with_unsent(self, question: str, work: Work) -> str:
        """Add to a question about deleting that work which of its lessons were never handed in."""
        unsent = handing_in.never_handed_in(work, [asked_in(game) for game in self._lessons])
        sentences = [question]
        for key, titles in (("never-handed-in", unsent.surely), ("perhaps-not-handed-in", unsent.in_doubt)):
            if titles:
                sentences.append(say(key, titles=", ".join(map(quoted, titles))))
        return " ".join(sentences)

    # Handing in

    @property
    def _lessons(self) -> list[Game]:
        home = self.table.home
        return home.course.lessons if home else [self.table.stack[0].game]

    @property
    def _scope(self) -> Scope:
        home = self.table.home
        return (
            handing_in.scope_of(home.course.title, self._lessons) if home else handing_in.lesson_scope(*self._lessons)
        )

    def points_in_words(self) -> str:
        """Say how many points a teacher would see."""
        tasks = handing_in.graded_tasks(self._lessons)
        points = sum(earned(self.keeper.work, posed).points for posed in tasks)
        most = sum(posed.task.points for posed in tasks)
        return say("earned", points=plain_number(points), most=plain_number(most))

    @command("hand-in", late="obey")
    def hand_in(self, name: str, sure: bool) -> Told:
        name = handing_in.tidy_name(name)
        if not name:
            raise RefusedError(say("hand-in-no-name"))
        self.table.sync()
        scope = self._scope
        earlier = handing_in.earlier_name(scope, self.keeper.work)
        if earlier and earlier.lower() != name.lower() and not sure:
            raise UnconfirmedError(say("ask-hand-in", name=earlier), say("hand-in-anyway"))
        file = Download(name=f"{name} - {scope['title']}.json", text=handing_in.hand_in(scope, self.keeper.work, name))
        return f"{say('handed-in-as', name=name)} {self.points_in_words()} {say('handed-in')}", file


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
