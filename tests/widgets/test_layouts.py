"""The layout and atlas widgets, without a browser."""

from xml.etree import ElementTree

import pytest

import pokerlab as pl


def test_groups_follow_the_game_and_a_refused_value_changes_nothing():
    diagram = pl.layout("Circle")
    screen = diagram.children[0]
    assert len(screen.shown["groups"]) == 8
    screen.group = 7
    assert diagram.group == 7
    for name, value in (("group", 8), ("group", "a"), ("variant", "No Such Game")):
        with pytest.raises(pl.PokerError):
            setattr(diagram, name, value)
    assert (diagram.variant.name, diagram.group) == ("Circle", 7)

    diagram.variant = "Omaha Hold'em"
    assert (diagram.group, screen.group, diagram.hands.total) == (None, None, 60)
    screen.group = 7  # a late click
    assert diagram.group is None


def test_a_saved_diagram_keeps_its_lit_group(tmp_path):
    diagram = pl.layout("Circle")
    diagram.group = 7
    diagram.save(tmp_path / "circle.svg")
    cards = ElementTree.parse(tmp_path / "circle.svg").iterfind(".//*[@data-place]")
    lit = {card.get("data-place") for card in cards if card[-1].get("stroke")}
    assert lit == {"common:7", "common:0", "common:1", *(f"own:{slot}" for slot in range(5))}


def test_the_atlas_has_each_game_once_under_its_shape():
    shapes = pl.atlas().shapes
    assert sorted(name for names in shapes.values() for name in names) == sorted(
        game.name for game in pl.variants()
    )
    assert {"Circle", "Death Wheel"} <= set(shapes["Circle of 8"])
    assert "Heaven and Hell" in shapes["Line of 5 + 5 table cards"]
    assert "Razz" in shapes["No commons"]


def test_choosing_a_game_in_the_atlas():
    chosen, click = [], {"want": "game", "game": "Bingo"}
    pl.atlas(["Bingo"], on_choose=chosen.append).children[0]._handle_custom_msg(click, [])
    assert chosen == [pl.variant("Bingo")]
    atlas = pl.atlas(["Bingo"])
    atlas.children[0]._handle_custom_msg(click, [])
    assert atlas.children[1].variant.name == "Bingo"
    with pytest.raises(pl.PokerError, match="on_choose"):
        pl.atlas(on_choose="Bingo")


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (
            lambda: pl.layout("Omaha Hold'em"),
            "<Layout of Omaha Hold'em: 60 legal hands of 5 cards>",
        ),
        (lambda: pl.atlas(["Bingo", "Razz", "New Haven"]), "<Atlas: 2 shapes in 3 games>"),
        (lambda: pl.atlas(pl.Catalogue()), "<Atlas: 0 shapes in 0 games>"),
    ],
)
def test_a_picture_is_left_for_when_there_is_no_kernel(make, text):
    bundle = make()._repr_mimebundle_()
    assert bundle["text/plain"] == text
    assert bundle["image/png"].startswith(b"\x89PNG")


def test_a_download_goes_to_the_view_that_asked_with_the_group_it_had_lit():
    diagram, sent = pl.layout("Circle"), []
    screen = diagram.children[0]
    screen.send = lambda message, buffers: sent.append(message["asker"])
    for asker in ("one", "other"):
        request = {"want": "diagram", "kind": "svg", "group": 3, "asker": asker}
        screen._handle_custom_msg(request, [])
    assert (sent, diagram.group) == (["one", "other"], 3)
