"""Making room in work that has grown near its limit."""

from __future__ import annotations

from statistics import median_low

from .items import Item, Items, place_key, with_what_they_name
from .log import Work


def without_older_play(work: Work) -> Items:
    """Give all that stays when the older half of the play goes. Lessons, drafts and settings always stay."""
    lessons_places = {place_key(lesson["id"]) for lesson in work.lessons.values()}
    items: Items = {key: item for key, item in work.items.items() if item["kind"] != "deletion"}
    play = {key: item["order"] for key, item in items.items() if _is_play(item) and key not in lessons_places}
    if not play:
        return items
    middle = median_low(play.values())
    staying: Items = {key: item for key, item in items.items() if key not in play or play[key] > middle}
    return with_what_they_name(staying, items)


def _is_play(item: Item) -> bool:
    """Tell whether it is a game, a round, a place, or work on the coach's reviews and puzzles."""
    if item["kind"] == "document":
        return bool(item["standing"]["players"])
    if item["kind"] == "deed":
        return "lesson" not in item
    return item["kind"] in ("round", "place")
