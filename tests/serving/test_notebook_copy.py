"""Copying the notebooks, and what happens to a copy when pokerlab is upgraded."""

import io
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from pokerlab import notebook_copy
from pokerlab.files import bundled

FIRST_RELEASE = "53a8ded"
COUNTING, HANDS = "course/01-counting.ipynb", "learn/01-hands.ipynb"


def ship(monkeypatch, folder):
    monkeypatch.setattr(notebook_copy, "bundled", lambda _: folder)
    return folder


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """The package's notebooks, which a test may change as an upgrade would."""
    return ship(monkeypatch, shutil.copytree(bundled("notebooks"), tmp_path / "shipped"))


@pytest.fixture
def mine(run, home, shipped):
    assert run("notebooks", home / "my class")[0] == 0
    return home / "my class"


def rewrite(path, add=None):
    """Save a notebook as JupyterLab on Windows does after running it, with any new cell."""
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=99, source="".join(cell["source"]))
    notebook["cells"].append({"cell_type": "code", "source": add or ""})
    notebook["metadata"]["language_info"]["version"] = "3.99"
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8", newline="\r\n")
    return path.read_bytes()


def newer(run, folder):
    status, out, _ = run("notebooks", folder)
    assert status == 0
    return [line.strip() for line in out.splitlines() if line.startswith("  ")]


def test_copying_never_overwrites(run, mine, shipped):
    start = mine / "start.ipynb"
    assert start.read_bytes() == (shipped / "start.ipynb").read_bytes()
    assert not (mine / "solutions").exists()
    start.write_bytes(b"my work")
    assert run("notebooks", mine, "--solutions")[0] == 0
    assert start.read_bytes() == b"my work"
    assert any((mine / "solutions").iterdir())
    status, _, err = run("notebooks", start)
    assert (status, "Cannot write" in err) == (1, True)


def test_running_editing_and_new_stored_outputs_make_nothing_out_of_date(run, mine, shipped):
    rewrite(mine / HANDS)
    rewrite(mine / COUNTING, "answer = 42")
    rewrite(shipped / "start.ipynb")
    assert newer(run, mine) == []


def test_newer_versions_are_named_with_the_way_to_get_them(run, mine, shipped):
    for name in (COUNTING, HANDS, "solutions/01-counting-solutions.ipynb"):
        rewrite(shipped / name, "mended = True")
    (shipped / "course/README.md").write_bytes(b"# Mended")
    work, ran = rewrite(mine / COUNTING, "answer = 42"), rewrite(mine / HANDS)
    for _ in range(2):
        assert sorted(newer(run, mine)) == [
            f"{COUNTING} (you edited it)",
            "course/README.md",
            HANDS,
        ]
    assert f'pokerlab notebooks --update "{mine}"' in run("notebooks")[1]
    assert [(mine / name).read_bytes() for name in (COUNTING, HANDS)] == [work, ran]


def test_updating_twice_keeps_every_version_that_the_student_had(run, mine, shipped):
    work = rewrite(mine / COUNTING, "answer = 42")
    for suffix in ("", "-2"):
        new, ran = rewrite(shipped / COUNTING, "mended = True"), rewrite(mine / HANDS)
        rewrite(shipped / HANDS, "mended = True")
        beside = f"course/01-counting-new{suffix}.ipynb"
        earlier = f"earlier-versions/learn/01-hands{suffix}.ipynb"
        out = run("notebooks", "--update")[1]
        assert beside in out and earlier in out
        assert (mine / COUNTING).read_bytes() == work
        assert (mine / beside).read_bytes() == new
        assert (mine / HANDS).read_bytes() == (shipped / HANDS).read_bytes()
        assert (mine / earlier).read_bytes() == ran
        assert newer(run, mine) == []


def test_a_failed_update_leaves_the_old_notebook_in_place(run, mine, shipped, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    rewrite(shipped / HANDS, "mended = True")
    ran = rewrite(mine / HANDS)
    monkeypatch.setattr(os, "fsync", full)
    status, _, err = run("notebooks", "--update")
    assert (status, "No space left" in err) == (1, True)
    assert (mine / HANDS).read_bytes() == ran
    assert newer(run, mine) == [HANDS]


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"cells": 7}', b"\xff\xfe\xfd"])
def test_a_damaged_record_or_notebook_costs_nothing(run, mine, shipped, damage):
    rewrite(shipped / HANDS, "mended = True")
    for name in (notebook_copy.RECORD, HANDS):
        (mine / name).write_bytes(damage)
    assert newer(run, mine) == [f"{HANDS} (you edited it)"]
    assert run("notebooks", mine, "--update")[0] == 0
    assert (mine / HANDS).read_bytes() == damage


def test_a_copy_from_the_first_release_is_understood(run, home, tmp_path, monkeypatch):
    command = ["git", "archive", "--format=zip", FIRST_RELEASE, "notebooks"]
    root = Path(__file__).parents[2]
    archive = shutil.which("git") and subprocess.run(command, cwd=root, capture_output=True).stdout
    if not archive:
        pytest.skip("This needs the repository's history.")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(tmp_path)
    shipped = ship(monkeypatch, tmp_path / "notebooks")
    mine = shutil.copytree(shipped, home / "mine")
    for path in mine.rglob("*.ipynb"):
        rewrite(path, None if path.name == "01-hands.ipynb" else "answer = 42")
    for name in (COUNTING, HANDS):
        rewrite(shipped / name, "mended = True")
    assert newer(run, mine) == [f"{COUNTING} (you edited it)", HANDS]
