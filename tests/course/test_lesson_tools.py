from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from pokerlab import PokerError, course

ODD = r"$\frac{ <b>"


def test_versus_allows_three_standard_errors():
    # A hundred fair tosses have a standard error of 0.05.
    assert course.versus(0.5, [True] * 64 + [False] * 36)
    assert not course.versus(0.5, [True] * 66 + [False] * 34)
    assert course.versus(0.001, [False] * 100)
    assert course.versus(3.5, [1, 2, 3, 4, 5, 6] * 100)
    assert not course.versus(3.8, [1, 2, 3, 4, 5, 6] * 100)


def test_versus_shows_enough_places_for_a_rare_event():
    said = repr(course.versus(40 / 2_598_960, [False] * 100_000))
    assert said.startswith("Exact 0.000015, simulated 0.000000.") and "0.000037" in said


def test_versus_takes_columns_and_arrays():
    won = [True] * 64 + [False] * 36
    for trials in (np.array(won), pd.Series(won, dtype="boolean"), pd.DataFrame({0: won})):
        assert repr(course.versus(np.float64(0.5), trials)) == repr(course.versus(0.5, won))


def test_the_deck_leaves_out_what_was_seen():
    left = course.deck(without=["Ah Kh", "2c ??"])
    assert len(set(left)) == 49 and not {"Ah", "Kh", "2c"} & set(left)


def test_rows_of_cards_wrap_and_labels_stay_text():
    picture = course.show({ODD: course.deck(), "none": "", "odd": "?? joker"})
    assert picture.width < 800 and "<b>" not in picture.svg()
    assert picture._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")


def test_every_row_of_cards_is_shown_with_all_of_its_label():
    long = "a label of very many words " * 6
    picture = course.show(pd.Series(["Ah", "Kh", "Qh"], index=[1, "1", long]))
    assert picture.description == f"1: A♥; 1: K♥; {long}: Q♥"
    words = [shape for shape in picture.shapes if hasattr(shape, "fitted")]
    assert " ".join(shape.text for shape in words[2:]) == long.strip()
    assert min(shape.fitted for shape in words) > 10


def axes(chart):
    assert chart._repr_png_().startswith(b"\x89PNG")
    return chart.figure.axes[0]


def across(ax):
    return {round(at.get_position()[0], 1): at.get_text() for at in ax.get_xticklabels()}


def dots(chart):
    ax = axes(chart)
    return {across(ax).get(at): share for at, share in enumerate(ax.lines[0].get_ydata())}


def heights(chart):
    ax = axes(chart)
    return [
        {across(ax)[round(bar.get_center()[0])]: bar.get_height() for bar in bars}
        for bars in ax.containers
    ]


def cells(chart):
    ax = axes(chart)
    down = {at.get_position()[1]: at.get_text() for at in ax.get_yticklabels()}
    places = {words.get_position(): words.get_text() for words in ax.texts}
    return {(down[y], across(ax)[x]): words for (x, y), words in places.items()}


def test_bars_put_each_simulated_share_on_its_outcome():
    chart = course.bars({"exact": {"a": 0.7, "b": 0.3}}, simulated="aaab")
    assert heights(chart) == [{"a": 0.7, "b": 0.3}] and dots(chart) == {"a": 0.75, "b": 0.25}


def test_a_dot_shows_how_far_it_may_be_out():
    # An estimate's interval ends at the chances that lie 1.96 of their own errors away from it.
    ax = axes(course.bars({"x": {0: 0.5, 1: 0.4, 2: 0.1}}, simulated=[0] * 30 + [1] * 20))
    for share, ends in zip([0.6, 0.4, 0], ax.collections[0].get_segments(), strict=True):
        (_, low), (_, high) = ends
        assert low < high
        for end in (low, high):
            assert (share - end) ** 2 == pytest.approx(1.96**2 * end * (1 - end) / 50)


def test_simulated_outcomes_with_no_bar_share_a_dot():
    chart = course.bars({"x": {0: 0.5, 1: 0.4}}, simulated=np.array([0, 0, 1, 0.5, 7]))
    assert dots(chart) == {"0": 0.4, "1": 0.2, "other": 0.4}
    many = course.bars({"x": dict.fromkeys(range(45), 0.02)}, simulated=[0, 99])
    assert dots(many)["other"] == 0.5
    own = course.bars({"x": {"other": 0.5, "a": 0.5}}, simulated=["a", "b", "c", "other"])
    assert dots(own) == {"other": 0.75, "a": 0.25}


def test_float_noise_does_not_part_an_outcome_from_its_bar():
    chart = course.bars(
        {"x": {Fraction(3, 10): 0.5, 1: 0.5}}, simulated=[0.1 + 0.2, 0.3, True, 1.0]
    )
    assert dots(chart) == {"3/10": 0.5, "1": 0.5}


def test_bars_take_tables_columns_and_arrays():
    table = pd.DataFrame({"a": {"x": 1, "y": 2}, "b": {"y": 3}})
    assert heights(course.bars(table)) == [{"x": 1, "y": 2}, {"y": 3}]
    assert heights(course.bars(pd.Series(list("aab")).value_counts())) == [{"a": 2, "b": 1}]
    assert heights(course.bars({"n": np.bincount([0, 2, 2])})) == [{"0": 1, "1": 0, "2": 2}]


def test_every_bar_that_has_a_name_shows_it_and_numbers_come_in_order():
    named = {f"hand {n}": n for n in range(30)}
    assert heights(course.bars({"x": named})) == [named]
    merged = axes(course.bars({"a": {1: 1, 2: 1}, "b": {0: 1, 1: 1}}))
    assert list(across(merged).values()) == ["0", "1", "2"]


def test_a_small_chance_is_not_written_as_zero():
    ax = axes(course.bars({"x": {"straight flush": 40 / 2_598_960, "pair": 0.4226}}))
    assert [words.get_text() for words in ax.texts] == ["2e-05", "0.423"]


@pytest.mark.parametrize("chart", [course.bars, course.lines])
def test_every_series_has_its_own_colour_and_its_name(chart):
    names = ["_first", *"abcdefg"]
    ax = axes(chart({name: {0: 1, 1: 2} for name in names}))
    assert [words.get_text() for words in ax.get_legend().get_texts()] == names
    colours = [line.get_color() for line in ax.lines] + [b.get_facecolor() for b in ax.patches]
    assert len(set(colours)) == len(names)


def test_a_line_runs_from_left_to_right():
    ax = axes(course.lines({"n": Counter([3, 1, 2, 1])}))
    assert ax.lines[0].get_xydata().tolist() == [[1, 2], [2, 1], [3, 1]]


def test_lines_take_tables_arrays_words_and_dates():
    ax = axes(course.lines(pd.DataFrame({"a": [5, 6], "b": [7, 8]}, index=[0.25, 0.75])))
    assert ax.lines[1].get_xydata().tolist() == [[0.25, 7], [0.75, 8]]
    assert axes(course.lines(np.array([4, 9]))).lines[0].get_xydata().tolist() == [[0, 4], [1, 9]]
    words = [f"{ODD}${n}" for n in range(15)]
    assert list(across(axes(course.lines({"a": dict.fromkeys(words, 1)}))).values()) == words
    days = pd.Series([1, 2, 3], pd.to_datetime(["2024-03-01", "2024-03-02", "2024-03-11"]))
    assert np.diff(axes(course.lines(days)).lines[0].get_xydata()[:, 0]).tolist() == [1, 9]


def test_a_point_between_two_gaps_is_drawn():
    assert axes(course.lines({"a": [*range(20), None, 5, None]})).lines[0].get_marker() == "o"


def test_a_crosstab_is_drawn_the_way_round_that_it_prints():
    seats, won = pd.Series([0, 0, 0, 1, 2], name="seat"), pd.Series(list("yynnn"), name="won")
    chart = course.grid(pd.crosstab(seats, won))
    assert cells(chart) == {
        ("0", "n"): "1", ("0", "y"): "2",
        ("1", "n"): "1", ("1", "y"): "0",
        ("2", "n"): "1", ("2", "y"): "0",
    }  # fmt: skip
    assert (axes(chart).get_xlabel(), axes(chart).get_ylabel()) == ("won", "seat")


def test_a_grid_writes_counts_in_full_and_leaves_blanks_blank():
    chart = course.grid(np.array([[np.nan, 123_552], [-0.5, 0]]))
    assert cells(chart) == {("0", "1"): "123,552", ("1", "0"): "-0.5", ("1", "1"): "0"}


def test_a_grid_shades_losses_by_size():
    shades = axes(course.grid({"a": {0: -3, 1: -1}})).collections[0].get_facecolors()
    assert sum(shades[0]) > sum(shades[1])


def test_intervals_take_a_table_and_show_one_of_no_width():
    table = pd.DataFrame({"low": [0.1, 0], "high": [0.3, 0]}, index=["Ada", "Ben"])
    ax = axes(course.intervals(table, truth=0.2))
    assert across(ax) == {1: "Ada", 2: "Ben"}
    assert ax.collections[0].get_segments()[0].tolist() == [[1, 0.1], [1, 0.3]]
    assert ax.lines[0].get_xydata().tolist() == [[2, 0]] and ax.lines[0].get_marker() == "o"


def test_intervals_pick_out_those_that_miss():
    ax = course.intervals([(0, 2), (2, 3), (1, 4)], truth=1).figure.axes[0]
    drawn = {lines.get_label(): len(lines.get_segments()) for lines in ax.collections}
    assert drawn == {"covers it": 2, "misses it": 1}


@pytest.mark.parametrize("chart", [course.bars, course.lines, course.grid])
def test_a_dollar_sign_is_not_mathematics(chart):
    words = ODD + "$"
    drawn = chart({words: {1: 2, 2: 3}, "other": {1: 1}}, title=words, x=words, y=words)
    assert drawn._repr_png_().startswith(b"\x89PNG")


COIN = {"x": {0: 0.5, 1: 0.5}}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: course.versus(0.5, []), "at least two"),
        (lambda: course.versus("half", [1, 0]), "exact value"),
        (lambda: course.versus(0.5, [1, float("nan")]), "missing"),
        (lambda: course.versus(0.5, Counter([0, 0, 0, 1])), "every trial"),
        (lambda: course.versus(0.5, {0, 1}), "every trial"),
        (lambda: course.versus(0.5, pd.DataFrame([[1, 1], [1, 1]])), "one column"),
        (lambda: course.show("Ah Kh"), "labels and cards"),
        (lambda: course.show(dict.fromkeys(range(500), "Ah")), "room for 100"),
        (lambda: course.bars({0: 0.5}), "named heights"),
        (lambda: course.bars(COIN, simulated=[0.1, 0.9]), "No simulated outcome has a bar"),
        (lambda: course.bars(COIN, simulated=["0", "1"]), "No simulated outcome has a bar"),
        (lambda: course.bars(COIN, simulated=Counter([0, 0, 1])), "every trial"),
        (lambda: course.bars(COIN, simulated=[0, None]), "missing"),
        (lambda: course.bars(COIN, simulated=[]), "at least one"),
        (lambda: course.bars({"x": {0: 50, 1: 50}}, simulated=[0, 1]), "probabilities"),
        (lambda: course.bars(pd.Series([1, 2], index=["a", "a"])), "'a' has 2 values"),
        (lambda: course.bars({"x": {0: float("inf")}}), "value at '0'"),
        (lambda: course.bars({"x": range(10_000)}), "room for 5,000"),
        (lambda: course.lines({}), "named points"),
        (lambda: course.lines({"x": [None, None]}), "Every value"),
        (lambda: course.lines(COIN, level=float("nan")), "level"),
        (lambda: course.grid([1, 2]), "rows of numbers"),
        (lambda: course.grid(pd.DataFrame({"hand": ["pair"]})), "not 'pair'"),
        (lambda: course.grid(np.ones((500, 500))), "room for 100"),
        (lambda: course.intervals([1, 2], truth=1), "pair of ends"),
        (lambda: course.intervals([], truth=1), "pairs"),
        (lambda: course.intervals([(2, 0)], truth=1), "lower end first"),
        (lambda: course.intervals([(0, np.nan)], truth=1), "interval 1"),
        (lambda: course.intervals([(0, 2)], truth=np.nan), "truth"),
    ],
)
def test_bad_input_is_refused(call, cause):
    with pytest.raises(PokerError, match=cause):
        call()
