"""Card art. Each function draws at the origin: place it with ``Group(..., x=, y=)``."""

from pokerlab.cards import UNKNOWN, Card, rank_sign
from pokerlab.hands import Hand
from pokerlab.views.canvas.drawing import (
    Box,
    Disc,
    Group,
    Line,
    Path,
    Picture,
    Shape,
    Text,
    text_width,
)

WIDTH, HEIGHT = 40, 56
INK, PAPER, GOLD, BLUE, RED = "#1b2129", "#ffffff", "#ffcf4a", "#2a4d8f", "#c8202f"
FELT, CHALK = "#1b6b4a", "#eaf5ee"
_EDGE, _CORNER = "#55606b", 4.5
_TWO_COLOURS, _FOUR_COLOURS = (INK, RED, RED, INK), ("#0b7a35", "#1459d9", RED, INK)

# Clubs, diamonds, hearts and spades, each 20 high and centred on the origin.
_SUITS = (
    "M0-10C4-10 6-6 3.6-2.6C7-4 10-1.6 10 1.8C10 7 3 8 1 3.4C1 7 2 9 4 10L-4 10"
    "C-2 9-1 7-1 3.4C-3 8-10 7-10 1.8C-10-1.6-7-4-3.6-2.6C-6-6-4-10 0-10Z",
    "M0-10.5C2-7 5-3 8.5 0C5 3 2 7 0 10.5C-2 7-5 3-8.5 0C-5-3-2-7 0-10.5Z",
    "M0 10C-3 5-10 1-10-4C-10-10.5-2-11.5 0-5C2-11.5 10-10.5 10-4C10 1 3 5 0 10Z",
    "M0-10.5C3-6 9.5-3 9.5 2C9.5 7 3 8 1 4C1 7 2 9 4 10L-4 10C-2 9-1 7-1 4"
    "C-3 8-9.5 7-9.5 2C-9.5-3-3-6 0-10.5Z",
)
_STAR = "M0-10L2.6-3L10-3 4 1.6 6.2 9 0 4.6-6.2 9-4 1.6-10-3-2.6-3Z"
_FOLD = "M-12 0L-4.5 0C-2 0 0 2 0 4.5L0 12Z"


def pip(card: Card, x: float, y: float, size: float, *, four_colour: bool = False) -> Path:
    """A card's suit, or a joker's star, centred on a point."""
    outline = _STAR if card.joker else _SUITS[card.suit]
    return Path(outline, x, y, size / 20, ink(card, four_colour=four_colour))


def ink(card: Card, *, four_colour: bool = False) -> str:
    return "#6d28b5" if card.joker else (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit]


def face(
    card: Card,
    *,
    width: float = WIDTH,
    four_colour: bool = False,
    wild: bool = False,
    became: tuple[Card, ...] = (),
    down: bool = False,
) -> list[Shape]:
    """A card's face. A ``wild`` has a band, which says what it ``became`` once that is known.

    A card that lies face ``down``, but that the viewer may see, has a corner turned over.
    """
    if card == UNKNOWN:
        return back(width=width, label="?")
    banded, middle = wild or bool(became), width / 2
    colour = ink(card, four_colour=four_colour)
    name, size = ("Joker", 12) if card.joker else (rank_sign(card.rank), 21 if banded else 24)
    shapes: list[Shape] = [
        Box(0, 0, width, HEIGHT, "#e3ebf8" if down else PAPER, _EDGE, 1, _CORNER),
        Text(middle, 14 if banded else 17, name, size, colour, "middle", True, width - 6),
        pip(card, middle, 32 if banded else 40, 15 if banded else 20, four_colour=four_colour),
    ]
    if down:
        shapes.append(Path(_FOLD, width, 0, 1, BLUE))
    if banded:
        shapes.append(Box(0.5, HEIGHT - 15, width - 1, 14.5, GOLD, radius=_CORNER - 1))
        shapes += _band(tuple(dict.fromkeys(became)), width, four_colour)
    return shapes


def _band(became: tuple[Card, ...], width: float, four_colour: bool) -> list[Shape]:
    y = HEIGHT - 7.5
    ranks = "/".join(dict.fromkeys(rank_sign(card.rank) for card in became))
    if not became or "/" in ranks:
        words, size = (f"={ranks}", 13) if became else ("WILD", 11)
        return [Text(width / 2, y, words, size, INK, "middle", True, width - 3)]
    wide = min(text_width(f"={ranks}", 13, bold=True), width - 14)
    left = (width - wide - 11) / 2
    return [
        Text(left, y, f"={ranks}", 13, INK, bold=True, fit=wide),
        pip(became[0], left + wide + 6, y, 10, four_colour=four_colour),
    ]


def back(
    *, width: float = WIDTH, label: str = "", peek: Card = UNKNOWN, four_colour: bool = False
) -> list[Shape]:
    """A card's back, with a ``label`` such as its position, and perhaps a ``peek`` at its face."""
    middle = width / 2
    shapes: list[Shape] = [
        Box(0, 0, width, HEIGHT, BLUE, "#dfe7f5", 1.5, _CORNER),
        Box(4, 4, width - 8, HEIGHT - 8, None, "#6f8fc9", 1, 2),
    ]
    y = HEIGHT / 2 if peek == UNKNOWN else 18
    if label:
        shapes.append(Text(middle, y, label, 17, PAPER, "middle", True, width - 12))
    else:
        shapes += [Path(_SUITS[1], middle, y, 1.1, "#6f8fc9"), Disc(middle, y, 3, BLUE)]
    if peek != UNKNOWN:
        colour = ink(peek, four_colour=four_colour)
        name = "Jk" if peek.joker else rank_sign(peek.rank)
        shapes += [
            Box(3, 33, width - 6, 20, "#e3ebf8", radius=3),
            Text(middle - 6.5, 43, name, 15, colour, "middle", True, 17),
            pip(peek, middle + 9, 43, 12, four_colour=four_colour),
        ]
    return shapes


def outline(label: str = "", *, width: float = WIDTH, colour: str = "#b5d9c5") -> list[Shape]:
    """A place where no card lies yet."""
    shapes: list[Shape] = [Box(0, 0, width, HEIGHT, "#00000014", colour, 1.2, _CORNER, True)]
    if label:
        shapes.append(Text(width / 2, HEIGHT / 2, label, 17, colour, "middle", fit=width - 6))
    return shapes


def crossed(*, width: float = WIDTH) -> list[Shape]:
    """Laid over a card that is dead."""
    return [
        Box(0, 0, width, HEIGHT, "#59606859", radius=_CORNER),
        Line([(4, HEIGHT - 17), (width - 4, 4)], INK, 1.5),
        Box(0, HEIGHT - 14, width, 14, INK, radius=_CORNER - 1),
        Text(width / 2, HEIGHT - 7, "DEAD", 11, PAPER, "middle", True, width - 4),
    ]


def dimmed(*, width: float = WIDTH) -> list[Shape]:
    """Laid over a card that does not matter now."""
    return [Box(-0.5, -0.5, width + 1, HEIGHT + 1, "#0d1a144d", radius=_CORNER)]


def lit(tag: str = "", *, width: float = WIDTH, colour: str = GOLD) -> list[Shape]:
    """Laid over a card to pick it out, with a ``tag`` of a letter or two on its top edge."""
    shapes: list[Shape] = [Box(-1, -1, width + 2, HEIGHT + 2, None, colour, 3, _CORNER + 1)]
    if tag:
        wide = text_width(tag, 11, bold=True) + 9
        shapes += [
            Box((width - wide) / 2, -9, wide, 13, colour, radius=5),
            Text(width / 2, -2.5, tag, 11, INK, "middle", True),
        ]
    return shapes


def chip(x: float, y: float, radius: float = 6, colour: str = RED) -> list[Shape]:
    return [Disc(x, y, radius, colour, PAPER, 1), Disc(x, y, radius * 0.5, None, PAPER, 1)]


def hand_picture(hand: Hand, *, four_colour: bool = False) -> Picture:
    """The cards that play, most important first, with what each wild became."""
    roles = list(zip(hand.cards, hand.stands_for, strict=True))
    shapes = [
        Group(
            face(card, four_colour=four_colour, became=(role,) * (card in hand.wilds)),
            x=1 + place * (WIDTH + 4),
            y=1,
        )
        for place, (card, role) in enumerate(roles)
    ]
    names = [card.name + f" as the {role.name}" * (card != role) for card, role in roles]
    words = f"{hand.name}: {', '.join(names) or 'no cards'}"
    return Picture(max(len(roles), 1) * (WIDTH + 4) - 2, HEIGHT + 2, shapes, words)
