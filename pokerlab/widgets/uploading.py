"""Games arriving in a widget: a file from the browser, and the wait while they are read."""

from collections.abc import Callable
from typing import Any

from pokerlab.library import Catalogue
from pokerlab.library.uploads import MOST_BYTES

_REPORT_EVERY = 100  # games


class Pieces:
    """A file comes in pieces, since the server drops a large message."""

    def __init__(self) -> None:
        self._content = bytearray()

    def add(self, about: dict[str, Any], buffers: list[Any]) -> bytes | None:
        """Take one piece, and give the file once it is whole, or is known to be too large."""
        self._content[about["at"] :] = buffers[0] if buffers else b""
        if len(self._content) < min(about["size"], MOST_BYTES + 1):
            return None
        content, self._content = bytes(self._content), bytearray()
        return content


def read_with_progress(
    games: Catalogue, name: str, send: Callable[[dict[str, Any]], object]
) -> None:
    def report(done: int, total: int) -> None:
        if done % _REPORT_EVERY == 0:
            send({"said": f"Reading {name}: game {done:,} of {total:,}…", "progress": done / total})

    games.read_all(report)
