"""The showdown at every table of a room, and the cards that it ends with."""

from collections.abc import Iterable, Sequence

import numpy as np

from pokerlab.probability.batch import pots
from pokerlab.probability.batch.masks import CARD_AT, count
from pokerlab.probability.lockstep.lying import THE_TABLE, Lying
from pokerlab.probability.lockstep.room import PLAYING, WON, Room
from pokerlab.probability.tally import NO_SHOW, Cards, Grid, Showdowns


def showdowns(room: Room, divided: pots.Pots) -> Showdowns:
    """A table that was thrown in or went astray pays nobody."""
    plan, at = room.plan, np.flatnonzero(room.fate == PLAYING)
    room.step = len(plan.steps) - 1
    still_in = room.active >> np.arange(len(room.hands))[:, None] & 1 == 1
    raw = {side: np.full(room.hands.shape, NO_SHOW, np.int64) for side in plan.sides}
    lying = Lying(room, at)
    for side, grid in raw.items() if len(at) else ():
        for seat in np.flatnonzero(still_in.any(axis=1)).tolist():
            score = lying.split_score(seat) if side == "card" else lying.best(seat, side)
            grid[seat, at] = np.where(still_in[seat, at], score, NO_SHOW)
    scores = raw | {side: pots.qualified(plan, side, raw[side]) for side in plan.qualifiers}
    rankings = {side: ranking for side, ranking in plan.rankings.items() if side in plan.sides}
    for side in rankings if plan.beat_table and not plan.beat_alone and len(at) else ():
        bar = room.zeros()
        bar[at] = lying.best(THE_TABLE, side)
        scores[side] = np.where(scores[side] > bar, scores[side], -1)
    shown = {side: raw[side] for side in rankings}
    if "low" in shown and len(shown) > 1:
        shown["low"] = np.where(raw["low"] == NO_SHOW, NO_SHOW, scores["low"])
    if plan.house.sweep:
        won = pots.winners(plan, scores, divided[0][1], None).values()
        swept = np.logical_and.reduce([*won])
        scores = {side: np.where(swept, grid, -1) for side, grid in scores.items()}
    unopposed = still_in & (room.fate == WON)
    unit, shares, alone = pots.divide(
        plan, divided, scores, raw, unopposed if unopposed.any() else None
    )
    return Showdowns(unit, shares, alone, shown, rankings)


def hands_of(room: Room) -> list[Grid]:
    return [room.in_order(hand, room.everywhere) for hand in room.hands]


def cards_of(room: Room, starts: Sequence[Grid]) -> list[Cards]:
    size, hands, lying = len(room.fate), hands_of(room), Lying(room, room.everywhere)

    def written(rows: Grid) -> list[str]:
        return [" ".join([CARD_AT[bit] for bit in bits if bit]) for bits in rows.T.tolist()]

    def by_seat(grids: Iterable[Grid]) -> Iterable[tuple[str, ...]]:
        return zip(*map(written, grids), strict=True)

    wilds = (np.bitwise_or(*lying.wilds(seat, None)) & x for seat, x in enumerate(room.hands))
    held = zip(*(count(cards).tolist() for cards in wilds), strict=True)
    board, table = written(room.middle["common"] & ~room.dead), written(room.middle["table"])
    up = written(np.vstack(hands) & room.up)
    room.reckon(1500 * len(hands), room.everywhere)
    return list(map(Cards, by_seat(hands), held, board, table, [0] * size, by_seat(starts), up))
