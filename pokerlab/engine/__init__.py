"""The one place where a game is played."""
