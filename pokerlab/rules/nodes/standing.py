"""Nodes for what holds throughout a deal."""

from dataclasses import dataclass
from typing import Literal

from pokerlab.hands.targets import Target
from pokerlab.rules.nodes.parts import FREE, Action, CardSet, Pick, Price, Side, Standing, Strength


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
    "as usual": "the rule only restates what happens anyway",
    "draw any": "every draw is of any number of cards",
    "ace low": "the ace is low when picking the low or high card",
    "low aces": "the ace is low in a low hand",
    "both ties": "a tie after declaring both shares that half",
    "folds escape": "at guts, a player who goes in and then folds does not match the pot",
    "short straights": "straights and flushes count in three- and four-card games",
    "straights": "whether straights count",
    "flushes": "whether flushes count",
    "wheel": "the rank above the ace in the lowest straight",
    "beat or fold": "a player who turns up every card and is still behind folds",
}
