"""Files as buttons handle them: saved as text, renamed on the way, and opened from their bytes."""

import json
from pathlib import Path

import pytest

import pokerlab as pl
from pokerlab.errors import without_python
from pokerlab.play.opening import names_a_file, open_to_show, open_upload
from pokerlab.play.saving import file_name, saved_text

SAVED = Path(__file__).parent / "saved"
SHEET = "# Kitchen\n\n1. Deal each player five cards face down.\n2. Showdown, high hand wins.\n"
HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
actions = ["d dh p1 AhKh", "d dh p2 7c2d", "p2 f"]
"""
NAMES = ["a (1).json", "a.json.txt", "A.JSON", "a.phh", "A.PHH.TXT", "a.md", "a", "a.db", ""]


def prepared(**options):
    deal = {"hands": ["Ah Kh", "Qs Qd"], "board": "Qh 7h 2c 9s 3h", "names": ["Zoë", "Ben"]}
    return pl.Game("Texas Hold'em", **deal | {"humans": [0], "policy": "call"} | options)


def sent(game):
    return open_upload(file_name(game), saved_text(game).encode())


def played(game, prefer):
    """To the end, with each person taking the first of these actions that is on offer."""
    while decision := game.advance().decision:
        game.act(next(x for word in prefer for x in decision.options if x.startswith(word)))
    return game


@pytest.mark.parametrize(
    ("name", "encoding"), list(zip(NAMES, ["utf-8", "utf-8-sig", "utf-16"] * 3, strict=True))
)
def test_the_content_says_what_a_file_is_whatever_its_name(name, encoding):
    def opened(text):
        return open_upload(name, text.replace("\n", "\r\n").encode(encoding))

    assert opened(saved_text(prepared())).game.names == ("Zoë", "Ben")
    assert opened(HAND).game.finish().stacks == (51, 49)
    assert opened(SHEET) is None


def test_game_open_goes_by_content_too(tmp_path):
    (tmp_path / "hand.txt").write_text(HAND, encoding="utf-8")
    (tmp_path / "deal.phh").write_text(saved_text(prepared().advance()), encoding="utf-8")
    assert pl.Game.open(tmp_path / "hand.txt").stacks == (51, 49)
    assert open_to_show(tmp_path / "hand.txt").events == ()
    assert open_to_show(tmp_path / "deal.phh").hands == (("Ah", "Kh"), ("Qs", "Qd"))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("deal.txt", '{"format": "pokerlab game", "vers', "cut short"),
        ("deal.txt", '```json\n{"format": "pokerlab game"}\n```', "not JSON from line 1"),
        ("DEAL.JSON.TXT", "", "it is empty"),
        ("lesson.ipynb", '{"cells": []}', "not a saved pokerlab game"),
        ("hand.txt", HAND[:-12], "not TOML"),
        ("hand.phh", "# Nothing yet", "holds no hand"),
        ("HH1.txt", "Hand #1\n*** HOLE CARDS ***\nAda: folds", "poker site's own format"),
    ],
)
def test_a_spoiled_file_is_refused_as_what_it_was_and_without_python(name, text, cause):
    with without_python(), pytest.raises(pl.PokerError, match=f"^{name}.*{cause}") as caught:
        open_upload(name, text.encode())
    assert not any(code in str(caught.value) for code in ("pl.", "Game.", "()"))


def test_a_file_of_several_hands_offers_each():
    other = HAND.replace("AhKh", "5s5d") + "finishing_stacks = [40, 49]\n"
    first = open_upload("day.phhs", f"[3]\n{HAND}[7]\n{other}".encode())
    assert (first.hands, first.said) == (["3", "7"], "Opened hand 3 of day.phhs.")
    second = first.other("7")
    assert second.game.events == () and second.game.finish().hands[0] == ("5s", "5d")
    assert len(second.doubts) == 1 and second.said.endswith(second.doubts[0])
    assert open_upload("one.phh", HAND.encode()).hands == []


def test_bad_hands_at_the_top_are_passed_over_and_owned_up_to():
    bad = "".join(f"[{n}]\n{HAND.replace('p2 f', 'p1 f')}" for n in (1, 2))
    opened = open_upload("day.phhs", f"{bad}[3]\n{HAND}".encode())
    assert opened.hand == "3" and "hand 1 of" in opened.said and "2 hands were" in opened.said
    with pytest.raises(pl.PokerError, match="Cannot replay hand 1 of"):
        open_upload("day.phhs", bad.encode())


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.json")), ids=lambda path: path.stem)
def test_older_files_open_from_their_bytes(path):
    saved = json.loads(path.read_bytes())
    game = open_upload("download", path.read_bytes()).game
    assert [f"{x}" for x in game.record.cards] == " ".join(saved["cards"]).split()
    assert game.record == pl.Game.open(path, policy="sensible").record


@pytest.mark.parametrize("tried_first", [False, True])
@pytest.mark.parametrize(("prefer", "won"), [(["check"], 1), (["bet", "check"], 9)])
def test_a_prepared_deal_is_played_from_its_start(tried_first, prefer, won):
    game = played(prepared(), ["fold", "check"]).goto(0) if tried_first else prepared()
    opened = sent(game)
    assert (opened.game.events, opened.game.humans, opened.doubts) == ((), (0,), ())
    result = played(opened.game, prefer).result
    assert result.high[0].category == "flush" and result.net == (won, -won)


def test_cards_that_were_left_to_chance_are_the_same_for_everyone():
    text = saved_text(prepared(hands=["Ah ??"], board=None, players=3, names=None)).encode()
    bold, meek = (played(open_upload("a", text).game, x) for x in (["bet"], ["check"]))
    assert (bold.hands, bold.board) == (meek.hands, meek.board) and bold.stacks != meek.stacks


def test_house_rules_and_a_match_in_mid_deal_come_back():
    wild = pl.variant("Cold Hands").with_rules("Deuces are wild.")
    match = pl.Match(wild, until=3, hands=["2c 2d As Ah Ad", "Ks Qs Js Ts 9s"], seed=1).goto(4)
    again = sent(match).game
    assert (again.until, again.events) == (3, match.events)
    while not again.deals:
        again.step()
    assert again.stacks == (201, 199)


def test_a_policy_function_is_a_doubt_only_if_it_has_choices_left():
    game = prepared(policy=lambda view, decision, rng: decision.passive)
    assert "sensible" in sent(game).said
    assert sent(game.finish()).doubts == ()


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Texas Hold'em", "texas-holdem-deal.json"),
        ("../Zoë’s High/Low: <b>", "zoës-high-low-b-deal.json"),
        ("♠♥", "poker-deal.json"),
        ("x" * 190, "x" * 50 + "-deal.json"),
    ],
)
def test_a_file_is_named_after_its_game(name, file):
    assert file_name(pl.Game(pl.variant("Razz").with_rules("Twos are wild.", name=name))) == file
    assert file_name(pl.Match("Razz"), ".phh") == "razz-match.phh"


def test_a_path_is_told_from_a_games_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("Razz", "lesson"):
        Path(name).touch()
    paths = ["absent.json", "A.PHH", "day.phhs", "deal.json.txt", "lesson", Path("Razz")]
    games = ["Razz", "Dr. Pepper", "Omaha High/Low", "Razzz", "", "a\0b", "x" * 9999, 975, None]
    assert [x for x in paths + games if names_a_file(x, pl.variants())] == paths
