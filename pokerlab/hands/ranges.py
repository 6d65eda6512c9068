"""Ranges of two-card hands in the usual notation: ``QQ+, AKs, 76s-54s, A5o``."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from pokerlab.cards import ACE, DECK, RANKS, Card, cards
from pokerlab.errors import PokerError, quoted, word

Combo: TypeAlias = tuple[Card, Card]
"""Two cards, the higher first."""

LONGEST = 10_000  # characters, which is enough to list every combination
_ANY = re.compile(r"\b(?:random|any)(?: two)?(?: hands?| cards)?\b")
_CLASS = r"([2-9tjqka])([2-9tjqka])([so]?)"
_PART = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_DASH = re.compile(r" ?[-\u2010-\u2015\u2212] ?")
_HOW = "Write a range like 'QQ+, AKs, 76s-54s, A5o, AhKh', or 'random'."


@dataclass(frozen=True)
class Range:
    """A set of two-card hands, all equally likely. ``text`` is how it was typed.

    ``notes`` say how any part was read that people mean in two ways.

    >>> len(read_range("QQ+, AKs").combos)
    22
    """

    text: str
    combos: tuple[Combo, ...]
    notes: tuple[str, ...] = ()

    @property
    def anything(self) -> bool:
        """Whether it rules out no hand."""
        return len(self.combos) == 52 * 51 // 2

    def among(self, deck: Iterable[Card]) -> tuple[Combo, ...]:
        """The combinations that these cards can make."""
        left = set(deck)
        return tuple(combo for combo in self.combos if left.issuperset(combo))


class _Class(NamedTuple):
    high: int
    low: int
    suits: str  # "s", "o", or "" for both

    def __str__(self) -> str:
        return RANKS[self.high - 2] + RANKS[self.low - 2] + self.suits


def class_of(one: Card, other: Card) -> str:
    """``AA``, ``AKs`` or ``AKo``, for two cards that are not jokers."""
    low, high = sorted((one.rank, other.rank))
    return str(_Class(high, low, "" if high == low else "so"[one.suit != other.suit]))


@cache
def classes() -> dict[str, tuple[Combo, ...]]:
    """The 169 classes, highest ranks first, and the combinations in each."""
    found: dict[str, list[Combo]] = {}
    for combo in sorted(combinations(DECK[::-1], 2), key=lambda x: (-x[0].rank, -x[1].rank)):
        found.setdefault(class_of(*combo), []).append(combo)
    return {name: tuple(combos) for name, combos in found.items()}


def looks_like_range(text: str) -> bool:
    """Whether some part of a text is written as only a range is. It may still be refused."""
    levelled = _levelled(text[:LONGEST])
    marks = rf"(?<![^ ,;]){_CLASS}(?![^ ,;+:-])|[+%]"
    return bool(_ANY.search(levelled) or re.search(marks, levelled))


def _levelled(text: str) -> str:
    return _DASH.sub("-", word(text)).replace(" +", "+").replace("10", "t")


def read_range(text: str) -> Range:
    """Read a range, or refuse it. Parts that overlap count once."""
    if not isinstance(text, str) or len(text) > LONGEST:
        raise PokerError(f"A range is text of at most {LONGEST:,} characters. {_HOW}")
    return _read(" ".join(text.split()))


@lru_cache(maxsize=256)
def _read(text: str) -> Range:
    found: set[Combo] = set()
    notes: list[str] = []
    for piece in re.split("[,;]", _ANY.sub("any", _levelled(text))):
        loose: list[Card] = []
        for part in piece.split():
            if part == "any":
                found.update(*classes().values())
            elif match := _PART.fullmatch(part):
                for kind in _spanned(match, text, notes):
                    either = "so" if kind.high != kind.low and not kind.suits else [""]
                    found.update(*(classes()[f"{kind}{suits}"] for suits in either))
            elif len(held := _cards(part, text)) == 1:
                loose += held
            else:
                found.add(_combo(held, part, text))
        if loose:
            found.add(_combo(loose, " ".join(loose), text))
    if not found:
        raise PokerError(f"The range {quoted(text)} has no hands in it. {_HOW}")
    ordered = sorted(found, key=lambda combo: (-combo[0].code, -combo[1].code))
    return Range(text, tuple(ordered), tuple(dict.fromkeys(notes)))


def _unclear(part: str, text: str, why: str) -> PokerError:
    start = text.lower().find(part.lower())
    typed = text[start : start + len(part)] if start >= 0 else part
    where = f" in {quoted(text)}" * (typed != text)
    return PokerError(f"{quoted(typed)}{where} {why} {_HOW}")


def _cards(part: str, text: str) -> tuple[Card, ...]:
    try:
        return cards(part)
    except PokerError:
        weighted = re.search(r"[%:@(]", part)
        why = "is a weight or a percentage, which a range cannot have."
        raise _unclear(part, text, why if weighted else "is not a hand or a range.") from None


def _combo(held: Iterable[Card], part: str, text: str) -> Combo:
    ordered = sorted(held, key=lambda card: -card.code)
    if len(ordered) != 2 or ordered[0] == ordered[1] or not set(ordered) <= set(DECK):
        raise _unclear(part, text, "is not two different cards, each with a rank and a suit.")
    return ordered[0], ordered[1]


def _spanned(match: re.Match[str], text: str, notes: list[str]) -> Iterator[_Class]:
    """The classes from one end of a part to the other."""

    def end(one: str, other: str, suits: str) -> _Class:
        low, high = sorted(RANKS.lower().index(sign) + 2 for sign in (one, other))
        if high == low and suits:
            raise _unclear(match[0], text, "is a pair, which is neither suited nor offsuit.")
        return _Class(high, low, suits)

    first = last = end(*match.group(1, 2, 3))
    if match[5]:
        first, last = sorted((first, end(*match.group(5, 6, 7))))
    elif match[4] and first.high == first.low:
        last = _Class(ACE, ACE, "")
    elif match[4]:
        last = first._replace(low=first.high - 1)
        if last == first and first.high < ACE:
            notes.append(
                f"A plus raises only the lower card, so {first}+ is just {first}. For it and the "
                f"higher connectors, write AK{first.suits}-{first}."
            )
    climb, steps = last.high - first.high, last.low - first.low
    pairs = (first.high == first.low) + (last.high == last.low)
    if first.suits != last.suits or climb not in (0, steps) or pairs == 1:
        why = "has ends that do not match. Keep the top card (A2s-A5s) or the gap (76s-54s)."
        raise _unclear(match[0], text, why)
    for step in range(steps + 1):
        yield _Class(first.high + step * bool(climb), first.low + step, first.suits)
