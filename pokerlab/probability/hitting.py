"""The chance that a seat has a named hand by the end of the deal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pokerlab.engine import holdings
from pokerlab.engine.picking import Position
from pokerlab.hands import Ranking, best_score
from pokerlab.hands.rankings import HIGH_CARD
from pokerlab.probability.asking import Asked
from pokerlab.probability.goals import A_LOW, BADUGI, POINTS, Band, Flags, Scores, band_of
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import NotFixed, Outline, Tracer
from pokerlab.probability.replay.worlds import Misfit, Question, World
from pokerlab.probability.solving import QUICK, Method, pieces, source_for, usual_deals
from pokerlab.probability.tally import chance_error
from pokerlab.probability.workers import Workers

if TYPE_CHECKING:
    from pokerlab.probability.endings import Filled


class Hit(NamedTuple):
    chance: float
    stderr: float


def wanted_band(to_make: str, asked: Asked) -> Band:
    """A low, a high card or a total is as good as made by any better one."""
    from pokerlab.probability.goal_phrases import read_goal

    plan = asked.question.plan
    band = band_of(read_goal(to_make), plan, asked.name)
    goal = band.goal
    if goal.relation == "=" and goal.category in (A_LOW, BADUGI, POINTS, HIGH_CARD) and goal.ranks:
        return band_of(goal.but(relation=">="), plan, asked.name)
    return band


def holds(position: Position, seat: int, band: Band) -> bool:
    """Whether a seat's cards, as they lie, make a hand."""
    options = holdings.options(position, position.hands[seat], band.side)
    plain = [option._replace(favoured=False) for option in options]

    def scored(ranking: Ranking) -> Scores:
        return np.array([best_score(plain, ranking)])

    return seat in position.active and bool(band.held(scored)[0])


def by_the_end(
    question: Question, seats: Sequence[int], band: Band, method: Method, workers: Workers
) -> dict[int, Hit]:
    """Counted for each seat alone, over just the cards that it could use, if that is quick."""
    question = replace(question, watch=None)
    source = source_for(question)
    if not isinstance(source, Interpreted) and not question.plan.triggers:
        try:
            on_outline = partial(_on_outline, source.outline, band, method, workers)
            return {seat: on_outline(seat) for seat in seats}
        except NotFixed:
            pass
    return _played(question, seats, band, method, workers)


def ends_with_next_card(world: World, seat: int) -> bool:
    """Whether a world's watched card is the last of a seat's draw, with nothing to come after."""
    plan, hand = world.state.plan, world.state.hands[seat]
    drawing = "draw" in plan.steps[world.state.step].footprint.does
    later = plan.ahead(world.state.step + 1) + plan.triggered
    full = len(hand) == len(plan.hand) and [*filter(world.unknown, hand)] == [world.watched]
    alone = plan.own_cards_only and all(wild.cards.zone == "deck" for wild in plan.wilds)
    return drawing and full and alone and not later.unsettled


def _hit(hits: float, deals: float, *, exact: bool) -> Hit:
    chance = hits / (deals or 1)
    return Hit(chance, 0.0 if exact else float(chance_error(deals, chance)))


def _on_outline(outline: Outline, band: Band, method: Method, workers: Workers, seat: int) -> Hit:
    from pokerlab.probability.endings import Narrowed

    def look(ends: "Filled") -> Flags:
        return band.held(partial(ends.scored, seat, band.side))

    source = Narrowed(outline, look)
    exact = method.exact is not False and source.size * source.cost <= QUICK
    if exact:
        batches = (source.listed(start) for start in source.parts())
    else:
        deals = method.deals or usual_deals(source.cost, QUICK / 3)
        batches = (source.dealt(x, n) for x, _, n in pieces(method.seed, deals, source.batch))
    hits = deals = 0
    for dealt in batches:
        workers.check()
        hits, deals = hits + int(look(source.filled(dealt)).sum()), deals + dealt.shape[1]
    return _hit(hits, deals, exact=exact)


def _played(
    question: Question, seats: Sequence[int], band: Band, method: Method, workers: Workers
) -> dict[int, Hit]:
    """A deal that is thrown in is a miss."""
    source = Interpreted(question, Tracer(question).survey())
    deals = method.deals or usual_deals(source.cost + 200e-6 * len(seats), QUICK)
    hits, total = dict.fromkeys(seats, 0), 0
    for world in islice(source.worlds(method.seed, deals), deals):
        workers.check()
        try:
            finished = world.play_on()
        except Misfit:
            continue
        total += 1
        for seat in seats if finished else ():
            hits[seat] += holds(world.state, seat, band)
    return {seat: _hit(hits[seat], total, exact=False) for seat in seats}
