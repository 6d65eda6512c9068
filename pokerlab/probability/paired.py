"""Playing each of a seat's options on the same deals, so that luck cancels between them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from pokerlab.cards import Card
from pokerlab.engine.dealer import Place
from pokerlab.probability.batch.redrawing import redrawn
from pokerlab.probability.progress import Progress
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.interpreted import Interpreted, gathered
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.replay.worlds import Misfit, Question, World
from pokerlab.probability.solving import (
    QUICK,
    Method,
    Source,
    count_if_wanted,
    pieces,
    source_for,
    usual_deals,
)
from pokerlab.probability.tally import Grid, Point, Showdowns, Tally, standard_error, tally_of
from pokerlab.probability.workers import Workers

if TYPE_CHECKING:
    from pokerlab.probability.batch.compiled import Compiled

Floats = NDArray[np.float64]
# Seconds, as reckoned, for all the options by default.
_TO_COUNT, _FIRST_ROUND, _SECOND_ROUND = 8.0, 3.0, 4.0
_BEATEN = 3.0  # standard errors of each equity, between an option that is dropped and the best
_WORLDS, _MOST_FIGURES = 50, 2**20  # in one piece of work


class Trial:
    """The ``tallies`` of a seat's options. Those that are not ``exact`` share their deals."""

    def __init__(self, question: Question, seat: int, options: Sequence[str]) -> None:
        self.question, self.seat, self.options = question, seat, list(options)
        self.tallies = {option: Tally() for option in options}
        self.exact: set[str] = set()
        self._sources: dict[str, Source] = {}
        self._places: dict[Place, int] = {}  # where in a shuffled deck each place's card lies
        self._products = np.zeros((len(options), len(options)))  # of deviations from the mean

    def run(self, method: Method, workers: Workers, label: str) -> None:
        """Without ``deals``, the options that may yet be the best get a second, longer round."""
        options = self.options
        self._count(options, method, workers, label, min(QUICK, _TO_COUNT / len(options)))
        self._sample(options, method, workers, label, _FIRST_ROUND)
        if not method.deals:
            bar = max(self._equity(x) - _BEATEN * self._error(x) for x in options)
            alive = [x for x in options if self._equity(x) + _BEATEN * self._error(x) >= bar]
            self._count(alive, method, workers, label, min(QUICK, _SECOND_ROUND / len(alive)))
            # A seed that the first round cannot have had.
            again = replace(method, seed=method.seed + (1 << 128))
            self._sample(alive, again, workers, label, _SECOND_ROUND)

    def gap_error(self, one: str, other: str) -> float:
        """The standard error of the difference between two options' equities."""
        deals = [float(self.tallies[option].finished) for option in (one, other)]
        if one == other or self.exact & {one, other} or not all(deals):
            return 0.0 if one == other else max(self._error(one), self._error(other))
        at = [self.options.index(one), self.options.index(other)]
        weights = np.array([1 / deals[0], -1 / deals[1]])
        variance = weights @ self._products[np.ix_(at, at)] @ weights
        # One pot's difference is added, so that a run which saw none does not claim to be sure.
        return float(np.sqrt(max(variance, 0) + 1 / min(deals) ** 2))

    def _equity(self, option: str) -> float:
        tally = self.tallies[option]
        won = sum(tally.sums[side, self.seat] for side in self.question.plan.sides)
        return float(won / (tally.finished or 1))

    def _error(self, option: str) -> float:
        trace = self.tallies[option].trace
        if option in self.exact or not trace:
            return 0.0 if option in self.exact else 0.5
        deals, sums, squares = trace[-1]
        return float(standard_error(deals, sums[self.seat], squares[self.seat]))

    def _forcing(self, option: str) -> Question:
        return replace(self.question, forced=(self.seat, option))

    def _count(
        self, options: list[str], method: Method, workers: Workers, label: str, seconds: float
    ) -> None:
        with Progress(label, len(options), show=workers.progress) as bar:
            for option in (option for option in options if option not in self.exact):
                workers.check()
                if option not in self._sources:
                    self._sources[option] = source_for(self._forcing(option))
                source, quiet = self._sources[option], replace(workers, bar=False)
                if tallies := count_if_wanted(source, method, quiet, label, seconds):
                    self.tallies[option] = tallies[0]
                    self.exact.add(option)
                bar.advance(1)

    def _sample(
        self, options: list[str], method: Method, workers: Workers, label: str, seconds: float
    ) -> None:
        options = [option for option in options if option not in self.exact]
        if not options:
            return
        sources: list[Any] = [self._sources[option] for option in options]
        play: Callable[[int, int], Iterator[Showdowns]]
        if fixed := _one_deal_serves(sources):
            play, batch = partial(_dealt_once, sources, self.question.ranges), sources[0].batch
            batch = min(batch, max(_MOST_FIGURES // len(options), _WORLDS))
        else:
            questions = map(self._forcing, options)
            sources = [
                source if isinstance(source, Interpreted) else Interpreted(q, Tracer(q).survey())
                for source, q in zip(sources, questions, strict=True)
            ]
            play, batch = partial(self._played, sources, workers), _WORLDS
        cost = sum(source.cost for source in sources)
        deals = method.deals or usual_deals(cost, min(seconds, QUICK * len(options)))
        work = partial(_measured, play, self.seat)
        done = workers.map(
            work, pieces(method.seed, deals, batch), threaded=fixed and deals > batch
        )
        at = [self.options.index(option) for option in options]
        with closing(done), Progress(label, deals, show=workers.progress) as bar:
            for tallies, products in done:
                for option, tally in zip(options, tallies, strict=True):
                    self.tallies[option].add(tally)
                self._products[np.ix_(at, at)] += products
                bar.advance(tallies[0].deals)

    def _played(
        self, sources: Sequence[Interpreted], workers: Workers, seed: int, deals: int
    ) -> Iterator[Showdowns]:
        for source in sources:
            workers.check()
            rng, worlds, outcomes = Random(seed), [], []
            for _ in range(deals):
                past, future = rng.getrandbits(62), Random(rng.getrandbits(62))
                for world in source.worlds(past, 1):
                    _stack(world, future, self._places)
                    try:
                        outcomes.append(source.outcome(world))
                    except Misfit:
                        continue
                    worlds.append(world)
                    break
            shown = redrawn(worlds, self.seat, seed)
            yield shown or gathered(source.question.plan, len(source.question.draws), outcomes)


def _stack(world: World, rng: Random, places: dict[Place, int]) -> None:
    """Give each place its own card of a shuffled deck, whoever else draws and however many."""
    deck = [card for card in world.state.stock if card not in world.reserved]
    rng.shuffle(deck)

    def card_for(place: Place) -> Card | None:
        at = places.setdefault(place, len(places))
        return deck[at] if at < len(deck) else None

    world.stacked = card_for


def _reaches(sources: Sequence["Compiled"]) -> Mapping[object, int]:
    """How many cards may come to each place that any option deals, most restricted first."""
    found = {
        source.outline.places[slot]: int(source.groups.reaches[group])
        for source in sources
        for slot, group in source.group_of.items()
    }
    return dict(sorted(found.items(), key=lambda item: item[1]))


def _one_deal_serves(sources: Sequence[Any]) -> bool:
    if any(isinstance(source, Interpreted) for source in sources):
        return False
    deck = sources[0].groups.deck
    return len(_reaches(sources)) <= len(deck) and all(
        np.array_equal(x.groups.deck, deck) for x in sources
    )


def _dealt_once(
    sources: Sequence["Compiled"], ranges: Ranges | None, seed: int, deals: int
) -> Iterator[Showdowns]:
    from pokerlab.probability.batch import kernels

    reaches, deck = _reaches(sources), sources[0].groups.deck
    at: dict[object, Grid] = {}
    if ranges:
        hands, rng = ranges.sample(seed, deals), np.random.default_rng(seed)
        at.update(ranges.by_place(hands, rng.integers(ranges.orders, size=deals)).items())
        reaches = {place: reach for place, reach in reaches.items() if place not in at}
    cards = np.empty((len(reaches), deals), np.int64)
    sizes, limits = np.ones(len(reaches), np.int64), np.array([*reaches.values()], np.int64)
    if ranges:
        kernels.deal_around(deck, sizes, np.bitwise_or.reduce(hands), np.uint64(seed), cards)
    else:
        kernels.deal(deck, sizes, limits, np.uint64(seed), deck.copy(), cards)
    at |= dict(zip(reaches, cards, strict=True))
    for source in sources:
        dealt = np.zeros((len(source.sizes), deals), np.int64)
        for slot, group in source.group_of.items():
            dealt[group] |= at[source.outline.places[slot]]
        yield source.showdowns(dealt)


def _measured(
    play: Callable[[int, int], Iterator[Showdowns]], seat: int, piece: tuple[int, int, int]
) -> tuple[list[Tally], Floats]:
    """Each option's tally, and the sums of the products of their deviations, deal by deal."""
    seed, start, deals = piece
    tallies, deviations = [], []
    for shown in play(seed, deals):
        tries = len(shown.finished) // deals  # of the seat's last cards, within each deal
        shown = shown if tries == 1 else replace(shown, weight=Fraction(1, tries))
        tally = tally_of(shown, traced=not start and tries == 1)
        finished = shown.finished.reshape(deals, tries).mean(axis=1)
        shares = np.asarray(shown.total / shown.unit, float).reshape(-1, deals, tries).mean(axis=2)
        if tries > 1 and tally.finished:
            squares = (shares**2 / np.maximum(finished, 1 / tries)).sum(axis=1)
            tally.trace = [Point(finished.sum(), shares.sum(axis=1), squares)]
        tally.deals = deals
        tallies.append(tally)
        deviations.append(shares[seat] - finished * shares[seat].sum() / (finished.sum() or 1))
    table = np.array(deviations)
    return tallies, table @ table.T * deals / max(deals - 1, 1)
