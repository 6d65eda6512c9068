"""Which cards a hand wants most, by rules of thumb that follow from the game's ranking.

Nothing here samples, and only home hands are scored. The odds have a compiled twin of ``for_high``,
``for_low`` and ``for_badugi`` in ``probability/lockstep/kernels.py``: change the two together.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from pokerlab.bots.totals import nearness
from pokerlab.cards import ACE, CARDS, DECK, JOKERS, QUEEN, TWINS, UNKNOWN, Card, card_of
from pokerlab.engine import holdings, picking
from pokerlab.hands import Option, best_of
from pokerlab.hands.home_hands import HOME_HANDS
from pokerlab.hands.rankings import FLUSH, HIGH_CARD, PAIR, SETS, STRAIGHT, STRAIGHT_FLUSH
from pokerlab.hands.scores import values_of
from pokerlab.hands.selection import best_badugi
from pokerlab.rules.plan import Plan

# How much a high hand has already, counted in the low cards that would be worth as much.
NOTHING, ONE_PAIR, MADE = 0, 1, 9
# After one draw, a low is about the best of so many unpaired hands. More draws raise that steeply.
RIVALS = 4


class Wants(NamedTuple):
    """A hand's cards, most wanted first. It would replace all but the first ``keep``."""

    cards: list[Card]
    keep: int
    made: int = NOTHING


class Aim:
    """What one side of the pot asks of a hand, worked out once."""

    def __init__(self, plan: Plan, side: str) -> None:
        self.plan, self.side = plan, side
        self.ranking = ranking = plan.rankings[side]
        by_kind = {"target": _for_target, "points": _for_points, "badugi": for_badugi}
        self.sort = by_kind.get(ranking.kind, for_low if ranking.low else for_high)
        if ranking.home_hands:
            self.sort = _for_home_hands
        elif ranking.size == 1:
            self.sort = _for_one_card
        self.value = [ranking.value(rank) for rank in range(ACE + 1)]
        self.rising = {
            card: self.value[card.rank] for card in (*CARDS, *TWINS.values())
        }.__getitem__
        self.flushes = ranking.kind == "poker" and ranking.allows(FLUSH)
        runs = ranking.runs if ranking.kind == "poker" and ranking.allows(STRAIGHT) else ()
        ace = self.value[ACE]
        self.runs = [sum(1 << (ace if v == 1 else v) for v in run) for run in runs[::-1]]
        self.place = {name: place for place, name in enumerate(ranking.order)}
        # The category of a hand whose two largest sets are of these sizes.
        self.shapes = {(*sizes, 1)[:2]: name for name, sizes in SETS.items() if name in self.place}
        self.own = max(
            sum(source.most for source in way.sources if source.zone != "common")
            for way in plan.ways
        )
        bar = values_of(plan.qualifiers.get(side, -1), ranking)
        self.top = bar[0] if bar and ranking.low else ACE
        values = ranking.values
        # The highest cards worth holding for a low, or standing pat on, as the draws run out.
        self.lows = [min(values[min(at, len(values) - 1)], self.top) for at in (6, 7, 8, 9)]
        worths = [ranking.worth(card) for card in DECK if ranking.points]
        self.mean_points = sum(worths) / len(DECK)
        ranks = [card.rank for card in plan.deck if card.rank]
        self.suits_alike = not plan.twins and len(ranks) == 4 * len(set(ranks))
        self._near: dict[tuple[int, int], list[int]] = {}

    def low_enough(self, draws: int) -> tuple[int, int]:
        """The highest card to hold on to, and to stand pat on, with so many draws left."""
        # At the last draw a pat jack, in deuce-to-seven, is the favourite over any draw.
        return self.lows[draws <= 1], self.lows[1 + (draws <= 1) + (draws == 1)]

    def within_one(self, held: int, short: int) -> list[int]:
        """The straights that these ranks make, or miss by one card, given ``short`` are needed."""
        if (held, short) not in self._near:
            self._near[held, short] = [x for x in self.runs if (x & held).bit_count() >= short - 1]
        return self._near[held, short]


@lru_cache(maxsize=256)
def aims_of(plan: Plan) -> tuple[tuple[Aim, ...], tuple[int, ...]]:
    """The game's sides, high first, and how many draws are left at each step."""
    draws = ["draw" in step.footprint.does for step in plan.steps]
    sides = tuple(Aim(plan, side) for side in ("high", "low") if side in plan.sides)
    return sides, tuple(sum(draws[at:]) for at in range(len(draws)))


def wants(position: picking.Position, hand: Sequence[Card]) -> Wants:
    """Sort a hand for the side of the pot that it is nearer to."""
    plan = position.plan
    aims, draws = aims_of(plan)
    hand = [card for card in hand if card is not UNKNOWN]
    commons = picking.face_up(position, "common") if position.board else []
    left = draws[position.step]
    found = _sorted_for(aims[0], position, hand, commons, left)
    if len(aims) > 1:
        # The low cards that it would take to give up the high, which may be more than a hand has.
        most = min(aims[1].ranking.size, len(hand))
        enough = found.made + max(most - 2, 1)
        if enough <= most or aims[1].ranking.adds_up:
            low = _sorted_for(aims[1], position, hand, commons, left)
            found = low if low.keep >= enough else found
    if plan.split_card and (claim := _claim(position, hand)):
        keep = found.keep + (claim not in found.cards[: found.keep])
        return Wants([claim, *(card for card in found.cards if card != claim)], keep, found.made)
    return found


def _claim(position: picking.Position, hand: Sequence[Card]) -> Card | None:
    """A split card that is good enough to hold on to."""
    split = position.plan.split_card
    assert split
    card = next(iter(picking.picked(position, split.cards, hand)), None)
    good = split.cards.which not in ("high", "low") or holdings.split_score(position, card) >= 10
    return card if good else None


def _sorted_for(
    aim: Aim, position: picking.Position, hand: list[Card], commons: list[Card], draws: int
) -> Wants:
    if not aim.plan.wilds:
        return aim.sort(aim, hand, commons, 0, draws)
    wild, bugs = picking.wilds(position, hand, aim.side)
    wild = wild | bugs if bugs else wild
    wilds = [card for card in hand if card in wild]
    blanks = [card for card in hand if not card.rank and card not in wild]
    hand = [card for card in hand if card.rank and card not in wild]
    loose = len(wilds) + len(wild.intersection(commons))
    commons = [card for card in commons if card.rank and card not in wild]
    found = aim.sort(aim, hand, commons, loose, draws)
    return Wants(wilds + found.cards + blanks, len(wilds) + found.keep, found.made)


def _first(core: list[Card], hand: list[Card], made: int = NOTHING) -> Wants:
    count = len(core)
    if core != hand[:count]:
        hand = core + [card for card in hand if card not in core]
    return Wants(hand, count, made)


def for_high(aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int) -> Wants:
    size, value = aim.ranking.size, aim.value
    counts, suits, held = [0] * (ACE + 1), [0, 0, 0, 0], 0
    for card in hand + commons:
        rank = card.rank
        counts[rank] += 1
        suits[card.suit] += 1
        held |= 1 << value[rank]
    ranks_held = held.bit_count()
    # Among odd cards, a suited one is worth a couple of ranks.
    suited = 2.5 * aim.flushes
    hand = sorted(
        hand,
        key=lambda c: (
            -100 * counts[c.rank] - value[c.rank] - suited * (counts[c.rank] < 2 <= suits[c.suit])
        ),
    )
    unpaired = ranks_held == len(hand) + len(commons) > 0
    second, first = (1, 1) if unpaired else sorted(counts)[-2:]
    first = min(first + wilds, size)
    second = 2 if second >= 2 and first + 2 <= size else 1
    shape = aim.shapes.get((first, second), HIGH_CARD)
    short = size - wilds  # the natural cards that a straight or a flush needs
    flush: list[Card] = []
    if aim.flushes and (longest := max(suits)) >= short - 1:
        suit = suits.index(longest)
        flush = [card for card in hand + commons if card.suit == suit]
    runs = aim.within_one(held, short) if ranks_held >= short - 1 else []
    if (flush or runs) and aim.own >= len(hand) - 2:
        name, core = _pattern(aim, hand, flush, runs, held, short)
        if name and aim.place[name] < aim.place[shape]:
            return _first(core, hand, MADE)
        if core and (shape == HIGH_CARD or (shape == PAIR and wilds)):
            return _first(core, hand, ONE_PAIR)
    sets = [] if unpaired else [card for card in hand if counts[card.rank] > 1]
    if sets:
        if sets[0].rank != sets[-1].rank:
            ranks = list(dict.fromkeys([card.rank for card in sets]))[:second]
            sets = [card for card in sets if card.rank in ranks]
        core = sets[: min(size, aim.own)]
        return _first(core, hand, MADE if first + second > 4 else first + second - 2 + (first > 2))
    best = [card for card in hand if value[card.rank] >= QUEEN - 2 * wilds]
    best.sort(key=aim.rising, reverse=True)
    alone = wilds or (best and best[0].rank == ACE)
    return _first(best[: 1 if alone else 2], hand, max(first - 1 + (first > 2), 0))


def _for_home_hands(
    aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int
) -> Wants:
    usual, loose = for_high(aim, hand, commons, wilds, draws), JOKERS[:wilds]
    cards = [*hand, *commons, *loose]
    best = best_of([Option(((cards, 0, len(cards)),), frozenset(loose))], aim.ranking)
    if not best or not (home := HOME_HANDS.get(best.category)):
        return usual
    core = [card for card in best.cards[: home.size] if card in hand]
    return _first(core, usual.cards, MADE if home.size == aim.ranking.size else ONE_PAIR)


def _for_one_card(aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int) -> Wants:
    way, values = -1 if aim.ranking.low else 1, aim.ranking.values
    hand = sorted(hand, key=lambda card: -way * aim.rising(card))
    good = any(way * (aim.rising(card) - values[len(values) // 2]) >= 0 for card in hand)
    return Wants(hand, int(good and not wilds))


def _pattern(
    aim: Aim, hand: list[Card], flush: list[Card], runs: list[int], held: int, short: int
) -> tuple[str, list[Card]]:
    """The best straight or flush and its cards. With no name, they are a good draw to one."""
    value = aim.value

    def along(run: int, cards: list[Card]) -> list[Card]:
        one_each = {card.rank: card for card in cards[::-1] if run >> value[card.rank] & 1}
        return [card for card in hand if one_each.get(card.rank) is card]

    made = {}
    if len(flush) >= short > 0:
        in_suit = sum(1 << value[card.rank] for card in flush)
        for run in runs:
            if (run & in_suit).bit_count() >= short:
                return STRAIGHT_FLUSH, along(run, flush)
        best = sorted(flush, key=lambda card: -value[card.rank])[:short]
        made[FLUSH] = [card for card in best if card in hand]
    if whole := [run for run in runs if (run & held).bit_count() >= short]:
        made[STRAIGHT] = along(whole[0], hand)
    if made:
        name = min(made, key=aim.place.__getitem__)
        return name, made[name]
    if short < 4:
        return "", []  # A draw to two or three cards is no better than a high card.
    if flush:
        return "", [card for card in hand if card in flush]
    # Only an open-ended draw is worth it: the same cards lie in two straights.
    parts = [run & held for run in runs]
    return "", next((along(part, hand) for part in parts if parts.count(part) > 1), [])


def for_low(aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int) -> Wants:
    value, size = aim.value, aim.ranking.size
    hand = sorted(hand, key=aim.rising)
    seen = {card.rank for card in commons} if commons else set()
    odd, paired = [], []
    for card in hand:
        if card.rank in seen:
            paired.append(card)
        else:
            odd.append(card)
            seen.add(card.rank)
    hold, stand = aim.low_enough(draws)
    room = max(size - wilds, 0)
    while len(odd) >= size and not wilds and _spoiled(aim, odd[:size]):
        # The highest goes if it is too high to hold, or another card can take its place.
        spare = len(odd) > size and value[odd[size].rank] <= stand
        top = spare or value[odd[size - 1].rank] > hold
        at = size - 1 if top else _breaker(aim, _suits_renamed(aim, odd[:size]), draws)
        paired.insert(0, odd.pop(at))
    if len(odd) >= room > 0 and value[odd[room - 1].rank] <= stand:
        return Wants(odd + paired, room, MADE)
    return Wants(odd + paired, sum([value[card.rank] <= hold for card in odd[:room]]))


def _suits_renamed(aim: Aim, cards: list[Card]) -> tuple[Card, ...]:
    """One hand for all that differ only in which suit is which, so that one answer serves them."""
    suits = [*dict.fromkeys(card.suit for card in cards)]
    return tuple(card_of(x.rank, suits.index(x.suit)) if aim.suits_alike else x for x in cards)


@lru_cache(maxsize=4096)
def _breaker(aim: Aim, cards: tuple[Card, ...], draws: int) -> int:
    """Which card to throw from a straight or a flush, so as to leave the best draw to a low."""

    def draw(at: int) -> float:
        kept = [*cards[:at], *cards[at + 1 :]]
        held, suit = _values(aim, kept), kept[0].suit if _one_suit(aim, kept) else None
        return sum(
            _worth(aim, held | 1 << aim.value[x.rank], draws)
            for x in aim.plan.deck
            if x.rank and x.suit != suit and x not in cards
        )

    return max(reversed(range(len(cards))), key=draw)


@lru_cache(maxsize=4096)
def _worth(aim: Aim, held: int, draws: int) -> float:
    """The chance that a low of mixed suits is the best, given a bit for each of its values."""
    values, size = aim.ranking.values, aim.ranking.size
    places = [place for place, value in enumerate(values) if held >> value & 1]
    if len(places) < size or held in aim.runs:
        return 0.0
    # There is one unpaired low for each set of ranks, and they rank in the order counted here.
    better = sum(comb(place, nth) for nth, place in enumerate(places, 1))
    return float((1 - better / comb(len(values), size)) ** (RIVALS * max(draws, 1) ** 3))


def _values(aim: Aim, cards: list[Card]) -> int:
    return sum([1 << aim.value[card.rank] for card in cards])


def _one_suit(aim: Aim, cards: list[Card]) -> bool:
    return aim.flushes and len({card.suit for card in cards}) == 1


def _spoiled(aim: Aim, cards: list[Card]) -> bool:
    """Whether a low is a straight or a flush, where those count against it."""
    return _one_suit(aim, cards) or _values(aim, cards) in aim.runs


def for_badugi(aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int) -> Wants:
    value, ranking = aim.value, aim.ranking
    hand = sorted(hand, key=aim.rising, reverse=not ranking.low)
    lowest = {card.suit: card for card in hand[::-1]}
    best = list(lowest.values())
    if len({card.rank for card in best}) < len(best):
        best = list(best_badugi(Option(((hand, 0, ranking.size),)), ranking)[1])
    best = [card for card in hand if card in best][: max(ranking.size - wilds, 0)]
    short = ranking.size - wilds - len(best)
    if short <= 0:
        return _first(best, hand, MADE)
    found = _first(best, hand)
    if ranking.low and (draws > 1 or short > 1):
        return Wants(found.cards, sum([value[card.rank] <= aim.lows[1] for card in best]))
    return found


def _for_points(aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int) -> Wants:
    ranking = aim.ranking
    way = 1 if ranking.low else -1
    cost = {card: way * ranking.worth(card) for card in hand}
    usual = way * aim.mean_points
    return Wants(sorted(hand, key=cost.__getitem__), sum(cost[card] <= usual for card in hand))


def _for_target(aim: Aim, hand: list[Card], commons: list[Card], wilds: int, draws: int) -> Wants:
    plan = aim.plan
    without = {card: nearness(plan, [other for other in hand if other != card]) for card in hand}
    near = nearness(plan, hand) >= 0.5
    return Wants(sorted(hand, key=without.__getitem__), len(hand) - (not near), MADE * near)
