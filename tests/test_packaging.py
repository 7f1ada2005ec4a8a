"""The package, installed outside the checkout."""

import os
import shutil
import subprocess

import pytest

from .browser.conftest import unavailable
from .helpers import ROOT

CHECK = """
import pathlib, skipbo_widget as sb, skipbo_widget.cli as cli
assert "site-packages" in sb.__file__
assert "attachShadow" in sb.Table(sb.lesson("short-game"))._esm
print(*(path.name for path in cli.copy_tutorials(pathlib.Path("work"))))
"""


def run(*command, folder):
    result = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_has_its_script_lessons_and_tutorials(source, tmp_path):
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


def test_script_and_styles_are_at_most_80_kb():
    assert (ROOT / "skipbo_widget/js/table.js").stat().st_size <= 80_000
