"""A ``Picture`` as PNG, with no browser."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path as File

from PIL import Image, ImageDraw, ImageFont

from pokerlab.views.canvas.drawing import Box, Disc, Group, Line, Path, Picture, Shape, Text

Point = tuple[float, float]
_MOST_PIXELS = 30e6
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def png(picture: Picture, scale: float, colours: int | None) -> bytes:
    width, height = (max(round(side * scale), 1) for side in (picture.width, picture.height))
    # Pillow's edges are jagged, so draw large and shrink.
    fine = max(min(3, int(math.sqrt(_MOST_PIXELS / (width * height)))), 1)
    image = Image.new("RGB", (width * fine, height * fine), "white")
    _draw(ImageDraw.Draw(image, "RGBA"), Group(picture.shapes), 0, 0, scale * fine)
    image = image.reduce(fine)
    if colours:
        image = image.quantize(colours, Image.Quantize.FASTOCTREE)
    file = io.BytesIO()
    image.save(file, "png")
    return file.getvalue()


def _draw(pen: ImageDraw.ImageDraw, shape: Shape, left: float, top: float, zoom: float) -> None:
    def at(x: float, y: float) -> Point:
        return left + x * zoom, top + y * zoom

    def thick(line: float) -> int:
        return max(round(line * zoom), 1)

    match shape:
        case Group(shapes, _, x, y, scale):
            for part in shapes:
                _draw(pen, part, *at(x, y), zoom * scale)
        case Box(x, y, width, height, fill, stroke, line, radius, dashed):
            edge = _rounded(x, y, width, height, min(radius, width / 2, height / 2))
            if fill:
                pen.polygon([at(*point) for point in edge], fill)
            if stroke:
                _draw(pen, Line([*edge, edge[0]], stroke, line, dashed), left, top, zoom)
        case Disc(x, y, radius, fill, stroke, line):
            reach = radius + (line / 2 if stroke else 0)
            bounds = (at(x - reach, y - reach), at(x + reach, y + reach))
            pen.ellipse(bounds, fill, stroke, thick(line) if stroke else 0)
        case Line(points, stroke, line, dashed):
            for run in _dashes(points) if dashed else [points]:
                pen.line([at(*point) for point in run], stroke, thick(line), "curve")
        case Path(outline, x, y, scale, fill):
            for loop in _loops(outline):
                pen.polygon([at(x + a * scale, y + b * scale) for a, b in loop], fill)
        case Text(x, _, _, _, fill, anchor, bold, fit) if text := shape.shown:
            # This font runs wider than a browser's, so it is held to the width allowed for.
            text, size = text.encode(errors="replace").decode(), shape.fitted * zoom
            room = zoom * min(shape.width * (1 if len(text) > 2 else 1.25), fit or math.inf)
            size = min(size, 100 * room / max(_font(100, bold).getlength(text), 1))
            font = _font(max(int(size * 4) / 4, 1), bold)
            pen.text(at(x, shape.baseline), text, fill, font, _ANCHORS[anchor])


@lru_cache(maxsize=128)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    """DejaVu comes with matplotlib, which is slow to import and need not be."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    file = File(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name
    # Pillow 10.1 takes no Path.
    return ImageFont.truetype(str(file) if file.exists() else name, size)


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> list[Point]:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    steps = 3 + int(radius / 4)
    return [
        (cx + radius * math.cos(turn), cy + radius * math.sin(turn))
        for quarter, (cx, cy) in enumerate(
            ((right, bottom), (left, bottom), (left, top), (right, top))
        )
        for turn in (math.pi / 2 * (quarter + step / steps) for step in range(steps + 1))
    ]


def _dashes(points: Sequence[Point], on: float = 5, off: float = 4) -> Iterator[list[Point]]:
    gone = 0.0
    for (x, y), (to_x, to_y) in pairwise(points):
        length = math.hypot(to_x - x, to_y - y)
        start = -(gone % (on + off))
        while start < length:
            ends = (max(start, 0), min(start + on, length))
            if ends[0] < ends[1]:
                yield [(x + (to_x - x) * d / length, y + (to_y - y) * d / length) for d in ends]
            start += on + off
        gone += length


@cache
def _loops(outline: str) -> list[list[Point]]:
    """An outline's closed shapes, with curves cut into short straight pieces."""
    loops: list[list[complex]] = []
    for command, given in re.findall(r"([MLC])([^MLCZ]*)", outline):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", given)]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            loops.append(points)
        elif command == "L":
            loops[-1] += points
        else:
            for b, c, d in zip(points[::3], points[1::3], points[2::3], strict=True):
                a = loops[-1][-1]
                loops[-1] += [
                    (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
                    for t in (step / 8 for step in range(1, 9))
                ]
    return [[(point.real, point.imag) for point in loop] for loop in loops]
