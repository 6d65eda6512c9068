"""Quantities, and the subjects that they are of. A "measure" is of whatever cards are meant."""

from pokerlab.cards import ACE, DECK
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.phrases.numbers import PHRASES, phrase
from pokerlab.reader.grammar import same
from pokerlab.reader.phrases.nouns import of_suits
from pokerlab.rules.nodes import CardSet

POINTS = t.Total((0,) * 9 + (1, 2, 3, 4), "the number of high-card points")
CARD = "(card|draw|one)"
DRAWN = "[[that is] dealt|[that] (they|i|we) (draw|get)|turned [up|over]]"
_MOST_PLACES = 520


def rank_sum(ace: int) -> t.Total:
    return t.Total((*range(2, ACE), ace), "the sum of the ranks")


def _run(first: int, last: int) -> t.Places | None:
    return t.Places(tuple(range(first, last + 1))) if 0 <= last - first < _MOST_PLACES else None


PHRASES["places"] |= {
    "<place>": lambda place: (place,),
    "top|uppermost": (1,),
    "bottom": (-1,),
}
PHRASES["several places"] |= {
    "<a:places> [card] [·] and <b:places>|<a:places> · <b:several places>": lambda a, b: (
        None if {*a} & {*b} else a + b
    ),
}
PHRASES["some cards"] |= {f"<it:placed cards> {DRAWN} [(of|in|from) deck]": same}
PHRASES["placed cards"] |= {
    f"<places> [{CARD}]|<places:several places> [{CARD}]": t.Places,
    "(card|position|draw) [number] <count>": lambda count: _run(count, count),
    f"(first|top) <count> [{CARD}]": lambda count: _run(1, count),
    f"(last|bottom) <count> [{CARD}]": lambda count: _run(-count, -1),
    "card <first:count> (to|through|−) <last:count>": _run,
    "<first:ordinal> (to|through) <last:ordinal> card": _run,
    "card [[that] come] [immediately|right|just|directly] (after|following) <mark>"
    "|next card after <mark>": lambda mark: t.Beside("next", mark),
}
PHRASES["whole hand"] |= {
    "[a|their|my|our|this] [random] hand|they|it|i|we|[a|their] (deal|draw)": t.DEALT,
    "~[dealt] card": t.DEALT,
    "<_:the> [dealt] card <_:singular>": t.Handful(1),
    "[shuffled] deck": t.DEALT,
    "(dealt|best) hand": t.DEALT,
    "[a] [random] <cards:count> card [poker|bridge] (hand|deal|draw)": t.Handful,
    "[a] [random] [poker|bridge] (hand|deal|draw|sample) of <cards:count> [card]": t.Handful,
    "<_:the> <cards:count> [dealt] (card|draw)": t.Handful,
    "[a] [random] poker hand": t.Handful(5),
    "[a] [random] bridge hand": t.Handful(13),
    "a [single] [random|randomly dealt|dealt] card|a single draw": t.Handful(1),
}
PHRASES["subject"] |= {
    f"<it:some cards>|<it:whole hand> {DRAWN}": same,
    "~<mark:nth mark>": lambda mark: t.Beside("at", mark),
}
# "In five cards" gives the size of the hand, though "five cards are red" does not.
PHRASES["where"] |= {"<it:subject>": same, f"<cards:count> [dealt] (card|draw) {DRAWN}": t.Handful}
PHRASES["nth mark"] |= {
    f"<nth:place> <cards:sort> {DRAWN}": lambda nth, cards: (
        None if cards == t.ANY_CARD else t.Position(cards, nth)
    )
}
PHRASES["mark"] |= {
    "<it:nth mark>": same,
    "<cards:one card>": t.Position,
    "~(a|any) <cards:sort>": lambda cards: None if cards == t.ANY_CARD else t.Position(cards),
}
PHRASES["goal"] |= {"<it:mark>": same, "<nth:count> <cards:sort>": t.Position}
PHRASES["before or after"] |= {
    "before|preceding|above|ahead of": "before",
    "after|following|below": "after",
}

_SHOWN = (
    "[dealt|held|seen|present|represented|(they|i|we) (get|draw|hold|has)"
    "|[that] appear|there is|is [there]]"
)
COUNT = "([total] number of|count of|number|how many)"
PHRASES["counted"] |= {
    "<cards:sorts>": lambda cards: None if cards == t.ANY_CARD else t.Count(cards),
    "[different] <by>": t.Groups,
    "pair": t.Groups("rank", 2, 2),
    "<it:groups>": same,
    "[high card|honour] point|hcp|hcps": POINTS,
    "colour change|change (of|in) colour": t.Neighbours(of_suits(1, 2), of_suits(0, 3)),
}
PHRASES["measure"] |= {
    f"{COUNT} <it:counted> {_SHOWN}": same,
    "<cards:sort> count": lambda cards: t.Count(cards),
    "[total] [high card|honour] point [count|total]|hcp|hcps": POINTS,
    "[length of] longest (run|sequence)": t.Run(),
    f"{COUNT} card (of|in) (most (common|frequent)|commonest) <by>": t.Length,
    "[(rank|value) of] (highest|maximum|largest|biggest) (rank|card|value|card (rank|value)) <ace>"
    "|top rank <ace>": lambda ace: t.Extreme(ace=ace),
    "[(rank|value) of] (lowest|minimum|smallest)"
    " (rank|card|value|card (rank|value)) <ace>": lambda ace: t.Extreme(highest=False, ace=ace),
    "[(length|size) of|number of card in] longest suit [length]": t.Length("suit"),
    "[(length|size) of|number of card in] shortest suit [length]": t.Length("suit", False),
    "(largest|most|maximum) [number of] [card] of (one|same|a|any) <by>": t.Length,
    "(sum|total) [of [their|card] (rank|value|face value)] <ace>"
    "|(rank sum|total (rank|value)) <ace>": rank_sum,
    "(average|mean) ([card] (rank|value)|of [their|card] (rank|value)) <ace>": lambda ace: t.Sum(
        rank_sum(ace), "/", t.Count(frozenset(DECK))
    ),
    "(proportion|fraction) of <cards:sorts>": lambda cards: (
        None if cards == t.ANY_CARD else t.Sum(t.Count(cards), "/", t.Count(t.ANY_CARD))
    ),
    "[suit|hand] (pattern|shape)|suit distribution|distribution of suit": t.Pattern(),
    "[hand's|hand|poker hand] (category|type|class)|(category|type|kind|class) of [poker] hand"
    "|best [poker|5 card] hand|poker hand|(hand|hand's) (rank|ranking)": t.Category(),
    "(position|place|location|index) of <it:mark>": same,
    f"{COUNT} (card|draw) [dealt|needed|required|it take|turned [up|over]] "
    "(until|up to [and including]|to (get|draw|see|find|reach)) <it:goal> [appear|is dealt|come]"
    "|waiting time (for|until|to) <it:mark>": same,
    f"{COUNT} card [dealt] between <a:mark> and <b:mark>": lambda a, b: t.Sum(
        t.Sum(a, "apart", b), "-", t.Constant(1)
    ),
}


@phrase(
    "measure",
    f"{COUNT} <cards:sorts> [dealt|[that] come] <side:before or after> <mark> [appear|is dealt]",
)
def _count_beside(cards: CardSet, side: str, mark: t.Position) -> t.Quantity:
    return t.Of(t.Beside("before" if side == "before" else "after", mark), t.Count(cards))


@phrase("measure", "~[rank of] <end:extreme> <cards:sort> <ace>")
def _extreme_of(end: bool, cards: CardSet, ace: int) -> t.Quantity:
    return t.Of(t.Only(cards), t.Extreme(highest=end, ace=ace))


@phrase("term", "<by> of <subject> <ace>")
def trait_of(by: t.By, subject: t.Subject, ace: int = ACE) -> t.Quantity | None:
    trait = t.Extreme(by, ace=ace if by == "rank" else ACE)
    subject = t.Handful(1) if subject == t.DEALT else subject
    return subject.measured(trait) if subject.size == 1 else None


def _sum(left: t.Quantity, sign: str, right: t.Quantity) -> t.Quantity | None:
    return t.Sum(left, sign, right) if {left.unit, right.unit} <= {"number", "rank"} else None


PHRASES["extreme"] |= {"highest": True, "lowest": False}
PHRASES["sign"] |= {"plus|+": "+", "minus|−": "-", "times|x": "*"}
PHRASES["term"] |= {
    "<it:measure>|{ <it:quantity> }": same,
    "~<measure> (in|of|among|on|for|from) <subject:where>": lambda measure, subject: (
        subject.measured(measure)
    ),
    "~<subject> <by> <ace>": trait_of,
    "[absolute] difference between <left:term> and <right:term>": lambda left, right: _sum(
        left, "apart", right
    ),
    "square of <it:measure>|<it:measure> squared": lambda it: _sum(it, "*", it),
    "sum of <left:term> and <right:term>": lambda left, right: _sum(left, "+", right),
    "product of <left:term> and <right:term>": lambda left, right: _sum(left, "*", right),
    "(range [of [card] (rank|value)]|difference between highest and lowest (rank"
    "|card)) <ace>": lambda ace: t.Sum(t.Extreme(ace=ace), "-", t.Extreme(highest=False, ace=ace)),
}
PHRASES["operand"] |= {"<it:term>": same, "<value:number>": t.Constant}
PHRASES["quantity"] |= {
    "<it:term>": same,
    "~<left:term> <sign> <right:operand>|<left:operand> <sign> <right:term>": _sum,
}
