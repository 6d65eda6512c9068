"""What a question can say of a game, beyond what it can say of some cards."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any, Literal

from pokerlab.english import listed
from pokerlab.hands import Ranking, category_of
from pokerlab.probability.goals import Goal
from pokerlab.probability.questions import tree as t

# In place of a seat's number. THEM is each player in turn, under a ``Crowd``.
# SAME is "he" or "they": the one seat that the question names.
THEM, ME, DEALER, WINNER, SAME = -1, -2, -3, -4, -5
STREETS = ("flop", "turn", "river")
OWN = {"start": "starting cards", "hand": "own cards", "up": "up cards", "down": "down cards"}


def seat_said(seat: int) -> str:
    return {
        THEM: "the player",
        WINNER: "the winner",
        ME: "your seat",
        DEALER: "the dealer",
        SAME: "that seat",
    }.get(seat, f"seat {seat}")


def seats_in(node: t.Part) -> set[int]:
    return {part.seat for part in node.parts(t.Part) if hasattr(part, "seat")}


class Verb(t.Event):
    """What somebody, not yet named, "is dealt", "has", "shows" or "makes", perhaps by a street."""

    verb: Literal["is dealt", "has", "shows", "makes"]
    event: t.Event
    street: str = ""


class Zone(t.Subject):
    """Cards that are just cards, whatever the verb."""

    def having(self, event: t.Event) -> t.Event | None:
        if any(verb.street for verb in event.parts(Verb)) or seats_in(event):
            return None
        return t.Of(self, event.mapped(lambda x: x.event if isinstance(x, Verb) else x))


class Held(Zone):
    """A seat's "start", its whole "hand" at the end, or the "up" or "down" cards of that.

    Until the game is known, the zone may also be "nth", or what the seat "shows".
    """

    zone: str
    seat: int

    plural = True

    @property
    def words(self) -> str:
        return f"{seat_said(self.seat)}'s {OWN.get(self.zone, 'cards')}"


class Middle(Zone):
    """The "board" or the "table" cards. ``places`` are those that the game has for a street."""

    zone: str
    street: str = ""
    places: tuple[int, ...] | None = None

    @property
    def words(self) -> str:
        return f"the {self.street or self.zone}"

    @property
    def size(self) -> int | None:
        return {"flop": 3, "turn": 1, "river": 1}.get(self.street)


class Together(Zone):
    zones: tuple[Zone, ...]
    name: str = ""

    plural = True

    @property
    def words(self) -> str:
        return self.name or listed(zone.words for zone in self.zones)


class Everywhere(Zone):
    """All the cards that are "dealt", or that come "up", whoever they go to."""

    zone: str

    @property
    def words(self) -> str:
        return "the deal"


class Named(t.Event):
    """The cards make a hand. Which ranking is meant depends on whose cards they are."""

    goal: Goal


class InRange(t.Event):
    """Two of the cards are in a range of two-card hands."""

    text: str


class Pocket(t.Event):
    """An event of just those starting cards that come face down."""

    event: t.Event
    words: str


class HigherPair(t.Event):
    """A seat's two starting cards are a higher pair than those of the seat that it is beside."""

    seat: int
    besides: int = ME


class Folds(t.Event):
    seat: int


class Takes(t.Event):
    """A seat gets just one part in so many of the pot."""

    seat: int
    ways: int


class PairsBoard(t.Event):
    """A street's card has the rank of an earlier common."""

    card: Middle


class Shows(t.Event):
    """A seat's best hand at the showdown, by the game's rules."""

    seat: int
    goal: Goal


class SoFar(t.Event):
    """A seat's best hand from its ``own`` cards, and the board up to a street."""

    own: Held
    goal: Goal
    shared: Middle | None = None


class Fares(t.Event):
    """A seat takes a side of the pot alone, only shares one, takes all, takes none, or takes any.

    A ``side`` limits that to one side, and a ``goal`` to the side that the hand is for.
    """

    seat: int
    how: Literal["wins", "ties", "scoops", "loses", "is paid"]
    side: str = ""
    goal: Goal | None = None


class Beats(t.Event):
    seat: int
    other: int
    behind: bool = False  # it is the other way round


class Redeal(t.Event):
    """The deal is thrown in, or nobody wins it."""


class Split(t.Event):
    """More than one seat is paid."""


class Crowd(t.Quantity):
    """How many seats an event is true of: of any "player", any "other" one, or any "winner"."""

    event: t.Event
    who: Literal["player", "other", "winner"] = "player"
    besides: int = ME  # whom the others are not
    size: int = 0  # how many the question says that they are


class Several(t.Event):
    """From ``least`` to ``most`` of a crowd, or ``every`` one of them."""

    crowd: Crowd
    least: int = 1
    most: int = t.MANY
    every: bool = False


class HandOf(t.Quantity):
    """The score of the hand that a seat shows. ``ranking`` is the game's for the side."""

    seat: int
    side: str = ""
    ranking: Ranking | None = None

    @property
    def unit(self) -> str:
        return "hand"

    def label(self, value: Any) -> Hashable:
        assert self.ranking
        return category_of(max(int(value), -1), self.ranking)


class Wilds(t.Quantity):
    seat: int
    zone: str = "hand"


class Discards(t.Quantity):
    """How many starting cards a seat gives up. With ``drawn``, it gets as many back."""

    seat: int
    drawn: bool = False


class Share(t.Quantity):
    seat: int

    def label(self, value: Any) -> Hashable:
        return Fraction(value).limit_denominator(10**7)


class OfDeal(t.Function):
    """A Python function of a ``Deal``."""
