"""Pictures as lists of shapes, so that the same one can be written as SVG or as PNG.

Lengths are in pixels from the top left. Colours are ``#rrggbb`` or ``#rrggbbaa``.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal, TypeAlias

FONT = "Helvetica,Arial,'Liberation Sans',sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDTHS = {
    letter: ems
    for letters, ems in (
        ("ijl'", 0.23), (" .,:;!/ftI·", 0.28), ("r-()", 0.34), ("cksvxyzJ", 0.5),
        ("ABEFKLPSTVXYZ&", 0.66), ("CDGHNOQRUw", 0.74), ("mM", 0.84), ("W%@…—→", 0.96),
    )
    for letter in letters
}  # fmt: skip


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
    """One line, with ``y`` at the middle of its capitals. It shrinks to ``fit`` a width."""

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
        wide = text_width(self.text, self.size, bold=self.bold)
        return self.size * self.fit / wide if self.fit and wide > self.fit else self.size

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
    """About how wide a line is, the same on every machine."""
    ems = sum(
        _WIDTHS.get(letter) or (1 if unicodedata.east_asian_width(letter) in "WF" else 0.56)
        for letter in text
    )
    return ems * size * (1.08 if bold else 1)


def shortened(text: str, width: float, size: float, *, bold: bool = False) -> str:
    """A line cut to a width, with an ellipsis if anything is lost."""
    lines = wrapped(text, width - size, size, bold=bold)
    return text if text_width(text, size, bold=bold) <= width else "".join(lines[:1]) + "…"


def wrapped(text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    """Text broken into lines no wider than ``width``."""
    lines: list[str] = []
    longest = max(int(width / size), 1)
    for word in text.split():
        fits = text_width(word, size, bold=bold) <= width
        for part in [word] if fits else re.findall(f".{{1,{longest}}}", word):
            if lines and text_width(f"{lines[-1]} {part}", size, bold=bold) <= width:
                lines[-1] += f" {part}"
            else:
                lines.append(part)
    return lines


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
    match shape:
        case Box(x, y, width, height, fill, stroke, line, radius, dashed):
            place = _place(x=x, y=y, width=width, height=height, rx=radius)
            return f"<rect{place}{_paint(fill, stroke, line, dashed)}/>"
        case Disc(x, y, radius, fill, stroke, line):
            return f"<circle{_place(cx=x, cy=y, r=radius)}{_paint(fill, stroke, line)}/>"
        case Line(points, stroke, line, dashed):
            route = " ".join(f"{_number(x)},{_number(y)}" for x, y in points)
            ends = ' stroke-linecap="round" stroke-linejoin="round"'
            return f'<polyline points="{route}"{_paint(None, stroke, line, dashed)}{ends}/>'
        case Path(outline, x, y, scale, fill):
            return f'<path d="{as_text(outline)}"{_moved(x, y, scale)}{_colour("fill", fill)}/>'
        case Text(x, _, text, _, fill, anchor, bold):
            style = f' font-size="{_number(shape.fitted)}"' + ' font-weight="700"' * bold
            style += f' text-anchor="{anchor}"' * (anchor != "start") + _colour("fill", fill)
            return f"<text{_place(x=x, y=shape.baseline)}{style}>{as_text(text)}</text>"
        case Group(shapes, attributes, x, y, scale):
            named = "".join(f' {name}="{as_text(value)}"' for name, value in attributes.items())
            return f"<g{named}{_moved(x, y, scale)}>{''.join(map(_svg, shapes))}</g>"
