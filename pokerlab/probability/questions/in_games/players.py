"""The subjects that stand for players, and what each verb means when it is said of one."""

from typing import Any, Literal

from pokerlab.hands.rankings import HIGH_CARD, PAIR
from pokerlab.probability.goals import Goal
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.nodes import Verb
from pokerlab.probability.questions.phrases.joining import Unclear

_AS_HANDS = {
    t.compared(t.Groups("rank", 2), "=", 0): Goal(HIGH_CARD),  # "no pair"
    t.compared(t.Groups("rank", 2), ">=", 1): Goal(PAIR, relation=">="),
}


class Player(t.Subject):
    seat: int
    verb: Literal["is dealt", "has", "makes"] = "has"

    def having(self, event: t.Event) -> t.Event | None:
        return said_of(self.seat, event, self.verb)

    def measured(self, quantity: t.Quantity) -> t.Quantity | None:
        if isinstance(quantity, t.Category):
            return g.HandOf(self.seat) if self.verb != "is dealt" else self._of(quantity)
        return None if self.seat == g.WINNER else self._of(quantity)

    def _of(self, quantity: t.Quantity) -> t.Quantity:
        return t.Of(g.Held("start" if self.verb == "is dealt" else "hand", self.seat), quantity)


class Players(t.Subject):
    """Some of a crowd, whose event is yet to be said."""

    several: g.Several

    def having(self, event: t.Event) -> t.Event | None:
        each = said_of(g.THEM, event, "has")
        return each and self.several.but(crowd=self.several.crowd.but(event=each))

    def measured(self, quantity: t.Quantity) -> None:
        return None


class Each(t.Subject):
    """Subjects that are each meant, as in "seats 0 and 1" or "the turn or the river"."""

    subjects: tuple[t.Subject, ...]
    joint: type[t.All | t.AnyOf] = t.All

    @property
    def size(self) -> int | None:
        return 1 if all(subject.size == 1 for subject in self.subjects) else None

    def having(self, event: t.Event) -> t.Event | None:
        each = [subject.having(event) for subject in self.subjects]
        return t.joined(self.joint, filter(None, each)) if all(each) else None

    def measured(self, quantity: t.Quantity) -> None:
        return None


class Within(t.Subject):
    """Some places of a zone, as in "the first card on the board"."""

    zone: t.Subject
    places: t.Places

    @property
    def size(self) -> int:
        return self.places.size

    def having(self, event: t.Event) -> t.Event:
        return t.Of(self.zone, t.Of(self.places, event))

    def measured(self, quantity: t.Quantity) -> t.Quantity:
        return t.Of(self.zone, t.Of(self.places, quantity))


def said_of(seat: int, event: t.Event, verb: str, street: str = "") -> t.Event | None:
    """A hand's name is the game's own hand. Other words are about the seat's own cards."""
    own = g.Held("start" if verb == "is dealt" else "hand", seat)
    plain = not (g.seats_in(event) or any(event.parts(Verb)) or any(event.parts(g.Named)))
    match event:
        case Verb(verb, inner, street):
            return said_of(seat, inner, verb, street)
        case _ if verb == "shows":
            if street or g.seats_in(event) or t.has(event, Verb) or seat == g.WINNER:
                return said_of(seat, event, "has", street)
            return t.Of(g.Held("shows", seat), event)
        case _ if event in _AS_HANDS and verb != "is dealt":
            return said_of(seat, g.Named(_AS_HANDS[event]), verb, street)
        case _ if plain:
            if verb == "makes" or street or seat == g.WINNER:
                return None
            return t.Of(own.but(zone="start") if isinstance(event, g.Pocket) else own, event)
        case t.Not(inner):
            return (found := said_of(seat, inner, verb, street)) and t.Not(found)
        case t.All(events) | t.AnyOf(events) | Unclear(events):
            each = [said_of(seat, one, verb, street) for one in events]
            return type(event)(tuple(filter(None, each))) if all(each) else None
        case g.Named(goal) if street or verb == "is dealt":
            shared = g.Middle("board", street) if street else None
            return None if seat == g.WINNER else g.SoFar(own, goal, shared)
        case g.Named(goal):
            return g.Shows(seat, goal)
        case _ if unnamed(event) and seat != g.WINNER:

            def own_part(part: Any) -> Any:
                part = part.but(zone=own.zone) if isinstance(part, g.Wilds) else part
                return part.but(seat=seat) if getattr(part, "seat", 0) == g.THEM else part

            return event.mapped(own_part)
    return None


def unnamed(node: t.Part) -> bool:
    """Whether it is about one player, who is yet to be named."""
    joined = isinstance(node, t.Not | t.All | t.AnyOf)
    return g.THEM in g.seats_in(node) and not (joined or t.has(node, g.Crowd))
