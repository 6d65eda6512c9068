"""After a deal: the card or the choice that mattered most, in two or three sentences."""

from dataclasses import replace
from math import inf
from threading import Event as Signal
from typing import NamedTuple

from pokerlab.cards import UNKNOWN
from pokerlab.coach.hindsight import Deal, Hindsight, Stage
from pokerlab.coach.meanings import with_commas
from pokerlab.coach.second_look import Grade, Judged, key_choice
from pokerlab.coach.swings import MEASURE, Swing, biggest_swing
from pokerlab.coach.wagers import about
from pokerlab.engine.setup import seat_of
from pokerlab.engine.view import View, view_of
from pokerlab.english import YOU, by_name, continuing, counted, seats
from pokerlab.errors import PokerError, quoted
from pokerlab.explaining.deal_events import begins_deal
from pokerlab.explaining.payouts import payouts
from pokerlab.explaining.shown_hands import winners
from pokerlab.play.game import Game
from pokerlab.play.snapshot import ONLOOKER

# How many choices to glance at, by the seconds spent on the cards and on replaying a match.
_LOOKS, _EVENT = ((0.6, 4), (0.95, 3), (inf, 1)), 1e-4


class Review(NamedTuple):
    """``position`` is the number of events up to the moment that the ``text`` is about."""

    text: str
    position: int

    def __str__(self) -> str:
        return self.text


class _Said(NamedTuple):
    words: str
    position: int


def review(game: Game, seat: int | None = None, *, stop: Signal | None = None) -> Review:
    """Review the deal that has just ended, for a seat or else for someone watching.

    Cards are judged with every hand known, and choices from what the seat could see. Setting
    ``stop`` from another thread raises ``concurrent.futures.CancelledError``.
    """
    if not isinstance(game, Game):
        raise PokerError(f"Only a game or a match can be reviewed, not {quoted(game)}.")
    seat = None if seat is None or seat == ONLOOKER else seat_of(seat, game.players)
    record = game.record
    if record.events and begins_deal(game.events[-1]):
        record = replace(record, events=record.events - 1)
    deal, hindsight = Deal(record), Hindsight(stop)
    view = deal.end
    if view.result is None:
        raise PokerError("There is nothing to review until the deal is over.")
    seat = seat if seat in view.seated else None  # one that has left a match is watching
    subject = _chief_winner(view) if seat is None else seat

    exit_, yielded = _exit(deal, subject), _yielded(deal, subject)
    swing = None if exit_ or yielded else biggest_swing(deal, subject, hindsight)
    choice = None
    if seat is not None and UNKNOWN not in view.hands[seat]:
        looks = next(n for spent, n in _LOOKS if hindsight.spent + record.events * _EVENT < spent)
        choice = key_choice(record, deal, seat, looks, stop)
    chosen = [_Said(choice.words, choice.position)] if choice else []
    outcome = _Said(_outcome(view, subject), record.events)

    if exit_:
        position = exit_.gave_up[subject]
        later = " later" * bool(choice and choice.position != position)
        left = "stayed out" if exit_.choices[position - 1][1] == "out" else "folded"
        lead = f"Had seat {subject} not {left}{later}"
        had = _had(exit_, [subject], subject, hindsight, lead)
        said = [*chosen, _Said(had, position) if had else outcome]
    elif yielded:
        position, gone = max(yielded.gave_up.values()), sorted(yielded.gave_up)
        had = _had(yielded, gone, subject, hindsight, f"Had {seats(gone)} stayed in")
        said = [_Said(outcome.words, position), _Said(had, position), *chosen]
    elif swing and swing.before:
        said = [_swung(swing, view, subject), _Said(_luck(swing, choice, view, subject), 0)]
        if choice and choice.grade is not Grade.WRONG:
            when = "Later" if choice.position > swing.position else "Earlier"
            said.append(_Said(f"{when}, {continuing(choice.words)}", 0))
        else:
            said = chosen + said
    else:
        start = _swung(swing, view, subject) if swing else _Said("", 0)
        said = [start._replace(position=choice.position) if choice else start, *chosen, outcome]
    said = [x for x in said if x.words]
    said += [outcome] * (len(said) == 1 and said[0].words != outcome.words)
    names = [*game.names] or [""] * game.players
    if seat is not None and game.humans == (seat,):
        names[seat] = YOU
    text = with_commas(" ".join(x.words for x in said))
    return Review(by_name(text, names), said[0].position)


def _chief_winner(view: View) -> int:
    """Of those with the largest share, the one with the best hand."""
    assert view.result
    ranked = [seat for _, seat in winners(view)] or view.active or view.seated
    return max(ranked, key=view.result.shares.__getitem__)


def _exit(deal: Deal, seat: int) -> Stage | None:
    """Where a seat chose to leave the deal for good."""
    stages = () if seat in deal.end.active else deal.stages[::-1]
    return next((stage for stage in stages if seat in stage.gave_up), None)


def _yielded(deal: Deal, seat: int) -> Stage | None:
    """Where the last of the others gave the pot up to a seat."""
    last = next((stage for stage in deal.stages[::-1] if stage.gave_up), None)
    alone = last and last.after and last.after.state.active == [seat]
    return last if alone and deal.end.result and not deal.end.result.showdown else None


def _had(stage: Stage, back: list[int], seat: int, hindsight: Hindsight, lead: str) -> str:
    """A seat's chances if some who left in a stage had stayed in, against those who did."""
    if not stage.after or not stage.after.state.active:
        return ""
    point = stage.after.with_back_in(back)
    view = view_of(point.state, None)
    chance = about(hindsight.chances(point, 2 * MEASURE)[seat])
    return f"{lead}, {_share(view, seat)} would have been {chance}, {_knowing(view)}."


def _swung(swing: Swing, view: View, seat: int) -> _Said:
    knowing, share, after = _knowing(view), _share(view, seat), about(swing.after)
    if swing.before:
        told = f"{swing.what} took {share} from {about(swing.before)} to {after}"
    else:
        told = f"{share} after the first cards ({swing.what}) was {after}"
    return _Said(f"{knowing.capitalize()}, {told}.", swing.position)


def _knowing(view: View) -> str:
    plan = view.plan
    blind = "blind" in plan.footprint.gains and "hold-up" not in plan.footprint.does
    known = " known" * any(UNKNOWN in hand for hand in view.hands)
    words = "going by the cards seen so far" if blind else f"with every{known} hand face up"
    return words + " and no declaring" * ("declare" in plan.footprint.asks)


def _share(view: View, seat: int) -> str:
    """Where pots are divided, half of one is not an even chance."""
    pots = view.result.pots if view.result else ()
    divided = pots[1:] or view.plan.sides[1:] or any(x.seats[1:] for y in pots for x in y.awards)
    return f"seat {seat}'s {'expected share of the pot' if divided else 'chance'}"


def _luck(swing: Swing, choice: Judged | None, view: View, seat: int) -> str:
    """Luck is named only where the likely thing did not happen."""
    sound = bool(choice and choice.sound)
    if not (swing.before and swing.luck and view.result) or (swing.own and not sound):
        return ""
    before, after, share = swing.before, swing.after.mean, view.result.shares[seat]
    wrong = choice is not None and choice.grade is Grade.WRONG
    if before.mean - before.margin > 0.5 > after and share < 0.5:
        if wrong:
            return "So there was bad luck too."
        return f"That was bad luck{', not bad play' * sound}."
    if before.mean + before.margin < (0.5 if wrong else 0.2) and min(after, float(share)) >= 0.5:
        return "It turned out well, but by luck." if wrong else "That was good luck."
    return ""


def _outcome(view: View, seat: int) -> str:
    assert view.result
    sharing = view.result.winners
    if not sharing:
        return "Nobody won the pot, so it stays for another deal."
    seat = seat if seat in sharing else _chief_winner(view)
    wins = [win for row in payouts(view) for win in row.wins if win.seat == seat]
    won = counted(sum(win.chips for win in wins), "chip") if wins else "the deal"
    if not view.result.showdown and sharing == (seat,):
        return f"Everyone else was out, so seat {seat} won {won} without showing."
    hands = {win.hand.split(",")[0] for win in wins}
    if len(hands) == 1 and all(hands):
        return f"Seat {seat}'s {hands.pop()} won {won}."
    return f"Seat {seat} won {won}."
