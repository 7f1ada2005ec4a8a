"""Start real notebook hosts on this machine, and drive them in Chromium."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat

TOKEN = "test"
SERVER_OPTIONS = ["--no-browser", "--ip=127.0.0.1", f"--IdentityProvider.token={TOKEN}"]
LAB_OPTIONS = [
    *SERVER_OPTIONS,
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
]
LAB_SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
}


def find_browser(playwright):
    names = [os.environ.get("SKIPBO_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    paths = [shutil.which(name) for name in names if name] + [playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def offline_context(browser, outside, **options):
    """A browser context that aborts every request to another machine, and lists it in `outside`."""

    def is_outside(url):
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and parts.hostname != "127.0.0.1"

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context = browser.new_context(**{"viewport": {"width": 1200, "height": 1000}, **options})
    context.route(is_outside, refuse)
    return context


@contextmanager
def serve(command, home):
    """Run a server with settings of its own, and yield its address. `{port}` in the command is filled in."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    for name, settings in LAB_SETTINGS.items():
        path = home / "config/lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    folders = {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "IPYTHONDIR": "ipython"}
    folders["XDG_STATE_HOME"] = "state"
    environment = os.environ | {name: str(home / folder) for name, folder in folders.items()}
    url, log = f"http://127.0.0.1:{port}", home / "server.log"
    with log.open("w") as output:
        arguments = [str(part).replace("{port}", str(port)) for part in command]
        server = subprocess.Popen(arguments, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        for _ in range(900):
            assert server.poll() is None, log.read_text()
            try:
                urllib.request.urlopen(url, timeout=20).close()
                break
            except urllib.error.HTTPError:
                break
            except OSError:
                time.sleep(0.2)
        yield url
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()


def serve_lab(home, skipbo=(sys.executable, "-m", "skipbo_widget")):
    """JupyterLab as a user starts it."""
    return serve([*skipbo, "lab", home / "notebooks", "--port={port}", *LAB_OPTIONS], home)


def write_notebook(path, *sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


class Lab:
    """A JupyterLab page with one notebook in front."""

    NOTEBOOK = "window.jupyterapp.shell.currentWidget"

    def __init__(self, page, url, folder):
        self.page, self.url, self.folder = page, url, folder
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @property
    def notebook(self):
        return self.page.locator(f"[id='{self.page.evaluate(f'{self.NOTEBOOK}.id')}']")

    def start(self, path="/lab?reset&"):
        self.page.goto(f"{self.url}{path}token={TOKEN}")
        self.page.wait_for_function("window.jupyterapp", timeout=120_000)
        self.page.evaluate("window.jupyterapp.restored.then(() => window.jupyterapp.shell.collapseLeft())")

    def open(self, name):
        self.command("docmanager:open", path=name)
        self.wait_for_kernel(name)

    def open_scratch(self, name="scratch.ipynb"):
        write_notebook(self.folder / name, "", "# a second cell")
        self.open(name)

    def wait_for_kernel(self, name):
        kernel = f"{self.NOTEBOOK}?.sessionContext?.session?.kernel"
        ready = f"{self.NOTEBOOK}?.context?.path === {name!r} && {kernel}?.connectionStatus === 'connected'"
        self.page.wait_for_function(ready, timeout=120_000)
        self.python("pass")

    def command(self, name, **arguments):
        script = "([name, options]) => window.jupyterapp.commands.execute(name, options).then(() => null)"
        self.page.evaluate(script, [name, arguments])

    def run(self, code):
        """Run code in the first cell."""
        script = f"""code => {{ const notebook = {self.NOTEBOOK}.content; notebook.activeCellIndex = 0;
            notebook.widgets[0].inputHidden = true; notebook.model.cells.get(0).sharedModel.setSource(code) }}"""
        self.page.evaluate(script, f"import skipbo_widget as sb\n{code}")
        self.command("notebook:run-cell")
        errors = self.notebook.locator(".jp-RenderedText[data-mime-type$=stderr]")
        assert not errors.count(), errors.all_inner_texts()

    def show(self, expression):
        """Show a table, which Python knows as `table`."""
        self.run(f"table = {expression}\ntable")
        return self.table()

    def table(self, index=0):
        table = TableOnPage(self.notebook.locator(".skipbo-table").nth(index))
        table.wait_until_ready()
        return table

    def python(self, code, *, wait=True):
        """Run code in the notebook's kernel, and return what it prints."""
        script = f"""async ([code, wait]) => {{
            const future = {self.NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}});
            let text = "";
            future.onIOPub = message => {{ text += message.content.text ?? "" }};
            const reply = wait ? (await future.done).content : {{}};
            if (reply.ename) throw new Error(reply.ename + ": " + reply.evalue);
            return text.trim() }}"""
        return self.page.evaluate(script, [code, wait])

    def value(self, expression):
        return json.loads(self.python(f"import json; print(json.dumps({expression}))"))

    def cell_count(self):
        return self.page.evaluate(f"{self.NOTEBOOK}.content.model.cells.length")

    def set_theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(f"body[data-jp-theme-name='JupyterLab {name}']", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")


class TableOnPage:
    """One table, used through the page hooks alone."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        self.status = root.get_by_role("status")
        self.story = root.locator(".side")
        self.notice = root.locator(".notice")

    def wait_until_ready(self):
        self.status.wait_for(timeout=30_000)

    def place(self, name):
        return self.root.locator(f"[data-place={json.dumps(name, ensure_ascii=False)}]").first

    def action(self, name):
        return self.root.locator(f"[data-action={name}]").first

    def targets(self):
        return self.root.locator("[data-target]").evaluate_all("places => places.map(place => place.dataset.place)")

    @contextmanager
    def changing(self):
        """Wait for the table to show another step."""
        revision = self.root.locator(".table").get_attribute("data-revision")
        yield
        self.root.locator(f".table:not([data-revision='{revision}'])").wait_for()

    def settle(self):
        """Wait until the last frame has been drawn, and all that it set moving has stopped."""
        self.root.evaluate("""async host => {
            for (let quiet = 0; quiet < 3; ) {
                await new Promise(requestAnimationFrame);
                const isOver = each => each.playState !== "running" || each.effect.getTiming().iterations === Infinity;
                quiet = host.shadowRoot.getAnimations().every(isOver) ? quiet + 1 : 0;
            } }""")

    def press(self, action):
        with self.changing():
            self.action(action).click()

    def attempt(self, move):
        for name in move.split(" to "):
            self.place(name).click()

    def play(self, *moves):
        for move in moves:
            with self.changing():
                self.action("pass").click() if move == "pass" else self.attempt(move)

    def drag(self, source, target):
        self.place(source).hover()
        self.page.mouse.down()
        box = self.place(target).bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=6)

    def set_speed(self, speed):
        self.choose("settings")
        self.root.get_by_label("Speed").select_option(speed)
        self.root.get_by_label("Close").click()

    def choose(self, action):
        """An item of the menu, or of its settings."""
        self.action("menu").click()
        item = self.root.locator(f".menu [data-action={action}]").first
        if not item.count():
            self.root.locator(".menu [data-action=settings]").click()
        item.click()

    @property
    def screen(self):
        return self.root.locator("[data-screen]").get_attribute("data-screen")


def table_in(scope, index=0):
    return TableOnPage(scope.locator(".skipbo-table").nth(index))
