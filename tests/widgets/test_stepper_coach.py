"""The stepper's coach, result and files, without a browser."""

import pytest
from lab_user import header, page, send, upload
from stepper_user import User

import pokerlab as pl
from pokerlab.play.saving import saved_text

HOLDEM = "Texas Hold'em"


def coached(*game, **options):
    user = User(*game, **options)
    user.screen.coached = True
    return user


def advice(user):
    user.stepper.coach.wait()
    return user.screen.advice


def test_the_coach_speaks_only_at_a_turn_and_its_advice_can_be_taken():
    user = coached(HOLDEM, hands=["As Ah", "7c 2d"], humans=0)
    assert advice(user) == {}
    user.until("bet")
    said = advice(user)
    assert (said["action"], said["label"]) == ("bet 2", "Bet 2") and "aces" in said["why"]
    assert user.do("act", said["action"], stamp=user.frame["stamp"])["said"] == "You bet 2."
    assert advice(user) == {}
    user.until("bet")
    user.screen.coached = False
    assert advice(user) == {}


def test_the_coach_points_to_the_cards():
    user = coached("Five Card Draw", hands=["As 2c Ah 7d Ad", "Ks Kh 3c 4d 9s"], humans=0)
    user.until("draw")
    assert set(advice(user)["slots"]) <= {"seat:0:1", "seat:0:3"} and advice(user)["slots"]


def test_one_persons_advice_goes_before_the_next_has_the_screen():
    user = coached(HOLDEM, hands=["As Ah", "7c 2d"], humans=[0, 1])
    user.do("end")
    assert advice(user) == {}
    user.do("screen")
    assert "aces" in advice(user)["why"]
    user.press("Check")
    assert user.screen.advice == {} == advice(user)


def test_a_deal_is_reviewed_on_request_and_only_once_it_is_over():
    user = User(HOLDEM, hands=["As Ah", "9c 9d"], board="2c 7d Jh 3s 9h", humans=0)

    def review():
        user.screen._handle_custom_msg({"review": True}, [])
        user.stepper.coach.wait()
        return user.screen.review

    assert review() == {}
    while not user.frame["over"]:
        user.go_along()
    found = review()
    assert "9♥" in found["text"] and "9♥" in user.do("goto", found["position"])["said"]
    assert user.screen.review == {}


def test_each_pot_has_its_size_and_winner_and_the_log_has_the_whole_deal():
    hands, board = ["As Ah", "Ks Kh", "Qs Qh"], "2c 7d 9h Jc 3d"
    user = User(HOLDEM, hands=hands, board=board, stacks=[1, 3, 50], names=["Zoë", "Ben", "Al"],
                stakes=pl.Stakes(ante=3))  # fmt: skip
    pots = user.do("end")["result"]["pots"]
    assert [(pot["name"], pot["amount"], pot["winners"]) for pot in pots] == [
        ("Main pot", 3, "to Zoë: pair of aces."),
        ("Side pot 1", 4, "to Ben: pair of kings."),
    ]
    long = User("Orbit", players=8)
    assert len(long.do("end")["history"]) == len(long.stepper.game.events) > 60


def test_a_new_room_redraws_the_table_and_spoils_no_answer():
    user = User(HOLDEM, humans=0)
    user.until("bet")
    before = user.frame
    user.screen.room = [370, 430]
    assert user.frame["table"] != before["table"]
    assert user.do("act", "check", stamp=before["stamp"])["said"] == "You check."


def saved_by(user, kind="json"):
    sent = []
    user.screen.send = sent.append
    user.do("save", kind)
    return sent[0]["file"], sent[0]["text"].encode()


def opened_by(user, name, content):
    about = {"name": name, "size": len(content), "at": 0}
    user.screen._handle_custom_msg({"do": "upload", "value": about}, [memoryview(content)])
    return user.frame


@pytest.mark.parametrize("until", [None, "freezeout"])
def test_a_saved_deal_or_match_opens_where_it_stood(until):
    first, second = User("Razz", humans=1, until=until, names=["Zoë", "", ""]), User("Orbit")
    first.until("bet")
    frame = opened_by(second, *saved_by(first))
    assert frame["notice"].startswith("Opened razz-") and frame["turn"] == first.frame["turn"]
    assert second.stepper.game.names == ("Zoë", "", "") and frame["names"][1] == "You"
    assert isinstance(second.stepper.game, pl.Match) == bool(until)


def test_opening_asks_before_it_ends_a_deal_and_a_bad_file_loses_nothing():
    user, watcher = User(HOLDEM, humans=0), User(HOLDEM, seed=2)
    user.until("bet")
    user.press("Check")
    for content in (b"", b"{", b"# Mine\n1. Deal each player two cards.\n2. The best hand wins."):
        frame = opened_by(user, "mine.txt", content)
        assert "mine.txt" in frame["error"] and frame["said"] == "You check."
    watcher.do("end")
    assert "Opening the file ends" in opened_by(user, *saved_by(watcher, "phh"))["question"]["said"]
    user.do("abandon")
    assert user.stepper.game.finish().stacks == watcher.stepper.game.stacks


def test_a_game_that_no_hand_history_can_hold_says_so():
    assert "PHH" in User("Orbit").do("save", "phh")["error"]


def test_step_through_takes_a_saved_game_and_new_names(tmp_path):
    game = pl.Game("Razz", players=2, seed=4).goto(5)
    game.save(path := tmp_path / "mine.json")
    for given in (path, str(path)):
        assert pl.step_through(given).game.hands == game.hands
    assert pl.step_through(game, names=["Zoë", "Ben"]).game.names == ("Zoë", "Ben")
    with pytest.raises(pl.PokerError, match="3 names"):
        pl.step_through(game, names=["a", "b", "c"])


@pytest.mark.parametrize(("humans", "tab"), [((), "Learn"), ((1,), "Play")])
def test_the_labs_upload_takes_a_saved_game(humans, tab):
    game = pl.Game(pl.variant("Razz").with_rules("Deuces are wild."), seed=4, humans=humans)
    lab = pl.lab("Orbit", tab="What if")
    assert upload(lab, saved_text(game.goto(6)).encode(), "x.json") == {"said": "Opened x.json."}
    assert (lab.tab, lab.variant, page(lab).game.hands) == (tab, game.variant, game.hands)
    send(lab.children[0], "tab", "What if")
    assert page(lab, tab).game.hands == game.hands and header(lab)["own"]


@pytest.mark.parametrize(("humans", "shown"), [([0], True), ([0, 1], False)])
def test_show_me_turns_up_the_bots_cards_but_not_another_persons(humans, shown):
    game = pl.Game(HOLDEM, hands=["As Ah", "7c 2d"], humans=humans, policy="call")
    while not game.over:
        game.act("check") if game.decision else game.step()
    frame = User(game).do("recall", 6)
    assert frame["position"] == 6 and ('data-card="7c"' in frame["table"]) == shown


def test_a_file_that_is_turned_down_is_not_said_to_be_open():
    lab = pl.lab(tab="Play")
    screen = page(lab).children[0]
    send(screen, "end")
    send(screen, "act", "check")
    upload(lab, saved_text(pl.Game("Razz", humans=0)).encode(), "razz.json", piece=1 << 20)
    send(screen, "keep")
    assert (header(lab)["game"], header(lab)["notice"]) == (HOLDEM, {})
