"""Wordings for the deck and for dealing to the players."""

from dataclasses import replace

from pokerlab.cards import JOKERS, MAX_JOKERS
from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import (
    FREE,
    CardSet,
    Deal,
    Deck,
    Face,
    Gather,
    HoldUp,
    Market,
    Offer,
    PassAround,
    Price,
    Push,
    Reshuffle,
    Setting,
)

terms("deck", {"[a] [normal|standard|regular|full] [52 card] [poker] deck [of 52 cards]": True})
fixed("(use|play with) <_:deck>", "Use a standard 52 card deck.", Deck())


@form(
    "(take|strip|remove) <cards> (out of|from) deck",
    "Remove the twos through sixes from the deck.",
)
def _strip(cards: CardSet) -> Deck | None:
    return None if cards & set(JOKERS) else Deck(without=cards)


@form(
    "(add <count> joker [to deck]|shuffle <count> joker into deck)|(use|play with) <_:deck> (with"
    "|plus|and) <count> joker [added]",
    "Add two jokers to the deck.",
)
def _jokers(count: int) -> Deck | None:
    return Deck(jokers=count) if count <= MAX_JOKERS else None


fixed(
    "(if|when) deck (runs out [of cards]|is empty) (reshuffle|shuffle) discards",
    "When the deck runs out, reshuffle the discards.",
    Setting("as usual"),
)
fixed(
    "(shuffle|reshuffle) [any|all] (discards|discarded cards) [back] into deck",
    "Shuffle the discards into the deck.",
    Reshuffle(),
)


@form("[for] <least:count> (to|through|or) <most:count> players", "For two to six players.")
@form("for (up to|at most) <most:count> players", "")
@form("[for] <least:count> <most:count> players", "")
@form("for <least:count> players [only]", "")
def _seats(least: int = 2, most: int | None = None) -> Setting | None:
    return Setting("seats", (least, most or least)) if 2 <= least <= (most or least) else None


@phrase("batch", "<count> [more|extra|additional|free] [<face>] card [<face>]")
@phrase("batch", "<count> [more] <face>")
def _batch(count: int, face: Face | None = None) -> tuple[int, Face | None]:
    return count, face


@phrase("deal", "(deal|give) <batch> (to|for) <_:each> [<face>]")
@phrase("deal", "(deal|give) <batch> each [<face>]")
@phrase("deal", "(deal|give) <_:each> <batch>")
@phrase("deal", "<_:each> (gets|is dealt|receives) <batch>")
def _deal(batch: tuple[int, Face | None], face: Face | None = None) -> Deal | None:
    count, said = batch
    return None if said and face and said != face else Deal(count, said or face or "down")


@form("<deal> [one at a time]", "Deal each player five cards face down.")
def _plain(deal: Deal) -> Deal:
    return deal


@form(
    "(deal <_:each>|<_:each> (gets|is dealt|receives)) <first:batch> and <second:batch>"
    "|deal <first:batch> and <second:batch> to <_:each>",
    "Deal each player two cards face down and one face up.",
)
def _two(
    first: tuple[int, Face | None], second: tuple[int, Face | None]
) -> tuple[Deal, ...] | None:
    if not first[1] or not second[1]:
        return None
    return Deal(first[0], first[1]), Deal(second[0], second[1])


@form(
    "<deal> . ((no player|nobody) may|<_:each> may not) look at ((these|this|those|that) cards"
    "|them|their cards|it)",
    "Deal each player seven cards face down. Nobody may look at them.",
)
def _blind(deal: Deal) -> Deal | None:
    return replace(deal, face="blind") if deal.face == "down" else None


@form(
    "<deal> but (deal it down if they do not [currently] have a down card"
    "|down to a player with no down card)",
    "Deal each player one card face up, but face down to a player with no down card.",
)
def _keep_one_down(deal: Deal) -> Deal | None:
    return replace(deal, keep_down=1) if deal == Deal(1, "up") else None


@form(
    "<deal> but players who [already] have <count> down cards get an up card instead",
    "Deal each player one down card, but players who have two down cards get an up card instead.",
)
def _keep_down(deal: Deal, count: int) -> Deal | None:
    return Deal(1, "up", keep_down=count) if deal == Deal(1, "down") else None


@form(
    "<deal> . <_:each> may [<pay> to] (get|take|have) it <face> [instead] [if they want]",
    "Deal each player one card face up. They may pay 2 chips to take it face down.",
)
def _switch(deal: Deal, face: Face, pay: Price = FREE) -> Deal | None:
    return replace(deal, switch=pay) if deal.count == 1 and face != deal.face else None


@form(
    "(deal <count> [card] to <_:each>|deal <_:each> <count> [card]) (up or down|down or up) "
    "(at their choice|as they choose) [. (no player|nobody) may have more than <most:count> "
    "down cards]",
    "Deal each player one card, up or down as they choose. "
    "Nobody may have more than three down cards.",
)
def _either_way(count: int, most: int | None = None) -> Deal:
    return Deal(count, "up", switch=FREE, most_down=most)


@form("<deal> if they (want [it|one]|wish)", "Deal each player one card face up, if they wish.")
def _optional(deal: Deal) -> Offer | None:
    return Offer(deal.face) if deal.count == 1 else None


@phrase("purchase", "[choose to] <pay> (to (get|buy|take|receive|be dealt)|for) <batch>")
@phrase("purchase", "(buy|take|get) <batch> for <pay:price>")
def _purchase(pay: Price, batch: tuple[int, Face | None]) -> tuple[Face | None, Price] | None:
    return (batch[1], pay) if batch[0] == 1 else None


@form("<_:each> [<_:in turn>] may <purchase>", "Each player may buy an up card for 4 chips.")
def _buy(purchase: tuple[Face | None, Price]) -> Offer | None:
    face, price = purchase
    return Offer(face, price) if face else None


terms(
    "first card",
    {"it|first card they (get|are dealt) [each round|this round]|card dealt to them": True},
)
terms("next card", {"(top|next) (card|one) [(off|of|from) deck]": True})
terms("even if", {"even [if] it was passed to them": True})
terms(
    "past dealer",
    {
        "if a card makes it past dealer it is discarded|if dealer rejects card it is discarded"
        "|a card (passed|refused) by last player is discarded": True
    },
)


@form(
    "<deal> . (<_:each>|a player) may [<pay> to] pass <_:first card> [to [player on] their left] "
    "[instead] [<_:even if>] [and (get|take) <_:next card> [instead]] [. <_:past dealer>]",
    "Deal each player one card face up. A player may pass it to their left and take the next "
    "card instead. A card passed by the last player is discarded.",
)
def _push(deal: Deal, pay: Price = FREE) -> Push | None:
    return Push("left", pay) if deal == Deal(1, "up") else None


terms("once", {"once (per|a|each) (game|deal)": True})


@form(
    "<deal> . [<once>] (<_:each>|a player) may [<pay> to] "
    "((reject|refuse) <_:first card> and (take|get)|switch <_:first card> (with|for)) "
    "<_:next card> [instead] [. this must be done before next player is dealt a card]",
    "Deal each player one card face up. Each player may refuse it and take the next card.",
)
def _refuse(deal: Deal, pay: Price = FREE, once: bool = False) -> Push | None:
    return Push("muck", pay, once) if deal == Deal(1, "up") else None


fixed(
    "(deal one card up (with|to) each player lead player rotating clockwise each round . "
    "deal an extra up card to lead|deal each player one card up and a second to lead who moves "
    "one seat left each time) . (starting with|from) lead each player [may|must] pass one up card "
    "[to their] left . [and] last player discards one [up card] [instead]",
    "Deal each player one card face up, and a second to the lead, who moves one seat left each "
    "time. From the lead, each player passes one up card left, and the last player discards one.",
    PassAround(),
)
fixed(
    "deal cards up (around|round) table until one matches a rank that a player holds . "
    "[and] (give it to that player|that player takes it)",
    "Deal cards face up around the table until one matches a rank that a player holds. "
    "That player takes it.",
    Gather(),
)

fixed(
    "<_:each> (shows|holds up) (their no peek cards|those cards|that card) (to"
    "|for) everyone else [to see]",
    "Each player holds up those cards for everyone else to see.",
    HoldUp(),
)

terms("age", {"oldest": 0, "second oldest": 1, "third oldest": 2, "newest": -1})


@phrase("shelf", "<age> [table card] for <price> [<rest:shelf>]")
def _shelf(
    age: int, price: Price, rest: tuple[tuple[int, Price], ...] = ()
) -> tuple[tuple[int, Price], ...]:
    return ((age, price), *rest)


terms("bought face", {"it stays down": "down", "turn it up": "up"})


@form(
    "<_:each> [<_:in turn>] may buy <shelf> or [get] <_:next card> for <price> . "
    "if deck card is bought <face:bought face> otherwise <_:lay> a new table card",
    "Each player in turn may buy the oldest table card for 1 chip, the newest for 2 chips, or the "
    "top card for 3 chips. If the deck card is bought it stays down, otherwise lay a new table "
    "card.",
)
def _market(shelf: tuple[tuple[int, Price], ...], price: Price, face: Face) -> Market | None:
    if [age for age, _ in shelf] != [*range(len(shelf) - 1), -1]:
        return None
    return Market(tuple(cost for _, cost in shelf), price, face)
