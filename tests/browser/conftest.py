"""One JupyterLab and one browser for all the tests in this folder."""

import os

import pytest
from jupyter_browser import find_browser, jupyter_lab


@pytest.fixture(scope="session")
def shared_jupyter():
    if find_browser() is None:
        reason = "Chromium is not on PATH. On Debian: apt-get install chromium"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with jupyter_lab() as running:
        yield running


@pytest.fixture
def jupyter(shared_jupyter):
    """JupyterLab, light and 1280 px wide. Nothing may reach the network or throw in our scripts."""
    shared_jupyter.theme("light")
    shared_jupyter.resize(1280)
    shared_jupyter.outside.clear()
    shared_jupyter.errors.clear()
    yield shared_jupyter
    assert shared_jupyter.outside == []
    # A widget's script runs from a blob; JupyterLab's own errors are not ours to judge.
    assert [error for error in shared_jupyter.errors if "blob:" in error] == []
