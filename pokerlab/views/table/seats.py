"""One seat: its cards, and the plate with its name, its chips and what it has done."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from pokerlab.english import is_you
from pokerlab.explaining.shown_hands import Shown, shown_hands, winners
from pokerlab.hands import Hand
from pokerlab.views.canvas import card_art as art
from pokerlab.views.canvas.card_art import GOLD, HEIGHT, INK, PAPER
from pokerlab.views.canvas.drawing import (
    SQUEEZE,
    Box,
    Disc,
    Group,
    Shape,
    Text,
    shortened,
    text_width,
    wrapped,
)
from pokerlab.views.table.measures import LINE, PAD, PILE_GAP, PILE_NAME, TAG, SeatShape
from pokerlab.views.table.pots import chips_within
from pokerlab.views.table.seating import Seating
from pokerlab.views.table.slots import FAINT, SKY, Slots
from pokerlab.views.table.spoken import piles

_PANEL = "#1d2a27"
_HALVES = {"card": "split card", "split": "split hand", "left": "half"}


@dataclass
class Seats:
    """``marked`` is the seat to ring. ``names`` and ``notes`` replace a plate's own words."""

    slots: Slots
    plan: Seating
    marked: int | None
    names: Mapping[int, str]
    notes: Mapping[int, str]
    chips: bool

    @cached_property
    def _shown(self) -> list[Shown]:
        return shown_hands(self.slots.view)

    @cached_property
    def _winners(self) -> list[tuple[str, int]]:
        return winners(self.slots.view)

    def seat(self, seat: int, x: float, y: float) -> Group:
        shape, (width, height) = self.plan.shape, self.plan.seat
        won = any(winner == seat for _, winner in self._winners)
        edge, line = (SKY, 2.5) if seat == self.marked else (GOLD, 2.5) if won else ("#45574f", 1)
        words, cards = shape.lines * LINE, shape.cards[0] * self.plan.zoom
        if shape.beside:
            plate = width - cards - PAD
            hand = self._hand(seat, plate, cards, height - PAD)
            said = self._plate(seat, won, plate - 2 * PAD, (height - words) / 2)
        else:
            hand = self._hand(seat, PAD, width - 2 * PAD, height - words - PAD)
            said = self._plate(seat, won, width - 2 * PAD, height - words - PAD / 2)
        panel = Box(0, 0, width, height, _PANEL, edge, line, 9)
        return Group([panel, *hand, *said], {"data-seat": str(seat)}, x, y)

    def _grid(self, count: int, width: float, height: float) -> tuple[SeatShape, float]:
        """The planned rows, unless a hand has outgrown them: then it is packed closer."""
        shape = self.plan.shape
        if count <= shape.across * shape.rows:
            return shape, self.plan.zoom

        def packed(rows: int) -> tuple[SeatShape, float]:
            tight = shape._replace(across=math.ceil(count / rows), rows=rows, narrow=True)
            names = rows * PILE_NAME * bool(shape.gaps)
            fits = min(width / tight.cards[0], (height - names) / tight.cards[1])
            return tight, min(fits, self.plan.zoom)

        return max(map(packed, range(1, shape.rows + 3)), key=lambda way: way[1])

    def _hand(self, seat: int, left: float, width: float, height: float) -> list[Shape]:
        view = self.slots.view
        hand, wild, names = view.hands[seat], view.wilds(seat), piles(view, seat)
        shape, zoom = self._grid(len(hand), width, height)
        card_width = shape.card_width
        pitch, gap = (card_width + 3) * zoom, PILE_GAP * zoom
        deep = (HEIGHT + TAG) * zoom + PILE_NAME * bool(shape.gaps)
        shapes: list[Shape] = []
        for row, place in enumerate(range(0, len(hand), shape.across)):
            runs = [(name, len([*run])) for name, run in groupby(names[place:][: shape.across])]
            apart = min(gap, gap * shape.gaps / max(len(runs) - 1, 1))
            x = left + (width - shape.across * pitch + 3 * zoom - apart * (len(runs) - 1)) / 2
            y = (height - shape.rows * deep) / 2 + row * deep + TAG * zoom
            at = place
            for name, count in runs:
                if name:
                    room, below = count * pitch - 3 * zoom, y + HEIGHT * zoom + PILE_NAME / 2 + 1
                    shapes.append(Text(x + room / 2, below, name, 12, SKY, "middle", fit=room))
                for card in hand[at : at + count]:
                    drawn = self.slots.slot(f"seat:{seat}:{at}", card, wild, card_width)
                    shapes.append(Group([drawn], x=x, y=y, scale=zoom))
                    x, at = x + pitch, at + 1
                x += apart
        return shapes

    def _plate(self, seat: int, won: bool, width: float, top: float) -> list[Shape]:
        """Each thing takes its width from a line, and the words have what is left."""
        view, lines = self.slots.view, self.plan.shape.lines
        first, second, last = (top + (line + 0.5) * LINE for line in (0, 1, lines - 1))
        colour = PAPER if seat in view.active else FAINT
        # On a narrow plate the chips have a line to themselves.
        apart = self.chips and lines == 3 and width < 110
        shapes, badges = self._badges(seat, width, second if apart else last)
        named = width
        if self.chips:
            icon = width - badges >= 40 if apart else width >= 110
            room = width - badges - 13 * icon if apart else width * 0.42
            stack = chips_within(view.stacks[seat], room, 14)
            wide = min(text_width(stack, 14), room)
            x, y = (PAD + 13 * icon, second) if apart else (PAD + width - wide, first)
            shapes.append(Text(x, y, stack, 14, colour, fit=room))
            shapes += art.chip(x - 8, y, 4.5) * icon
            named -= 0 if apart else wide + 5 + 12 * icon
        name = self.names.get(seat, view.name(seat))
        shapes.append(_words(PAD, first, name, 14, colour, True, named))
        left = PAD
        rooms = [width] if apart else [width] * (lines - 2) + [width - badges]
        if view.bets[seat] and view.result is None and self.chips:
            shapes += art.chip(left + 5, last if apart else second, 5, "#b8860b")
            left, rooms = left + 14, [room - 14 for room in rooms]
        ink = GOLD if won or view.bets[seat] else FAINT
        note = _set(self._notes(seat, won, rooms[0]), rooms, won)
        for row, (line, room) in enumerate(zip(note, rooms, strict=False)):
            y = last if apart else second + row * LINE
            shapes.append(_words(left, y, line, 13, ink, won, room))
        return shapes

    def _badges(self, seat: int, width: float, y: float) -> tuple[list[Shape], float]:
        """The dealer's button and the deals won, and the width that they take."""
        view, x = self.slots.view, PAD + width
        shapes: list[Shape] = []
        if seat == view.dealer:
            shapes += [Disc(x - 7, y, 8, PAPER), Text(x - 6.7, y, "D", 12, INK, "middle", True, 9)]
            x -= 18
        marks = view.marks[seat]
        many = marks > (3 if width >= 110 else 1)
        for _ in range(1 if many else marks):
            shapes.append(Disc(x - 5, y, 5, GOLD, INK))
            x -= 12
        if many:
            shapes.append(count := Text(x, y, str(marks), 13, GOLD, "end", fit=15))
            x -= count.width + 3
        return shapes, PAD + width - x

    def _notes(self, seat: int, won: bool, room: float) -> list[str]:
        """What to say of a seat, in fewer and fewer words."""
        view = self.slots.view
        if seat in self.notes:
            return [self.notes[seat]]
        if seat not in view.seated:
            return ["out of chips", "out"]
        if seat not in view.active:
            return ["folded"]
        if view.result:
            shown = [shown for shown in self._shown if shown.seat == seat and shown.won == won]
            ways = [
                " / ".join(x.hand.name for x in shown),
                " / ".join(_short(x.hand) for x in shown),
            ]
            if not won:
                return ways
            sides = [side for side, winner in self._winners if winner == seat]
            half = "both" if sides[1:] else _HALVES.get(sides[0], sides[0])
            split = view.result.showdown and len(view.plan.sides) > 1
            verb = "Win" if is_you(view.name(seat)) else "Wins"
            lead = f"{verb} {half}" if split else verb
            return [*(f"{lead}: {way}" for way in ways if way), lead, verb]
        facts = [chips_within(view.bets[seat], room, 13)] * bool(view.bets[seat])
        facts += ["all in"] * (not view.stacks[seat] and self.chips)
        facts += [view.declared[seat] or ""] * bool(view.declared[seat])
        if (drew := view.drew[seat]) is not None:
            facts.append(f"drew {drew}" if drew else "stood pat")
        return [", ".join(facts[:count]) for count in range(len(facts), 0, -1)] or [""]


def _set(ways: list[str], rooms: list[float], bold: bool) -> list[str]:
    """The first wording that fits one line, or two, or else the last."""
    for way in ways:
        first, *rest = wrapped(way, rooms[0] / SQUEEZE, 13, bold=bold) or [""]
        if not rest:
            return [first] * bool(first)
        lines = [first, way[len(first) :].strip()] if rooms[1:] else [way]
        if rooms[1:] and SQUEEZE * text_width(lines[1], 13, bold=bold) <= rooms[1]:
            break
    return lines


def _words(x: float, y: float, text: str, size: float, ink: str, bold: bool, room: float) -> Text:
    """Cut short if need be, but never made smaller."""
    return Text(
        x, y, shortened(text, room / SQUEEZE, size, bold=bold), size, ink, "start", bold, room
    )


def _short(hand: Hand) -> str:
    if hand.ranking.target:
        return re.sub(r" points? from", " from", hand.category)
    return hand.category.replace("T high", "10 high").replace(
        " high", " low" if hand.ranking.low else " high"
    )
