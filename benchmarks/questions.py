"""Time exact questions about a deck, beside Icepool where it can ask them. CPU time, one thread."""

from collections.abc import Callable
from time import process_time
from typing import Any

import icepool

from pokerlab.probability.questions.asking import chance, distribution

CARDS = [(rank, suit) for rank in range(2, 15) for suit in range(4)]


class BestHand(icepool.MultisetEvaluator):
    """Whether some cards make a flush or better, which takes ranks and suits together."""

    def initial_state(self, order: Any, outcomes: Any, *sizes: Any) -> Any:
        return (0, 0, 0, 0), 0, 0, 0

    def next_state(self, state: Any, order: Any, card: Any, count: int) -> Any:
        if state is True:
            return True
        suits, run, best, second = state
        suits = tuple(n + count * (suit == card[1]) for suit, n in enumerate(suits))
        run += count
        if card[1] == (3 if order > 0 else 0):
            run, (best, second, _) = 0, sorted((best, second, run), reverse=True)
        made = max(suits) == 5 or best == 4 or (best, second) >= (3, 2)
        return made or (suits, run, best, second)

    def final_outcome(self, state: Any, order: Any, outcomes: Any, *sizes: Any) -> bool:
        return state is True


def _timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = process_time()
    answer = work()
    return process_time() - start, answer


def _row(
    work: str, ours: Callable[[], Any], peer: Callable[[], Any] | None = None
) -> tuple[str, str, str]:
    seconds, answer = _timed(ours)
    assert answer.exact
    measured = f"{1000 * seconds:.0f} ms"
    if peer:
        theirs, die = _timed(peer)
        assert die.probability(True) == answer.fraction
        measured += f"; Icepool {1000 * theirs:.0f} ms"
    return work, measured, "1 s"


def rows() -> list[tuple[str, str, str]]:
    """(work, measured, target) for each benchmark."""
    chance("a king", cards=2)
    aces = icepool.Deck({True: 4, False: 48})
    return [
        _row(
            "`chance`: at least two aces in 13 cards",
            lambda: chance("at least two aces", cards=13),
            lambda: aces.deal(13).keep_outcomes([True]).size() >= 2,
        ),
        _row(
            "`chance`: a flush or better in 13 cards",
            lambda: chance("a flush or better", cards=13),
            lambda: BestHand().evaluate(icepool.Deck(CARDS).deal(13)),
        ),
        _row(
            "`chance`: a flush in 13 cards, given three hearts",
            lambda: chance("a flush", given="exactly three hearts", cards=13),
        ),
        _row(
            "`distribution`: the category of 13 cards",
            lambda: distribution("the hand's category", cards=13),
        ),
        _row(
            "`distribution`: the first ace and the first king, jointly",
            lambda: distribution("the position of the first ace", "the position of the first king"),
        ),
        _row(
            "`distribution`: suit pattern and points in 13 cards",
            lambda: distribution("the suit pattern", "high-card points", cards=13),
        ),
    ]


if __name__ == "__main__":
    for row in rows():
        print(" | ".join(row))
