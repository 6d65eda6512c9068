import contextlib
import copy
import pickle
import random

import pytest

from pokerlab import PokerError
from pokerlab.cards import (
    CARDS,
    DECK,
    JOKERS,
    UNKNOWN,
    Card,
    card_of,
    cards,
    check_distinct,
    pretty,
    rank_name,
    rank_sign,
)


@pytest.mark.parametrize(
    "typed",
    ["As Th", "AsTh", "as10H", "A♠ 10♥", "A♤,T♡", "A♠️10♥️", " As;\n10h ", ["As", "10h"], ("AsTh",)],
)
def test_cards_are_read_as_people_type_them(typed):
    assert cards(typed) == ("As", "Th")


def test_the_deck_has_each_card_once():
    assert {(card.rank, card.suit) for card in DECK} == {
        (rank, suit) for rank in range(2, 15) for suit in range(4)
    }
    assert [card.code for card in CARDS] == list(range(len(CARDS)))
    assert all(card_of(card.rank, card.suit) is card for card in DECK)


def test_every_card_survives_printing_copying_and_pickling():
    for card in (*CARDS, UNKNOWN):
        assert Card(str(card)) is card
        assert pickle.loads(pickle.dumps(card)) is card
        assert copy.deepcopy(card) is card
    assert cards(pretty(DECK)) == DECK


def test_names():
    ten = Card("10h")
    assert (str(ten), ten.pretty, ten.name, ten.red) == ("Th", "10♥", "ten of hearts", True)
    assert not Card("As").red
    assert (rank_sign(1), rank_sign(14), rank_name(1)) == ("A", "A", "ace")
    assert (rank_name(6, plural=True), rank_name(9, plural=True)) == ("sixes", "nines")


def test_each_joker_typed_is_a_new_one():
    assert cards("joker As JK 🃏") == (JOKERS[0], "As", JOKERS[1], JOKERS[2])
    assert (JOKERS[0].joker, JOKERS[0].name, UNKNOWN.joker) == (True, "joker", False)


def test_nothing_typed_is_no_cards():
    assert cards("") == cards(None) == cards([]) == ()


def test_unknown_cards_are_allowed_only_on_request():
    assert cards("?? Qd", unknown=True) == (UNKNOWN, "Qd")
    with pytest.raises(PokerError, match="must be known"):
        cards("?? Qd")


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("As Kx", "'Kx'"),
        ("1s", "'1s'"),
        ("11h", "'11h'"),
        ("A", "'A'"),
        (5, "5"),
        ([None], "None"),
        (range(10**12), "range"),
    ],
)
def test_a_bad_card_is_named(typed, named):
    with pytest.raises(PokerError, match=named):
        cards(typed)


@pytest.mark.parametrize("typed", ["", "As Kd"])
def test_a_card_is_exactly_one(typed):
    with pytest.raises(PokerError, match="not one card"):
        Card(typed)


def test_a_duplicate_names_the_card_and_both_places():
    with pytest.raises(PokerError, match="As is in both seat 0 and the board"):
        check_distinct({"seat 0": cards("As Kd"), "the board": cards("2c as")})
    with pytest.raises(PokerError, match="Kd is twice in seat 0"):
        check_distinct({"seat 0": cards("?? ?? Kd Kd", unknown=True)})


def test_any_text_is_cards_or_a_refusal():
    rng, read = random.Random(7), 0
    pieces = [*"AKT10 29sHd♠♡,?xİ\0\ud800🃏", "As", "10h", "joker", "??", "\ufe0f"]
    for _ in range(20_000):
        with contextlib.suppress(PokerError):
            found = cards("".join(rng.choices(pieces, k=rng.randint(1, 6))), unknown=True)
            assert cards(" ".join(found), unknown=True) == found
            read += 1
    assert read > 100


def test_cards_order_by_rank_and_then_suit():
    rising = [Card(rank + suit) for rank in "23456789TJQKA" for suit in "cdhs"]
    assert sorted(random.Random(1).sample(rising, 52)) == rising
    assert max(cards("Tc As Kd")) == "As"
    ace, king = cards("Ac Kc")
    assert (ace > king, ace >= king, ace < king, ace <= king) == (True, True, False, False)
    assert ace <= ace and not ace < ace


def test_a_card_compares_with_text_that_names_one():
    ace, names = Card("Ac"), ["Kc", "10♥", "kd"]
    assert [ace > name for name in names] == [name < ace for name in names] == [True] * 3
    assert {ace: 1}["Ac"] == 1
    with pytest.raises(TypeError):
        _ = ace < 3
