import csv
from fractions import Fraction
from html import unescape
from math import comb

import pandas as pd
import pytest

from pokerlab import PokerError
from pokerlab.course import worksheets
from pokerlab.course.bank import EXERCISES


def key_rows(made):
    with made.spreadsheet.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def questions(made):
    sheets = {}
    for row in key_rows(made):
        sheets.setdefault(row["sheet"], []).append(row["text"])
    return list(map(tuple, sheets.values()))


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("lesson", range(1, 10))
def test_a_class_gets_different_sheets_and_none_is_the_lessons(tmp_path, lesson):
    asked = questions(worksheets(30, tmp_path, lessons=lesson))
    assert len(set(asked)) == 30 and {len(sheet) for sheet in asked} == {5}
    solved = {found.question().text for found in EXERCISES.values()}
    assert solved.isdisjoint(text for sheet in asked for text in sheet)


def test_the_key_answers_each_students_own_sheet(tmp_path):
    made = worksheets(["Ada", "Ben", "Ada"], tmp_path, lessons=[2, 7], questions=5)
    pages = [unescape(path.read_text(encoding="utf-8")) for path in made.sheets]
    key = unescape(made.key.read_text(encoding="utf-8"))
    assert len(key_rows(made)) == 30 and len(set(questions(made))) == 3
    for row in key_rows(made):
        page = pages[int(row["sheet"]) - 1]
        assert row["text"] in page and row["student"] in page
        assert row["working"] in key and row["working"] not in page
        if row["exercise"] == "2.1":
            outs = int(row["text"].split(" of the rest")[0].split()[-1])
            right = 1 - Fraction(comb(47 - outs, 2), comb(47, 2))
            assert float(row["answer"]) == float(right) and str(right) in key


def test_the_seed_fixes_the_sheets_and_a_late_student_changes_none(tmp_path):
    first = worksheets(["Ada", "Ben"], tmp_path / "a", seed=4)
    worksheets(pd.Series(["Ada", "Ben"]), tmp_path / "b", seed=4)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    later = worksheets(["Ada", "Ben", "Cy"], tmp_path / "c", seed=4)
    assert questions(later)[:2] == questions(first)
    assert questions(worksheets(["Ada", "Ben"], tmp_path / "d", seed=5)) != questions(first)


def test_names_stay_text(tmp_path):
    names = ["<script>x</script>", "../../up", "=1+1", "@a", "007", 'O"Neil, Jo', "李" * 300, "?"]
    made = worksheets(names, tmp_path / "out", lessons=1, title="<script>t</script>")
    assert {path.parent for path in made.sheets} == {tmp_path / "out" / "students"}
    assert len(contents(tmp_path)) == len(names) + 3
    for path in (*made.sheets, made.together, made.key):
        assert "<script" not in path.read_text(encoding="utf-8")
    together = unescape(made.together.read_text(encoding="utf-8"))
    assert all(name in together for name in names)
    rows = key_rows(made)
    assert list(dict.fromkeys(row["student"].removeprefix("'") for row in rows)) == names
    assert not any(row["student"][0] in "=+-@0" for row in rows)


def test_nothing_is_overwritten_unless_asked(tmp_path):
    (tmp_path / "answer-key.csv").write_text("my marks")
    before = contents(tmp_path)
    with pytest.raises(PokerError, match="overwrite=True"):
        worksheets(2, tmp_path)
    assert contents(tmp_path) == before
    assert len(key_rows(worksheets(2, tmp_path, overwrite=True))) == 2 * 9 * 2


@pytest.mark.parametrize(
    ("students", "options", "cause"),
    [
        ("Ada", {}, "list of names"),
        ([], {}, "at least 1"),
        (True, {}, "whole number"),
        (10**9, {}, "at most"),
        (["Ada", " "], {}, "needs a name"),
        (["Ada", float("nan")], {}, "needs a name"),
        (pd.DataFrame({"name": ["Ada"]}), {}, "column"),
        (2, {"lessons": 10}, "at most 9"),
        (2, {"lessons": "3"}, "whole number"),
        (2, {"lessons": []}, "empty"),
        (2, {"questions": 6}, "at most 5"),
        (2, {"seed": "x"}, "seed"),
        (2, {"overwrite": "no"}, "True or False"),
        (200, {"lessons": 1, "questions": 1}, "different worksheets"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(tmp_path, students, options, cause):
    with pytest.raises(PokerError, match=cause):
        worksheets(students, tmp_path / "out", **options)
    assert not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "out").write_text("notes")
    with pytest.raises(PokerError, match="Cannot write"):
        worksheets(2, tmp_path / "out")
