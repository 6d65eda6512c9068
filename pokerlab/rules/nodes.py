"""What a rule means, as plain frozen data.

An ``Action`` happens at its place in the list of rules. A ``Standing`` rule holds from the start,
wherever it is listed. Positions on the table ("slots") count from 0 here and from 1 for people.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

from pokerlab.cards import Card
from pokerlab.hands.targets import Target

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


# Standing rules


@dataclass(frozen=True)
class Wild(Standing):
    """The picked cards are wild, and with ``ranks`` every card of their ranks. A pick of a
    player's own cards makes wilds for that player alone, as does ``holding``: they are wild only
    for a player who holds one card from each of those sets. With ``in_suit``, it is those of its
    cards in the picked card's suit that are wild. With ``beyond``, a low or high card counts only
    if it is lower or higher than that one."""

    pick: Pick
    ranks: bool = False
    side: Side | None = None
    bug: bool = False
    holding: tuple[CardSet, ...] = ()
    in_suit: CardSet | None = None
    beyond: Pick | None = None


@dataclass(frozen=True)
class Tame(Standing):
    """Nothing is wild for a player who holds one of ``cards``, along with another wild if
    ``with_wild``, or whose wilds are of fewer than ``ranks`` ranks. With ``shown``, nothing is
    wild for anyone once one of ``cards`` has appeared face up."""

    cards: CardSet = frozenset()
    with_wild: bool = False
    ranks: int = 0
    shown: bool = False


@dataclass(frozen=True)
class Blank(Standing):
    """These cards stay in the hand but never play."""

    cards: CardSet


@dataclass(frozen=True)
class MadeOf(Standing):
    """One side's hand is the player's up cards alone, or their down cards alone."""

    side: Side
    zone: Literal["up", "down"]


@dataclass(frozen=True)
class Unbeatable(Standing):
    """At the showdown, ``count`` of these cards beat every hand."""

    count: int
    cards: CardSet


@dataclass(frozen=True)
class When(Standing):
    """A trigger. ``up``: a player gets one of ``cards`` face up. ``common``: one shows in the
    middle. ``shown``: either. ``wild`` and ``pair``: a player's up card is wild, or pairs another.
    ``empty`` and ``quads``: a player has no cards, or four of a rank."""

    event: Literal["up", "common", "shown", "wild", "pair", "empty", "quads"]
    cards: CardSet | None
    then: tuple[Action, ...]


@dataclass(frozen=True)
class Limit:
    """How many cards of a hand come from somewhere: ``down``, ``hand``, ``common``, or one group
    of commons (``adjacent``, ``row``, ``row or column``, ``line``, ``arm``...)."""

    source: str
    counts: tuple[int, ...] | None = None
    sizes: tuple[int, ...] = ()  # of the groups meant, where the wording gives them


@dataclass(frozen=True)
class Use(Standing):
    """A hand keeps all the limits of any one alternative."""

    alternatives: tuple[tuple[Limit, ...], ...]


@dataclass(frozen=True)
class Rank(Standing):
    """A named ranking or a point count (half-points for two to ace), for one side or both.
    Where cards have two values, the count named "fewest" is the one that a low would use."""

    name: str
    side: Side | None = None
    points: tuple[int, ...] = ()
    target: Target | None = None


@dataclass(frozen=True)
class Outranks(Standing):
    better: str
    worse: str


@dataclass(frozen=True)
class Qualify(Standing):
    side: Side | None
    needs: Strength


@dataclass(frozen=True)
class BeatTable(Standing):
    """A winner must beat the table's hand, or ``fresh`` cards off the deck."""

    fresh: int = 0


@dataclass(frozen=True)
class SplitCard(Standing):
    """Half the pot goes to this card, narrowed to the suit of ``suit_of`` if that is given."""

    pick: Pick
    suit_of: Pick | None = None
    ties_void: bool = False


@dataclass(frozen=True)
class MatchPot(Standing):
    """Guts: those who went in and lost match the pot, and everyone is dealt in again.
    With ``opener``, only the player who opened the betting can be made to match it."""

    ante: bool = False
    opener: bool = False
    double_if_drew: bool = False
    to_winner: bool = False  # the losers pay the winner instead, and the pot stays


@dataclass(frozen=True)
class NoWinner(Standing):
    """If nobody goes ``in``, or nobody ``qualifies``: the best hand pays, and all are redealt."""

    because: Literal["in", "qualifies"]
    best_pays: Price = FREE
    shared: bool = False  # those still in share the pot instead


@dataclass(frozen=True)
class Deck(Standing):
    without: CardSet = frozenset()
    jokers: int = 0


@dataclass(frozen=True)
class Setting(Standing):
    """A switch or a number. A later rule overrides an earlier one. ``SETTINGS`` lists them."""

    name: str
    value: object = True


SETTINGS = {
    "seats": "(least, most) players",
    "ante": "chips",
    "antes": "everyone antes, even with blinds",
    "blinds": "(small, big)",
    "limit": "'fixed', 'pot' or 'no'",
    "bets": "the fixed bet, round by round",
    "raises": "the most raises in a fixed-limit round",
    "cap": "the most that matching the pot can cost",
    "legs": "deals that a player must win to take the pot",
    "place": "2 if the second best hand wins",
    "reshuffle": "discards refill an empty deck, as they do anyway",
    "as usual": "the rule only restates what happens anyway",
    "draw any": "every draw is of any number of cards",
    "ace low": "the ace is low when picking the low or high card",
    "low aces": "the ace is low in a low hand",
    "both ties": "a tie after declaring both shares that half",
    "short straights": "straights and flushes count in three- and four-card games",
    "straights": "whether straights count",
    "flushes": "whether flushes count",
    "wheel": "the rank above the ace in the lowest straight",
    "beat or fold": "a player who turns up every card and is still behind folds",
}
