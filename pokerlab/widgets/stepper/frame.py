"""One position as the browser gets it. All of it is drawn from what the viewer may see."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pokerlab.cards import UNKNOWN
from pokerlab.engine.events import Event
from pokerlab.engine.view import View
from pokerlab.english import by_name, is_you, listed
from pokerlab.explaining.deciding_rules import deciding_rules
from pokerlab.explaining.payouts import Payout, payouts
from pokerlab.explaining.shown_hands import shown_hands
from pokerlab.play.game import Game
from pokerlab.play.match import Match
from pokerlab.play.snapshot import ONLOOKER
from pokerlab.views.canvas.card_art import hand_picture
from pokerlab.views.canvas.drawing import Picture
from pokerlab.views.display import captioned
from pokerlab.views.table.felt import slots_of, table_picture
from pokerlab.widgets.stepper.film import Replay
from pokerlab.widgets.stepper.hints import hint, knocked_out
from pokerlab.widgets.stepper.turn import choosable, controls

_BRISK = ("deal", "common", "table", "ante", "blind", "check", "choose", "win")


def sheet(replay: Replay) -> dict[str, Any]:
    """What stays the same throughout a game."""
    game = replay.lead
    variant = game.variant
    standing = {step.rule.number for step in variant.standing}
    standing -= {step.rule.number for step in variant.steps}
    facts = [game.title] if isinstance(game, Match) else []
    return {
        "name": variant.name,
        "summary": variant.summary,
        "facts": ", ".join([*facts, str(game.stakes)]),
        "rules": [[rule.text, rule.number in standing] for rule in variant.rules],
        "notes": variant.notes,
    }


def frame(
    replay: Replay, *, four_colour: bool, focus: int | None, room: tuple[int, int]
) -> dict[str, Any]:
    view, told, waiting = replay.view, replay.told(), replay.decision
    humans, last = replay.lead.humans, told[-1] if told else None
    deciding = None if replay.handing_over else waiting
    slots = choosable(replay.lead) if deciding else {}
    latest = waiting or last
    table = table_picture(
        view,
        four_colour=four_colour,
        clickable=slots,
        fresh=_fresh(view, last) if last and not waiting else (),
        turn=latest.seat if latest else None,
        focus=focus,
        anchor=humans[0] if humans else 0,
        names=replay.plates,
        room=room,
        notes=_checked(view, told),
    )
    return {
        "position": replay.position,
        "length": replay.length,
        "table": table.svg(),
        "rule": latest.rule.number if latest and latest.rule else None,
        "said": last.text if last else "The deck is shuffled.",
        "call": _call(replay, view),
        "hint": "Everyone else, look away." if replay.handing_over else hint(replay),
        "history": [event.text for event in told],
        "why": view.result.why if view.result else "",
        "result": view.result and _account(view),
        "hands": _hands(view, four_colour),
        "focus": focus,
        "viewer": replay.viewer,
        "names": view.names,
        "views": _views(replay),
        "over": replay.over,
        "out": knocked_out(replay),
        "live": replay.live,
        "waits": replay.live and any(seat in view.active for seat in humans),
        "stuck": replay.over or waiting is not None,
        "settled": replay.ends_deal,
        "brisk": bool(last and last.kind in _BRISK and not waiting),
        "seat": waiting.seat if waiting else None,
        "turn": controls(deciding, view, slots) if deciding else None,
    }


def still(replay: Replay, *, chosen: bool) -> Picture:
    """The picture that stands in for the stepper: the position on show, once there is one.

    Before that, a ``chosen`` deal is drawn as far as it can be without giving away its end, and
    any other is replaced by a sample, so that a notebook is saved the same every time.
    """
    game = replay.lead
    if not replay.position and not chosen:
        sample = Game(game.variant, game.players, seed=2 if game.seed == 1 else 1, policy="call")
        while sample.step().kind != "showdown" and not sample.over:
            pass
        return captioned(sample.view(), title=f"{game.variant.name}: a sample deal")
    if not replay.position:
        replay = Replay(replay.game, stand_ins=replay.stand_ins)
        with suppress(Exception):  # a policy that fails is reported by the widget
            replay.to_end()
        while replay.position and (replay.view.result or replay.told(1)[0].kind == "show"):
            replay.goto(replay.position - 1)
    return captioned(replay.view, "".join(event.text for event in replay.told(1)))


def _call(replay: Replay, view: View) -> str:
    """The words that turn to whoever must act."""
    if replay.decision is None:
        return ""
    seat = replay.decision.seat
    if replay.handing_over:
        return by_name(f"Pass the screen to seat {seat}.", view.names)
    return "Your turn." if is_you(view.name(seat)) else f"{view.name(seat)}, your turn."


def _account(view: View) -> dict[str, Any]:
    def said(row: Payout) -> str:
        won = (f"seat {win.seat}" + f" ({win.chips:,})" * (len(row.wins) > 1) for win in row.wins)
        hands = listed(dict.fromkeys(win.hand for win in row.wins if win.hand))
        to = by_name(f"to {listed(won)}", view.names) + f": {hands}" * bool(hands) + "."
        return " ".join(filter(None, [to * bool(row.wins), row.note]))

    pots = [{"name": row.name, "amount": row.chips, "winners": said(row)} for row in payouts(view)]
    return {"pots": pots, "rules": deciding_rules(view)}


def _views(replay: Replay) -> list[tuple[int | None, str]]:
    game = replay.lead
    seats = [(seat, by_name(f"Seat {seat}'s view", game.names)) for seat in range(game.players)]
    views: list[tuple[int | None, str]] = [(None, "All cards"), *seats, (ONLOOKER, "An onlooker")]
    return [view for view in views if not replay.live or view[0] == replay.viewer]


def _fresh(view: View, event: Event) -> set[str]:
    """The cards that an event has just dealt, turned or moved."""
    if event.kind == "show":
        return set()
    slots = {slot for slot, card in slots_of(view) if card != UNKNOWN and card in event.cards}
    if not slots and event.kind == "deal" and event.seat is not None:
        return {f"seat:{event.seat}:{len(view.hands[event.seat]) - 1}"}
    return {f"{event.kind}:{event.slot}"} if event.kind in ("common", "table") else slots


def _checked(view: View, told: Sequence[Event]) -> dict[int, str]:
    """A check leaves no chips to show for it, so it is noted until the round has a bet or ends."""
    notes = {}
    for event in reversed(told):
        if event.kind != "check" or event.seat is None or event.rule != view.rule:
            break
        notes[event.seat] = "checked"
    return notes


def _hands(view: View, four_colour: bool) -> list[dict[str, Any]]:
    return [
        {
            "side": side,
            "seat": seat,
            "won": won,
            "name": hand.name,
            "cards": hand_picture(hand, four_colour=four_colour).svg(),
        }
        for side, seat, hand, won in shown_hands(view)
    ]
