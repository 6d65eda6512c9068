"""A hand's strength as one integer, from 0 to 2**24 - 1. Greater is better, for lows too.

Poker
    ``tier << 20 | v1 << 16 | v2 << 12 | v3 << 8 | v4 << 4 | v5``, and for a low ``LOW`` minus
    that. ``tier`` counts up from the end of ``ranking.order``: its last category is 0, whether
    or not straights and flushes are switched on. The v's are the ranks of the cards that play,
    one for each card, bigger sets first and then higher ranks: 9-9-K-K-K is 13, 13, 13, 9, 9. A
    card that is missing, or beyond ``ranking.size``, is 0. An ace is 1 under ``ace_low`` and at
    the foot of a wheel (5, 4, 3, 2, 1, or 9, 8, 7, 6, 1 in short deck), and otherwise 14.
Badugi
    ``count << 20 | (0xFFFFF - v's)``, with the ``count`` cards that play packed as above,
    highest first. Were the ranking not a low, the v's would not be subtracted.
Points
    The total in half-points, and for a low ``LOW`` minus that.
"""

from collections.abc import Sequence

from pokerlab.english import listed, plural
from pokerlab.errors import PokerError, quoted
from pokerlab.hands.rankings import CARD_COUNTS, HIGH_CARD, Ranking, top_card
from pokerlab.hands.targets import in_points

LOW = 0xFFFFFF
NO_HAND = -1
_VALUES = 0xFFFFF


def _packed(values: Sequence[int]) -> int:
    packed = 0
    for value in values:
        packed = packed << 4 | value
    return packed << 4 * (5 - len(values))


def poker_score(category: str, values: Sequence[int], ranking: Ranking) -> int:
    score = (len(ranking.order) - 1 - ranking.order.index(category)) << 20 | _packed(values)
    return LOW - score if ranking.low else score


def badugi_score(values: Sequence[int], ranking: Ranking) -> int:
    return len(values) << 20 | (_VALUES - _packed(values) if ranking.low else _packed(values))


def half_points(score: int, ranking: Ranking) -> int:
    """A point count's total from its score, and the other way round."""
    return LOW - score if ranking.low else score


def values_of(score: int, ranking: Ranking) -> tuple[int, ...]:
    """The ranks that play, most important first. A low ace is 1."""
    if score < 0 or ranking.adds_up:
        return ()
    packed = LOW - score if ranking.low else score
    return tuple(value for shift in (16, 12, 8, 4, 0) if (value := packed >> shift & 15))


def shape_of(score: int, ranking: Ranking) -> str:
    """A poker score's entry in ``ranking.order``: "high card" even for a low."""
    return ranking.order[-1 - ((LOW - score if ranking.low else score) >> 20)]


def hand_size(score: int, ranking: Ranking) -> int:
    """How many cards play. A point count does not record it, and is never short."""
    if ranking.adds_up and score >= 0:
        return ranking.size
    return len(values_of(score, ranking))


def category_of(score: int, ranking: Ranking) -> str:
    """``"full house"``; for lows ``"7 high"``, ``"three cards"``; ``"12½ points"``."""
    if score < 0:
        return "no hand"
    if ranking.target:
        return ranking.target.describe(score)
    if ranking.kind == "points":
        total = half_points(score, ranking)
        return f"{in_points(total)} {plural('point', (total + 1) // 2)}"
    values = values_of(score, ranking)
    if not values:
        return CARD_COUNTS[0]
    if ranking.kind == "badugi":
        return top_card(values[0]) if len(values) == ranking.size else CARD_COUNTS[len(values)]
    shape = shape_of(score, ranking)
    return top_card(values[0]) if ranking.low and shape == HIGH_CARD else shape


def least_score(ranking: Ranking, category: str, rank: int = 0) -> int:
    """The weakest score that meets a qualifier.

    For high, ("one pair", 11) is jacks or better. For a low or Badugi, ("high card", 8) is eight
    or better. Rank 0 admits the whole category. For a point count, ``rank`` is the points.
    """
    if ranking.kind == "points":
        return half_points(2 * rank, ranking)
    top = ranking.value(rank)
    weakest = (top or 15, 15, 15, 15, 15) if ranking.low else (top, 0, 0, 0, 0)
    known = (HIGH_CARD, *CARD_COUNTS[1:]) if ranking.kind == "badugi" else ranking.order
    if category not in known:
        raise PokerError(
            f"The {ranking.name} ranking has no {quoted(category)}. Choose {listed(known, 'or')}."
        )
    if ranking.kind == "badugi":
        count = ranking.size if category == HIGH_CARD else CARD_COUNTS.index(category)
        return count << 20 | badugi_score(weakest, ranking) & _VALUES
    return poker_score(category, weakest, ranking)
