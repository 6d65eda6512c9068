"""What ``pokerlab app`` asks of Jupyter, and how long a page's kernel lives."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from pokerlab.app import CONFIG, kernels
from pokerlab.files import bundled


@pytest.fixture
def launch(run, monkeypatch):
    """Run a command as far as the server, and return the server's options."""

    def launch(*words):
        def become(_, command, env):
            launch.options, launch.env = command[4:], env
            raise SystemExit(0)

        monkeypatch.setattr("sys.platform", "linux")
        monkeypatch.setattr(os, "execve", become)
        assert run(*words)[0] == 0
        return launch.options

    return launch


def test_the_app_is_served_from_your_copy_on_loopback(launch, home):
    options = launch("app", "--game", "Hi & Lo", "--tab", "what if", "--no-browser")
    assert f"--ServerApp.root_dir={home / 'pokerlab-notebooks'}" in options
    assert {"--ServerApp.ip=127.0.0.1", "--no-browser"} <= set(options)
    assert "--PokerlabApp.link=game=Hi+%26+Lo&tab=what+if" in options


@pytest.mark.parametrize(
    ("given", "word"),
    [
        (["--ip", "::1"], "ip="),
        (["--ServerApp.ip", "::1"], "ip="),
        (["--log-level", "INFO"], "log"),
    ],
)
def test_your_option_takes_the_place_of_the_usual_one(launch, given, word):
    options = launch("app", *given)[1:]
    assert [option for option in options if word in option] == ["=".join(given)]


def test_jupyter_is_told_of_our_settings_after_your_own(launch, monkeypatch):
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "mine")
    launch("lab")
    assert launch.env["JUPYTER_CONFIG_PATH"].split(os.pathsep) == ["mine", str(CONFIG)]


def test_a_clones_own_notebooks_are_served_as_they_are(launch, home):
    before = sorted(bundled("notebooks").iterdir())
    assert launch("app", bundled("notebooks"))[0].endswith(str(bundled("notebooks").resolve()))
    assert sorted(bundled("notebooks").iterdir()) == before
    assert not any(home.iterdir())


class Manager(set):
    """One kernel, with so many pages connected at each look, and then none."""

    def __init__(self, connections):
        self.connections, self.looks = iter(connections), 0

    async def start_kernel(self, **_):
        self.add("kernel")
        return "kernel"

    def kernel_model(self, _):
        self.looks += 1
        return {"connections": next(self.connections, 0)}

    async def shutdown_kernel(self, kernel, now):
        self.remove(kernel)


@pytest.mark.parametrize(("connections", "looks"), [([], 3), ([1] * 9, 12), ([0, 0, 1, 0, 1], 8)])
def test_a_kernel_stops_after_three_looks_in_a_row_with_no_page(monkeypatch, connections, looks):
    monkeypatch.setattr(kernels, "LOOK_EVERY", 2**-10)
    monkeypatch.setattr(kernels, "PATIENCE", 3 * 2**-10)
    manager = Manager(connections)

    async def visit():
        await kernels.start_kernel(manager, "python3")
        await asyncio.gather(*kernels._watches)

    # A loop of its own, since Playwright may have one running on this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, visit()).result()
    assert (manager, manager.looks) == (set(), looks)
