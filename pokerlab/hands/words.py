"""Hands in words: what each is called, and why one beats another."""

from pokerlab.cards import rank_name, rank_sign
from pokerlab.hands.rankings import (
    CARD_COUNTS,
    FIVE,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    IN_A_ROW,
    PAIR,
    QUADS,
    SETS,
    TRIPS,
    TWO_PAIR,
    Ranking,
)
from pokerlab.hands.scores import category_of, shape_of, values_of

_NUMBERS = ("no", "one", "two", "three", "four", "five")


def _many(value: int) -> str:
    return rank_name(value, plural=True)


def _spelled(values: tuple[int, ...]) -> str:
    return "-".join(map(rank_sign, values))


def hand_name(score: int, ranking: Ranking) -> str:
    """``"two pair, kings and nines"``, ``"7-5-4-3-2 low"``."""
    values = values_of(score, ranking)
    if not values:
        return category_of(score, ranking)
    if ranking.kind == "badugi":
        count = "badugi" if len(values) == ranking.size else CARD_COUNTS[len(values)]
        return f"{count}, {_spelled(values)}"
    shape, top = shape_of(score, ranking), values[0]
    if shape == HIGH_CARD:
        return f"{_spelled(values)} low" if ranking.low else f"{rank_name(top)} high"
    if shape == PAIR:
        return f"pair of {_many(top)}"
    if shape == TWO_PAIR:
        return f"two pair, {_many(top)} and {_many(values[2])}"
    if shape == FULL_HOUSE:
        return f"full house, {_many(top)} over {_many(values[3])}"
    return f"{shape}, {_many(top)}" if shape in SETS else f"{shape}, {rank_name(top)} high"


def _a(shape: str) -> str:
    """A category as it reads in a sentence."""
    if shape == HIGH_CARD:
        return "a hand with no pair"
    return shape if shape in (FIVE, QUADS, TRIPS, TWO_PAIR) else "a " + shape.removeprefix("one ")


def _sets(shape: str, values: tuple[int, ...]) -> str:
    """The matched cards of a hand: "a pair of nines", "three kings"."""
    if shape == PAIR:
        return f"a pair of {_many(values[0])}"
    if shape == TWO_PAIR:
        return f"two pair, {_many(values[0])} and {_many(values[2])}"
    return f"{_NUMBERS[SETS[shape][0]]} {_many(values[0])}"


def explain(better: int, worse: int, ranking: Ranking) -> str:
    """Why the first score beats the second, or that they tie."""
    if ranking.kind == "points":
        mine, theirs = category_of(better, ranking), category_of(worse, ranking)
        if better == worse:
            return f"both have {mine}"
        return f"the {'lowest' if ranking.low else 'highest'} total wins: {mine} against {theirs}"
    won, lost = values_of(better, ranking), values_of(worse, ranking)
    if better == worse:
        if not won:
            return "neither has any cards"
        return f"both play the same ranks, {_spelled(won)}, and no suit outranks another"
    if ranking.kind == "badugi":
        if len(won) == len(lost):
            count = CARD_COUNTS[len(won)]
            return f"both play {count} with no rank or suit repeated, and " + _by_card(won, lost)
        more, fewer = CARD_COUNTS[len(won)], CARD_COUNTS[len(lost)]
        verb = "beats" if len(won) == 1 else "beat"
        return f"only cards of different ranks and suits count, and {more} {verb} {fewer}"
    if not won or not lost:
        if not won:
            return "the lowest hand wins, and holding no cards is lowest of all"
        return "any cards beat no cards"
    reason = _poker(shape_of(better, ranking), won, shape_of(worse, ranking), lost)
    return f"the lowest hand wins: {reason}" if ranking.low else reason


def _poker(shape: str, won: tuple[int, ...], other: str, lost: tuple[int, ...]) -> str:
    if shape != other:
        if shape == HIGH_CARD and other not in SETS:
            return f"{_a(other)} counts against a hand, so {_spelled(won)} beats it"
        if other == HIGH_CARD:
            return f"{_a(shape)} beats {rank_name(lost[0])} high"
        return f"{_a(shape)} beats {_a(other)}"
    if shape == HIGH_CARD:
        return "neither has a pair, and " + _by_card(won, lost)
    if shape == FLUSH:
        return "both have a flush, and " + _by_card(won, lost)
    if shape in IN_A_ROW:
        wheel = " (the ace counts low)" if 1 in (won[-1], lost[-1]) else ""
        return (
            f"both have {_a(shape)}, and {_spelled(won[::-1])} beats {_spelled(lost[::-1])}{wheel}"
        )
    at = _first_difference(won, lost)
    matched = sum(SETS[shape])
    if at >= matched:
        both = f"both have {_sets(shape, won)}"
        if at > matched:
            both += " with " + _spelled(won[matched:at])
        if at >= min(len(won), len(lost)):
            return f"{both}, and {_missing(won, lost)}"
        mine, theirs = rank_name(won[at]), rank_name(lost[at])
        return f"{both}, and the {mine} kicker (side card) beats the {theirs}"
    mine, theirs = _many(won[at]), _many(lost[at])
    if shape == TWO_PAIR:
        if at:
            return f"both have two pair with {_many(won[0])} on top, and {mine} beat {theirs}"
        return f"both have two pair, and the top pair decides: {mine} beat {theirs}"
    if shape == FULL_HOUSE:
        if at:
            return f"both have a full house with {_sets(shape, won)}, and {mine} beat {theirs}"
        return f"both have a full house, and three {mine} beat three {theirs}"
    return f"{_sets(shape, won)} {'beats' if shape == PAIR else 'beat'} {_sets(shape, lost)}"


def _first_difference(won: tuple[int, ...], lost: tuple[int, ...]) -> int:
    pairs = zip((*won, 0), (*lost, 0), strict=False)
    return next(at for at, (mine, theirs) in enumerate(pairs) if mine != theirs)


def _missing(won: tuple[int, ...], lost: tuple[int, ...]) -> str:
    if len(won) > len(lost):
        return f"the {rank_name(won[len(lost)])} beats a missing card"
    return f"a missing card is lower than the {rank_name(lost[len(won)])}"


def _by_card(won: tuple[int, ...], lost: tuple[int, ...]) -> str:
    """Unmatched cards compare from the top down."""
    at = _first_difference(won, lost)
    after = f"after {_spelled(won[:at])} in each, " if at else ""
    if at >= min(len(won), len(lost)):
        return after + _missing(won, lost)
    verb = "beats" if won[at] > lost[at] else "is lower than"
    which = "next" if at else "highest"
    return f"{after}the {which} card decides: {rank_name(won[at])} {verb} {rank_name(lost[at])}"
