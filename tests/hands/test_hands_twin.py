"""The evaluator against a slow, obvious twin that tries every hand and every use of a wild."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, product

import pytest

from pokerlab.cards import DECK, JOKERS
from pokerlab.hands import Option, Ranking, best_of, best_score, hand_size, ranking, why

HIGH = ranking("high")
NAMES = "high ace-to-five ace-to-six deuce-to-seven badugi three-card four-card short-deck"
SCARNEY = (4, 6, 8, 10, 12, 14, 16, 18, 20, 1, 1, 1, 2)
RANKINGS = [
    *map(ranking, NAMES.split()),
    replace(HIGH, ranks=range(7, 15), wheel=0),
    replace(HIGH, ranks=(2, 3, 4, 5, 6, 7, 11, 12, 13, 14)),
    replace(HIGH, straights=False),
    replace(HIGH, flushes=False),
    replace(HIGH, ace_low=True),
    replace(HIGH, low=True),
    replace(HIGH, size=4, straights=False, flushes=False),
    replace(HIGH, size=2, straights=False, flushes=False),
    replace(ranking("three-card"), low=True),
    replace(ranking("badugi"), ace_low=False),
]
SHAPES = {
    (5,): "five of a kind",
    (4,): "four of a kind",
    (3, 2): "full house",
    (3,): "three of a kind",
    (2, 2): "two pair",
    (2,): "one pair",
}


def classify(hand, rules):
    """The category and tie-breakers of exactly these (rank, suit) pairs."""
    ranks = [1 if rank == 14 and rules.ace_low else rank for rank, _ in hand]
    counts = Counter(ranks)
    ranks.sort(key=lambda rank: (counts[rank], rank), reverse=True)
    sets = tuple(sorted((n for n in counts.values() if n > 1), reverse=True))
    if sets:
        return SHAPES[sets], ranks
    full = len(hand) == rules.size
    flush = full and rules.flushes and len({suit for _, suit in hand}) == 1
    straight = full and rules.straights and ranks[0] - ranks[-1] == rules.size - 1
    wheel = [*range(rules.wheel + rules.size - 2, rules.wheel - 1, -1), 1]
    if full and rules.straights and {1 if rank == 14 else rank for rank in ranks} == set(wheel):
        straight, ranks = True, wheel
    names = [["high card", "flush"], ["straight", "straight flush"]]
    return names[straight][flush], ranks


def strength(hand, rules):
    """A tuple that is greater for the better hand."""
    if rules.kind == "badugi":
        legal = [
            sorted((1 if rank == 14 and rules.ace_low else rank for rank, _ in some), reverse=True)
            for n in range(len(hand) + 1)
            for some in combinations(hand, n)
            if len({rank for rank, _ in some}) == len({suit for _, suit in some}) == n
        ]
        return max((len(ranks), *(-rank for rank in ranks)) for ranks in legal)
    category, ranks = classify(hand, rules)
    key = (-rules.order.index(category), *ranks, *[0] * (5 - len(ranks)))
    return tuple(-x for x in key) if rules.low else key


@cache
def best_use(naturals, wilds, bugs, rules):
    """The strength of one hand when its wilds and bugs become every card in turn."""
    # Outside Badugi a wild's suit only matches the other cards or does not.
    suit = naturals[0][1] if naturals else 0
    suits = range(4) if rules.kind == "badugi" else (suit, (suit + 1) % 4)
    anything = list(product(rules.ranks, suits))
    found = []
    for became in combinations_with_replacement(anything, wilds + bugs):
        hand = (*naturals, *became)
        if sum(rank == 14 for rank, _ in became) < bugs:
            category = classify(hand, rules)[0]
            if "straight" not in category and "flush" not in category:
                continue
        found.append(strength(hand, rules))
    return max(found)


def twin(options, rules):
    """The strength of the best legal hand, or None."""
    found = []
    for parts, wild, bugs in options:
        if rules.low:
            wild, bugs = wild | bugs, frozenset()
        picks = [
            [
                some
                for n in range(least, most + 1)
                for some in combinations([c for c in held if c.rank or c in wild | bugs], n)
            ]
            for held, least, most in parts
        ]
        hands = [sum(choice, ()) for choice in product(*picks)]
        found += [(hand, wild, bugs) for hand in hands if len(hand) <= rules.size]
    most = max((len(hand) for hand, _, _ in found), default=0)
    return max(
        (
            best_use(
                tuple(sorted((c.rank, c.suit) for c in hand if c not in wild | bugs)),
                sum(c in wild for c in hand),
                sum(c in bugs for c in hand),
                rules,
            )
            for hand, wild, bugs in found
            if len(hand) == most or rules.kind == "badugi"
        ),
        default=None,
    )


def deal(rng, rules, count):
    """Cards from a few ranks or a few suits, so that rare hands are common."""
    deck = [card for card in DECK if card.rank in rules.ranks]
    start, width = rng.randrange(13), rng.choice((3, 5, 6, 7, 13))
    suits = rng.sample(range(4), rng.choice((1, 2, 2, 4)))
    near = [c for c in deck if (c.rank - start) % 13 < width and c.suit in suits]
    rng.shuffle(deck)
    rng.shuffle(near)
    return list(dict.fromkeys(near[: count - rng.randrange(2)] + deck))[:count]


def random_options(rng, rules, wilds):
    held = deal(rng, rules, rng.randint(wilds, 9 - wilds * 3 // 2))
    loose = held[:wilds]
    for at in range(min(len(held), 2)):
        if rng.random() < 0.2:  # A joker: a wild or a bug if it replaces one, and else a blank.
            held[at] = JOKERS[at]
            loose[at : at + 1] = [JOKERS[at]] * (at < wilds)
    bugs = frozenset(card for card in loose if rng.random() < 0.3)
    options = []
    for _ in range(rng.choice((1, 1, 2))):
        rng.shuffle(held)
        cuts = [0, *sorted(rng.randint(0, len(held)) for _ in range(rng.randrange(3))), len(held)]
        parts = []
        for start, end in pairwise(cuts):
            least = rng.choice((0, 0, 0, 1, 2))
            parts.append((held[start:end], least, rng.choice((least, 2, 3, 5, 9))))
        options.append(Option(tuple(parts), frozenset(loose) - bugs, bugs))
    return options


def check(rules, deals):
    """The same hands win, and the cards shown really make the hand."""
    results = []
    for options in deals:
        expected, hand = twin(options, rules), best_of(options, rules)
        if expected is None:
            assert hand is None and best_score(options, rules) == -1
            continue
        assert strength([(c.rank, c.suit) for c in hand.stands_for], rules) == expected, options
        assert hand.score == best_score(options, rules)
        assert len(set(hand.cards)) == len(hand.cards) == hand_size(hand.score, rules)
        for card, role in zip(hand.cards, hand.stands_for, strict=True):
            assert card == role or card in hand.wilds
        if rules.kind == "poker":
            assert any(
                sum(counts := [len({*held} & {*hand.cards}) for held, _, _ in parts])
                == len(hand.cards)
                and all(a <= n <= b for n, (_, a, b) in zip(counts, parts, strict=True))
                for parts, _, _ in options
            )
        results.append((expected, hand))
    results.sort(key=lambda result: result[0])
    for (weak, weaker), (strong, stronger) in pairwise(results):
        assert (weaker < stronger, weaker == stronger) == (weak < strong, weak == strong)
        assert why(stronger, weaker)


@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: rules.name)
def test_limits_wilds_bugs_and_blanks(rules):
    rng = random.Random(rules.name)
    wilds = [0] * 200 + [1] * 60 + [2] * (3 if rules.kind == "badugi" else 12)
    check(rules, [random_options(rng, rules, n) for n in wilds])


@pytest.mark.parametrize("seed", range(24))
def test_any_order_of_categories(seed):
    rng = random.Random(seed)
    rules = Ranking(
        order=rng.sample(HIGH.order, 10),
        low=seed % 3 == 0,
        size=rng.choice((3, 4, 5, 5, 5)),
        ranks=(2, 3, 4, 5, 6, 7, 13, 14),
    )
    check(rules, [random_options(rng, rules, n) for n in [0] * 60 + [1] * 25 + [2] * 6 + [3]])


@pytest.mark.parametrize("name", ["high", "deuce-to-seven", "ace-to-six", "three-card"])
def test_three_to_five_wilds(name):
    rules = replace(ranking(name), ranks=(2, 3, 4, 5, 7, 14))
    rng = random.Random(name)
    deals = []
    for wilds in (3, 3, 3, 3, 3, 3, 4, 4, 5):
        held = deal(rng, rules, 5)
        deals.append([Option(((held, 0, 5),), frozenset(held[:wilds]))])
    check(rules, deals)


@pytest.mark.parametrize("low", [False, True])
def test_point_counts_add_up_every_card(low):
    rules = Ranking(kind="points", low=low, points=SCARNEY)
    rng = random.Random(1)
    results = []
    for _ in range(100):
        held = rng.sample(DECK, rng.randrange(9))
        wild = frozenset(held[: rng.randrange(2)])
        total = sum((1 if low else 20) if c in wild else SCARNEY[c.rank - 2] for c in held)
        hand = best_of([Option(((held, 0, 9),), wild)], rules)
        assert sorted(hand.cards) == sorted(held)
        assert sum(SCARNEY[card.rank - 2] for card in hand.stands_for) == total
        results.append((-total if low else total, hand.score))
    for (one, score), (other, other_score) in combinations(results, 2):
        assert (one < other, one == other) == (score < other_score, score == other_score)
