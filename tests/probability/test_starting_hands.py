"""Starting hands against published figures, counting formulas and single questions."""

from concurrent.futures import ThreadPoolExecutor
from math import comb

import matplotlib.pyplot as plt
import pytest

import pokerlab as pl

HOLDEM = "Texas Hold'em"


def close(row, equity, stderr=0.0):
    return abs(row["equity"] - equity) < 4 * (row["stderr"] ** 2 + stderr**2) ** 0.5


def test_the_169_hands_to_half_a_point():
    table = pl.starting_hands(HOLDEM)
    assert list(table.columns) == ["equity", "stderr", "probability"]
    assert len(table) == 169 and table.index[0] == "AA" and table["stderr"].max() <= 0.00255
    for name, equity, combos in [("AA", 0.852, 6), ("AKs", 0.670, 4), ("32o", 0.323, 12)]:
        assert close(table.loc[name], equity)
        assert table.loc[name, "probability"] == pytest.approx(combos / 1326)


@pytest.mark.parametrize(
    ("game", "players", "rules", "name", "chance"),
    [
        (HOLDEM, 6, [], "72o", 12 / 1326),
        (HOLDEM, 3, ["Add two jokers to the deck."], "A and joker", 8 / comb(54, 2)),
        ("Short Deck Hold'em", 2, [], "A6s", 4 / comb(36, 2)),
        ("Texas League", 2, [], "44", 6 / 1326),
        ("Razz", 3, [], "5 high", 6 * 64 / comb(52, 3)),
        ("Chicago", 2, [], "A high, all one suit", 4 * 66 / comb(52, 3)),
        ("Baseball", 2, [], "two wild cards", 28 * 44 / comb(52, 3)),
        ("Omaha Hold'em", 2, [], "pair of aces, double-suited", 6 * 12 * 11 / comb(52, 4)),
        ("Five Card Draw", 2, [], "flush", 5108 / comb(52, 5)),
        ("Cold Hands", 2, ["Deuces are wild."], "five of a kind", 672 / comb(52, 5)),
        ("Big Omaha", 2, [], "four of a kind", 13 * comb(48, 2) / comb(52, 6)),
    ],
)
def test_the_classes_make_up_the_whole_game(game, players, rules, name, chance):
    variant = pl.variant(game).with_rules(rules) if rules else game
    table = pl.starting_hands(variant, players, deals=600, draws="call")
    weights = table["probability"]
    assert weights.sum() == pytest.approx(1) and name in table.index
    assert weights[name] == pytest.approx(chance)
    error = ((weights * table["stderr"]) ** 2).sum() ** 0.5
    assert abs(weights @ table["equity"] - 1 / players) < 4 * error


def test_a_class_is_averaged_over_unequal_suits():
    game = pl.variant(HOLDEM).with_rules("The high spade in the hole splits the pot.")
    each = [pl.odds(game, [f"A{suit} K{suit}", ""], deals=20_000) for suit in "sh"]
    expected = (each[0].equity[0] + 3 * each[1].equity[0]) / 4
    assert close(pl.starting_hands(game, deals=2000).loc["AKs"], expected, each[1].stderr[0])


def test_the_interpreter_keeps_each_class_apart():
    game = pl.read("Deal each player one card.\nEveryone may draw one card.\nThe best hand wins.")
    table = pl.starting_hands(game, deals=40, draws=lambda view, asked, rng: asked.passive)
    assert all(close(table.loc[x], (4 * at + 1.5) / 51) for at, x in enumerate("23456789TJQKA"))


def test_a_small_game_is_exact():
    table = pl.starting_hands("Kuhn")
    assert table["equity"].to_dict() == {"K": 1, "Q": 0.5, "J": 0} and not table["stderr"].any()


def test_one_seed_gives_one_table():
    with ThreadPoolExecutor(2) as pool:
        table = pl.starting_hands(HOLDEM, deals=1200, executor=pool)
    assert table.equals(pl.starting_hands(HOLDEM, deals=1200, threads=1))
    assert not table.equals(pl.starting_hands(HOLDEM, deals=1200, seed=1))


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [("Night Baseball", {}, "two decks"), (HOLDEM, {"players": 1}, "seats from 2"),
     (HOLDEM, {"deals": 0}, "at least 1")],
)  # fmt: skip
def test_refusals(game, options, said):
    with pytest.raises(pl.PokerError, match=said):
        pl.starting_hands(game, **options)


@pytest.mark.parametrize(("game", "side"), [(HOLDEM, 13), ("Short Deck Hold'em", 9)])
def test_the_square_has_suited_hands_above_the_pairs(game, side):
    table = pl.starting_hands(game, deals=20)
    ax = table.plot()
    places = {text.get_text(): tuple(map(round, text.get_position())) for text in ax.texts}
    assert (places["AA"], places["AKs"], places["AKo"]) == ((0, 0), (1, 0), (0, 1))
    assert len(ax.patches) == table._repr_html_().count("<td") == side * side
    plt.close(ax.figure)


def test_other_games_get_bars_and_names_stay_text():
    game = pl.read("# <b>$x_$\n\n1. Deal each player three cards.\n2. The best hand wins.")
    table = pl.starting_hands(game, deals=20)
    ax = table.plot()
    ax.figure.canvas.draw()
    assert len(ax.patches) == len(table) and "<b>$" not in table._repr_html_()
    plt.close(ax.figure)
