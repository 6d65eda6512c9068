"""Answering a question about a game: by counting, by listing every deal, or by dealing some."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations, compress
from typing import Any, NamedTuple

import numpy as np

from pokerlab.errors import PokerError, in_python
from pokerlab.probability.batch.scoring import compile_notice
from pokerlab.probability.endings import Ends, Narrowed, Written
from pokerlab.probability.holding import takes_ranges
from pokerlab.probability.progress import Progress
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Found
from pokerlab.probability.questions.formulas import Formula
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games import notes
from pokerlab.probability.questions.in_games.counting import Cases, Counting
from pokerlab.probability.questions.in_games.evaluating import Scene, tallied
from pokerlab.probability.questions.in_games.fitting import lowered, zones_of
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.probability.questions.solving import add
from pokerlab.probability.questions.tree import ORDERED, Node, has
from pokerlab.probability.questions.vectors import values_of
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.interpreted import Interpreted, NotExact
from pokerlab.probability.replay.outline import NotFixed, Outline
from pokerlab.probability.solving import (
    LONGEST_EXACT,
    QUICK,
    Method,
    Sampler,
    Source,
    count_if_wanted,
    pieces,
    sampler_for,
    source_for,
    usual_deals,
)
from pokerlab.probability.tally import Amount, Move
from pokerlab.probability.workers import Workers
from pokerlab.rules.nodes.nouns import Part

_SECONDS, _RARE_DEALS = 2.0, 10  # for a default simulation; times the usual most, with a condition
_STEP = 3e-6  # seconds, in a count by classes
_WRITTEN, _ANY_PART = 1.5e-6, 8e-9  # to write a card and read it back; for most parts of a question
_COSTS: dict[type, float] = {
    g.OfDeal: 25e-6,
    t.Makes: 1e-6,
    t.Groups: 2e-7,
    t.Length: 2e-7,
    g.SoFar: 2e-7,
}


class Seen(NamedTuple):
    """What some deals gave, how many they were, and the choices made in them."""

    weights: Counter[tuple[Any, ...]]
    deals: int
    moves: frozenset[Move] = frozenset()


class Job:
    """Some events or quantities, under a condition.

    The starting cards are those of the first deal. Anything later is of a deal that finishes,
    unless the question speaks of redeals itself.
    """

    def __init__(self, table: Table, nodes: Sequence[Node], given: t.Event) -> None:
        asked, self._typed = (*nodes, given), (nodes, given)
        self.of_redeals = has(asked, g.Redeal)
        others = zones_of(*(_without_redeals(node) for node in asked))
        self.early = others <= {"start"} and not (others and table.starts_may_be_redealt)
        if self.early and not self.of_redeals:
            question = replace(table.question, policy=None)
            table = Table(replace(table.asked, question=question))
        by_cards = self.early and not table.question.policy and table.sketch({"shown", *others})
        *self.nodes, low = (lowered(node, table, given, by_cards=bool(by_cards)) for node in asked)
        assert isinstance(low, t.Event)
        self.table, self.given, self.zones = table, low, zones_of(*self.nodes, low)
        self.finishing = table.may_be_redealt and not (self.early or self.of_redeals)

    @cached_property
    def source(self) -> Source:
        detailed = bool(self.zones - {"pot", "hands"})
        return source_for(replace(self.table.question, detailed=detailed))

    @cached_property
    def outline(self) -> Outline | None:
        if sketch := self.table.sketch(self.zones):
            return sketch
        if not isinstance(self.source, Interpreted):
            return self.source.outline
        asked = (*self.nodes, self.given)
        own = set().union(*map(g.seats_in, asked)) == {0} and not has(asked, g.Beats, *ORDERED)
        return self.table.after_drawing() if own and not self.whole else None

    @property
    def whole(self) -> bool:
        """Whether each deal must be taken to its showdown."""
        ends_early = bool(self.table.plan.triggers) and not self.early
        return "pot" in self.zones or self.finishing or (ends_early and "hands" in self.zones)

    def solve(self, method: Method) -> tuple[Found, Formula | None]:
        seconds = LONGEST_EXACT if method.exact else QUICK
        outline = self.outline
        if outline and method.exact is not False and not self.whole:
            counting = Counting(self.table, outline, self.nodes, self.given)
            if counted := counting.best(int(min(seconds / 2, 30) / _STEP)):
                seen = Seen(Counter(counted[0].weights), 0, outline.moves)
                return self._found(seen, exact=True), _telling(counted[1])
        job = self._with_ranges()
        with compile_notice(show=True):
            with suppress(NotFixed):
                if job.outline:
                    return job.by_outline(job.outline, method, seconds), None
            return job.by_playing(method, seconds), None

    def _with_ranges(self) -> "Job":
        """A condition on a seat's two cards is dealt as a range, so that no deal is wasted."""
        table, question = self.table, self.table.question
        sketch = table.sketch({"start"}) if takes_ranges(table.plan) else None
        played = question.ranges or question.policy or table.asked.of_game
        if not sketch or played or any(card.joker for card in sketch.unseen):
            return self
        pairs = list(combinations(sketch.unseen[::-1], 2))
        deals = Scene(Cases(np.array([[c.code for c in x] for x in pairs], np.int8)), table).deals()
        fits: dict[int, Any] = {}
        for event in t.conjuncts(self.given):
            seat, *others = g.seats_in(event) or [g.THEM]
            blank = seat >= 0 and all(slot[0] == "?" for slot in sketch.starts[seat])
            if blank and zones_of(event) == {"start"} and not (others or has(event, *ORDERED)):
                fits[seat] = fits.get(seat, True) & values_of(event, deals)
        if not fits:
            return self
        if not all(met.any() for met in fits.values()):
            raise self._never(0, exact=True)
        try:
            ranges = Ranges.of({seat: [*compress(pairs, met)] for seat, met in fits.items()})
        except PokerError:
            raise self._never(0, exact=True) from None
        asked = replace(table.asked, question=replace(question, ranges=ranges))
        return Job(Table(asked), *self._typed)

    def _seen(self, ends: Ends, weight: Amount = 1) -> Counter[tuple[Any, ...]]:
        given = t.All((self.given, t.Not(g.Redeal()))) if self._thrown_in_go else self.given
        if self.whole:
            ends.shown  # noqa: B018 (a rehearsal must ask for it)
        found = tallied(self.nodes, given, Scene(ends, self.table).deals())
        return found if weight == 1 else Counter({row: x * weight for row, x in found.items()})

    @property
    def _thrown_in_go(self) -> bool:
        """A policy plays on through redeals, to a deal that finishes."""
        return self.finishing and not self.table.question.policy

    def _reckoning(self) -> float:
        """The seconds that the question itself takes for a deal."""

        def cost(node: Part) -> float:
            inner = sum(len(self.table.seats) * cost(x.event) for x in node.parts(g.Crowd))
            return inner + sum(_COSTS.get(type(part), _ANY_PART) for part in node.parts(Part))

        return sum(map(cost, (*self.nodes, self.given)))

    def _deals(self, method: Method, cost: float) -> int:
        more = _RARE_DEALS if self.given != t.CERTAIN else 1
        rare = more * usual_deals(more * cost, _SECONDS) if more * cost < 1e-4 else 0
        return method.deals or rare or usual_deals(cost, _SECONDS)

    def by_outline(self, outline: Outline, method: Method, seconds: float) -> Found:
        ordered = has((*self.nodes, self.given), *ORDERED)
        source = Narrowed(outline, self._seen, whole=self.whole, ordered=ordered)
        cost = source.cost + self._reckoning()
        batch = max(256, min(source.batch, int(0.1 / cost)))
        if method.exact is not False and source.size <= max(seconds / cost, method.deals or 0):
            work = partial(self._listed, source)
            return self._found(self._run(work, source.parts(), source.size), exact=True)
        if found := self._as_odds_count(method):
            return found
        if method.exact:
            raise _too_many(source.size)
        deals = self._deals(method, cost)
        seen = self._run(partial(self._dealt, source), pieces(method.seed, deals, batch), deals)
        return self._simulated(seen, method, deals)

    def _as_odds_count(self, method: Method) -> Found | None:
        """Who wins has nothing to do with the names of suits, so far more deals can be counted."""
        match self.nodes:
            case [g.Fares(seat, "wins" | "ties" | "scoops" | "loses" as how, "", None)]:
                if self.given != t.CERTAIN or method.exact is False:
                    return None
            case _:
                return None
        label = f"Dealing {self.table.name}"
        if not (tallies := count_if_wanted(self.source, method, Workers(), label, QUICK)):
            return None
        sums, finished = tallies[0].sums, tallies[0].finished
        lost = finished - sums["win", seat] - sums["tie", seat]
        hits: Any = lost if how == "loses" else sums[how.removesuffix("s"), seat]
        weights = Counter[tuple[Any, ...]]({(True,): hits, (False,): finished - hits})
        return self._found(Seen(weights, tallies[0].deals, tallies[0].moves), exact=True)

    def _listed(self, source: Narrowed, start: int) -> Seen:
        ends = source.filled(source.listed(start))
        return Seen(self._seen(ends) if ends.size else Counter(), ends.size, source.outline.moves)

    def _dealt(self, source: Narrowed, piece: tuple[int, int, int]) -> Seen:
        seed, _, deals = piece
        return Seen(
            self._seen(source.filled(source.dealt(seed, deals))), deals, source.outline.moves
        )

    def by_playing(self, method: Method, seconds: float) -> Found:
        source = self.source
        if isinstance(source, Interpreted) and method.exact is not False:
            limit = int(seconds / source.cost_to_try)
            if source.size <= limit and not source.rolls_dice:
                with suppress(NotExact):
                    seen = _summed(self._every(source, 2 * limit))
                    if not seen.deals:
                        raise source.impossible("at all")
                    return self._found(seen, exact=True)
        if method.exact:
            raise _too_many(source.size)
        sampler = sampler_for(source, method.deals, Workers())
        cards = (
            len(self.table.seats) * len(self.table.plan.hand) * bool(self.zones - {"pot", "hands"})
        )
        deals = self._deals(method, sampler.cost + self._reckoning() + cards * _WRITTEN)
        work = partial(self._played, sampler)
        seen = self._run(work, pieces(method.seed, deals, sampler.batch), deals, threaded=False)
        return self._simulated(seen, method, deals)

    def _every(self, source: Interpreted, limit: int) -> Iterator[Seen]:
        for shown in source.counted(limit):
            if (ends := Written(shown)).size:
                yield Seen(self._seen(ends, shown.weight), ends.size, shown.moves)

    def _played(self, sampler: Sampler, piece: tuple[int, int, int]) -> Seen:
        seed, _, deals = piece
        shown = sampler.sample(seed, deals)
        return Seen(self._seen(Written(shown)), deals, shown.moves)

    def _run(self, work: Any, parts: Iterable[Any], deals: int, *, threaded: bool = True) -> Seen:
        # A user's function may keep notes of its own, so it is called from one thread.
        threaded &= not has((*self.nodes, self.given), g.OfDeal)
        done = Workers().map(work, parts, threaded=threaded and deals > 50_000)
        with closing(done), Progress(f"Dealing {self.table.name}", deals) as bar:
            return _summed(done, bar)

    def _found(self, seen: Seen, *, exact: bool) -> Found:
        weights = {row: weight for row, weight in seen.weights.items() if weight}
        if not weights:
            raise self._never(seen.deals, exact=exact)
        said = notes.of_the_deals(self.table, seen.moves, early=self.early and not self.of_redeals)
        said += notes.of_redeals(self.table, early=self.early, asked=self.of_redeals)
        if not exact and (met := sum(weights.values())) < seen.deals:
            said += (f"Of {seen.deals:,} deals that were simulated, {met:,} counted.",)
        if exact and seen.moves and not self.early:
            said += ("It is exact only for the play assumed.",)
        return Found(weights, exact, said)

    def _simulated(self, seen: Seen, method: Method, deals: int) -> Found:
        found = self._found(seen, exact=False)
        return replace(found, method=replace(method, deals=deals, exact=False))

    def _never(self, deals: int, *, exact: bool) -> PokerError:
        name = self.table.name
        what = "met the condition" if self.given != t.CERTAIN else "finished"
        what += " and finished" * (self._thrown_in_go and self.given != t.CERTAIN)
        if exact:
            return PokerError(
                f"No deal of {name} with these cards can have {what}, so the question has no "
                "answer. Change the condition or the cards."
            )
        return PokerError(
            f"None of {deals:,} simulated deals of {name} {what}: it is too rare, or cannot "
            "happen. "
            + in_python(
                "Give those cards with hands= or board= instead, or ask for more deals=.",
                otherwise="Put those cards on the table instead.",
            )
        )


def _telling(formula: Formula | None) -> Formula | None:
    return formula if formula and 0 < formula.value < 1 else None


def _without_redeals(node: Node) -> Node:
    if not has(node, g.Redeal):
        return node
    return node.mapped(lambda part: t.CERTAIN if isinstance(part, g.Redeal) else part)


def _summed(done: Iterable[Seen], bar: Progress | None = None) -> Seen:
    weights, deals, moves = Counter[tuple[Any, ...]](), 0, frozenset[Move]()
    for seen in done:
        add(weights, seen.weights)
        deals, moves = deals + seen.deals, moves | seen.moves
        if bar:
            bar.advance(seen.deals)
    return Seen(weights, deals, moves)


def _too_many(deals: int) -> PokerError:
    size = f"{deals:,}" if deals < 10**15 else f"{deals:.1e}"
    return PokerError(
        f"This question has no exact answer within reach: it would mean going through about {size} "
        "deals, or a policy chooses at random. Leave out exact=True to simulate it, or give more "
        "of the cards."
    )
