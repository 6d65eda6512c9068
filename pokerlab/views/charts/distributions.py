"""The charts of a chance and of a distribution, with a simulation beside them if asked for."""

from collections.abc import Sequence
from math import ceil
from textwrap import fill, shorten
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from pokerlab.errors import PokerError
from pokerlab.probability.questions.answers import Chance, Distribution
from pokerlab.probability.questions.breakdown import again, breakdown
from pokerlab.probability.questions.showing import percent, value_shown
from pokerlab.probability.solving import Method
from pokerlab.probability.tally import Z
from pokerlab.views.charts.axes import titled_axes

_BAR, _REST, _DOT, _INK = "#2a6f97", "#c5ced6", "#d9730d", "#222222"
_MOST_BARS, _MOST_LABELS, _MOST_CELLS = 500, 14, 130


def _titled(ax: Axes | None, title: str, below: str, height: float = 3.9) -> Axes:
    return titled_axes(ax, f"{fill(shorten(title, 240), 88)}\n{below}", (8, height))


def _source(answer: Chance | Distribution) -> str:
    return "exact" if answer.exact else f"{answer.deals:,} simulated deals"


def _ticks(names: Sequence[str]) -> tuple[range, list[str]]:
    """As many of the names as there is room for."""
    short = [fill(name[:24], 9, break_long_words=False) for name in names]
    widest = max(len(line) for name in short for line in name.split("\n") or [""]) + 2
    places = range(0, len(names), ceil(len(names) * widest / 110))
    return places, [short[at] for at in places]


def _bars(
    ax: Axes, names: Sequence[str], words: str, tops: Sequence[float], labels: Sequence[str]
) -> None:
    """Everything about a bar chart but the bars."""
    if len(names) <= _MOST_LABELS:
        for at, (top, label) in enumerate(zip(tops, labels, strict=True)):
            size = 9 if len(names) < 10 else 7.5
            ax.annotate(
                label, (at, top), (0, 4), textcoords="offset points", ha="center", fontsize=size
            )
    places, shown = _ticks(names)
    if len(places) < len(names) <= 60 and not all(name.isdigit() for name in names[:-1]):
        # The names between two ticks could not be guessed, as numbers can.
        ax.set_xticks(
            range(len(names)), [x[:24] for x in names], parse_math=False, fontsize=8, rotation=90
        )
    else:
        ax.set_xticks(places, shown, parse_math=False, fontsize=9)
    ax.set_xlabel(shorten(words, 100), parse_math=False)
    ax.set_ylim(0, max(tops) * 1.12)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.set_ylabel("probability")


def _check_size(values: int) -> None:
    if values > _MOST_BARS:
        raise PokerError(
            f"{values:,} values are too many to draw. Group them, or use .probabilities."
        )


def _dots(ax: Axes, shares: Any, errors: Any, label: str) -> Any:
    """Estimates with their 95% margins. Returns how high they reach."""
    margins = Z * np.asarray(errors)
    ax.errorbar(
        range(len(shares)), shares, margins, fmt="o", ms=4, color=_DOT, capsize=2, label=label
    )
    return np.asarray(shares) + margins


def chance_chart(chance: Chance, ax: Axes | None, deals: int | None, seed: int | None) -> Axes:
    """The bars of the quantity behind the event, coloured where the event happens."""
    method = None if deals is None else Method.checked(deals, False, seed)
    parts = breakdown(chance)
    _check_size(len(parts.names))
    within, without = (
        np.array([float(side[value] / parts.found.total) for value in parts.names])
        for side in (parts.within, parts.without)
    )
    tops, below = within + without, f"{percent(chance.value, chance.stderr)} ({_source(chance)})"
    trial = method and again(chance, parts.quantity, method)
    if trial:
        hits, total = trial.within.total(), int(trial.found.total)
        below += f"; {percent(hits / total, trial.found.stderr(hits))} in {total:,} simulated deals"
    ax = _titled(ax, chance.question, below)
    ax.bar(range(len(tops)), within, color=_BAR, label="it happens")
    ax.bar(range(len(tops)), without, bottom=within, color=_REST, label="it does not")
    labels = [percent(share) for share in tops]
    if trial:
        seen = [trial.within[value] + trial.without[value] for value in parts.names]
        errors = [trial.found.stderr(n) for n in seen]
        tops = np.maximum(tops, _dots(ax, [n / total for n in seen], errors, "simulated"))
    _bars(ax, list(parts.names.values()), parts.words, list(tops), labels)
    if parts.quantity or trial:
        ax.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    return ax


def distribution_chart(answer: Distribution, trial: Distribution | None, ax: Axes | None) -> Axes:
    if answer.joint:
        return _grid(answer, trial, ax)
    shares, below = answer.probabilities, _source(answer).capitalize()
    _check_size(len(shares))
    if answer.numeric:
        below = f"Mean {answer.mean:.4g}, standard deviation {answer.std:.4g} ({_source(answer)})"
        if pd.api.types.is_integer_dtype(shares.index) and np.ptp(shares.index) < _MOST_BARS:
            shares = shares.reindex(range(min(shares.index), max(shares.index) + 1), fill_value=0)
    ax = _titled(ax, answer.question, below)
    margins = (
        0 if answer.exact else Z * answer.stderr.reindex(shares.index, fill_value=0).to_numpy()
    )
    bars: dict[str, Any] = {} if answer.exact else {"yerr": margins, "ecolor": _INK}
    ax.bar(range(len(shares)), shares, color=_BAR, label=_source(answer), **bars)
    tops = shares.to_numpy() + margins
    if trial:
        seen = trial.probabilities.reindex(shares.index, fill_value=0)
        errors = trial.stderr.reindex(shares.index, fill_value=trial.found.stderr(0))
        tops = np.maximum(tops, _dots(ax, seen.to_numpy(), errors, _source(trial)))
        ax.legend(frameon=False, fontsize=9)
    names = [value_shown(answer.asked.nodes[0], value) for value in shares.index]
    _bars(ax, names, answer.asked.words[0], tops, [percent(share) for share in shares])
    return ax


def _grid(answer: Distribution, trial: Distribution | None, ax: Axes | None) -> Axes:
    table, below = answer.probabilities, _source(answer).capitalize()
    _check_size(max(table.shape))
    if answer.numeric and all(answer.variance):
        together = f"Covariance {answer.covariance:.4g}, correlation {answer.correlation:.3f}"
        below = f"{together} ({_source(answer)})"
    labelled = table.size <= _MOST_CELLS and table.shape[1] <= _MOST_LABELS
    if trial and not labelled:
        raise PokerError("This table is too large to hold two figures. Use .simulate().plot().")
    below += f"; in brackets, {_source(trial)}" if trial else ""
    ax = _titled(ax, answer.question, below, 5)
    shares = table.to_numpy()
    image = ax.imshow(
        np.ma.masked_equal(shares, 0), cmap="Blues", vmin=0, origin="lower", aspect="auto"
    )
    ax.figure.colorbar(image, ax=ax, format=PercentFormatter(1), shrink=0.8)
    seen = (
        trial.probabilities.reindex(index=table.index, columns=table.columns, fill_value=0)
        if trial
        else table
    )
    for (row, column), share in np.ndenumerate(shares) if labelled else ():
        text = percent(share) + f"\n({percent(seen.iat[row, column])})" * bool(trial)
        ink = "white" if share > 0.6 * shares.max() else _INK
        size = 8.5 if table.shape[1] < 8 else 6
        ax.text(column, row, text * bool(share), ha="center", va="center", color=ink, fontsize=size)
    down, across = (
        [value_shown(node, value) for value in axis]
        for node, axis in zip(answer.asked.nodes, table.axes, strict=True)
    )
    rows = range(0, len(down), ceil(len(down) / 20))
    ax.set_yticks(rows, [down[at][:24] for at in rows], parse_math=False, fontsize=9)
    ax.set_xticks(*_ticks(across), parse_math=False, fontsize=9)
    ax.set_ylabel(shorten(answer.asked.words[0], 60), parse_math=False)
    ax.set_xlabel(shorten(answer.asked.words[1], 100), parse_math=False)
    return ax
