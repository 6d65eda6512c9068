"""A picture as a file: SVG, PNG or PDF."""

import io
from pathlib import Path

from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted
from pokerlab.files import typed_path, write_bytes
from pokerlab.views.canvas.drawing import Picture

KINDS = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf"}
_SCREEN_DPI, _PRINT_DPI = 96, 288


def content(picture: Picture, kind: str) -> bytes:
    if kind == "svg":
        return picture.svg().encode()
    if kind == "png":
        return picture.png(scale=2, colours=None)
    from PIL import Image

    page = Image.open(io.BytesIO(picture.png(scale=_PRINT_DPI / _SCREEN_DPI, colours=None)))
    file = io.BytesIO()
    page.save(file, "pdf", resolution=_PRINT_DPI, quality=85)
    return file.getvalue()


def save(picture: Picture, path: object) -> None:
    """Write the kind of file that the path's ending names."""
    name = typed_path(path)
    kind = Path(name).suffix[1:].lower()
    if kind not in KINDS:
        endings = listed((f".{kind}" for kind in KINDS), "or")
        raise PokerError(
            f"Give the path of a file ending in {endings}, not {quoted(name or path)}."
        )
    write_bytes(name, content(picture, kind))
