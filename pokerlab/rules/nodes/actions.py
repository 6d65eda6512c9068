"""Nodes for what is done at one point in a deal."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pokerlab.rules.nodes.parts import (
    FREE,
    Action,
    CardSet,
    Face,
    Middle,
    Pick,
    Price,
    Side,
    Slots,
    Strength,
    Who,
)

# Dealing to players


@dataclass(frozen=True)
class Deal(Action):
    """With ``keep_down``, an up card comes down to a player with fewer down cards than that.
    With ``switch``, a player may pay to have it the other way, up to ``most_down`` down cards."""

    count: int
    face: Face
    who: Who = "all"
    keep_down: int = 0
    switch: Price | None = None
    most_down: int | None = None


@dataclass(frozen=True)
class Offer(Action):
    """A card that a player may take at a price, or must unless they fold."""

    face: Face
    price: Price = FREE
    who: Who = "all"
    or_fold: bool = False


@dataclass(frozen=True)
class Push(Action):
    """An up card each, which its receiver may refuse for the next card of the deck."""

    to: Literal["left", "muck"]
    price: Price = FREE
    once: bool = False  # once in the whole deal


@dataclass(frozen=True)
class PassAround(Action):
    """An up card each and one more to a rotating lead; one up card is then passed along."""


@dataclass(frozen=True)
class Gather(Action):
    """Up cards go round until one matches a rank that a player holds, who takes it."""


@dataclass(frozen=True)
class Market(Action):
    """Each player buys a table card, priced oldest first, or the top of the deck."""

    prices: tuple[Price, ...]
    deck: Price
    deck_face: Face


# The middle of the table


@dataclass(frozen=True)
class Lay(Action):
    """Deal to the middle. ``sizes`` are the rows, or else the one number of cards."""

    zone: Middle
    sizes: tuple[int, ...]
    up: bool
    shape: str = "line"

    @property
    def count(self) -> int:
        return sum(self.sizes)


@dataclass(frozen=True)
class Turn(Action):
    """A flip as it is worded ("the next two opposite"). Planning turns it into a ``Flip``."""

    zone: Middle
    count: int | None = None
    route: str = "next"
    chooser: Literal["called", "dealer"] | None = None


@dataclass(frozen=True)
class Flip(Action):
    """Turn up ``count`` of those ``slots`` still face down: in order, or as a player chooses."""

    zone: Middle
    slots: Slots
    count: int
    chooser: Literal["called", "dealer"] | None = None


@dataclass(frozen=True)
class Drop(Action):
    """The common just flipped is discarded if it is one of these."""

    cards: CardSet


@dataclass(frozen=True)
class Kill(Action):
    """The picked cards' ranks leave play for the whole deal, or make their holders fold."""

    pick: Pick
    replace: bool = False
    fold: bool = False


@dataclass(frozen=True)
class Reshuffle(Action):
    """The discards go back into the deck."""


# What players do with their cards


@dataclass(frozen=True)
class Draw(Action):
    """Replace one of ``counts`` cards, or ``with_ace`` by showing an ace, at ``price`` each.

    A replacement lies as the card it replaces did, unless ``face`` says otherwise. With
    ``swap_face``, one for an up card may come down if a down card is turned up.
    """

    counts: tuple[int, ...]
    with_ace: int = 0
    price: Price = FREE
    face: Face | None = None
    swap_face: bool = False
    zone: Literal["hand", "down", "up"] = "hand"
    barred: CardSet = frozenset()  # may not be discarded
    to_table: bool = False


@dataclass(frozen=True)
class Discard(Action):
    """Discard ``count`` cards or, with ``keep``, all but that many."""

    count: int
    zone: Literal["hand", "down", "up"] = "hand"
    keep: bool = False
    optional: bool = False
    onto_deck: bool = False
    to_table: bool = False


@dataclass(frozen=True)
class Pass(Action):
    """All at once, pass cards: each move is (how many, seats to the left; negative is right)."""

    moves: tuple[tuple[int, int], ...]
    zone: Literal["hand", "down", "up"] = "hand"
    turn_up: bool = False
    at_random: bool = False


@dataclass(frozen=True)
class HoldUp(Action):
    """Players show everyone else the cards that they may not look at themselves."""


@dataclass(frozen=True)
class Stack(Action):
    """Each player fixes the order in which their down cards will be rolled."""


@dataclass(frozen=True)
class Roll(Action):
    """Each player turns up one of ``counts`` of their down cards."""

    counts: tuple[int, ...]
    how: Literal["choice", "stack", "random"] = "choice"
    together: bool = True


@dataclass(frozen=True)
class RollToBeat(Action):
    """The next player turns up cards until theirs is the best hand showing."""

    table: bool = False  # the first table card is a hand to beat


@dataclass(frozen=True)
class Declare(Action):
    choices: tuple[str, ...]  # ("in", "out"), ("high", "low") or ("high", "low", "both")
    together: bool = True
    first: "Opener" = "left"


# Chips and control

Opener: TypeAlias = Literal[
    "left", "high", "low", "raiser", "left of called", "mover", "rotating", "dealer"
]


@dataclass(frozen=True)
class Bet(Action):
    """A betting round. ``mover`` is whoever just took or turned cards; with none it is skipped."""

    opener: Opener = "left"
    duty: Literal["bet", "bet or fold"] | None = None
    needs: Strength | None = None  # to open


@dataclass(frozen=True)
class Pay(Action):
    price: Price
    who: Who = "all"
    or_fold: bool = False


@dataclass(frozen=True)
class Fold(Action):
    """The player who set off the trigger folds, or their neighbour, or the lowest hand showing."""

    who: Literal["them", "left", "right", "lowest"] = "them"


@dataclass(frozen=True)
class Win(Action):
    """The player who set off the trigger wins at once: everything, or the high half."""

    side: Side | None = None


@dataclass(frozen=True)
class Redeal(Action):
    when: Literal["always", "unopened", "high wants", "low wants"] = "always"
    ante: bool = False
    everyone: bool = False  # folded players are dealt back in


@dataclass(frozen=True)
class Repeat(Action):
    """As worded: the ``last`` few rules, or ``rules`` first to last. Planning writes it out in
    full or turns it into a ``Loop``."""

    last: int = 0
    actions: bool = False  # ``last`` counts only the rules that do something
    rules: tuple[int, int] | None = None
    times: int = 0
    until: str | None = None


@dataclass(frozen=True)
class Loop(Action):
    """Go ``back`` so many steps, unless the loop's end has come."""

    back: int
    until: str  # "bet", "deck", "declined", "all up" or "one left"


@dataclass(frozen=True)
class Showdown(Action):
    """The pot is split between ``sides``: "high", "low", "card" (the split card) or "left" (the
    player to the winner's left). With ``leg`` the winner earns a mark and the pot stays."""

    sides: tuple[str, ...]
    declared: bool | None = None  # None until planning, where the wording does not say
    leg: bool = False
