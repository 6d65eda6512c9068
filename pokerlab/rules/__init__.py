"""Rules in plain English, read into data."""

from pokerlab.rules.stakes import Stakes
from pokerlab.rules.variant import Variant, read, unread

__all__ = ["Stakes", "Variant", "read", "unread"]
