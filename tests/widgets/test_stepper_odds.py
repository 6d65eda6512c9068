"""The stepper's live equity, its chart, and the way from it to What if."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest
from lab_user import Asker
from stepper_user import User

HOLDEM = {"hands": ["Ah Kh", "Qs Qd"], "board": "2h 7h 9c 4s As"}


def settled(user):
    user.stepper.chances._worker.wait()
    return user.screen.answer


def shares(user):
    return [row["equity"] for row in settled(user)["equity"]["seats"]]


def charted(user):
    return ElementTree.fromstring(settled(user)["chart"]).get("aria-label")


def at_the_turn(**options):
    user = User("Texas Hold'em", **HOLDEM, **options)
    while len(user.stepper.game.board) < 4:
        user.go_along()
    return user


def test_no_compiler_loads_until_odds_are_asked_for():
    script = """if True:
        import sys, pokerlab as pl
        lab, stepper = pl.lab("Orbit"), pl.step_through("Orbit")
        stepper.position = 1000
        lab._repr_mimebundle_()
        lab.tab = "Write your own"
        print([name for name in ("numba", "pandas", "matplotlib") if name in sys.modules])
    """
    ran = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert ran == "[]\n"


def test_the_bar_and_the_chart_follow_the_deal():
    user = at_the_turn()
    assert user.screen.answer == {}
    user.screen.bar = user.screen.chart = True
    assert shares(user) == pytest.approx([15 / 44, 29 / 44])
    assert charted(user).endswith("4♠: seat 0 34%, seat 1 66%.")
    assert "Q♦, seat 1" in charted(user) and "A♠" not in charted(user)
    user.do("end")
    assert shares(user) == [1, 0] and "A♠: seat 0 100%, seat 1 0%" in charted(user)


def test_a_seats_view_has_only_its_own_knowledge():
    user = at_the_turn()
    user.screen.bar = True
    assert shares(user)[0] == pytest.approx(15 / 44)
    sent = []
    user.screen.observe(lambda change: sent.append(change["new"]), "answer")
    user.do("view", 0)
    assert "equity" not in sent[0]
    user.screen.chart = True
    own = user.stepper.game.odds(seat=0)
    assert shares(user) == pytest.approx(own.equity, abs=0.01)
    assert "% ±" in charted(user).partition("K♥, seat 0: ")[2][:15]  # too many deals to count
    assert "Q♦" not in charted(user) and "K♥, seat 0" in charted(user)


def test_nothing_is_shown_or_opened_while_the_screen_changes_hands():
    user = User("Texas Hold'em", **HOLDEM, humans=[0, 1])
    user.screen.bar = True
    user.do("end")
    assert user.stepper.seat == -1 and "equity" not in settled(user)
    assert "seat's view" in user.do("what_if")["error"] and not user.stepper.extras.children


def test_one_click_opens_the_position_below_with_what_the_viewer_knows():
    user = at_the_turn()
    user.do("what_if")
    (widget,) = user.stepper.extras.children
    assert Asker(widget).equity[0] == 15 / 44
    user.do("view", 1)
    user.do("what_if")
    assert set(Asker(widget).frame["cards"].values()) == {"Qs", "Qd", "2h", "7h", "9c", "4s"}
    user.do("shut")
    assert not user.stepper.extras.children


def test_a_player_sees_the_other_cards_only_once_the_deal_is_over():
    user = at_the_turn(humans=0)
    user.do("what_if")
    opened = Asker(user.stepper.extras.children[0])
    assert "Qs" not in opened.frame["cards"].values() and "Qs" not in opened.widget.code
    while not user.frame["over"]:
        user.go_along()
    user.do("rewind")
    user.do("goto", 6)
    user.do("what_if")
    assert set(opened.frame["cards"].values()) == {"Ah", "Kh", "Qs", "Qd"}


def test_a_players_what_if_closes_when_the_screen_changes_hands():
    user = User("Texas Hold'em", **HOLDEM, humans=[0, 1])
    user.until("bet")
    user.do("what_if")
    assert user.stepper.extras.children
    user.press("Check")
    assert not user.stepper.extras.children


@pytest.mark.parametrize("part", ["equity", "chart"])
def test_figures_that_cannot_be_sent_say_so_and_the_next_step_has_its_own(part):
    def send(change):
        if part in change["new"]:
            raise LookupError("no parent")

    user = at_the_turn()
    user.screen.observe(send, "answer")
    user.screen.bar = user.screen.chart = True
    assert "no parent" in settled(user)["error"]
    user.screen.unobserve(send, "answer")
    user.do("end")
    assert shares(user) == [1, 0] and settled(user)["charted"] and not settled(user)["error"]
