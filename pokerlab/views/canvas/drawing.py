"""Pictures as lists of shapes, so that the same one can be written as SVG or as PNG.

Lengths are in pixels from the top left. Colours are ``#rrggbb`` or ``#rrggbbaa``.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from typing import Any, Literal, TypeAlias

from pokerlab.views.canvas.letters import ems, letters

FONT = "Helvetica,Arial,'Liberation Sans',sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
SQUEEZE = 0.88  # how narrow letters may be made, before they are made smaller
_SMALLEST = 11


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    radius: float = 0
    dashed: bool = False


@dataclass(frozen=True)
class Disc:
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 1


@dataclass(frozen=True)
class Line:
    points: Sequence[tuple[float, float]]
    stroke: str
    line: float = 1
    dashed: bool = False


@dataclass(frozen=True)
class Path:
    """A filled outline in SVG's absolute M, L, C and Z commands, scaled and then moved."""

    outline: str
    x: float
    y: float
    scale: float
    fill: str


@dataclass(frozen=True)
class Text:
    """One line, with ``y`` at the middle of its capitals, and the same ``width`` in any font.

    To ``fit`` a width it is squeezed a little, then shrunk while it can be read, then cut short.
    """

    x: float
    y: float
    text: str
    size: float = 14
    fill: str = "#1f2933"
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False
    fit: float | None = None

    @property
    def fitted(self) -> float:
        """The size that it is drawn at."""
        wide = SQUEEZE * text_width(self.text, self.size, bold=self.bold)
        if self.fit is None or wide <= max(self.fit, 0):
            return self.size
        return max(self.size * self.fit / wide, min(self.size, _SMALLEST))

    @property
    def shown(self) -> str:
        text = " ".join(self.text.split())  # as SVG sets it
        if self.fit is None:
            return text
        return shortened(text, self.fit / SQUEEZE + 0.01, self.fitted, bold=self.bold)

    @property
    def width(self) -> float:
        wide = text_width(self.shown, self.fitted, bold=self.bold)
        return wide if self.fit is None else max(min(wide, self.fit), 0)

    @property
    def baseline(self) -> float:
        return self.y + 0.355 * self.fitted


@dataclass(frozen=True)
class Group:
    """Shapes moved and scaled together. ``attributes`` reach the SVG, for scripts and styles."""

    shapes: Sequence["Shape"]
    attributes: Mapping[str, str] = field(default_factory=dict)
    x: float = 0
    y: float = 0
    scale: float = 1


Shape: TypeAlias = Box | Disc | Line | Path | Text | Group


@dataclass(frozen=True, repr=False)
class Picture:
    """``description`` says in words what the shapes show."""

    width: float
    height: float
    shapes: Sequence[Shape]
    description: str

    def svg(self) -> str:
        body = "".join(map(_svg, self.shapes))
        width, height = _number(self.width), _number(self.height)
        # A screen reader does not look inside an image for buttons.
        role = "group" if 'role="button"' in body else "img"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{FONT}" role="{role}" '
            f'aria-label="{as_text(self.description)}">{body}</svg>'
        )

    def png(self, *, scale: float = 1, colours: int | None = 96) -> bytes:
        """The picture on white. A palette of few ``colours`` keeps it small; None keeps all."""
        from pokerlab.views.canvas.raster import png

        return png(self, scale, colours)

    def at(self, x: float, y: float, scale: float = 1) -> Group:
        """The picture as a shape of a larger one."""
        return Group(self.shapes, x=x, y=y, scale=scale)

    def bundle(self, text: str | None = None) -> dict[str, Any]:
        """For ``_repr_mimebundle_``. An untrusted notebook will not show SVG, hence the PNG."""
        plain = self.description if text is None else text
        return {"text/plain": plain, "image/svg+xml": self.svg(), "image/png": self.png()}

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return self.bundle()


def as_text(text: object) -> str:
    """Anyone's words, made safe for an HTML or SVG element or attribute."""
    return escape(_NOT_XML.sub("\ufffd", str(text)))


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    """How wide a line is drawn."""
    return ems(text, bold) * size


def shortened(text: str, width: float, size: float, *, bold: bool = False) -> str:
    """A line cut to a width, with an ellipsis if anything is lost."""
    if text_width(text, size, bold=bold) <= width:
        return text
    kept, left = "", width / size - ems("…", bold)
    for letter in letters(text):
        if (left := left - ems(letter, bold)) < 0:
            break
        kept += letter
    # Whole words read better, unless that loses much of what fits.
    words = kept if text[len(kept) :].startswith(" ") else kept.rpartition(" ")[0]
    kept = words if len(words) > 0.7 * len(kept) else kept
    return kept.rstrip(" ,:;") + "…" * (width >= size)


def wrapped(text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    """Text broken into lines no wider than ``width``."""
    lines: list[str] = []
    for word in text.split():
        fits = text_width(word, size, bold=bold) <= width
        for part in [word] if fits else _broken(word, width / size, bold):
            if lines and text_width(f"{lines[-1]} {part}", size, bold=bold) <= width:
                lines[-1] += f" {part}"
            else:
                lines.append(part)
    return lines


def _broken(word: str, room: float, bold: bool) -> list[str]:
    parts: list[str] = []
    left = 0.0
    for letter in letters(word):
        if not parts or ems(letter, bold) > left:
            parts.append("")
            left = room
        parts[-1] += letter
        left -= ems(letter, bold)
    return parts


def paragraph(
    x: float, y: float, lines: Iterable[str], size: float = 14, fill: str = "#1f2933"
) -> list[Shape]:
    """Lines set one below another from ``y`` down, each ``1.4 * size`` high."""
    return [
        Text(x, y + (row + 0.5) * 1.4 * size, line, size, fill) for row, line in enumerate(lines)
    ]


def _number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _place(**lengths: float) -> str:
    return "".join(f' {name}="{_number(value)}"' for name, value in lengths.items() if value)


def _colour(name: str, colour: str | None) -> str:
    if colour is None or len(colour) != 9 or colour[0] != "#":
        return f' {name}="{as_text(colour or "none")}"'
    return f' {name}="{as_text(colour[:7])}" {name}-opacity="{int(colour[7:], 16) / 255:.2f}"'


def _paint(fill: str | None, stroke: str | None, line: float, dashed: bool = False) -> str:
    paint = _colour("fill", fill)
    if stroke:
        paint += _colour("stroke", stroke) + f' stroke-width="{line:g}"' * (line != 1)
    return paint + ' stroke-dasharray="5 4"' * dashed


def _moved(x: float, y: float, scale: float) -> str:
    steps = f"translate({_number(x)} {_number(y)})" * bool(x or y)
    steps += f"scale({scale:.3g})" * (scale != 1)
    return f' transform="{steps}"' if steps else ""


def _svg(shape: Shape) -> str:
    if isinstance(shape, Group):
        named = "".join(f' {name}="{as_text(value)}"' for name, value in shape.attributes.items())
        inside = "".join(map(_svg, shape.shapes))
        return f"<g{named}{_moved(shape.x, shape.y, shape.scale)}>{inside}</g>"
    if isinstance(shape, Line):
        route = " ".join(f"{_number(x)},{_number(y)}" for x, y in shape.points)
        paint = _paint(None, shape.stroke, shape.line, shape.dashed)
        return f'<polyline points="{route}"{paint} stroke-linecap="round" stroke-linejoin="round"/>'
    return _element(shape)


@lru_cache(maxsize=2048)  # one step of a deal draws much the same as the last
def _element(shape: Box | Disc | Path | Text) -> str:
    match shape:
        case Box(x, y, width, height, fill, stroke, line, radius, dashed):
            place = _place(x=x, y=y, width=width, height=height, rx=radius)
            return f"<rect{place}{_paint(fill, stroke, line, dashed)}/>"
        case Disc(x, y, radius, fill, stroke, line):
            return f"<circle{_place(cx=x, cy=y, r=radius)}{_paint(fill, stroke, line)}/>"
        case Path(outline, x, y, scale, fill):
            return f'<path d="{as_text(outline)}"{_moved(x, y, scale)}{_colour("fill", fill)}/>'
        case Text(x, _, _, _, fill, anchor, bold, fit):
            text, size = shape.shown, shape.fitted
            style = f' font-size="{_number(size)}"' + ' font-weight="700"' * bold
            style += f' text-anchor="{anchor}"' * (anchor != "start") + _colour("fill", fill)
            # The browser holds the line to its width, whichever font it finds. A lone letter
            # with room to spare keeps its own shape.
            if len(text) > 1 or (text and fit is not None and fit < 1.2 * size):
                style += f' textLength="{_number(shape.width)}" lengthAdjust="spacingAndGlyphs"'
            return f"<text{_place(x=x, y=shape.baseline)}{style}>{as_text(text)}</text>"
