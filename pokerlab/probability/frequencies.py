"""How often each kind of hand is dealt, counted exactly."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from itertools import groupby
from math import comb
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from pandas.plotting import PlotAccessor

from pokerlab.cards import ACE, MAX_JOKERS, Card, rank_name
from pokerlab.english import listed, plural, spelled
from pokerlab.errors import PokerError, quoted, several, whole, word
from pokerlab.hands import rankings
from pokerlab.hands.rankings import HIGH_CARD, PAIR, QUADS, TRIPS, Ranking
from pokerlab.hands.wilds import WildsLike, wild_cards
from pokerlab.probability.counts.by_rank import count_hands
from pokerlab.probability.decks import read_deck

_FEWEST_CARDS, _MOST_CARDS = 2, 10
_BUG_WORDS = ("bug", "bugs", "a bug", "the bug")
_NICKNAMES = {"pair": PAIR, "two pairs": "two pair", "trips": TRIPS, "quads": QUADS}


class _Plot(PlotAccessor):
    """``plot()`` draws the frequency chart. ``plot.bar()`` and ``plot(kind=...)`` are pandas'."""

    def __init__(self, table: pd.DataFrame) -> None:
        super().__init__(table)
        self._table = table

    def __call__(self, *args: Any, **options: Any) -> Any:
        ours = not args and options.keys() <= {"ax", "title", "figsize", "logx"}
        if not ours or "probability" not in self._table:
            return super().__call__(*args, **options)
        from pokerlab.views.charts.categories import frequency_chart

        return frequency_chart(self._table, **options)


class _Table(pd.DataFrame):
    """A DataFrame with a chart of its own. Tables made from it are plain DataFrames."""

    @property
    def plot(self) -> _Plot:
        return _Plot(self)


def frequencies(
    cards: int = 5,
    *,
    wild: WildsLike = None,
    jokers: int = 0,
    bug: bool | int | str | None = False,
    ranking: str | Ranking = "high",
    order: str | Iterable[str] | None = None,
    deck: WildsLike = None,
) -> pd.DataFrame:
    """Count every hand of 2 to 10 cards by the best category it makes.

    ``wild`` names ranks or cards, and ``jokers`` adds wild jokers. ``bug=True`` makes the joker a
    bug, which is an ace or completes a straight or flush, and a number makes that many bugs.
    ``deck`` strips the deck: a size (``36``), a range (``"7-A"``), or the ranks or cards to keep.
    ``order`` lists categories best first, and wilds then choose by it; if it names only some,
    those trade places.

    The table has a row for each category, best first, with "count" and "probability". Its
    ``plot()`` draws a bar chart.

    >>> int(frequencies(5).loc["flush", "count"])
    5108
    """
    cards, jokers = whole(cards, "cards", _FEWEST_CARDS), whole(jokers, "jokers")
    if cards > _MOST_CARDS:
        raise PokerError(
            f"Hands of {_FEWEST_CARDS} to {_MOST_CARDS} cards can be counted, not {cards}. "
            "For more, estimate with simulate."
        )
    rules = rankings.ranking(ranking)
    if rules.target or rules.home_hands:
        what = "Totals with a target" if rules.target else f"Hands such as a {rules.home_hands[0]}"
        raise PokerError(f"{what} cannot be counted exactly. Estimate them with simulate.")
    kept = read_deck(deck, rules)
    if word(wild) in _BUG_WORDS and not bug:
        wild, bug = None, True
    bugs = _read_bugs(bug, jokers)
    jokers = max(jokers, bugs)
    if bugs and not rules.low and all(card.rank != ACE for card in kept):
        raise PokerError("A bug counts as an ace, and this deck has none. Keep the aces in deck=.")
    if jokers > MAX_JOKERS:
        raise PokerError(f"A deck holds at most {MAX_JOKERS} jokers, not {jokers}.")
    wilds = _read_wilds(wild, kept, jokers)
    if bugs == jokers and any(card.joker for card in wild_cards(wild)):
        raise PokerError("A joker is wild or a bug, not both. For one of each: jokers=2, bug=1.")
    size = len(kept) + jokers
    if cards > size:
        raise PokerError(f"A deck of {size} cannot deal {cards} cards. Keep more, or deal fewer.")
    if order is not None:
        rules = _reordered(rules, order)
    name = rules.name
    rules = replace(rules, ranks=tuple(card.rank for card in kept))

    counts = count_hands(cards, kept - wilds, len(wilds) + jokers - bugs, rules, bugs)
    if rules.kind == "points":
        names = sorted(counts, key=_points, reverse=not rules.low)
    else:
        names = list(rules.categories_for(cards))
    table = _Table({"count": [counts[n] for n in names]}, index=pd.Index(names, name="category"))
    table["probability"] = table["count"] / comb(size, cards)
    notes = [f"{cards} cards from {size}", *_wild_notes(wilds, jokers - bugs)]
    notes += [f"{spelled(bugs)} {plural('bug', bugs)}"] * bool(bugs)
    table.attrs["title"] = "; ".join(notes if name == "high" else [*notes, name])
    return table


def _points(category: str) -> float:
    return float(category.split()[0].replace("½", ".5"))


def _read_bugs(bug: object, jokers: int) -> int:
    """How many jokers are bugs."""
    if bug is None or isinstance(bug, bool | np.bool_):
        return max(jokers, 1) if bug else 0
    if word(bug) in (*_BUG_WORDS, "joker", "jokers", "a joker", "the joker"):
        return max(jokers, 1)
    if not isinstance(bug, Integral):
        raise PokerError(f"bug must be True, 'joker' or a number of bugs, not {quoted(bug)}.")
    return whole(bug, "bug", 0, MAX_JOKERS)


def _read_wilds(wild: WildsLike, deck: frozenset[Card], jokers: int) -> frozenset[Card]:
    named = wild_cards(wild)
    for rank in sorted({card.rank for card in named}):
        of_rank = sorted((card for card in named if card.rank == rank), key=str)
        if not rank and not jokers:
            raise PokerError("This deck has no jokers to make wild. Add some with jokers=.")
        absent = [card for card in of_rank if card not in deck]
        # A whole rank may be named though the deck holds only some of it.
        if rank and absent and (len(of_rank) < 4 or len(absent) == 4):
            raise PokerError(
                f"{listed(absent)} cannot be wild, as this deck lacks "
                f"{'it' if len(absent) == 1 else 'them'}. Change wild= or the deck."
            )
    return named & deck


def _wild_notes(wilds: frozenset[Card], jokers: int) -> list[str]:
    words: list[str] = []
    for rank, group in groupby(sorted(wilds, key=lambda card: card.code), lambda card: card.rank):
        of_rank = [card.pretty for card in group]
        words += [rank_name(rank, plural=True)] if len(of_rank) == 4 else of_rank
    if jokers:
        words.append("one joker" if jokers == 1 else f"{jokers} jokers")
    return [f"{listed(words)} wild"] if words else []


def _reordered(rules: Ranking, order: str | Iterable[str]) -> Ranking:
    """The ranking with the named categories dealt back into their own places, best first."""
    if rules.kind != "poker":
        raise PokerError(
            f"The {rules.name} ranking has no categories to reorder. Leave out order=."
        )
    example = "such as ['two pair', 'three of a kind']"
    if isinstance(order, Set | Mapping) or not (isinstance(order, str) or several(order)):
        raise PokerError(f"order must list categories, best first, {example}: not {quoted(order)}.")
    typed = re.split(r"[,;>]", order) if isinstance(order, str) else list(order)
    names = [" ".join(str(name).lower().replace("-", " ").split()) for name in typed]
    if rules.low:
        # A low's table splits high card by top card. Those rows may be named, as one block.
        tops = [name.lower() for name in rules.categories if name.endswith(" high")]
        at = names.index(tops[0]) if tops and tops[0] in names else 0
        if tops and names[at : at + len(tops)] == tops:
            names[at : at + len(tops)] = [HIGH_CARD]
    names = [_NICKNAMES.get(name, name) for name in names]
    known = [name for name in rules.order if rules.allows(name)]
    for name in names:
        if name not in known:
            raise PokerError(
                f"{quoted(name)} in order= is not a category that the {rules.name} ranking can "
                f"move. Choose from {listed(known, 'or')}."
            )
        if names.count(name) > 1:
            raise PokerError(f"{name!r} is in order= twice. Name each category once.")
    if len(names) < 2:
        raise PokerError(f"order needs at least two categories to trade places, {example}.")
    strongest_first = reversed(names) if rules.low else iter(names)
    return replace(
        rules, order=tuple(next(strongest_first) if name in names else name for name in rules.order)
    )
