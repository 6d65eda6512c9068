"""Every way of counting, against every deal of a small deck."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import isfinite

import numpy as np
import pytest
from question_twin import Deal, read_event, read_quantity, value_of

import pokerlab as pl
from pokerlab.cards import CARDS, DECK, JOKERS, cards
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.solving import counted, dealt
from pokerlab.probability.questions.vectors import Deals, values_of
from pokerlab.probability.questions.working import working

SMALL = cards("As Ah Ad Ks Kh Qs 2h")
WHOLE_RANKS = cards("Ac Ad Ah As Kc Kd Kh Ks")
EVENTS = [
    "at least two aces",
    "an ace and a king",
    "no kings or the ace of spades",
    "more hearts than spades",
    "all the aces",
    "all the same colour",
    "all different ranks",
    "a void",
    "exactly two suits",
    "at least three cards of the same suit",
    "an even number of hearts",
    "2-1-0-0",
    "a pair",
    "a pair of aces or better",
    "a pair and exactly two suits",
    "ace high",
    "the highest rank is a king",
    "the lowest card is at least a king",
    "at least 8 points",
    "the sum of the ranks is less than 20 with aces low",
    "the second card is a king",
    "the last card is red and the first card is an ace",
    "the first two cards are hearts or the third card is not a spade",
    "the second card is higher than the first",
    "the first two cards are a pair and there is a heart",
    "the first ace comes before the first king",
    "the first heart comes before the first ace",
    "the last ace comes after the first king",
    "the second ace is the third card",
    "the first king is in the first two cards",
    "the card after the first ace is the ace of spades",
    "the first ace is a heart",
    "an ace is next to a king",
    "no two aces are adjacent",
    "the proportion of red cards is less than 1",
    "the sum of the ranks is divisible by 3",
]
QUANTITIES = [
    "the number of red cards",
    "the number of suits",
    "the number of pairs",
    "the highest heart",
    "the longest run",
    "the longest suit",
    "the shortest suit",
    "the suit pattern",
    "the hand's category",
    "the position of the second ace",
    "the position of the last king",
    "the suit of the second card",
    "the number of hearts before the first ace",
    "the number of spades after the first king",
    "the number of colour changes",
    "the number of aces minus the number of kings",
]
DEALINGS = {
    "three of seven": Dealing(SMALL, 3),
    "whole ranks": Dealing(WHOLE_RANKS, 3),
    "a whole deck": Dealing(SMALL[1:-1], 5),
    "with replacement": Dealing(SMALL[1:], 3, replace=True),
    "repeats and a joker": Dealing((*SMALL[:2], *SMALL[:5], JOKERS[0]), 3),
    "a known card": Dealing(SMALL, 4, fixed=SMALL[1:2]),
}


def every_deal(dealing):
    if dealing.replace:
        return list(product(dealing.stock, repeat=dealing.cards))
    return [(*dealing.fixed, *rest) for rest in permutations(dealing.stock, dealing.unknown)]


def plain(value):
    return value if isfinite(value) else t.NEVER


def shares(weights):
    return {row: Fraction(n, sum(weights.values())) for row, n in weights.items()}


def by_twin(nodes, deals, deck):
    return [tuple(plain(value_of(node, Deal(deal, deck))) for node in nodes) for deal in deals]


def by_vectors(nodes, deals, deck):
    codes = Deals(np.array([[card.code for card in deal] for deal in deals]), deck)
    return list(zip(*(map(plain, values_of(node, codes)) for node in nodes), strict=True))


@pytest.mark.parametrize("name", DEALINGS)
def test_each_form_matches_brute_force(name):
    dealing = DEALINGS[name]
    deals = every_deal(dealing)
    for text in EVENTS + QUANTITIES:
        node = read_event(text) if text in EVENTS else read_quantity(text)
        rows = by_twin([node], deals, dealing.deck)
        assert by_vectors([node], deals, dealing.deck) == rows, text
        assert shares(counted([node], None, dealing).weights) == shares(Counter(rows)), text
        if text in EVENTS and (formula := working(node, None, dealing)):
            assert formula.value == Fraction(rows.count((True,)), len(rows)), text


@pytest.mark.parametrize("name", DEALINGS)
def test_joint_tables_under_a_condition_match_brute_force(name):
    dealing, rng = DEALINGS[name], random.Random(name)
    deals, checked = every_deal(dealing), 0
    for _ in range(12):
        given, event = map(read_event, rng.sample(EVENTS, 2))
        nodes = [event, read_quantity(rng.choice(QUANTITIES))]
        rows = Counter(x[1:] for x in by_vectors([given, *nodes], deals, dealing.deck) if x[0])
        if found := counted(nodes, given, dealing):
            checked += 1
            assert shares(found.weights) == shares(rows)
        if rows and (formula := working(event, given, dealing)):
            assert formula.value == sum(x for row, x in shares(rows).items() if row[0])
    assert checked > 8  # a few are listed, not counted


LEVELS = [(place, rank) for place in range(10) for rank in (0, 6, 13)]
POKER_DECKS = {
    "wheels": cards("As Ah 2s 2h 3s 3h 4s 4d 5s 5h 6s Ks 2d 2c"),
    "royals": cards("As Ah Ks Kh Kd Qs Qh Js Jh Ts Th 9s 9h Kc"),
    "jokers": (*cards("As Ah 2s 3s 3h 4d 5s 6s 6h Ks Kh Kd"), *JOKERS[:2]),
    "two decks": cards("As As Ah Ah Ad Ks Ks Qs Js Jh Ts 6s 6s"),
}


@pytest.mark.parametrize("size", [4, 5, 7])
@pytest.mark.parametrize("name", POKER_DECKS)
def test_every_level_of_hand_matches_brute_force(name, size):
    deck, nodes = POKER_DECKS[name], [t.Makes(level) for level in LEVELS]
    rows = by_vectors(nodes, list(combinations(deck, size)), deck)
    assert shares(counted(nodes, None, Dealing(deck, size)).weights) == shares(Counter(rows))


@pytest.mark.parametrize(("size", "jokers"), [(2, 2), (5, 0), (5, 9), (7, 4), (13, 0), (13, 2)])
def test_batches_name_hands_as_best_hand_does(size, jokers):
    dealing = Dealing(CARDS[: 52 + jokers], size)
    deals = [tuple(CARDS[code] for code in row) for row in dealt(dealing, 250, seed=size)]
    nodes = [t.Category(), *(t.Makes((place, rank)) for place in range(10) for rank in (9, 14))]
    rows = by_vectors(nodes, deals, dealing.deck)
    assert [t.CATEGORIES[row[0]] for row in rows] == [pl.best_hand(x).category for x in deals]
    assert rows[:60] == by_twin(nodes, deals[:60], dealing.deck)


def test_suits_that_trade_places_are_counted_rightly():
    deck = tuple(card for card in DECK if card.rank >= 10)
    hands = list(combinations(deck, 5))
    for texts in (
        ["the hand's category", "the number of hearts"],
        ["the longest suit", "number of pairs"],
    ):
        nodes = [read_quantity(text) for text in texts]
        expected = Counter(by_vectors(nodes, hands, deck))
        assert counted(nodes, None, Dealing(deck, 5)).weights == expected


@pytest.mark.parametrize(("size", "jokers"), [(5, 1), (7, 0)])
def test_categories_agree_with_frequencies(size, jokers):
    table = pl.frequencies(size, jokers=jokers)["count"]
    found = pl.distribution("the hand's category", cards=size, jokers=jokers)
    assert dict(found.fractions) == {
        x: Fraction(int(n), int(table.sum())) for x, n in table.items() if n
    }
