"""The Save button in a notebook. It writes inside the kernel's folder, and replaces nothing unasked."""

from __future__ import annotations

from pathlib import Path

from ..engine.game import Game, Tree, tree_of
from ..engine.typed import quoted
from ..lessons.files import cannot_write
from .errors import RefusedError, UnconfirmedError
from .words import say


def file_name(typed: str) -> str:
    name = typed.strip()
    return name if name.lower().endswith(".md") else f"{name}.md"


def name_in_folder(source: str) -> str:
    """What to type to save over that file. Empty, if Save cannot reach it."""
    path, folder = Path(source).expanduser().resolve(), Path.cwd().resolve()
    return path.relative_to(folder).as_posix() if path.suffix == ".md" and path.is_relative_to(folder) else ""


class FolderSaver:
    def __init__(self) -> None:
        self._written: dict[Path, tuple[Tree, str, bytes]] = {}

    def save(self, game: Game, name: str, *, sure: bool) -> tuple[str, str]:
        name = file_name(name)
        try:
            path = Path(name).resolve() if name.isprintable() and not name.startswith("~") else Path("/")
            if Path(name).name == ".md" or not path.is_relative_to(Path.cwd().resolve()) or path.name == "":
                raise RefusedError(say("save-inside"))
            if path.is_file() and not sure:
                self._ask_unless_ours(game, path, quoted(name))
            game.save(path)
            self._written[path] = tree_of(game), game.kind, path.read_bytes()
        except OSError as error:
            raise RefusedError(say("not-saved", cause=cannot_write(error, name))) from None
        except RefusedError:
            raise
        except ValueError as error:  # past a limit of the format
            raise RefusedError(say("not-saved", cause=error)) from None
        return name, say("saved", call=f"sb.Table(sb.load({name!r}))")

    def _ask_unless_ours(self, game: Game, path: Path, shown: str) -> None:
        tree, kind, data = self._written.get(path, (None, "", b""))
        if tree is not tree_of(game) or kind != game.kind:
            raise UnconfirmedError(say("file-exists", name=shown), say("file-replace"))
        if path.stat().st_size != len(data) or path.read_bytes() != data:
            raise UnconfirmedError(say("file-changed", name=shown), say("file-replace"))
