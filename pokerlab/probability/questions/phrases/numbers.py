"""Numbers, ordinals and amounts such as "at least two"."""

import re

from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.grammar import Grammar, Word
from pokerlab.reader.grammar import same
from pokerlab.rules.nodes.nouns import Part

DECK_GRAMMAR = Grammar()
phrase, PHRASES = DECK_GRAMMAR.phrase, DECK_GRAMMAR.phrases
_TEENS = "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
_LATER = dict(zip(_TEENS.split(), range(13, 21), strict=True))
_LATER |= {"thirtieth": 30, "fortieth": 40, "fiftieth": 50}


class Amount(Part):
    """From ``least`` to ``most``, or one of the numbers ``only``. Call it on a quantity for the
    event. It is ``bare`` if it was typed as a plain number, which here means exactly so many."""

    least: int = 0
    most: int | None = None
    only: tuple[int, ...] = ()
    bare: bool = False
    strict: bool = False  # typed as "more than" or "fewer than", and to be said so

    def __call__(self, quantity: t.Quantity) -> t.Event:
        if self.only:
            return t.joined(t.AnyOf, (t.compared(quantity, "=", n) for n in self.only))
        if self.least == self.most:
            return t.compared(quantity, "=", self.least)
        above = t.compared(quantity, ">" if self.strict else ">=", self.least - self.strict)
        if self.most is None:
            return above
        below = t.compared(quantity, "<" if self.strict else "<=", self.most + self.strict)
        return t.All((above, below)) if self.least else below


def exactly(number: int, *, bare: bool = False) -> Amount:
    return Amount(number, number, bare=bare)


def _ordinal(word: Word) -> int | None:
    digits = re.fullmatch("([1-9][0-9]{0,2})(st|nd|rd|th)", word.plain)
    return int(digits[1]) if digits else _LATER.get(word.plain)


DECK_GRAMMAR.single_words["ordinal"] = _ordinal
PHRASES["ordinal"] |= {
    "<it:nth>": same,
    "<number> <nth>": lambda number, nth: (
        number + nth if number in (20, 30, 40, 50) and nth < 10 else None
    ),
}
PHRASES["place"] |= {
    "<it:ordinal>": same,
    "last": -1,
    "<ordinal> [to|from] last|<ordinal> from (end|bottom)": lambda ordinal: -ordinal,
    "next to last|penultimate": -2,
}

AT_LEAST = "(at least|atleast|(no|not) less than|[a] minimum [of]|≥)"
AT_MOST = "(at most|atmost|(no|not) more than|up to|[a] maximum [of]|≤)"
PHRASES["how many"] |= {"<it:number>": same, "a single": 1}
PHRASES["amount"] |= {
    "<number>": lambda number: exactly(number, bare=True),
    "(exactly|precisely|just|only|=) <n:how many>|<n:number> and only <n:number>": lambda n: (
        exactly(n)
    ),
    "a single": lambda: exactly(1),
    "no|none|not (any|a single|one)": lambda: exactly(0),
    "some|any": lambda: Amount(1),
    f"{AT_LEAST} <n:how many>|<n:number> (or (more|greater|over)|+)": lambda n: Amount(n),
    f"{AT_MOST} <n:how many>|<n:number> or (less|under)": lambda n: Amount(0, n),
    "(more than|greater than|over|≻) <number>": lambda number: Amount(number + 1, strict=True),
    "(less than|under|≺) <n:count>": lambda n: Amount(0, n - 1, strict=True),
    "[exactly|either] <only:numbers>": lambda only: Amount(only=only),
}
PHRASES["numbers"] |= {
    "<a:number> [·] or <b:number>": lambda a, b: (a, b) if a < b else None,
    "<a:number> (·|or) <rest:numbers>": lambda a, rest: (a, *rest) if a < rest[0] else None,
}


@phrase(
    "amount",
    "between <least:number> and <most:number> [inclusive]",
    "[from] <least:number> (to|through|−) <most:number>",
    f"{AT_LEAST} <least:number> (and|but) {AT_MOST} <most:number>",
)
def _between(least: int, most: int) -> Amount | None:
    return Amount(least, most) if least < most else None


PHRASES["by"] |= {"suit": "suit", "rank|value|face value": "rank", "colour": "colour"}
MORE, LESS = "(more|greater|higher|larger|bigger)", "(less|lower|smaller)"
PHRASES["relation"] |= {
    f"{MORE} than|above|over|≻": ">",
    f"{LESS} than|below|under|≺": "<",
    f"{MORE} than or equal to|at least [as (high|large|big) as]|no {LESS} than|≥": ">=",
    f"{LESS} than or equal to|at most|no {MORE} than|≤": "<=",
}
PHRASES["or beyond"] |= {
    f"(or|and) ({MORE}|above|over|up|better)": ">=",
    f"(or|and) ({LESS}|below|under|worse)": "<=",
}
