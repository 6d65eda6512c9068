"""A game on one printed page."""

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, NamedTuple

from pokerlab.explaining.hand_order import categories, explained
from pokerlab.library import as_variant
from pokerlab.probability.counts.legal_hands import legal_hands
from pokerlab.reader import Variant
from pokerlab.reader.phrases.nouns import named
from pokerlab.rules.plan import Plan
from pokerlab.views.canvas import export
from pokerlab.views.canvas.card_art import FELT, INK, PAPER
from pokerlab.views.canvas.drawing import (
    Box,
    Line,
    Picture,
    Shape,
    Text,
    paragraph,
    shortened,
    wrapped,
)
from pokerlab.views.diagram.layout import layout_picture, seats

# As wide as A4 and as high as US Letter, at 96 to the inch, so that it prints on either.
WIDTH, HEIGHT, MARGIN = 792, 1056, 48
_LEFT, _GUTTER, _FAINT = 310, 26, "#4a5561"
_SIZES = (16, 15, 14, 13, 12, 11, 10, 9, 8)


class Item(NamedTuple):
    """A paragraph with a number or bullet before it, or a heading."""

    text: str
    label: str = ""
    heading: bool = False


class RuleCard:
    """What ``rule_card`` returns. It shows itself in a notebook."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.page = _page(variant)

    def svg(self) -> str:
        return self.page.svg()

    def png(self) -> bytes:
        return export.content(self.page, "png")

    def pdf(self) -> bytes:
        return export.content(self.page, "pdf")

    def save(self, path: str | PathLike[str]) -> None:
        """Write a ``.pdf``, ``.svg`` or ``.png`` file."""
        export.save(self.page, path)

    def __repr__(self) -> str:
        return f"<Rule card for {self.variant.name}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return self.page.bundle(repr(self))


def rule_card(variant: Variant | str | int) -> RuleCard:
    """One page for the table: the layout, the rules, the ranking of hands and the rulings."""
    return RuleCard(as_variant(variant))


def columns(game: Variant) -> tuple[list[Item], list[Item]]:
    """The card's words: the ranking of hands, and the rules with their rulings."""
    rules = [Item("Rules", heading=True), *(Item(x.text, f"{x.number}.") for x in game.rules)]
    notes = [*_who_opens(game), *game.notes]
    rules += [Item("Rulings", heading=True)] * bool(notes)
    return list(_hands(game)), rules + [Item(note, "•") for note in notes]


def _page(game: Variant) -> Picture:
    diagram, right = layout_picture(game, on_paper=True), MARGIN + _LEFT + _GUTTER
    hands, rules = columns(game)
    head, top = _head(game)
    bottom = HEIGHT - MARGIN
    for size in _SIZES:
        zoom = min(_LEFT / (diagram.width - 32), size * 34 / diagram.height)
        below = top + diagram.height * zoom
        left, fits = _column(hands, MARGIN, below, _LEFT, bottom, size)
        if fits:
            break
    for size in _SIZES:
        rest, fits = _column(rules, right, top, WIDTH - MARGIN - right, bottom, size)
        if fits:
            break
    shapes = [
        Box(0, 0, WIDTH, HEIGHT, PAPER),
        diagram.at(MARGIN + (_LEFT - diagram.width * zoom) / 2, top - 4, zoom),
        *head,
        *left,
        *rest,
    ]
    said = [f"Rule card, for {seats(game)}.", diagram.description, game.summary]
    said += [f"{item.label} {item.text}".strip() for item in rules + hands]
    return Picture(WIDTH, HEIGHT, shapes, " ".join(said))


def _who_opens(game: Variant) -> Iterator[str]:
    bases = {base for found in game.plan.usual_openers.values() for base in found}
    ways = ["left of the dealer"] * ("first" in bases)
    ways += [f"with the {base}est hand showing" for base in bases - {"first"}]
    if ways and not game.plan.house.left_opens:
        starts = " until everyone has a card face up, and then ".join(ways)
        yield f"Where a rule names no opener, betting starts {starts}."


def _head(game: Variant) -> tuple[list[Shape], float]:
    room = WIDTH - 2 * MARGIN
    name = shortened(game.name, room - 130, 18, bold=True)
    shapes: list[Shape] = [
        Text(MARGIN, MARGIN + 16, name, 32, INK, bold=True, fit=room - 130),
        Text(WIDTH - MARGIN, MARGIN + 21, seats(game), 16, INK, "end"),
    ]
    lines = wrapped(game.summary, room, 15)
    lines = lines[:3] + [shortened(" ".join(lines[3:]), room, 15)] * bool(lines[3:])
    if game.aliases:
        lines.append(shortened(f"Also known as {'; '.join(game.aliases)}.", room, 15))
    y = MARGIN + 50 + 21 * len(lines)
    shapes += paragraph(MARGIN, MARGIN + 42, lines, 15, _FAINT)
    return [*shapes, Line([(MARGIN, y), (WIDTH - MARGIN, y)], FELT, 2)], y + 6


def _column(
    items: Sequence[Item], x: float, y: float, width: float, bottom: float, size: float
) -> tuple[list[Shape], bool]:
    """Set the items from the top down, and say whether they all fit."""
    shapes: list[Shape] = []
    for text, label, heading in items:
        indent = size * (0 if not label else 1 if label == "•" else 1.9)
        lines = wrapped(text, width - indent, size)
        if y + 1.4 * size * (len(lines) + 1 + heading) > bottom:
            rest = "The rest does not fit on one page: see the game's sheet."
            return [*shapes, Text(x, y + size, rest, size, INK, bold=True, fit=width)], False
        if heading:
            shapes.append(Text(x, y + 1.4 * size, text, size * 1.1, FELT, bold=True, fit=width))
            y += 2.4 * size
            continue
        if label:
            shapes.append(Text(x + indent - size * 0.4, y + 0.7 * size, label, size, _FAINT, "end"))
        shapes += paragraph(x + indent, y, lines, size, INK)
        y += size * (1.4 * len(lines) + 0.2)
    return shapes, True


def _hands(game: Variant) -> Iterator[Item]:
    plan, count = game.plan, legal_hands(game.plan)
    for side in ("high", "low"):
        yield from _side(plan, side)
    if count.total > 1 and not count.varies:
        yield Item(f"Each player has {count.headline} to choose from.")
    yield from _side(plan, "split")
    if (split := plan.split_hand) and (split.cards.among or split.cards.zone in ("down", "up")):
        zone = f"face-{split.cards.zone} " * (split.cards.zone in ("down", "up"))
        among = f": {named(split.cards.among)}" if split.cards.among else ""
        yield Item(f"Only {'these of ' * bool(among)}your own {zone}cards play{among}.")


def _side(plan: Plan, side: str) -> Iterator[Item]:
    if side in plan.sides:
        ranking, count = plan.rankings[side], legal_hands(plan, side)
        held = ranking.size if count.varies else min(count.size, ranking.size)
        names = categories(ranking, held, wilds=bool(plan.wilds))
        yield Item(f"{side.capitalize()} hands" + ", best first" * bool(names), heading=True)
        yield from (Item(name, f"{place}.") for place, name in enumerate(names, start=1))
        yield from map(Item, explained(ranking, held))
