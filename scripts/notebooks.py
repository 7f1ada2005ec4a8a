"""Run a tutorial notebook, as it is or with its worked answers."""

import ast
import re
import tempfile
from itertools import pairwise
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

TUTORIALS = sorted((Path(__file__).parent.parent / "tutorials").glob("*.ipynb"))
_ANSWER = re.compile(r"````python\n(.*)\n````", re.DOTALL)


def read(path: Path) -> NotebookNode:
    return nbformat.read(path, as_version=4)


def is_exercise(cell: NotebookNode) -> bool:
    return "exercise" in cell.metadata.get("tags", [])


def run(notebook: NotebookNode) -> NotebookNode:
    """Run every cell in an empty folder. An error in any of them is raised."""
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook, timeout=600, store_widget_state=False, resources={"metadata": {"path": folder}}
        )
        return client.execute()


def with_answers(notebook: NotebookNode) -> NotebookNode:
    """Put each worked answer into its exercise, which is the cell above it."""
    for cell, below in pairwise(notebook.cells):
        if is_exercise(cell):
            cell.source = _replaced(cell.source, _ANSWER.search(below.source)[1])
    return notebook


def _replaced(source: str, answer: str) -> str:
    """Put the answer in the place of the statement that defines the same name."""
    (new,) = ast.parse(answer).body
    (old,) = (statement for statement in ast.parse(source).body if _name_of(statement) == _name_of(new))
    lines = source.split("\n")
    return "\n".join([*lines[: old.lineno - 1], answer, *lines[old.end_lineno :]])


def _name_of(statement: ast.stmt) -> str | None:
    if isinstance(statement, ast.Assign):
        return ast.unparse(statement.targets[0])
    return getattr(statement, "name", None)
