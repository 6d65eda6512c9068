"""A different printable worksheet for each student, and the key to them all."""

import csv
import io
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from math import prod
from numbers import Integral
from pathlib import Path
from random import Random
from typing import NamedTuple

from pokerlab.course.bank import EXERCISES, LESSONS
from pokerlab.course.checking import written
from pokerlab.course.questions import Exercise, Question
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.views.drawing import as_text

MOST_STUDENTS = 1000
_STYLE = """
body { font: 11.5pt/1.4 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em;
  color: #000; background: #fff }
section + section { break-before: page; margin-top: 3em }
h1 { font-size: 17pt; margin: 0 } h2 { font-size: 13pt; margin: 1em 0 .2em; break-after: avoid }
h1, h2, .name { overflow-wrap: anywhere }
.name { border-bottom: 1px solid; padding: .4em 0; margin: 0 }
.note { font-size: 10pt; font-style: italic; margin: .3em 0; break-after: avoid }
li { break-inside: avoid; margin-top: .7em }
.answer { margin-top: 3.4em; text-align: right }
table { border-collapse: collapse; width: 100%; font-size: 10pt; break-inside: avoid }
th, td { border-bottom: 1px solid #bbb; padding: .2em .6em .2em 0; text-align: left }
@media print { body { margin: 0; max-width: none } section + section { margin-top: 0 } }
"""


class _Sheet(NamedTuple):
    number: int
    student: str
    asked: list[tuple[Exercise, Question]]


@dataclass(frozen=True, repr=False)
class Worksheets:
    """Where the files went: a sheet for each student, all of them ``together``, and the key."""

    sheets: tuple[Path, ...]
    together: Path
    key: Path
    spreadsheet: Path

    def __repr__(self) -> str:
        return (
            f"Worksheets: {len(self.sheets)}, in {self.sheets[0].parent}\n"
            f"To print them all: {self.together}\n"
            f"Answer key: {self.key} and {self.spreadsheet}"
        )


def worksheets(
    students: Iterable[str] | int,
    folder: str | os.PathLike[str] = "worksheets",
    *,
    lessons: Iterable[int] | int | None = None,
    questions: int | None = None,
    seed: int = 0,
    title: str = "Probability at the card table",
    overwrite: bool = False,
) -> Worksheets:
    """Write a worksheet for each of ``students``, given as names or as how many, and a key.

    Everyone gets the same kinds of question with different numbers: ``questions`` from each of
    ``lessons``. The same names and ``seed`` always give the same sheets.
    """
    if not isinstance(folder, str | os.PathLike) or "\0" in str(folder):
        raise PokerError(f"folder must be a path, such as 'week-3', not {quoted(folder)}.")
    if not isinstance(title, str):
        raise PokerError(f"title must be text, not {quoted(title)}.")
    if not isinstance(overwrite, bool):
        raise PokerError(f"overwrite must be True or False, not {quoted(overwrite)}.")
    seed = whole(seed, "seed")
    sheets = _deal(_names(students), _chosen(lessons, questions, seed), seed)
    root, digits = Path(folder).expanduser(), max(2, len(str(len(sheets))))
    made = Worksheets(
        tuple(root / "students" / f"{s.number:0{digits}}-{_slug(s.student)}.html" for s in sheets),
        root / "all-worksheets.html",
        root / "answer-key.html",
        root / "answer-key.csv",
    )
    pages = [_worksheet(sheet, title) for sheet in sheets]
    files = {path: _page(title, page) for path, page in zip(made.sheets, pages, strict=True)}
    files[made.together] = _page(title, "".join(pages))
    files[made.key] = _page(f"Answer key: {title}", _key(sheets, title, seed))
    files[made.spreadsheet] = _spreadsheet(sheets)
    _write(files, overwrite)
    return made


def _names(students: object) -> list[str]:
    if isinstance(students, Integral):
        return [""] * whole(students, "The number of students", 1, MOST_STUDENTS)
    if isinstance(students, str | bytes) or not isinstance(students, Iterable):
        raise PokerError(
            f"students must be a list of names or a number, not {quoted(students)}. "
            "Write ['Ada', 'Ben'], or 25."
        )
    if hasattr(students, "columns"):
        raise PokerError("students is a whole table. Give its column of names, as table['name'].")
    names = list(students)
    for name in names:
        if not isinstance(name, str) or not name.strip():
            raise PokerError(f"Every student needs a name, as text, but one is {quoted(name)}.")
    whole(len(names), "The number of students", 1, MOST_STUDENTS)
    return [" ".join(name.split()) for name in names]


def _chosen(lessons: object, questions: int | None, seed: int) -> list[Exercise]:
    """By default, every exercise of one lesson, or two from each of several."""
    given = LESSONS if lessons is None else lessons
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    numbers = sorted({whole(number, "A lesson", 1, len(LESSONS)) for number in several})
    if not numbers:
        raise PokerError(f"lessons is empty. Name at least one, from 1 to {len(LESSONS)}.")
    chosen: list[Exercise] = []
    for number in numbers:
        pool = [found for found in EXERCISES.values() if found.lesson == number]
        usual = 2 if numbers[1:] else len(pool)
        count = usual if questions is None else whole(questions, "questions", 1, len(pool))
        picked = Random(f"{seed} {number}").sample(range(len(pool)), count)
        chosen += [pool[place] for place in sorted(picked)]
    return chosen


def _deal(names: list[str], chosen: list[Exercise], seed: int) -> list[_Sheet]:
    """In order, so that a name added at the end changes nobody else's sheet."""
    possible = prod(len(found.settings) - 1 for found in chosen)
    if possible < len(names):
        raise PokerError(
            f"These questions make only {possible} different worksheets, and there are "
            f"{len(names)} students. Ask for more questions or more lessons."
        )
    taken: set[tuple[int, ...]] = set()
    namesakes: Counter[str] = Counter()
    sheets = []
    for number, name in enumerate(names, 1):
        namesakes[name] += 1
        rng = Random(ascii((seed, name, namesakes[name])))
        # Version 0 is the lesson's own, which has a worked solution.
        while (versions := tuple(rng.randrange(1, len(e.settings)) for e in chosen)) in taken:
            pass
        taken.add(versions)
        asked = [(e, e.question(version)) for e, version in zip(chosen, versions, strict=True)]
        sheets.append(_Sheet(number, name, asked))
    return sheets


def _slug(name: str) -> str:
    """Letters and digits only, and short enough for any file system."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    return "-".join(words)[:40].strip("-") or "worksheet"


def _page(title: str, body: str) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        f"<title>{as_text(title)}</title><style>{_STYLE}</style></head><body>{body}</body></html>\n"
    )


def _worksheet(sheet: _Sheet, title: str) -> str:
    """It does not show the seed, from which a student could make the key."""
    parts = [
        f'<section><h1>{as_text(title)}</h1><p class="name">Sheet {sheet.number}. '
        f"Name: <b><bdi>{as_text(sheet.student)}</bdi></b></p>"
        '<p class="note">Show your working. Give counts exactly, and other answers as fractions '
        "or to three significant figures.</p>"
    ]
    for lesson, asked in groupby(enumerate(sheet.asked, 1), lambda item: item[1][0].lesson):
        heading, reminder = map(as_text, LESSONS[lesson])
        parts.append(f'<h2>{heading}</h2><p class="note">{reminder}</p><ol>')
        parts += [
            f'<li value="{number}">{as_text(question.text)}'
            f'<div class="answer">Answer: {"_" * 18}</div></li>'
            for number, (_, question) in asked
        ]
        parts.append("</ol>")
    return "\n".join([*parts, "</section>"])


def _key(sheets: list[_Sheet], title: str, seed: int) -> str:
    parts = [
        f'<h1>Answer key: {as_text(title)}</h1><p class="note">Seed {seed}. C(n, k) is the number '
        "of ways to choose k things from n.</p>"
    ]
    for sheet in sheets:
        parts.append(
            f"<h2>Sheet {sheet.number} <bdi>{as_text(sheet.student)}</bdi></h2><table><tr>"
            '<th width="10%">Question</th><th width="13%">Like exercise</th>'
            '<th width="30%">Answer</th><th>Working</th></tr>'
        )
        for number, (found, question) in enumerate(sheet.asked, 1):
            cells = (number, found.name, written(question), question.working)
            parts.append(f"<tr>{''.join(f'<td>{as_text(cell)}</td>' for cell in cells)}</tr>")
        parts.append("</table>")
    return "\n".join(parts)


def _spreadsheet(sheets: list[_Sheet]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark, Excel garbles accents and suit signs.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(["sheet", "student", "question", "exercise", "text", "answer", "working"])
    for sheet in sheets:
        # A spreadsheet would run =1+1, and turn 007 or 3-4 into a number or a date.
        name = sheet.student if sheet.student[:1].isalpha() else f"'{sheet.student}"
        for number, (found, question) in enumerate(sheet.asked, 1):
            answer = question.answer if question.kind == "count" else float(question.answer)
            row = [number, found.name, question.text, answer, question.working]
            table.writerow([sheet.number, name if sheet.student else "", *row])
    return text.getvalue()


def _write(files: Mapping[Path, str], overwrite: bool) -> None:
    existing = [path for path in files if os.path.lexists(path)]
    if existing and not overwrite:
        raise PokerError(
            f"{existing[-1]} already exists, so nothing was written. Choose another folder, or "
            "pass overwrite=True to replace it."
        )
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb" if overwrite else "xb") as file:
                file.write(text.encode("utf-8", "replace"))
    except OSError as error:
        raise PokerError(
            f"Cannot write {error.filename}: {error.strerror}. Choose a folder that you can "
            "write to."
        ) from None
