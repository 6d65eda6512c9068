"""The twin of ``engine.showdown`` for a batch of deals: who wins, and how the pots are divided."""

from collections.abc import Sequence
from math import gcd, lcm
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.hands.scores import LOW
from pokerlab.probability.tally import Grid
from pokerlab.rules.plan import Plan

BATCH = 32_768  # the most deals at once
Pots: TypeAlias = Sequence[tuple[int, tuple[int, ...]]]
"""Each pot's chips and the seats that may win it, the main pot first."""


def qualified(plan: Plan, side: str, scores: Grid) -> Grid:
    ranking = plan.rankings[side]
    good = scores >= plan.qualifiers[side]
    if side == "low":
        good &= (LOW - scores) >> 4 * (5 - ranking.size) & 15 > 0
    return np.where(good, scores, -1)


def divide(
    plan: Plan,
    pots: Pots,
    scores: dict[str, Grid],
    raw: dict[str, Grid],
    champions: NDArray[np.bool_] | None,
) -> tuple[int, dict[str, Grid], NDArray[np.bool_]]:
    """A ``Showdowns``' unit, shares and lone winners. If nobody qualifies, nothing is paid."""
    first, players = plan.sides[0], len({seat for _, seats in pots for seat in seats})
    chips = gcd(*(amount for amount, _ in pots))
    weights = [amount // chips if chips else 1 for amount, _ in pots]
    whole = len(scores) * lcm(*range(1, players + 1))
    unit = whole * sum(weights)
    kind = np.int64 if unit * BATCH < 2**62 else object
    ways = len(scores) * players
    shares: dict[str, Grid] = {}
    for weight, (_, seats) in zip(weights, pots, strict=True):
        won = winners(plan, scores, seats, champions)
        sharing = {side: grid.sum(axis=0, dtype=np.uint8) for side, grid in won.items()}
        if not shares:
            finished = np.logical_or.reduce(list(sharing.values()))
            alone = np.logical_or.reduce([won[side] & (sharing[side] == 1) for side in won])
        else:
            # A side pot has to go to someone, qualified or not.
            unclaimed = ~np.logical_or.reduce(list(sharing.values()))
            spare = winners(plan, raw, seats, None)
            spare[first][list(seats)] |= ~np.logical_or.reduce(list(spare.values())).any(axis=0)
            won = {side: np.where(unclaimed, spare[side], won[side]) & finished for side in won}
            sharing = {side: grid.sum(axis=0, dtype=np.uint8) for side, grid in won.items()}
        sides = np.add.reduce([n > 0 for n in sharing.values()], dtype=np.uint8)
        parts = np.array([0, *(whole * weight // n for n in range(1, ways + 1))], kind)
        for side, grid in won.items():
            paid = grid * parts.take(sides * sharing[side])
            shares[side] = shares[side] + paid if side in shares else paid
    return unit, shares, alone


def winners(
    plan: Plan, scores: dict[str, Grid], seats: tuple[int, ...], champions: NDArray[np.bool_] | None
) -> dict[str, NDArray[np.bool_]]:
    rows = slice(None) if len(seats) == len(scores[plan.sides[0]]) else list(seats)
    won = {}
    for side, grid in scores.items():
        won[side] = np.zeros(grid.shape, bool)
        won[side][rows] = grid[rows] == grid[rows].max(axis=0, initial=0)
        if side == "card" and plan.split_card and plan.split_card.ties_void:
            won[side] &= won[side].sum(axis=0) == 1
    if champions is not None:
        early = champions[rows].any(axis=0)
        for grid in won.values():
            grid &= ~early
        won[plan.sides[0]][rows] |= champions[rows]
    return won
