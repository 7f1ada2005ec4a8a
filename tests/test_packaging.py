"""The package, installed outside the checkout."""

import os
import shutil
import subprocess
from graphlib import TopologicalSorter

import grimp
import pytest

from skipbo_widget.export.live import _LIBRARIES

from .browser.conftest import unavailable
from .helpers import ROOT

CHECK = """
import pathlib, skipbo_widget as sb
from skipbo_widget.tutorial_files import copy_tutorials
assert sb.lesson("wilds", language="de").title == "Joker"
assert "site-packages" in sb.__file__
course = sb.Course()
assert "data-demo" in sb.demo("You hand: 1 2")._repr_mimebundle_()["text/html"]
assert (pathlib.Path(sb.__file__).parent / "jupyter/labconfig/page_config.json").is_file()
assert "attachShadow" in course._esm
assert {row["lesson"] for row in course.records()} == {sb.lesson(name).title for name in sb.lesson_names()}
print(*(path.name for path in copy_tutorials(pathlib.Path("work"))))
"""


def run(*command, folder):
    result = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_an_installed_package_runs_the_course_and_a_demo_and_has_its_tutorials(source, tmp_path):
    if not shutil.which("uv") or (source == "git" and not (ROOT / ".git").exists()):
        unavailable("This test needs uv and a git checkout.")
    if source == "wheel":
        run("uv", "build", "--out-dir", tmp_path, folder=ROOT)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run("uv", "venv", "env", folder=tmp_path)
    run("uv", "pip", "install", "--python", "env", package, folder=tmp_path)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")

    notebooks = run(scripts / "python", "-c", CHECK, folder=tmp_path).split()
    assert notebooks == sorted(path.name for path in (ROOT / "tutorials").glob("*.ipynb"))
    assert "win the round" in run(scripts / "skipbo", "replay", "short-game", folder=tmp_path)
    without_lab = subprocess.run([scripts / "skipbo", "lab"], cwd=tmp_path, capture_output=True, text=True)
    assert "JupyterLab is not installed" in without_lab.stderr


def test_the_notices_name_each_library_that_a_live_page_carries():
    notices = (ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8")
    assert [name for name in (*_LIBRARIES.values(), "unimathsymbols.txt") if name not in notices] == []


def test_script_and_styles_are_at_most_150_kb():
    assert (ROOT / "skipbo_widget/js/table.js").stat().st_size <= 150_000


def test_no_import_runs_in_a_circle_but_the_documented_lazy_ones():
    graph = grimp.build_graph("skipbo_widget", exclude_type_checking_imports=True, cache_dir=None)
    lazy = [
        ("engine.game", "lessons.writer"),
        ("engine.game", "export.pages"),
        ("engine.state", "pictures.positions"),
        ("engine.view", "engine.sampling"),
        ("engine.view", "pictures.positions"),
    ]
    for importer, imported in lazy:
        graph.remove_import(importer=f"skipbo_widget.{importer}", imported=f"skipbo_widget.{imported}")
    TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in graph.modules}).prepare()
