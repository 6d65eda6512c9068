"""Cards to count, and cards to look at."""

from collections.abc import Mapping
from textwrap import wrap
from typing import Any

from pokerlab.cards import DECK, UNKNOWN, Card, CardsLike, cards, pretty
from pokerlab.course.data import label
from pokerlab.errors import PokerError, quoted, several
from pokerlab.views.canvas.card_art import FELT, HEIGHT, PAPER, WIDTH, back, face
from pokerlab.views.canvas.drawing import Box, Group, Picture, Shape, Text, text_width

_ACROSS, _GAP, _MARGIN, _LONGEST_LABEL = 13, 4, 14, 260
_LETTERS, _LINE = 44, 18  # of a label, before it wraps
MOST_ROWS = 100


class Cards(Picture):
    """Shown as a PNG alone, because the SVG of a whole deck would outweigh its lesson."""

    def _repr_mimebundle_(self, **_: Any) -> Any:
        shown = {"text/plain": self.description, "image/png": self.png(scale=1.5, colours=24)}
        size = {"image/png": {"width": round(self.width), "height": round(self.height)}}
        return shown, size


def deck(*, without: CardsLike = None) -> list[Card]:
    """The 52 cards in order, less any that have been seen.

    >>> len(deck(without="Ah Kh"))
    50
    """
    seen = cards(without, unknown=True)
    return [card for card in DECK if card not in seen]


def show(rows: Mapping[str, CardsLike]) -> Picture:
    """A picture of labelled rows of cards. ``??`` is a card face down, and a joker is wild."""
    named = list(rows.items()) if hasattr(rows, "items") and several(rows) else []
    if not named:
        raise PokerError(f"show needs labels and cards, as {{'You': 'Ah Kh'}}, not {quoted(rows)}.")
    held = [(label(name), cards(typed, unknown=True)) for name, typed in named]
    wrapped = [wrap(name, _LETTERS) for name, _ in held]
    heights = [
        max(max(1, -(-len(row) // _ACROSS)) * (HEIGHT + _GAP), len(lines) * _LINE) + _GAP
        for (_, row), lines in zip(held, wrapped, strict=True)
    ]
    if sum(heights) > MOST_ROWS * (HEIGHT + 2 * _GAP):
        raise PokerError(f"show has room for {MOST_ROWS} rows of {_ACROSS} cards.")
    widths = (text_width(line, 15, bold=True) for lines in wrapped for line in lines)
    labels = min(max(widths, default=0), _LONGEST_LABEL)
    left, top = labels + 2 * _MARGIN, float(_MARGIN)
    shapes: list[Shape] = []
    for (_, row), lines, high in zip(held, wrapped, heights, strict=True):
        first = top + max(_LINE, HEIGHT - (len(lines) - 1) * _LINE) / 2
        for number, line in enumerate(lines):
            y = first + number * _LINE
            shapes.append(Text(_MARGIN, y, line, 15, PAPER, bold=True, fit=labels))
        for place, card in enumerate(row):
            down, across = divmod(place, _ACROSS)
            art = back() if card == UNKNOWN else face(card, wild=card.joker)
            x, y = left + across * (WIDTH + _GAP), top + down * (HEIGHT + _GAP)
            shapes.append(Group(art, x=x, y=y))
        top += high
    longest = min(max(len(row) for _, row in held), _ACROSS)
    width, height = left + longest * (WIDTH + _GAP) + _MARGIN - _GAP, top + _MARGIN - 2 * _GAP
    words = "; ".join(f"{name}: {pretty(row)}" for name, row in held)
    return Cards(width, height, [Box(-1, -1, width + 2, height + 2, FELT), *shapes], words)
