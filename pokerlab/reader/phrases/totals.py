"""Wordings for hands that are added up: point counts, and aiming at a total."""

from typing import Any

from pokerlab.cards import ACE
from pokerlab.reader.grammar import PHRASES, clause, phrase
from pokerlab.reader.phrases.nouns import named, of_ranks
from pokerlab.reader.saying import WORDED
from pokerlab.rules.nodes import CardSet, Rank

Worth = tuple[int, ...]  # in half-points; with more than one, the holder chooses
Values = dict[int, Worth]  # by rank
PHRASES["worth"] |= {"are [worth]|equal|count [as]|score": True}
PHRASES["halves"] |= {"1 / 2|[a] half [a point]": 1}


@phrase("halves", "<number> [points]")
def _halves(number: int) -> int | None:
    return 2 * number if number < 100 else None


@phrase("value", "<cards> <_:worth> <halves> [or <other:halves>]")
def _value(cards: CardSet, halves: int, other: int | None = None) -> Values | None:
    ranks = {card.rank for card in cards}
    worth = (halves,) if other is None else (halves, other)
    return dict.fromkeys(ranks, worth) if cards == of_ranks(ranks) else None


@phrase("values", "<value> [and] (<rest:values>|<_:face value>)")
def _values(value: Values, rest: Values | None = None) -> Values | None:
    return None if rest and value.keys() & rest.keys() else value | (rest or {})


PHRASES["face value"] |= {
    "([all] (other cards|others)|rest|everything else) [<_:worth>] [their] face value": True
}


@phrase("scale", "<values>")
def _scale(values: Values) -> tuple[Worth, ...] | None:
    """Every rank's worth. Aces and picture cards have no face value, so they must be given."""
    scale = {rank: (2 * rank,) for rank in range(2, 11)} | values
    return tuple(scale[rank] for rank in range(2, ACE + 1)) if len(scale) == 13 else None


def _points(halves: int) -> str:
    return "1/2" if halves == 1 else str(halves // 2)


def _scale_said(scale: tuple[Any, ...]) -> str:
    alike: dict[Worth, list[int]] = {}
    for rank, worth in enumerate(scale if len(scale) == 13 and type(scale[0]) is tuple else (), 2):
        if rank > 10 or worth != (2 * rank,):
            alike.setdefault(worth, []).append(rank)
    values = [
        f"{named(of_ranks(x))} count {' or '.join(map(_points, y))}" for y, x in alike.items()
    ]
    return f"{', '.join(values)}, and the rest count face value" * bool(values)


WORDED["halves"], WORDED["scale"] = (int, _points), (tuple, _scale_said)
PHRASES["barred"] |= {"without (going|being) over": "over", "without (going|being) under": "under"}
PHRASES["aim"] |= {
    "the (closest|nearest) to <halves> [<barred>]": lambda halves, barred="": (halves, barred)
}
PHRASES["clause"] |= {
    "([<side>] hands are [(7 / 27|counting) hands] ranked [based] (by|on) (total (points|value"
    "|of all cards)|points [held])|spot hands count total spots) . <scale>"
    "|<scale> . hand value is (sum|total) of cards": Rank,
    "<scale> [, <doubled:suit> count double] . (the (best|<side>) hand is <aim>"
    "|<aim> (wins|is best))": Rank,
    "[<halves> hands] <scale> . closest to <halves> is best but over <halves> cannot beat under "
    "<halves>": lambda scale, halves: Rank(scale=scale, aim=(halves, "over")),
}


@clause(
    "<scale> [<doubled:suit> count double] . low hand is <low:aim> [and] high hand is <high:aim> "
    "[. ties are broken by inside outside high or low as dealer calls or house rules]"
)
def _two_targets(low: tuple[int, str], high: tuple[int, str], **both: Any) -> tuple[Rank, Rank]:
    return Rank(side="low", aim=low, **both), Rank(side="high", aim=high, **both)
