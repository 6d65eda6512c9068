"""Named hands, such as "a flush or better" or "an 8 low", and the scores they mean in a game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.cards import ACE, rank_name, rank_sign
from pokerlab.english import listed, spelled
from pokerlab.errors import PokerError
from pokerlab.hands import Ranking
from pokerlab.hands import rankings as r
from pokerlab.hands.scores import FAVOUR, LOW, badugi_score, points_score, poker_score
from pokerlab.rules.nodes.nouns import Part
from pokerlab.rules.plan import Plan

Scores: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
A_LOW, BADUGI, WHEEL, POINTS, ROYAL = "low", "badugi", "wheel", "points", "royal flush"
_HELD_IN = {
    r.FLUSH: r.SUITED,
    r.STRAIGHT: r.IN_A_ROW,
    r.QUADS: (r.QUADS, r.FIVE),
    r.TRIPS: (r.TRIPS, r.FULL_HOUSE, r.QUADS, r.FIVE),
    r.TWO_PAIR: (r.TWO_PAIR, r.FULL_HOUSE),
    r.PAIR: tuple(r.SETS)[::-1],
}
_BEYOND = {
    "=": "{}",
    ">=": "{} or better",
    "<=": "{} or worse",
    ">": "better than {}",
    "<": "worse than {}",
}


class Goal(Part):
    """A category and the ``ranks`` that its best cards start with, or else so many points.

    With ``pocket``, three of a kind is a set: two of the three are the player's own.
    """

    category: str
    ranks: tuple[int, ...] = ()
    relation: str = "="
    pocket: bool = False

    @property
    def words(self) -> str:
        return _BEYOND[self.relation].format(self._name())

    def _name(self) -> str:
        category, ranks = self.category, self.ranks
        if category == POINTS:
            return f"{ranks[0]} points"
        if category in r.CARD_COUNTS:
            return f"a {category.split()[0]}-card hand"
        if self.pocket:
            return "a set" + "".join(f" of {rank_name(rank, plural=True)}" for rank in ranks[:1])
        if not ranks:
            bare = category in (r.FIVE, r.QUADS, r.TRIPS, r.TWO_PAIR, r.HIGH_CARD)
            return category if bare else _a(category.removeprefix("one "))
        top, last = (rank_name(rank, plural=True) for rank in (ranks[0], ranks[-1]))
        if category in (A_LOW, BADUGI):
            return _a(f"{'-'.join(map(rank_sign, ranks))} {category}")
        if category in r.SETS:
            return {
                r.PAIR: f"a pair of {top}",
                r.TWO_PAIR: f"{top} up" if top == last else f"two pair of {top} and {last}",
                r.FULL_HOUSE: f"{top} full" + f" of {last}" * (top != last),
            }.get(category, f"{spelled(len(ranks))} {top}")
        if (category, ranks) == (r.STRAIGHT_FLUSH, (ACE,)):
            return "a royal flush"
        high = rank_name(ranks[0])
        return f"{high} high" if category == r.HIGH_CARD else _a(f"{high}-high {category}")


def _a(name: str) -> str:
    return f"{'an' if name[0] in 'ae8A' else 'a'} {name}"


class Band(NamedTuple):
    """A goal in one game: the scores from ``least`` to ``most`` on a side."""

    goal: Goal
    side: str
    ranking: Ranking
    least: int
    most: int
    full: bool = False  # whether a hand that is short of cards misses it
    notes: tuple[str, ...] = ()

    def met(self, scores: Scores) -> Flags:
        """Whether each best hand is this one."""
        plain = scores & ~FAVOUR
        met = (scores >= 0) & (self.least <= plain) & (plain <= self.most)
        if self.full:
            met &= (LOW - plain) >> 4 * (5 - self.ranking.size) & 15 > 0
        return met

    @property
    def contained(self) -> bool:
        """Whether a better hand may or may not hold this one within it."""
        poker = self.ranking.kind == "poker" and not self.ranking.low
        return poker and self.goal.relation == "=" and self.goal.category != r.HIGH_CARD

    def held(self, scored: Callable[[Ranking], Scores]) -> Flags:
        """Whether each player could show this hand, though they may have a better one.

        ``scored`` gives their best hands by any ranking, so each category is put first in turn.
        """
        goal, ranking = self.goal, self.ranking
        if not self.contained:
            return self.met(scored(ranking))
        if goal.ranks and goal.category in r.SETS:
            named = tuple(dict.fromkeys(goal.ranks[::-1]))
            rising = (*(rank for rank in r.ALL_RANKS if rank not in named), *named)
            plain = tuple(name for name in ranking.order if name not in ranking.home_hands)
            ranking = replace(ranking, order=plain, rank_order=rising, ace_low=False)
        found: Any = False
        for name in filter(ranking.allows, _HELD_IN.get(goal.category, (goal.category,))):
            # With high card out of last place, the kernels take no short cut that trusts the order.
            order = tuple(dict.fromkeys((name, r.HIGH_CARD, *ranking.order)))
            first = replace(ranking, order=order)
            scores = scored(first) & ~FAVOUR
            fits = scores >> 20 == len(first.order) - 1
            values = [scores >> shift & 15 for shift in (16, 12, 8, 4, 0)]
            for rank, count in Counter(goal.ranks).items():
                if goal.category in r.SETS:
                    fits &= sum(value == first.value(rank) for value in values) >= count
                else:
                    fits &= values[0] >= first.value(rank)
            found = found | fits
        return np.asarray(found)


def ranked_sides(plan: Plan) -> list[str]:
    return [side for side in plan.sides if side in plan.rankings]


def band_of(goal: Goal, plan: Plan, game: str) -> Band:
    """Raises ``PokerError`` if the game has no such hand."""
    if goal.category == WHEEL:
        goal = _wheel(goal, plan)
    if goal.category == ROYAL and all(ROYAL not in ranking.order for ranking in plan.scored):
        goal = Goal(r.STRAIGHT_FLUSH, (ACE,), goal.relation)
    sides = [side for side in ranked_sides(plan) if _ranks_it(plan.rankings[side], goal)]
    if not sides:
        raise _no_such_hand(goal, plan, game)
    lows = [side for side in sides if plan.rankings[side].low == (goal.category == A_LOW)]
    side = min(lows or sides, key=lambda side: plan.rankings[side].kind != "poker")
    ranking, bar = plan.rankings[side], plan.qualifiers.get(side, 0) if side == "low" else 0
    if ranking.low and goal.category == r.HIGH_CARD:
        goal = goal.but(category=A_LOW)
    least, most = sorted(_ends(goal, ranking))
    notes: tuple[str, ...] = ()
    if goal.category == A_LOW and not goal.ranks:
        least = bar or least
        unmade = [r.PAIR, *filter(ranking.allows, (r.STRAIGHT, r.FLUSH))]
        what = f"no {listed((x.removeprefix('one ') for x in unmade), 'or')}"
        notes = ("A low is one that qualifies." if bar else f"A low is a full hand with {what}.",)
    least, most = {
        "=": (least, most),
        ">=": (least, LOW),
        "<=": (0, most),
        ">": (most + 1, LOW),
        "<": (0, least - 1),
    }[goal.relation]
    if least < bar and len(ranked_sides(plan)) > 1:
        least, notes = bar, ("A low counts only if it qualifies.",)
    full = ranking.kind == "poker" and ranking.low and goal.relation not in ("<", "<=")
    return Band(goal, side, ranking, least, most, full, notes)


def _wheel(goal: Goal, plan: Plan) -> Goal:
    """The best low where there is one, and otherwise the lowest straight."""
    for ranking in plan.scored:
        if ranking.low and not ranking.adds_up:
            values = list(ranking.values[: ranking.size])
            if ranking.kind == "poker" and ranking.allows(r.STRAIGHT):
                values[-1:] = ranking.values[ranking.size :][:1]
            ranks = tuple(map(ranking.rank_at, values[::-1]))
            return Goal(A_LOW if ranking.kind == "poker" else BADUGI, ranks, goal.relation)
    runs = plan.scored[0].runs if plan.scored[0].kind == "poker" else ()
    return Goal(r.STRAIGHT, (runs[0][0] if runs else 5,), goal.relation)


def _ranks_it(ranking: Ranking, goal: Goal) -> bool:
    category = goal.category
    if category == POINTS or ranking.adds_up:
        return category == POINTS and ranking.kind == "points"
    if len(goal.ranks) > ranking.size:
        return False
    if category == A_LOW:
        return ranking.low
    if ranking.kind == "badugi":
        return category in (BADUGI, r.HIGH_CARD, *r.CARD_COUNTS[: ranking.size + 1])
    return category in ranking.order and ranking.allows(category)


def _ends(goal: Goal, ranking: Ranking) -> list[int]:
    if goal.category == POINTS:
        return [points_score(2 * goal.ranks[0], ranking)] * 2
    values = [ranking.value(rank) for rank in goal.ranks]
    ends = [[*values, *[filler] * 5] for filler in (0, 15)]
    if ranking.kind == "badugi":
        short = goal.category in r.CARD_COUNTS
        size = r.CARD_COUNTS.index(goal.category) if short else ranking.size
        return [badugi_score(end[:size], ranking) for end in ends]
    category = r.HIGH_CARD if goal.category == A_LOW else goal.category
    return [poker_score(category, end[:5], ranking) for end in ends]


def _no_such_hand(goal: Goal, plan: Plan, game: str) -> PokerError:
    ranking = plan.scored[0]
    example = {"badugi": "'a badugi'", "points": "'20 points or better'"}.get(
        ranking.kind, "'an 8 low'" if ranking.low else "'a pair'"
    )
    way_out = "Ask who wins instead." if ranking.target else f"Name a hand such as {example}."
    return PokerError(
        f"{game} has no such hand as {goal.but(relation='=').words}: its ranking is "
        f"{listed(ranking.name for ranking in plan.scored)}. {way_out}"
    )
