"""A sheet copied from another leaves its number and its aliases to the original.

An upload or a draft is known for a copy by its text, through ``Originals``, and gives up both.
Within a catalogue, ``with_own_aliases`` goes only by names, numbers and files.
"""

from collections.abc import Iterable
from dataclasses import replace

from pokerlab.library.entries import SAME_FILE, Entry
from pokerlab.library.names import exact
from pokerlab.reader.sheet import Sheet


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
        return next((original for original in found if _reworks(sheet, original)), None)

    def disowned(self, sheet: Sheet) -> Sheet:
        """A sheet without the number and aliases of its original."""
        if (original := self.of(sheet)) is None:
            return sheet
        number = None if sheet.number == original.number else sheet.number
        aliases = tuple(alias for alias in sheet.aliases if alias not in original.aliases)
        return replace(sheet, number=number, aliases=aliases)


def _marks(sheet: Sheet) -> tuple[object, ...]:
    return (*[sheet.number] * (sheet.number is not None), *sheet.aliases)


def _reworks(sheet: Sheet, original: Sheet) -> bool:
    """Another source may word the same game its own way, or use its number for another game."""
    summary = bool(sheet.summary) and sheet.summary == original.summary
    if exact(sheet.name) == exact(original.name):
        return summary and sheet.rules != original.rules
    aliases = bool(sheet.aliases) and sheet.aliases == original.aliases
    rules = 2 * len(set(sheet.rules) & set(original.rules)) >= len(original.rules)
    return summary or aliases or rules


def with_own_aliases(entries: list[Entry]) -> Iterable[Entry]:
    """A copy of a sheet that goes by a new name loses the aliases that the original has."""
    owners: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: bool(entry.written)):
        for alias in entry.sheet.aliases:
            owners.setdefault(exact(alias), entry)
    for entry in entries:
        sheet = entry.sheet
        own = tuple(alias for alias in sheet.aliases if not _renames(entry, owners[exact(alias)]))
        yield entry if own == sheet.aliases else replace(entry, sheet=replace(sheet, aliases=own))


def _renames(entry: Entry, original: Entry) -> bool:
    one, other = entry.sheet, original.sheet
    if entry is original:
        return False
    if exact(entry.written) == exact(original.name):
        return True
    if one.number is not None and one.number == other.number:
        return True
    # One file may give the same alias to two of its games.
    return (
        one.aliases == other.aliases and entry.nearness(original) < SAME_FILE and bool(entry.homes)
    )
