"""Words and advice that several lessons share."""

from pokerlab.cards import ACE, rank_name

GROUPS = {"ace": 4, "face card": 12, "heart": 13, "black king": 2, "red face card": 6}
OPPOSITE = "That is the chance of the opposite event. One step remains."
PUT_BACK = "That would be right if each card went back into the deck before the next was dealt."
VARIANCE = "That is the variance. One step remains."


def stripped(ranks: int) -> str:
    """Words for a deck that keeps only its highest ranks."""
    lowest = rank_name(ACE + 1 - ranks, plural=True)
    return f"A deck keeps only its {ranks} highest ranks, {lowest} to aces, in all four suits."
