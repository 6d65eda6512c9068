"""The table in the room that a browser has for it: readable, tidy and still, with its pots."""

from itertools import combinations
from typing import NamedTuple

import pytest

import pokerlab as pl
from pokerlab.views.canvas.drawing import Box, Disc, Group, Text
from pokerlab.views.table.felt import table_picture

LAPTOP, PROJECTOR, NOTEBOOK, PHONE = (1000, 470), (700, 560), (640, 330), (370, 430)
NAMES = ["Ana", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo"]
AWKWARD = ["Bartholomew Featherstonehaugh III", "山田太郎" * 5, "👩‍👩‍👧🇬🇧" * 9, "W" * 99]


class Found(NamedTuple):
    shape: object
    within: dict  # the attributes of the groups that it is in
    bounds: tuple
    scale: float


def flattened(shapes, within=None, x=0, y=0, scale=1):
    for shape in shapes:
        match shape:
            case Group():
                at = x + shape.x * scale, y + shape.y * scale, scale * shape.scale
                yield from flattened(shape.shapes, (within or {}) | shape.attributes, *at)
                continue
            case Box():
                left, top, wide, high = shape.x, shape.y, shape.width, shape.height
            case Disc(radius=radius):
                left, top, wide, high = shape.x - radius, shape.y - radius, 2 * radius, 2 * radius
            case Text(width=wide, fitted=high) if shape.shown:
                left = shape.x - wide * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
                top = shape.y - high / 2
            case _:
                continue
        left, top = x + left * scale, y + top * scale
        yield Found(
            shape, within or {}, (left, top, left + wide * scale, top + high * scale), scale
        )


def firsts(found, mark):
    """The bounds of each seat, slot or the like, which are those of its first shape."""
    return {x.within[mark]: x.bounds for x in reversed(found) if mark in x.within}


def apart(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) < 0.1 or min(a[3], b[3]) - max(a[1], b[1]) < 0.1


def inside(a, b):
    return a[0] > b[0] - 0.1 and a[1] > b[1] - 0.1 and a[2] < b[2] + 0.1 and a[3] < b[3] + 0.1


def tidy(view, room, **options):
    """Check that nothing spills or collides, and give the smallest words that are not on a card."""
    picture = table_picture(view, room=room, **options)
    assert room is None or picture.width / picture.height == pytest.approx(room[0] / room[1])
    found = [*flattened(picture.shapes)]
    seats, slots = firsts(found, "data-seat"), firsts(found, "data-slot")
    loose = [x for x in found if "data-slot" not in x.within]
    words = [x for x in loose if isinstance(x.shape, Text) and x.shape.text != "D"]
    badges = [x.bounds for x in loose if isinstance(x.shape, Disc) and x.shape.fill]
    middle = [bounds for slot, bounds in slots.items() if not slot.startswith("seat")]
    middle += [*firsts(found, "data-pots").values(), *firsts(found, "data-deck").values()]
    for x in found:
        assert inside(x.bounds, (0, 0, picture.width, picture.height)), (view, x)
        if "data-seat" in x.within and (x in words or x.bounds in slots.values()):
            assert inside(x.bounds, seats[x.within["data-seat"]]), (view, x)
    assert all(apart(*pair) for pair in combinations([*seats.values(), *middle], 2)), view
    assert all(apart(*pair) for pair in combinations(slots.values(), 2)), view
    for at, x in enumerate(words):
        others = [*(y.bounds for y in words[:at]), *slots.values(), *badges]
        others += [] if "data-seat" in x.within else seats.values()
        assert all(apart(x.bounds, other) for other in others), (view, x)
    return min(x.shape.fitted * x.scale for x in words) * (room[0] / picture.width if room else 1)


def showdown(variant, players, **options):
    game = pl.Game(variant, players, **{"seed": 3, "policy": "call"} | options)
    while game.step().kind != "showdown":
        pass
    return game


def all_in(variant, hands, board):
    """Seat 0 has 10 chips, seat 1 has 20, and so on, and all of them go in."""

    def shove(view, decision, rng):
        try:
            decision.read("all in")
        except pl.PokerError:
            return "call"
        return "all in"

    count, stakes = len(hands), pl.Stakes(blinds=(1, 2), limit="no")
    options = {"stacks": range(10, 10 * count + 1, 10), "names": NAMES[:count], "stakes": stakes}
    return showdown(variant, count, hands=hands, board=board, policy=shove, **options)


def ledger(view, room=LAPTOP):
    found = flattened(table_picture(view, room=room).shapes)
    return " ".join(
        x.shape.shown for x in found if "data-pots" in x.within and hasattr(x.shape, "shown")
    )


@pytest.mark.parametrize(
    "game",
    ["Texas Hold'em", "Tic-Tac-Toe", "Pyramid", "Bundles", "Baseball", "Three Line Lebanese"],
)
def test_a_usual_table_can_be_read_in_every_room(game):
    for players in (5, 6):
        view = showdown(game, players, names=NAMES[:players]).view()
        for room, least in ((LAPTOP, 13), (PROJECTOR, 13), (NOTEBOOK, 11), (PHONE, 11)):
            assert tidy(view, room) >= least - 0.01, (players, room)


@pytest.mark.parametrize("room", [None, NOTEBOOK, PHONE, (200, 200), (4000, 200), (2500, 1400)])
def test_crowds_long_names_and_huge_stacks_keep_to_their_seats(room):
    tidy(showdown("Texas Hold'em", 23).view(), room)
    view = showdown("Omaha High/Low", 4, names=AWKWARD, stacks=[10**15, 123456789, 5, 999]).view()
    tidy(view, room)
    tidy(view._replace(result=None, bets=(10**14, 5, 0, 77), marks=(1, 12, 3, 3)), room)


@pytest.mark.parametrize("game", ["Baseball", "Butcher Boy", "Heaven and Hell"])
def test_seats_stay_still_through_a_deal(game):
    game, places = pl.Game(game, 4, seed=2, policy="call"), set()
    while not game.over:
        game.step()
        picture = table_picture(game.view(0), room=NOTEBOOK)
        seats = [x for x in picture.shapes if "data-seat" in getattr(x, "attributes", ())]
        places.add((picture.width, *((x.x, x.y, x.shapes[0].width) for x in seats)))
    assert len(places) == 1
    tidy(game.view(), NOTEBOOK)


@pytest.mark.parametrize("room", ["big", 5, (1,), (1, 2, 3), ("1", "2"), (float("nan"), 400)])
def test_a_room_is_two_numbers(room):
    with pytest.raises(pl.PokerError, match="A room is a width and a height"):
        table_picture(pl.Game("Razz").view(), room=room)


def test_each_pot_shows_its_size_and_winner_before_and_after_it_is_paid():
    game = all_in("Texas Hold'em", ["As Ah", "Ks Kh", "Qs Qh", "Js Jh"], "2c 3d 7h 8c 9d")
    said = "Main pot: 40 → Ana Side pot 1: 30 → Ben Side pot 2: 20 → Cleo"
    assert ledger(game.view()) == said
    game.finish()
    assert game.view().pot == 0 and ledger(game.view()) == said
    assert "Main pot: 40 to Ana. Side pot 1: 30 to Ben." in table_picture(game.view()).description


def test_halves_and_quarters():
    hands = ["Ad 2d Qc Qh", "Ac 2c Jc Jh", "Kd Kc 9c 9d"]
    view = all_in("Omaha High/Low", hands, "3h 4s 8c Ks Kh").view()
    main = "Main pot 30 High 15 → Cleo Low 15 → Ana (8) and Ben (7)"
    assert ledger(view) == f"{main} Side pot 20 High 10 → Cleo Low 10 → Ben"


def test_pots_that_do_not_fit_are_joined_or_summed():
    pairs = [f"{rank}s {rank}h" for rank in "AKQJT9875"]
    view = all_in("Texas Hold'em", pairs, "2c 2d 3h 3c 4d").view()
    sizes = [*range(90, 10, -10)]
    assert all(f"{size} → {name}" in ledger(view) for size, name in zip(sizes, NAMES, strict=False))
    tiny = ledger(view, (260, 200))
    shown = tiny.count("→")
    assert tiny.endswith(f"{8 - shown} more pots: {sum(sizes[shown:])}")
    tidy(view, (260, 200))
    view = all_in("Texas Hold'em", pairs[::-1], "2c 2d 3h 3c 4d").view()
    assert ledger(view, (260, 200)) == "Main pot: 90 → Ivo Side pots 1\u20137: 350 → Ivo"


def test_a_pot_that_stays_is_not_said_to_be_won():
    legs = pl.variant("Five Card Stud").with_rules(
        "The first player to win two legs takes the pot."
    )
    game = showdown(legs, 2, hands=["As Ah Ad Ac Ks", "2c 3d 4h 5s 7c"], names=NAMES[:2])
    assert ledger(game.view()) == f"Pot {game.view().pot} Deal won by Ana"
    game.finish()
    (winner,) = game.result.winners
    assert ledger(game.view()).endswith(f"→ {NAMES[winner]}")


def test_a_matched_pot_is_the_next_pot():
    game = pl.Game("Three Card Guts", 2, hands=["As Ah Ad", "Ks Kh Kd"], seed=1, policy="call")
    while game.step().kind != "pay":
        pass
    assert ledger(game.view()) == "Pot 2 → Seat 0 Next pot 2"


def test_a_hidden_card_leaves_no_trace():
    games = (
        pl.Game("Razz", 2, hands=["As 2s 3s", x], seed=1).goto(8) for x in ("Kd Qd 4c", "5h 6h 4c")
    )
    one, other = (table_picture(game.view(0), room=PHONE).svg() for game in games)
    assert one == other and one.count('data-card="??"') == 2 and 'data-deck="46"' in one


@pytest.mark.parametrize(
    ("text", "fit", "shown"),
    [
        ("Ana", 60, "Ana"),
        ("Bartholomew Smith", 72, "Bartholomew…"),
        ("👩‍👩‍👧" * 9, 40, "👩‍👩‍👧" * 2 + "…"),
        ("🇬🇧🇫🇷🇩🇪🇮🇹🇪🇸", 30, "🇬🇧…"),
        ("Ana", 0, ""),
    ],
)
def test_fitted_text_is_cut_between_letters_before_it_is_too_small(text, fit, shown):
    line = Text(0, 0, text, 14, fit=fit)
    assert line.shown == shown and line.width <= fit and line.fitted >= 11


def test_a_pool_of_cards_for_sale_has_room_kept_for_it():
    game = pl.Game("Auction", 4, seed=1)
    while len(game.view().table) < 4:
        game.step()
    found = list(flattened(table_picture(game.view(), room=LAPTOP).shapes))
    high = {slot: box[3] - box[1] for slot, box in firsts(found, "data-slot").items()}
    assert high["table:0"] > 0.75 * high["seat:0:0"]
