"""The notebooks that `skipbo lab` puts in a folder."""

from __future__ import annotations

import json
import os
from pathlib import Path

from .engine.language import speaking
from .page.words import say

START = "0-start-here.ipynb"
_EARLIER_START = "1-start-here.ipynb"  # of release 0.2.0
_ABOUT_THE_EARLIER = (
    "**This folder also has the notebooks of an earlier version:** those numbered 1 to 6, and `teach-a-class`. "
    "The notebooks in the table above take their place. The earlier ones still run, and you may delete them. "
    "Your lessons and games are in the course above, as you left them."
)


def copy_tutorials(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks, and return them all in order. No file is ever replaced."""
    package = Path(__file__).parent
    source = package / "tutorials" if (package / "tutorials").is_dir() else package.parent / "tutorials"
    folder.mkdir(parents=True, exist_ok=True)
    notebooks = sorted(source.glob("*.ipynb"))
    for notebook in notebooks:
        if os.path.lexists(folder / notebook.name):
            continue
        content = notebook.read_bytes()
        if notebook.name == START and (folder / _EARLIER_START).exists():
            content = _with_a_last_paragraph(content, _ABOUT_THE_EARLIER)
        (folder / notebook.name).write_bytes(content)
    return [folder / notebook.name for notebook in notebooks]


def _with_a_last_paragraph(content: bytes, markdown: str) -> bytes:
    notebook = json.loads(content)
    notebook["cells"].append({"cell_type": "markdown", "id": "earlier", "metadata": {}, "source": markdown})
    return json.dumps(notebook, indent=1).encode()


def write_start_notebook(folder: Path, language: str) -> Path:
    """It opens the course in that language. One that is there already stays as it is."""
    with speaking(language):
        before, after = f"# {say('start-heading')}\n\n{say('start-how')}", say("start-kept")
    code = f'import skipbo_widget as sb\n\nsb.set_language("{language}")\nsb.Course()'
    cells = [
        {"cell_type": "markdown", "id": "before", "metadata": {}, "source": before},
        {"cell_type": "code", "id": "course", "metadata": {}, "source": code, "execution_count": None, "outputs": []},
        {"cell_type": "markdown", "id": "after", "metadata": {}, "source": after},
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    if not os.path.lexists(path := folder / f"0-start-{language}.ipynb"):
        path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False), "utf-8")
    return path
