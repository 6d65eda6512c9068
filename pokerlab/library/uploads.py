"""Uploaded and typed games, kept apart from the catalogue that they join so as to be revised."""

from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from pokerlab.errors import PokerError
from pokerlab.library import public
from pokerlab.library.catalogue import Catalogue
from pokerlab.library.copies import Originals
from pokerlab.library.entries import Entry
from pokerlab.library.loading import gathered
from pokerlab.library.names import exact
from pokerlab.reader import Variant
from pokerlab.reader.sheet import UNTITLED

# Four times the whole variant database, and well within a student's 1 GB.
MOST_BYTES, MOST_GAMES = 8_000_000, 5_000


class Upload(NamedTuple):
    """One file, and what the games are with it."""

    name: str
    entries: list[Entry]
    replaced: list[str]
    uploads: Catalogue  # every file so far
    games: Catalogue

    @classmethod
    def of(cls, content: bytes, name: str, base: Catalogue, earlier: Catalogue) -> "Upload":
        if len(content) > MOST_BYTES:
            raise PokerError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB for an upload.")
        if public.is_database(content):
            given = public.beside_built_in(public.keep(content), base)
            return cls._joining(name, given, (), base, earlier)
        loaded = gathered((content,), name, base + earlier)
        sheets = [entry.sheet for entry in loaded.given]
        if [sheet.name for sheet in sheets] == [UNTITLED]:
            sheets = [replace(sheets[0], name=PurePath(name).stem or UNTITLED)]
        given = [replace(x, sheet=sheet) for x, sheet in zip(loaded.given, sheets, strict=True)]
        return cls._joining(name, given, loaded.file_problems, base, earlier)

    @classmethod
    def typed(cls, game: Variant, base: Catalogue, earlier: Catalogue) -> "Upload":
        """A game from Write your own joins as a file with that one game would."""
        return cls._joining(game.name, [Entry.of(game)], (), base, earlier)

    @classmethod
    def _joining(
        cls,
        name: str,
        given: list[Entry],
        problems: tuple[str, ...],
        base: Catalogue,
        earlier: Catalogue,
    ) -> "Upload":
        sheets = [entry.sheet for entry in given]
        names = {exact(sheet.name) for sheet in sheets}
        kept = [entry for entry in earlier.given if exact(entry.name) not in names]
        replaced = [entry.name for entry in earlier.given if exact(entry.name) in names]
        if len(kept) + len(sheets) > MOST_GAMES:
            raise PokerError(
                f"{name} has {len(sheets):,} games, and the limit is {MOST_GAMES:,} for all "
                "uploads together. Upload the part that you need."
            )
        originals = Originals([*base.given, *kept])
        entries = [replace(entry, sheet=originals.disowned(entry.sheet)) for entry in given]
        uploads = Catalogue.of_entries([*kept, *entries], [*earlier.file_problems, *problems])
        return cls(name, entries, list(dict.fromkeys(replaced)), uploads, base + uploads)

    def filed(self, entry: Entry) -> Entry:
        """One of its games as the catalogue has it: renamed, if its name was taken."""
        sheet = entry.sheet
        twins = (x for x in self.games.entries.values() if (x.written or x.name) == sheet.name)
        return next((twin for twin in twins if twin.sheet.rules == sheet.rules), entry)

    @property
    def first(self) -> Variant | None:
        """Its first game that can be played."""
        return next((self.filed(entry).variant for entry in self.entries if not entry.why), None)
