"""The quiz: who wins, how a guess is marked, and how a wrong one is explained."""

import json
import re
from contextlib import suppress
from xml.etree import ElementTree

import pytest

import pokerlab as pl
from pokerlab.explaining.who_wins import Question
from pokerlab.reader.sentences import examples

OMAHA = {"hands": ["Ah Kc 9d 4s", "Qs Qd 7c 6c"], "board": "Qh 8h 5h 2h Jc"}


def frame(quiz):
    return quiz.children[0].frame


def said(quiz):
    return " ".join(side["said"] for side in frame(quiz)["answer"]["sides"])


def send(quiz, what, value=None, number=None):
    message = {"do": what, "value": value, "number": number or frame(quiz)["number"]}
    quiz.children[0]._handle_custom_msg(message, [])


def test_a_wrong_answer_is_compared_with_the_winner():
    quiz = pl.quiz("Omaha Hold'em", **OMAHA)
    before = json.dumps(frame(quiz))
    assert "three of a kind" not in before and "data-plays" not in before
    assert not quiz.answer(0)
    assert "Seat 1 wins it. You picked seat 0" in said(quiz)
    assert "three of a kind beats" in said(quiz)
    assert frame(quiz)["svg"].count("data-plays") == 5
    assert len(frame(quiz)["answer"]["sides"][0]["hands"]) == 2
    assert quiz.score == (0, 1)
    with pytest.raises(pl.PokerError, match="next"):
        quiz.answer(1)


@pytest.mark.parametrize(
    ("guess", "title"), [([1, 0], "Right"), (0, "Partly right"), (2, "Not this time")]
)
def test_a_tie_needs_every_seat_that_shares(guess, title):
    quiz = pl.quiz("Texas Hold'em", hands=["Ah 2c", "Ad 3c", "7s 4d"], board="As Kd Qc 9h 8s")
    assert quiz.answer(guess) == (title == "Right")
    assert frame(quiz)["answer"]["title"] == title


def test_a_streak_ends_at_a_wrong_answer_and_outlasts_a_skip():
    quiz, seen = pl.quiz("Hurricane", seed=1), []
    for right in (True, True, None, True, False, True):
        if right is not None:
            quiz.answer(quiz._question.winners["high"] if right else None)
        seen.append(quiz.streak)
        quiz.next()
    assert seen == [(1, 1), (2, 2), (2, 2), (3, 3), (0, 3), (1, 3)]
    assert (tuple(frame(quiz)["streak"]), quiz.score) == ((1, 3), (4, 5))


def test_stand_ins_take_the_place_of_every_seat_number():
    quiz = pl.quiz("Omaha Hold'em", **OMAHA)
    quiz.stand_ins = True
    quiz.answer(0)
    assert "Ben wins it. You picked Ana" in said(quiz)
    assert not re.search(r"[Ss]eats? \d", json.dumps(frame(quiz)))


def test_the_answer_has_the_rules_that_decided_it():
    quiz = pl.quiz("Omaha Hold'em", **OMAHA)
    quiz.answer(0)
    assert frame(quiz)["answer"]["decided"][0] == "A hand must use exactly two down cards."


def test_the_table_takes_the_shape_of_its_room_even_from_an_earlier_deal():
    quiz = pl.quiz("Hurricane", seed=1)
    quiz.next()
    send(quiz, "room", [400, 600], number=1)
    *_, width, height = map(
        float, ElementTree.fromstring(frame(quiz)["svg"]).get("viewBox").split()
    )
    assert width / height == pytest.approx(2 / 3, abs=0.01)


def test_a_low_that_nobody_makes():
    cards = {"hands": ["Ah 2c 3d 4s", "Qs Qd 7c 6c"], "board": "Qh Kh 9d 8s Jc"}
    assert pl.quiz("Omaha High/Low", **cards).answer(1, None)
    quiz = pl.quiz("Omaha High/Low", **cards)
    assert not quiz.answer(1, 0)
    assert "does not qualify" in said(quiz)


def test_declarations_show_and_count():
    cards = {"hands": ["As Ah Ad Ac Ks", "7c 5d 4h 3s 2c"]}
    game = pl.read(
        "1. Deal each player five cards face down.\n"
        "2. Everyone declares high or low at the same time.\n"
        "3. Showdown: the best declared high and the best declared low split the pot."
    )
    assert pl.quiz(game, **cards).answer(0, 1)
    quiz = pl.quiz(game, **cards)
    assert frame(quiz)["declared"] == "Seat 0 declared high. Seat 1 declared low."
    quiz.answer(1, 1)
    assert "declared low and so is not playing for high" in said(quiz)


@pytest.mark.parametrize("game", pl.variants(), ids=str)
def test_every_game_asks_and_explains(game):
    quiz = pl.quiz(game, seed=1, players=game.min_players)
    question = quiz._question
    # Where a beaten hand must fold, two players seldom both reach the end.
    assert question.result.showdown or "beaten" in game.plan.on
    assert {s for seats in question.winners.values() for s in seats} == set(question.result.winners)
    quiz.answer(*[range(game.min_players)] * len(question.winners))
    assert frame(quiz)["answer"]["why"] == question.result.why


def test_a_seed_repeats_the_quiz_and_set_cards_need_none():
    assert frame(pl.quiz(seed=5)) == frame(pl.quiz(seed=5)) != frame(pl.quiz(seed=6))
    one, other = (pl.quiz("Omaha Hold'em", **OMAHA)._repr_mimebundle_() for _ in range(2))
    assert one["image/png"] == other["image/png"]
    assert one["text/plain"] == "<Quiz: who wins at Omaha Hold'em?>"


def test_the_controls():
    quiz = pl.quiz("Hurricane", seed=1, players=9)
    send(quiz, "game", "Nine Card Omaha")
    assert (quiz.variant.name, frame(quiz)["players"][0]) == ("Nine Card Omaha", 5)
    number = frame(quiz)["number"]
    for what, value in (("answer", [[0]]), ("answer", [[1]]), ("next", None), ("next", None)):
        send(quiz, what, value, number)
    assert (quiz.score[1], frame(quiz)["number"]) == (1, number + 1)
    send(quiz, "game", "No Such Game")
    assert frame(quiz)["error"] and quiz.variant.name == "Nine Card Omaha"
    send(quiz, "game", None)
    assert quiz.variant is None


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: pl.quiz("No Such Game"),
        lambda: pl.quiz("Nine Card Omaha", players=9),
        lambda: pl.quiz(players="3"),
        lambda: pl.quiz(seed="x"),
        lambda: pl.quiz(hands=["As Ks"]),
        lambda: pl.quiz("Hurricane", hands="As Ks"),
        lambda: pl.quiz(catalogue=pl.Catalogue()),
        lambda: pl.quiz("Hurricane").answer(7),
        lambda: pl.quiz("Hurricane").answer("0"),
        lambda: pl.quiz("Hurricane").answer(0, 1),
    ],
)
def test_refusals(attempt):
    with pytest.raises(pl.PokerError):
        attempt()


def test_a_card_that_only_names_the_wild_is_out_of_play():
    hands, circle = ["Kh 2c 3c 4d 9s", "Qs Qd 7c 6c 5h"], "2d 3d 4h 5s 7d 8d 9d Td"
    picture = ElementTree.fromstring(
        frame(pl.quiz("Orbit", hands=hands, board=f"{circle} Kc"))["svg"]
    )
    words = {x.get("data-slot"): list(x.itertext()) for x in picture.iterfind(".//*[@data-slot]")}
    assert [slot for slot, said in words.items() if "OUT" in said] == ["common:8"]
    assert [slot for slot, said in words.items() if "WILD" in said] == ["seat:0:0"]
    assert "king of clubs (out of play)" in picture.get("aria-label")


def test_the_rules_listed_are_those_of_the_showdown():
    game = pl.variant("2-7 Single Draw").with_rules("Aces are low in low hands.")
    rules = frame(pl.quiz(game))["rules"]
    assert "Aces are low in low hands." in rules
    assert not [rule for rule in rules if rule.startswith(("Deal", "Bet", "Each player may"))]


@pytest.mark.filterwarnings("ignore:.*cannot act")
@pytest.mark.parametrize("name", ["Seven Card Stud High/Low", "Four Card Draw", "Hollywood"])
def test_any_house_rule_that_changes_how_hands_compare_is_listed(name):
    def judging(game):
        plan = game.plan
        switches = plan.house.place, plan.house.ace_low, plan.house.both_ties
        return plan.rankings, plan.wilds, plan.ways, plan.qualifiers, plan.blanks, switches

    base, tried = pl.variant(name), 0
    view = pl.Game(base, 2, policy="call").finish().view()
    for rule in examples():
        with suppress(pl.PokerError):
            game = base.with_rules(rule)
            if game.steps == base.steps and judging(game) != judging(base):
                tried += 1
                new = {x.text for x in game.rules if "deck" not in x.text or x.text == rule}
                new = new - {*base.sheet.rules} or {rule}
                assert new & {*Question(view._replace(variant=game), view.result).rules}, rule
    assert tried > 10
