"""Sampling a question a room at a time. The interpreter replays the tables that go astray."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from math import lcm
from random import Random

import numpy as np

from pokerlab.bots import policies, sensible
from pokerlab.cards import Card
from pokerlab.engine.dealer import Place
from pokerlab.probability.batch.masks import CARD_AT, mask_of
from pokerlab.probability.lockstep import kernels, steps
from pokerlab.probability.lockstep.beginning import Beginning
from pokerlab.probability.lockstep.room import ASTRAY, PLAYING, Flags, Tables
from pokerlab.probability.lockstep.showdown import cards_of, hands_of, showdowns
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.interpreted import Interpreted, Outcome, gathered
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.probability.replay.worlds import Luck, Misfit, Question
from pokerlab.probability.starts import opening
from pokerlab.probability.tally import Showdowns
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

_ROOM, _PILOT, _MOST_TRIES = 8192, 256, 12
_MOST_ASTRAY, _FEWEST_FITTING = 0.7, 0.05  # of the tables, for a room to be worth it


class Lockstep:
    """Raises ``NotFixed`` unless most deals of the question can be played so."""

    threaded = False

    def __init__(self, source: Interpreted) -> None:
        self.source, self.question = source, source.question
        _check(self.question)
        room = (pilot := Sitting(source, 0, _PILOT)).room
        astray, fitting = np.mean(room.fate == ASTRAY), np.mean(pilot.fits)
        if astray > _MOST_ASTRAY or fitting < _FEWEST_FITTING:
            raise NotFixed
        self.fitting = float(fitting) if self.question.pins else 1.0
        # A full room shares out the cost of each call that it makes.
        seconds = (room.work / _PILOT + room.calls * 30_000 / _ROOM) / 1e9
        self.cost = float(seconds + (astray + 0.2 / _PILOT) * source.cost_to_try) / self.fitting
        self.cost += self.question.ranges.cost if self.question.ranges else 0
        self.batch = max(100, int(min(_ROOM * self.fitting, 0.4 / self.cost)))

    def sample(self, seed: int, deals: int) -> Showdowns:
        """Without pins no table is dropped, so the deals are in the order of the ranges' sample."""
        tables = deals if self.fitting == 1 else int(1.15 * deals / self.fitting) + 20
        for turn in range(_MOST_TRIES):
            sitting = Sitting(self.source, seed << 4 | turn, tables)
            shown = sitting.replayed(np.flatnonzero(sitting.room.fate == ASTRAY))
            if len(fit := np.flatnonzero(sitting.fits)) >= deals:
                return shown if tables == deals else shown.only(fit[:deals])
            tables = min(2 * tables, 4 * _ROOM)
        raise self.source.impossible(f"in {tables:,} tries")


class Sitting:
    """One deal at each of so many tables. It ``fits`` if it dealt all the pinned cards."""

    def __init__(self, source: Interpreted, seed: int, tables: int) -> None:
        self.source, question = source, source.question
        ranges = question.ranges
        self.ranged = ranges.sample(seed, tables) if ranges else np.zeros((0, tables), np.int64)
        orders = ranges.orders if ranges else 1
        self.orders = np.random.default_rng([seed, 0]).integers(orders, size=tables)
        beginning = Beginning(source)
        self.room, starts = beginning.seated(seed, self.ranged, self.orders)
        room, plan = self.room, question.plan
        steps.finish(room, beginning.rest)
        if question.detailed and not starts:
            steps.play(room, opening(plan))
            starts = [hand * bool(opening(plan)) for hand in hands_of(room)]
        steps.play(room, len(plan.steps))
        self.shown = showdowns(room, beginning.pots)
        if any("win" in x.footprint.does for x in plan.on.get("nobody qualified", ())):
            room.stray(np.flatnonzero((room.fate == PLAYING) & ~self.shown.finished))
        undealt = room.reserved & mask_of(question.pins.values())
        self.fits: Flags = (room.fate == ASTRAY) | (undealt == 0)
        good = self.fits & (room.fate != ASTRAY)
        moves = frozenset(move for move, at in room.moves if good[at].any())
        cards = cards_of(room, starts) if question.detailed else None
        self.shown = replace(self.shown, moves=moves, cards=cards, watched=room.watched)

    def replayed(self, tables: Tables) -> Showdowns:
        """The showdowns, with the interpreter's at some tables, from the same cards."""
        outcomes: dict[int, Outcome] = {}
        for table in tables.tolist():
            try:
                world = self.source.world(_SameLuck(self, table))
                world.replay()
                outcomes[table] = self.source.outcome(world)
            except Misfit:
                self.fits[table] = False
        if not outcomes:
            return self.shown
        plan, seats = self.room.plan, len(self.room.hands)
        return _spliced(self.shown, [*outcomes], gathered(plan, seats, [*outcomes.values()]))


class _SameLuck(Luck):
    """Deals the interpreter the cards that one table of a room got, or would have."""

    rng = Random(0)

    def __init__(self, sitting: Sitting, table: int) -> None:
        self._sitting, self._table = sitting, table
        self._drawn = np.zeros(table + 1, np.int64)

    def card(self, pool: Sequence[Card], barred: Set[Card]) -> int:
        if not (free := mask_of(card for card in pool if card not in barred)):
            raise Misfit
        pools, card = np.array([[free], [0]], np.int64)
        at = np.array([self._table], np.intp)
        kernels.draw(pools, at, self._sitting.room.seed, self._drawn, card)
        return pool.index(CARD_AT[card[0]])

    def hands(self, ranges: Ranges) -> Mapping[Place, Card]:
        sitting, table = self._sitting, self._table
        return ranges.placed(sitting.ranged[:, table].tolist(), int(sitting.orders[table]))


def _spliced(shown: Showdowns, at: list[int], others: Showdowns) -> Showdowns:
    unit = lcm(shown.unit, others.unit)
    kind = np.int64 if unit * len(shown.finished) < 2**62 else object
    shares = {x: grid.astype(kind) * (unit // shown.unit) for x, grid in shown.shares.items()}
    scores, alone = {side: grid.copy() for side, grid in shown.scores.items()}, shown.alone.copy()
    for side, grid in shares.items():
        grid[:, at] = others.shares[side].astype(kind) * (unit // others.unit)
    for side, grid in scores.items():
        grid[:, at] = others.scores[side]
    alone[:, at] = others.alone
    replayed = dict(zip(at, others.cards or (), strict=False))
    cards = shown.cards and [replayed.get(table, x) for table, x in enumerate(shown.cards)]
    assert shown.watched is not None and others.watched is not None
    watched, moves = shown.watched.copy(), shown.moves | others.moves
    watched[at] = others.watched
    return Showdowns(unit, shares, alone, scores, shown.rankings, 1, watched, None, cards, moves)


def _check(question: Question) -> None:
    plan = question.plan
    steered = question.policy or question.forced or question.declaring
    known = all(policy in (sensible, policies.call) for policy in question.draws)
    if (
        steered
        or question.pinned_commons
        or (question.ranges and question.past.sights)
        or question.past.start.history
        or not known
        or plan.footprint.does & {"pot-size", "mid-deal"}
        or plan.hands
        or not set(plan.sides) <= {"high", "low", "card", "split"}
        or not all(_scored(plan, step.node) for step in plan.standing)
    ):
        raise NotFixed


def _scored(plan: Plan, node: n.Node) -> bool:
    """Whether a room can keep a standing rule."""
    if isinstance(node, n.SplitHand):
        return node.place == 1 and not (node.cards.among or node.rank.footprint.reads)
    if isinstance(node, n.House):
        node = node.but(sweep=None)
    table_hand = isinstance(node, n.Qualify) and node.needs == n.Cards("table")
    return isinstance(node, n.If) or table_hand or not node.footprint.reads
