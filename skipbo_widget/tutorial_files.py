"""The notebooks that `skipbo lab` puts in a folder."""

from __future__ import annotations

import json
import os
from pathlib import Path

from .engine.language import speaking
from .page.words import say


def copy_tutorials(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks, and return them all in order. No file is ever replaced."""
    package = Path(__file__).parent
    source = package / "tutorials" if (package / "tutorials").is_dir() else package.parent / "tutorials"
    folder.mkdir(parents=True, exist_ok=True)
    notebooks = sorted(source.glob("*.ipynb"))
    for notebook in notebooks:
        if not os.path.lexists(folder / notebook.name):
            (folder / notebook.name).write_bytes(notebook.read_bytes())
    return [folder / notebook.name for notebook in notebooks]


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
