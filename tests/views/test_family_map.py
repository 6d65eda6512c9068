"""The round map's layout and poster, and the tree's download, without a browser."""

import random
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from library_samples import FAMILY, pinned, serving, sheet

import pokerlab as pl
from pokerlab.views.tree.poster import poster_file
from pokerlab.views.tree.radial import COLOURS, GREY, places

AWKWARD = '<img src=x> "$\\frac$" & co'


@pytest.fixture(scope="module")
def family():
    return pl.load(FAMILY.encode())


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def ancestors(parents, game):
    while game is not None:
        yield game
        game = parents[game]


@pytest.mark.parametrize("seed", range(5))
def test_a_branch_is_a_run_of_the_rim_that_holds_just_its_own_games(seed):
    luck = random.Random(seed)
    parents = [luck.randrange(n) if n and luck.random() > 0.05 * seed else None for n in range(90)]
    found = places(parents)
    for game, place in enumerate(found):
        within = {n for n, other in enumerate(found) if place.start < other.slot < place.end}
        assert within == {n for n in range(90) if game in ancestors(parents, n)}
        assert all(found[n].inset < min(place.inset, place.depth) for n in within - {game})
        assert place.family is None or place.family in ancestors(parents, game)
    assert all(b - a > 0.99 for a, b in pairwise(sorted(place.slot for place in found)))


def test_a_line_of_five_thousand_generations_moves_steadily_outwards():
    insets = [place.inset for place in places([None, *range(4999)])]
    assert insets[0] < 1 and insets[-1] == 0
    assert all(a > b for a, b in pairwise(insets))


def test_a_family_is_a_founders_unless_one_line_dominates():
    three_founders = [None] * 3 + [n % 3 for n in range(30)]
    assert [place.family for place in places(three_founders)] == [n % 3 for n in range(33)]
    # One founder, whose only child has four branches of ten.
    one_line = [None, 0, 1, 1, 1, 1] + [2 + n % 4 for n in range(36)]
    assert [place.family for place in places(one_line)] == [0, 0] + [2 + n % 4 for n in range(40)]
    pairs = [None] * 40 + list(range(40))
    assert {place.colour for place in places(pairs)} == {*COLOURS, GREY}


def test_the_poster_names_every_game_legibly_and_on_the_page():
    games = pl.variants()
    figure = games.poster()
    figure.draw_without_rendering()
    rim = [text for text in figure.axes[0].texts if text.get_rotation_mode() == "anchor"]
    assert sorted(text.get_text() for text in rim) == sorted(game.name for game in games)
    assert min(text.get_size() for text in rim) > 6.99
    feet = [(complex(*text.get_position()), text.get_size()) for text in rim]  # in points
    assert all(abs(a - b) >= size for (a, size), (b, _) in combinations(feet, 2))
    for text in figure.axes[0].texts:
        assert all(figure.bbox.contains(*corner) for corner in text.get_window_extent().corners())
    assert any("Craig O'Brien" in text for text in texts(figure))


def test_a_poster_of_a_branch_says_what_is_lit(family):
    said = texts(family.poster("Veranda", tag="Wilds"))
    assert {"Porch and its descendants", "1 of 2 games lit: wilds", "Attic"} < set(said)
    assert "Cellar" not in said
    assert not any("O'Brien" in text for text in said)
    assert "2 of 6 games lit: “top”" in texts(family.poster(search="top"))
    seated = sum(game.max_players >= 10 for game in family)
    assert f"{seated} of 6 games lit: 10 players" in texts(family.poster(seats=10, size=4))
    assert "0 games, each joined to its parent" in texts(pl.Catalogue().poster())


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"game": "Atic"}, "Did you mean Attic"),
        ({"tag": "wild"}, "Did you mean 'wilds'"),
        ({"mechanism": 3}, "No game here has the mechanism 3"),
        ({"seats": "six"}, "whole number"),
        ({"search": ["a"]}, "must be text"),
        ({"size": float("nan")}, "from 4 to 200"),
    ],
)
def test_a_poster_refuses_bad_options(family, given, message):
    with pytest.raises(pl.PokerError, match=message):
        family.poster(**given)


def test_a_posters_names_stay_text_and_lost_letters_are_reported():
    figure = pl.load((sheet(AWKWARD) + sheet("麻雀", parent=AWKWARD)).encode()).poster()
    svg, complete = poster_file(figure, "svg")
    assert complete and {AWKWARD, "麻雀"} < set(ElementTree.fromstring(svg).itertext())
    pdf, complete = poster_file(figure, "pdf")
    assert pdf.startswith(b"%PDF") and not complete


def press_for_the_database(tree, monkeypatch):
    sent, page = [], tree.children[0]
    monkeypatch.setattr(page, "send", sent.append)
    page._handle_custom_msg({"do": "database"}, [])
    return sent


def test_the_button_adds_the_database_or_hands_it_over(monkeypatch, tmp_path):
    content, handed = pinned(monkeypatch, tmp_path), []
    mine = pl.load(sheet("Shed", parent="Porch").encode())
    tree, hooked = pl.family_tree(mine), pl.family_tree(mine, on_database=handed.append)

    refusal = press_for_the_database(tree, monkeypatch)[-1]
    assert refusal["error"] and "upload" in refusal["said"]
    assert tree.catalogue is mine and tree.children[0].offer

    with serving(content) as (address, asked):
        monkeypatch.setenv("POKERLAB_DATABASE_URL", address)
        *progress, last = press_for_the_database(tree, monkeypatch)
        press_for_the_database(hooked, monkeypatch)
    assert len(asked) == 1 and progress[0]["progress"] > 0 and last == {}
    assert tree.catalogue.lineage("Shed") == ["Kitchen", "Porch", "Shed"]
    assert not tree.children[0].offer
    assert hooked.catalogue is mine and "Kitchen" in handed[0]
