"""A ranking in words, for hands of ``held`` cards."""

from collections.abc import Iterator, Sequence

from pokerlab.cards import rank_sign
from pokerlab.hands import Ranking
from pokerlab.hands import rankings as kinds
from pokerlab.hands.targets import in_points

_GLOSSES = {
    kinds.STRAIGHT_FLUSH: "in a row, one suit",
    kinds.FULL_HOUSE: "three and a pair",
    kinds.FLUSH: "one suit",
    kinds.STRAIGHT: "in a row",
}


def categories(ranking: Ranking, held: int, *, wilds: bool) -> list[str]:
    """The hands that can be made, best first. Only a high poker hand needs the list."""
    return [
        name.capitalize() + (f" ({_GLOSSES[name]})" if name in _GLOSSES else "")
        for name in (ranking.order if ranking.kind == "poker" and not ranking.low else ())
        if ranking.allows(name, held) and (wilds or name != kinds.FIVE)
    ]


def explained(ranking: Ranking, held: int) -> Iterator[str]:
    """What a list of categories leaves unsaid."""
    if ranking.target:
        barred = f" A total {ranking.target.barred} it loses." * bool(ranking.target.barred)
        yield f"The total {ranking.name} wins.{barred} The rules give each card's value."
        return
    if ranking.kind == "points":
        yield f"Add up the cards that you hold: the {ranking.name} wins."
        values = (f"{rank_sign(r)}={in_points(ranking.points[r - 2])}" for r in ranking.ranks)
        yield ", ".join(values) + "."
        return
    aces = f"Aces are {'low' if ranking.ace_low else 'high'}."
    if ranking.kind == "badugi":
        yield "Only cards of different ranks and suits play, and more cards beat fewer."
        yield f"Then the {'lower' if ranking.low else 'higher'} top card wins. {aces}"
    elif ranking.low:
        yield f"The weakest hand wins: the lower top card, then the next. A pair is worse. {aces}"
        for name, kind in (("Straights", kinds.STRAIGHT), ("Flushes", kinds.FLUSH)):
            yield name + (" count against you." if ranking.allows(kind, held) else " do not count.")
        yield f"The best low is {_best_low(ranking, held)}."
    elif ranking.allows(kinds.STRAIGHT, held) and ranking.runs:
        lowest = _ranks(ranking.runs[0][::-1])
        if 1 in ranking.runs[0] and not ranking.ace_low:
            yield f"Aces are high, except in the lowest straight, {lowest}."
        else:
            yield f"{aces} The lowest straight is {lowest}."


def _best_low(ranking: Ranking, held: int) -> str:
    lowest = ranking.values[:held][::-1]
    if ranking.allows(kinds.STRAIGHT, held) and lowest in ranking.runs:
        lowest = (*ranking.values[held:][:1], *lowest[1:])
    return _ranks(lowest) + " in mixed suits" * ranking.allows(kinds.FLUSH, held)


def _ranks(values: Sequence[int]) -> str:
    return "-".join("A" if value == 1 else rank_sign(value) for value in values)
