import os

import pytest
from playwright.sync_api import expect, sync_playwright

from .hosts import Lab, find_browser, offline_context, serve_lab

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
    with serve_lab(home) as url, offline_context(browser, outside, has_touch=True) as context:
        lab = Lab(context.new_page(), url, home / "notebooks")
        lab.start()
        lab.open_scratch()
        yield lab
    assert not outside


@pytest.fixture
def lab(shared_lab):
    shared_lab.errors.clear()
    shared_lab.open("scratch.ipynb")
    yield shared_lab
    assert not shared_lab.errors
