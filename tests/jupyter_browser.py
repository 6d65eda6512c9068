"""The app and JupyterLab on loopback, driven in Chromium: for the tests and the benchmark."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import nbformat
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
WAIT = 90  # seconds, since a busy machine starts a kernel slowly
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
_SETTINGS = {
    # Every cell stays in the page, where a test can find it.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
}
CARD = "[data-card]:not([data-card='??']):visible"  # one whose face is on show
_PANEL = "window.jupyterapp?.shell.currentWidget"


def find_browser():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


class Window:
    """One page. ``outside`` lists requests to other hosts, which are all blocked, and ``errors``
    the scripts' uncaught exceptions.
    """

    def __init__(self, context, url):
        self.url, self.outside, self.errors = url, [], []
        context.set_default_timeout(WAIT * 1000)
        local = (url, f"blob:{'/'.join(url.split('/')[:3])}/", "data:")
        context.route(lambda address: not address.startswith(local), self._block)
        context.on("weberror", lambda x: self.errors.append(x.error.stack or str(x.error)))
        self.page = context.new_page()

    def _block(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def resize(self, width, height=900):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self, path, selector=None):
        """Save the window, or one element of it."""
        (self.page.locator(selector).first if selector else self.page).screenshot(path=path)


class App(Window):
    """The app at 1366x650. ``options`` are Playwright's for a context, such as ``has_touch``."""

    def __init__(self, browser, url, token, **options):
        laptop = {"viewport": {"width": 1366, "height": 650}}
        super().__init__(browser.new_context(**laptop | options), url)
        self.token = token

    def address(self, query=""):
        return f"{self.url}pokerlab-app?{query.lstrip('?')}&token={self.token}"

    def visit(self, query=""):
        """Follow a link such as "?game=Orbit&tab=play", with a new kernel, and wait for the lab."""
        self.page.goto(self.address(query))
        self.page.wait_for_selector("#loading", state="detached")
        return self.page

    def theme(self, name):
        """Switch the system to "light" or "dark"."""
        self.page.emulate_media(color_scheme=name)

    def close(self):
        """Leave the page, which stops its kernel, and close the window."""
        if not self.page.is_closed():
            self.page.goto(f"{self.url}api")  # Playwright drops a page's last words otherwise.
        self.page.context.close()


class Jupyter(Window):
    """JupyterLab at 1280x900."""

    def __init__(self, browser, url, token, folder):
        super().__init__(browser.new_context(viewport={"width": 1280, "height": 900}), url)
        self.folder, self._opened = folder, 0
        self.page.goto(f"{url}lab?token={token}")
        self.page.wait_for_function("window.jupyterapp")
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")

    def command(self, name, **arguments):
        script = "async ([name, given]) => { await jupyterapp.commands.execute(name, given); }"
        self.page.evaluate(script, [name, arguments])

    def open(self, notebook, *, run=True):
        """Open a copy of a notebook (a path, or a notebook node) in place of the last one."""
        self.close()
        self._opened += 1
        name = f"notebook-{self._opened}.ipynb"
        if isinstance(notebook, str | Path):
            notebook = nbformat.read(ROOT / notebook, as_version=4)
        nbformat.write(notebook, self.folder / name)
        self._show(name)
        if run:
            self._run_all()
        return self.page

    def reopen(self):
        """Save the open notebook and come back to it with a new kernel, as on another day."""
        self.page.evaluate(f"{_PANEL}.context.save()")
        self.close()
        self._show(f"notebook-{self._opened}.ipynb")

    def _show(self, name):
        self.command("docmanager:open", path=name, kernel={"name": "python3"})
        self.page.wait_for_function(
            f"{_PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
            f" && {_PANEL}.context.path === '{name}'"
        )

    def run(self, *cells):
        """Run these cells in place of the open notebook's. The kernel is kept, which is quick."""
        if not self.page.evaluate(f"Boolean({_PANEL}?.sessionContext?.session)"):
            self.open(nbformat.v4.new_notebook(), run=False)
        self.page.evaluate(
            f"""(sources) => {{
                const shared = {_PANEL}.model.sharedModel, old = shared.cells.length;
                const metadata = {{trusted: true}};
                const cell = (source) => ({{cell_type: "code", source, metadata}});
                shared.insertCells(old, sources.map(cell));
                shared.deleteCellRange(0, old);
            }}""",
            list(cells),
        )
        self._run_all()
        return self.page

    def _run_all(self):
        self.command("notebook:run-all-cells")
        cells = self.page.evaluate(f"{_PANEL}.model.toJSON().cells")
        raised = [x for cell in cells for x in cell.get("outputs", ()) if "ename" in x]
        assert not raised, "{ename}: {evalue}".format(**raised[0])

    @contextmanager
    def slow_kernel(self):
        """Hold back all that the page sends to the kernel until the block ends."""
        self.page.evaluate(
            """() => {
                const { send } = WebSocket.prototype, held = [];
                WebSocket.prototype.send = function (data) { held.push([this, data]); };
                window.release = () => {
                    WebSocket.prototype.send = send;
                    for (const [socket, data] of held) socket.send(data);
                };
            }"""
        )
        try:
            yield
        finally:
            self.page.evaluate("release()")

    def kernel(self, action):
        """ "restartKernel" or "shutdown", with the notebook left open."""
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.{action}(); }}")

    def close(self):
        """Close the open notebook unsaved, and stop its kernel."""
        self.page.evaluate(
            f"""async () => {{
                const panel = {_PANEL};
                if (!panel?.sessionContext) return;
                await panel.sessionContext.shutdown();
                panel.dispose();
            }}"""
        )

    def theme(self, name):
        """Switch to "light" or "dark"."""
        light = json.dumps(name == "light")
        if self.page.evaluate("document.body.dataset.jpThemeLight") != light:
            self.command("apputils:change-theme", theme=f"JupyterLab {name.capitalize()}")
            self.page.wait_for_selector(f"body[data-jp-theme-light='{light}']", state="attached")
            self.page.wait_for_selector("#jupyterlab-splash", state="detached")


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_browser(), args=_QUIET) as browser,
    ):
        yield browser


@contextmanager
def jupyter_lab():
    with served() as server, chromium() as browser:
        yield Jupyter(browser, server.url, server.token, server.folder)


@contextmanager
def voila_app(**options):
    with served() as server, chromium() as browser:
        yield App(browser, server.url, server.token, **options)


@contextmanager
def served(*options):
    """Run ``pokerlab app``, which serves JupyterLab too, sharing nothing with the user's own."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        log = stack.enter_context((home / "log").open("w", encoding="utf-8"))
        process = _serve(home, options, log)
        stack.callback(_stop, process)
        found = _started(process, home)
        yield SimpleNamespace(
            url=found["url"], token=found["token"], folder=home / "work", log=home / "log",
            process=process,
        )  # fmt: skip


def _serve(home, options, log):
    for plugin, values in _SETTINGS.items():
        file = home / "config/lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(values), encoding="utf-8")
    own = {f"JUPYTER_{x.upper()}_DIR": str(home / x) for x in ("config", "data", "runtime")}
    own |= {"HOME": str(home), "USERPROFILE": str(home), "IPYTHONDIR": str(home / "ipython")}
    # A new home would have no list of fonts, which is slow to make.
    own["MPLCONFIGDIR"] = os.environ.get("MPLCONFIGDIR", str(Path.home() / ".cache/matplotlib"))
    own["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    command = [
        sys.executable, "-m", "pokerlab", "app", home / "work", "--no-browser", "--allow-root",
        "--expose-app-in-browser", f"--port={_free_port()}", "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate", *options,
    ]  # fmt: skip
    offline = {"POKERLAB_DATABASE_URL": "none", "POKERLAB_CACHE": str(home / "cache")}
    env = offline | dict(os.environ) | own
    env.pop("JUPYTER_TOKEN", None)
    return subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def _started(server, home):
    deadline = time.monotonic() + WAIT
    while server.poll() is None and time.monotonic() < deadline:
        for file in home.glob("runtime/jpserver-*.json"):
            if (text := file.read_text(encoding="utf-8")).endswith("}"):
                return json.loads(text)
        time.sleep(0.1)
    log = (home / "log").read_text(encoding="utf-8", errors="replace")
    raise RuntimeError(f"The server did not start:\n{log}")


def _stop(server):
    server.terminate()
    try:
        server.wait(20)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()


def _free_port():
    """Older servers, given port 0, do not say which port they got."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
