"""The lessons' charts, each in one call, so that a cell can be about probability."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from io import BytesIO
from itertools import pairwise
from math import isnan, nan, sqrt
from textwrap import fill
from typing import TYPE_CHECKING, Any, TypeAlias

from pokerlab.course import data
from pokerlab.course.data import finite, label
from pokerlab.errors import PokerError, quoted, several

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from numpy.typing import NDArray

_COLOURS = ("#2a6f97", "#d9730d", "#2e8b57", "#a23b72", "#6b5b95", "#7a8794")
_DASHES = ("-", "--", "-.", ":")
_INK = "#1b2129"
_OTHER = "other"
MOST_BARS, MOST_LINES, MOST_LABELS, MOST_NAMED = 5000, 2000, 100, 24

Table: TypeAlias = "Mapping[Any, Any] | pd.DataFrame | pd.Series[Any] | NDArray[Any]"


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
    title: str, x: str, y: str, size: tuple[float, float] = (7.2, 3.4)
) -> Iterator[tuple[Chart, "Axes"]]:
    from matplotlib import rc_context

    title, x, y = ("" if words is None else label(words) for words in (title, x, y))
    chart = Chart(title, size)
    with rc_context({"text.parse_math": False, "date.converter": "concise"}):
        ax = chart.figure.subplots()
        # matplotlib's own wrapping reads dollar signs as mathematics.
        wrapped = (fill(line, round(10 * (size[0] - 0.8))) for line in title.splitlines())
        ax.set_title("\n".join(wrapped), loc="left", fontsize=12)
        ax.set(xlabel=x, ylabel=y)
        ax.spines[["top", "right"]].set_visible(False)
        yield chart, ax


def _at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise PokerError(f"This chart has room for {most:,} {things}, and there are {count:,}.")


def _colours(count: int) -> Sequence[Any]:
    from matplotlib import colormaps

    if count <= len(_COLOURS):
        return _COLOURS
    return [colormaps["turbo"](0.05 + 0.9 * n / (count - 1)) for n in range(count)]


def _legend(ax: "Axes", drawn: Sequence[Any], *, beside: bool = True) -> None:
    """The words go in afterwards, since matplotlib leaves out a name that starts with ``_``."""
    place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)} if beside else {}
    columns = 1 + (len(drawn) - 1) // 12
    legend = ax.legend(drawn, ["name"] * len(drawn), frameon=False, ncols=columns, **place)
    for words, artist in zip(legend.get_texts(), drawn, strict=True):
        words.set_text(artist.get_label())


def _label_across(ax: "Axes", places: Sequence[float], words: Sequence[str]) -> None:
    """Labels too crowded to lie side by side stand upright."""
    wide, high = ax.figure.figure.get_size_inches()
    wrapped = [word.replace(" of a ", " of\na ") for word in words]
    inches = [0.075 * max(map(len, word.split("\n"))) for word in wrapped]
    room = 0.9 * (wide - 0.7) / len(words)
    if all((left + right) / 2 + 0.02 <= room for left, right in pairwise(inches)):
        ax.set_xticks(places, wrapped)
    else:
        ax.set_xticks(places, words, rotation=90)
        taller = high + min(max(map(len, words)), 60) * 0.08
        ax.figure.figure.set_size_inches(max(wide, 1 + 0.17 * len(words)), taller)


def _written(number: float, short: str) -> str:
    """Whole numbers and large ones in full, and others in the ``short`` format."""
    return f"{number:{',.0f' if number.is_integer() or abs(number) >= 100 else short}}"


def bars(
    series: Table,
    *,
    simulated: Iterable[Any] | None = None,
    title: str = "",
    x: str = "",
    y: str = "probability",
) -> Chart:
    """Bars for each named ``{outcome: height}``. A list of ``simulated`` outcomes adds dots.

    Simulated outcomes that have no bar share one last dot, called "other".
    """
    named = data.named_points(series, "named heights, such as {'exact': {0: 0.4, 1: 0.6}}")
    _at_most(MOST_NAMED, len(named), "sets of bars")
    _at_most(MOST_BARS, sum(len(found) for _, found in named), "bars")
    heights = [data.by_label(found) for _, found in named]
    names = {data.same(key): key for _, found in named for key, _ in found}
    outcomes, every = _in_order(list(names), merged=len(named) > 1)
    ticks = list(range(0, len(outcomes), every))
    counts = Counter() if simulated is None else _counted(simulated, heights)
    if _OTHER in counts and _OTHER not in names:
        ticks = [at for at in ticks if at + every <= len(outcomes)] + [len(outcomes)]
        outcomes.append(_OTHER)
    place, width = {outcome: at for at, outcome in enumerate(outcomes)}, 0.8 / len(named)
    with _drawing(title, x, y) as (chart, ax):
        drawn: list[Any] = []
        for number, colour in enumerate(_colours(len(named))[: len(named)]):
            known = {o: h for o, h in heights[number].items() if not isnan(h)}
            places = [place[o] - 0.4 + width * (number + 0.5) for o in known]
            drawn.append(ax.bar(places, list(known.values()), width, color=colour))
            drawn[-1].set_label(named[number][0])
            if not counts and len(outcomes) * len(named) <= 14:
                words = [_written(h, ".3f" if abs(h) >= 0.001 else ".1g") for h in known.values()]
                ax.bar_label(drawn[-1], words, fontsize=9, padding=2)
        if counts:
            drawn.append(_dots(ax, [counts[outcome] for outcome in outcomes]))
        _label_across(ax, ticks, [label(names.get(outcomes[at], _OTHER)) for at in ticks])
        ax.margins(y=0.12)
        if ax.get_ylim()[1] >= 1000:
            ax.yaxis.set_major_formatter("{x:,.0f}")
        if len(drawn) > 1:
            _legend(ax, drawn, beside=len(drawn) > 4)
    return chart


def _in_order(outcomes: list[Any], *, merged: bool) -> tuple[list[Any], int]:
    """The outcomes, and how often to label one. Numbers in order can do with fewer."""
    if data.all_numbers(outcomes) and (merged or len(outcomes) > 20):
        outcomes = sorted(outcomes)
        even = len({data.same(b - a) for a, b in pairwise(outcomes)}) == 1
        if even or len(outcomes) > MOST_LABELS:
            return outcomes, 1 + len(outcomes) // 21
    _at_most(MOST_LABELS, len(outcomes), "named outcomes")
    return outcomes, 1


def _counted(simulated: object, heights: list[dict[Any, float]]) -> Counter[Any]:
    trials = data.outcomes(simulated, "simulated")
    if not trials or any(map(data.missing, trials)):
        raise PokerError("simulated needs at least one outcome, and none may be missing.")
    if any(height > 1 + 1e-9 for bars in heights for height in bars.values()):
        raise PokerError(
            "The dots are shares of the simulation, so the bars must be probabilities. "
            "Divide the heights by their total."
        )
    known = set().union(*heights)
    counts = Counter(o if o in known else _OTHER for o in map(data.same, trials))
    if known.isdisjoint(counts):
        raise PokerError(
            f"No simulated outcome has a bar: the first is {quoted(trials[0])}, and the first bar "
            f"is {quoted(next(iter(heights[0])))}. List each trial's outcome, rounded to a bar."
        )
    return counts


def _dots(ax: "Axes", counts: list[int]) -> Any:
    """Each share with Wilson's 95% interval, which still has a width at a count of zero."""
    trials, z = sum(counts), 1.96
    reach = [z * sqrt(n * (trials - n) / trials + z**2 / 4) for n in counts]
    low, high = (
        [
            (n + z**2 / 2 + side * far) / (trials + z**2)
            for n, far in zip(counts, reach, strict=True)
        ]
        for side in (-1, 1)
    )
    ax.vlines(range(len(counts)), low, high, color=_INK, linewidth=0.9)
    shares, name = [n / trials for n in counts], "simulated\n(95% interval)"
    return ax.plot(shares, "o", color=_INK, mfc="white", ms=4, label=name, clip_on=False)[0]


def lines(
    series: Table, *, level: float | None = None, title: str = "", x: str = "", y: str = ""
) -> Chart:
    """A line for each named ``{x: y}``, with a rule across at ``level``."""
    from matplotlib.ticker import MaxNLocator

    named = data.named_points(series, "named points, such as {'fair': {0: 0, 10: 1}}")
    _at_most(MOST_LINES, len(named), "lines")
    keys = list(dict.fromkeys(key for _, found in named for key, _ in found))
    numbers = data.all_numbers(keys)
    dates = len({type(key) for key in keys}) == 1 and isinstance(keys[0], date)
    few = max(len(found) for _, found in named) <= 16
    with _drawing(title, x, y) as (chart, ax):
        place: dict[Any, Any]
        if numbers:
            place = {key: finite(key, "Each x") for key in keys}
            whole = all(at.is_integer() for at in place.values())
            ax.xaxis.set_major_locator(MaxNLocator(integer=whole, steps=[1, 2, 5, 10]))
        elif dates:
            place = {key: key for key in keys}
        else:
            _at_most(MOST_LABELS, len(keys), "named places")
            place = {key: at for at, key in enumerate(keys)}
            _label_across(ax, range(len(keys)), list(map(label, keys)))
        colours = _colours(len(named))
        for number, (name, found) in enumerate(named):
            curve = sorted(((place[key], value) for key, value in found), key=lambda at: at[0])
            xs, ys = zip(*curve, strict=True)
            dashes = "-" if _jagged(ys) else _DASHES[number % len(_DASHES)]
            # A point with no neighbour makes no line.
            dots = few or _has_lone_point(ys)
            ax.plot(xs, ys, "o" * dots + dashes, color=colours[number], ms=4, label=name)
        if 1 < len(named) <= MOST_NAMED:
            _legend(ax, list(ax.lines))
        if level is not None:
            ax.axhline(finite(level, "level"), color=_INK, linewidth=0.7, zorder=0)
    return chart


def _jagged(heights: Sequence[float]) -> bool:
    """Dashes tell smooth curves apart without colour, but make a random walk unreadable."""
    triples = zip(heights, heights[1:], heights[2:], strict=False)
    return sum((b - a) * (c - b) < 0 for a, b, c in triples) > 1


def _has_lone_point(heights: Sequence[float]) -> bool:
    triples = zip((nan, *heights), heights, (*heights[1:], nan), strict=False)
    return any(isnan(a) and not isnan(b) and isnan(c) for a, b, c in triples)


def grid(rows: Table, *, title: str = "", x: str = "", y: str = "") -> Chart:
    """A table of ``{row: {column: number}}``, shaded by size. Missing cells stay blank."""
    needs = "rows of numbers, such as {'A': {'A': 6, 'K': 16}}"
    given: Any = rows
    if data.is_table(given):
        x, y = _heading(x, given.columns), _heading(y, given.index)
        given = given.T
    named = data.labelled(given, needs)
    _at_most(MOST_LABELS, len(named), "rows")
    found = [data.points(row, needs) for _, row in named]
    columns = {data.same(key): label(key) for row in found for key, _ in row}
    _at_most(MOST_LABELS, len(columns), "columns")
    cells = [[row.get(column, nan) for column in columns] for row in map(data.by_label, found)]
    known = {(c, r): v for r, row in enumerate(cells) for c, v in enumerate(row) if not isnan(v)}
    if not known:
        raise PokerError("Every value of the table is missing.")
    words = {at: _written(value, ".3g") for at, value in known.items()}
    least = min(0, *known.values())
    span = max(known.values()) - least or 1
    cell = 0.1 + 0.075 * max(map(len, words.values()))
    names = [label(name) for name, _ in named]
    wide = 0.6 + 0.08 * min(max(map(len, names)), 80) + cell * len(columns)
    size = (max(5.4, wide), max(5.0, 1 + 0.2 * len(named)))
    with _drawing(title, x, y, size) as (chart, ax):
        ax.pcolormesh(cells, cmap="Blues", vmin=least, vmax=least + 1.3 * span, edgecolors="white")
        for (across, down), value in known.items():
            colour = "white" if value > least + 0.7 * span else _INK
            place = (across + 0.5, down + 0.5)
            ax.text(*place, words[across, down], ha="center", va="center", color=colour, size=9)
        _label_across(ax, [n + 0.5 for n in range(len(columns))], list(columns.values()))
        ax.set_yticks([n + 0.5 for n in range(len(named))], names)
        ax.invert_yaxis()
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)
    return chart


def _heading(given: str, index: Any) -> str:
    """An axis is named after the table's own, unless it is given a name."""
    return given if label(given) else label(tuple(n for n in index.names if n is not None))


def intervals(
    ends: "Iterable[tuple[float, float]] | Table",
    *,
    truth: float,
    title: str = "",
    x: str = "",
    y: str = "",
) -> Chart:
    """Intervals side by side. Those that miss the ``truth`` stand out."""
    given: Any = ends
    truth = finite(truth, "truth")
    if isinstance(given, set | frozenset):
        given = list(given)
    named = data.labelled(given.T if data.is_table(given) else given, "pairs, such as [(0.3, 0.4)]")
    spans = [(number, *_ends(pair, number)) for number, (_, pair) in enumerate(named, 1)]
    with _drawing(title, x, y) as (chart, ax):
        for covers, name in ((True, "covers it"), (False, "misses it")):
            chosen = [span for span in spans if (span[1] <= truth <= span[2]) == covers]
            colour, width = (_COLOURS[0], 1.2) if covers else (_COLOURS[1], 3)
            if chosen:
                ax.vlines(*zip(*chosen, strict=True), color=colour, linewidth=width, label=name)
            # No wins in a simulation give an interval of no width, which is the one to see.
            if points := [(number, low) for number, low, high in chosen if low == high]:
                ax.plot(*zip(*points, strict=True), "o", color=colour, ms=3)
        ax.axhline(truth, color=_INK, linewidth=1, label="the truth")
        ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
        ax.locator_params("x", integer=True)
        if [key for key, _ in named] != list(range(len(named))):
            _at_most(MOST_LABELS, len(named), "named intervals")
            _label_across(ax, range(1, len(named) + 1), [label(key) for key, _ in named])
    return chart


def _ends(pair: Any, number: int) -> tuple[float, float]:
    name = f"Interval {number}"
    both = data.outcomes(pair, name) if several(pair) and not isinstance(pair, Mapping) else []
    if len(both) != 2:
        raise PokerError(f"{name} must be a pair of ends, such as (0.3, 0.4), not {quoted(pair)}.")
    low, high = (finite(end, f"Each end of interval {number}") for end in both)
    if low > high:
        raise PokerError(f"{name} runs from {low:g} down to {high:g}. Give the lower end first.")
    return low, high
