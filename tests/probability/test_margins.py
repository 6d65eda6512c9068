"""Every estimate shows its margin, and the margins cover the truth as often as they say."""

import pickle
import random
import re
from math import comb

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import pokerlab as pl
from pokerlab.probability.estimates import errors_of

HOLDEM, DRAW, FLOP = "Texas Hold'em", ["Ah Kh", "Qs Qd"], "2h 7h 9c"
BARE = re.compile(r"(?<![±\d.])\d+\.\d+(?![\d.]|%? ±)")  # a decimal with no margin after it


def labels(plot, **options):
    ax = plot(ax=Figure().subplots(), **options)
    legend = ax.get_legend().get_texts() if ax.get_legend() else []
    return [text.get_text() for text in (*ax.texts, *legend)]


def stud():
    return pl.Game("Seven Card Stud", hands=["2c 3d Kh", "?? ?? Ks"], seed=1).goto(7)


def sampled(name=HOLDEM, hands=DRAW, **options):
    return pl.odds(name, hands, **{"exact": False, "deals": 500} | options)


@pytest.mark.parametrize(
    "question",
    [
        sampled,
        lambda: sampled("Tic-Tac-Toe", None),
        lambda: sampled("Out at Home", None),
        lambda: sampled().categories(),
        lambda: pl.belief(stud(), exact=False, deals=5000, holds="A"),
        lambda: pl.compare([HOLDEM, "Baseball"], players=6, question="equity", deals=60),
        lambda: pl.compare(["Orbit", "Circle"], deals=300),
        lambda: pl.compare(HOLDEM, players=[2, 3], question=lambda o: o.win[0], deals=300),
        lambda: pl.compare("Cold Hands", question=lambda o: o.tie[0], deals=50),
    ],
)
def test_no_estimate_is_printed_without_its_margin(question):
    answer = question()
    for shown in (repr(answer), answer._repr_html_()):
        assert "± is a 95% margin" in shown and not BARE.findall(shown)


def test_outs_and_calls_show_margins_on_just_what_was_estimated():
    outs = pl.outs(HOLDEM, DRAW, deals=5000)
    row = next(line for line in repr(outs).splitlines() if line.startswith("As"))
    assert BARE.findall(row) == ["2.08"] and row.count("±") == 2  # one card in 48
    assert all("±" in label for label in labels(outs.plot) if label != "×")
    call = pl.call_value(sampled(), pot=3, call=1)
    row = next(line for line in repr(call).splitlines() if line.startswith("call"))
    assert BARE.findall(row) == ["25.00"] and labels(call.plot)[0].count("±") == 2
    assert "too close" in repr(pl.call_value(sampled(), pot=538, call=462))


def test_an_exact_answer_shows_no_margin():
    odds = pl.odds(HOLDEM, DRAW, board=FLOP)
    table = pl.compare([HOLDEM], DRAW, board=FLOP, question=lambda o: o.win[0])
    shown = [*map(repr, (odds, odds.table(), odds.categories(), table)), *labels(odds.plot)]
    assert "±" not in " ".join(shown)


def test_bars_are_labelled_with_their_margins():
    table = pl.compare(["Orbit", "Circle"], deals=300)
    for answer in (sampled(), pl.belief(stud(), exact=False, deals=300), table):
        figures = [label for label in labels(answer.plot) if "%" in label]
        assert figures and all("±" in label for label in figures)
    assert table.plot.bar(ax=Figure().subplots()).collections  # the error bars
    assert "true value" not in labels(sampled().plot_convergence, truth=sampled(seed=1))


def test_a_comparison_is_still_a_table_of_numbers():
    table = pl.compare(HOLDEM, DRAW, players=[2, 3], question="equity", exact=False, deals=400)
    assert isinstance(table, pd.DataFrame) and set(table.dtypes) == {np.dtype(float)}
    assert table.sum().tolist() == pytest.approx([1, 1]) and "±" not in table.to_csv()
    assert repr(pickle.loads(pickle.dumps(table))) == repr(table)
    table["note"] = "<b>"
    assert "<b>" not in table._repr_html_() and "±0.0" in repr(table)
    del table["note"]
    table *= 100  # the margins were of other numbers
    assert "±" not in repr(table)


def covered(tables, truth):
    """How often each cell's 95% interval holds the true figure."""
    return np.mean(
        [abs(x[truth.columns] - truth) <= 1.96 * errors_of(x)[truth.columns] for x in tables], 0
    )


def test_margins_of_each_part_of_a_split_pot_cover_the_truth():
    question = {
        "name": "Omaha High/Low",
        "hands": ["As 2s Kd Kh", "Ad 2d Qc Jc"],
        "board": "3h 4h Ks",
    }
    truth = sampled(**question, exact=True).table()[["win", "tie", "scoop", "high", "low"]]
    rates = covered([sampled(**question, seed=seed).table() for seed in range(300)], truth)
    assert rates.min() > 0.91 and rates.mean() < 0.975


def test_margins_of_final_hands_and_of_a_function_cover_the_truth():
    def tables(question):
        options = {"board": FLOP, "question": question, "exact": False, "deals": 400}
        return [pl.compare([HOLDEM], DRAW, **options, seed=seed) for seed in range(120)]

    flush = 1 - comb(36, 2) / comb(45, 2)
    lead = 2 * pl.odds(HOLDEM, DRAW, board=FLOP).equity[0] - 1
    truth = pd.DataFrame({HOLDEM: [lead]}, ["value"])
    assert 0.89 < covered(tables(lambda o: o.equity[0] - o.equity[1]), truth).item() < 0.995
    hits = [
        abs(x.loc["flush", HOLDEM] - flush) <= 1.96 * errors_of(x).loc["flush", HOLDEM]
        for x in tables("final hand")
    ]
    assert 0.89 < np.mean(hits) < 0.995


def test_margins_of_a_belief_cover_the_truth():
    prior, posterior = 1 - comb(48, 3) / comb(52, 3), 1 - comb(44, 2) / comb(48, 2)
    row = {"prior": prior, "likelihood": posterior / prior, "posterior": posterior}
    game, options = stud(), {"holds": "A", "exact": False, "deals": 300}
    truth = pd.DataFrame([row], ["holds A"]).reindex(["holds A", "holds no A"])
    tables = [pl.belief(game, **options, seed=2 * seed).table() for seed in range(150)]
    rates = covered(tables, truth)[0]
    assert rates.min() > 0.89 and rates.max() < 0.995


def test_a_policy_with_dice_of_its_own_gets_no_exact_answer():
    dice = random.Random(1)

    def fickle(view, decision, rng):
        return dice.choice(decision.options[:2])

    question = "Five Card Draw", ["As Ks Qs Js 2d", "9c 9d 9h 5c 4d"]
    assert not pl.odds(*question, draws=[fickle, "call"], deals=200).exact
    with pytest.raises(pl.PokerError, match="at random"):
        pl.odds(*question, draws=[fickle, "call"], exact=True)
