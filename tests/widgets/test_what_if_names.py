"""What if calls the players by name, and is asked by name."""

import re
from fractions import Fraction

import pytest
from lab_user import Asker
from stepper_user import User

import pokerlab as pl

pytestmark = pytest.mark.usefixtures("quickly")


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr("pokerlab.widgets.what_if.worker.PAUSE", 0)
    monkeypatch.setattr("pokerlab.probability.solving.MOST_BY_DEFAULT", 2000)


def at_the_turn(names):
    """Seat 2 has nine hearts to hit in 42 cards, and three more aces and kings each to win."""
    hands = ["Qs Qd", "5c 6d", "Ah Kh"]
    game = pl.Game("Texas Hold'em", hands=hands, board="2h Th 9c 3s", names=names, policy="call")
    while len(game.board) < 4:
        game.step()
    user = Asker(game)
    user.widget.stand_ins = True
    return user


def numbered(text):
    return re.findall(r"[Ss]eats? \d[^\"]*", text)


def test_stand_ins_are_everywhere_but_in_the_code():
    user = Asker("Texas Hold'em", ["Ah Kh", "QQ+"], board="2h 7h 9c 4s")
    code, user.widget.stand_ins = user.widget.code, True
    assert [row["name"] for row in user.answer["equity"]["seats"]] == ["Ana", "Ben"]
    assert user.answer["equity"]["assumptions"][0].startswith("Ben's range has 18")
    user.do("keep")
    assert user.widget.code == code and numbered(user.sent) == []
    assert user.do("hand", [1, "AKs"])["names"] == ("Ana", "Ben")
    assert "Ben's hand" in user.do("hand", [1, "2c 3c 4c"])["refused"]["why"]
    assert user.do("players", 3)["names"] == ("Ana", "Ben", "Cleo")
    user.widget.stand_ins = False
    assert user.frame["names"] == ()


def test_a_positions_names_last_through_any_change():
    user = at_the_turn(["Zoë", "", "You"])
    for change in ("random", "clear"):
        assert user.do(change)["names"] == ("Zoë", "Ben", "You")
    user.widget.variant = "Omaha"
    assert user.frame["names"] == ("Zoë", "Ben", "You")


def test_questions_are_asked_in_the_first_or_second_person_or_by_name():
    user = at_the_turn(["Zoë", "", "You"])
    user.do("fold", 1)
    for text, said, ways in (
        ("I make a flush", "you make a flush", 9),
        ("you do not make a flush", "you make a flush", 33),
        ("my hand is a flush", "you make a flush", 9),
        ("I'm dealt an ace", "you are dealt", 42),
        ("I beat zoe", "you beat Zoë", 15),
        ("my opponent beats me", "you", 27),
        ("someone beats you", "beats you", 27),
        ("Zoë wins", "Zoë wins", 27),
    ):
        reply = user.ask(text, about="table")
        assert said in reply.get("answer", reply)["question"], reply
        assert "You have Ah Kh" in reply["answer"]["setting"]
        chance = user.widget.answer.fraction
        assert chance == user.run_question()["answer"].fraction == Fraction(ways, 42)
    assert "as in 'someone beats you'" in user.ask("my opponent wins", about="table")["error"]
    assert "Ben has folded" in user.ask("Ben wins", about="table")["error"]
    assert "Zoë" in user.ask("a flush", about="table")["answer"]["question"]


@pytest.mark.parametrize("name", ["Ace", "ace", "Seat 0", "Mary Ann", "a.*"])
def test_a_name_may_be_a_word_of_the_question(name):
    user = at_the_turn(["", "", name])
    user.ask(f"{name} makes a flush", about="table")
    assert user.widget.answer.fraction == Fraction(9, 42)
    user.ask("the river is an ace", about="table")
    assert user.widget.answer.fraction == Fraction(3, 42)


@pytest.mark.parametrize("names", [["You", "", ""], ["", "", "You"]])
def test_the_examples_speak_to_the_person_and_are_understood(names):
    user = at_the_turn(names)
    examples = user.screen.examples
    assert {"text": "your hand", "given": "you win"} in examples["table"]
    for about in ("game", "table"):
        for example in (x for x in examples[about] if "you" in x["text"]):
            reply = user.ask(example["text"], example.get("given", ""), about)
            assert "you" in reply["answer"]["question"] and numbered(str(reply["answer"])) == []


def test_a_position_from_the_stepper_has_its_names_and_code_that_runs():
    player = User("Five Card Draw", players=2, humans=1)
    player.until("draw")
    player.click("seat:1:0")
    player.until("bet")
    player.do("what_if")
    user = Asker(player.stepper.extras.children[0])
    assert [row["name"] for row in user.answer["equity"]["seats"]] == ["Seat 0", "You"]
    assert any("what you have seen" in note for note in user.answer["equity"]["assumptions"])
    while not player.frame["over"]:
        player.go_along()
    player.do("view", None)
    player.do("what_if")
    assert user.run_code().equity == user.widget.odds.equity
