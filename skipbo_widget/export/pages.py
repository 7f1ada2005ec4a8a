"""A table as a web page, as a piece of one, or as a module for MyST."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass

from ..engine.game import Game, tree_of
from ..engine.grammar import grammar
from ..engine.language import speaking
from ..engine.state import State
from ..engine.typed import quoted
from ..lessons.catalog import language_for, retold
from ..lessons.markdown import plain_line
from ..lessons.syllabus import Syllabus
from ..page.labels import speech
from ..page.picture import snapshot
from ..page.rendering import render
from ..page.words import say as say_without_table
from ..pictures.art import card_symbols
from ..table.home.map import lessons_in_words
from ..table.protocol import CourseLinks
from ..table.seats import from_position
from ..table.words import say
from ..work.asked import asked_in, task_key
from ..work.handing_in import graded_tasks
from ..work.results import plain_number
from .demos import demo_data, pictures_for_print, recorded_demo
from .live import live_data
from .packing import pack
from .recording import record, replay_of
from .scripts import module, script_tag
from .shapes import HandingIn, PageData, ScoredTask, Sharing

Folder = str | os.PathLike[str]
InSite = tuple[CourseLinks, Syllabus]


def to_html(
    game: Game | State | None = None, *, live: bool = False, pyodide: Folder | None = None, language: str | None = None
) -> str:
    """A whole web page, as text.

    By default it is a recording that needs no network. With `live`, Python runs in the page, so whole games can be
    played; without a game it deals a new match. `pyodide` names a local copy of Pyodide to put into the page.
    """
    with speaking(language_for(game, language)):
        shown = as_game(game, live)
        return document(title_of(shown), table_tag(shown, live, pyodide))


@dataclass(frozen=True, repr=False)
class Embedded:
    """A table that a notebook stores whole in its output."""

    title: str
    html: str
    pictures: dict[str, str]  # by their media types, for hosts that take no HTML

    def _repr_html_(self) -> str:
        return self.html

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/html": self.html, **self.pictures, "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Skip-Bo table: {self.title}>"


def embed(
    game: Game | State | None = None, *, live: bool = False, pyodide: Folder | None = None, language: str | None = None
) -> Embedded:
    """Show the page of `to_html` in a notebook. It works with no kernel, and in the notebook's HTML export."""
    with speaking(language_for(game, language)):
        shown = as_game(game, live)
        pictures = pictures_for_print(shown) if shown and shown.kind == "demo" else {}
        return Embedded(title_of(shown), table_tag(shown, live, pyodide), pictures)


def to_module(
    game: Game | None, *, live: bool = False, pyodide: Folder | None = None, language: str | None = None
) -> str:
    """An ES module for MyST's {anywidget} directive. It asks nothing of the model."""
    with speaking(language_for(game, language)):
        shown = as_game(game, live)
        if _is_recorded_demo(shown, live, pyodide):
            assert shown
            return module("demo", json.dumps(demo_data(shown)))
        return module("page", json.dumps(_data(shown, live, pyodide)))


def as_game(game: object, live: bool) -> Game | None:
    if isinstance(game, State):
        return from_position(game, None)[0]
    if isinstance(game, Game) or (game is None and live):
        return game and retold(game)
    raise TypeError(
        f"A page shows a Game or a State, not {quoted(repr(game))}. Use sb.lesson(name), sb.load(path) or table.game, "
        "or pass live=True for a new match."
    )


def title_of(game: Game | None) -> str:
    return (game and plain_line(tree_of(game).demo.caption or game.title)) or "Skip-Bo"


def table_tag(game: Game | None, live: bool, pyodide: Folder | None, place: InSite | None = None) -> str:
    if game and _is_recorded_demo(game, live, pyodide):
        return recorded_demo(game).whole
    picture = snapshot(replay_of(game)) if game else ""
    return scripted(_data(game, live, pyodide, place), picture)


def _is_recorded_demo(game: Game | None, live: bool, pyodide: Folder | None) -> bool:
    return game is not None and game.kind == "demo" and not live and pyodide is None


def scripted(data: str, fallback: str = "") -> str:
    """Return a table and its script. The `fallback` is HTML that shows wherever scripts are not allowed."""
    return render("table.html", data=data, fallback=fallback, script=script_tag("page"), say=say_without_table)


def document(title: str, body: str) -> str:
    """Return a whole page around a table."""
    return render("page.html", title=title, body=body, style="table.css")


def _data(game: Game | None, live: bool, pyodide: Folder | None, place: InSite | None = None) -> str:
    """Base64, so no text of a lesson stands in the page as markup."""
    if pyodide is not None and not live:
        raise ValueError("Only a live page uses Pyodide. Ask for a live page too.")
    if game and not live:
        links, course = place or (None, None)
        games = course.lessons if course else [game]
        handing = handing_in(course.title if course else title_of(game), games)
        return pack(page_data(handing, games) | {"course": links, "recording": record(game)})
    return live_page_data(game, pyodide)


def live_page_data(shown: Game | Syllabus | None, pyodide: Folder | None) -> str:
    """Each file follows as " name:contents"."""
    data, files = live_data(shown, pyodide)
    games = shown.lessons if isinstance(shown, Syllabus) else [shown] if shown else []
    page = page_data(None, games) | {"live": data}
    return " ".join([pack(page), *(f"{name}:{text}" for name, text in files.items())])


def page_data(handing: HandingIn | None, lessons: list[Game]) -> PageData:
    """Make what every page carries."""
    return {
        "art": card_symbols(),
        "speech": speech(),
        "course": None,
        "sharing": _sharing(lessons),
        "handingIn": handing,
        "recording": None,
        "map": None,
        "live": None,
    }


def _sharing(lessons: list[Game]) -> Sharing:
    name = quoted("{name}")
    return {
        "forgetting": {
            "question": say("ask-forget"),
            "ofPerson": say("ask-forget-person", name=name),
            "unsent": say("never-handed-in", titles="{titles}"),
            "inDoubt": say("perhaps-not-handed-in", titles="{titles}"),
            "button": say("forget"),
            "done": say("forgotten"),
            "doneOfPerson": say("forgotten-person", name=name),
        },
        "words": {
            "unnamed": grammar("player", number="{number}"),
            "progress": lessons_in_words("{done}", len(lessons)),
            "noName": say("person-no-name"),
            "taken": say("name-taken", name=name),
            "gone": say("no-such-person"),
            "question": say("ask-remove", name=name),
            "button": say("remove"),
        },
        "lessons": [asked_in(game) for game in lessons],
    }


def handing_in(title: str, games: list[Game]) -> HandingIn:
    tasks = graded_tasks(games)
    return {
        "title": title,
        "scored": [
            ScoredTask(**task_key(each.key), points=each.task.earnings, tries=each.task.tries) for each in tasks
        ],
        "earned": say("earned", points="{points}", most=plain_number(sum(each.task.points for each in tasks))),
        "whose": say("handed-in-as", name="{name}"),
        "noName": say("hand-in-no-name"),
        "question": say("ask-hand-in", name="{name}"),
        "button": say("hand-in-anyway"),
        "done": say("handed-in"),
    }
