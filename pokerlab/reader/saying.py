"""From nodes back to plain English, by running the grammar backwards.

To say a value, each pattern of its kind is filled with the value's own parts until one builds it
again. So whatever can be read can be said, by the first choices in the first pattern that fits.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from pokerlab.english import plural
from pokerlab.reader.grammar import PHRASES, Found, Pattern, Ref, built, compiled
from pokerlab.rules.nodes import Node, Part, Test

# The kinds that are said directly: the type of their values, and how.
WORDED: dict[str, tuple[type, Callable[[Any], str]]] = {}
# Values that a pattern builds something from, but that are not among its parts.
IMPLIED: list[Callable[[Any], Iterable[Any]]] = []
# What each pattern has been seen to build. Only one that passes a part on can build two sorts.
_BUILDS: dict[tuple[str, str], type] = {}

_NUMBER = (
    r"\b(one|t(?:wo|hree|en|welve|wenty)|f(?:our|ive)|s(?:ix|even)|eight|nine|eleven|\w+teen|\d+)"
)
_KINDS = r"((?: (?:down|up|common|table|outer|own|neighbouring|more|lowest|highest))*)"
_AGREEMENT: list[tuple[str, Any]] = [
    (r" ([.,:])", r"\1"),
    (
        rf"{_NUMBER}{_KINDS} (card|chip|joker|leg|raise|rule|action|row|seat|time|player)s?\b",
        lambda found: f"{found[1]}{found[2]} {plural(found[3], 1 + (found[1] != 'one'))}",
    ),
    (r"\ba ([aeLH])", r"an \1"),
    (r"\byou (hold|do)e?s\b", r"you \1"),
    (r"\b((?:corner|edge) \w+ card)\b", r"\1s"),
    (r"\b(every other \w+ card)s", r"\1"),
    (r"\bcards is\b", "cards are"),
    (r"\b(cards(?: in the [\w ]+)?) names the wild rank", r"\1 name the wild ranks"),
    (r"((?:^|, |then )the \w+ of \w+s(?: in the hole| face up)?) are\b", r"\1 is"),
    (r"(^|\. )([a-z])", lambda found: found[1] + found[2].upper()),
]


def say(nodes: Iterable[Node]) -> str:
    """A sentence or so for each node, which reads back as that node."""
    sentences = []
    for node in nodes:
        if not (text := spoken("statement", (node,))):
            raise ValueError(f"No wording means {node}.")
        for pattern, repair in _AGREEMENT:
            text = re.sub(pattern, repair, text)
        sentences.append(f"{text}.")
    return " ".join(sentences)


@lru_cache(maxsize=100_000, typed=True)
def spoken(kind: str, value: Any) -> str:
    """The words for a value as a kind of phrase, or nothing if no such phrase means it."""
    if kind in WORDED:
        return WORDED[kind][1](value) if type(value) is WORDED[kind][0] else ""
    for pattern, meaning in PHRASES[kind].items():
        if _BUILDS.get((kind, pattern), _sort(value)) is not _sort(value):
            continue
        if callable(meaning) or meaning == value:
            for parts, text in _fillings(
                compiled(pattern, levelled=False), value, {(): ""}
            ).items():
                made = built(meaning, parts)
                if type(made) is type(value) and made == value:
                    return text.strip()
                if made is not None and "<it:" not in pattern and "<deed>" not in pattern:
                    _BUILDS[kind, pattern] = _sort(made)
    return ""


def _sort(value: Any) -> type:
    return Test if isinstance(value, Test) else type(value)


def _fillings(pattern: Pattern, value: Any, so_far: dict[Found, str]) -> dict[Found, str]:
    """The first wording for each way to fill a pattern."""
    for item in pattern:
        found: dict[Found, str] = {}
        for choice in item if isinstance(item, list) else ():
            for parts, text in _fillings(choice, value, so_far).items():
                found.setdefault(parts, text)
        for part, words in () if isinstance(item, list) else _candidates(item, value):
            found |= {(*parts, *part): f"{text} {words}" for parts, text in so_far.items()}
        if not (so_far := found):
            break
    return so_far


def _candidates(slot: Ref | str, value: Any) -> list[tuple[Found, str]]:
    return [((), slot)] if isinstance(slot, str) else _fillers(slot, value)


@lru_cache(maxsize=20_000, typed=True)
def _fillers(slot: Ref, value: Any) -> list[tuple[Found, str]]:
    values = [x for x in PHRASES[slot.kind].values() if not callable(x)]
    if slot.name == "_":
        return [((), spoken(slot.kind, x)) for x in values[:1]]
    if slot.name in ("it", "rest"):  # a list goes on with a smaller part of itself
        values = [value] if slot.name == "it" else [*_parts(value)][1:]
    else:
        values = values * (slot.kind not in ("clause", "deed")) + _within(value)
    return [(((slot.name, x),), words) for x in values if (words := spoken(slot.kind, x))]


@lru_cache(maxsize=4096, typed=True)
def _within(value: Any) -> list[Any]:
    """A value, its parts, and what they imply."""
    found = [*[*_parts(value)][1:], value]
    found += [x for part in found for implied in IMPLIED for x in implied(part)]
    return [*{(type(x), x): x for x in found if x is not None}.values()]


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, Part):
        yield from (x for field in value.values().values() for x in _parts(field))
    elif isinstance(value, tuple) and value:
        yield from (x for item in (*value[:6], value[-1]) for x in _parts(item))
        yield from (value[1:], len(value))
    elif isinstance(value, Fraction):
        yield from value.as_integer_ratio()
    elif isinstance(value, str):
        yield from map(int, re.findall(r"\d+", value))
