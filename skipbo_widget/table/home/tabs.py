"""What the Play and Practise tabs show."""

from __future__ import annotations

from dataclasses import asdict
from typing import cast

from ...bots import BUNDLED
from ...coach.history import Journal, missed_in_words
from ...coach.wording import say as coach_says
from ...engine.grammar import Count, shown_name
from ...engine.position import DEFAULT_NAMES
from ...engine.rules import Rules
from ...lessons.catalog import title_of
from ...lessons.syllabus import Syllabus
from ..protocol import Habit, Options, Player, PlayTab, PractiseTab, Rival
from .words import say

DUE_AT_ONCE = 10
HABITS_SHOWN = 3


def tabs_of(course: Syllabus) -> tuple[str, ...]:
    return ("learn", "play", "practise", "rules") if course.is_bundled else ("learn", "rules")


def play_tab(journal: Journal) -> PlayTab:
    rivals = []
    for bot in BUNDLED:
        results = [played["won"] for played in journal.rounds if set(played["opponents"]) == {bot}]
        record = say("record", won=sum(results), rounds=len(results)) if results else ""
        rivals.append(Rival(bot=bot, name=coach_says(f"name-{bot}"), about=say(f"about-{bot}"), record=record))
    players = [Player(name=shown_name(name), bot="") for name in DEFAULT_NAMES[:2]]
    rules = cast(Options, asdict(Rules()))
    return {"rivals": rivals, "newGame": {"do": "new-game", "players": players, "rules": rules, "first": "cut"}}


def practise_tab(journal: Journal, due: int) -> PractiseTab:
    costly = [habit for habit in journal.habits if habit["missed"]][:HABITS_SHOWN]
    has_mistakes = any(played["figures"]["mistakes"] for played in journal.reviewed)
    waiting = [say("reviewing", rounds=Count(len(journal.waiting)))] if journal.waiting else []
    nothing = say("nothing-due" if has_mistakes else "none-yet")
    return {
        "due": say("due", turns=Count(min(due, DUE_AT_ONCE))) if due else nothing,
        "isDue": due > 0,
        "chartHeading": coach_says("loss-heading"),
        "chart": journal.chart,
        "lines": [*(waiting or [journal.standing]), *journal.troubles],
        "habitsHeading": coach_says("habits-heading") if costly else "",
        "habits": [
            Habit(
                lesson=habit["lesson"],
                title=title_of(habit["lesson"]),
                text=missed_in_words(habit),
                share=habit["missed"] / habit["chances"],
            )
            for habit in costly
        ],
    }
