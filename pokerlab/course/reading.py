"""Reading a student's answer, and deciding whether it is a fair way to write a number."""

import re
from decimal import Decimal
from fractions import Fraction
from math import floor, isfinite, log10
from numbers import Rational, Real
from typing import NamedTuple

from pokerlab.course.questions import Number

_DIGITS = r"[-+]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?"
_WRITTEN = re.compile(rf"({_DIGITS})\s*(?:(%)|(?:/|in|out of)\s*({_DIGITS}))?")
_FLOAT_NOISE = Fraction(1, 10**9)


class Given(NamedTuple):
    """``step`` is the size of the last decimal place written, or None for an exact fraction."""

    value: Fraction
    step: Fraction | None


def read(answer: object) -> Given | None:
    """A number, or text such as "9/47", "1 in 17", "19.1%" or "1,326". None for anything else."""
    if isinstance(answer, bool):
        return None
    if isinstance(answer, Rational):
        value = Fraction(int(answer.numerator), int(answer.denominator))
        return Given(value, Fraction(1) if value.denominator == 1 else None)
    if isinstance(answer, Real) and isfinite(answer):
        # Twelve digits drop the noise in a sum such as 1 - 0.809.
        return _decimal(f"{float(str(answer)):.12g}")
    if not isinstance(answer, str | Decimal) or len(text := str(answer).strip()) > 200:
        return None
    written = _WRITTEN.fullmatch(text.lower().replace("−", "-"))
    if not written:
        return None
    top, percent, bottom = written.groups()
    if bottom is None:
        return _decimal(top, 100 if percent else 1)
    divisor = _decimal(bottom).value
    return Given(_decimal(top).value / divisor, None) if divisor else None


def _decimal(text: str, per: int = 1) -> Given:
    number = Decimal(text.replace(",", ""))
    return Given(Fraction(number) / per, Fraction(10) ** int(number.as_tuple().exponent) / per)


def matches(given: Given, target: Number) -> bool:
    """Whether it is the target, exactly or to at least three significant figures.

    Three decimal places will also do if they hold two figures, as in 0.059 or 5.9%.
    """
    exact = Fraction(target)
    gap = abs(given.value - exact)
    if gap <= _FLOAT_NOISE * abs(exact):
        return True
    if given.step is None or not exact:
        return False
    first = Fraction(10) ** floor(log10(abs(exact)))
    step = min(given.step, first / (10 if first == Fraction(1, 100) else 100))
    cut_short = abs(given.value) < abs(exact) and gap < step <= first / 100
    return gap <= step / 2 or cut_short


def rounds_to(given: Given, target: Number) -> bool:
    """Whether it is the target, but rounded further than ``matches`` allows."""
    exact = Fraction(target)
    gap = abs(given.value - exact)
    return given.step is not None and gap <= min(given.step / 2, abs(exact) / 20)
