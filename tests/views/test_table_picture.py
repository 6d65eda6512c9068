"""The table, the cards and the pictures that values leave in a notebook."""

import io
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image

import pokerlab as pl
from pokerlab.engine.holdings import options
from pokerlab.views.canvas import card_art as art
from pokerlab.views.canvas.drawing import Box, Group, Picture, Text, text_width, wrapped
from pokerlab.views.table.felt import slots_of, table_picture


def played(variant, players=None, **pins):
    game = pl.Game(variant, players, seed=3, policy="call", **pins)
    while game.step().kind != "showdown":
        pass
    return game


def placed(shapes, x=0, y=0, scale=1):
    """Each slot and seat, with its group and the bounds of its first box."""
    for group in (shape for shape in shapes if isinstance(shape, Group)):
        left, top, zoom = x + group.x * scale, y + group.y * scale, scale * group.scale
        if name := group.attributes.get("data-slot") or group.attributes.get("data-seat"):
            box = group.shapes[0]
            yield name, group, (left, top, left + box.width * zoom, top + box.height * zoom)
        yield from placed(group.shapes, left, top, zoom)


def words(picture):
    groups = {name: group for name, group, _ in placed(picture.shapes)}
    return {n: [x.text for x in g.shapes if isinstance(x, Text)] for n, g in groups.items()}


def assert_tidy(view):
    picture = table_picture(view)
    bounds = {name: box for name, _, box in placed(picture.shapes)}
    assert set(dict(slots_of(view))) <= set(bounds)
    for left, top, right, bottom in bounds.values():
        assert 0 <= left < right <= picture.width and 0 <= top < bottom <= picture.height
    for (one, a), (other, b) in combinations(bounds.items(), 2):
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart or other.startswith(f"seat:{one}:"), (view, one, other)
    # A window of 1024 px has 830 for the table, which is then shrunk by a tenth at most.
    assert picture.width <= 920, view


def test_nothing_overlaps_at_any_full_or_smallest_table():
    for variant in pl.variants():
        assert_tidy(played(variant, variant.max_players).view())
        assert_tidy(pl.Game(variant, variant.min_players).view())


def test_a_layout_can_grow_to_48_commons():
    view = played("Dream Hold'em", 2).view()
    assert len(view.board) == 48
    assert_tidy(view)


@pytest.mark.parametrize("players", range(2, 27))
def test_seats_run_clockwise(players):
    picture = table_picture(pl.Game("Hurricane", players).view())
    middle = complex(picture.width, picture.height) / 2
    seats = [complex(b[0] + b[2], b[1] + b[3]) / 2 - middle for *_, b in placed(picture.shapes)]
    turns = [(seats[(at + 1) % players] / seat).imag for at, seat in enumerate(seats)]
    assert players == 2 or min(turns) > 0


def test_empty_places_are_numbered_and_can_be_buttons():
    picture = table_picture(pl.Game("Bingo", 2).view(), clickable=True)
    assert [words(picture)[f"common:{at}"] for at in range(9)] == [[str(n)] for n in range(1, 10)]
    buttons = ElementTree.fromstring(picture.svg()).findall(".//*[@role='button']")
    assert buttons[4].get("aria-label") == "Common card 5: empty"


def test_each_side_lights_its_own_cards_and_a_wild_says_what_it_became():
    game = pl.variant("Omaha High/Low").with_rules("Jacks are wild.")
    hands = ["Kd Js 9c 9d", "Ad 2d Qc Qh"]
    said = words(table_picture(played(game, hands=hands, board="3h 4s 8c Ks Kh").view()))
    assert said["seat:0:0"] == ["K", "H"] and said["seat:0:1"] == ["J", "=K", "H"]
    assert said["seat:0:2"] == ["9"] and said["seat:1:0"] == ["A", "L"]
    assert said["common:0"] == ["3", "L"] and said["common:2"] == ["8", "HL"]


def test_wild_and_dead_cards_are_marked_in_words():
    killed = played("Heaven and Hell", 2, board="Ks 2c 3c 4c 5c", table="Kh 7d 8d 9d Td")
    assert "DEAD" in words(table_picture(killed.view()))["common:0"]
    assert "king of spades (dead)" in table_picture(killed.view()).description
    dealt = pl.Game("Baseball", hands=["3s 4s", "3h"], policy="call").goto(5)
    said = words(table_picture(dealt.view(0)))
    assert (said["seat:0:0"], said["seat:0:1"], said["seat:1:0"]) == (["3", "WILD"], ["4"], [])


def test_four_colours():
    aces = [pl.Card(f"A{suit}") for suit in "cdhs"]
    assert len({art.ink(card) for card in aces}) == 2
    assert len({art.ink(card, four_colour=True) for card in aces}) == 4


def test_the_png_has_the_shapes_where_the_svg_has_them():
    shapes = [
        Group([Box(0, 0, 10, 10, "#ff0000")], x=20, y=10, scale=2),
        Box(0, 0, 9, 9, "#00000080"),
    ]
    image = Image.open(io.BytesIO(Picture(50, 40, shapes, "").png(scale=2, colours=None)))
    assert image.size == (100, 80)
    pixels = [image.getpixel(at) for at in ((75, 55), (85, 55), (8, 8))]
    assert pixels == [(255, 0, 0), (255, 255, 255), (127, 127, 127)]


def test_long_text_is_wrapped_to_its_width():
    text = "a few words " * 9 + "W" * 80
    lines = wrapped(text, 200, 14)
    assert max(text_width(line, 14) for line in lines) <= 200
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_name_stays_text():
    name = "<script>\"&'$x^$</script>"
    game = pl.Game(pl.variant("Razz").with_rules(name=name), seed=1)
    picture = ElementTree.fromstring(game._repr_mimebundle_()["image/svg+xml"])
    assert name in picture.itertext() and picture.get("aria-label").startswith(name)
    ElementTree.fromstring(Picture(9, 9, [Text(0, 0, "\x00\x1b")], "\x0c").svg())


@pytest.mark.parametrize(
    "make",
    [
        lambda: pl.variant("Orbit"),
        lambda: played("Orbit"),
        lambda: pl.Match("Razz", until=2, seed=1),
        lambda: pl.best_hand("Ks Kd 9c 9h joker"),
    ],
    ids=["variant", "game", "match", "hand"],
)
def test_values_draw_themselves_small_and_the_same_every_time(make):
    bundle = make()._repr_mimebundle_()
    assert bundle == make()._repr_mimebundle_()
    assert bundle["text/plain"] == repr(make())
    assert ElementTree.fromstring(bundle["image/svg+xml"]).get("aria-label")
    assert Image.open(io.BytesIO(bundle["image/png"])).width > 200
    assert len(bundle["image/png"]) + len(bundle["image/svg+xml"]) < 70_000


@pytest.mark.parametrize(
    ("humans", "seen"), [(None, ["ace", "king"]), (1, ["king"]), ([0, 1], [])], ids=str
)
def test_a_game_in_play_draws_only_what_its_people_may_see(humans, seen):
    game = pl.Game("Hurricane", hands=["As Ah", "Ks Kh"], humans=humans).goto(5)
    picture = game._repr_mimebundle_()["image/svg+xml"]
    assert [rank for rank in ("ace", "king") if f"{rank} of" in picture] == seen


@pytest.mark.parametrize(
    ("game", "band", "slots"),
    [
        ("Orbit", "OUT", {"common:8"}),
        ("Molly", "BEAT", {f"table:{place}" for place in range(4)}),
        ("Texas Hold'em", "OUT", set()),
        ("Spit in the Ocean", "OUT", set()),
    ],
)
def test_cards_in_nobodys_hand_are_banded(game, band, slots):
    view = played(game).view()._replace(result=None)
    assert {slot for slot, said in words(table_picture(view)).items() if band in said} == slots


@pytest.mark.parametrize("game", pl.variants(), ids=str)
def test_a_card_is_out_of_play_exactly_if_no_hand_may_hold_it(game):
    view = played(game, game.min_players).view()._replace(result=None)
    sides = [side for side in game.plan.sides if side in ("high", "low")]
    ways = [way for side in sides for way in options(view, view.hands[0], side)]
    usable = {card for way in ways for cards, _, most in way.parts if most for card in cards}
    drawn = words(table_picture(view))
    for slot, card in slots_of(view):
        if not slot.startswith("seat") and card in view.up:
            assert (card in usable) != bool({"OUT", "BEAT", "DEAD"} & set(drawn[slot])), slot
