"""A file from the browser. It comes in pieces, since the server drops a large message."""

from typing import Any

from pokerlab.library.uploads import MOST_BYTES


class Pieces:
    def __init__(self) -> None:
        self._content = bytearray()

    def add(self, about: dict[str, Any], buffers: list[Any]) -> bytes | None:
        """Take one piece, and give the file once it is whole, or is known to be too large."""
        self._content[about["at"] :] = buffers[0] if buffers else b""
        if len(self._content) < min(about["size"], MOST_BYTES + 1):
            return None
        content, self._content = bytes(self._content), bytearray()
        return content
