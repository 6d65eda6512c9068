"""Wordings for what players do with their cards: draw, discard, pass, roll and declare."""

from typing import Literal

from pokerlab.rules.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import (
    FREE,
    Declare,
    Discard,
    Draw,
    Face,
    Pass,
    Price,
    Roll,
    RollToBeat,
    Setting,
    Stack,
)

Own = Literal["hand", "down", "up"]
Counts = tuple[int, ...]
Moves = tuple[tuple[int, int], ...]
ANY_NUMBER = tuple(range(53))

terms("players", {"<_:each> [<_:in turn>]": True})
terms("at once", {"<_:each> [<_:together>]": True})
terms("draw", {"draw|twist|replace|exchange|swap|discard and (draw|replace)": True})


@phrase("drawn", "may <_:draw> (<range> [cards]|<count> cards) [if they (wish|want)]")
def _may_draw(range: Counts = (), count: int = 0) -> Counts:
    return tuple(sorted({0, *range})) if range else ANY_NUMBER[: count + 1]


@phrase("drawn", "must <_:draw> (<range>|[exactly] <count>) cards")
def _must_draw(range: Counts = (), count: int = 0) -> Counts:
    return range or (count,)


@phrase("drawn", "<_:draw> <range> [cards]")
def _draws(range: Counts) -> Counts:
    return range


terms(
    "drawn",
    {"may <_:draw> (any number of cards|as many cards as they (like|want|wish))": ANY_NUMBER},
)


@form(
    "[<_:players>] <drawn> [[or] [up to] <ace:count> (if they (show|have)|with|by showing) an ace] "
    "[for <price> [each]] [<face>|. (cards drawn|new cards) (are dealt|come) <face>]",
    "Each player may draw up to three cards, or four by showing an ace.",
)
def _draw(
    drawn: Counts, ace: int = 0, price: Price = FREE, face: Face | None = None
) -> Draw | None:
    return Draw(drawn, ace, price, face) if not ace or ace > drawn[-1] else None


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
    "(<_:players>|<_:at once>) [must] discard <some> [down] [. <onto:onto deck>]",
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


terms("way", {"left": 1, "right": -1})


@phrase("towards", "[to] [player (on|to)] [their] <way>")
@phrase("towards", "[to player] <count> seats to [their] <way>")
def _towards(way: int, count: int = 1) -> int:
    return way * count


terms("turned", {"and (flips|turns) (it|them) up": True})


@form(
    "<_:at once> [must] pass <some> <towards> [and <more:count> [cards] <other:towards>] [<turned>]",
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
    "<_:at once> <_:roll> top [<count>] card of their stack",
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
    "(<_:at once>|<_:each> <order:in turn>) may <_:roll> (their down card|one [of their] down cards)",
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
        "<_:in turn> [(starting [with|from|at]|from) <_:dealer's left>]": False,
    },
)


@form(
    "[<_:each>] [<manner>] declare <calls> [<manner>] [. no (passing is|passes are) allowed]",
    "Everyone declares high, low or both at the same time.",
)
def _declare(calls: tuple[str, ...], manner: bool = True) -> Declare:
    return Declare(calls, manner)
