"""``chance`` and ``distribution`` inside a game."""

from pokerlab.probability.questions.in_games.asking import chance, distribution

__all__ = ["chance", "distribution"]
