"""The kernels against the plain Python evaluator, on random options."""

import random
from dataclasses import replace

import numpy as np
import pytest

from pokerlab.cards import DECK, JOKERS
from pokerlab.hands import Option, Ranking, best_score, ranking
from pokerlab.hands.rankings import USUAL_ORDER
from pokerlab.probability.batch.masks import mask_of
from pokerlab.probability.batch.scoring import Choice, Part, best_scores

HIGH = ranking("high")
POINTS = (4, 6, 8, 10, 12, 14, 16, 18, 20, 1, 1, 1, 2)
NAMES = "high ace-to-five ace-to-six deuce-to-seven three-card four-card short-deck badugi"
RANKINGS = {name: ranking(name) for name in NAMES.split()} | {
    "two cards": replace(HIGH, size=2, straights=False, flushes=False),
    "no straights": replace(HIGH, straights=False),
    "no flushes": replace(HIGH, flushes=False),
    "sevens up": replace(HIGH, ranks=range(7, 15), wheel=0),
    "three ranks": replace(HIGH, ranks=(12, 13, 14)),
    "aces low": replace(HIGH, ace_low=True),
    "low with a wheel": replace(HIGH, low=True),
    "short low": replace(ranking("short-deck"), low=True),
    "three-card low": replace(ranking("three-card"), low=True),
    "most points": Ranking(kind="points", points=POINTS),
    "fewest points": Ranking(kind="points", points=POINTS, low=True),
}
for seed in range(4):
    order = random.Random(seed).sample(USUAL_ORDER, 10)
    RANKINGS[f"shuffled {seed}"] = replace(HIGH, order=order, low=seed == 3)

# Each shape is some options, and each option is parts of (first card, end, least, most).
FREE = [[[(0, n, 0, n)]] for n in (2, 4, 5, 7, 12, 20)] + [[[(0, 2, 0, 2), (2, 7, 0, 5)]]]
LIMITED = [
    [[(0, 4, 2, 2), (4, 9, 0, 5)]],
    [[(0, 5, 1, 5), (5, 11, 0, 5)]],
    [[(0, 5, 5, 5)], [(0, 5, 3, 3), (5, 10, 0, 2)]],
    [[(0, 3, 2, 2), (3, 7, 1, 1), (7, 10, 1, 1), (10, 12, 1, 1)]],
    [[(0, 3, 0, 2), (3, 6, 0, 3)], [(0, 3, 0, 2), (6, 8, 1, 2)]],
]


def random_deal(rng, rules):
    """Narrow decks and short parts reach the rare hands."""
    deck = [card for card in DECK if card.rank in rules.ranks]
    style = rng.randrange(4)
    if style == 1:
        deck = [card for card in deck if card.suit == 1 or rng.random() < 0.15]
    elif style == 2:
        ranks = rng.sample(rules.ranks, min(len(rules.ranks), rng.randint(2, 6)))
        deck = [card for card in deck if card.rank in ranks]
    deck += JOKERS[: rng.choice((0, 0, 2, 9))]
    rng.shuffle(deck)
    wild = frozenset(rng.sample(deck, rng.choice((0, 0, 1, len(deck) // 5, len(deck) // 2))))
    bugs = frozenset(rng.sample(deck, len(deck) // 5) if rng.random() < 0.2 else ())
    return deck, wild, bugs


@pytest.mark.parametrize("name", RANKINGS)
def test_the_kernel_scores_as_the_evaluator_does(name):
    rules, rng = RANKINGS[name], random.Random(name)
    for shape in FREE + (LIMITED if rules.kind != "badugi" else []):
        deals = [random_deal(rng, rules) for _ in range(120)]
        wild, bugs = (np.array([mask_of(deal[i]) for deal in deals]) for i in (1, 2))
        choices = [
            Choice(
                [
                    Part(np.array([mask_of(d[0][a:b]) for d in deals]), *n, b - a)
                    for a, b, *n in parts
                ],
                wild,
                bugs,
            )
            for parts in shape
        ]
        scores = best_scores(choices, rules, np.zeros(len(deals), bool))
        for (deck, wild, bugs), score in zip(deals, scores, strict=True):
            options = [
                Option(tuple((deck[a:b], *n) for a, b, *n in parts), wild, bugs) for parts in shape
            ]
            assert score == best_score(options, rules), options
