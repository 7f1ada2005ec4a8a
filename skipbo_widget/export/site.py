"""Several lessons as a small site."""

from __future__ import annotations

import re
from collections.abc import Callable
from html import escape
from pathlib import Path

from ..engine.game import Game
from .pages import document, title_of

INDEX = "index.html"


def site(title: str, lessons: list[tuple[str, Game]], body_of: Callable[[Game], str], style: str) -> dict[str, str]:
    """Each file's name and text. `lessons` pairs each game with the name that it was loaded by."""
    names = _file_names([name for name, _ in lessons])
    titles = [title_of(game) if game.title else Path(name).stem for name, game in lessons]
    links = [f'<a href="{name}">{escape(text)}</a>' for name, text in zip(names, titles, strict=True)]
    items = "".join(f"<li>{link}</li>" for link in links)
    files = {INDEX: document(title, f"<main><h1>{escape(title)}</h1><ol>{items}</ol></main>")}
    for number, (_, game) in enumerate(lessons):
        ways = [f'<a href="{INDEX}">{escape(title)}</a>']
        ways += [f"<span>Before: {link}</span>" for link in links[:number][-1:]]
        ways += [f"<span>Next: {link}</span>" for link in links[number + 1 :][:1]]
        files[names[number]] = document(titles[number], f"<nav>{''.join(ways)}</nav>{body_of(game)}", style)
    return files


def _file_names(sources: list[str]) -> list[str]:
    """Names that differ on any file system, and that need no escaping in a link."""
    names = [INDEX]
    for source in sources:
        stem = re.sub(r"[^a-z0-9]+", "-", Path(source).stem.lower()).strip("-")[:60] or "lesson"
        candidates = (f"{stem}{f'-{number}' * (number > 1)}.html" for number in range(1, len(sources) + 2))
        names.append(next(name for name in candidates if name not in names))
    return names[1:]
