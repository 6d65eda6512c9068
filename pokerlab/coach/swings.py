"""The cards that moved a seat's chances most in a deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from math import hypot
from typing import NamedTuple

from pokerlab.cards import UNKNOWN, Card, pretty
from pokerlab.coach.hindsight import Chances, Deal, Hindsight, Point, Stage
from pokerlab.coach.tells import Estimate
from pokerlab.engine.events import Event
from pokerlab.english import plural
from pokerlab.rules.plan import Plan

# Seconds of work, as reckoned: for finding the swing, for its card, and for measuring each end.
_SEARCH, _CLOSER, MEASURE = 0.3, 0.12, 0.2
_LEAST, _SURE = 0.1, 1.5  # a swing is this large, and so many times its 95% margin
_STREETS: dict[tuple[int, ...], tuple[str, ...]] = {(3, 1, 1): ("flop", "turn", "river")}
_QUIET = ("deal", "wild")


class Stretch(NamedTuple):
    """Some ``events`` of a ``stage`` that brought news of the cards, and end at ``position``."""

    before: Point
    after: Point | None  # or else the result
    stage: Stage
    events: Sequence[Event]
    position: int
    parts: Sequence["Stretch"] = ()  # card by card


class Swing(NamedTuple):
    """``what`` took a seat from one share to another. Its first cards have no ``before``."""

    what: str
    before: Estimate | None
    after: Estimate
    position: int
    luck: bool = True  # whether it came from the deck, and not from someone's choice
    own: bool = False  # whether the seat's own choice of cards went into it


def biggest_swing(deal: Deal, seat: int, hindsight: Hindsight) -> Swing | None:
    """The largest swing that stands clear of the noise, or else what the first cards were worth."""
    stretches = _stretches(deal, seat)
    if not stretches or deal.end.result is None:
        return None
    shares = [Estimate(float(share), 0) for share in deal.end.result.shares]

    def chances(point: Point | None, seconds: float, seed: int = 0) -> Chances:
        return hindsight.chances(point, seconds, seed) if point else shares

    def largest(among: Sequence[Stretch], seconds: float) -> tuple[Stretch | None, float]:
        """From the end back, where swings are greatest and cheapest, while the budget lasts."""
        found, most, limit = None, 0.0, hindsight.spent + 1.5 * seconds
        for stretch in takewhile(lambda _: hindsight.spent < limit, among[::-1]):
            before, after = (chances(x, seconds / (len(among) + 1))[seat] for x in stretch[:2])
            # A swing that lasted tells more than one that was undone.
            lasted = (after.mean > before.mean) == (shares[seat].mean > 0)
            size = abs(after.mean - before.mean) * (1 if lasted else 0.5)
            found, most = (stretch, size) if size > most else (found, most)
        return found, most

    best, size = largest(stretches[1:], _SEARCH)
    if best and size > _LEAST / 2:
        card, part = largest(best.parts, _CLOSER)
        best = card if card and part > max(0.7 * size, 1.5 * _LEAST) else best
        # Fresh deals, or the search would have picked the luckiest error too.
        before, after = chances(best.before, MEASURE, 1), chances(best.after, MEASURE, 1)
        moved = [b.mean - a.mean for a, b in zip(before, after, strict=True)]
        if abs(moved[seat]) >= max(_LEAST, _SURE * hypot(before[seat].margin, after[seat].margin)):
            rival = min(range(len(moved)), key=lambda other: moved[other] * moved[seat])
            what, luck = _named(best, (seat, rival))
            own = _chosen(best.stage, seat)
            return Swing(what, before[seat], after[seat], best.position, luck, own)
    first = stretches[0]
    held = (first.after.state if first.after else deal.end).hands[seat]
    if not {UNKNOWN, *(first.after.unseen if first.after else ())}.isdisjoint(held) or not held:
        return None
    if first.parts and stretches[1:] and stretches[1].stage is first.stage:
        return None  # One up card each says next to nothing.
    return Swing(pretty(held), None, chances(first.after, MEASURE, 1)[seat], first.position)


def _stretches(deal: Deal, seat: int) -> list[Stretch]:
    """The first cards, and then each piece of news that came while the seat was in."""
    found: list[Stretch] = []
    last: Point | None = None  # the latest point, while nothing has happened to the cards since
    opening = True
    for stage in deal.stages:
        events = _news(stage) or [x for x in stage.events if x.kind == "deal" and not found]
        if not events or seat not in stage.before.state.active or seat in stage.gave_up:
            opening &= not (found and stage.choices)
            last = None if _chosen(stage) else last
            continue
        before = last if last and _alike(last, stage.before) else stage.before
        position = stage.start + max(at for at, x in enumerate(stage.events, 1) if x in events)
        rounds = _rounds(Stretch(before, stage.after, stage, stage.events, position))
        opening &= not rounds[1:] and all(x.kind in _QUIET for x in stage.events)
        found = rounds if opening else found + rounds
        last = stage.after
    return found


def _chosen(stage: Stage, seat: int | None = None) -> bool:
    """Whether a seat, or anyone, had a say in the cards. To pick one unseen is no say."""
    asked = (x for x, _ in stage.choices.values() if seat in (None, x.seat))
    return any(x.kind not in ("flip", "bet") for x in asked)


def _alike(one: Point, other: Point) -> bool:
    """With no news between them, only a fold or a side pot can change the chances."""
    then, now = one.state, other.state
    same = then.active == now.active and then.happened == now.happened
    return same and all(now.stacks[seat] for seat in now.active)


def _news(stage: Stage) -> list[Event]:
    """The events that showed someone a card for the first time, or moved one by choice."""
    unseen = stage.after.unseen if stage.after else ()
    return [
        event
        for event in stage.events
        if (event.kind in ("deal", "common", "table") and event.cards[0] not in unseen)
        or (event.kind == "flip" and stage.before.unseen.intersection(event.cards))
        or (event.kind in ("pass", "take", "discard") and event.cards)
    ]


def _rounds(whole: Stretch) -> list[Stretch]:
    """A plain deal to the players is taken a round of up cards at a time, and then by the card."""
    stage = whole.stage
    dealt = [(at, x) for at, x in enumerate(stage.events, stage.start + 1) if x.kind == "deal"]
    cards = tuple(card for _, event in dealt for card in event.cards)
    plain = all(event.kind in _QUIET for event in stage.events) and not stage.choices
    if not plain or not stage.after or not {UNKNOWN, *stage.after.unseen}.isdisjoint(cards):
        return [whole]
    state, players = stage.before.state, len(stage.before.state.active)
    if state.on_top or (cards[players:] and not stage.after.state.up >= {*cards}):
        return [whole]
    if len(dealt) != len(cards) or not {*cards} <= {*state.stock}:
        return [whole]
    inner = [replace(stage.before, coming=cards[:count]) for count in range(1, len(cards))]
    points = [whole.before, *inner, stage.after]
    each = [Stretch(points[n], points[n + 1], stage, [x], at) for n, (at, x) in enumerate(dealt)]
    rounds = (each[at : at + players] for at in range(0, len(each), players))
    return [
        Stretch(x[0].before, x[-1].after, stage, [y.events[0] for y in x], x[-1].position, x)
        for x in rounds
    ]


def _named(stretch: Stretch, seats: tuple[int, int]) -> tuple[str, bool]:
    """What to call a stretch, by the cards that it brought some seats, and whether it was luck."""
    events, stage = stretch.events, stretch.stage
    state, chosen = stage.before.state, _chosen(stage)
    then = " and the folding that followed" * bool(stage.gave_up)
    got = {x: cards for x in dict.fromkeys(seats) if (cards := [*_got(stretch, x)])}
    laid = [x for x in events if x.slot is not None and x.kind != "kill" and x.witnesses is None]
    if laid and not got:
        cards = [card for event in laid for card in event.cards]
        if laid[0].kind == "table" or cards[0] in state.table:
            return f"the {plural('table card', len(cards))} {pretty(cards)}{then}", not chosen
        name = _street(state.plan, state.step) or plural("common card", len(cards))
        return f"the {name} {pretty(cards)}{then}", not chosen
    takers = {x.seat: x.kind for x in events if x.kind in ("deal", "flip", "take", "pass")}
    if len(got) == len(takers) == 1 and not chosen:
        [(seat, cards)] = got.items()
        how = f"that seat {seat} turned up" if takers[seat] == "flip" else f"dealt to seat {seat}"
        return f"the {pretty(cards)} {how}", True
    done = state.plan.steps[state.step].footprint.does
    kinds = {"draw": "the draw", "deal": "a round of cards", "pass": "the pass"}
    kinds |= {"discard": "the discards", "roll": "the cards turned up"}
    noun = next((noun for kind, noun in kinds.items() if kind in done), "an exchange of cards")
    told = ", ".join(f"{pretty(cards)} for seat {seat}" for seat, cards in got.items())
    return noun + f" ({told})" * bool(told) + then, "draw" in done or not chosen


def _street(plan: Plan, step: int) -> str:
    """Commons that are dealt as in Hold'em have its names."""
    lays = ((at, x.footprint.lays) for at, x in enumerate(plan.steps))
    counts = {at: laid.count for at, laid in lays if laid and laid.zone == "common"}
    return dict(zip(counts, _STREETS.get((*counts.values(),), ()), strict=False)).get(step, "")


def _got(stretch: Stretch, seat: int) -> Iterator[Card]:
    unseen = stretch.stage.before.unseen
    for event in stretch.events:
        turned = event.kind == "flip" and event.slot is None and unseen.intersection(event.cards)
        if event.seat == seat and (turned or event.kind in ("deal", "take")):
            yield from (card for card in event.cards if card is not UNKNOWN)
