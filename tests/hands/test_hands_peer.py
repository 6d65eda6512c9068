"""The evaluator against PokerKit, on the rankings that both have."""

import random
from itertools import pairwise

import pokerkit
import pytest

from pokerlab.cards import DECK
from pokerlab.hands import Option, best_of, ranking

SHARED = [
    ("high", pokerkit.StandardHighHand, 7),
    ("short-deck", pokerkit.ShortDeckHoldemHand, 7),
    ("ace-to-five", pokerkit.RegularLowHand, 7),
    ("deuce-to-seven", pokerkit.StandardLowHand, 6),
    ("badugi", pokerkit.BadugiHand, 4),
]


def assert_same_order(pairs):
    pairs.sort(key=lambda pair: pair[0])
    for (ours, theirs), (our_next, their_next) in pairwise(pairs):
        assert (ours < our_next, ours == our_next) == (theirs < their_next, theirs == their_next)


@pytest.mark.parametrize(("name", "peer", "count"), SHARED, ids=[row[0] for row in SHARED])
def test_hands_fall_in_the_same_order(name, peer, count):
    rules, rng = ranking(name), random.Random(name)
    deck = [card for card in DECK if card.rank in rules.ranks]
    pairs = []
    for _ in range(400):
        held = rng.sample(rng.choice((deck, deck[-20:], deck[::2])), count)
        # PokerKit counts A-2-3-4-5 as a straight in deuce-to-seven, and we do not.
        if name != "deuce-to-seven" or not {14, 2, 3, 4, 5} <= {card.rank for card in held}:
            ours = best_of([Option(((held, 0, count),))], rules)
            pairs.append((ours, peer.from_game("".join(held))))
    assert_same_order(pairs)


def test_omaha_hands_fall_in_the_same_order():
    rng = random.Random(1)
    pairs = []
    for _ in range(200):
        held = rng.sample(rng.choice((DECK, DECK[-24:], DECK[::2])), 9)
        ours = best_of([Option(((held[:4], 2, 2), (held[4:], 3, 3)))], ranking("high"))
        pairs.append(
            (ours, pokerkit.OmahaHoldemHand.from_game("".join(held[:4]), "".join(held[4:])))
        )
    assert_same_order(pairs)
