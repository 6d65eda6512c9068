"""Outs to a named hand, against the usual counts and against trying every five cards."""

import random
from collections import Counter
from itertools import combinations
from math import comb, isnan

import pytest
from matplotlib.figure import Figure

import pokerlab as pl
from pokerlab.cards import DECK, cards

HOLDEM = "Texas Hold'em"


def outs(game, hand, board, wanted, **options):
    return pl.outs(game, [hand], board=board, to_make=wanted, deals=3_000, **options)


@pytest.mark.parametrize(
    ("hand", "board", "wanted", "count"),
    [
        ("Ah Kh", "2h 7h 9c", "flush", 9),
        ("8h 9h", "6h 7h Kc", "flush", 9),  # two of them make a straight flush
        ("8h 9h", "6h 7h Kc", "straight", 8),
        ("8h 9h", "6h 7h Kc", "a straight or better", 15),
        ("8h 9h", "6h 7h Kc", "straight flush", 2),
        ("8c 9d", "5h 7s Kc", "Straight", 4),
        ("7c 7d", "7h Ks 2c", "full house", 6),
        ("7c 7d", "7h Ks 2c", "full house or better", 7),
        ("7c 7d", "Ah Ks 2c", "a set", 2),
        ("Ah Kh", "2h 7h 9c", "pair of aces", 3),
        ("Ah Kh", "Qh Jh 9c", "royal flush", 1),
        ("Ac Kd", "Ah 7s 2c", "two pair", 9),
    ],
)
def test_the_usual_draws(hand, board, wanted, count):
    found = outs(HOLDEM, hand, board, wanted)
    assert len(found.cards(0)) == count
    assert found.next_card[0] == pytest.approx(count / 47)
    assert list(found.table()["out 0"]).count(True) == count


def test_a_flush_draw_by_the_river():
    found = outs(HOLDEM, "Ah Kh", "2h 7h 9c", "flush")
    assert {card.suit for card in found.cards(0)} == {2} and found.cards(1) == ()
    assert found.by_the_end[0] == pytest.approx(1 - comb(38, 2) / comb(47, 2))
    assert found.by_the_end_stderr[0] == 0 and isnan(found.by_the_end[1])
    assert "19.15%" in repr(found) and "34.97%" in found._repr_html_()
    assert "9 outs" in found.plot(ax=Figure().subplots()).get_xlabel()


def test_a_hand_already_made_needs_no_outs():
    found = outs(HOLDEM, "Ah Kh", "2h 7h 9h", "flush")
    assert found.cards(0) == () and found.by_the_end[0] == 1
    assert "already has a flush" in repr(found)


def test_each_game_s_own_rules():
    assert outs("Omaha", "Ah Kc Qd Js", "2h 7h 9h", "flush").cards(0) == ()
    low = outs("Omaha High/Low", "Ah 2c Kd Ks", "3h 7s Qc", "a low")
    assert Counter(card.rank for card in low.cards(0)) == dict.fromkeys((4, 5, 6, 8), 4)
    assert len(outs("Omaha High/Low", "Ah 2c Kd Ks", "3h 7s Qc", "7 low").cards(0)) == 12
    wild = pl.variant(HOLDEM).with_rules("Deuces are wild.")
    assert len(outs(wild, "Ah Kh", "3h 7h 9c", "flush").cards(0)) == 9 + 3
    stud = pl.outs("Seven Card Stud", ["Ah Kh 2h 7h 9c"], to=0, to_make="flush", deals=3_000)
    assert len(stud.cards(0)) == 9
    assert stud.by_the_end[0] == pytest.approx(1 - comb(38, 2) / comb(47, 2))


def test_outs_in_a_draw():
    found = pl.outs("Badugi", ["Ac 2d 3h Kh"], to=0, to_make="badugi", deals=400)
    assert set(found.cards(0)) == {card for card in DECK if card.suit == 3 and 3 < card.rank < 14}
    found = pl.outs("Five Card Draw", ["Ah Kh 7h 2h 9c"], to=0, to_make="flush", deals=400)
    assert len(found.cards(0)) == 9
    assert found.by_the_end[0] == pytest.approx(9 / 47)


def sets(five):
    return Counter(card.rank for card in five)


HOLDS = {
    "flush": lambda five: len({card.suit for card in five}) == 1,
    "straight": lambda five: "straight" in pl.best_hand(five).category,
    "two pair": lambda five: sum(count > 1 for count in sets(five).values()) > 1,
    "trips": lambda five: max(sets(five).values()) > 2,
    "pair of nines": lambda five: sets(five)[9] > 1,
    "three tens": lambda five: sets(five)[10] > 2,
    "flush or better": lambda five: pl.best_hand(five) >= pl.best_hand("2c 3c 4c 5c 7c"),
}


@pytest.mark.parametrize("wanted", HOLDS)
@pytest.mark.parametrize("game", [HOLDEM, "Omaha"])
def test_against_every_five_cards(game, wanted):
    rng, size = random.Random(game + wanted), 2 if game == HOLDEM else 4
    deck = [card for card in DECK if 8 <= card.rank <= 13 and card.suit]

    def has(hand, board):
        fives = combinations(hand + board, 5)
        return any(HOLDS[wanted](x) for x in fives if size == 2 or len({*x} & {*hand}) == 2)

    rng.shuffle(deck)
    hand, board, rest = deck[:size], deck[size : size + 3], deck[size + 3 :]
    found = outs(game, hand, board, wanted, dead=[card for card in DECK if card not in deck])
    hits = {card for card in rest if has(hand, [*board, card])}
    assert set(found.cards(0)) == (set() if has(hand, board) else hits)
    ends = [has(hand, [*board, *more]) for more in combinations(rest, 2)]
    assert found.by_the_end[0] == pytest.approx(sum(ends) / len(ends))


def test_a_game_seen_from_a_seat():
    game = pl.Game(HOLDEM, 3, hands=["Ah Kh"], board="2h 7h 9c", seed=1, policy="call")
    while len(game.view(0).up) < 3:
        game.step()
    found = pl.outs(game, seat=0, to_make="flush", deals=3_000)
    assert set(found.cards(0)) == set(cards("Qh Jh Th 9h 8h 6h 5h 4h 3h"))


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ("flash", "does not name one hand"),
        (5, "does not name"),
        ("", "does not name"),
        ("a low", "no such hand"),
    ],
)
def test_refusals(wanted, words):
    with pytest.raises(pl.PokerError, match=words):
        outs(HOLDEM, "Ah Kh", "2h 7h 9c", wanted)
