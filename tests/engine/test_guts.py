"""Who matches the pot. Antes are 1 and bets are 2, from stacks of 200."""

from pathlib import Path

import pytest

import pokerlab as pl

SAVED = Path(__file__).parent / "saved"
START = ["Deal each player two cards face down.", "Declare in or out, in turn."]
END = ["Showdown: the best hand wins.", "Players who stayed in and lost match the pot."]
UP, BET = "Deal each player one card face up.", "Bet, starting left of the dealer."
ESCAPE = "A player who goes in and then folds does not match the pot."
HANDS = ["Ac Ad 2h", "Kc Kd 3s", "Qc Qd 4h"]


def first_deal(rules, actions, **options):
    """The stacks and the pot as the cards are gathered, or at the end."""
    variant = pl.read("\n".join(f"{at}. {rule}" for at, rule in enumerate(rules, 1)))
    game = pl.Game(variant, hands=HANDS, humans=[0, 1, 2], seed=1, **options)
    for action in actions.split(", "):
        game.act(action)
    game.advance()
    return game.stacks, game.pot


@pytest.mark.parametrize(
    ("middle", "later", "actions", "matched", "escaped"),
    [
        # Seat 1's spade folds it. The pot of 3 goes to seat 0, and each loser puts in 3.
        ([UP], ["If a player gets a spade face up, they must fold."], "in, in, in",
         ((202, 196, 196), 6), ((202, 199, 196), 3)),
        # The only other player was out, so nothing is shown.
        ([UP], ["If a player gets a spade face up, they must fold."], "in, in, out",
         ((202, 196, 199), 3), ((202, 199, 199), 0)),
        # The pot is 3 and two bets of 2.
        ([UP, BET], [], "in, in, in, bet 2, fold, call",
         ((204, 192, 190), 14), ((204, 199, 190), 7)),
        # An uncalled bet is no part of the pot.
        ([UP, BET], [], "in, in, in, bet 2, fold, fold",
         ((202, 196, 196), 6), ((202, 199, 199), 0)),
        ([UP, "The lowest hand showing must fold."], [], "in, in, out",
         ((196, 202, 199), 3), ((199, 202, 199), 0)),
        ([UP, "Everyone must pay 2 chips or fold."], [], "in, out, in, pay, fold",
         ((202, 199, 194), 5), ((202, 199, 199), 0)),
        # Seat 1 folds, and then both of the others say out: it alone has lost.
        ([BET, START[1]], [], "in, in, in, bet 2, fold, call, out, out",
         ((197, 192, 197), 14), ((197, 199, 197), 7)),
    ],
)  # fmt: skip
def test_whoever_goes_in_and_is_then_folded_has_lost(middle, later, actions, matched, escaped):
    rules = [*START, *middle, *END, *later]
    if UP not in middle:
        rules.insert(1, UP)
    assert first_deal(rules, actions) == matched
    assert first_deal([*rules, ESCAPE], actions) == escaped


def test_a_fold_before_the_declaration_is_not_going_in():
    rules = [START[0], UP, BET, START[1], *END]
    assert first_deal(rules, "bet 2, fold, call, in, out") == ((204, 199, 197), 0)


def test_with_no_declaration_only_those_who_stay_to_the_end_match():
    assert first_deal([START[0], UP, BET, *END], "bet 2, fold, call") == ((204, 199, 190), 7)


def test_an_old_save_keeps_its_result_by_gaining_a_rule(tmp_path):
    """Seat 1 is folded by its spade and seat 2 by a bet. In version 1, neither matched."""
    game = pl.Game.open(SAVED / "version-1-guts-folds.json")
    assert (game.over, game.stacks, game.variant.rules[-1].text) == (True, (202, 199, 199), ESCAPE)
    game.save(tmp_path / "again.json")
    again = pl.Game.open(tmp_path / "again.json")
    assert (again.events, again.variant.rules) == (game.events, game.variant.rules)


def test_a_new_save_of_that_deal_has_both_match():
    """Seat 0 then goes in alone for their 6."""
    game = pl.Game.open(SAVED / "version-2-guts-folds.json")
    assert (game.over, game.stacks, len(game.variant.rules)) == (True, (208, 196, 196), 7)


def test_an_old_save_in_which_nobody_can_fold_keeps_its_sheet():
    game = pl.Game.open(SAVED / "version-1-guts.json").variant
    assert game == pl.variant(game.name)


def test_a_forced_fold_heads_up_ends_the_deal_before_the_dealer_has_a_card():
    rules = [*START, UP, END[0], "If a player gets a spade face up, they must fold."]
    variant = pl.read("\n".join(rules))
    game = pl.Game(variant, hands=["Ac Ad 2s", "Kc 7d"], policy="call").finish()
    assert (game.result.winners, len(game.hands[1])) == ((1,), 2)
