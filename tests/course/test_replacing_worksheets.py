"""Writing worksheets over earlier ones. Failures are staged, since root can write anywhere."""

import errno
import os
import re
import shutil
from itertools import count
from pathlib import Path

import pytest

from pokerlab import PokerError
from pokerlab.course import worksheets

# Written by version 0.1 for the second student, प्रिया, whose file it called 02-प-र-य.html.
EARLIER = Path(__file__).with_name("sheet-from-0.1.html")


def everything(folder):
    return {p.relative_to(folder): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def first(folder):
    return worksheets(["Ada", "Ben", "Cy"], folder, lessons=1, seed=1)


def second(folder):
    return worksheets(["Ada", "Dee"], folder, lessons=1, seed=2, overwrite=True)


def break_step(patch, step, error):
    """The write or rename of that number does its work or half of it, and then raises."""
    steps, replace = count(), os.replace

    def writing(descriptor):
        if next(steps) == step:
            os.ftruncate(descriptor, 100)
            raise error

    def replacing(source, target):
        broken = next(steps) == step
        if not (broken and isinstance(error, OSError)):
            replace(source, target)
        if broken:
            raise error

    patch.setattr(os, "fsync", writing)
    patch.setattr(os, "replace", replacing)


@pytest.mark.parametrize("earlier", [True, False])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "Disk full"), KeyboardInterrupt()])
def test_a_failure_at_any_step_changes_nothing(tmp_path, error, earlier):
    folder = tmp_path / "term" / "week"
    if earlier:
        first(folder)
    before = everything(tmp_path)
    for step in count():
        with pytest.MonkeyPatch.context() as patch:
            break_step(patch, step, error)
            try:
                second(folder)
                break
            except PokerError as refusal:
                assert re.match(r"Cannot write .*week.[^.]*\.(html|csv): Disk full", str(refusal))
            except KeyboardInterrupt:
                pass
        assert everything(tmp_path) == before, step
    assert step >= 10  # Five files were each written and then moved.
    assert everything(folder) == everything(second(tmp_path / "fresh").key.parent)


@pytest.mark.parametrize("name", ["answer-key.csv", "students/02-dee.html"])
def test_a_folder_in_a_files_place_is_named_and_kept(tmp_path, name):
    first(tmp_path)
    (tmp_path / name).unlink(missing_ok=True)
    (tmp_path / name / "notes").mkdir(parents=True)
    before = everything(tmp_path)
    with pytest.raises(PokerError, match=f"{Path(name).name}: a folder has that name"):
        second(tmp_path)
    assert everything(tmp_path) == before


@pytest.mark.parametrize("name", ["out", "out/students"])
def test_a_file_in_a_folders_place_is_kept(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"notes")
    before = everything(tmp_path)
    with pytest.raises(PokerError, match="Cannot write"):
        second(tmp_path / "out")
    assert everything(tmp_path) == before


def test_a_read_only_file_stops_it(tmp_path, monkeypatch):
    key = first(tmp_path).key
    before = everything(tmp_path)
    monkeypatch.setattr(os, "access", lambda path, _: path != key)
    with pytest.raises(PokerError, match=r"answer-key\.html: it is read-only"):
        second(tmp_path)
    assert everything(tmp_path) == before


def test_old_files_that_cannot_be_put_back_are_kept(tmp_path, monkeypatch):
    first(tmp_path)
    before = sorted(filter(None, everything(tmp_path).values()))

    def refuse(*_):
        raise OSError(errno.EIO, "Input/output error")

    break_step(monkeypatch, 8, OSError(errno.EIO, "Input/output error"))
    monkeypatch.setattr(os, "rename", refuse)
    with pytest.raises(PokerError, match=r"It is kept.*\.pokerlab-"):
        second(tmp_path)
    assert set(before) <= set(everything(tmp_path).values())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_private_key_stays_private(tmp_path):
    first(tmp_path).key.chmod(0o600)
    assert second(tmp_path).key.stat().st_mode & 0o777 == 0o600


def test_only_the_new_set_remains_and_other_files_are_untouched(tmp_path):
    made = first(tmp_path / "week")
    students, ben = made.sheets[1].parent, made.sheets[1].read_bytes()
    mine = {
        "02-ben-marked.html": ben,
        "02-ben.html.bak": ben,
        "07-ben.html": ben,
        "04-eve.html": b"<html>Eve's project</html>",
        "05-photo.html": b"\xff\xd8",
    }
    fresh = second(tmp_path / "fresh").sheets[0].parent
    for folder in (students, fresh):
        (folder / "06-folder.html").mkdir()
        for name, content in mine.items():
            (folder / name).write_bytes(content)
    shutil.copy(EARLIER, students / "02-प-र-य.html")
    second(tmp_path / "week")
    assert everything(tmp_path / "week") == everything(tmp_path / "fresh")


def test_a_class_that_shrinks_below_a_hundred_leaves_no_sheet_behind(tmp_path):
    worksheets(100, tmp_path, lessons=1)
    made = worksheets(2, tmp_path, lessons=1, overwrite=True)
    assert set((tmp_path / "students").iterdir()) == set(made.sheets)


def test_earlier_sheets_are_not_removed_or_mixed_in_unless_asked(tmp_path):
    (tmp_path / "students").mkdir()
    shutil.copy(EARLIER, tmp_path / "students" / "02-प-र-य.html")
    with pytest.raises(PokerError, match="overwrite=True"):
        first(tmp_path)
    assert len(everything(tmp_path)) == 2
