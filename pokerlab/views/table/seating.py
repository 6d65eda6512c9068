"""Where the seats go: round the middle of the table, in whichever way draws it largest."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Size = tuple[float, float]
Point = tuple[float, float]
GAP, RAIL = 8, 24
# The shape of the space that a notebook has for the table.
WIDE, HIGH, WIDEST = 720, 440, 900


class Seating(NamedTuple):
    """Each seat's top left corner, clockwise from the bottom, and the centre of the middle."""

    width: float
    height: float
    seats: tuple[Point, ...]
    centre: Point
    room: Size  # for the middle

    @property
    def cost(self) -> float:
        """How far it must shrink. Height counts for a little less, since a page can scroll."""
        shrink = max(self.width / WIDE, math.pow(self.height / HIGH, 0.85), 1)
        return round(shrink + max(self.width - WIDEST, 0) / 200, 2)


@lru_cache(maxsize=64)
def seating(players: int, seat: Size, middle: Size) -> Seating:
    """Seats of one size in a row above and below the middle, and a column on either side."""
    return min(_seatings(players, seat, middle), key=lambda plan: (plan.cost, plan.height))


def _seatings(players: int, seat: Size, middle: Size) -> Iterator[Seating]:
    for side in range(players // 2 + 1):
        rest = players - 2 * side
        top, bottom = rest // 2, rest - rest // 2
        yield _arranged(top, side, bottom, seat, middle, wings=False)
        if side:
            yield _arranged(top, side, bottom, seat, middle, wings=True)


def _arranged(
    top: int, side: int, bottom: int, seat: Size, middle: Size, *, wings: bool
) -> Seating:
    """With ``wings`` the columns run the whole height; otherwise the rows run the whole width."""
    across, down = seat[0] + GAP, seat[1] + GAP
    columns, rows = 2 * across * bool(side), down * (bool(bottom) + bool(top))
    middle = (middle[0] + 2 * RAIL * (not side), middle[1] + 2 * RAIL * (not top))
    if wings:
        width, height = (
            columns + max(bottom * across, middle[0]),
            max(side * down, rows + middle[1]),
        )
    else:
        width, height = (
            max(bottom * across, columns + middle[0]),
            rows + max(side * down, middle[1]),
        )
    width, height = max(width, WIDE - GAP), max(height, 0.8 * HIGH)
    above = down * bool(top)

    def spread(count: int, start: float, length: float, pitch: float) -> list[float]:
        step = min(length / max(count, 1), pitch * 1.6)
        first = start + (length - step * (count - 1) - pitch) / 2
        return [first + step * place + GAP for place in range(count)]

    row = (across, width - 2 * across) if wings else (0.0, width)
    column = (0.0, height) if wings else (above, height - rows)
    lower = [(x, height - down + GAP) for x in spread(bottom, *row, across)][::-1]
    ys = spread(side, *column, down)
    ring = [
        *lower,
        *((GAP, y) for y in ys[::-1]),
        *((x, GAP) for x in spread(top, *row, across)),
        *((width - across + GAP, y) for y in ys),
    ]
    first = bottom // 2
    centre = ((width + GAP) / 2, above + (height - rows + GAP) / 2)
    # Where there are no seats, the middle must still keep off the rail.
    room = (width - (columns or 2 * RAIL), height - rows - 2 * RAIL * (not top))
    return Seating(width + GAP, height + GAP, (*ring[first:], *ring[:first]), centre, room)
