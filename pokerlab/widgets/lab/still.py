"""The picture that the lab leaves in a notebook."""

from collections.abc import Sequence

from pokerlab.play.game import Game
from pokerlab.reader import Variant
from pokerlab.views.canvas.card_art import CHALK, GOLD, INK
from pokerlab.views.canvas.drawing import Box, Picture, Shape, Text, text_width
from pokerlab.views.display import captioned
from pokerlab.views.table.felt import ROOM

_START = "This is only a picture. To open the lab, choose Run, then Run All Cells."
_TOP = 80


def lab_picture(variant: Variant, tabs: Sequence[str]) -> Picture:
    """How to start the lab, its tabs, and a deal of the game at its showdown."""
    sample = Game(variant, seed=1, policy="call")
    while sample.step().kind != "showdown" and not sample.over:
        pass
    table = captioned(sample.view())
    width = table.width
    shapes: list[Shape] = [
        Box(0, 0, width, _TOP + table.height, ROOM),
        Box(8, 8, width - 16, 34, GOLD, radius=7),
        Text(width / 2, 25, _START, 16, INK, "middle", True, width - 32),
        table.at(0, _TOP),
    ]
    left = 16.0
    for tab in tabs:
        shapes.append(Text(left, 63, tab, 15, CHALK))
        left += text_width(tab, 15) + 26
    return Picture(width, _TOP + table.height, shapes, f"{_START} {table.description}")
