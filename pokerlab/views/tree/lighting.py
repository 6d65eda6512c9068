"""Which games a map lights up."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pokerlab.english import listed
from pokerlab.errors import PokerError, quoted, whole, word
from pokerlab.library.names import exact, loose


@dataclass(frozen=True)
class Lighting:
    """The names of the lit games, and what they have in common."""

    games: frozenset[str]
    said: str


def lighting(
    records: Sequence[dict[str, Any]],
    *,
    mechanism: str | None = None,
    tag: str | None = None,
    seats: int | None = None,
    search: str | None = None,
) -> Lighting | None:
    """The games that have all that is asked for, or None if nothing is."""
    lit, said = set(range(len(records))), []
    for kind, given in (("mechanism", mechanism), ("tag", tag)):
        if given is not None:
            value = _known(kind, given, {x for record in records for x in record[f"{kind}s"]})
            lit = {game for game in lit if value in records[game][f"{kind}s"]}
            said.append(value)
    if seats is not None:
        seats = whole(seats, "seats", 2, 1000)
        limits = {game: records[game]["seats"] or (0, 0) for game in lit}
        lit = {game for game, (least, most) in limits.items() if least <= seats <= most}
        said.append(f"{seats} players")
    if search is not None:
        if not isinstance(search, str):
            raise PokerError(f"search must be text, such as 'omaha', not {quoted(search)}.")
        if typed := search.strip():
            key, letters = loose(typed), exact(typed)
            lit = {game for game in lit if _answers(records[game], key, letters)}
            said.append(f"“{typed}”")
    names = frozenset(records[game]["name"] for game in lit)
    return Lighting(names, ", ".join(said)) if said else None


def _known(kind: str, given: object, known: set[str]) -> str:
    for value in known:
        if word(value) == word(given):
            return value
    near = get_close_matches(word(given)[:100], sorted(known), cutoff=0.5)
    hint = f"Did you mean {listed(map(quoted, near), 'or')}? " * bool(near)
    raise PokerError(
        f"No game here has the {kind} {quoted(given)}. {hint}The catalogue's table() lists them."
    )


def _answers(record: dict[str, Any], key: str, letters: str) -> bool:
    numbered = record["number"] is not None and letters.lstrip("#") == str(record["number"])
    called = (record["name"], *record["aliases"])
    return (
        numbered
        or any(key in other for other in record["keys"])
        or any(letters in exact(name) for name in called)
    )
