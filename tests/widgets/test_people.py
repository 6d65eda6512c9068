"""What the stepper calls its players, what it hints, and chips as people type them."""

import pytest
from stepper_user import User

import pokerlab as pl
from pokerlab.widgets.people import called
from pokerlab.widgets.stepper.film import Replay
from pokerlab.widgets.stepper.hints import hint
from pokerlab.widgets.stepper.settings import Settings

HOLDEM = "Texas Hold'em"


def test_stand_ins_go_by_seat_and_never_take_a_given_name():
    assert called((), 4, humans=[2], stand_ins=True) == ("Ana", "Ben", "You", "Dev")
    assert called((), 3, humans=[0, 1], stand_ins=True) == ("Ana", "Ben", "Cleo")
    assert called(("BEN", "", "Béa"), 3, stand_ins=True) == ("BEN", "Ben 2", "Béa")
    assert called(("", "You"), 2, humans=[0], stand_ins=True) == ("Ana", "You")
    assert (called((), 2), called((), 2, humans=[1])) == ((), ("", "You"))
    initials = [name[0] for name in called((), 26, stand_ins=True)]
    assert "".join(initials) == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def test_a_game_that_is_taken_away_has_only_the_names_that_were_given():
    replay = Replay(pl.Game(HOLDEM, names=["", "Zoë", ""], humans=0, seed=1), stand_ins=True)
    replay.dealt()
    assert replay.view.names == replay.lead.names == ("You", "Zoë", "Cleo")
    assert replay.told()[1].text.startswith("You are dealt") and replay.plates == {}
    assert replay.game.names == replay.reseated([1]).names == ("", "Zoë", "")
    seated = Replay(replay.reseated([1]), stand_ins=True)
    assert (seated.view.names, seated.plates) == (("Ana", "Zoë", "Cleo"), {1: "Zoë (you)"})


def test_names_are_typed_without_a_new_deal_and_follow_the_table():
    user = User(HOLDEM, humans=0)
    user.until("bet")
    user.press("Check")
    before = user.stepper.game
    frame = user.do("names", " Zoë,, ,Di ")
    assert (frame["said"], frame["question"]) == ("Zoë checks.", None)
    assert frame["form"]["names"] == "Zoë, , , Di"
    assert frame["form"]["called"] == ["Zoë", "Seat 1", "Seat 2", "Di"]
    assert (user.stepper.game.hands, user.stepper.position) == (before.hands, len(before.events))
    for typed, said in (("A, B, C, D, E", "5 names but 4 seats"), ("Al, al", "Two seats")):
        assert said in user.do("names", typed)["error"]
    user.stepper.variant = "Kuhn"
    assert user.stepper.game.names == ("Zoë", "")
    user.stepper.variant = "Omaha"
    assert user.do("players", "5")["form"]["names"] == "Zoë, , , Di"
    assert user.do("names", "")["form"]["called"][0] == "You" and not user.stepper.game.names


def test_the_log_is_the_whole_of_one_deal():
    replay = Replay(pl.Match("Seven Card Stud", until=2, players=7, seed=1, policy="call").finish())
    events = replay.lead.events
    second = next(at for at, x in enumerate(events) if x.kind == "shuffle")
    assert replay.told() == [*events[second:]] and len(replay.told()) > 60
    assert replay.told(2) == [*events[-2:]]


def test_opening_with_cards_stops_after_one_rule_or_at_a_decision():
    replay = Replay(pl.Game(HOLDEM, 3, seed=1))
    for _ in range(2):
        replay.dealt()
        assert replay.position == 1 + 6 and [*map(len, replay.view.hands)] == [2, 2, 2]
    blind = pl.read("1. Bet.\n2. Deal each player one card face up.\n3. The best hand wins.")
    replay = Replay(pl.Game(blind, humans=1, policy="call"))
    replay.dealt()
    assert replay.decision.seat == 1 and not any(replay.view.hands)


def test_hints_follow_one_person_through_a_deal():
    replay = Replay(pl.Game(HOLDEM, 3, humans=0, policy="call", stakes=pl.Stakes(blinds=(1, 2))))
    assert hint(replay) == "You are playing against 2 bots."
    replay.to_end()
    assert hint(replay) == "It is your turn."
    replay.act("fold")
    assert hint(replay).startswith("You have folded")
    replay.goto(1)
    assert "looking back" in hint(replay)
    replay.to_end()
    assert hint(replay).startswith("The deal is over")


def test_hints_for_nobody_and_for_two():
    assert hint(Replay(pl.Game(HOLDEM))).startswith("You are watching")
    replay = Replay(pl.Game(HOLDEM, humans=[0, 2]), stand_ins=True)
    assert hint(replay).startswith("Ana and Cleo take turns")
    replay.to_end()
    assert hint(replay) == "Pass the screen: it is Ana's turn."
    replay.take_screen()
    assert hint(replay) == "It is Ana's turn."


def test_hints_tell_all_in_from_out_of_the_match_and_name_its_winner():
    game = pl.read("1. Deal each player one card face up.\n2. The best hand wins.")
    for hands, last in ((["2c", "As", "Ks"], "out of the match"), (["As", "2c", "Ks"], "Deal 1")):
        match = pl.Match(game, hands=hands, stacks=[1, 3, 3], humans=0, seed=1)
        replay = Replay(match, stand_ins=True)
        replay.dealt()
        assert hint(replay).startswith("You are all in")
        replay.to_end()
        assert last in hint(replay)
    for hands, said in ((["As", "2c"], "you win"), (["2c", "As"], "Ben wins")):
        match = pl.Match(game, hands=hands, stacks=1, humans=0).finish()
        assert hint(Replay(match, stand_ins=True)) == f"The match is over: {said}."


def typed(field, text, players=3, **stakes):
    given = pl.Stakes(**stakes) if stakes else None
    settings, _ = Settings(pl.variant(HOLDEM), players, stakes=given).deal()
    return settings.changed(field, text, played=False).deal()[1]


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        *((text, [1000] * 2) for text in ("1,000", "1 000", "1\u202f000", "1k", "1 K", "$1,000")),
        *((text, [1000, 2000]) for text in ("1,000 2,000", "1,000, 2,000", "1 000 2 000", "1k/2k")),
        *((text, [1500] * 2) for text in ("1,500", "1.5k")),
        *((text, [100, 200, 300]) for text in ("100,200,300", "100 200 300", "100,200, 300")),
        ("1,000,000", [10**6] * 2),
        ("1,500 2,500", [1500, 2500]),
        ("1 500, 2 500", [1500, 2500]),
        ("500,1,000", [500, 1000]),
        ("50,100", [50, 100]),
        ("5 100", [5, 100]),
        ("12,500", [12_500] * 3),
        ("1 500", [1500] * 3),
        ("10,100,500", [10, 100, 500]),
    ],
)
def test_stacks_as_people_type_them(text, stacks):
    assert typed("stacks", text, len(stacks)).stacks == tuple(stacks)


@pytest.mark.parametrize(
    ("text", "players", "said"),
    [
        ("100,200,300", 4, "could be 100200300, or 100, 200 and 300, and there are 4 seats"),
        ("12,500", 2, "could be 12500, or 12 and 500"),
        ("1,000 2,000", 3, "3 players but 2 stacks"),
        *((text, 2, "whole number") for text in ("1.5", "1.2345k", "-5", "lots", "9" * 5000)),
    ],
)
def test_stacks_that_are_not_clear_are_refused(text, players, said):
    with pytest.raises(pl.PokerError, match=said):
        typed("stacks", text, players)


def test_stakes_are_typed_the_same_way():
    blinds = {"1,2": (1, 2), "1,000/2,000": (1000, 2000), "100,200": (100, 200), "1,500": (1500,)}
    assert {text: typed("blinds", text).stakes.blinds for text in blinds} == blinds
    assert typed("ante", "12,500").stakes.ante == 12_500
    assert typed("bets", "1k 1k 2,000").stakes.bets == (1000, 1000, 2000)


def test_blinds_take_the_place_of_the_ante_until_one_is_typed():
    assert typed("blinds", "1/2").stakes.ante == typed("blinds", "1/2", ante=5).stakes.ante == 0
    assert typed("ante", "3", blinds=(1, 2)).stakes == pl.Stakes(ante=3, blinds=(1, 2))
    assert typed("blinds", "", blinds=(1, 2)).stakes == pl.Stakes(ante=1)


def test_a_game_for_two_does_not_empty_the_table_for_good():
    settings, _ = Settings(pl.variant(HOLDEM), 6).deal()
    settings, kuhn = settings.playing(pl.variant("Kuhn")).deal()
    assert (kuhn.players, settings.playing(pl.variant("Razz")).players) == (2, 6)
    settings, _ = settings.changed("players", 2, played=False).deal()
    assert settings.playing(pl.variant("Razz")).players == 2
