"""The values of a game's own events and quantities, for a batch of deals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import nan
from operator import getitem
from typing import Any, Self

import numpy as np

from pokerlab.cards import CARDS, Card
from pokerlab.hands.ranges import read_range
from pokerlab.hands.rankings import TRIPS
from pokerlab.hands.scores import FAVOUR
from pokerlab.probability.batch.masks import BIT, mask_of
from pokerlab.probability.batch.scoring import Choice, Part, best_scores
from pokerlab.probability.endings import Ends
from pokerlab.probability.goals import Band, Goal, Scores, ranked_sides
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.probability.questions.vectors import (
    Array,
    Deals,
    called,
    codes_of,
    hands_of,
    values_of,
)
from pokerlab.probability.tally import NO_SHOW
from pokerlab.rules.ways import Source

_BITS = np.array([*(BIT[card] for card in CARDS), 0])


class Deal(tuple[Card, ...]):
    """What a Python function is handed: the asker's own cards at the end, and then the board.

    ``starts``, ``hands`` and ``shares`` have an entry for each seat.
    """

    starts: tuple[tuple[Card, ...], ...]
    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]
    table: tuple[Card, ...]
    shares: tuple[Fraction, ...]


@dataclass(frozen=True)
class Scene:
    """The deals, the game that they are of, and the seat that a crowd has come to."""

    ends: Ends
    table: Table
    them: int = 0

    @classmethod
    def of(cls, deals: Deals) -> Self:
        scene: Self = deals.world
        return scene

    def deals(self, known: dict[Any, Array] | None = None) -> Deals:
        return Deals(
            np.empty((self.ends.size, 0), np.int8), self.table.plan.deck, self, known or {}
        )

    def seat(self, seat: int) -> int:
        return self.them if seat == g.THEM else seat

    def scores(self, seat: int, side: str) -> Scores:
        if seat != g.WINNER:
            return self.ends.scores(self.seat(seat), side)
        shown = self.ends.shown
        return np.asarray(np.where(shown.shares[side] > 0, shown.scores[side], NO_SHOW).max(axis=0))


@codes_of.register
def _held(subject: g.Held, deals: Deals) -> Array:
    scene = Scene.of(deals)
    return scene.ends.codes(subject.zone, scene.seat(subject.seat))


@codes_of.register
def _middle(subject: g.Middle, deals: Deals) -> Array:
    return Scene.of(deals).ends.codes(subject.zone, None, subject.places)


@codes_of.register
def _together(subject: g.Together, deals: Deals) -> Array:
    return np.hstack([codes_of(zone, deals) for zone in subject.zones])


@lru_cache(maxsize=64)
def pairs_in(text: str) -> Array:
    """Whether each two codes are in a range. The last row and column are for no card."""
    pairs = np.zeros((len(CARDS) + 1,) * 2, bool)
    for one, other in read_range(text).combos:
        pairs[one.code, other.code] = pairs[other.code, one.code] = True
    return pairs


@values_of.register
def _in_range(node: g.InRange, deals: Deals) -> Array:
    pairs, columns, found = pairs_in(node.text), deals.codes.T, np.zeros(len(deals.codes), bool)
    for at, one in enumerate(columns):
        for other in columns[:at]:
            found |= pairs[one, other]
    return found


def _met(band: Band, scores: Scores, own: g.Held, deals: Deals) -> Array:
    """Three of a kind is a set only if two of the three are the player's own."""
    met = band.met(scores)
    if not (band.goal.pocket and Scene.of(deals).table.plan.layout):
        return met
    codes, value = codes_of(own, deals), scores >> 16 & 15
    values = np.array([band.ranking.value(card.rank) for card in CARDS] + [-1])
    trips = Scene.of(deals).table.band(Goal(TRIPS)).met(scores)
    return np.asarray(met & (~trips | ((values[codes] == value[:, None]).sum(axis=1) > 1)))


@values_of.register
def _shows(node: g.Shows, deals: Deals) -> Array:
    scene = Scene.of(deals)
    band = scene.table.band(node.goal)
    return _met(band, scene.scores(node.seat, band.side), g.Held("hand", node.seat), deals)


@values_of.register
def _so_far(node: g.SoFar, deals: Deals) -> Array:
    if node in deals.known:
        return deals.known[node]
    table, rows = Scene.of(deals).table, len(deals.codes)
    band, up = table.band(node.goal), (node.shared and node.shared.places) or ()

    def part(zone: g.Zone, least: int = 0, most: int = t.MANY) -> Part:
        codes = codes_of(zone, deals)
        return Part(_BITS[codes].sum(axis=1), least, min(most, codes.shape[1]), codes.shape[1])

    def source(x: Source) -> Part:
        if x.zone != "common":
            return part(node.own, x.least, x.most)
        places = tuple(at for at in up if x.slots is None or at in x.slots)
        return part(g.Middle("board", "", places), x.least, x.most)

    ways = (
        [[source(x) for x in way.sources] for way in table.plan.ways] if up else [[part(node.own)]]
    )
    wild, bugs = (np.full(rows, mask_of(cards)) for cards in table.always_wild(band.side))
    choices = [Choice(parts, wild, bugs) for parts in ways]
    scores = best_scores(choices, band.ranking, np.zeros(rows, bool))
    return _met(band, scores, node.own, deals)


@values_of.register
def _fares(node: g.Fares, deals: Deals) -> Array:
    scene = Scene.of(deals)
    shown, seat = scene.ends.shown, scene.seat(node.seat)
    side = scene.table.band(node.goal).side if node.goal else node.side
    side = side if len(shown.shares) > 1 else ""
    shares = (shown.shares[side] if side else shown.total) > 0
    alone = shares[seat] & (shares.sum(axis=0) == 1) if side else shown.alone[seat]
    found = {
        "wins": alone,
        "ties": shares[seat] & ~alone,
        "scoops": shown.total[seat] == shown.unit,
        "loses": ~(shown.total[seat] > 0 if node.goal else shares[seat]) & shown.finished,
        "is paid": shares[seat],
    }[node.how]
    return np.asarray(found & _shows(g.Shows(node.seat, node.goal), deals) if node.goal else found)


@values_of.register
def _takes(node: g.Takes, deals: Deals) -> Array:
    scene = Scene.of(deals)
    shown = scene.ends.shown
    return np.asarray(shown.total[scene.seat(node.seat)] * node.ways == shown.unit)


@values_of.register
def _beats(node: g.Beats, deals: Deals) -> Array:
    scene = Scene.of(deals)
    side = ranked_sides(scene.table.plan)[0]
    ahead, behind = (node.other, node.seat) if node.behind else (node.seat, node.other)
    best = scene.scores(ahead, side)
    return (best >= 0) & (best > scene.scores(behind, side))


@values_of.register
def _redeal(_: g.Redeal, deals: Deals) -> Array:
    shown = Scene.of(deals).ends.shown
    return ~shown.finished if shown.redealt is None else ~shown.finished | shown.redealt


@values_of.register
def _split(_: g.Split, deals: Deals) -> Array:
    return np.asarray((Scene.of(deals).ends.shown.total > 0).sum(axis=0) > 1)


def members(crowd: g.Crowd, table: Table) -> list[int]:
    return [seat for seat in table.seats if crowd.who != "other" or seat != crowd.besides]


@values_of.register
def _crowd(node: g.Crowd, deals: Deals) -> Array:
    if node in deals.known:
        return deals.known[node]
    scene, found = Scene.of(deals), np.zeros(len(deals.codes), np.int64)
    for seat in members(node, scene.table):
        met = values_of(node.event, replace(scene, them=seat).deals())
        found += met & (scene.ends.shown.total[seat] > 0) if node.who == "winner" else met
    return found


@values_of.register
def _several(node: g.Several, deals: Deals) -> Array:
    count = values_of(node.crowd, deals)
    if node.every:
        return np.asarray(count == len(members(node.crowd, Scene.of(deals).table)))
    return (node.least <= count) & (count <= node.most)


@values_of.register
def _hand_of(node: g.HandOf, deals: Deals) -> Array:
    return np.maximum(Scene.of(deals).scores(node.seat, node.side), -1)


@values_of.register
def _wilds(node: g.Wilds, deals: Deals) -> Array:
    scene = Scene.of(deals)
    return scene.ends.wilds(scene.seat(node.seat))


@values_of.register
def _discards(node: g.Discards, deals: Deals) -> Array:
    start, hand = (codes_of(g.Held(zone, node.seat), deals) for zone in ("start", "hand"))
    kept = (start[:, :, None] == hand[:, None, :]).any(axis=2)
    return np.asarray(((start >= 0) & ~kept).sum(axis=1))


@values_of.register
def _folds(node: g.Folds, deals: Deals) -> Array:
    scene = Scene.of(deals)
    shown, seat = scene.ends.shown, scene.seat(node.seat)
    unshown = np.all([scores[seat] == NO_SHOW for scores in shown.scores.values()], axis=0)
    return np.asarray(unshown & (shown.total[seat] == 0) & shown.finished)


@values_of.register
def _share(node: g.Share, deals: Deals) -> Array:
    scene = Scene.of(deals)
    shown = scene.ends.shown
    return np.asarray(shown.total[scene.seat(node.seat)] / shown.unit, float)


@values_of.register
def _of_deal(node: g.OfDeal, deals: Deals) -> Array:
    scene = Scene.of(deals)
    ends, seats = scene.ends, range(len(scene.table.asked.hands))

    def rows(zone: str, seat: int | None = None) -> list[tuple[Card, ...]]:
        return hands_of(ends.codes(zone, seat))

    starts, hands = (zip(*(rows(x, s) for s in seats), strict=True) for x in ("start", "hand"))
    middle, shown = (rows("board"), rows("table")), ends.shown
    if ends.rehearsal:
        return np.zeros(1, bool)
    share = lru_cache(None)(lambda part: Fraction(part, shown.unit))
    me, found = scene.table.seat(g.ME), []
    for start, held, board, table, parts in zip(
        starts, hands, *middle, shown.total.T.tolist(), strict=True
    ):
        deal = Deal((*held[me], *board))
        deal.starts, deal.hands, deal.board, deal.table = start, held, board, table
        deal.shares = tuple(map(share, parts))
        found.append(called(node, deal))
    return np.fromiter(found, bool if node.test else object, len(found))


def tallied(
    nodes: Sequence[t.Event | t.Quantity], given: t.Event, deals: Deals, weights: Sequence[Any] = ()
) -> Counter[tuple[Any, ...]]:
    """How often each row of values comes, among the deals that meet a condition."""
    kept = np.flatnonzero(values_of(given, deals))
    kinds, numbers = [], np.zeros(len(kept), np.int64)
    for node in nodes:
        column = values_of(node, deals)[kept]
        if isinstance(node, g.HandOf) and node.ranking and node.ranking.kind == "poker":
            # The top bits settle the category, so any score that shares them can stand for it.
            shift, filler = (16, 0xFFFF) if node.ranking.low else (20, 0xEEEEE)
            column = np.where(column > 0, (column & ~FAVOUR) >> shift << shift | filler, column)
        if column.dtype == bool:
            values: list[Any] = [False, True]
            where = column
        elif column.dtype == object:
            seen: dict[Any, int] = {}
            where = np.array([seen.setdefault(x, len(seen)) for x in column.tolist()], np.int64)
            values = list(seen)
        else:
            distinct, where = np.unique(column, return_inverse=True)
            values = [x if x == x else nan for x in distinct.tolist()]
        kinds.append(values)
        numbers = numbers * len(values) + where
    counts: Counter[int] = Counter()
    if len(weights):
        for number, at in zip(numbers.tolist(), kept.tolist(), strict=True):
            counts[number] += weights[at]
    elif numbers.max(initial=0) < 1 << 16:
        counts.update({at: x for at, x in enumerate(np.bincount(numbers).tolist()) if x})
    else:
        counts.update(numbers.tolist())
    shape = [len(values) for values in kinds]
    return Counter(
        {tuple(map(getitem, kinds, np.unravel_index(x, shape))): counts[x] for x in counts}
    )
