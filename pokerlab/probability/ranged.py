"""Dealing two cards to each seat that has a range, so that every deal that fits is equally likely.

Dealing seat by seat would not do that: it gives the first seat's hands equal chances, however
many of the next seat's each one blocks. So a clash throws the whole deal away. Where that would
throw away nearly all, the deals are first counted by the cards that they use up.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pokerlab.cards import Card
from pokerlab.engine.dealer import Place
from pokerlab.english import seats as seats_named
from pokerlab.errors import PokerError
from pokerlab.hands.ranges import Combo
from pokerlab.probability.batch.masks import BIT, CARD_AT, LANES, Masks, ranks_in
from pokerlab.probability.batch.masks import count as count_cards
from pokerlab.probability.tally import Grid

_AT_ONCE, _MOST_TRIES = 2**17, 2**21  # of a proposal; in a search for one that fits
_MOST_LISTED, _MOST_STEPS = 2**19, 2**22
_CHEAP, _DEAREST = 2e-6, 5e-3  # seconds for one deal that fits


@dataclass(frozen=True)
class Ranges:
    """The ``seats`` that have a range, and the masks of the ``hands`` that each may still hold."""

    seats: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]

    @staticmethod
    def of(combos: Mapping[int, Sequence[Combo]]) -> "Ranges":
        """Refuses ranges that cannot be dealt together."""
        hands = tuple(tuple(BIT[one] | BIT[two] for one, two in x) for x in combos.values())
        ranges = Ranges(tuple(combos), hands)
        _dealer(ranges)
        return ranges

    @property
    def cost(self) -> float:
        """The seconds that one deal takes, as reckoned."""
        return _dealer(self).cost

    @property
    def size(self) -> int:
        """The cards in a hand: two, unless one seat alone has a range."""
        return self.hands[0][0].bit_count()

    @property
    def orders(self) -> int:
        """In how many orders the cards of one deal can come."""
        return int(factorial(self.size) ** len(self.seats))

    def sample(self, seed: int, deals: int) -> Grid:
        """A row for each of the ``seats``, with the mask of its two cards in each deal."""
        dealer, rng = _dealer(self), np.random.default_rng([seed, len(self.seats)])
        found, wanted = list[Grid](), deals
        while wanted > 0 or not found:
            spare = 1.1 * wanted + 2 if dealer.fitting < 1 else wanted
            found.append(dealer.way.tried(rng, min(_AT_ONCE, int(spare / dealer.fitting))))
            wanted -= found[-1].shape[1]
        return (np.hstack(found) if found[1:] else found[0])[:, :deals]

    def stream(self, seed: int) -> Iterator[list[int]]:
        """Deals one at a time, without end."""
        for turn in count():
            yield from self.sample(seed << 32 | turn, 4 ** min(turn, 3)).T.tolist()

    @property
    def ways(self) -> int:
        """How many deals are ``numbered``. If they are very many, that includes some that clash."""
        listed = _listed(self)
        return int(listed.shape[1]) * prod(map(len, self.hands[len(listed) :]))

    def numbered(self, start: int, stop: int) -> Grid:
        """The deals that fit among those numbered so, in the form that ``sample`` gives."""
        listed = _listed(self)
        rest, at = np.divmod(np.arange(start, min(stop, self.ways)), listed.shape[1])
        rows = list(listed[:, at])
        for hands in self.hands[len(listed) :]:
            rest, at = np.divmod(rest, len(hands))
            rows.append(np.array(hands)[at])
        dealt = np.array(rows)
        return np.asarray(dealt[:, dealt.sum(axis=0) == np.bitwise_or.reduce(dealt)])

    def by_place(self, hands: Grid, orders: Masks) -> dict[Place, Masks]:
        """Each card of some deals, which come in the orders that are so numbered."""
        found: dict[Place, Masks] = {}
        for seat, hand in zip(self.seats, hands, strict=True):
            orders, order = np.divmod(orders, factorial(self.size))
            found |= {(seat, at): x for at, x in enumerate(in_order(hand, order, self.size))}
        return found

    def placed(self, hands: Sequence[int], order: int) -> dict[Place, Card]:
        """The same for one deal."""
        found = self.by_place(np.array(hands, np.int64), np.array(order))
        return {place: CARD_AT[int(card)] for place, card in found.items()}


def in_order(hands: Masks, orders: Masks | int, size: int) -> list[Masks]:
    """The cards of each hand one at a time, in the order with that number. 0 is lowest first."""
    found = []
    for left in range(size, 0, -1):
        orders, skipped = np.divmod(orders, left)
        found.append(_card_after(hands, skipped, left))
        hands = hands ^ found[-1]
    return found


def _card_after(cards: Masks, skipped: Masks, most: int) -> Masks:
    for turn in range(most - 1):
        cards = cards & cards - (skipped > turn)
    return cards & -cards


@lru_cache(maxsize=4)
def _listed(ranges: Ranges) -> Grid:
    """Every deal that fits, for as many of the first seats as there is room for."""
    dealt = np.array(ranges.hands[:1], np.int64)
    for hands in map(np.array, ranges.hands[1:]):
        if dealt.shape[1] * len(hands) > 4 * _MOST_LISTED:
            break
        before, new = np.nonzero(np.bitwise_or.reduce(dealt)[:, None] & hands == 0)
        if len(new) * len(dealt) > 4 * _MOST_LISTED:
            break
        dealt = np.vstack([dealt[:, before], hands[new]])
    return dealt


class _Blindly:
    """Each seat takes any hand of its range, and a deal ends at its first clash."""

    def __init__(self, hands: Sequence[Masks]) -> None:
        self.hands = hands
        self.seconds = 10e-9 * min(len(hands), 5)  # for one try

    def tried(self, rng: Generator, tries: int) -> Grid:
        """Those that fit, of so many tries."""
        first, *others = self.hands
        used = first[rng.integers(len(first), size=tries)]
        if not others:
            return used[None]
        steps = [(np.zeros(0, np.intp), used)]
        for hands in others:
            hand = hands.take(rng.integers(len(hands), size=len(used)))
            fit = np.flatnonzero(hand & used == 0)
            steps.append((fit, hand))
            used = (used | hand).take(fit)
        dealt, kept = np.empty((len(steps), len(used)), np.int64), None
        for row, (fit, hand) in reversed(list(enumerate(steps))):
            if row:
                kept = fit if kept is None else fit.take(kept)
            dealt[row] = hand if kept is None else hand.take(kept)
        return dealt


class _Step(NamedTuple):
    """The ways to deal one seat, in order of the cards that are used up after it."""

    ends: NDArray[np.float64]  # the number of that state, plus a running share of its deals
    before: NDArray[np.int32]
    kinds: NDArray[np.int16]
    cards: Grid  # the two sets of cards that each kind of hand takes one from


class _Counted:
    """Counts the deals by how many cards they take of each rank, or else by just which cards.

    By rank there are far fewer cases. Suits are then dealt at random, and a deal that falls
    outside a range is thrown away.
    """

    def __init__(self, hands: Sequence[Masks], *, by_rank: bool) -> None:
        self.hands, self.seconds = hands, 400e-9 * len(hands)
        deck = np.bitwise_or.reduce(np.concatenate(hands))
        states, ways, room = np.zeros(1, np.int64), np.ones(1), _MOST_STEPS
        self.steps: list[_Step] = []
        for held in hands:
            cards = np.array(in_order(held, 0, 2))
            if by_rank:
                cards = np.unique(np.sort(ranks_in(cards), axis=0), axis=1) * LANES & deck
            if (room := room - len(states) * cards.shape[1]) < 0:
                raise OverflowError
            # A state takes each set's lowest cards, and so stands for any others of it.
            used = states[:, None]
            choices = np.ones((len(states), cards.shape[1]), np.float32)
            for pool in cards:
                left = pool & ~used
                choices *= count_cards(left.ravel()).reshape(left.shape)
                used = used | left & -left
            choices[:, cards[0] == cards[1]] /= 2
            before, kinds = np.nonzero(choices)
            states, after = np.unique(used[before, kinds], return_inverse=True)
            order = np.argsort(after, kind="stable")
            before, kinds, after = before[order], kinds[order], after[order]
            deals = ways[before] * choices[before, kinds]
            ways = np.bincount(after, deals, len(states)).astype(float)
            ends = np.cumsum(deals / ways[after])
            ends[np.flatnonzero(np.diff(after, append=-1))] = np.arange(1, len(states) + 1)
            self.steps.append(_Step(ends, before.astype(np.int32), kinds.astype(np.int16), cards))
        self.ways = ways

    @cached_property
    def _last(self) -> NDArray[np.float64]:
        return np.asarray(np.cumsum(self.ways) / self.ways.sum())

    def tried(self, rng: Generator, tries: int) -> Grid:
        state = np.searchsorted(self._last[:-1], rng.random(tries), "right")
        dealt, used = np.zeros((len(self.steps), tries), np.int64), np.zeros(tries, np.int64)
        fits = np.ones(tries, bool)
        for row, step in reversed(list(enumerate(self.steps))):
            spot = np.minimum(state + rng.random(tries), np.nextafter(state + 1.0, 0))
            at = np.searchsorted(step.ends, spot, "right")
            state = step.before[at]
            for pool in step.cards[:, step.kinds[at]]:
                left = pool & ~used
                skipped = (rng.random(tries) * count_cards(left)).astype(np.int64)
                dealt[row] |= _card_after(left, skipped, 4)
                used |= dealt[row]
            fits &= np.isin(dealt[row], self.hands[row])
        return dealt[:, fits]


class _Dealer(NamedTuple):
    way: _Blindly | _Counted
    fitting: float  # the share of its tries

    @property
    def cost(self) -> float:
        return self.way.seconds / self.fitting if self.fitting else np.inf


def _tested(way: _Blindly | _Counted) -> _Dealer:
    rng, tries, fits = np.random.default_rng(0), 0, 0
    while fits < 20 and tries < _MOST_TRIES and tries * way.seconds < 0.1:
        more = min(max(3 * tries, 256), _AT_ONCE)
        tries, fits = tries + more, fits + way.tried(rng, more).shape[1]
    return _Dealer(way, fits / tries)


@lru_cache(maxsize=4)
def _dealer(ranges: Ranges) -> _Dealer:
    """The quickest way to deal, chosen by counts and never by the clock."""
    hands = [np.array(held, np.int64) for held in ranges.hands]
    whose = f"The ranges of {seats_named(ranges.seats)}"
    never = PokerError(
        f"{whose} cannot all be dealt at once: any hands that they allow would share a card. "
        "Widen a range, or give fewer."
    )
    if int(np.bitwise_or.reduce(np.concatenate(hands))).bit_count() < ranges.size * len(hands):
        raise never
    best = _tested(_Blindly(hands))
    for by_rank in (True, False):
        if best.cost < _CHEAP * len(hands) * (1 if by_rank else 10):
            break
        try:
            counted = _Counted(hands, by_rank=by_rank)
        except OverflowError:
            continue
        if not len(counted.ways):
            raise never
        best = min(best, _tested(counted), key=lambda dealer: dealer.cost)
    if best.cost > _DEAREST:
        raise PokerError(
            f"{whose} need so many of the same cards that they can hardly ever, if at all, be "
            "dealt at once. Give fewer ranges, and leave the other seats' hands empty."
        )
    return best
