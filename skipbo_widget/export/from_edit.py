"""Export in Edit: a file for the author's browser to download."""

from __future__ import annotations

import base64
import re
import warnings
from pathlib import Path

from ..engine.game import Game, copy_of, tree_of
from ..engine.grammar import Words
from ..engine.language import current, speaking
from ..lessons.checking import warnings as doubts
from ..lessons.syllabus import syllabus
from ..table.commands import RefusedError, Told
from .handout import to_handout
from .pages import title_of, to_html
from .scorm import package

say = Words(
    "export",
    {
        "page": "Your browser is downloading “{name}”. Give learners that file, or put it on a website.",
        "handout": "Your browser is downloading “{name}”. Open it, and print it.",
        "package": "Your browser is downloading “{name}”. Upload it to your platform as a SCORM package.",
        "handout-name": "{name} (handout)",
        "doubts": "Look at each ⚠ in the outline before you hand it out.",
    },
)


def download(game: Game, kind: str) -> Told:
    """In the lesson's own language, or else in the table's."""
    if kind not in ("page", "handout", "package"):
        raise RefusedError(kind)
    file = tree_of(game).file
    lesson = copy_of(game, "lesson")
    stem = Path(file.path).stem if file else re.sub(r"[^\w -]", "", title_of(game))[:80].strip() or "Skip-Bo"
    name = {"page": f"{stem}.html", "handout": f"{say('handout-name', name=stem)}.html", "package": f"{stem}.zip"}[kind]
    with warnings.catch_warnings(record=True) as caught, speaking(language := tree_of(game).language or current()):
        warnings.simplefilter("always", UserWarning)
        try:
            if kind == "package":
                text = base64.b64encode(package(syllabus([lesson], None, with_game=False))).decode()
            else:
                text = (to_html if kind == "page" else to_handout)(lesson, language=language)
        except ValueError as error:
            raise RefusedError(str(error)) from None
    notes = [say("doubts")] * any(doubts(lesson)) + [str(warning.message) for warning in caught]
    return " ".join([say(kind, name=name), *notes]), {"name": name, "text": text}
