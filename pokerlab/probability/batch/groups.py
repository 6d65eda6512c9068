"""Dealing an outline's unknown cards: at random, or in every way."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import comb, prod

import numpy as np

from pokerlab.cards import CARDS
from pokerlab.probability.batch import kernels
from pokerlab.probability.batch.masks import BIT
from pokerlab.probability.ranged import Ranges, one_of_two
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

    A ranged hand is one group, or two if it matters which card came first.
    """

    def __init__(self, outline: Outline, unions: Sequence[Slots], ranges: Ranges) -> None:
        slot_at = {place: slot for slot, place in outline.places.items()}
        slots = [(slot_at[seat, 0], slot_at[seat, 1]) for seat in ranges.seats]
        super().__init__(outline, unions, slots)
        self._ranges = ranges
        self._rows = [self.group_of[first] for first, _ in slots]
        pairs = ((self.group_of[first], self.group_of[second]) for first, second in slots)
        self._split = [(one, two) for one, two in pairs if one != two]

    @cached_property
    def size(self) -> int:
        """At most so many, where the ranges have very many deals."""
        return self._ranges.ways * self._ways(2 * len(self._rows)) << len(self._split)

    def dealt(self, seed: int, deals: int) -> Grid:
        out = np.empty((len(self.sizes), deals), np.int64)
        out[self._rows] = hands = self._ranges.sample(seed, deals)
        taken = np.bitwise_or.reduce(hands)
        kernels.deal_around(self.deck, self.sizes[: self.free], taken, np.uint64(seed), out)
        for one, two in self._split:
            coins = np.random.default_rng([seed, one, two]).integers(2, size=deals)
            out[two] = one_of_two(out[one], coins)
            out[one] ^= out[two]
        return out

    def _blocks(self, batch: int) -> tuple[int, int]:
        """How many deals of the ranges are in a part, and how many parts the other cards make."""
        return max(batch // self._ways() >> len(self._split), 1), -(-self._ways() // batch)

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
        for one, two in self._split:
            out = np.tile(out, 2)
            out[two] = one_of_two(out[one], np.arange(2).repeat(out.shape[1] // 2))
            out[one] ^= out[two]
        return out
