"""Firefox, and WebKit, which is Safari's engine. Selenium drives the system's own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

import skipbo_widget as sb

from ..helpers import ladder
from .conftest import unavailable
from .hosts import TOKEN, serve_lab, write_notebook

pytestmark = pytest.mark.browser
TABLE = "document.querySelector('.skipbo-table')?.shadowRoot"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"This test needs {names[0]}. See .ci/run.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    driver_path, screen = program("WebKitWebDriver"), program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([screen, "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE) as x:
        try:
            environment = os.environ | {"DISPLAY": f":{int(x.stdout.readline())}"}
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver_path, env=environment)) as driver:
                yield driver
        finally:
            x.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as started:
            started.set_window_size(1200, 900)
            yield started


def wait_for(driver, script):
    return WebDriverWait(driver, 120, 0.1).until(lambda _: driver.execute_script(f"return {script}"), script)


def click(driver, selector):
    """By coordinates, for WebKit refuses to click an element in a shadow root."""
    box = wait_for(driver, f"{TABLE}?.querySelector({selector!r})?.getBoundingClientRect().toJSON()")
    actions = ActionBuilder(driver)
    actions.pointer_action.move_to_location(int(box["x"] + box["width"] / 2), int(box["bottom"] - 15)).click()
    actions.perform()


def solve_the_ladder(driver):
    for source in ("hand 4", "discard A", "stock"):
        revision = wait_for(driver, f"{TABLE}?.querySelector('.table')?.dataset.revision")
        for place in (source, "build A"):
            click(driver, f'[data-place="{place}"]')
        wait_for(driver, f"{TABLE}.querySelector('.table').dataset.revision !== '{revision}'")
        wait_for(driver, f"{TABLE}.getAnimations().every(each => each.playState !== 'running')")
    wait_for(driver, f"{TABLE}.querySelector('[role=status]').textContent.includes('Solved!')")


@pytest.mark.parametrize("live", [False, True], ids=["recorded", "live"])
def test_a_page_is_played(driver, live, pyodide, tmp_path):
    game = ladder()
    (tmp_path / "page.html").write_text(sb.to_html(game, live=live, pyodide=pyodide if live else None), "utf-8")
    driver.get((tmp_path / "page.html").as_uri())
    wait_for(driver, f"{TABLE}?.querySelector('.table') && !{TABLE}.textContent.includes('Starting Python')")
    try:
        solve_the_ladder(driver)
    finally:
        driver.execute_script("localStorage.clear()")


@pytest.mark.parametrize("driver", [firefox], indirect=True)
def test_a_table_in_jupyterlab_is_played(driver, tmp_path):
    (tmp_path / "notebooks").mkdir()
    ladder().save(tmp_path / "notebooks/ladder.md")
    write_notebook(tmp_path / "notebooks/a.ipynb", "import skipbo_widget as sb\nsb.Table(sb.load('ladder.md'))")
    with serve_lab(tmp_path) as url:
        driver.get(f"{url}/lab/tree/a.ipynb?token={TOKEN}")
        wait_for(driver, "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'")
        driver.execute_script("jupyterapp.shell.collapseLeft(); jupyterapp.commands.execute('notebook:run-cell')")
        wait_for(driver, f"{TABLE}?.querySelector('[role=status]')")
        solve_the_ladder(driver)
