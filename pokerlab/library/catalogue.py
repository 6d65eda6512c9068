"""A collection of games and the family that they form."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from pokerlab.english import plural
from pokerlab.errors import PokerError, quoted, several, whole
from pokerlab.library.changes import Change, changes
from pokerlab.library.copies import with_own_aliases
from pokerlab.library.entries import Entry, link, merged
from pokerlab.library.names import Names
from pokerlab.library.traits import likeness
from pokerlab.reader import Variant
from pokerlab.reader.sheet import Sheet
from pokerlab.reader.variant import warned
from pokerlab.rules.tags import mechanisms

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd
    from matplotlib.figure import Figure

GameName: TypeAlias = str | int | Variant


class Hop(NamedTuple):
    """One step along the family tree, and what it changes: None if either game is missing."""

    start: str
    end: str
    changes: tuple[Change, ...] | None

    def __repr__(self) -> str:
        said = "not known" if self.changes is None else " ".join(map(str, self.changes))
        return f"{self.start} → {self.end}: {said or 'no change'}"


class Catalogue:
    """Games by name. Iterating gives the playable ones, and the family methods cover all.

    ``problems`` holds a message for each duplicate name, parent cycle or unreadable file.
    """

    def __init__(self, games: Iterable[Variant] = ()) -> None:
        if not several(games):
            raise PokerError(f"A catalogue is made from a list of variants, not {quoted(games)}.")
        self._fill([_entry_of(game) for game in games], [])

    @classmethod
    def of_entries(cls, entries: Iterable[Entry], problems: list[str]) -> Self:
        games: Self = cls()
        games._fill(entries, problems)
        return games

    def _fill(self, entries: Iterable[Entry], problems: list[str]) -> None:
        # As they were read, so that a sum files each game afresh under its own name.
        self.given, self.file_problems = list(entries), tuple(problems)
        self.entries = {x.name: x for x in with_own_aliases(merged(self.given, problems))}
        self._names = Names(entry.sheet for entry in self.entries.values())
        self._parents = link(self.entries, self._names, problems)
        self._children: dict[str, list[str]] = {name: [] for name in self.entries}
        for name in sorted(self._parents, key=str.casefold):
            self._children[self._parents[name]].append(name)
        self.problems = tuple(dict.fromkeys(problems))

    @cached_property
    def playable_names(self) -> tuple[str, ...]:
        return tuple(name for name, entry in self.entries.items() if not entry.why)

    def read_all(self, report: Callable[[int, int], object]) -> None:
        """Read every sheet now, reporting how many are done and how many there are."""
        for done, entry in enumerate(self.entries.values(), 1):
            _ = entry.why
            report(done, len(self.entries))

    def __iter__(self) -> Iterator[Variant]:
        return (game for entry in self.entries.values() if (game := entry.variant))

    def __reversed__(self) -> Iterator[Variant]:
        return (game for entry in reversed(self.entries.values()) if (game := entry.variant))

    def __len__(self) -> int:
        return len(self.playable_names)

    def __getitem__(self, game: GameName) -> Variant:
        entry = self.entry(game)
        if (found := entry.variant) is None:
            raise PokerError(f"{quoted(entry.name)} cannot be played. {entry.why}")
        return warned(found)

    def __contains__(self, game: object) -> bool:
        if isinstance(game, Variant):
            return game.name in self.entries and self.entries[game.name].variant == game
        try:
            return any(not self.entries[name].why for name in self._names.matches(game))
        except PokerError:
            return False

    def __add__(self, other: "Catalogue") -> "Catalogue":
        """Both catalogues' games, with repeats merged."""
        if not isinstance(other, Catalogue):
            raise PokerError(f"Only a catalogue can be added to one, not {quoted(other)}.")
        problems = [*self.file_problems, *other.file_problems]
        return Catalogue.of_entries(self.given + other.given, problems)

    def __repr__(self) -> str:
        counts = [_counted(len(self), "playable game")]
        counts += [f"{len(self.unplayable):,} unplayable"] * bool(self.unplayable)
        counts += [_counted(len(self.missing), "missing parent")] * bool(self.missing)
        counts += [_counted(len(self.problems), "problem")] * bool(self.problems)
        return f"<Catalogue: {', '.join(counts)}>"

    @property
    def unplayable(self) -> dict[str, str]:
        """Why each sheet that cannot be played is refused, by name."""
        return {name: e.why for name, e in self.entries.items() if not e.missing and e.why}

    @property
    def missing(self) -> list[str]:
        """The games that are named as parents but are not here."""
        return [name for name, entry in self.entries.items() if entry.missing]

    def text(self, game: GameName) -> str:
        """A game's sheet, whether or not it can be played."""
        return self.entry(game).sheet.text

    def unread(self, game: GameName) -> list[tuple[int, str, str]]:
        """The number, sentence and message of each rule of a game that was not understood."""
        entry = self.entry(game)
        return [(n, entry.sheet.rules[n - 1], message) for n, message in entry.unread.items()]

    def table(self) -> "pd.DataFrame":
        """A row for every game, playable or not, and for each missing parent."""
        import pandas as pd

        rows = [self._facts(entry) for entry in self.entries.values()]
        columns = list(self._facts(Entry(Sheet("", ()), missing=True)))
        kinds = dict.fromkeys(("number", "max_players", "rules"), "Int64")
        return pd.DataFrame(rows, columns=columns).astype(
            kinds | {"playable": "bool", "missing": "bool"}
        )

    def graph(self) -> "nx.DiGraph[str]":
        """The family as names, parent -> child. Each node carries its row of ``table()``."""
        import networkx as nx

        family: nx.DiGraph[str] = nx.DiGraph()
        family.add_nodes_from((name, self._facts(e)) for name, e in self.entries.items())
        family.add_edges_from((p, child) for p, below in self._children.items() for child in below)
        return family

    def _facts(self, entry: Entry) -> dict[str, Any]:
        sheet, game = entry.sheet, entry.variant
        return {
            "name": sheet.name,
            "number": sheet.number,
            "aliases": sheet.aliases,
            "parent": self._parents.get(sheet.name),
            "tags": () if game is None else tuple(sorted(game.tags)),
            "mechanisms": () if game is None else mechanisms(game.plan),
            "max_players": None if game is None else game.max_players,
            "rules": None if entry.missing else len(sheet.rules),
            "playable": game is not None,
            "missing": entry.missing,
            "summary": sheet.summary,
            "why": entry.why,
        }

    def lineage(self, game: GameName) -> list[str]:
        """The names from a game's oldest ancestor down to the game itself."""
        line = [self.entry(game).name]
        while line[-1] in self._parents:
            line.append(self._parents[line[-1]])
        return line[::-1]

    def children(self, game: GameName) -> list[str]:
        """The games made directly from this one."""
        return list(self._children[self.entry(game).name])

    def descendants(self, game: GameName) -> list[str]:
        """Children, then grandchildren, and so on."""
        found = self.children(game)
        for name in found:
            found += self._children[name]
        return found

    def path(self, start: GameName, end: GameName) -> list[Hop]:
        """The way from one game to another through their nearest common ancestor."""
        up, down = self.lineage(start), self.lineage(end)
        shared = sum(a == b for a, b in zip(up, down, strict=False))
        if not shared:
            raise PokerError(
                f"{quoted(up[-1])} and {quoted(down[-1])} are in different families, those of "
                f"{up[0]} and {down[0]}. To compare their rules, use changes."
            )
        route = [self.entries[name] for name in up[shared - 1 :][::-1] + down[shared:]]
        return [
            Hop(a.name, b.name, None if a.missing or b.missing else tuple(changes(a, b)))
            for a, b in pairwise(route)
        ]

    def changes(self, game: GameName, other: GameName | None = None) -> list[Change]:
        """What a game changes from its parent or, given two, what the second changes."""
        before, after = self._compared(game), None if other is None else self._compared(other)
        if after is None:
            parent = before.sheet.parent
            if self.entries.get(before.name) is before:
                parent = self._parents.get(before.name)
            if parent is None:
                raise PokerError(f"{quoted(before.name)} has no parent. Name a game to compare.")
            before, after = self._compared(parent), before
        return changes(before, after)

    def similar(self, game: GameName, *, count: int = 5) -> list[tuple[str, float]]:
        """The playable games whose rules are most like a game's, scored from 0 to 1."""
        count = whole(count, "count", 1)
        like = game if isinstance(game, Variant) else self[game]
        scored = likeness(like, (x for x in self if x.name != like.name or x != like))
        return sorted(scored, key=lambda pair: (-pair[1], pair[0]))[:count]

    def figure(self, game: GameName | None = None, *, rows: int = 90) -> "Figure":
        """The family tree, or one game's branch, folded to fit so many rows."""
        from pokerlab.views.tree.branches import tree_figure

        return tree_figure(self, game, rows=rows)

    def poster(
        self,
        game: GameName | None = None,
        *,
        mechanism: str | None = None,
        tag: str | None = None,
        seats: int | None = None,
        search: str | None = None,
        size: float | None = None,
    ) -> "Figure":
        """The round map of every game, or of one game's branch, with any that match lit up.

        It is as large as it takes to name them all, unless ``size`` gives its width in inches.
        """
        from pokerlab.views.tree.poster import poster

        light = {"mechanism": mechanism, "tag": tag, "seats": seats, "search": search}
        return poster(self, game, size=size, **light)

    def entry(self, game: GameName) -> Entry:
        return self.entries[self._names.find(game.name if isinstance(game, Variant) else game)]

    def _compared(self, game: GameName) -> Entry:
        """A game whose rules are known. A Variant is taken as it is, in the catalogue or not."""
        if isinstance(game, Variant) and game not in self:
            return _entry_of(game)
        entry = self.entry(game)
        if entry.missing:
            raise PokerError(f"{quoted(entry.name)} cannot be compared. {entry.why}")
        return entry


def _entry_of(game: Variant) -> Entry:
    if not isinstance(game, Variant):
        raise PokerError(f"A catalogue holds variants, not {quoted(game)}. Use pl.variant(name).")
    return Entry.of(game)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(noun, count)}"
