"""English in: from a typed sheet to a ``Variant``."""

from pokerlab.reader.variant import Variant, read, unread

__all__ = ["Variant", "read", "unread"]
