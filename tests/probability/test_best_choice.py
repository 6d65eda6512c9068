"""Which draw is best: against the textbooks, and against every replacement counted."""

from itertools import combinations

import numpy as np
import pytest

import pokerlab as pl
from pokerlab.cards import DECK

DRAW, TRIPS = "Five Card Draw", "8c 8d 8s Kh 4c"


def test_trips_draw_two():
    found = pl.choices(DRAW, [TRIPS, ""])
    assert (found.best, found.close) == ("discard Kh 4c", ())
    assert "too close" not in repr(found)


@pytest.mark.parametrize(
    ("name", "hand", "draws", "deals", "best"),
    [
        (DRAW, TRIPS, "call", 600_000, "discard Kh 4c"),
        (DRAW, "Jc Jd 9s 6h 3c", "sensible", 300, "discard 9s 6h 3c"),
        (DRAW, "Jc Jd 6s 6h 3c", "sensible", 200, "discard 3c"),
        ("2-7 Single Draw", "7c 5d 4h 2s Kc", "sensible", 100, "discard Kc"),
        ("Pineapple", "As Ad 7c", "sensible", 100, "discard 7c"),
    ],
)
def test_textbook_draws(name, hand, draws, deals, best):
    found = pl.choices(name, [hand, ""], draws=draws, deals=deals)
    assert (found.best, found.close) == (best, ())


def test_options_that_cannot_be_told_apart_are_said_to_be():
    few = pl.choices(DRAW, [TRIPS, ""], deals=30)
    assert {"discard Kh", "discard 4c", "discard Kh 4c"} <= {few.best, *few.close}
    assert "too close to call" in repr(few) and "too close to call" in few._repr_html_()
    hands = ["As Ah Ad", "Kc Qc 2d"]
    tied = pl.choices("Pineapple", hands, board="7c 8c 3c Jc 4c", draws="call")
    assert tied.exact and len(tied.close) == 2 and "equally good" in repr(tied)


def stands(view, decision, rng):
    """As "call" does, but only the interpreter can know it."""
    return decision.passive


def chance_to_win(kept, against, unseen, **wild):
    theirs = pl.best_hand(against, **wild).score
    draws = combinations(unseen, 5 - len(kept))
    scores = np.array([pl.best_hand([*kept, *new], **wild).score for new in draws])
    return np.mean(scores > theirs) + np.mean(scores == theirs) / 2


@pytest.mark.parametrize("wild", [{}, {"wild": "2"}])
def test_trying_many_replacements_gives_the_counted_chances(wild):
    against = "9c Td Jh Qs Kc"
    variant = pl.variant(DRAW).with_rules("Deuces are wild.") if wild else DRAW
    found = pl.choices(variant, [TRIPS, against], draws=stands, exact=False, deals=100)
    unseen = [card for card in DECK if card not in f"{TRIPS} {against}"]
    for gone in ("Kh", "4c", "Kh 4c", "8c 4c"):
        kept = [card for card in TRIPS.split() if card not in gone]
        after = found.odds[f"discard {gone}"]
        assert after.deals == 100 and sum(after.equity) == pytest.approx(1)
        assert after.equity[0] == pytest.approx(
            chance_to_win(kept, against, unseen, **wild), abs=0.01
        )


@pytest.mark.parametrize("draws", ["call", stands])
def test_the_margin_of_a_gap_covers_the_truth_and_beats_separate_deals(draws):
    rules = "Deal each player two cards.\nEach player may draw up to one card.\nThe best hand wins."
    question, dead = (pl.read(rules), ["Qs Jh", ""]), DECK[:20]
    truth = pl.choices(*question, dead=dead, draws="call", exact=True).odds
    hits, gains = [], []
    for seed in range(60):
        found = pl.choices(*question, dead=dead, draws=draws, exact=False, deals=60, seed=seed)
        best = found.odds[found.best]
        for option, after in list(found.odds.items())[1:]:
            gap = best.equity[0] - after.equity[0]
            true = truth[found.best].equity[0] - truth[option].equity[0]
            hits.append(abs(gap - true) <= 1.96 * found.gap_stderr[option])
            gains.append(found.gap_stderr[option] / np.hypot(best.stderr[0], after.stderr[0]))
    assert np.mean(hits) > 0.9 and np.mean(gains) < 0.8


def test_an_opponent_gets_the_same_cards_however_many_the_seat_draws():
    found = pl.choices("2-7 Triple Draw", ["7c 5d 4h 2s Kc", ""], deals=20)
    theirs = [after.categories()["seat 1"] for after in found.odds.values()]
    assert all(
        x[x > 0].to_dict() == pytest.approx(theirs[0][theirs[0] > 0].to_dict()) for x in theirs
    )
