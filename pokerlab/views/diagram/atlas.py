"""All the shapes of a catalogue, side by side."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pokerlab.english import counted
from pokerlab.reader import Variant
from pokerlab.views.canvas.card_art import BLUE, CHALK, FELT, INK, PAPER, RED
from pokerlab.views.canvas.drawing import Box, Line, Picture, Shape, Text, paragraph, wrapped
from pokerlab.views.diagram.layout import shape_name

_TILE, _HIGH, _GAP, _COLUMNS, _LINES = 184, 124, 12, 5, 4
_CARD, _TALL, _ACROSS, _DOWN = 20, 28, 24, 32
_FAMILIES = ("line", "rows", "circle", "circle with centre", "square ring", "grid", "cross")


class Tile(NamedTuple):
    """One shape, a game to draw it from, and the names of all that use it."""

    name: str
    example: Variant
    games: tuple[str, ...]

    @property
    def picture(self) -> Picture:
        """Commons are blue; table cards are red, and struck through."""
        game, top = self.example, 0.0
        cards: list[tuple[float, float, bool]] = []
        for layout, table in ((game.layout, False), (game.table_layout, True)):
            if layout:
                xs, ys = zip(*layout.spots, strict=True)
                middle = (min(xs) + max(xs)) / 2
                cards += [(x - middle, top + y - min(ys), table) for x, y in layout.spots]
                top += max(ys) - min(ys) + 1.2
        shapes: list[Shape] = [Box(0, 0, _TILE, _HIGH, FELT, radius=8)]
        if not cards:
            shapes.append(Text(_TILE / 2, _HIGH / 2, "only your own cards", 14, CHALK, "middle"))
            return Picture(_TILE, _HIGH, shapes, self.name)
        width = 2 * max(x for x, _, _ in cards) * _ACROSS + _CARD
        height = max(y for _, y, _ in cards) * _DOWN + _TALL
        drawn: list[Shape] = []
        for across, down, table in cards:
            x, y = across * _ACROSS + (width - _CARD) / 2, down * _DOWN
            drawn.append(Box(x, y, _CARD, _TALL, RED if table else BLUE, PAPER, 1.2, 3))
            drawn += [Line([(x + 4, y + _TALL - 5), (x + _CARD - 4, y + 5)], PAPER, 1.2)] * table
        zoom = min(1, (_TILE - 16) / width, (_HIGH - 14) / height)
        x, y = (_TILE - width * zoom) / 2, (_HIGH - height * zoom) / 2
        shapes.append(Picture(width, height, drawn, "").at(x, y, zoom))
        return Picture(_TILE, _HIGH, shapes, self.name)


def tiles(games: Iterable[Variant]) -> list[Tile]:
    """The games by shape: family by family, from the fewest cards to the most."""

    def order(game: Variant) -> tuple[Any, ...]:
        shape = game.layout.shape
        family = _FAMILIES.index(shape) if shape in _FAMILIES else len(_FAMILIES)
        sizes = len(game.layout), len(game.table_layout)
        return not game.layout, bool(game.table_layout), family, sizes, game.name.casefold()

    # Only one game of each shape is held, since a catalogue may be too large to hold them all.
    examples: dict[str, Variant] = {}
    names: dict[str, list[str]] = {}
    for game in games:
        name = shape_name(game.layout) if game.layout else "no commons"
        name += f" + {counted(len(game.table_layout), 'table card')}" * bool(game.table_layout)
        name = name[0].upper() + name[1:]
        examples[name] = min(examples.get(name, game), game, key=order)
        names.setdefault(name, []).append(game.name)
    return [
        Tile(name, example, tuple(sorted(names[name], key=str.casefold)))
        for name, example in sorted(examples.items(), key=lambda shape: order(shape[1]))
    ]


def atlas_picture(shapes: Sequence[Tile]) -> Picture:
    drawn: list[Shape] = []
    y: float = _GAP
    for start in range(0, len(shapes), _COLUMNS):
        row = [(tile, _names(tile.games)) for tile in shapes[start : start + _COLUMNS]]
        for column, (tile, lines) in enumerate(row):
            x = _GAP + column * (_TILE + _GAP)
            drawn += [
                tile.picture.at(x, y),
                Text(x, y + _HIGH + 13, tile.name, 14, INK, bold=True, fit=_TILE),
                *paragraph(x, y + _HIGH + 23, lines, 12, "#3e4c59"),
            ]
        y += _HIGH + 23 + 16.8 * max(len(lines) for _, lines in row) + _GAP
    width = _GAP + max(min(len(shapes), _COLUMNS), 1) * (_TILE + _GAP)
    words = "; ".join(f"{tile.name}: {counted(len(tile.games), 'game')}" for tile in shapes)
    ground = Box(0, 0, width, y, PAPER, radius=10)
    return Picture(width, y, [ground, *drawn], f"An atlas of layouts. {words}.")


def _names(games: Sequence[str]) -> list[str]:
    for shown in range(min(len(games), 12), 0, -1):
        rest = f" and {len(games) - shown} more" * (shown < len(games))
        lines = wrapped(" · ".join(games[:shown]) + rest, _TILE, 12)
        if len(lines) <= _LINES:
            return lines
    return [counted(len(games), "game")]
