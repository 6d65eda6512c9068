"""Fitting a question to its game: naming seats and streets, and refusing what the game lacks."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from pokerlab.errors import PokerError
from pokerlab.probability.goals import ROYAL, WHEEL, Goal
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.nodes import Verb
from pokerlab.probability.questions.in_games.players import said_of
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.rules.nodes.nouns import Part

Node: TypeAlias = t.Event | t.Quantity
ORDERED = (t.Places, t.Beside, t.Position, t.Neighbours, t.Function)
_OF_THE_GAME = (
    *(g.Held, g.Middle, g.Shows, g.Fares, g.Takes, g.Beats, g.Redeal, g.Split),
    *(g.HandOf, g.Wilds, g.Share, g.OfDeal),
)
_TOPS = {ROYAL: Goal("straight flush", (14,)), WHEEL: Goal("straight", (5,))}


def has(node: Part, *kinds: type[Part]) -> bool:
    return any(isinstance(part, kinds) for part in node.parts(Part))


def as_makes(goal: Goal) -> t.Makes | None:
    """The same hand in the usual ranking, if it goes by no more than one rank."""
    goal = _TOPS.get(goal.category, goal).but(relation=goal.relation)
    if goal.category not in t.CATEGORIES or len(set(goal.ranks)) > 1:
        return None
    place = t.CATEGORIES.index(goal.category)
    least, above = ((place, 0), (place + 1, 0))
    if goal.ranks:
        least, above = (place, goal.ranks[0]), (place, goal.ranks[0] + 1)
    return {
        "=": t.Makes(least, above),
        ">=": t.Makes(least),
        "<=": t.Makes(below=above),
        ">": t.Makes(above),
        "<": t.Makes(below=least),
    }[goal.relation]


def with_subjects(nodes: Sequence[Node]) -> list[Node]:
    """With a seat for each "they", and the asker's wherever nobody is named."""
    nodes = [node if isinstance(node, g.OfDeal) else _whose(node) for node in nodes]
    seats = set().union(*map(g.seats_in, nodes))
    named = seats - {g.THEM, g.WINNER, g.SAME}
    if len(named) == 1:
        # "Another player" is anyone but the one seat that is named.
        (only,) = named
        nodes = [_besides(node, only) for node in nodes]
    elif named and any(x.who == "other" for node in nodes for x in node.parts(g.Crowd)):
        raise PokerError("With several seats named, it is not clear who the others are. Name each.")
    if g.SAME not in seats | {part.other for node in nodes for part in node.parts(g.Beats)}:
        return nodes
    if len(named) != 1 or any(has(node, g.Crowd) for node in nodes):
        raise PokerError("It is not clear who 'they' or 'their' is. Name the seat, as in 'seat 0'.")

    def that_seat(part: Any) -> Any:
        unnamed = [name for name in ("seat", "other") if getattr(part, name, 0) == g.SAME]
        return part.but(**dict.fromkeys(unnamed, *named)) if unnamed else part

    return [node if isinstance(node, g.OfDeal) else node.mapped(that_seat) for node in nodes]


def _besides(node: Node, seat: int) -> Node:
    if not has(node, g.Crowd):
        return node
    return node.mapped(lambda part: part.but(besides=seat) if isinstance(part, g.Crowd) else part)


def _whose(node: Any) -> Any:
    """What names nobody is about the asker: the hand that is made, or else the cards dealt."""
    match node:
        case t.Category():
            return g.HandOf(g.ME)
        case g.Named(goal):
            return g.Shows(g.ME, goal)
        case t.Constant() | g.Crowd() | g.Several():
            return node
        case (
            Verb()
            | g.Fares(g.THEM)
            | g.Takes(g.THEM)
            | g.Beats(g.THEM)
            | t.Compare(g.Wilds(g.THEM))
            | t.Of(g.Held(seat=g.THEM))
        ):
            if not (event := said_of(g.ME, node, "has")):
                raise PokerError("Say which hand is made, as in 'seat 0 makes a flush'.")
            return event
        case _ if not has(node, *_OF_THE_GAME, Verb, g.Named, t.Category):
            return t.Of(g.Held("start", g.ME), node)
        case t.Not(event):
            return t.Not(_whose(event))
        case t.All(events) | t.AnyOf(events):
            return type(node)(tuple(map(_whose, events)))
        case t.Compare(left, _, right) | t.Sum(left, _, right):
            return node.but(left=_whose(left), right=_whose(right))
        case t.Of(subject) if not isinstance(subject, g.Held | g.Middle):
            return t.Of(g.Held("start", g.ME), node)
    return node


def fitted(node: Node, table: Table) -> Node:
    """The question as it is said back."""
    if isinstance(node, g.OfDeal):
        return node
    for whole in node.parts(t.Of):
        by_street = any(verb.street for verb in whole.parts(Verb))
        if by_street or has(whole.part, *_OF_THE_GAME):
            raise PokerError(
                "Only a player can win, hold wild cards or make a hand by a street. Name a seat, "
                "as in 'seat 0 wins'."
            )
    return node.mapped(lambda part: _fit(part, table))


def _fit(part: Any, table: Table) -> Any:
    plan, name = table.plan, table.name
    seats = {
        k: table.seat(v) for k, v in part.values().items() if k in ("seat", "other", "besides")
    }
    part = part.but(**seats) if seats else part
    match part:
        case Verb(_, event):
            return event
        case t.Of(g.Held("nth", seat), t.Of(t.Places(places)) as inner):
            early = all(0 < at <= len(table.start_faces) for at in places)
            return t.Of(g.Held("start" if early else "hand", seat), inner)
        case g.Crowd(_, who, _, size) if size:
            if size != len(table.seats) - (who == "other"):
                raise PokerError(
                    f"The question counts {size} {'other ' * (who == 'other')}players, but the "
                    f"game has {len(table.seats)} in all. Give players= to match."
                )
            return part.but(size=0)
        case g.Held("start") if not table.start_faces:
            raise PokerError(f"{name} deals no cards before its first choice. Ask what a seat has.")
        case g.Pocket() if set(table.start_faces) <= {"up"}:
            raise PokerError(f"No starting card is face down in {name}. Ask about 'a pair'.")
        case g.Held("up") if "up" not in plan.footprint.faces:
            raise PokerError(f"No player has up cards in {name}. Ask about their hole cards.")
        case g.Middle("board", "") if plan.room("common") == 0:
            raise PokerError(f"{name} has no common cards, and so no board. Ask about a seat.")
        case g.Middle("table") if plan.room("table") == 0:
            return _fit(g.Middle("board"), table)  # "on the table", where the commons lie
        case g.Middle(_, street, None) if street:
            places = table.street(street)[1]
            return part.but(places=places if street == "flop" else places[-1:])
        case g.SoFar(own, goal, g.Middle(_, street) as shared):
            step, places = table.street(street)
            by_face = any(x.zone in ("up", "down") for way in plan.ways for x in way.sources)
            if not (zone := table.zone_at(step)) or by_face or plan.hands or plan.twins:
                raise PokerError(
                    f"In {name}, what a player has at the {street} is not just their starting or "
                    f"final cards. Ask whether they make {goal.words} by the end."
                )
            table.band(goal)
            return g.SoFar(own.but(zone=zone), goal, shared.but(places=places))
        case g.Shows(_, goal) | g.Fares(goal=Goal() as goal):
            table.band(goal)
        case g.Fares(side=side) if side:
            table.side(side)
        case g.HandOf(seat, side):
            return g.HandOf(seat, table.side(side), plan.rankings[table.side(side)])
        case g.Named(goal):
            return _usually(goal)
    return part


def _usually(goal: Goal) -> t.Makes:
    if (makes := as_makes(goal)) is None:
        raise PokerError(
            f"Only a player's whole hand can be asked to be {goal.words}. Ask whether a seat "
            "makes it."
        )
    return makes


def by_the_game(node: g.SoFar, table: Table) -> bool:
    """Whether it takes the game's own ranking. To be dealt a pair means the same in any game."""
    usual = not node.shared and as_makes(node.goal)
    try:
        band = table.band(node.goal)
    except PokerError:
        if usual:
            return False
        raise
    ranking = band.ranking
    odd = any((ranking.home_hands, ranking.suits, ranking.rank_order, table.plan.twins))
    odd = odd or ranking.adds_up or (ranking.kind == "badugi" and not ranking.low)
    if odd and not usual:
        raise PokerError(
            f"In {table.name}, a hand is ranked only at the showdown. Ask whether a seat makes "
            f"{node.goal.words}."
        )
    return not (usual and (odd or (ranking.low and band.goal.category in t.CATEGORIES)))


def lowered(node: Node, table: Table, *, by_cards: bool) -> Node:
    """The same, in the terms that are quickest to work out.

    With ``by_cards``, a redeal is put as the showing of a card that causes one.
    """

    def lower(part: Any) -> Any:
        match part:
            case g.SoFar(own, goal) if not by_the_game(part, table):
                return t.Of(own, _usually(goal))
            case g.Pocket(event) if "up" in table.start_faces:
                down = (at for at, face in enumerate(table.start_faces, 1) if face != "up")
                return t.Of(t.Places(tuple(down)), event)
            case g.Pocket(event):
                return event
            case g.PairsBoard(card):
                up, ranks = table.street(card.street)[1], t.Groups("rank")
                before, after = (t.Of(g.Middle("board", "", x), ranks) for x in (up[:-1], up))
                return t.Compare(before, "=", after)
            case g.Redeal() if not table.may_be_redealt:
                return t.AnyOf(())
            case g.Redeal() if by_cards and table.redealing_cards:
                shows = t.compared(t.Count(table.redealing_cards), ">=", 1)
                return t.Of(g.Middle("shown"), shows)
        return part

    return node if isinstance(node, g.OfDeal) else node.mapped(lower)


def zones_of(*nodes: Node) -> set[str]:
    """The zones that some nodes look at, with "hands" for their strength and "pot" for who wins."""
    found = set()
    for part in (part for node in nodes for part in node.parts(Part)):
        match part:
            case g.Held(zone) | g.Middle(zone):
                found.add(zone)
            case g.Shows(g.WINNER) | g.HandOf(g.WINNER) | g.Crowd(who="winner"):
                found.add("pot")
            case g.Fares() | g.Takes() | g.Redeal() | g.Split() | g.Share():
                found.add("pot")
            case g.Shows() | g.HandOf() | g.Beats():
                found.add("hands")
            case g.Wilds():
                found.add("wilds")
            case g.OfDeal():
                found |= {"pot", "hand"}
            case Goal(pocket=True) if any(has(node, g.Shows, g.Fares) for node in nodes):
                found.add("hand")
    return found
