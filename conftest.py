"""Keeps the tests, the notebooks and all that they start from the real database and your cache."""

import tempfile

import pytest


def pytest_configure(config):
    folder, patch = tempfile.TemporaryDirectory(prefix="pokerlab-cache-"), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)
    patch.setenv("POKERLAB_CACHE", folder.name)
    patch.setenv("POKERLAB_DATABASE_URL", "none")  # not an address, so nothing is contacted
