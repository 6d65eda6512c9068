"""One server and one browser for all the tests in this folder."""

import os

import pytest
from jupyter_browser import App, Jupyter, chromium, find_browser, served


@pytest.fixture(scope="session")
def browser():
    if find_browser() is None:
        reason = "Chromium is not on PATH. On Debian: apt-get install chromium"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server():
    with served() as running:
        yield running


@pytest.fixture(scope="session")
def shared_jupyter(browser, server):
    return Jupyter(browser, server.url, server.token, server.folder)


@pytest.fixture
def jupyter(shared_jupyter):
    """JupyterLab, light and 1280 px wide."""
    shared_jupyter.theme("light")
    shared_jupyter.resize(1280)
    shared_jupyter.outside.clear()
    shared_jupyter.errors.clear()
    yield shared_jupyter
    _behaved(shared_jupyter)


@pytest.fixture
def app(browser, server):
    """A new window of 1366x650, not yet signed in. ``app.visit()`` opens the lab in it."""
    window = App(browser, server.url, server.token)
    yield window
    window.close()
    _behaved(window)


def _behaved(window):
    """Nothing may reach the network or throw in our scripts."""
    assert window.outside == []
    # A widget's script runs from a blob; Jupyter's own errors are not ours to judge.
    assert [error for error in window.errors if "blob:" in error or "pokerlab-app" in error] == []
