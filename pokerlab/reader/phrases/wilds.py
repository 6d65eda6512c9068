"""Wordings for wild cards, and for picking out a card such as "the low common"."""

from dataclasses import replace
from typing import Literal

from pokerlab.cards import DECK
from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import CardSet, Middle, Pick, Side, Tame, Wild

Which = Literal["low", "high", "first", "last"]
Own = Literal["hand", "down", "up"]

terms("which", {"low": "low", "high": "high", "first": "first", "last": "last"})
terms("shown", {"flipped|turned [up]|revealed|dealt|exposed": True})
terms("whose", {"their|they|each (player's|players)|a player's": True})


@phrase("pick", "<which> [<count>] <zone> [<_:shown>]")
@phrase("pick", "<count> <which> <zone>")
def _from_middle(which: Which, zone: Middle, count: int = 1) -> Pick:
    return Pick(zone, which, count)


@phrase("pick", "<end:which> <zone> [<_:shown>] in each row")
def _by_row(end: Which, zone: Middle) -> Pick:
    return Pick(zone, end, place="each row")


@phrase("pick", "<which> (up <among:single>|<among:single> (dealt|flipped) up|card dealt up)")
def _dealt_up(which: Which, among: CardSet | None = None) -> Pick | None:
    return Pick("shown", which, among=among) if which in ("first", "last") else None


@phrase("pick", "<place> <zone>")
@phrase("pick", "<zone> (in|of) <place:row>")
def _placed(place: str, zone: Middle) -> Pick:
    return Pick(zone, place=place)


@phrase("pick", "<nth> <zone> <_:shown>|<nth> <zone>")
def _nth(nth: int, zone: Middle) -> Pick | None:
    return Pick(zone, place=f"turned {nth}") if nth > 1 else None


@phrase("pick", "[any|each|all] <zone>")
def _whole(zone: Middle) -> Pick:
    return Pick(zone)


@phrase("pick", "<_:whose> <which> [<own>] (card|<among:kind>) [<own>]")
@phrase("pick", "<which> [<own>] card in (their|each player's) hand")
@phrase("pick", "<which> <own> card")
def _own(which: Which, own: Own = "hand", among: CardSet | None = None) -> Pick:
    return Pick(own, which, among=among)


@phrase("pick", "<_:whose> <own> cards")
def _all_own(own: Own) -> Pick:
    return Pick(own)


@phrase("pick", "<_:whose> <count> <which:end> [<own>] cards")
def _several_own(count: int, which: Which, own: Own = "hand") -> Pick:
    return Pick(own, which, count)


terms("pick", {"centre card": Pick("common", place="centre")})


@phrase("pick", "<which> [<own>] (card|<among:kind>) (they are|each player is) dealt")
def _received(which: Which, own: Own = "hand", among: CardSet | None = None) -> Pick | None:
    return Pick(own, which, among=among) if which in ("first", "last") else None


@phrase("pick", "<which> card (each player|they) (flipped|flips|rolls)")
def _rolled(which: Which) -> Pick | None:
    return _received(which, "up")


@phrase(
    "pick",
    "[up] card [dealt|flipped] [up] (after|following|that follows) last (up|flipped) <cards>",
)
def _following(cards: CardSet) -> Pick:
    return Pick("shown", "after", among=cards)


terms(
    "pick",
    {
        "positionally centre common card that they use|centre card of (group"
        "|three) [that] they use": Pick("group"),
    },
)
terms("for owner", {"for (they|them|that player) [alone]": True})
terms(
    "and rank",
    {
        "(as are|and so are|along with|and) (all|each) [other] [cards] ((of|with) (same|that|its"
        "|their|those) rank|like it)": True
    },
)


@phrase("for side", "(in|for) <side> [hands] [only]")
def _for_side(side: Side) -> Side:
    return side


@form(
    "[<side:for side>] <cards> are wild [cards] [<side:for side>] "
    "[if (they|a player) (have|hold) <holding>]",
    "Threes and nines are wild.",
)
@form("if they (have|hold) <holding> [[all of] their] <cards> are wild", "")
def _fixed(cards: CardSet, side: Side | None = None, holding: tuple[CardSet, ...] = ()) -> Wild:
    return Wild(Pick("deck", among=cards), side=side, holding=holding)


@phrase("holding", "<first:one of> [and <rest:holding>]")
def _holding(first: CardSet, rest: tuple[CardSet, ...] = ()) -> tuple[CardSet, ...] | None:
    return None if any(first & other for other in rest) else (first, *rest)


@form("<cards> are only wild <side:for side>", "")
def _one_side(cards: CardSet, side: Side) -> Wild:
    return _fixed(cards, side)


@form("<cards:rank run> wild|<cards> (become|becomes) wild|wild cards [are] <cards>", "")
def _terse(cards: CardSet) -> Wild:
    return _fixed(cards)


@form("<cards> are wild . (this is|these are) typically <meant:cards>", "")
def _glossed(cards: CardSet, meant: CardSet) -> Wild | None:
    return _fixed(cards) if cards == meant else None


terms(
    "by picture",
    {
        "(face cards|kings|queens|jacks) (that face to their (left|right)|(with|without"
        "|holding) [a] "
        "(mustache|mustaches|beard|beards|sword|swords|axe|axes|flower|flowers))": True
    },
)


@form("<_:by picture> are wild . (this is|these are) typically <cards>", "")
def _pictured(cards: CardSet) -> Wild:
    """Packs are drawn differently, so the rule's own list is what counts."""
    return _fixed(cards)


@form(
    "<cards> <own> are wild|<cards> are wild <own>|<own> <cards> are wild"
    "|<cards> are wild [but] [only] if (they are|it is) [dealt] <own>|"
    "if a player has <cards> as a <own> card it is wild",
    "Red eights in the hole are wild.",
)
def _lying(cards: CardSet, own: Own) -> Wild:
    return Wild(Pick(own, among=cards))


@form(
    "<cards> (are bugs|is [a] bug) [. (they|it|[a] bug) may [[only] be used to] complete a "
    "straight "
    "[or] a flush or [count] as an ace]",
    "The joker is a bug.",
)
def _bug(cards: CardSet) -> Wild:
    return Wild(Pick("deck", among=cards), bug=True)


def _picked(pick: Pick, ranks: bool, side: Side | None, personal: bool) -> Wild | None:
    if personal and pick.zone in ("common", "table", "shown"):
        return None
    return Wild(pick, ranks, side)


@form(
    "[<side:for side>] <pick> is wild [<personal:for owner>] [<ranks:and rank>]",
    "Your lowest down card is wild for you, as are all cards of the same rank.",
)
def _wild_pick(
    pick: Pick, ranks: bool = False, side: Side | None = None, personal: bool = False
) -> Wild | None:
    return _picked(pick, ranks, side, personal)


@form(
    "[<side:for side>] (<pick> (sets|names) [a] wild rank|rank of <pick> is wild"
    "|[any|all|each] card <_:matching> [a] <pick> is wild) [<personal:for owner>]",
    "The centre common card names the wild rank.",
)
def _wild_rank(pick: Pick, side: Side | None = None, personal: bool = False) -> Wild | None:
    return _picked(pick, True, side, personal)


@form(
    "if they have a down card that pairs [with] an up card that rank is wild <_:for owner>",
    "If you have a down card that pairs an up card, that rank is wild for you.",
)
def _paired() -> Wild:
    return Wild(Pick("down", "paired"), ranks=True)


@form(
    "[<side:for side>] <count> <end> commons [cards] of (opposite colour (of|to|from)"
    "|other colour (than|from)) "
    "<end> common (are wild <_:and rank>|name wild ranks) . if <end> common (is paired with an "
    "opposite colour|is there in both colours) (there is no wild"
    "|nothing is wild) [<again:for side>]",
    "The two lowest commons of the other colour than the lowest common name the wild ranks. "
    "If the lowest common is there in both colours, nothing is wild.",
)
def _opposite(
    count: int, end: str, side: Side | None = None, again: Side | None = None
) -> Wild | None:
    pick = Pick("common", "opposite low", count)
    if end == "high":
        pick = replace(pick, which="opposite high")
    return Wild(pick, True, side) if again in (None, side) else None


@form(
    "<pick> is wild [<_:for owner>] [<ranks:and rank>] but only if it is <way:beyond> than "
    "<bar:pick>",
    "Your low down card is wild, as are all cards of the same rank, "
    "but only if it is lower than the low common card.",
)
def _beyond(pick: Pick, way: str, bar: Pick, ranks: bool = False) -> Wild | None:
    fits = pick.which == way and bar.zone in ("common", "table") and bar.count == 1
    return Wild(pick, ranks, beyond=bar) if fits else None


terms("beyond", {"lower": "low", "higher": "high"})


@form(
    "(<cards>|[all] cards) (of|in) same suit as <pick> are wild",
    "Twos through tens of the same suit as the last face up queen are wild.",
)
def _suited(pick: Pick, cards: CardSet = frozenset(DECK)) -> Wild:
    return Wild(pick, in_suit=cards)


fixed(
    "consecutive cards (of same|in one) suit are wild",
    "Consecutive cards in one suit are wild.",
    Wild(Pick("hand", "runs")),
)
fixed(
    "(rank that is wild|wild rank) is [equal to] number of cards (they have in their hand"
    "|they hold|in their hand)",
    "The wild rank is the number of cards you hold.",
    Wild(Pick("hand", "size"), ranks=True),
)


@form(
    "<_:each> may (choose [any] one [<own>] (card|<among:single>) [in their hand] to be wild"
    "|use [any] one [<own>] (card|<among:single>) as a wild [card]) [in their <side> hand]",
    "Each player may use one king as a wild in their low hand.",
)
def _any_one(own: Own = "hand", among: CardSet | None = None, side: Side | None = None) -> Wild:
    return Wild(Pick(own, "one", among=among), side=side)


terms("tamed", {"none of their (wilds|wild cards|cards) are wild|nothing is wild for them": True})
terms("with wild", {"and a wild [card]": True})


@form(
    "if they (have|hold) <cards:one of> [<with_wild:with wild>] [in their hand] <_:tamed>",
    "If you hold a spade, nothing is wild for you.",
)
def _tame(cards: CardSet, with_wild: bool = False) -> Tame:
    return Tame(cards, with_wild)


@form(
    "if they do not have at least <count> wilds of different ranks <_:tamed>",
    "If you do not have at least two wilds of different ranks, nothing is wild for you.",
)
def _tame_unless_mixed(count: int) -> Tame:
    return Tame(ranks=count)


@form(
    "<_:if> <cards:one of> <_:appears> (nothing is wild|there are no wilds|no cards are wild)",
    "If the queen of spades is dealt face up, nothing is wild.",
)
def _tame_all(cards: CardSet) -> Tame:
    return Tame(cards, shown=True)
