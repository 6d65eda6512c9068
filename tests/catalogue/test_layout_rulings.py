"""How the commons are numbered, the order in which they turn, and which may play together."""

from itertools import combinations, product

import pytest
from scripted_deals import Script, events, played, start

import pokerlab as pl
from pokerlab.engine import holdings

# Positions count from 1. Hyphens join cards that turn with no bet between them.
CIRCLE = "1-5 2-6 3-7 4-8"
COLUMNS = "1-6 2-7 3-8 4-9 5-10"
FLIPS = {
    "Circle; Twister; Wheel of Fortune; Wheel of Fortune II": CIRCLE,
    "Orbit": CIRCLE + " 9",
    "Death Wheel": "1 2 3 4 5 6 7 8",
    "Merry-go-Round; Six Pack": "1-4 2-5 3-6",
    "Circle Jerk II": "1-3-5 2-4-6 7",
    "No Holds Barred; Cage Match": "1 3 5 7 2 4 6 8",
    "Bingo": "1-3-7-9 2 6 8 4 5",
    "New Haven": "1-3-7-9 2-4-6-8 5",
    "Cross Over; Criss Cross; Bush League; Big V; Lame Brain; Spoiler": "1 2 3 4 5",
    "The Leg": "1 2 5 4 3",
    "Rockleigh": "1-2 3-4 5-6 7-8",
    "Floater II": "1-2 3-4 5-6 7-8 9-10",
    "Bundles": "1-2 3-4 5-6 7-8 9-10 11-12",
    "Bedsprings; Hollywood": "1 2 3 4 5 6 7 8 9 10",
    "Twin Beds; Grand Paw; Two Line Lebanese": COLUMNS,
    "Three Line Lebanese": "1-6-11 2-7-12 3-8-13 4-9-14 5-10-15",
    "Grand Maw": "1 6 2 7 3 8 4 9 5 10",
    "Bel-Aire": "1-2-3-4 5-6-7 8-9",
    "Pyramid II": "1-2 3-4 5-6 7",
    "Checkerboard": "1 4 2 5 3 6",
    "Out at Home": "2 1 4 3",
    "Pyramid": "t5-t6 1-2-3 t1-t2-t3-t4",
    "Heaven and Hell": "1-t1 2-t2 3-t3 4-t4 5-t5",
}
# Rows of the picture from the top, each from the left.
PICTURES = {
    "Circle": "1 / 8 2 / 7 3 / 6 4 / 5",
    "Orbit": "1 / 8 2 / 7 9 3 / 6 4 / 5",
    "Merry-go-Round": "1 / 6 2 / 5 3 / 4",
    "Circle Jerk II": "1 / 6 2 / 7 / 5 3 / 4",
    "No Holds Barred": "8 1 2 / 7 3 / 6 5 4",
    "Bingo": "1 2 3 / 4 5 6 / 7 8 9",
    "Cross Over": "1 / 4 5 2 / 3",
    "Out at Home": "1 / 4 2 / 3",
    "The Leg": "1 / 2 / 3 4 5",
    "Big V": "1 2 / 3 4 / 5",
    "Rockleigh": "1 2 / 3 4 / 5 6 / 7 8",
    "Twin Beds": "1 2 3 4 5 / 6 7 8 9 10",
    "Bel-Aire": "1 2 3 4 / 5 6 7 / 8 9",
    "Pyramid II": "1 2 3 4 / 5 6 / 7",
}


def each(table):
    return [(name, value) for names, value in table.items() for name in names.split("; ")]


def quiet_deal(name):
    """A deal in which no common is discarded, earns a card or causes a redeal."""
    harmless = ["2c", "3c", "5c", "6h", "7h", "8h"]
    return played(name, board=harmless[: len(pl.variant(name).layout)])


def flips(game):
    found = ""
    for event in events(game, "flip", "check", "bet"):
        zone = "t" if event.kind == "flip" and event.cards[0] in game.table else ""
        found += f"{zone}{event.slot + 1}-" if event.kind == "flip" else " "
    return " ".join(turned.strip("-") for turned in found.split())


@pytest.mark.parametrize(("name", "order"), each(FLIPS))
def test_flip_order(name, order):
    assert flips(quiet_deal(name)) == order


@pytest.mark.parametrize("name", ["Tic-Tac-Toe", "Bangeroo"])
def test_players_choose_the_outer_cards_and_the_centre_comes_last(name):
    script = Script("flip 3 8; flip 4 6 | flip 1 9")
    assert flips(start(name, say=script).finish()) == "3-8 1-9 4-6 2-7 5"
    assert not any("5" in asked.items for asked in script.asked if asked.kind == "flip")


@pytest.mark.parametrize(("name", "picture"), PICTURES.items())
def test_numbering(name, picture):
    rows = {}
    for number, (x, y) in enumerate(pl.variant(name).layout.spots, start=1):
        rows.setdefault(round(y, 3), []).append((x, number))
    drawn = (" ".join(str(number) for _, number in sorted(rows[y])) for y in sorted(rows))
    assert " / ".join(drawn) == picture


def lines(text):
    """Groups written with one character a position, counting on from 9 with a, b, c."""
    return [[int(place, 16) for place in group] for group in text.split()]


def parts(groups, sizes=range(6)):
    return {frozenset(x) for group in groups for size in sizes for x in combinations(group, size)}


RING_OF_8 = lines("123 234 345 456 567 678 781 812")
RING_OF_6 = lines("123 234 345 456 561 612")
GRID = lines("123 456 789 147 258 369")
DIAGONALS = lines("159 357")
FIVES = lines("12345 6789a bcdef")
PAIRS = lines("12 34 56 78 9a bc")
# Every set of commons that a five-card hand may hold.
LEGAL = {
    "Circle; Death Wheel; Orbit; Twister; No Holds Barred; Cage Match": parts(RING_OF_8),
    "Wheel of Fortune; Wheel of Fortune II": parts(RING_OF_8),
    "Circle Jerk II": parts(RING_OF_6),
    "Merry-go-Round; Six Pack": parts(RING_OF_6, [1, 2, 3]),
    "Bingo": parts(GRID, [1, 2, 3]),
    "New Haven": parts(GRID, [3]),
    "Tic-Tac-Toe": parts(GRID + DIAGONALS, [2, 3]),
    "Bangeroo": parts(GRID + DIAGONALS, [3]),
    "Cross Over; Criss Cross": parts(lines("153 452"), [1, 2, 3]),
    "Big V": parts(lines("135 245"), [1, 2, 3]),
    "The Leg": parts(lines("123 345"), [3]),
    "Out at Home": parts(lines("1234"), [2, 3, 4]),
    "Rockleigh": parts(PAIRS[:4], [1, 2]),
    "Bedsprings": parts(PAIRS[:5]),
    "Floater II": parts([[*row, 11] for row in PAIRS[:5]]),
    "Bundles": parts(PAIRS, [0, 2]),
    "Twin Beds": parts(FIVES[:2], [1, 2, 3, 4, 5]),
    "Grand Paw; Grand Maw": parts(FIVES[:2], [0, 2]),
    "Two Line Lebanese": parts(FIVES[:2], [3]),
    "Three Line Lebanese": parts(FIVES, [3]),
    "Bel-Aire": parts(product(*lines("1234 567 89")), [3]),
    "Pyramid II": {part for part in parts(lines("1234567")) if 7 in part},
    "Pendulum": parts(lines("12 13 14 15 16 17 18 27 28 37 38"), [2]),
    "Checkerboard": parts(lines("123456"), range(5)),
    "Texas Hold'em": parts(FIVES[:1], [3, 4, 5]),
    "Omaha Hold'em; Courchevel; One Line Lebanese": parts(FIVES[:1], [3]),
    "Little Opposite; Extreme Oposites": parts(FIVES[:1], range(5)),
    "Two Five": parts(FIVES[:1], [0, 3]),
    "Two, Three, or Five": parts(FIVES[:1], [0, 2, 3]),
}


@pytest.mark.parametrize(("name", "legal"), each(LEGAL))
def test_groups(name, legal):
    game = quiet_deal(name)
    view = game.view()
    place = {card: number for number, card in enumerate(view.board, start=1)}
    found = set()
    for option in holdings.options(view, view.hands[0], "high"):
        picks = [
            [x for size in range(least, min(most, 5) + 1) for x in combinations(cards, size)]
            for cards, least, most in option.parts
        ]
        hands = (sum(chosen, ()) for chosen in product(*picks))
        found |= {
            frozenset(place[c] for c in hand if c in place) for hand in hands if len(hand) == 5
        }
    assert found == legal
