"""The middle of the table: the layouts in their true shape, the deck and the pot."""

from collections.abc import Sequence
from typing import NamedTuple

from pokerlab.cards import Card
from pokerlab.engine.view import View
from pokerlab.rules.layouts import Layout
from pokerlab.views.canvas import card_art as art
from pokerlab.views.canvas.card_art import CHALK, HEIGHT, PAPER, WIDTH
from pokerlab.views.canvas.drawing import Box, Group, Picture, Shape, Text
from pokerlab.views.table import pots
from pokerlab.views.table.measures import (
    APART,
    DECK,
    LINE,
    POT,
    TAG,
    Heap,
    Size,
    Spread,
    bank_sizes,
)
from pokerlab.views.table.slots import Slots

_ACROSS, _DOWN = WIDTH + 6, HEIGHT + TAG + 1  # from one place to the next
_BETWEEN = 16  # two layouts
_LARGEST_BANK = 1.3
_YIELDING = (1, 0.9, 0.8, 0.7)  # how the layouts shrink, to make room for many pots


class _Zone(NamedTuple):
    name: str
    cards: Sequence[Card]
    places: list[tuple[float, float]]
    width: float
    height: float


def heaps(view: View, *, planned: bool = False) -> tuple[Heap, ...]:
    """Each way that the layouts could lie: as they are now, or as the seats are ``planned`` for."""
    zones = _zones(view, planned=planned)
    if not zones:
        return ()
    widths, heights = [zone.width for zone in zones], [zone.height for zone in zones]
    title, between = _title(zones), _BETWEEN * (len(zones) - 1)
    return (
        Heap(sum(widths) + between, max(heights), title, stacked=False),
        Heap(max(widths), sum(heights), title * len(zones), stacked=True),
    )[: len(zones)]


def _title(zones: Sequence[_Zone]) -> float:
    return (LINE - 2) * any(zone.name == "table" for zone in zones)


def _zones(view: View, *, planned: bool = False) -> list[_Zone]:
    plan = view.plan
    zones = [("common", plan.layout, view.board), ("table", plan.table_layout, view.table)]
    if not planned:
        return [
            _zone(name, shape, cards, len(cards)) for name, shape, cards in zones if shape or cards
        ]
    # A pool has no layout of its own, but will need a place for each player.
    pool = len(view.hands) * ("pool" in plan.footprint.does)
    laid = {"common": len(plan.layout), "table": max(len(plan.table_layout), pool)}
    return [
        _zone(name, shape, cards, _allowed(laid[name], len(cards)))
        for name, shape, cards in zones
        if laid[name] or cards
    ]


def _allowed(laid: int, dealt: int) -> int:
    """A layout that grows is only shrunk, until it has far outgrown its place."""
    return max(laid, 1) if dealt <= max(2 * laid, 5) else 20 if dealt <= 20 else 50


def _zone(name: str, layout: Layout, cards: Sequence[Card], count: int) -> _Zone:
    spots = layout.places(count)
    left, top = min(x for x, _ in spots), min(y for _, y in spots)
    places = [((x - left) * _ACROSS + 2, (y - top) * _DOWN + TAG) for x, y in spots]
    width, height = max(x for x, _ in places) + WIDTH + 2, max(y for _, y in places) + HEIGHT + 3
    return _Zone(name, cards, places, width, height)


def middle(slots: Slots, plan: Spread, room: Size, *, chips: bool) -> Picture:
    """All of it, within a room. The pots take the place of the deck once they are won."""
    view, zones = slots.view, _zones(slots.view)
    if not zones:
        return _bank(view, [room])[1] if chips else Picture(0, 0, [], "")
    assert plan.heap
    heap = heaps(view)[-1 if plan.heap.stacked else 0]
    zoom = min(plan.zoom, heap.zoom_within(_share(view, plan, room) if chips else room))
    if not chips:
        return _layouts(slots, zones, heap, zoom)
    ways = [
        (zoom * part, beside) for part in _YIELDING for beside in (plan.beside, not plan.beside)
    ]
    chosen, bank = _bank(view, [_left(room, heap.size(zoom), beside) for zoom, beside in ways])
    zoom, beside = ways[chosen]
    laid = _layouts(slots, zones, heap, zoom)
    spare = room[0] - bank.width - laid.width if beside else room[1] - bank.height - laid.height
    return _joined([bank, laid], min(spare, 2 * APART if beside else APART), down=not beside)


def _left(room: Size, taken: Size, beside: bool) -> Size:
    if beside:
        return room[0] - taken[0] - APART, room[1]
    return room[0], room[1] - taken[1] - APART / 2


def _share(view: View, plan: Spread, room: Size) -> Size:
    """The most room that the layouts may have."""
    tall, flat = bank_sizes(len(view.plan.sides) > 1)
    banks = [size for size in (tall, flat) if size[0] <= room[0] and size[1] <= room[1]]
    return _left(room, banks[0 if plan.beside else -1], plan.beside)


def _bank(view: View, rooms: Sequence[Size]) -> tuple[int, Picture]:
    """The pot and the deck, or the pots won, and the first of the rooms that will hold them."""
    if view.result is None:
        parts = [_pot(view), _deck(view)]
        ways = [_joined(parts, APART), _joined(parts, 6, down=True)]
        return 0, max((_grown(way, rooms[0]) for way in ways), key=_scale)
    for entries in pots.ledgers(view):
        for at, (width, height) in enumerate(rooms):
            # Sums that are exact on paper may be a hair short here.
            if drawn := pots.ledger(entries, (width + 0.01, height + 0.01)):
                return at, _grown(drawn, (width, height))
    last = max(len(rooms) - 2, 0)
    return last, pots.cut_short(view, rooms[last])


def _grown(part: Picture, room: Size) -> Picture:
    zoom = min(room[0] / part.width, room[1] / part.height)
    zoom = min(zoom, max(0.9 * zoom, 1), _LARGEST_BANK)
    return Picture(part.width * zoom, part.height * zoom, [part.at(0, 0, zoom)], "")


def _scale(grown: Picture) -> float:
    (group,) = grown.shapes
    assert isinstance(group, Group)
    return group.scale


def _pot(view: View) -> Picture:
    width, height = POT
    chips = pots.chips_within(view.pot, 54, 14, bold=True)
    shapes: list[Shape] = [
        Box(0, 0, width, height, "#0000003d", radius=height / 2),
        *art.chip(15, height / 2),
        Text(25, height / 2, "Pot", 14, CHALK),
        Text(78, height / 2, chips, 20, PAPER, "middle", True, 54),
    ]
    return Picture(width, height, shapes, "")


def _deck(view: View) -> Picture:
    width, height = DECK
    zoom = (height - 3) / HEIGHT
    under = [Group(art.back()[:1], x=step, y=step, scale=zoom) for step in (3, 1.5)]
    top = art.back() if view.stock else art.outline()
    shapes: list[Shape] = [
        *under[: max(view.stock - 1, 0)],
        Group(top, {"data-deck": str(view.stock)}, scale=zoom),
        Text(33, height / 2, f"{view.stock} in deck", 13, CHALK, fit=width - 33),
    ]
    return Picture(width, height, [Group(shapes, x=4)], "")


def _layouts(slots: Slots, zones: Sequence[_Zone], heap: Heap, zoom: float) -> Picture:
    wild, top, parts = slots.view.wilds(slots.view.seat), _title(zones), []
    for zone in zones:
        shapes: list[Shape] = []
        for place, (x, y) in enumerate(zone.places):
            card = zone.cards[place] if place < len(zone.cards) else None
            drawn = slots.slot(f"{zone.name}:{place}", card, wild, WIDTH, str(place + 1))
            shapes.append(Group([drawn], x=x * zoom, y=top + y * zoom, scale=zoom))
        if top:
            title = "Commons" if zone.name == "common" else "Table"
            shapes.append(Text(zone.width * zoom / 2, top / 2, title, 13, CHALK, "middle"))
        parts.append(Picture(zone.width * zoom, zone.height * zoom + top, shapes, ""))
    return _joined(parts, 0 if heap.stacked else _BETWEEN * zoom, down=heap.stacked)


def _joined(parts: Sequence[Picture], gap: float, *, down: bool = False) -> Picture:
    """Pictures side by side, or one below another, centred."""
    along = [part.height if down else part.width for part in parts]
    broad = max((part.width if down else part.height for part in parts), default=0)
    shapes, at = [], 0.0
    for part, length in zip(parts, along, strict=True):
        x, y = ((broad - part.width) / 2, at) if down else (at, (broad - part.height) / 2)
        shapes.append(part.at(x, y))
        at += length + gap
    length = max(at - gap, 0)
    return Picture(broad, length, shapes, "") if down else Picture(length, broad, shapes, "")
