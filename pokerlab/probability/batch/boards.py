"""All the ways to deal a board, in classes: its ranks, and its suits only where a flush can come.

Two boards are in one class if they have the same ranks, and the same cards in each *live* suit,
which is one that has enough cards for someone's flush. Before the flop that turns 1,712,304 boards
into about 40,000, each with a count.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from pokerlab.probability.batch.masks import RANK_BITS, Masks

Counts = NDArray[np.int64]
_PLACES = 16 ** np.arange(13, dtype=np.int64)


@cache
def _sets(size: int) -> Masks:
    """Every set of so many different ranks."""
    return np.array([sum(1 << r for r in x) for x in combinations(range(13), size)], np.int64)


@cache
def _multisets(size: int) -> NDArray[np.int64]:
    """Every multiset of so many ranks, in order, as a digit for each rank's count."""
    return np.unique(_multisets(size - 1)[:, None] + _PLACES) if size else np.zeros(1, np.int64)


@cache
def _joined(before: int, more: int) -> NDArray[np.int32]:
    """The number of the multiset that each multiset makes with each set."""
    added = (_sets(more)[:, None] >> np.arange(13) & 1) @ _PLACES
    sums = _multisets(before)[:, None] + added
    return np.searchsorted(_multisets(before + more), sums).astype(np.int32)


class Boards:
    """The boards of ``size`` cards from a ``deck``. A suit is live if it has what it ``needs``."""

    def __init__(self, deck: int, size: int, needs: Sequence[int]) -> None:
        self.size, self.needs = size, [max(need, 0) for need in needs]
        self.ranks = [deck >> 16 * suit & RANK_BITS for suit in range(4)]
        self._dulls: dict[tuple[tuple[int, ...], int], tuple[Counts, Masks, Counts]] = {}
        self._suiteds: dict[tuple[int, int], tuple[Counts, Masks]] = {}

    def _shapes(self) -> Iterator[tuple[list[tuple[int, int]], tuple[int, ...], int]]:
        """Each live suit with its number of cards, then the other suits and their number."""
        spans = ([-1, *range(need, self.size + 1)] for need in self.needs)
        for lengths in product(*spans):
            live = [(suit, length) for suit, length in enumerate(lengths) if length >= 0]
            if (left := self.size - sum(length for _, length in live)) >= 0:
                yield live, tuple(suit for suit in range(4) if lengths[suit] < 0), left

    def most(self) -> int:
        """A bound on the number of classes."""
        return sum(
            comb(12 + left, left) * prod(comb(self.ranks[s].bit_count(), k) for s, k in live)
            for live, _, left in self._shapes()
        )

    def classes(self) -> tuple[Masks, Counts]:
        """A board of each class, and how many boards it stands for."""
        boards, counts = [], []
        for live, others, left in self._shapes():
            _, cards, ways = self._dull(others, left)
            for suit, length in live:
                cards = (self._suited(suit, length)[1][:, None] | cards).ravel()
            boards.append(cards)
            counts.append(np.tile(ways, len(cards) // max(len(ways), 1)))
        return np.concatenate(boards), np.concatenate(counts)

    def _suited(self, suit: int, size: int) -> tuple[Counts, Masks]:
        """The sets of so many cards of a suit, by number and as masks."""
        if (suit, size) not in self._suiteds:
            (numbers,) = np.nonzero(_sets(size) & ~self.ranks[suit] == 0)
            self._suiteds[suit, size] = numbers, _sets(size)[numbers] << 16 * suit
        return self._suiteds[suit, size]

    def _dull(self, suits: tuple[int, ...], size: int) -> tuple[Counts, Masks, Counts]:
        """Cards of these suits, none live: each multiset's number, an example and its count."""
        if not suits or not size:
            made = int(not size and all(self.needs[suit] for suit in suits))
            return np.zeros(made, np.int64), np.zeros(made, np.int64), np.ones(made, np.int64)
        if (suits, size) not in self._dulls:
            kinds = len(_multisets(size))
            examples, counts = np.zeros(kinds, np.int64), np.zeros(kinds)
            for length in range(min(self.needs[suits[-1]], size + 1)):
                numbers, cards, ways = self._dull(suits[:-1], size - length)
                if len(numbers):
                    sets, more = self._suited(suits[-1], length)
                    joined = _joined(size - length, length).take(numbers, 0).take(sets, 1)
                    kind = joined.ravel().astype(np.intp)
                    examples[kind] = (cards[:, None] | more).ravel()
                    counts += np.bincount(kind, ways.astype(float).repeat(len(sets)), kinds)
            (met,) = np.nonzero(counts)
            self._dulls[suits, size] = met, examples[met], counts[met].astype(np.int64)
        return self._dulls[suits, size]
