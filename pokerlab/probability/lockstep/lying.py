"""The cards as they lie at some of a room's tables, and the hands that they make."""

import numpy as np

from pokerlab.probability.batch.holdings import Holdings, Places
from pokerlab.probability.batch.masks import Masks, count
from pokerlab.probability.batch.scoring import Choice, Part, best_scores, work
from pokerlab.probability.lockstep.room import Room, Tables
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.probability.tally import Grid
from pokerlab.rules import nodes as n

THE_TABLE = -1  # in place of a seat: the table's own hand, whose cards count as down cards


class Lying(Holdings):
    def __init__(self, room: Room, at: Tables) -> None:
        dying = room.plan.footprint.kills is not None
        super().__init__(room.plan, np.zeros(len(at), np.int64), dying=dying, uneven=True)
        self.room, self.at, self.up = room, at, room.up[at]

    def cards(self, zone: str, seat: int | None, places: Places = None) -> Masks:
        room, at = self.room, self.at
        if zone in n.MIDDLE:
            lying = np.bitwise_or.reduce(self.slots(zone, places), axis=0)
            return np.asarray(lying & self.up & ~room.dead[at])
        if zone == "shown":
            return room.exposed[at]
        if zone not in n.OWN:
            raise NotFixed
        if seat is None or (seat == THE_TABLE and zone == "up"):
            return self.none
        if seat == THE_TABLE:
            return self.cards("table", None)
        hand: Masks = room.hands[seat].take(at)
        return hand if zone == "hand" else hand & (self.up if zone == "up" else ~self.up)

    def slots(self, zone: str, places: Places = None) -> Grid:
        """Every card in some places of the middle, face up or not."""
        lying = self.room.middle[zone]
        if places is not None:
            lying = lying[[place for place in places if place < len(lying)]]
        return lying[:, self.at]

    def most(self, zone: str, seat: int | None, places: Places = None) -> int:
        return int(count(self.cards(zone, seat, places)).max(initial=0))

    def in_order(self, zone: str, seat: int | None, places: Places = None) -> list[Masks]:
        if seat == THE_TABLE and zone in n.OWN:
            raise NotFixed
        shown = zone not in ("hand", "down")
        return [*self.room.in_order(self.cards(zone, seat, places), self.at, shown=shown)]

    def _reach(self, wild: n.CountsAs, seat: int) -> Masks:
        """The last card is not known until it is the last."""
        found, pick, plan = super()._reach(wild, seat), wild.cards, self.plan
        if pick.which != "last" or pick.zone == "shown":
            return found
        if pick.zone not in n.MIDDLE:
            return found * (plan.supply.due[self.room.step].each <= 0)
        laid = self.room.laid[pick.zone][self.at] >= len(plan.layouts[pick.zone])
        return np.asarray(found * (laid & ~(self.slots(pick.zone) & ~self.up).any(axis=0)))

    def best(self, seat: int, side: str) -> Masks:
        """A seat's score on one side, or -1."""
        return self._scores(self.choices(seat, side), side)

    def showing(self, cards: Masks, seat: int, side: str) -> Masks:
        """The score that anyone can see: of these up cards, with the commons."""
        hidden = (x.holding or x.named.zone in ("hand", "down") for x in self.plan.wilds)
        if any(hidden) or self.plan.rankings[side].adds_up:
            raise NotFixed
        cards = cards | self.cards("common", None)
        most = int(count(cards).max(initial=0))
        return self._scores([Choice([Part(cards, 0, most, most)], *self.wilds(seat, side))], side)

    def _scores(self, choices: list[Choice], side: str) -> Masks:
        ranking = self.plan.rankings[side]
        for choice in choices:
            awkward = choice.bugs.any() or (ranking.low and choice.wild.any())
            self.room.reckon(60 + work(choice, ranking, bool(awkward)), self.at, 4)
        return best_scores(choices, ranking, self.short(choices))
