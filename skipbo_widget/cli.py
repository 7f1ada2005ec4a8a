"""The `skipbo` command."""

from __future__ import annotations

import argparse
import glob
import importlib.util
import io
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from warnings import catch_warnings, simplefilter

from .bots import BUNDLED
from .classroom.reports.reporting import check_output, report
from .classroom.tournaments.running import tournament
from .coach.second_opinion import disagreements
from .engine.errors import LessonWarning, NotationError
from .engine.game import Game, tree_of
from .engine.grammar import Count
from .engine.language import ENGLISH, languages, speaking
from .engine.rules import Rules
from .export.saving import export, export_package
from .export.transcript import transcript
from .lessons.catalog import file_or_lesson, language_for, retold
from .lessons.checking import warnings
from .lessons.demos.making import lesson_or_demo
from .lessons.reader import NoTableError, errors_in
from .lessons.tasks import Exercise
from .tutorial_files import copy_tutorials, write_start_notebook

_FILE_HELP = "a lesson or saved game, or the name of a bundled lesson"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="skipbo", description="Learn, play and teach Skip-Bo.", allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)
    lab = commands.add_parser(
        "lab",
        help="open the tutorials in JupyterLab",
        epilog="Other options go to JupyterLab: write them as --port=8899, after DIR.",
    )
    lab.add_argument("folder", metavar="DIR", nargs="?", type=Path, default=Path("skipbo-tutorials"))
    replay = commands.add_parser("replay", help="print each move with its explanation")
    replay.add_argument("file", metavar="FILE", help=_FILE_HELP)
    check = commands.add_parser("check", help="replay lessons and prove their exercises solvable")
    check.add_argument("files", metavar="FILE", nargs="+", help=f"{_FILE_HELP}; or a folder, or a pattern")
    pages = commands.add_parser("export", help="write a web page, a course site, a MyST module, a handout or a picture")
    pages.add_argument("files", metavar="FILE", nargs="*", help=f"{_FILE_HELP}; none for the bundled course")
    pages.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        required=True,
        type=Path,
        help="a folder, or NAME.html, .mjs, .zip, .svg, .png or .gif",
    )
    pages.add_argument("--live", action="store_true", help="run Python in the page, for whole games and the coach")
    pages.add_argument("--pyodide", metavar="DIR", type=Path, help="put this copy of Pyodide into a live page")
    pages.add_argument("--handout", action="store_true", help="a page for printing, with the answers at the end")
    pages.add_argument("--steps", metavar="12-15", help="make a demo of these steps, or of one")
    pages.add_argument("--show", metavar="PLACES", help="more places for a demo, such as discards, or all")
    pages.add_argument("--title", help="the heading of a site's map")
    pages.add_argument("--scorm", action="store_true", help="a SCORM 1.2 package, NAME.zip, for a learning platform")
    grades = commands.add_parser("report", help="grade the files that learners have handed in")
    grades.add_argument("paths", metavar="PATH", nargs="+", help="a folder, a zip or a file")
    grades.add_argument("--lessons", metavar="FILE", nargs="+", help="your own lessons; else the bundled ones")
    grades.add_argument("--roster", metavar="FILE", help="the CSV from your gradebook, or one name a line")
    grades.add_argument(
        "--column", metavar="TITLE", help="the roster's assignment that gets the points; else a new one"
    )
    grades.add_argument(
        "--assign",
        metavar="FILE=WHO",
        action="append",
        default=[],
        type=_assignment,
        help="give a file to an id, an email or a name; may be repeated",
    )
    grades.add_argument("--language", choices=languages(), default=ENGLISH, help="of the page, and of the spreadsheet")
    grades.add_argument("-o", "--output", metavar="OUT", type=Path, help="NAME.csv or NAME.html; else it is printed")
    bots = commands.add_parser("tournament", help="let students' bots play; this runs their code")
    bots.add_argument("folder", metavar="DIR", help="a folder or a zip with each student's bot(view)")
    bots.add_argument("-o", "--output", metavar="OUT", type=Path, help="a folder for the standings and students' pages")
    bots.add_argument("--against", metavar="BOT", nargs="+", choices=BUNDLED, help="play these, and not each other")
    bots.add_argument("--games", type=int, default=100, help="for each pair (default: 100)")
    bots.add_argument("--seed", type=int, default=0, help="for the deals")
    bots.add_argument("--stock-size", type=int, help="a small one makes games short")
    bots.add_argument("--move-seconds", type=float, default=2.0, help="the time limit (default: 2)")
    bots.add_argument("--workers", type=int, help="how many cores to use (default: all)")
    for command in (lab, replay, pages):
        command.add_argument("--language", choices=languages(), help="what learners read; else a lesson's own, or en")
    return parser


def _assignment(text: str) -> tuple[str, str]:
    file, _, who = text.rpartition("=")
    if not (file and who):
        raise argparse.ArgumentTypeError('write a file and its learner, as in --assign "work (2).json=Ana Ruiz"')
    return file, who


def _is_pattern(name: str) -> bool:
    """Tell whether a name is a pattern, which the shells of Windows pass on as it is."""
    return not Path(name).exists() and bool(re.search(r"[*?[]", name))


def _matching(pattern: str) -> list[str]:
    return sorted(glob.glob(pattern, recursive=True))  # noqa: PTH207 - Path.glob takes no absolute pattern


def _expanded(names: list[str]) -> list[str]:
    """Put its files in the place of each pattern. One that fits none stays, and is then reported as missing."""
    return [each for name in names for each in (_is_pattern(name) and _matching(name)) or [name]]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    if extra and options.command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack the letters of a name
    try:
        if options.command == "lab":
            return _lab(options.folder, options.language, extra)
        if options.command == "replay":
            game = file_or_lesson(options.file)
            with speaking(language_for(game, options.language)):
                _say("\n".join(transcript(retold(game))))
            return 0
        if options.command == "check":
            return _check_all(options.files)
        with catch_warnings(record=True) as caught:
            simplefilter("always", UserWarning)
            written = {"export": _export, "report": _report, "tournament": _tournament}[options.command](options)
        for warning in caught:
            _say(f"warning: {warning.message}")
        if written:
            _say(f"Wrote {written}")
        return 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (ValueError, OSError, ImportError) as error:
        return _fail(error)


def _say(text: str) -> None:
    print(_harmless(text), flush=True)


def _harmless(text: str) -> str:
    """Take out whatever in a file's text could steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def _fail(error: Exception) -> int:
    named = isinstance(error, OSError) and error.filename
    reason = f"{error.filename}: {error.strerror}." if named and isinstance(error, OSError) else str(error)
    print(_harmless(reason), file=sys.stderr)
    return 1


def _check_all(names: list[str]) -> int:
    """Among a folder's files, one with no table is taken for something other than a lesson."""
    results = []
    for name in names:
        if Path(name).is_dir():
            below = sorted(path.relative_to(name) for path in Path(name).rglob("*") if path.suffix.lower() == ".md")
            found = [str(name / path) for path in below if not any(part.startswith(".") for part in path.parts)]
        elif _is_pattern(name):
            found = _matching(name)
        else:
            results.append(_check(name, may_be_other=False))
            continue
        lessons = [result for file in found if (result := _check(file, may_be_other=True)) is not None]
        results += lessons or [_fail(ValueError(f"{name}: There is no lesson here."))]
    return max(result or 0 for result in results)


def _check(name: str, *, may_be_other: bool) -> int | None:
    try:
        with catch_warnings(record=True) as caught:
            simplefilter("always", LessonWarning)
            game = file_or_lesson(name)
    except NotationError as first:
        if may_be_other and isinstance(first, NoTableError):
            _say(f"{name}: not a lesson, for it has no position block.")
            return None
        return max(map(_fail, errors_in(name) or [first]))
    except (ValueError, OSError) as error:
        return _fail(error)
    on_loading = [each.message for each in caught if isinstance(each.message, LessonWarning)]
    _warn_about(name, game, [(warning.line, warning.reason) for warning in on_loading])
    moves = sum(node.move is not None for node in tree_of(game).nodes())
    solved = sum(isinstance(block, Exercise) for node in tree_of(game).nodes() for block in node.blocks)
    counts = {f"{Count(moves):move} replayed": moves, f"{Count(solved):exercise} solved": solved}
    done = " and ".join(words for words, count in counts.items() if count)
    _say(f"{name}: OK, {done}." if done else f"{name}: OK.")
    return 0


def _warn_about(name: str, game: Game, others: Iterable[tuple[int | None, str]] = ()) -> None:
    with speaking(tree_of(game).language or None):
        found = [*others, *warnings(game), *disagreements(game)]
    for line, warning in sorted(found, key=lambda each: each[0] or 0):
        _say(f"{name}{f', line {line}' if line else ''}: warning: {warning}")


def _export(options: argparse.Namespace) -> Path:
    options.files = _expanded(options.files)
    for name in (name for name in options.files if Path(name).is_file()):
        with catch_warnings():
            simplefilter("ignore", LessonWarning)  # the export gives these itself
            _warn_about(name, lesson_or_demo(name))
    if not options.scorm:
        choices = {
            name: getattr(options, name)
            for name in ("live", "pyodide", "handout", "title", "language", "steps", "show")
        }
        return export(options.files, options.output, **choices)
    if options.steps or options.show:
        raise ValueError("A SCORM package holds whole lessons, so it takes no --steps or --show.")
    if options.live or options.pyodide or options.handout:
        raise ValueError("A SCORM package holds recorded lessons. It cannot be live, or a handout.")
    return export_package(options.files, options.output, title=options.title, language=options.language)


def _report(options: argparse.Namespace) -> Path | None:
    output: Path | None = options.output
    if output:
        check_output(output)
        if options.roster and output.resolve() == Path(options.roster).resolve():
            raise ValueError("That would replace the roster. Give the grades another name.")
    if len(set(options.assign)) > len(assign := dict(options.assign)):
        raise ValueError("--assign gives one file to two learners.")
    graded = report(
        _expanded(options.paths),
        options.lessons and _expanded(options.lessons),
        roster=options.roster,
        column=options.column,
        assign=assign,
        language=options.language,
    )
    _say(str(graded))
    if not graded.grades():
        advice = "" if options.lessons else " For work on your own lessons, name them with --lessons."
        raise ValueError(f"No file could be graded.{advice}")
    if output:
        graded.save(output)
    return output


def _tournament(options: argparse.Namespace) -> Path | None:
    output: Path | None = options.output
    if output and not output.is_dir() and (output.suffix or output.exists()):
        raise ValueError(f"A tournament writes several files, so name a folder, such as -o {output.stem}-results.")
    terms = {name: getattr(options, name) for name in ("against", "games", "seed", "move_seconds", "workers")}
    result = tournament(options.folder, rules=Rules(stock_size=options.stock_size), **terms)
    _say(str(result))
    if output:
        result.save(output)
    return output and output / "standings.html"


def _lab(folder: Path, language: str | None, lab_options: list[str]) -> int:
    if importlib.util.find_spec("jupyterlab") is None:
        raise ValueError('JupyterLab is not installed. In the project\'s folder, run: pip install ".[lab]"')
    folder = folder.expanduser().resolve()
    start = copy_tutorials(folder)[0]
    if language and language != ENGLISH:
        start = write_start_notebook(folder, language)
    _say(f"Your notebooks are in {folder}")
    _say("Leave this window open while you use them. To stop, press Ctrl+C twice.")
    # These turn off JupyterLab's news, which would lie over the table, and its check for a build.
    # They also encrypt the kernel's traffic, without which each kernel prints a warning.
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parent / "jupyter")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    command += [f"--LabApp.default_url=/lab/tree/{start.name}"]
    if not any(re.match(r"--debug|--log.level|--\w+\.log_level", option) for option in lab_options):
        command.append("--log-level=ERROR")  # the address is still printed
    command += lab_options
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # as in most containers
    if os.name == "posix":
        os.execv(sys.executable, command)  # so that Ctrl+C and other signals reach JupyterLab itself
    return subprocess.call(command)
