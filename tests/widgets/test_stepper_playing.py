"""Taking a seat: every kind of decision, and what the browser is allowed to know."""

import pytest
from stepper_user import GATHERED, User

import pokerlab as pl

DRAW = {"hands": ["As 2c 7d 9h Jc", "Ks Kh Kd 3c 3d"], "humans": 0}


def labels(turn):
    return [button["label"] for button in turn["buttons"]]


@pytest.mark.parametrize(
    ("game", "kind", "choice", "told"),
    [
        ("Five Card Draw", "bet", "Bet 2", "You bet 2."),
        ("Five Card Draw", "draw", "Stand pat", "You stand pat."),
        ("Five Card Draw", "draw", ["seat:0:1", "seat:0:3"], "You discard {1} {3}."),
        ("Pineapple", "discard", ["seat:0:2"], "You discard {2}."),
        ("Ebola", "pass", ["seat:0:3"], "You pass {3} to seat 1."),
        ("Tic-Tac-Toe", "flip", ["common:1", "common:8"], "You turn up common card 2"),
        ("Hollywood", "declare", "Declare low", "You choose low."),
        ("Three Card Guts", "guts", "I'm out", "You are out."),
        ("Control", "redeal", "Call a redeal", "You call a redeal."),
        ("Crazy Fives", "push", "Keep", "You keep"),
        (GATHERED, "pass", ["seat:0:0", "seat:0:2"], "You choose {0} {2} to pass."),
        (GATHERED, "face", "Face down", "You pay 2 to have the card face down."),
        (GATHERED, "offer", "Buy for 4", "You pay 4 for a card."),
        (GATHERED, "roll", ["seat:0:1"], "You choose {1} to turn up."),
        (GATHERED, "stack", ["seat:0:2"], "You choose {2} for place 1 in the stack."),
        (GATHERED, "market", "Buy from the deck", "You pay 3 for a card."),
        (GATHERED, "pay", "Pay 2", "You pay 2 to stay in."),
    ],
    ids=str,
)
def test_a_person_makes_each_kind_of_decision(game, kind, choice, told):
    # In Control it is the best hand showing that chooses.
    pins = {"hands": ["?? ?? As Ah Ad Ac", ""]} if game == "Control" else {}
    user = User(game, players=2, humans=0, **pins)
    user.until(kind)
    held = [card.pretty for card in user.stepper.game.hands[0]]
    frame = user.press(choice) if isinstance(choice, str) else user.click(*choice)
    assert frame["error"] == ""
    assert frame["said"].startswith(told.format(*held))


def test_only_legal_bets_are_offered():
    user = User("Hurricane", players=2, humans=[0, 1], stacks=[50, 4])
    assert labels(user.until("bet")) == ["Check", "Bet 2"]
    user.press("Bet 2")
    assert labels(user.until("bet")) == ["Fold", "Call 2", "Raise to 3 (all in)"]
    user.press("Raise to 3 (all in)")
    assert labels(user.until("bet")) == ["Fold", "Call 1"]


@pytest.mark.parametrize(("limit", "most", "top"), [("no", 200, "All in"), ("pot", 6, "Pot")])
def test_big_bets_have_an_amount(limit, most, top):
    user = User("Hurricane", players=2, humans=1, stakes=pl.Stakes(blinds=(1, 2), limit=limit))
    amount = user.until("bet")["amount"]
    assert (amount["least"], amount["most"], amount["top"]) == (4, most, top)
    assert "not legal" in user.do("act", f"raise {most + 1}")["error"]
    assert user.do("act", "raise 5")["said"] == "You raise to 5."


def test_a_fourth_card_needs_the_ace_kept():
    user = User("Five Card Draw", **DRAW)
    pick = user.until("draw")["pick"]
    assert (max(pick["counts"]), max(pick["sizes"]), pick["aces"]) == (3, 4, ["seat:0:0"])
    slots, position = pick["slots"], user.frame["position"]
    for refused in (slots[:4], slots, [], ["seat:1:0"]):
        frame = user.do("pick", refused)
        assert "cannot be chosen" in frame["error"] and frame["position"] == position
    assert user.click(*slots[1:])["said"] == "You show A♠, to draw 4."


def test_a_double_click_answers_once():
    user = User("Hurricane", players=2, humans=[0, 1])
    user.until("bet")
    stamp = user.frame["stamp"]
    user.do("act", "check", stamp=stamp)
    position = user.do("screen")["position"]
    assert user.do("act", "check", stamp=stamp)["position"] == position


@pytest.mark.parametrize("game", ["Five Card Draw", "Orbit", "Molly", "Ebola", "Tic-Tac-Toe"])
def test_the_browser_gets_the_same_whatever_the_hidden_cards_are(game):
    users = [User(game, hands=["", hidden], humans=0) for hidden in ("Ks Qd", "Qd Ks")]
    assert users[0].stepper.game.goto(6).hands != users[1].stepper.game.goto(6).hands
    while "Seat 1 shows" not in users[0].frame["said"] and not users[0].frame["why"]:
        assert users[0].sent == users[1].sent
        for user in users:
            user.go_along()
    assert users[0].frame["position"] > 8


def test_every_game_can_be_played_out_with_no_hidden_card_named():
    for variant in pl.variants():
        user = User(variant, players=2, humans=1)
        while not user.frame["settled"]:
            assert user.frame["error"] == "", variant
            if user.frame["stuck"]:
                game = user.stepper.game
                real, seen = (
                    {x.name for x in (*view.board, *view.table, *view.gone, *sum(view.hands, ()))}
                    for view in (game.view(), game.view(1))
                )
                assert not [name for name in real - seen if name in user.frame["table"]]
                user.go_along()
            else:
                user.do("end")


def test_cards_held_up_are_hidden_from_their_holder_alone():
    blind = pl.read(
        "1. Deal each player one card face down. Nobody may look at them.\n"
        "2. Each player holds up those cards for everyone else to see.\n"
        "3. Bet.\n4. The best hand wins."
    )
    user = User(blind, hands=["As", "Kh"], humans=[0, 1])
    user.do("end")
    assert "ace of" not in user.sent and "king of" not in user.sent
    user.do("screen")
    assert "ace of" not in user.sent and "A♠" not in user.sent and "king of" in user.sent


def test_all_cards_show_only_after_the_deal():
    user = User("Five Card Draw", **DRAW, seed=None)
    user.until("bet")
    assert user.frame["views"] == [(0, "Your view")] and user.frame["form"]["seed"] == ""
    for peek in (("view", None), ("view", 1), ("rewind",)):
        assert "hidden until the deal is over" in user.do(*peek)["error"]
    assert user.stepper.secret and "king of" not in user.sent
    while not user.frame["over"]:
        user.go_along()
    assert user.do("rewind")["position"] == 0
    assert "king of spades" in user.do("goto", 12)["table"]
    assert user.do("end")["over"] and user.frame["form"]["seed"] == str(user.stepper.game.seed)


def test_the_next_deal_of_a_match_is_hidden_again():
    user = User("Hurricane", players=2, humans=0, until=2)
    while not user.frame["settled"]:
        user.go_along()
    assert user.do("rewind")["viewer"] is None
    user.until("bet")
    assert user.frame["viewer"] == 0 and "a hidden card" in user.frame["table"]


def test_people_who_share_a_screen_hand_it_over():
    user = User("Hurricane", hands=["As Ah", "Ks Kh"], humans=[0, 1])

    def visible():
        return [name for name in ("ace of", "A♠", "king of", "K♠") if name in user.sent]

    frame = user.do("end")
    assert (frame["seat"], frame["turn"], visible()) == (0, None, [])
    assert "not your turn" in user.do("act", "check")["error"]
    user.do("screen")
    assert visible() == ["ace of", "A♠"]
    assert (user.press("Check")["seat"], visible()) == (1, [])
    user.do("back")
    assert visible() == []
    user.do("next"), user.do("screen")
    assert visible() == ["king of", "K♠"]


def test_sitting_down_after_watching_brings_a_new_shuffle():
    user = User("Orbit", seed=None)
    seeds = {user.stepper.game.seed}
    for _ in range(3):
        assert user.do("humans", [0])["playing"]
        seeds.add(user.stepper.game.seed)
        user.do("humans", [])
    assert len(seeds) > 1
