"""What events and quantities are read into, as frozen data.

Every node speaks of "the cards": those dealt, in order, unless an ``Of`` above it picks others.
A quantity's value is a number. Suits, colours, patterns and categories are numbered, and ``label``
gives their names. What never comes has the place ``NEVER``, and what is not there the value NaN.
"""

import operator
from collections.abc import Callable, Hashable, Iterable
from math import inf, isfinite
from typing import Any, ClassVar, Literal, TypeAlias

from pokerlab.cards import ACE, CARDS, SUIT_NAMES, Card
from pokerlab.hands.rankings import USUAL_ORDER
from pokerlab.rules.nodes import CardSet as CardSet
from pokerlab.rules.nodes.nouns import Part as Part

By: TypeAlias = Literal["rank", "suit", "colour"]
Level: TypeAlias = tuple[int, int]
"""A hand's place in ``CATEGORIES``, and the rank that it is named for: its pair, or its top."""

ANY_CARD: CardSet = frozenset(CARDS)
CATEGORIES = USUAL_ORDER[::-1]
COLOURS = ("black", "red")
NEVER, NONE, MANY = inf, "none", 999
WORST: Level = (0, 0)
UNBEATEN: Level = (len(CATEGORIES), 0)
RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
    "apart": lambda one, other: abs(one - other),
}


class Event(Part):
    """Something that is true or false of a deal."""


class Quantity(Part):
    """Something that a deal has a value of."""

    @property
    def unit(self) -> str:
        """One of number, rank, suit, colour, pattern and category. Like compares with like."""
        return "number"

    def label(self, value: Any) -> Hashable | None:
        """A value's name, for a quantity that has names of its own."""
        return None


class Subject(Part):
    """Whose cards, or which. ``words`` names them, as in "the first two cards"."""

    plural: ClassVar[bool] = False

    @property
    def words(self) -> str:
        raise NotImplementedError

    @property
    def size(self) -> int | None:
        """How many cards these are, if the words alone tell."""
        return None

    def having(self, event: Event) -> Event | None:
        """The event as said of this subject, or None if it cannot be."""
        return Of(self, event)

    def measured(self, quantity: Quantity) -> Quantity | None:
        return Of(self, quantity)


# Subjects


class Dealt(Subject):
    """All the cards."""

    @property
    def words(self) -> str:
        return "the hand"

    def having(self, event: Event) -> Event:
        return event

    def measured(self, quantity: Quantity) -> Quantity:
        return quantity


class Handful(Subject):
    """All the cards, in words that say how many there are, such as "both cards"."""

    cards: int

    @property
    def words(self) -> str:
        return "the hand"

    @property
    def size(self) -> int:
        return self.cards


class Places(Subject):
    """The cards at some places, counted from 1, or back from -1 for the last."""

    places: tuple[int, ...]

    @property
    def words(self) -> str:
        from pokerlab.probability.questions.saying import places_said

        return places_said(self.places)

    @property
    def size(self) -> int:
        return len(self.places)


class Beside(Subject):
    """The cards "before" or "after" a marked card, the one "at" the mark, or the "next" one."""

    side: Literal["before", "after", "at", "next"]
    mark: "Position"

    @property
    def words(self) -> str:
        from pokerlab.probability.questions.saying import mark_said

        sides = {"at": "", "next": "the card after "}
        return sides.get(self.side, f"the cards {self.side} ") + mark_said(self.mark)

    @property
    def size(self) -> int | None:
        return 1 if self.side in ("at", "next") else None


class Only(Subject):
    """Those of the cards that are of a kind, as in "the highest spade"."""

    cards: CardSet

    @property
    def words(self) -> str:
        from pokerlab.probability.questions.saying import kind_said

        return f"the {kind_said(self.cards, 2)}"


DEALT = Dealt()


class Of(Event, Quantity):
    """An event or quantity of a subject's cards."""

    subject: Subject
    part: Event | Quantity

    @property
    def unit(self) -> str:
        return self.part.unit if isinstance(self.part, Quantity) else "number"

    def label(self, value: Any) -> Hashable | None:
        return self.part.label(value) if isinstance(self.part, Quantity) else None


class Function(Event, Quantity):
    """A Python function of a tuple of cards. With ``test``, only its truth matters."""

    call: Callable[[tuple[Card, ...]], Any]
    test: bool = False

    def values(self) -> dict[str, Any]:
        return {"call": id(self.call), "test": self.test}  # not everything callable has a hash


# Quantities


class Constant(Quantity):
    value: int


class Count(Quantity):
    cards: CardSet


class Groups(Quantity):
    """How many ranks, suits or colours have from ``least`` to ``most`` cards here. Jokers have
    none, and a group that the deck lacks is not counted as empty."""

    by: By
    least: int = 1
    most: int = MANY


class Length(Quantity):
    """The number of cards in the longest or the shortest rank, suit or colour."""

    by: By
    longest: bool = True


class Run(Quantity):
    """The most ranks in a row. As in a straight, an ace is high or low."""


class Pattern(Quantity):
    """The lengths of the four suits, longest first, as numbered by ``pattern_number``."""

    @property
    def unit(self) -> str:
        return "pattern"


class Extreme(Quantity):
    """The highest or lowest rank, suit or colour. Of one card, that is simply its own."""

    by: By = "rank"
    highest: bool = True
    ace: int = ACE

    @property
    def unit(self) -> str:
        return self.by


class Total(Quantity):
    """The sum of what the cards are ``worth``, for each rank from two to ace."""

    worth: tuple[int, ...]
    name: str


class Position(Quantity):
    """Where the nth card of a kind comes, counted from 1. The last is -1."""

    cards: CardSet
    nth: int = 1


class Neighbours(Quantity):
    """How often a card of one kind lies next to a card of the other, in either order."""

    one: CardSet
    other: CardSet


class Category(Quantity):
    """The place in ``CATEGORIES`` of the best five cards. Jokers are wild."""

    @property
    def unit(self) -> str:
        return "category"


class Sum(Quantity):
    """Two quantities joined by one of ``SIGNS``."""

    left: Quantity
    sign: str
    right: Quantity


# Events


class Compare(Event):
    """False if either side is NaN, or if both are ``NEVER``."""

    left: Quantity
    relation: str
    right: Quantity


class Complete(Event):
    """Every card of a kind that the deck holds is here."""

    cards: CardSet


class Makes(Event):
    """The best five cards are at ``least`` one level and ``below`` another."""

    least: Level = WORST
    below: Level = UNBEATEN


class Not(Event):
    event: Event


class All(Event):
    events: tuple[Event, ...]


class AnyOf(Event):
    events: tuple[Event, ...]


CERTAIN = All(())
Node: TypeAlias = Event | Quantity
ORDERED = (Places, Beside, Position, Neighbours, Function)  # what may go by the cards' order


def has(nodes: Part | Iterable[Part], *kinds: type[Part]) -> bool:
    """Whether any part of a tree, or of several, is of one of some kinds."""
    trees = [nodes] if isinstance(nodes, Part) else nodes
    return any(isinstance(part, kinds) for tree in trees for part in tree.parts(Part))


def conjuncts(event: Event) -> tuple[Event, ...]:
    return event.events if isinstance(event, All) else (event,)


def joined(kind: type[All | AnyOf], events: Iterable[Event]) -> Event:
    """The events under one ``All`` or ``AnyOf``, with no needless nesting."""
    nested = (event.events if isinstance(event, kind) else (event,) for event in events)
    flat = tuple(dict.fromkeys(event for some in nested for event in some))
    return flat[0] if len(flat) == 1 else kind(flat)


def compared(quantity: Quantity, relation: str, number: int) -> Compare:
    return Compare(quantity, relation, Constant(number))


def every(cards: CardSet) -> Compare:
    """That no card is of any other kind."""
    return compared(Count(ANY_CARD - cards), "=", 0)


def group_of(card: Card, by: By) -> int | None:
    """The number of a card's rank, suit or colour. A joker has none."""
    return None if not card.rank else int(card.red) if by == "colour" else getattr(card, by)


def pattern_number(lengths: Iterable[int]) -> int:
    return sum(length * 1000**at for at, length in enumerate(sorted(lengths)))


def label(quantity: Quantity, value: Any) -> Hashable:
    """A value as a table shows it. Ranks stay numbers, from 2 to 14."""
    if isinstance(quantity, Function):
        return value  # type: ignore[no-any-return]
    if (own := quantity.label(value)) is not None:
        return own
    if not isfinite(value):
        return NONE
    number = int(value)
    if quantity.unit == "pattern":
        return "-".join(str(number // 1000**at % 1000) for at in (3, 2, 1, 0))
    names = {"suit": SUIT_NAMES, "colour": COLOURS, "category": CATEGORIES}.get(quantity.unit)
    return names[number] if names else number if number == value else float(value)
