"""Adding up deals. A tally is the same size after ten million deals as after a thousand."""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from operator import sub
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.hands import Ranking, category_of

Grid: TypeAlias = NDArray[np.int64]
"""A row for each seat and a column for each deal."""

Amount: TypeAlias = int | Fraction
WINNER = -1  # in place of a seat: whoever won
Z = 1.96  # standard errors either side of an estimate, for 95%
NO_SHOW = -2  # in place of a score: the seat showed no hand


class Cards(NamedTuple):
    """One deal's cards at its end, written out, and how many wilds each seat holds."""

    hands: tuple[str, ...]
    wilds: tuple[int, ...]
    board: str
    table: str
    redeals: int = 0  # before it, where a whole game was played
    starts: tuple[str, ...] = ()  # each seat's starting cards
    up: str = ""  # those of the players' cards that lie face up
    stacks: tuple[int, ...] = ()  # at the end, where a whole game was played


class Move(NamedTuple):
    """A policy's ``answer`` at a seat's so-manyeth choice. It is empty if the hand is unknown."""

    seat: int
    turn: int
    answer: str


@dataclass(frozen=True)
class Showdowns:
    """A batch of deals. Shares of the pot are whole numbers of ``1 / unit``, for each side.

    A deal that pays nobody did not finish. One that is ``redealt`` finished at a later try.
    """

    unit: int
    shares: dict[str, Grid]
    alone: NDArray[np.bool_]  # took a side of the main pot without sharing it
    scores: dict[str, Grid]
    rankings: dict[str, Ranking]
    weight: Amount = 1
    watched: NDArray[np.int64] | None = None  # the bit of the card to group by
    redealt: NDArray[np.bool_] | None = None
    cards: list[Cards] | None = None
    moves: frozenset[Move] = frozenset()  # made anywhere in the batch

    @cached_property
    def total(self) -> Grid:
        first, *others = self.shares.values()
        return sum(others, first)

    @property
    def finished(self) -> NDArray[np.bool_]:
        return np.asarray((self.total > 0).any(axis=0))

    def only(self, deals: NDArray[np.intp]) -> "Showdowns":
        return Showdowns(
            self.unit,
            {side: grid.take(deals, axis=1) for side, grid in self.shares.items()},
            self.alone.take(deals, axis=1),
            {side: grid.take(deals, axis=1) for side, grid in self.scores.items()},
            self.rankings,
            self.weight,
            None if self.watched is None else self.watched[deals],
            None if self.redealt is None else self.redealt[deals],
            None if self.cards is None else [self.cards[deal] for deal in deals],
            self.moves,
        )


class Point(NamedTuple):
    """The running sums of each seat's share, and of its square, after so many deals."""

    deals: int
    sums: NDArray[np.float64]
    squares: NDArray[np.float64]


@dataclass
class Tally:
    """``sums`` is keyed by (measure, seat), and ``hands`` by (side, seat, category).

    ``deals`` is a plain count. Everything else is weighted, where deals are not equally likely.
    ``squares`` is by (side, seat) and only for a split pot, since ``trace`` has those of the whole.
    """

    deals: int = 0
    weight: Amount = 0
    finished: Amount = 0
    redealt: Amount = 0
    sums: Counter[tuple[str, int]] = field(default_factory=Counter)
    hands: Counter[tuple[str, int, str]] = field(default_factory=Counter)
    strength: dict[tuple[str, str], int] = field(default_factory=dict)
    trace: list[Point] = field(default_factory=list)
    squares: Counter[tuple[str, int]] = field(default_factory=Counter)
    moves: frozenset[Move] = frozenset()

    def add(self, other: "Tally") -> None:
        """Append later deals, keeping the trace to a point every few per cent."""
        self.deals += other.deals
        self.weight += other.weight
        self.finished += other.finished
        self.redealt += other.redealt
        self.sums.update(other.sums)
        self.hands.update(other.hands)
        self.strength.update(other.strength)
        self.squares.update(other.squares)
        self.moves |= other.moves
        if not self.trace:
            self.trace = list(other.trace)
        elif other.trace:
            last, more = self.trace[-1], other.trace[-1]
            if len(self.trace) > 1 and last.deals < 1.03 * self.trace[-2].deals:
                self.trace.pop()
            self.trace.append(
                Point(last.deals + more.deals, last.sums + more.sums, last.squares + more.squares)
            )

    def without(self, part: "Tally") -> "Tally":
        """The tally of the other deals. Its trace is only the last point."""
        trace = self.trace[-1:]
        if part.trace:
            trace = [Point(*map(sub, trace[0], part.trace[-1]))]
        counts = ("deals", "weight", "finished", "redealt", "sums", "hands", "squares")
        rest = {name: getattr(self, name) - getattr(part, name) for name in counts}
        return replace(self, **rest, trace=trace)


def tally_of(shown: Showdowns, *, traced: bool = False) -> Tally:
    """Sum a batch. With ``traced``, note how the estimate moved within it."""
    finished, weight = shown.finished, shown.weight
    dealt, deals = len(finished), int(np.count_nonzero(finished))
    again = ~finished if shown.redealt is None else ~finished | shown.redealt
    tally = Tally(dealt, dealt * weight, deals * weight, int(np.count_nonzero(again)) * weight)
    tally.moves = shown.moves
    shown = shown if deals == dealt else shown.only(np.flatnonzero(finished))
    total = shown.total
    if not deals:
        return tally
    sums: dict[tuple[str, int], Any] = {}
    for seat, row in enumerate(total):
        wins = int(np.count_nonzero(shown.alone[seat]))
        sums["win", seat] = wins * weight
        sums["tie", seat] = (int(np.count_nonzero(row > 0)) - wins) * weight
        sums["scoop", seat] = int(np.count_nonzero(row == shown.unit)) * weight
        for side, grid in shown.shares.items():
            sums[side, seat] = Fraction(int(grid[seat].sum()), shown.unit) * weight
    tally.sums.update(sums)
    for side, grid in shown.shares.items() if len(shown.shares) > 1 else ():
        part = np.asarray(grid, float)
        squared = np.einsum("ij,ij->i", part, part) / shown.unit**2 * float(weight)
        tally.squares.update({(side, seat): x for seat, x in enumerate(squared.tolist())})
    for side, scores in shown.scores.items():
        paid = shown.shares[side] > 0
        winning = (scores * paid).max(axis=0)
        if not winning.all():
            winning = np.where(paid, scores, NO_SHOW).max(axis=0)
        for seat, row in (*enumerate(scores), (WINNER, winning)):
            _count_hands(tally, side, seat, row, shown.rankings[side], weight)
    share = np.asarray(total / shown.unit, float)
    if traced:
        ends = trace_ends(deals)
        running, squares = share.cumsum(axis=1).T[ends - 1], (share**2).cumsum(axis=1).T[ends - 1]
        tally.trace = list(map(Point, ends.tolist(), running, squares))
    else:
        tally.trace = [Point(deals, share.sum(axis=1), np.einsum("ij,ij->i", share, share))]
    return tally


@lru_cache(maxsize=8)
def trace_ends(deals: int) -> NDArray[np.int64]:
    """After how many deals of a first batch the estimate is noted."""
    return np.unique(np.geomspace(1, deals, 150).round().astype(np.int64))


def _count_hands(
    tally: Tally, side: str, seat: int, scores: Grid, ranking: Ranking, weight: Amount
) -> None:
    plain = scores.min() > 0  # a high hand of no cards scores 0
    scores = scores if plain else scores[scores >= 0]
    if ranking.kind == "poker" and (plain or scores.all()):
        # The top bits settle the category, so any score that shares them can name it.
        shift, filler = (16, 0xFFFF) if ranking.low else (20, 0xEEEEE)
        counts = np.bincount(scores >> shift)
        kinds = np.flatnonzero(counts)
        examples, counts = kinds << shift | filler, counts[kinds]
    else:
        examples, counts = np.unique(scores, return_counts=True)
    hands: Any = tally.hands
    for score, count in zip(examples.tolist(), counts.tolist(), strict=True):
        category = category_of(score, ranking)
        hands[side, seat, category] += count * weight
        tally.strength[side, category] = score


def standard_error(deals: float, sums: Any, squares: Any) -> Any:
    """The standard error of a mean share.

    Two whole pots and two empty ones are added to the spread, as in the Agresti-Coull interval,
    so that a run which happened to see no win does not claim to be certain.
    """
    mean = (sums + 2) / (deals + 4)
    return np.sqrt(np.maximum((squares + 2) / (deals + 4) - mean**2, 0) / np.maximum(deals, 1))


def chance_error(deals: float, chance: Any) -> Any:
    """The standard error of a chance that was found as a share of so many deals."""
    return standard_error(deals, deals * chance, deals * chance)
