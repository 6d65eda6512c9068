"""One short sentence that says where things stand in the stepper."""

from itertools import takewhile

from pokerlab.engine.view import View
from pokerlab.english import by_name, counted, seats
from pokerlab.play.match import Match
from pokerlab.widgets.stepper.film import Replay


def hint(replay: Replay) -> str:
    """It gives nothing away: all of it can be seen on the table."""
    return by_name(_state(replay), replay.lead.names)


def knocked_out(replay: Replay) -> bool:
    """Whether all the people have left a match."""
    game = replay.lead
    return bool(game.humans) and isinstance(game, Match) and not _still_seated(replay)


def _still_seated(replay: Replay) -> list[int]:
    view = replay.view
    return sorted(set(replay.lead.humans).intersection(view.seated) - _leaving(replay, view))


def _state(replay: Replay) -> str:
    game, view = replay.lead, replay.view
    if replay.over and isinstance(game, Match):
        return _match_over(game)
    if replay.over:
        return "The deal is over: look back through it, or deal again."
    if replay.position < replay.reached:
        return "You are looking back at an earlier moment."
    humans = game.humans
    left = _still_seated(replay)
    if knocked_out(replay):
        who = "You are" if len(humans) == 1 else f"{seats(humans).capitalize()} are"
        return f"{who} out of the match: watch the rest, or start again."
    if view.result:
        return f"Deal {view.deal} is over, and there is more to play."
    if not humans and game.record.setup.history:
        return "This hand is from a hand history: step through it as it was played."
    if not humans:
        return "You are watching the bots play: step through the deal, or take a seat."
    if len(humans) == 1:
        return _alone(replay, humans[0])
    if not set(left) & set(view.active):
        return "Only bots are left in this deal: watch it end, or skip ahead."
    if waiting := replay.decision:
        lead = "Pass the screen: it is" if replay.handing_over else "It is"
        return f"{lead} seat {waiting.seat}'s turn."
    if len(left) == 1:
        return f"Of the people, only seat {left[0]} is still in the match."
    who = seats(left).capitalize() if len(left) <= 3 else f"{len(left)} people"
    return f"{who} take turns at this screen, with their cards hidden between turns."


def _alone(replay: Replay, seat: int) -> str:
    view = replay.view
    if seat not in view.active:
        folded = any(x.kind == "fold" and x.seat == seat for x in replay.told())
        return f"You {'have folded' if folded else 'are out of this deal'}: watch, or skip ahead."
    if replay.decision:
        return "It is your turn."
    if not view.stacks[seat]:
        return "You are all in, and have no more bets to make."
    match = f"{replay.lead.title} " if isinstance(replay.lead, Match) else ""
    return f"You are playing {match}against {counted(len(view.seated) - 1, 'bot')}."


def _leaving(replay: Replay, view: View) -> set[int]:
    """Having no chips may only mean all in, until a note after the deal says who leaves."""
    latest = reversed(replay.told(len(view.seated)) if view.result else [])
    notes = takewhile(lambda event: event.kind == "note", latest)
    return {x.seat for x in notes if x.seat is not None and not view.stacks[x.seat]}


def _match_over(match: Match) -> str:
    winners = match.winners
    if not winners:
        return "The match is over, with no winner."
    if len(winners) == match.players:
        return "The match is over, and everyone is level."
    if winners[1:]:
        return f"The match is over: {seats(winners)} share first place."
    return f"The match is over: seat {winners[0]} wins."
