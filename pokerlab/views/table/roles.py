"""The cards on show that no player's hand can use, and the band that says so."""

from pokerlab.cards import Card
from pokerlab.engine.view import View
from pokerlab.rules import nodes as n
from pokerlab.views.canvas import card_art as art
from pokerlab.views.canvas.drawing import Box, Shape, Text
from pokerlab.views.diagram.places import plays_commons

# Each band, as in a layout's diagram, and what it means.
ROLES = {"OUT": "out of play", "BEAT": "the hand to beat", "BUY": "for sale"}


def role(view: View, slot: str, card: Card) -> str:
    """The band for a card that is in no player's hand, or else nothing."""
    plan, (zone, *_, place) = view.plan, slot.split(":")
    if zone == "table":
        if plan.find(n.Market) and view.step < len(plan.steps) - 1:
            return "BUY"
        if (beat := plan.beat_table) is None:
            return "OUT"
        return "OUT" if beat.fresh and int(place) < len(plan.table_layout) else "BEAT"
    if zone == "common":
        groups = [x.slots for way in plan.ways for x in way.sources if x.zone == "common"]
        if not (plays_commons(plan) and any(x is None or int(place) in x for x in groups)):
            return "OUT"
    return "OUT" * (card in plan.blanks)


def banded(card: Card, band: str, *, width: float, four_colour: bool, down: bool) -> list[Shape]:
    """A greyed face, whose band stands where a wild's would."""
    *face, _, _ = art.face(card, width=width, four_colour=four_colour, wild=True, down=down)
    return [
        *face,
        Box(0, 0, width, art.HEIGHT, "#59606838", radius=4.5),
        Box(0, art.HEIGHT - 15, width, 15, "#4b5563", radius=3.5),
        Text(width / 2, art.HEIGHT - 7.5, band, 11, art.PAPER, "middle", True, width - 4),
    ]
