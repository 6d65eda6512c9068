"""One question, asked of several variants, seat counts or house rules."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from itertools import product
from numbers import Real
from threading import Event
from typing import Any

import numpy as np
import pandas as pd

from pokerlab.cards import CardsLike
from pokerlab.engine.setup import seat_of
from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted, several, word
from pokerlab.library import as_variant
from pokerlab.play.game import Policies
from pokerlab.probability.answers import Odds
from pokerlab.probability.asking import Asked, Hands, ask
from pokerlab.probability.estimates import Estimates, Plot
from pokerlab.probability.odds import as_odds, check_finished
from pokerlab.probability.progress import Progress
from pokerlab.probability.solving import QUICK, Method, solve
from pokerlab.probability.tally import chance_error
from pokerlab.probability.workers import Workers
from pokerlab.reader import Variant

Named = Variant | str | int
_QUESTIONS = ("winning hand", "final hand", "equity")
_SECONDS = 6.0  # for all the cases, by default
_PARTS = 40
_SPREAD = (
    "A function's margin comes from how it varies among the deals, so it is too small for an "
    "event that hardly came up."
)
_Column = tuple[dict[Any, Any], dict[Any, float]]  # a case's figures and standard errors, by row


def _chart(table: pd.DataFrame, **options: Any) -> Any:
    from pokerlab.views.charts.equity import comparison_chart

    return comparison_chart(table, **options)


class _Comparison(Estimates):
    """A DataFrame that shows how it was made."""

    @property
    def plot(self) -> Plot:
        return Plot(self, _chart)

    def _notes(self) -> list[str]:
        methods = [f"{case}: {how}." for case, how in self.attrs.get("method", {}).items()]
        return [*super()._notes(), *methods, *self.attrs.get("assumptions", ())]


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
    if not callable(question) and word(question) not in _QUESTIONS:
        known = listed(map(repr, _QUESTIONS))
        raise PokerError(f"The questions are {known}, or a function: not {quoted(question)}.")
    question = question if callable(question) else word(question)
    method = replace(Method.checked(deals, exact, seed), parts=_PARTS * callable(question))
    workers = replace(Workers(threads, executor, stop, progress), bar=False)
    games, counts = [as_variant(game) for game in _each(variants)], _each(players)
    houses = [None, rules] if isinstance(rules, str) else _each(rules)
    houses = [[] if house is None else _each(house) for house in houses]
    pins: dict[str, Any] = {"hands": hands, "board": board, "table": table, "dead": dead}
    pins |= {"policy": policy, "draws": draws}
    pins = {name: _each(given) if several(given) else given for name, given in pins.items()}
    cases: dict[str, Asked] = {}
    for game, count, house in product(games, counts, houses):
        changed = game.with_rules(house) if house else game
        parts = [game.name] * (len(games) > 1 or len(counts) == len(houses) == 1)
        parts += [f"{count} players"] * (len(counts) > 1)
        typed = " ".join(" ".join(house).split())
        label = name = ", ".join(parts + [typed or "as written"] * (len(houses) > 1))
        while label in cases:
            label = f"{name} ({sum(known.startswith(name) for known in cases) + 1})"
        cases[label] = ask(changed, players=count, **pins)
    if not cases:
        raise PokerError("There is nothing to compare. Give some games, as in ['Orbit', 'Circle'].")
    found, columns = {}, {}
    seconds = max(min(QUICK, _SECONDS / len(cases)), 0.25)
    with Progress("Comparing", len(cases), show=progress) as bar:
        for label, asked in cases.items():
            tallies, counted = solve(asked.question, method, workers, label, seconds)
            check_finished(asked, tallies[0], counted)
            odds = found[label] = as_odds(asked, tallies[0], counted)
            if callable(question):
                rests = (tallies[0].without(part) for at, part in tallies.items() if at)
                others = [as_odds(asked, rest, counted) for rest in rests if rest.finished]
                columns[label] = _jackknifed(question, odds, others)
            else:
                columns[label] = _column(odds, question, side, seat)
            bar.advance(1)
    rows = _merged([list(values) for values, _ in columns.values()])
    hands_asked = question in _QUESTIONS[:2]
    for label, (values, errors) in columns.items() if hands_asked else ():
        # A hand that never came up is an estimate of zero, and has a margin like any other.
        values |= {row: 0.0 for row in rows if row not in values}
        if not (odds := found[label]).exact:
            errors |= {row: float(chance_error(odds.finished, p)) for row, p in values.items()}
    figures = pd.DataFrame(
        {label: [values.get(row) for row in rows] for label, (values, _) in columns.items()},
        pd.Index(rows, name="category" if hands_asked else None),
    )
    stderr = {label: errors for label, (_, errors) in columns.items()}
    result = _Comparison.of(
        figures, {label: [errors.get(row, 0) for row in rows] for label, errors in stderr.items()}
    )
    spread = callable(question) and not all(odds.exact for odds in found.values())
    result.attrs = {
        "question": question if isinstance(question, str) else "",
        "method": {label: odds.method for label, odds in found.items()},
        "stderr": stderr,
        "assumptions": _assumed(found) + (_SPREAD,) * spread,
    }
    return result


def _each(given: Any) -> list[Any]:
    return list(given) if several(given) else [given]


def _assumed(found: Mapping[str, Odds]) -> tuple[str, ...]:
    """Each assumption once, with the cases that make it unless they all do."""
    cases: dict[str, list[str]] = {}
    for label, odds in found.items():
        for note in odds.assumptions:
            cases.setdefault(note, []).append(label)
    return tuple(
        note if len(labels) == len(found) else f"{'; '.join(labels)}: {note}"
        for note, labels in cases.items()
    )


def _column(odds: Odds, question: str, side: str | None, seat: int) -> _Column:
    if question == "equity":
        rows = [f"seat {seat}" for seat in range(len(odds.equity))]
        return dict(zip(rows, odds.equity, strict=True)), dict(zip(rows, odds.stderr, strict=True))
    who = "winner" if question == "winning hand" else f"seat {seat_of(seat, len(odds.equity))}"
    return {name: float(p) for name, p in odds.categories(side)[who].items() if p}, {}


def _jackknifed(question: Callable[[Odds], Any], odds: Odds, others: list[Odds]) -> _Column:
    """A function's figures. Their errors come from ``others``, each without a part of the deals."""

    def figures(of: Odds) -> dict[Any, Any]:
        value = question(of)
        return dict(value) if isinstance(value, Mapping | pd.Series) else {"value": value}

    values, again, errors = figures(odds), [], {}
    for other in others:
        with suppress(LookupError, ZeroDivisionError):  # a rare hand may be all in one part
            again.append(figures(other))
    for row, value in values.items() if again[1:] else ():
        sample = [x.get(row, 0) for x in again]
        if all(isinstance(x, Real) and not isinstance(x, bool) for x in (value, *sample)):
            errors[row] = float(np.std(np.array(sample, float)) * (len(sample) - 1) ** 0.5)
            if not errors[row] and value in (0, 1):  # an event that never or always came up
                errors[row] = float(chance_error(odds.finished, value))
    return values, errors


def _merged(orders: list[list[Any]]) -> list[Any]:
    """Every row once, each placed before the first that it precedes in its own column."""
    rows: list[Any] = []
    for order in sorted(orders, key=len, reverse=True):
        for at, row in enumerate(order):
            if row not in rows:
                later = [rows.index(other) for other in order[at:] if other in rows]
                rows.insert(min(later, default=len(rows)), row)
    return rows
