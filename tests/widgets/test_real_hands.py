"""A hand history in the lab, the stepper and What if."""

import pytest
from hand_histories import DRAW, HOLDEM, STUD, changed, text_of
from lab_user import Asker, header, page, send, upload

import pokerlab as pl
from pokerlab.views.charts.chances import Moment, chances_chart


def test_an_uploaded_hand_is_stepped_through_and_changed_in_what_if():
    lab = pl.lab("Orbit")
    assert upload(lab, text_of(HOLDEM).encode(), "river.phh") == {"said": "Opened river.phh."}
    stepper = page(lab)
    assert (lab.variant.name, stepper.position, header(lab)["hands"]) == ("Texas Hold'em", 0, [])
    stepper.position = 18
    send(stepper.children[0], "what_if")
    asker = Asker(page(lab))
    assert asker.frame["names"] == ("Ada", "Zoë <b>", "Cleo")
    assert asker.equity[1] == pytest.approx(15 / 44)
    assert asker.run_code().equity[-2] == pytest.approx(15 / 44)
    asker.do("card", ["seat:2:0", "Qh"])  # one heart fewer to come
    assert asker.equity[1] == pytest.approx(14 / 44)
    lab.close()


def test_each_hand_of_a_file_is_on_offer_even_after_a_bad_one():
    lab = pl.lab("Orbit")
    hands = [changed(STUD, "p3 pb", "p3 f"), DRAW | {"finishing_stacks": [0, 0, 0]}]
    content = "".join(f"[{n}]\n{text_of(hand)}" for n, hand in enumerate(hands, 1))
    notice = upload(lab, content.encode(), "day.phhs")
    assert notice["said"].startswith("Opened hand 2 of day.phhs.")
    assert "hand 1 of day.phhs. Action 4, 'p3 f'" in notice["said"]
    send(lab.children[0], "hand", "1")
    assert header(lab)["notice"]["error"] and header(lab)["hands"] == ["1", "2"]
    send(lab.children[0], "hand", "2")
    assert "unlike its finishing_stacks" in header(lab)["notice"]["said"]
    assert page(lab).game.finish().stacks == (111, 90, 99)
    lab.close()


def test_a_new_deal_is_not_put_down_to_the_real_players(tmp_path):
    (path := tmp_path / "river.phh").write_text(text_of(HOLDEM), "utf-8")
    stepper = pl.step_through(path)
    screen = stepper.children[0]
    assert (screen.frame["form"]["seed"], screen.frame["form"]["called"][0]) == ("", "Ada")
    send(screen, "ante", "1")
    assert (stepper.game.names, stepper.game.stakes.ante) == ((), 1)
    stepper.close()


def test_the_chart_marks_each_card_with_initials():
    moments = [Moment("A♠", str(seat), (0.5, 0.25, 0.25), (0, 0, 0)) for seat in range(3)]
    svg = chances_chart(moments * 9, [0, 1, 2], names=["Ada King", "Ben", ""]).svg()
    assert all(f">{label}<" in svg for label in ("AK", "Be", "2"))
