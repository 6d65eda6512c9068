"""Numbers, cards, players and prices: the parts that statements share."""

import re
from collections.abc import Iterable
from fractions import Fraction

from pokerlab.cards import ACE, DECK, JACK, JOKERS, KING, QUEEN, cards
from pokerlab.reader.grammar import SINGLE_WORDS, phrase, terms
from pokerlab.reader.words import ORDINALS
from pokerlab.rules.nodes import FREE, POT, CardSet, Price, Strength

_RANKS = {str(n): n for n in range(2, 11)} | {
    "jack": JACK,
    "queen": QUEEN,
    "king": KING,
    "ace": ACE,
}

SINGLE_WORDS["number"] = lambda word: int(word) if re.fullmatch("[0-9]{1,7}", word) else None
SINGLE_WORDS["count"] = lambda word: int(word) if re.fullmatch("[1-9][0-9]{0,2}", word) else None
SINGLE_WORDS["nth"] = {word: n for n, word in enumerate(ORDINALS, start=1)}.get
SINGLE_WORDS["rank"] = (_RANKS | {"j": JACK, "q": QUEEN, "k": KING}).get
SINGLE_WORDS["ranks"] = {word + "s": rank for word, rank in _RANKS.items()}.get
SINGLE_WORDS["suit"] = {"club": 0, "diamond": 1, "heart": 2, "spade": 3}.get

terms("count", {"a [single]": 1, "another": 1})
terms("times", {"once": 1, "twice": 2, "thrice": 3})
terms("face", {"up": "up", "down": "down"})
terms("side", {"high": "high", "low": "low"})
terms("own", {"down": "down", "up": "up"})
terms(
    "each",
    {
        "(each [active|remaining] player|everyone|[all] players|they) [still in|who (went"
        "|stayed) in]": True
    },
)
terms("anyone", {"a player|any player|anyone|someone|they|any one": True})
terms("together", {"simultaneously|at once|all at once|at the same time|together": True})
terms("in turn", {"in turn|in [betting] order|one at a time": True})
terms(
    "dealer's left",
    {
        "[player] [to|on] left of dealer|[player] (to|on) dealer's left|dealer's left"
        "|eldest hand": True
    },
)


@phrase("times", "<count> [more] times")
def _times(count: int) -> int:
    return count


@phrase("counts", "<number> [or] <counts>")
def _count_list(number: int, counts: tuple[int, ...]) -> tuple[int, ...] | None:
    return (number, *counts) if number < counts[0] else None


@phrase("counts", "<number> or <last:number>")
def _two_counts(number: int, last: int) -> tuple[int, ...] | None:
    return (number, last) if number < last < 60 else None


@phrase("range", "(up to|at most|no more than|a maximum of) <most:count>")
@phrase("range", "[from] <least:number> to <most:count>")
@phrase("range", "between <least:number> and <most:count>")
def _range(most: int, least: int = 0) -> tuple[int, ...] | None:
    return tuple(range(least, most + 1)) if least < most < 60 else None


@phrase("range", "<counts>")
def _listed_counts(counts: tuple[int, ...]) -> tuple[int, ...]:
    return counts


# Sets of cards


def of_ranks(ranks: Iterable[int]) -> CardSet:
    wanted = set(ranks)
    return frozenset(card for card in DECK if card.rank in wanted)


def of_suits(*suits: int) -> CardSet:
    return frozenset(card for card in DECK if card.suit in suits)


terms("colour", {"red": of_suits(1, 2), "black": of_suits(0, 3)})
terms(
    "kind",
    {
        "joker": frozenset(JOKERS),
        "face cards with only one eye|one eyed face cards": frozenset(cards("Jh Js Kd")),
        "(face|picture|court) card": of_ranks((JACK, QUEEN, KING)),
        "one eyed (jack|jacks)|jacks with only one eye": frozenset(cards("Jh Js")),
        "suicide (king|kings)|(king|kings) with (a|their) sword (in|through) their head": frozenset(
            cards("Kh")
        ),
        "(man|king) with [an] (axe|ax)|one eyed (king|kings)": frozenset(cards("Kd")),
    },
)


@phrase("rank run", "<rank:ranks>")
@phrase("rank run", "<rank:ranks> (through|to) <top:ranks>")
@phrase("rank run", "<rank> through <top:rank>")
def _rank_run(rank: int, top: int | None = None) -> CardSet | None:
    if top is None:
        return of_ranks([rank])
    return (
        of_ranks([rank, *range(2 if rank == ACE else rank, top + 1)])
        if rank == ACE or rank < top
        else None
    )


@phrase("kind", "[<colour>] <found:rank run>")
@phrase("kind", "<found:colour> card")
def _coloured(found: CardSet, colour: CardSet | None = None) -> CardSet:
    return found & colour if colour else found


@phrase("kind", "(<colour>|<suit>) face card")
def _coloured_faces(colour: CardSet | None = None, suit: int = 0) -> CardSet:
    return (colour or of_suits(suit)) & of_ranks((JACK, QUEEN, KING))


@phrase("kind", "<rank:ranks> of <a:suit> <b:suit> and <c:suit>")
def _three_suits(rank: int, a: int, b: int, c: int) -> CardSet:
    return of_ranks([rank]) & of_suits(a, b, c)


@phrase("kind", "<rank> through <top:rank> of <suit>")
def _suited_run(rank: int, top: int, suit: int) -> CardSet | None:
    run = _rank_run(rank, top)
    return run and run & of_suits(suit)


@phrase("kind", "<suit> [card]")
def _suit(suit: int) -> CardSet:
    return of_suits(suit)


@phrase("kind", "<rank> of <suit>")
def _named(rank: int, suit: int) -> CardSet:
    return of_ranks([rank]) & of_suits(suit)


@phrase("kind", "<rank> <suit>")
def _signed(rank: int, suit: int) -> CardSet | None:
    # "Two hearts" is a count, so only a picture card or an ace may drop its "of".
    return _named(rank, suit) if rank > 10 else None


@phrase("cards", "[all|any|each|a] <kind> [[and|or] <rest:cards>]")
def _kinds(kind: CardSet, rest: CardSet = frozenset()) -> CardSet:
    return kind | rest


@phrase("several ranks", "<first:any rank> [and|or] (<rest:any rank>|<rest:several ranks>)")
def _several(first: CardSet, rest: CardSet) -> CardSet:
    return first | rest


@phrase("any rank", "<rank>|<found:rank run>")
def _any_rank(rank: int = 0, found: CardSet | None = None) -> CardSet:
    return found or of_ranks([rank])


# A colour or a suit may or may not reach the whole of a list. These are the readings in which it
# does, so that "red twos and threes" and "the king of hearts and spades" are refused as unclear.
@phrase("kind", "<colour> <found:several ranks>")
def _shared_colour(colour: CardSet, found: CardSet) -> CardSet:
    return colour & found


@phrase("kind", "<found:several ranks> of <suit> [(and|or) <other:suit>]")
@phrase("kind", "<found:any rank> of <suit> (and|or) <other:suit>")
def _shared_suits(found: CardSet, suit: int, other: int = -1) -> CardSet:
    return found & of_suits(suit, other)


@phrase("cards", "[a|any|each] [<colour>] <rank> [or <rest:single>]")
@phrase("single", "[a] [<colour>] <rank> [or <rest:single>]")
def _single(rank: int, colour: CardSet | None = None, rest: CardSet = frozenset()) -> CardSet:
    return _coloured(of_ranks([rank]), colour) | rest


@phrase("one of", "[a|any] <kind> [or <rest:one of>]")
@phrase("one of", "<kind:single>")
def _one_of(kind: CardSet, rest: CardSet = frozenset()) -> CardSet:
    """Any one of some cards. Unlike a list of wilds, "and" would here mean both."""
    return kind | rest


# Prices

terms(
    "unit",
    {
        "max bet|big bet": Price("max bet"),
        "min bet|small bet": Price("min bet"),
        "[a] ante": Price("ante"),
        "[size of] pot": POT,
    },
)
terms(
    "multiple",
    {
        "double|twice": Fraction(2),
        "triple": Fraction(3),
        "quadruple": Fraction(4),
        "half [of]": Fraction(1, 2),
        "a quarter of": Fraction(1, 4),
    },
)
terms("price", {"free|nothing": FREE})


@phrase("multiple", "<count> (times|x)")
@phrase("multiple", "<count> / <over:count> [of]")
def _multiple(count: int, over: int = 1) -> Fraction:
    return Fraction(count, over)


@phrase("price", "[<multiple>] <unit>")
def _price(unit: Price, multiple: Fraction = Fraction(1)) -> Price:
    return Price(unit.unit, multiple)


@phrase("price", "<chips:count> chips|$ <chips:count>")
def _chips(chips: int) -> Price:
    return Price("chip", Fraction(chips))


terms("pay", {"reante|ante again": Price("ante")})


@phrase("pay", "(pay|put) <price> [(to|into|in) pot]")
def _pay(price: Price) -> Price:
    return price


@phrase("pay", "(match|buy) <price>")
def _match(price: Price) -> Price | None:
    return price if price.unit == "pot" else None


# Strengths of hand

terms(
    "category",
    {
        "five of a kind": "five of a kind",
        "straight flush": "straight flush",
        "four of a kind|quads": "four of a kind",
        "full house": "full house",
        "flush": "flush",
        "straight": "straight",
        "three of a kind|trips": "three of a kind",
        "two pair": "two pair",
        "[one] pair": "one pair",
        "high card": "high card",
    },
)


@phrase("strength", "[a] <category>")
def _category(category: str) -> Strength:
    return Strength(category)


@phrase("strength", "[[a] pair of] <ranks>")
def _pair_of(ranks: int) -> Strength:
    return Strength("one pair", ranks)


@phrase("strength", "three <ranks>|trip <ranks>")
def _trips_of(ranks: int) -> Strength:
    return Strength("three of a kind", ranks)


@phrase("strength", "[a] <rank> high [hand]|a high card with a <rank>")
def _high_card(rank: int) -> Strength:
    return Strength("high card", rank)


@phrase("at least", "at least <strength>|<strength> or (better|higher)")
def _at_least(strength: Strength) -> Strength:
    return strength
