"""Exact counts of hands by category, without listing the hands.

The ranks are dealt one at a time: each step decides which suits of that rank the
hand holds. Hands that agree on all that can still matter are counted together, so the 16 billion
ten-card hands never come to more than some thousands of cases. Wilds are all alike, as are bugs,
so each number of them is counted separately and weighted by the ways to hold that many.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import cache
from itertools import chain, combinations, product
from math import comb
from typing import Any, Generic, Protocol, TypeVar

from pokerlab.cards import ACE, Card, card_of
from pokerlab.hands.rankings import CARD_COUNTS, Ranking
from pokerlab.hands.scores import category_of, points_score
from pokerlab.probability.counts.poker_hands import PokerCases
from pokerlab.probability.progress import Progress

Case = TypeVar("Case", bound=Hashable)

# A case's count is kept split by how many pairs, trips and quads its hands hold, as the digits of
# one long integer. Dealing a pair then moves every count at once, by a shift.
_DIGIT = 40  # bits: enough for the hands of ten cards
_PLACE = (0, 0, 1, 6, 24)  # ten cards hold at most five pairs, three trips or two quads


class _Cases(Protocol, Generic[Case]):
    """What a kind of ranking must remember of a hand while its ranks are dealt."""

    def start(self) -> Case: ...

    def dealer(self, value: int) -> Callable[[Case, int], Iterable[tuple[int, Case, int]]]:
        """For this rank: (case, cards still to deal) -> each (cards dealt, new case, ways)."""

    def category(self, case: Case, sets: tuple[int, ...]) -> str:
        """A finished case's category, given how many it holds of each rank, most first."""


def count_hands(
    cards: int, naturals: Collection[Card], wilds: int, ranking: Ranking, bugs: int = 0
) -> Counter[str]:
    """Hands of ``cards`` cards by category, from a deck of these naturals, wilds and bugs."""
    if ranking.low or ranking.kind == "badugi":
        wilds, bugs = wilds + bugs, 0
    suits_of = _dealing_order(naturals, ranking)
    counts: Counter[str] = Counter()
    loose = product(range(wilds + 1), range(bugs + 1))
    holdings = [held for held in loose if 0 <= cards - sum(held) <= len(naturals)]
    with Progress("Counting hands", len(holdings) * len(suits_of)) as progress:
        for wild, bug in holdings:
            rest = cards - wild - bug
            kind: Any
            if ranking.kind == "poker":
                kind = PokerCases(ranking, suits_of, rest, wild, bug)
            elif ranking.kind == "badugi":
                kind = _BadugiCases(ranking, suits_of, wild)
            else:
                kind = _PointCases(ranking, suits_of, wild, bug)
            for category, ways in _sweep(kind, suits_of, rest, progress):
                counts[category] += ways * comb(wilds, wild) * comb(bugs, bug)
    return counts


def _dealing_order(naturals: Collection[Card], ranking: Ranking) -> dict[int, int]:
    """Each rank's value and a bit for each suit it comes in, in the order to deal them."""
    suits_of = dict.fromkeys(ranking.values, 0)
    for card in naturals:
        suits_of[ranking.value(card.rank)] |= 1 << card.suit
    if ranking.low or ranking.kind == "badugi":
        return suits_of  # Lowest first, so that the rank that finishes a hand is its top card.
    # Suits are interchangeable only once the ranks that lack one are out of the way.
    order = sorted(suits_of, key=lambda value: (suits_of[value] in (0, 0b1111), -value))
    return {value: suits_of[value] for value in order}


def _sweep(
    kind: _Cases[Case], values: Collection[int], cards: int, progress: Progress
) -> Iterator[tuple[str, int]]:
    cases = {(kind.start(), cards): 1}
    for done, value in enumerate(values, 1):
        deal = kind.dealer(value)
        room = 4 * (len(values) - done)
        after: defaultdict[tuple[Case, int], int] = defaultdict(int)
        for (case, left), count in cases.items():
            for dealt, new, ways in deal(case, left):
                if left - dealt <= room:
                    after[new, left - dealt] += count * ways << _DIGIT * _PLACE[dealt]
        cases = after
        progress.advance(1)
    for (case, _), count in cases.items():
        for place in range(count.bit_length() // _DIGIT + 1):
            if ways := count >> _DIGIT * place & (1 << _DIGIT) - 1:
                sets = (4,) * (place // 24) + (3,) * (place // 6 % 4) + (2,) * (place % 6)
                yield kind.category(case, sets + (1,) * (cards - sum(sets))), ways


# Each way to start a badugi as (suits used, wilds used), and the top card of the best whole one.
_Badugis = tuple[frozenset[tuple[int, int]], int]


class _BadugiCases:
    def __init__(self, ranking: Ranking, suits_of: dict[int, int], wilds: int) -> None:
        self._ranking, self._suits_of, self._wilds = ranking, suits_of, wilds

    def start(self) -> _Badugis:
        return frozenset({(0, 0)}), 0

    def dealer(self, value: int) -> Callable[[_Badugis, int], list[tuple[int, _Badugis, int]]]:
        @cache
        def deal(case: _Badugis, suits: int) -> _Badugis:
            starts, top = case
            grown = {(used, wilds + 1) for used, wilds in starts if wilds < self._wilds}
            for bit in (1, 2, 4, 8):
                grown |= {(used | bit, wilds) for used, wilds in starts if bit & suits & ~used}
            whole = {one for one in grown if one[0].bit_count() + one[1] == self._ranking.size}
            if whole and self._ranking.low:
                return frozenset(), value
            return starts | (grown - whole), value if whole else top

        subsets = [(s, s.bit_count()) for s in range(16) if not s & ~self._suits_of[value]]
        return lambda case, left: [(n, deal(case, suits), 1) for suits, n in subsets if n <= left]

    def category(self, case: _Badugis, sets: tuple[int, ...]) -> str:
        starts, top = case
        if top:
            return self._ranking.top_card(top)
        return CARD_COUNTS[max(used.bit_count() + wilds for used, wilds in starts)]


class _PointCases:
    """A case is the total so far."""

    def __init__(self, ranking: Ranking, suits_of: dict[int, int], wilds: int, bugs: int) -> None:
        self._ranking, self._suits_of, self._wilds = ranking, suits_of, wilds
        self._aces = bugs * max(ranking.worth(card_of(ACE, suit)) for suit in range(4))
        self._points = {
            ranking.value(rank): [ranking.worth(card_of(rank, suit)) for suit in range(4)]
            for rank in ranking.ranks
        }

    def start(self) -> int:
        best = (min if self._ranking.low else max)(chain(*self._points.values()))
        return self._wilds * best + self._aces

    def dealer(self, value: int) -> Callable[[int, int], list[tuple[int, int, int]]]:
        there = [
            x for suit, x in enumerate(self._points[value]) if self._suits_of[value] >> suit & 1
        ]
        deals = Counter((n, sum(some)) for n in range(5) for some in combinations(there, n))
        return lambda total, left: [
            (n, total + points, ways) for (n, points), ways in deals.items() if n <= left
        ]

    def category(self, case: int, sets: tuple[int, ...]) -> str:
        return category_of(points_score(case, self._ranking), self._ranking)
