"""Odds and outs as the browser shows them. Importing this loads no compiler."""

from collections.abc import Iterator, Sequence
from threading import Event
from typing import TYPE_CHECKING, Any

from pokerlab.errors import PokerError
from pokerlab.widgets.what_if_scenario import Scenario
from pokerlab.widgets.what_if_worker import Report

if TYPE_CHECKING:
    from pokerlab.probability.answers import Odds
    from pokerlab.probability.outs import Outs

Z = 1.96  # standard errors either side of an estimate, for 95%


def answers(scenario: Scenario, stop: Event) -> Iterator[Report]:
    """The odds as soon as they are known, and then the outs."""
    from pokerlab.probability.odds import odds
    from pokerlab.probability.outs import outs

    subject, options = scenario.question
    found = odds(subject, **options, stop=stop, progress=False)
    seats = scenario.playing
    yield {"odds": found, "equity": equity(found, seats), "hands": _hands(found, seats)}
    try:
        yield {"outs": _outs(outs(subject, **options, stop=stop, progress=False), seats)}
    except PokerError as error:
        yield {"outs": {"none": str(error).partition(". ")[0].removesuffix(".") + "."}}


def equity(odds: "Odds", seats: Sequence[int]) -> dict[str, Any]:
    """``seats`` names the seat that each entry of the odds belongs to."""
    split = len(odds._sides) > 1

    def row(at: int, seat: int) -> dict[str, Any]:
        parts = {"win": odds.win[at], "tie": odds.tie[at]}
        if split:
            parts = {side: getattr(odds, side)[at] for side in odds._sides if hasattr(odds, side)}
            parts["scoop"] = odds.scoop[at]
        exactly = odds.fractions[at] if odds.fractions else None
        return {
            "seat": seat,
            "equity": odds.equity[at],
            "margin": Z * odds.stderr[at],
            "fraction": str(exactly) if exactly and 1 < exactly.denominator < 10_000 else "",
            "parts": list(parts.items()),
        }

    return {
        "seats": sorted(map(row, range(len(seats)), seats), key=lambda row: row["seat"]),
        "exact": odds.exact,
        "method": odds.method[0].upper() + odds.method[1:] + ".",
        "split": split,
        "assumptions": odds._footnotes(),
    }


def _hands(odds: "Odds", seats: Sequence[int]) -> dict[str, Any]:
    """Each seat's chance of ending with each kind of hand, on each side of the pot."""
    sides = {}
    finished = odds.deals * (1 - odds.redeal)
    for side in (side for side in odds._sides if side in ("high", "low") and finished):
        table = odds.categories(side)
        sides[side] = [
            [name, {str(seat): float(share) for seat, share in zip(seats, row, strict=False)}]
            for name, row in zip(table.index, table.to_numpy(), strict=True)
            if row.any()
        ]
    # The widest that any of these intervals can be, which is at a chance of one half.
    widest = 0 if odds.exact or not finished else Z / 2 / finished**0.5
    return {"sides": sides, "seats": sorted(seats), "margin": widest}


def _outs(outs: "Outs", seats: Sequence[int]) -> dict[str, Any]:
    place, slot = outs.place, ""
    first, _, number = place.rpartition(" ")
    if number.isdecimal():
        slot = f"{first.split()[0]}:{int(number) - 1}"
    else:
        at = int(place.split()[1].removesuffix("'s"))
        place = f"seat {seats[at]}'s next card"
    return {
        "place": place,
        "slot": slot,
        "method": outs.method,
        "margin": Z * max(max(after.stderr) for after in outs.odds.values()),
        "chance": dict(outs.chance),
        "seats": {
            str(seat): {
                "outs": outs.cards(at),
                "before": outs.before.equity[at],
                "equity": {card: after.equity[at] for card, after in outs.odds.items()},
                "hands": {card: hands[at] for card, hands in outs.hands.items()},
            }
            for at, seat in enumerate(seats)
        },
    }
