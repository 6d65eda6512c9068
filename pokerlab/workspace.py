"""A student's own copy of the notebooks."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from pokerlab.errors import PokerError
from pokerlab.library.loading import bundled

START = "start.ipynb"


def copy_notebooks(folder: Path, *, solutions: bool = False) -> tuple[int, int]:
    """Copy what the folder lacks. Returns how many files were copied, and how many left alone."""
    source, folder = bundled("notebooks"), folder.expanduser()
    copied = kept = 0
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source)
        hidden = any(part.startswith((".", "__")) for part in name.parts)
        if hidden or path.is_dir() or (name.parts[0] == "solutions" and not solutions):
            continue
        if os.path.lexists(folder / name):
            kept += 1
            continue
        try:
            _create(folder / name, path.read_bytes())
        except OSError as error:
            raise PokerError(
                f"Cannot write {folder / name}: {error.strerror}. Choose a folder that you can "
                "write to."
            ) from None
        copied += 1
    return copied, kept


def _create(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        # Half a notebook would be kept for ever, as if it were the student's own work.
        path.unlink()
        raise


def open_lab(folder: Path, options: Sequence[str]) -> int:
    """Run JupyterLab in the folder, on the start notebook, until it is stopped."""
    folder = folder.expanduser().resolve()
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START}",
        *options,
    ]
    sys.stdout.flush()
    if os.name == "posix":
        # Become the server, so that Ctrl-C and other signals are its own to handle.
        os.execv(sys.executable, command)
    return subprocess.call(command)
