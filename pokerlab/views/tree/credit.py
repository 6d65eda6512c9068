"""Whether a catalogue's games are those of Craig O'Brien's database."""

from pathlib import PurePath

from pokerlab.library import Catalogue, public, variants

CREDIT = "Games and genealogy from Craig O'Brien's database: github.com/ichabod801/poker_db"


def from_database(games: Catalogue) -> bool:
    """Whether its numbers are the database's: it has that file, or a built-in game's number."""
    return _has_file(games) or bool(_numbered(games) & _numbered(variants()))


def holds_database(games: Catalogue) -> bool:
    """Whether there is nothing more to download."""
    return _has_file(games) or (len(_numbered(games)) >= public.GAMES and from_database(games))


def _has_file(games: Catalogue) -> bool:
    return any(PurePath(file).name == public.FILE for file in {x.file for x in games.given})


def _numbered(games: Catalogue) -> set[tuple[str, int]]:
    return {(name, x.sheet.number) for name, x in games.entries.items() if x.sheet.number}
