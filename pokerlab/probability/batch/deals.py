"""An outline with its unknown cards dealt: who holds what, and what has been killed."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pokerlab.probability.batch.holdings import Holdings, Places
from pokerlab.probability.batch.masks import LANES, Masks, mask_of, same_rank
from pokerlab.probability.replay.outline import Dropping, NotFixed, Outline, Slots
from pokerlab.rules import nodes as n


class Reading(Holdings):
    """``union`` gives the cards in some of the outline's slots."""

    def __init__(self, outline: Outline, union: Callable[[Slots], Masks]) -> None:
        dying = bool(outline.deaths)
        super().__init__(outline.plan, union(()), dying=dying, uneven=dying)
        self.outline, self.union = outline, union
        self.champions: NDArray[np.bool_] | None = None
        self.killed = self.none + sum(LANES << rank - 2 for rank in outline.killed)
        self.dead = self.none
        if dying:
            self._bury()

    def _bury(self) -> None:
        outline, union, killed = self.outline, self.union, self.none
        if self.plan.triggers:
            self.champions = np.zeros((len(outline.hands), len(killed)), bool)
        for death in outline.deaths:
            if isinstance(death, Dropping):
                self.dead = self.dead | union((death.common,)) & mask_of(death.cards)
                continue
            killers = union(death.killers) & ~self.dead
            ranks = same_rank(killers)
            self.dead = self.dead | union(death.table) & ranks & ~killers
            if self.champions is not None:
                going = ~self.champions.any(axis=0)
                ranks = ranks * going
                for seat in outline.active:
                    left = union(death.hands[seat]) & ~killed
                    self.champions[seat] |= (left != 0) & (left & ~ranks == 0)
            killed = killed | ranks
        self.killed = self.killed | killed

    def live(self, zone: str, slots: Slots) -> Masks:
        """The cards in these slots that are still in play."""
        cards = self.union(slots)
        if zone == "shown" or not self.dying:
            return cards
        return cards & ~(self.dead if zone == "table" else self.dead | self.killed)

    def slots(self, zone: str, seat: int | None, places: Places = None) -> Slots:
        outline = self.outline
        if zone == "shown":
            return outline.exposed
        if zone in ("common", "table"):
            lying = outline.board if zone == "common" else outline.table
            chosen = lying if places is None else [lying[i] for i in places if i < len(lying)]
            return tuple(x for x in chosen if x in outline.up and x not in outline.dead)
        if zone not in ("hand", "down", "up"):
            raise NotFixed
        held = () if seat is None else outline.hands[seat]
        return tuple(x for x in held if zone == "hand" or (x in outline.up) == (zone == "up"))

    def cards(self, zone: str, seat: int | None, places: Places = None) -> Masks:
        return self.live(zone, self.slots(zone, seat, places))

    def most(self, zone: str, seat: int | None, places: Places = None) -> int:
        return len(self.slots(zone, seat, places))

    def in_order(self, zone: str, seat: int | None, places: Places = None) -> list[Masks]:
        return [self.live(zone, (slot,)) for slot in self._order(zone, seat, places)]

    def _order(self, zone: str, seat: int | None, places: Places) -> Slots:
        outline, slots = self.outline, self.slots(zone, seat, places)
        orders = {"common": outline.exposed, "up": outline.exposed, "table": outline.flipped}
        return tuple(sorted(slots, key=orders.get(zone, slots).index))

    def _ends(self, pick: n.Cards, seat: int | None, among: Masks | int) -> Masks:
        if self.dying or not isinstance(among, int) or among != -1:
            return super()._ends(pick, seat, among)
        # The other slots are never asked for one by one, so their order need not be dealt.
        order = self._order(pick.zone, seat, pick.slots)
        return self.union((order[::-1] if pick.which == "last" else order)[: pick.count])
