"""An event set among all that could happen, for its picture."""

from collections import Counter
from typing import Any, NamedTuple

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Chance, Found
from pokerlab.probability.questions.saying import said
from pokerlab.probability.questions.showing import value_shown
from pokerlab.probability.solving import Method


class Breakdown(NamedTuple):
    """For each value of a quantity, its ``names``, and its weight ``within`` the event and
    ``without``. With no such quantity, the values are just that the event happens or not."""

    quantity: t.Quantity | None
    words: str
    names: dict[Any, str]
    within: Counter[Any]
    without: Counter[Any]
    found: Found


def _behind(node: t.Part) -> t.Quantity | None:
    """The first quantity that an event asks about."""
    match node:
        case t.Compare(left, _, _):
            return left
        case t.Makes():
            return t.Category()
        case t.Complete(cards):
            return t.Count(cards)
        case t.Not(event) | t.All((event, *_)) | t.AnyOf((event, *_)):
            return _behind(event)
        case t.Of(subject, part) if subject.size != 1 and (inner := _behind(part)):
            return subject.measured(inner)
    return None


def breakdown(chance: Chance) -> Breakdown:
    """By the quantity behind the event, if that can be had as exactly as the chance was."""
    method = Method() if chance.exact else chance.found.method
    if method and (quantity := _behind(chance.asked.nodes[0])):
        found = again(chance, quantity, method)
        if found.found.exact == chance.exact:
            return found
    return _split(None, chance.found)


def again(chance: Chance, quantity: t.Quantity | None, method: Method) -> Breakdown:
    nodes = [quantity, *chance.asked.nodes] if quantity else chance.asked.nodes
    return _split(quantity, chance.asked.solve(nodes, method))


def _split(quantity: t.Quantity | None, found: Found) -> Breakdown:
    sides: dict[bool, Counter[Any]] = {True: Counter(), False: Counter()}
    for row, weight in found.weights.items():
        sides[bool(row[-1])][row[0]] += weight  # type: ignore[assignment]
    names: dict[Any, str] = {True: "happens", False: "does not"}
    if quantity:
        values = sorted({*sides[True], *sides[False]})
        names = {value: value_shown(quantity, t.label(quantity, value)) for value in values}
    return Breakdown(
        quantity, said(quantity) if quantity else "", names, sides[True], sides[False], found
    )
