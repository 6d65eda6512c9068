"""Chips as people type them: "1,000", "1k" and "1,000/2,000", but also "100,200,300"."""

import re
import unicodedata
from fractions import Fraction

from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted

_LONGEST = 2000  # characters
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+")
# No amount starts with a nought, so such a group can only go with the one before it.
_APART = re.compile(r"[1-9][0-9]{0,2}(?:[, ]0[0-9]{2}\b)+|[^ ,]+")
_AMOUNT = re.compile(r"([0-9]{1,16})(?:(\.[0-9]{1,6})?([km]))?")
_UNITS = {None: 1, "k": 10**3, "m": 10**6}
_FAR = 10  # amounts in a list are seldom so many times one another


def amount(typed: object, name: str) -> int:
    """One amount, or 0 if nothing is typed."""
    pieces = _pieces(typed, name)
    if pieces[1:]:
        raise _refusal(typed, name)
    return _value(pieces[0], name) if pieces else 0


def amounts(typed: object, name: str, *, seats: int | None = None) -> tuple[int, ...]:
    """One amount or several: if there are ``seats``, then one for all or one for each.

    A comma or a space before three digits may part two amounts, or the thousands of one.
    """
    pieces = _pieces(typed, name)
    apart = tuple(_value(x, name) for piece in pieces for x in _APART.findall(piece))
    if len(apart) == len(pieces) or not all(map(_is_one, pieces)):
        return apart
    joined = tuple(_value(piece, name) for piece in pieces)
    near = max(apart) < _FAR * min(apart)
    fits = near if seats is None else len(apart) == seats
    if joined[1:]:
        return apart if fits and seats else joined
    spaced = " " in pieces[0]
    if fits and (near or spaced or (apart[2:] and apart[0] >= 10)):
        return apart
    if apart[0] < 10 or (apart[0] < 100 and not (fits or spaced or apart[2:])):
        return joined
    each = f", and there are {seats} seats" * (seats not in (None, len(apart)))
    raise PokerError(
        f"{quoted(typed)} could be {joined[0]}, or {listed(apart)}{each}. "
        "Write one amount in plain digits, or put / between several."
    )


def _pieces(typed: object, name: str) -> list[str]:
    """The text, cut wherever one amount surely ends."""
    if len(text := "" if typed is None else str(typed)) > _LONGEST:
        raise _refusal(typed, name)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    text = re.sub(r"[$£€]|(?<=[0-9]) (?=[km]\b)", "", text)
    ends = "[/; ]" if re.search("[0-9],[0-9]", text) else "[/;,]"
    return [piece for part in re.split(ends, text) if (piece := part.strip(" ,"))]


def _is_one(piece: str) -> bool:
    return bool(_GROUPED.fullmatch(piece) or _AMOUNT.fullmatch(piece))


def _value(word: str, name: str) -> int:
    found = _AMOUNT.fullmatch(re.sub("[, ]", "", word) if _GROUPED.fullmatch(word) else word)
    value = found and Fraction(found[1] + (found[2] or "")) * _UNITS[found[3]]
    if value is None or value.denominator > 1:
        raise _refusal(word, name)
    return int(value)


def _refusal(typed: object, name: str) -> PokerError:
    return PokerError(f"{name} must be a whole number, such as 4 or 1,000, not {quoted(typed)}.")
