"""The app's address on a Jupyter server, and the page that answers there."""

import re
import signal
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

import nbformat
from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado import web
from tornado.ioloop import IOLoop
from tornado.iostream import StreamClosedError
from tornado.routing import PathMatches, Rule
from traitlets import Bool, Unicode
from traitlets.config import Configurable
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from pokerlab.app import ROUTE
from pokerlab.app.kernels import start_kernel, stop_kernel
from pokerlab.notebook_copy import START, USUAL

# The server's folder is a copy of the notebooks, a clone (as on Binder) or a home (as on a hub).
_STARTS = (START, f"notebooks/{START}", f"{USUAL}/{START}")
# Every other extension of JupyterLab would only slow the page down.
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]


class PokerlabApp(Configurable):
    """What ``pokerlab app`` tells the server."""

    command = Bool(False, help="Print the app's address, and stop at one Ctrl+C.").tag(config=True)
    link = Unicode(help="The game and tab, as a query, if an address has neither.").tag(config=True)


class _Renderer(NotebookRenderer):  # type: ignore[misc]
    """Renders one cell in place of a file, so the app is the same for every copy of any age."""

    code = ""

    async def load_notebook(self, path: str) -> Any:
        make: Any = nbformat.v4
        notebook = make.new_notebook(cells=[make.new_code_cell(self.code)])
        notebook.metadata.kernelspec = {"name": "python3", "language": "python"}
        return await self.fix_notebook(notebook)


class _Page(JupyterHandler):
    auth_resource = "kernels"

    def initialize(self, options: PokerlabApp) -> None:
        self._usual = dict(parse_qsl(options.link))
        self._left = False

    @web.authenticated
    @authorized(action="execute")  # type: ignore[untyped-decorator, unused-ignore]
    async def get(self) -> None:
        if self.request.path != self.base_url + ROUTE:
            self.redirect(f"{self.base_url}{ROUTE}?{self.request.query}".rstrip("?"))
            return
        self.set_header("Cache-Control", "no-store")
        self.xsrf_token  # noqa: B018 (sets the cookie that a closing page needs to stop its kernel)
        renderer = await self._renderer()
        manager = self.kernel_manager
        kernel = await start_kernel(manager, renderer.notebook.metadata.kernelspec.name)
        try:
            parts = renderer.generate_content_generator(kernel, manager.get_kernel(kernel))
            async for html, _ in parts:
                self.write(html)
                with suppress(StreamClosedError):  # Voilà tidies up only if it reaches the end.
                    await self.flush()
        finally:
            if self._left:
                await stop_kernel(manager, kernel)

    def on_connection_close(self) -> None:
        self._left = True

    async def _renderer(self) -> _Renderer:
        link = dict(parse_qsl(self.request.query))
        if not link.keys() & {"game", "tab"}:
            link = self._usual
        root = Path(self.kernel_manager.root_dir)
        start = next((f"/tree/{x}" for x in _STARTS if (root / x).is_file()), "")
        given = link.get("game", ""), link.get("tab", ""), f"{self.base_url}lab{start}"

        voila = VoilaConfiguration(extension_allowlist=_EXTENSIONS)
        page = get_page_config(self.base_url, self.settings, self.log, voila)
        renderer = _Renderer(
            voila_configuration=voila,
            notebook_path=ROUTE,
            template_paths=[str(Path(__file__).parent)],
            kernel_spec_manager=self.kernel_spec_manager,
            base_url=self.base_url,
            # With neither set, Voilà asks no outside host for MathJax.
            page_config=page | {"fullMathjaxUrl": None, "mathjaxConfig": None},
        )
        # repr makes each a literal, whatever a link holds.
        renderer.code = f"from pokerlab.app.screen import show\nshow{given!r}"
        await renderer.initialize()
        return renderer


def _started(server: ServerApp, options: PokerlabApp) -> None:
    # Jupyter would ask first, or with no terminal go without stopping its kernels.
    signal.signal(signal.SIGINT, signal.getsignal(signal.SIGTERM))
    provider = server.identity_provider
    query = dict(parse_qsl(options.link))
    if provider.token and provider.token_generated:  # One that was given may be a lasting secret.
        query["token"] = provider.token
    address = f"{server.connection_url}{ROUTE}?{urlencode(query)}".rstrip("?")
    print(f"The app is at {address}\nPress Ctrl+C to stop it.", flush=True)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    options = PokerlabApp(parent=server)
    # A notebook cannot know the server's base, so its link is relative to JupyterLab's own
    # address, at any depth. The rule goes first, since JupyterLab claims all that is below /lab.
    below = r"(?:(?:lab|doc|notebooks)/(?:.*/)?)?"
    anywhere = PathMatches(f"{re.escape(server.base_url)}{below}{ROUTE}/?")
    server.web_app.default_router.rules.insert(0, Rule(anywhere, _Page, {"options": options}))
    if options.command:
        IOLoop.current().add_callback(_started, server, options)  # once the port is known
