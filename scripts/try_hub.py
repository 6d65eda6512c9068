"""Run the JupyterHub recipe in docs/serving.md on loopback, and visit it as two students.

    sudo .venv/bin/python scripts/try_hub.py

It needs Linux, npm, Chromium, and a Python that every user can read. The recipe's folder becomes
a temporary one. The students are unused user numbers with homes of their own, so no account is
made; that, the password and the addresses are all that differ from a real hub.
"""

import argparse
import os
import pwd
import re
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psutil
from playwright.sync_api import Browser, expect
from visit import WAIT, Jupyter, chromium, go_round, press, visit

ROOT = Path(__file__).resolve().parents[1]
STUDENTS = {"ada": 61_501, "ben": 61_502}
PASSWORD = secrets.token_hex()
TRIAL = """
import os
from jupyterhub.spawner import LocalProcessSpawner

class WithoutAccounts(LocalProcessSpawner):
    def user_env(self, env):
        return env | dict(USER=self.user.name, HOME={homes!r} + "/" + self.user.name)

    def make_preexec_fn(self, name):
        def become():
            os.setgroups([])
            os.setgid({students}[name])
            os.setuid({students}[name])
            os.chdir({homes!r} + "/" + name)
        return become

c.JupyterHub.spawner_class = WithoutAccounts
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.Authenticator.allow_all = False
c.Authenticator.allowed_users = set({students})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.Spawner.ip = "127.0.0.1"
c.Spawner.environment = dict(POKERLAB_DATABASE_URL="none")
c.Spawner.http_timeout = {wait}
c.Spawner.args = ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
"""
# Run in a student's kernel.
CONFINED = """
import os, pathlib
assert (os.getuid(), os.environ["NUMBA_NUM_THREADS"]) == ({number}, "1")
assert pl.__file__.startswith({install!r})
files = [{install!r}, *pathlib.Path({install!r}).rglob("*")]
assert not any(os.access(file, os.W_OK) for file in files)
assert kernels.deal.stats.cache_path.startswith({home!r})
"""


def recipe(language: str, install: Path) -> str:
    section = (ROOT / "docs/serving.md").read_text("utf-8").split("\n## JupyterHub\n")[1]
    (block,) = re.findall(rf"```{language}\n(.*?)```", section, re.S)
    return block.replace("/opt/pokerlab", str(install))


def free_ports(count: int) -> list[int]:
    probes = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports


def listening(hub: psutil.Popen) -> set[tuple[str, int]]:
    found = set()
    for process in (hub, *hub.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            found |= {x.laddr for x in process.net_connections() if x.status == psutil.CONN_LISTEN}
    return found


@contextmanager
def running_hub(top: Path, install: Path, ports: list[int]) -> Iterator[psutil.Popen]:
    (folder := top / "hub").mkdir(0o700)
    trial = TRIAL.format(
        homes=str(top), students=STUDENTS, password=PASSWORD, ports=ports, wait=WAIT
    )
    (folder / "jupyterhub_config.py").write_text(recipe("python", install) + trial, "utf-8")
    with (folder / "log").open("wb") as log:
        hub = psutil.Popen([install / "bin/jupyterhub"], cwd=folder, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + WAIT
        while b"JupyterHub is now running" not in (folder / "log").read_bytes():
            assert hub.poll() is None and time.monotonic() < deadline, "The hub did not start."
            time.sleep(0.2)
        yield hub
    except Exception:
        print((folder / "log").read_text("utf-8")[-5000:], file=sys.stderr)
        raise
    finally:
        if hub.poll() is None:
            started = [hub, *hub.children(recursive=True)]
            hub.terminate()
            for process in psutil.wait_procs(started, timeout=30)[1]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def attend(browser: Browser, url: str, name: str, home: Path, install: Path) -> None:
    print(f"\n{name} logs in.", flush=True)
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(WAIT * 1000)
        page = context.new_page()
        page.goto(url)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Sign in")
        go_round(page)
        page.goto(f"{url}hub/user-redirect/pokerlab-app?game=Orbit")
        expect(page.locator(".pl-lab")).to_have_attribute("data-game", "Orbit")
        page.close()
        copy = home / "pokerlab-notebooks"
        lessons = [x.relative_to(ROOT / "notebooks") for x in ROOT.glob("notebooks/[lc]*/*.ipynb")]
        assert {(copy / lesson).stat().st_uid for lesson in lessons} == {STUDENTS[name]}
        print(f"{name} owns {len(lessons)} lessons.", flush=True)

        logged_in = SimpleNamespace(new_context=lambda **_: context)
        jupyter = Jupyter(logged_in, f"{url}user/{name}/", "", home)
        visit(jupyter, copy / "start.ipynb")
        jupyter.run(CONFINED.format(number=STUDENTS[name], install=str(install), home=str(home)))
        print(f"{name} can write neither to the install nor to its cache.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--bin", default="/usr/bin", help="the folder of the hub's python3")
    path = f"{parser.parse_args().bin}:{os.environ['PATH']}"
    if os.geteuid() != 0:
        parser.error("a hub starts servers as other users, so this needs root")
    if {user.pw_uid for user in pwd.getpwall()} & {*STUDENTS.values()}:
        parser.error(f"the user numbers in {STUDENTS} are taken")
    with TemporaryDirectory() as name:
        (top := Path(name)).chmod(0o755)
        install, ports = top / "opt", free_ports(3)
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", top]
        subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
        env = os.environ | {"PATH": path, "PIP_QUIET": "1"}
        subprocess.run(["sh", "-ec", recipe("sh", install)], cwd=top, env=env, check=True)
        subprocess.run([install / "bin/jupyterhub", "--version"], check=True)
        for student, number in STUDENTS.items():
            (top / student).mkdir(0o700)
            os.chown(top / student, number, number)
        with running_hub(top, install, ports) as hub, chromium() as browser:
            for student in STUDENTS:
                assert {address for address, _ in listening(hub)} == {"127.0.0.1"}
                attend(browser, f"http://127.0.0.1:{ports[0]}/", student, top / student, install)
                # Whatever one student does to their cache, the next must not notice.
                for file in (top / student).glob(".cache/numba/*/*"):
                    file.write_bytes(b"spoilt")
            assert {address for address, _ in listening(hub)} == {"127.0.0.1"}
    print("\nThe recipe works.")


if __name__ == "__main__":
    main()
