"""What a live page carries: the package's own Python, and the way to a Pyodide that runs it."""

from __future__ import annotations

import io
import os
import zipfile
from functools import cache
from importlib import import_module
from importlib.metadata import files as distribution_files
from pathlib import Path

from ..engine.game import Game
from ..table.board import Json
from .in_page import PageTable
from .packing import as_text

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_PACKAGE = Path(__file__).parent.parent
_OWN_PARTS = ("__init__.py", "images.py", "progress.py", "engine", "lessons", "bots", "coach", "table", "export")
_LIBRARIES = {"markdown_it": "markdown-it-py", "mdurl": "mdurl"}


def live_data(game: Game | None, pyodide: str | os.PathLike[str] | None) -> tuple[Json, Json]:
    """The page's data, and the large files that are already compressed."""
    for seat, bot in game._bots.items() if game and game.kind != "lesson" else ():
        if game and not bot.bundled:
            player = game._scenes[-1].root.state.players[seat]
            raise ValueError(f"A live page can hold only the bundled bots, but {player} is played by {bot.name}.")
    text = game.dumps() if game else ""
    first = PageTable(text).controller.frame(detailed=True)
    data = {"text": text, "first": first if game else _face_down(first), "cdn": PYODIDE_CDN}
    worker = (_PACKAGE / "js" / "worker.js").read_text("utf-8")
    return data | {"worker": worker}, {"skipbo.zip": _python()} | ({} if pyodide is None else _pyodide(Path(pyodide)))


def _face_down(frame: Json) -> Json:
    """Each visitor gets a deal of their own, which is not known until Python runs."""
    seats = [seat | {"hand": None, "stockTop": None} for seat in frame["board"]["seats"]]
    return frame | {
        "board": frame["board"] | {"seats": seats},
        "targets": {},
        "details": frame["details"] | {"previews": {}},
    }


@cache
def _python() -> str:
    contents: dict[str, bytes] = {}
    for part in (_PACKAGE / name for name in _OWN_PARTS):
        paths = [part] if part.is_file() else [*part.rglob("*.py"), *part.rglob("*.json")]
        contents |= {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    for module, distribution in _LIBRARIES.items():
        folder = Path(import_module(module).__path__[0])
        contents |= {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}
        licences = (path for path in distribution_files(distribution) or () if path.name.startswith("LICENSE"))
        contents |= {f"{module}/{path.name}": path.read_binary() for path in licences}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name in sorted(contents):
            zipped.writestr(zipfile.ZipInfo(name), contents[name])  # with a fixed date, so that exports repeat
    return as_text(archive.getvalue())


def _pyodide(folder: Path) -> Json:
    folder = folder.expanduser()
    if missing := [name for name in PYODIDE_FILES if not (folder / name).is_file()]:
        raise ValueError(
            f"{folder} is not a copy of Pyodide {PYODIDE_VERSION}: it has no {missing[0]}. "
            f"Run “npm install pyodide@{PYODIDE_VERSION}”, and name the folder node_modules/pyodide."
        )
    return {name: as_text((folder / name).read_bytes()) for name in PYODIDE_FILES}
