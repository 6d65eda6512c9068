"""The games of a catalogue: repeats merged, names made unique and parents linked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from pokerlab.errors import PokerError, quoted
from pokerlab.library.names import Names, exact
from pokerlab.rules import Variant, unread
from pokerlab.rules.sheet import MAX_RULE_LENGTH, UNTITLED, Sheet, unnamed

_MOST_ALIASES = 200  # gathered from the copies of one game


@dataclass(eq=False)
class Entry:
    """One game, playable or not. Its rules are read the first time that they are needed."""

    sheet: Sheet
    file: str = ""
    missing: bool = False  # known only as some game's parent
    refusal: str = ""  # why it is set aside, whatever its rules say

    @classmethod
    def of(cls, variant: Variant) -> "Entry":
        entry = cls(variant.sheet)
        entry._reading = variant
        return entry

    @property
    def name(self) -> str:
        return self.sheet.name

    @cached_property
    def _reading(self) -> Variant | str:
        if self.missing:
            return "It is named as a parent, but its rules are not in the loaded files."
        try:
            return self.refusal or Variant(self.sheet)
        except PokerError as error:
            return str(error)

    @property
    def variant(self) -> Variant | None:
        return None if isinstance(self._reading, str) else self._reading

    @property
    def why(self) -> str:
        """Why it cannot be played, or nothing."""
        return self._reading if isinstance(self._reading, str) else ""

    @cached_property
    def unread(self) -> dict[int, str]:
        """The number of each rule that was not understood, and why."""
        if self.variant is not None:
            return {}
        try:
            self.sheet.check()
        except PokerError:
            return {}
        return dict(unread(self.sheet))

    @property
    def place(self) -> str:
        """Where it is written, for messages."""
        line = f"line {self.sheet.lines[0]}" if self.sheet.lines else ""
        return ", ".join(filter(None, (self.file, line))) or "no file"


def merged(given: Iterable[Entry], problems: list[str]) -> dict[str, Entry]:
    """One entry for each different game, by a name that no other has."""
    given = [entry for entry in given if not entry.missing]
    taken = {exact(entry.name) for entry in given}
    kept: list[Entry] = []
    first: dict[str, int] = {}
    twins: dict[tuple[str, object], int] = {}
    copies: dict[str, int] = {}
    for entry in given:
        sheet, key = entry.sheet, exact(entry.name)
        marks = [(key, sheet.rules)] + [(key, sheet.number)] * (sheet.number is not None)
        index = next((twins[mark] for mark in marks[::-1] if mark in twins), first.get(key))
        if index is None:
            index = first[key] = len(kept)
            kept.append(entry)
        elif _same_game(kept[index], entry):
            kept[index] = _merge(kept[index], entry, problems)
        else:
            while exact(name := f"{sheet.name} ({copies.setdefault(key, 2)})") in taken:
                copies[key] += 1
            taken.add(exact(name))
            index = len(kept)
            kept.append(_renamed(entry, name, kept[first[key]], problems))
        twins.update(dict.fromkeys(marks, index))
    return {entry.name: entry for entry in kept}


def _same_game(one: Entry, other: Entry) -> bool:
    if one.sheet.number is not None and other.sheet.number is not None:
        return one.sheet.number == other.sheet.number
    return _same_rules(one, other)


def _same_rules(one: Entry, other: Entry) -> bool:
    pairs = zip_longest(one.sheet.rules, other.sheet.rules, fillvalue="")
    if all(exact(a[:MAX_RULE_LENGTH]) == exact(b[:MAX_RULE_LENGTH]) for a, b in pairs):
        return True
    if one.variant is None or other.variant is None:
        return False
    return one.variant.plan.meaning == other.variant.plan.meaning


def _merge(first: Entry, again: Entry, problems: list[str]) -> Entry:
    """One game that is written twice. The first copy that can be played is the one kept."""
    if first.sheet == again.sheet:
        return first
    if not _same_rules(first, again):
        if first.variant is None and again.variant is not None:
            first, again = again, first
        problems.append(
            f"{quoted(first.name)} (#{first.sheet.number}) is written twice with different rules. "
            f"The copy in {first.place} is used, and not the one in {again.place}. "
            "To keep both, give one a new name and number."
        )
    one, other = first.sheet, again.sheet
    knows_parent = one.parent is not None and one.parent != unnamed(one.parent_number or 0)
    family = one if knows_parent or other.parent is None else other
    sheet = replace(
        one,
        number=other.number if one.number is None else one.number,
        aliases=tuple(dict.fromkeys(one.aliases + other.aliases))[:_MOST_ALIASES],
        parent=family.parent,
        parent_number=family.parent_number,
        parent_is_ours=family.parent_is_ours,
        summary=one.summary or other.summary,
        notes=one.notes or other.notes,
    )
    return first if sheet == one else replace(first, sheet=sheet)


def _renamed(entry: Entry, name: str, namesake: Entry, problems: list[str]) -> Entry:
    renamed = replace(entry, sheet=replace(entry.sheet, name=name))
    if entry.name != UNTITLED:
        renamed.refusal = (
            f"Duplicate name: two different games are called {quoted(entry.name)}, in "
            f"{namesake.place} and in {entry.place}. Rename the second to play it."
        )
        problems.append(renamed.refusal)
    return renamed


def link(entries: dict[str, Entry], names: Names, problems: list[str]) -> dict[str, str]:
    """Each game's parent, by name. Adds a placeholder for a parent that is not there."""
    parents: dict[str, str] = {}
    children = [entry for entry in entries.values() if entry.sheet.parent is not None]
    # Children who know their parent's name go first, so that its placeholder has one.
    for entry in sorted(children, key=lambda child: _by_number_only(child.sheet)):
        sheet = entry.sheet
        parent = _parent(entry, entries, names)
        if parent is None:
            parent = str(sheet.parent)
            entries[parent] = Entry(Sheet(parent, (), sheet.parent_number), missing=True)
            names.add(entries[parent].sheet)
        parents[entry.name] = parent
        if _by_number_only(sheet) and parent != sheet.parent:
            entries[entry.name] = replace(entry, sheet=replace(sheet, parent=parent))
    _break_cycles(parents, problems)
    return parents


def _by_number_only(sheet: Sheet) -> bool:
    return sheet.parent_number is not None and sheet.parent == unnamed(sheet.parent_number)


def _parent(child: Entry, entries: dict[str, Entry], names: Names) -> str | None:
    called = names.called(str(child.sheet.parent))
    numbered = names.numbered(child.sheet.parent_number)
    # Numbers from different files may clash, so they need a name's support when there is one.
    trusted = [
        name
        for name in numbered
        if name in called or _by_number_only(child.sheet) or entries[name].file == child.file
    ]
    found = [name for name in trusted if name in called] or called or trusted
    return found[0] if found else None


def _break_cycles(parents: dict[str, str], problems: list[str]) -> None:
    seen: set[str] = set()
    for name in list(parents):
        trail = []
        while name in parents and name not in seen:
            seen.add(name)
            trail.append(name)
            name = parents[name]
        if name in trail:
            loop = trail[trail.index(name) :]
            shown = " → ".join([*loop[:6], *["…"] * (len(loop) > 6), name])
            problems.append(
                f"Parent cycle: {quoted(name)} is its own ancestor ({shown}). It is shown with no "
                "parent. Correct one of those Parent lines."
            )
            del parents[name]
