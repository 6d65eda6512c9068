"""The review of a deal is true, and keeps the cards' luck apart from the person's play."""

import re
from concurrent.futures import CancelledError
from threading import Event

import pytest

import pokerlab as pl
from pokerlab.coach import hindsight, second_look, swings
from pokerlab.coach import review as reviewing
from pokerlab.coach.advising import advise
from pokerlab.coach.review import review
from pokerlab.coach.wagers import percent

HOLDEM = "Texas Hold'em"
TURN_AND_RIVER = pl.read(
    "1. Deal each player two cards face down.\n2. Lay four common cards face up.\n3. Bet.\n"
    "4. Lay one common card face up.\n5. Showdown: the best hand wins."
)


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    for name in ("_SEARCH", "_CLOSER", "MEASURE"):
        monkeypatch.setattr(swings, name, getattr(swings, name) / 4)
    monkeypatch.setattr(reviewing, "MEASURE", swings.MEASURE)


def played(variant, *actions, **options):
    game = pl.Game(variant, humans=range(len(options["hands"])), **options)
    for action in actions:
        game.act(action)
    return game.branch(humans=[0], policy="call").finish()


def test_the_river_is_named_with_the_chances_that_its_outs_give():
    # Only the two other kings save seat 1, so the aces had 42 of 44 cards.
    game = pl.Game(HOLDEM, hands=["As Ah", "Ks Kh"], board="2c 7d 9c 4d Kc", policy="call")
    found = review(game.finish())
    assert "every hand face up, the river K♣ took seat 1's chance from 5% to 100%" in found.text
    assert game.events[found.position - 1].cards == ("Kc",)
    assert found == review(game) and game.over


def test_a_card_that_lay_face_down_is_news_when_it_is_turned_up():
    hands, arms = ["Ks Kd 9c 3h", "6s 6d Jc 4h"], "Jd 8c 2s Qh"

    def dealt(centre):
        return pl.Game("Criss Cross", hands=hands, board=f"{arms} {centre}", policy="call").finish()

    seen = " ".join([*hands, arms]).split()
    shares = [
        dealt(x).result.shares[1] for x in pl.variant("Criss Cross").plan.deck if x not in seen
    ]
    assert f"card 6♥ took seat 1's chance from {percent(sum(shares) / 40.0)} to 100%" in str(
        review(dealt("6h"))
    )


def test_a_stud_card_is_put_down_to_the_seat_that_got_it():
    hands = ["As Ah 2c 7d 9c", "Ks Kh 3c 8d Kd"]
    game = pl.Game("Five Card Stud", hands=hands, policy="call", names=["Zoë", "Ben"]).finish()
    found = review(game)
    # Two kings, three threes and three eights, of the 43 cards left.
    assert f"the K♦ dealt to Ben took Ben's chance from {8 / 43:.0%} to 100%" in found.text
    assert game.events[found.position - 1].cards == ("Kd",)


@pytest.mark.parametrize("board", ["2c 7d 9c 4d 3c", "Qc Jd 2d 2c 8c"])
def test_noise_is_not_a_swing(board):
    game = pl.Game(HOLDEM, hands=["As Ks", "Ah Kh"], board=board, policy="call").finish()
    assert " took " not in review(game).text


def test_good_play_that_loses_is_bad_luck():
    game = played(TURN_AND_RIVER, "bet 2", "call", hands=["As Ah", "Ks Kh"], board="2c 7d 9c 4d Kc")
    text = review(game, 0).text
    assert "from 95% to 0%. That was bad luck, not bad play." in text
    assert "you were right to bet 2" in text


def test_bad_play_that_wins_is_still_bad_play():
    stakes, pins = pl.Stakes(ante=1, limit="no"), {"hands": ["3s 2h", "Ks Qh"]}
    game = played(
        TURN_AND_RIVER, "check", "bet 90", "call", stakes=stakes, board="Ac Jd 9c 7d 3c", **pins
    )
    found = review(game, 0)
    assert found.text.startswith("You chose to call 90 where the coach would fold")
    assert f"needed a chance of {90 / 182:.0%}" in found.text and "by luck" in found.text
    assert game.events[found.position - 1].kind == "call"


def test_a_choice_is_judged_as_the_coach_did_and_without_the_hidden_cards():
    firsts = set()
    for theirs in ("As Ah", "3s 2h"):
        game = pl.Game("Hurricane", hands=["Ks Kh", theirs], humans=[0, 1], seed=1)
        game.act("check")
        game.act("bet 2")
        advice = game.advice()
        game.act("fold")
        first, second = review(game.finish(), 0).text.split(". ")
        assert f"where the coach would {advice.label.lower()}" in first
        assert percent(advice.price) in first and percent(advice.chance) in first
        assert f"would have been {'0%' if theirs == 'As Ah' else '100%'}" in second
        firsts.add(first)
    assert len(firsts) == 1


def test_a_bad_draw_is_not_called_bad_luck():
    rules = "1. Deal each player three cards face down.\n2. Each player may draw up to three cards."
    game = pl.read(rules + "\n3. Showdown: the best hand wins.")
    hands = ["As Ah Ad 7c 4d 2h", "Ks Kh 9d"]
    text = review(played(game, "discard As Ah Ad", "stand pat", hands=hands), 0).text
    assert text.startswith("You chose to discard A♠ A♥ A♦ where the coach would stand pat")
    assert "luck" not in text


def test_a_bet_that_the_rules_force_is_not_judged():
    game = pl.read(
        "1. Deal each player two cards face down.\n"
        "2. Bet, starting left of the dealer, who must bet.\n3. Showdown: the best hand wins."
    )
    assert "bet" not in review(played(game, "bet 2", "call", hands=["7s 2h", "Ks Kh"]), 0).text


def test_a_bluff_is_shown_for_what_it_was():
    game = played("Hurricane", "bet 2", "fold", hands=["7s 2h", "Ks Kh"])
    assert review(game).text == (
        "Everyone else was out, so seat 0 won 2 chips without showing. "
        "Had seat 1 stayed in, seat 0's chance would have been 0%, with every hand face up."
    )


def test_each_deal_of_a_match_is_reviewed_by_itself():
    match, start = pl.Match("Five Card Stud", until=3, players=2, seed=1, policy="call"), 0
    while not match.over:
        if match.step().kind == "win":
            assert start < (found := review(match)).position <= len(match.events)
            assert review(match.branch().goto(len(match.events) + 1)).text == found.text
            start = len(match.events)
    assert start


def test_games_of_every_kind_get_two_or_three_sentences(monkeypatch):
    for name in ("_SEARCH", "_CLOSER", "MEASURE"):
        monkeypatch.setattr(swings, name, 0.01)
    monkeypatch.setattr(hindsight, "_FEWEST_DEALS", 2)
    monkeypatch.setattr(reviewing, "_LOOKS", [(99, 1)])
    monkeypatch.setattr(second_look, "advise", lambda game, **_: advise(game, effort=0.01))
    for seed, variant in enumerate([*pl.variants()][::8]):
        policy = "random" if seed % 3 else "call"
        game = pl.Game(variant, variant.min_players, seed=seed, policy=policy, humans=[0]).finish()
        found = review(game, 0 if seed % 2 else None)
        assert len(re.findall(r"\.(?: |$)", found.text)) in (1, 2, 3), found.text
        assert 0 < found.position <= len(game.events)


def test_what_cannot_be_reviewed_is_refused():
    game = pl.Game("Five Card Stud", 2, seed=1, policy="call").goto(3)
    with pytest.raises(pl.PokerError, match="until the deal is over"):
        review(game)
    with pytest.raises(pl.PokerError, match="eat"):
        review(game.finish(), 7)
    with pytest.raises(pl.PokerError, match="Only a game"):
        review("Razz")
    stop = Event()
    stop.set()
    with pytest.raises(CancelledError):
        review(game, stop=stop)
