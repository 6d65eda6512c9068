"""Charts of odds, outs, choices, beliefs and comparisons."""

from collections.abc import Mapping, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from pokerlab.cards import DECK, SUIT_SIGNS, Card, rank_sign
from pokerlab.engine.result import side_name
from pokerlab.engine.setup import seat_of
from pokerlab.english import counted
from pokerlab.errors import PokerError, quoted
from pokerlab.probability.answers import FOR_THE_PLAY, Odds
from pokerlab.probability.estimates import errors_of, written
from pokerlab.probability.tally import Z
from pokerlab.views.charts.axes import titled_axes

if TYPE_CHECKING:
    from pokerlab.probability.choices import CallValue
    from pokerlab.probability.outs import Outs

# Told apart by the colour-blind too.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777", "#b8a800")
_INK = "#222222"


def bar_chart(
    table: pd.DataFrame,
    columns: Sequence[str] | None = None,
    *,
    title: str,
    axis: str,
    ax: Axes | None = None,
    percent: bool = True,
    rows: int | None = None,
    names: Sequence[str] = (),
) -> Axes:
    """A group of labelled bars for each of the first ``rows``. Estimates get 95% intervals."""
    shown = list(table.columns if columns is None else columns)
    table, errors = table[shown].iloc[:rows], errors_of(table)[shown].iloc[:rows]
    rows, series = table.shape
    ax = titled_axes(ax, title, (8, 1.4 + rows * (0.14 + 0.2 * series)))
    height, bars = 0.8 / series, []
    for at in range(series):
        values, stderrs = table.iloc[:, at].to_numpy(float), errors.iloc[:, at].to_numpy(float)
        margins = Z * stderrs
        ys = np.arange(rows) + (at - (series - 1) / 2) * height
        colour, hatch = _COLOURS[at % len(_COLOURS)], ("", "///", "..", "xx", "\\\\")[at % 5]
        bars.append(ax.barh(ys, values, height, color=colour, hatch=hatch, edgecolor="white"))
        if margins.any():
            ax.errorbar(values, ys, xerr=margins, fmt="none", ecolor=_INK, capsize=2, linewidth=1)
        for y, value, stderr in zip(ys, values, stderrs, strict=True):
            plain = f"{value:.3g}" + f" ±{Z * stderr:.2g}" * bool(stderr)
            label = (
                "" if np.isnan(value) else written(value, stderr, places=1) if percent else plain
            )
            spot = max(0, value + Z * stderr), y
            ax.annotate(label, spot, (4, 0), textcoords="offset points", va="center", fontsize=9)
    ax.set_yticks(range(rows), names or [str(name) for name in table.index], parse_math=False)
    ax.set_ylim(rows - 0.5, -0.5)
    ax.margins(x=0.25 if errors.any(axis=None) else 0.12)
    ax.tick_params(axis="y", length=0)
    if percent:
        ax.set_xlim(left=0)
        ax.set_xticks([x for x in ax.get_xticks() if x <= min(1.0, ax.get_xlim()[1]) + 1e-9])
        ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.set_xlabel(axis + ", with 95% intervals" * bool(errors.any(axis=None)))
    if series > 1:
        _legend(ax, bars, [str(name) for name in table.columns])
    return ax


def _legend(ax: Axes, handles: Sequence[Any], names: Sequence[str]) -> None:
    legend = ax.legend(handles, names, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    for text in legend.get_texts():
        text.set_parse_math(False)


def _seat_names(odds: Odds) -> list[str]:
    hands = (hand[:35] + "…" if len(hand) > 36 else hand for hand in odds.hands)
    return [f"seat {seat}: {hand}" for seat, hand in enumerate(hands)]


def equity_chart(odds: Odds, ax: Axes | None) -> Axes:
    columns = ["equity", *map(side_name, odds.sides if odds.sides[1:] else ())]
    axis = "equity" + " and its parts" * (len(columns) > 1)
    title, names = odds.title, _seat_names(odds)
    return bar_chart(odds.table(), columns, title=title, axis=axis, ax=ax, names=names)


def convergence_chart(odds: Odds, seat: int | None, truth: object, ax: Axes | None) -> Axes:
    trace, count = odds.convergence(), len(odds.equity)
    seats = range(count) if seat is None else [seat_of(seat, count)]
    if isinstance(truth, Odds) and len(truth.equity) == count:
        truths = [truth.equity[seat] for seat in seats]
    elif isinstance(truth, Real) or truth is None:
        truths = [] if truth is None else [float(truth)]
    else:
        raise PokerError(f"truth must be a number or this question's Odds, not {quoted(truth)}.")
    ax = titled_axes(ax, odds.title, (8, 4))
    trace = trace[trace["deals"] >= min(10, trace["deals"].max())]
    lines, names = [], [_seat_names(odds)[seat] for seat in seats]
    for seat in seats:
        own, colour = trace[trace["seat"] == seat], _COLOURS[seat % len(_COLOURS)]
        deals, equity, margin = own["deals"], own["equity"], Z * own["stderr"]
        lines += ax.plot(deals, equity, color=colour, linestyle=("-", "--", "-.")[seat % 3])
        low, high = (equity - margin).clip(0, 1), (equity + margin).clip(0, 1)
        ax.fill_between(deals, low, high, color=colour, alpha=0.18, linewidth=0)
    marks = [ax.axhline(value, color=_INK, linestyle=":", linewidth=1.2) for value in truths]
    marked = "true value"
    if isinstance(truth, Odds) and not truth.exact:
        marked = f"another estimate, ±{Z * max(truth.stderr):.2%}"
    _legend(ax, lines + marks[:1], names + [marked] * bool(marks))
    ax.set(xscale="log", xlabel="deals so far (log scale)", ylabel="equity, with its 95% band")
    ax.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.margins(x=0)
    return ax


def _deck_chart(
    cells: Mapping[Card, tuple[float, str]], best: Sequence[Card], title: str, ax: Axes | None
) -> Axes:
    """The deck as a grid. Each of the ``cells`` has a shade from 0 to 1, and a label."""
    ax = titled_axes(ax, title, (8.5, 3.6))
    grid = np.full((4, 13), np.nan)
    for card in DECK:
        row, column = 3 - card.suit, 14 - card.rank
        if card in cells:
            shade, label = cells[card]
            grid[row, column] = shade
            ink, weight = "white" if shade > 0.55 else _INK, "bold" if card in best else "normal"
            ax.text(column, row, label, ha="center", va="center", color=ink, weight=weight, size=9)
        else:
            ax.text(column, row, "×", ha="center", va="center", color="#999999")
    edges = np.arange(14) - 0.5, np.arange(5) - 0.5
    ax.pcolormesh(*edges, grid, cmap="Blues", vmin=-0.1, vmax=1, edgecolors="white", linewidth=2)
    ax.set_ylim(3.5, -0.5)
    ax.set_xticks(range(13), [rank_sign(rank) for rank in range(14, 1, -1)])
    ax.set_yticks(range(4), list(SUIT_SIGNS[::-1]), fontsize=14)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    return ax


def making_chart(outs: "Outs", seat: int, ax: Axes | None) -> Axes:
    if np.isnan(chance := outs.next_card[seat]):
        raise PokerError(f"Seat {seat} has no known cards, and so no outs. Plot another seat.")
    best = outs.cards(seat)
    cells = {card: (0.8 * (card in best), card.pretty) for card in outs.chance}
    ax = _deck_chart(cells, best, outs.title, ax)
    jokers = sum(card.joker for card in best)
    found = counted(len(best), "out") + f", with {counted(jokers, 'joker')}" * bool(jokers)
    soon = written(chance, outs.chance_stderr(chance), places=1)
    later = written(outs.by_the_end[seat], outs.by_the_end_stderr[seat], places=1)
    ax.set_xlabel(
        f"Seat {seat} has {found}. It has {outs.to_make} with chance {soon} after this card, "
        f"and {later} by the end.\nOuts are dark; × did not come up."
    )
    return ax


def outs_chart(outs: "Outs", seat: int, ax: Axes | None) -> Axes:
    def cell(odds: Odds) -> tuple[float, str]:
        equity = odds.equity[seat]
        return equity, written(equity, odds.stderr[seat], places=0).replace(" ", "\n")

    best = outs.cards(seat)
    ax = _deck_chart({card: cell(odds) for card, odds in outs.odds.items()}, best, outs.title, ax)
    now = written(outs.before.equity[seat], outs.before.stderr[seat], places=1)
    ax.set_xlabel(
        f"Seat {seat}'s equity after each card, now {now}. "
        f"Bold cards ({len(best)}) leave it the favourite; × did not come up."
        + "\n± is a 95% margin, so a close call may fall either way."
        * (not outs.exact)
    )
    return ax


def call_chart(call: "CallValue", ax: Axes | None) -> Axes:
    ax = titled_axes(ax, call.title, (7, 3.8))
    ax.axhline(0, color="#999999", linewidth=1)
    ax.plot([0, 1], [-call.call, call.pot], color=_COLOURS[0])
    even = ax.axvline(call.needed, color=_INK, linestyle=":", linewidth=1.2)
    here = ax.errorbar(call.equity, call.value, Z * call.stderr, fmt="o", color=_COLOURS[5])
    value = "+" * (call.value >= 0) + written(call.value, call.stderr, percent=False)
    equity = written(call.equity, call.stderr / (call.pot + call.call), places=1)
    names = [f"{value} at {equity}", f"break-even at {call.needed:.1%}"]
    _legend(ax, [here, even], names)
    ax.set(xlim=(0, 1), xlabel="equity", ylabel="chips gained by calling, on average")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    return ax


def comparison_chart(
    table: pd.DataFrame, *, ax: Axes | None = None, title: str | None = ""
) -> Axes:
    question = table.attrs.get("question", "")
    if not all(isinstance(x, Real | None) for x in table.to_numpy(object).ravel()):
        raise PokerError("Only numbers can be drawn. Have question= give a number, or a mapping.")
    axis = {"equity": "equity", "": "value"}.get(question, "share of deals")
    if any(FOR_THE_PLAY in how for how in table.attrs.get("method", {}).values()):
        axis += f" {FOR_THE_PLAY}"
    title = ("" if title is None else str(title)) or question.capitalize()
    return bar_chart(table, title=title, axis=axis, ax=ax, percent=bool(question))
