"""The rows of a showdown say where the chips really went."""

import pytest
from settled_deals import BUILT_IN, dealt, settled, worded

import pokerlab as pl
from pokerlab.explaining.payouts import payouts
from pokerlab.play.snapshot import ONLOOKER

FIVE = "1. Deal each player five cards face down.\n2. Bet.\n"


def rows(game):
    found = payouts(game.finish().view())
    return [(x.name, x.chips, x.seats, [tuple(win) for win in x.wins]) for x in found]


def check(game):
    """Each stack gains what the rows give it, and the rest is still in the middle."""
    for first, last, gains in settled(game):
        found = payouts(last.view(None))
        assert found == payouts(last.view(ONLOOKER))
        assert found[0].chips == payouts(first.view(0))[0].chips or last.over
        for row in found:
            assert not row.wins or sum(win.chips for win in row.wins) == row.chips
            assert {win.seat for win in row.wins} <= {*row.seats} and (row.wins or row.note)
        assert sum(row.chips for row in found if not row.wins) == last.view(None).pot
        for seat, gained in enumerate(gains):
            assert gained == sum(win.chips for x in found for win in x.wins if win.seat == seat)


def test_rows_add_up_in_every_game():
    for seed, variant in enumerate(BUILT_IN):
        check(dealt(variant, seed))


def test_rows_add_up_with_other_wordings():
    for seed, variant in enumerate(worded(every=13)):
        check(dealt(variant, seed))


def test_there_are_no_rows_before_the_result():
    assert payouts(pl.Game("Cold Hands").goto(5).view()) == []


def test_side_pots_go_to_the_best_of_those_who_paid_for_them():
    hands = ["As Ah", "Ks Kh", "7d 2c"]
    stakes = pl.Stakes(ante=1, limit="no")
    game = pl.Game("Hurricane", hands=hands, stacks=[5, 9, 20], stakes=stakes, humans=[0, 1, 2])
    for action in ("all in", "all in", "call"):
        game.act(action)
    assert rows(game) == [
        ("Main pot", 15, (0, 1, 2), [(0, 15, "pair of aces")]),
        ("Side pot 1", 8, (1, 2), [(1, 8, "pair of kings")]),
    ]


def test_odd_chips_are_accounted_for():
    split = pl.read(FIVE + "3. Showdown: the best high hand and the best low hand split the pot.")
    hands = [
        "As Ks Qd Jc 9c",
        "Ah Kh Qc Jd 9d",
        "7s 5h 4d 3c 2c",
        "8s 6h 4c 3d 2d",
        "9s 6d 4h 3h 2h",
    ]
    game = pl.Game(split, hands=hands, policy="call", names=["Zoë", "Ben", "Cy", "Di", "Ed"])
    everyone = (0, 1, 2, 3, 4)
    assert rows(game) == [
        ("Pot, high half", 3, everyone, [(0, 2, "ace high"), (1, 1, "ace high")]),
        ("Pot, low half", 2, everyone, [(2, 2, "7-5-4-3-2 low")]),
    ]
    high, low = payouts(game.view())
    assert "odd chip goes to this side" in high.note and "to Zoë" in high.note and not low.note


def test_an_uncontested_pot_shows_no_hand_and_leaves_out_the_uncalled_bet():
    game = pl.Game("Hurricane", hands=["7d 2c", "As Ah"], humans=[0, 1])
    game.act("bet 2")
    game.act("fold")
    assert rows(game) == [("Pot", 2, (0,), [(0, 2, "")])]


def first_deal(rules, hands):
    game = pl.Game(pl.read(FIVE + rules), hands=hands, policy="call")
    return payouts(next(settled(game))[1].view(None))


def test_a_pot_that_nobody_wins_stays():
    rules = "3. Showdown: the best hand wins.\n4. To win you must have at least two pair."
    [row] = first_deal(rules, ["As Ah 9d 5c 2c", "Ks Kh 9c 5d 2d"])
    assert (row.chips, row.wins) == (2, ()) and "stays" in row.note


def test_a_leg_wins_no_chips_yet():
    rules = "3. The best hand earns a leg.\n4. The first player to win three legs takes the pot."
    [row] = first_deal(rules, ["As Ah 9d 5c 2c", "Ks Kh 9c 5d 2d"])
    assert (row.chips, row.wins) == (2, ()) and "three deals" in row.note


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("match the pot", [("Pot", 3, [(0, 3)]), ("For the next pot", 6, [])]),
        ("pay the winner the amount of the pot", [("Pot", 3, []), ("Payment", 6, [(0, 6)])]),
    ],
)
def test_what_losers_pay_at_guts(rule, expected):
    rules = f"""3. Declare in or out, in turn.
4. Showdown: the best hand wins.
5. Players who stayed in and lost {rule}."""
    found = first_deal(rules, ["As Ah 9d 5c 2c", "Ks Kh 9c 5d 2d", "Qs Qh 9h 5h 2h"])
    assert [(x.name, x.chips, [win[:2] for win in x.wins]) for x in found] == expected
    assert "3 from seat 1 and 3 from seat 2" in found[1].note
