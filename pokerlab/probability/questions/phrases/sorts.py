"""Sets of cards: a "sort" is a noun such as "red kings", and a "description" follows "is"."""

import re

from pokerlab.cards import ACE, DECK, JACK, JOKERS, RANKS, Card
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.grammar import Word
from pokerlab.probability.questions.phrases.numbers import DECK_GRAMMAR, PHRASES, phrase
from pokerlab.reader import grammar as rules
from pokerlab.reader.grammar import same
from pokerlab.reader.phrases.nouns import of_ranks, of_suits
from pokerlab.rules.nodes import CardSet

_ORDINARY = frozenset(DECK)


def _short_card(word: Word) -> CardSet | None:
    """A card such as "Ah" or "7s"."""
    spade = re.fullmatch("([2-9tjqka]|10)s", word.typed.lower())
    return frozenset([Card(word.typed)]) if word.plain[0] == "@" != word.plain or spade else None


def _short_ranks(word: Word) -> int | None:
    found = re.fullmatch("([tjqka])'?s", word.plain)
    return RANKS.index(found[1].upper()) + 2 if found else None


DECK_GRAMMAR.single_words["short card"] = _short_card
DECK_GRAMMAR.single_words["rank letters"] = _short_ranks
PHRASES["many of a rank"] |= {"<it:ranks>|<it:rank letters>": same}
PHRASES["height"] |= {
    "[a] <rank> <ace>|<rank:ranks> <ace>": lambda rank, ace: ace if rank == ACE else rank
}


def _heights(relation: str, height: int, ace: int) -> CardSet | None:
    fits = t.RELATIONS[relation]
    return of_ranks(r for r in range(2, ACE + 1) if fits(ace if r == ACE else r, height)) or None


@phrase("heights", "between <low:height> and <high:height> [inclusive] <ace>")
@phrase("heights", "[from] <low:height> (through|to|−) <high:height> <ace>")
def _from_to(low: int, high: int, ace: int) -> CardSet | None:
    low, ace = (1, 1) if low == ACE else (low, ace)  # as in "ace through five"
    run = of_ranks(r for r in range(2, ACE + 1) if low <= (ace if r == ACE else r) <= high)
    return run if low < high else None


phrase("heights", "<relation> <height> <ace>", "<height> <relation:or beyond> <ace>")(_heights)
PHRASES["parity"] |= {"even": of_ranks(range(2, 11, 2))}
PHRASES["parity"] |= {"odd <ace>": lambda ace: of_ranks([3, 5, 7, 9, *[ACE] * (ace == 1)])}


def _either(one: CardSet, rest: CardSet) -> CardSet | None:
    return None if t.ANY_CARD in (one, rest) else one | rest


def _alternatives(kind: str, item: str, the: str = "<_:no the>") -> None:
    """Let ``kind`` be an item, or several. Commas join them only in a list that ends with "or"."""
    PHRASES[kind] |= {f"<it:{item}>": same, f"~<it:{kind} listed>": same}
    PHRASES[f"{kind} listed"] |= {
        f"<one:{item}> ([·] or|/) {the} <rest:{kind}>": _either,
        f"<one:{item}> · <rest:{kind} listed>": _either,
    }


PHRASES["a suit"] |= {"<suit>": lambda suit: of_suits(suit), "[a] <it:colour> suit": same}
PHRASES["a rank"] |= {"<rank>": lambda rank: of_ranks([rank])}
PHRASES["a plural rank"] |= {"<rank:many of a rank>": lambda rank: of_ranks([rank])}
_alternatives("suits", "a suit")
_alternatives("one rank or more", "a rank")
_alternatives("plural ranks", "a plural rank")

# Face cards, jokers, one-eyed jacks and the rest, by the rule language's own names.
PHRASES["noun"] |= {
    pattern.lstrip("~"): cards
    for pattern, cards in rules.PHRASES["kind"].items()
    if isinstance(cards, frozenset)
}
PHRASES["noun"] |= {
    "<rank>|<rank:many of a rank>": lambda rank: of_ranks([rank]),
    "<suit> [card]": lambda suit: of_suits(suit),
    "<it:parity> [number|numbered] card": same,
    "face|faces|picture|pictures": of_ranks(range(JACK, ACE)),
    "(honour|broadway) [card]": of_ranks(range(10, ACE + 1)),
    "10 (value|valued|point) card": of_ranks(range(10, ACE)),
    "card": t.ANY_CARD,
    "non [a] <noun>": lambda noun: t.ANY_CARD - noun or None,
    "non <colour> [card]": lambda colour: t.ANY_CARD - colour,
    "non <rank> card": lambda rank: t.ANY_CARD - of_ranks([rank]),
}
PHRASES["narrowing"] |= {
    "(of|in|from) <it:suits>": same,
    "<one:heights> (and|but) <other:heights>": lambda one, other: one & other or None,
    "[ranked|ranking|numbered|valued|(of|with) [a] (rank|value) [of]] <it:heights>": same,
    "(of|with) [a] (rank|value) [of] <it:one rank or more>": same,
    "(that|which) is <it:trait>": same,
    "(other than|except [for]|besides|apart from|(that|which) is not) <it:any trait>": lambda it: (
        t.ANY_CARD - it
    ),
}


@phrase("simple sort", "[<colour>] <noun> [<narrowing>]", "<colour> [ones]", "<noun:heights>")
@phrase("simple sort", "[<colour>] <noun:one rank or more> [of <narrowing:suits>]")
def _narrowed(
    noun: CardSet = t.ANY_CARD, colour: CardSet = t.ANY_CARD, narrowing: CardSet = t.ANY_CARD
) -> CardSet | None:
    return noun & colour & narrowing or None


@phrase("simple sort", "<suit> <noun>")
def _suit_first(suit: int, noun: CardSet) -> CardSet | None:
    """As in "spade ace" and "heart face cards", but not "hearts two", which may be a count."""
    return (
        of_suits(suit) & noun if all(card.rank > 9 for card in noun) and noun < _ORDINARY else None
    )


PHRASES["simple sort"] |= {"~<it:short card>": same}
_alternatives("sort", "simple sort")
# A colour or a suit may or may not reach all of a list of plurals, so both are offered.
phrase("sort", "~<colour> <noun:plural ranks>|<noun:plural ranks> of <narrowing:suits>")(_narrowed)
# Where "and" adds cards up, as in "the number of aces and kings".
PHRASES["sorts"] |= {
    "<it:sort>": same,
    "~<one:simple sort> (·|[·] and) <rest:sorts>": _either,
    "~<colour> <a:many of a rank> and <b:many of a rank>": lambda colour, a, b: (
        colour & of_ranks([a, b])
    ),
}


def _one_card(it: CardSet) -> CardSet | None:
    return it if len(it) == 1 else None


PHRASES["one card"] |= {"<it:short card>": same, "~<it:simple sort>": _one_card}

# After "is". One card may be "a heart" or "7s", and several may be "hearts" or "7s".
PHRASES["trait"] |= {
    "<it:short card>": same,
    "~[a|any] <it:sort>|<it:parity>|an <it:parity> number|of <it:suits>": same,
    "~<a:rank> or <_:the> <b:rank> of <suits>": lambda a, b, suits: of_ranks([a, b]) & suits,
}
_alternatives("any trait", "trait", the="")
PHRASES["no trait"] |= {"<it:trait>": same, "~<one:trait> (·|[·] nor) <rest:no trait>": _either}
PHRASES["signed trait"] |= {
    "[also] <it:any trait>": same,
    "[also] not <it:any trait>": lambda it: t.ANY_CARD - it,
}
for _kind, _joint in (("and traits", "(and|but)"), ("or traits", "or")):
    PHRASES[_kind][f"[·] {_joint} [[it] is] <one:signed trait> [<rest:{_kind}>]"] = (
        lambda one, rest=(): (one, *rest)
    )


def _all_traits(one: CardSet, rest: tuple[CardSet, ...]) -> CardSet | None:
    """In "is a king and not an ace", the ace would add nothing, so it is about the other cards."""
    for other in rest:
        if not one & other or (one <= other and other >= frozenset(JOKERS)):
            return None
        one &= other
    return one


PHRASES["description"] |= {
    "[also|either] <it:any trait>": same,
    "not <it:any trait>|neither <it:no trait>": lambda it: t.ANY_CARD - it,
    "~not <one:trait> [·] nor <other:trait>": lambda one, other: t.ANY_CARD - one - other or None,
    "~[both] <one:signed trait> <rest:and traits>": _all_traits,
    "~[either] <one:signed trait> <rest:or traits>": lambda one, rest: one.union(*rest),
    "~[either] <one:trait> or <other:trait> [·] but not both": lambda one, other: (
        one ^ other or None
    ),
}
PHRASES["plural description"] |= {
    "[either] <it:sort>|<it:parity>": same,
    "not <it:sort>": lambda it: t.ANY_CARD - it,
    "neither <one:sort> nor <other:sort>|not <one:sort> and not <other:sort>": lambda one, other: (
        t.ANY_CARD - one - other
    ),
    "~<one:sort> (and|but) not <other:sort>": lambda one, other: (
        one - other or None if one & other else None
    ),
}
PHRASES["some card"] |= {"<it:one card>": same, "~(a|any|some) <it:sort>": same}
