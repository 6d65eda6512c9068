"""The twin of ``engine.nouns``: what seats, cards, numbers and conditions come to at each table.

Seats that do not hang on the cards are worked out by the engine itself, once for each seating.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from pokerlab.engine import nouns
from pokerlab.hands import least_score
from pokerlab.probability.batch.masks import NATURAL, Masks, count, mask_of, ranks_in, same_rank
from pokerlab.probability.lockstep.lying import Lying
from pokerlab.probability.lockstep.room import NOBODY, Flags, Room, Tables, by
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.probability.tally import Grid
from pokerlab.rules import nodes as n

_BY_HAND_SHOWING = {"high": ("high", 1), "low": ("low", 1), "worst": ("high", -1)}


class Scope(NamedTuple):
    """What an effect is done within. ``card`` has an entry for every table of the room."""

    them: tuple[int, ...] = ()
    extra: bool = False
    later: list[Callable[[], None]] | None = None
    spoken_for: Masks | None = None  # the cards that those are to move
    card: Masks | None = None

    def about(self, seat: int) -> "Scope":
        return Scope((seat,), card=self.card)


def turns(seats: Grid, at: Tables) -> Iterator[tuple[int, int, Tables]]:
    """Each turn's number, and each seat that takes it with the tables where it does."""
    for number, row in enumerate(seats):
        for seat, some in by(row):
            if seat != NOBODY:
                yield number, seat, at[some]


def _asked(
    room: Room, who: n.Seats, scope: Scope, at: Tables, ask: Callable[..., list[int]]
) -> Grid:
    """The engine's own answer for each seating, a row for each seat that it names."""
    found = np.full((len(room.hands), len(at)), NOBODY)
    groups: Iterator[tuple[tuple[int, ...], Any]] = iter([(scope.them, slice(None))])
    if who.base in _BY_HAND_SHOWING:
        groups = (((seat,), some) for seat, some in by(_showing_best(room, who.base, at)))
        who = who.but(base="them")
    if n.hangs_on(who).reads or any(who.parts(n.Test)) or who.base in ("picked", "buyer", "out"):
        raise NotFixed
    most = 0
    for them, group in groups:
        places = np.arange(len(at))[group]
        for state, some in room.seatings(at[group]):
            named = ask(state, who, nouns.Scope(them))
            found[: len(named), places[some]] = np.array(named, int)[:, None]
            most = max(most, len(named))
    return found[:most]


def _showing_best(room: Room, base: str, at: Tables) -> Masks:
    """A tie goes to the seat nearest the dealer's left."""
    (side, way), lying, order = _BY_HAND_SHOWING[base], Lying(room, at), room.state.seated
    scores = [way * lying.showing(lying.cards("up", seat), seat, side) for seat in order]
    still_in = [room.active[at] >> seat & 1 for seat in order]
    return np.asarray(np.take(order, np.where(still_in, scores, -(1 << 40)).argmax(axis=0)))


def seats(room: Room, who: n.Seats, scope: Scope, at: Tables) -> Grid:
    """Those that a rule means, in order. A table with fewer has ``NOBODY`` in some rows."""
    if who.test and who.shift:
        raise NotFixed
    found = _asked(room, who.but(test=None) if who.test else who, scope, at, nouns.seats)
    for row in found if who.test else ():
        for seat, some in by(row.copy()):
            if who.test and seat != NOBODY:
                row[some] = np.where(holds(room, who.test, scope.about(seat), at[some]), seat, -1)
    return found


def first(room: Room, who: n.Seats, scope: Scope, at: Tables) -> Masks:
    return np.asarray(_asked(room, who, scope, at, lambda *x: [nouns.first(*x)])[0])


def cards(room: Room, pick: n.Cards, scope: Scope, at: Tables) -> Masks:
    lying, seat = Lying(room, at), (*scope.them, None)[0]
    among: Any = -1 if pick.among is None else mask_of(pick.among)
    if pick.zone == "stock":
        return np.asarray((room.stock[at] | room.on_top[at]) & among)
    if pick.zone == "unturned":
        return np.asarray(np.bitwise_or.reduce(lying.slots("common"), axis=0) & ~lying.up & among)
    if pick.suit_of or pick.group or pick.which in ("after", "paired"):
        raise NotFixed
    within: Any = -1
    if pick.rank_of:
        named = cards(room, pick.rank_of, scope, at)
        within = same_rank(named) | (named & ~NATURAL != 0) * ~NATURAL
    if pick.which == "wild" and seat is not None:
        within, pick = within & lying.wilds(seat, None)[0], pick.but(which="all")
    if pick.zone == "it" and pick.which == "all":
        return lying.none if scope.card is None else np.asarray(scope.card[at] & among & within)
    found = lying.picked(pick, seat, within)
    if pick.which.endswith(("low", "high")):
        # Of two cards of a rank, the one that lies first is meant.
        if pick.count > 1 or pick.zone == "shown":
            raise NotFixed
        order = room.in_order(found, at) if pick.zone in n.OWN else lying.slots(pick.zone) & found
        found = lying.none
        for card in order:
            found = np.where(found, found, card)
    return found


def _amount(room: Room, number: n.Number, scope: Scope, at: Tables) -> Any:
    of, unit = number.of, number.unit
    if number != n.Number(unit, of=of):
        raise NotFixed
    if isinstance(of, n.Seats) and unit == "seats":
        return (seats(room, of, scope, at) != NOBODY).sum(axis=0)
    if isinstance(of, n.Cards) and unit in ("cards", "ranks"):
        found = cards(room, of, scope, at)
        return count(found) if unit == "cards" else count(ranks_in(found)) + (found & ~NATURAL != 0)
    if unit in ("pats", "draws") and not of:
        drew = room.drew[:, at]
        still_in = room.active[at] >> np.arange(len(drew))[:, None] & 1
        return (still_in * (drew > 0 if unit == "draws" else drew == 0)).sum(axis=0)
    if unit in ("bets", "takers") and not of:
        return (room.opened if unit == "bets" else room.taken)[at]
    raise NotFixed


def holds(room: Room, test: n.Test, scope: Scope, at: Tables) -> Flags:
    if isinstance(test, n.Not):
        return ~holds(room, test.test, scope, at)
    if isinstance(test, n.Both):
        return holds(room, test.one, scope, at) & holds(room, test.other, scope, at)
    if isinstance(test, n.AtLeast):
        return np.asarray(_amount(room, test.number, scope, at) >= test.least)
    if isinstance(test, n.Strength):
        bar = least_score(room.plan.rankings["high"], test.category, test.rank)
        return Lying(room, at).best(scope.them[0], "high") >= bar
    return np.asarray((room.marks[test][at] > 0) | (test in room.state.happened))
