"""What must be remembered of a hand to tell whether it reaches a level of poker hand."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import Any, TypeAlias

from pokerlab.cards import ACE, Card
from pokerlab.hands.rankings import FLUSH, HIGH_CARD, SETS, STRAIGHT, STRAIGHT_FLUSH
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.leaves import Leaf
from pokerlab.probability.questions.trackers import Lot, Taken, Tracker
from pokerlab.probability.questions.vectors import ranking_for

_Held: TypeAlias = tuple[tuple[int, ...], ...]  # for each take, the cards of each suit
_MADE, _TOO_MANY, _SHORT = "made", 9, 8
_HOPELESS = -1, 0  # a suit with no flush to come, and no straight flush


class Draws:
    """The straights and flushes that are still alive, worked out once for all levels.

    A draw to a straight is the ranks to come, as bits, and the jokers spent. Sets of them are
    numbered. A suit is its length, or -1 if no flush is to come, and the number of its draws.
    """

    def __init__(self) -> None:
        self._numbers: dict[frozenset[tuple[int, int]], int] = {frozenset(): 0}
        self._draws = [*self._numbers]
        self.advanced, self._suit = cache(self._advanced), cache(self._suit_after)
        self.dealer = cache(self._dealer)

    def number(self, draws: frozenset[tuple[int, int]]) -> int:
        if draws not in self._numbers:
            self._numbers[draws] = len(self._draws)
            self._draws.append(draws)
        return self._numbers[draws]

    def _advanced(self, number: int, rank: int, held: bool, jokers: int) -> int:
        """The draws after a rank, or -1 if a straight is made."""
        bit = 1 << rank
        draws = {(run & ~bit, n + bool(run & bit and not held)) for run, n in self._draws[number]}
        alive = {(run, spent) for run, spent in draws if spent <= jokers}
        if any(not run for run, _ in alive):
            return -1
        outdone = {b for a in alive for b in alive if a != b and not a[0] & ~b[0] and a[1] <= b[1]}
        return self.number(frozenset(alive - outdone))

    def _suit_after(
        self, rank: int, high: bool, jokers: int, suit: tuple[int, int], number: int, room: int
    ) -> Any:
        """None once it is made. A flush counts only if this rank is ``high`` enough for its top."""
        length, draws = suit[0], self.advanced(suit[1], rank, number > 0, jokers)
        length = min(length + number, 5) if length >= 0 else -1
        if draws < 0 or (high and length >= max(5 - jokers, 0) and (number or jokers)):
            return None
        alive = frozenset(x for x in self._draws[draws] if x[0].bit_count() + x[1] <= room)
        return length if length + room >= 5 else -1, self.number(alive)

    def _dealer(
        self, rank: int, high: bool, alike: _Held, takes: _Held
    ) -> Callable[..., list[Any]]:
        @cache
        def deal(jokers: int, room: int, suits: Any) -> list[Any]:
            """For each take, the room left in the hand and the suits, or None if one is made."""
            found: list[Any] = []
            for held in takes:
                left = room if room == t.MANY else max(room - sum(held), 0)
                pairs = zip(suits, held, strict=True)
                after = [self._suit(rank, high, jokers, suit, n, left) for suit, n in pairs]
                if None in after:
                    found.append(None)
                    continue
                for some in alike:
                    for suit, kept in zip(some, sorted([after[x] for x in some]), strict=True):
                        after[suit] = kept
                found.append((left * (after.count(_HOPELESS) < 4), tuple(after)))
            return found

        return deal


class Reaching(Tracker):
    """Whether a hand is at least of some level.

    This needs far less memory than the level itself. For a flush or better, say, only the lengths
    of the suits matter, since every straight flush is a flush.
    """

    by_rank, work = True, 1

    def __init__(self, leaf: Leaf, level: t.Level, deck: Sequence[Card], draws: Draws) -> None:
        super().__init__(leaf)
        better = list(enumerate(t.CATEGORIES))[level[0] :]
        wanted = {name: level[1] * (at == level[0]) for at, name in better}
        if wanted.get(FLUSH) == 0:
            del wanted[STRAIGHT_FLUSH]
        self._wanted, self._draws = wanted, draws
        self.by_suit = FLUSH in wanted or STRAIGHT_FLUSH in wanted
        # Sets that hold another wanted set need no looking for.
        sets = [(SETS[name], rank) for name, rank in wanted.items() if name in SETS]
        plain = [shape for shape, rank in sets if not rank]
        self._sets = [
            (shape, rank)
            for shape, rank in sets
            if not any(x != shape and len(x) <= len(shape) and x[0] <= shape[0] for x in plain)
        ]

        def runs(name: str) -> int:
            fitting = (x for x in ranking_for(tuple(deck)).runs if x[0] >= wanted.get(name, t.MANY))
            bits = (sum(1 << (rank if rank > 1 else ACE) for rank in run) for run in fitting)
            return draws.number(frozenset((run, 0) for run in bits))

        # In a short hand most suits are soon hopeless, which makes its room worth remembering.
        room = size if (size := leaf.scope.size or 0) <= _SHORT and self.by_suit else t.MANY
        suit = 0 if FLUSH in wanted else -1, runs(STRAIGHT_FLUSH)
        ranks = ((_TOO_MANY, _TOO_MANY),) * len(self._sets), runs(STRAIGHT)
        self.start = 0, ranks, (room, (suit,) * 4)

    def sign(self, card: Card) -> Hashable:
        return card in self.leaf.only, card.rank, card.suit if self.by_suit else 0

    def stepper(self, takes: Sequence[Taken], lot: Lot) -> Callable[[Any], list[Any]]:
        held = tuple(map(self._by_suit, takes))
        ranked = cache(partial(self._ranks_after, lot.rank, [sum(x) for x in held]))
        suited = self._draws.dealer(
            lot.rank, lot.rank >= self._wanted.get(FLUSH, 0), lot.alike, held
        )

        def steps(state: Any) -> list[Any]:
            if state is _MADE:
                return [state] * len(takes)
            jokers, ranks, suits = state
            if not lot.rank:
                return [(min(sum(x), 5), ranks, suits) for x in held]
            pairs = zip(ranked(jokers, ranks), suited(jokers, *suits), strict=True)
            return [(jokers, a, b) if a and b else _MADE for a, b in pairs]

        return steps

    def _by_suit(self, taken: Taken) -> tuple[int, ...]:
        held = [0] * 4
        for card, number in taken:
            held[card.suit] += number * (card in self.leaf.only)
        return tuple(held)

    def _ranks_after(self, rank: int, counts: list[int], jokers: int, ranks: Any) -> list[Any]:
        """For each take, the sets and straights still to be made, or None once one is."""

        @cache
        def after(count: int) -> Any:
            mixed = self._draws.advanced(ranks[1], rank, count > 0, jokers)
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

        return list(map(after, counts))

    def value(self, state: Any) -> bool:
        return state is _MADE
