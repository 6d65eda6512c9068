"""What is kept when the stepper's settings change: a match, a saved deal's cards, and secrets."""

import json

import pytest
from stepper_user import User

import pokerlab as pl

CHANGES = [
    ("players", "3"), ("until", "freezeout"), ("stacks", "90"), ("policy", "random"),
    ("ante", "3"), ("blinds", "2/4"), ("limit", "pot"), ("bets", "6"), ("raises", "1"),
    ("usual", None), ("humans", [0, 1]), ("seed", ""), ("game", "Razz"),
]  # fmt: skip


def played(user):
    while not user.frame["settled"]:
        user.go_along()
    return user.stepper.game


@pytest.mark.parametrize(("setting", "typed"), [*CHANGES, ("humans", []), ("seed", "5")], ids=str)
@pytest.mark.parametrize("humans", [0, None])
def test_a_match_is_given_up_only_when_the_person_agrees(setting, typed, humans):
    user = User("Hurricane", players=2, humans=humans, until=5)
    events, form = played(user).events, user.frame["form"]
    frame = user.do(setting, typed)
    assert "ends this match" in frame["question"]["said"] and frame["form"] == form
    late = frame["stamp"]
    assert user.do("keep", stamp=late)["question"] is None
    user.do("abandon", stamp=late), user.do("abandon")
    assert user.stepper.game.events == events
    frame = user.do("abandon", stamp=user.do(setting, typed)["stamp"])
    assert (frame["position"], frame["question"]) == (0, None)


def test_a_deal_is_asked_about_only_between_a_choice_and_its_end():
    user = User("Five Card Draw", players=2, humans=0)
    user.until("bet")
    assert user.do("ante", "2")["position"] == 0
    user.until("draw")
    assert "ends this deal" in user.do("ante", "3")["question"]["said"]
    assert user.press("Stand pat")["question"] is None
    played(user)
    assert user.do("ante", "3")["position"] == 0


def test_a_reopened_match_is_asked_about_and_python_is_not():
    match = pl.Match("Five Card Draw", until=3, players=2, humans=0, policy="call")
    match.act("check")
    user = User(match)
    assert user.do("seed", "")["question"]
    user.stepper.variant = "Razz"
    assert (user.frame["form"]["game"], user.frame["question"]) == ("Razz", None)


def test_the_trees_play_button_asks_too():
    tree = pl.family_tree(["Hurricane", "Razz"])
    tree.play("Hurricane")
    stepper = tree.children[1]
    stepper.load(pl.Match("Hurricane", until=9, players=2, policy="call").goto(30))
    tree.play("Razz")
    assert tree.children[1] is stepper and "Razz" in stepper.children[0].frame["question"]["said"]


def test_pressing_again_while_the_kernel_is_busy_does_no_more():
    user = User("Hurricane", players=2, humans=0, until=3)
    assert [user.do("play", True)["position"] for _ in range(2)] == [1, 1]
    played(user)
    assert user.frame["position"] == user.do("skip")["position"]


@pytest.mark.parametrize(("setting", "typed"), CHANGES, ids=str)
@pytest.mark.parametrize("given", [False, True])
def test_a_secret_shuffle_is_never_dealt_twice(monkeypatch, setting, typed, given):
    seeds = iter(range(100))
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    options = {"players": 2, "humans": 0, "seed": None, "policy": "call"}
    user = (
        User(pl.Game("Five Card Draw", **options)) if given else User("Five Card Draw", **options)
    )
    seen = played(user).hands[0]
    assert user.do(setting, typed)["form"]["seed"] == ""
    user.do("end")
    assert user.stepper.game.hands[0][:3] != seen[:3]


def test_a_chosen_seed_deals_the_same_again():
    user = User("Five Card Draw", players=2, humans=0, seed=7)
    seen = played(user).hands
    assert user.do("ante", "3")["form"]["seed"] == "7"
    assert played(user).hands == seen


@pytest.mark.parametrize("events", [3, 8, 1000])
def test_taking_a_seat_in_a_saved_deal_brings_its_cards(tmp_path, events):
    game, path = pl.Game("Texas Hold'em", 2, seed=4, policy="call").finish(), tmp_path / "deal.json"
    hands, board = game.hands, game.board
    game.goto(events).save(path)
    # The cards are the record, whatever the seed would deal.
    saved = json.loads(path.read_text(encoding="utf-8")) | {"seed": 5}
    path.write_text(json.dumps(saved), encoding="utf-8")
    user = User(pl.Game.open(path))
    for humans in ([0], [0, 1], [1]):
        frame = user.do("humans", humans)
    assert frame["position"] == (events if events < 1000 else 0) and user.stepper.secret
    assert frame["form"]["withheld"] == "as given"
    again = played(user)
    assert (again.hands, again.board, again.humans) == (hands, board, (1,))


def test_a_given_deal_keeps_its_cards_through_options_until_it_is_played():
    game = pl.Game("Texas Hold'em", 2, seed=7, policy="call").finish()
    hands, board = game.hands, game.board
    user = User(game.goto(3))
    for change in [("stacks", "50"), ("humans", [0]), ("policy", "call"), ("ante", "2")]:
        frame = user.do(*change)
    assert frame["form"]["withheld"] == "as given"
    again = played(user)
    assert (again.hands, again.board, again.stakes.ante) == (hands, board, 2)
    assert user.do("ante", "3")["form"]["withheld"] == "secret"


def test_pinned_cards_are_not_called_secret_and_are_played_once():
    user = User("Five Card Draw", hands=["As Ah Ad Ac Ks", ""], humans=0, seed=None)
    assert user.do("ante", "2")["form"]["withheld"] == "as given"
    seen = played(user).hands[0]
    assert " ".join(seen) == "As Ah Ad Ac Ks"
    assert user.do("ante", "3")["form"]["withheld"] == "secret"
    assert played(user).hands[0] != seen
