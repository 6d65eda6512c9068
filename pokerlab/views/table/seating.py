"""Where the seats go, and how large the cards and the words can be in the room that there is.

Lengths are in the picture's own units, in which a name is 14 high. ``Seating.text`` is the number
of the room's pixels to one of them.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pokerlab.views.table.measures import GAP, Heap, SeatShape, Size, Spread, spread

Point = tuple[float, float]
_RAIL = 16  # what the middle keeps clear of, on a side with no seats
_AIR = GAP + 3  # all round the middle
_TEXT_SCALES = (1, 1.08, 1.16, 1.25, 0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.5, 0.4, 0.3, 0.2)
_CARD_SCALES = tuple(1.4 * 0.9532**step for step in range(48))
_LARGEST_MIDDLE = 1.5
_OVER_HANDS = 1.5  # the most that the middle's cards are larger than the players'
# For a picture that has no room given: the first of these that needs nothing shrunk.
_PAGES = ((720, 384), (720, 464), (720, 560), (820, 620), (900, 700), (900, 900))
_AMPLE = 1000 * 560  # in a room larger than this, everything grows together
# Widths for a seat's words, and what each costs in words cut short.
_PLATES = {150: 0, 126: 0.07, 104: 0.2, 72: 0.4}
_WIDEST_PLATE = 210


class Needs(NamedTuple):
    """What must find room. None of it changes as cards are dealt, so the seats stay still."""

    players: int
    cards: int  # to a seat
    gaps: int  # between the piles that they may come to lie in
    split: bool  # whether the pot has sides, which take more words
    heaps: tuple[Heap, ...]  # each way that the layouts could lie
    bank: bool  # whether there is a deck and a pot


class Ring(NamedTuple):
    """Seats in a row above and below the middle, and a column on either side.

    With ``wings`` the columns run the whole height, and otherwise the rows run the whole width.
    If ``parted``, the middle is a band that cuts across the two columns.
    """

    top: int
    side: int
    bottom: int
    wings: bool = False
    parted: bool = False

    @property
    def around(self) -> tuple[int, int]:
        """How many seats are beside the middle, and how many above and below it."""
        ends = bool(self.top) + bool(self.bottom)
        return (0, ends + self.side) if self.parted else (2 * bool(self.side), ends)

    @property
    def span(self) -> tuple[int, int]:
        """The most seats in a line, across and down."""
        ends = bool(self.top) + bool(self.bottom)
        if self.wings:
            return 2 + self.bottom, max(self.side, ends)
        return max(self.bottom, 2 * bool(self.side)), ends + self.side

    @property
    def rails(self) -> tuple[bool, bool, bool]:
        """Whether the middle meets the rail at the sides, at the top and at the bottom."""
        if self.parted:
            return True, False, False
        return not self.side, not self.top, not self.bottom

    def free(self, table: Size, seat: Size) -> Size:
        """The room that is left for the middle."""
        (across, down), (sides, top, bottom) = self.around, self.rails
        return (
            table[0] - across * (seat[0] + GAP) - 2 * (_RAIL * sides + _AIR + 3),
            table[1] - down * (seat[1] + GAP) - _RAIL * (top + bottom) - 2 * _AIR,
        )


class Seating(NamedTuple):
    """The table, above a ``foot`` for its key, and the place of everything on it."""

    text: float
    table: Size
    foot: float
    ring: Ring
    shape: SeatShape
    zoom: float  # of the cards in a seat
    seat: Size
    middle: Spread

    @property
    def free(self) -> Size:
        return self.ring.free(self.table, self.seat)

    @property
    def centre(self) -> Point:
        ring = self.ring
        above = ring.side // 2 + ring.side % 2 * ring.bottom if ring.parted else bool(ring.top)
        top = above * (self.seat[1] + GAP) + _RAIL * ring.rails[1] + _AIR
        return self.table[0] / 2, top + self.free[1] / 2

    def corners(self) -> list[Point]:
        """Each seat's top left corner, clockwise from the bottom."""
        ring, across, down = self.ring, self.seat[0] + GAP, self.seat[1] + GAP
        width, height = self.table[0] - GAP, self.table[1] - GAP
        row = (across, width - 2 * across) if ring.wings else (0.0, width)
        between = height - ring.around[1] * down
        column = (0.0, height) if ring.wings else (down * bool(ring.top), between)
        ys, inset = _spaced(ring.side, *column, down), 0.0
        if ring.parted:
            band = self.free[1] + 2 * _AIR - GAP
            ys = [GAP + at * down for at in range(ring.side)]
            ys = [y + band * (y + down / 2 > self.centre[1] - band / 2) for y in ys]
            inset = _spaced(2, *row, across)[0] - GAP
        corners = [
            *((x, height - down + GAP) for x in _spaced(ring.bottom, *row, across)[::-1]),
            *((GAP + inset, y) for y in ys[::-1]),
            *((x, GAP) for x in _spaced(ring.top, *row, across)),
            *((width - across + GAP - inset, y) for y in ys),
        ]
        return corners[ring.bottom // 2 :] + corners[: ring.bottom // 2]


def _spaced(count: int, start: float, length: float, pitch: float) -> list[float]:
    step = min(length / max(count, 1), pitch * 1.6)
    first = start + (length - step * (count - 1) - pitch) / 2
    return [first + step * place + GAP for place in range(count)]


@lru_cache(maxsize=64)
def seating(needs: Needs, room: Size | None) -> Seating:
    """The seating that is easiest to read in a room, or on a page that can grow."""
    if room is not None:
        grown = max(min(math.sqrt(room[0] * room[1] / _AMPLE), min(room) / 470), 1)
        found = _best(needs, (room[0] / grown, room[1] / grown), _TEXT_SCALES, _CARD_SCALES)
        return _widened(found or _best_in_any_room(needs, room), needs)
    least = 104 if needs.players > 12 else 150
    for page in _PAGES:
        found = _best(needs, page, (1,), (1,), largest_middle=1.35)
        if found and page == _PAGES[0] and found.ring.bottom % 2 == 0:
            continue  # a little more height may seat someone at the foot of the table
        if found and found.middle.zoom >= 0.95 and found.shape.plate >= least:
            return _widened(found, needs)
    return seating(needs, _PAGES[-1])


def _best_in_any_room(needs: Needs, room: Size) -> Seating:
    """In a room too small for any seating, a larger table of the same shape is shrunk."""
    larger = (2 * room[0], 2 * room[1])
    return _best(needs, larger, _TEXT_SCALES, _CARD_SCALES) or _best_in_any_room(needs, larger)


def _text_worth(scale: float) -> float:
    """Words smaller than their own size soon cannot be read. Larger ones are merely pleasant."""
    return 0.4 * math.log(scale) if scale >= 1 else -2.4 * (1 - scale) - 5 * (1 - scale) ** 2


def _card_worth(scale: float) -> float:
    return -0.5 / math.pow(scale, 1.5)


def _felt_worth(covered: float) -> float:
    """Seats that hide all the felt no longer look like a table."""
    return -0.8 * max(covered - 0.36, 0)


def _spread(needs: Needs, room: Size, largest: float) -> Spread | None:
    return spread(room, needs.heaps, needs.bank, needs.split, largest)


def _best(
    needs: Needs,
    room: Size,
    text_scales: tuple[float, ...],
    card_scales: tuple[float, ...],
    largest_middle: float = _LARGEST_MIDDLE,
) -> Seating | None:
    """Try every ring, shape of seat and size, but for those that cannot beat the best so far."""
    best, record = None, -math.inf
    rings = [(ring, *ring.span, _ring_worth(ring, needs.players)) for ring in _rings(needs.players)]
    laid = bool(needs.heaps)
    ideal = _card_worth(largest_middle) * laid
    foot = 20 if room[0] >= 520 else 36
    for text, (shape, cost) in product(text_scales, _shapes(needs)):
        table = (room[0] / text, room[1] / text - foot)
        words, slim = _text_worth(text) - cost, shape.slimness
        if words + _card_worth(card_scales[0] * slim) + ideal <= record:
            continue
        for ring, across, down, manners in rings:
            cell = ((table[0] - GAP) / across - GAP, (table[1] - GAP) / down - GAP)
            most = min(shape.zoom_within(cell) * text, card_scales[0])
            if most <= 0 or words + manners + _card_worth(most * slim) + ideal <= record:
                continue
            roomiest = _spread(needs, ring.free(table, shape.size(0)), largest_middle / text)
            if roomiest is None:
                continue
            hope = _card_worth(roomiest.zoom * text) * laid
            for card in (card for card in card_scales if card <= most):
                worth = words + manners + _card_worth(card * slim)
                if worth + hope <= record:
                    break
                seat, largest = shape.size(card / text), min(largest_middle, card * _OVER_HANDS)
                if middle := _spread(needs, ring.free(table, seat), largest / text):
                    covered = needs.players * seat[0] * seat[1] / (table[0] * table[1])
                    worth += _card_worth(middle.zoom * text) * laid + _felt_worth(covered)
                    if worth > record:
                        best = Seating(text, table, foot, ring, shape, card / text, seat, middle)
                        record = worth
    return best


def _ring_worth(ring: Ring, players: int) -> float:
    """A table looks most like one with a seat at the bottom, and the middle ringed about."""
    empty = ring.top + 2 * ring.side + ring.bottom - players
    return (
        -0.08 * empty
        - 0.02 * (not ring.bottom)
        - 0.05 * (ring.bottom % 2 == 0)
        - 0.06 * ring.parted
    )


def _rings(players: int) -> Iterator[Ring]:
    for side in range(players // 2 + 1):
        top, bottom = (players - 2 * side) // 2, (players - 2 * side + 1) // 2
        yield Ring(top, side, bottom)
        if side and bottom:
            yield Ring(top, side, bottom, wings=True)
    if players % 2:
        yield Ring(0, players // 2 + 1, 0)  # with a chair empty, to leave a tall layout the height
    if players > 4:
        yield Ring(0, players // 2, players % 2, parted=True)


def _shapes(needs: Needs) -> Iterator[tuple[SeatShape, float]]:
    """Each shape of seat, and what it costs: a hand reads best in one row, over its name."""
    fewest = math.ceil(needs.cards / 13)
    depths = range(fewest, fewest + 1 + (needs.cards > 3) + (needs.cards > 8))
    for plate, rows, beside, narrow in product(_PLATES, depths, (False, True), (False, True)):
        shape = SeatShape(math.ceil(needs.cards / rows), rows, needs.gaps, narrow, beside, plate)
        yield shape, _PLATES[plate] + 0.08 * (rows - fewest) + 0.04 * beside


def _widened(plan: Seating, needs: Needs) -> Seating:
    """Give the seats' words any width that the middle can spare."""
    cell = (plan.table[0] - GAP) / plan.ring.span[0] - GAP
    widest = _WIDEST_PLATE if needs.split else _WIDEST_PLATE - 30
    for plate in range(widest, int(plan.shape.plate), -6):
        seat = (plan.shape._replace(plate=plate).size(plan.zoom)[0], plan.seat[1])
        width, height = plan.ring.free(plan.table, seat)
        spare = (width - 24 * bool(plan.ring.around[0]), height)
        middle = _spread(needs, spare, plan.middle.zoom)
        if seat[0] <= cell and middle and middle.zoom >= plan.middle.zoom:
            return plan._replace(seat=seat, middle=middle)
    return plan
