"""Hands that aim at a total, as in 7/27 or blackjack. All values are in half-points.

The score is ``NEAR`` less the distance from the target, or ``BUST`` less it for a total on the
barred side. Totals as far above as below tie.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pokerlab.cards import Card
from pokerlab.english import plural

NEAR, BUST = 0xFFFFFF, 0x7FFFFF


class Target(NamedTuple):
    """``values`` gives, for each of the 52 cards, what its holder may count it as."""

    total: int
    values: tuple[tuple[int, ...], ...]
    barred: str = ""  # "over" or "under" loses to any total that is not

    def totals(self, held: Iterable[Card]) -> set[int]:
        sums = {0}
        for card in held:
            sums = {so_far + value for so_far in sums for value in self.values[card.code]}
        return sums

    def score(self, held: Iterable[Card]) -> int:
        return max(map(self._score, self.totals(held)))

    def _score(self, total: int) -> int:
        side = "over" if total > self.total else "under" if total < self.total else "on"
        return (BUST if side == self.barred else NEAR) - abs(total - self.total)

    def describe(self, score: int) -> str:
        """``"exactly 27"``, ``"1½ points from 7"`` or ``"3 points over 21"``."""
        if score == NEAR:
            return f"exactly {in_points(self.total)}"
        gap, side = (NEAR - score, "from") if score > BUST else (BUST - score, self.barred)
        return f"{in_points(gap)} {plural('point', (gap + 1) // 2)} {side} {in_points(self.total)}"

    def explain(self, better: int, worse: int) -> str:
        if better == worse:
            return f"both are {self.describe(better)}"
        rule = (
            f"a total {self.barred} the target loses"
            if worse <= BUST < better
            else "the nearer total wins"
        )
        return f"{rule}: {self.describe(better)} against {self.describe(worse)}"


def in_points(halves: int) -> str:
    return "½" if halves == 1 else f"{halves // 2}{'½' * (halves % 2)}"
