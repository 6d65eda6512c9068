"""Wordings for what players do with their cards: draw, discard, pass, roll and declare."""

from dataclasses import replace
from typing import Any, Literal

from pokerlab.cards import CARDS
from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import (
    FREE,
    CardSet,
    Declare,
    Discard,
    Draw,
    Face,
    Opener,
    Pass,
    Price,
    Roll,
    RollToBeat,
    Setting,
    Stack,
)

Own = Literal["hand", "down", "up"]
Counts = tuple[int, ...]
Provisos = dict[str, Any]  # fields of a Draw
ANY_NUMBER = tuple(range(53))

terms("players", {"<_:each> [<_:in turn>]": True})
terms("at once", {"<_:each> [<_:together>]": True})
terms("draw", {"draw|twist|replace|exchange|swap|discard and (draw|replace)": True})


@phrase(
    "drawn",
    "may <_:draw> (<range> [<zone:own>] [[new] cards]"
    "|<count> [<zone:own>] [new] cards) [if they (wish|want)]",
)
def _may_draw(range: Counts = (), count: int = 0, zone: Own = "hand") -> Draw:
    return Draw(tuple(sorted({0, *range})) if range else ANY_NUMBER[: count + 1], zone=zone)


@phrase("drawn", "must <_:draw> (<range>|[exactly] <count>) [<zone:own>] cards")
@phrase("drawn", "<_:draw> <range> [cards]")
def _must_draw(range: Counts = (), count: int = 0, zone: Own = "hand") -> Draw:
    return Draw(range or (count,), zone=zone)


@phrase(
    "drawn", "may discard <range> cards and (draw (replacements|new ones|as many)|replace them)"
)
def _may_replace(range: Counts) -> Draw:
    return _may_draw(range)


@phrase("drawn", "may [choose to] <pay> to <_:draw> (one|a) [<zone:own>] card")
def _paid_draw(pay: Price, zone: Own = "hand") -> Draw:
    return Draw((0, 1), price=pay, zone=zone)


terms(
    "drawn",
    {
        "may <_:draw> (any number of cards|as many cards as they (like|want|wish))": Draw(
            ANY_NUMBER
        ),
        "may <_:draw> their down card": Draw((0, 1), zone="down"),
    },
)


@phrase("proviso", "[or] [up to] <count> [cards] (if they (show|have)|with|by showing) an ace")
def _with_ace(count: int) -> Provisos:
    return {"with_ace": count}


terms("apiece", {"each|(per|a|for each) card [drawn]": True})


@phrase("proviso", "(for|at|paying) <price> [<apiece>]")
def _at_a_price(price: Price, apiece: bool = False) -> Provisos:
    return {"price": price, "in all": not apiece and price != FREE}


@phrase("proviso", "<face>|. (cards drawn|drawn cards|new cards) (are dealt|come) <face>")
def _facing(face: Face) -> Provisos:
    return {"face": face}


@phrase("proviso", ". they may not (get rid of|discard) <cards> [while drawing]")
def _barring(cards: CardSet) -> Provisos:
    return {"barred": cards}


terms(
    "proviso",
    {
        ". ([all] cards discarded [in order to draw]|discards) go down to table": {
            "to_table": True
        },
        ". if they twist an up card they may get new card down by flipping their down card": {
            "swap_face": True
        },
    },
)


@phrase("provisos", "<proviso> [<provisos>]")
def _provisos(proviso: Provisos, provisos: Provisos | None = None) -> Provisos | None:
    return None if provisos and proviso.keys() & provisos.keys() else proviso | (provisos or {})


@form(
    "[<_:players>] <drawn> [<provisos>]",
    "Each player may draw up to three cards, or four by showing an ace.",
)
def _draw(drawn: Draw, provisos: Provisos | None = None) -> Draw | None:
    fields = dict(provisos or {})
    if fields.pop("in all", False) and drawn.counts[-1] > 1:
        return None  # The price might be for each card or for the lot.
    draw = replace(drawn, **fields)
    priced_twice = drawn.price != FREE and draw.price != drawn.price
    return None if priced_twice or 0 < draw.with_ace <= draw.counts[-1] else draw


fixed(
    "there is no (draw limit|limit on draws)|[each] draw may be [of] any number of cards",
    "There is no draw limit.",
    Setting("draw any"),
)


@phrase("some", "<count> [of their] [<own>] cards")
def _some(count: int, own: Own = "hand") -> tuple[int, Own]:
    return count, own


terms(
    "onto deck",
    {
        "discards are shuffled and (placed|put) on top of deck"
        "|shuffle discards and (place|put) them on top of deck": True
    },
)


@form(
    "[(<_:players>|<_:at once>) [must]] discard <some> [down] [. <onto:onto deck>]",
    "Each player discards one card. Shuffle the discards and put them on top of the deck.",
)
def _discard(some: tuple[int, Own], onto: bool = False) -> Discard:
    return Discard(*some, onto_deck=onto)


@form(
    "<_:players> [must] discard (all but <count> [cards]|down to <count> [cards]"
    "|until they have <count> cards [left])",
    "Each player discards down to five cards.",
)
def _discard_to(count: int) -> Discard:
    return Discard(count, keep=True)


@form(
    "(<_:players>|<_:at once>) may discard [up to] <some> [if they (wish|want)]",
    "Each player may discard up to two cards.",
)
def _may_discard(some: tuple[int, Own]) -> Discard:
    return Discard(*some, optional=True)


@form(
    "(<_:players>|<_:at once>) [must] discard <some> down (to|onto) table",
    "Everyone discards a card face down onto the table.",
)
def _discard_to_table(some: tuple[int, Own]) -> Discard:
    return Discard(*some, to_table=True)


@form(
    "<_:at once> takes <count> card at random from player (on|to) their <way>",
    "Each player takes one card at random from the player on their left.",
)
def _take_at_random(count: int, way: int) -> Pass:
    return Pass(((count, -way),), at_random=True)


terms("way", {"left": 1, "right": -1})


@phrase("towards", "[to] [player (on|to)] [their] <way>")
@phrase("towards", "[to player] <count> seats to [their] <way>")
def _towards(way: int, count: int = 1) -> int:
    return way * count


terms("turned", {"and (flips|turns) (it|them) up": True})


@form(
    "<_:at once> [must] pass <some> <towards> [and <more:count> [cards] <other:towards>] "
    "[<turned>]",
    "Each player passes two cards to the left and one to the right.",
)
def _pass(
    some: tuple[int, Own], towards: int, more: int = 0, other: int = 0, turned: bool = False
) -> Pass:
    moves = ((some[0], towards), (more, other))
    return Pass(moves[: 1 + bool(more)], some[1], turned)


fixed(
    "<_:each> (puts|arranges) their [down] cards in [order in] a stack [down] [on table] "
    "[. order [of stack] may not change [once made]]",
    "Each player arranges their cards in a stack.",
    Stack(),
)
terms("roll", {"<_:flip>|roll [over]": True})


@form(
    "<_:at once> <_:roll> (top|next) [<count>] card (of|in|from) their stack",
    "Each player rolls the top card of their stack.",
)
def _roll_stack(count: int = 1) -> Roll:
    return Roll((count,), "stack")


@form(
    "(<_:at once>|<_:each> <order:in turn>) [must] <_:roll> <some> [of their choice] [up]",
    "Each player turns up one down card of their choice.",
)
def _roll(some: tuple[int, Own], order: bool = False) -> Roll | None:
    return Roll((some[0],), together=not order) if some[1] != "up" else None


@form(
    "(<_:at once>|<_:each> <order:in turn>) may <_:roll> (their down card"
    "|one [of their] down cards)",
    "Each player in turn may turn up one down card.",
)
def _may_roll(order: bool = False) -> Roll:
    return Roll((0, 1), together=not order)


@form(
    "<_:at once> [may] <_:roll> any number of [their] down cards",
    "Each player turns up any number of their down cards.",
)
def _roll_any() -> Roll:
    return Roll(ANY_NUMBER)


fixed(
    "<_:at once> <_:roll> all [of] their [remaining] [down] cards [up]",
    "Each player turns up all of their down cards.",
    Roll((len(CARDS),)),
)


@form(
    "<_:each> randomly <_:roll> <count> down card belonging to player on their (left|right)"
    "|<_:each> <_:roll> <count> down card at random",
    "Each player turns up one down card at random.",
)
def _roll_blindly(count: int) -> Roll:
    return Roll((count,), "random")


terms("against table", {"counting [first] table card as a hand": True})


@form(
    "next player [in betting order] <_:roll> cards [one at a time] until they have best hand "
    "showing [<table:against table>]",
    "The next player turns up cards until they have the best hand showing.",
)
def _roll_to_beat(table: bool = False) -> RollToBeat:
    return RollToBeat(table)


fixed(
    "if they <_:roll> all [of] their cards and cannot beat best hand showing they [must] fold",
    "If you turn up all your cards and cannot beat the best hand showing, you fold.",
    Setting("beat or fold"),
)

terms(
    "calls",
    {
        "in [/|or] out": ("in", "out"),
        "high [/|or] low": ("high", "low"),
        "high [/] low (/|or) both": ("high", "low", "both"),
    },
)
terms(
    "manner",
    {
        "<_:together>": True,
        "<_:in turn>": False,
    },
)


@form(
    "[<_:each>] [<manner>] declare <calls> [<manner>] [(starting [with|from|at]|from) <opener>] "
    "[. no (passing is|passes are) allowed]",
    "Everyone declares high, low or both at the same time.",
)
def _declare(
    calls: tuple[str, ...], manner: bool | None = None, opener: Opener | None = None
) -> Declare | None:
    if opener:
        return None if manner or opener == "mover" else Declare(calls, False, opener)
    return Declare(calls, manner is not False)
