"""The kernel for the plainest showdown, which scores a whole vector of hands at once.

For that the scoring has no branch and no table, and keeps to 32 bits. Numba would widen all
arithmetic to 64, so ``_strength`` is ordinary Python, run once on ``_Word``s to write the machine
code. As in ``kernels.py``, the disk cache notices changes to this file only.
"""

from collections.abc import Sequence
from functools import partialmethod
from typing import Any

import numba
from numba.extending import intrinsic

from pokerlab.probability.batch.jit import kernel, lowest, unsigned

_RANKS = 0x1FFF
_llvm: Any = numba.core.cgutils


class _Word:
    """A 32-bit number in code that is being written. Each operator writes an instruction."""

    def __init__(self, builder: Any, value: Any) -> None:
        self.builder, self.value = builder, value

    def raw(self, other: Any) -> Any:
        return other.value if isinstance(other, _Word) else self.value.type(other)

    def emit(self, other: Any, name: str) -> Any:
        return _Word(self.builder, getattr(self.builder, name)(self.value, self.raw(other)))

    __and__, __or__ = partialmethod(emit, name="and_"), partialmethod(emit, name="or_")
    __add__, __sub__ = partialmethod(emit, name="add"), partialmethod(emit, name="sub")
    __lshift__, __rshift__ = partialmethod(emit, name="shl"), partialmethod(emit, name="lshr")
    __xor__ = partialmethod(emit, name="xor")

    def choose(self, then: Any, otherwise: Any, above: Any = 0) -> Any:
        """``then if self > above else otherwise``."""
        test = self.builder.icmp_signed(">", self.value, self.raw(above))
        return _Word(self.builder, self.builder.select(test, self.raw(then), self.raw(otherwise)))

    def at_least(self, other: Any) -> Any:
        return self.choose(self, other, other)

    def top(self) -> Any:
        """The highest bit, or 0. A float's exponent gives it on any vector unit."""
        builder, word, real = self.builder, self.value.type, _llvm.ir.FloatType()
        bits = builder.bitcast(builder.sitofp(self.value, real), word)
        power = builder.bitcast(builder.and_(bits, word(0x7F80_0000)), real)
        return _Word(builder, builder.fptosi(power, word))


def _best(ranks: Any, most: int) -> list[Any]:
    """The highest one of some ranks, the highest two, and so on."""
    found = [ranks.top()]
    while len(found) < most:
        found.append(found[-1] | (ranks ^ found[-1]).top())
    return found


def _suited(half: Any, spare: Any) -> Any:
    """The ranks of whichever of two suits has sixteen cards with the ``spare``, or 0."""
    held = half - (half >> 1 & 0x5555_5555)
    held = (held & 0x3333_3333) + (held >> 2 & 0x3333_3333)
    held = held + (held >> 4) & 0x0F0F_0F0F
    held = held + (held >> 8) + (spare << 16 | spare)
    return (held & 16).choose(half & _RANKS, (held & 16 << 16).choose(half >> 16, 0))


def _strength(low: Any, high: Any, rules: Sequence[Any]) -> Any:
    """The best five of up to nine cards, from the halves of their mask.

    It is the tier << 26 | the ranks that count first << 13 | the other ranks that play.
    """
    _, straight_flush, quads, full_house, flush, straight, trips, two_pair, pair = rules[:9]
    high_card, tops, wheel, wheel_top, spare = rules[9:]

    def run(ranks: Any) -> Any:
        pairs = ranks & ranks << 1
        usual = (pairs & pairs << 2 & ranks << 4 & tops).top() << 1
        return usual.at_least((ranks & wheel ^ wheel).choose(0, wheel_top))

    c, d, h, s = low & _RANKS, low >> 16, high & _RANKS, high >> 16
    ranks, two = c | d | h | s, c & d | h & s | (c | d) & (h | s)
    three, four = c & d & (h | s) | h & s & (c | d), c & d & h & s
    first = four.choose(four, three.choose(three, two.choose(two, ranks))).top()
    second = four.choose(0, two & (ranks ^ first)).top()
    kickers = _best(ranks ^ first ^ second, 4)
    best = two.choose(pair | kickers[2], high_card | kickers[3])
    best = second.choose(two_pair | second << 13 | kickers[0], best)
    best = three.choose(second.choose(full_house | second, trips | kickers[1]), best)
    best = four.choose(quads | kickers[0], best) | first << 13
    suit = _suited(low, spare) | _suited(high, spare)
    any_run, suited_run = run(ranks), run(suit)
    best = best.at_least(any_run.choose(straight | any_run, 0))
    one_suit = suited_run.choose(straight_flush | suited_run, flush | _best(suit, 5)[-1])
    return best.at_least(suit.choose(one_suit, 0))


def _typed(context: Any, low: Any, high: Any, rules: Any) -> Any:
    def write(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        numbers = [builder.trunc(x, args[0].type) for x in _llvm.unpack_tuple(builder, args[2])]
        one, two, *words = (_Word(builder, x) for x in (*args[:2], *numbers))
        return _strength(one, two, words).value

    return numba.int32(low, high, rules), write


_score: Any = intrinsic(_typed)


@kernel
def contest(
    dealt: Any, hands: Any, rules: Any, counts: Any, ends: Any, room: Any, out: Any
) -> None:
    """Score and add up deals in which the best five of each seat's cards take one pot.

    A seat has its known cards, and a bit for each group that it may use, in ``hands``. Deal n adds
    ``counts[n]`` to ``out[stretch, seat, 16 * winners + tier]``, where a loser has 0 winners and
    the stretches run to the ``ends``. The loops are short so that most can be vectorised.
    """
    seats, start = len(hands), 0
    top, winners, low, high = room[seats], room[seats + 1], room[seats + 2], room[seats + 3]
    for stretch in range(len(ends)):
        while start < ends[stretch]:
            size = min(ends[stretch] - start, room.shape[1])
            for n in range(size):
                top[n] = winners[n] = 0
            for seat in range(seats):
                scores, known, groups = room[seat], hands[seat, 0], hands[seat, 1]
                for n in range(size):
                    low[n], high[n] = known, known >> 32
                while groups:
                    cards = dealt[lowest(groups), start:]
                    groups &= groups - 1
                    for n in range(size):
                        low[n] |= cards[n]
                        high[n] |= cards[n] >> 32
                for n in range(size):
                    scores[n] = _score(low[n], high[n], rules)
                for n in range(size):
                    score, best = scores[n], top[n]
                    winners[n] = winners[n] * (score <= best) + 16 * (score >= best)
                    top[n] = max(best, score)
            for seat in range(seats):
                scores, seen, times = room[seat], out[stretch, seat], counts[start:]
                for n in range(size):
                    scores[n] = scores[n] >> 26 | winners[n] * (scores[n] == top[n])
                for n in range(size):
                    seen[unsigned(scores[n])] += times[n]
            start += size
