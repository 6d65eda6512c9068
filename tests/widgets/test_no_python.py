"""Someone at a widget has only its controls, so no message there names an argument or a call."""

import re

import pytest
from lab_user import Asker, Writer, header, send, upload
from stepper_user import User

import pokerlab as pl

PYTHON = re.compile(
    r"[a-z]=|\w\(|\bpl\.|function|Python|\b(?:None|True|False)\b[^ ]|\b[a-z]+_[a-z]"
)
TWO_GAMES = "# {}\n\n1. Deal each player five cards face down.\n2. The best hand wins.\n\n"


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr("pokerlab.widgets.what_if.worker.PAUSE", 0)
    monkeypatch.setattr("pokerlab.probability.solving.MOST_BY_DEFAULT", 2000)


def plain(message):
    assert message and not PYTHON.search(message), message


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("game", name) for name in ("Freezeout", "qqqqzzzz", "1. Bet.\n2. Bet.", 999_999)),
        ("until", "two pots"),
        ("until", "0"),
        ("players", "99"),
        ("stacks", "1 2"),
        ("blinds", "2/1"),
        ("bring_in", "1"),
        ("big_blind_ante", "1"),
        ("bets", "0"),
        ("seed", "x"),
        ("act", "raise 999"),
        ("save", "phh"),
    ],
)
def test_the_stepper(field, value):
    user = User("Orbit" if field == "save" else "Omaha Hi-Lo", humans=0)
    user.until("bet")
    plain(user.do(field, value)["error"])


def test_the_game_box_and_uploads():
    lab = pl.lab()
    send(lab.children[0], "game", "qqqqzzzz")
    plain(header(lab)["notice"]["said"])
    for name, content in (("a.json", b"{}"), ("a.phh", b"variant = 'NT'"), ("a.md", b"\0\1")):
        plain(upload(lab, content, name)["said"].replace("starting_stacks", ""))
    plain(str(Writer(TWO_GAMES.format("A") + TWO_GAMES.format("B"), lab).reading["problem"]))
    lab.close()


@pytest.mark.parametrize(
    ("text", "given", "about", "dealing"),
    [
        ("gibberish", "", "deck", {}),
        ("the winner sings", "", "deck", {}),
        ("an ace " * 300, "", "deck", {}),
        ("an ace", "the number of kings", "deck", {}),
        ("an ace", "five aces", "deck", {}),
        ("an ace", "", "deck", {"cards": 60}),
        ("an ace", "", "deck", {"cards": None, "replace": True}),
        ("the tenth card is an ace", "", "deck", {}),
        ("an ace in five cards from a deck of 40", "", "deck", {}),
        ("an ace in five cards", "a king in six cards", "deck", {}),
        ("each player has an ace", "", "deck", {}),
        ("north has an ace", "", "deck", {}),
        ("seat 0 folds", "", "table", {}),
        ("one of 9 players is dealt AA", "", "game", {}),
        ("seat 0 wins", "seat 0 is dealt AA", "table", {}),
        ("seat 0 wins", "seat 0 makes a royal flush and seat 1 makes four of a kind", "game", {}),
    ],
)
def test_the_question_box(text, given, about, dealing):
    user = Asker("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c 4s")
    plain(user.ask(text, given, about, **dealing).get("error"))


def test_notes_and_what_ifs_own_refusals():
    user = Asker("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c 4s 5s")
    plain(" ".join(user.ask("an ace", cards=None)["answer"]["notes"]))
    plain(user.answer["outs"]["none"])
    plain(user.do("rule", "Everybody dances on the table.")["error"])
    plain(user.do("hand", [0, "nonsense"])["refused"]["why"])
    user.widget.load(pl.Game("Kuhn", seed=1).finish())
    plain(user.ask("seat 0 wins", about="table")["error"])
    rules = "1. Deal each player one card face up.\n2. If a queen is dealt face up, redeal.\n"
    user = Asker(pl.read(rules + "3. The best hand wins."), ["Qs", ""])
    with pytest.raises(pl.PokerError):
        _ = user.answer
    plain(user.screen.answer["error"])


def test_python_still_hears_of_python():
    assert "pl.Match" not in User().do("game", "Freezeout")["error"]
    with pytest.raises(pl.PokerError, match=r"pl\.Match"):
        pl.variant("Freezeout")
    with pytest.raises(pl.PokerError, match="cards="):
        pl.chance("an ace", cards=60)
