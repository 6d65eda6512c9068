"""Replacing one set of files with another: all of them, or none."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pokerlab.english import listed
from pokerlab.errors import PokerError


class _Swap(NamedTuple):
    """The ``new`` file waits in a hidden folder beside its ``path``, and the ``old`` goes there."""

    path: Path
    new: Path
    old: Path


def replace_all(files: Mapping[Path, bytes], remove: Iterable[Path]) -> None:
    """Write ``files`` and delete ``remove``. After a failure or Ctrl-C, all is as it was."""
    hidden = f".pokerlab-{secrets.token_hex(4)}"
    swaps = [
        _Swap(path, path.parent / hidden / f"new-{path.name}", path.parent / hidden / path.name)
        for path in dict.fromkeys([*remove, *files])
    ]
    drafts = sorted({swap.new.parent for swap in swaps})
    created = {up for draft in drafts for up in draft.parents if not os.path.lexists(up)}
    placed: list[_Swap] = []
    try:
        for swap in swaps:
            _prepare(swap, files.get(swap.path))
        # Every old file leaves first, since a disk may take two spellings for one name.
        for swap in swaps:
            if os.path.lexists(swap.path):
                os.replace(swap.path, swap.old)
        for swap in swaps:
            if swap.path in files:
                placed.append(swap)
                os.replace(swap.new, swap.path)
    except BaseException as error:
        _undo(swaps, placed, drafts)
        for folder in sorted(created, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        if not isinstance(error, OSError | UnicodeError):
            raise
        raise PokerError(
            f"Cannot write {swap.path}: {getattr(error, 'strerror', None) or error}. Nothing was "
            "changed. Put that right and try again, or choose another folder."
        ) from None
    try:
        _clear(drafts)
    except KeyboardInterrupt:
        _clear(drafts)
        raise


def _prepare(swap: _Swap, content: bytes | None) -> None:
    if swap.path.is_dir():
        raise OSError(errno.EISDIR, "a folder has that name")
    exists = swap.path.is_file()
    # Renaming would get round a file's being read-only.
    if exists and not os.access(swap.path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    swap.new.parent.mkdir(parents=True, exist_ok=True)
    if content is not None:
        swap.new.write_bytes(content)
        if exists:
            with suppress(OSError):  # Some disks keep no permissions.
                shutil.copymode(swap.path, swap.new)


def _undo(swaps: list[_Swap], placed: list[_Swap], drafts: list[Path]) -> None:
    for swap in placed:
        with suppress(OSError):
            swap.path.unlink()
    stranded = []
    for swap in swaps:
        try:
            if os.path.lexists(swap.old):
                os.rename(swap.old, swap.path)
        except OSError:
            stranded.append(swap)
    if stranded:
        raise PokerError(
            f"Cannot write {stranded[0].path}, or put the old one back. It is kept, with any "
            f"others that are missing, in {listed(sorted({s.old.parent for s in stranded}))}."
        ) from None
    _clear(drafts)


def _clear(drafts: list[Path]) -> None:
    for draft in drafts:
        shutil.rmtree(draft, ignore_errors=True)
