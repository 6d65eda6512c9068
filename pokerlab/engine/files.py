"""Writing a file without risk to the one it replaces, and reading JSON that may be damaged."""

import json
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from pokerlab.errors import PokerError, quoted
from pokerlab.library.sources import decode

MAX_BYTES = 50_000_000


def _located(path: object) -> tuple[Path, str]:
    """Where a path leads, and how to name it in a message."""
    typed = os.fsdecode(path) if isinstance(path, str | os.PathLike) else ""
    if not typed or "\0" in typed:
        raise PokerError(f"Give the path of a file, such as 'deal.json', not {quoted(path)}.")
    return Path(os.path.realpath(os.path.expanduser(typed))), quoted(typed, 200)


def missing_home(typed: str) -> str:
    """The ``~someone`` that a path starts with, if there is no such home folder."""
    first = Path(typed).parts[0] if typed.startswith("~") else ""
    return "" if os.path.isdir(os.path.expanduser(first)) else first


def write_text(path: object, text: str) -> None:
    """Write a saved game, unless it would be too large to open again."""
    content = text.encode(errors="backslashreplace")
    if len(content) > MAX_BYTES:
        raise PokerError(
            f"Cannot save {_located(path)[1]}: it would be over the limit of "
            f"{MAX_BYTES // 10**6} MB. For a match this long, save its history() instead."
        )
    write_bytes(path, content)


def write_bytes(path: object, content: bytes) -> None:
    """Write it all beside the target, then swap it in. A failure leaves the old file as it was."""
    target, name = _located(path)
    draft = target.parent / f".pokerlab-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError(0, "it is a folder or a device, not a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(0, "the file is read-only")
        if not target.parent.is_dir():
            raise OSError(0, "its folder does not exist")
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise PokerError(
            f"Cannot save {name}: {error.strerror or error}. Nothing was changed; try another path."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def read_json(path: object) -> tuple[str, object]:
    """A file's name, for messages, and its content."""
    target, name = _located(path)
    try:
        if not target.is_file():
            why = "it is not a file" if target.exists() else "there is no such file"
            raise OSError(0, why)
        with target.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PokerError(f"Cannot open {name}: {error.strerror}. Check the path.") from None
    if len(content) > MAX_BYTES:
        raise PokerError(f"{name} is over the limit of {MAX_BYTES // 10**6} MB for a saved game.")
    try:
        return name, json.loads(decode(content), object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        why = f"it is not JSON from line {error.lineno}, column {error.colno}"
        if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
            why = "it is cut short" if error.doc.strip() else "it is empty"
    except KeyError as error:
        why = f"it gives {quoted(error.args[0])} twice"
    except RecursionError:
        why = "it is nested too deeply"
    except PokerError:
        why = "it is not text"
    except ValueError:
        why = "it holds a number that is far too long"
    raise PokerError(
        f"{name} is damaged, or is not a saved game: {why}. Open a file that game.save() wrote."
    )


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise KeyError(key)
        found[key] = value
    return found
