"""The chart of starting hands: a square for two cards, and bars for any other number."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, TwoSlopeNorm
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from pokerlab.views.charts.axes import titled_axes
from pokerlab.views.charts.equity import bar_chart
from pokerlab.views.charts.starting_grid import SHADES, Square


def starting_chart(
    table: pd.DataFrame, *, ax: Axes | None = None, title: str | None = None
) -> Axes:
    title = str(table.attrs.get("title", "") if title is None else title)
    if square := Square.of(table):
        return _square_chart(square, title, ax)
    fair = 1 / table.attrs.get("players", 2)
    chances = table.get("probability", pd.Series())
    names = [f"{name} ({100 * p:#.2g}%)".replace(".%", "%") for name, p in chances.items()]
    axis = f"equity (dotted: a fair share, {fair:.1%})"
    ax = bar_chart(table, ["equity"], title=title, axis=axis, ax=ax, names=names)
    ax.axvline(fair, color="#555555", linestyle=":", linewidth=1.2)
    for label in ax.texts:
        label.set_bbox({"facecolor": ax.get_facecolor(), "edgecolor": "none", "pad": 1})
    ax.set_ylabel("starting hand (how often it is dealt)" if names else "")
    return ax


def _square_chart(square: Square, title: str, ax: Axes | None) -> Axes:
    cells, size = list(square.cells()), len(square.ranks)
    rows = cells[-1].row + 1
    ax = titled_axes(ax, title, (max(0.54 * size, 5.4) + 1.2, max(0.54 * rows, 3) + 1))
    room = ax.get_window_extent()
    points = min(9, 0.29 * 72 / ax.figure.dpi * min(room.width / size, room.height / rows))
    for row, column, name, figure, colour, ink in cells:
        edge = "#1a1a1a" if row == column else "none"
        corner = column - 0.47, row - 0.47
        ax.add_patch(Rectangle(corner, 0.94, 0.94, facecolor=colour, edgecolor=edge, linewidth=0.8))
        for text, shift, weight in ((name, -0.16, "bold"), (figure, 0.2, "normal")):
            ax.text(
                column, row + shift, text, color=ink, size=points, weight=weight,
                ha="center", va="center", parse_math=False,
            )  # fmt: skip
    ax.set(xlim=(-0.5, size - 0.5), ylim=(rows - 0.5, -0.5), xticks=[], yticks=[], aspect="equal")
    ax.spines[:].set_visible(False)
    ax.set_xlabel("\n".join(square.legend), loc="left", size=points)
    low, fair, high = square.scale
    shades = LinearSegmentedColormap.from_list("equity", SHADES)
    key = ax.figure.colorbar(
        ScalarMappable(TwoSlopeNorm(fair, low, high), shades),
        cax=ax.inset_axes((1.02, 0.2, 0.025, 0.6)),
        ticks=square.scale,
        format=PercentFormatter(1, 0),
    )
    key.ax.spines[:].set_visible(False)
    key.ax.tick_params(length=0, labelsize=points)
    return ax
