"""Arrays, series and generators work as lists do, and anything else is refused in words."""

from contextlib import suppress

import numpy as np
import pandas as pd
import pytest

import pokerlab as pl

HOLDEM = "Texas Hold'em"
GAMES = pl.Catalogue([pl.variant(HOLDEM)])
ODD = [
    np.array(["As Ks", "Qs Qd"]), np.array([0, 1]), np.array([]), np.float64(2), pd.Series([0, 1]),
    pd.DataFrame({"a": [1]}), pd.NA, {"a": 1}, b"x", 1.5, object(), [None], [[1]], -1, len,
]  # fmt: skip
ARGUMENTS = {
    pl.step_through: "variant players seed humans until stakes stacks policy hands board table "
    "dead catalogue four_colour picker",
    pl.quiz: "variant players seed hands board table catalogue picker",
    pl.lab: "variant catalogue",
    pl.layout: "variant",
    pl.rule_card: "variant",
    pl.atlas: "catalogue",
    pl.family_tree: "catalogue selected",
}


@pytest.mark.parametrize("kind", [np.array, pd.Series, iter], ids=lambda kind: kind.__name__)
def test_cards_and_seats_may_come_in_any_sequence(kind):
    hands, board = ["As Ah", "Ks Kh"], ["Kd", "7d", "9c", "Jd", "3h"]
    assert pl.quiz(HOLDEM, hands=kind(hands), board=kind(board)).answer(kind([1]))
    stepper = pl.step_through(HOLDEM, hands=kind(hands), humans=kind([1]), stacks=kind([30, 40]))
    game = stepper.game
    assert (game.humans, game.stacks, game.advance().hands[1]) == ((1,), (30, 40), ("Ks", "Kh"))


@pytest.mark.parametrize("function", ARGUMENTS, ids=lambda function: function.__name__)
def test_no_argument_raises_a_raw_error(function):
    names = ARGUMENTS[function].split()
    usual = {"variant": HOLDEM, "catalogue": GAMES, "policy": "call"}
    usual = {name: value for name, value in usual.items() if name in names}
    for name in names:
        for value in ODD:
            with suppress(pl.PokerError):
                function(**usual | {name: value})
        with pytest.raises(pl.PokerError):
            function(**usual | {name: object()})


@pytest.mark.parametrize("function", [pl.step_through, pl.quiz, pl.lab])
def test_a_switch_refuses_what_is_not_true_or_false(function):
    widget = function(HOLDEM, catalogue=GAMES)
    with pytest.raises(pl.PokerError, match="four_colour must be True or False"):
        widget.four_colour = "yes"


@pytest.mark.parametrize("function", [pl.step_through, pl.quiz])
def test_a_switch_takes_the_same_values_as_an_argument_and_as_a_trait(function):
    assert function(HOLDEM, catalogue=GAMES, picker=np.False_).picker is False
    for value in ("no", None, pd.NA):
        with pytest.raises(pl.PokerError, match="picker must be True or False"):
            function(HOLDEM, catalogue=GAMES, picker=value)
