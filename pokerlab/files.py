"""The user's files: checking a path, reading bytes as text, and all of pokerlab's writing."""

import errno
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted

MAX_BYTES = 50_000_000  # of a saved game
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS = ["utf_8", "cp1252", *_WIDE]
# The usual limit of 0.2 refuses short texts with a few accents or suit signs. This one only rules
# out a reading that is full of control characters, as UTF-16 is when read a byte at a time.
_MOST_MESS = 2.5
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]{0,20}m")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


def typed_path(given: object) -> str:
    """A path as it was typed, or nothing if no file could have it."""
    with suppress(TypeError, ValueError):
        if isinstance(given, str | os.PathLike) and b"\0" not in os.fsencode(given):
            return os.fsdecode(given)
    return ""


def missing_home(typed: str) -> str:
    """The ``~someone`` that a path starts with, if there is no such home folder."""
    first = Path(typed).parts[0] if typed.startswith("~") else ""
    return "" if os.path.isdir(os.path.expanduser(first)) else first


def _located(path: object) -> tuple[Path, str]:
    """Where a path leads, and how to name it in a message."""
    if not (typed := typed_path(path)):
        raise PokerError(f"Give the path of a file, such as 'deal.json', not {quoted(path)}.")
    return Path(os.path.realpath(os.path.expanduser(typed))), quoted(typed, 200)


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's bytes, stopping at one over the limit. A pipe or a device might never end."""
    if not path.is_file():
        why = "it is not an ordinary file" if path.exists() else "there is no such file"
        raise OSError(errno.EINVAL, why)
    with path.open("rb") as file:
        return file.read(limit + 1)


def decode(content: bytes) -> str | None:
    """The text that an editor or a terminal saved, or ``None`` if the bytes are not text."""
    from charset_normalizer import from_bytes  # which is slow to import

    found = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False
    )
    # Its own favourite would be "â‚¬1 Stud" for "€1 Stud", and Chinese for a short "Zoë".
    readings = (reading for match in found for reading in (match, *match.submatch))
    best = min(readings, key=lambda x: (x.encoding != "utf_8", x.encoding in _WIDE), default=None)
    if best is None or _CONTROL.search(text := _TERMINAL_COLOUR.sub("", str(best))):
        return None
    return text


def read_file(path: object, limit: int) -> tuple[str, bytes]:
    """A file's name, for messages, and its bytes up to one over the limit."""
    target, name = _located(path)
    try:
        return name, read_bytes(target, limit)
    except OSError as error:
        raise PokerError(f"Cannot open {name}: {error.strerror}. Check the path.") from None


def read_json(path: object) -> tuple[str, object]:
    """A file's name, for messages, and its content."""
    name, content = read_file(path, MAX_BYTES)
    return name, parsed_json(name, content)


def parsed_json(name: str, content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise PokerError(f"{name} is over the limit of {MAX_BYTES // 10**6} MB for a saved game.")
    try:
        if (text := decode(content)) is not None:
            return json.loads(text, object_pairs_hook=_each_key_once)
        why = "it is not text"
    except json.JSONDecodeError as error:
        why = f"it is not JSON from line {error.lineno}, column {error.colno}"
        if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
            why = "it is cut short" if error.doc.strip() else "it is empty"
    except KeyError as error:
        why = f"it gives {quoted(error.args[0])} twice"
    except RecursionError:
        why = "it is nested too deeply"
    except ValueError:
        why = "it holds a number that is far too long"
    raise PokerError(
        f"{name} is damaged, or is not a saved game: {why}. Open a game that pokerlab saved, or "
        "a hand history in the PHH format."
    )


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise KeyError(key)
        found[key] = value
    return found


def write_text(path: object, text: str) -> None:
    """Write a saved game, unless it would be too large to open again."""
    content = text.encode(errors="backslashreplace")
    if len(content) > MAX_BYTES:
        raise PokerError(
            f"Cannot write {_located(path)[1]}: it would be over the limit of "
            f"{MAX_BYTES // 10**6} MB. For a match this long, save its history() instead."
        )
    write_bytes(path, content)


def write_bytes(path: object, content: bytes) -> None:
    """Write the file that a user named, following any link. Its folder must be there."""
    target, name = _located(path)
    if not os.path.isdir(target.parent):
        raise _unwritten(name, "its folder does not exist")
    write_all({target: content})


class _Swap(NamedTuple):
    """The ``new`` file waits in a hidden folder beside its ``path``, and the ``old`` goes there."""

    path: Path
    new: Path
    old: Path


def write_all(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Write ``files`` and delete ``remove``. After a failure or Ctrl-C, all is as it was."""
    hidden = f".pokerlab-{secrets.token_hex(4)}"
    swaps = [
        _Swap(path, path.parent / hidden / f"{number}{hidden}", path.parent / hidden / path.name)
        for number, path in enumerate(dict.fromkeys([*remove, *files]))
    ]
    drafts = sorted({swap.new.parent for swap in swaps})
    created = {up for draft in drafts for up in draft.parents if not os.path.lexists(up)}
    # One file takes its old one's place in one step, so that not even a power cut loses both.
    alone = len(swaps) == len(files) == 1
    placed: list[_Swap] = []
    try:
        for swap in swaps:
            _prepare(swap, files.get(swap.path))
        # Every old file leaves first, since a disk may take two spellings for one name.
        for swap in swaps:
            if not alone and os.path.lexists(swap.path):
                os.replace(swap.path, swap.old)
        for swap in swaps:
            if swap.path in files:
                placed.append(swap)
                os.replace(swap.new, swap.path)
    except BaseException as error:
        _undo(swaps, [] if alone else placed, drafts)
        for folder in sorted(created, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        if not isinstance(error, OSError | UnicodeError):
            raise
        raise _unwritten(swap.path, getattr(error, "strerror", None) or error) from None
    try:
        _clear(drafts)
    except KeyboardInterrupt:
        _clear(drafts)
        raise


def _unwritten(path: object, why: object) -> PokerError:
    return PokerError(
        f"Cannot write {path}: {why}. Nothing was changed. Put that right and try again, or "
        "choose another path."
    )


def _prepare(swap: _Swap, content: bytes | None) -> None:
    exists = swap.path.exists()
    if exists and not swap.path.is_file():
        other = "a folder" if swap.path.is_dir() else "a device or a pipe"
        raise OSError(errno.EEXIST, f"{other} has that name")
    # Renaming would get round a file's being read-only.
    if exists and not os.access(swap.path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    swap.new.parent.mkdir(parents=True, exist_ok=True)
    if content is not None:
        with swap.new.open("xb") as file:
            if exists:
                with suppress(OSError):  # Some disks keep no permissions.
                    shutil.copymode(swap.path, swap.new)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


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


def bundled(folder: str) -> Path:
    """A wheel carries its sheets and notebooks in the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
