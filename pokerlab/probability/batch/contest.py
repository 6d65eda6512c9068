"""The plainest showdown, scored and added up in one kernel: the best five of each seat's cards."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from pokerlab.hands import Ranking
from pokerlab.hands.rankings import FLUSH, STRAIGHT
from pokerlab.probability.batch import vectors
from pokerlab.probability.batch.deals import Reading
from pokerlab.probability.batch.groups import KNOWN
from pokerlab.probability.batch.lookups import DIRECT_HIGH, tables
from pokerlab.probability.batch.masks import Masks
from pokerlab.probability.batch.scoring import is_direct
from pokerlab.probability.tally import WINNER, Grid, Point, Tally

_AT_ONCE = 256  # deals, whose scores stay in the processor's nearest cache


class Contest:
    """It gives just what ``tally_of`` makes of ``Compiled.showdowns``, several times as fast."""

    def __init__(self, reading: Reading, group_of: dict[str, int]) -> None:
        self.outline = outline = reading.outline
        self.ranking = outline.plan.rankings["high"]
        hands = []
        for seat in outline.active:
            sources = outline.plan.ways[0].sources
            slots = {slot for x in sources for slot in reading.slots(x.zone, seat, x.slots)}
            groups = {group_of[slot] for slot in slots if slot not in KNOWN}
            hands.append((sum(KNOWN.get(x, 0) for x in slots), sum(1 << x for x in groups)))
        self.hands = np.array(hands, np.int64)

    @staticmethod
    def serves(reading: Reading) -> bool:
        """Whether one pot goes to the best high hand, with no wild card and no other rule."""
        outline, plan = reading.outline, reading.plan
        rules = plan.wilds or plan.qualifiers or plan.made_of or plan.deck[-1].joker
        if rules or tuple(plan.sides) != ("high",) or plan.ways[1:] or outline.deaths:
            return False
        ranking = plan.rankings["high"]
        if [seats for _, seats in outline.pots] != [outline.active] or ranking.kind != "poker":
            return False
        held = [reading.choices(seat, "high")[0].parts for seat in outline.active]
        return tables(ranking).method == DIRECT_HIGH and all(
            is_direct(parts, ranking) and 5 <= sum(x.slots for x in parts) <= 9 for parts in held
        )

    def tally(self, dealt: Grid, counts: Masks | None, ends: Masks) -> Tally:
        """Deal n counts ``counts[n]`` times, or else once. The trace has a point at each end."""
        active, size = self.outline.active, dealt.shape[1]
        if not size:
            return Tally()
        out = np.zeros((len(ends), len(active), (len(active) + 1) * 16), np.int64)
        room = np.empty((len(active) + 4, _AT_ONCE), np.int32)
        times = _once(size) if counts is None else counts
        vectors.contest(dealt, self.hands, _rules(self.ranking), times, ends, room, out)
        found = out.reshape(len(ends), len(active), -1, 16)
        shared, seen = found.sum(axis=3).cumsum(axis=0), found.sum(axis=0)
        winners = np.arange(1, len(active) + 1)
        winning = (seen[:, 1:].sum(axis=0) // winners[:, None]).sum(axis=0)
        tiers, deals = np.vstack([seen.sum(axis=1), winning]), int(winning.sum())
        tally = Tally(deals, deals, deals, moves=self.outline.moves)
        sums: Any = tally.sums
        for seat, (_, alone, *ties) in zip(active, shared[-1].tolist(), strict=True):
            sums["win", seat] = sums["scoop", seat] = alone
            sums["tie", seat] = sum(ties)
            split = (Fraction(n, ways) for ways, n in enumerate(ties, 2) if n)
            sums["high", seat] = sum(split, Fraction(alone))
        for tier in np.flatnonzero(tiers.any(axis=0)).tolist():
            category = self.ranking.order[-1 - tier]
            tally.strength["high", category] = tier << 20 | 0xEEEEE
            for seat, n in zip((*active, WINNER), tiers[:, tier].tolist(), strict=True):
                tally.hands["high", seat, category] = n
        share = 1 / winners
        moments = np.zeros((2, len(ends), len(self.outline.hands)))
        moments[:, :, active] = shared[:, :, 1:] @ share, shared[:, :, 1:] @ share**2
        tally.trace = list(map(Point, [*ends[:-1].tolist(), deals], *moments))
        return tally


@lru_cache(maxsize=2)
def _once(deals: int) -> Masks:
    return np.ones(deals, np.int64)


@lru_cache(maxsize=16)
def _rules(ranking: Ranking) -> tuple[int, ...]:
    """A ranking as plain numbers: its tiers, its straights, and what a flush lacks of 16."""
    tops, wheel, wheel_top = 0, 1 << 13, 0
    for top, *rest in ranking.runs if ranking.allows(STRAIGHT) else ():
        if rest[-1] > 1:
            tops |= 1 << top - 2
        else:
            wheel, wheel_top = sum(1 << (x - 2) % 13 for x in (top, *rest)), (1 << top - 2) + 1
    tiers = tuple(tier << 6 for tier in tables(ranking).tiers.tolist())
    return *tiers, tops, wheel, wheel_top, 16 - 5 if ranking.allows(FLUSH) else 0
