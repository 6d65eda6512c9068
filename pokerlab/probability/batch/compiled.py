"""The fast path, for games whose deal is fixed in advance: fill an outline's slots and score."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from math import comb, gcd, lcm, prod

import numpy as np
from numpy.typing import NDArray

from pokerlab.cards import CARDS, DECK
from pokerlab.hands import Ranking
from pokerlab.hands.rankings import HIGH_CARD
from pokerlab.hands.scores import LOW, shape_of, values_of
from pokerlab.probability.batch import kernels
from pokerlab.probability.batch.deals import Reading
from pokerlab.probability.batch.masks import BIT, CARD_AT, Masks, count, mask_of
from pokerlab.probability.batch.scoring import Choice, best_scores, is_direct
from pokerlab.probability.replay.outline import NotFixed, Outline, Slots
from pokerlab.probability.tally import NO_SHOW, Cards, Grid, Showdowns

BATCH = 32_768
_MOST_SEARCHED = 26  # cards in one option; the search's lists grow as this choose five
_KNOWN = {str(card): BIT[card] for card in CARDS}


class Compiled:
    """Unknown cards that always go together form a group, so their order is never dealt."""

    threaded = True
    estimated = False

    def __init__(self, outline: Outline, *, detailed: bool) -> None:
        self.outline, self.detailed = outline, detailed
        self.rankings = {s: r for s, r in outline.plan.rankings.items() if s in outline.plan.sides}
        self.low_cards = _qualifying_cards(outline)
        unions: list[Slots] = []

        def note(slots: Slots) -> Masks:
            unions.append(slots)
            return np.zeros(1, np.int64)

        self.cost = self._rehearse(Reading(outline, note))
        if detailed:
            unions += [(x,) for row in (*outline.hands, outline.board, outline.table) for x in row]
        self._group([*unions, (outline.watched,) if outline.watched else ()])

    def _rehearse(self, reading: Reading) -> float:
        """Ask for all that a showdown needs, and reckon the seconds that one takes."""
        outline = self.outline
        nanoseconds = 60 + 25 * len(outline.deaths)
        for seat in outline.active:
            for side, ranking in self.rankings.items():
                wild = any(x.side in (None, side) for x in outline.plan.wilds)
                bugs = any(x.role == "bug" for x in outline.plan.wilds)
                for choice in reading.choices(seat, side):
                    nanoseconds += _work(choice, ranking, bugs or (wild and ranking.low))
                nanoseconds += 30 + 3 * len(outline.hands[seat])
            if outline.plan.split_card:
                reading.split_score(seat)
        return nanoseconds / 1e9

    def _group(self, unions: list[Slots]) -> None:
        outline = self.outline
        unknown = {slot for slots in unions for slot in slots if slot not in _KNOWN}
        groups: dict[tuple[int, tuple[int, ...]], list[str]] = {}
        # A card that plays no part still matters if it cannot be just any card.
        for slot in sorted(unknown | outline.barred.keys()):
            barred = outline.barred.get(slot, ())
            reach = sum(card.rank not in barred for card in outline.unseen)
            uses = tuple(i for i, slots in enumerate(unions) if slot in slots)
            groups.setdefault((reach, uses), []).append(slot)
        order = sorted(groups)
        self.group_of = {slot: i for i, key in enumerate(order) for slot in groups[key]}
        self.sizes = np.array([len(groups[key]) for key in order], np.int64)
        self.reaches = np.array([reach for reach, _ in order], np.int64)
        bars = set(outline.barred.values())
        deck = sorted(outline.unseen, key=lambda card: sum(card.rank in bar for bar in bars))
        self.deck = np.array([BIT[card] for card in deck], np.int64)
        self.pools: list[int] = (self.reaches - self.sizes.cumsum() + self.sizes).tolist()
        self.size: int = prod(map(comb, self.pools, self.sizes.tolist()))
        self.batch = max(256, min(BATCH, round(0.05 / self.cost)))

    def dealt(self, seed: int, deals: int) -> Grid:
        out = np.empty((len(self.sizes), deals), np.int64)
        kernels.deal(self.deck, self.sizes, self.reaches, np.uint64(seed), self.deck.copy(), out)
        return out

    def sample(self, seed: int, deals: int) -> Showdowns:
        return self.showdowns(self.dealt(seed, deals))

    def parts(self) -> Iterable[int]:
        return range(0, self.size, self.batch)

    def counted(self, start: int) -> Showdowns:
        """A batch of consecutive deals, from the one numbered ``start``."""
        out = np.empty((len(self.sizes), min(self.batch, self.size - start)), np.int64)
        chosen = np.zeros(len(self.sizes), np.int64)
        for group in reversed(range(len(chosen))):
            size = int(self.sizes[group])
            start, number = divmod(start, comb(self.pools[group], size))
            for place in reversed(range(self.pools[group])):
                if size and comb(place, size) <= number:
                    number, size = number - comb(place, size), size - 1
                    chosen[group] |= 1 << place
        pools = np.empty((len(chosen), 64), np.int64)
        kernels.count_through(self.deck, self.sizes, self.reaches, chosen, pools, out)
        return self.showdowns(out)

    def unions(self, dealt: Grid) -> Callable[[Slots], Masks]:
        @cache
        def union(slots: Slots) -> Masks:
            cards = np.full(dealt.shape[1], sum(_KNOWN.get(x, 0) for x in set(slots)), np.int64)
            for group in {self.group_of[x] for x in slots if x not in _KNOWN}:
                cards |= dealt[group]
            return cards

        return union

    def showdowns(self, dealt: Grid) -> Showdowns:
        outline, plan = self.outline, self.outline.plan
        reading = Reading(outline, self.unions(dealt))
        shape = len(outline.hands), dealt.shape[1]
        raw = {side: np.full(shape, NO_SHOW, np.int64) for side in plan.sides}
        for seat, side in product(outline.active, plan.sides):
            if side == "card":
                raw[side][seat] = reading.split_score(seat)
            else:
                choices = reading.choices(seat, side)
                short = reading.short(choices)
                if side == "low" and self.low_cards and not short.any():
                    choices = [_narrowed(choice, self.low_cards) for choice in choices]
                raw[side][seat] = best_scores(choices, self.rankings[side], short)
        scores = raw | {side: self._qualified(side, raw[side]) for side in plan.qualifiers}
        unit, shares, alone = self._divide(scores, raw, reading.champions)
        shown = {side: raw[side] for side in self.rankings}
        if len(shown) > 1:
            shown["low"] = scores["low"]
        if reading.champions is not None:
            early = reading.champions.any(axis=0)
            shown = {side: np.where(early, NO_SHOW, grid) for side, grid in shown.items()}
        watched = reading.union((outline.watched,)) if outline.watched else None
        cards = self._cards(reading) if self.detailed else None
        return Showdowns(
            unit,
            shares,
            alone,
            shown,
            self.rankings,
            watched=watched,
            cards=cards,
            moves=outline.moves,
        )

    def _qualified(self, side: str, scores: Grid) -> Grid:
        ranking = self.rankings[side]
        good = scores >= self.outline.plan.qualifiers[side]
        if side == "low":
            good &= (LOW - scores) >> 4 * (5 - ranking.size) & 15 > 0
        return np.where(good, scores, -1)

    def _divide(
        self, scores: dict[str, Grid], raw: dict[str, Grid], champions: NDArray[np.bool_] | None
    ) -> tuple[int, dict[str, Grid], NDArray[np.bool_]]:
        """The twin of ``engine.showdown``. A deal in which nobody qualifies pays nothing."""
        outline, first = self.outline, self.outline.plan.sides[0]
        chips = gcd(*(amount for amount, _ in outline.pots))
        weights = [amount // chips if chips else 1 for amount, _ in outline.pots]
        whole = len(scores) * lcm(*range(1, len(outline.active) + 1))
        unit = whole * sum(weights)
        kind = np.int64 if unit * BATCH < 2**62 else object
        ways = len(scores) * len(outline.active)
        shares: dict[str, Grid] = {}
        for weight, (_, seats) in zip(weights, outline.pots, strict=True):
            won = self._winners(scores, seats, champions)
            winners = {side: grid.sum(axis=0, dtype=np.uint8) for side, grid in won.items()}
            if not shares:
                finished = np.logical_or.reduce(list(winners.values()))
                alone = np.logical_or.reduce([won[side] & (winners[side] == 1) for side in won])
            else:
                # A side pot has to go to someone, qualified or not.
                unclaimed = ~np.logical_or.reduce(list(winners.values()))
                spare = self._winners(raw, seats, None)
                spare[first][list(seats)] |= ~np.logical_or.reduce(list(spare.values())).any(axis=0)
                won = {side: np.where(unclaimed, spare[side], won[side]) & finished for side in won}
                winners = {side: grid.sum(axis=0, dtype=np.uint8) for side, grid in won.items()}
            sides = np.add.reduce([n > 0 for n in winners.values()], dtype=np.uint8)
            parts = np.array([0, *(whole * weight // n for n in range(1, ways + 1))], kind)
            for side, grid in won.items():
                paid = grid * parts.take(sides * winners[side])
                shares[side] = shares[side] + paid if side in shares else paid
        return unit, shares, alone

    def _winners(
        self, scores: dict[str, Grid], seats: tuple[int, ...], champions: NDArray[np.bool_] | None
    ) -> dict[str, NDArray[np.bool_]]:
        plan = self.outline.plan
        rows = slice(None) if len(seats) == len(self.outline.hands) else list(seats)
        won = {}
        for side, grid in scores.items():
            won[side] = np.zeros(grid.shape, bool)
            won[side][rows] = grid[rows] == grid[rows].max(axis=0, initial=0)
            if side == "card" and plan.split_card and plan.split_card.ties_void:
                won[side] &= won[side].sum(axis=0) == 1
        if champions is not None:
            early = champions[rows].any(axis=0)
            for grid in won.values():
                grid &= ~early
            won[plan.sides[0]][rows] |= champions[rows]
        return won

    def _cards(self, reading: Reading) -> list[Cards]:
        outline, deals = self.outline, len(reading.none)

        def written(zone: str, slots: Slots) -> list[str]:
            columns = [reading.live(zone, (slot,)).tolist() for slot in slots]
            rows = zip(*columns, strict=True) if columns else [()] * deals
            return [" ".join([CARD_AT[bit] for bit in row if bit]) for row in rows]

        wilds = []
        for seat in range(len(outline.hands)):
            wild, bugs = reading.wilds(seat, None)
            wilds.append(count(reading.cards("hand", seat) & (wild | bugs)).tolist())
        hands = zip(*(written("hand", hand) for hand in outline.hands), strict=True)
        board = written("common", reading.slots("common", None))
        table = written("shown", outline.table)
        return list(map(Cards, hands, zip(*wilds, strict=True), board, table))


def _qualifying_cards(outline: Outline) -> int:
    """The cards that a qualifying low can use, if no other low is ever shown or paid. Else 0."""
    plan, ranking = outline.plan, outline.plan.rankings["low"]
    if "low" not in plan.qualifiers or "high" not in plan.sides or len(outline.pots) > 1:
        return 0
    bar = plan.qualifiers["low"]
    if ranking.kind != "poker" or not shape_of(bar, ranking) == ranking.order[-1] == HIGH_CARD:
        return 0
    return mask_of(card for card in DECK if ranking.value(card.rank) <= values_of(bar, ranking)[0])


def _narrowed(choice: Choice, cards: int) -> Choice:
    kept = choice.wild | choice.bugs | cards
    return choice._replace(parts=[part._replace(cards=part.cards & kept) for part in choice.parts])


def _work(choice: Choice, ranking: Ranking, awkward: bool) -> int:
    """Nanoseconds to score one option, roughly. ``awkward`` wilds need a search for some deals."""
    parts = choice.parts
    cards = sum(part.slots for part in parts)
    if ranking.kind == "points":
        return 80
    if ranking.kind == "badugi":
        if not ranking.low or not all(part.free(ranking) for part in parts):
            raise NotFixed
        return 8 * (cards // 4 + 1) ** 4
    direct = is_direct(parts, ranking) and cards >= ranking.size
    if cards > _MOST_SEARCHED and (awkward or ranking.low or not direct):
        raise NotFixed
    if direct and not awkward:
        return 35 + (comb(cards, 5) // 8 if ranking.low and cards < 12 else 0)
    spans = (range(min(p.least, p.slots), min(p.most, p.slots) + 1) for p in parts)
    full = [shares for shares in product(*spans) if sum(shares) == min(ranking.size, cards)]
    hands = sum(prod(comb(p.slots, k) for p, k in zip(parts, x, strict=True)) for x in full)
    return 40 + 25 * cards * max(len(full), 1) + 4 * hands
