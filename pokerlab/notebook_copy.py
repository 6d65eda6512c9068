"""A student's own copy of the notebooks: making it, and bringing it up to date.

A hidden record in the copy says which edition each file began as. A file that differs from that
was edited, and if the shipped file differs from it, there is a newer version.
"""

import hashlib
import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from pokerlab.errors import PokerError
from pokerlab.files import bundled, read_json, write_all, write_text

START = "start.ipynb"
USUAL = "pokerlab-notebooks"
RECORD = ".pokerlab-editions.json"
EARLIER = "earlier-versions"
# The first release left no record in its copies. This is what it would have written.
_FIRST_RELEASE = Path(__file__).with_name("first_editions.json")


def edition(path: Path) -> str | None:
    """A digest of what a file says. Running a notebook, or changing line ends, leaves it alone."""
    try:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".ipynb":
            cells = [(x["cell_type"], "".join(x["source"])) for x in json.loads(text)["cells"]]
            # Running the last cell adds an empty one.
            text = json.dumps([cell for cell in cells if cell[1].strip()])
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def is_copy(folder: Path) -> bool:
    """Whether pokerlab filled this folder. Its own notebooks lie beside the catalogue."""
    signs = [os.path.exists(folder / name) for name in (START, "learn", "course")]
    unrecorded = (
        all(signs) and folder.name != EARLIER and not os.path.isdir(folder.parent / "catalogue")
    )
    return unrecorded or os.path.isfile(folder / RECORD)


class NotebookCopy:
    """Files are named by their place in the folder, as in ``course/01-counting.ipynb``."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._source = folder, bundled("notebooks")
        names = (path.relative_to(self._source) for path in sorted(self._source.rglob("*")))
        self._shipped = {
            name.as_posix(): edition(self._source / name)
            for name in names
            if (self._source / name).is_file()
            and not any(part.startswith((".", "__")) for part in name.parts)
        }
        self._held = {x: edition(folder / x) for x in self._shipped if os.path.lexists(folder / x)}
        self._began = _read_record(_FIRST_RELEASE) | _read_record(folder / RECORD)
        self._began |= {name: x for name, x in self._held.items() if x == self._shipped[name]}

    @property
    def outdated(self) -> list[str]:
        return [name for name in self._held if self._began.get(name) != self._shipped[name]]

    @property
    def edited(self) -> list[str]:
        return [name for name, x in self._held.items() if x is None or x != self._began.get(name)]

    def fill(self, *, solutions: bool = False) -> tuple[int, int]:
        """Copy what the folder lacks. Returns how many files were copied, and how many kept."""
        wanted = [name for name in self._shipped if solutions or not name.startswith("solutions/")]
        missing = [name for name in wanted if name not in self._held]
        write_all({self.folder / name: (self._source / name).read_bytes() for name in missing})
        for name in missing:
            self._held[name] = self._began[name] = self._shipped[name]
        self._record()
        return len(missing), len(wanted) - len(missing)

    def update(self, name: str) -> str:
        """Bring in a file's newer version, and say where the new and the old one are."""
        path, content = self.folder / name, (self._source / name).read_bytes()
        if name in self.edited:
            other = _unused(path.with_stem(f"{path.stem}-new"))
            write_all({other: content})
            done = "yours is kept, and the newer version is"
        else:
            # Even a notebook that was only run may hold results that its owner wants.
            other = _unused(self.folder / EARLIER / name)
            write_all({other: path.read_bytes(), path: content})
            self._held[name] = self._shipped[name]
            done = "updated, and the old one is"
        self._began[name] = self._shipped[name]
        self._record()
        return f"{name}: {done} {other.relative_to(self.folder).as_posix()}"

    def _record(self) -> None:
        record = {name: self._began[name] for name in self._held if name in self._began}
        if record != _read_record(self.folder / RECORD):
            with suppress(PokerError):  # A read-only copy can still be opened.
                write_text(self.folder / RECORD, json.dumps(record, indent=1) + "\n")


def _read_record(path: Path) -> dict[str, str | None]:
    with suppress(PokerError):
        if isinstance(record := read_json(path)[1], dict):
            return record
    return {}


def _unused(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not os.path.lexists(name))
