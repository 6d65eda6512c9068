"""Cards to count, and cards to look at."""

from collections.abc import Mapping
from typing import Any

from pokerlab.cards import DECK, UNKNOWN, Card, CardsLike, cards, pretty
from pokerlab.errors import PokerError, quoted
from pokerlab.views.cards import FELT, HEIGHT, PAPER, WIDTH, back, face
from pokerlab.views.drawing import Box, Group, Picture, Shape, Text, text_width

_ACROSS, _GAP, _MARGIN, _LONGEST_LABEL = 13, 4, 14, 260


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
    if not isinstance(rows, Mapping) or not rows:
        raise PokerError(f"show needs labels and cards, as {{'You': 'Ah Kh'}}, not {quoted(rows)}.")
    held = {str(label): cards(typed, unknown=True) for label, typed in rows.items()}
    labels = min(max(text_width(label, 15, bold=True) for label in held), _LONGEST_LABEL)
    left, top = labels + 2 * _MARGIN, _MARGIN
    shapes: list[Shape] = []
    for label, row in held.items():
        shapes.append(Text(_MARGIN, top + HEIGHT / 2, label, 15, PAPER, bold=True, fit=labels))
        for place, card in enumerate(row):
            down, across = divmod(place, _ACROSS)
            art = back() if card == UNKNOWN else face(card, wild=card.joker)
            x, y = left + across * (WIDTH + _GAP), top + down * (HEIGHT + _GAP)
            shapes.append(Group(art, x=x, y=y))
        top += max(1, -(-len(row) // _ACROSS)) * (HEIGHT + _GAP) + _GAP
    longest = min(max(map(len, held.values())), _ACROSS)
    width, height = left + longest * (WIDTH + _GAP) + _MARGIN - _GAP, top + _MARGIN - 2 * _GAP
    words = "; ".join(f"{label}: {pretty(row)}" for label, row in held.items())
    return Cards(width, height, [Box(-1, -1, width + 2, height + 2, FELT), *shapes], words)
