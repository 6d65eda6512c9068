"""Worked hands, the words for them, and bad input."""

import pickle
import random
from dataclasses import replace

import pytest

from pokerlab import PokerError
from pokerlab.cards import DECK, JOKERS, card_of, cards
from pokerlab.hands import (
    Option,
    Ranking,
    best_hand,
    best_of,
    best_score,
    least_score,
    ranking,
    why,
)

HIGH = ranking("high")

# Each ladder runs from the best hand down. "=" joins hands that tie. Jokers are wild.
LADDERS = {
    "high": [
        "2s 2h 2d 2c X1",
        "As Ks Qs Js Ts = Ah Kh X1 X2 Th",
        "5d 4d 3d 2d Ad",
        "As Ks 9s 7s 3s = As X1 9s 7s 3s",  # The wild cannot be a second ace.
        "6c 2d 3d 4s 5h Kc 9d",
        "Ah 2c 3d 4s 5h Kc 9d",
        "7c 5h 4d 8s 4h 7d 8c = 8h 8d 7s 7h 5c",
        "8h 8d 7s 7h 4c 4d",
        "8h 8d 7s 7h",
        "Kh Qd 3d 4s 5h Kc 9d",
        "2c 2d",
        "As Ks Qs Js 2d",
        "As Ks Qs Js",
        "Qs Kd Ah 2c 3d",
    ],
    "deuce-to-seven": [
        "7c 5d 4h 3s",
        "7c 5d 4h 3s 2c = X1 5c 4c 3c 2c = X1 X2 X3 X4 X5",
        "7c 5c 4c 3c 2c 8d = 8h 5d 4c 3c 2c",
        "Kc Qd Jh Ts 8c",
        "Ac 2d 3h 4s 5c",
        "2c 2d 3h 4s 5c",
        "6c 2d 3h 4s 5c",
        "7c 5c 4c 3c 2c",
    ],
    "ace-to-five": [
        "Ac 2c 3c 4c 5c = Ad X1 3h 4s 5d Kd",
        "6c 4d 3h 2s Ac",
        "7c 5d 4h 3s",
        "7c 5d 4h 3s 2c",
        "Kc Qd Jh Ts 9c",
        "Ac Ad 2h 3s 4c",
        "2c 2d Ah 3s 4c",
    ],
    "ace-to-six": [
        "6c 4d 3h 2s Ac = X1 4d 3h 2s Ac",
        "Ac Kd Qh Js Tc",
        "Ac Ad 2h 3s 4c",
        "Ac 2d 3h 4s 5c",
        "6c 4c 3c 2c Ac",
    ],
    "badugi": [
        "Ac 2d 3h 4s = X1 X2 3h 4s",
        "Kc Qd Jh Ts",
        "2s 3d 3c 4d = 2s 3c 3d 4d = 2s 3c 4d",
        "Ac 2c 3d 4d",
        "Ac 2c 3c 4c",
    ],
    "three-card": [
        "As Ks Qs",
        "As 2s 3s",
        "Ac Ad Ah",
        "2s 3s 5s",
        "Qs Kd Ah",
        "As 2d 3h",
        "Ac Ad Kh",
    ],
    "four-card": ["2c 2d 2h 2s", "As Ks Qs Js", "2c 2d 2h 3s", "2s 3s 4s 7s", "As Kd Qs Js"],
    "short-deck": [
        "6s 7s 8s 9s Js",
        "Ac Ad Ah Ks Kd",
        "6s 7d 8s 9s Ts",
        "As 6d 7s 8s 9s",
        "Ac Ad Ah",
    ],
}


@pytest.mark.parametrize("name", LADDERS)
def test_ladders(name):
    rungs = [[best_hand(text, ranking=name) for text in row.split("=")] for row in LADDERS[name]]
    for at, rung in enumerate(rungs):
        assert len(set(rung)) == 1, rung
        assert all(rung[0] > lower[0] for lower in rungs[at + 1 :]), rung


@pytest.mark.parametrize(
    ("held", "name", "category", "called", "playing"),
    [
        ("9c Kd 9h Ks Kc", "high", "full house", "full house, kings over nines", "Ks Kd Kc 9h 9c"),
        ("Ah 2c 3d 4s 5h Kc", "high", "straight", "straight, five high", "5h 4s 3d 2c Ah"),
        (
            "7c 5h 4d 8s 4h 7d 8c",
            "high",
            "two pair",
            "two pair, eights and sevens",
            "8s 8c 7d 7c 5h",
        ),
        ("9hKs 10s Jd Qc 6d 5c", "high", "straight", "straight, king high", "Ks Qc Jd Ts 9h"),
        ("Ac 2d 3h 4s 5c", "deuce-to-seven", "A high", "A-5-4-3-2 low", "Ac 5c 4s 3h 2d"),
        ("Ac 2d 3h 4s Tc Jd", "ace-to-five", "T high", "10-4-3-2-A low", "Tc 4s 3h 2d Ac"),
        ("6c 6d 3h 4s Tc", "ace-to-five", "one pair", "pair of sixes", "6d 6c Tc 4s 3h"),
        ("2s 3d 3c 4d", "badugi", "three cards", "three cards, 4-3-2", "4d 3c 2s"),
        ("8s 3d Ac 4h", "badugi", "8 high", "badugi, 8-4-3-A", "8s 4h 3d Ac"),
    ],
)
def test_a_hand_describes_itself(held, name, category, called, playing):
    hand = best_hand(held, ranking=name)
    assert (hand.category, hand.name, hand.cards) == (category, called, cards(playing))
    assert repr(hand) == f"<Hand: {called} ({playing})>"


def test_a_wild_shows_what_it_became():
    hand = best_hand("As Ks 2d Js Ts", wild="2")
    assert str(hand) == "straight flush, ace high (As Ks 2d=Qs Js Ts)"
    assert hand.wilds == ("2d",)
    assert best_hand("9s 9h 9d 2d 4c", wild="2").stands_for[3] == "9c"


def test_natural_cards_play_where_a_wild_adds_nothing():
    assert best_hand("As Ks Qs Js Ts 2d", wild="2").wilds == ()


@pytest.mark.parametrize(
    "wild",
    ["3 10", "3,T", "t3", [3, 10], ("3", "10"), "threes and tens", "3c Td", "3cTd", {"3♣", 10}],
)
def test_ways_to_name_wilds(wild):
    assert best_hand("3c Td As Ah Ad", wild=wild).category == "five of a kind"


def test_one_wild_card_leaves_its_rank_natural():
    assert best_hand("Qd Qs 9c 9d 4h", wild="Qd Kd").name == "three of a kind, nines"
    assert best_hand("Qd Qs 9c 9d 4h", wild="Q").name == "four of a kind, nines"


def test_a_bug_is_an_ace_or_fills_a_straight_or_flush():
    def with_bug(held, rules=HIGH):
        return best_of([Option(((cards(held), 0, 5),), bugs=frozenset(JOKERS))], rules).name

    assert with_bug("X1 Ks Kd 7c 2h") == "pair of kings"
    assert with_bug("X1 As Kd 7c 2h") == "pair of aces"
    assert with_bug("X1 9s 8d 6c 5h") == "straight, nine high"
    assert with_bug("X1 9s 8s 3s 2s") == "flush, ace high"
    assert with_bug("X1 As 2d 4c 5h", ranking("ace-to-five")) == "5-4-3-2-A low"


def test_omaha_uses_exactly_two():
    hole = cards("As Kd 7c 2h")
    hand = best_of([Option(((hole, 2, 2), (cards("Qs Js 8s 4s 3d"), 3, 3)))], HIGH)
    assert hand.cards == cards("As Kd Qs Js 8s")
    assert best_of([Option(((hole, 2, 2), ((), 0, 3)))], HIGH).cards == cards("As Kd")
    assert best_of([Option(((hole, 2, 2), ((), 3, 3)))], HIGH) is None


def test_a_low_plays_five_if_it_can():
    short, full = (Option(((cards(held), 0, 5),)) for held in ("2c 3d", "Kc Kd Qh Qs Jc"))
    assert best_of([short, full], ranking("ace-to-five")).category == "two pair"


def test_no_cards_are_the_worst_high_and_the_best_low():
    for name, wins in (("high", False), ("deuce-to-seven", True), ("badugi", False)):
        empty = best_of([Option((((), 0, 5),))], ranking(name))
        assert (empty.cards, empty.category) == ((), "no cards")
        assert (empty > best_hand("2c", ranking=name)) == wins


def test_a_hand_keeps_the_cards_it_was_made_from():
    held = list(cards("As Ad"))
    hand = best_of([Option(((held, 0, 5),))], HIGH)
    held.clear()
    assert pickle.loads(pickle.dumps(hand)).cards == cards("As Ad")


def test_most_of_the_deck_at_once():
    assert best_hand(DECK).name == "straight flush, ace high"
    assert best_hand(DECK, wild="2 3 4 5").name == "five of a kind, aces"
    assert best_hand(DECK, ranking="badugi").name == "badugi, 4-3-2-A"
    assert best_hand(DECK, ranking="deuce-to-seven").name == "7-5-4-3-2 low"
    hand = best_of([Option(((DECK[:4], 1, 2), (DECK[4:], 0, 5)))], HIGH)
    assert hand.name == "straight flush, six high"


@pytest.mark.parametrize("name", LADDERS)
def test_card_order_and_suit_names_do_not_matter(name):
    rng = random.Random(name)
    deck = [card for card in DECK if card.rank in ranking(name).ranks]
    for _ in range(60):
        held, suits = rng.sample(deck, rng.randint(1, 12)), rng.sample(range(4), 4)
        hand = best_hand(held, wild="9", ranking=name)
        rng.shuffle(held)
        assert best_hand(held, wild="9", ranking=name).cards == hand.cards
        renamed = [card_of(card.rank, suits[card.suit]) for card in held]
        assert best_hand(renamed, wild="9", ranking=name) == hand


@pytest.mark.parametrize(
    ("name", "category", "rank", "meets", "fails"),
    [
        ("high", "one pair", 11, "Js Jd", "Ts Td Ac Kd Qh"),
        ("high", "straight", 0, "As 2d 3c 4h 5s", "As Ad Ac Kh Qs"),
        ("high", "high card", 12, "Qs 5d 4c 3h 2s", "Js Td 9c 8h 6s"),
        ("ace-to-five", "high card", 8, "8s 7d 6c 5h 4s", "9s 4d 3c 2h As"),
        ("ace-to-five", "high card", 0, "Ks Qd Jc Th 9s", "As Ad 2c 3h 4s"),
        ("deuce-to-seven", "high card", 8, "8s 7d 6c 5h 3s", "8s 7d 6c 5h 4s"),
        ("badugi", "high card", 8, "8s 7d 6c 5h", "9s 3d 2c Ah"),
        ("badugi", "high card", 0, "Ks Qd Jc Th", "4s 3s 2c Ah"),
    ],
)
def test_qualifiers(name, category, rank, meets, fails):
    bar = least_score(ranking(name), category, rank)
    assert best_hand(meets, ranking=name).score >= bar > best_hand(fails, ranking=name).score


def test_scores_follow_the_documented_layout():
    assert best_hand("9c Kd 9h Ks Kc").score == 0x6DDD99
    assert best_hand("Ac 2d 3h 4s 6c", ranking="ace-to-five").score == 0xFFFFFF - 0x064321
    assert best_hand("Ac 2d 5h", ranking="badugi").score == 0x3FFFFF - 0x52100
    assert best_score([], HIGH) == -1


@pytest.mark.parametrize(
    ("name", "winner", "loser", "words"),
    [
        ("high", "2s 5s 7s 9s Js", "5c 6d 7h 8s 9c", "a flush beats a straight"),
        ("high", "2s 2d", "As Kd", "a pair beats ace high"),
        (
            "high",
            "9s 9d Kc",
            "9c 9h Jc",
            "pair of nines, and the king kicker (side card) beats the jack",
        ),
        ("high", "9s 9d Kc 2c", "9c 9h Kd", "and the two beats a missing card"),
        ("high", "Ks Kd 4c 4d", "Kc Kh 3c 3d As", "kings on top, and fours beat threes"),
        ("high", "3s 3d 3c 2c 2d", "2s 2h X1 Ac Ad", "three aces beat three threes"),
        (
            "high",
            "6s 5d 4c 3c 2d",
            "5s 4d 3h 2c Ad",
            "2-3-4-5-6 beats A-2-3-4-5 (the ace counts low)",
        ),
        (
            "high",
            "As Kd 9c",
            "Ah Kc 8c",
            "after A-K in each, the next card decides: nine beats eight",
        ),
        ("high", "As Kd", "Ah Kc", "the same ranks, A-K"),
        ("ace-to-five", "7s 5d 4c 3c 2d", "8s 4d 3h 2c Ad", "seven is lower than eight"),
        ("ace-to-five", "As Ad 4c 3c 2d", "2s 2h 3h 4h 5d", "aces are lower than twos"),
        ("ace-to-five", "7s 5d 4c 3c", "7d 5h 4h 3d 2d", "a missing card is lower than the two"),
        ("deuce-to-seven", "Ks 5d 4c 3c 2d", "6s 5h 4h 3d 2s", "a straight counts against a hand"),
        ("deuce-to-seven", "Ks Kd 4c 3c 2d", "6s 6h 4h 4d 2s", "a pair is lower than two pair"),
        ("badugi", "Ks Qd Jc Th", "As 2d 3c 4c", "four cards beat three cards"),
    ],
)
def test_why(name, winner, loser, words):
    one, other = best_hand(winner, ranking=name), best_hand(loser, ranking=name)
    assert words in why(one, other) == why(other, one)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: best_hand("As As Kd Qc 2h"), "As is twice in the hand"),
        (lambda: best_hand(""), "at least one card"),
        (lambda: best_hand(None), "at least one card"),
        (lambda: best_hand("As ??"), "must be known"),
        (lambda: best_hand(7), "Cards are text"),
        (lambda: best_hand("As", ranking="badoogi"), "Did you mean 'badugi'"),
        (lambda: best_hand("As", ranking=None), "no ranking called None"),
        (lambda: best_hand("As 2d", ranking="short-deck"), "2d is not in the deck"),
        (lambda: best_hand("As", wild="1"), "'1' in wild='1' is not a rank or a card"),
        (lambda: best_hand("As", wild="2 Zz"), "'Zz'"),
        (lambda: best_hand("As", wild=15), "from 2 to 14"),
        (lambda: best_hand("As", wild=True), "wild cannot be True"),
        (lambda: best_hand("As", wild=2.0), "wild cannot be 2.0"),
        (lambda: best_hand("As") < best_hand("As", ranking="badugi"), "same ranking"),
        (lambda: best_hand("As") >= best_hand("As", ranking="badugi"), "same ranking"),
        (lambda: why(best_hand("As"), "Kd"), "not a hand"),
        (lambda: replace(HIGH, order=HIGH.order[:-1]), "leaves out high card"),
        (lambda: replace(HIGH, size=6), "1 to 5 cards"),
        (lambda: replace(HIGH, size="5"), "whole number"),
        (lambda: replace(HIGH, ranks="789"), "must be a list"),
        (lambda: Ranking(kind="points"), "13 values"),
        (lambda: least_score(ranking("three-card"), "full house"), "has no 'full house'"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(PokerError, match=words):
        call()
