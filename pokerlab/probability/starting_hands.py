"""What each kind of starting hand is worth against unknown hands."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from threading import Event
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pokerlab.english import counted
from pokerlab.errors import PokerError
from pokerlab.library import as_variant
from pokerlab.play.game import Game, Policies
from pokerlab.probability.answers import FOR_THE_PLAY
from pokerlab.probability.asking import ask, assumptions
from pokerlab.probability.batch.compiled import Compiled
from pokerlab.probability.batch.masks import Masks
from pokerlab.probability.batch.scoring import compile_notice
from pokerlab.probability.estimates import Estimates, Plot, as_html, as_text
from pokerlab.probability.hand_classes import MOST_CARDS, HandClass, sorted_hands
from pokerlab.probability.holding import opening_cards
from pokerlab.probability.progress import Progress
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.worlds import Question
from pokerlab.probability.solving import (
    Method,
    Sampler,
    pieces,
    sampler_for,
    solve,
    source_for,
    usual_deals,
)
from pokerlab.probability.tally import Grid, chance_error, standard_error
from pokerlab.probability.workers import Workers
from pokerlab.reader import Variant

Floats = NDArray[np.float64]
USUAL_DEALS = 40_000  # for each class: a margin of half a point, whatever its equity
_SECONDS, _TO_COUNT = 4.0, 1.0  # as reckoned, for all the classes
_COLUMNS = ["equity", "stderr", "probability"]


def _chart(table: pd.DataFrame, **options: Any) -> Any:
    from pokerlab.views.charts.starting_hands import starting_chart

    return starting_chart(table, **options)


class _Table(Estimates):
    """A DataFrame that shows itself as the chart of two-card hands, while it still is one."""

    @property
    def plot(self) -> Plot:
        return Plot(self, _chart if "equity" in self else None)

    def _notes(self) -> list[str]:
        return [*super()._notes(), *self.attrs.get("assumptions", ())]

    def _text(self) -> pd.DataFrame:
        text = as_text(self, ["equity", "stderr"])
        if "probability" in self and self["probability"].dtype == float:
            text["probability"] = [f"{100 * p:#.3g}%" for p in self["probability"]]
        return text

    def __repr__(self) -> str:
        return f"{self.attrs.get('title', '')}\n{super().__repr__()}"

    def _repr_html_(self) -> str:
        from pokerlab.views.charts.starting_grid import Square

        square = Square.of(self) if list(self.columns) == _COLUMNS else None
        if square:
            notes = [*square.legend, *self.attrs.get("assumptions", ())]
            return as_html(square.html(), notes, self.attrs.get("title", ""))
        table = self._text().to_html(border=0)
        return as_html(table, self._notes(), self.attrs.get("title", ""))


@dataclass(frozen=True, eq=False)
class _InTurn(Ranges):
    """Seat 0's hand comes from each class in turn, so that a rare one gets as many deals as any."""

    pool: Masks
    lengths: Masks
    cost = 10e-9
    ways = 1

    @staticmethod
    def each_of(classes: Sequence[HandClass]) -> "_InTurn":
        pool = np.concatenate([x.hands for x in classes])
        return _InTurn((0,), ((int(pool[0]),),), pool, np.array([len(x.hands) for x in classes]))

    def sample(self, seed: int, deals: int) -> Grid:
        kinds = len(self.lengths)
        rolls = np.random.default_rng([seed, 1]).random((-(-deals // kinds), kinds))
        at = (rolls * self.lengths).astype(np.intp) + self.lengths.cumsum() - self.lengths
        return np.asarray(self.pool.take(at.ravel()[None, :deals]))

    def stream(self, seed: int) -> Iterator[list[int]]:
        for turn in count():
            yield from self.sample(seed << 32 | turn, len(self.lengths)).T.tolist()


def starting_hands(
    variant: Variant | str | int,
    players: int | None = None,
    *,
    deals: int | None = None,
    seed: int | None = 0,
    draws: Policies = "sensible",
    threads: int | None = None,
    executor: Executor | None = None,
    stop: Event | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Each class of starting hand, best first, with its ``equity``, ``stderr`` and ``probability``.

    Two cards make classes like "AA", "AKs" and "AKo", which ``plot()`` draws as the usual square.
    Three or four go by pattern, and more by category. The hand is seat 0's, against unknown hands:
    one, unless ``players`` says otherwise. ``deals`` is for each class.

    >>> round(float(starting_hands("Texas Hold'em").loc["AA", "equity"]), 2)
    0.85
    """
    method, workers = Method.checked(deals, None, seed), Workers(threads, executor, stop, progress)
    game = as_variant(variant.variant if isinstance(variant, Game) else variant)
    asked = ask(game, players=game.min_players if players is None else players, draws=draws)
    size, seats = _size(game), len(asked.hands)
    with compile_notice(progress):
        sorting = sorted_hands(game.plan, size, method.seed)
        classes = [x for x in sorting.classes if len(x.hands)]
        label = f"Starting hands in {game.name}"
        found = _counted(asked.question, classes, method, workers, label)
        sums, each = found or _sampled(asked.question, classes, method, workers, label)
    finished, shares, squares = sums
    # The hands of a class that is only sampled are themselves a little off.
    spread = np.array([1 + (not x.whole) * each / len(x.hands) for x in classes]) ** 0.5
    columns = {
        "equity": np.where(finished, shares / np.maximum(finished, 1), np.nan),
        "stderr": standard_error(finished, shares, squares) * spread * bool(each),
    }
    table = pd.DataFrame(columns, [x.name for x in classes]).dropna()
    table = table.reindex(pd.Index([x.name for x in sorting.classes], name="hand"))
    table["probability"] = [x.probability for x in sorting.classes]
    table = table.sort_values("equity", ascending=False, kind="stable")
    errors = {"equity": table["stderr"]}
    notes = [f"The hand is seat 0's, against {counted(seats - 1, 'unknown hand')}.", *sorting.notes]
    if sorting.sampled:
        errors["probability"] = chance_error(sorting.sampled, table["probability"])
        notes.append(f"The probabilities are estimated from {sorting.sampled:,} hands.")
    if table["equity"].isna().any():
        notes.append("A class has no equity if it never came up, or none of its deals finished.")
    notes += assumptions(asked, set(), redeals=bool(each and (finished < each).any()))[1:]
    how = f"simulated, from {each:,} deals for each" if each else "exact"
    how += f" only {FOR_THE_PLAY}" * (not each and bool(game.plan.footprint.moves))
    result = _Table.of(table, errors)
    result.attrs = {
        "variant": game.name,
        "players": seats,
        "method": how,
        "title": f"{game.name}, {seats} players: {how}",
        "assumptions": tuple(notes),
    }
    return result


def _size(game: Variant) -> int:
    """How many cards a starting hand has."""
    size = opening_cards(game.plan)
    if game.plan.twins:
        why = "it uses two decks"
    elif not size:
        why = "no card is sure to be dealt to every player before someone has a choice to make"
    elif size > MOST_CARDS:
        why = f"a player starts with {size} cards, and the limit is {MOST_CARDS}"
    else:
        return size
    raise PokerError(
        f"{game.name} has no table of starting hands: {why}. Ask odds() about any one hand."
    )


def _counted(
    question: Question, classes: Sequence[HandClass], method: Method, workers: Workers, label: str
) -> tuple[Floats, int] | None:
    """The sums that ``_sampled`` gives, but over every deal, in a game small enough for that."""
    hands = sum(len(x.hands) for x in classes)
    if method.deals or not all(x.whole for x in classes):
        return None
    source = source_for(replace(question, ranges=_InTurn.each_of(classes)))
    if not isinstance(source, Compiled) or source.size * hands * source.cost > _TO_COUNT:
        return None
    rows = []
    for kind in classes:
        one = replace(question, ranges=Ranges((0,), (tuple(kind.hands.tolist()),)))
        tally = solve(one, Method(exact=True), workers, label).tallies[0]
        won = sum(tally.sums[side, 0] for side in question.plan.sides)
        rows.append((float(tally.finished), float(won), 0.0))
    return np.array(rows).T, 0


def _sampled(
    question: Question, classes: Sequence[HandClass], method: Method, workers: Workers, label: str
) -> tuple[Floats, int]:
    """For each class: the deals finished, the sum of its shares and that of their squares.

    Then the number of deals that each had.
    """
    kinds = len(classes)
    source = source_for(replace(question, ranges=_InTurn.each_of(classes)))
    sampler = sampler_for(source, method.deals and method.deals * kinds, workers)
    plain = isinstance(sampler, Compiled) and sampler.contest is not None
    cost = sampler.cost_to_count if isinstance(sampler, Compiled) else sampler.cost
    each = method.deals or min(USUAL_DEALS, usual_deals(cost * kinds, _SECONDS))
    batch = max(sampler.batch // kinds, 500 if plain else 1) * kinds
    work, sums = partial(_summed, sampler, kinds), np.zeros((3, kinds))
    done = workers.map(work, pieces(method.seed, each * kinds, batch), threaded=sampler.threaded)
    with closing(done), Progress(label, each * kinds, show=workers.progress) as bar:
        for more in done:
            sums += more
            bar.advance(batch)
    return sums, each


def _summed(sampler: Sampler, kinds: int, piece: tuple[int, int, int]) -> Floats:
    seed, _, deals = piece
    if isinstance(sampler, Compiled) and sampler.contest:
        dealt = sampler.dealt(seed, deals).reshape(-1, deals // kinds, kinds)
        by_class = dealt.transpose(0, 2, 1).reshape(-1, deals)
        ends = np.arange(1, kinds + 1) * (deals // kinds)
        trace = sampler.contest.tally(np.ascontiguousarray(by_class), None, ends).trace
        running = [(point.deals, point.sums[0], point.squares[0]) for point in trace]
        return np.diff(np.array(running).T, prepend=0)
    shown = sampler.sample(seed, deals)
    share = np.asarray(shown.total[0] / shown.unit, float)
    return np.asarray(np.reshape([shown.finished, share, share**2], (3, -1, kinds)).sum(axis=1))
