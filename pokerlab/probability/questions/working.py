"""The working for an exact answer: the shortest of the formulas that a textbook might give."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pokerlab.cards import ACE, DECK
from pokerlab.probability.questions import formulas as f
from pokerlab.probability.questions import terms
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.leaves import (
    Leaf,
    Uncountable,
    ceilings,
    everywhere,
    is_ordered,
    pushed,
)
from pokerlab.probability.questions.solving import counted
from pokerlab.probability.questions.terms import MOST_TERMS, ONE, Way


def working(event: t.Event, given: t.Event | None, dealing: Dealing) -> f.Formula | None:
    """A formula for the chance of the event, or None if there is no short one."""
    if not given or given == t.CERTAIN:
        way = _shortest(event, dealing)
        return way and _as_chance(way)
    top, bottom = _shortest(t.joined(t.All, (given, event)), dealing), _shortest(given, dealing)
    if not top or not bottom or not f.total(bottom.terms).value:
        return None
    if top.whole == bottom.whole:
        return f.ratio(f.total(top.terms), f.total(bottom.terms))
    return f.ratio(_as_chance(top).within(f.PRODUCT), _as_chance(bottom))


def _as_chance(way: Way) -> f.Formula:
    (times, first), *rest = way.terms or [(0, ONE)]
    if (times, first) == (1, way.whole) and rest and way.whole != ONE:
        return f.total([(1, ONE), (-1, f.ratio(f.total((-n, x) for n, x in rest), way.whole))])
    return f.ratio(f.total(way.terms), way.whole)


def _shortest(event: t.Event, dealing: Dealing) -> Way | None:
    def length(way: Way) -> tuple[int, bool]:
        return len({term for _, term in way.terms}), any(times < 0 for times, _ in way.terms)

    with suppress(Uncountable):
        ways = [
            way for way in _ways(pushed(event, dealing), dealing) if length(way)[0] <= MOST_TERMS
        ]
        return min(ways, key=length, default=None)
    return None


def _ways(event: t.Event, dealing: Dealing) -> Iterator[Way]:
    yield from _by_symmetry(event, dealing)
    event = event.mapped(lambda part: _as_counts(part, dealing))
    leaves = list(ceilings([event]))
    if not leaves or any(is_ordered(leaf) or leaf.only != t.ANY_CARD for leaf in leaves):
        return
    yield from terms.by_counts(event, leaves, dealing)
    size = leaves[0].scope.size
    if (
        size
        and len({leaf.scope for leaf in leaves}) == 1
        and not dealing.replace
        and not dealing.fixed
    ):
        for method in (terms.by_categories, terms.by_exclusion, terms.by_shapes):
            yield from method(event, leaves, size, dealing)


def _as_counts(part: Any, dealing: Dealing) -> Any:
    """A comparison of the highest or lowest rank, as one of counts."""

    match part:
        case t.Compare(
            Leaf(t.Places(places) as scope, t.Extreme(by_, highest, ace), t.ANY_CARD),
            relation,
            t.Constant(n),
        ):
            if not places or any(card.joker for card in dealing.deck):
                return part

            def some(test: str) -> t.Event:
                values = ((card, t.group_of(card, by_)) for card in DECK)
                kind = frozenset(
                    x for x, v in values if t.RELATIONS[test](ace if v == ACE else v, n)
                )
                return t.compared(Leaf(scope, t.Count(kind)), ">=", 1)

            outward = ">" if highest else "<"
            reaches, passes = some(outward + "="), some(outward)
            if relation == "=":
                return t.All((reaches, t.Not(passes)))
            if relation[0] == outward:
                return reaches if relation[1:] else passes
            return t.Not(passes if relation[1:] else reaches)
    return part


def _by_symmetry(event: t.Event, dealing: Dealing) -> Iterator[Way]:
    if dealing.fixed or dealing.replace:
        return
    deck = dealing.stock
    match event:
        case t.Compare(Leaf(_, t.Position(one, 1)), "<", Leaf(_, t.Position(other, 1))):
            # Of all the cards of either kind, any is as likely as another to come first.
            first, either = sum(x in one - other for x in deck), sum(x in one | other for x in deck)
            factors = [f.share(first, either or 1)]
            if either and dealing.cards <= len(deck) - either:
                none = f.ratio(
                    f.choose(len(deck) - either, dealing.cards), f.choose(len(deck), dealing.cards)
                )
                factors.append(f.total([(1, ONE), (-1, none)]))
            yield Way([(1, f.product(factors))], ONE)
        case t.Compare(
            Leaf(t.Places((a,)), t.Extreme() as x, t.ANY_CARD),
            relation,
            Leaf(t.Places((b,)), y, t.ANY_CARD),
        ):
            groups = [t.group_of(card, x.by) for card in deck]
            sizes = {groups.count(group) for group in groups}
            if a != b and x == y and len(sizes) == 1 and None not in groups:
                tie = f.share(sizes.pop() - 1, len(deck) - 1)
                half = f.ratio(f.total([(1, ONE), (1 if relation[1:] else -1, tie)]), f.number(2))
                yield Way([(1, tie if relation == "=" else half)], ONE)


def tallied(event: t.Event, given: t.Event, dealing: Dealing, chance: Any) -> f.Formula | None:
    """Failing a formula, the number of hands that have it, over the number of hands."""
    with suppress(Uncountable):
        leaves = ceilings([pushed(event, dealing), pushed(given, dealing)])
        if dealing.replace or any(is_ordered(x) or x.scope != everywhere(dealing) for x in leaves):
            return None
        hands = f.choose(len(dealing.stock), dealing.unknown)
        if given != t.CERTAIN:
            met = counted([], given, dealing)
            hands = f.number(int(met.total)) if met else ONE
        if hands.value > 1:
            return f.ratio(f.number(int(chance * hands.value)), hands)
    return None


def general_term(quantity: t.Quantity, dealing: Dealing) -> f.Formula | None:
    """The chance that a quantity is k, for the distributions that have names."""
    with suppress(Uncountable):
        leaf, size = pushed(quantity, dealing), len(dealing.stock)
        kind = getattr(getattr(leaf, "measure", None), "cards", ())
        some = sum(card in kind for card in dealing.stock)
        if dealing.fixed or not 0 < some < size:
            return None
        hit, miss = f.share(some, size), f.share(size - some, size)
        match leaf:
            case Leaf(t.Places(places), t.Count()) if dealing.replace:
                n = len(places)
                return f.product([f.choose_any(n, "k"), f.power(hit, "k"), f.power(miss, f"{n}-k")])
            case Leaf(t.Places(places), t.Count()) if len(places) < size:
                ways = [f.choose_any(some, "k"), f.choose_any(size - some, f"{len(places)}-k")]
                return f.ratio(f.product(ways), f.choose(size, len(places)))
            case Leaf(_, t.Position(_, 1)) if dealing.replace:
                return f.product([f.power(miss, "k-1"), hit])
            case Leaf(_, t.Position(_, nth)) if 0 < nth <= some and not dealing.replace:
                ways = [f.choose_any("k-1", nth - 1)] * (nth > 1)
                ways += [f.choose_any(f"{size}-k", some - nth)] * (nth < some)
                return f.ratio(f.product(ways), f.choose(size, some))
    return None
