"""A small grammar engine that finds every reading of a list of words.

A phrase is a pattern and its meaning: a value, or a function that builds one or else returns
``None`` to turn the words down. In a pattern, ``(a|b c)`` is a choice, ``[a]`` is optional, ``.``
is an optional full stop, and ``<kind>`` or ``<name:kind>`` is another phrase, passed to the
function by name unless that is ``_``.

A pattern that starts with ``~`` is a broad one, such as "may" before any deed. It is tried only for
a rule that has no reading without it, so it cannot change or cloud the meaning of any other.

Finding every reading, rather than the first, is what lets the reader refuse a rule with two.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from pokerlab.reader.words import words
from pokerlab.rules.nodes import Node

Build = TypeVar("Build", bound=Callable[..., Any])
Meaning: TypeAlias = tuple[Node, ...]
Found: TypeAlias = tuple[tuple[str, Any], ...]
Pattern: TypeAlias = "tuple[str | Ref | list[Pattern], ...]"  # a list holds choices

# The patterns of each kind, and their meanings.
PHRASES: defaultdict[str, dict[str, Any]] = defaultdict(dict)
SINGLE_WORDS: dict[str, Callable[[str], Any]] = {}


class Ref(NamedTuple):
    name: str
    kind: str


class Phrase(NamedTuple):
    pattern: Pattern
    meaning: Any
    needed: set[str]  # the words that a sentence must have
    broad: bool


def phrase(kind: str, pattern: str) -> Callable[[Build], Build]:
    """Register a function as the meaning of a pattern."""

    def register(build: Build) -> Build:
        PHRASES[kind][pattern] = build
        return build

    return register


clause = partial(phrase, "clause")  # one node or several, which any condition can govern
deed = partial(phrase, "deed")  # what any players can be said to do


def same(it: object) -> object:
    """The meaning of a pattern that only passes on its part named ``it``."""
    return it


def built(meaning: Any, parts: Found) -> Any:
    named = dict(parts)
    # A part that is given twice, like "up" in "one up card down", must agree.
    if len(named) < len(parts) and any(named[name] != part for name, part in parts):
        return None
    return meaning(**named) if callable(meaning) else meaning


@cache
def compiled(pattern: str, *, levelled: bool = True) -> Pattern:
    def choices(pieces: Iterator[str]) -> "list[Pattern]":
        found: list[list[Any]] = [[]]
        for piece in pieces:
            if piece in ")]":
                break
            if piece == "|":
                found.append([])
            elif piece in "([":
                found[-1].append([()] * (piece == "[") + choices(pieces))
            elif piece[0] == "<":
                name, _, kind = piece[1:-1].partition(":")
                found[-1].append(Ref(name, kind or name))
            elif levelled:
                found[-1] += [[(".",), ()] if word == "." else word for word in words(piece)]
            else:
                found[-1] += [piece.strip()] * bool(piece.strip())
        return [tuple(choice) for choice in found]

    return (choices(iter(re.findall(r"<[^>]+>|[()\[\]|]|[^()\[\]|<]+", pattern.lstrip("~")))),)


@lru_cache(maxsize=50_000)
def _starting(kind: str, word: str, broad: bool) -> list[Phrase]:
    """The phrases of a kind that can start with a word."""
    if not broad:
        return [phrase for phrase in _starting(kind, word, True) if not phrase.broad]
    words, kinds = _index(kind)
    found = {*words.get(word, ())}
    for inner, places in kinds.items():
        single = SINGLE_WORDS.get(inner)
        if (single and single(word)) is not None or _starting(inner, word, True):
            found.update(places)
    return [_phrases(kind)[place] for place in sorted(found)]


@cache
def _index(kind: str) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
    """Which of a kind's phrases can open with each word, and with each other kind of phrase."""
    words, kinds = defaultdict(list), defaultdict(list)
    for place, phrase in enumerate(_phrases(kind)):
        for first in _openings(phrase.pattern):
            if isinstance(first, Ref):
                kinds[first.kind].append(place)
            elif first is not None:
                words[first].append(place)
    return words, kinds


@cache
def _phrases(kind: str) -> list[Phrase]:
    found = PHRASES[kind].items()
    return [Phrase(compiled(x), to, _needed(compiled(x)), x[0] == "~") for x, to in found]


def _needed(pattern: Pattern) -> set[str]:
    choices = (set.intersection(*map(_needed, x)) for x in pattern if isinstance(x, list))
    return {item for item in pattern if isinstance(item, str)}.union(*choices)


def _openings(pattern: Pattern) -> "set[str | Ref | None]":
    """The words and phrases that can come first, and ``None`` if it may have no words at all."""
    found: set[str | Ref | None] = set()
    for item in pattern:
        first = set().union(*map(_openings, item)) if isinstance(item, list) else {item}
        found |= first - {None}
        if None not in first:
            return found
    return found | {None}


@lru_cache(maxsize=4096)
def in_a_phrase(word: str) -> bool:
    """Whether any phrase could hold a word."""
    return word in _vocabulary() or any(read(word) is not None for read in SINGLE_WORDS.values())


@cache
def _vocabulary() -> set[str]:
    text = " ".join(pattern for patterns in PHRASES.values() for pattern in patterns)
    return {*words(re.sub(r"<[^>]+>|[\[\]|~]", " ", text))}


class Parser:
    """The readings of one list of words. ``reached`` is how far any of them got, which is
    known only if the parser is ``thorough`` enough to try patterns that cannot fit."""

    def __init__(self, sentence: list[str], *, broad: bool = False, thorough: bool = False) -> None:
        self.words, self._broad = [*sentence, ""], broad
        self._has = None if thorough else {*sentence}
        self.reached = 0
        self._known: dict[tuple[str, int], list[tuple[int, Any]]] = {}

    def readings(self, kind: str, at: int) -> list[tuple[int, Any]]:
        """Each (end, meaning) of a ``kind`` of phrase that starts at a word."""
        if (kind, at) not in self._known:
            found, self.reached = [], max(self.reached, at)
            if kind in SINGLE_WORDS and (value := SINGLE_WORDS[kind](self.words[at])) is not None:
                found.append((at + 1, value))
            for pattern, meaning, needed, _ in _starting(kind, self.words[at], self._broad):
                if self._has and not needed <= self._has:
                    continue
                for end, parts in self._match(pattern, at, ()):
                    value = built(meaning, parts)
                    if value is not None and (end, value) not in found:
                        found.append((end, value))
            self._known[kind, at] = found
        return self._known[kind, at]

    def _match(self, pattern: Pattern, at: int, found: Found) -> list[tuple[int, Found]]:
        states = [(at, found)]
        for item in pattern:
            if isinstance(item, str):
                states = [(i + 1, parts) for i, parts in states if self.words[i] == item]
                if item == "common":  # "commons" and "common cards" are one thing
                    states += [(i + 1, parts) for i, parts in states if self.words[i] == "card"]
            elif isinstance(item, Ref):
                states = [
                    (end, parts if item.name == "_" else (*parts, (item.name, value)))
                    for i, parts in states
                    for end, value in self.readings(item.kind, i)
                ]
            else:
                states = [
                    state
                    for i, parts in states
                    for choice in item
                    if not choice or not isinstance(choice[0], str) or choice[0] == self.words[i]
                    for state in self._match(choice, i, parts)
                ]
            if not states:
                break
            self.reached = max(self.reached, *(i for i, _ in states))
        return states
