"""Write exports to disk. All is made before anything is written, so a failure leaves old files as they were."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.game import Game
from ..engine.language import chosen, speaking
from ..engine.typed import quoted
from ..lessons.catalog import language_for, retold
from ..lessons.demos.making import demo, lesson_or_demo
from ..lessons.files import write_atomically
from ..lessons.syllabus import Syllabus, syllabus
from .handout import to_handout
from .pages import to_html, to_module
from .pictures import to_gif, to_png, to_svg
from .scorm import package
from .site import INDEX, handout_site, site

_PICTURES = (".svg", ".png", ".gif")


def export(
    sources: list[str],
    output: Path,
    *,
    live: bool,
    pyodide: Path | None,
    handout: bool,
    title: str | None,
    language: str | None,
    steps: str | None = None,
    show: str | None = None,
) -> Path:
    """Write a page, a module or a picture by the output's suffix, or a site for a folder. Return the file to open.

    `steps` and `show` make a demo of the lesson.
    """
    output, suffix = output.expanduser(), output.suffix.lower()
    if suffix == ".zip":
        raise ValueError("To make a package for a learning platform, add --scorm. For a site, name a folder.")
    if handout and (live or pyodide or suffix == ".mjs"):
        raise ValueError("A handout is plain HTML for printing. It cannot be live, or a .mjs module.")
    is_site = output.is_dir() or not suffix
    is_picture = suffix in _PICTURES and not is_site
    if is_picture and (live or pyodide or handout):
        raise ValueError("A picture cannot be live, or a handout.")
    if (steps or show) and (is_site or not sources):
        raise ValueError("--steps and --show make a demo of one lesson. Name it, and a file such as -o demo.html.")
    if not (is_site or is_picture or suffix in (".html", ".htm", ".mjs")):
        advice = " For a PDF, print the page from a browser." if suffix == ".pdf" else ""
        raise ValueError(
            f"An export cannot be {quoted(output)}. "
            f"End it in .html, .mjs, .svg, .png or .gif, or name a folder.{advice}"
        )
    if not (sources or is_site or live):
        raise ValueError(
            "Name a lesson to export. For the whole course use -o site, and for a new match --live -o play.html."
        )
    if len(sources) > 1 and not is_site:
        raise ValueError(f"Several lessons make a site, so name a folder, such as -o {output.with_suffix('')}.")

    files: dict[Path, str | bytes]
    if is_site:
        with _course(sources, title, language, with_game=live) as course:
            pages = handout_site(course) if handout else site(course, live=live, pyodide=pyodide)
        files = {output / name: text for name, text in pages.items()}
        output.mkdir(parents=True, exist_ok=True)
    else:
        game = lesson_or_demo(sources[0]) if sources else None
        if game and (steps or show):
            with speaking(language_for(game, language)):
                game = demo(retold(game), steps=steps or None, show=show)
        make = to_module if suffix == ".mjs" else to_html
        if game and is_picture:
            files = {output: _picture(game, suffix, language)}
        elif game and handout:
            files = {output: to_handout(game, language=language)}
        else:
            files = {output: make(game, live=live, pyodide=pyodide, language=language)}
    for path in files:
        if path.is_dir() or any(Path(source).resolve() == path.resolve() for source in sources):
            raise ValueError(f"{quoted(path)} is a folder or the lesson itself, so it cannot be replaced.")
    for path, text in files.items():
        write_atomically(path, text)
    return output / INDEX if is_site else output


def _picture(game: Game, suffix: str, language: str | None) -> str | bytes:
    if suffix == ".gif":
        return to_gif(game, language=language)
    with speaking(language_for(game, language)):
        shown = demo(retold(game))
    return (to_svg if suffix == ".svg" else to_png)(shown, language=language)


def export_package(sources: list[str], output: Path, *, title: str | None, language: str | None) -> Path:
    if output.suffix.lower() != ".zip":
        raise ValueError(f"A SCORM package is one zip file. Name it so, as in -o {output.stem or 'course'}.zip.")
    with _course(sources, title, language, with_game=False) as course:
        write_atomically(output, package(course))
    return output


@contextmanager
def _course(sources: list[str], title: str | None, language: str | None, *, with_game: bool) -> Iterator[Syllabus]:
    """Meanwhile, its language is spoken."""
    with speaking(chosen(language)):
        course = syllabus(sources or None, title, with_game=with_game)
    with speaking(chosen(language, course.language)):
        yield course
