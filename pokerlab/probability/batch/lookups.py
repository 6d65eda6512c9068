"""A ranking as look-up tables, so that the kernels need to know no ranking.

Up to five cards, their suits forgotten, are a *state*: a multiset of symbols, which are the 13
ranks, a wild and a bug. ``steps`` leads from a state and a symbol to the next state, and
``scores`` holds each state's best hand, first with mixed suits and then all of one suit.
"""

from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerlab.hands import Ranking
from pokerlab.hands.rankings import (
    FLUSH,
    HIGH_CARD,
    PAIR,
    SETS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    USUAL_ORDER,
)
from pokerlab.hands.scores import LOW, NO_HAND

ACE_SYMBOL, WILD_SYMBOL, BUG_SYMBOL = 12, 13, 14
SEARCH, DIRECT_HIGH, DIRECT_LOW = range(3)
_PLACES = 6 ** np.arange(15, dtype=np.int64)
_NIBBLES = 16 ** np.arange(4, -1, -1, dtype=np.int64)

Ints = NDArray[np.int32]


class Tables(NamedTuple):
    size: int
    method: int  # how to score cards of which any may play
    ace_low: int
    deck: int  # a bit for each rank that a wild may copy
    flushes: int
    steps: Ints  # [16 * state + symbol] -> 16 * state
    scores: Ints  # [2 * state + suited]
    tiers: Ints  # each category of the usual order, as the top bits of a score
    top: Ints  # [ranks] -> the five highest values, packed as in a score
    runs: Ints  # [wilds << 13 | ranks] -> the best straight's values, or 0
    pairs: NDArray[np.int64]  # [paired ranks] -> see ``_pairs``


@cache
def _states() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each state's count of each symbol, fewest cards first, and the steps between states."""
    levels = [np.zeros(1, np.int64)]
    steps, start = [], 1
    for _ in range(5):
        level, where = np.unique((levels[-1][:, None] + _PLACES).ravel(), return_inverse=True)
        steps.append(where.reshape(-1, 15) + start)
        levels.append(level)
        start += len(level)
    return np.concatenate(levels)[:, None] // _PLACES % 6, np.concatenate(steps)


def _pack(values: tuple[int, ...]) -> int:
    return int(_NIBBLES[: len(values)] @ values)


def _natural(ranking: Ranking, counts: NDArray[np.int64]) -> NDArray[np.int64]:
    """For states without wilds, three rows: as they lie, as a straight only, and as a flush."""
    values = np.array([ranking.value(rank) for rank in range(2, 15)])
    held = counts.sum(axis=1)
    # Bigger sets first, then higher ranks, each value written once for each card.
    sets, order = np.divmod(-np.sort(-(counts * 16 + values), axis=1)[:, :5], 16)
    group = (sets.cumsum(axis=1)[:, None, :] <= np.arange(5)[:, None]).sum(axis=2)
    packed = (np.take_along_axis(order, group.clip(max=4), axis=1) * (group < 5)) @ _NIBBLES

    def score(category: str, digits: NDArray[np.int64]) -> NDArray[np.int64]:
        if category not in ranking.order:
            return np.full_like(digits, NO_HAND)
        high = (len(ranking.order) - 1 - ranking.order.index(category)) << 20 | digits
        return LOW - high if ranking.low else high

    plain = score(HIGH_CARD, packed)
    for category, shape in SETS.items():
        fits = (np.where(sets[:, :2] > 1, sets[:, :2], 0) == (*shape, 0)[:2]).all(axis=1)
        plain = np.where(fits, score(category, packed), plain)
    straight = np.full_like(plain, NO_HAND)
    flush = straight.copy()
    if ranking.allows(FLUSH):
        flush = np.where((held == ranking.size) & (sets[:, 0] == 1), score(FLUSH, packed), flush)
    for run in ranking.runs if ranking.allows(STRAIGHT) else ():
        lying = sorted((ranking.value(14) if v == 1 else v for v in run), reverse=True)
        fits, digits = packed == _pack(tuple(lying)), np.array([_pack(run)])
        better = np.maximum(straight[fits], score(STRAIGHT, digits))
        plain[fits] = straight[fits] = better
        if ranking.allows(FLUSH):
            flush[fits] = score(STRAIGHT_FLUSH, digits)
    return np.stack([plain, straight, flush])


def _scores(ranking: Ranking) -> Ints:
    counts, steps = _states()
    loose = counts[:, WILD_SYMBOL:].sum(axis=1)
    found = np.full((3, len(counts)), NO_HAND)
    found[:, loose == 0] = _natural(ranking, counts[loose == 0, :13])
    copies = steps[:, [rank - 2 for rank in ranking.ranks]]
    # A state with one more wild is worth the best of those with a natural card in its place.
    for held in range(5):
        (before,) = np.nonzero(loose[: len(steps)] == held)
        best = found[:, copies[before]].max(axis=2)
        as_bug = best.copy()
        if not ranking.low:
            as_bug[0] = found[0, steps[before, ACE_SYMBOL]]
        found[:, steps[before, BUG_SYMBOL]] = as_bug
        found[:, steps[before, WILD_SYMBOL]] = best
    plain, straight, flush = found
    mixed = np.maximum(plain, straight)
    suited = np.where(loose > 0, np.maximum(mixed, flush), np.where(flush < 0, mixed, flush))
    return np.stack([mixed, suited], axis=1).astype(np.int32).ravel()


def _method(ranking: Ranking) -> int:
    """A direct method needs an order in which no hand is worth less than a part of itself."""
    order = ranking.order
    if ranking.size < 5 or len(ranking.ranks) < 5 or order[-1] != HIGH_CARD:
        return SEARCH
    if ranking.low:
        return DIRECT_LOW
    if ranking.ace_low or [name for name in order if name in SETS] != list(SETS):
        return SEARCH
    suited = [name for name in order if name in (STRAIGHT_FLUSH, FLUSH, STRAIGHT)]
    both = ranking.flushes and ranking.straights
    return SEARCH if both and suited[0] != STRAIGHT_FLUSH else DIRECT_HIGH


def _bits(ranking: Ranking, ranks: tuple[int, ...]) -> int:
    """Ranks as bits, lowest value first, so that a low ace takes bit 0."""
    return sum(
        1 << ranking.value(14 if rank == 1 else rank) - 2 + ranking.ace_low for rank in ranks
    )


def _pairs(top: NDArray[np.int64], tiers: dict[str, int]) -> NDArray[np.int64]:
    """The score of the best two pairs << 32 | their ranks << 8 | how far the kickers shift."""
    first, second = top >> 16, top >> 12 & 15
    tier = np.where(second, tiers.get(TWO_PAIR, 0), tiers.get(PAIR, 0)) * (first > 0)
    ranks = (1 << first | 1 << second) >> 2
    score = tier | first * 0x11000 | second * 0x110
    return np.asarray(score << 32 | ranks << 8 | 8 * (first > 0) + 8 * (second > 0), np.int64)


@lru_cache(maxsize=16)
def tables(ranking: Ranking) -> Tables:
    every = np.arange(1 << 13)
    top, held = np.zeros_like(every), np.zeros_like(every)
    for bit in range(13):
        top[1 << bit : 2 << bit] = (bit + 2 - ranking.ace_low) << 16 | top[: 1 << bit] >> 4
        held[1 << bit : 2 << bit] = held[: 1 << bit] + 1
    poker = ranking.kind == "poker"
    runs = np.zeros((6, 1 << 13), np.int32)
    for run in ranking.runs if poker and ranking.allows(STRAIGHT) else ():
        runs[held[_bits(ranking, run) & ~every] <= np.arange(6)[:, None]] = _pack(run)
    tiers = {category: tier << 20 for tier, category in enumerate(ranking.order[::-1])}
    return Tables(
        ranking.size,
        _method(ranking),
        int(ranking.ace_low),
        _bits(ranking, ranking.ranks),
        int(ranking.allows(FLUSH)),
        np.pad(16 * _states()[1], ((0, 0), (0, 1))).astype(np.int32).ravel(),
        _scores(ranking) if poker else np.zeros(0, np.int32),
        np.array([tiers.get(category, 0) for category in USUAL_ORDER], np.int32),
        top.astype(np.int32),
        runs.ravel(),
        _pairs(top, tiers),
    )


@cache
def _picks(cards: int, size: int) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The ways to pick so many of some cards, and how many of them use only the first n cards."""
    ways = sorted(combinations(range(cards), size), key=lambda way: way[::-1])
    ends = np.array([comb(have, size) for have in range(cards + 1)], np.int64)
    return np.array(ways, np.uint8).reshape(len(ways), size), ends


@lru_cache(maxsize=16)
def _joined_scores(ranking: Ranking, few: int) -> tuple[tuple[int, int], Ints]:
    counts, steps = _states()
    small, large = (np.flatnonzero(counts.sum(axis=1) == n) for n in (few, ranking.size - few))
    states = large[:, None].repeat(len(small), axis=1)
    for card in range(few):
        states = steps[states, (counts[small].cumsum(axis=1) <= card).sum(axis=1)]
    scores = tables(ranking).scores.reshape(-1, 2)[states].reshape(len(large), -1)
    return (int(small[0]), int(large[0])), scores


def joined(ranking: Ranking, few: int, cards: tuple[int, int]) -> tuple[Any, ...]:
    """For hands of a ``few`` of some cards and the rest from others: see ``kernels.split``."""
    picks = _picks(cards[0], few), _picks(cards[1], ranking.size - few)
    return *picks, *_joined_scores(ranking, few)
