"""Learn, teach and explore poker variants, from rules in plain English."""

from pokerlab.errors import PokerError

__all__ = ["PokerError"]
