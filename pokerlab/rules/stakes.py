"""What a game is played for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pokerlab.errors import PokerError, quoted, several, whole

MOST_CHIPS = 10**15


@dataclass(frozen=True, init=False)
class Stakes:
    """Antes, blinds and the betting limit: ``"fixed"``, ``"pot"`` or ``"no"``.

    The ante is 1 unless there are blinds. ``bets`` is the fixed bet, or the least bet in pot and
    no limit: one size, or one per round with the last repeating. It is the big blind, or else 2.
    ``raises`` caps the raises in a fixed-limit round; ``None`` lifts the cap.

    >>> Stakes(blinds=(1, 2), bets=(2, 2, 4, 4)).bet(3)
    4
    """

    ante: int
    blinds: tuple[int, ...]
    limit: str
    bets: tuple[int, ...]
    raises: int | None

    def __init__(
        self,
        *,
        ante: int | None = None,
        blinds: Sequence[int] | None = None,
        limit: str = "fixed",
        bets: int | Sequence[int] | None = None,
        raises: int | None = 3,
    ) -> None:
        if not isinstance(limit, str) or limit not in ("fixed", "pot", "no"):
            raise PokerError(f"limit must be 'fixed', 'pot' or 'no', not {quoted(limit)}.")
        posted = _sizes(blinds, "A blind", 0)
        if posted and (len(posted) != 2 or posted[0] > posted[1]):
            raise PokerError(f"blinds are (small, big), such as (1, 2), not {quoted(blinds)}.")
        posted = posted if any(posted) else ()
        fields = {
            "ante": (0 if posted else 1)
            if ante is None
            else whole(ante, "The ante", 0, MOST_CHIPS),
            "blinds": posted,
            "limit": limit,
            "bets": _sizes(bets, "A bet", 1) or posted[1:] or (2,),
            "raises": None if raises is None else whole(raises, "raises"),
        }
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def bet(self, betting_round: int) -> int:
        """The size of a bet in a round, counting from 0."""
        return self.bets[min(betting_round, len(self.bets) - 1)]

    def __str__(self) -> str:
        parts = [f"ante {self.ante}"] if self.ante else []
        if self.blinds:
            parts.append("blinds {}/{}".format(*self.blinds))
        parts.append(f"{self.limit} limit")
        if self.limit == "fixed":
            parts.append("bets of " + "/".join(map(str, dict.fromkeys(self.bets))))
        return ", ".join(parts)


def _sizes(given: int | Sequence[int] | None, name: str, least: int) -> tuple[int, ...]:
    if given is None:
        return ()
    sizes = given if isinstance(given, Iterable) and several(given) else [given]
    return tuple(whole(size, name, least, MOST_CHIPS) for size in sizes)
