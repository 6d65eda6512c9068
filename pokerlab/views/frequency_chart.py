"""The bar chart of a table of hand frequencies."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, NullLocator

_BAR = "#2a6f97"


def _percent(chance: float) -> str:
    places = 0 if chance <= 0 else max(0, 2 - int(f"{100 * chance:e}".split("e")[1]))
    digits = f"{100 * chance:.{places}f}"
    return (digits.rstrip("0").rstrip(".") if places else digits) + "%"


def _label(chance: float) -> str:
    if chance <= 0:
        return "never"
    return _percent(chance) + (f"  (1 in {1 / chance:,.0f})" if chance < 0.1 else "")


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
    if ax is None:
        import matplotlib.pyplot as plt

        _, ax = plt.subplots(
            figsize=figsize or (8, 1.2 + 0.32 * len(chances)), layout="constrained"
        )
    least, most = min((c for c in chances if c > 0), default=1.0), max(chances, default=1.0)
    if logx is None:
        logx = most > 200 * least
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
    ax.set_title(title or table.attrs.get("title", ""), loc="left", parse_math=False, wrap=True)
    ax.tick_params(axis="y", length=0)
    ax.spines[["top", "right"]].set_visible(False)
    return ax
