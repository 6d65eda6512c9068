"""A tree's values for many deals at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce, singledispatch
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.cards import ACE, CARDS, DECK, Card, pretty
from pokerlab.errors import PokerError, quoted
from pokerlab.hands import Ranking
from pokerlab.hands.rankings import FLUSH, HIGH_CARD, SETS, STRAIGHT, STRAIGHT_FLUSH
from pokerlab.probability.questions import tree as t

Array: TypeAlias = NDArray[Any]
_SLOTS = (*CARDS, None)  # so that the code -1 looks up "no card"
_OBJECTS = np.fromiter(CARDS, object)


@dataclass(frozen=True)
class Deals:
    """Card codes, a row for each deal, with -1 where there is no card. ``world`` is for a game's
    own subjects and events, and ``known`` holds the values of any nodes that are not to be worked
    out from the cards."""

    codes: Array
    deck: tuple[Card, ...] = DECK
    world: Any = None
    known: Mapping[t.Event | t.Quantity, Array] = field(default_factory=dict)

    def among(self, kind: t.CardSet) -> Array:
        found: Array = np.array([card in kind for card in _SLOTS])[self.codes]
        return found

    def groups(self, by: t.By) -> Array:
        """Each card's rank, suit or colour, or -1."""
        numbers = (None if card is None else t.group_of(card, by) for card in _SLOTS)
        found: Array = np.array([-1 if x is None else x for x in numbers], np.int8)[self.codes]
        return found

    def held(self, by: t.By) -> Array:
        """How many cards each deal has of each group, by its number."""
        cells = self.groups(by) % 16 + 16 * np.arange(len(self.codes))[:, None]
        return np.bincount(cells.ravel(), minlength=16 * len(cells)).reshape(-1, 16)[:, :15]

    def lengths(self, by: t.By) -> Array:
        held = self.held(by)
        there = np.isin(
            np.arange(15), [t.group_of(card, by) or 0 for card in self.deck if card.rank]
        )
        return held[:, there | held.any(axis=0)]

    @cached_property
    def levels(self) -> Array:
        """Each deal's ``Level``, as 16 times its category plus its rank."""
        return _levels(self)


@singledispatch
def codes_of(subject: t.Subject, deals: Deals) -> Array:
    """A subject's cards. Register any other kind of subject."""
    codes = deals.codes
    match subject:
        case t.Dealt() | t.Handful():
            return codes
        case t.Places(places) if (codes >= 0).all():
            return codes[:, [at - (at > 0) for at in places if abs(at) <= codes.shape[1]]]
        case t.Places(places):
            there = codes >= 0
            picked = [np.where(_nth(there, at), codes, -1).max(axis=1, initial=-1) for at in places]
            return np.stack(picked, axis=1)
        case t.Only(kind):
            return np.where(deals.among(kind), codes, -1)
        case t.Beside(side, mark):
            gap = (codes >= 0).cumsum(axis=1) - values_of(mark, deals)[:, None]
            sides = {"before": gap < 0, "after": gap > 0, "at": gap == 0, "next": gap == 1}
            return np.where(sides[side], codes, -1)
    raise NotImplementedError(subject)


def hands_of(codes: Array) -> list[tuple[Card, ...]]:
    if codes.size and codes.min() >= 0:
        return list(zip(*_OBJECTS[codes.T].tolist(), strict=True))
    return [tuple([CARDS[x] for x in row if x >= 0]) for row in codes.tolist()]


def _nth(flags: Array, nth: int) -> Array:
    """Only the nth of each row's flags."""
    seen = flags.cumsum(axis=1, dtype=np.int16)
    found: Array = flags & (seen == (nth if nth > 0 else seen[:, -1:] + nth + 1))
    return found


@singledispatch
def values_of(node: t.Event | t.Quantity, deals: Deals) -> Array:
    """An event's truth or a quantity's value in each deal. Register any other kind of node."""
    if node in deals.known:
        return deals.known[node]
    rows = len(deals.codes)
    match node:
        case t.Of(subject, part):
            return values_of(part, replace(deals, codes=codes_of(subject, deals), known={}))
        case t.Function():
            said = (called(node, hand) for hand in hands_of(deals.codes))
            return np.fromiter(said, bool if node.test else object, rows)
        case t.Constant(value):
            return np.full(rows, value)
        case t.Sum(left, sign, right):
            with np.errstate(all="ignore"):
                sides = (values_of(side, deals).astype(float) for side in (left, right))
                return np.asarray(t.SIGNS[sign](*sides))
        case t.Compare(left, relation, right):
            one, other = values_of(left, deals), values_of(right, deals)
            return np.asarray(
                t.RELATIONS[relation](one, other) & (np.minimum(one, other) < t.NEVER)
            )
        case t.Not(event):
            return ~values_of(event, deals)
        case t.All(events):
            return reduce(
                np.logical_and, (values_of(x, deals) for x in events), np.ones(rows, bool)
            )
        case t.AnyOf(events):
            return reduce(
                np.logical_or, (values_of(x, deals) for x in events), np.zeros(rows, bool)
            )
    return np.asarray(_measured(node, deals))


def _measured(node: t.Event | t.Quantity, deals: Deals) -> Any:
    match node:
        case t.Count(kind):
            return deals.among(kind).sum(axis=1)
        case t.Complete(kind):
            wanted = [card.code for card in deals.deck if CARDS[card.code] in kind]
            enough = ((deals.codes == x).sum(axis=1) >= wanted.count(x) for x in {*wanted})
            return reduce(np.logical_and, enough, np.ones(len(deals.codes), bool))
        case t.Groups(by, least, most):
            lengths = deals.lengths(by)
            return ((least <= lengths) & (lengths <= most)).sum(axis=1)
        case t.Length(by, longest):
            lengths = deals.lengths(by)
            return lengths.max(axis=1, initial=0) if longest or not lengths.size else lengths.min(1)
        case t.Run():
            held = deals.held("rank")[:, [ACE, *range(2, ACE + 1)]] > 0
            seen = held.cumsum(axis=1)
            return np.minimum((seen - np.maximum.accumulate(seen * ~held, axis=1)).max(axis=1), 13)
        case t.Pattern():
            return np.sort(deals.held("suit")[:, :4]) @ 1000 ** np.arange(4)
        case t.Extreme(by, highest, ace):
            groups = deals.groups(by)
            values = np.where(groups < 0, np.nan, np.where(groups == ACE, ace, groups))
            return (np.fmax if highest else np.fmin).reduce(values, axis=1, initial=np.nan)
        case t.Total(worth):
            return np.array([0, 0, *worth, 0], np.int16)[deals.groups("rank")].sum(axis=1)
        case t.Position(kind, nth):
            at = ((deals.codes >= 0).cumsum(1, np.int16) * _nth(deals.among(kind), nth)).sum(axis=1)
            return np.where(at > 0, at, t.NEVER)
        case t.Neighbours(one, other):
            order = np.argsort(deals.codes < 0, axis=1, kind="stable")
            a, b = (np.take_along_axis(deals.among(kind), order, 1) for kind in (one, other))
            return ((a[:, 1:] & b[:, :-1]) | (b[:, 1:] & a[:, :-1])).sum(axis=1)
        case t.Category():
            return deals.levels // 16
        case t.Makes(least, below):
            levels = deals.levels
            return (16 * least[0] + least[1] <= levels) & (levels < 16 * below[0] + below[1])
    raise NotImplementedError(node)


def ranking_for(deck: tuple[Card, ...]) -> Ranking:
    """The usual ranking, in which a joker may be any rank that the deck has."""
    return Ranking(ranks=tuple({card.rank for card in deck} - {0}) or (ACE,))


def called(function: t.Function, cards: tuple[Card, ...]) -> Any:
    """What a user's function says of some cards."""
    try:
        value = function.call(cards)
        if value is None and function.test:
            raise TypeError("it returned None, not True or False")
        if function.test:
            return bool(value)
        hash(value)
    except Exception as error:
        raise PokerError(
            f"The function failed on the cards {quoted(pretty(cards))}: {type(error).__name__}: "
            f"{quoted(str(error), 200)}. It is given one tuple of cards, each with a .rank from 2 "
            "to 14 and a .suit from 0 to 3, and should return one value."
        ) from error
    return value if value == value else None  # NaNs would each be a value of their own


@lru_cache(maxsize=8)
def _tops(runs: tuple[tuple[int, ...], ...]) -> Array:
    """The top of the best straight, by the number of jokers and a bit for each rank held."""
    masks, tops = np.arange(1 << 13), np.zeros((6, 1 << 13), np.int8)
    for run in runs:
        held = sum(masks >> (rank - 2) % 13 & 1 for rank in run)
        tops[held + np.arange(6)[:, None] >= 5] = run[0]
    return tops


def _levels(deals: Deals) -> Array:
    ranking = ranking_for(deals.deck)
    jokers = np.minimum((deals.codes >= 52).sum(axis=1), 5)
    ranks, suits = deals.groups("rank"), deals.groups("suit")
    bits = np.where(ranks > 0, 1 << (ranks.astype(np.int16) - 2) % 13, 0)
    suited = [np.bitwise_or.reduce(bits * (suits == suit), axis=1) for suit in range(4)]
    highest, tops = _tops(tuple((rank,) * 5 for rank in range(2, ACE + 1)))[0], _tops(ranking.runs)
    mixed, best_rank = reduce(np.bitwise_or, suited), ranking.ranks[-1]
    flushes = (
        np.where(jokers > 0, best_rank, highest[mask]) * ((suits == suit).sum(axis=1) + jokers >= 5)
        for suit, mask in enumerate(suited)
    )
    named = {
        HIGH_CARD: np.where(jokers > 0, best_rank, highest[mixed]),
        STRAIGHT: tops[jokers, mixed],
        FLUSH: reduce(np.maximum, flushes),
        STRAIGHT_FLUSH: reduce(np.maximum, (tops[jokers, mask] for mask in suited)),
    }
    held = deals.held("rank")[:, ranking.ranks].astype(np.int16)
    second, most = np.sort(np.pad(held, ((0, 0), (1, 0))))[:, -2:].T[:, :, None]
    beside = np.where(held == most, second, most)  # the longest other rank
    values = np.array(ranking.ranks, np.int8)
    for name, (main, *other) in SETS.items():
        lacking = np.maximum(main - held, 0) + (np.maximum(other[0] - beside, 0) if other else 0)
        if len(values) > len(other):
            named[name] = (values * (lacking <= jokers[:, None])).max(axis=1)
    levels = (
        (16 * t.CATEGORIES.index(x) + top.astype(int)) * (top > 0) for x, top in named.items()
    )
    return np.asarray(reduce(np.maximum, levels))
