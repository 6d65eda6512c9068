"""Checking an exercise, and a simulation against the mathematics."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import isclose, isfinite, sqrt
from statistics import fmean, stdev
from typing import Literal

from pokerlab.course.bank import exercise_named
from pokerlab.course.questions import Number, Question
from pokerlab.course.reading import Given, matches, read, rounds_to
from pokerlab.errors import PokerError, quoted
from pokerlab.views.drawing import as_text

_COLOURS = {"right": "#2e9e5b", "wrong": "#e08a00", "neutral": "#7a8794"}
LUCK = 3  # standard errors


@dataclass(frozen=True, repr=False)
class Verdict:
    """A message for the student. It is true only if what was checked is ``correct``."""

    _tone: Literal["right", "wrong", "neutral"]
    _heading: str
    _words: str

    @property
    def correct(self) -> bool:
        return self._tone == "right"

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return f"{self._heading} {self._words}".strip()

    def _repr_html_(self) -> str:
        colour = _COLOURS[self._tone]
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="border-left: 4px solid {colour}; '
            f'background: {colour}1f; padding: 6px 12px"><b>{as_text(self._heading)}</b> '
            f"{as_text(self._words)}</div>"
        )


def check(exercise: str, answer: object = ...) -> Verdict:
    """Say whether an answer is right, and if it is not, help without giving it away.

    >>> check("1.1", 6).correct
    False
    """
    found = exercise_named(exercise)
    if answer is ... or answer is None:
        nudge = f'Put your answer in place of the dots, or ask for course.hint("{found.name}").'
        return Verdict("neutral", "Not answered yet.", nudge)
    return mark(found.question(), answer)


def hint(exercise: str) -> Verdict:
    """A nudge towards the method."""
    return Verdict("neutral", "Hint:", exercise_named(exercise).question().hint)


def mark(question: Question, answer: object) -> Verdict:
    given = read(answer)
    if given is None:
        ways = 'Write one number, such as 1250, 2 / 7, 0.286 or "28.6%".'
        return Verdict("wrong", f"I cannot read {quoted(answer)} as a number.", ways)
    if _is(question, given, question.answer):
        return Verdict("right", "Correct.", f"The answer is {written(question)}.")
    return Verdict("wrong", "Not yet.", _advice(question, given))


def _is(question: Question, given: Given, target: Number) -> bool:
    return given.value == target if question.kind == "count" else matches(given, target)


def _advice(question: Question, given: Given) -> str:
    if question.kind != "count" and rounds_to(given, question.answer):
        return "That is rounded too far to tell. Give three significant figures, or a fraction."
    for advice, mistake in question.mistakes.items():
        if _is(question, given, mistake):
            return advice
    hinted = f"Hint: {question.hint}"
    if question.kind == "count":
        whole = given.value >= 0 and given.value.denominator == 1
        return hinted if whole else f"This asks how many, so it needs a whole number. {hinted}"
    if question.kind == "probability" and not 0 <= given.value <= 1:
        return 'A probability lies between 0 and 1. Write a percentage in quotes, as "28.6%".'
    exact = Fraction(question.answer)
    if abs(given.value - exact) < abs(exact) / 200:
        return f"That is close. If you rounded along the way, keep more digits. {hinted}"
    return hinted


def written(question: Question) -> str:
    """``1,326``, ``9/47, or about 0.1915``, or a decimal alone if the fraction is unwieldy."""
    exact = Fraction(question.answer)
    if exact.denominator == 1:
        return f"{exact.numerator:,}"
    decimal = f"{float(exact):.4g}"
    if not isclose(float(decimal), exact):
        decimal = f"about {decimal}"
    tidy = isinstance(question.answer, Fraction) and exact.denominator < 100_000
    return f"{exact}, or {decimal}" if tidy else decimal


def versus(exact: Number, trials: Iterable[float]) -> Verdict:
    """Compare an exact probability or mean with trials: true and false, or else numbers.

    They agree if the average of the trials is within three standard errors of the exact value.

    >>> versus(0.5, [True, False] * 50).correct
    True
    """
    try:
        target, results = float(exact), [float(trial) for trial in trials]
    except (TypeError, ValueError, OverflowError):
        raise PokerError("versus needs one exact number, and then a list of results.") from None
    if len(results) < 2 or not all(map(isfinite, [target, *results])):
        raise PokerError("versus needs at least two results, with no value missing or infinite.")
    # A rare event may never turn up, and then the trials show no spread of their own.
    yes_or_no = set(results) <= {0, 1} and 0 <= target <= 1
    spread = sqrt(target * (1 - target)) if yes_or_no else stdev(results)
    average, allowed = fmean(results), LUCK * spread / sqrt(len(results))
    heading = f"Exact {target:.4f}, simulated {average:.4f}."
    luck = f"In {len(results):,} trials, luck can explain a gap of up to {allowed:.4f}"
    if abs(average - target) <= allowed + 1e-12:
        return Verdict("right", heading, f"{luck}, so they agree.")
    return Verdict("wrong", heading, f"{luck}, so they disagree.")
