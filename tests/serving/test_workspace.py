"""Which folder ``pokerlab lab`` opens."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from pokerlab import cli, workspace
from pokerlab.files import bundled

USUAL = "pokerlab-notebooks"


@pytest.fixture
def lab(run, monkeypatch):
    """Run the command in a folder, and return the folder that it opens."""

    def lab(here, *words):
        here.mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(here)
        monkeypatch.setattr(cli, "open_lab", lambda *given: opened.extend(given))
        opened = []
        status, lab.said, _ = run("lab", *words)
        folder, lab.options = opened
        assert (status, lab.said.splitlines()[-1]) == (0, f"Opening {folder}")
        return folder

    return lab


def unrecorded(folder):
    """A copy as the first release made it: the notebooks, and nothing else."""
    return shutil.copytree(bundled("notebooks"), folder, ignore=shutil.ignore_patterns(".*"))


def test_the_first_copy_is_opened_from_anywhere(lab, home, tmp_path):
    mine = lab(tmp_path / "drive")
    assert mine == tmp_path / "drive" / USUAL
    for here in (home, tmp_path / "elsewhere", mine, mine / "course", mine / "notes" / "week 1"):
        assert lab(here) == mine
    assert list(tmp_path.rglob("start.ipynb")) == [mine / "start.ipynb"]


def test_a_named_folder_wins_and_is_opened_again(lab, home):
    first = lab(home)
    assert lab(first, "~/second") == home / "second"
    assert lab(home / "elsewhere") == home / "second"
    assert str(first) in lab.said
    assert lab(first / "learn") == lab(home) == first


def test_a_copy_for_handing_out_does_not_displace_your_own(lab, run, home):
    mine = unrecorded(home / "Documents" / USUAL)
    run("notebooks", home / "handout")
    assert lab(home / "elsewhere") == mine


def test_a_copy_that_was_never_opened_is_found(lab, run, home):
    run("notebooks", "poker")
    assert lab(home / "elsewhere") == home / "poker"


@pytest.mark.parametrize("place", ["", "Desktop", "Documents/Maths [2]"])
def test_an_unrecorded_copy_is_found_in_the_home_folder(lab, home, tmp_path, place):
    mine = unrecorded(home / place / USUAL)
    assert lab(tmp_path / "elsewhere") == mine


@pytest.mark.parametrize(("name", "here"), [("any name", "any name/learn"), (USUAL, "essays")])
def test_an_unrecorded_copy_is_found_nearby(lab, tmp_path, name, here):
    mine = unrecorded(tmp_path / "drive" / name)
    assert lab(tmp_path / "drive" / here) == mine


def test_of_several_unrecorded_copies_the_one_with_work_in_it_is_opened(lab, home):
    before, mine, after = (unrecorded(home / name / USUAL) for name in "abc")
    (mine / "start.ipynb").write_bytes(b"my work")
    assert lab(home) == mine
    assert str(before) in lab.said and str(after) in lab.said


def test_a_clones_own_notebooks_are_not_a_copy(lab, home):
    mine = lab(home)
    (home / "clone" / "catalogue").mkdir(parents=True)
    assert lab(unrecorded(home / "clone" / "notebooks")) == mine


def test_a_deleted_copy_and_a_damaged_list_are_passed_over(lab, home):
    shutil.rmtree(lab(home, "gone"))
    assert lab(home / "a") == home / "a" / USUAL
    (home / ".pokerlab-folders.json").write_bytes(b"[")
    assert lab(home / "b") == home / "a" / USUAL


def test_an_options_value_is_not_taken_for_the_folder(lab, home):
    assert lab(home, "--port", 0, "--log-level", "WARN", "--no-browser") == home / USUAL
    assert lab.options == ["--port=0", "--log-level=WARN", "--no-browser"]
    assert lab(home, "--ServerApp.base_url", "x", "--ip", "127.0.0.1", "mine") == home / "mine"
    assert lab.options == ["--ip=127.0.0.1", "--ServerApp.base_url=x"]


def test_an_account_whose_home_is_missing_is_refused(run, home, monkeypatch):
    expand = os.path.expanduser
    monkeypatch.setattr(os.path, "expanduser", lambda x: expand(x.replace("~nobody", "~/none")))
    status, _, err = run("notebooks", "~nobody/x")
    assert (status, "no home folder '~nobody'" in err) == (1, True)
    assert not any(home.iterdir())


def test_on_windows_ctrl_c_is_left_to_the_server(monkeypatch, home):
    def interrupted(_, env):
        signal.raise_signal(signal.SIGINT)
        return 7

    before = signal.getsignal(signal.SIGINT)
    monkeypatch.setattr(subprocess, "call", interrupted)
    monkeypatch.setattr(sys, "platform", "win32")
    try:
        assert workspace.open_lab(home, []) == 7
    except KeyboardInterrupt:
        pytest.fail("The command did not wait for the server.")
    finally:
        signal.signal(signal.SIGINT, before)
