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


def test_the_deck_leaves_out_what_was_seen():
    left = course.deck(without=["Ah Kh", "2c ??"])
    assert len(set(left)) == 49 and not {"Ah", "Kh", "2c"} & set(left)


def test_rows_of_cards_wrap_and_labels_stay_text():
    picture = course.show({ODD: course.deck(), "none": "", "odd": "?? joker"})
    assert picture.width < 800 and "<b>" not in picture.svg()
    assert picture._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")


def test_bars_put_each_simulated_share_on_its_outcome():
    ax = course.bars({"exact": {"a": 0.7, "b": 0.3}}, simulated="aaab").figure.axes[0]
    assert [bar.get_height() for bar in ax.patches] == [0.7, 0.3]
    assert list(ax.lines[0].get_ydata()) == [0.75, 0.25]


def test_intervals_pick_out_those_that_miss():
    ax = course.intervals([(0, 2), (2, 3), (1, 4)], truth=1).figure.axes[0]
    drawn = {lines.get_label(): len(lines.get_segments()) for lines in ax.collections}
    assert drawn == {"covers it": 2, "misses it": 1}


@pytest.mark.parametrize("chart", [course.bars, course.lines, course.grid])
def test_a_dollar_sign_is_not_mathematics(chart):
    words = ODD + "$"
    drawn = chart({words: {1: 2, 2: 3}, "other": {1: 1}}, title=words, x=words, y=words)
    assert drawn._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "call",
    [
        lambda: course.versus(0.5, []),
        lambda: course.versus("half", [1, 0]),
        lambda: course.versus(0.5, [1, float("nan")]),
        lambda: course.show("Ah Kh"),
        lambda: course.bars({0: 0.5}),
        lambda: course.lines({}),
        lambda: course.grid([1, 2]),
        lambda: course.intervals([1, 2], truth=1),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(PokerError):
        call()
