"""Turn files, folders and uploaded bytes into sheets."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, TypeAlias

from pokerlab.errors import PokerError, quoted
from pokerlab.files import decode, read_bytes
from pokerlab.library.database import SQLITE, read_database
from pokerlab.library.sifting import sifted
from pokerlab.reader.sheet import MAX_BYTES, UNTITLED, Sheet, read_sheets

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | IO[str]
Found: TypeAlias = tuple[Sheet, str]  # a sheet, and the name of its file

SUFFIXES = (".md", ".markdown", ".txt", ".text", ".db", ".sqlite", ".sqlite3")
_NOT_SHEETS = ("readme", "license", "licence", "changelog")
_FORMATS = {
    b"PK\x03\x04": "a zip archive or a Word document",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "a rich text document",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a gzip archive",
}


def read_source(source: Source, name: str | None, problems: list[str]) -> list[Found]:
    """The sheets of one source. A folder's bad files are added to ``problems``."""
    if isinstance(source, str | os.PathLike):
        path = _existing(source)
        if path.is_dir():
            return _read_folder(path, problems)
        return _read_file(path, name or path.name, problems, chosen=True)
    if hasattr(source, "read"):
        name = name or os.path.basename(str(getattr(source, "name", "")))
        try:
            content = source.read(MAX_BYTES + 1)
        except (OSError, ValueError) as error:
            raise PokerError(f"Cannot read {name or 'the file'}: {error}.") from None
        source = content.encode(errors="replace") if isinstance(content, str) else content
    if not isinstance(source, bytes | bytearray | memoryview):
        raise PokerError(f"load needs a file, a folder or a file's bytes, not {quoted(source)}.")
    return _read_bytes(bytes(source), name or "the upload", problems, chosen=True)


def holds_sheets(content: bytes) -> bool:
    """Whether a file surely has games in it, whatever it is called."""
    try:
        return bool(_read_bytes(content, "", [], chosen=False))
    except PokerError:
        return False


def _existing(source: str | os.PathLike[str]) -> Path:
    typed = os.fsdecode(source)
    path = Path(os.path.expanduser(typed))
    if typed and os.path.exists(path):
        return path
    if "\n" in typed:
        raise PokerError("load takes the path of a file. To read rules from text, use pl.read.")
    raise PokerError(f"There is no file or folder {quoted(typed, 200)}. Check the path.")


def _read_folder(folder: Path, problems: list[str]) -> list[Found]:
    found: list[Found] = []
    refused: list[str] = []
    for path in _sheet_files(folder, refused):
        try:
            sheets = _read_file(path, path.relative_to(folder).as_posix(), refused, chosen=False)
        except PokerError as error:
            refused.append(str(error))
            continue
        found += [
            (replace(sheet, name=path.stem) if sheet.name == UNTITLED else sheet, file)
            for sheet, file in sheets
        ]
    if not found:
        why = " ".join(refused[:3]) or f"Files ending in {', '.join(SUFFIXES)} are read."
        raise PokerError(f"The folder {quoted(str(folder), 200)} holds no rule sheets. {why}")
    problems += refused
    return found


def _sheet_files(folder: Path, refused: list[str]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        refused.append(f"Cannot read {error.filename}: {error.strerror}.")

    for parent, folders, files in os.walk(folder, onerror=unreadable):
        # Hidden folders include Jupyter's checkpoints, which hold stale copies.
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(files):
            path = Path(parent, name)
            wanted = path.suffix.lower() in SUFFIXES and path.stem.lower() not in _NOT_SHEETS
            if wanted and not name.startswith((".", "~$")):
                yield path


def _read_file(path: Path, name: str, problems: list[str], *, chosen: bool) -> list[Found]:
    try:
        content = read_bytes(path, MAX_BYTES)
    except OSError as error:
        raise PokerError(f"Cannot read {name}: {error.strerror}.") from None
    return _read_bytes(content, name, problems, path, chosen=chosen)


def _read_bytes(
    content: bytes, name: str, problems: list[str], path: Path | None = None, *, chosen: bool
) -> list[Found]:
    try:
        if len(content) > MAX_BYTES:
            raise PokerError(f"The file is over the limit of {MAX_BYTES // 10**6} MB. Split it up.")
        if content.startswith(SQLITE):
            sheets = read_database(content, path)
        else:
            sheets, skipped = sifted(read_sheets(_text(content), typed=True), chosen=chosen)
            problems += [f"{name}: {skipped}"] * bool(skipped)
        if not sheets:
            raise PokerError("The file is empty. Write a game in it as a numbered list of rules.")
    except PokerError as error:
        raise PokerError(f"{name}: {error}") from None
    return [(sheet, name) for sheet in sheets]


def _text(content: bytes) -> str:
    what = next((kind for mark, kind in _FORMATS.items() if content.startswith(mark)), None)
    if what or (text := decode(content)) is None:
        what = what or "binary (it holds bytes that are not text)"
        raise PokerError(
            f"The file is {what}, not a rule sheet or a SQLite database. "
            "Save the rules as plain text or Markdown."
        )
    return text
