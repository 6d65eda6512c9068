"""What must be remembered of a hand to tell whether it reaches a level of poker hand."""

from collections.abc import Hashable, Sequence
from functools import cache, partial
from typing import Any

from pokerlab.cards import ACE, Card
from pokerlab.hands.rankings import FLUSH, HIGH_CARD, SETS, STRAIGHT, STRAIGHT_FLUSH
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.leaves import Leaf
from pokerlab.probability.questions.trackers import Lot, Taken, Tracker
from pokerlab.probability.questions.twin import ranking_for

_MADE, _TOO_MANY = "made", 9


class Reaching(Tracker):
    """Whether a hand is at least of some level.

    This needs far less memory than the level itself. For a flush or better, say, only the lengths
    of the suits matter, since every straight flush is a flush.
    """

    by_rank, work = True, 1

    def __init__(self, leaf: Leaf, level: t.Level, deck: Sequence[Card]) -> None:
        super().__init__(leaf)
        wanted = {
            x: level[1] * (at == level[0]) for at, x in enumerate(t.CATEGORIES) if at >= level[0]
        }
        ranking = ranking_for(tuple(deck))
        if wanted.get(FLUSH) == 0:
            del wanted[STRAIGHT_FLUSH]
        self._wanted = wanted
        # Sets that hold another wanted set need no looking for.
        sets = [(SETS[name], rank) for name, rank in wanted.items() if name in SETS]
        self._sets = [
            (shape, rank)
            for shape, rank in sets
            if not any(
                x != shape and not low and len(x) <= len(shape) and x[0] <= shape[0]
                for x, low in sets
            )
        ]

        def runs(name: str) -> frozenset[tuple[int, int]]:
            fitting = (run for run in ranking.runs if run[0] >= wanted.get(name, t.MANY))
            return frozenset((sum(1 << (r if r > 1 else ACE) for r in run), 0) for run in fitting)

        self.by_suit = FLUSH in wanted or STRAIGHT_FLUSH in wanted
        self._numbers: dict[frozenset[tuple[int, int]], int] = {}
        self._draws: list[frozenset[tuple[int, int]]] = []
        self._advance, self._suit = cache(self._advanced), cache(self._suit_after)
        self._takes: tuple[Taken, ...] = ()
        suit = 0, self._number(runs(STRAIGHT_FLUSH))
        ranks = ((_TOO_MANY, _TOO_MANY),) * len(self._sets), self._number(runs(STRAIGHT))
        self.start = 0, ranks, (suit,) * 4

    def _number(self, draws: frozenset[tuple[int, int]]) -> int:
        if draws not in self._numbers:
            self._numbers[draws] = len(self._draws)
            self._draws.append(draws)
        return self._numbers[draws]

    def _advanced(self, number: int, rank: int, held: bool, jokers: int) -> int:
        """The straights still alive, each as the ranks to come and the jokers spent. -1 if made."""
        bit = 1 << rank
        draws = {
            (run & ~bit, spent + bool(run & bit and not held)) for run, spent in self._draws[number]
        }
        alive = [(run, spent) for run, spent in draws if spent <= jokers]
        if any(not run for run, _ in alive):
            return -1
        return self._number(
            frozenset(
                (run, spent)
                for run, spent in alive
                if not any((r, s) != (run, spent) and not r & ~run and s <= spent for r, s in alive)
            )
        )

    def sign(self, card: Card) -> Hashable:
        return card in self.leaf.only, card.rank, card.suit if self.by_suit else 0

    def steps(self, state: Any, takes: tuple[Taken, ...], lot: Lot) -> list[Any]:
        if state is _MADE:
            return [state] * len(takes)
        if takes is not self._takes:
            self._takes, self._held = takes, tuple(map(self._by_suit, takes))
            self._ranked = cache(partial(self._ranks_after, lot.rank))
            self._suited = cache(partial(self._suits_after, lot))
        jokers, ranks, suits = state
        if not lot.rank:
            return [(min(sum(held), 5), ranks, suits) for held in self._held]
        pairs = zip(self._ranked(jokers, ranks), self._suited(jokers, suits), strict=True)
        return [(jokers, a, b) if a and b else _MADE for a, b in pairs]

    def _by_suit(self, taken: Taken) -> tuple[int, ...]:
        held = [0] * 4
        for card, number in taken:
            held[card.suit] += number * (card in self.leaf.only)
        return tuple(held)

    def _ranks_after(self, rank: int, jokers: int, ranks: Any) -> list[Any]:
        """For each take, the sets and straights still to be made, or None once one is."""

        @cache
        def after(count: int) -> Any:
            mixed = self._advance(ranks[1], rank, count > 0, jokers)
            if mixed < 0 or (rank >= self._wanted.get(HIGH_CARD, t.MANY) and (count or jokers)):
                return None
            cheapest = []  # the fewest jokers that would make each main set, and a pair beside it
            for ((size, *beside), least), (main, other) in zip(self._sets, ranks[0], strict=True):
                as_main = max(size - count, 0) if rank >= least else _TOO_MANY
                as_other = max(2 - count, 0)
                if (min(as_main + other, as_other + main) if beside else as_main) <= jokers:
                    return None
                best = min(main, as_main), min(other, as_other)
                cheapest.append(tuple(x if beside and x <= jokers else _TOO_MANY for x in best))
            return tuple(cheapest), mixed

        return [after(sum(held)) for held in self._held]

    def _suits_after(self, lot: Lot, jokers: int, suits: Any) -> list[Any]:
        """For each take, each suit's length and straight flushes, or None once one is made."""
        found: list[Any] = []
        for held in self._held:
            after = [self._suit(lot.rank, jokers, *pair) for pair in zip(suits, held, strict=True)]
            if None in after:
                found.append(None)
                continue
            for alike in lot.alike:
                for suit, kept in zip(alike, sorted([after[x] for x in alike]), strict=True):
                    after[suit] = kept
            found.append(tuple(after))
        return found

    def _suit_after(self, rank: int, jokers: int, suit: tuple[int, int], number: int) -> Any:
        length, draws = 0, self._advance(suit[1], rank, number > 0, jokers)
        if FLUSH in self._wanted:
            length = min(suit[0] + number, 5)
            if rank >= self._wanted[FLUSH] and length + jokers >= 5 and (number or jokers):
                return None
        return None if draws < 0 else (length, draws)

    def value(self, state: Any) -> bool:
        return state is _MADE
