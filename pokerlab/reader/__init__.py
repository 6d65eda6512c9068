"""English in: from a typed sheet to a ``Variant``."""

from pokerlab.reader.saying import say
from pokerlab.reader.variant import Variant, read, unread

__all__ = ["Variant", "read", "say", "unread"]
