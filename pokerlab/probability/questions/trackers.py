"""What must be remembered of a hand, while it is made up one lot of cards at a time.

A tracker has a ``start``, a ``step`` for each lot, and a ``value`` at the end. Cards with the same
``sign`` are all one to it, so they are counted together and never listed.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from math import nan
from typing import Any, NamedTuple, TypeAlias

from pokerlab.cards import ACE, Card
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.leaves import Leaf

Taken: TypeAlias = Sequence[tuple[Card, int]]


class Lot(NamedTuple):
    """What a step may know beyond the cards taken: the ``rank`` of a lot that is one whole rank,
    the cards in ``later`` lots, if that is known, and the sets of suits that are ``alike``."""

    rank: int = 0
    later: tuple[Card, ...] | None = None
    alike: tuple[tuple[int, ...], ...] = ()


class Tracker:
    start: Any = 0
    work = 4  # of a step, for the budget
    by_rank = False  # whether it wants a rank at a time, lowest first, after the jokers
    by_suit = False  # whether it remembers something of each suit

    def __init__(self, leaf: Leaf) -> None:
        self.leaf = leaf

    def sign(self, card: Card) -> Hashable:
        raise NotImplementedError

    def step(self, state: Any, taken: Taken, lot: Lot) -> Any:
        raise NotImplementedError

    def stepper(self, takes: Sequence[Taken], lot: Lot) -> Callable[[Any], list[Any]]:
        """What gives the state after each take."""
        return lambda state: [self.step(state, taken, lot) for taken in takes]

    def value(self, state: Any) -> Any:
        return state


class _Adding(Tracker):
    def __init__(self, leaf: Leaf, ceiling: float) -> None:
        super().__init__(leaf)
        self._ceiling = ceiling

    def sign(self, card: Card) -> int:
        measure = self.leaf.measure
        if isinstance(measure, t.Total):
            return measure.worth[card.rank - 2] if card.rank and card in self.leaf.only else 0
        return isinstance(measure, t.Count) and card in measure.cards

    def step(self, state: int, taken: Taken, lot: Lot) -> float:
        return min(state + sum(self.sign(card) * n for card, n in taken), self._ceiling)


class _Extreme(Tracker):
    start = None

    def __init__(self, leaf: Leaf, measure: t.Extreme) -> None:
        super().__init__(leaf)
        self._measure = measure

    def sign(self, card: Card) -> int | None:
        group = t.group_of(card, self._measure.by) if card in self.leaf.only else None
        return self._measure.ace if group == ACE else group

    def step(self, state: int | None, taken: Taken, lot: Lot) -> int | None:
        seen = [x for x in (state, *(self.sign(card) for card, _ in taken)) if x is not None]
        return (max if self._measure.highest else min)(seen, default=None)

    def value(self, state: int | None) -> float:
        return nan if state is None else state


class _Run(Tracker):
    """The best run so far, the run up from the two, and the latest run with its top rank."""

    start, by_rank = (0, 0, 0, 0), True

    def sign(self, card: Card) -> bool:
        return card in self.leaf.only

    def step(self, state: Any, taken: Taken, lot: Lot) -> Any:
        best, lowest, run, top = state
        if not lot.rank or not any(self.sign(card) for card, _ in taken):
            return best, lowest, 0, 0
        run = 1 + run * (top == lot.rank - 1)
        best = max(best, run, (lowest + 1) * (lot.rank == ACE))
        return best, run if run == lot.rank - 1 else lowest, run, lot.rank

    def value(self, state: Any) -> Any:
        return state[0]


class _Lengths(Tracker):
    """The length of each group that has cards to come, and a summary of the finished groups."""

    def __init__(self, leaf: Leaf, deck: Sequence[Card]) -> None:
        super().__init__(leaf)
        self._measure = measure = leaf.measure
        self._by: t.By = getattr(measure, "by", "suit")
        self.by_rank, self.by_suit = self._by == "rank", self._by != "rank"
        groups = sorted({t.group_of(card, self._by) for card in deck} - {None})  # type: ignore[type-var]
        self.start = tuple((group, 0) for group in groups), ()
        self._ceiling = t.MANY
        if isinstance(measure, t.Groups):
            self._ceiling = measure.least if measure.most == t.MANY else measure.most + 1
        self._to_come = cache(lambda later: {t.group_of(card, self._by) for card in later})

    def sign(self, card: Card) -> int | None:
        return t.group_of(card, self._by) if card in self.leaf.only else None

    def step(self, state: Any, taken: Taken, lot: Lot) -> Any:
        lengths, finished = dict(state[0]), state[1]
        for card, number in taken:
            if (group := self.sign(card)) is not None:
                lengths[group] = min(lengths[group] + number, self._ceiling)
        if lot.later is not None and (over := lengths.keys() - self._to_come(lot.later)):
            finished = self._summary((*finished, *map(lengths.pop, over)))
        for suits in lot.alike if self._by == "suit" else ():
            if suits[0] in lengths:
                lengths.update(zip(suits, sorted(map(lengths.__getitem__, suits)), strict=True))
        return tuple(lengths.items()), finished

    def _summary(self, lengths: tuple[int, ...]) -> tuple[int, ...]:
        """As few lengths as give the same value."""
        match self._measure:
            case t.Groups(_, least, most):
                return (least,) * sum(least <= length <= most for length in lengths)
            case t.Length(_, longest):
                return ((max if longest else min)(lengths, default=0),)
        return tuple(sorted(lengths))

    def value(self, state: Any) -> int:
        lengths = self._summary((*state[1], *(length for _, length in state[0])))
        if isinstance(self._measure, t.Pattern):
            return t.pattern_number((0, 0, 0, 0, *lengths)[-4:])
        return len(lengths) if isinstance(self._measure, t.Groups) else lengths[0]


def tracker_for(leaf: Leaf, ceiling: float, deck: Sequence[Card]) -> Tracker:
    """For any leaf but a hand's category, or one that depends on order."""
    if isinstance(leaf.measure, t.Count | t.Total):
        return _Adding(leaf, ceiling)
    if isinstance(leaf.measure, t.Run):
        return _Run(leaf)
    return (
        _Extreme(leaf, leaf.measure)
        if isinstance(leaf.measure, t.Extreme)
        else _Lengths(leaf, deck)
    )
