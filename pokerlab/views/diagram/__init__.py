"""A game's layout as a diagram."""
