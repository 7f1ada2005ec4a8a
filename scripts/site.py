"""Build the docs and the tutorials into a site: `python -m scripts.site DIR`."""

import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from joblib import Parallel, delayed
from sphinx.cmd.build import build_main

from . import notebooks

ROOT = Path(__file__).parent.parent
PAGES = {
    "Learn and play": ["playing", "rules", "keeping", "bots-and-coach", "languages"],
    "Teach": ["tutorials", "writing", "lesson-format", "teaching", "embedding", "classroom"],
    "Program": ["api", "work-format", "figures", "contributing"],
}
SETTINGS = """
project = "skipbo-widget"
extensions = ["myst_nb", "skipbo_widget"]
myst_enable_extensions = ["colon_fence", "dollarmath"]
myst_heading_anchors = 4
nb_execution_mode = "off"
nb_merge_streams = True
html_theme = "furo"
html_title = project
html_copy_source = False
"""
NOTE = """:::{note}
This page shows a notebook. Its small tables work here. To run code or play a whole game,
[open it in JupyterLab](../docs/tutorials.md).
:::"""
_WIDGET = "application/vnd.jupyter.widget-view+json"


def main(target: Path) -> int:
    with tempfile.TemporaryDirectory() as name:
        source = Path(name)
        shutil.copytree(ROOT / "docs", source / "docs")
        for page in ("CHANGELOG.md", "THIRD-PARTY-NOTICES.md"):
            shutil.copy(ROOT / page, source)
        (source / "index.md").write_text((ROOT / "README.md").read_text("utf-8") + _contents(), "utf-8")
        (source / "conf.py").write_text(SETTINGS)
        (source / "tutorials").mkdir()
        Parallel(n_jobs=-1)(delayed(_run_into)(path, source / "tutorials") for path in notebooks.TUTORIALS)
        return build_main([str(source), str(target), "--quiet", "--fail-on-warning", "--doctree-dir", f"{name}/.trees"])


def _contents() -> str:
    sections = {caption: [f"docs/{page}" for page in pages] for caption, pages in PAGES.items()}
    sections["Program"] += ["CHANGELOG", "THIRD-PARTY-NOTICES"]
    sections = {"Tutorials": [f"tutorials/{path.stem}" for path in notebooks.TUTORIALS], **sections}
    trees = (
        "\n".join(["```{toctree}", ":hidden:", f":caption: {name}", *pages, "```"]) for name, pages in sections.items()
    )
    return "\n" + "\n\n".join(trees)


def _run_into(path: Path, folder: Path) -> None:
    """Run a notebook with its worked answers, so that its results are true, and show its exercises unsolved."""
    untouched = notebooks.read(path)
    notebook = notebooks.run(notebooks.with_answers(notebooks.read(path)))
    for cell, original in zip(notebook.cells, untouched.cells, strict=True):
        if notebooks.is_exercise(cell):
            cell.source = original.source
            cell.outputs = []
        elif cell.cell_type == "code":
            cell.outputs = list(filter(_belongs_in_a_page, cell.outputs))
    notebook.cells.insert(1, nbformat.v4.new_markdown_cell(NOTE))
    nbformat.write(notebook, folder / path.name)


def _belongs_in_a_page(output: nbformat.NotebookNode) -> bool:
    """A table needs a kernel, so only its picture stays. A progress bar goes too."""
    return _WIDGET not in output.get("data", {}) and "\r" not in output.get("text", "")


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
