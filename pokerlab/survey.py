"""How much of a catalogue can be played."""

from collections import Counter
from typing import NamedTuple

from pokerlab.errors import PokerError
from pokerlab.library import Catalogue
from pokerlab.play.game import Game
from pokerlab.reader.variant import warned


class Survey(NamedTuple):
    played: int
    refused: dict[str, str]  # name: why
    unread: Counter[str]  # wording: the games that use it


def survey(games: Catalogue) -> Survey:
    """Play each game passively at its fullest table and at random at its smallest."""
    refused = dict(games.unplayable)
    unread = Counter(
        text
        for name in refused
        for text in dict.fromkeys(rule for _, rule, _ in games.unread(name))
    )
    played = 0
    for game in games:
        try:
            Game(warned(game), game.max_players, seed=0, stacks=20, policy="call").finish()
            Game(game, game.min_players, seed=0, stacks=20, policy="random").finish()
        except PokerError as error:
            refused[game.name] = f"{game.name}: {error}"
        else:
            played += 1
    return Survey(played, refused, unread)
