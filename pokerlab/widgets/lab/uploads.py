"""People's own games in the lab: kept apart from its catalogue, so that they can be revised."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from pokerlab.english import counted, listed
from pokerlab.errors import PokerError
from pokerlab.library import Catalogue, load
from pokerlab.library.entries import Entry
from pokerlab.library.names import exact
from pokerlab.reader import Variant
from pokerlab.reader.sheet import UNTITLED, Sheet

# Four times the whole variant database, and well within a student's 1 GB.
MOST_BYTES, MOST_GAMES = 8_000_000, 5_000
_MOST_NAMED = 3


class Originals:
    """The sheets that a new one may have been copied from, by their numbers and aliases."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._sheets: dict[object, Sheet] = {}
        for entry in entries:
            for mark in _marks(entry.sheet):
                self._sheets.setdefault(mark, entry.sheet)

    def of(self, sheet: Sheet) -> Sheet | None:
        """The game whose number or aliases a changed copy has brought along."""
        found = (self._sheets[mark] for mark in _marks(sheet) if mark in self._sheets)
        return next((original for original in found if _copies(sheet, original)), None)

    def disowned(self, sheet: Sheet) -> Sheet:
        """A sheet without the number and aliases of its original."""
        if (original := self.of(sheet)) is None:
            return sheet
        number = None if sheet.number == original.number else sheet.number
        aliases = tuple(alias for alias in sheet.aliases if alias not in original.aliases)
        return replace(sheet, number=number, aliases=aliases)


def _marks(sheet: Sheet) -> tuple[object, ...]:
    return (*[sheet.number] * (sheet.number is not None), *sheet.aliases)


def _copies(sheet: Sheet, original: Sheet) -> bool:
    """Another source may word the same game its own way, or use its number for another game."""
    summary = bool(sheet.summary) and sheet.summary == original.summary
    if exact(sheet.name) == exact(original.name):
        return summary and sheet.rules != original.rules
    aliases = bool(sheet.aliases) and sheet.aliases == original.aliases
    rules = 2 * len(set(sheet.rules) & set(original.rules)) >= len(original.rules)
    return summary or aliases or rules


class Upload(NamedTuple):
    """One file, and what the lab's games are with it."""

    name: str
    entries: list[Entry]
    replaced: list[str]
    uploads: Catalogue  # every file so far
    games: Catalogue

    @classmethod
    def of(cls, content: bytes, name: str, base: Catalogue, earlier: Catalogue) -> "Upload":
        if len(content) > MOST_BYTES:
            raise PokerError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB for an upload.")
        with warnings.catch_warnings(action="ignore"):  # they are shown in place
            loaded = load(content, name=name)
        sheets = [entry.sheet for entry in loaded._given]
        if [sheet.name for sheet in sheets] == [UNTITLED]:
            sheets = [replace(sheets[0], name=PurePath(name).stem or UNTITLED)]
        names = {exact(sheet.name) for sheet in sheets}
        kept = [entry for entry in earlier._given if exact(entry.name) not in names]
        replaced = [entry.name for entry in earlier._given if exact(entry.name) in names]
        if len(kept) + len(sheets) > MOST_GAMES:
            raise PokerError(
                f"{name} has {len(sheets):,} games, and the limit is {MOST_GAMES:,} for all "
                "uploads together. Upload the part that you need."
            )
        originals = Originals([*base._given, *kept])
        entries = [
            replace(entry, sheet=originals.disowned(sheet))
            for entry, sheet in zip(loaded._given, sheets, strict=True)
        ]
        uploads = earlier._revised(Catalogue._of(entries, list(loaded._file_problems)))
        return cls(name, entries, list(dict.fromkeys(replaced)), uploads, base + uploads)

    def filed(self, entry: Entry) -> Entry:
        """One of its games as the lab has it: renamed, if its name was taken."""
        sheet = entry.sheet
        twins = (x for x in self.games._entries.values() if (x.written or x.name) == sheet.name)
        return next((twin for twin in twins if twin.sheet.rules == sheet.rules), entry)

    @property
    def first(self) -> Variant | None:
        """Its first game that can be played."""
        return next((self.filed(entry).variant for entry in self.entries if not entry.why), None)

    @property
    def said(self) -> str:
        unplayable = sum(bool(entry.why) for entry in self.entries)
        playable = len(self.entries) - unplayable
        said = f"Added {self.name}: {playable:,} playable game{'s' * (playable != 1)}"
        if unplayable:
            said += f", and {unplayable:,} that cannot be played. Choose one to see why"
        if names := self.replaced:
            which = counted(len(names), "game") if names[_MOST_NAMED:] else listed(names)
            said += f". It replaces the earlier upload of {which}"
        return f"{said}."
