"""Reading ranks and cards as people type them for ``wild=``."""

import re
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import TypeAlias, cast

from pokerlab.cards import ACE, DECK, JOKERS, RANKS, Card, cards, rank_name
from pokerlab.errors import PokerError, quoted, several

WildsLike: TypeAlias = str | int | Iterable[str | int] | None

_RANK_WORDS = {
    **{rank_name(rank, plural=many): rank for rank in range(2, 15) for many in (False, True)},
    **{sign.lower(): rank for rank, sign in enumerate(RANKS, 2)},
    **{"10": 10, "deuce": 2, "deuces": 2, "trey": 3, "treys": 3},
}


def wild_cards(typed: WildsLike, name: str = "wild") -> frozenset[Card]:
    """The cards meant by ``"3 9"``, ``"Qd Kd"``, ``"deuces"``, ``10`` or a list of such."""
    if typed is None:
        return frozenset()
    way_out = "Give ranks or cards, such as '2', '3 9' or 'Qd Kd'."
    if isinstance(typed, Integral) and not isinstance(typed, bool):
        if not 2 <= int(typed) <= ACE:
            raise PokerError(f"{name}={typed} is no rank: they run from 2 to 14 (ace). {way_out}")
        return frozenset(card for card in DECK if card.rank == typed)
    if several(typed) and not isinstance(typed, Mapping):
        items = cast(Iterable[str | int], typed)
        return frozenset(card for item in items for card in wild_cards(item, name))
    if not isinstance(typed, str):
        raise PokerError(f"{name} cannot be {quoted(typed)}. {way_out}")
    found: set[Card] = set()
    for word in re.findall(r"[^\s,;]+", typed):
        plain = word.lower()
        if plain in _RANK_WORDS:
            found |= wild_cards(_RANK_WORDS[plain])
        elif re.fullmatch(r"(10|[2-9tjqka])+", plain) and plain != "jk":
            found |= wild_cards(re.findall(r"10|.", plain))
        elif plain == "jokers":
            found.update(JOKERS)
        elif plain != "and":
            try:
                found.update(cards(word))
            except PokerError:
                raise PokerError(
                    f"{quoted(word)} in {name}={quoted(typed)} is not a rank or a card. {way_out}"
                ) from None
    return frozenset(found)
