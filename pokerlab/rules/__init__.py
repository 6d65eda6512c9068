"""What rules mean, apart from how they are worded."""

from pokerlab.rules.stakes import Stakes

__all__ = ["Stakes"]
