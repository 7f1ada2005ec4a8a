"""The Save button in a notebook. It writes inside the kernel's folder, and replaces nothing unasked."""

from __future__ import annotations

import warnings
from pathlib import Path

from ...engine.errors import LessonWarning
from ...engine.game import Game, OwnFile, tree_of
from ...engine.grammar import Count
from ...engine.typed import quoted, unused
from ...lessons.files import cannot_write, own_file, read_bytes
from ...lessons.identity import digest
from ...lessons.reader import restore
from ...work.asked import asked_in
from ...work.matching import match
from ..commands import RefusedError, UnconfirmedError
from ..words import say


def file_name(typed: str) -> str:
    name = typed.strip()
    return name if name.lower().endswith(".md") else f"{name}.md"


def name_in_folder(file: OwnFile | None) -> str:
    """Return what to type to save over that file. It is empty if Save cannot reach the file."""
    path = Path(file.path if file else "/")
    folder = Path.cwd().resolve()
    return path.relative_to(folder).as_posix() if path.suffix == ".md" and path.is_relative_to(folder) else ""


class FolderSaver:
    def save(self, game: Game, name: str, *, sure: bool) -> tuple[OwnFile, str]:
        name = file_name(name)
        try:
            path = Path(name).resolve() if name.isprintable() and not name.startswith("~") else Path("/")
            if Path(name).name == ".md" or not path.is_relative_to(Path.cwd().resolve()) or path.name == "":
                raise RefusedError(say("save-inside"))
            name = _free_to_write(game, name, path, sure=sure) if path.is_file() else name
            changed = _tasks_changed(game, Path(name))
            with warnings.catch_warnings(record=True) as left_behind:
                warnings.simplefilter("always", LessonWarning)
                game.save(name)
        except OSError as error:
            raise RefusedError(say("not-saved", cause=cannot_write(error, name))) from None
        except RefusedError:
            raise
        except ValueError as error:  # past a limit of the format
            raise RefusedError(say("not-saved", cause=error)) from None
        text = game.dumps()
        notes = [each.message.reason for each in left_behind if isinstance(each.message, LessonWarning)]
        if changed:
            notes.append(say("cards-changed", tasks=Count(changed)))
        notes.append(say("saved", call=f"sb.Table(sb.load({name!r}))"))
        return own_file(name, text, text.encode()), " ".join(notes)


def _tasks_changed(game: Game, path: Path) -> int:
    """Count the tasks that keep the id that they have in that file, and lose the work that was done on them."""
    present = asked_in(game)
    try:
        earlier = asked_in(restore(path.read_text("utf-8-sig")))
    except (OSError, ValueError):
        return 0
    names = {task["name"] for task in earlier["tasks"] if task["name"]}
    links = match(earlier, present).links
    return sum(task["name"] in names and task["id"] not in links for task in present["tasks"])


def _free_to_write(game: Game, name: str, path: Path, *, sure: bool) -> str:
    """Return that name, or another if the game's own file has changed since it was read or saved."""
    own = tree_of(game).file
    if not (own and own.data and own.path == str(path)):
        if not sure:
            raise UnconfirmedError(say("file-exists", name=quoted(name)), say("file-replace"))
    elif digest(read_bytes(path)) != own.data:
        stem = unused(path.stem, (each.stem for each in path.parent.iterdir()))
        other = Path(name).with_stem(stem).as_posix()
        if not sure:
            raise UnconfirmedError(say("file-changed", name=quoted(name)), say("save-as", name=other))
        return other
    return name
