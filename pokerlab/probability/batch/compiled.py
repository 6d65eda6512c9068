"""The fast path, for games whose deal is fixed in advance: fill an outline's slots and score."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property
from itertools import product

import numpy as np

from pokerlab.cards import DECK
from pokerlab.hands.rankings import HIGH_CARD
from pokerlab.hands.scores import shape_of, values_of
from pokerlab.probability.batch.contest import Contest
from pokerlab.probability.batch.deals import Reading
from pokerlab.probability.batch.groups import KNOWN, groups_of
from pokerlab.probability.batch.masks import CARD_AT, Masks, count, mask_of
from pokerlab.probability.batch.pots import BATCH, divide, qualified
from pokerlab.probability.batch.scoring import Choice, best_scores, work
from pokerlab.probability.replay.outline import Outline, Slots
from pokerlab.probability.tally import NO_SHOW, Cards, Grid, Showdowns, Tally, tally_of, trace_ends


class Compiled:
    """Deals an outline's unknown cards in ``groups``, and takes each deal to its showdown."""

    threaded = True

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
            rows = (*outline.hands, outline.board, outline.table, *outline.starts)
            unions += [(x,) for row in rows for x in row]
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
                    nanoseconds += work(choice, ranking, bugs or (wild and ranking.low))
                nanoseconds += 30 + 3 * len(outline.hands[seat])
            if outline.plan.split_card:
                reading.split_score(seat)
        return nanoseconds / 1e9

    def _group(self, unions: list[Slots]) -> None:
        groups, ranges = groups_of(self.outline, unions), self.outline.ranges
        self.groups, self.group_of, self.sizes = groups, groups.group_of, groups.sizes
        self._scoring, self.estimated = self.cost, bool(ranges and ranges.seats[1:])
        self.cost += ranges.cost if ranges else 0
        self.batch = max(256, min(BATCH, round(0.05 / self.cost)))

    @property
    def size(self) -> int:
        return self.groups.size

    @cached_property
    def contest(self) -> Contest | None:
        nothing = Reading(self.outline, lambda _: np.zeros(1, np.int64))
        return Contest(nothing, self.group_of) if Contest.serves(nothing) else None

    @property
    def cost_to_count(self) -> float:
        """The seconds for one deal of an exact count."""
        return self._scoring / (3 if self.contest and not self.outline.watched else 1)

    def dealt(self, seed: int, deals: int) -> Grid:
        return self.groups.dealt(seed, deals)

    def sample(self, seed: int, deals: int) -> Showdowns:
        return self.showdowns(self.dealt(seed, deals))

    def parts(self) -> Iterable[int]:
        return self.groups.parts(self.batch)

    def counted(self, start: int) -> Showdowns:
        """One of the ``parts`` that all the deals are cut into."""
        return self.showdowns(self.groups.listed(start, self.batch))

    def tally(self, dealt: Grid, counts: Masks | None = None, *, traced: bool = False) -> Tally:
        """The sum of some deals, of which each stands for so many if there are ``counts``."""
        if self.contest:
            ends = trace_ends(dealt.shape[1]) if traced else np.array(dealt.shape[1:])
            return self.contest.tally(dealt, counts, ends)
        shown = self.showdowns(dealt)
        if counts is None:
            return tally_of(shown, traced=traced)
        total = Tally()
        for run in np.split(np.arange(len(counts)), np.flatnonzero(np.diff(counts)) + 1):
            times = int(counts[run[0]])
            part = tally_of(replace(shown.only(run), weight=times))
            total.add(replace(part, deals=len(run) * times))
        return total

    def unions(self, dealt: Grid) -> Callable[[Slots], Masks]:
        @cache
        def union(slots: Slots) -> Masks:
            cards = np.full(dealt.shape[1], sum(KNOWN.get(x, 0) for x in set(slots)), np.int64)
            for group in {self.group_of[x] for x in slots if x not in KNOWN}:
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
        scores = raw | {side: qualified(plan, side, raw[side]) for side in plan.qualifiers}
        unit, shares, alone = divide(plan, outline.pots, scores, raw, reading.champions)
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
        starts = zip(*(written("shown", start) for start in outline.starts), strict=True)
        up = written("hand", tuple(x for hand in outline.hands for x in hand if x in outline.up))
        held = zip(*wilds, strict=True)
        return list(map(Cards, hands, held, board, table, [0] * deals, starts, up))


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
