"""The chips that each seat wins or loses in simulated deals."""

from typing import NamedTuple

import numpy as np

from pokerlab.engine.opening import post
from pokerlab.engine.settling import call_all
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.replay.worlds import Question
from pokerlab.probability.tally import Grid, Showdowns
from pokerlab.rules.plan import Plan

_PAYMENTS = {"pay", "fee", "fee-fold", "forced-bet", "match-pot", "auction", "market"}


def has_payments(plan: Plan) -> bool:
    """Whether chips can move though every player only checks and calls."""
    return bool(plan.footprint.does & _PAYMENTS or plan.guts or plan.house.legs)


class Purse(NamedTuple):
    """The stacks ``before`` the deal, and those ``left`` once the bets so far are called."""

    before: tuple[int, ...]
    left: tuple[int, ...]
    pot: int
    order: tuple[int, ...]  # from the dealer's left, which is how odd chips go

    def net(self, shown: Showdowns) -> Grid:
        """Where a policy played the deals out, their own stacks say."""
        before = np.array(self.before)[:, None]
        if shown.cards and shown.cards[0].stacks:
            return np.asarray(np.array([cards.stacks for cards in shown.cards]).T - before)
        order, exact = list(self.order), self.pot * shown.unit >= 2**62
        sides = [
            grid[order].astype(object if exact else np.int64) for grid in shown.shares.values()
        ]
        halves = _divided(np.array(self.pot, sides[0].dtype), np.array([x.sum(0) for x in sides]))
        net = np.array(self.left)[:, None] - before + np.zeros(shown.total.shape, np.int64)
        net[order] += np.sum([*map(_divided, halves, sides)], axis=0).astype(np.int64)
        return np.asarray(net)


def _divided(chips: Grid, claims: Grid) -> Grid:
    """Each deal's chips in proportion to the claims, with odd ones to the first."""
    whole = np.maximum(claims.sum(axis=0), 1)
    each, owed = chips * claims // whole, chips * claims % whole > 0
    return np.asarray(each + (owed & (owed.cumsum(axis=0) <= chips - each.sum(axis=0))))


def purse_of(question: Question, before: tuple[int, ...] = ()) -> Purse:
    """``before`` is the stacks to count from, if not those that the game began with."""
    past = question.past
    if question.policy and (past.sights or not past.ante):
        return Purse(before or past.start.bought_in, (), 0, ())  # it is played out
    if past.ante and not past.draws and not past.start.step:
        state = past.start.snapshot()
        list(post(state))
    else:
        state = next(Interpreted(question, Tracer(question).survey()).worlds(0, 1)).state
    if not any(state.bets) and past.now.step <= _first_bet(state.plan):
        state.stake(state.active[0], state.stakes.bring_in)  # everyone calls it, whoever's it is
    call_all(state)
    return Purse(before or state.bought_in, tuple(state.stacks), state.pot, tuple(state.seated))


def net_note(question: Question) -> str:
    stakes = question.past.start.stakes
    if question.policy:
        return f"Net is the chips won or lost until the pot is gone, with {stakes}."
    bets = "the bets so far" if question.past.now.pot else "the antes and any blinds or bring-in"
    left_out = " Other payments that the rules ask for are left out." * has_payments(question.plan)
    return f"Net is the chips won or lost if everyone just calls {bets}, with {stakes}.{left_out}"


def _first_bet(plan: Plan) -> int:
    return next((at for at, step in enumerate(plan.steps) if "bet" in step.footprint.does), -1)
