"""Odds and outs as the browser shows them. Importing this loads no compiler."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING, Any

from pokerlab.cards import UNKNOWN
from pokerlab.english import by_name, listed
from pokerlab.errors import PokerError
from pokerlab.probability.scenario import Scenario
from pokerlab.widgets.what_if.worker import Report

if TYPE_CHECKING:
    from pokerlab.probability.answers import Odds
    from pokerlab.probability.outs import Outs

_FIRST_LOOK = 0.1  # seconds of work, as the odds reckon it


def answers(scenario: Scenario, stop: Event) -> Iterator[Report]:
    """A rough answer at once, then the odds in full, and then the outs."""
    from pokerlab.probability.asking import ask
    from pokerlab.probability.odds import answer
    from pokerlab.probability.solving import Method
    from pokerlab.probability.workers import Workers

    subject, options = scenario.question
    asked, workers = ask(subject, **options), Workers(stop=stop, progress=False)

    def shown(odds: "Odds", *, rough: bool) -> Report:
        seats = scenario.playing
        bars = equity(odds, seats, scenario.names, scenario.renumbered)
        return {"equity": bars, "hands": _hands(odds, seats), "rough": rough}

    found = None
    with suppress(PokerError):  # in so few deals, none may have finished
        found = answer(asked, Method(), workers, _FIRST_LOOK)
    if found and not found.exact:
        yield shown(found, rough=True)
    if not (found and found.exact):
        found = answer(asked, Method(), workers)
    yield shown(found, rough=False) | {"odds": found}
    yield from outs_for(scenario, found, stop)


def outs_for(scenario: Scenario, odds: "Odds", stop: Event) -> Iterator[Report]:
    """Where each player gets a card, a seat's outs are for its own. A common card serves all."""
    from pokerlab.probability.asking import ask
    from pokerlab.probability.outs import outs, own_card_next

    seats = scenario.playing
    still_in = sorted(set(seats) - scenario.folded)
    # Outs matter most to whoever is behind, of those whose cards are known.
    known = [seat for seat in still_in if set(scenario.hands[seat]) - {UNKNOWN}] or still_in
    behind = min(known, key=lambda seat: odds.equity[seats.index(seat)])
    seat = next(
        wanted
        for wanted in (scenario.outs_of, scenario.seat, scenario.own_seat, behind)
        if wanted in still_in
    )
    subject, options = scenario.question
    try:
        to = (
            seats.index(seat) if own_card_next(ask(subject, **options), seats.index(seat)) else None
        )
        found = outs(subject, **options, to=to, stop=stop, progress=False)
    except PokerError as error:
        yield {"outs": {"none": scenario.said(str(error))}}
        return
    yield {"outs": _outs(found, scenario, seat) | {"seat": seat, "choices": still_in}}


def equity(
    odds: "Odds",
    seats: Sequence[int],
    players: Sequence[str],
    renumbered: Callable[[str], str] = str,
) -> dict[str, Any]:
    """``seats`` names the seat that each entry of the odds belongs to."""
    from pokerlab.engine.result import side_name
    from pokerlab.probability.tally import Z

    split = len(odds.sides) > 1
    names = (*odds.sides, "scoop") if split else ("win", "tie")
    parts = {side_name(name): odds.measured(name) for name in names}
    meaning = "Win is the chance of taking the pot alone, and tie of sharing it."
    if split:
        meaning = (
            f"{listed(map(side_name, odds.sides)).capitalize()} are the parts of the equity won "
            "on each side of the pot. Scoop is the chance of taking all of it."
        )

    def row(at: int, seat: int) -> dict[str, Any]:
        exactly = odds.fractions[at] if odds.fractions else None
        return {
            "seat": seat,
            "name": by_name(f"Seat {seat}", players),
            "equity": odds.equity[at],
            "margin": Z * odds.stderr[at],
            "fraction": str(exactly) if exactly and 1 < exactly.denominator < 10_000 else "",
            "parts": [(name, means[at], Z * errors[at]) for name, (means, errors) in parts.items()],
        }

    return {
        "seats": sorted(map(row, range(len(seats)), seats), key=lambda row: row["seat"]),
        "exact": odds.exact,
        "method": odds.method[0].upper() + odds.method[1:] + ".",
        "meaning": meaning,
        "assumptions": [by_name(renumbered(note), players) for note in odds.footnotes()],
    }


def _hands(odds: "Odds", seats: Sequence[int]) -> dict[str, Any]:
    """Each seat's chance of ending with each kind of hand, on each side of the pot."""
    from pokerlab.probability.tally import Z

    sides = {}
    finished = odds.deals * (1 - odds.redeal)
    for side in (side for side in odds.sides if side in ("high", "low", "split") and finished):
        table = odds.categories(side)
        sides[side] = [
            [name, {str(seat): float(share) for seat, share in zip(seats, row, strict=False)}]
            for name, row in zip(table.index, table.to_numpy(), strict=True)
            if row.any()
        ]
    # The widest that any of these intervals can be, which is at a chance of one half.
    widest = 0 if odds.exact or not finished else Z / 2 / finished**0.5
    return {"sides": sides, "seats": sorted(seats), "margin": widest}


def _outs(outs: "Outs", scenario: Scenario, whose: int) -> dict[str, Any]:
    from pokerlab.probability.tally import Z

    seats, slot = scenario.playing, ""
    first, _, number = outs.place.rpartition(" ")
    if shared := number.isdecimal():
        slot = f"{first.split()[0]}:{int(number) - 1}"
    elif outs.dealt_as and not scenario.game and whose not in scenario.ranges:
        slot = f"seat:{seats[int(outs.dealt_as[0])]}:{outs.dealt_as[1]}"

    def figures(at: int) -> dict[str, Any]:
        chance = sum(outs.chance[card] for card in outs.cards(at))
        return {
            "outs": outs.cards(at),
            "chance": (chance, Z * outs.chance_stderr(chance)),
            "equity": {card: after.equity[at] for card, after in outs.odds.items()},
            "margins": {card: Z * after.stderr[at] for card, after in outs.odds.items()},
            "hands": {card: hands[at] for card, hands in outs.hands.items()},
        }

    return {
        "place": scenario.said(outs.place),
        "slot": slot,
        "method": outs.method,
        "seats": {
            str(seat): figures(at) for at, seat in enumerate(seats) if shared or seat == whose
        },
    }
