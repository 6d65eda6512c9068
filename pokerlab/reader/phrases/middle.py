"""Wordings for laying out, flipping and killing common and table cards."""

from dataclasses import replace
from typing import Literal

from pokerlab.reader.grammar import form, phrase, terms
from pokerlab.rules.nodes import CardSet, Drop, Face, Kill, Lay, Middle, Pick, Turn

Sizes = tuple[int, ...]
Chooser = Literal["called", "dealer"]

terms("zone", {"common": "common", "table card": "table"})
terms("lay", {"deal|lay [out]|place|put": True})
terms("onto", {"(to|on|onto) table": "table", "(to|on|onto) board": "common"})
terms(
    "shape",
    {
        "circle|ring|wheel": "circle",
        "cross|plus": "cross",
        "diamond": "diamond",
        "l": "L",
        "v": "V",
        "h": "H",
        "line|row": "line",
        "square": "square",
        "hollow square|square ring": "square ring",
        "grid": "grid",
    },
)


@phrase("laid", "[more] [<face>] (<zone>|card) [each] [<face>] [<onto>] [<face>]")
def _laid(
    zone: Middle | None = None, face: Face | None = None, onto: Middle | None = None
) -> Lay | None:
    """Which cards, and which way up. Commons come face up unless the rule says otherwise."""
    if (zone, onto) == ("table", "common") or not (where := zone or onto):
        return None
    return Lay(where, (), face != "down") if face or where == "common" else None


@phrase("figure", "in a <shape> [pattern|formation|shape]")
def _figure(shape: str) -> tuple[str, int]:
    return shape, 0


@phrase("figure", "in a <side:count> (x|by) <side:count> <shape>")
def _sized_figure(side: int, shape: str) -> tuple[str, int] | None:
    sizes = {
        "square": ("grid", side**2),
        "grid": ("grid", side**2),
        "cross": ("cross", 2 * side - 1),
    }
    return sizes.get(shape)


@form(
    "<_:lay> <count> <laid> [<figure>]",
    "Lay six common cards face down in a circle.",
)
def _lay(count: int, laid: Lay, figure: tuple[str, int] = ("line", 0)) -> Lay | None:
    shape, size = figure
    if shape == "square":
        shape = "grid" if count in (4, 9, 16, 25) else "square ring"
    return replace(laid, sizes=(count,), shape=shape) if size in (0, count) and count < 62 else None


terms("street", {"flop": 3, "turn|river": 1})


@form("deal <street> [and <then:street>]", "Deal the flop.")
def _street(street: int, then: int = 0) -> tuple[Lay, ...]:
    return tuple(Lay("common", (count,), True) for count in (street, then) if count)


@form(
    "<_:lay> <count> <laid> in a (circle|ring) (and [deal]|with) (a <nth>|one [more]) [card] "
    "[<face>] in (centre [of (circle|ring)]|its centre)",
    "Lay eight common cards face down in a circle, with one more in the centre.",
)
def _hub(count: int, laid: Lay, nth: int = 0, face: Face | None = None) -> Lay | None:
    if nth not in (0, count + 1) or (face and (face == "up") != laid.up) or count > 60:
        return None
    return replace(laid, sizes=(count + 1,), shape="circle with centre")


@form(
    "<_:lay> <rows:count> (rows|sets) of <count> <laid>",
    "Lay two rows of five common cards face down.",
)
def _even_rows(rows: int, count: int, laid: Lay) -> Lay | None:
    return replace(laid, sizes=(count,) * rows, shape="rows") if rows * count < 62 else None


@phrase("row list", "(a row|one [row]) of <count> [cards] [[and] <rest:row list>]")
@phrase("size list", "<count> [[and] <rest:size list>]")
def _sizes(count: int, rest: Sizes = ()) -> Sizes:
    return (count, *rest)


@form(
    "<_:lay> [<total:count>] <laid> in ([<rows:count> rows] <sizes:row list>"
    "|rows of <sizes:size list>)",
    "Lay nine common cards face down in rows of four, three and two.",
)
@form("<_:lay> <rows:count> rows of <laid> <sizes:row list>", "")
def _uneven_rows(laid: Lay, sizes: Sizes, total: int = 0, rows: int = 0) -> Lay | None:
    if total not in (0, sum(sizes)) or rows not in (0, len(sizes)) or sum(sizes) > 61:
        return None
    return replace(laid, sizes=sizes, shape="rows") if len(sizes) > 1 else None


@form("<_:lay> <total:count> <laid> in <rows:count> rows of <count>", "")
def _in_even_rows(total: int, laid: Lay, rows: int, count: int) -> Lay | None:
    return _even_rows(rows, count, laid) if total == rows * count else None


# Flips

terms("flip", {"flip [up]|turn up|reveal|expose": True})
terms(
    "place",
    {
        "top [centre]": "top",
        "bottom [centre]": "bottom",
        "left|leftmost": "left",
        "right|rightmost": "right",
        "top left": "top left",
        "top right": "top right",
        "bottom left": "bottom left",
        "bottom right": "bottom right",
        "centre": "centre",
        "corner": "corners",
        "edge": "edges",
    },
)
terms("row", {"top row": "row 1", "bottom row|last (row|set)": "row -1"})
terms(
    "route",
    {
        "[going] clockwise [around] [and then spiraling in]|going around clockwise": "clockwise",
        "[going] [around] anticlockwise [around]": "anticlockwise",
        "[going] clockwise [around] skipping (every other card|one)": "skipping",
        "[going] left to right and [then] down": "rightwards",
        "[going] right to left and [then] down": "leftwards",
        "on opposite sides of (circle|ring) [up] [going clockwise [around]]": "opposite",
        "(in|at) corners [of square]": "corners",
        "(on|at) edge [of square]": "edges",
        "(in|at) centre": "centre",
        "except centre [one|card]": "off centre",
    },
)


@phrase("row", "<nth> (row|set)")
def _nth_row(nth: int) -> str:
    return f"row {nth}"


@phrase("row", "(row|set) of <count>")
def _row_of(count: int) -> str:
    return f"row of {count}"


@phrase("route", "(from|in|of) <row>")
def _in_row(row: str) -> str:
    return row


@phrase("route", "on <place> [side] [of <_:shape>]")
def _on_side(place: str) -> str | None:
    return place if place in ("left", "right", "top", "bottom") else None


terms("unsaid", {"next": 1})


@phrase("turn", "[next] <count> [more] <zone> [up] [<route>]")
@phrase("turn", "<count:unsaid> <zone> [up] [<route>]")
@phrase("turn", "<count> cards <route> [of] <zone>")
@phrase("turn", "<zone> [up] <route>")
def _turn(zone: Middle, count: int | None = None, route: str = "next") -> Turn | None:
    if route in ("clockwise", "anticlockwise", "skipping", "rightwards", "leftwards"):
        count = count or 1
    if (route == "opposite" and count != 2) or (route == "off centre" and not count):
        return None
    return Turn(zone, count, route)


@phrase("turn", "[<count>] <route:place> <zone>")
@phrase("turn", "<route:row> of <zone>")
def _placed(zone: Middle, route: str, count: int | None = None) -> Turn:
    return Turn(zone, count, route)


@phrase("turn", "<count> <zone> (from|in) each row")
def _each_row(count: int, zone: Middle) -> Turn:
    return Turn(zone, None, f"each row {count}")


terms(
    "bunch",
    {
        "[next] two opposite": "opposite",
        "(one|a|next) pair of": "next pair",
        "(one|a|next) row of|highest row of unflipped": "next row",
        "(one|a|next) column of": "next column",
        "every other": "alternate",
        "all [of] [remaining|other]|remaining|rest of": "all",
    },
)


@phrase("turn", "<bunch> <zone> [in (circle|ring)]")
def _bunch(bunch: str, zone: Middle) -> Turn:
    return Turn(zone, 2 if bunch == "opposite" else None, bunch)


@phrase("turn", "last [<count>] <zone>")
def _last(zone: Middle, count: int = 1) -> Turn:
    return Turn(zone, count, "last")


@phrase("turn", "<zone>")
def _all(zone: Middle) -> Turn:
    return Turn(zone, None, "only")


terms("turn", {"centre card": Turn("common", None, "centre")})


@form("<_:flip> <first:place> and <second:place> <zone> [up]", "")
def _two_places(first: str, second: str, zone: Middle) -> tuple[Turn, Turn]:
    return Turn(zone, None, first), Turn(zone, None, second)


@phrase("turn", "(<nth> <zone>|<zone> <nth:number>)")
def _numbered(nth: int, zone: Middle) -> Turn:
    return Turn(zone, 1, f"card {nth}")


@form("<_:flip> <turn> [up]|turn <turn> (up|over)", "Turn up the next two opposite common cards.")
def _flip(turn: Turn) -> Turn:
    return turn


@form(
    "<_:flip> <first:turn> and <second:turn> [up]",
    "Turn up one common card and one table card.",
)
def _flip_two(first: Turn, second: Turn) -> tuple[Turn, Turn]:
    return first, second


terms(
    "called",
    {
        "player [who was] called [in last (betting round|round [of betting])]"
        "|last (bettor|player to bet or raise) (of|in) (that|last) round": True
    },
)
terms("chooser", {"<_:called>": "called", "dealer": "dealer"})
terms("outer", {"non centre|outer": "off centre"})


@form(
    "<chooser> <_:flip> [any] <count> [<route:outer>] <zone> of their choice",
    "The last bettor of that round turns up two outer common cards of their choice.",
)
@form("<_:flip> any <count> <zone> [<route>]", "Turn up any one common card except the centre.")
def _chosen(count: int, zone: Middle, chooser: Chooser = "dealer", route: str = "next") -> Turn:
    return Turn(zone, count, route, chooser)


# Killing


@form(
    "discard (last [common] card (flipped|turned [up])|that card|it) if it is <cards>",
    "Discard that card if it is a heart or a diamond.",
)
@form("discard (last [common] card (flipped|turned [up])|that card|it) if it is <cards:colour>", "")
def _drop(cards: CardSet) -> Drop:
    return Drop(cards)


@phrase("killer", "last [<count>] [revealed|flipped] table card [flipped|revealed|turned [up]]")
@phrase("killer", "(that|those <count>) table card")
def _last_table(count: int = 1) -> Pick:
    return Pick("table", "last", count)


terms("killer", {"[a|any] table card": Pick("table")})
terms(
    "matching", {"(with|of) same rank as|matching [rank of]|that match [rank of]|of rank of": True}
)
terms(
    "replaced",
    {
        "replace any discarded table or common cards common first"
        "|replace dead commons [and] then repeated table cards": True
    },
)


@form(
    "(discard (all|any|every) [other] cards <_:matching>|kill rank of) <killer> "
    "[except <killer>] [. <replaced>]",
    "Kill the rank of that table card. Replace dead commons, then repeated table cards.",
)
def _kill(killer: Pick, replaced: bool = False) -> Kill:
    return Kill(killer, replace=replaced)


@form("if they have a card <_:matching> <killer> [in their hand] they [must] fold", "")
def _kill_holders(killer: Pick) -> Kill:
    return Kill(killer, fold=True)


@form(
    "(if they have|anyone (holding|who holds|with)) (a card of that rank|that rank) "
    "[in their hand] [they] [must] fold",
    "Anyone holding that rank must fold.",
)
def _kill_by_folding() -> Kill:
    return Kill(Pick("table", "last"), fold=True)
