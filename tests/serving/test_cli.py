import io
import os
import re
import subprocess
import sys

import pytest

import pokerlab as pl
from pokerlab.cli import main

GOOD = "# Mine\n\n1. Deal each player two cards.\n2. Bet.\n3. The best hand wins.\n"
BAD = "# Theirs \x9b2J\n\n1. Deal each player two cards.\n2. Sing.\n3. The best hand wins.\n"
EVERY_KIND_OF_QUESTION = """
import pokerlab as pl
for game in pl.variants():
    pl.odds(game, players=min(3, game.max_players), deals=40, draws="call")
pl.odds("Omaha High/Low", ["Ah Kh 2c 3d", "Qs Qd 4c 5c"], board="2h 7d 9s", exact=True)
pl.outs("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c")
pl.simulate("Seven Card Stud", players=2, deals=10)
"""


@pytest.mark.parametrize(
    "command", ["", "app", "lab", "notebooks", "warm", "list", "show", "deal", "odds", "check"]
)
def test_help(run, command):
    status, out, _ = run(*command.split(), "--help")
    assert status == 0
    assert out.startswith(f"usage: pokerlab {command}".strip())


def test_list_filters(run):
    assert len(run("list")[1].splitlines()) == len(pl.variants())
    guts = run("list", "--tag", "guts", "--players", 13)[1]
    assert [line.split("  ")[0] for line in guts.splitlines()] == ["Three Card Guts"]


def test_a_bare_number_is_an_alias(run):
    assert run("show", "88")[1].startswith("# Eighty-Eight (#598)")
    assert run("show", "#975")[1].startswith("# Orbit (#975)")
    assert run("show", "#88")[0] == 1


def test_house_rules_change_the_sheet_that_is_shown(run):
    rules = ["--rule", "Three hole cards instead of two", "--rule", "Sevens are wild."]
    sheet = run("show", "holdem", *rules)[1]
    assert "three cards face down" in sheet and "two cards face down" not in sheet
    assert "Sevens are wild." in sheet


def test_a_deal_repeats_and_a_seat_sees_only_its_own_cards(run):
    words = ("deal", "Hurricane", "AsAh", "--seed", 3, "KsKh", "--policy", "call")
    assert run(*words) == run(*words)
    assert "Seat 0 wins the pot" in run(*words)[1]
    assert "A♠" not in run(*words, "--seat", 1)[1].split("shows")[0]


def test_odds(run):
    # Nine hearts, three aces and three kings win for ace-king: 15 of the 44 unseen cards.
    status, out, _ = run("odds", "holdem", "AhKh", "QsQd", "--board", "2h 7h 9c 3s")
    assert status == 0
    assert re.search(r"34\.1|34\.09|15/44", out)


def test_a_file_serves_as_a_game(run, tmp_path):
    (sheet := tmp_path / "mine.md").write_text(GOOD, encoding="utf-8")
    assert "The game is over" in run("deal", sheet, "--rule", "Twos are wild.")[1]


def test_check_reports_coverage_and_unread_wordings(run, tmp_path):
    (sheet := tmp_path / "games.md").write_text(GOOD, encoding="utf-8")
    assert run("check", sheet)[:2] == (0, "1 of 1 game read and play to the end (100%).\n")
    sheet.write_text(GOOD + "\n" + BAD, encoding="utf-8")
    status, out, _ = run("check", sheet)
    assert status == 1
    assert "1 of 2 games" in out
    assert "    1  Sing." in out
    assert "\x9b" not in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["show", "Orbti"], "Orbit"),
        (["deal", "Orbit", "--players", "40"], "maximum of 8"),
        (["deal", "Orbit", "--seat", "9"], "no seat 9"),
        (["deal", "Orbit", "--players", "many"], "invalid int"),
        (["deal", "Orbit", "--loud"], "unrecognized"),
        (["odds", "Orbit", "AsAs"], "twice"),
        (["list", "--tag", "fun"], "The tags are"),
        (["check", "no such file.md"], "no such file.md"),
        (["lab", "--port", "http"], "a port is a number"),
        (["lab", "--port", "65536"], "a port is a number"),
        (["lab", "~no-such-user/x"], "no home folder '~no-such-user'"),
        (["notebooks", "~no-such-user/x"], "no home folder '~no-such-user'"),
        (["check", "~no-such-user/x"], "~no-such-user/x"),
        (["list", "--file", "~no-such-user/x"], "~no-such-user/x"),
        (["notebooks", "x" * 300], "Cannot write"),
        ([], "COMMAND"),
    ],
)
def test_mistakes_get_a_message_and_a_failing_status(run, words, message):
    status, out, err = run(*words)
    assert (status in (1, 2), out) == (True, "")
    assert message in err


@pytest.mark.parametrize("name", ["zzzqq", "#99999", "Freezeout", "Deal two cards.\nShowdown."])
def test_an_unknown_game_points_to_a_command_and_not_to_python(run, name):
    status, _, err = run("show", name)
    assert (status, "pl." in err, "()" in err) == (1, False, False)
    assert err.endswith(". To see the games, run: pokerlab list\n")


@pytest.mark.parametrize(
    "narrow",
    [
        {"PYTHONIOENCODING": "cp1252"},
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    ],
)
def test_redirected_output_is_utf8_whatever_the_locale(narrow):
    def redirected(*words):
        command = [sys.executable, "-m", "pokerlab", "deal", "Hurricane", *words]
        return subprocess.run(command, env=os.environ | narrow, capture_output=True)

    assert "A♠".encode() in redirected("AsAh", "--policy", "call").stdout
    if "PYTHONIOENCODING" in narrow:
        assert "♠".encode() in redirected("Z♠").stderr
        assert "♠".encode() in redirected("--seat", "♠").stderr


def test_a_terminal_without_suit_signs_keeps_its_own_encoding(monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(screen := Terminal(), "cp1252"))
    assert main(["deal", "Hurricane", "AsAh", "--policy", "call"]) == 0
    assert b"A?" in screen.getvalue()


def test_warming_leaves_nothing_to_compile(tmp_path):
    def python(*words):
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_DEBUG_CACHE": "1"}
        return subprocess.check_output([sys.executable, *words], env=env, encoding="utf-8")

    assert f"kernels are in {tmp_path}" in python("-m", "pokerlab", "warm")
    log = python("-c", EVERY_KIND_OF_QUESTION)
    assert "data loaded" in log
    assert "data saved" not in log
