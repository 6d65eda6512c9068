"""Answering a question: by which path, exactly or by sampling, and in what pieces."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from math import floor, inf, log10
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

from pokerlab.bots.policies import call
from pokerlab.engine.view import View
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.probability.progress import Progress
from pokerlab.probability.replay.interpreted import Interpreted, NotExact, Outcome, gathered
from pokerlab.probability.replay.outline import NotFixed, Tracer
from pokerlab.probability.replay.worlds import Misfit, Question
from pokerlab.probability.tally import Showdowns, Tally, tally_of
from pokerlab.probability.workers import Workers

if TYPE_CHECKING:
    from pokerlab.probability.batch.classes import Classes
    from pokerlab.probability.batch.compiled import Compiled
    from pokerlab.probability.lockstep.source import Lockstep

Source: TypeAlias = "Compiled | Interpreted"
Sampler: TypeAlias = "Source | Lockstep"
Tallies: TypeAlias = dict[int, Tally]
"""The tally of each watched card, by its bit. Without one, everything is under 0, and any
parts that the deals were cut into are under -1, -2 and so on."""

# Seconds, as reckoned from the question and never measured.
QUICK, LONGEST_EXACT = 1.5, 300.0
MOST_BY_DEFAULT, FEWEST_BY_DEFAULT, MOST_DEALS = 1_000_000, 30, 10**12
_CLOSE = 40_000  # deals, for a standard error of a quarter of a point at most
_WORTH_A_ROOM = 300  # deals


class Solved(NamedTuple):
    tallies: Tallies
    exact: bool


@dataclass(frozen=True)
class Method:
    """How the user wants a question answered."""

    deals: int | None = None
    exact: bool | None = None
    seed: int = 0
    parts: int = 0  # to cut a simulation into, so as to see how a figure varies among them

    @staticmethod
    def checked(deals: object, exact: object, seed: object) -> "Method":
        if exact is not None and not isinstance(exact, bool | np.bool_):
            raise PokerError(f"exact must be True, False or None, not {quoted(exact)}.")
        if isinstance(deals, float) and deals.is_integer():
            deals = int(deals)  # as in deals=1e6
        number = None if deals is None else whole(deals, "deals", 1)
        if number is not None and number > MOST_DEALS:
            raise PokerError(f"deals can be at most {MOST_DEALS:,}. A million is usually plenty.")
        return Method(
            number,
            None if exact is None else bool(exact),
            secrets.randbits(63) if seed is None else whole(seed, "seed"),
        )


def source_for(question: Question) -> Source:
    """The fast path if it understands the whole question, and otherwise the interpreter."""
    quiet = _without_betting(question)
    tracer = Tracer(quiet or question)
    survey = tracer.survey()
    try:
        if quiet:
            outline = tracer.outline()
            lying = (*outline.hands, outline.board, outline.table)
            # With every card known there is one deal, which is not worth loading Numba for.
            if any(slot.startswith("?") for slots in lying for slot in slots):
                from pokerlab.probability.batch.compiled import Compiled

                return Compiled(outline, detailed=question.detailed)
    except (NotFixed, Misfit):
        pass
    return Interpreted(question, survey)


def sampler_for(source: Source, deals: int | None, workers: Workers) -> Sampler:
    """For a sample of any size, many deals played at once can stand in for the interpreter."""
    if isinstance(source, Interpreted) and (deals or _WORTH_A_ROOM) >= _WORTH_A_ROOM:
        from pokerlab.probability.batch.scoring import compile_notice
        from pokerlab.probability.lockstep.source import Lockstep

        with compile_notice(workers.progress), suppress(NotFixed):
            return Lockstep(source)
    return source


def _without_betting(question: Question) -> Question | None:
    """The same question with no bets, if they change nothing: equal stacks that only call."""
    if not question.policy:
        return question
    plan, past = question.plan, question.past
    calling = all(policy is call for policy in question.policy)
    fresh = past.ante and not past.sights and len(set(past.now.stacks)) == 1
    by_chips = (
        plan.ahead(0).does & {"declare", "loop", "redeal"}
        or plan.footprint.does & {"unopened", "pot-size"}
        or plan.triggered.asks & {"declare", "guts"}
    )
    replayed = plan.guts or past.start.legs or plan.sides[0] in plan.qualifiers
    if not (calling and fresh) or by_chips or replayed:
        return None
    return replace(question, policy=None, draws=question.policy)


def noticed(source: Source, workers: Workers) -> AbstractContextManager[None]:
    if isinstance(source, Interpreted):
        return nullcontext()
    from pokerlab.probability.batch.scoring import compile_notice

    return compile_notice(workers.progress)


def seeds(seed: int) -> Iterator[int]:
    """An independent seed for each piece of work, whoever does it."""
    for piece in count():
        yield int(np.random.SeedSequence([piece, seed]).generate_state(1, np.uint64)[0])


def pieces(seed: int, deals: int, batch: int) -> Iterator[tuple[int, int, int]]:
    """Each piece's seed, first deal and number of deals."""
    starts = range(0, deals, batch)
    return ((s, at, min(batch, deals - at)) for at, s in zip(starts, seeds(seed), strict=False))


def usual_deals(cost: float, seconds: float = QUICK) -> int:
    """A round number of deals that takes about so long, or up to twice that for a close answer."""
    deals = max(FEWEST_BY_DEFAULT, min(MOST_BY_DEFAULT, seconds / cost))
    if deals < _CLOSE <= 2 * deals:
        return _CLOSE
    power: int = 10 ** floor(log10(deals))
    return int(deals // power) * power


def in_the_running(now: View) -> tuple[int, ...]:
    """Those still in, or everyone if a showdown in mid-deal has yet to bring them back."""
    return now.seated if any(at >= now.step for at in now.plan.interims) else now.active


def solve(
    question: Question, method: Method, workers: Workers, label: str, seconds: float = QUICK
) -> Solved:
    workers.check()
    now = question.past.now
    if now.result or not in_the_running(now):
        decided = gathered(question.plan, len(now.hands), [Outcome(now.result)])
        return Solved({0: tally_of(decided)}, exact=True)
    source = source_for(question)
    grouped = question.watch is not None
    with noticed(source, workers):
        if tallies := count_if_wanted(source, method, workers, label, seconds, grouped=grouped):
            return Solved(tallies, exact=True)
        sampler = sampler_for(source, method.deals, workers)
        deals = method.deals or usual_deals(sampler.cost, seconds)
        work = partial(_sampled, sampler, grouped, method.parts / deals)
        # The plainest showdowns are so quick that a usual batch would be mostly overhead.
        batch = sampler.batch * (4 if getattr(sampler, "contest", None) and not grouped else 1)
        threaded = sampler.threaded and deals > batch
        done = workers.map(work, pieces(method.seed, deals, batch), threaded=threaded)
        with closing(done), Progress(label, deals, show=workers.progress and workers.bar) as bar:
            return Solved(_summed(done, bar), exact=False)


def count_if_wanted(
    source: Source,
    method: Method,
    workers: Workers,
    label: str,
    seconds: float,
    *,
    grouped: bool = False,
) -> Tallies | None:
    """Every deal, if an exact answer was asked for or is quick."""
    if classes := _classes(source, method, seconds):
        # Most of this work holds the GIL, so threads would not help.
        done = workers.map(classes.tallied, classes.parts(), threaded=False)
        bar = Progress(label, source.size, show=workers.progress and workers.bar)
        with closing(done), bar:
            return _summed(done, bar)
    limit = _counting_limit(source, method, seconds)
    try:
        return _count(source, workers, label, grouped, limit) if limit else None
    except NotExact:
        if method.exact:
            raise PokerError(
                "This question has no exact answer within reach: a policy chooses at random, or "
                "the deal can run very long. Use exact=False to simulate it, or draws='call' to "
                "have everyone stand pat."
            ) from None
        return None


def _classes(source: Source, method: Method, seconds: float) -> "Classes | None":
    """Classes of deals, if they are quick enough and quicker than the deals themselves.

    A hand that is wholly unknown is left to simulation, unless an exact answer was asked for.
    """
    if isinstance(source, Interpreted) or method.exact is False:
        return None
    if not method.exact and (source.groups.free > 1 or source.size > (method.deals or inf)):
        return None
    from pokerlab.probability.batch.classes import Classes

    most = LONGEST_EXACT if method.exact or method.deals else seconds
    return Classes.of(source, min(most, source.size * source.cost_to_count))


def _counting_limit(source: Source, method: Method, seconds: float) -> int:
    """The most deals to count before giving up, or 0 to sample instead."""
    cost = source.cost_to_try if isinstance(source, Interpreted) else source.cost_to_count
    if method.exact:
        if (
            isinstance(source, Interpreted)
            and source.size > 1
            and source.size * cost <= LONGEST_EXACT
        ):
            source.measure()
        if source.size * cost > LONGEST_EXACT:
            size = f"{source.size:,}" if source.size < 10**15 else f"{source.size:.1e}"
            raise PokerError(
                f"An exact answer would mean counting {'about ' * source.estimated}{size} deals, "
                f"and the limit for this game is about {int(LONGEST_EXACT / cost):,}. Use "
                "exact=False to simulate it, with deals= for more precision, or pin more cards."
            )
        return int(3 * LONGEST_EXACT / cost)
    affordable = method.deals or max(int(seconds / cost), 1)
    return 0 if method.exact is False or source.size > affordable else 2 * affordable


def _count(source: Source, workers: Workers, label: str, grouped: bool, limit: int) -> Tallies:
    if isinstance(source, Interpreted) and source.rolls_dice:
        raise NotExact
    with Progress(label, source.size, show=workers.progress and workers.bar) as bar:
        if not isinstance(source, Interpreted):
            work = partial(_counted, source, grouped)
            threaded = source.size > source.batch
            with closing(workers.map(work, source.parts(), threaded=threaded)) as done:
                return _summed(done, bar)

        def batches() -> Iterator[Tallies]:
            for shown in source.counted(limit):
                workers.check()
                yield _tallied(shown, grouped)

        tallies = _summed(batches(), bar)
        if not any(tally.deals for tally in tallies.values()):
            raise source.impossible("at all")
        return tallies


def _sampled(
    source: Sampler, grouped: bool, parts_a_deal: float, piece: tuple[int, int, int]
) -> Tallies:
    seed, start, deals = piece
    if hasattr(source, "tally") and hasattr(source, "dealt") and not (grouped or parts_a_deal):
        return {0: source.tally(source.dealt(seed, deals), traced=not start)}
    shown = source.sample(seed, deals)
    tallies = _tallied(shown, grouped, traced=not start)
    if parts_a_deal:
        parts = (np.arange(start, start + deals) * parts_a_deal).astype(np.int64)
        tallies |= _tallied(replace(shown, watched=-1 - parts), grouped=True)
    return tallies


def _counted(source: "Compiled", grouped: bool, start: int) -> Tallies:
    if grouped:
        return _tallied(source.counted(start), grouped)
    return {0: source.tally(source.groups.listed(start, source.batch))}


def _tallied(shown: Showdowns, grouped: bool, *, traced: bool = False) -> Tallies:
    if not grouped or shown.watched is None:
        return {0: tally_of(shown, traced=traced)}
    order = np.argsort(shown.watched, kind="stable")
    bits, starts = np.unique(shown.watched[order], return_index=True)
    groups = zip(bits.tolist(), np.split(order, starts[1:]), strict=False)
    return {bit: tally_of(shown.only(deals)) for bit, deals in groups}


def _summed(done: Iterable[Tallies], bar: Progress) -> Tallies:
    total: Tallies = defaultdict(Tally)
    for tallies in done:
        for bit, tally in tallies.items():
            total[bit].add(tally)
            bar.advance(tally.deals)
    return dict(total)
