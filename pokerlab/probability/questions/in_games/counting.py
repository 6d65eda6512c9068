"""Exact answers that list no deals, for questions about cards that come straight from the deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np

from pokerlab.cards import Card
from pokerlab.hands import Ranking
from pokerlab.hands.ranges import read_range
from pokerlab.hands.rankings import CARD_COUNTS, HIGH_CARD, TRIPS
from pokerlab.hands.scores import badugi_score, poker_score
from pokerlab.probability.counts.by_rank import count_hands
from pokerlab.probability.endings import Codes, Ends, Places, as_shown, slots_of
from pokerlab.probability.goals import Goal, Scores
from pokerlab.probability.questions import formulas as f
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.answers import Found
from pokerlab.probability.questions.dealing import Dealing
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.by_seat import (
    Dealer,
    OutOfReach,
    Team,
    classes_for,
    takes_of,
)
from pokerlab.probability.questions.in_games.evaluating import Scene, members, tallied
from pokerlab.probability.questions.in_games.fitting import as_makes, zones_of
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.probability.questions.solving import counted
from pokerlab.probability.questions.tree import ORDERED, Node, has
from pokerlab.probability.questions.vectors import Array, values_of
from pokerlab.probability.questions.working import tallied as as_a_share
from pokerlab.probability.questions.working import working
from pokerlab.probability.replay.outline import Outline, Slots
from pokerlab.reader.phrases.nouns import of_ranks
from pokerlab.rules.nodes.nouns import Part

Counted = tuple[Found, f.Formula | None]
_DIGIT = 1 << 16  # each answer of a pile is one digit of a number, so that answers add up
_MOST_COUNTED, _FEW_HANDS = 10, 4  # cards in a hand; pairs of ranks in a range


class Cases(Ends):
    """Stands in for deals: each row is a case, which gives the same cards or score to any asker."""

    def __init__(self, rows: Array) -> None:
        self._rows, self.size = rows, len(rows)

    def codes(self, zone: str, seat: int | None = None, places: Places = None) -> Codes:
        return self._rows

    def scores(self, seat: int, side: str) -> Scores:
        return self._rows


@dataclass(frozen=True)
class Counting:
    """Each way to count gives None for a question that is not of its kind."""

    table: Table
    outline: Outline
    nodes: Sequence[Node]
    given: t.Event

    def best(self, steps: int) -> Counted | None:
        outline = self.outline
        killed = (outline.deaths or outline.killed) and self._zones != {"start"}
        if killed or outline.barred or outline.ranges or self._zones & {"pot", "wilds", "discards"}:
            return None
        *nodes, given = (node.mapped(self._plain) for node in self._all)
        assert isinstance(given, t.Event)
        plain = replace(self, nodes=nodes, given=given)
        with suppress(OutOfReach):
            ranged = has((*nodes, given), g.InRange) and not has(
                (*nodes, given), g.Shows, g.Together
            )
            return (
                (None if ranged else plain.by_places(3 * steps))
                or plain.by_category()
                or plain.by_seat(steps)
            )
        return None

    @property
    def _all(self) -> tuple[Node, ...]:
        return *self.nodes, self.given

    def _plain(self, part: Any) -> Any:
        """In plain poker, a hand before the showdown is just what some cards make."""
        if not isinstance(part, g.SoFar):
            return part
        table, own = self.table, part.own
        band, free = table.band(part.goal), not part.shared or table.any_cards_play
        if not (free and table.usual(band.side)):
            return part
        if not part.shared:
            return _plainly(own, None, band.goal, 0) or part
        every = g.Together((own, part.shared))
        two = len(self._slots(own)) == 2
        made = _plainly(every, own, band.goal, len(self._slots(every)))
        return made if made and (two or not part.goal.pocket) else part

    @property
    def _zones(self) -> set[str]:
        return zones_of(*self._all)

    @property
    def _event(self) -> t.Event | None:
        """The one event, if this is a question of chance."""
        node = self.nodes[0]
        inner = node
        while isinstance(inner, t.Of):
            inner = inner.part
        return node if isinstance(node, t.Event) and isinstance(inner, t.Event) else None

    def _slots(self, subject: t.Subject, them: int = 0) -> Slots:
        match subject:
            case g.Held(zone, seat):
                return slots_of(self.outline, zone, them if seat == g.THEM else seat)
            case g.Middle(zone, _, places):
                return slots_of(self.outline, zone, None, places)
            case g.Together(zones):
                return tuple(slot for zone in zones for slot in self._slots(zone, them))
        raise OutOfReach

    def _playable(self, seat: int) -> Slots | None:
        """A seat's cards and the commons, if any of them may play."""
        outline = self.outline
        if not (self.table.any_cards_play and self.table.fixed_wilds and seat in outline.active):
            return None
        board = [x for x in slots_of(outline, "board", None) if x in outline.up]
        return (*outline.hands[seat], *board)

    def _pooled(self, part: Any) -> Any:
        """Whether anyone has an ace is whether there is one among all their cards, and a
        narrow range is so many cards of some ranks."""
        match part:
            case t.Of(g.Held(seat=seat) as own, g.InRange(text)) if seat >= 0:
                few = len(self._slots(own)) == 2 and _by_ranks(text)
                return t.joined(t.All, (t.Of(own, x) for x in t.conjuncts(few))) if few else part
            case g.Several(
                g.Crowd(
                    t.Of(g.Held() as own, t.Compare(t.Count() as count, ">=", t.Constant(1)))
                ) as crowd,
                least,
                most,
                False,
            ) if (least, most) in ((1, t.MANY), (0, 0)):
                hands = tuple(own.but(seat=seat) for seat in members(crowd, self.table))
                return t.Of(g.Together(hands), t.compared(count, ">=" if least else "=", least))
        return part

    def by_places(self, steps: int) -> Counted | None:
        """As a question about a deck, with each subject at some places of one deal."""
        pooled = [node.mapped(self._pooled) for node in self._all]
        if has(pooled, g.Crowd, g.HandOf, g.Beats, g.SoFar, g.InRange):
            return None
        deck, unseen = self.table.plan.deck, set(self.outline.unseen)
        fixed = tuple(card for card in deck if card not in unseen)
        order: dict[str, int] = {card: at for at, card in enumerate(fixed, 1)}

        def at(slots: Slots) -> t.Places:
            return t.Places(tuple(order.setdefault(slot, len(order) + 1) for slot in slots))

        def placed(part: Any) -> Any:
            if isinstance(part, t.Of) and isinstance(part.subject, g.Zone):
                return t.Of(at(self._slots(part.subject)), part.part)
            if not isinstance(part, g.Shows):
                return part
            band, slots = self.table.band(part.goal), self._playable(part.seat)
            own = self.outline.hands[part.seat]
            shared = slots is not None and len(slots) > len(own)
            if not (slots and self.table.usual(band.side)):
                raise OutOfReach
            made = _plainly(at(slots), at(own) if shared else None, band.goal, len(slots))
            if not made or (band.goal.pocket and shared and len(own) != 2):
                raise OutOfReach
            return made

        try:
            *nodes, given = (node.mapped(placed) for node in pooled)
        except OutOfReach:
            return None
        if len(order) == len(fixed):
            return None
        if not fixed:
            whole = t.Places(tuple(order.values()))
            *nodes, given = (
                node.mapped(lambda x: x.part if isinstance(x, t.Of) and x.subject == whole else x)
                for node in (*nodes, given)
            )
        dealing = Dealing(deck, len(order), fixed=fixed)
        assert isinstance(given, t.Event)
        given = t.joined(t.All, t.conjuncts(given))
        found = counted(nodes, given, dealing, steps)
        event = nodes[0] if self._event and found and found.total else None
        if not (found and isinstance(event, t.Event)):
            return (found, None) if found else None
        chance = Fraction(found.weights.get((True,), 0), found.total)
        return found, working(event, given, dealing) or as_a_share(event, given, dealing, chance)

    def by_category(self) -> Counted | None:
        """For one seat's hand with none of its cards known, as ``frequencies`` counts it."""
        table, parts = self.table, [part for node in self._all for part in node.parts(Part)]
        bands = [table.band(x.goal) for x in parts if isinstance(x, g.Shows)]
        asked = {(x.seat, x.side) for x in parts if isinstance(x, g.HandOf)}
        asked |= {(x.seat, table.band(x.goal).side) for x in parts if isinstance(x, g.Shows)}
        if self._zones != {"hands"} or len(asked) != 1 or has(self._all, g.Crowd, g.Beats):
            return None
        ((seat, side),) = asked
        ranking, slots = table.plan.rankings[side], self._playable(seat) or ()
        odd = ranking.adds_up or ranking.home_hands or ranking.rank_order or ranking.suits
        finer = any(len(band.goal.ranks) > ranking.low for band in bands) or any(
            band.goal.ranks and band.goal.category in t.CATEGORIES for band in bands
        )
        unknown = all(slot[0] == "?" for slot in slots)
        if odd or finer or not unknown or not ranking.size <= len(slots) <= _MOST_COUNTED:
            return None
        deck = frozenset(self.outline.unseen)
        wild, bugs = (deck & cards for cards in table.always_wild(side))
        naturals = deck - wild - bugs
        if any(card.joker for card in naturals):
            return None
        counts = count_hands(len(slots), naturals, len(wild), ranking, len(bugs))
        scores = np.array([_example(name, ranking) for name in counts])
        scene = Scene(Cases(as_shown(table.plan, side, scores)), table)
        found = Found(
            tallied(self.nodes, self.given, scene.deals(), [*counts.values()]), exact=True
        )
        if not (self._event and found.total):
            return found, None
        every = f.choose(len(deck), len(slots))
        below = every if found.total == every.value else f.number(int(found.total))
        return found, f.ratio(f.number(int(found.weights.get((True,), 0))), below)

    def by_seat(self, steps: int) -> Counted | None:
        """For piles that share no card, each of which is asked about by itself."""
        if "hands" in self._zones:
            return None
        atoms = list(dict.fromkeys(atom for node in self._all for atom in _atoms(node)))
        piles: dict[Slots, list[tuple[int, Node]]] = {}
        for digit, atom in enumerate(atoms):
            crowd = isinstance(atom, g.Crowd)
            part = atom.event if isinstance(atom, g.Crowd) else atom
            for seat in members(atom, self.table) if isinstance(atom, g.Crowd) else [0]:
                lying = {self._slots(subject, seat) for subject in _subjects(part)}
                if len(lying) != 1 or (crowd and has(part, g.Crowd)):
                    return None
                piles.setdefault(lying.pop(), []).append((digit, part))
        slots = [slot for pile in piles for slot in pile if slot[0] == "?"]
        parts = list({part: None for asked in piles.values() for _, part in asked})
        if not piles or len(set(slots)) < len(slots) or has(parts, *ORDERED):
            return None
        # Cards that are asked about one by one are dealt alike, so their piles make one team.
        alike = Counter(
            (tuple(x for x in pile if x[0] != "?"), len(pile), tuple(asked))
            for pile, asked in piles.items()
        )
        classes = classes_for(parts, self.outline.unseen, max(map(len, piles)))
        values: list[dict[Any, int]] = [{} for _ in atoms]
        teams = []
        for (known, size, asked), count in sorted(alike.items(), key=lambda x: x[1]):
            takes, codes = takes_of(classes, size - len(known))
            held = np.array([[Card(x).code for x in known]] * len(takes), np.int8)
            deals, answers = (
                Scene(Cases(np.hstack([held, codes])), self.table).deals(),
                [0] * len(takes),
            )
            for digit, part in asked:
                said = values_of(part, deals).tolist()
                if not isinstance(atoms[digit], g.Crowd):
                    said = [
                        values[digit].setdefault(x if x == x else np.nan, len(values[digit]))
                        for x in said
                    ]
                answers = [x + y * _DIGIT**digit for x, y in zip(answers, said, strict=True)]
            teams.append(Team(count, size - len(known), dict(zip(takes, answers, strict=True))))
        dealer = Dealer([len(cards) for cards in classes], teams, steps)
        chances = dealer.chances()
        columns: dict[Any, Array] = {}
        for digit, atom in enumerate(atoms):
            numbers = np.array([total // _DIGIT**digit % _DIGIT for total in chances])
            columns[atom] = np.array([*values[digit]])[numbers] if values[digit] else numbers
        deals = Scene(Cases(np.zeros(len(chances))), self.table).deals(columns)
        found = Found(tallied(self.nodes, self.given, deals, [*chances.values()]), exact=True)
        formula = None
        if self._event and self.given == t.CERTAIN and len(teams) == len(atoms) == 1:
            # The working is of one pile's being unusual, so a lone pile is asked the whole event.
            counts = np.arange(teams[0].piles + 1)
            crowd = isinstance(atoms[0], g.Crowd)
            column = counts if crowd else np.array([*values[0]])
            deals = Scene(Cases(column), self.table).deals({atoms[0]: column})
            with suppress(OutOfReach):
                met = values_of(self._event, deals).tolist()
                formula = dealer.working(met) if crowd else _share(found, teams[0], self.outline)
        return found, formula


def _by_ranks(text: str) -> t.Event | None:
    suited: dict[tuple[int, ...], set[bool]] = {}
    for one, other in read_range(text).combos:
        suited.setdefault(tuple(sorted({one.rank, other.rank})), set()).add(one.suit == other.suit)
    hands = []
    for ranks, ways in sorted(suited.items()):
        each = [t.compared(t.Count(of_ranks([rank])), "=", 2 // len(ranks)) for rank in ranks]
        if len(ways) < len(ranks):
            each.append(t.compared(t.Groups("suit"), "=", 1 if True in ways else 2))
        hands.append(t.joined(t.All, each))
    return t.joined(t.AnyOf, hands) if len(hands) <= _FEW_HANDS else None


def _plainly(cards: t.Subject, own: t.Subject | None, goal: Goal, size: int) -> t.Event | None:
    """A hand in plain poker, from ``size`` cards. ``own`` is two, if the rest are shared."""
    if not (makes := as_makes(goal)):
        return None
    if not (goal.pocket and own):
        return t.Of(cards, makes)
    paired = t.Of(own, t.compared(t.Groups("rank"), "=", 1))
    if size == 5 and goal == Goal(TRIPS, pocket=True):
        # Put without a word of suits, this is far quicker to count.
        sets = (t.compared(t.Groups("rank", n, n), "=", n - 2) for n in (2, 3))
        return t.All((paired, *(t.Of(cards, x) for x in sets)))
    trips = t.Of(cards, as_makes(Goal(TRIPS)) or makes)
    return t.All((t.Of(cards, makes), t.AnyOf((paired, t.Not(trips)))))


def _share(found: Found, team: Team, outline: Outline) -> f.Formula:
    hands = f.choose(len(outline.unseen), team.size)
    return f.ratio(f.number(int(found.weights.get((True,), 0) * hands.value)), hands)


def _atoms(node: Any) -> Iterator[Node]:
    """The parts of a question that each look at one pile, or at a crowd."""
    match node:
        case t.Of() | g.SoFar() | g.Crowd():
            yield node
        case t.Not(part) | g.Several(part):
            yield from _atoms(part)
        case t.All(parts) | t.AnyOf(parts):
            yield from (atom for part in parts for atom in _atoms(part))
        case t.Compare(left, _, right) | t.Sum(left, _, right):
            yield from (*_atoms(left), *_atoms(right))


def _subjects(node: Node) -> list[t.Subject]:
    if has(node, g.Together) or any(x.shared for x in node.parts(g.SoFar)):
        raise OutOfReach
    return [*node.parts(g.Held), *node.parts(g.Middle)]


def _example(category: str, ranking: Ranking) -> int:
    """The score of some hand of a category."""
    tops = {ranking.top_card(value): value for value in ranking.values}
    values = [tops.get(category, ranking.values[-1]), *[1] * (ranking.size - 1)]
    if ranking.kind == "badugi":
        size = ranking.size if category in tops else CARD_COUNTS.index(category)
        return badugi_score(values[:size], ranking)
    return poker_score(HIGH_CARD if category in tops else category, values, ranking)
