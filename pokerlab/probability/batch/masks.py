"""Sets of cards as 64-bit masks: sixteen bits to a suit, with jokers in the spare ones."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.cards import DECK, JOKERS, Card

Masks: TypeAlias = NDArray[np.int64]
"""One set of cards for each deal of a batch."""

LANES = 0x0001_0001_0001_0001  # the four twos
RANK_BITS = 0x1FFF
NATURAL = RANK_BITS * LANES
RED = RANK_BITS << 16 | RANK_BITS << 32
_IN_A_BYTE = np.array([byte.bit_count() for byte in range(256)], np.uint8)
_ONES = np.add.outer(_IN_A_BYTE, _IN_A_BYTE).ravel()

BIT = {card: 1 << 16 * card.suit + card.rank - 2 for card in DECK}
BIT |= {card: 1 << 16 * (i // 3) + 13 + i % 3 for i, card in enumerate(JOKERS)}
CARD_AT = {bit: card for card, bit in BIT.items()}


def mask_of(held: Iterable[Card]) -> int:
    mask = 0
    for card in held:
        mask |= BIT[card]
    return mask


def count(masks: Masks) -> Masks:
    """How many cards each mask holds."""
    lanes = _ONES.take(np.ascontiguousarray(masks).view(np.uint16)).view(np.uint32)
    return (lanes * np.uint32(0x01010101) >> 24).astype(np.int64)


def ranks_in(masks: Masks) -> Masks:
    """A bit for each rank that is present, twos lowest."""
    folded = masks | masks >> 32
    return (folded | folded >> 16) & RANK_BITS


def same_rank(masks: Masks) -> Masks:
    return ranks_in(masks) * LANES


def same_suit(masks: Masks) -> Masks:
    found = np.zeros_like(masks)
    for suit in range(4):
        lane = RANK_BITS << 16 * suit
        found |= (masks & lane != 0) * lane
    return found


def extreme(masks: Masks, *, high: bool, ace_low: bool = False) -> Masks:
    """The cards of the highest or the lowest rank that is present."""
    ranks = ranks_in(masks)
    if ace_low:
        ranks = (ranks << 1 | ranks >> 12) & RANK_BITS
    if high:
        for shift in (1, 2, 4, 8):
            ranks |= ranks >> shift
        ranks ^= ranks >> 1
    else:
        ranks &= -ranks
    if ace_low:
        ranks = (ranks >> 1 | ranks << 12) & RANK_BITS
    return masks & ranks * LANES
