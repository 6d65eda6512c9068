"""What must be remembered of a poker hand while ``by_rank`` deals it rank by rank.

Pairs, trips and quads are settled at the end, from how many of each the hand holds. Every other
category is made of unmatched cards, so a case remembers the *draws* to them that are still alive:
one set for each suit, and one for hands of mixed suits. A draw is forgotten once it cannot be
finished, or cannot beat what the hand has already made. Suits that have the same draws and the
same cards to come are interchangeable, so a case lists its suits in sorted order.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from pokerlab.cards import ACE
from pokerlab.errors import PokerError
from pokerlab.hands.building import shortfall
from pokerlab.hands.rankings import (
    FLUSH,
    HIGH_CARD,
    SETS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    Ranking,
)


class _Draw(NamedTuple):
    """An unfinished hand of unmatched cards. Ranks are bits, at their values."""

    category: str
    need: int  # cards still to find
    wilds: int  # wilds not yet spent
    run: int  # for a straight, the ranks still to find
    avoid: frozenset[int]  # for any other hand, the ranks that would make it a straight


class _Pile(NamedTuple):
    """The draws of one suit and its ranks to come, or the draws of mixed suits."""

    draws: frozenset[_Draw]
    to_come: int = 0


# The place of the best category made so far, the mixed pile and the suits' piles by number, and
# the natural aces, if there is a bug to join them.
_Case: TypeAlias = tuple[int, int, tuple[int, ...], int]
_OFF_SUIT = {FLUSH: HIGH_CARD, STRAIGHT_FLUSH: STRAIGHT}


class PokerCases:
    """The cases for hands of so many natural cards, wilds and bugs. A low has no bugs."""

    def __init__(
        self, ranking: Ranking, suits_of: dict[int, int], cards: int, wilds: int, bugs: int
    ) -> None:
        self._ranking, self._suits_of, self._cards, self._wilds = ranking, suits_of, cards, wilds
        self._bugs, self._held = bugs, min(cards + wilds + bugs, ranking.size)
        self._names = ranking.categories_for(self._held)
        self._places = {name: place for place, name in enumerate(self._names)}
        self._place = cache(self._find_place)
        self._piles: list[_Pile] = []
        self._numbers: dict[_Pile, int] = {}
        # Only in a hand of two cards can a bug be unable to spoil a flush that is the worse hand.
        short = ranking.size == 2 and ranking.allows(STRAIGHT_FLUSH)
        if bugs and short and self._beats(HIGH_CARD, FLUSH):
            raise PokerError("A bug cannot be counted where two odd cards beat a two-card flush.")
        # Where a flush is the worse hand, cards of one suit cannot pass for the better one, and a
        # mixed draw begins only when a second suit joins. A wild can always be that second suit.
        self._strict = not (wilds or bugs) and any(
            ranking.allows(suited, self._held) and self._beats(mixed, suited)
            for suited, mixed in _OFF_SUIT.items()
        )

    def _beats(self, one: str, other: str) -> bool:
        order = self._ranking.order
        return (order.index(one) < order.index(other)) != self._ranking.low

    def _find_place(self, category: str, top: int) -> int:
        if category != HIGH_CARD or not self._ranking.low:
            return self._places[category]
        # Below the best possible low, the best that can be hoped for is that low.
        rows = (
            self._places.get(self._ranking.top_card(value))
            for value in self._suits_of
            if value >= top
        )
        return next((row for row in rows if row is not None), len(self._names))

    def _number(self, pile: _Pile) -> int:
        if pile not in self._numbers:
            self._numbers[pile] = len(self._piles)
            self._piles.append(pile)
        return self._numbers[pile]

    def _first_draws(self, plain: str, straight: str) -> Iterator[_Draw]:
        ranking, held, loose = self._ranking, self._held, self._wilds + self._bugs
        runs = []
        if ranking.allows(straight, held):
            runs = [
                sum(1 << (ranking.value(ACE) if v == 1 else v) for v in r) for r in ranking.runs
            ]
        yield from (_Draw(straight, held, loose, run, frozenset()) for run in runs)
        if ranking.allows(plain, held):
            # Taking a straight for the plain hand does no harm if the straight is better anyway.
            harmful = runs and (self._strict or self._beats(plain, straight))
            wilds = loose if plain == FLUSH else self._wilds
            yield _Draw(plain, held, wilds, 0, frozenset(runs if harmful else ()))

    def start(self) -> _Case:
        suited = frozenset(self._first_draws(FLUSH, STRAIGHT_FLUSH))
        mixed = frozenset(() if self._strict else self._first_draws(HIGH_CARD, STRAIGHT))
        suits = [
            _Pile(suited, sum(1 << v for v, there in self._suits_of.items() if there >> suit & 1))
            for suit in range(4)
        ]
        sure = max(map(self._best_sets, _splits(self._cards, 4)))
        return sure, self._number(_Pile(mixed)), tuple(sorted(map(self._number, suits))), 0

    def dealer(self, value: int) -> Callable[[_Case, int], Iterable[tuple[int, _Case, int]]]:
        bit, piles = 1 << value, self._piles
        later = len(self._suits_of) - 1 - list(self._suits_of).index(value)
        bugged = bool(self._bugs) and value == self._ranking.value(ACE)

        def settled(draws: Iterable[_Draw], to_come: int) -> tuple[int, int]:
            """The best place among the finished draws, and a pile of the others."""
            best, alive = len(self._names), []
            for draw in draws:
                if draw.need > (draw.wilds if draw.run else 0):
                    alive.append(draw)
                elif 0 not in draw.avoid:
                    best = min(best, self._place(draw.category, value))
            if not self._strict:
                alive = [draw for draw in alive if not any(_outdoes(d, draw) for d in alive)]
            return best, self._number(_Pile(frozenset(alive), to_come))

        @cache
        def advance(pile: int, holds: bool) -> tuple[int, int]:
            draws, to_come = piles[pile]
            # A bug that completes no straight or flush is an ace.
            held = ((d, holds or (bugged and d.category == HIGH_CARD)) for d in draws)
            return settled((new for d, x in held for new in _advance(d, bit, x)), to_come & ~bit)

        @cache
        def advance_mixed(pile: int, holds: bool, joined: tuple[int, ...]) -> tuple[int, int]:
            best, after = advance(pile, holds)
            if not joined:
                return best, after
            begun = [
                new._replace(category=_OFF_SUIT[new.category])
                for suit in joined
                for draw in piles[suit].draws
                for new in _advance(draw, bit, True)
                if new.need < draw.need < self._held
            ]
            made, after = settled([*piles[after].draws, *begun], 0)
            return min(best, made), after

        @cache
        def prune(pile: int, left: int, best: int) -> int:
            draws, to_come = piles[pile]
            alive = (
                draw
                for draw in draws
                if draw.need <= min(left + draw.wilds + self._spare_ace(draw), later)
                and self._hope(draw, value) < best
            )
            return self._number(_Pile(frozenset(alive), to_come if left else 0))

        @cache
        def prune_suits(suits: tuple[int, ...], left: int, best: int) -> tuple[int, ...]:
            return tuple(sorted([prune(suit, left, best) for suit in suits]))

        @cache
        def deals(
            suits: tuple[int, ...],
        ) -> list[tuple[int, int, tuple[int, ...], tuple[int, ...], int]]:
            """Each (cards, best made, suits after, suits that another suit may join, ways)."""
            found: Counter[tuple[int, int, tuple[int, ...], tuple[int, ...]]] = Counter()
            choices = [(False, True) if piles[s].to_come & bit else (False,) for s in suits]
            for holds in product(*choices):
                dealt = sum(holds)
                made, after = zip(*map(advance, suits, holds), strict=True)
                joined = []
                if self._strict:
                    joined = [suit for suit, own in zip(suits, holds, strict=True) if dealt > own]
                found[dealt, min(made), tuple(sorted(after)), tuple(joined)] += 1
            return sorted((*deal, ways) for deal, ways in found.items())

        def deal(case: _Case, left: int) -> Iterator[tuple[int, _Case, int]]:
            so_far, mixed, suits, aces = case
            for dealt, made, after, joined, ways in deals(suits):
                if dealt > left:
                    return
                made_mixed, mixed_after = advance_mixed(mixed, dealt > 0, joined)
                best, rest = min(so_far, made, made_mixed), left - dealt
                alive = prune(mixed_after, rest, best), prune_suits(after, rest, best)
                yield dealt, (best, *alive, dealt if bugged else aces), ways

        return deal

    def _spare_ace(self, draw: _Draw) -> bool:
        return bool(self._bugs) and draw.category == HIGH_CARD

    def _hope(self, draw: _Draw, value: int) -> int:
        """The best place that a draw could still reach, once ``value`` has been dealt."""
        place = self._place(draw.category, value)
        if self._strict and draw.category in _OFF_SUIT:
            return min(place, self._place(_OFF_SUIT[draw.category], value))
        return place

    def _best_sets(self, sets: tuple[int, ...]) -> int:
        """The best place that matched cards reach, or the last place."""
        for place, name in enumerate(self._names):
            if name in SETS and self._ranking.allows(name, self._held):
                wanted = SETS[name] + (1,) * (self._held - sum(SETS[name]))
                lacking = shortfall(wanted, (*sets, 0, 0, 0, 0, 0))
                if lacking <= self._wilds and len(wanted) <= len(self._suits_of):
                    return place
        return len(self._names) - 1

    def category(self, case: _Case, sets: tuple[int, ...]) -> str:
        if self._bugs:
            others = [*sets, 0]
            others.remove(case[3])
            sets = tuple(sorted([*others, case[3] + self._bugs], reverse=True))
        return self._names[min(case[0], self._best_sets(sets))]


def _advance(draw: _Draw, bit: int, holds: bool) -> Iterator[_Draw]:
    """The draw if it passes this rank by, and if it takes it, with a wild if need be."""
    category, need, wilds, run, avoid = draw
    if not run & bit:
        yield _Draw(category, need, wilds, run, frozenset(r for r in avoid if not r & bit))
    if (holds or wilds) and (run & bit or not run):
        still = frozenset(r ^ bit for r in avoid if r & bit)
        yield _Draw(category, need - 1, wilds - (not holds), run & ~bit, still)


def _outdoes(one: _Draw, other: _Draw) -> bool:
    """Whether a different draw is sure to be finished whenever ``other`` is."""
    if one.category != other.category or one == other:
        return False
    if one.run:
        return (one.run & ~other.run).bit_count() <= one.wilds - other.wilds
    return not one.avoid and other.need - one.need >= max(0, other.wilds - one.wilds)


def _splits(cards: int, most: int) -> Iterator[tuple[int, ...]]:
    """Each way for cards to fall into sets of equal rank, biggest first."""
    if not cards:
        yield ()
    for first in range(min(cards, most), 0, -1):
        yield from ((first, *rest) for rest in _splits(cards - first, first))
