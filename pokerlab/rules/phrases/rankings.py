"""Wordings for how hands are ranked."""

from itertools import pairwise

from pokerlab.cards import ACE
from pokerlab.rules.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import CardSet, Node, Outranks, Rank, Setting, Side
from pokerlab.rules.phrases.nouns import of_ranks

Values = tuple[tuple[int, int], ...]  # (rank, half-points)

terms(
    "low name",
    {
        "(ace|a) [to] 5": "ace-to-five",
        "(ace|a) [to] 6": "ace-to-six",
        "2 [to] 7": "deuce-to-seven",
        "badugi": "badugi",
    },
)


@form(
    "low [hands] (are|rank|are ranked) [by|as] <name:low name> [lows|hands]"
    "|(use|play) <name:low name> (lows|lowball|for low)",
    "Low hands are ranked ace-to-five.",
)
def _low(name: str) -> Rank:
    return Rank(name, "low")


terms("ignored", {"are ignored|do not count": True})
terms("wheel", {"(low|best) possible (hand|low) is a 2 3 4 5 [known as wheel [or bicycle]]": True})
fixed(
    "straights and flushes <_:ignored> (in|for) low [hands] . <_:wheel>",
    "",
    Rank("ace-to-five", "low"),
)
fixed(
    "aces are low (in|for) low [hands] . [but] straights and flushes count [against them]"
    "|[straights and flushes count [against they] (in|for) low [hands] . [but|and]] "
    "[aces are low .] (low|best) possible (hand|low) is (a 2 3 4 6|6 4 3 2 a) [unsuited]",
    "",
    Rank("ace-to-six", "low"),
)
fixed(
    "low hands are ranked by badugi lows . straights are ignored and any cards duplicating suit "
    "or rank of another card is ignored . aces are low . hands with more cards less ignored cards "
    "beat hands with fewer cards . low possible hand is a 2 3 4 unsuited",
    "",
    Rank("badugi", "low"),
)


@phrase("ladder", "[a] <category> beats (<rest:ladder>|[a] <last:category>)")
def _ladder(category: str, rest: tuple[str, ...] = (), last: str = "") -> tuple[str, ...]:
    return (category, *(rest or (last,)))


def _order(ladder: tuple[str, ...]) -> tuple[Node, ...]:
    return tuple(Outranks(better, worse) for better, worse in pairwise(ladder))[::-1]


terms("small", {"three": "three-card", "four": "four-card"})


@form(
    "(use|hands are [ranked as]|hands rank as) <small> card [poker] hands [<ladder>]",
    "Hands rank as three-card hands.",
)
def _small(small: str, ladder: tuple[str, ...] = ()) -> tuple[Node, ...]:
    return (Rank(small), *_order(ladder))


terms("standard", {"[mexican hands] (standard|normal) poker hands (but|except [that])": True})


@form("[<_:standard>] <ladder>", "A flush beats a full house.")
def _outranks(ladder: tuple[str, ...]) -> tuple[Node, ...] | None:
    return _order(ladder) if len(set(ladder)) == len(ladder) else None


terms(
    "runs",
    {
        "straights": ("straights",),
        "flushes": ("flushes",),
        "straights and flushes|flushes and straights": ("straights", "flushes"),
    },
)


@form("[<_:standard>] <runs> <_:ignored>", "Straights and flushes do not count.")
def _ignored(runs: tuple[str, ...]) -> tuple[Node, ...]:
    return tuple(Setting(name, False) for name in runs)


fixed(
    "hand ranks is determined by three card hands but straights and flushes <_:ignored>",
    "",
    (Rank("three-card"), Setting("straights", False), Setting("flushes", False)),
)
fixed(
    "straights and flushes count in (short hands|three and four card (games|hands))",
    "Straights and flushes count in three- and four-card games.",
    Setting("short straights"),
)


@form(
    "(a|ace) <a:rank> <b:rank> <c:rank> <d:rank> is (a|low) straight",
    "A-6-7-8-9 is the lowest straight.",
)
def _wheel(a: int, b: int, c: int, d: int) -> Setting | None:
    return Setting("wheel", a) if (b, c, d) == (a + 1, a + 2, a + 3) and d < 13 else None


@form(
    "(aces|ace) (are|count) <side> when picking (low|high|low or high|high or low) card",
    "Aces are low when picking the low card.",
)
def _ace(side: Side) -> Setting:
    return Setting("ace low", side == "low")


terms("worth", {"[are] [worth]|equal|count [as]|score": True})
terms("halves", {"1 / 2|[a] half [a point]": 1})


@phrase("halves", "<number> [points]")
def _halves(number: int) -> int | None:
    return 2 * number if number < 100 else None


@phrase("values", "<cards> <_:worth> <halves> [and] (<rest:values>|<_:face value>)")
def _values(cards: CardSet, halves: int, rest: Values = ()) -> Values | None:
    ranks = {card.rank for card in cards}
    if cards != of_ranks(ranks) or ranks & dict(rest).keys():
        return None
    return (*((rank, halves) for rank in sorted(ranks)), *rest)


terms("face value", {"([all] (other cards|others)|rest) <_:worth> [their] face value": True})


@form(
    "([<side>] hands are [(7 / 27|counting) hands] ranked [based] (by|on) "
    "(total (value|points|of all cards)|points [held])|spot hands count total spots) . <values>",
    "Low hands are ranked by total points. Aces count 1, face cards count 10, "
    "and the rest count face value.",
)
def _points(values: Values, side: Side | None = None) -> Rank | None:
    worth = {rank: 2 * rank for rank in range(2, 11)} | dict(values)
    return (
        Rank("points", side, tuple(worth[r] for r in range(2, ACE + 1)))
        if len(worth) == 13
        else None
    )
