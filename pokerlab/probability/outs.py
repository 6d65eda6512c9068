"""Outs: what each candidate for the next unknown card would do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from math import fsum, isnan, nan
from threading import Event as Signal
from typing import TYPE_CHECKING, Any

from pokerlab.cards import TWINS, UNKNOWN, Card, CardsLike, pretty
from pokerlab.engine import holdings
from pokerlab.engine.dealer import Place
from pokerlab.engine.imagining import Imagined
from pokerlab.engine.setup import seat_of
from pokerlab.errors import PokerError, in_python, quoted, word
from pokerlab.hands import Hand
from pokerlab.play.game import Policies
from pokerlab.probability.answers import Answer, Odds
from pokerlab.probability.asking import Asked, Hands, Subject, ask
from pokerlab.probability.batch.masks import CARD_AT
from pokerlab.probability.goals import Band
from pokerlab.probability.hitting import Hit, by_the_end, ends_with_next_card, holds, wanted_band
from pokerlab.probability.odds import as_odds, check_finished
from pokerlab.probability.replay.interpreted import Interpreted
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.replay.watching import NextCard
from pokerlab.probability.replay.worlds import Misfit, World
from pokerlab.probability.solving import Method, solve
from pokerlab.probability.tally import Tally, chance_error
from pokerlab.probability.workers import Workers

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_MORE = " Ask for more deals."


@dataclass(frozen=True, repr=False, kw_only=True)
class Outs(Answer):
    """For each card that may come to ``place``: its ``chance``, the ``odds`` after it, and the
    ``hands`` that each seat's known cards then make. ``before`` is the odds as they stand.

    If a hand ``to_make`` was named, each seat has the chance that the ``next_card`` makes it, and
    that of having it ``by_the_end``. Both are NaN for a seat with no known cards.
    """

    place: str
    before: Odds
    chance: Mapping[Card, float]
    odds: Mapping[Card, Odds]
    hands: Mapping[Card, tuple[str, ...]]
    _chance_estimated: bool = False
    dealt_as: Place | None = None  # where a pin would give this card
    to_make: str | None = None
    next_card: tuple[float, ...] = ()
    by_the_end: tuple[float, ...] = ()
    by_the_end_stderr: tuple[float, ...] = ()
    _making: tuple[tuple[Card, ...], ...] = ()

    @property
    def title(self) -> str:
        wanted = f", to make {self.to_make}" if self.to_make else ""
        return f"{self.variant}, {self.place}{wanted}: {self.method}"

    def cards(self, seat: int) -> tuple[Card, ...]:
        """A seat's outs: the cards that give it the hand ``to_make``, or if none was named,
        those after which it has more equity than any other seat."""
        seat = seat_of(seat, len(self.before.equity))
        if self.to_make:
            return self._making[seat]
        return tuple(card for card, after in self.odds.items() if _favourite(after) == seat)

    def table(self) -> "pd.DataFrame":
        """A row for each card: its chance, the favourite, and each seat's hand and equity.

        With ``to_make``, "out 0" says whether it is one of seat 0's outs.
        """
        import pandas as pd

        rows = {}
        for card, after in self.odds.items():
            row: dict[str, object] = {"chance": self.chance[card], "favourite": _favourite(after)}
            for seat, hand in enumerate(self.hands[card]):
                if self.to_make and not isnan(self.next_card[seat]):
                    row[f"out {seat}"] = card in self._making[seat]
                row |= {f"hand {seat}": hand, f"equity {seat}": after.equity[seat]}
            if self.before.redeal:
                row["redeal"] = after.redeal
            rows[str(card)] = row | {"stderr": max(after.stderr)}
        table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("card")
        errors = {
            f"equity {seat}": [after.stderr[seat] for after in self.odds.values()]
            for seat in range(len(self.before.equity))
        }
        errors["chance"] = [self.chance_stderr(chance) for chance in self.chance.values()]
        if self.before.redeal:
            errors["redeal"] = [chance_error(x.deals, x.redeal) for x in self.odds.values()]
        return self._with_errors(table.astype({"favourite": "Int64"}), errors)

    def chance_stderr(self, chance: float) -> float:
        return float(chance_error(self.deals, chance)) if self._chance_estimated else 0.0

    def _figures(self) -> "pd.DataFrame":
        """With a hand to make, a row for each seat says more than one for each card."""
        import pandas as pd

        from pokerlab.probability.estimates import Estimates

        if not self.to_make:
            return self.table()
        seats = [seat for seat, chance in enumerate(self.next_card) if not isnan(chance)]
        columns: dict[str, list[Any]] = {
            "outs": [len(self._making[seat]) for seat in seats],
            "cards": [pretty(self._making[seat]) for seat in seats],
            "next card": [self.next_card[seat] for seat in seats],
            "by the end": [self.by_the_end[seat] for seat in seats],
        }
        errors = {
            "next card": map(self.chance_stderr, columns["next card"]),
            "by the end": [self.by_the_end_stderr[seat] for seat in seats],
        }
        return Estimates.of(pd.DataFrame(columns, pd.Index(seats, name="seat")), errors)

    def footnotes(self) -> tuple[str, ...]:
        doubt = "Where two equities are within their margins, either seat may be the favourite."
        return (doubt,) * (not (self.exact or self.to_make)) + self.assumptions

    def plot(self, seat: int = 0, *, ax: "Axes | None" = None) -> "Axes":
        """The deck as a grid, each card shaded by the equity that it gives a seat, or else with
        its outs to the hand ``to_make`` marked."""
        from pokerlab.views.charts.equity import making_chart, outs_chart

        chart = making_chart if self.to_make else outs_chart
        return chart(self, seat_of(seat, len(self.before.equity)), ax)


def _favourite(odds: Odds) -> int | None:
    best = max(odds.equity)
    return odds.equity.index(best) if odds.equity.count(best) == 1 else None


def outs(
    variant: Subject,
    hands: Hands = None,
    *,
    players: int | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    seat: int | None = None,
    to: int | str | None = None,
    to_make: str | None = None,
    exact: bool | None = None,
    deals: int | None = None,
    seed: int | None = 0,
    draws: Policies = "sensible",
    threads: int | None = None,
    stop: Signal | None = None,
    progress: bool = True,
) -> Outs:
    """Every candidate for the next unknown card, with each seat's hand and equity after it.

    It takes what ``odds`` takes. ``to`` asks about the next card for "board", "table" or a seat.
    ``to_make`` names a hand, such as "flush", "straight or better" or "8 low", and a seat's outs
    are then the cards that give it one.

    >>> len(outs("Texas Hold'em", ["Ah Kh", "Qs Qd"], board="2h 7h 9c Js").cards(0))
    15
    >>> len(outs("Texas Hold'em", ["Ah Kh"], board="2h 7h 9c Js", to_make="flush").cards(0))
    9
    """
    method, workers = Method.checked(deals, exact, seed), Workers(threads, None, stop, progress)
    asked = ask(
        variant, hands, players=players, board=board, table=table, dead=dead, seat=seat, draws=draws
    )
    if isinstance(to, str) and word(to) not in ("board", "table"):
        raise PokerError(f"to must be 'board', 'table' or a seat's number, not {quoted(to)}.")
    if to is not None:
        to = word(to) or seat_of(to, len(asked.hands))
    band = None if to_make is None else wanted_band(to_make, asked)
    asked, world = _with_next_card(asked, to)
    tallies, exact = solve(asked.question, method, workers, f"Outs for {asked.name}")
    whole = Tally()
    for tally in tallies.values():
        whole.add(tally)
    whole.trace = whole.trace[-1:]
    check_finished(asked, whole, exact)
    found = {CARD_AT[bit]: tally for bit, tally in tallies.items() if bit}
    if not found:
        raise PokerError(f"None of {whole.deals:,} deals reached that card.{in_python(_MORE)}")
    order = sorted(found, key=lambda card: -card.code)
    chance = {card: float(found[card].weight / whole.weight) for card in order}
    before, candidates = as_odds(asked, whole, exact), 0
    said = before.assumptions
    if not exact:
        candidates = 0 if 0 in tallies else _equally_likely(world)
        if candidates:
            chance = dict.fromkeys(order, 1 / candidates)
        else:
            said += ("Each card's chance is estimated from the same deals.",)
        if len(order) < candidates:
            said += (f"Only {len(order)} of the {candidates} cards came up.{in_python(_MORE)}",)
    answer = Outs(
        variant=asked.name,
        exact=exact,
        deals=whole.deals,
        assumptions=said,
        place=_place(world),
        before=before,
        chance=chance,
        odds={card: as_odds(asked, found[card], exact) for card in order},
        hands={card: _hands_after(world, card) for card in order},
        by_policy=before.by_policy,
        _chance_estimated=not (exact or candidates),
        dealt_as=world.guessed.get(world.watched or UNKNOWN),
    )
    return _making(answer, band, asked, world, method, workers) if band else answer


def _making(
    answer: Outs, band: Band, asked: Asked, world: World, method: Method, workers: Workers
) -> Outs:
    now, wanted = _after(world, UNKNOWN), band.goal.words
    seats = range(len(now.hands))
    known = [seat for seat in seats if seat in now.active and set(now.hands[seat]) - {UNKNOWN}]
    known = known or [seat for seat, hand in enumerate(now.hands) if world.watched in hand]
    if not known:
        raise PokerError(
            f"No seat's cards are known, so nobody has outs to {wanted}. Give a hand, or ask "
            f"chance('seat 0 makes {wanted}', game=...)."
        )
    after = {card: _after(world, card) for card in answer.chance}
    hitting = {seat: [c for c in after if holds(after[c], seat, band)] for seat in known}
    made = [seat for seat in known if holds(now, seat, band)]
    soon = {seat: min(fsum(answer.chance[c] for c in hitting[seat]), 1.0) for seat in known}
    done = [seat for seat in known if ends_with_next_card(world, seat)]
    ends = {seat: Hit(soon[seat], answer.chance_stderr(soon[seat])) for seat in done}
    if rest := [seat for seat in known if seat not in done]:
        ends |= by_the_end(asked.question, rest, band, method, workers)
    notes = [f"Seat {seat} already has {wanted}, and so needs no outs." for seat in made]
    if band.contained:
        notes.append(
            f"A better hand counts only if {wanted} can be made from the same player's cards. "
            f"For any better hand, ask for '{wanted} or better'."
        )
    notes.append("An out makes the hand, whether or not that wins or uses the player's own cards.")
    if answer.exact and any(hit.stderr for hit in ends.values()):
        notes.append("The chance by the end is simulated, and ± is its 95% margin.")
    return replace(
        answer,
        assumptions=(*notes, *band.notes, *answer.assumptions),
        to_make=wanted,
        next_card=tuple(soon.get(x, nan) for x in seats),
        by_the_end=tuple(ends[x].chance if x in known else nan for x in seats),
        by_the_end_stderr=tuple(ends[x].stderr if x in known else 0.0 for x in seats),
        _making=tuple(() if x in made else tuple(hitting.get(x, ())) for x in seats),
    )


def own_card_next(asked: Asked, seat: int) -> bool:
    """Whether the players are the next to get cards, and this seat has one to come."""
    try:
        _, world = _with_next_card(asked, None)
        _with_next_card(asked, seat)
    except PokerError:
        return False
    return any(world.watched in hand for hand in world.state.hands)


def _equally_likely(world: World) -> int:
    """How many cards may come, if symmetry makes their chances equal, and otherwise 0.

    It does for a card fresh from the deck, unless the rules hint at the hidden cards, or players'
    choices can put cards back in the deck or decide which is shown.
    """
    question, plan, start = world.question, world.state.plan, world.past.start
    chosen = any(move.to in ("up", "deck", "swap") for move in plan.footprint.moves)
    steady = "reshuffle" not in plan.footprint.does and not (
        plan.footprint.unsure and plan.footprint.reads
    )
    may_run_out = world.drawn + len(start.hands) * plan.supply.draw > len(start.stock)
    if question.ranges:
        return 0
    if question.telling or plan.triggers or chosen or plan.twins or may_run_out or not steady:
        return 0
    return len(set(start.stock) - question.seen - set(question.pins.values()))


def _with_next_card(asked: Asked, to: int | str | None) -> tuple[Asked, World]:
    """The question with its card picked out, and a world stopped where that card comes."""
    question, watches = asked.question, [NextCard(to)]
    if not asked.of_game:
        # An empty hand or a ?? is unknown on purpose, so it is the next card only as a last resort.
        blank: set[tuple[int, int | None]] = {(-1, None)}
        watches = [NextCard(to, frozenset(blank))]
        for seat, hand in enumerate(asked.hands):
            cards = hand.split()
            blank.update((seat, at) for at, card in enumerate(cards) if card == UNKNOWN)
            blank.update([(seat, None)] * (set(cards) == {UNKNOWN}))
        watches.insert(0, NextCard(to, frozenset(blank)))
    for watch in watches if not question.past.now.result else ():
        watched = replace(question, watch=watch)
        for world in islice(Interpreted(watched, Tracer(watched).survey()).worlds(0, 30), 30):
            try:
                world.play_on(until_watched=True)
            except Misfit:
                continue
            if world.watched:
                return replace(asked, question=watched), world
    everything = asked.of_game and question.past.seat is None and not question.past.now.result
    way = " Give seat= to count face-down cards as unknown." if everything else " Ask for odds."
    raise PokerError(
        f"No unknown card is still to come{'' if to is None else ' there'}, so there are no outs."
        + in_python(way)
    )


def _place(world: World) -> str:
    state, card = world.state, world.watched
    for name, cards in (("common", state.board), ("table", state.table)):
        if card in cards:
            return f"{name} card {cards.index(card) + 1}"
    return next(f"seat {seat}'s next card" for seat, hand in enumerate(state.hands) if card in hand)


def _after(world: World, card: Card) -> Imagined:
    """The known cards, once this card has come and killed whatever it kills."""
    state, plan = world.state, world.state.plan
    if plan.twins and card in (*world.question.seen, *world.question.pins.values()):
        card = TWINS[card]

    def known(held: Iterable[Card]) -> list[Card]:
        return [card if c == world.watched else UNKNOWN if world.unknown(c) else c for c in held]

    board, table, exposed, flipped = map(
        known, (state.board, state.table, state.exposed, state.flipped)
    )
    up, dead = {*known(state.up)} - {UNKNOWN}, {*known(state.dead)}
    now = Imagined(
        plan, state.step, (), board, table, up, dead, exposed, flipped, {*state.killed},
        state.happened, state.active, state.seated, state.ranks, state.labels,
    )  # fmt: skip
    for step in plan.steps[state.step + 1 :][:1]:
        if step.footprint.kills:
            now.follow(step.footprint, lambda *_: [])
    now.bury()
    return now._replace(
        hands=[[c for c in known(x) if c.rank not in now.killed] for x in state.hands]
    )


def _hands_after(world: World, card: Card) -> tuple[str, ...]:
    """What the known cards then make."""
    now, plan = _after(world, card), world.state.plan
    sides = [side for side in plan.sides if side in plan.rankings]

    def named(hand: Hand | None) -> str:
        return "no hand" if hand is None else hand.name

    return tuple(
        " / ".join(named(holdings.best(now, seat, side)) for side in sides)
        if seat in now.active and set(hand) != {UNKNOWN}
        else ""
        for seat, hand in enumerate(now.hands)
    )
