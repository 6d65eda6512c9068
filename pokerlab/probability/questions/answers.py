"""The answers to ``chance`` and ``distribution``."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import sqrt
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
import pandas as pd

from pokerlab.errors import PokerError, quoted
from pokerlab.probability.questions import showing
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.formulas import Formula
from pokerlab.probability.solving import Method

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LARGEST: Any = 1e100  # so that a variance is still a float
Weights: TypeAlias = Mapping[tuple[Any, ...], int | Fraction]


@dataclass(frozen=True)
class Found:
    """How often each row of values came up, among the deals that met the condition. If it is not
    ``exact``, the weights are numbers of simulated deals."""

    weights: Weights
    exact: bool
    notes: tuple[str, ...] = ()
    method: Method | None = None  # that would deal the same cards again

    @cached_property
    def total(self) -> int | Fraction:
        return sum(self.weights.values())

    def stderr(self, weight: int | Fraction) -> float:
        """With two more hits and two more misses, so that no run claims to be certain."""
        share = (weight + 2) / (self.total + 4)
        return 0.0 if self.exact else sqrt(share * (1 - share) / (self.total + 4))


@dataclass(frozen=True)
class Asked:
    """A question: one event or some quantities, each said in ``words``, and how to answer it.

    ``setting`` is a sentence such as "Five cards are dealt from 52." ``solve`` takes any events or
    quantities, and finds their values under the same condition, whose words are ``given``.
    """

    nodes: tuple[t.Event | t.Quantity, ...]
    words: tuple[str, ...]
    given: str
    setting: str
    solve: Callable[[Sequence[t.Event | t.Quantity], Method], Found] = field(repr=False)
    notes: tuple[str, ...] = ()


class _Answer:
    def __init__(self, asked: Asked, found: Found, formula: Formula | None = None) -> None:
        self.asked, self.found, self.formula = asked, found, formula
        self.exact = found.exact
        self.deals = None if found.exact else int(found.total)
        self.setting, self.notes = asked.setting, (*asked.notes, *found.notes)
        self.working = None if formula is None else formula.text

    def _said(self, start: str) -> str:
        given = f", given that {self.asked.given}" * bool(self.asked.given)
        return f"{start} {' and '.join(self.asked.words)}{given}"

    def _simulated(self, deals: object, seed: object) -> Found:
        return self.asked.solve(self.asked.nodes, Method.checked(deals, False, seed))


class Chance(_Answer):
    """A probability: its ``value``, and its ``fraction`` if ``exact`` or else its ``stderr``.

    ``question``, ``setting`` and ``notes`` say what was understood. ``working`` is a formula for
    the fraction, or None. ``deals`` is the number of simulated deals that met the condition.
    """

    def __init__(self, asked: Asked, found: Found, formula: Formula | None = None) -> None:
        super().__init__(asked, found, formula)
        hits = found.weights.get((True,), 0)
        self.question = self._said("The chance that")
        self.fraction = Fraction(hits, found.total) if found.exact else None
        self.value = float(Fraction(hits, found.total))
        self.stderr = found.stderr(hits)

    def simulate(self, deals: int = 10_000, *, seed: int | None = 0) -> "Chance":
        """The same question, answered by dealing."""
        return Chance(self.asked, self._simulated(deals, seed))

    def plot(
        self, ax: "Axes | None" = None, *, deals: int | None = None, seed: int | None = 0
    ) -> "Axes":
        """The event among all that could happen. ``deals`` sets a simulation beside it."""
        from pokerlab.views.charts.distributions import chance_chart

        return chance_chart(self, ax, deals, seed)

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def __repr__(self) -> str:
        return showing.chance_text(self)

    def _repr_html_(self) -> str:
        return showing.chance_html(self)


class Distribution(_Answer):
    """The chance of each value of a quantity, or of each pair of values of two.

    ``probabilities``, ``stderr`` and, if ``exact``, ``fractions`` are Series, or for two quantities
    DataFrames with the first down the side. For two, ``mean`` and ``variance`` are pairs.
    """

    def __init__(self, asked: Asked, found: Found, formula: Formula | None = None) -> None:
        super().__init__(asked, found, formula)
        self.joint = len(asked.nodes) == 2
        self.question = self._said(f"The {'joint ' * self.joint}distribution of")
        self.by_label: Counter[tuple[Hashable, ...]] = Counter()
        order: list[dict[Hashable, Any]] = [{} for _ in asked.nodes]
        for row, weight in found.weights.items():
            labels = tuple(map(t.label, asked.nodes, row))  # type: ignore[arg-type]
            self.by_label[labels] += weight  # type: ignore[assignment]
            for known, name, value in zip(order, labels, row, strict=True):
                known[name] = value
        self._axes = [_axis(*pair) for pair in zip(order, asked.words, strict=True)]

    def _table(self, cell: Callable[[Any], Any], name: str, kind: type = float) -> Any:
        if not self.joint:
            cells = [cell(self.by_label[x,]) for x in self._axes[0]]
            return pd.Series(cells, self._axes[0], kind, name)
        rows = [[cell(self.by_label[x, y]) for y in self._axes[1]] for x in self._axes[0]]
        return pd.DataFrame(rows, self._axes[0], self._axes[1], dtype=kind)

    def _share(self, weight: int | Fraction) -> Fraction:
        return Fraction(weight, self.found.total)

    @property
    def probabilities(self) -> Any:
        return self._table(lambda weight: float(self._share(weight)), "probability")

    @property
    def fractions(self) -> Any:
        return self._table(self._share, "fraction", object) if self.exact else None

    @property
    def stderr(self) -> Any:
        return self._table(self.found.stderr, "stderr")

    @property
    def numeric(self) -> bool:
        """Whether every value is a number, so that there is a mean."""
        return all(_is_number(value) for axis in self._axes for value in axis)

    def _expected(self, *which: int) -> Fraction:
        """The mean of the product of some of the quantities."""
        for at in which:
            for value in self._axes[at]:
                if not _is_number(value):
                    raise PokerError(
                        f"There is no mean or variance of {self.asked.words[at]}, since it can be "
                        f"{quoted(value)}, which is not a number. {self._instead(at)}"
                    )
        total = Fraction(0)
        for row, weight in self.by_label.items():
            term: Any = weight
            for at in which:
                term *= _number(row[at], self.asked.nodes[at])
            total += term
        return total / self.found.total

    def _instead(self, at: int) -> str:
        there: list[Any] = [(row[at], x) for row, x in self.by_label.items() if row[at] != t.NONE]
        if not (there and all(_is_number(value) for value, _ in there)):
            return "Use .probabilities."
        mean = sum(value * x for value, x in there) / sum(x for _, x in there)
        return (
            f"Where it is a number, its mean is {float(mean):.5g}. To ask just that, add a "
            "condition such as given='at least one ace'."
        )

    def _spread(self, one: int, other: int) -> Fraction:
        return self._expected(one, other) - self._expected(one) * self._expected(other)

    def _each(self, figure: Callable[[int], Any]) -> Any:
        return (figure(0), figure(1)) if self.joint else figure(0)

    @property
    def mean(self) -> Any:
        return self._each(lambda at: float(self._expected(at)))

    @property
    def variance(self) -> Any:
        return self._each(lambda at: float(self._spread(at, at)))

    @property
    def std(self) -> Any:
        return self._each(lambda at: sqrt(self._spread(at, at)))

    @property
    def mean_stderr(self) -> Any:
        """The standard error of a simulated mean."""
        deals = max((self.deals or 0) - 1, 1)
        return self._each(lambda at: 0.0 if self.exact else sqrt(self._spread(at, at) / deals))

    @property
    def mean_fraction(self) -> Any:
        return self._each(self._expected) if self.exact else None

    @property
    def variance_fraction(self) -> Any:
        return self._each(lambda at: self._spread(at, at)) if self.exact else None

    @property
    def covariance_fraction(self) -> Fraction | None:
        return self._together() if self.exact else None

    @property
    def covariance(self) -> float:
        return float(self._together())

    @property
    def correlation(self) -> float:
        """NaN if either quantity never varies."""
        together, scale = self._together(), sqrt(self._spread(0, 0) * self._spread(1, 1))
        return float(together) / scale if scale else float("nan")

    def _together(self) -> Fraction:
        if not self.joint:
            raise PokerError(
                "A covariance takes two quantities, as in "
                "distribution('the number of aces', 'the number of kings', cards=5)."
            )
        return self._spread(0, 1)

    def simulate(self, deals: int = 10_000, *, seed: int | None = 0) -> "Distribution":
        """The same question, answered by dealing."""
        return Distribution(self.asked, self._simulated(deals, seed))

    def plot(
        self, ax: "Axes | None" = None, *, deals: int | None = None, seed: int | None = 0
    ) -> "Axes":
        """Bars, or a grid for two quantities. ``deals`` sets a simulation beside them."""
        from pokerlab.views.charts.distributions import distribution_chart

        return distribution_chart(
            self, None if deals is None else self.simulate(deals, seed=seed), ax
        )

    def __repr__(self) -> str:
        return showing.distribution_text(self)

    def _repr_html_(self) -> str:
        return showing.distribution_html(self)


def _is_number(value: object) -> bool:
    return isinstance(value, Real | np.bool_) and bool(abs(value) < _LARGEST)


def _number(value: Any, quantity: t.Node) -> int | Fraction:
    """An average is held as a float, which stands for the simple fraction nearest to it."""
    if isinstance(value, int | Fraction):
        return value
    number = Fraction(float(value))
    return number if isinstance(quantity, t.Function) else number.limit_denominator(10**6)


def _axis(values: dict[Hashable, Any], name: str) -> "pd.Index[Any]":
    """The labels in the order of their values, with any that is missing last."""
    missing = [x for x in (t.NONE, None) if x in values]
    labels = [x for x in values if x not in missing]
    try:
        labels.sort(key=values.__getitem__)
    except TypeError:
        labels.sort(key=str)
    options: dict[str, Any] = {"dtype": object if missing else None, "tupleize_cols": False}
    axis: pd.Index[Any] = pd.Index([*labels, *missing], name=name, **options)
    return axis
