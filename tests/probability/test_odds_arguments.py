"""Arrays, Series and other letter cases work. What is wrong raises ``PokerError``."""

from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd
import pytest

import pokerlab as pl

HOLDEM, DRAW, TURN = "Texas Hold'em", ["Ah Kh", "Qs Qd"], "2h 7h 9c Js"
PAIR = np.array([0, 1])


def odds():
    return pl.odds(HOLDEM, DRAW, board=TURN)


def game():
    return pl.Game(HOLDEM, hands=DRAW, seed=1, humans=[0, 1]).advance()


@pytest.mark.parametrize("box", [np.array, pd.Series, iter])
def test_any_sequence_serves_as_a_list(box):
    def given():
        return {"hands": box(DRAW), "board": box(TURN.split())}

    assert pl.odds(HOLDEM, **given()) == pl.what_if(HOLDEM, **given()).odds == odds()
    options = {"players": box([2, 2]), "draws": box(["call", "call"]), "question": "equity"}
    assert pl.compare(HOLDEM, **given(), **options).loc["seat 0"].tolist() == [15 / 44] * 2


def test_words_are_read_in_any_case():
    assert odds().categories("High").equals(odds().categories("high"))
    assert pl.outs(HOLDEM, DRAW, board=TURN, to="Board").place == "common card 5"
    table = pl.compare(HOLDEM, DRAW, board=TURN, question="Final Hand", side="HIGH")
    assert table.loc["flush", HOLDEM] == pytest.approx(9 / 44)
    assert pl.belief(game(), holds="A", prior="Unseen") == pl.belief(
        game(), holds="A", prior="unseen"
    )


def test_numpy_numbers_serve_as_numbers():
    assert odds().interval(np.float32(0.5)) == ((15 / 44,) * 2, (29 / 44,) * 2)
    widget = pl.what_if(game(), seat=np.int64(1), four_colour=np.True_)
    assert widget.four_colour is True and type(widget.children[0].frame["seat"]) is int


@pytest.mark.parametrize(
    "question",
    [
        lambda: odds().categories(PAIR),
        lambda: odds().categories("low"),
        lambda: odds().interval(PAIR),
        lambda: pl.odds(HOLDEM, progress=PAIR),
        lambda: pl.odds(HOLDEM, executor=ProcessPoolExecutor),
        lambda: pl.outs(HOLDEM, DRAW, to=PAIR),
        lambda: pl.outs(HOLDEM, DRAW, to=2),
        lambda: pl.call_value(game(), seat=PAIR),
        lambda: pl.call_value(game(), pot=2, call=1, dealz=5),
        lambda: pl.compare(HOLDEM, deals=5, side=PAIR),
        lambda: pl.compare(HOLDEM, deals=5, question=lambda o: o.equity).plot(),
        lambda: pl.belief(game(), about=2),
        lambda: pl.frequencies(order=np.array(1)),
        lambda: pl.frequencies(3).plot(ax=PAIR),
        lambda: pl.Match(HOLDEM, until=2).plot(ax=PAIR),
        lambda: pl.odds(HOLDEM, DRAW, deals=5).plot(ax="left"),
        lambda: pl.odds(HOLDEM, DRAW, deals=5).plot_convergence(ax=3),
        lambda: pl.compare(HOLDEM, deals=5).plot(ax=3),
        lambda: pl.frequencies(3).plot(figsize=8),
        lambda: pl.what_if(HOLDEM, four_colour=PAIR),
    ],
)
def test_bad_arguments_are_refused(question):
    with pytest.raises(pl.PokerError):
        question()
