"""Wordings for which cards a hand may use."""

from dataclasses import replace
from typing import Literal

from pokerlab.reader.grammar import fixed, form, phrase, terms
from pokerlab.rules.nodes import Limit, MadeOf, Side, Use

Counts = tuple[int, ...]
# A bare number ("two of your down cards") is exact or a ceiling, as the verb decides.
Amount = tuple[Counts, bool]
Limits = tuple[tuple[Limit, bool], ...]
MOST = 5

terms("hand", {"<_:each>|(a|each|their|they) [last] hand|hands|a player": True})
terms("in hand", {"(in [making]|to make) (their|a) [last] hand": True})
terms("amount", {"both": ((2,), True), "(no|none)": ((0,), False)})


@phrase("amount", "[any|their|all [their]] <count>")
def _bare(count: int) -> Amount:
    return (count,), True


@phrase("amount", "exactly <count>")
def _exactly(count: int) -> Amount:
    return (count,), False


@phrase("amount", "[exactly] <range>")
def _within(range: Counts) -> Amount:
    return range, False


@phrase("amount", "at least <count>|<count> or more")
def _at_least(count: int) -> Amount | None:
    return (tuple(range(count, MOST + 1)), False) if count <= MOST else None


terms(
    "source",
    {
        "[of] [their] down cards": "down",
        "[of] [their] up cards": "up",
        "[of their] cards (from|in) [their] hand|of their [own] cards|own cards": "hand",
        "[of] common [cards]|[cards] from board": "common",
        "[common] cards from each row [of common [cards]]": "each row",
    },
)
terms(
    "group",
    {
        "[horizontal] row": "row",
        "set": "set",
        "pair": "pair",
        "column|vertical row": "column",
        "(horizontal or vertical|vertical or horizontal) (row|line)|row or column": "row or column",
        "horizontal vertical or diagonal (row|line)|row column or diagonal|straight line": "line",
        "(arm|side) [of (v|l|cross)]": "arm",
    },
)


@phrase("limit of", "<amount> <source>")
def _from(amount: Amount, source: str) -> tuple[Limit, bool]:
    return Limit(source, amount[0]), amount[1]


@phrase("limit of", "<amount> (adjacent|consecutive) common [cards]")
def _adjacent(amount: Amount) -> tuple[Limit, bool] | None:
    most = amount[0][-1]
    return (Limit("adjacent", amount[0], (most,)), amount[1]) if most else None


@phrase(
    "limit of",
    "[[common] cards from|commons from] [only] [any] (one|a single) <group> [of common [cards]]",
)
def _group(group: str) -> tuple[Limit, bool]:
    return Limit(group), False


@phrase("limit of", "<amount> (common [cards]|cards) from one <group> [of common [cards]]")
def _from_group(amount: Amount, group: str) -> tuple[Limit, bool]:
    return Limit(group, amount[0]), amount[1]


terms(
    "limit of",
    {
        "single common card|lone common card": (Limit("single"), False),
        "their hand up and down cards": (Limit("common", (0,)), False),
    },
)


@phrase("limits", "<first:limit of> [(and|plus|with) <rest:limits>]")
def _limits(first: tuple[Limit, bool], rest: Limits = ()) -> Limits:
    return (first, *rest)


def _settled(limits: Limits, exact: bool) -> tuple[Limit, ...]:
    return tuple(
        replace(limit, counts=tuple(range(limit.counts[0] + 1)))
        if bare and limit.counts and not exact
        else limit
        for limit, bare in limits
    )


terms(
    "verb",
    {
        "(must use|must play|uses|plays|must consist of|is made of|must be made of)": True,
        "may [only] (use|play) [only]": False,
    },
)
terms(
    "each side",
    {"but they may use a different <_:count> for their high hand and their low hand": True},
)


@form(
    "[<_:hand>] <exact:verb> <limits> [<_:in hand>] [<_:each side>]",
    "A hand must use exactly two down cards.",
)
def _use(exact: bool, limits: Limits) -> Use:
    return Use((_settled(limits, exact),))


@form(
    "<_:hand> ((may|must) either (use|be)|[may|must] (use|be) either) <first:limits> or "
    "<second:limits> [<_:in hand>]",
    "A hand is either five down cards, or three down cards and one row of commons.",
)
def _either(first: Limits, second: Limits) -> Use:
    return Use((_settled(first, True), _settled(second, True)))


fixed(
    "<_:hand> may use commons from either (left or right side of v|vertical or horizontal part "
    "of l) [<_:in hand>] but not both (sides|parts)",
    "",
    Use(((Limit("arm"),),)),
)
fixed(
    "<_:hand> must (use|include|hold) last common card [<_:shown>] [<_:in hand>]",
    "Every hand must use the last common card.",
    Use(((Limit("last"),),)),
)


@form(
    "<_:hand> must use <limits> and [may use] one card from (any|each of) <sets:count> sets of "
    "commons [dealt] [. ([however] if they use a card from set of <tied:count> they must use card "
    "from|set of <tied:count> may be used only with) set of <partner:count>]",
    "A hand must use three down cards and one card from each of two sets of commons. "
    "The set of three may be used only with the set of one.",
)
def _sets(limits: Limits, sets: int, tied: int = 0, partner: int = 0) -> Use:
    sizes = (sets, tied, partner) if tied else (sets,)
    return Use(((*_settled(limits, True), Limit("sets", None, sizes)),))


@form("<_:hand> cannot use more than <count> <source> [<_:in hand>]", "")
def _no_more_than(count: int, source: str) -> Use:
    return _use(False, ((Limit(source, (count,)), True),))


@form(
    "<side> hand is made [up] of <own> cards [only|alone]",
    "The low hand is made of down cards alone.",
)
def _made_of(side: Side, own: Literal["up", "down"]) -> MadeOf:
    return MadeOf(side, own)


terms(
    "one set",
    {
        "one of [two|three] flops": 3,
        "one of [two|three] (turns|rivers)|river|last common card": 1,
    },
)


@phrase("one set", "one of [first] sets of <count>")
def _one_set(count: int) -> int:
    return count


@phrase("one set each", "<first:one set> [and] (<last:one set>|<rest:one set each>)")
def _one_set_each(first: int, last: int = 0, rest: Counts = ()) -> Counts:
    return (first, *(rest or (last,)))


@form(
    "<_:hand> may [only] use <sizes:one set each> [in addition to their [two] down cards]",
    "A hand may use one of the flops, one of the turns and the river.",
)
def _from_each_deal(sizes: Counts) -> Use:
    return Use(((Limit("each deal", None, sizes),),))
