"""The commands about kept work: saving, discarding, the list of games and drafts, forgetting, and handing in."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from ..engine.errors import NotationError
from ..engine.game import copy_of
from ..engine.grammar import Listed, shown_name
from ..engine.typed import quoted
from ..lessons.markdown import plain_line
from ..work import handing_in
from ..work.documents import is_aside, standing_in
from ..work.items import Bookmark, KeptGame
from ..work.results import overall, plain_number
from ..work.shelf import CannotKeepError
from .commands import RefusedError, Told, UnconfirmedError, command
from .learn.activity import Learn
from .play.activity import Play
from .protocol import Kept, Offer, Unsaved
from .saving import Saver, name_in_folder
from .table import Table
from .words import say

LESSON = "lesson"  # the key of the offer to go on with a lesson's work
_AGAINST = "\u00a0:\u00a0"  # a score stays on one line


class Keeping:
    def __init__(self, table: Table, saver: Saver) -> None:
        self.table, self.keeper, self._saver = table, table.keeper, saver
        self.on_forget: Callable[[], None] = lambda: None
        self._earlier: tuple[Learn, Bookmark] | None = None  # a lesson's place, while it is only on offer
        self._offer: tuple[object, Offer | None] = None, None  # with the activity that it was found for

    @command("hello", late="obey", by_timer=True)
    def hello(self) -> str | None:
        """A page has come. Only now does a table without `keep` look for earlier work, so scripts never do."""
        self.keeper.store.look()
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
        is_visit = shown.document is None and (document.layout.visiting or shown.genre == "analysis")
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
    def _earlier_place(self) -> Bookmark | None:
        return self._earlier[1] if self._earlier and self._earlier[0] is self.table.top else None

    @property
    def offer(self) -> Offer | None:
        """Until the person has begun afresh."""
        return self._offer[1] if self.table.is_fresh and self._offer[0] is self.table.top else None

    def _find_offer(self) -> Offer | None:
        """Work of this table's name that it has not opened by itself."""
        table = self.table
        wanted = table.opening.wanted if table.opening else None
        for key, kept in self.keeper.listed(table.documents) if wanted else ():
            is_same = wanted and (kept["began"] == wanted.began or kept["slot"] == wanted.former)
            if wanted and wanted.names(kept) and not (is_same and self.keeper.keeps):
                sort = "game" if standing_in(kept)["players"] else "draft"
                text = say(
                    f"offer-{sort}" if is_same else f"offer-other-{sort}" if is_aside(kept["began"]) else "offer-older"
                )
                return {"key": key, "text": text, "label": say(f"open-{sort}"), "at": kept["at"]}
        if place := self._earlier_place:
            return {"key": LESSON, "text": say("offer-lesson"), "label": say("open-lesson"), "at": place["at"]}
        return None

    def listed(self, most: int | None = None) -> list[Kept]:
        rows = [_row(key, kept) for key, kept in self.keeper.listed(self.table.documents)[:most]]
        if place := self._earlier_place:
            title = say("offer-lesson")
            rows.insert(0, Kept(key=LESSON, title=title, about="", at=place["at"], canDelete=False, canReview=False))
        return rows

    def _kept(self, key: str) -> KeptGame:
        if (kept := dict(self.keeper.listed(self.table.documents)).get(key)) is None:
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

    @command("forget", late="obey")
    def forget(self, sure: bool) -> str:
        if not sure:
            raise UnconfirmedError(say("ask-forget" if self.keeper.keeps else "ask-forget-recent"), say("forget"))
        try:
            self.keeper.store.forget()
            self.start_blank()
            self.on_forget()
        except CannotKeepError as error:
            raise RefusedError(say("cannot-forget", cause=error)) from None
        return say("forgotten")

    def start_blank(self) -> None:
        self.keeper.notice_forgetting()
        self.table.start_blank()

    def to_hand_in(self) -> tuple[str, str]:
        """The name that was last given, and a sentence about the points."""
        table, work = self.table, self.keeper.work
        tasks = handing_in.graded_tasks(table.home.course.lessons if table.home else [table.stack[0].game])
        points, most = sum(overall(work, posed).points for posed in tasks), sum(posed.task.points for posed in tasks)
        return handing_in.learner_in(work), say("earned", points=plain_number(points), most=plain_number(most))

    @command("hand-in", late="obey")
    def hand_in(self, name: str, sure: bool) -> Told:
        table, work, name = self.table, self.keeper.work, " ".join(name.split())[: handing_in.MAX_NAME_LENGTH]
        if not name:
            raise RefusedError(say("hand-in-no-name"))
        table.sync()
        if table.home:
            scope = handing_in.scope_of(table.home.course.title, table.home.course.lessons)
        else:
            scope = handing_in.lesson_scope(table.stack[0].game)
        if (other := handing_in.earlier_name(scope, work) or name).lower() != name.lower() and not sure:
            raise UnconfirmedError(say("ask-hand-in", name=other), say("hand-in-anyway"))
        work.add(handing_in.HANDED_IN, "hand-in", [name])
        text = handing_in.hand_in(scope, work, name)
        return f"{say('handed-in-as', name=name)} {self.to_hand_in()[1]} {say('handed-in')}", {
            "name": f"{name} - {scope['title']}.json",
            "text": text,
        }


def _row(key: str, kept: KeptGame) -> Kept:
    standing = standing_in(kept)
    players = str(Listed(map(shown_name, standing["players"]))) if standing["players"] else ""
    title = kept["title"] or players or say("untitled")
    about = [
        kept["slot"].removeprefix("name ") if kept["slot"].startswith("name ") else "",
        kept["savedAs"],
        (players if kept["title"] else "") if players else say("kept-draft"),
        say("kept-score", score=_AGAINST.join(map(str, standing["scores"]))) if any(standing["scores"]) else "",
        say("kept-stocks", stocks=_AGAINST.join(map(str, standing["stocks"]))) if players else "",
    ]
    told, can_review = " · ".join(filter(None, about)), bool(players) and kept["scored"]
    return Kept(key=key, title=title, about=told, at=kept["at"], canDelete=True, canReview=can_review)
