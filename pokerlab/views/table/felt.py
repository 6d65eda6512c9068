"""The table as a picture: seats, chips, the pot, and the layout in its true shape.

Every place for a card is a slot, named in the SVG's ``data-slot``: ``"seat:2:0"`` is seat 2's
first card, and ``"common:4"`` and ``"table:0"`` are positions counted from 0.
"""

import math
from collections.abc import Collection, Iterator, Mapping

from pokerlab.cards import Card
from pokerlab.engine.view import View
from pokerlab.errors import PokerError, quoted
from pokerlab.views.canvas.card_art import FELT
from pokerlab.views.canvas.drawing import Box, Picture, Shape
from pokerlab.views.table import pots
from pokerlab.views.table.key import key
from pokerlab.views.table.lighting import lighting
from pokerlab.views.table.measures import Size
from pokerlab.views.table.middle import heaps, middle
from pokerlab.views.table.seating import Needs, Seating, seating
from pokerlab.views.table.seats import Seats
from pokerlab.views.table.slots import Slots
from pokerlab.views.table.spoken import describe

ROOM = "#121c19"
_LEAST_ROOM, _MOST_ROOM = 200, 4000


def table_picture(
    view: View,
    *,
    four_colour: bool = False,
    clickable: Collection[str] | bool = (),
    fresh: Collection[str] = (),
    turn: int | None = None,
    focus: int | None = None,
    anchor: int = 0,
    names: Mapping[int, str] | None = None,
    notes: Mapping[int, str] | None = None,
    chips: bool = True,
    faces: bool = False,
    room: tuple[float, float] | None = None,
) -> Picture:
    """Draw what a view shows, and nothing that it hides.

    The ``clickable`` slots (all, if True) are buttons, and the ``fresh`` ones are ringed.
    ``turn`` marks the seat that acts, and ``anchor`` sits at the bottom. A showdown lights the
    winners' cards, or those of the seat in ``focus``. ``names`` and ``notes`` replace the words
    on a seat's plate. With ``faces`` every known card is drawn face up.

    Given a ``room``, as a width and height in pixels, the picture has that shape, and is laid
    out to be read when scaled to fill it. Otherwise it is as large as the game needs.
    """
    players, split = len(view.hands), len(view.plan.sides) > 1
    gaps = max(view.plan.hands - 1, int("sort" in view.plan.footprint.does))
    needs = Needs(players, _usual_hand(view), gaps, split, heaps(view, planned=True), chips)
    plan = seating(needs, None if room is None else _checked(room))
    slots = Slots(view, lighting(view, focus), four_colour, clickable, fresh, faces)
    marked = turn if view.result is None else focus
    seats = Seats(slots, plan, marked, names or {}, notes or {}, chips)
    centre, corners = middle(slots, plan.middle, plan.free, chips=chips), plan.corners()
    (width, height), (x, y) = plan.table, plan.centre
    shapes = [
        Box(0, 0, width, height + plan.foot, ROOM, radius=10),
        *_felt(plan),
        centre.at(x - centre.width / 2, y - centre.height / 2),
        *(seats.seat(seat, *corners[(seat - anchor) % players]) for seat in range(players)),
        *key(slots, width, height, plan.foot),
    ]
    said = describe(view, pots.in_words(view) if chips else "", chips=chips)
    return Picture(width, height + plan.foot, shapes, said)


def slots_of(view: View) -> Iterator[tuple[str, Card]]:
    """Every slot that holds a card, and the card."""
    for seat, hand in enumerate(view.hands):
        yield from ((f"seat:{seat}:{place}", card) for place, card in enumerate(hand))
    for zone, cards in (("common", view.board), ("table", view.table)):
        yield from ((f"{zone}:{place}", card) for place, card in enumerate(cards))


def _checked(room: object) -> Size:
    match room:
        case [int() | float() as width, int() | float() as height] if width >= 0 and height >= 0:
            across, down = (min(max(x, _LEAST_ROOM), _MOST_ROOM) for x in (width, height))
            return across, down
    raise PokerError(f"A room is a width and a height in pixels, not {quoted(room)}.")


def _usual_hand(view: View) -> int:
    """How many cards to leave room for. A few more are packed closer, and the seats stay put."""
    supply, players = view.plan.supply, len(view.hands)
    usual = max(supply.most, 1) + (supply.held is None and supply.most < 7 and players <= 13)
    if "gather" in view.plan.footprint.does:
        usual = max(usual, min(math.ceil(len(view.plan.deck) / players), 9))
    while max(map(len, view.hands)) > 2 * usual + 2:
        usual *= 2
    return usual


def _felt(plan: Seating) -> list[Shape]:
    """The rail runs under the seats, and along the edge where there are none."""
    (width, height), down = plan.table, plan.seat[1]
    sides, top, bottom = plan.ring.rails
    x = 12 if sides else 22
    above, below = (12 if bare else min(down * 0.3, 40) for bare in (top, bottom))
    width, height = width - 2 * x, height - above - below
    radius = min(width, height) * 0.36
    return [
        Box(x, above, width, height, FELT, "#4a3222", 11, radius),
        Box(x + 10, above + 10, width - 20, height - 20, None, "#2f8560", 1.5, radius - 10),
    ]
