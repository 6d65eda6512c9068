"""The ranking that a game's rules give each side of the pot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pokerlab.cards import DECK, Card
from pokerlab.hands import Ranking, ranking
from pokerlab.hands.targets import Target
from pokerlab.rules import nodes as n
from pokerlab.rules.refusals import need


@lru_cache(maxsize=1024)
def ranking_of(
    side: str,
    rules: Sequence[tuple[n.Rule, n.Rank]],
    house: n.House,
    deck: Sequence[Card],
    cards: int,
) -> Ranking:
    """``cards`` is how many a hand is picked from, or 0 if that is not fixed."""
    low = side == "low"
    named = [x for _, x in rules if x.side in (None, side) and not x.above]
    if named and (aim := named[-1].aim):
        scale, suit = named[-1].scale, named[-1].doubled
        values = (tuple(x * (1 + (c.suit == suit)) for x in scale[c.rank - 2]) for c in DECK)
        return Ranking(kind="target", low=low, target=Target(aim[0], tuple(values), aim[1]))
    named = [x for x in named if not x.aim]
    if named and named[-1].scale:
        points = tuple(map(min if low else max, named[-1].scale))
        return Ranking(kind="points", low=low, points=points)
    stated = [x.name for x in named if x.side and x.name]
    name = stated[-1] if stated else "deuce-to-seven" if low else "high"
    if name == "deuce-to-seven" and house.low_aces:
        name = "ace-to-six"
    found = ranking(name)
    ranks = tuple({card.rank for card in deck if card.rank})
    if found.kind != "poker":
        return replace(found, ranks=ranks)
    small = [x.name for x in named if not x.side and x.name]
    if house.short_straights:
        small = small or {3: ["three-card"], 4: ["four-card"]}.get(cards, [])
    if small:
        model = ranking(small[-1])
        found = replace(found, size=model.size, order=model.order)
    order = list(found.order)
    lifts = [(rule, x.above) for rule, x in rules if x.above]
    for rule, pair in lifts:
        need(set(pair) <= set(order), "hands of this size have no such category", rule)
    # A later rule overrides its own opposite. Lifting one hand can undo another's lift.
    lifts = list({frozenset(pair): (rule, pair) for rule, pair in lifts}.values())
    for _, (better, worse) in lifts * len(order):
        if order.index(better) > order.index(worse):
            order.remove(better)
            order.insert(order.index(worse), better)
    for rule, (better, worse) in lifts:
        in_order = order.index(better) <= order.index(worse)
        need(in_order, "it and the other rules rank the hands in a circle", rule)
    return replace(
        found,
        order=tuple(order),
        ranks=ranks,
        straights=found.straights and house.straights is not False,
        flushes=found.flushes and house.flushes is not False,
        wheel=found.wheel and (house.wheel or (2 if 2 in ranks else 0)),
    )
