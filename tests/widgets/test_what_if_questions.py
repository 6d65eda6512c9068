"""The box for questions in What if. Expected answers are the textbook's, or counted by hand."""

import threading
from fractions import Fraction
from math import comb

import pytest
from lab_user import Asker

import pokerlab as pl
from pokerlab.probability import posing
from pokerlab.probability.questions.examples import EVENTS, QUANTITIES
from pokerlab.probability.questions.in_games.asking import EXAMPLES
from pokerlab.probability.scenario import Scenario

HANDS = comb(52, 5)


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr("pokerlab.widgets.what_if.worker.PAUSE", 0)
    monkeypatch.setattr("pokerlab.probability.solving.MOST_BY_DEFAULT", 2000)


@pytest.fixture
def user():
    """Seat 0 has a flush draw, and seat 2 has queens."""
    return Asker("Texas Hold'em", ["Ah Kh", "3c 3d", "Qs Qd"], board="2h 7h 9c 4s")


def test_an_event_has_its_working_its_picture_and_its_python(user):
    reply = user.ask("exactly two aces", "given that there is at least one ace")
    chance = Fraction(comb(4, 2) * comb(48, 3), HANDS - comb(48, 5))
    answer = reply["answer"]
    assert "two aces, given that" in answer["question"] and answer["figure"] == "11.70%"
    assert Fraction(answer["fraction"].replace(",", "")) == chance
    assert r"\binom{4}{2}" in answer["working"]["latex"]
    lit = {row["name"]: row["within"] for row in reply["picture"]["rows"]}
    assert lit == {"1": 0, "2": float(chance), "3": 0, "4": 0}
    assert user.widget.answer.fraction == user.run_question()["answer"].fraction == chance


def test_a_quantity_gives_its_distribution_and_two_give_the_joint_table(user):
    reply = user.ask("the expected number of aces", cards=13)
    assert reply["answer"]["measures"][0] == ["Mean", "1"]
    assert reply["picture"]["rows"][4]["share"] == comb(48, 9) / comb(52, 13)
    reply = user.ask("the number of aces and the number of kings", cards=2)
    assert reply["picture"]["rows"][1]["cells"][1]["fraction"] == "8/663"
    assert user.run_question()["answer"].fractions.loc[1, 1] == Fraction(16, comb(52, 2))


def test_events_are_told_from_quantities():
    game = Scenario.of(pl.variant("Texas Hold'em"), 3)
    for events, quantities, posed in (
        (EVENTS, QUANTITIES, lambda text: posing.of_a_deck(text, "", {})),
        (*EXAMPLES.values(), lambda text: posing.of_a_scenario(text, "", game)),
    ):
        assert [text for text in (*events, *quantities) if posed(text).event] == [*events]


@pytest.mark.parametrize(
    ("text", "dealing", "chance"),
    [
        ("two aces", {"cards": 2, "deck": "32 cards (7 to A)"}, Fraction(6, comb(32, 2))),
        ("two aces", {"cards": 2, "replace": True}, Fraction(1, 169)),
        ("a joker", {"cards": 1, "deck": "52 and two jokers"}, Fraction(2, 54)),
        ("both cards are aces", {"cards": 5}, Fraction(1, 221)),  # the words come first
        ("the last card is an ace", {"cards": None}, Fraction(1, 13)),
    ],
)
def test_the_fields_say_how_to_deal(user, text, dealing, chance):
    user.ask(text, **dealing)
    assert user.widget.answer.fraction == user.run_question()["answer"].fraction == chance


@pytest.mark.parametrize(("text", "about"), [("an ace", "deck"), ("seat 0 makes a flush", "table")])
def test_each_simulation_is_a_new_one_and_the_code_repeats_it(user, text, about):
    exact, figures = user.ask(text, about=about)["answer"], set()
    for _ in range(2):
        user.do("simulate", 10_000)
        reply, trial = user.reply, user.run_question()["trial"]
        assert reply["answer"] == exact and reply["trial"]["figure"] in repr(trial)
        for row in reply["picture"]["rows"]:
            assert abs(row["trial"]["share"] - row["share"]) < 2 * row["trial"]["margin"]
        figures.add(trial.value)
    assert len(figures) == 2


def test_a_question_about_the_table_follows_it_and_keeps_its_seat_numbers(user):
    user.ask("seat 0 makes a flush", about="table")
    assert user.widget.answer.fraction == Fraction(9, 42)
    user.do("dead", "3h")
    assert user.widget.answer.fraction == Fraction(8, 41)
    user.do("fold", 1)
    reply = user.ask("seat two wins", "seat 0 does not make a flush", about="table")
    assert reply["answer"]["question"].startswith("The chance that seat 2 wins, given that")
    assert user.widget.answer.fraction == user.run_question()["answer"].fraction == Fraction(27, 33)
    assert "'seat 2 flies'" in user.ask("seat 2 flies", about="table")["error"]
    assert "Seat 1 has folded" in user.ask("seat 1 wins", about="table")["error"]


def test_a_new_deal_has_the_tables_rules_and_none_of_its_cards(user):
    stamp = user.ask("seat 0 is dealt AA", about="game")["stamp"]
    assert user.widget.answer.fraction == Fraction(1, 221)
    user.do("dead", "As")
    assert user.reply["stamp"] == stamp
    user.do("rule", "Remove the twos through sixes from the deck.")
    assert user.widget.answer.fraction == user.run_question()["answer"].fraction == Fraction(6, 496)


def test_a_position_is_asked_as_its_seat_sees_it_and_by_name():
    pins = {"hands": ["Qs Qd", "Ah Kh"], "board": "2h 7h 9c 4s", "names": ["Ben", "Zoë"]}
    game = pl.Game("Texas Hold'em", **pins, policy="call", seed=1)
    while len(game.board) < 4:
        game.step()
    user = Asker(game, seat=1)
    for text in ("Zoë makes a flush", "I make a flush"):
        assert "Zoë makes a flush" in user.ask(text, about="table")["answer"]["question"]
        assert user.widget.answer.fraction == Fraction(9, 46)


def test_a_position_after_a_kill_is_written_out_as_its_game():
    game = pl.Game("Heaven and Hell", hands=["Ah Kh 2c 2d 9s", ""], table="Ks", seed=1)
    while not any(event.kind == "kill" for event in game.events):
        game.step()
    user = Asker(game, seat=0)
    assert "game=game, seat=0" in user.ask("I win", about="table")["code"]
    assert user.run_question()["answer"].value == user.widget.answer.value


def test_code_that_must_leave_out_a_folded_seat_numbers_the_others_anew():
    game = pl.Game("Five Card Draw", 3, humans=[0, 1, 2], seed=1)
    while not any(event.kind == "discard" for event in game.events):
        if not game.decision:
            game.step()
            continue
        seat, options = game.decision.seat, game.decision.options
        if game.decision.kind != "bet":
            game.act(f"discard {game.view(seat).hands[seat][0]}")
        else:
            wanted = ("bet", "fold", "call")[seat]
            game.act(next(x for x in options if x.startswith(wanted)))
    code = Asker(game, seat=2).ask("seat 2 wins", about="table")["code"]
    assert "those of seats 0 and 2" in code and '"seat 1 wins"' in code


@pytest.mark.parametrize(
    ("text", "given", "dealing", "said"),
    [
        ("the number of acez", "", {}, "stops at 'acez'. Try words like 'the number of aces'"),
        ("<img src=x>", "", {}, "'<img src=x>' was not understood"),
        ("an ace or a king and a queen", "", {}, "could mean"),
        ("an ace", "five aces", {}, "cannot happen"),
        ("an ace", "the number of kings", {}, "must be an event"),
        ("the tenth card is a king", "", {}, "only 5 cards"),
        ("an ace", "", {"cards": 0}, "The number of cards must be"),
        ("an ace", "", {"cards": None, "replace": True}, "how many"),
        ("seat 0 wins", "", {}, "about a game"),
    ],
)
def test_a_refused_question_says_why_with_no_python(user, text, given, dealing, said):
    reply = user.ask(text, given, **dealing)
    assert said in reply["error"] and reply["of_a_game"] == ("seat" in text)
    assert not any(x in reply["error"] for x in ("cards=", "given=", "function"))
    assert "error" not in user.frame and user.ask("") == {}


@pytest.mark.parametrize("name", ["Texas Hold'em", "Razz", "Five Card Stud"])
def test_every_example_is_answered(name):
    user = Asker(name)
    for about in ("deck", "game", "table")[name != "Texas Hold'em" :]:
        for example in user.screen.examples[about]:
            reply = user.ask(example["text"], example.get("given", ""), about)
            assert reply.get("error") is None and reply["picture"]["rows"], example


def test_a_newer_question_neither_waits_for_an_older_nor_is_replaced_by_it(user, monkeypatch):
    began, release, threads, real = threading.Event(), threading.Event(), [], posing.chance

    def slow_for_kings(event, **options):
        if "king" in event:
            threads.append(threading.current_thread())
            began.set()
            release.wait(30)
        return real(event, **options)

    monkeypatch.setattr(posing, "chance", slow_for_kings)
    user.do("ask", {"text": "a king", "cards": 5})
    assert began.wait(30) and user.screen.reply["busy"]
    reply = user.ask("a heart", cards=1)
    assert reply["answer"]["fraction"] == "1/4" and threads[0].is_alive()
    release.set()
    threads[0].join(30)
    assert user.reply == reply
