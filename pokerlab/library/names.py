"""Find a game by its name, alias or number, as people type them."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice
from numbers import Integral

from pokerlab.english import listed, spelled
from pokerlab.errors import PokerError, in_python, quoted
from pokerlab.files import bundled
from pokerlab.reader.lines import NAME_AND_NUMBER, plain
from pokerlab.reader.sheet import MAX_NAME_LENGTH, Sheet

_MOST_NAMESAKES = 8
_SPELLINGS = {str(digit): spelled(digit) for digit in range(2, 11)} | {
    "hi": "high",
    "lo": "low",
    "hilo": "highlow",
    "&": "and",
    "the": "",
}
_MATCHES = {
    "freezeout": "freezeout",
    "twopotstowin": "two pots",
    "twopotsorwin": "two pots",
    "twopots": "two pots",
}
# What people leave out of a name, or put another way. Each acts on what the last one left.
_SHORTENINGS = {
    r"'s\b|((?<=eight)|(?<=8))\W?or\W?better": "",
    r"\+": " plus ",
    r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)|\W+": " ",
    r"^((no|pot|fixed) ?)?limit |^[npf]l ": "",
    r"\bdeuce( to)? (?=7|seven)": "2 ",
    r"\bace( to)? (?=5|five)": "a ",
    r"\bh l\b": "high low",
    r"\b(card|poker)\b": "",
    r"(?<=\w) +hold ?em *$": "",
}


def exact(name: str) -> str:
    """A name without its letter case."""
    return plain(name).casefold()


def match_named(name: object) -> str | None:
    """The ``until`` that a name such as "Two Pots to Win" stands for, if it is a match's."""
    if not isinstance(name, str):
        return None
    return _MATCHES.get(loose(name[:MAX_NAME_LENGTH]).replace("2", "two"))


def loose(name: str) -> str:
    """A name without case, accents or punctuation: "7-card stud" is "Seven Card Stud"."""
    letters = (
        c for c in unicodedata.normalize("NFKD", exact(name)) if not unicodedata.combining(c)
    )
    words = re.findall(r"[^\W_]+|&", "".join(letters))
    return "".join(_SPELLINGS.get(word, word) for word in words) or exact(name)


def _short(name: str) -> str:
    """A name as it is said at the table: "Irish" is "Irish Hold'em", and "7 stud" needs no card."""
    name = exact(name)
    for said, meant in _SHORTENINGS.items():
        name = re.sub(said, meant, name).strip()
    # "Two-Card Poker" is not called "Two".
    return "" if (key := loose(name)) in _SPELLINGS.values() else key


@cache
def _well_known() -> dict[str, list[str]]:
    return tomllib.loads((bundled("catalogue") / "well-known.toml").read_text(encoding="utf-8"))


def spoken(name: str) -> list[str]:
    """What people call a well-known game, beyond the aliases on its sheet."""
    return _well_known().get(name, [])


class Names:
    """An index from whatever a game is called to its name."""

    def __init__(self, sheets: Iterable[Sheet] = ()) -> None:
        # In order of trust: a name beats another game's alias, and exact beats loose.
        self._tiers: tuple[dict[str, dict[str, None]], ...] = ({}, {}, {}, {})
        self._numbers: dict[int, dict[str, None]] = {}
        for sheet in sheets:
            self.add(sheet)

    def add(self, sheet: Sheet) -> None:
        for index, called in enumerate((sheet.name, *sheet.aliases)):
            tier, called = min(index, 1), called[: MAX_NAME_LENGTH + 20]
            self._tiers[tier].setdefault(exact(called), {})[sheet.name] = None
            self._tiers[tier + 2].setdefault(loose(called), {})[sheet.name] = None
        if sheet.number is not None:
            self._numbers.setdefault(sheet.number, {})[sheet.name] = None

    def called(self, name: str) -> list[str]:
        """The games that best answer to a name or alias."""
        name = name[: MAX_NAME_LENGTH + 20]
        keys = (exact(name),) * 2 + (loose(name),) * 2
        found = (tier[key] for tier, key in zip(self._tiers, keys, strict=True) if key in tier)
        return list(islice(next(found, ()), _MOST_NAMESAKES))

    @cached_property
    def _shortened(self) -> dict[str, dict[str, None]]:
        """Tried last of all, so that a short form never takes a name from another game."""
        found: dict[str, dict[str, None]] = {}
        for called, names in (*self._tiers[0].items(), *self._tiers[1].items()):
            found.setdefault(_short(called), {}).update(names)
        for called, name in reversed(self._famous):
            found[_short(called)] = {name: None}
        found.pop("", None)
        return found

    @cached_property
    def _famous(self) -> list[tuple[str, str]]:
        """Whatever each well-known game is called, and its name, with the best known first."""
        here = (name for name in _well_known() if name in self._tiers[0].get(exact(name), ()))
        called = {name: [name, *spoken(name)] for name in here}
        for alias, names in self._tiers[1].items():
            for name in names.keys() & called.keys():
                called[name].append(alias)
        return [(x, name) for name, every in called.items() for x in every]

    def numbered(self, number: int | None) -> list[str]:
        return (
            [] if number is None else list(islice(self._numbers.get(number, ()), _MOST_NAMESAKES))
        )

    def matches(self, wanted: object) -> list[str]:
        if isinstance(wanted, Integral) and not isinstance(wanted, bool):
            return self.numbered(int(wanted))
        if not isinstance(wanted, str):
            raise PokerError(f"A game is given by its name or number, not {quoted(wanted)}.")
        typed = plain(wanted[: 10 * MAX_NAME_LENGTH])
        if number := re.fullmatch(r"(#?) ?([0-9]{1,9})", typed):
            # Bare digits are a name first: "88" is Eighty-Eight.
            return (not number[1] and self.called(typed)) or self.numbered(int(number[2]))
        if not (found := self.called(typed)) and (title := NAME_AND_NUMBER.fullmatch(typed)):
            return [name for name in self.called(title[1]) if name in self.numbered(int(title[2]))]
        return found or list(islice(self._shortened.get(_short(typed), ()), _MOST_NAMESAKES))

    def find(self, wanted: object) -> str:
        """The one game that is meant."""
        found = self.matches(wanted)
        if len(found) == 1:
            return found[0]
        if found:
            raise PokerError(f"{quoted(wanted)} could be {listed(found, 'or')}. Use its name.")
        if not isinstance(wanted, str):
            number = f" {wanted}" if abs(int(wanted)) < 10**18 else ""  # type: ignore[call-overload]
            raise PokerError(f"No game has the number{number}. {_all_listed()}")
        key = loose(wanted[:MAX_NAME_LENGTH])
        if until := match_named(wanted):
            raise PokerError(
                f"{quoted(wanted)} is a match of several deals of any game, not a variant. "
                + in_python(
                    f'Play it with pl.Match("Five Card Draw", until="{until}").',
                    otherwise="Choose a game first, and then the match under Options.",
                )
            )
        if "\n" in wanted.strip():
            way = in_python("with pl.read", otherwise="in the lab, under Write your own")
            raise PokerError(f"That looks like rules, not a name. Make a game of them {way}.")
        near = self._near(key)
        hint = f"Did you mean {listed(near, 'or')}?" if near else ""
        raise PokerError(f"There is no game called {quoted(wanted)}. " + (hint or _all_listed()))

    def _near(self, key: str) -> list[str]:
        """A slip of one letter or so comes first, and then the games that people know."""
        famous = {loose(called): name for called, name in self._famous}
        likely = [x for x in famous if len(key) > 2 and key in x]
        likely += difflib.get_close_matches(key, famous, n=3, cutoff=0.7)
        known = self._tiers[3] | self._tiers[2]
        close = difflib.get_close_matches(key, known, n=4, cutoff=0.6)
        within = sorted((name for name in known if len(key) > 2 and key in name), key=len)
        best = difflib.get_close_matches(key, close, n=1, cutoff=0.85)
        names = [name for other in best for name in known[other]] + [famous[x] for x in likely]
        names += (name for other in (*within[:4], *close) for name in known[other])
        return list(dict.fromkeys(names))[:5]


def _all_listed() -> str:
    return in_python(
        "The catalogue's table() lists them all, as in pl.variants().table().",
        otherwise="Empty the game box to see them all.",
    )
