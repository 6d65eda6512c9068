"""The twin of ``engine.holdings`` for a batch of deals: what is wild, and what may play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from pokerlab.probability.batch.masks import (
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
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

Places = Iterable[int] | None


class Holdings(ABC):
    """Cards as they lie in many deals. ``none`` is an empty set of them for each.

    With ``dying`` some may have been killed, and if ``uneven`` a zone may not be full.
    """

    def __init__(self, plan: Plan, none: Masks, *, dying: bool, uneven: bool) -> None:
        self.plan, self.none, self.dying, self.uneven = plan, none, dying, uneven
        self.ace_low = bool(plan.house.ace_low)
        self._shared: dict[n.CountsAs, Masks] = {}

    @abstractmethod
    def cards(self, zone: str, seat: int | None, places: Places = None) -> Masks:
        """A zone's live cards. In the middle, only those that are face up count."""

    @abstractmethod
    def most(self, zone: str, seat: int | None, places: Places = None) -> int:
        """How many of them there are at most."""

    @abstractmethod
    def in_order(self, zone: str, seat: int | None, places: Places = None) -> list[Masks]:
        """The same cards one at a time, as they were dealt or came to light."""

    def picked(self, pick: n.Cards, seat: int | None = None, within: Masks | int = -1) -> Masks:
        """The cards that a pick means. For "low" and "high" that is every card of a picked rank."""
        among = -1 if pick.among is None else mask_of(pick.among)
        if pick.which in ("first", "last"):
            return self._ends(pick, seat, among & within)
        if pick.which == "after" and not self.dying and pick.among:
            found, order = self.none, self.in_order(pick.zone, seat, pick.slots)
            for card, after in zip(order, [*order[1:], self.none], strict=False):
                found = np.where(card & among, after, found)
            return found
        cards = self.cards(pick.zone, seat, pick.slots) & within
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

    def _ends(self, pick: n.Cards, seat: int | None, among: Masks | int) -> Masks:
        found, order = self.none, self.in_order(pick.zone, seat, pick.slots)
        for card in order[::-1] if pick.which == "last" else order:
            found = found | (card & among) * (count(found) < pick.count)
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
        natural = side == "split" and plan.split_hand and plan.split_hand.natural
        wild, bugs = (self.none, self.none) if natural else self.wilds(seat, side)
        if (zone := plan.made_of.get(side)) or plan.rankings[side].kind == "points":
            held = self.most(zone or "hand", seat)
            return [Choice([Part(self.cards(zone or "hand", seat), 0, held, held)], wild, bugs)]
        by_group = [x for x in plan.wilds if x.cards.zone == "group" and x.side in (None, side)]
        found = []
        for way in plan.ways:
            parts = []
            for x in way.sources:
                where = x.zone, seat, x.slots
                parts.append(Part(self.cards(*where), x.least, x.most, self.most(*where)))
            own = wild
            if by_group and not natural and way.middle is not None:
                middle = self.cards("common", None, [way.middle])
                own = wild | middle | (same_rank(middle) if by_group[0].cards.ranks else 0)
            found.append(Choice(parts, own, bugs))
        return found

    def short(self, choices: Sequence[Choice]) -> NDArray[np.bool_]:
        """Where too few cards are left to keep the limits of any way."""
        able = []
        for choice in choices:
            enough = np.full(len(self.none), all(p.slots >= p.least for p in choice.parts))
            for part in choice.parts if self.uneven else ():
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
