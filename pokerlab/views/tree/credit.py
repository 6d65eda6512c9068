"""Whether a catalogue's games are those of Craig O'Brien's database."""

from pokerlab.library import Catalogue, public, variants

CREDIT = "Based on Craig O'Brien's poker variant database: github.com/ichabod801/poker_db"


def from_database(games: Catalogue) -> bool:
    """Whether its numbers are the database's: it has that file, or a built-in game's number."""
    return public.holds_database(games) or bool(_numbered(games) & _numbered(variants()))


def is_whole(games: Catalogue) -> bool:
    """Whether there is nothing more to download. The games may have come as text."""
    enough = len(_numbered(games)) >= public.GAMES
    return public.holds_database(games) or (enough and from_database(games))


def _numbered(games: Catalogue) -> set[tuple[str, int]]:
    return {(name, x.sheet.number) for name, x in games.entries.items() if x.sheet.number}
