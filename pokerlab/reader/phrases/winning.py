"""Wordings for the showdown: who wins, splits, qualifiers and matching the pot."""

from dataclasses import replace
from typing import Literal

from pokerlab.cards import card_of
from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import (
    POT,
    BeatTable,
    CardSet,
    MatchPot,
    NoWinner,
    Pick,
    Price,
    Qualify,
    Redeal,
    Setting,
    Showdown,
    Side,
    SplitCard,
    Strength,
)

terms(
    "show", {"[at] showdown|[<_:each>] show ([their] (hands|cards)|each other their hands)": True}
)
terms(
    "best",
    {
        "(high|best [high]) [five card] [poker] hand|high": "high",
        "[best] low [poker] hand|best low|low": "low",
    },
)
fixed("<_:show>", "", Showdown(()))


@form(
    "[<_:show>] <best> (wins [pot|all]|(takes|gets) (pot|all))",
    "Showdown: the best hand wins.",
)
def _wins(best: Side) -> Showdown:
    return Showdown((best,), False)


@form(
    "[<_:show>] <best> (gets|wins|earns) a leg [(but|and) pot stays]",
    "The best hand earns a leg, and the pot stays.",
)
def _leg(best: Side) -> Showdown:
    return Showdown((best,), False, leg=True)


terms(
    "high half",
    {
        "(high|best) [high] hand|[best] high": "either",
        "(high|best) declared high [hand]": True,
        "high showing high hand": False,
    },
)
terms(
    "low half",
    {
        "[best|low] low [hand]": "either",
        "(low|best) declared low [hand]": True,
        "low showing low hand": False,
    },
)
terms("speak", {"cards speak": False, "(as|by) (declared|declaration)": True})


@form(
    "[<_:show>] [<speak> .] (<high:high half> and <low:low half> (split|share) pot"
    "|<high:high half> (splits|shares) [pot] with <low:low half>"
    "|(split pot|pot is split) between <high:high half> and <low:low half>) [. <speak>] "
    "[. (hands declared as|a player who declares) both must win both [sides] [to win anything]]",
    "Showdown: the best high hand and the best low hand split the pot. Cards speak.",
)
def _split(high: object, low: object, speak: bool | None = None) -> Showdown | None:
    said = {way for way in (high, low, speak) if isinstance(way, bool)}
    return Showdown(("high", "low"), *said) if len(said) < 2 else None


terms(
    "partner",
    {
        "split card": "card",
        "[closest remaining|next] player (to|on) their left": "left",
    },
)


@form(
    "[<_:show>] <best> (splits|shares) pot with <partner>",
    "Showdown: the best hand splits the pot with the split card.",
)
def _shares(best: Side, partner: str) -> Showdown:
    return Showdown((best, partner), False)


@form(
    "[<_:show>] <best> (splits|shares) pot with <prize>",
    "The best hand splits the pot with the highest spade in the hole.",
)
def _shares_with(best: Side, prize: SplitCard) -> tuple[Showdown, SplitCard]:
    return _shares(best, "card"), prize


terms("end", {"high": "high", "low": "low"})
End = Literal["high", "low"]


@phrase("prize", "<end> [<own>] (<cards>|card) [<own>] [if there is one]")
@phrase("prize", "(a|any) <own> <cards> [if there is one]|<cards:kind> <own> [if there is one]")
def _prize(
    end: End | None = None,
    own: Literal["hand", "down", "up"] = "hand",
    cards: CardSet | None = None,
) -> SplitCard:
    return SplitCard(Pick(own, end or "all", among=cards))


@phrase("prize", "<end> [<own>] card [<own>] ((of|in|with) same suit as|in suit of) <source:pick>")
def _prize_by_suit(
    end: End, source: Pick, own: Literal["hand", "down", "up"] = "hand"
) -> SplitCard:
    return SplitCard(Pick(own, end), source)


@phrase("prize", "<rank> of <suit>")
def _named_prize(rank: int, suit: int) -> SplitCard:
    return _prize(cards=frozenset([card_of(rank, suit)]))


terms("void", {"if there is a tie [of split cards] [then] there is no split card": True})


@form(
    "(split card is <prize>|<prize> is split card) [. <void>]",
    "The split card is the highest down card in the suit of the centre common card.",
)
def _split_card(prize: SplitCard, void: bool = False) -> SplitCard:
    return replace(prize, ties_void=void)


@form("<nth> best hand [using standard poker hands] wins [pot]", "The second best hand wins.")
def _place(nth: int) -> Setting:
    return Setting("place", nth)


fixed(
    "a tie after declaring both (shares|splits) that half",
    "A tie after declaring both shares that half.",
    Setting("both ties"),
)
fixed("a tie after declaring both loses everything", "", Setting("both ties", False))

# Qualifiers

terms("to win", {"[to] (win|qualify) [pot]": "any"})


@phrase("to win", "[to] (win|qualify for) <side> [hand|half]")
def _to_win(side: Side) -> str:
    return side


@form(
    "<side:to win> (they|a player|a hand) (must have|needs) <needs:at least>"
    "|(they|a player|a hand) (must have|needs) <needs:at least> <side:to win>"
    "|they cannot <side:to win> unless they have <needs:at least>"
    "|[a] <side> hand (must be|must have|needs) <needs:at least>",
    "To win you must have at least a pair of tens.",
)
def _qualify(side: str, needs: Strength) -> Qualify | None:
    if side == "low":
        return Qualify("low", needs) if needs.category == "high card" else None
    return Qualify("high" if side == "high" else None, needs)


@form(
    "<needs:strength> high qualifier|they cannot win high hand if they have (less"
    "|worse) than <needs:strength>",
    "",
)
def _high_qualifier(needs: Strength) -> Qualify:
    return Qualify("high", needs)


@form(
    "[a] low [hand] (must be|needs) [a] <rank> or (better|lower|under) [to (win|qualify)]"
    "|<rank> or better [for|to win] low|<rank> low qualifier"
    "|to win low [hand] they must have [a] <rank> or (better|lower)"
    "|[a] low [hand] (needs|must have) five different ranks <rank> or (better|lower|under)",
    "A low hand must be eight or better.",
)
def _low_qualifier(rank: int) -> Qualify | None:
    return Qualify("low", Strength("high card", rank)) if rank >= 5 else None


@form(
    "they cannot win low hand if they have better than <needs:strength>"
    "|to win low hand they must have (no better than <needs:strength>"
    "|<needs:strength> or (lower|less))"
    "|<needs:strength> low qualifier",
    "",
)
def _no_better(needs: Strength) -> Qualify | None:
    """Here "better" is meant as for a high hand."""
    return _low_qualifier(needs.rank) if needs.category == "high card" else None


fixed(
    "to win low hand they must have less than a pair|[a] low hand (must be unpaired"
    "|may not hold a pair)",
    "A low hand must be unpaired.",
    Qualify("low", Strength("high card")),
)
fixed(
    "[a|winning] low hand must have (at least five|five) cards [in it]",
    "A low hand must have five cards.",
    Qualify("low", Strength("five of a kind")),
)
fixed(
    "(they|a player|[a] winner|winning hand) must beat (table|table's) hand [to win]",
    "The winner must beat the table's hand.",
    BeatTable(),
)


@form(
    "(they|a player|[a] winner|winning hand) must beat top <count> cards (off|of) deck [to win]",
    "The winner must beat the top five cards of the deck.",
)
def _beat_deck(count: int) -> BeatTable:
    return BeatTable(count)


# Guts

terms(
    "losers",
    {
        "(anyone|any one|everyone|players) who (went|stayed|goes|stays) in and (lost|loses)"
        "|if they went in and lost they": True
    },
)
terms(
    "unwon",
    {
        "if nobody (went|goes) in or (someone|anyone) (had to match|matches|matched) [pot]": True,
        "if (someone|anyone) (had to match|matches|matched) [pot] or nobody (went|goes) in": True,
        "unless nobody had to match [pot]": True,
        "until (pot is won|nobody has to match [pot]|only one player goes in)": True,
    },
)
terms("doubled", {"double if they drew [any cards]": True})


@form(
    "<_:losers> [must] match pot [<doubled>] [. (<_:unwon> <redeal>|<redeal> <_:unwon>)]",
    "Players who stayed in and lost match the pot. "
    "If nobody went in or anyone matched, deal everyone in again.",
)
def _guts(doubled: bool = False, redeal: Redeal | None = None) -> MatchPot:
    return MatchPot(ante=bool(redeal and redeal.ante), double_if_drew=doubled)


fixed(
    "a player who (goes|went) in and [then] fold does not match pot",
    "A player who goes in and then folds does not match the pot.",
    Setting("folds escape"),
)


@form(
    "if (player who opened [betting]|opener) does not win they [must] match pot and <redeal>",
    "If the opener does not win, they match the pot and there is a redeal for all.",
)
def _opener_matches(redeal: Redeal) -> MatchPot | None:
    return MatchPot(ante=redeal.ante, opener=True) if redeal.everyone else None


@form(
    "if nobody (goes|went) in [player with] (high|best) hand [must] <pay>",
    "If nobody goes in, the best hand must match the pot.",
)
def _wimp(pay: Price) -> NoWinner:
    return NoWinner("in", pay)


terms("wimp", {"(high|best) hand [must] match pot and": POT})


@form(
    "if nobody (qualifies|(meets|beats) qualifier) [<wimp>] (redeal for all"
    "|deal everyone in again)",
    "If nobody qualifies, deal everyone in again.",
)
def _unqualified(wimp: Price | None = None) -> NoWinner:
    return NoWinner("qualifies", wimp) if wimp else NoWinner("qualifies")


fixed(
    "if nobody qualifies [to win] (split|share) pot (among|between) (players who did not fold"
    "|those still in)",
    "If nobody qualifies, share the pot among those still in.",
    NoWinner("qualifies", shared=True),
)
fixed(
    "<_:losers> [must] pay pot to (high hand|winner) . pot stays and there is a redeal for all "
    "unless only one player went in",
    "Everyone who went in and lost pays the pot to the winner. "
    "The pot stays and there is a redeal for all, unless only one player went in.",
    MatchPot(to_winner=True),
)


fixed(
    "if nobody (goes|went) in ([there is a] redeal [for all]|deal everyone in again)",
    "",
    NoWinner("in"),
)
fixed(
    "if nobody (qualifies for|has a) low [hand] high hand (wins|takes|gets) [whole|entire] pot"
    "|if nobody has split card high hand (wins|takes|gets) [whole|entire] pot"
    "|if nobody (qualifies|(meets|beats) qualifier) [there is a] redeal"
    "|<_:each> make their best five card hand",
    "",
    Setting("as usual"),
)
