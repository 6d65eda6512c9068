"""Finding a student's copy of the notebooks, and opening it in JupyterLab or the app."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from glob import glob
from pathlib import Path
from urllib.parse import urlencode

from pokerlab.app import CONFIG, ROUTE
from pokerlab.errors import PokerError, quoted
from pokerlab.files import missing_home, read_json, write_text
from pokerlab.notebook_copy import START, USUAL, NotebookCopy, is_copy

_KNOWN = "~/.pokerlab-folders.json"


def named_folder(typed: str) -> Path:
    """The folder that someone typed, in full."""
    if first := missing_home(typed):
        raise PokerError(
            f"Cannot use {quoted(typed, 200)}: there is no home folder {quoted(first)}. "
            "For a folder in your own home, start with ~/."
        )
    return Path(os.path.realpath(os.path.expanduser(typed)))


def find_copies() -> list[Path]:
    """The student's copies, the likeliest first."""
    here, known = Path(), _known()
    with suppress(FileNotFoundError):  # A shell can stand in a folder that was deleted.
        here = Path.cwd()
    around = [here, *here.parents]
    near = [folder / USUAL for folder in around]
    if not known:  # The first release kept no list.
        home = os.path.expanduser("~")
        for depth in range(3):
            near += [Path(home, x) for x in sorted(glob("*/" * depth + USUAL, root_dir=home))]
    # It also made a copy wherever it was run. The one that is wanted has the most work in it.
    near = sorted(filter(is_copy, near), key=_work_in, reverse=True)
    beside = [here / USUAL] * os.path.isdir(here / USUAL)
    return _once([*filter(is_copy, around), *beside, *known, *near])


def remember(*, first: Iterable[Path] = (), last: Iterable[Path] = ()) -> None:
    """Put copies at either end of the list that later commands go by."""
    folders = [str(folder) for folder in _once([*first, *_known(), *last])]
    with suppress(PokerError):  # A home that cannot be written is no reason to stop.
        write_text(_KNOWN, json.dumps(folders, indent=1) + "\n")


def _known() -> list[Path]:
    with suppress(PokerError):
        if isinstance(names := read_json(_KNOWN)[1], list):
            return [Path(name) for name in names if isinstance(name, str) and is_copy(Path(name))]
    return []


def _once(folders: Iterable[Path]) -> list[Path]:
    return list(dict.fromkeys(Path(os.path.realpath(folder)) for folder in folders))


def _work_in(folder: Path) -> tuple[int, int]:
    """Notebooks edited, and then notebooks opened, since JupyterLab keeps a checkpoint of each."""
    opened = glob("**/.ipynb_checkpoints/*", root_dir=folder, recursive=True)
    return len(NotebookCopy(folder).edited), len(opened)


def open_lab(folder: Path, options: Sequence[str]) -> int:
    """Run JupyterLab in the folder, on the start notebook, until it is stopped."""
    return _serve(folder, {"--LabApp.default_url": f"/lab/tree/{START}"}, options)


def open_app(folder: Path, options: Sequence[str], link: Mapping[str, str]) -> int:
    """The same server, opening on the app at a link's game and tab."""
    usual = {
        "--LabApp.default_url": f"/{ROUTE}",
        "--PokerlabApp.command": "True",
        "--PokerlabApp.link": urlencode(link),
        "--ServerApp.ip": "127.0.0.1",
        "--log-level": "WARN",
    }
    return _serve(folder, usual, options)


def _serve(folder: Path, usual: Mapping[str, str], options: Sequence[str]) -> int:
    # Jupyter refuses an option that is given twice, under any of its names.
    given = {_setting(option) for option in options}
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        *(f"{name}={value}" for name, value in usual.items() if _setting(name) not in given),
        *options,
    ]
    paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(CONFIG)]
    env = os.environ | {"JUPYTER_CONFIG_PATH": os.pathsep.join(filter(None, paths))}
    sys.stdout.flush()
    if sys.platform != "win32":
        # Become the server, so that Ctrl-C and other signals are its own to handle.
        os.execve(sys.executable, command, env)
    # Ctrl-C reaches the server too. Leaving now would kill it before it had stopped its kernels.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, env=env)


def _setting(option: str) -> str:
    """What an option sets: "ip" for both --ip=::1 and --ServerApp.ip."""
    name = option.split("=")[0].split(".")[-1].lstrip("-").replace("-", "_")
    return "log_level" if name == "debug" else name
