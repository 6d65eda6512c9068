"""Whole statements: what a subject has or is, and the order of the cards."""

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.holdings import alike, some
from pokerlab.probability.questions.phrases.joining import either, negated
from pokerlab.probability.questions.phrases.measures import CARD
from pokerlab.probability.questions.phrases.numbers import PHRASES, Amount, phrase
from pokerlab.reader.grammar import same
from pokerlab.reader.phrases.nouns import of_suits
from pokerlab.rules.nodes import CardSet

_HAS = (
    "(has|hold|contain|get|draw|make|show|[is] dealt|deal|dealing|(consist|consists) of|see|seeing)"
)
_COMES = "(is|come [up]|appear|is dealt|fall|falls|lie|lies)"
_IN = "(in|among|within|on|from|out of)"


def _of(subject: t.Subject, event: t.Event) -> t.Event | None:
    return subject.having(event)


PHRASES["deed"] |= {
    f"[will|do] {_HAS} <it:holdings>": same,
    f"([will|do] not|never) {_HAS} <event:holdings>|is not dealt <event:holdings>": negated,
    "(lack|lacks|is missing) <event:lacked>": t.Not,
    "(beat|is better than) <hand>": lambda hand: t.Makes(hand.below),
}
PHRASES["lacked"] |= {
    "<it:a holding>|<it:named holding>": same,
    "~<suit>": lambda suit: some(of_suits(suit)),
    "(a|some|at least one) <by>": lambda by: t.compared(t.Groups(by, 0, 0), "=", 0),
}
PHRASES["clause"] |= {
    "<subject> <event:deeds>": _of,
    "there (is|will is) <it:holdings>": same,
    "there is not <event:holdings>": negated,
    "<it:holdings> ([will] is (dealt|present|represented|held)|appear|show up|come up)": same,
    "<event:holdings> (is not (dealt|present)|do not appear)": negated,
    f"~<event:holdings> [{_COMES}] {_IN} <subject:where>": _of,
    f"~<event:holdings> is not {_IN} <subject:where>": lambda event, subject: _of(
        subject, negated(event)
    ),
    f"~there is <event:holdings> {_IN} <subject:where>": _of,
    f"~{_HAS} <event:holdings> {_IN} <subject:where>": _of,
    "~<subject:whole hand> with <event:holdings>": _of,
    f"~(allthe|all|<_:the>) [<count>] <sort> is all {_IN} <subject:where>": (
        lambda sort, subject, count=0: (
            subject.having(t.Complete(sort)) if count in (0, len(sort)) else None
        )
    ),
    "~a hand (of <it:holdings>|(that|which) <it:deeds>)": same,
    "<amount> <by> is (missing|void|absent)": lambda amount, by: amount(t.Groups(by, 0, 0)),
    "(a|some) <by> is (missing|void|absent)": lambda by: t.compared(t.Groups(by, 0, 0), ">=", 1),
}

# What cards are


@phrase("clause", "<subject> [will] is <cards:description>")
@phrase("clause", "<subject:some cards> <_:no the> <cards:article and sort>")
@phrase(
    "clause", f"[{_HAS}] <cards:trait> ([is dealt|come] (on|as|for|in)|is) <subject:some cards>"
)
def _one_is(subject: t.Subject, cards: CardSet) -> t.Event | None:
    return subject.having(some(cards)) if subject.size == 1 else None


@phrase("clause", "<subject> [will] [both|all] is [both|all|each] <cards:plural description>")
@phrase("clause", "<subject> ((both|all) is|is (both|all|each)) a <cards:any trait>")
@phrase("clause", "<subject:all of them> is a <cards:any trait>")
@phrase("clause", "each [one] [of] <subject> is <cards:description>")
def _all_are(subject: t.Subject, cards: CardSet) -> t.Event | None:
    return None if subject.size == 1 else subject.having(t.every(cards))


PHRASES["article and sort"] |= {"a <it:sort>|<it:colour>": same}
PHRASES["clause"] |= {
    "~<places> card <cards:simple sort> <_:singular>": lambda places, cards: _one_is(
        t.Places(places), cards
    ),
    "[exactly] half [of] [card|them] is <cards:plural description>": lambda cards: t.Compare(
        t.Count(cards), "=", t.Count(t.ANY_CARD - cards)
    ),
    "(most|[a] majority|more than half) [of] [card|them] is"
    " <cards:plural description>": lambda cards: t.Compare(
        t.Count(cards), ">", t.Count(t.ANY_CARD - cards)
    ),
}
PHRASES["all of them"] |= {
    "both [[of] (card|them)] [dealt]|they both|both draw": t.Handful(2),
    "(all|allthe) <cards:count> [[of] (card|them)|draw] [dealt]": t.Handful,
    "(all|allthe|each) [[of] (card|them)] [dealt]|they all": t.DEALT,
    "(all|allthe|both) [of] <subject>": lambda subject: (
        None if isinstance(subject, t.Dealt | t.Handful) else subject
    ),
}
PHRASES["several"] |= {"<it:all of them>": same, "~[all|allthe|both] [of] <it:subject>": same}
phrase("clause", "<subject:all of them> [will] is <cards:plural description>")(_all_are)
phrase("clause", "~<subject:all of them> <cards:sort>")(_all_are)


@phrase(
    "clause", "<subject:several> [all|both] (is|has|come|share) [all|both|allthe] <event:likeness>"
)
@phrase("clause", "~<subject:several> is [all|both] <event:holdings>")
def _several_are(subject: t.Subject, event: t.Event) -> t.Event | None:
    match event:
        case t.Compare(t.Count(), ">=", t.Constant(1)):
            return None  # "the cards are an ace" does not mean that they include one
    return None if subject.size == 1 else subject.having(event)


PHRASES["clause"] |= {
    "<subject:several> (is not|do not has) [all|allthe] <event:likeness>": lambda subject, event: (
        _several_are(subject, t.Not(event))
    ),
    "~<subject:several> is not <event:a holding>": lambda subject, event: _several_are(
        subject, t.Not(event)
    ),
    "<subject:several> is not (all|both) <sort>": lambda subject, sort: _several_are(
        subject, t.Not(t.every(sort))
    ),
    "<subject:several> (match in|share a) <by>": lambda subject, by: _several_are(
        subject, alike(by)
    ),
    "~it is <it:holdings>": same,
}


@phrase(
    "clause",
    f"<_:no the> <amount> [{CARD}|of <subject:where>] [dealt] [will] is <cards:description>",
)
@phrase("clause", "<amount> of <_:the> <size:count> is <cards:description>")
def _so_many_are(
    amount: Amount, cards: CardSet, subject: t.Subject = t.DEALT, size: int = 0
) -> t.Event | None:
    """A plain "one of them is an ace" does not rule out two."""
    amount = Amount(1) if amount.bare and amount.least == 1 else amount
    return (t.Handful(size) if size else subject).having(amount(t.Count(cards)))


@phrase("clause", "neither [card|of <subject>] is <cards:description>")
def _neither_is(cards: CardSet, subject: t.Subject = t.DEALT) -> t.Event | None:
    pair = t.Handful(2) if subject == t.DEALT else subject
    return pair.having(t.compared(t.Count(cards), "=", 0)) if pair.size == 2 else None


@phrase(
    "clause", "(one|a) [card|of (them|card)] is <one:trait> and other [card|one] [is] <other:trait>"
)
def _one_and_other(one: CardSet, other: CardSet) -> t.Event | None:
    both = [t.compared(t.Count(one | other), "=", 2)] * bool(one & other)
    return t.Handful(2).having(t.joined(t.All, [some(one), some(other), *both]))


@phrase("clause", "<a:places> [card] or <b:places> card is <cards:description>")
def _either_is(a: tuple[int, ...], b: tuple[int, ...], cards: CardSet) -> t.Event:
    return either([t.Of(t.Places(x), some(cards)) for x in (a, b)])


PHRASES["too"] |= {"is not": False, "is (too|also|as well)": True}


@phrase("clause", "<a:some cards> is <cards:description> [·] (and|but) <b:some cards> <too>")
def _and_so_is(a: t.Subject, cards: CardSet, b: t.Subject, too: bool) -> t.Event | None:
    one, other = _one_is(a, cards), _one_is(b, cards if too else t.ANY_CARD - cards)
    return one and other and t.All((one, other))


_THEN = "([·] [and] then|[·] followed by)"
PHRASES["next card"] |= {"<it:any trait>|another <it:sort>": same}
PHRASES["in turn"] |= {
    f"<one:next card> [first] {_THEN} <other:next card>": lambda one, other: (one, other),
    "<one:trait> first and <other:trait> second": lambda one, other: (one, other),
    f"<one:next card> ({_THEN}|·) <rest:in turn>": lambda one, rest: (one, *rest),
}
PHRASES["in a list"] |= {
    "<one:trait> (·|[·] and) <other:trait>": lambda one, other: (one, other),
    "<one:trait> · <rest:in a list>": lambda one, rest: (one, *rest),
}


@phrase("holding", "[first] <sorts:in turn>", "<sorts:in a list> [·] in (that|this) order")
def _in_turn(sorts: tuple[CardSet, ...]) -> t.Event:
    return t.All(tuple(t.Of(t.Places((at,)), some(cards)) for at, cards in enumerate(sorts, 1)))


# Order

_NEXT = "(next to|adjacent to|beside)"
_TOGETHER = "(together|adjacent|next to (each other|one another)|side by side|consecutive)"


def _adjacent(one: CardSet, other: CardSet) -> t.Event:
    return t.compared(t.Neighbours(one, other), ">=", 1)


@phrase("clause", f"(all|allthe|<_:the>) [<count>] <sort> is [all] {_TOGETHER}")
def _together(sort: CardSet, count: int = 0) -> t.Event | None:
    if sort == t.ANY_CARD or count not in (0, len(sort)):
        return None
    run = t.Compare(t.Neighbours(sort, sort), "=", t.Sum(t.Count(sort), "-", t.Constant(1)))
    return t.All((t.Complete(sort), run))


def _at(mark: t.Position, relation: str, places: t.Subject) -> t.Event | None:
    if places == t.Places((-1,)) and relation == "=":
        return t.Compare(mark, "=", t.Count(t.ANY_CARD))
    if not isinstance(places, t.Places) or min(places.places) < 0:
        return None
    if len(places.places) == 1:
        return t.compared(mark, relation, places.places[0])
    from_top = places.places == tuple(range(1, len(places.places) + 1))
    limit = {"=": "<=", ">": ">"}.get(relation)
    return t.compared(mark, limit, len(places.places)) if from_top and limit else None


PHRASES["when"] |= {f"[{_IN}|at|as]": "=", "before": "<", "after": ">", "by|on or before": "<="}
phrase("clause", f"<mark:nth mark> {_COMES} <relation:when> <places:some cards>")(_at)
PHRASES["clause"] |= {
    "<places:some cards> is <mark:nth mark>": lambda places, mark: (
        _at(mark, "=", places) if places.size == 1 else None
    ),
    f"[{_HAS}] <a:mark> [{_COMES}] (before|ahead of) <b:mark>"
    "|<a:card mark> (is|lie|lies) above <b:card mark>": lambda a, b: t.Compare(a, "<", b),
    f"<a:nth mark> {_COMES} after <b:mark>|<a:card mark> {_COMES} after <b:mark>": lambda a, b: (
        t.Compare(a, ">", b)
    ),
    f"(all|allthe) <sort> {_COMES} before <b:mark>": lambda sort, b: t.Compare(
        t.Position(sort, -1), "<", b
    ),
    "it take <amount> (card|draw) to (get|draw|see|find|reach) <mark:goal>": lambda amount, mark: (
        amount(mark)
    ),
    "<amount> (card|draw) is (needed|required) to"
    " (get|draw|see|find|reach) <mark:goal>": lambda amount, mark: amount(mark),
    f"<one:some card> [is] [immediately|directly] {_NEXT} <other:some card>": _adjacent,
    f"<one:some card> and <other:some card> is {_TOGETHER}": _adjacent,
    f"<ranks:rank list> of <suit> is {_TOGETHER}": lambda ranks, suit: _together(
        ranks & of_suits(suit)
    ),
    f"no <one:sort> is {_NEXT} <other:trait>": lambda one, other: t.compared(
        t.Neighbours(one, other), "=", 0
    ),
    f"no two <sort> is {_TOGETHER}": lambda sort: t.compared(t.Neighbours(sort, sort), "=", 0),
    f"[at least|some] <_:no the> two <sort> is {_TOGETHER}": lambda sort: t.compared(
        t.Neighbours(sort, sort), ">=", 1
    ),
}
PHRASES["card mark"] |= {"<cards:one card>": t.Position}


@phrase("holding", "<count> <sort> in a row")
def _in_a_row(count: int, sort: CardSet) -> t.Event | None:
    """As textbooks mean it, of just so many cards."""
    return t.Handful(count).having(t.every(sort))
