"""What the others' play says about their hands, as a weight for each imagined deal.

A rival with a ``doubt`` of k holds the best of k + 1 random hands, as they stand at the decision.
One time in three it could be anything, which leaves room for bluffs and draws.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from pokerlab.cards import UNKNOWN
from pokerlab.coach.playouts import Ending
from pokerlab.engine.view import View
from pokerlab.probability.replay.history import Past
from pokerlab.probability.tally import Z

ANYTHING = 1 / 3
# The doubt that each thing adds. A bet adds more by its size in pots, and less once it is past.
_BET, _SIZE, _EARLIER, _CALL = 1.2, 0.7, 0.6, 0.3
_PAT, _DECLARED, _WENT_IN, _MOST = 1.5, 1.0, 1.5, 6.0
_TOO_DEAR = 2  # pots: those who have yet to bet are not expected to call more
_LEAST_USEFUL = 0.25  # of the deals, once they are weighted


class Tells(NamedTuple):
    """Each rival's ``doubts``, and which rivals have done what."""

    doubts: Mapping[int, float]
    bettors: tuple[int, ...]
    pat: tuple[int, ...]
    went_in: tuple[int, ...]
    folding: tuple[int, ...]  # those still to act who are taken to fold


def tells(view: View, past: Past) -> Tells:
    # Blinds are part of the pot that a first raise is measured against.
    before = max(view.pot - sum(view.bets), view.stakes.forced * 2, min(view.stakes.bets))
    rivals, top = [seat for seat in view.active if seat != view.seat], max(view.bets)
    live = view.betting[-1].round if view.betting and top else None
    doubts, bettors, committed = dict.fromkeys(rivals, 0.0), set(), set()
    for turn in (turn for turn in view.betting if turn.seat in doubts):
        verb, _, amount = turn.action.partition(" ")
        if verb in ("bet", "raise"):
            bettors.add(turn.seat)
            doubt = _BET + (verb == "raise" and turn.round > 0)
            if turn.round == live:
                committed.add(turn.seat)
                doubts[turn.seat] += doubt + _SIZE * min(int(amount) / before, 3)
            else:
                doubts[turn.seat] += (doubt + _SIZE / 2) * _EARLIER
        elif verb == "call":
            doubts[turn.seat] += _CALL
    calling = past.waiting and "call" in past.waiting.plain
    owing = [seat for seat in rivals if calling and view.bets[seat] < top and view.stacks[seat]]
    folding = tuple(
        seat
        for seat in owing
        if view.stakes.limit != "fixed" and committed and seat not in committed
        if min(top - view.bets[seat], view.stacks[seat]) > _TOO_DEAR * before
    )
    gone_in = {x.seat for x in past.choices if x.answer == "in" and view.plan.guts}
    hidden = [seat for seat in rivals if UNKNOWN in view.hands[seat] and seat not in folding]
    for seat in hidden:
        doubts[seat] += _CALL * (seat in owing) + _PAT * (view.drew[seat] == 0)
        doubts[seat] += _DECLARED * bool(view.declared[seat]) + _WENT_IN * (seat in gone_in)
    return Tells(
        {seat: min(doubts[seat], _MOST) for seat in hidden if doubts[seat]},
        tuple(seat for seat in hidden if seat in bettors),
        tuple(seat for seat in hidden if view.drew[seat] == 0),
        tuple(seat for seat in hidden if seat in gone_in),
        folding,
    )


def percentiles(scores: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Where each score stands among them all, from 0 to 1. Equal ones share the middle."""
    pairs = sorted(zip(scores, weights, strict=True))
    ordered, below = [x for x, _ in pairs], [0.0, *accumulate(weight for _, weight in pairs)]
    return [
        (below[bisect_left(ordered, x)] + below[bisect_right(ordered, x)]) / 2 / below[-1]
        for x in scores
    ]


def standing(endings: Sequence[Ending], seat: int, sides: Sequence[str]) -> list[float]:
    """How good a rival's hand is in each deal, at the best of these sides."""
    likelihoods, each = [ending.likelihood for ending in endings], []
    for side in sides:
        scores = [ending.strengths[seat][side] for ending in endings]
        places = percentiles(scores, likelihoods)
        each.append([place * (score >= 0) for place, score in zip(places, scores, strict=True)])
    return percentiles([max(places) for places in zip(*each, strict=True)], likelihoods)


def weights(endings: Sequence[Ending], view: View, told: Tells, *, exact: bool) -> list[float]:
    places = {}
    for seat in told.doubts:
        sides = list(endings[0].strengths[seat])
        said = [side for side in sides if side == view.declared[seat]]
        places[seat] = standing(endings, seat, said or sides)
    scale = 1.0
    while True:
        found = [ending.likelihood for ending in endings]
        for seat, doubt in told.doubts.items():
            k = doubt * scale
            found = [
                weight * (ANYTHING + (1 - ANYTHING) * (k + 1) * place**k)
                for weight, place in zip(found, places[seat], strict=True)
            ]
        # Against a crowd of raisers, a handful of deals would otherwise decide everything.
        if exact or _useful(found) >= _LEAST_USEFUL * len(found):
            return found
        scale *= 0.7


def _useful(weights: Sequence[float]) -> float:
    """How many unweighted deals these are worth."""
    return sum(weights) ** 2 / sum(weight * weight for weight in weights)


class Estimate(NamedTuple):
    mean: float
    margin: float


def average(values: Sequence[float], weights: Sequence[float]) -> float:
    return sum(x * weight for x, weight in zip(values, weights, strict=True)) / sum(weights)


def estimate(
    values: Sequence[float], weights: Sequence[float], *, exact: bool = False, span: float = 1.0
) -> Estimate:
    """A weighted mean and its 95% margin. One more deal is counted as ``span`` away from it, so
    that a run in which all were alike does not claim to be sure."""
    mean, total = average(values, weights), sum(weights)
    if exact:
        return Estimate(mean, 0.0)
    spread = sum((w * (x - mean)) ** 2 for x, w in zip(values, weights, strict=True)) / total**2
    return Estimate(mean, Z * sqrt(spread + (span / _useful(weights)) ** 2))
