"""Time the hand evaluator, beside PokerKit's, and exact frequencies. CPU time, one thread."""

import random
from collections.abc import Callable, Iterable
from time import process_time

import pokerkit

from pokerlab.cards import DECK, Card
from pokerlab.hands import Option, best_score, ranking
from pokerlab.probability.frequencies import frequencies

Hand = list[Card]


def _microseconds(score: Callable[[Hand], object], hands: Iterable[Hand]) -> float:
    start = process_time()
    scores = [score(hand) for hand in hands]
    return (process_time() - start) / len(scores) * 1e6


def _evaluator(
    work: str, ours: Callable[[Hand], object], peer: Callable[[Hand], object]
) -> tuple[str, str, str]:
    rng = random.Random(1)
    hands = [rng.sample(DECK, 9) for _ in range(60_000)]
    _microseconds(ours, hands[:40_000])  # Warm up on other hands than the timed ones.
    mine, theirs = _microseconds(ours, hands[40_000:]), _microseconds(peer, hands[:300])
    return work, f"{mine:.0f} µs, {theirs / mine:.0f}x PokerKit", "none"


def _counting(work: str, target: int, count: Callable[[], object]) -> tuple[str, str, str]:
    start = process_time()
    count()
    return f"`frequencies`: {work}", f"{process_time() - start:.1f} s", f"{target} s"


def rows() -> list[tuple[str, str, str]]:
    """(work, measured, target) for each benchmark."""
    high = ranking("high")
    return [
        _evaluator(
            "Best five of seven cards, in Python",
            lambda hand: best_score([Option(((hand[:7], 0, 5),))], high),
            lambda hand: pokerkit.StandardHighHand.from_game("".join(hand[:7])),
        ),
        _evaluator(
            "Best Omaha hand, in Python",
            lambda hand: best_score([Option(((hand[:4], 2, 2), (hand[4:], 3, 3)))], high),
            lambda hand: pokerkit.OmahaHoldemHand.from_game("".join(hand[:4]), "".join(hand[4:])),
        ),
        _counting("7 cards, deuces wild", 1, lambda: frequencies(7, wild="2")),
        _counting("7 cards, Q♦ and K♦ wild", 1, lambda: frequencies(7, wild="Qd Kd")),
        _counting("10 cards", 20, lambda: frequencies(10)),
        _counting("10 cards, deuces wild", 20, lambda: frequencies(10, wild="2")),
    ]


if __name__ == "__main__":
    for row in rows():
        print(" | ".join(row))
