"""Answering a question about a deck: by counting classes, by listing deals, or by dealing."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, permutations, product
from math import comb, perm

import numpy as np

from pokerlab.english import spelled
from pokerlab.errors import PokerError
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Found
from pokerlab.probability.questions.by_classes import Budget, Rows, by_classes, groups_of
from pokerlab.probability.questions.by_order import by_order, hand_then_order
from pokerlab.probability.questions.by_symmetry import by_suits_used, in_one_suit
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.leaves import (
    Leaf,
    Uncountable,
    ceilings,
    evaluated,
    everywhere,
    is_ordered,
    pushed,
)
from pokerlab.probability.questions.tree import Node
from pokerlab.probability.questions.vectors import Array, Deals, values_of
from pokerlab.probability.solving import Method, pieces

QUICK_STEPS, MOST_STEPS = 2_000_000, 10_000_000
_QUICK_LIST, _LONGEST_LIST = 300_000, 8_000_000
_CARDS_AT_ONCE, _MOST_VALUES, _MOST_DEALS = 400_000, 100_000, 10**9
_ANY_ORDER = "The order of the cards is taken not to matter: each hand had one result in {} orders."


def solve(nodes: Sequence[Node], given: t.Event, dealing: Dealing, method: Method) -> Found:
    """The weights are empty if no deal meets the condition."""
    if method.exact is False:
        return simulated(nodes, given, dealing, method)
    # A category takes a count for each kind of hand.
    steps = QUICK_STEPS * (2 if t.has(nodes, t.Category) else 1)
    found = counted(nodes, given, dealing, MOST_STEPS if method.exact else steps)
    if method.exact:
        found = found or _listed(nodes, given, dealing, _LONGEST_LIST, fewest_orders=2)
        if not found:
            raise PokerError(
                "This question has too many cases to count exactly. Leave out exact=True to "
                "simulate it, or ask it of fewer cards or a smaller deck."
            )
    most = max(_QUICK_LIST, min(method.deals or 0, _LONGEST_LIST))
    found = found or _listed(nodes, given, dealing, most)
    if not found and (met := counted([], given, dealing)) and not met.weights:
        return met
    return found or simulated(nodes, given, dealing, method)


def counted(
    nodes: Sequence[Node], given: t.Event | None, dealing: Dealing, steps: int = QUICK_STEPS
) -> Found | None:
    """The exact weights, or None if the question cannot be counted in so many steps."""
    given, times = in_one_suit(nodes, given or t.CERTAIN, dealing)
    with suppress(Uncountable):
        trees = [pushed(node, dealing) for node in (given, *nodes)]
        leaves = ceilings(trees)
        for way in _ways(leaves, dealing):
            with suppress(Uncountable):
                rows = way(leaves, dealing, Budget(steps)) if leaves else Counter({(): 1})
                columns = dict(zip(leaves, zip(*rows, strict=True), strict=True))
                met, *values = evaluated(trees, columns, len(rows))
                weights: Rows = Counter()
                for kept, row, weight in zip(
                    met, _rows(values, len(rows)), rows.values(), strict=True
                ):
                    weights[row] += weight * times * bool(kept)
                return Found(+weights, exact=True)
    return None


def _ways(leaves: Collection[Leaf], dealing: Dealing) -> list[Callable[..., Rows]]:
    """The ways of counting that may do, the likeliest first."""
    hand = everywhere(dealing)
    whole = any(x.scope == hand and not is_ordered(x) for x in leaves)
    if any(map(is_ordered, leaves)):
        return [hand_then_order, by_order] if whole else [by_order]
    groups = len(groups_of(leaves, dealing))
    if groups > 2 and whole:
        return [hand_then_order, by_classes]
    return [by_order, by_classes] if groups > 4 else [by_suits_used, by_classes]


def _rows(columns: Iterable[Array], rows: int) -> Iterable[tuple[object, ...]]:
    """With one value for all that is missing, since no NaN equals another."""
    plain = [np.where(np.isfinite(x), x, t.NEVER) if x.dtype.kind == "f" else x for x in columns]
    return zip(*(column.tolist() for column in plain), strict=True) if plain else [()] * rows


def _outcomes(
    nodes: Sequence[Node], given: t.Event, dealing: Dealing, unknown: Array
) -> tuple[list[int], list[tuple[object, ...]]]:
    """Which deals meet the condition, and their values. A function sees no other deals."""
    fixed = np.array([card.code for card in dealing.fixed], np.int8)
    codes, met = np.hstack([np.tile(fixed, (len(unknown), 1)), unknown]), np.arange(len(unknown))
    for condition in t.conjuncts(given):
        if len(met):
            met = met[values_of(condition, Deals(codes[met], dealing.deck))]
    deals = Deals(codes[met], dealing.deck)
    columns = [values_of(node, deals) for node in nodes] if len(met) else []
    return met.tolist(), list(_rows(columns, len(met)))


def add(weights: Rows, rows: Iterable[tuple[object, ...]]) -> None:
    weights.update(rows)
    if len(weights) > _MOST_VALUES:
        raise PokerError(
            f"There are more than {_MOST_VALUES:,} different values. Round or group them."
        )


def _listed(
    nodes: Sequence[Node], given: t.Event, dealing: Dealing, most: int, *, fewest_orders: int = 4
) -> Found | None:
    """Every deal, if there are few enough. A function may look at the order of the cards. If there
    are too many orders to list, it must be seen to give one result in several for every hand."""
    stock, size = [card.code for card in dealing.stock], dealing.unknown
    ordered = t.has([given, *nodes], t.Places, t.Beside, t.Position, t.Neighbours)
    function, orders = t.has([given, *nodes], t.Function), 1
    hands: Iterator[tuple[int, ...]]
    if dealing.replace:
        hands, number = product(stock, repeat=size), len(stock) ** size
    elif ordered or (function and perm(len(stock), size) <= most):
        hands, number = permutations(stock, size), perm(len(stock), size)
    else:
        hands, number = combinations(stock, size), comb(len(stock), size)
        if function:
            orders = max(fewest_orders, min(_QUICK_LIST // number, 8))
    if number * orders > most or not size:
        return None
    weights: Rows = Counter()
    shuffler = np.random.default_rng(0)
    while len(
        flat := np.fromiter(chain.from_iterable(islice(hands, _CARDS_AT_ONCE // size)), np.int8)
    ):
        codes = flat.reshape(-1, size)
        found = _outcomes(nodes, given, dealing, codes)
        for order in range(1, orders):
            other = codes[:, ::-1] if order == 2 else shuffler.permuted(codes, axis=1)
            if found != _outcomes(nodes, given, dealing, other):
                return None
        add(weights, found[1])
    return Found(weights, True, (_ANY_ORDER.format(spelled(orders)),) * (orders > 1))


def dealt(dealing: Dealing, deals: int, seed: int) -> Array:
    """The unknown cards of random deals, a row for each."""
    random, size = np.random.default_rng(seed), dealing.unknown
    stock = np.array([card.code for card in dealing.stock], np.int8)
    if dealing.replace:
        return random.choice(stock, (deals, size))
    decks, rows = np.repeat(stock, deals).reshape(len(stock), deals), np.arange(deals)
    for place in range(size):  # a shuffle that stops at the last card dealt
        picks = random.integers(place, len(stock), deals)
        decks[picks, rows], decks[place] = decks[place], decks[picks, rows]
    return decks[:size].T


def simulated(nodes: Sequence[Node], given: t.Event, dealing: Dealing, method: Method) -> Found:
    """Without ``deals``, a rare condition gets up to ten times the usual number."""
    if (method.deals or 0) > _MOST_DEALS:
        raise PokerError(f"deals can be at most {_MOST_DEALS:,} here. A million is usually plenty.")
    usual = 1_000_000 if dealing.cards <= 7 else 400_000 if dealing.cards <= 20 else 100_000
    if t.has([given, *nodes], t.Function):
        usual //= 5
    most = method.deals or usual * (2 if t.has([given], t.Function) else 10)
    weights: Rows = Counter()
    batch = min(20_000, _CARDS_AT_ONCE // dealing.cards // 100 * 100 or 100)
    for seed, first, deals in pieces(method.seed, most, batch):
        if not method.deals and first >= usual and weights.total() >= usual // 50:
            break
        if not method.deals and first < usual:
            deals = min(deals, usual - first)
        add(weights, _outcomes(nodes, given, dealing, dealt(dealing, deals, seed))[1])
    return Found(weights, False, method=Method(method.deals, False, method.seed))
