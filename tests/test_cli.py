import re

import pytest

from pokerlab.cli import main
from pokerlab.library.loading import bundled

GOOD = "# Mine\n\n1. Deal each player two cards.\n2. Bet.\n3. The best hand wins.\n"
BAD = "# Theirs \x9b2J\n\n1. Deal each player two cards.\n2. Sing.\n3. The best hand wins.\n"


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "command", ["", "lab", "notebooks", "list", "show", "deal", "odds", "check"]
)
def test_help(run, command):
    status, out, _ = run(*command.split(), "--help")
    assert status == 0
    assert out.startswith(f"usage: pokerlab {command}".strip())


def test_list_filters(run):
    assert len(run("list")[1].splitlines()) == 108
    guts = run("list", "--tag", "guts", "--players", 13)[1]
    assert [line.split("  ")[0] for line in guts.splitlines()] == ["Three Card Guts"]


def test_a_bare_number_is_an_alias(run):
    assert run("show", "88")[1].startswith("# Eighty-Eight (#598)")
    assert run("show", "#975")[1].startswith("# Orbit (#975)")
    assert run("show", "#88")[0] == 1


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
    (sheet := tmp_path / "mine.md").write_text(GOOD)
    assert "The game is over" in run("deal", sheet, "--rule", "Twos are wild.")[1]


def test_check_reports_coverage_and_unread_wordings(run, tmp_path):
    (sheet := tmp_path / "games.md").write_text(GOOD)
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
        ([], "COMMAND"),
    ],
)
def test_mistakes_get_a_message_and_a_failing_status(run, words, message):
    status, out, err = run(*words)
    assert (status in (1, 2), out) == (True, "")
    assert message in err


def test_notebooks_never_overwrite(run, tmp_path):
    folder = tmp_path / "my class"
    assert run("notebooks", folder)[0] == 0
    start = folder / "start.ipynb"
    assert start.read_bytes() == (bundled("notebooks") / "start.ipynb").read_bytes()
    assert not (folder / "solutions").exists()
    start.write_text("my work")
    assert run("notebooks", folder, "--solutions")[0] == 0
    assert start.read_text() == "my work"
    assert any((folder / "solutions").iterdir())
    status, _, err = run("notebooks", start)
    assert (status, "Cannot write" in err) == (1, True)
