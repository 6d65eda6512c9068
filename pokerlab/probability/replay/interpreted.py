"""The general path: any game, one world at a time, through the engine's own interpreter."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from fractions import Fraction
from math import lcm, prod
from random import Random
from typing import Any, NamedTuple

import numpy as np

from pokerlab.bots.policies import Policy, name_of
from pokerlab.cards import CARDS, Card
from pokerlab.engine import picking
from pokerlab.engine.dealer import Place
from pokerlab.engine.decision import Decision
from pokerlab.engine.result import Result
from pokerlab.engine.showdown import Showdown
from pokerlab.engine.view import View
from pokerlab.errors import PokerError, in_python
from pokerlab.probability.batch.masks import BIT
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.outline import Survey
from pokerlab.probability.replay.worlds import Luck, Misfit, Question, World
from pokerlab.probability.starts import Starts
from pokerlab.probability.tally import NO_SHOW, Amount, Cards, Move, Showdowns
from pokerlab.rules.plan import Plan

_PILOT, _PILOT_TRIES = 16, 1500
_DOUBTS, _REPEATS = 12, 12  # choices that a user's policy is asked again, and how often
# Seconds on a modest processor. They set default sample sizes, which must not follow the clock.
_EVENT, _DECISION, _OPTION, _WORLD = 8e-6, 90e-6, 35e-6, 100e-6
_WAGER = 1.5e-3  # the sensible player weighs chips by simulating, for each side of the pot


class NotExact(Exception):
    """The worlds cannot be counted: a policy rolls dice, or they are far more than was thought."""


class Dice(Luck):
    def __init__(self, seed: int) -> None:
        self._roll = Random(seed).random
        self.rng = Random(seed + 1)
        self._seed = seed
        self._hands: Iterator[list[int]] | None = None

    def hands(self, ranges: Ranges) -> Mapping[Place, Card]:
        self._hands = self._hands or ranges.stream(self._seed)
        return ranges.placed(next(self._hands), int(self._roll() * ranges.orders))

    def card(self, pool: Sequence[Card], barred: Set[Card]) -> int:
        if not barred:
            return int(self._roll() * len(pool))
        for _ in range(8):
            if pool[at := int(self._roll() * len(pool))] not in barred:
                return at
        free = _free(pool, barred)
        return free[int(self._roll() * len(free))]


class _NotedRandom(Random):
    used = False

    def random(self) -> float:
        self.used = True
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self.used = True
        return super().getrandbits(k)


class Odometer(Luck):
    """Visits every world in turn or, as a ``probe``, random ones. Each has chance 1 / ``ways``."""

    def __init__(self, *, probe: bool = False) -> None:
        self.rng: Any = _NotedRandom(0)
        self._probe = Random(0) if probe else None
        self._path: list[int] = []
        self._widths: list[int] = []
        self._doubts = _DOUBTS if probe else 0
        self._dice = Dice(0)

    @property
    def ways(self) -> int:
        return prod(self._widths)

    def card(self, pool: Sequence[Card], barred: Set[Card]) -> int:
        free = _free(pool, barred)
        return free[self._branch(len(free))]

    def hands(self, ranges: Ranges) -> Mapping[Place, Card]:
        order, number = divmod(self._branch(ranges.ways * ranges.orders), ranges.ways)
        if self._probe:
            return self._dice.hands(ranges)
        for hands in ranges.numbered(number, number + 1).T.tolist():
            return ranges.placed(hands, order)
        raise Misfit

    def _branch(self, width: int) -> int:
        depth = len(self._widths)
        if depth == len(self._path):
            self._path.append(self._probe.randrange(width) if self._probe else 0)
        self._widths.append(width)
        return self._path[depth]

    def ask(self, policy: Policy, view: View, asked: Decision) -> str:
        """A policy may roll dice of its own, which shows only in its changing its mind."""
        answer = policy(view, asked, self.rng)
        if self._doubts and not name_of(policy) and not self.rng.used:
            self._doubts -= 1
            if any(policy(view, asked, self.rng) != answer for _ in range(_REPEATS)):
                self.rng.used = True
        return answer

    def turn(self) -> bool:
        """Go on to the next world, if there is one."""
        path, widths, self._widths = self._path, self._widths, []
        while path and (self._probe or path[-1] + 1 == widths[len(path) - 1]):
            path.pop()
        if path:
            path[-1] += 1
        return bool(path)


def _free(pool: Sequence[Card], barred: Set[Card]) -> list[int]:
    free = [at for at, card in enumerate(pool) if card not in barred]
    if not free:
        raise Misfit
    return free


class Outcome(NamedTuple):
    result: Result | Showdown | None
    unranked: bool = False  # it was won by having no cards
    redealt: bool = False
    watched: Card | None = None
    cards: Cards | None = None
    moves: Sequence[Move] = ()


class Interpreted:
    """A short pilot run tells how many worlds there are, how many fit and what each costs."""

    threaded = False
    estimated = True

    def __init__(self, question: Question, survey: Survey) -> None:
        self.question = question
        self.unseen = [card for card in question.past.start.stock if card not in question.seen]
        # Filling the most restricted blanks first leaves every fitting deal equally likely.
        self.blanks = [
            (at, frozenset(c for c in self.unseen if c.rank in survey.barred.get(at, ())))
            for at in survey.order
        ]
        probe, plan = Odometer(probe=True), question.plan
        scoring = len(question.past.now.active) * len(plan.sides) * len(plan.ways) * _OPTION
        scoring *= 3 if any(source.least for source in plan.ways[0].sources) else 1
        # Turning cards up until ahead compares the hands showing after each one.
        racing = any(x.cards.which == "to beat" for x in plan.footprint.moves)
        event = _EVENT + racing * _OPTION * (3 if plan.wilds else 1)
        self.fits = tries = ways = 0
        seconds = 0.0
        while self.fits < _PILOT and tries < _PILOT_TRIES and seconds < (0.4 if self.fits else 2):
            world = None
            try:
                world = self.world(probe)
                world.replay()
                world.play_on()
                self.fits += 1
                seconds += scoring
            except Misfit:
                pass
            if world:
                seconds += world.events * event + world.decisions * _DECISION
                seconds += world.wagers * _WAGER * (1 + len(plan.sides))
            tries, ways, seconds = tries + 1, ways + probe.ways, seconds + _WORLD
            seconds += question.ranges.cost if question.ranges else 0
            if probe.ways == 1 and not probe.rng.used:
                break
            probe.turn()
        self.tries, self.rolls_dice = tries, bool(probe.rng.used)
        self.size = max(ways // tries, 1)  # Knuth's estimate of the leaves of a tree
        self.cost_to_try = seconds / tries
        self.cost = seconds / max(self.fits, 1)
        self.batch = 100 if self.cost < 0.004 else 10 if self.cost < 0.04 else 1

    def measure(self) -> None:
        """Estimate ``size`` with care: most of a tree can hang from a rare bonus card."""
        probe, tries, ways = Odometer(probe=True), int(0.5 / self.cost_to_try) + 1, 0
        for _ in range(tries):
            with suppress(Misfit):
                world = self.world(probe)
                world.replay()
                world.play_on()
            ways += probe.ways
            probe.turn()
        self.size = max(self.size, ways // tries)

    def world(self, luck: Luck) -> World:
        pool = list(self.unseen) if self.blanks else []
        filled = {at: pool.pop(luck.card(pool, barred)) for at, barred in self.blanks}
        past, ranges = self.question.past, self.question.ranges
        starts = Starts(past.start, past.starts) if self.question.detailed else None
        ranged = luck.hands(ranges) if ranges else None
        return World(self.question, luck, filled, starts, ranged=ranged)

    def worlds(self, seed: int, wanted: int) -> Iterator[World]:
        """Worlds that fit the past, standing at the present. There is a limit to the tries."""
        dice = Dice(seed)
        for _ in range(50 * (wanted + 10) * self.tries // max(self.fits, 1) if self.fits else 0):
            try:
                world = self.world(dice)
                world.replay()
            except Misfit:
                continue
            yield world
        raise self.impossible(f"in {self.tries:,} tries")

    def impossible(self, how: str) -> PokerError:
        name = self.question.past.start.variant.name
        if self.question.pins:
            return PokerError(
                f"No deal of {name} {how} dealt all the pinned cards. One of them comes only as a "
                "bonus or a draw that does not happen, or after the deal has ended. Leave out the "
                "last cards of the longest hand or of the board."
            )
        return PokerError(
            f"No deal of {name} {how} looked like this one from that seat: what it has seen is "
            "too rare to sample." + in_python(" Ask without seat=, which uses all the cards dealt.")
        )

    def sample(self, seed: int, deals: int) -> Showdowns:
        outcomes: list[Outcome] = []
        for world in self.worlds(seed, deals):
            try:
                outcomes.append(self.outcome(world))
            except Misfit:
                continue
            if len(outcomes) == deals:
                break
        return self._gathered(outcomes)

    def counted(self, limit: int) -> Iterator[Showdowns]:
        """Every world that fits, in batches of equal weight."""
        odometer, more, left = Odometer(), True, limit
        while more:
            by_ways: dict[int, list[Outcome]] = {1: []}
            for _ in range(100):
                try:
                    world = self.world(odometer)
                    world.replay()
                    outcome = self.outcome(world)
                    by_ways.setdefault(odometer.ways, []).append(outcome)
                except Misfit:
                    pass
                # One very unlikely world gives away a huge branch that the pilot missed.
                if odometer.rng.used or (left := left - 1) < 0 or odometer.ways > 100 * limit:
                    raise NotExact
                if not (more := odometer.turn()):
                    break
            for ways, outcomes in by_ways.items():
                yield self._gathered(outcomes, Fraction(1, ways))

    def outcome(self, world: World) -> Outcome:
        result, state, cards = world.finish(), world.state, None
        if isinstance(state.on_step, Starts):
            wilds = (frozenset.union(*picking.wilds(state, hand)) for hand in state.hands)
            cards = Cards(
                tuple(" ".join(hand) for hand in state.hands),
                tuple(len(w.intersection(h)) for w, h in zip(wilds, state.hands, strict=True)),
                " ".join(card for card in state.board if card not in state.dead),
                " ".join(state.table),
                state.deal - self.question.past.start.deal,
                tuple(map(" ".join, state.on_step.of(state))),
                " ".join(card for hand in state.hands for card in hand if card in state.up),
                tuple(state.stacks) if self.question.policy else (),
            )
        unranked = any(not state.hands[seat] for seat in state.champions)
        return Outcome(result, unranked, world.redealt, world.watched, cards, world.moves)

    def _gathered(self, outcomes: Sequence[Outcome], weight: Amount = 1) -> Showdowns:
        return gathered(self.question.plan, len(self.question.draws), outcomes, weight)


def _shown(result: Result | Showdown, side: str) -> Mapping[int, int]:
    """The scores of the hands shown. In a split game, a low counts only if it qualifies."""
    if isinstance(result, Result):
        hands = enumerate(getattr(result, side) if result.showdown else ())
        return {seat: hand.score for seat, hand in hands if hand is not None}
    split = side == "low" and len(result.hands) > 1
    return (result.scores if split else result.raw).get(side, {}) if result.contested else {}


def gathered(plan: Plan, seats: int, outcomes: Sequence[Outcome], weight: Amount = 1) -> Showdowns:
    """The engine's results as arrays."""
    shape = seats, len(outcomes)
    rankings = {side: ranking for side, ranking in plan.rankings.items() if side in plan.sides}
    scores = {side: np.full(shape, NO_SHOW, np.int64) for side in rankings}
    alone = np.zeros(shape, bool)
    paid = []
    for deal, (result, unranked, *_) in enumerate(outcomes):
        if result is None:
            continue
        total = sum(pot.amount for pot in result.pots)
        for pot in result.pots:
            for award in pot.awards:
                side = award.side if award.side in plan.sides else plan.sides[0]
                part, whole = (pot.amount, total) if len(result.pots) > 1 else (1, 1)
                whole *= len(pot.awards) * len(award.seats)
                paid += [(side, seat, deal, part, whole) for seat in award.seats]
                if pot is result.pots[0] and len(award.seats) == 1:
                    alone[award.seats[0], deal] = True
        for side in () if unranked else rankings:
            for seat, score in _shown(result, side).items():
                scores[side][seat, deal] = score
    unit = lcm(*{whole for *_, whole in paid})
    kind = np.int64 if unit * len(outcomes) < 2**62 else object
    shares = {side: np.zeros(shape, kind) for side in plan.sides}
    for side, seat, deal, part, whole in paid:
        shares[side][seat, deal] += unit // whole * part
    # With two decks, equal cards are one candidate.
    bits = [BIT[CARDS[x.watched.code]] if x.watched else 0 for x in outcomes]
    watched = np.array(bits, np.int64)
    redealt = np.array([x.redealt for x in outcomes], bool)
    cards = [x.cards for x in outcomes if x.cards] or None
    moves = frozenset(move for x in outcomes for move in x.moves)
    return Showdowns(unit, shares, alone, scores, rankings, weight, watched, redealt, cards, moves)
