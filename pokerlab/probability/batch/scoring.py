"""The twin of ``hands.best_score`` for a whole batch of deals."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from itertools import product
from math import comb, prod
from operator import or_
from typing import Any, NamedTuple

import numpy as np
from numba.core import event
from numpy.typing import NDArray

from pokerlab.hands import Ranking
from pokerlab.hands.scores import LOW, NO_HAND
from pokerlab.probability.batch import kernels
from pokerlab.probability.batch.lookups import SEARCH, joined, tables
from pokerlab.probability.batch.masks import LANES, NATURAL, Masks, count
from pokerlab.probability.progress import Progress
from pokerlab.probability.replay.outline import NotFixed

NOTICE = "Compiling odds kernels, which takes a few seconds. They are kept for next time."
_MOST_SPLIT = 16  # cards in one part
_MOST_SEARCHED = 26  # cards in one option; the search's lists grow as this choose five


class Part(NamedTuple):
    """From ``least`` to ``most`` of some cards, which never number more than ``slots``."""

    cards: Masks
    least: int
    most: int
    slots: int

    def free(self, ranking: Ranking) -> bool:
        return self.least == 0 and self.most >= min(self.slots, ranking.size)


class Choice(NamedTuple):
    """A ``hands.Option`` for each deal."""

    parts: Sequence[Part]
    wild: Masks
    bugs: Masks


def best_scores(choices: Iterable[Choice], ranking: Ranking, short: NDArray[np.bool_]) -> Masks:
    """Each deal's best score, or -1. Badugi must be a low, and its parts unlimited.

    In the deals that are ``short``, a part with fewer cards than its least gives all that it has.
    """
    best = np.full(len(short), NO_HAND, np.int64)
    for parts, wild, bugs in choices:
        cards = reduce(or_, (part.cards for part in parts))
        if ranking.low:
            wild, bugs = wild | bugs, np.zeros_like(bugs)
        if ranking.kind == "points":
            np.maximum(best, _points(cards, Choice(parts, wild, bugs & ~wild), ranking), out=best)
        elif ranking.kind == "badugi":
            kernels.badugi(cards, wild, tables(ranking), best)
        else:
            _poker(cards, Choice(parts, wild, bugs), ranking, short, best)
    return best & (best >> 63 | LOW) if ranking.kind == "poker" else best


def is_direct(parts: Iterable[Part], ranking: Ranking) -> bool:
    """Whether the limits are no limits, so that most deals need no search."""
    return tables(ranking).method != SEARCH and all(part.free(ranking) for part in parts)


def work(choice: Choice, ranking: Ranking, awkward: bool) -> int:
    """Nanoseconds to score one option, roughly. ``awkward`` wilds need a search for some deals."""
    parts = choice.parts
    cards = sum(part.slots for part in parts)
    if ranking.kind == "points":
        return 80
    if ranking.kind == "badugi":
        if not ranking.low or not all(part.free(ranking) for part in parts):
            raise NotFixed
        return 8 * (cards // 4 + 1) ** 4
    direct = is_direct(parts, ranking) and cards >= ranking.size
    if cards > _MOST_SEARCHED and (awkward or ranking.low or not direct):
        raise NotFixed
    if direct and not awkward:
        return 35 + (comb(cards, 5) // 8 if ranking.low and cards < 12 else 0)
    spans = (range(min(p.least, p.slots), min(p.most, p.slots) + 1) for p in parts)
    full = [shares for shares in product(*spans) if sum(shares) == min(ranking.size, cards)]
    hands = sum(prod(comb(p.slots, k) for p, k in zip(parts, x, strict=True)) for x in full)
    return 40 + 25 * cards * max(len(full), 1) + 4 * hands


def _poker(
    cards: Masks, choice: Choice, ranking: Ranking, short: NDArray[np.bool_], best: Masks
) -> None:
    parts, wild, bugs = choice
    if is_direct(parts, ranking):
        todo = cards & bugs == 0
        kernels.direct(cards, wild, tables(ranking), todo, best)
        if not todo.any():
            return
        parts = [Part(cards, 0, ranking.size, sum(part.slots for part in parts))]
    else:
        todo = np.ones(len(best), bool)
        if len(parts) == 2 and max(part.slots for part in parts) <= _MOST_SPLIT:
            _split(choice, ranking, best)
            # No hand of fewer cards can beat a full one.
            if not (todo := short | (best >> 24 < ranking.size)).any():
                return
    held = np.stack([part.cards for part in parts])
    limits = np.array([(part.least, part.most) for part in parts], np.int64)
    most = int(count(cards[todo]).max(initial=0))
    longest = max(comb(most, k) for k in range(ranking.size + 1))
    room = np.empty((5, max(len(parts), 6)), np.int64), np.empty((6, longest), np.int32)
    kernels.search(held, limits, wild, bugs, tables(ranking), room, (todo, short), best)


def _split(choice: Choice, ranking: Ranking, best: Masks) -> None:
    """The full hands from two parts, such as two down cards with three commons."""
    (one, two), wild, bugs = choice
    for share in range(one.least, min(one.most, one.slots, ranking.size) + 1):
        rest = ranking.size - share
        if two.least <= rest <= min(two.most, two.slots):
            held = np.stack([one.cards, two.cards] if share <= rest else [two.cards, one.cards])
            most = [int(count(cards).max(initial=0)) for cards in held]
            table = joined(ranking, min(share, rest), (most[0], most[1]))
            room = np.empty((3, 1 + max(*most, len(table[0][0]), len(table[1][0]))), np.int64)
            kernels.split(held, wild, bugs, tables(ranking), table, room, best)


def _points(cards: Masks, choice: Choice, ranking: Ranking) -> Masks:
    parts, wild, bugs = choice
    best = (min if ranking.low else max)(ranking.points[rank - 2] for rank in ranking.ranks)
    total = best * count(cards & wild) + ranking.points[-1] * count(cards & bugs)
    natural = cards & ~(wild | bugs)
    for points in set(ranking.points):
        ranks = sum(1 << rank for rank in range(13) if ranking.points[rank] == points)
        total += points * count(natural & ranks * LANES)
    score = LOW - total if ranking.low else total
    for part in parts:
        if part.least:
            score[count(part.cards & (NATURAL | wild | bugs)) < part.least] = NO_HAND
    return score


@contextmanager
def compile_notice(show: bool) -> Iterator[None]:
    """Say so if Numba starts compiling. Loading from its disk cache needs no notice."""

    class Listener(event.Listener):
        told = not show

        def on_start(self, _: Any) -> None:
            if not self.told:
                self.told = True
                notice.announce()

        def on_end(self, _: Any) -> None:
            pass

    with Progress(NOTICE, 1) as notice, event.install_listener("numba:compile", Listener()):
        yield
