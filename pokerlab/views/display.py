"""How variants, games and hands draw themselves as a notebook cell's last value."""

from typing import Any

from pokerlab.engine.view import View
from pokerlab.hands import Hand
from pokerlab.play.game import Game
from pokerlab.play.snapshot import ONLOOKER, onlooker
from pokerlab.reader import Variant
from pokerlab.views.canvas.card_art import CHALK, FELT, PAPER, hand_picture
from pokerlab.views.canvas.drawing import (
    Box,
    Picture,
    Shape,
    Text,
    paragraph,
    shortened,
    text_width,
    wrapped,
)
from pokerlab.views.table.felt import ROOM, table_picture


def variant_bundle(variant: Variant) -> dict[str, Any]:
    from pokerlab.views.diagram.layout import variant_picture

    return variant_picture(variant).bundle(repr(variant))


def game_bundle(game: Game) -> dict[str, Any]:
    """All the cards, unless people are playing: then only what they may all see."""
    seat, events = None, game.events
    view = game.view()
    if game.humans and not game.over:
        seat = game.humans[0] if len(game.humans) == 1 else ONLOOKER
        view = onlooker(game.view(0)) if seat == ONLOOKER else game.view(seat)
    said = events[-1].seen_by(seat).text if events else "No card has been dealt."
    return captioned(view, said).bundle(repr(game))


def hand_bundle(hand: Hand) -> dict[str, Any]:
    cards, name = hand_picture(hand), hand.name[0].upper() + hand.name[1:]
    width = max(cards.width, text_width(name, 15, bold=True)) + 24
    shapes: list[Shape] = [
        Box(0, 0, width, cards.height + 46, FELT, radius=10),
        cards.at((width - cards.width) / 2, 12),
        Text(width / 2, cards.height + 28, name, 15, PAPER, "middle", True),
    ]
    return Picture(width, cards.height + 46, shapes, cards.description).bundle(repr(hand))


def captioned(view: View, said: str = "", *, title: str | None = None) -> Picture:
    """The table under the game's name, with a line of narration or else why the deal was won."""
    table = table_picture(view)
    lines = wrapped(view.result.why if view.result else said, table.width - 32, 15)
    top, height = 30, 30 + table.height + 21 * len(lines) + 8
    title = shortened(title or view.variant.name, table.width - 32, 17, bold=True)
    shapes = [
        Box(0, 0, table.width, height, ROOM, radius=10),
        table.at(0, top),
        Text(16, 20, title, 17, PAPER, bold=True),
        *paragraph(16, top + table.height, lines, 15, CHALK),
    ]
    return Picture(table.width, height, shapes, table.description)
