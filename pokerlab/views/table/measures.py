"""The room that a seat takes, and the middle of the table, at any size of card."""

from typing import NamedTuple

from pokerlab.views.canvas.card_art import HEIGHT, WIDTH

Size = tuple[float, float]
GAP, PAD = 6, 6  # between seats, and inside one
LINE = 17  # of words
TAG = 9  # above a card, for its tag
PILE_GAP, PILE_NAME = 8, 14
NARROW = 31
POT, DECK = (112, 30), (108, 36)
APART = 10  # between the things in the middle


class SeatShape(NamedTuple):
    """A seat's cards in rows, with a plate of words under or ``beside`` them."""

    across: int
    rows: int
    gaps: int  # between piles
    narrow: bool  # cards
    beside: bool
    plate: float  # its least width

    @property
    def card_width(self) -> float:
        return NARROW if self.narrow else WIDTH

    @property
    def slimness(self) -> float:
        """A narrow card has the same figures on it, so it counts as only a little smaller."""
        return 0.92 if self.narrow else 1

    @property
    def lines(self) -> int:
        return 3 if self.beside or self.plate < 100 else 2

    @property
    def cards(self) -> Size:
        """The room for the cards, at their own size."""
        wide = self.across * (self.card_width + 3) - 3 + PILE_GAP * self.gaps
        return wide, self.rows * (HEIGHT + TAG)

    @property
    def trim(self) -> Size:
        """The rest of the seat, which does not grow with the cards."""
        names = self.rows * PILE_NAME * bool(self.gaps)
        if self.beside:
            return self.plate + PAD, names + PAD
        return 2 * PAD, names + self.lines * LINE + PAD

    @property
    def least(self) -> Size:
        return self.plate, self.lines * LINE + PAD

    def size(self, zoom: float) -> Size:
        (wide, high), trim, least = self.cards, self.trim, self.least
        return max(wide * zoom + trim[0], least[0]), max(high * zoom + trim[1], least[1])

    def zoom_within(self, room: Size) -> float:
        """How large the cards can be in a seat of this size."""
        (wide, high), trim, least = self.cards, self.trim, self.least
        if least[0] > room[0] or least[1] > room[1]:
            return 0
        return min((room[0] - trim[0]) / wide, (room[1] - trim[1]) / high)


class Heap(NamedTuple):
    """The commons and the table cards, side by side or ``stacked``, at their own size."""

    width: float
    height: float
    titles: float  # the height of their titles, which do not grow
    stacked: bool

    def size(self, zoom: float) -> Size:
        return self.width * zoom, self.height * zoom + self.titles

    def zoom_within(self, room: Size) -> float:
        return min(room[0] / self.width, (room[1] - self.titles) / self.height)


class Spread(NamedTuple):
    """How the middle lies: the pot and the deck go ``beside`` the layouts, or above them."""

    heap: Heap | None
    zoom: float
    beside: bool


def bank_sizes(split: bool) -> tuple[Size, Size]:
    """The pot over the deck, and beside it. A ``split`` pot will need three lines."""
    return (
        (POT[0], POT[1] + DECK[1] + 6),
        (POT[0] + DECK[0] + APART, 3 * LINE + 8 if split else DECK[1]),
    )


_BANKS = {split: bank_sizes(split) for split in (False, True)}


def spread(
    room: Size, heaps: tuple[Heap, ...], bank: bool, split: bool, largest: float
) -> Spread | None:
    """The way to lay out the middle that makes its cards largest, if it fits at all."""
    width, height = room
    banks = [size for size in _BANKS[split] if size[0] <= width and size[1] <= height]
    if min(room) <= 0 or (bank and not banks):
        return None
    if not heaps:
        return Spread(None, 1, False)
    rooms = [(room, False)]
    if bank:
        rooms = [
            ((width, height - banks[-1][1] - APART / 2), False),
            ((width - banks[0][0] - APART, height), True),
        ]
    best = None
    for left, beside in rooms:
        for heap in heaps:
            zoom = min(heap.zoom_within(left), largest)
            if zoom > (best.zoom if best else 0):
                best = Spread(heap, zoom, beside)
    return best
