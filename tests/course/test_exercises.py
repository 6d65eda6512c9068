import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from course_twins import TWINS

from pokerlab import PokerError, course
from pokerlab.course.bank import EXERCISES
from pokerlab.course.checking import mark, written

every_exercise = pytest.mark.parametrize("name", EXERCISES)


def versions(name):
    return [EXERCISES[name].make(**settings) for settings in EXERCISES[name].settings]


@every_exercise
def test_every_version_agrees_with_another_method(name):
    for settings, question in zip(EXERCISES[name].settings, versions(name), strict=True):
        twin = TWINS[name](**settings)
        assert float(question.answer) == pytest.approx(float(twin), rel=1e-9, abs=1e-12), settings
        assert mark(question, twin if question.answer else 0), settings


@every_exercise
def test_versions_read_differently(name):
    texts = [question.text for question in versions(name)]
    assert len(set(texts)) == len(texts) > 5


@every_exercise
def test_each_common_mistake_gets_its_own_advice(name):
    question = EXERCISES[name].question()
    assert question.mistakes
    for advice, mistake in question.mistakes.items():
        for given in (mistake, float(mistake)):
            verdict = course.check(name, given)
            assert not verdict and repr(verdict) == f"Not yet. {advice}"


@every_exercise
def test_near_misses_fail_and_sensible_rounding_passes(name):
    question = EXERCISES[name].question()
    right = question.answer
    if question.kind == "count":
        good = [right, float(right), f"{right:,}", np.int64(right)]
        bad = [right + 1, right - 1, right + 0.4, -right]
    else:
        good = [right, float(right), *(float(f"{float(right):.{n}g}") for n in (3, 4, 6))]
        bad = [right * 1.02, right * 0.98, Fraction(right) * Fraction(10_001, 10_000), -right, 0]
    assert all(course.check(name, given) for given in good)
    assert not any(course.check(name, given) for given in bad)


@every_exercise
def test_help_does_not_give_the_answer_away(name):
    question = EXERCISES[name].question()
    figures = set(re.findall(r"\d[\d,./]*\d|\d", written(question)))
    said = [course.hint(name), course.check(name, ...), course.check(name, 0.987654)]
    for words in [*map(repr, said), *question.mistakes]:
        assert figures.isdisjoint(re.findall(r"\d[\d,./]*\d|\d", words))


# Eight outs come by the river 340 times in 1,081, which is 0.314523...
@pytest.mark.parametrize(
    "given",
    [
        *(0.315, 0.314, 0.3145, 1 - 39 / 47 * 38 / 46, Decimal("0.3145"), np.float32(340 / 1081)),
        *("340/1081", " 680 / 2,162 ", "340 in 1081", "31.5%", "31.45 %", ".315", "3.145e-1"),
    ],
)
def test_ways_to_write_a_right_answer(given):
    assert course.check("2.1", given).correct


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        (0.31, "three significant figures"),
        ("31%", "three significant figures"),
        (31.45, "between 0 and 1"),
        (0.3146, "close"),
        ("341/1081", "close"),
        (0.316, "Hint"),
        (0.9, "Hint"),
        (10**400, "between 0 and 1"),
    ],
)
def test_advice_on_a_wrong_answer(given, advice):
    verdict = course.check("2.1", given)
    assert not verdict.correct and advice in repr(verdict)


def test_two_figures_are_enough_only_at_three_decimal_places():
    assert course.check("2.3", 0.03) and course.check("2.4", "3.6%")  # 1/33 and 2/55
    assert not course.check("2.4", 0.04) and not course.check("1.4", 0.0013)  # 1/748


@pytest.mark.parametrize(
    "junk",
    [
        *("", "lots", "1/0", "1e999999", "9" * 999, "0,3", "__import__('os')", "<img src=x>"),
        *(True, float("nan"), float("inf"), 1j, [36], (1, 326), {}, print, b"36", np.ones(2)),
        Decimal("nan"),
    ],
    ids=lambda junk: type(junk).__name__,
)
def test_junk_fails_kindly(junk):
    verdict = course.check("1.1", junk)
    assert not verdict and "Write one number" in repr(verdict)
    assert "<img" not in verdict._repr_html_()


@pytest.mark.parametrize("blank", [..., None])
def test_an_unanswered_exercise_is_neither_right_nor_an_error(blank):
    verdict = course.check(1.1, blank)
    assert not verdict and repr(verdict).startswith("Not answered yet")


@pytest.mark.parametrize("name", ["10.1", 36, None, ["1.1"]])
def test_an_unknown_exercise_is_refused(name):
    with pytest.raises(PokerError, match="no exercise"):
        course.check(name, 1)
