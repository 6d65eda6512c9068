"""How questions are read: in full, in one way, or not at all."""

import random

import pytest
from question_twin import read_event, read_quantity

import pokerlab as pl
from pokerlab.probability.questions.examples import EVENTS, QUANTITIES
from pokerlab.probability.questions.saying import said

SAME = {
    "at least two aces": [
        "2 or more Aces",
        "What is the probability of getting at least 2 aces?",
        "the hand contains no fewer than two aces",
        "P(number of aces >= 2)",
        "at least two of the cards are aces",
    ],
    "the ace of spades": ["As", "A♠", "the ace of spades is in the hand", "you draw the spade ace"],
    "an ace-high flush": ["a flush, ace high"],
    "a king, then an ace or queen": ["a king and then an ace or a queen"],
    "exactly two sevens": ["two cards are sevens", "two 7s", "2 sevens", "just two 7's"],
    "at least one ace or king": ["an ace or a king", "either an ace or a king", "ace or king"],
    "at least one ace, at least one king and at least one queen": ["an ace, king and queen"],
    "an ace and (a king or a queen)": [
        "an ace and a king or queen",
        "an ace, and a king or a queen",
    ],
    "(an ace and a king) or no hearts": ["both an ace and a king or no hearts"],
    "(not a flush) and an ace": ["not a flush and an ace", "no flush but an ace"],
    "not (an ace or a king)": [
        "neither an ace nor a king",
        "the hand doesn't have an ace or a king",
    ],
    "As and Ks": ["the ace and king of spades", "AsKs", "the ace and the king of spades"],
    "(an ace) or (Ks)": ["an ace or the king of spades"],
    "no singletons and no voids": ["no singletons or voids"],
    "two aces and three non-aces": ["two aces and three other cards"],
    "the first card is an ace and the second card is a king": [
        "an ace followed by a king",
        "ace, king in that order",
        "the top card is an ace and the 2nd a king",
    ],
    "(the first card is an ace) and (two hearts)": ["the first card is an ace and two hearts"],
    "the first card is a red king": ["the first card is red and a king"],
    "the first two cards are red": ["both of the first two cards are red"],
    "both cards are hearts": ["both cards are a heart", "the two cards are both hearts"],
    "at least one heart and at least one spade": ["at least one heart and one spade"],
    "at most two aces or at most two kings": ["at most two aces or two kings"],
    "the second card is neither a king nor a heart": [
        "the second card is not a king and not a heart",
        "the second card is not a king and it is not a heart",
    ],
    "the last card is a red jack": [
        "the last card is a face card and is red and not a king and not a queen"
    ],
    "(the first card is a king) and not (As)": [
        "the first card is a king and not the ace of spades"
    ],
    "(a pair of jacks) or (a pair of queens) or (a pair of kings)": ["a pair of face cards"],
    "a full house": ["three of a kind and a pair"],
    "a straight or better": ["at least a straight", "better than three of a kind"],
    "no cards from ten to ace": ["no cards higher than 9", "a yarborough"],
}


@pytest.mark.parametrize("plain", SAME)
def test_wordings_of_one_event(plain):
    for wording in SAME[plain]:
        assert read_event(wording) == read_event(plain), wording


@pytest.mark.parametrize(
    "event",
    [
        "an ace and a king or a queen",
        "no aces or two kings and a heart",
        "not an ace or a king",
        "at least two aces and one king",
        "two red kings or aces",
        "the hand does not have an ace and a king",
    ],
)
def test_what_could_mean_two_things_is_refused_with_both(event):
    with pytest.raises(pl.PokerError, match=r"could mean '.+' or '.+'\. Add brackets"):
        pl.chance(event, cards=5)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("two aces", "exactly two aces"),
        ("an ace", "at least one ace"),
        ("a flush", "a flush (and nothing better)"),
        ("one of each suit", "at least one card of each suit"),
        ("no pair", "no two cards of the same rank"),
        ("a card lower than 4 with aces low", "at least one card from ace to three"),
    ],
)
def test_the_question_said_back_settles_a_loose_wording(event, words):
    assert pl.chance(event, cards=5).question == f"The chance that the hand has {words}"


def test_an_unread_event_shows_where_reading_stops():
    with pytest.raises(pl.PokerError, match=r"stops at 'purple Aces'.+'at least two aces'"):
        pl.chance("at least two purple Aces", cards=5)
    with pytest.raises(pl.PokerError, match="ask distribution"):
        pl.chance("the number of aces", cards=5)
    with pytest.raises(pl.PokerError, match="ask chance"):
        pl.distribution("at least one ace", cards=5)
    with pytest.raises(pl.PokerError, match="Leave out 'with aces low'"):
        pl.chance("a straight with aces low", cards=5)
    with pytest.raises(pl.PokerError, match="game="):
        pl.chance("seat 0 wins")
    with pytest.raises(pl.PokerError, match="not understood"):
        pl.chance("no ace and king", cards=5)


def test_each_example_is_said_back_in_words_that_read_the_same():
    for examples, read in ((EVENTS, read_event), (QUANTITIES, read_quantity)):
        for text in examples:
            assert read(said(read(text))) == read(text), text


def test_a_stray_word_is_never_passed_over():
    for examples, read in ((EVENTS, read_event), (QUANTITIES, read_quantity)):
        for text in examples:
            words, meant = text.split(), read(text)
            for at in range(len(words) + 1):
                for stray in ("not", "banana")[: 1 + at % 2]:
                    try:
                        tampered = read(" ".join([*words[:at], stray, *words[at:]]))
                    except pl.PokerError:
                        continue
                    assert stray == "not" and tampered != meant, (text, at)


def test_jumbled_words_give_an_answer_or_a_refusal():
    rng, answered = random.Random(1), 0
    texts = [text.split() for text in (*EVENTS, *QUANTITIES, *SAME)]
    odd = ["(", ")", ",", "and", "or", "not", "0", "999", "last", "@", "<b>", "²", "🃏", "given"]
    for _ in range(90):
        one, other = rng.choices(texts, k=2)
        words = one[: rng.randint(0, len(one))] + rng.sample(odd, rng.randint(0, 1))
        words += other[rng.randint(0, len(other) - 1) :]
        for ask in (pl.chance, pl.distribution):
            try:
                answer = ask(" ".join(words), cards=3, deck="Q-A")
            except pl.PokerError:
                continue
            answered += bool(repr(answer) and answer._repr_html_())
    assert answered > 5


@pytest.mark.parametrize("text", ["not " * 95 + "an ace", "an ace or " * 400, "(" * 30 + "an ace"])
def test_a_huge_question_is_answered_or_refused(text):
    try:
        assert pl.chance(text, cards=1).fraction.denominator == 13
    except pl.PokerError as error:
        assert "too involved" in str(error) or "up to 100 words" in str(error)
