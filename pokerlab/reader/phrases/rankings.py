"""Wordings for how hands are ranked."""

from itertools import pairwise

from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import Blank, CardSet, Node, Outranks, Rank, Setting, Side, Unbeatable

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
terms("for low", {"(in|for) low [hands]": True})
terms(
    "best low",
    {
        "(a 2 3 4 5|5 4 3 2 a) [known as [a] wheel [or [a] bicycle]]": "ace-to-five",
        "(a 2 3 4 6|6 4 3 2 a) [unsuited]": "ace-to-six",
        "(2 3 4 5 7|7 5 4 3 2) [unsuited]": "deuce-to-seven",
    },
)
# Each clause leaves some of the three lows possible, and together they must leave one.
terms(
    "low clause",
    {
        "straights and flushes <_:ignored> [<_:for low>]": frozenset({"ace-to-five"}),
        "straights and flushes ([still] count|are not ignored) [against (they"
        "|low hands)] [<_:for low>]": frozenset({"ace-to-six", "deuce-to-seven"}),
        "aces (are|count [as]) [always] low [<_:for low>]": frozenset(
            {"ace-to-five", "ace-to-six"}
        ),
        "aces (are|count [as]) [always] high [<_:for low>]": frozenset({"deuce-to-seven"}),
    },
)


@phrase("low clause", "(low [possible] hand|best [possible] low [hand]) is <name:best low>")
def _best_low(name: str) -> frozenset[str]:
    return frozenset({name})


@phrase("low clauses", "<first:low clause> . [and|but] [so] (<rest:low clause>|<rest:low clauses>)")
def _clauses(first: frozenset[str], rest: frozenset[str]) -> frozenset[str]:
    return first & rest


@form(
    "[<_:for low>] <names:low clauses>",
    "In low hands, aces are low but straights and flushes count against you.",
)
def _described_low(names: frozenset[str]) -> Rank | None:
    return Rank(min(names), "low") if len(names) == 1 else None


@form("(low possible hand|best [possible] low [hand]) is <name:best low>", "")
def _named_by_best(name: str) -> Rank:
    return _low(name)


fixed("straights and flushes <_:ignored> <_:for low>", "", Rank("ace-to-five", "low"))
fixed("aces (are|count [as]) low <_:for low>", "", Setting("low aces"))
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
    "(use [standard]|standard|hands are [ranked as]"
    "|hands rank as) <small> card [poker] hands [<ladder>]",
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


@form(
    "[<_:standard>] (<count> <cards:kind>|a pair of <cards:kind>) (beats|beat) (everything"
    "|every other hand)",
    "A pair of black queens beats everything.",
)
def _unbeatable(cards: CardSet, count: int = 2) -> Unbeatable | None:
    return (
        Unbeatable(count, cards)
        if count <= len(cards) and len({card.rank for card in cards}) == 1
        else None
    )


@form(
    "<cards> (do not (count (toward|towards|for)|contribute to) hand value|never play|are blanks)",
    "Kings never play.",
)
def _blank(cards: CardSet) -> Blank:
    return Blank(cards)
