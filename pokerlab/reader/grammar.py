"""A small grammar engine that finds every reading of a list of words.

A phrase is a pattern and a function that builds its meaning, or returns ``None`` to turn the
words down. In a pattern, ``(a|b c)`` is a choice, ``[a]`` is optional, ``.`` is an optional full
stop, and ``<kind>`` or ``<name:kind>`` is another phrase, passed to the function by name unless
that is ``_``.

Finding every reading, rather than the first, is what lets the reader refuse a rule with two.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from pokerlab.reader.words import words

Build = TypeVar("Build", bound=Callable[..., Any])
_Found: TypeAlias = tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class _Ref:
    name: str
    kind: str


_Pattern: TypeAlias = "tuple[str | _Ref | list[_Pattern], ...]"  # a list holds choices


@dataclass
class Phrase:
    pattern: str
    build: Callable[..., Any]
    example: str = ""

    @cached_property
    def compiled(self) -> _Pattern:
        return (_compile(iter(re.findall(r"<[^>]+>|[()\[\]|]|[^()\[\]|<]+", self.pattern))),)


PHRASES: defaultdict[str, list[Phrase]] = defaultdict(list)
SINGLE_WORDS: dict[str, Callable[[str], Any]] = {}


def phrase(kind: str, pattern: str, example: str = "") -> Callable[[Build], Build]:
    """Register a function as the meaning of a pattern."""

    def register(build: Build) -> Build:
        PHRASES[kind].append(Phrase(pattern, build, example))
        return build

    return register


def form(pattern: str, example: str) -> Callable[[Build], Build]:
    """Register a whole statement, whose function returns a node or a tuple of them."""
    return phrase("statement", pattern, example)


def fixed(pattern: str, example: str, meaning: object) -> None:
    """Register a statement whose meaning never varies."""
    form(pattern, example)(lambda **_: meaning)


def terms(kind: str, meanings: Mapping[str, object]) -> None:
    """Register patterns that each stand for one value."""
    for pattern, meaning in meanings.items():
        phrase(kind, pattern)(lambda meaning=meaning, **_: meaning)


def _compile(pieces: Iterator[str]) -> "list[_Pattern]":
    choices: list[list[Any]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            choices.append([])
        elif piece in "([":
            choices[-1].append(_compile(pieces) + [()] * (piece == "["))
        elif piece[0] == "<":
            name, _, kind = piece[1:-1].partition(":")
            choices[-1].append(_Ref(name, kind or name))
        else:
            choices[-1] += [[(".",), ()] if word == "." else word for word in words(piece)]
    return [tuple(choice) for choice in choices]


def vocabulary() -> set[str]:
    text = " ".join(entry.pattern for entries in PHRASES.values() for entry in entries)
    return set(words(re.sub(r"<[^>]+>|[\[\]|]", " ", text)))


class Parser:
    """The readings of one list of words. ``reached`` is how far any of them got."""

    def __init__(self, sentence: list[str]) -> None:
        self.words = [*sentence, ""]
        self.reached = 0
        self._known: dict[tuple[str, int], list[tuple[int, Any]]] = {}

    def readings(self, kind: str, at: int) -> list[tuple[int, Any]]:
        """Each (end, meaning) of a ``kind`` of phrase that starts at a word."""
        if (kind, at) not in self._known:
            found = []
            if kind in SINGLE_WORDS and (value := SINGLE_WORDS[kind](self.words[at])) is not None:
                found.append((at + 1, value))
            for entry in PHRASES.get(kind, ()):
                for end, parts in self._match(entry.compiled, at, ()):
                    named = dict(parts)
                    # A part that is given twice, like "up" in "one up card down", must agree.
                    if any(named[name] != part for name, part in parts):
                        continue
                    value = entry.build(**named)
                    if value is not None and (end, value) not in found:
                        found.append((end, value))
            self._known[kind, at] = found
        return self._known[kind, at]

    def _match(self, pattern: _Pattern, at: int, found: _Found) -> list[tuple[int, _Found]]:
        states = [(at, found)]
        for item in pattern:
            if isinstance(item, str):
                states = [(i + 1, parts) for i, parts in states if self.words[i] == item]
                if item == "common":  # "commons" and "common cards" are one thing
                    states += [(i + 1, parts) for i, parts in states if self.words[i] == "card"]
            elif isinstance(item, _Ref):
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
