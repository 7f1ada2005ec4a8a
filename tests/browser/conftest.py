import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ..helpers import ROOT
from .hosts import Lab, find_browser, offline_context, serve_lab, table_in

expect.set_options(timeout=15_000)


def unavailable(reason):
    """A user's test run goes on without what it lacks. CI must have it all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find_browser(playwright)
        if path is None:
            unavailable("No browser found. Install Chromium, or run: uv run playwright install chromium")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def shared_lab(browser, tmp_path_factory):
    """One server and one page for all tests, because JupyterLab is slow to load."""
    home, outside = tmp_path_factory.mktemp("lab"), []
    with serve_lab(home) as url, offline_context(browser, outside) as context:
        lab = Lab(context.new_page(), url, home / "notebooks")
        lab.start()
        lab.open_scratch()
        yield lab
    assert not outside


@pytest.fixture
def lab(shared_lab):
    shared_lab.errors.clear()
    shared_lab.open("scratch.ipynb")
    # An offer of an earlier test's work would lie over the cards.
    shutil.rmtree(shared_lab.folder.parent / "state", ignore_errors=True)
    shared_lab.python("from skipbo_widget.work import recent; recent._at.cache_clear()")
    yield shared_lab
    assert not shared_lab.errors


@pytest.fixture
def outside():
    return []


@pytest.fixture
def page(browser, outside):
    with offline_context(browser, outside, reduced_motion="reduce") as context:
        yield context.new_page()


@pytest.fixture
def pyodide():
    folder = ROOT / "node_modules/pyodide"
    return folder if folder.is_dir() else unavailable("This test needs Pyodide. Run: npm ci")


@pytest.fixture
def show(page, tmp_path):
    def show(html):
        (tmp_path / "page.html").write_text(html, "utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return table_in(page)

    return show
