"""The family tree's figure, panel and widget, without a browser."""

from itertools import combinations

import pytest
from library_samples import FAMILY, NONSENSE, PLAIN, sheet

from pokerlab import PokerError
from pokerlab.library import Catalogue, load
from pokerlab.views.tree.details import details_html
from pokerlab.widgets.tree.widget import family_tree

AWKWARD = '<img src=x> "$\\frac$" & co'


@pytest.fixture(scope="module")
def family():
    return load(FAMILY.encode())


def labels(figure):
    figure.draw_without_rendering()
    return {text.get_text(): text.get_window_extent() for text in figure.axes[0].texts}


def test_the_figure_names_every_game_without_overlap(family):
    figure = family.figure()
    boxes = labels(figure)
    assert {"Kitchen", "Porch", "Attic", "Garage", "Barn (missing)"} < set(boxes)
    assert not any(a.overlaps(b) for a, b in combinations(boxes.values(), 2))
    assert all(figure.bbox.contains(box.x1, box.y1) for box in boxes.values())
    assert set(labels(family.figure("Porch"))) == {"Porch", "Attic", ""}


def test_a_large_figure_folds():
    text = "".join(sheet(f"Game {n}", parent=n and f"Game {(n - 1) // 6}") for n in range(259))
    shown = labels(load(text.encode()).figure(rows=11))
    assert {"Game 0", "Game 2  +42", "Game 7  +6"} < set(shown)
    assert len(shown) < 16


def test_the_panel(family):
    attic, garage = details_html(family, "Attic"), details_html(family, "Garage")
    assert "Nines become wild." in attic
    assert 'data-play="Attic"' in attic
    assert f'<li class="pl-tree-unread">{NONSENSE}' in garage
    assert "data-play" not in garage + details_html(family, "Barn")


def test_names_stay_text():
    text = sheet(AWKWARD, aliases=AWKWARD) + sheet("Child", (*PLAIN, AWKWARD), AWKWARD)
    games = load(text.encode())
    assert AWKWARD in labels(games.figure())
    for name in (AWKWARD, "Child"):
        html = details_html(games, name)
        assert "&lt;img" in html
        assert "<img" not in html


def test_the_widget_follows_its_hooks(family):
    played = []
    tree = family_tree(family, selected="veranda", on_play=played.append)
    assert tree.selected == "Porch"
    tree.play()
    assert played == [family["Porch"]]
    with pytest.raises(PokerError, match="Did you mean Attic"):
        tree.selected = "Atic"
    tree.catalogue = Catalogue([family["Porch"]])
    assert tree.selected == "Porch"
    tree.catalogue = Catalogue([family["Cellar"]])
    assert tree.selected is None
    with pytest.raises(PokerError, match=r"pl\.load"):
        family_tree(3)


def test_without_a_kernel_there_is_a_picture(family):
    bundle = family_tree(family)._repr_mimebundle_()
    assert bundle["image/png"]
    assert bundle["text/plain"].startswith("Family tree of 6 games, 5 playable.")
    assert family_tree(Catalogue())._repr_mimebundle_()["text/plain"] == "Family tree of 0 games."
