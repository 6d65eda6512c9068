"""A question, and the family of questions that differ from it only in their numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from math import comb
from typing import Any, Literal, TypeAlias

Number: TypeAlias = int | Fraction | float


@dataclass(frozen=True)
class Question:
    """``working`` is for the answer key. ``mistakes`` maps advice to the answer that earns it.

    ``rough`` holds what the method gives from a rounded figure that the lesson prints.
    """

    text: str
    kind: Literal["count", "probability", "number"]
    answer: Number
    working: str
    hint: str
    mistakes: dict[str, Number] = field(default_factory=dict)
    rough: tuple[Number, ...] = ()


@dataclass(frozen=True)
class Exercise:
    """The first of ``settings`` is asked in the lesson. The others are kept for worksheets."""

    name: str
    make: Callable[..., Question]
    settings: tuple[dict[str, Any], ...]

    @property
    def lesson(self) -> int:
        return int(self.name.split(".")[0])

    def question(self, version: int = 0) -> Question:
        return self.make(**self.settings[version])


def exercise(name: str, **choices: Sequence[Any]) -> Callable[[Callable[..., Question]], Exercise]:
    """Make an exercise of a function. The lesson uses the first choice for each argument."""
    every = product(*map(dict.fromkeys, choices.values()))
    settings = tuple(dict(zip(choices, values, strict=True)) for values in every)
    return lambda make: Exercise(name, make, settings)


def none_of(wanted: int, among: int, dealt: int) -> Fraction:
    """The chance that a deal misses every wanted card."""
    return Fraction(comb(among - wanted, dealt), comb(among, dealt))
