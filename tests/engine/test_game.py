import copy
import pickle
import subprocess
import sys

import pytest

import pokerlab as pl

HOLDEM = "Texas Hold'em"


def test_pins_go_where_they_are_named_and_dead_cards_never_come():
    dead = "2c 2d 2h 2s 3c 3d"
    for seed in range(30):
        game = pl.Game(
            HOLDEM, hands=["As Ks", "?? Qd", ""], board="?? 9h", dead=dead, seed=seed, policy="call"
        ).finish()
        assert (game.hands[0], game.hands[1][1], game.board[1]) == (("As", "Ks"), "Qd", "9h")
        dealt = [*game.board, *(card for hand in game.hands for card in hand)]
        assert len(set(dealt) - set(dead.split())) == 11


def test_a_pinned_hand_runs_on_into_the_draw():
    game = pl.Game("Five Card Draw", hands=["As Ks Qs Js 2d Ts", ""], humans=[0], policy="call")
    game.act("check")
    game.act("discard 2D")
    assert game.finish().result.high[0].category == "straight flush"


def test_each_step_is_one_card_or_action_with_its_rule():
    events = pl.Game(HOLDEM, 3, seed=1, policy="call").finish().events
    deals = [event for event in events if event.kind == "deal"]
    assert [event.seat for event in deals] == [0, 1, 2, 0, 1, 2]
    assert {(len(event.cards), event.rule.number) for event in deals} == {(1, 1)}
    assert sum(event.kind == "check" for event in events) == 12


def test_copies_are_separate_and_have_the_same_future():
    game = pl.Game("Orbit", seed=7).goto(30)
    twins = [game.branch(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    ends = {twin.finish().events for twin in twins}
    assert len(game.events) == 30
    assert ends == {game.finish().events}


def test_a_branch_with_a_new_seed_keeps_the_past_only():
    game = pl.Game(HOLDEM, 2, seed=1, policy="call").finish().goto(5)
    twins = [game.branch(seed=seed).finish() for seed in range(10, 15)]
    assert {twin.hands for twin in twins} == {game.hands}
    assert len({twin.board for twin in twins}) == 5


def test_looking_for_a_decision_moves_nothing():
    game = pl.Game(HOLDEM, 2, seed=1, humans=[1], policy="call")
    steps = 0
    while True:
        before = game.view()
        waiting = game.decision
        assert game.view() == before
        if waiting:
            break
        game.step()
        steps += 1
    assert (steps, waiting.seat, waiting.options) == (6, 1, ("check", "bet 2"))
    with pytest.raises(pl.PokerError, match="must act"):
        game.step()


@pytest.mark.parametrize(
    "action", ["call", "all in", "bet 3", "raise 2", "discard As", "", None, 2]
)
def test_an_illegal_action_says_what_is_legal_and_changes_nothing(action):
    game = pl.Game(HOLDEM, 2, seed=1, humans=[0])
    with pytest.raises(pl.PokerError, match="'check' or 'bet 2'"):
        game.act(action)
    assert game.events == ()
    assert game.act(" Bet 2 ").text == "Seat 0 bets 2."


def test_a_human_can_take_back_a_choice():
    game = pl.Game(HOLDEM, 2, seed=1, humans=[0], policy="call")
    game.act("bet 2")
    game.advance()
    game.goto(5)
    assert game.decision.seat == 0
    game.act("check")
    assert game.finish().result.net in [(1, -1), (-1, 1), (0, 0)]


def test_every_option_of_every_decision_is_accepted():
    kinds = set()
    for variant in pl.variants():
        game = pl.Game(variant, 2, seed=4, humans=[0, 1], stacks=9)
        while game.advance().decision and len(game.events) < 150:
            decision = game.decision
            kinds.add(decision.kind)
            assert [decision.read(option) for option in decision.options] == list(decision.options)
            game.act(decision.passive)
    assert kinds >= {"bet", "draw", "discard", "pass", "push", "flip", "declare", "guts", "redeal"}


def test_a_policy_that_fails_leaves_the_game_whole():
    answers = iter(["dance", *["check"] * 8])
    game = pl.Game(HOLDEM, 2, seed=1, policy=lambda view, decision, rng: next(answers))
    with pytest.raises(pl.PokerError, match="dance"):
        game.finish()
    assert game.finish().events == pl.Game(HOLDEM, 2, seed=1, policy="call").finish().events


@pytest.mark.parametrize(
    ("variant", "options", "message"),
    [
        ("Orbti", {}, "Orbit"),
        ("Orbit", {"players": 9}, "maximum of 8"),
        ("Orbit", {"players": 1}, "from 2"),
        ("Orbit", {"players": 2.5}, "whole number"),
        ("Orbit", {"seed": "x"}, "seed"),
        (HOLDEM, {"hands": ["As Zz"]}, "'Zz'"),
        (HOLDEM, {"hands": "As Ks"}, "list"),
        (HOLDEM, {"hands": ["As Ks"], "board": "As"}, "As is in both seat 0's hand and the board"),
        (HOLDEM, {"hands": ["As Ks Qs"]}, "room for 2 cards"),
        (HOLDEM, {"table": "As"}, "room for 0 cards"),
        (HOLDEM, {"hands": ["", "", ""], "players": 2}, "3 hands"),
        (HOLDEM, {"players": 23, "dead": "2c 3c"}, "at most 22 players"),
        (HOLDEM, {"stacks": [10, 0]}, "at least 1"),
        (HOLDEM, {"players": 3, "stacks": [10, 10]}, "2 stacks"),
        (HOLDEM, {"stakes": 2}, "Stakes"),
        (HOLDEM, {"policy": "clever"}, "'sensible'"),
        (HOLDEM, {"policy": lambda view: "check"}, "three arguments"),
        (HOLDEM, {"seed": 10**5000}, "at most"),
        (HOLDEM, {"humans": [4]}, "no seat 4"),
        ("Shanghai", {"hands": ["2c"]}, "not in the deck"),
        ("Omaha High/Low Make It", {"board": "2c"}, "discards"),
    ],
)
def test_bad_input_names_its_cause(variant, options, message):
    with pytest.raises(pl.PokerError, match=message):
        pl.Game(variant, **options)


def test_the_ends_of_the_timeline_are_refused():
    game = pl.Game(HOLDEM, seed=1)
    with pytest.raises(pl.PokerError, match="nothing to undo"):
        game.undo()
    with pytest.raises(pl.PokerError, match="over"):
        game.finish().step()


def test_playing_loads_no_heavy_library():
    code = (
        "import sys, pokerlab as pl; pl.Game('Orbit').finish();"
        "print({'numba', 'numpy', 'pandas', 'matplotlib', 'networkx', 'ipywidgets'} & "
        "set(sys.modules))"
    )
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.strip() == "set()"


def test_a_free_fold_and_all_in_are_understood():
    no_limit = pl.Stakes(limit="no")
    game = pl.Game(HOLDEM, stacks=[30, 20, 50], stakes=no_limit, humans=[0, 1, 2])
    assert "fold" not in game.advance().decision.options
    assert [game.act(x).kind for x in ("fold", "all in", "call")] == ["fold", "bet", "call"]
    assert game.stacks == (29, 0, 30)


def test_guts_ends_when_the_loser_has_nothing_to_match_with():
    game = pl.Game("Four Card Guts", hands=["As Ah", "2c 3d 4h 7s"], stacks=[9, 1], policy="call")
    assert (game.finish().stacks, game.result.shares, game.view().deal) == ((10, 0), (1, 0), 1)


def test_a_view_takes_sides_in_any_case_and_refuses_what_is_not_there():
    view = pl.Game("Omaha High/Low", 2, seed=1, policy="call").finish().view(0)
    assert (view.best("High"), view.best(" LOW ")) == (view.best(), view.best("low"))
    for ask, words in [
        (lambda: view.best("middle"), '"high" or "low"'),
        (lambda: view.best(1), "seat="),
        (lambda: view.best(seat=2), "no seat 2"),
        (lambda: view.wilds(9), "no seat 9"),
        (lambda: view.wilds(-1), "at least 0"),
        (lambda: view.wilds(0, "both"), '"high" or "low"'),
    ]:
        with pytest.raises(pl.PokerError, match=words):
            ask()
