"""Dealing an outline's unknown cards: at random, or in every way."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from math import comb, factorial, prod
from operator import or_

import numpy as np

from pokerlab.cards import CARDS
from pokerlab.probability.batch import kernels
from pokerlab.probability.batch.masks import BIT, Masks
from pokerlab.probability.ranged import Ranges, in_order
from pokerlab.probability.replay.outline import Outline, Slots
from pokerlab.probability.tally import Grid

KNOWN = {str(card): BIT[card] for card in CARDS}


class Groups:
    """Unknown cards that are in just the same ``unions`` form a group, whose order is never dealt.

    A deal has a row for each group. The first ``free`` are dealt from the deck, and the others
    hold the slots that are set ``apart``.
    """

    def __init__(self, outline: Outline, unions: Sequence[Slots], apart: Sequence[Slots] = ()):
        unions = [*unions, *apart]
        unknown = {slot for slots in unions for slot in slots if slot not in KNOWN}
        groups: dict[tuple[bool, int, tuple[int, ...]], list[str]] = {}
        # A card that plays no part still matters if it cannot be just any card.
        for slot in sorted(unknown | outline.barred.keys()):
            barred = outline.barred.get(slot, ())
            reach = sum(card.rank not in barred for card in outline.unseen)
            uses = tuple(i for i, slots in enumerate(unions) if slot in slots)
            groups.setdefault((any(slot in x for x in apart), reach, uses), []).append(slot)
        order = sorted(groups)
        self.free = sum(not last for last, _, _ in order)
        self.group_of = {slot: i for i, key in enumerate(order) for slot in groups[key]}
        self.sizes = np.array([len(groups[key]) for key in order], np.int64)
        self.reaches = np.array([reach for _, reach, _ in order], np.int64)
        bars = set(outline.barred.values())
        deck = sorted(outline.unseen, key=lambda card: sum(card.rank in bar for bar in bars))
        self.deck = np.array([BIT[card] for card in deck], np.int64)
        self._pools: list[int] = (self.reaches - self.sizes.cumsum() + self.sizes).tolist()

    @cached_property
    def size(self) -> int:
        """How many deals there are."""
        return self._ways()

    def _ways(self, gone: int = 0) -> int:
        pools = (max(pool - gone, 0) for pool in self._pools[: self.free])
        return prod(map(comb, pools, self.sizes.tolist()))

    def dealt(self, seed: int, deals: int) -> Grid:
        out = np.empty((len(self.sizes), deals), np.int64)
        kernels.deal(self.deck, self.sizes, self.reaches, np.uint64(seed), self.deck.copy(), out)
        return out

    def parts(self, batch: int) -> Iterable[int]:
        """Where ``listed`` must start, to give every deal."""
        return range(0, self.size, batch)

    def listed(self, start: int, batch: int) -> Grid:
        """A batch of consecutive deals, from the one numbered ``start``."""
        sizes, chosen = self.sizes[: self.free], np.zeros(self.free, np.int64)
        out = np.zeros((len(self.sizes), min(batch, self._ways() - start)), np.int64)
        for group in reversed(range(self.free)):
            size = int(sizes[group])
            start, number = divmod(start, comb(self._pools[group], size))
            for place in reversed(range(self._pools[group])):
                if size and comb(place, size) <= number:
                    number, size = number - comb(place, size), size - 1
                    chosen[group] |= 1 << place
        if self.free:
            pools = np.empty((self.free, 64), np.int64)
            kernels.count_through(self.deck, sizes, self.reaches, chosen, pools, out)
        return out


class RangedGroups(Groups):
    """Ranges are dealt first, and the other cards around them.

    A ranged hand is one group, or more if the order of its cards matters.
    """

    def __init__(self, outline: Outline, unions: Sequence[Slots], ranges: Ranges) -> None:
        slot_at = {place: slot for slot, place in outline.places.items()}
        slots = [tuple(slot_at[seat, at] for at in range(ranges.size)) for seat in ranges.seats]
        super().__init__(outline, unions, slots)
        self._ranges = ranges
        rows = [[self.group_of[slot] for slot in hand] for hand in slots]
        self._rows = [first for first, *_ in rows]
        self._split = [hand for hand in rows if len(set(hand)) > 1]
        self._orders = factorial(ranges.size)

    @cached_property
    def size(self) -> int:
        """At most so many, where the ranges have very many deals."""
        others = self._ways(self._ranges.size * len(self._rows))
        return int(self._ranges.ways * others * self._orders ** len(self._split))

    def _spread(self, out: Grid, rows: list[int], orders: Masks) -> None:
        """Share out a hand that lies whole in its first row."""
        cards = in_order(out[rows[0]], orders, len(rows))
        out[rows] = 0
        for row, card in zip(rows, cards, strict=True):
            out[row] |= card

    def dealt(self, seed: int, deals: int) -> Grid:
        out = np.empty((len(self.sizes), deals), np.int64)
        out[self._rows] = hands = self._ranges.sample(seed, deals)
        taken = reduce(or_, hands)
        kernels.deal_around(self.deck, self.sizes[: self.free], taken, np.uint64(seed), out)
        for rows in self._split:
            rng = np.random.default_rng([seed, 0, 1, rows[0]])
            self._spread(out, rows, rng.integers(self._orders, size=deals))
        return out

    def _blocks(self, batch: int) -> tuple[int, int]:
        """How many deals of the ranges are in a part, and how many parts the other cards make."""
        each = self._ways() * self._orders ** len(self._split)
        return max(batch // each, 1), -(-self._ways() // batch)

    def parts(self, batch: int) -> Iterable[int]:
        step, across = self._blocks(batch)
        return range(-(-self._ranges.ways // step) * across)

    def listed(self, start: int, batch: int) -> Grid:
        """Some deals of the ranges with some of the other cards, less those that clash."""
        step, across = self._blocks(batch)
        down, along = divmod(start, across)
        hands = self._ranges.numbered(down * step, down * step + step)
        others = super().listed(along * batch, batch)
        clash = np.bitwise_or.reduce(hands)[:, None] & np.bitwise_or.reduce(others)
        held, rest = np.nonzero(clash == 0)
        out = others.take(rest, axis=1)
        out[self._rows] = hands.take(held, axis=1)
        for rows in self._split:
            orders, out = np.arange(self._orders).repeat(out.shape[1]), np.tile(out, self._orders)
            self._spread(out, rows, orders)
        return out


def groups_of(outline: Outline, unions: Sequence[Slots]) -> Groups:
    ranges = outline.ranges
    return RangedGroups(outline, unions, ranges) if ranges else Groups(outline, unions)
