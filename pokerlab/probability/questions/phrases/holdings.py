"""What some cards may have: so many of a sort, or a spread of suits or ranks.

"A holding" is one that starts with "a", and a "bare holding" one that lacks it. The difference
matters to how they join.
"""

import re
from collections import Counter

from pokerlab.cards import ACE
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.joining import Others
from pokerlab.probability.questions.phrases.numbers import (
    AT_LEAST,
    DECK_GRAMMAR,
    PHRASES,
    Amount,
    phrase,
)
from pokerlab.reader.grammar import same
from pokerlab.reader.phrases.nouns import of_ranks, of_suits
from pokerlab.rules.nodes import CardSet


def some(cards: CardSet) -> t.Event:
    return t.compared(t.Count(cards), ">=", 1)


def _some(sort: CardSet) -> t.Event | None:
    return None if sort == t.ANY_CARD else some(sort)


def each_of(cards: CardSet) -> t.Event:
    return t.joined(t.All, (some(frozenset([card])) for card in sorted(cards, reverse=True)))


@phrase("holding", "<amount> <sort>", "<amount> of <_:the> <sort>")
def _so_many(amount: Amount, sort: CardSet) -> t.Event | None:
    one_card = len(sort) == 1 and amount.bare  # "ten jack of hearts" is no count
    return None if sort == t.ANY_CARD or one_card else amount(t.Count(sort))


PHRASES["a holding"] |= {f"[{AT_LEAST}] a <sort>": _some}
PHRASES["named holding"] |= {
    "<cards:card list>": each_of,
    "<ranks:rank list> of <suit>": lambda ranks, suit: each_of(ranks & of_suits(suit)),
    "<a:rank> or <b:one rank or more> of <suits>": lambda a, b, suits: some(
        (of_ranks([a]) | b) & suits
    ),
    "<rank> of <a:suit> (and|·) <_:no the> <b:suit>": lambda rank, a, b: each_of(
        of_ranks([rank]) & of_suits(a, b)
    ),
}
PHRASES["card list"] |= {
    "<it:one card>": same,
    "<one:short card> <rest:card list>": lambda one, rest: None if one <= rest else one | rest,
}
PHRASES["two ranks"] |= {
    "<a:rank> and a <b:rank>": lambda a, b: of_ranks([a, b]) if a != b else None
}
PHRASES["rank list"] |= {
    "<a:rank> [·|[·] and] <b:rank>": lambda a, b: of_ranks([a, b]) if a != b else None,
    "<rank> [·|and] <rest:rank list>": lambda rank, rest: (
        None if of_ranks([rank]) & rest else of_ranks([rank]) | rest
    ),
}


@phrase("bare holding", "<_:no the> <sort:simple sort> <_:singular>")
def _bare(sort: CardSet) -> t.Event | None:
    return _some(sort)


@phrase("holding", "[a] <ranks:rank list> (of|in) (same|one|a|some|at least one|any) suit")
@phrase("holding", "a <ranks:two ranks> (of|in) (same|one) suit")
@phrase("holding", "[a] suited <ranks:rank list>", "[a] <ranks:rank list> suited")
def _suited(ranks: CardSet) -> t.Event:
    return t.AnyOf(tuple(each_of(ranks & of_suits(suit)) for suit in range(4)))


@phrase(
    "holding",
    "(all|only|nothing but|entirely) <sorts:sort>",
    "(only|nothing but) <sorts>",
    "<sorts> only",
)
def _only(sorts: CardSet) -> t.Event | None:
    return t.every(sorts) if 1 < len(sorts) < len(t.ANY_CARD) else None


@phrase("holding", "(all|allthe) <count> [of] <sort>", "both [of] <sort>")
def _all_so_many(sort: CardSet, count: int = 2) -> t.Event | None:
    return t.compared(t.Count(sort), "=", count) if 1 < len(sort) < len(t.ANY_CARD) else None


def _more(one: CardSet, relation: str, other: CardSet, times: int = 1) -> t.Event:
    right = t.Count(other)
    return t.Compare(
        t.Count(one), relation, right if times == 1 else t.Sum(t.Constant(times), "*", right)
    )


PHRASES["outnumbering"] |= {"more": ">", "less": "<", "no more": "<=", "no less": ">="}
PHRASES["matching"] |= {"[exactly|just] as many": "=", "at least as many": ">="}
phrase(
    "holding",
    "<relation:outnumbering> <one:sort> than <other:sort>",
    "<relation:matching> <one:sort> as <other:sort>",
)(_more)
PHRASES["holding"] |= {
    "[a] (same|equal) number of <one:sort> (as|and) [of] <other:sort>": lambda one, other: _more(
        one, "=", other
    ),
    "twice as many <one:sort> as <other:sort>": lambda one, other: _more(one, "=", other, 2),
    "(allthe|each) <sorts>": lambda sorts: None if sorts == t.ANY_CARD else t.Complete(sorts),
    "(without [a|any]|no|void (in|of)|a void in) <sort>": lambda sort: (
        None if sort == t.ANY_CARD else t.compared(t.Count(sort), "=", 0)
    ),
    "<amount> <sorts> (in total|altogether|combined|in all)": lambda amount, sorts: _so_many(
        amount, sorts
    ),
    "an even number of <sort>": lambda sort: t.compared(
        t.Sum(t.Count(sort), "%", t.Constant(2)), "=", 0
    ),
    "an odd number of <sort>": lambda sort: t.compared(
        t.Sum(t.Count(sort), "%", t.Constant(2)), "=", 1
    ),
}
PHRASES["a holding"] |= {
    "[a] [natural] blackjack": t.Of(
        t.Handful(2), t.All((some(of_ranks([ACE])), some(of_ranks(range(10, ACE)))))
    ),
    "[a] yarborough": t.compared(t.Count(of_ranks(range(10, ACE + 1))), "=", 0),
}

# Suits, ranks and colours


def alike(by: t.By) -> t.Event:
    return t.compared(t.Groups(by), "=", 1)


def unlike(by: t.By) -> t.Event:
    return t.compared(t.Groups(by, 2), "=", 0)


def _none_missing(by: t.By) -> t.Event:
    return t.compared(t.Groups(by, 0, 0), "=", 0)


_OF = "(of|in|from|with)"
PHRASES["likeness"] |= {
    f"[{_OF}] (same|matching|equal|identical) <by>|{_OF} (one|a single) <by>": alike,
    f"[{_OF}] [a] different <by>": unlike,
    "suited": alike("suit"),
    "offsuit|unsuited|rainbow": unlike("suit"),
}
PHRASES["holding"] |= {
    "[all|allthe|both] [card] <it:likeness>": same,
    "(all|both) one <by>": alike,
    f"no two [card] ([{_OF}] same|(has|share|sharing|is [of]) (same|a)) <by>": unlike,
    "no (repeated|duplicate|matching) <by>": unlike,
    f"(each|all|allthe|both) <by>|card {_OF} (each|all) <by>": _none_missing,
    f"a card {_OF} each <by>": _none_missing,
    f"[card {_OF}] (all|allthe) <count> <by>": lambda count, by: t.compared(
        t.Groups(by), "=", count
    ),
    f"[card {_OF}] <amount> [different] <by>": lambda amount, by: amount(t.Groups(by)),
    "<amount> <groups>": lambda amount, groups: amount(groups),
    "card of <amount> different (kind|kinds)": lambda amount: amount(t.Groups("rank")),
    "(void|missing|lacking) [in] (a|some|any) <by>": lambda by: t.Not(_none_missing(by)),
    "(void|missing|lacking) [in] <amount> <by>": lambda amount, by: amount(t.Groups(by, 0, 0)),
    "at least one pair|a (repeated|duplicate) rank": t.compared(t.Groups("rank", 2), ">=", 1),
    "no pair": unlike("rank"),
    "[exactly] <count> pair": lambda count: (
        t.compared(t.Groups("rank", 2, 2), "=", count) if count > 2 else None
    ),
    "[a] [suit] [pattern|distribution|shape] [of] <pattern> [suit]"
    " [pattern|distribution|shape|split|hand]": (
        lambda pattern: t.compared(t.Pattern(), "=", pattern)
    ),
}
PHRASES["a holding"] |= {
    "a <groups>": lambda groups: t.compared(groups, ">=", 1),
    "a balanced (hand|distribution)": t.AnyOf(
        tuple(
            t.compared(t.Pattern(), "=", t.pattern_number(x))
            for x in ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2))
        )
    ),
    "a singleton <rank>": lambda rank: t.AnyOf(
        tuple(
            t.All((some(of_ranks([rank]) & x), t.compared(t.Count(x), "=", 1)))
            for x in map(of_suits, range(4))
        )
    ),
}
PHRASES["bare holding"] |= {"<groups> <_:singular>": lambda groups: t.compared(groups, ">=", 1)}
PHRASES["holding"] |= {
    "no <a:groups> (or|nor) <b:groups>": lambda a, b: t.All(
        (t.compared(a, "=", 0), t.compared(b, "=", 0))
    ),
    "<amount> card in (longest|their longest) suit": lambda amount: amount(t.Length("suit")),
    "(equally many|equal number of) <one:sort> and <other:sort>": lambda one, other: _more(
        one, "=", other
    ),
}
PHRASES["groups"] |= {
    "void [suit]|missing suit|suit [is] (missing|void)": t.Groups("suit", 0, 0),
    "singleton": t.Groups("suit", 1, 1),
    "doubleton": t.Groups("suit", 2, 2),
    "<count> card suit|suit (of|with) [exactly] <count> card": lambda count: t.Groups(
        "suit", count, count
    ),
}


@phrase("groups", "<by> (of|with) <amount> card")
def groups_of(by: t.By, amount: Amount) -> t.Groups | None:
    most = t.MANY if amount.most is None else amount.most
    return None if amount.only else t.Groups(by, amount.least, most)


@phrase("pattern", "<a:number> − <b:number> − <c:number> − <d:number>")
def _pattern(a: int, b: int, c: int, d: int) -> int | None:
    return t.pattern_number((a, b, c, d)) if max(a, b, c, d) < t.MANY else None


@phrase("holding", f"<amount> [card] {_OF} each [of] [4|13] <by>", "<amount> [card] per <by>")
def of_each(amount: Amount, by: t.By) -> t.Event | None:
    """A plain "one of each suit" allows more, but "two of each" is exact."""
    if amount.only or amount.most == 0:
        return None
    most = None if amount.bare and amount.least == 1 else amount.most
    short = [t.compared(t.Groups(by, 0, amount.least - 1), "=", 0)] * (amount.least > 0)
    long = [] if most is None else [t.compared(t.Length(by), "<=", most)]
    return t.joined(t.All, short + long)


@phrase("holding", f"<amount> [card] {_OF} (same|one|a single|some|a|any [one]) <by>")
@phrase("holding", "<_:no the> <amount> [of] [card|them] (has|share|is [of]) (same|a) <by>")
def _of_one(amount: Amount, by: t.By) -> t.Event | None:
    """A plain "three of the same suit" allows more."""
    if amount.only or amount.most == 0:
        return None
    if amount.bare or amount.most is None or not amount.least:
        return (Amount(amount.least) if amount.bare else amount)(t.Length(by))
    return t.compared(t.Groups(by, amount.least, amount.most), ">=", 1)


@phrase("holding", f"<amount> <sort> {_OF} same <by>")
def _some_of_one(amount: Amount, sort: CardSet, by: t.By) -> t.Event | None:
    event = _of_one(amount, by)
    return t.Of(t.Only(sort), event) if event and amount.least > 1 and sort != t.ANY_CARD else None


@phrase("holding", f"<count> <sort> {_OF} different <by>")
def _of_different(count: int, sort: CardSet, by: t.By) -> t.Event | None:
    if count < 2:
        return None  # "an ace and a king of different suits" is not about kings alone
    event = t.compared(t.Groups(by), ">=", count)
    return event if sort == t.ANY_CARD else t.Of(t.Only(sort), event)


_ANOTHER = f"[card] {_OF} (another|[a] (second|third|fourth|different|other))"
PHRASES["other lengths"] |= {
    f"(·|[·] and) <count> {_ANOTHER} [<_:by>] [<rest:other lengths>]": lambda count, rest=(): (
        count,
        *rest,
    )
}


@phrase("holding", f"<count> [card] {_OF} (one|a) <by> <rest:other lengths>")
def _of_several(count: int, by: t.By, rest: tuple[int, ...]) -> t.Event:
    lengths = Counter((count, *rest)).items()
    return t.joined(t.All, (t.compared(t.Groups(by, n, n), ">=", times) for n, times in lengths))


@phrase(
    "holding", "<count> [card] (in sequence|in a run|of consecutive rank|with consecutive rank)"
)
@phrase("holding", "<count> consecutive (rank|card|value)", "a (run|sequence) of <count> [card]")
def _in_sequence(count: int) -> t.Event:
    return t.compared(t.Run(), ">=", count)


PHRASES["likeness"] |= {
    f"[{_OF}] consecutive [rank|value]|in sequence|connected": t.Compare(
        t.Run(), "=", t.Count(t.ANY_CARD)
    )
}
PHRASES["holding"] |= {
    f"all <count> [card] {_OF} (a|some|one|at least one) [of] [4|13] <by>": lambda count, by: (
        t.compared(t.Length(by), ">=", count)
    ),
    "<count> [card] to a flush": lambda count: t.compared(t.Length("suit"), "=", count),
    "(<amount> other|<amount> more) <sort>": lambda amount, sort: Others(sort, amount),
    "<amount> (others|of anything else)": lambda amount: Others(t.ANY_CARD, amount),
    "another <sort>": lambda sort: Others(sort, Amount(1)),
    "(rest|others|(other|remaining) card) [is] [all] <cards:plural description>": lambda cards: (
        Others(t.ANY_CARD - cards, Amount(0, 0))
    ),
}


DECK_GRAMMAR.single_words["pattern"] = lambda word: (
    t.pattern_number(map(int, word.plain))
    if re.fullmatch("[0-9]{4}", word.plain) and sum(map(int, word.plain)) == 13
    else None
)
