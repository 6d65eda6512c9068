"""One place for a card, as the table shows it: face, back or outline, and how it is marked."""

from collections.abc import Collection
from dataclasses import dataclass, field

from pokerlab.cards import UNKNOWN, Card
from pokerlab.engine.view import View
from pokerlab.explaining.roles import role
from pokerlab.views.canvas import card_art as art
from pokerlab.views.canvas.drawing import Group, Shape
from pokerlab.views.table.bands import banded
from pokerlab.views.table.lighting import Lighting
from pokerlab.views.table.spoken import card_words

SKY, FAINT = "#7fd6ff", "#b4c4bd"


@dataclass
class Slots:
    """Draws a view's cards, and keeps note of the marks that the key must explain."""

    view: View
    light: Lighting
    four_colour: bool
    clickable: Collection[str] | bool
    fresh: Collection[str]
    faces: bool
    down_seen: bool = field(default=False, init=False)
    bands_seen: set[str] = field(default_factory=set, init=False)

    def slot(
        self, slot: str, card: Card | None, wild: frozenset[Card], width: float, number: str = ""
    ) -> Group:
        """One place, which has a ``number`` if it is in the middle."""
        zone, *places = slot.split(":")
        where = f"{zone.capitalize()} card {number}"
        where = where if number else f"{self.view.name(int(places[0]))}, card {int(places[1]) + 1}"
        if card is None:
            shapes, words = art.outline(number, width=width), "empty"
        else:
            shapes = self._card(slot, card, wild, width, number)
            words = card_words(self.view, slot, card, wild)
            if card in self.light.tags:
                shapes += art.lit(self.light.tags[card], width=width)
            elif self.light.tags or (not number and int(places[0]) not in self.view.active):
                shapes += art.dimmed(width=width)
            elif slot in self.fresh:
                shapes += art.lit(width=width, colour=SKY)
        marks = {"data-slot": slot} | ({"data-plays": ""} if card in self.light.tags else {})
        if card is not None:
            # For the script that moves them. A card that the view hides is "??" here too.
            marks["data-card"] = card
            marks |= {} if card in self.view.up else {"data-down": ""}
        if self.clickable if isinstance(self.clickable, bool) else slot in self.clickable:
            marks |= {"role": "button", "tabindex": "0", "aria-label": f"{where}: {words}"}
        return Group(shapes, marks)

    def _card(
        self, slot: str, card: Card, wild: frozenset[Card], width: float, number: str
    ) -> list[Shape]:
        view, four = self.view, self.four_colour
        down = card not in view.up and not self.faces
        if card == UNKNOWN:
            return art.back(width=width, label="?" if self.faces else number)
        if down and number:
            return art.back(label=number, peek=card, four_colour=four)
        self.down_seen |= down
        if card in view.dead:
            return art.face(card, width=width, four_colour=four) + art.crossed(width=width)
        became = self.light.became.get(card, ())
        if not became and (band := role(view, slot, card)):
            self.bands_seen.add(band)
            return banded(card, band, width=width, four_colour=four, down=down)
        return art.face(
            card, width=width, four_colour=four, wild=card in wild, became=became, down=down
        )
