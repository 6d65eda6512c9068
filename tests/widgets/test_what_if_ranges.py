"""Ranges in What if. Combinations and odds are counted by hand from the cards left."""

from fractions import Fraction

import pytest
from lab_user import Asker

import pokerlab as pl

RIVER = "2c 3d 7s 8h 4c"


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr("pokerlab.widgets.what_if.worker.PAUSE", 0)
    monkeypatch.setattr("pokerlab.probability.solving.MOST_BY_DEFAULT", 2000)


def queens():
    """They beat twelve combinations, lose to twelve and tie with one."""
    return Asker("Texas Hold'em", ["QhQs", "TT+"], board=RIVER)


def test_it_opens_on_a_range_and_counts_what_the_cards_leave():
    user = queens()
    shown = user.frame["ranges"]["1"]
    assert (shown["text"], shown["every"], shown["left"]) == ("TT+", 30, 25)
    assert shown["classes"] == {"QQ": (6, 1)} | dict.fromkeys(["AA", "KK", "JJ", "TT"], (6, 6))
    assert "TT+" in user.frame["table"]
    assert user.widget.odds.fractions[0] == Fraction(1, 2)
    assert user.do("dead", "As")["ranges"]["1"]["left"] == 22
    assert user.widget.odds.fractions[0] == Fraction(25, 44) and user.run_code() == user.widget.odds


def test_a_seats_box_takes_a_range_or_cards_or_nothing():
    user = queens()
    assert set(user.do("hand", [0, "kk"])["cards"].values()) == set(RIVER.split())
    assert user.widget.odds.fractions[0] == Fraction(37, 50)  # 18 of 25, and a tie
    frame = user.do("hand", [1, "Ah 2c"])
    assert [*frame["ranges"]] == ["0"] and frame["cards"]["seat:1:1"] == "2c"
    assert "common:0" not in frame["cards"]
    assert user.do("hand", [0, " "])["ranges"] == {}
    assert user.do("hand", [0, "random"])["ranges"]["0"]["left"] == 46 * 45 // 2


def test_a_card_or_clear_takes_a_ranges_place_and_undo_brings_it_back():
    user = queens()
    assert user.do("card", ["seat:1:0", "??"])["ranges"]
    for change in (("card", ["seat:1:0", "As"]), ("clear",), ("random",), ("hand", [1, ""])):
        assert not user.do(*change)["ranges"]
        assert user.do("undo")["ranges"]["1"]["text"] == "TT+"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("QQ+, AKx", "'AKx'"),
        ("<b>hello", "not a hand or a range"),
        ("top 10%", "range"),
        ("AKs-72s", "ends that do not match"),
        ("As Ks Qd", "room for 2 cards"),
    ],
)
def test_a_bad_range_is_refused_at_its_box_and_loses_nothing(typed, said):
    user = queens()
    before = user.frame
    after = dict(user.do("hand", [1, typed]))
    refused = after.pop("refused")
    assert refused["seat"] == 1 and said in refused["why"]
    assert after | {"lost": ""} == before | {"lost": ""}


def test_ranges_that_cannot_be_dealt_are_refused_by_the_seats_on_show():
    user = Asker("Texas Hold'em", ["2c 2d", "As Ah", "AA", "KK"])
    user.do("fold", 0)
    assert "Seat 2's range" in user.do("dead", "Ad")["error"]
    assert "seats 2 and 3" in user.do("hand", [3, "AA"])["refused"]["why"].lower()


def test_a_range_stays_with_its_seat_through_folds_and_changes_of_seats():
    user = Asker("Texas Hold'em", ["AA", "QhQs", "TT+"], board=RIVER)
    user.do("fold", 0)
    assert user.equity == {1: 0.5, 2: 0.5} and user.run_code() == user.widget.odds
    assert user.answer["equity"]["assumptions"][0].startswith("Seat 2's range has 30")
    assert [*user.do("fold", 0)["ranges"]] == ["0", "2"]
    user.do("players", 2)
    assert [*user.do("players", 3)["ranges"]] == ["0"]


def test_house_rules_and_other_games_keep_a_range_if_they_can_deal_it():
    user = Asker("Texas Hold'em", ["QhQs", "55+"], board="7s 8h 9c Kd Ad")
    frame = user.do("rule", "Remove the twos through sixes from the deck.")
    assert (frame["ranges"]["1"]["every"], len(frame["ranks"])) == (48, 8)
    frame = user.do("rule", "Three hole cards instead of two")
    assert not (frame["ranges"] or frame["takes_ranges"]) and "'55+'" in frame["lost"]
    user.do("undo")
    assert user.answer
    user.do("keep")
    user.widget.variant = "Short Deck Hold'em"
    assert user.frame["ranges"]["1"]["every"] == 54
    assert user.screen.kept["ranges"]["1"]["every"] == 48


def test_outs_against_a_range():
    user = Asker("Texas Hold'em", ["Ah Kh", "QQ-JJ"], board="2h 7h 9c 4s")
    outs = user.answer["outs"]
    assert (outs["slot"], len(outs["seats"]["0"]["outs"])) == ("common:4", 15)
    user.do("card", [outs["slot"], "As"])
    assert user.equity == {0: 1, 1: 0}


def test_only_two_card_games_take_ranges():
    with pytest.raises(pl.PokerError, match="two cards"):
        pl.what_if("Omaha", ["QQ+", ""])
    assert Asker("Omaha", ["As Ks Qd Jd", "random"]).frame["ranges"] == {}
