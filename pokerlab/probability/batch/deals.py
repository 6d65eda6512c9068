"""The twin of ``engine.holdings`` for a batch of deals: who holds what, and what is wild."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from pokerlab.probability.batch.masks import (
    LANES,
    RANK_BITS,
    RED,
    Masks,
    count,
    extreme,
    mask_of,
    ranks_in,
    same_rank,
    same_suit,
)
from pokerlab.probability.batch.scoring import Choice, Part
from pokerlab.probability.replay.outline import Dropping, NotFixed, Outline, Slots
from pokerlab.rules import nodes as n


class Reading:
    """An outline with its unknown cards dealt. ``union`` gives the cards in some slots."""

    def __init__(self, outline: Outline, union: Callable[[Slots], Masks]) -> None:
        self.outline, self.plan, self.union = outline, outline.plan, union
        self.none = union(())
        self.ace_low = bool(self.plan.house.ace_low)
        self.champions: NDArray[np.bool_] | None = None
        self.killed = self.none + sum(LANES << rank - 2 for rank in outline.killed)
        self.dead = self.none
        self.dying = bool(outline.deaths)
        if self.dying:
            self._bury()
        self._shared: dict[n.CountsAs, Masks] = {}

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

    def slots(self, zone: str, seat: int | None, places: Iterable[int] | None = None) -> Slots:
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

    def cards(self, zone: str, seat: int | None, places: Iterable[int] | None = None) -> Masks:
        return self.live(zone, self.slots(zone, seat, places))

    def picked(self, pick: n.Cards, seat: int | None = None, within: Masks | int = -1) -> Masks:
        """The cards that a pick means. For "low" and "high" that is every card of a picked rank."""
        slots = self.slots(pick.zone, seat, pick.slots)
        among = -1 if pick.among is None else mask_of(pick.among)
        if pick.which in ("first", "last"):
            return self._ends(pick, slots, among & within)
        if pick.which == "after" and not self.dying and pick.among:
            found = self.none
            for i, slot in enumerate(slots):
                found = np.where(self.union((slot,)) & among, self.union(slots[i + 1 :][:1]), found)
            return found
        cards = self.live(pick.zone, slots) & within
        if pick.which == "paired":
            return cards & same_rank(self.cards("up", seat))
        cards &= among
        if pick.which == "all":
            return cards
        if pick.which not in ("low", "high", "opposite low", "opposite high"):
            raise NotFixed
        high = pick.which.endswith("high")
        if pick.which.startswith("opposite"):
            first = extreme(cards, high=high, ace_low=self.ace_low)
            cards &= (first & RED == 0) * RED | (first & ~RED == 0) * ~RED
        found = self.none
        for _ in range(pick.count):
            more = extreme(cards & ~found, high=high, ace_low=self.ace_low)
            found = found | more * (count(found) < pick.count)
        return found

    def _ends(self, pick: n.Cards, slots: Slots, among: Masks | int) -> Masks:
        outline = self.outline
        orders = {"common": outline.exposed, "up": outline.exposed, "table": outline.flipped}
        order = sorted(slots, key=orders.get(pick.zone, slots).index)
        order = order[::-1] if pick.which == "last" else order
        if not self.dying and isinstance(among, int) and among == -1:
            return self.union(tuple(order[: pick.count]))
        found = self.none
        for slot in order:
            found = found | (self.live(pick.zone, (slot,)) & among) * (count(found) < pick.count)
        return found

    def _reach(self, wild: n.CountsAs, seat: int) -> Masks:
        pick = wild.cards
        if pick.zone == "group":
            return self.none
        if wild in self._shared:
            return self._shared[wild]
        if pick.zone == "deck":
            found = self.none | mask_of(pick.among or ())
        elif not pick.ranks and pick.which.endswith(("low", "high")):
            raise NotFixed  # Of two cards of the lowest rank, the one dealt first is meant.
        else:
            found = self.picked(pick, seat)
            found = found | same_rank(found) if pick.ranks else found
        for needed in wild.holding:
            found = found * (self.cards("hand", seat) & mask_of(needed) != 0)
        if pick.zone in ("deck", "common", "table", "shown") and not wild.holding:
            self._shared[wild] = found
        return found

    def wilds(self, seat: int, side: str | None) -> tuple[Masks, Masks]:
        found = [self.none, self.none]
        for wild in self.plan.wilds:
            if side is None or wild.side in (None, side):
                found[wild.role == "bug"] = found[wild.role == "bug"] | self._reach(wild, seat)
        return found[0], found[1]

    def choices(self, seat: int, side: str) -> list[Choice]:
        plan = self.plan
        wild, bugs = self.wilds(seat, side)
        if plan.rankings[side].kind == "points":
            held = len(self.outline.hands[seat])
            return [Choice([Part(self.cards("hand", seat), 0, held, held)], wild, bugs)]
        by_group = [x for x in plan.wilds if x.cards.zone == "group" and x.side in (None, side)]
        found = []
        for way in plan.ways:
            parts = []
            for source in way.sources:
                slots = self.slots(source.zone, seat, source.slots)
                cards = self.live(source.zone, slots)
                parts.append(Part(cards, source.least, source.most, len(slots)))
            own = wild
            if by_group and way.middle is not None:
                middle = self.cards("common", None, [way.middle])
                own = wild | middle | (same_rank(middle) if by_group[0].cards.ranks else 0)
            found.append(Choice(parts, own, bugs))
        return found

    def short(self, choices: Sequence[Choice]) -> NDArray[np.bool_]:
        """Where too few cards are left to keep the limits of any way."""
        able = []
        for choice in choices:
            enough = np.full(len(self.none), all(p.slots >= p.least for p in choice.parts))
            for part in choice.parts if self.dying else ():
                enough &= not part.least or count(part.cards) >= part.least
            able.append(enough)
        return ~reduce(or_, able)

    def split_score(self, seat: int) -> Masks:
        """A number that orders the claims to the split card, or -1 for none."""
        split = self.plan.split_card
        assert split
        named = split.cards.suit_of
        ranked = split.cards.which in ("high", "low")
        if not (ranked or split.cards.which == "all") or split.cards.zone not in (
            "hand",
            "down",
            "up",
        ):
            raise NotFixed
        if named and (named.which.endswith(("low", "high")) or self.plan.deck[-1].joker):
            raise NotFixed
        within = same_suit(self.picked(named)) if named else -1
        cards = self.picked(split.cards, seat, within)
        rank = ranks_in(extreme(cards, high=split.cards.which == "high", ace_low=self.ace_low))
        if self.ace_low:
            rank = (rank << 1 | rank >> 12) & RANK_BITS
        claim = {"high": rank, "low": RANK_BITS - rank}.get(split.cards.which, 0)
        return np.where(cards, claim, -1)
