"""Faults that poker libraries are known to have shipped, each with its right answer."""

from fractions import Fraction
from itertools import permutations

import pytest

import pokerlab as pl

BOARD = "2c 7d 9c Jd 3h"
NO_LIMIT = pl.Stakes(ante=0, limit="no")
BLINDS = pl.Stakes(blinds=(1, 2), limit="no")


def holdem(actions, **options):
    """Make these choices, and then check or call to the end."""
    players = len(options.get("stacks") or options["hands"])
    game = pl.Game("Texas Hold'em", players, humans=range(players), policy="call", **options)
    for action in actions:
        game.act(action)
    return game


def test_a_tie_for_the_main_pot_leaves_the_side_pot():
    game = holdem(
        ["bet 50", "call", "raise 200", "call"],
        hands=["AsAh", "AdAc", "KsKh", "QsQh"],
        board=BOARD,
        stacks=[50, 50, 200, 200],
        stakes=NO_LIMIT,
    )
    assert game.finish().stacks == (100, 100, 300, 0)


def test_an_all_in_player_stays_in_when_others_bet_on():
    game = holdem(
        ["bet 100", "call", "call", "bet 200", "call"],
        hands=["AsAh", "KsKh", "QsQh"],
        board=BOARD,
        stacks=[100, 300, 300],
        stakes=NO_LIMIT,
    )
    assert len(game.board) == 3
    assert game.finish().stacks == (300, 400, 0)


@pytest.mark.parametrize("winners", [(0, 1), (1, 4), (3, 4)])
def test_the_odd_chip_goes_to_the_dealers_left(winners):
    hands = ["4s5s", "4h5h", "4d5d"]
    for seat, hand in zip(winners, ["AsAh", "AdAc"], strict=True):
        hands.insert(seat, hand)
    game = holdem([], hands=hands, board=BOARD).finish()
    assert [game.stacks[seat] - 199 for seat in winners] == [3, 2]
    assert sum(game.stacks) == 1000


def test_a_short_all_in_does_not_reopen_the_betting():
    game = holdem(
        ["raise 16", "call", "raise 19", "call"], stacks=[19, 200, 16, 200], stakes=BLINDS
    )
    decision = game.advance().decision
    assert (decision.seat, decision.cost, decision.options) == (3, 3, ("fold", "call"))
    with pytest.raises(pl.PokerError, match="'fold' or 'call'"):
        game.act("raise 40")


def test_an_all_in_below_a_full_raise_is_allowed():
    decision = holdem(["bet 22"], stacks=[200, 29], stakes=NO_LIMIT).advance().decision
    assert (decision.cost, decision.options) == (22, ("fold", "call", "raise 29"))


def test_heads_up_the_dealer_posts_the_small_blind():
    game = holdem([], stacks=[200, 200], stakes=BLINDS).finish()
    assert [(e.seat, e.amount) for e in game.events if e.kind == "blind"] == [(1, 1), (0, 2)]
    turns = [e.seat for e in game.events if e.kind in ("call", "check")]
    assert turns == [1, 0, 0, 1, 0, 1, 0, 1]


@pytest.mark.parametrize(("rival", "shares"), [("KhQd", (1, 0)), ("6c2d", (0, 1))])
def test_the_wheel_is_a_five_high_straight(rival, shares):
    result = holdem([], hands=["Ah2c", rival], board="3d 4s 5h Kc 9d").finish().result
    assert result.shares == shares
    assert (result.high[0].category, result.high[0].cards[0]) == ("straight", "5h")


def test_deuce_to_seven_has_no_wheel():
    def low(cards):
        return pl.best_hand(cards, ranking="deuce-to-seven")

    assert low("2c 2d 3h 4s 5c") < low("Ac 2d 3h 4s 5c") < low("Kc Qd Jh Ts 8c")
    assert low("Ac 2d 3h 4s 5c").category == "A high"


def test_the_best_two_of_three_pairs_play():
    hand = holdem([], hands=["7c5h", ""], board="4d 8s 4h 7d 8c").finish().result.high[0]
    assert [card.rank for card in hand.cards] == [8, 8, 7, 7, 5]


def test_a_badugi_does_not_depend_on_card_order():
    for order in permutations(["2s", "3d", "3c", "4d"]):
        assert set(pl.best_hand(order, ranking="badugi").cards) == {"2s", "3c", "4d"}


def test_omaha_plays_exactly_two():
    game = pl.Game("Omaha Hold'em", hands=["As Kd 7c 2h"], board="Qs Js 8s 4s 3d", policy="call")
    hand = game.finish().result.high[0]
    assert (hand.category, hand.cards[0]) == ("high card", "As")


def test_a_shared_low_is_a_quarter():
    hands = ["As 2s Kd Kh", "Ad 2d Qc Jc"]
    game = pl.Game("Omaha High/Low", hands=hands, board="3h 4h 8c Ks Td", policy="call")
    assert game.finish().result.shares == (Fraction(3, 4), Fraction(1, 4))


def test_a_ten_may_be_written_10():
    result = holdem([], hands=["9hKs", "9sAh"], board="10s Jd Qc 6d 5c").finish().result
    assert (result.shares, result.high[0].category) == ((1, 0), "straight")


def test_a_duplicate_card_is_refused_with_both_places():
    with pytest.raises(pl.PokerError, match="As is twice"):
        pl.best_hand("As As Kd Qc 2h")
    with pytest.raises(pl.PokerError, match="As is twice in seat 0's hand"):
        pl.Game("Five Card Draw", hands=["As As Kd Qc 2h"])
    with pytest.raises(pl.PokerError, match="2c is in both seat 1's hand and the board"):
        pl.Game("Texas Hold'em", hands=["AsKs", "2c2d"], board=BOARD)


@pytest.mark.parametrize(("name", "players"), [("Texas Hold'em", 23), ("Seven Card Stud", 7)])
def test_folded_cards_are_not_dealt_again(name, players):
    def fold_first(view, decision, rng):
        if decision.seat == 0 and "fold" in decision.options:
            return "fold"
        return decision.options[-1] if decision.seat and not decision.cost else decision.passive

    for seed in range(20):
        game = pl.Game(name, players, seed=seed, hands=["7c2d"], policy=fold_first).finish()
        dealt = [card for e in game.events if e.kind in ("deal", "common") for card in e.cards]
        assert 0 not in game.view().active
        assert len(set(dealt)) == len(dealt) > 44
