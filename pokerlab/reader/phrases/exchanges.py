"""Wordings for what players do with their cards: draw, discard, pass and turn them up."""

from collections.abc import Iterator
from typing import Any

from pokerlab.cards import CARDS
from pokerlab.reader.grammar import PHRASES, clause, deed, phrase, same
from pokerlab.reader.phrases.nouns import Counts
from pokerlab.reader.phrases.seats import THEY, turns
from pokerlab.reader.saying import IMPLIED
from pokerlab.rules import nodes as n

Provisos = tuple[tuple[str, Any], ...]
ANY_NUMBER = tuple(range(53))


def _chosen(counts: Counts, zone: str = "hand") -> n.Cards:
    return n.Cards(zone, "chosen", counts)


# Drawing

PHRASES["draw"] |= {"draw|twist|replace|exchange|swap|discard and (draw|replace)": True}
PHRASES["drawn"] |= {
    "may <_:draw> (any number of cards|as many cards as they (like|want|wish))": n.Draw(
        _chosen(ANY_NUMBER)
    ),
    "may <_:draw> their down card": n.Draw(_chosen((0, 1), "down")),
}


@phrase("drawn", "may [choose to] <price:pay> to <_:draw> (one|a) [<zone:own>] card")
@phrase(
    "drawn", "may discard <range> cards and (draw (replacements|new ones|as many)|replace them)"
)
@phrase(
    "drawn",
    "may <_:draw> (<range> [<zone:own>] ([new] cards|)"
    "|<count> [<zone:own>] [new] cards) [if they (wish|want)]",
)
def _may_draw(
    range: Counts = (), count: int = 1, zone: str = "hand", price: n.Number = n.FREE
) -> n.Draw:
    counts = tuple(sorted({0, *range})) if range else ANY_NUMBER[: count + 1]
    return n.Draw(_chosen(counts, zone), price)


@phrase(
    "drawn", "must <_:draw> (<range>|[exactly] <count>) [<zone:own>] cards|<_:draw> <range> [cards]"
)
def _must_draw(range: Counts = (), count: int = 0, zone: str = "hand") -> n.Draw:
    return n.Draw(_chosen(range or (count,), zone))


PHRASES["proviso"] |= {
    ", (or|) [up to] <count> [cards] (by showing|if they (show|have)|with) an ace": lambda count: (
        "with_ace",
        count,
    ),
    ", (for|at|paying) <price> (each|(per|a|for each) card [drawn])": lambda price: (
        "price",
        price,
    ),
    "(for|at|paying) <price>": lambda price: ("in all", price),
    ". (new cards|cards drawn|drawn cards) (come|are dealt) <face>|<face>": lambda face: (
        "face",
        face,
    ),
    ". they may not (discard|get rid of) <cards> [while drawing]": lambda cards: ("barred", cards),
    ". (discards|[all] cards discarded [in order to draw]) go face down to the table": (
        "to",
        "table",
    ),
    ". if they twist an up card, they may get the new card down by flipping their down card": (
        "swap_face",
        True,
    ),
}
PHRASES["provisos"] |= {"<proviso> [<rest:provisos>]": lambda proviso, rest=(): (proviso, *rest)}


@deed("<drawn> [<provisos>]")
@clause("<drawn> [<provisos>]")
def _draw(drawn: n.Draw, provisos: Provisos = ()) -> n.Each | None:
    fields = {name.replace("in all", "price"): value for name, value in provisos}
    # A price for several cards might be for each or for the lot.
    unclear = dict(provisos).get("in all", n.FREE).times and drawn.cards.count > 1
    if unclear or len(fields) < len(provisos):
        return None
    among = frozenset(CARDS) - fields.pop("barred") if "barred" in fields else None
    cards = drawn.cards.but(among=among, with_ace=fields.pop("with_ace", 0))
    draw = drawn.but(cards=cards, **fields)
    priced_twice = drawn.price not in (n.FREE, draw.price)
    return None if priced_twice or 0 < cards.with_ace <= cards.count else turns(draw)


@IMPLIED.append
def _provisos(part: Any) -> Iterator[Any]:
    if isinstance(part, n.Draw):
        cards = part.cards
        yield (plain := n.Draw(_chosen(cards.counts, cards.zone)))
        fields = {"with_ace": cards.with_ace or None, **part.values(), "cards": None}
        fields["barred"] = cards.among and frozenset(CARDS) - cards.among
        yield tuple((k, v) for k, v in fields.items() if v and v != plain.values().get(k))


# Discarding and passing

PHRASES["some"] |= {
    "<count> [of their] [<zone:own>] cards": lambda count, zone="hand": _chosen((count,), zone)
}
PHRASES["given"] |= {"<it:some>|their <it:own pick>": same}
PHRASES["all but"] |= {
    "(down to|all but) <count> (cards|)|until they have <count> cards [left]": lambda count: (
        n.Cards("hand", "all but", (count,))
    )
}
PHRASES["discarded to"] |= {
    "[down] . (shuffle the discards and (put|place) them"
    "|discards are shuffled and (placed|put)) on top of the deck": "deck",
    "face down (onto|to) the table": "table",
}
PHRASES["towards"] |= {
    "((to|) the [player (on|to)] [their]|(to the player|) <count> seats to the [their]) "
    "<way>": lambda way, count=1: n.THEM.but(shift=way * count)
}
PHRASES["turned"] |= {", and (turns|flips) (them|it) up": True}


@deed("[must] discards (<cards:given> [down|<to:discarded to>]|<cards:all but>)")
@clause("discard <cards:some> [down|<to:discarded to>]")
def _discard(cards: n.Cards, to: str = "muck") -> n.Each:
    return turns(n.Move(cards, to))


@deed("may discard (up to|) <count> [of their] [<zone:own>] cards [if they (wish|want)]")
def _may_discard(count: int, zone: str = "hand") -> n.Each:
    return _discard(_chosen(tuple(range(count + 1)), zone))


@deed("[must] passes <cards:given> <towards> [and <more:count> [cards] <other:towards>] [<turned>]")
def _pass(
    cards: n.Cards, towards: n.Seats, more: int = 0, other: n.Seats = n.THEM, turned: bool = False
) -> n.Each:
    moves = n.Move(cards, towards, turned), n.Move(_chosen((more,), cards.zone), other, turned)
    return turns(*moves[: 1 + bool(more)], together=True)


@deed("takes <count> card at random from the player (on|to) their <way>")
def _take_at_random(count: int, way: int) -> n.Each:
    give = n.Move(n.Cards("hand", "random", (count,)), n.THEM.but(shift=-way))
    return n.Each(THEY.but(shift=way), (give,), together=True)


# Turning up


def _roll(which: str, counts: Counts = (1,), **more: Any) -> n.Each:
    show = n.Show(n.Cards("down", which, counts, **more))
    return turns(show, together=which in ("chosen", "all"))


@deed("[must] <_:roll> <cards:given> [of their choice] [up]")
def _roll_some(cards: n.Cards) -> n.Each | None:
    hidden = cards.zone == "down" or (cards.zone, cards.which) == ("hand", "chosen")
    return _roll(cards.which, cards.counts, among=cards.among) if hidden else None


PHRASES["roll"] |= {"turns up|<_:flip>|roll [over]": True}
PHRASES["against"] |= {", counting the [first] table card as a hand": n.Cards("table", "first")}
PHRASES["deed"] |= {
    "(arranges|puts) their [down] cards in [order in] a stack [down] [on table] [. order "
    "[of stack] may not change [once made]]": turns(n.Move(_chosen((1,), "down"), "stack")),
    "<_:roll> the (top|next) [<count>] card (of|in|from) their stack": lambda count=1: _roll(
        "top", (count,)
    ),
    "may (turn up|<_:roll>) (one [of their] down cards|their down card)": _roll("chosen", (0, 1)),
    "[may] <_:roll> any number of (their|) down cards": _roll("chosen", ANY_NUMBER),
    "<_:roll> all (of|) their [remaining] (down|) cards [up]": _roll("all"),
    "<_:roll> <count> down card at random|randomly <_:roll> <count> down card belonging to player "
    "on their (left|right)": lambda count: _roll("random", (count,)),
    "<_:roll> cards [one at a time] until they have the best hand showing "
    "[<against>]": lambda against=None: _roll("to beat", beyond=against),
}
PHRASES["clause"] |= {
    "there is no (draw limit|limit on draws)|[each] draw may be [of] any number of cards": n.House(
        draw_any=True
    )
}
