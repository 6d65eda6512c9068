"""A tree's value for one deal, worked out in the slow and obvious way."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from math import nan
from typing import Any

from pokerlab.cards import ACE, CARDS, DECK, Card
from pokerlab.hands import Option, best_score, category_of
from pokerlab.hands.scores import values_of
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.reading import read_question
from pokerlab.probability.questions.vectors import called, ranking_for


@dataclass(frozen=True)
class Deal:
    """The cards that a node speaks of, and the deck that they came from."""

    cards: tuple[Card, ...]
    deck: tuple[Card, ...] = DECK

    def among(self, kind: t.CardSet) -> list[int]:
        """The places of a kind of card, from 1."""
        return [at for at, card in enumerate(self.cards, 1) if CARDS[card.code] in kind]

    def lengths(self, by: t.By) -> list[int]:
        held = Counter(t.group_of(card, by) for card in self.cards)
        groups = {t.group_of(card, by) for card in (*self.deck, *self.cards)}
        return [held[group] for group in groups - {None}]


def cards_of(subject: t.Subject, deal: Deal) -> tuple[Card, ...]:
    """A subject's cards."""
    cards = deal.cards
    match subject:
        case t.Dealt() | t.Handful():
            return cards
        case t.Places(places):
            return tuple(cards[at - (at > 0)] for at in places if abs(at) <= len(cards))
        case t.Only(kind):
            return tuple(cards[at - 1] for at in deal.among(kind))
        case t.Beside(side, mark):
            at = min(value_of(mark, deal), len(cards) + 1)
            if side in ("before", "after"):
                return cards[: at - 1] if side == "before" else cards[at:]
            return cards[at - (side == "at") :][:1]
    raise NotImplementedError(subject)


def value_of(node: t.Event | t.Quantity, deal: Deal) -> Any:
    """An event's truth or a quantity's value."""
    match node:
        case t.Of(subject, part):
            return value_of(part, replace(deal, cards=cards_of(subject, deal)))
        case t.Function():
            return called(node, deal.cards)
        case t.Compare(left, relation, right):
            one, other = value_of(left, deal), value_of(right, deal)
            return t.RELATIONS[relation](one, other) and not one == other == t.NEVER
        case t.Complete(kind):
            held = Counter(card.code for card in deal.cards)
            return Counter(card.code for card in deal.deck if CARDS[card.code] in kind) <= held
        case t.Makes(least, below):
            return least <= level_of(deal) < below
        case t.Not(event):
            return not value_of(event, deal)
        case t.All(events):
            return all(value_of(event, deal) for event in events)
        case t.AnyOf(events):
            return any(value_of(event, deal) for event in events)
    return _measured(node, deal)


def _measured(node: t.Event | t.Quantity, deal: Deal) -> float:
    match node:
        case t.Constant(value):
            return value
        case t.Count(kind):
            return len(deal.among(kind))
        case t.Groups(by, least, most):
            return sum(least <= length <= most for length in deal.lengths(by))
        case t.Length(by, longest):
            return (max if longest else min)(deal.lengths(by), default=0)
        case t.Run():
            ranks = {card.rank for card in deal.cards}
            row = "".join("x" if rank in ranks else " " for rank in (ACE, *range(2, ACE + 1)))
            return min(max(map(len, row.split()), default=0), 13)
        case t.Pattern():
            return t.pattern_number([0, 0, 0, 0, *deal.lengths("suit")][-4:])
        case t.Extreme(by, highest, ace):
            groups = [t.group_of(card, by) for card in deal.cards]
            values = [ace if group == ACE else group for group in groups if group is not None]
            return (max if highest else min)(values, default=nan)
        case t.Total(worth):
            return sum(worth[card.rank - 2] for card in deal.cards if card.rank)
        case t.Position(kind, nth):
            places = deal.among(kind)
            return places[nth - (nth > 0)] if abs(nth) <= len(places) else t.NEVER
        case t.Neighbours(one, other):
            pairs = pairwise(CARDS[card.code] for card in deal.cards)
            return sum((a in one and b in other) or (b in one and a in other) for a, b in pairs)
        case t.Category():
            return level_of(deal)[0]
        case t.Sum(left, sign, right):
            return t.SIGNS[sign](value_of(left, deal), value_of(right, deal))
    raise NotImplementedError(node)


def level_of(deal: Deal) -> t.Level:
    if not deal.cards:
        return t.WORST
    ranking = ranking_for((*deal.deck, *deal.cards))
    jokers = frozenset(card for card in deal.cards if card.joker)
    score = best_score([Option(((deal.cards, 0, len(deal.cards)),), jokers)], ranking)
    return t.CATEGORIES.index(category_of(score, ranking)), values_of(score, ranking)[0]


def read_event(typed, *grammar):
    return _alone(read_question(typed, "event", *grammar))


def read_quantity(typed):
    return _alone(read_question(typed, "quantity"))


def _alone(reading):
    assert all(x is None for x in reading[1:])
    return reading.part
