"""Poker hands. A category by itself means that the best five cards make just that."""

from pokerlab.cards import ACE
from pokerlab.hands.rankings import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    PAIR,
    SETS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.holdings import each_of
from pokerlab.probability.questions.phrases.joining import either
from pokerlab.probability.questions.phrases.numbers import (
    AT_LEAST,
    PHRASES,
    phrase,
)
from pokerlab.reader.grammar import same
from pokerlab.reader.phrases.nouns import of_ranks, of_suits


def _hand(category: str, rank: int = 0) -> t.Makes:
    place = t.CATEGORIES.index(category)
    return t.Makes((place, rank), (place, rank + 1) if 0 < rank < ACE else (place + 1, 0))


@phrase("hand", "[a] <rank> high [<category>|hand]", "<category> (·|with) [a] <rank> high")
def _topped(rank: int, category: str = HIGH_CARD) -> t.Makes | None:
    topped = category in (HIGH_CARD, STRAIGHT, FLUSH, STRAIGHT_FLUSH)
    return _hand(category, rank) if topped else None


PHRASES["hand"] |= {
    "<category> [hand]": _hand,
    "a single pair": _hand(PAIR),
    "[a] royal [straight] flush": _hand(STRAIGHT_FLUSH, ACE),
    "[a|one] pair of <rank:many of a rank>": lambda rank: _hand(PAIR, rank),
    "[a] (set of|trip) <rank:many of a rank>": lambda rank: _hand(TRIPS, rank),
    "[a] (triple|triplet|set)": _hand(TRIPS),
    "three of a kind and a pair|a pair and three of a kind": _hand(FULL_HOUSE),
    "no hand [at all]": _hand(HIGH_CARD),
    "two different pair": _hand(TWO_PAIR),
    "nothing|a bust": _hand(HIGH_CARD),
}
PHRASES["hands"] |= {
    "<hand>": lambda hand: (hand,),
    "<hand> [·] (or|nor) <rest:hands>": lambda hand, rest: (hand, *rest),
    "<hand> · <rest:hands>": lambda hand, rest: (hand, *rest) if rest[1:] else None,
}
PHRASES["a holding"] |= {
    "[exactly|just|only] <it:hand>"
    "|<it:hand> ({ and nothing better }|(and|but) nothing better)": same,
    "<hand> or (better|higher|stronger|above|more)": lambda hand: t.Makes(hand.least),
    "<hand> or (worse|lower|weaker|below|less)": lambda hand: t.Makes(below=hand.below),
    "<rank:ranks> or better": lambda rank: t.Makes(_hand(PAIR, rank).least),
}
_THAN = "[a hand|anything|something]"
PHRASES["holding"] |= {
    f"~{AT_LEAST} [as good as] <hand>|(no|nothing) worse than <hand>": lambda hand: t.Makes(
        hand.least
    ),
    "at most <hand>|(no|nothing) better than <hand>": lambda hand: t.Makes(below=hand.below),
    f"{_THAN} ((better|higher|stronger|more) than|beat|beating) <hand>": lambda hand: t.Makes(
        hand.below
    ),
    f"{_THAN} (worse|lower|weaker|less) than <hand>": lambda hand: t.Makes(below=hand.least),
    "~(no|without) <hands>": lambda hands: t.Not(either(hands)),
}


@phrase(
    "holding", "<hand> [·] (including|counting) <other:hand>", "<hand> { including <other:hand> }"
)
def _including(hand: t.Makes, other: t.Makes) -> t.Event | None:
    if other.least[0] != t.CATEGORIES.index(STRAIGHT_FLUSH):
        return None
    if hand == _hand(STRAIGHT_FLUSH):
        return hand
    return t.AnyOf((hand, other)) if hand in (_hand(FLUSH), _hand(STRAIGHT)) else None


@phrase("holding", "<hand> [·] (excluding|not (counting|including)|that is not|other than) <hands>")
@phrase("holding", "<hand> { (excluding|not [counting|including]) <hands> }")
def _excluding(hand: t.Makes, hands: tuple[t.Makes, ...]) -> t.Event:
    overlapping = [x for x in hands if x.least < hand.below and hand.least < x.below]
    return t.All((hand, t.Not(either(overlapping)))) if overlapping else hand


@phrase("a holding", "~(a|one) pair of <sort>")
def _pair_among(sort: t.CardSet) -> t.Event | None:
    """As in "a pair of face cards", where the sort is some whole ranks."""
    ranks = sorted({card.rank for card in sort} - {0})
    whole = 1 < len(ranks) < 13 and sort == of_ranks(ranks)
    return t.AnyOf(tuple(_hand(PAIR, rank) for rank in ranks)) if whole else None


@phrase("a holding", "<hand> (in|of) <suit>", "a <suit> <hand>")
def _flush_in(hand: t.Makes, suit: int) -> t.Event | None:
    if hand == _hand(STRAIGHT_FLUSH, ACE):
        return each_of(of_ranks(range(10, ACE + 1)) & of_suits(suit))
    if hand == _hand(FLUSH):
        return t.All((hand, t.compared(t.Count(of_suits(suit)), ">=", 5)))
    return t.Of(t.Only(of_suits(suit)), hand) if hand == _hand(STRAIGHT_FLUSH) else None


def _of_ranks(category: str, a: int, b: int) -> t.Event | None:
    counts = (
        t.compared(t.Count(of_ranks([x])), "=", n)
        for x, n in zip((a, b), SETS[category], strict=True)
    )
    return t.All((_hand(category), *counts)) if a != b else None


PHRASES["holding"] |= {
    "[a full house [·|of]] <a:ranks> full of <b:ranks>"
    "|a full house [·|of] <a:ranks> over <b:ranks>": (lambda a, b: _of_ranks(FULL_HOUSE, a, b)),
    "two pair [·|of] <a:ranks> and <b:ranks>": lambda a, b: _of_ranks(TWO_PAIR, a, b),
    "a pair of <a:ranks> and a pair of <b:ranks>": lambda a, b: _of_ranks(TWO_PAIR, a, b),
}
