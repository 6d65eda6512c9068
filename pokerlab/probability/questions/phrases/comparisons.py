"""A quantity against a value, or against another quantity."""

from itertools import pairwise

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.holdings import alike, groups_of, of_each, unlike
from pokerlab.probability.questions.phrases.measures import POINTS, rank_sum, trait_of
from pokerlab.probability.questions.phrases.numbers import PHRASES, Amount, phrase
from pokerlab.reader.grammar import same

_ADD_UP = "((sum|sums|total|totals) [to]|add [up] to)"
PHRASES["is"] |= {
    "is [exactly|equal to]|equal|is same as|=|match": "=",
    "[is] <it:relation>": same,
    "exceed|exceeds|outrank|outranks|beat": ">",
}
PHRASES["value"] |= {
    "<number>": lambda number: ("number", number),
    "<height>": lambda height: ("rank", height),
    "[a] <suit>": lambda suit: ("suit", suit),
    "black": ("colour", 0),
    "red": ("colour", 1),
    "<pattern>": lambda pattern: ("pattern", pattern),
}


def _comparable(relation: str, *units: str) -> bool:
    return {*units} <= {"number", "rank"} or (relation == "=" and len({*units}) == 1)


@phrase("comparison", "<left:quantity> <relation:is> <value>")
@phrase("comparison", "<left:quantity> is <value> <relation:or beyond>")
def _against_value(left: t.Quantity, relation: str, value: tuple[str, int]) -> t.Event | None:
    unit, number = value
    fits = _comparable(relation, left.unit, unit) and (unit != "rank" or left.unit == "rank")
    return t.compared(left, relation, number) if fits else None


@phrase("comparison", "<left:quantity> <relation:is> <right:quantity>")
def _against(left: t.Quantity | None, relation: str, right: t.Quantity | None) -> t.Event | None:
    if not (left and right and _comparable(relation, left.unit, right.unit)):
        return None
    return t.Compare(left, relation, right)


@phrase("comparison", "~<quantity> is <amount>")
def _amounts_to(quantity: t.Quantity, amount: Amount) -> t.Event | None:
    return amount(quantity) if _comparable("<", quantity.unit) else None


@phrase("comparison", "<a:subject> [is|rank|has a rank] <relation> [that of] <b:subject> <ace>")
def _outranks(a: t.Subject, relation: str, b: t.Subject, ace: int) -> t.Event | None:
    return _against(trait_of("rank", a, ace), relation, trait_of("rank", b, ace))


PHRASES["outranking"] |= {"(higher|greater) rank than": ">", "(lower|smaller) rank than": "<"}
phrase("comparison", "<a:subject> (is [of]|has) [a] <relation:outranking> <b:subject> <ace>")(
    _outranks
)


@phrase("comparison", "<a:subject> (is [of]|has) same <by> as <b:subject>")
@phrase(
    "comparison", "<a:subject> match <b:subject> in <by>", "<a:subject> match <by> of <b:subject>"
)
def _matches(a: t.Subject, by: t.By, b: t.Subject) -> t.Event | None:
    return _against(trait_of(by, a), "=", trait_of(by, b))


def _opposite(event: t.Event | None) -> t.Event | None:
    return event and t.Not(event)


_NOT = "(is not [equal to]|do not equal|≠|is different from)"
PHRASES["comparison"] |= {
    f"<left:quantity> {_NOT} <value>": lambda left, value: _opposite(
        _against_value(left, "=", value)
    ),
    f"<left:quantity> {_NOT} <right:quantity>": lambda left, right: _opposite(
        _against(left, "=", right)
    ),
    "<left:quantity> is not <relation> <value>": lambda left, relation, value: _opposite(
        _against_value(left, relation, value)
    ),
    "<a:subject> (is [of]|has) [a] different <by> (from|than|to) <b:subject>": lambda a, by, b: (
        _opposite(_matches(a, by, b))
    ),
    "<quantity> is <odd:odd or even>": lambda quantity, odd: (
        t.compared(t.Sum(quantity, "%", t.Constant(2)), "=", odd)
        if quantity.unit == "number"
        else None
    ),
}
PHRASES["comparison"] |= {
    "<quantity> is (divisible by|a multiple of) <count>": lambda quantity, count: (
        t.compared(t.Sum(quantity, "%", t.Constant(count)), "=", 0)
        if _comparable("<", quantity.unit)
        else None
    )
}
PHRASES["odd or even"] |= {"odd": 1, "even": 0}
PHRASES["clause"] |= {"<it:comparison>": same}
PHRASES["holding"] |= {
    "<amount> ([high card|honour] point|hcp|hcps)": lambda amount: amount(POINTS),
    "a (sum|total) of <amount> <ace>": lambda amount, ace: amount(rank_sum(ace)),
}
PHRASES["deed"] |= {f"{_ADD_UP} <amount> <ace>": lambda amount, ace: amount(rank_sum(ace))}
PHRASES["clause"] |= {
    "<longest:extreme suit> (has|contain) <amount> card": lambda longest, amount: amount(
        t.Length("suit", longest)
    ),
    "[all|allthe|their] <by> is [all|allthe] (same|equal|alike)|<by> match": alike,
    "[all|allthe|their] <by> (is [all] different|differ)": unlike,
    f"[their] (rank|value) {_ADD_UP} <amount> <ace>": (lambda amount, ace: amount(rank_sum(ace))),
    "[their] (rank|value) is consecutive": t.Compare(t.Run(), "=", t.Count(t.ANY_CARD)),
}
PHRASES["extreme suit"] |= {"longest suit": True, "shortest suit": False}
PHRASES["trend"] |= {"increasing|ascending|rising": "<", "decreasing|descending|falling": ">"}


@phrase(
    "clause",
    "<subject:several> (is|come|is dealt|appear) in [strictly] <trend> order [of rank] <ace>",
)
def _in_order(subject: t.Subject, trend: str, ace: int) -> t.Event | None:
    ranks = [t.Of(t.Places((at + 1,)), t.Extreme(ace=ace)) for at in range(subject.size or 0)]
    steps = [t.Compare(one, trend, other) for one, other in pairwise(ranks)]
    return subject.having(t.joined(t.All, steps)) if steps else None


PHRASES["how often"] |= {
    "(has|contain) <it:amount> card|(appear|is represented) <it:amount> time": same,
    "(appear|is represented) at least once": lambda: Amount(1),
    "(appear|is represented) exactly once": lambda: Amount(1, 1),
    "is repeated|repeat|appear more than once": lambda: Amount(2),
}


@phrase("clause", "(<many:amount>|a) <by> <each:how often>")
def _so_many_groups(by: t.By, each: Amount, many: Amount | None = None) -> t.Event | None:
    """As in "no suit has more than four cards"."""
    groups = groups_of(by, each)
    return (many or Amount(1))(groups) if groups else None


phrase("clause", "each <by> <amount:how often>")(of_each)
