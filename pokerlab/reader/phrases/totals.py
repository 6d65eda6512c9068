"""Wordings for hands that are added up: point counts, and aiming at a total."""

from collections.abc import Callable

from pokerlab.cards import ACE, DECK
from pokerlab.hands.targets import Target
from pokerlab.reader.grammar import form, phrase, terms
from pokerlab.reader.phrases.nouns import of_ranks
from pokerlab.rules.nodes import CardSet, Rank, Side

Worth = tuple[int, ...]  # in half-points; with more than one, the holder chooses
Values = dict[int, Worth]  # by rank
Aim = tuple[int, str]  # the total in half-points, and which side of it is barred

terms("worth", {"are [worth]|equal|count [as]|score": True})
terms("halves", {"1 / 2|[a] half [a point]": 1})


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


terms(
    "face value",
    {"([all] (other cards|others)|rest|everything else) [<_:worth>] [their] face value": True},
)


@phrase("scale", "<values>")
def _scale(values: Values) -> Values | None:
    """Every rank's worth. Aces and picture cards have no face value, so they must be given."""
    scale: Values = {rank: (2 * rank,) for rank in range(2, 11)}
    return scale | values if len(scale | values) == 13 else None


def _counts(scale: Values, side: Side | None) -> tuple[Rank, ...]:
    def points(pick: Callable[[Worth], int]) -> tuple[int, ...]:
        return tuple(pick(scale[rank]) for rank in range(2, ACE + 1))

    if points(min) == points(max):
        return (Rank("points", side, points(min)),)
    if side:
        return (Rank("points", side, points(min if side == "low" else max)),)
    return Rank("points", None, points(max)), Rank("fewest", None, points(min))


@form(
    "([<side>] hands are [(7 / 27|counting) hands] ranked [based] (by|on) "
    "(total (value|points|of all cards)|points [held])|spot hands count total spots) . <scale>",
    "Low hands are ranked by total points. Aces count 1, face cards count 10, "
    "and the rest count face value.",
)
@form("<scale> . hand value is (sum|total) of cards", "")
def _points(scale: Values, side: Side | None = None) -> tuple[Rank, ...]:
    return _counts(scale, side)


terms("barred", {"without (being|going) over": "over", "without (being|going) under": "under"})


@phrase("aim", "(closest|nearest) to <halves> [<barred>]")
def _aim(halves: int, barred: str = "") -> Aim:
    return halves, barred


def _target(scale: Values, aim: Aim, side: Side | None, doubled: int = -1) -> Rank:
    values = tuple(
        tuple(worth * (1 + (card.suit == doubled)) for worth in scale[card.rank]) for card in DECK
    )
    return Rank("target", side, target=Target(aim[0], values, aim[1]))


@form(
    "<scale> [<suit> count double] . low hand is <low:aim> [and] high hand is <high:aim> "
    "[. ties are broken by inside outside high or low as dealer calls or house rules]",
    "Aces are 1 or 11, face cards are 1/2, and the rest are face value. "
    "The low hand is closest to 7, and the high hand is closest to 27.",
)
def _two_targets(scale: Values, low: Aim, high: Aim, suit: int = -1) -> tuple[Rank, Rank]:
    return _target(scale, low, "low", suit), _target(scale, high, "high", suit)


@form(
    "<scale> . (best hand is <aim>|<aim> (wins|is best))",
    "Aces are 1 or 11, face cards are 10, and the rest are face value. "
    "The best hand is the closest to 21 without going over.",
)
def _one_target(scale: Values, aim: Aim) -> Rank:
    return _target(scale, aim, None)


@form(
    "[<halves> hands] <scale> . closest to <halves> is best but over <halves> cannot beat under "
    "<halves>",
    "",
)
def _bust(scale: Values, halves: int) -> Rank:
    return _one_target(scale, (halves, "over"))
