"""The round map as a poster. Lengths are in points, from the centre of the circle."""

import io
import math
import warnings
from collections import Counter
from numbers import Real
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Wedge
from matplotlib.textpath import TextToPath

from pokerlab.english import plural
from pokerlab.errors import PokerError, quoted
from pokerlab.library import Catalogue
from pokerlab.library.catalogue import GameName
from pokerlab.views.canvas.drawing import text_width
from pokerlab.views.tree.branches import tree_data
from pokerlab.views.tree.credit import CREDIT, from_database
from pokerlab.views.tree.lighting import Lighting, lighting
from pokerlab.views.tree.radial import GREY
from pokerlab.views.tree.shown import Shown

MOST_NAMES = 10_000
_INK, _FAINT = "#1f2933", "#66717d"
_SMALLEST = 7  # type for the names around the rim
_LEADING = 1.08
_LONGEST = 60  # letters of a name
_MOST_PIXELS = 6000
_MARKS = {"playable": "o", "unplayable": "o", "missing": "x"}
_KEY = {"unplayable": "○ cannot be played", "missing": "× missing from the files"}


def poster(
    games: Catalogue, game: GameName | None = None, *, size: float | None = None, **light: Any
) -> Figure:
    """What ``Catalogue.poster`` gives."""
    if size is not None and not (isinstance(size, Real) and 4 <= size <= 200):
        raise PokerError(f"size is a width in inches, from 4 to 200, not {quoted(size)}.")
    branch = None if game is None else games.entry(game).name
    records = tree_data(games)
    return poster_figure(games, records, branch, lighting(records, **light), size)


def poster_figure(
    games: Catalogue,
    records: list[dict[str, Any]],
    branch: str | None,
    light: Lighting | None,
    size: float | None = None,
) -> Figure:
    """The map of ``tree_data``, or of one branch. With no ``size`` every name has room."""
    page = _Poster(records, branch, light, size)
    page.draw_families()
    page.draw_links()
    page.draw_dots()
    page.name_rim()
    page.name_forks()
    page.write_heading()
    page.write_legend(from_database(games))
    return page.figure


def poster_file(figure: Figure, kind: str) -> tuple[bytes, bool]:
    """A PDF or SVG whose names can be searched, and whether it has all of their letters."""
    file = io.BytesIO()
    settings: Any = {"pdf.fonttype": 42, "svg.fonttype": "none", "savefig.bbox": "standard"}
    with rc_context(settings), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        figure.savefig(file, format=kind)
    lacking = kind == "pdf" and any("Glyph" in str(warning.message) for warning in caught)
    return file.getvalue(), not lacking


class _Poster:
    def __init__(
        self,
        records: list[dict[str, Any]],
        branch: str | None,
        light: Lighting | None,
        size: float | None,
    ) -> None:
        self.records, self.light = records, light
        self.top = next((record for record in records if record["name"] == branch), None)
        self.start, self.end, self.inset = 0, 1, 1
        if self.top:
            self.start, self.end = self.top["start"], self.top["end"]
            self.inset = self.top["depth"]
        elif records:
            self.end = max(record["end"] for record in records) + records[0]["start"]
        self.games = {n: x for n, x in enumerate(records) if self.start < x["slot"] < self.end}
        if size is None and len(self.games) > MOST_NAMES:
            raise PokerError(
                f"A poster can name {MOST_NAMES:,} games, and this has {len(self.games):,}. "
                "Choose a branch."
            )
        self._measure(size)
        rows = math.ceil(len({game["family"] for game in self.games.values()}) / 3)
        half, self.unit = self.width / 2, self.width / 600
        self.left, self.head = -half + 24 * self.unit, self.above + 80 * self.unit
        self.foot = self.below - (66 + 15 * rows) * self.unit
        inches = self.width / 72, (self.head - self.foot) / 72
        self.figure = Shown(inches, dpi=min(100, _MOST_PIXELS / inches[1]), facecolor="white")
        self.axes = self.figure.add_axes((0, 0, 1, 1), xlim=(-half, half))
        self.axes.set(ylim=(self.foot, self.head))
        self.axes.set_axis_off()

    def _measure(self, size: float | None) -> None:
        """Settle the page's width, the rim's radius, and the type of its names: 0 for none."""
        slots = self.end - self.start
        # A name may run on into a corner of the page.
        angles = np.array([self._angle(game["slot"]) for game in self.games.values()])
        corner = 1 / np.maximum(abs(np.sin(angles)), abs(np.cos(angles)))
        ems = np.array([text_width(_label(x), 1.15, bold=True) + 2 for x in self.games.values()])
        needed = max(slots * _LEADING / math.tau, 1.1 * ems.max(initial=0))  # the radius, in ems
        half = ((needed + ems) / corner).max(initial=1) / 0.95
        self.width = max(2 * half * _SMALLEST, 760) if size is None else 72 * float(size)
        self.type = min(self.width / 2 / half, self.width / 64)
        room = 0.95 * self.width / 2
        if self.type < 5.5:
            self.type = 0
        self.radius = (room * corner - ems * self.type).min(initial=0.95 * room)
        tips = (self.radius + ems * self.type) * np.cos(angles)
        self.above = tips.max(initial=1.05 * self.radius)
        self.below = tips.min(initial=-1.05 * self.radius)
        self.pitch = math.tau * self.radius / slots
        self.dot = min(max(0.3 * self.pitch, self.width / 420), self.width / 150)
        self.rows = min(math.ceil(2.2 * self.dot / self.pitch), 4) if not self.type else 1

    def _angle(self, slot: float) -> float:
        """Clockwise from the top."""
        return math.tau * (slot - self.start) / (self.end - self.start)

    def _polar(self, game: dict[str, Any]) -> tuple[float, float]:
        if game is self.top:
            return self._angle(game["slot"]), 0
        # A crowded rim is set in rows, like beads.
        row = int(game["slot"]) % self.rows
        inner = self.radius - (self.rows - 1) * 2.2 * self.dot
        reach = inner * (1 - game["inset"] / self.inset) if game["inset"] else inner
        return self._angle(game["slot"]), reach + row * 2.2 * self.dot * (not game["inset"])

    def _size(self, game: dict[str, Any]) -> float:
        leaf = min(self.dot, 0.48 * self.pitch) if self.rows == 1 else self.dot
        return leaf + 0.24 * self.dot * math.log2(game["end"] - game["start"])

    def _lit(self, number: int) -> bool:
        return self.light is not None and self.games[number]["name"] in self.light.games

    def _faded(self, number: int) -> bool:
        return self.light is not None and not self._lit(number)

    def draw_families(self) -> None:
        """A wash behind each run of one colour, and a band along its rim."""
        runs: list[list[Any]] = []
        for game in sorted(self.games.values(), key=lambda game: game["slot"]):
            if runs and runs[-1][2] == game["colour"] and game["slot"] - runs[-1][1] < 0.6:
                runs[-1][1] = game["slot"] + 0.5
            else:
                runs.append([game["slot"] - 0.5, game["slot"] + 0.5, game["colour"]])
        edge = self.radius + 2.6 * self.dot
        for start, end, colour in runs:
            degrees = [90 - math.degrees(self._angle(slot)) for slot in (end, start)]
            for width, alpha in ((None, 0.06), (0.7 * self.dot, 0.35 if self.light else 1)):
                shade = to_rgba(colour, alpha)
                self.axes.add_artist(Wedge((0, 0), edge, *degrees, width=width, fc=shade, lw=0))

    def draw_links(self) -> None:
        lines, colours, widths = [], [], []
        for number, game in self.games.items():
            if game["parent"] not in self.games:
                continue
            (begin, near), (angle, far) = map(self._polar, (self.games[game["parent"]], game))
            sweep = angle - begin if near else 0
            bend = min(self.radius * (1 - game["bend"] / self.inset), far)
            t = np.linspace(0, 1, 16 + int(80 * abs(sweep)))
            reach = _mix(near, bend, t) + (far - bend) * t**8
            lines.append(np.column_stack(_point(angle - sweep * _eased(1 - t), reach)))
            colours.append(to_rgba(game["colour"], 0.2 if self._faded(number) else 0.7))
            widths.append(0.22 * self.dot * (1 + 0.5 * math.log2(game["end"] - game["start"])))
        self.axes.add_collection(
            LineCollection(lines, colors=colours, linewidths=widths, capstyle="round"),
            autolim=False,
        )

    def draw_dots(self) -> None:
        for state, mark in _MARKS.items():
            games = {n: game for n, game in self.games.items() if game["state"] == state}
            if not games:
                continue
            x, y = _point(*np.array([self._polar(game) for game in games.values()]).T)
            areas = np.array([(1.7 * self._size(game)) ** 2 for game in games.values()])
            colours = [_mixed(g["colour"], "white", 0.7 * self._faded(n)) for n, g in games.items()]
            paint: dict[str, Any] = {"c": colours}
            if state == "unplayable":
                paint = {"c": "white", "edgecolors": colours}
            self.axes.scatter(x, y, areas, marker=mark, lw=0.2 * areas**0.5, zorder=4, **paint)
            if any(lit := [self._lit(number) for number in games]):
                glow = np.array(colours)[lit]
                self.axes.scatter(x[lit], y[lit], 4.5 * areas[lit], glow, alpha=0.3, lw=0, zorder=3)

    def name_rim(self) -> None:
        """Every name, reading outwards. A dotted line leads from a parent's to its dot."""
        leaders, colours = [], []
        for number, game in self.games.items() if self.type else ():
            angle, reach = self._polar(game)
            left = angle > math.pi
            ink = _mixed(game["colour"], _INK, 0.45)
            self._write(
                *_point(angle, self.radius + 2.6 * self.dot + 0.5 * self.type),
                _label(game),
                self.type,
                color=_FAINT if self._faded(number) else ink,
                weight="bold" if (self._lit(number) if self.light else game["inset"]) else "normal",
                style="normal" if game["state"] == "playable" else "italic",
                rotation=90 - math.degrees(angle) + 180 * left,
                rotation_mode="anchor",
                ha="right" if left else "left",
            )
            if game["inset"]:
                leaders.append([_point(angle, reach), _point(angle, self.radius + 2 * self.dot)])
                colours.append(to_rgba(game["colour"], 0.45))
        dotted = LineCollection(leaders, colors=colours, lw=0.16 * self.dot, linestyles=":")
        self.axes.add_collection(dotted, autolim=False)

    def name_forks(self) -> None:
        """Level names inside the circle, for the largest branches that have room."""

        def rank(number: int) -> tuple[bool, bool, float]:
            game = self.games[number]
            first = game is self.top or game["family"] == number
            return not first, self.type > 0 or not self._lit(number), game["start"] - game["end"]

        least = min(max(len(self.games) / 30, 2), 5)
        ranked = sorted(self.games, key=rank)[:150]
        dots = [_point(*self._polar(self.games[n])) for n in ranked if -rank(n)[2] >= least]
        dots = [(x - self.dot, x + self.dot, y - self.dot, y + self.dot) for x, y in dots]
        taken: list[tuple[float, float, float, float]] = []
        for number in ranked:
            game, (lesser, unlit, count) = self.games[number], rank(number)
            if lesser and unlit and (-count < least or game["state"] == "missing"):
                continue
            size = min(max(self.radius / 50, 7), 14) if lesser else max(self.radius / 32, 8.5)
            label, (x, y) = _label(game), _point(*self._polar(game))
            half, drop = 0.56 * text_width(label, size, bold=True), self._size(game) + 0.8 * size
            x = min(max(x, self.left + half), -self.left - half)
            inwards = math.copysign(drop, -y)
            for middle in (y + inwards, y - inwards):
                box = (x - half, x + half, middle - 0.7 * size, middle + 0.7 * size)
                clear = not any(_overlap(box, other) for other in taken + dots * lesser)
                inside = math.hypot(abs(x) + half, abs(middle) + size) < self.radius
                if (inside or not self.type) and clear:
                    taken.append(box)
                    plate = {"boxstyle": "round,pad=0.15", "fc": "white", "lw": 0, "alpha": 0.75}
                    ink = _mixed(game["colour"], _INK, 0.45)
                    weight = "normal" if lesser else "bold"
                    self._write(
                        x, middle, label, size, color=ink, weight=weight, ha="center", bbox=plate
                    )
                    break

    def write_heading(self) -> None:
        real = [number for number, game in self.games.items() if game["state"] != "missing"]
        title = f"{_label(self.top)} and its descendants" if self.top else "The poker family tree"
        said = f"{len(real):,} {plural('game', len(real))}, each joined to its parent"
        if self.light:
            lit = sum(map(self._lit, real))
            said = f"{lit:,} of {len(real):,} {plural('game', len(real))} lit: {self.light.said}"
        for drop, text, size, style in (
            (32, title, 24, {"weight": "bold"}),
            (56, said[:200], 11, {"color": _FAINT}),
        ):
            fitted = min(size * self.unit, -2 * self.left / _ems(text))
            self._write(0, self.head - drop * self.unit, text, fitted, ha="center", **style)

    def write_legend(self, credited: bool) -> None:
        real = {n: game for n, game in self.games.items() if game["state"] != "missing"}
        counts = Counter(game["family"] for game in real.values())
        lit = Counter(game["family"] for n, game in real.items() if self._lit(n))
        families = sorted(counts, key=lambda head: (head is None, -counts[head]))
        column, unit = -2 * self.left / 3, self.unit
        indent = self.left + column * max(3 - len(families), 0) / 2 + 16 * unit
        for place, head in enumerate(families):
            x, y = indent + column * (place % 3), self.below - (24 + 15 * (place // 3)) * unit
            name = "Smaller families" if head is None else _label(self.records[head], 30)
            text = f"{name}  " + f"{lit[head]:,} of " * bool(self.light) + f"{counts[head]:,}"
            colour = GREY if head is None else self.records[head]["colour"]
            self.axes.plot(x, y, "o", color=colour, ms=8 * unit, mew=0)
            self._write(x + 9 * unit, y, text, min(9 * unit, 0.9 * column / _ems(text)))
        states = {game["state"] for game in self.games.values()}
        key = "     ".join(text for state, text in _KEY.items() if state in states)
        credited &= any(game["number"] for game in self.games.values())
        credit = f"{CREDIT}. " * credited + "Drawn by pokerlab."
        for rise, text in ((36, key), (21, credit)):
            self._write(0, self.foot + rise * unit, text, 8 * unit, color=_FAINT, ha="center")

    def _write(self, x: float, y: float, text: str, size: float, **style: Any) -> None:
        style = {"color": _INK, "va": "center", "family": "DejaVu Sans", "zorder": 5, **style}
        self.axes.text(x, y, text, size=size, parse_math=False, usetex=False, **style)


def _label(game: dict[str, Any], longest: int = _LONGEST) -> str:
    name: str = game["name"]
    return name if len(name) <= longest else name[: longest - 1] + "…"


def _ems(text: str) -> float:
    """The width of a line in bold type of size 1."""
    font = FontProperties(family="DejaVu Sans", weight="bold", size=100)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a letter that the font lacks is reported when it is drawn
        return float(TextToPath().get_text_width_height_descent(text, font, False)[0]) / 100


def _point(angle: Any, reach: Any) -> tuple[Any, Any]:
    return reach * np.sin(angle), reach * np.cos(angle)


def _eased(t: Any) -> Any:
    return t * t * (3 - 2 * t)


def _mix(one: Any, other: Any, share: Any) -> Any:
    return one + (other - one) * share


def _mixed(colour: str, other: str, share: float) -> tuple[float, ...]:
    return tuple(_mix(a, b, share) for a, b in zip(to_rgb(colour), to_rgb(other), strict=True))


def _overlap(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return one[0] < other[1] and other[0] < one[1] and one[2] < other[3] and other[2] < one[3]
