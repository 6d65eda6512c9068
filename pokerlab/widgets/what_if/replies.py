"""The answer to a question as the browser shows it: words, figures, and the rows of a picture."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from pokerlab.probability.posing import unnamed_place
from pokerlab.probability.questions.answers import Chance, Distribution, Found
from pokerlab.probability.questions.breakdown import Breakdown, again, breakdown
from pokerlab.probability.questions.in_games.nodes import ME, seat_said
from pokerlab.probability.questions.showing import method, percent, value_shown
from pokerlab.probability.scenario import Scenario
from pokerlab.probability.solving import Method
from pokerlab.probability.tally import Z
from pokerlab.widgets.what_if.worker import Report

_MANY, _MOST_VALUES, _MOST_CELLS, _MOST_DIGITS = 16, 400, 3000, 24


@dataclass(frozen=True)
class Reply:
    answer: Chance | Distribution
    scenario: Scenario | None

    def summary(self) -> dict[str, Any]:
        answer = self.answer
        return {
            "question": self.said(answer.question),
            "setting": self.said(f"{answer.setting} {method(answer)}"),
            "notes": [self.said(note) for note in answer.notes],
            "exact": answer.exact,
            "working": answer.formula and {"latex": answer.formula.latex, "text": answer.working},
            **_figures(answer),
        }

    def picture(self) -> dict[str, Any]:
        """The rows of some bars, or of a joint table."""
        if isinstance(self.answer, Chance):
            return self._event(self.answer, None)[0]
        return self._values(self.answer, None)

    def beside(self, deals: int, seed: int) -> Report:
        """A simulation of the same question, and the picture with both."""
        trial: Chance | Distribution
        if isinstance(self.answer, Chance):
            picture, trial = self._event(self.answer, Method(deals, False, seed))
        else:
            trial = self.answer.simulate(deals, seed=seed)
            picture = self._values(self.answer, trial)
        return {"picture": picture, "trial": {"method": method(trial), **_figures(trial)}}

    @cached_property
    def _parts(self) -> Breakdown:
        assert isinstance(self.answer, Chance)
        return breakdown(self.answer)

    def said(self, words: str) -> str:
        """With each seat called as it is at the table."""
        if (scenario := self.scenario) is None:
            return words
        if scenario.names:
            words = words.replace(seat_said(ME), f"seat {unnamed_place(scenario)}")
        return scenario.said(words)

    def _event(self, chance: Chance, how: Method | None) -> tuple[dict[str, Any], Chance]:
        """The event among all that could happen, and the chance of it in any simulation."""
        parts = self._parts
        seen = how and again(chance, parts.quantity, how)
        rows = []
        for value, name in list(parts.names.items())[:_MOST_VALUES]:
            row = _cell(parts.within[value] + parts.without[value], parts.found)
            row |= {"name": name, "within": float(parts.within[value] / parts.found.total)}
            if seen:
                row["trial"] = _cell(seen.within[value] + seen.without[value], seen.found)
            rows.append(row)
        if seen:
            weights = {(True,): seen.within.total(), (False,): seen.without.total()}
            chance = Chance(chance.asked, Found(weights, exact=False))
        return {"words": [self.said(parts.words)], "rows": rows, "event": True}, chance

    def _values(self, answer: Distribution, trial: Distribution | None) -> dict[str, Any]:
        axes = answer.probabilities.axes
        if max(map(len, axes)) > _MOST_VALUES or answer.probabilities.size > _MOST_CELLS:
            return {"none": "There are too many values to show here."}
        weights, seen = answer.by_label, trial.by_label if trial else {}

        def cell(*values: Hashable) -> dict[str, Any]:
            found = _cell(weights.get(values, 0), answer.found)
            return found | ({"trial": _cell(seen.get(values, 0), trial.found)} if trial else {})

        def named(at: int, value: Hashable) -> str:
            return value_shown(answer.asked.nodes[at], value)

        picture: dict[str, Any] = {"words": [*map(self.said, answer.asked.words)]}
        if not answer.joint:
            # In a long run of whole numbers, those that cannot happen must show as gaps.
            if axes[0].dtype.kind == "i" and _MANY < len(axes[0]) <= np.ptp(axes[0]) < _MOST_VALUES:
                axes = [range(min(axes[0]), max(axes[0]) + 1)]
            return picture | {"rows": [cell(x) | {"name": named(0, x)} for x in axes[0]]}
        return picture | {
            "columns": [named(1, y) for y in axes[1]],
            "rows": [
                {"name": named(0, x), "cells": [cell(x, y) for y in axes[1]]} for x in axes[0]
            ],
        }


def _cell(weight: int | Fraction, found: Found) -> dict[str, Any]:
    share, stderr = Fraction(weight, found.total), found.stderr(weight)
    return {
        "share": float(share),
        "margin": Z * stderr,
        "text": percent(float(share), stderr),
        "fraction": _fraction(share if found.exact else None),
    }


def _fraction(exactly: Fraction | None) -> str:
    """Nothing, for a whole number or for one too long to take in."""
    if exactly is None or not 1 < exactly.denominator < 10**_MOST_DIGITS:
        return ""
    return f"{exactly.numerator:,}/{exactly.denominator:,}"


def _figures(answer: Chance | Distribution) -> dict[str, Any]:
    """The one ``figure`` of a chance, or the ``measures`` of a distribution."""
    if isinstance(answer, Chance):
        return {
            "figure": percent(answer.value, answer.stderr),
            "fraction": _fraction(answer.fraction),
        }
    if not answer.numeric:
        return {"measures": []}

    def measure(name: str, value: float, exactly: Fraction | None = None) -> tuple[str, str]:
        short = exactly is not None and 1 < exactly.denominator < 10**6
        return name, f"{exactly} = " * short + f"{value:.5g}"

    if answer.joint:
        means = "Means", " and ".join(f"{mean:.5g}" for mean in answer.mean)
        measures = [means, measure("Covariance", answer.covariance, answer.covariance_fraction)]
        measures += [measure("Correlation", answer.correlation)] * all(answer.variance)
        return {"measures": measures}
    name, mean = measure("Mean", answer.mean, answer.mean_fraction)
    return {
        "measures": [
            (name, mean + f" ±{Z * answer.mean_stderr:.2g}" * (not answer.exact)),
            measure("Variance", answer.variance, answer.variance_fraction),
            measure("Standard deviation", answer.std),
        ]
    }
