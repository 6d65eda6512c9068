"""The lessons' charts, each in one call, so that a cell can be about probability."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, Any

from pokerlab.errors import PokerError

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COLOURS = ("#2a6f97", "#d9730d", "#2e8b57", "#a23b72", "#6b5b95", "#7a8794")
_DASHES = ("-", "--", "-.", ":")
_INK = "#1b2129"

Series = Mapping[str, Mapping[Any, Any]]


class Chart:
    """Shows itself in a notebook. ``figure`` is the matplotlib figure, to change or to save."""

    def __init__(self, title: str, size: tuple[float, float]) -> None:
        from matplotlib.figure import Figure

        self._title = title
        self.figure = Figure(size, dpi=100, layout="constrained", facecolor="white")

    def __repr__(self) -> str:
        return f"<Chart: {self._title}>"

    def _repr_png_(self) -> bytes:
        drawn = BytesIO()
        self.figure.savefig(drawn, format="png")
        return drawn.getvalue()


@contextmanager
def _drawing(
    title: str, x: str, y: str, needs: str, size: tuple[float, float] = (7.2, 3.4)
) -> Iterator[tuple[Chart, "Axes"]]:
    from matplotlib import rc_context

    chart = Chart(str(title), size)
    with rc_context({"text.parse_math": False}):
        ax = chart.figure.subplots()
        ax.set_title(str(title), loc="left", fontsize=12)
        ax.set(xlabel=x, ylabel=y)
        ax.spines[["top", "right"]].set_visible(False)
        try:
            yield chart, ax
        except (AttributeError, TypeError, ValueError, ZeroDivisionError) as error:
            raise PokerError(f"This chart needs {needs}.") from error


def _points(values: Mapping[Any, Any]) -> tuple[list[Any], list[float]]:
    xs, ys = zip(*values.items(), strict=True)
    return list(xs), [float(y) for y in ys]


def bars(
    series: Series,
    *,
    simulated: Iterable[Any] | None = None,
    title: str = "",
    x: str = "",
    y: str = "probability",
) -> Chart:
    """Bars for each named ``{outcome: height}``. A list of ``simulated`` outcomes adds dots."""
    needs = "named heights, such as {'exact': {0: 0.4, 1: 0.6}}"
    with _drawing(title, x, y, needs) as (chart, ax):
        outcomes = list(dict.fromkeys(o for values in series.values() for o in _points(values)[0]))
        width = 0.8 / len(series)
        for number, (name, values) in enumerate(series.items()):
            found, heights = _points(values)
            places = [outcomes.index(o) - 0.4 + width * (number + 0.5) for o in found]
            colour = _COLOURS[number % len(_COLOURS)]
            drawn = ax.bar(places, heights, width, color=colour, label=name)
            if simulated is None and len(outcomes) * len(series) <= 14:
                words = [f"{h:,.0f}" if h.is_integer() else f"{h:,.3f}" for h in heights]
                ax.bar_label(drawn, words, fontsize=9, padding=2)
        if simulated is not None:
            trials = list(simulated)
            shares = [trials.count(outcome) / len(trials) for outcome in outcomes]
            ax.plot(shares, "o", color=_INK, markerfacecolor="white", ms=5, label="simulated")
        every = 1 + len(outcomes) // 21
        labels = [str(outcome).replace(" of a ", " of\na ") for outcome in outcomes[::every]]
        ax.set_xticks(range(0, len(outcomes), every), labels)
        ax.margins(y=0.12)
        if ax.get_ylim()[1] >= 1000:
            ax.yaxis.set_major_formatter("{x:,.0f}")
        if len(series) > 1 or simulated is not None:
            ax.legend(frameon=False)
    return chart


def lines(
    series: Series, *, level: float | None = None, title: str = "", x: str = "", y: str = ""
) -> Chart:
    """A line for each named ``{x: y}``, with a rule across at ``level``."""
    from matplotlib.ticker import MaxNLocator

    with _drawing(title, x, y, "named points, such as {'fair': {0: 0, 10: 1}}") as (chart, ax):
        curves = {name: _points(values) for name, values in series.items()}
        few = max(len(xs) for xs, _ in curves.values()) <= 16
        for number, (name, (xs, ys)) in enumerate(curves.items()):
            dashes = "-" if _jagged(ys) else _DASHES[number % len(_DASHES)]
            colour = _COLOURS[number % len(_COLOURS)]
            ax.plot(xs, ys, "o" * few + dashes, color=colour, ms=4, label=name)
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        if level is not None:
            ax.axhline(float(level), color=_INK, linewidth=0.7, zorder=0)
        if len(series) > 1:
            ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return chart


def _jagged(heights: list[float]) -> bool:
    """Dashes tell smooth curves apart without colour, but make a random walk unreadable."""
    triples = zip(heights, heights[1:], heights[2:], strict=False)
    return sum((b - a) * (c - b) < 0 for a, b, c in triples) > 1


def grid(rows: Series, *, title: str = "", x: str = "", y: str = "") -> Chart:
    """A table of ``{row: {column: number}}``, shaded by size. Missing cells stay blank."""
    needs = "rows of numbers, such as {'A': {'A': 6, 'K': 16}}"
    with _drawing(title, x, y, needs, (5.4, 5.0)) as (chart, ax):
        columns = list(dict.fromkeys(c for row in rows.values() for c in _points(row)[0]))
        cells = [[float(row.get(c, "nan")) for c in columns] for row in rows.values()]
        most = max(max(_points(row)[1]) for row in rows.values())
        ax.pcolormesh(cells, cmap="Blues", vmin=0, vmax=1.3 * most, edgecolors="white")
        for down, row in enumerate(rows.values()):
            for column, value in zip(*_points(row), strict=True):
                colour = "white" if value > 0.7 * most else _INK
                place = (columns.index(column) + 0.5, down + 0.5)
                ax.text(*place, f"{value:.3g}", ha="center", va="center", color=colour, size=9)
        ax.set_xticks([n + 0.5 for n in range(len(columns))], list(map(str, columns)))
        ax.set_yticks([n + 0.5 for n in range(len(rows))], list(map(str, rows)))
        ax.invert_yaxis()
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)
    return chart


def intervals(
    ends: Iterable[tuple[float, float]], *, truth: float, title: str = "", x: str = "", y: str = ""
) -> Chart:
    """Intervals side by side. Those that miss the ``truth`` stand out."""
    with _drawing(title, x, y, "pairs of ends, such as [(0.3, 0.4)], and a truth") as (chart, ax):
        spans = [(n, float(low), float(high)) for n, (low, high) in enumerate(ends, 1)]
        for covers, name in ((True, "covers it"), (False, "misses it")):
            chosen = [span for span in spans if (span[1] <= truth <= span[2]) == covers]
            if chosen:
                colour, width = (_COLOURS[0], 1.2) if covers else (_COLOURS[1], 3)
                ax.vlines(*zip(*chosen, strict=True), color=colour, linewidth=width, label=name)
        ax.axhline(float(truth), color=_INK, linewidth=1, label="the truth")
        ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return chart
