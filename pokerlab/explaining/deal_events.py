"""The parts of a view's events that tell how its deal ended."""

from pokerlab.engine.events import Event
from pokerlab.engine.view import View


def begins_deal(event: Event) -> bool:
    """A rule may shuffle too, but only in the course of a deal."""
    return event.kind == "shuffle" and event.rule is None


def this_deal(view: View) -> tuple[Event, ...]:
    """In a game of legs, a view also remembers the deals before."""
    starts = [at + 1 for at, event in enumerate(view.events) if begins_deal(event)]
    return view.events[max(starts, default=0) :]


def since_showdown(view: View) -> tuple[Event, ...]:
    """The events from the deal's last verdict on, or from when there was nobody left to win."""
    events = this_deal(view)
    paying = ("win", "pay", "note", "redeal", "end", "showdown")
    at = len(events)
    while at and events[at - 1].kind in paying:
        at -= 1
        if events[at].kind == "showdown":
            break
    return events[at:]


def does(event: Event) -> frozenset[str]:
    """All that the rule behind an event can do."""
    nodes = event.rule.nodes if event.rule else ()
    return frozenset[str]().union(*(node.footprint.does for node in nodes))


def outright_wins(view: View) -> dict[int, Event]:
    """The seats that a rule has made winners at once, and the event that says so."""
    notes = (x for x in this_deal(view) if x.kind == "note" and "win" in does(x))
    winners = view.result.winners if view.result else ()
    return {x.seat: x for x in notes if x.seat is not None and x.seat in winners}
