"""The band across a card that no player's hand can use."""

from pokerlab.cards import Card
from pokerlab.views.canvas import card_art as art
from pokerlab.views.canvas.drawing import Box, Shape, Text

# Each band, as in a layout's diagram, and what it means.
ROLES = {"OUT": "out of play", "BEAT": "the hand to beat", "BUY": "for sale"}


def banded(card: Card, band: str, *, width: float, four_colour: bool, down: bool) -> list[Shape]:
    """A greyed face, whose band stands where a wild's would."""
    *face, _, _ = art.face(card, width=width, four_colour=four_colour, wild=True, down=down)
    return [
        *face,
        Box(0, 0, width, art.HEIGHT, "#59606838", radius=4.5),
        Box(0, art.HEIGHT - 15, width, 15, "#4b5563", radius=3.5),
        Text(width / 2, art.HEIGHT - 7.5, band, 11, art.PAPER, "middle", True, width - 4),
    ]
