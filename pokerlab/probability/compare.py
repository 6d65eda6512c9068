"""One question, asked of several variants, seat counts or house rules."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from html import escape
from itertools import product
from threading import Event
from typing import Any

import pandas as pd
from pandas.plotting import PlotAccessor

from pokerlab.cards import CardsLike
from pokerlab.engine.game import Policies
from pokerlab.engine.setup import seat_of
from pokerlab.errors import PokerError, listed, quoted, several
from pokerlab.library import as_variant
from pokerlab.probability.answers import Odds
from pokerlab.probability.asking import Asked, Hands, ask
from pokerlab.probability.odds import answer
from pokerlab.probability.progress import Progress
from pokerlab.probability.solving import QUICK, Method
from pokerlab.probability.tally import standard_error
from pokerlab.probability.workers import Workers
from pokerlab.rules import Variant

Named = Variant | str | int
_QUESTIONS = ("winning hand", "final hand", "equity")
_SECONDS = 6.0  # for all the cases, by default


class _Plot(PlotAccessor):
    """``plot()`` draws bars with their intervals. ``plot.bar()`` and the rest are pandas'."""

    def __init__(self, table: pd.DataFrame) -> None:
        super().__init__(table)
        self._table = table

    def __call__(self, *args: Any, **options: Any) -> Any:
        if args or not options.keys() <= {"ax", "title"}:
            return super().__call__(*args, **options)
        from pokerlab.views.odds_plots import comparison_chart

        return comparison_chart(self._table, **options)


class _Comparison(pd.DataFrame):
    """A DataFrame that shows how it was made. Tables made from it are plain DataFrames."""

    @property
    def plot(self) -> _Plot:
        return _Plot(self)

    def _repr_html_(self) -> str:
        notes = [f"{case}: {how}." for case, how in self.attrs.get("method", {}).items()]
        items = "".join(
            f"<li>{escape(x)}</li>" for x in (*notes, *self.attrs.get("assumptions", ()))
        )
        table = self.to_html(border=0, float_format="{:.4f}".format)
        return f'<div class="mathjax_ignore">{table}<ul style="font-size: 90%">{items}</ul></div>'


def compare(
    variants: Named | Iterable[Named],
    hands: Hands = None,
    *,
    players: int | Iterable[int] | None = None,
    rules: str | Iterable[str | Iterable[str] | None] | None = None,
    question: str | Callable[[Odds], Any] = "winning hand",
    side: str | None = None,
    seat: int = 0,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    exact: bool | None = None,
    deals: int | None = None,
    seed: int | None = 0,
    policy: Policies | None = None,
    draws: Policies = "sensible",
    threads: int | None = None,
    executor: Executor | None = None,
    stop: Event | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """A column for each variant, number of ``players`` and entry of ``rules`` (``None`` for none).

    ``question`` is "winning hand", a ``seat``'s "final hand", "equity", or a function from each
    case's ``Odds`` to a number or a mapping. ``attrs`` has the ``method``, ``stderr`` and
    ``assumptions``. One house rule on its own is compared with the game as it is.

    >>> list(compare(["Orbit", "Circle"], players=4, deals=1000).columns)
    ['Orbit', 'Circle']
    """
    if not callable(question) and (not isinstance(question, str) or question not in _QUESTIONS):
        known = listed(map(repr, _QUESTIONS))
        raise PokerError(f"The questions are {known}, or a function: not {quoted(question)}.")
    method = Method.checked(deals, exact, seed)
    workers = replace(Workers(threads, executor, stop, progress), bar=False)
    games, counts = [as_variant(game) for game in _each(variants)], _each(players)
    houses = [None, rules] if isinstance(rules, str) else _each(rules)
    pins: dict[str, Any] = {"hands": hands, "board": board, "table": table, "dead": dead}
    pins = {name: _each(given) if several(given) else given for name, given in pins.items()}
    cases: dict[str, Asked] = {}
    for game, count, house in product(games, counts, houses):
        changed = game if house is None else game.with_rules(house)
        parts = [game.name] * (len(games) > 1 or len(counts) == len(houses) == 1)
        parts += [f"{count} players"] * (len(counts) > 1)
        added = " ".join(rule.text for rule in changed.rules[len(game.rules) :])
        label = name = ", ".join(parts + [added or "as written"] * (len(houses) > 1))
        while label in cases:
            label = f"{name} ({sum(known.startswith(name) for known in cases) + 1})"
        cases[label] = ask(changed, players=count, policy=policy, draws=draws, **pins)
    if not cases:
        raise PokerError("There is nothing to compare. Give some games, as in ['Orbit', 'Circle'].")
    found, columns = {}, {}
    seconds = max(min(QUICK, _SECONDS / len(cases)), 0.25)
    with Progress("Comparing", len(cases), show=progress) as bar:
        for label, asked in cases.items():
            found[label] = answer(asked, method, workers, seconds)
            columns[label] = _column(found[label], question, side, seat)
            bar.advance(1)
    rows = _merged([list(values) for values, _ in columns.values()])
    hands_asked = question in _QUESTIONS[:2]
    result = _Comparison(
        {label: [values.get(row, 0.0 if hands_asked else None) for row in rows]
         for label, (values, _) in columns.items()},
        pd.Index(rows, name="category" if hands_asked else None),
    )  # fmt: skip
    result.attrs = {
        "question": question if isinstance(question, str) else "",
        "method": {label: odds.method for label, odds in found.items()},
        "stderr": {label: errors for label, (_, errors) in columns.items()},
        "assumptions": tuple(dict.fromkeys(x for o in found.values() for x in o.assumptions)),
    }
    return result


def _each(given: Any) -> list[Any]:
    return list(given) if several(given) else [given]


def _column(odds: Odds, question: Any, side: str | None, seat: int) -> tuple[dict[Any, Any], Any]:
    """One case's figures and their standard errors, by row."""
    if callable(question):
        value = question(odds)
        return dict(value) if isinstance(value, Mapping | pd.Series) else {"value": value}, {}
    if question == "equity":
        rows = [f"seat {seat}" for seat in range(len(odds.equity))]
        return dict(zip(rows, odds.equity, strict=True)), dict(zip(rows, odds.stderr, strict=True))
    who = "winner" if question == "winning hand" else f"seat {seat_of(seat, len(odds.equity))}"
    chances = {name: float(p) for name, p in odds.categories(side)[who].items() if p}
    n = float(odds._tally.finished)
    errors = {name: float(standard_error(n, n * p, n * p)) for name, p in chances.items() if n > 1}
    return chances, {} if odds.exact else errors


def _merged(orders: list[list[Any]]) -> list[Any]:
    """Every row once, each placed before the first that it precedes in its own column."""
    rows: list[Any] = []
    for order in sorted(orders, key=len, reverse=True):
        for at, row in enumerate(order):
            if row not in rows:
                later = [rows.index(other) for other in order[at:] if other in rows]
                rows.insert(min(later, default=len(rows)), row)
    return rows
