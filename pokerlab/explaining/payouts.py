"""Where the chips went at the end of a deal, as rows that add up."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokerlab.engine.events import Event
from pokerlab.engine.pots import portions
from pokerlab.engine.result import Award, Pot, Result, side_name
from pokerlab.engine.view import View
from pokerlab.english import by_name, listed, plural, seats, spelled
from pokerlab.explaining.deal_events import outright_wins, since_showdown, this_deal

_PAYEES = re.compile(r"\bto seats? (\d+(?:(?:, | and )\d+)*)")


class Win(NamedTuple):
    """``hand`` is the name of what won, or empty if no cards had to."""

    seat: int
    chips: int
    hand: str = ""


class Payout(NamedTuple):
    """A pot, a part of one or a payment, and the ``seats`` that could win it. Its ``wins`` add up
    to its ``chips``, and there are none if the chips stay in the middle."""

    name: str
    chips: int
    seats: tuple[int, ...]
    wins: tuple[Win, ...]
    note: str = ""


def payouts(view: View) -> list[Payout]:
    """Every pot of a deal that has its result, then what else has been paid in it so far."""
    if view.result is None:
        return []
    rows = [*_pots(view, view.result), *_earlier(view), *_payments(view)]
    return [row._replace(note=by_name(row.note, view.names)) for row in rows]


def _pots(view: View, result: Result) -> Iterator[Payout]:
    ending = since_showdown(view)
    # Where a rule hands the pot out whatever the cards, the note that says so ends the reason.
    notes = (event.words for event in ending if event.kind == "note" and event.seat is None)
    decree = next((x for x in notes if result.why.endswith(by_name(x, view.names))), "")
    paid = decree or any(event.kind == "win" for event in ending)
    if not paid and (why := _why_it_stays(view, result)):
        chips = view.pot - sum(event.amount for event in _matched(view))
        yield Payout("Pot", chips, view.seated, (), why)
        return
    for number, pot in enumerate(result.pots):
        name = f"Side pot {number}" if number else "Main pot" if result.pots[1:] else "Pot"
        for award in pot.awards:
            shares = zip(award.seats, award.chips, strict=True)
            wins = [Win(x, n, "" if decree else _hand(view, result, award, x)) for x, n in shares]
            part = f", {side_name(award.side)}" if pot.awards[1:] else ""
            part += " half" * (len(pot.awards) == 2 and award.side in ("high", "low"))
            said = [decree or _how(view, result, pot, award), *_odd_chips(pot, award)]
            note = " ".join(filter(None, said))
            yield Payout(name + part, sum(award.chips), pot.seats, tuple(wins), note)


def _why_it_stays(view: View, result: Result) -> str:
    """Empty if the pot is about to be paid."""
    plan = view.plan
    if not result.pots:
        return "Nobody wins it, so it stays in the middle."
    if plan.house.ties_void and result.winners[1:]:
        return "It is a tie, so it stays in the middle."
    if legs := view.outset and view.outset.legs:
        unit = plural("showdown" if plan.interims else "deal", legs)
        return f"It stays in the middle until someone has won {spelled(legs)} {unit}."
    if plan.guts and plan.guts.to_winner:
        return "It stays in the middle while there is a loser to pay the winner."
    return ""


def _hand(view: View, result: Result, award: Award, seat: int) -> str:
    side = award.side
    if side == "all":  # which takes a hand only against the table's
        side = view.plan.sides[0] if result.table_hands else ""
    if not result.showdown or seat in outright_wins(view):
        return ""
    if side == "card":
        card = result.split_cards[seat]
        return card.pretty if card else ""
    # The result leaves out a low that does not qualify, which can still win a side pot.
    hand = side in view.plan.rankings and (
        getattr(result, side)[seat] or view.best(side, seat=seat)
    )
    return hand.name if hand else ""


def _how(view: View, result: Result, pot: Pot, award: Award) -> str:
    """What the winners' hands do not tell."""
    outright = outright_wins(view)
    if told := [outright[seat].words for seat in award.seats if seat in outright]:
        return " ".join(told)
    if not result.showdown:
        return "Nobody else is left in."
    if award.side == "left":
        return "It goes to the player on the winner's left."
    if award.side == "all":
        return "" if pot.seats[1:] or result.table_hands else "Nobody else can win it."
    won = {other.side for other in pot.awards}
    if award is pot.awards[0] and (lost := [x for x in view.plan.sides if x not in won]):
        return f"Nothing goes to the {listed(map(_claim, lost), 'or the')}."
    return ""


def _claim(side: str) -> str:
    return side_name(side) + " hand" * (side in ("high", "low"))


def _odd_chips(pot: Pot, award: Award) -> Iterator[str]:
    if sum(award.chips) > sum(pot.awards[-1].chips):
        yield f"{'The' if pot.amount % len(pot.awards) == 1 else 'An'} odd chip goes to this side."
    extra = [x for x, n in zip(award.seats, award.chips, strict=True) if n > award.chips[-1]]
    if extra:
        chips = "The odd chips go" if extra[1:] else "The odd chip goes"
        yield f"{chips} to {seats(extra)}, nearest the dealer's left."


def _earlier(view: View) -> Iterator[Payout]:
    """The pots of showdowns in mid-deal, whose hands only those who were in have seen."""
    events = this_deal(view)
    wins: list[Win] = []
    for event in (*events[: len(events) - len(since_showdown(view))], None):
        if event and event.kind == "win" and event.seat is not None:
            wins.append(Win(event.seat, event.amount))
        elif wins:
            chips, note = sum(win.chips for win in wins), "Won at a showdown in mid-deal."
            yield Payout("Earlier pot", chips, view.seated, tuple(wins), note)
            wins = []


def _payments(view: View) -> Iterator[Payout]:
    between: dict[tuple[int, ...], list[Event]] = {}
    for event in this_deal(view):
        if payees := _payees(event):
            between.setdefault(payees, []).append(event)
    for payees, paid in between.items():
        each = zip(*(portions(event.amount, len(payees)) for event in paid), strict=True)
        wins = tuple(Win(seat, sum(chips)) for seat, chips in zip(payees, each, strict=True))
        yield Payout("Payment", sum(x.amount for x in paid), payees, wins, _from(paid))
    if paid := _matched(view):
        yield Payout("For the next pot", sum(x.amount for x in paid), view.seated, (), _from(paid))


def _matched(view: View) -> list[Event]:
    """What losers have paid into the middle since the showdown, and has not been shared out."""
    found: list[Event] = []
    for event in since_showdown(view):
        if event.kind == "pay" and not _payees(event):
            found.append(event)
        elif event.kind == "win":
            found.clear()
    return found


def _payees(event: Event) -> tuple[int, ...]:
    """Only its words say whom a payment went to, if not the pot."""
    said = _PAYEES.search(event.words) if event.kind == "pay" else None
    return tuple(map(int, re.findall(r"\d+", said[1]))) if said else ()


def _from(paid: Sequence[Event]) -> str:
    totals: dict[int | None, int] = {}
    for event in paid:
        totals[event.seat] = totals.get(event.seat, 0) + event.amount
    return f"{listed(f'{chips} from seat {seat}' for seat, chips in totals.items())}."
