"""The sums that textbooks write for an event: by counts, by inclusion and exclusion, by shape."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product
from math import comb
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from pokerlab.cards import Card
from pokerlab.hands.rankings import FLUSH, HIGH_CARD, SETS, STRAIGHT, STRAIGHT_FLUSH, TWO_PAIR
from pokerlab.probability.questions import formulas as f
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.by_classes import Class, classes_of, groups_of
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.leaves import Leaf, evaluated, uses
from pokerlab.probability.questions.vectors import Deals, ranking_for, values_of

Terms: TypeAlias = list[tuple[int, f.Formula]]
ONE = f.number(1)
MOST_TERMS, _MOST_CASES, _MOST_SETS = 14, 4000, 10


class Way(NamedTuple):
    """Terms that add up to the event's share of the ``whole``."""

    terms: Terms
    whole: f.Formula


def _truth(event: t.Event, leaves: Sequence[Leaf], rows: Sequence[Sequence[Any]]) -> list[bool]:
    columns = {leaf: [row[at] for row in rows] for at, leaf in enumerate(leaves)}
    return [bool(x) for x in evaluated([event], columns, len(rows))[0]]


def _choose(among: int, taken: int) -> f.Formula:
    return f.choose(among, taken) if taken else ONE


def _hands(among: int, size: int) -> f.Formula:
    return f.number(among) if size == 1 else f.choose(among, size)


def _either_way(
    cases: Sequence[Any], truth: Sequence[bool], term: Any, whole: f.Formula
) -> Iterator[Way]:
    """The cases in which the event happens, and the whole less those in which it does not."""
    for wanted in (True, False):
        kept = [case for case, happens in zip(cases, truth, strict=True) if happens == wanted]
        if len(kept) <= 4 * MOST_TERMS:
            yield Way(
                [(1, whole)] * (not wanted) + [(1 if wanted else -1, term(x)) for x in kept], whole
            )


def by_counts(event: t.Event, leaves: Sequence[Leaf], dealing: Dealing) -> Iterator[Way]:
    """A term for each number of cards from each class, in each group of places."""
    kinds = [leaf.measure.cards for leaf in leaves if isinstance(leaf.measure, t.Count)]
    if len(kinds) < len(leaves):
        return
    named = [
        t.ANY_CARD - kind if len(kind) > 30 and kind > t.ANY_CARD - {*dealing.deck} else kind
        for kind in kinds
    ]
    classes = classes_of(dealing, [kind.__contains__ for kind in kinds])
    classes.sort(key=lambda x: [x.card not in kind for kind in named])
    groups = groups_of(leaves, dealing)
    stock = [x.size for x in classes]
    cases = list(
        islice(_cases(stock, [len(group) for group in groups], dealing.replace), _MOST_CASES + 1)
    )
    if len(cases) > _MOST_CASES:
        return

    def held(leaf: Leaf, kind: t.CardSet) -> list[int]:
        places = getattr(leaf.scope, "places", ())
        counts = np.array(cases, int).reshape(len(cases), len(groups), len(classes))
        known = sum(at in places for x in classes if x.card in kind for at in x.fixed)
        seen, among = [x[0] in places for x in groups], [x.card in kind for x in classes]
        return list(counts[:, seen][:, :, among].sum(axis=(1, 2)) + known)

    truth = _truth(event, leaves, list(zip(*map(held, leaves, kinds), strict=True)))
    if len(groups) == 1 and not dealing.replace:
        size = len(groups[0])
        picks = (lambda n, k: f.number(n) if k else ONE) if size == 1 else _choose
        whole = _hands(sum(stock), size)
        yield from _either_way(cases, truth, lambda x: f.product(map(picks, stock, x[0])), whole)
    else:
        yield from _either_way(cases, truth, lambda x: _in_turn(x, classes, dealing.replace), ONE)


def _cases(
    stock: Sequence[int], sizes: Sequence[int], replace: bool
) -> Iterator[tuple[tuple[int, ...], ...]]:
    if not sizes:
        yield ()
        return
    room = [sizes[0] * bool(n) for n in stock] if replace else stock
    for split in _exactly(sizes[0], room):
        left = stock if replace else [n - taken for n, taken in zip(stock, split, strict=True)]
        yield from ((split, *rest) for rest in _cases(left, sizes[1:], replace))


def _exactly(size: int, room: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if not room:
        yield ()
        return
    for first in range(max(size - sum(room[1:]), 0), min(size, room[0]) + 1):
        yield from ((first, *rest) for rest in _exactly(size - first, room[1:]))


def _in_turn(case: Sequence[Sequence[int]], classes: Sequence[Class], replace: bool) -> f.Formula:
    """The chance of each group's cards, given those of the groups before it."""
    left, factors = [x.size for x in classes], []
    for split in case:
        stock, size = sum(left), sum(split)
        if replace or size == 1:
            places = [(size - sum(split[:at]), n) for at, n in enumerate(split)]
            factors += [f.choose(among, n) for among, n in places if 0 < n < among]
            factors += [
                f.power(f.share(m, stock), n) for m, n in zip(left, split, strict=True) if n
            ]
        else:
            factors.append(f.ratio(f.product(map(_choose, left, split)), f.choose(stock, size)))
        left = left if replace else [m - n for m, n in zip(left, split, strict=True)]
    return f.product(factor for factor in factors if factor.value != 1)


def by_exclusion(
    event: t.Event, leaves: Sequence[Leaf], size: int, dealing: Dealing
) -> Iterator[Way]:
    """For an event that asks only whether each of some kinds of card is there."""
    for leaf, test in uses([event]):
        asks = isinstance(test, t.Compare) and (test.relation, getattr(test.right, "value", None))
        if not isinstance(leaf.measure, t.Count) or asks not in (
            ("=", 0),
            (">=", 1),
            (">", 0),
            ("<", 1),
        ):
            return
    if len(leaves) > _MOST_SETS:
        return
    stock = dealing.stock
    kinds = [
        {at for at, card in enumerate(stock) if card in getattr(x.measure, "cards", ())}
        for x in leaves
    ]
    rows = list(product((0, 1), repeat=len(leaves)))
    whole = _hands(len(stock), size)
    # In terms of the kinds that are absent and then, if each is one card, of those that are held.
    for held in (False, True)[: 1 + all(len(kind) == 1 for kind in kinds)]:
        signs = np.array(_truth(event, leaves, [[x == held for x in row] for row in rows]), int)
        signs = signs.reshape((2,) * len(leaves))
        for axis in range(len(leaves)):
            signs = np.diff(signs, axis=axis, prepend=0)
        times: Counter[int] = Counter()
        for row, sign in zip(rows, signs.ravel().tolist(), strict=True):
            times[len(set().union(*(x for x, on in zip(kinds, row, strict=True) if on)))] += sign
        hands = ((n, len(stock) - out, size - out * held) for out, n in sorted(times.items()))
        yield Way(
            [(n, _hands(m, k) if k else ONE) for n, m, k in hands if n and 0 <= k <= m], whole
        )


def _even_groups(dealing: Dealing, by: t.By) -> list[list[Card]]:
    """The deck by rank, suit or colour, if the groups are all of one size."""
    if any(card.joker for card in dealing.stock):
        return []
    cards = sorted(dealing.stock, key=lambda card: t.group_of(card, by) or 0)
    groups = [list(group) for _, group in groupby(cards, lambda card: t.group_of(card, by))]
    return groups if len({len(group) for group in groups}) == 1 else []


def _shapes(size: int, longest: int, groups: int) -> Iterator[tuple[int, ...]]:
    if not size:
        yield ()
    for first in range(min(size, longest), 0, -1):
        if first * groups >= size:
            yield from ((first, *rest) for rest in _shapes(size - first, first, groups - 1))


def _shaped(shape: Sequence[int], groups: int, each: int, first: int | None = None) -> f.Formula:
    """The hands with so many cards in some groups. The longest has a choice of ``first``."""
    factors = []
    for length, run in groupby(shape):
        times = len(list(run))
        among, first = groups if first is None else first, None
        factors += [f.choose(among, times)] * (among > times)
        factors.append(f.power(f.choose(each, length), times))
        groups -= times
    return f.product(factors)


def by_shapes(event: t.Event, leaves: Sequence[Leaf], size: int, dealing: Dealing) -> Iterator[Way]:
    """For an event that asks only how long the suits are, or the ranks, or the colours."""
    bys: set[Any] = {getattr(leaf.measure, "by", "suit") for leaf in leaves}
    if len(bys) > 1 or not all(
        isinstance(x.measure, t.Groups | t.Length | t.Pattern) for x in leaves
    ):
        return
    if not (groups := _even_groups(dealing, bys.pop())):
        return
    each, whole = len(groups[0]), _hands(len(dealing.stock), size)
    shapes = list(islice(_shapes(size, each, len(groups)), _MOST_CASES // 10 + 1))
    if len(shapes) > _MOST_CASES // 10:
        return
    hands = [
        [x.code for group, n in zip(groups, shape, strict=False) for x in group[:n]]
        for shape in shapes
    ]
    deals = Deals(np.array(hands, np.int8).reshape(len(shapes), size), dealing.deck)
    rows = np.array([values_of(leaf.measure, deals) for leaf in leaves]).T.tolist()
    truth = _truth(event, leaves, rows)
    yield from _either_way(shapes, truth, lambda x: _shaped(x, len(groups), each), whole)
    spans = {(len(shape), happens) for shape, happens in zip(shapes, truth, strict=True)}
    if len(spans) == len(dict(spans)):  # it asks only how many groups there are
        terms = []
        for used in range(len(groups), 0, -1):
            ways = (
                comb(len(groups), n) * comb(n, used) * (-1) ** (n - used)
                for n, x in spans
                if x and n >= used
            )
            terms += [(sum(ways), _hands(used * each, size))] * (used * each >= size)
        yield Way([term for term in terms if term[0]], whole)


def by_categories(
    event: t.Event, leaves: Sequence[Leaf], size: int, dealing: Dealing
) -> Iterator[Way]:
    """For poker hands of up to five cards, from a deck of whole ranks."""
    ranking = ranking_for(dealing.deck)
    ranks, tops = ranking.ranks, [run[0] for run in ranking.runs] if size == 5 else []
    regular = len(set(dealing.stock)) == len(dealing.stock) == 4 * len(ranks) and _even_groups(
        dealing, "rank"
    )
    if size > 5 or not regular or not all(isinstance(leaf.measure, t.Makes) for leaf in leaves):
        return
    unpaired = f.total(
        [(1, f.choose(len(ranks), size)), (-1, f.number(len(tops)))][: 1 + bool(tops)]
    )
    mixed = f.total([(1, f.power(f.number(4), size)), (-1, f.number(4))][: 1 + (size == 5)])
    both: dict[bool, Terms] = {True: [], False: []}
    for place, name in reversed(list(enumerate(t.CATEGORIES))):
        shape = SETS.get(name, ())
        shape += (1,) * (size - sum(shape))
        named: Sequence[int] = tops if name in (STRAIGHT, STRAIGHT_FLUSH) else ranks
        if (
            sum(shape) > size
            or shape[0] > 4
            or len(shape) > len(ranks)
            or (name == FLUSH and size < 5)
        ):
            continue
        made = [[_reaches(leaf, (place, rank)) for leaf in leaves] for rank in named]
        for happens, number in Counter(_truth(event, leaves, made)).items():
            if name in (TWO_PAIR, FLUSH, HIGH_CARD) and number < len(named):
                return
            factors = {
                STRAIGHT_FLUSH: [f.number(number), f.choose(4, 1)],
                STRAIGHT: [f.number(number), mixed],
                FLUSH: [f.choose(4, 1), unpaired],
                HIGH_CARD: [unpaired, mixed],
            }
            both[happens].append(
                (1, f.product(factors.get(name) or [_shaped(shape, len(ranks), 4, number)]))
            )
    whole = _hands(len(dealing.stock), size)
    yield Way(both[True], whole)
    yield Way([(1, whole), *((-1, term) for _, term in both[False])], whole)


def _reaches(leaf: Leaf, level: t.Level) -> bool:
    return isinstance(leaf.measure, t.Makes) and leaf.measure.least <= level < leaf.measure.below
