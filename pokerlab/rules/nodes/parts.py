"""The kinds of node, and the noun phrases that nodes share."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

from pokerlab.cards import Card

CardSet: TypeAlias = frozenset[Card]
Slots: TypeAlias = tuple[int, ...]
Middle: TypeAlias = Literal["common", "table"]
Side: TypeAlias = Literal["high", "low"]
Face: TypeAlias = Literal["down", "up", "blind"]
Who: TypeAlias = Literal["all", "them"]  # "them" is the player who set off a trigger


class Node:
    """One piece of a rule's meaning."""


class Action(Node):
    """Something that is done at one point in the deal."""


class Standing(Node):
    """Something that holds throughout."""


@dataclass(frozen=True)
class Rule:
    """One numbered line of a sheet, and what it means."""

    number: int
    text: str
    nodes: tuple[Node, ...] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Step:
    """A node and the rule it came from. Steps that mean the same are equal, however worded."""

    rule: Rule = field(compare=False, repr=False)
    node: Node


# Noun phrases


@dataclass(frozen=True)
class Pick:
    """A choice of cards, such as "the low common" or "your last down card".

    ``deck`` is every card; ``hand``, ``down`` and ``up`` are a player's own; ``common`` and
    ``table`` are those face up; ``shown`` is all players' up cards in the order they appeared;
    ``group`` is the middle card of the group of commons that a hand uses. ``among`` and ``slots``
    narrow the zone first, except that ``after`` takes the card that followed the last of
    ``among``. ``opposite low`` is the lowest cards of the other colour than the lowest card, and
    ``paired`` is the down cards that match one of the player's up cards. ``runs`` is those next
    to another in rank and suit, ``size`` the rank equal to how many there are, and ``one``
    whichever single card serves the player best.
    """

    zone: Literal["deck", "hand", "down", "up", "common", "table", "shown", "group"]
    which: Literal[
        "all",
        "low",
        "high",
        "first",
        "last",
        "after",
        "opposite low",
        "opposite high",
        "paired",
        "runs",
        "size",
        "one",
    ] = "all"
    count: int = 1
    among: CardSet | None = None
    slots: Slots | None = None
    place: str | None = None  # "centre", "corners", "row 1": planning turns it into slots


@dataclass(frozen=True)
class Price:
    unit: Literal["chip", "ante", "min bet", "max bet", "pot"]
    times: Fraction = Fraction(1)


FREE = Price("chip", Fraction(0))
POT = Price("pot")


@dataclass(frozen=True)
class Strength:
    """A bar for a hand to reach: ``("one pair", 11)`` is a pair of jacks."""

    category: str
    rank: int = 0
