"""Which file holds a person's work: the people of a folder, a file that is named, an app, or nbgrader's source."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..lessons.files import write_atomically
from .file import WorkFile
from .recent import recent_work
from .shelf import CannotKeepError, Shelf

FIRST_PERSON = 1
PLAYING = ".skipbo-playing"  # holds the number of the person who was last chosen
_PERSONS_FILE = re.compile(r"skipbo-work(?:-([2-9]|[1-9][0-9]{1,3}))?\.json")
_IGNORED_BY_NBGRADER = ".ipynb_checkpoints"


class Household:
    """The people who keep work in one folder. Each has a number, and a file that is named after that number."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def numbers(self) -> list[int]:
        """List everybody. The person who was last chosen is among them, even if their file has been moved away."""
        return sorted({*self._with_a_file(), self.playing()})

    def playing(self) -> int:
        """Give the person who was last chosen, or else the first who has a file."""
        with suppress(OSError, ValueError):  # nobody has been chosen
            number = int(place_for(self.folder / PLAYING).read_text("ascii"))
            if _PERSONS_FILE.fullmatch(_file_name(number)):
                return number
        return min(self._with_a_file(), default=FIRST_PERSON)

    def choose(self, number: int) -> None:
        """Note who is playing. Raises CannotKeepError."""
        try:
            write_atomically(place_for(self.folder / PLAYING), f"{number}\n")
        except OSError as error:
            raise CannotKeepError(str(error)) from None

    def file_of(self, number: int) -> WorkFile:
        return work_file(self.folder / _file_name(number))

    def recent_work_of(self, number: int) -> Shelf:
        return recent_work(self.folder, number)

    def _with_a_file(self) -> list[int]:
        paths = place_for(self.folder / PLAYING).parent.glob("skipbo-work*.json")
        found = [_PERSONS_FILE.fullmatch(path.name) for path in paths]
        return [int(match[1] or FIRST_PERSON) for match in found if match]


def _file_name(number: int) -> str:
    return "skipbo-work.json" if number == FIRST_PERSON else f"skipbo-work-{number}.json"


def household_here() -> Household | None:
    """Give the people of the current folder. An app has none, since each of its visitors is somebody else."""
    marimo = sys.modules.get("marimo")
    if any(name.startswith("VOILA_") for name in os.environ) or (marimo and marimo.app_meta().mode == "run"):
        return None
    return Household(Path.cwd().resolve())


def work_file(path: Path) -> WorkFile:
    """Give the one shelf for that path. It outlasts its tables, with whatever could not be written yet."""
    return _work_file(path.expanduser().resolve())


@cache
def _work_file(path: Path) -> WorkFile:
    return WorkFile(place_for(path), path.parent)


def place_for(path: Path) -> Path:
    """Give where a file of kept work really lies: at that path, unless it is in an assignment's source folder.

    nbgrader hands out each file that lies there, and copies it over the students' own before it grades.
    """
    if _is_nbgrader_source(path.absolute().parent):
        return path.parent / _IGNORED_BY_NBGRADER / path.name
    return path


def clear_source_folder(file: WorkFile) -> None:
    """Make the real place for a work file in nbgrader's source folder, and move there what lies in the open."""
    in_the_open = file.folder / file.path.name
    real = file.path
    if real != in_the_open:
        with suppress(OSError):  # writing reports it
            real.parent.mkdir(exist_ok=True)
            if in_the_open.is_file() and not real.exists():
                in_the_open.rename(real)


def _is_nbgrader_source(folder: Path) -> bool:
    for assignment in (folder, *folder.parents):
        if assignment.parent.name == "source":
            course = assignment.parent.parent
            if (course / "nbgrader_config.py").exists() or (course / "gradebook.db").exists():
                return True
            with suppress(OSError):
                return any(b'"nbgrader"' in notebook.read_bytes() for notebook in assignment.glob("*.ipynb"))
    return False
