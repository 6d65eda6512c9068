"""Sorting all the hands that a game can start with into classes, few enough to read."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from pokerlab.cards import RANKS, Card, rank_name
from pokerlab.english import listed, plural, spelled
from pokerlab.hands import Ranking, category_of
from pokerlab.hands.ranges import class_of
from pokerlab.hands.rankings import FLUSH, QUADS, TRIPS, TWO_PAIR
from pokerlab.probability.batch import kernels
from pokerlab.probability.batch.masks import (
    BIT,
    NATURAL,
    RANK_BITS,
    Masks,
    count,
    extreme,
    mask_of,
    ranks_in,
)
from pokerlab.probability.batch.pots import BATCH
from pokerlab.probability.batch.scoring import Choice, Part, best_scores
from pokerlab.probability.counts.by_rank import count_hands
from pokerlab.rules.plan import Plan

MOST_CARDS = 13
_MOST_LISTED, _SAMPLED, _KEPT, _MOST_COUNTED = 4_000_000, 2_000_000, 300_000, 10
_BANDS = ((14, 14), (13, 12), (11, 9), (8, 2))  # where suits would make too many rows of ranks


class HandClass(NamedTuple):
    """Its ``hands`` are a fair sample of it, unless they are the ``whole`` class."""

    name: str
    probability: float
    hands: Masks
    whole: bool


class Sorting(NamedTuple):
    classes: list[HandClass]
    notes: list[str]
    sampled: int = 0  # the hands that the probabilities come from, if they are not exact


def sorted_hands(plan: Plan, size: int, seed: int) -> Sorting:
    """By ranks for one or two cards, by pattern for three or four, and then by category."""
    wild, bugs = _fixed_wilds(plan)
    if size <= 2:
        return Sorting(_by_name(plan, size), [])
    rng, every = np.random.default_rng(seed), comb(len(plan.deck), size)
    hands = _hands(plan, size, int(rng.integers(2**63)))
    ranking, notes = _ranking(plan), []
    if size <= 4:
        names, kinds = _kinds(hands, *_patterns(plan, size, mask_of(wild | bugs)))
    else:
        score = partial(_scores, ranking, size, mask_of(wild), mask_of(bugs))
        names, kinds = _kinds(hands, score, partial(category_of, ranking=ranking))
        notes.append(f"A class is the best hand among the first {spelled(size)} cards.")
    if any(x.cards.zone != "deck" or x.holding for x in plan.wilds):
        notes.append("The classes count only those wild cards that are always wild.")
    chances = dict(zip(names, np.bincount(kinds) / len(hands), strict=True))
    sampled = len(hands) if len(hands) < every else 0
    if sampled and size <= _MOST_COUNTED:
        naturals = [card for card in plan.deck if card not in wild | bugs]
        counts = count_hands(size, naturals, len(wild), ranking, len(bugs))
        chances, sampled = {name: n / every for name, n in counts.items() if n}, 0
    classes = []
    for name, chance in chances.items():
        held = hands[kinds == names.index(name)] if name in names else hands[:0]
        whole = len(hands) == every and len(held) <= _KEPT
        kept = held if len(held) <= _KEPT else rng.choice(held, _KEPT, replace=False)
        classes.append(HandClass(name, float(chance), kept, whole))
    return Sorting(classes, notes, sampled)


def _fixed_wilds(plan: Plan) -> tuple[set[Card], set[Card]]:
    """The cards that are always wild, and always bugs. A class takes any joker for one of them."""
    fixed = [x for x in plan.wilds if x.cards.zone == "deck" and not x.holding]
    fixed = [x for x in fixed if x.side in (None, plan.sides[0])]
    wild, bugs = (
        {card for x in fixed if x.role == role for card in x.cards.among or ()}
        for role in ("wild", "bug")
    )
    return wild | {card for card in plan.deck if card.joker and card not in bugs}, bugs - wild


def _by_name(plan: Plan, size: int) -> list[HandClass]:
    found: dict[str, list[int]] = {}
    for hand in combinations(plan.deck[::-1], size):
        signs = [RANKS[card.rank - 2] for card in hand if not card.joker]
        jokers = ["", "joker", "two jokers"][size - len(signs)]
        name = class_of(*hand) if signs[1:] else listed(filter(None, [*signs, jokers]))
        found.setdefault(name, []).append(mask_of(hand))
    every = comb(len(plan.deck), size)
    return [HandClass(name, len(x) / every, np.array(x), True) for name, x in found.items()]


def _hands(plan: Plan, size: int, seed: int) -> Masks:
    """Every hand, or a sample where they are too many."""
    deck, every = np.array([BIT[card] for card in plan.deck]), comb(len(plan.deck), size)
    sizes, reaches = np.array([size]), np.array([len(deck)])
    out = np.empty((1, every if every <= _MOST_LISTED else _SAMPLED), np.int64)
    if every <= _MOST_LISTED:
        first, pools = np.array([(1 << size) - 1]), np.empty((1, 64), np.int64)
        kernels.count_through(deck, sizes, reaches, first, pools, out)
    else:
        kernels.deal(deck, sizes, reaches, np.uint64(seed), deck.copy(), out)
    return np.asarray(out[0])


def _kinds(
    hands: Masks, key: Callable[[Masks], Masks], name: Callable[[int], str]
) -> tuple[list[str], Masks]:
    """The names of the classes, and each hand's place among them."""
    names: dict[str, int] = {}
    known: dict[Hashable, int] = {}
    kinds = np.empty(len(hands), np.int64)
    for start in range(0, len(hands), BATCH):
        keys, where = np.unique(key(hands[start : start + BATCH]), return_inverse=True)
        for new in (x for x in keys.tolist() if x not in known):
            known[new] = names.setdefault(name(new), len(names))
        kinds[start : start + BATCH] = np.array([known[x] for x in keys.tolist()])[where]
    return list(names), kinds


def _ranking(plan: Plan) -> Ranking:
    """That of the game's first side, if it is of a kind that the kernels score."""
    first = plan.scored[0]
    odd = any((first.target, first.home_hands, first.rank_order, first.suits, first.favours))
    odd |= len(first.points) > 13 or min(first.points, default=0) < 0
    return (
        Ranking(ranks=first.ranks) if odd or (first.kind == "badugi" and not first.low) else first
    )


def _scores(ranking: Ranking, size: int, wild: int, bugs: int, hands: Masks) -> Masks:
    none = np.zeros_like(hands)
    choice = Choice([Part(hands, 0, size, size)], none + wild, none + bugs)
    return best_scores([choice], ranking, none != 0)


def _patterns(
    plan: Plan, size: int, wild: int
) -> tuple[Callable[[Masks], Masks], Callable[[int], str]]:
    """A number for all that matters of a hand of three or four cards, and that number's class."""
    ace_low = all(x.ace_low for x in plan.scored)
    suits = any(x.kind == "badugi" or (x.kind == "poker" and x.allows(FLUSH)) for x in plan.scored)

    def key(hands: Masks) -> Masks:
        held = hands & NATURAL & ~wild
        c, d, h, s = lanes = [held >> 16 * suit & RANK_BITS for suit in range(4)]
        paired = c & d | h & s | (c | d) & (h | s)
        top = extreme(np.where(paired, paired, ranks_in(held)), high=True, ace_low=ace_low)
        digits = [
            count(hands & wild),
            count(ranks_in(held)),
            count(paired),
            count(top - 1) + 2,
            sum(count(lane) > 1 for lane in lanes),
            sum(lane != 0 for lane in lanes),
        ]
        return np.asarray(sum(digit % 16 << 4 * place for place, digit in enumerate(digits)))

    def name(key: int) -> str:
        wilds, ranks, pairs, top, suited, shown = (key >> 4 * place & 15 for place in range(6))
        most = size - wilds - ranks + 1 if pairs == 1 else 1 + bool(pairs)
        if wilds:
            rest = ", " + ["no pair", "a pair", TRIPS][most - 1] if size - wilds > 1 else ""
            return f"{spelled(wilds)} wild {plural('card', wilds)}{rest}"
        if most > 2:
            return TRIPS if most == 3 else QUADS
        high, low = (top, top) if not suits or size == 3 else _band(top, ace_low)
        ranked = TWO_PAIR if pairs == 2 else _ranks_named(high, low, paired=bool(pairs))
        if not suits or (size == 3 and pairs):
            return ranked
        if size == 3:
            return ranked + ", all one suit" * (shown == 1)
        return f"{ranked}, {['rainbow', 'single-suited', 'double-suited'][suited]}"

    return key, name


def _band(rank: int, ace_low: bool) -> tuple[int, int]:
    bands = ((13, 12), (11, 9), (8, 7), (6, 2), (14, 14)) if ace_low else _BANDS
    return next((high, low) for high, low in bands if low <= rank <= high)


def _ranks_named(high: int, low: int, *, paired: bool) -> str:
    """``pair of kings or queens``, ``J to 9 high`` or ``8 high or lower``."""
    ends, joint = dict.fromkeys((high, low)), " or " if high == low + 1 else " to "
    if paired:
        return "pair of " + joint.join(rank_name(rank, plural=True) for rank in ends)
    if high > low == 2:
        return f"{RANKS[high - 2]} high or lower"
    return joint.join(RANKS[rank - 2] for rank in ends) + " high"
