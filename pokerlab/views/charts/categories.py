"""The bar chart of a table of hand frequencies."""

from contextlib import suppress
from math import inf

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, NullLocator

from pokerlab.errors import PokerError, quoted, switch
from pokerlab.views.charts.axes import titled_axes

_BAR = "#2a6f97"


def _percent(chance: float) -> str:
    places = 0 if chance <= 0 else max(0, 2 - int(f"{100 * chance:e}".split("e")[1]))
    digits = f"{100 * chance:.{places}f}"
    return (digits.rstrip("0").rstrip(".") if places else digits) + "%"


def _label(chance: float) -> str:
    if chance <= 0:
        return "never"
    return _percent(chance) + (f"  (1 in {1 / chance:,.0f})" if chance < 0.1 else "")


def _inches(figsize: tuple[float, float]) -> tuple[float, float]:
    with suppress(TypeError, ValueError):
        width, height = map(float, figsize)
        if 0 < width < inf and 0 < height < inf:
            return width, height
    raise PokerError(f"figsize is a width and a height, such as (8, 4), not {quoted(figsize)}.")


def frequency_chart(
    table: pd.DataFrame,
    *,
    ax: Axes | None = None,
    title: str | None = None,
    figsize: tuple[float, float] | None = None,
    logx: bool | None = None,
) -> Axes:
    """One labelled bar for each category, best on top. A wide range gets a log scale."""
    chances = [float(chance) for chance in table["probability"]]
    size = (8, 1.2 + 0.32 * len(chances)) if figsize is None else _inches(figsize)
    title = ("" if title is None else str(title)) or table.attrs.get("title", "")
    ax = titled_axes(ax, title, size)
    least, most = min((c for c in chances if c > 0), default=1.0), max(chances, default=1.0)
    logx = most > 200 * least if logx is None else switch(logx, "logx")
    start = least / 4 if logx else 0.0
    rows = range(len(chances))
    ax.barh(rows, chances, color=_BAR, height=0.7)
    if logx:
        ax.set_xscale("log")
        ax.xaxis.set_minor_locator(NullLocator())
    ax.set_xlim(start, most * 1.05)
    for row, chance in zip(rows, chances, strict=True):
        ax.annotate(
            _label(chance),
            (max(chance, start), row),
            xytext=(4, 0),
            textcoords="offset points",
            va="center",
            fontsize=9,
            annotation_clip=False,
        )
    ax.set_yticks(rows, [str(name) for name in table.index], parse_math=False)
    ax.set_ylim(len(chances) - 0.5, -0.5)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda chance, _: _percent(chance)))
    ax.set_xlabel("share of all hands" + (" (log scale)" if logx else ""))
    ax.tick_params(axis="y", length=0)
    return ax
