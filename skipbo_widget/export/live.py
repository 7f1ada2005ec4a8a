"""What a live page carries: the package's own Python, and the way to a Pyodide that runs it."""

from __future__ import annotations

import io
import os
import zipfile
from functools import cache
from importlib import import_module
from importlib.metadata import files as distribution_files
from importlib.metadata import version
from pathlib import Path

from ..engine.game import Game, is_played, tree_of
from ..lessons.syllabus import Syllabus
from ..table.protocol import Frame
from .in_page import PageTable, packed_course, packed_game
from .packing import as_text
from .shapes import Live

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_PACKAGE = Path(__file__).parent.parent
_OWN_PARTS = (
    "__init__.py",
    "progress.py",
    "locales",
    "engine",
    "pictures",
    "lessons",
    "work",
    "bots",
    "coach",
    "table",
    "page",
    "export",
)
_LIBRARIES = {
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "mdit_py_plugins": "mdit-py-plugins",
    "latex2mathml": "latex2mathml",
    "fsrs": "fsrs",
    "typing_extensions": "typing-extensions",
}


def live_data(shown: Game | Syllabus | None, pyodide: str | os.PathLike[str] | None) -> tuple[Live, dict[str, str]]:
    """The page's data, and the large files that are already compressed."""
    for game in shown.lessons if isinstance(shown, Syllabus) else [shown] if shown else ():
        for seat, bot in tree_of(game).bots.items() if is_played(game) else ():
            if not bot.bundled:
                player = tree_of(game).scenes[-1].root.state.players[seat]
                raise ValueError(f"A live page can hold only the bundled bots, but {player} is played by {bot.name}.")
    text = packed_game(shown) if isinstance(shown, Game) else ""
    course = packed_course(shown) if isinstance(shown, Syllabus) else ""
    first = PageTable(text, course).controller.frame(panel="")
    worker = (_PACKAGE / "js" / "worker.js").read_text("utf-8")
    data = Live(
        text=text, course=course, first=_before_python(first, is_dealt=shown is None), cdn=PYODIDE_CDN, worker=worker
    )
    return data, {"skipbo.zip": _python()} | ({} if pyodide is None else _pyodide(Path(pyodide)))


def _before_python(frame: Frame, *, is_dealt: bool) -> Frame:
    """Blank what is not known until Python runs: how far the visitor has come, or the cards that they are dealt."""
    view = frame["view"]
    if view["kind"] == "map":
        view["progress"] = view["next"] = ""
        for stop in view["stops"]:
            stop["progress"] = ""
        return frame
    if not is_dealt:
        return frame
    view["board"]["targets"] = {}
    frame["details"] = None
    for seat in view["board"]["seats"]:
        seat["hand"] = seat["stockTop"] = None
    return frame


@cache
def _python() -> str:
    contents: dict[str, bytes] = {}
    for part in (_PACKAGE / name for name in _OWN_PARTS):
        paths = (
            [part]
            if part.is_file()
            else [path for kind in ("py", "json", "md", "mo") for path in part.rglob(f"*.{kind}")]
        )
        contents |= {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    for module, distribution in _LIBRARIES.items():
        first = Path(import_module(module).__file__ or "")
        folder = first.parent if first.stem == "__init__" else first
        paths = [first, *folder.rglob("*.py"), *folder.rglob("*.txt")]
        contents |= {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}
        # latex2mathml looks up its own version.
        contents[f"{module}.dist-info/METADATA"] = f"Name: {distribution}\nVersion: {version(distribution)}\n".encode()
        licences = (path for path in distribution_files(distribution) or () if path.name.startswith("LICENSE"))
        contents |= {f"{module}.dist-info/{path.name}": path.read_binary() for path in licences}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name in sorted(contents):
            zipped.writestr(zipfile.ZipInfo(name), contents[name])  # with a fixed date, so that exports repeat
    return as_text(archive.getvalue())


def _pyodide(folder: Path) -> dict[str, str]:
    folder = folder.expanduser()
    if missing := [name for name in PYODIDE_FILES if not (folder / name).is_file()]:
        raise ValueError(
            f"{folder} is not a copy of Pyodide {PYODIDE_VERSION}: it has no {missing[0]}. "
            f"Run “npm install pyodide@{PYODIDE_VERSION}”, and name the folder node_modules/pyodide."
        )
    return {name: as_text((folder / name).read_bytes()) for name in PYODIDE_FILES}
