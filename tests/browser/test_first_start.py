"""The first start, with none of the tests' own settings, and the site of docs and tutorials."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from ..helpers import ROOT
from . import hosts
from .hosts import TableOnPage, serve, table_in

pytestmark = pytest.mark.browser


def test_the_first_start_is_quiet_and_nothing_lies_over_the_course(page, outside, tmp_path, monkeypatch):
    monkeypatch.setattr(hosts, "LAB_SETTINGS", {})
    options = ["--port={port}", "--no-browser", "--ip=127.0.0.1"]
    log = tmp_path / "server.log"
    with serve([sys.executable, "-m", "skipbo_widget", "lab", tmp_path / "notebooks", *options], tmp_path) as url:
        page.goto(re.search(rf"{url}\S+", log.read_text())[0])
        page.get_by_text("| Idle").wait_for(timeout=120_000)
        page.locator(".jp-CodeCell .cm-content").click()
        page.keyboard.press("Shift+Enter")
        table = table_in(page)
        table.wait_until_ready()
        table.press("forward")
        expect(page.locator(".Toastify__toast, .jp-Dialog")).to_have_count(0)
        # Only the tests install nbgrader, which has complaints of its own.
        said = re.sub("(?i).*nbgrader.*", "", log.read_text())
    assert len(said) < 1500 and not re.search("(?i)error|warning|fail", said) and not outside, said


def test_one_command_builds_a_site_whose_demos_work_with_no_kernel(page, tmp_path):
    subprocess.run([sys.executable, "-m", "scripts.site", tmp_path], cwd=ROOT, check=True)
    page.goto((tmp_path / "index.html").as_uri())
    page.get_by_role("link", name="The rules", exact=True).first.click()
    demo = TableOnPage(page.locator(".skipbo-table").first)
    demo.attempt("stock to build B")
    expect(demo.status).to_contain_text("needs an 8")
    assert "sb.demo" not in page.locator("article").inner_text()
