"""What is noted about a kept game, so that it can be listed without being opened: its title, score and file."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from ..engine.game import Game, OwnFile, is_played, tree_of
from ..lessons.markdown import plain_line
from ..lessons.parts import without_comments
from ..lessons.writer import annotation_text
from .items import DocumentName, KeptDocument, KeptFile, Standing
from .shelf import Shelf


def title_of(game: Game) -> str:
    """Give the game's title. A draft that has none yet goes by its first words."""
    title = plain_line(game.title)[:200]
    if title or is_played(game):
        return title
    for node in tree_of(game).nodes():
        if note := without_comments(annotation_text(node)).strip():
            prose = note.partition("```")[0]
            return plain_line(prose[:200].partition("\n")[0])[:50]
    return ""


def standing_of(game: Game) -> Standing:
    if not is_played(game):
        return Standing(players=[], scores=[], stocks=[], isScored=False)
    scenes = tree_of(game).scenes
    position = scenes[-1].main_line()[-1].position
    return Standing(
        players=list(position.setup.names),
        scores=list(game.scores) if game.kind == "match" else [],
        stocks=[len(stock) for stock in position.stocks],
        isScored=len(scenes) > 1 or position.result is not None,
    )


def name_of_file(file: OwnFile, shelf: Shelf) -> DocumentName:
    return DocumentName(by="file", value=kept_file(file, shelf)["path"])


def kept_file(file: OwnFile, shelf: Shelf) -> KeptFile:
    """Give the file with its path from the shelf's folder, so that the two can be moved together."""
    path = file.path
    with suppress(ValueError):  # on another drive
        path = Path(os.path.relpath(file.path, shelf.folder)).as_posix()
    return KeptFile(path=path, text=file.text, data=file.data)


def file_in(kept: KeptDocument, shelf: Shelf) -> OwnFile | None:
    """Undo `kept_file`."""
    if "file" not in kept:
        return None
    file = kept["file"]
    return OwnFile(os.path.normpath(shelf.folder / file["path"]), file["text"], file["data"])
