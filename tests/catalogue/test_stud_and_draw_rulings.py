"""Rulings for particular stud and draw games."""

from itertools import pairwise

import pytest
from scripted_deals import Script, events, fractions, openers, played, start, until

import pokerlab as pl

NO_KILL = {"table": "2c", "dead": "2d 2h 2s"}


def test_ebola_passing_is_compulsory_and_keeps_hands_equal():
    script = Script()
    game = start("Ebola", "||", script, **NO_KILL).finish()
    assert [len(hand) for hand in game.hands] == [8, 8, 8]
    assert [event.seat for event in events(game, "discard")] == [2, 0, 1, 2]
    passes = [asked for asked in script.asked if asked.kind in ("pass", "discard")]
    assert len(passes) == 12
    assert all(x.startswith(asked.kind) for asked in passes for x in asked.options)


def test_ebolas_lead_skips_a_folded_player():
    # Seat 0 shows an ace, bets, and seat 1 folds. The leads are 0, 2, 3, 0.
    hands = "?? ?? 3c Ac | ?? ?? 4c | ?? ?? 5c | ?? ?? 6c"
    game = played("Ebola", hands, "bet 2 | fold", **NO_KILL)
    assert [event.seat for event in events(game, "discard")] == [3, 0, 2, 3]


@pytest.mark.parametrize(
    ("hands", "say", "active"),
    [
        ("||", "in | out | in", (0, 2)),
        ("||", "out | out | out", (0, 1, 2)),
        ("2d ||", "", (1, 2)),
        ("2d | 2h | 2s", "", (0, 1, 2)),
        ("2d | 2h |", "in | in | out", (0, 1)),
    ],
)
def test_who_survives_ebola(hands, say, active):
    dead = [card for card in ("2d", "2h", "2s") if card not in hands]
    assert played("Ebola", hands, say, table="2c", dead=dead).view().active == active


def test_crazy_fives_passing():
    # The king is passed twice and kept. Then the dealer throws away a queen.
    script = Script("pass Kc | pass Kc | keep; pass Qc")
    game = start("Crazy Fives", "2c Kc 3c 4c | 2d 3d 4d | 2h Qc 3h", script)
    until(game, "check")
    assert game.hands == (("2c", "3c"), ("2d", "3d"), ("2h", "Kc"))
    assert [asked.items for asked in script.asked if asked.kind == "push"] == [("Kc",)] * 3
    until(game, "check", 3)
    assert game.hands[2] == ("2h", "Kc", "3h") and game.view().gone == ("Qc",)


@pytest.mark.parametrize(("name", "held", "checks"), [("Control", 7, 10), ("Control II", 6, 8)])
def test_control_is_offered_once_to_the_best_hand_showing(name, held, checks):
    hands = "Ac Ad 2c 5d 7h 9s | 3c 4d Kc Kd 8h Ts"
    script = Script()
    start(name, hands, script).finish()
    assert [asked.seat for asked in script.asked if asked.kind == "redeal"] == [1]
    game = until(start(name, hands, "| redeal"), "redeal")
    assert (len(game.hands[0]), len(events(game, "check"))) == (held, checks)


@pytest.mark.parametrize(
    ("name", "ladder"),
    [
        ("Hurricane", "Ac Ad | 2c 2d | Ah Kh | As Qd | Kc Qc | 3c 2h"),
        ("Three-Card Monte", "Qs Ks As | 2c 3c 4c | 9c 9d 9h | 2h 5h 7h | Qc Kd Ah | Ac 2d 3h | "
         "Kc Kh 4d | Ad Jc 8s"),
        ("Four Card Draw", "2c 2d 2h 2s | 3c 3d 3h 4c | 5c 5d 4d 4h | Ac Ad Kc Qc | As Ks Qs Js"),
        ("Badugi", "Ac 2d 3h 4s | 7c 6d 5h 2s | 8c 3d 2h As | Kc Qd Jh Ts | Ad 2c 3s 3c | "
         "4c 4d 4h 5c | 9c 9d 9h 9s"),
        ("2-7 Single Draw", "7c 5d 4h 3s 2c | Kc Qd Jh Ts 8c | Ac 5h 4s 3c 2d | 2h 2s 3d 4c 5c | "
         "9c 8d 7h 6s 5s"),
    ],
)  # fmt: skip
def test_hands_rank_in_this_order(name, ladder):
    hands = ladder.split("|")
    for better, worse in pairwise(hands):
        assert played(name, f"{worse}|{better}").result.shares == (0, 1), better


def test_badugi_draws_at_most_three():
    script = Script()
    start("Badugi", say=script).finish()
    assert [max(asked.sizes) for asked in script.asked if asked.kind == "draw"] == [3] * 6


def test_a_three_costs_the_pot_as_it_stands_and_is_not_a_bet():
    game = until(start("Baseball", "3c 3d 3h | 2c 5d 3s | 6c 7d 8h"), "check", 3)
    assert [(event.seat, event.amount) for event in events(game, "pay")] == [(0, 3), (1, 6)]
    assert game.pot == 12 and not events(game, "call")


def test_a_short_stack_pays_what_it_has_for_a_three_and_can_win_it_all():
    hands = "9c 9d 3h 9h Ac | Kc Qd 7h 5s 2c"
    assert played("Five Card Baseball", hands, stacks=[2, 20]).stacks == (3, 19)


def test_the_last_player_left_pays_nothing_for_a_three():
    game = played("Baseball", "2c 5d 3h | 6c 7d 3s", "fold")
    assert game.result.net == (-1, 1)


def test_an_extra_card_can_earn_another_or_cost_the_pot():
    game = until(start("Baseball", "4c 2d 4h 4s 3c | 6c 7d 8h"), "check")
    assert game.hands == (("4c", "2d", "4h", "4s", "3c"), ("6c", "7d", "8h"))
    assert [event.amount for event in events(game, "pay")] == [2]
    assert {"4h", "4s", "3c"} <= game.view().up


@pytest.mark.parametrize(("dead", "held"), [("2c 2d 2h 2s 5c 5d", 6), ("2c 2d 2h 2s 5c 5d 5h", 5)])
def test_no_extra_card_is_given_that_a_later_deal_needs(dead, held):
    hands = "4d 4c | 4h | 4s" + "|" * 6
    game = played("Five Card Baseball", hands, dead=dead)
    assert [len(hand) for hand in game.hands] == [held] + [5] * 8


def test_butcher_boys_deal():
    # Seat 1's king goes to seat 0, so seat 1 is dealt again. Seat 2 then pairs their own nine.
    hands = "Kc 5c 7c | Qc Kd 6c | 9c 9d"
    game = until(start("Butcher Boy", hands), "deal", 8)
    assert [event.seat for event in events(game, "deal")] == [0, 1, 2, 0, 1, 1, 2, 0]
    assert game.hands == (("Kc", "5c", "Kd", "7c"), ("Qc", "6c"), ("9c", "9d"))
    assert [event.seat for event in events(game, "check")] == [0, 1, 2, 2, 0, 1]


def test_a_folded_butcher_boys_ranks_are_free_and_their_card_goes_left():
    game = until(start("Butcher Boy", "Kc 5c | Qc Kd | 9c Qd", "bet 2 | fold"), "deal", 6)
    game.step()
    assert game.hands[2] == ("9c", "Qd")
    assert not [event for event in events(game, "take") if "Qd" in event.cards]


def test_no_bet_follows_butcher_boys_four_of_a_kind():
    game = played("Butcher Boy", "2c 2d 2h 2s | Kc Qc Jc")
    assert len(events(game, "check")) == 4 and game.result.shares == (1, 0)


def test_butcher_boy_goes_to_the_best_hand_if_the_deck_runs_out():
    # With no spades there is no four of a kind. Seat 0 starts with every card of a royal flush.
    spades = [rank + "s" for rank in "23456789TJQKA"]
    game = played("Butcher Boy", "Ac Kc Qc Jc Tc | 2c 3c 4c 5c 7c", dead=spades)
    assert sum(map(len, game.hands)) == 39 and game.result.shares == (1, 0)


def test_having_fewer_cards_does_not_win_butcher_boys_low():
    hands = "7c 5c 4c 3d 2c | Kc Kd Kh Qc Ks | 9c 8c 6c Tc"
    # Seat 2's ten-high four cards are not lower than a seven; a missing card only breaks ties.
    assert played("Butcher Boy High/Low", hands).result.shares == fractions("1/2 1/2 0")


def test_cold_hands_are_dealt_singly_and_drawn_face_up():
    game = played("Cold Hands Draw", "2c 3c 7d 9h Js |", "discard 2c 3c")
    assert [event.seat for event in events(game, "deal")] == [0, 1] * 5 + [0, 0]
    assert game.view().up >= {*game.hands[0], *game.hands[1]}


def test_deuce_to_seven_blinds_and_order():
    game = played("2-7 Triple Draw", "|||", "| raise 4")
    assert [(event.seat, event.amount) for event in events(game, "blind")] == [(0, 1), (1, 2)]
    assert openers(game) == [2, 0, 0, 0]
    assert [event.seat for event in events(game, "stand")] == [0, 1, 2, 3] * 3

    heads_up = played("2-7 Single Draw")
    assert [(event.seat, event.amount) for event in events(heads_up, "blind")] == [(1, 1), (0, 2)]
    assert openers(heads_up) == [1, 0]


def test_triple_draws_bets_double_for_the_last_two_rounds():
    game = played("2-7 Triple Draw", say="raise 4; bet 2; bet 4; bet 4")
    assert [event.amount for event in events(game, "raise", "bet")] == [4, 2, 4, 4]


def test_single_draws_least_raise():
    game = pl.Game("2-7 Single Draw", 3, humans=[0, 2], seed=1).advance()
    assert game.decision.options == ("fold", "call", "raise 4", "raise 200")
    game.act("raise 7")
    assert game.advance().decision.options == ("fold", "call", "raise 12", "raise 200")
