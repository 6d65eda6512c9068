"""How hands rank."""

from pokerlab.hands.home_hands import HOME_HANDS
from pokerlab.rules.nodes.footprint import Footprint, Node
from pokerlab.rules.nodes.nouns import Side
from pokerlab.rules.nodes.standing import held

EVEN = (1, 1, 1, 1)
_UNBATCHED = ("one-card", "two-card")


def by_card(scale: tuple[tuple[int, ...], ...]) -> tuple[tuple[int, ...], ...]:
    """A scale with an entry for each of the 52 cards."""
    return scale if len(scale) == 52 else tuple(worth for worth in scale for _ in range(4))


class Rank(Node):
    """How hands rank, for one side or both: by ``name``, with one category ``above`` another, or
    by adding up a ``scale``. That gives the half-points that each rank from two to ace, or each of
    the 52 cards, may count as, and its ``name`` is what they are called. An ``aim`` is a total to
    come near, and the side of it that is barred."""

    name: str = ""
    side: Side | None = None
    above: tuple[str, str] | None = None
    scale: tuple[tuple[int, ...], ...] = ()
    aim: tuple[int, str] | None = None
    weights: tuple[int, ...] = EVEN  # what each suit's points are multiplied by
    ties: str = ""  # the side of the aim that wins them
    least: int = 0  # the lowest top card of a straight that is ``above`` something
    moved: tuple[int, int] | None = None  # a rank, and the one that it goes just above, or 0
    suits: tuple[int, ...] = ()  # best first, to break ties between single cards

    @property
    def subject(self) -> object:
        if self.above or self.moved or self.suits:
            return "order" if self.above else "ranks" if self.moved else "suits"
        return "ranking"

    def _footprint(self) -> Footprint:
        unusual = (
            self.aim
            or self.least
            or self.moved
            or self.suits
            or len(self.scale) == 52
            or self.name in _UNBATCHED
            or self.weights != EVEN
            or HOME_HANDS.keys() & {*(self.above or ())}
            or any(min(worth) < 0 for worth in self.scale)
        )
        return held("rank" + " reorder" * bool(self.above), plain=not unusual)
