"""Reading ``deck=``, the cards that a counting question is dealt from."""

import re
from numbers import Integral

from pokerlab.cards import DECK, Card, rank_name
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.hands.rankings import Ranking
from pokerlab.hands.wilds import WildsLike, wild_cards


def read_deck(deck: WildsLike, rules: Ranking | None = None) -> frozenset[Card]:
    """The ordinary cards kept by a size (``36``), a range (``"7-A"``), or ranks and cards.

    None keeps every card, or all that the ranking ``rules`` has.

    >>> len(read_deck("7-A"))
    32
    """
    usable = frozenset(card for card in DECK if rules is None or card.rank in rules.ranks)
    if deck is None:
        return usable
    if isinstance(deck, Integral):
        size = whole(deck, "deck")
        if size % 4 or not 4 <= size <= 52:
            raise PokerError(
                f"deck={size} is not a whole number of ranks. Give a multiple of 4 up to 52, "
                "such as 36 for sixes to aces, and add any jokers with jokers=."
            )
        kept = frozenset(DECK[-size:])
    elif isinstance(deck, str) and (
        ends := re.fullmatch(r"\s*(\w+)\s*(?:-|–| to )\s*(\w+)\s*", deck)
    ):
        first, last = (
            max((c.rank for c in wild_cards(e, "deck")), default=0) for e in ends.groups()
        )
        # A range may go round the corner, as "A-9" does.
        kept = frozenset(c for c in DECK if (c.rank - first) % 13 <= (last - first) % 13)
    else:
        kept = wild_cards(deck, "deck")
    if not kept or any(card.joker for card in kept):
        raise PokerError(
            f"deck={quoted(deck)} should name the ordinary cards to keep, as '7-A' does. "
            "Add any jokers with jokers=."
        )
    if rules is not None and (extra := kept - usable):
        lowest = rank_name(min(card.rank for card in extra), plural=True)
        raise PokerError(
            f"The {rules.name} ranking has no {lowest}. "
            "Leave them out of deck=, or choose another ranking."
        )
    return kept
