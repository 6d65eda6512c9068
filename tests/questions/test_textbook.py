"""Textbook questions against their formulas, and their working against its own arithmetic."""

import re
from fractions import Fraction as F
from math import comb as C
from math import factorial

import icepool
import pytest

import pokerlab as pl

POKER, BRIDGE = C(52, 5), C(52, 13)
FIVE, THIRTEEN = {"cards": 5}, {"cards": 13}
QUESTIONS = [
    ("at least one ace", FIVE, 1 - F(C(48, 5), POKER)),
    ("exactly two aces", FIVE, F(C(4, 2) * C(48, 3), POKER)),
    ("Exactly 3 Hearts", FIVE, F(C(13, 3) * C(39, 2), POKER)),
    ("no face cards", FIVE, F(C(40, 5), POKER)),
    ("the ace of spades", FIVE, F(5, 52)),
    ("A♠ and Kh", FIVE, F(5 * 4, 52 * 51)),
    ("three aces and two kings", FIVE, F(24, POKER)),
    ("an ace and a king", FIVE, 1 - F(2 * C(48, 5) - C(44, 5), POKER)),
    ("neither an ace nor a king", FIVE, F(C(44, 5), POKER)),
    ("all the same suit", FIVE, F(4 * C(13, 5), POKER)),
    ("at least one card of each suit", FIVE, F(4 * C(13, 2) * 13**3, POKER)),
    ("all different ranks", FIVE, F(C(13, 5) * 4**5, POKER)),
    ("the highest card is a nine", FIVE, F(C(32, 5) - C(28, 5), POKER)),
    ("a royal flush", FIVE, F(4, POKER)),
    ("a straight flush", FIVE, F(40, POKER)),
    ("four of a kind", FIVE, F(624, POKER)),
    ("a full house", FIVE, F(3744, POKER)),
    ("a flush", FIVE, F(5108, POKER)),
    ("a straight", FIVE, F(10200, POKER)),
    ("three of a kind", FIVE, F(54912, POKER)),
    ("two pair", FIVE, F(123552, POKER)),
    ("a pair", FIVE, F(1098240, POKER)),
    ("at least a pair", FIVE, 1 - F(1302540, POKER)),
    ("a flush or better", FIVE, F(5108 + 3744 + 624 + 40, POKER)),
    ("a pair of jacks or better", FIVE, 1 - F(1302540 + 1098240 * 9 // 13, POKER)),
    ("a flush or better", {"cards": 7}, F(4047644 + 3473184 + 224848 + 41584, C(52, 7))),
    ("a flush", {"cards": 5, "deck": 36}, F(4 * (C(9, 5) - 5), C(36, 5))),
    ("five of a kind", {"cards": 5, "jokers": 1}, F(13, C(53, 5))),
    ("a blackjack", {}, F(4 * 16, C(52, 2))),
    ("the card is a heart or a face card", {}, F(22, 52)),
    ("both cards are aces", {"given": "at least one ace"}, F(1, 33)),
    ("both cards are aces", {"given": "the ace of spades"}, F(1, 17)),
    ("at least two aces", {"given": "at least one ace", **THIRTEEN}, F(5359, 14498)),
    ("at least two aces", {"given": "the ace of spades", **THIRTEEN}, F(11686, 20825)),
    ("a void", THIRTEEN, F(4 * C(39, 13) - 6 * C(26, 13) + 4, BRIDGE)),
    ("a 4-3-3-3 distribution", THIRTEEN, F(4 * C(13, 4) * C(13, 3) ** 3, BRIDGE)),
    ("5 spades, 4 hearts, 3 diamonds and 1 club", THIRTEEN, F(1287 * 715 * 286 * 13, BRIDGE)),
    ("no card higher than a nine", THIRTEEN, F(C(32, 13), BRIDGE)),
    (
        "the ace and king of at least one suit",
        THIRTEEN,
        F(4 * C(50, 11) - 6 * C(48, 9) + 4 * C(46, 7) - C(44, 5), BRIDGE),
    ),
    ("four cards of the same rank", THIRTEEN, F(13 * C(48, 9) - 78 * C(44, 5) + 286 * 40, BRIDGE)),
    ("each player has an ace", {"players": 4}, F(24 * 13**4, 52 * 51 * 50 * 49)),
    ("North and South together have no aces", {}, F(C(48, 26), C(52, 26))),
    ("the second card is a king", {}, F(1, 13)),
    ("the second card is a king", {"given": "the first card is a king"}, F(3, 51)),
    ("the first card is a heart and the second is red", {}, F(13 * 25, 52 * 51)),
    ("the first card is an ace and the second is a heart", {}, F(1, 52)),
    ("the second card is higher than the first", {}, F(8, 17)),
    ("the first ace is the 14th card", {}, F(C(38, 3), C(52, 4))),
    ("the first ace comes before the first face card", {}, F(1, 4)),
    ("at least one king in 4 draws with replacement", {}, 1 - F(12, 13) ** 4),
    ("exactly two hearts", {"cards": 5, "replace": True}, 10 * F(1, 4) ** 2 * F(3, 4) ** 3),
    ("at least one heart", {"cards": 2, "dead": "Ah Kh 2h 7h 9c"}, 1 - F(C(38, 2), C(47, 2))),
    ("the ace of spades", {"cards": 5, "decks": 2}, 1 - F(C(102, 5), C(104, 5))),
]
WITHOUT_WORKING = [
    ("the card after the first ace is the ace of spades", F(1, 52)),
    ("the card after the first ace is the two of clubs", F(1, 52)),
    ("the four aces are together", F(24 * factorial(49), factorial(52))),
    ("no two aces are adjacent", F(C(49, 4), C(52, 4))),
]


def arithmetic(working, **letters):
    """The value of a working, read as a student would read it."""
    code = re.sub(r"\d+", r"F(\g<0>)", working).replace("×", "*").replace("^", "**")
    return eval(code, {"F": F, "C": lambda n, k: F(C(int(n), int(k))), **letters})


@pytest.mark.parametrize(("event", "options", "expected"), QUESTIONS)
def test_a_question_matches_its_formula_and_so_does_its_working(event, options, expected):
    answer = pl.chance(event, **options)
    assert (answer.exact, answer.fraction, answer.stderr) == (True, expected, 0)
    assert answer.value == float(answer) == float(expected)
    assert arithmetic(answer.working) == expected


@pytest.mark.parametrize(("event", "expected"), WITHOUT_WORKING)
def test_questions_about_order(event, expected):
    assert pl.chance(event).fraction == expected


@pytest.mark.parametrize(
    ("event", "working"),
    [
        ("two aces", "C(4,2) × C(48,3) / C(52,5)"),
        ("an ace", "1 - C(48,5) / C(52,5)"),
        ("a full house", "C(13,1) × C(4,3) × C(12,1) × C(4,2) / C(52,5)"),
        ("an ace, then a king", "4/52 × 4/51"),
        ("two aces given an ace", "C(4,2) × C(48,3) / (C(52,5) - C(48,5))"),
    ],
)
def test_the_working_is_the_textbook_one(event, working):
    assert pl.chance(event, cards=5).working == working


@pytest.mark.parametrize(
    ("quantity", "options", "mean", "variance"),
    [
        ("the number of hearts", THIRTEEN, F(13, 4), 13 * F(3, 16) * F(39, 51)),
        ("the number of aces", {"cards": 6, "replace": True}, F(6, 13), 6 * F(12, 169)),
        ("the position of the first ace", {}, F(53, 5), F(4 * 48 * 53, 25 * 6)),
        ("the position of the third ace", {}, 3 * F(53, 5), F(6 * 48 * 53, 25 * 6)),
        ("the position of the ace of spades", {}, F(53, 2), F(52**2 - 1, 12)),
    ],
)
def test_named_distributions(quantity, options, mean, variance):
    answer = pl.distribution(quantity, **options)
    assert (answer.mean_fraction, answer.variance_fraction) == (mean, variance)
    assert (answer.mean, answer.variance) == (float(mean), float(variance))
    assert all(arithmetic(answer.working, k=k) == x for k, x in answer.fractions.items())


def test_means_by_linearity():
    assert pl.distribution("high-card points", cards=13).mean == 10
    assert pl.distribution("the number of colour changes").mean == 26
    assert pl.distribution("the number of suits", cards=5).mean_fraction == 4 - 4 * F(
        C(39, 5), POKER
    )


def test_a_joint_table():
    both = pl.distribution("the number of aces", "the number of kings", cards=5)
    assert both.fractions.loc[2, 1] == F(6 * 4 * C(44, 2), POKER)
    assert both.probabilities.loc[4, 4] == 0
    assert both.covariance_fraction == -5 * F(1, 169) * F(47, 51)
    assert both.correlation == pytest.approx(-1 / 12)
    assert pl.distribution(["the number of aces", "the number of hearts"], cards=5).covariance == 0


def test_a_card_that_may_not_come():
    where = pl.distribution("the position of the first ace", cards=2)
    assert dict(where.fractions) == {
        1: F(1, 13),
        2: F(48 * 4, 52 * 51),
        "none": F(48 * 47, 52 * 51),
    }
    with pytest.raises(pl.PokerError, match="given="):
        _ = where.mean
    assert pl.distribution(
        "the position of the first ace", given="an ace", cards=2
    ).mean_fraction == F(49, 33)


RANKS, SUITS = icepool.Deck(range(2, 15), times=4), icepool.Deck(range(4), times=13)
POINTS = icepool.Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4})


@pytest.mark.parametrize("size", [4, 13])
@pytest.mark.parametrize(
    ("quantity", "peer"),
    [
        ("the number of suits", lambda n: SUITS.deal(n).unique().size()),
        ("the number of ranks", lambda n: RANKS.deal(n).unique().size()),
        ("the longest suit", lambda n: SUITS.deal(n).largest_count()),
        ("the number of pairs", lambda n: RANKS.deal(n).keep_counts("==", 2).unique().size()),
        ("the highest rank", lambda n: RANKS.deal(n).highest(1).sum()),
        ("the sum of the ranks", lambda n: RANKS.deal(n).sum()),
        ("high-card points", lambda n: POINTS.deal(n).sum()),
    ],
)
def test_against_icepool(quantity, peer, size):
    die = peer(size)
    assert dict(pl.distribution(quantity, cards=size).fractions) == {
        x: die.probability(x) for x in die
    }


def test_runs_against_icepool():
    die = icepool.Deck(range(2, 14), times=4).deal(7).largest_straight()
    ours = pl.distribution("the longest run", cards=7, deck="2-K")
    assert dict(ours.fractions) == {x: die.probability(x) for x in die}
    assert pl.chance("five cards in sequence", cards=5).fraction == F(10 * 4**5, POKER)
