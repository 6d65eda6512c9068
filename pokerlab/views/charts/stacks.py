"""The chart of a match's stacks."""

from collections.abc import Sequence

import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from pokerlab.english import by_name
from pokerlab.views.charts.axes import given_or_new

_DASHES = ("-", "--", "-.")
_MOST_DOTS = 40


def match_chart(
    history: pd.DataFrame, title: str, *, ax: Axes | None = None, names: Sequence[str] = ()
) -> Axes:
    """One line for each seat, which ends in a cross where the seat goes broke for good."""
    ax = given_or_new(ax, (8, 4))
    dots = "o" if len(history) <= _MOST_DOTS else ""
    lines = []
    for seat, column in enumerate(history.columns):
        chips, name = [int(stack) for stack in history[column]], by_name(column, names)
        if column == "pot":
            lines += ax.plot(
                chips, ":", color="0.45", marker=dots, markersize=3.5, label="in the middle"
            )
            continue
        colour, label = colormaps["tab10"](seat % 10), f"{name}: {chips[-1]:,}"
        if not chips[-1]:
            chips = chips[: max(deal for deal, stack in enumerate(chips) if stack) + 2]
            label = f"{name}: broke in deal {len(chips) - 1:,}"
            ax.plot(len(chips) - 1, 0, "x", color=colour, markersize=8, mew=2, clip_on=False)
        lines += ax.plot(
            chips, _DASHES[seat // 10 % 3], color=colour, linewidth=1.4, marker=dots,
            markersize=3.5, label=label,
        )  # fmt: skip
    if not history.to_numpy().all():
        ax.set_ylim(bottom=0)
    if len(history) == 1:
        ax.set_xlim(-0.05, 1)
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    ax.set(xlabel="deals played", ylabel="chips")
    ax.set_title(title, loc="left", parse_math=False)
    ax.grid(axis="y", color="0.9")
    ax.spines[["top", "right"]].set_visible(False)
    columns = 1 + len(history.columns) // 15
    # Names stay text: left to itself, a legend drops "_x" and reads "$x$" as mathematics.
    legend = ax.legend(
        lines, [""] * len(lines), loc="upper left", bbox_to_anchor=(1, 1), frameon=False,
        fontsize=9, ncols=columns,
    )  # fmt: skip
    for text, line in zip(legend.get_texts(), lines, strict=True):
        text.set(text=line.get_label(), parse_math=False)
    return ax
