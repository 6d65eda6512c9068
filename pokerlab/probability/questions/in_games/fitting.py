"""Fitting a question to its game: naming seats and streets, and refusing what the game lacks."""

from collections.abc import Sequence
from typing import Any

from pokerlab.cards import ACE, RANKS
from pokerlab.errors import PokerError, in_python
from pokerlab.hands.rankings import SETS
from pokerlab.probability.goals import ROYAL, WHEEL, Goal
from pokerlab.probability.questions import tree as t
from pokerlab.probability.questions.in_games import nodes as g
from pokerlab.probability.questions.in_games.nodes import Verb
from pokerlab.probability.questions.in_games.players import said_of, unnamed
from pokerlab.probability.questions.in_games.table import Table
from pokerlab.probability.questions.phrases.holdings import alike
from pokerlab.probability.questions.tree import Node, Part, has

_OF_THE_GAME = (
    *(g.Held, g.Middle, g.Shows, g.Fares, g.Takes, g.Beats, g.Redeal, g.Split),
    *(g.HandOf, g.Wilds, g.Share, g.OfDeal, g.Everywhere, g.Folds, g.Discards, g.HigherPair),
)
_UNSTEADY = {"kill", "drop", "refill", "reshuffle", "market", "pool", "mid-deal"}
_TOPS = {ROYAL: Goal("straight flush", (14,)), WHEEL: Goal("straight", (5,))}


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
    beaten = {part.other for node in nodes for part in node.parts(g.Beats)}
    named = named or {seat for seat in beaten if seat >= 0}
    if len(named) == 1:
        # "Another player" is anyone but the one seat that is named.
        (only,) = named
        nodes = [_besides(node, only) for node in nodes]
    elif named and any(x.who == "other" for node in nodes for x in node.parts(g.Crowd)):
        raise PokerError("With several seats named, it is not clear who the others are. Name each.")
    elif not named:
        nodes = [_two_players(node) for node in nodes]
        if {x.who for node in nodes for x in node.parts(g.Crowd)} > {"other"}:
            raise PokerError(
                "It is not clear who the others are. Name one seat, as in 'seat 0 is dealt AA and "
                "another player is dealt KK'."
            )
    if g.SAME not in seats | beaten:
        return nodes
    if len(named) != 1 or has(nodes, g.Crowd):
        raise PokerError("It is not clear who 'they' or 'their' is. Name the seat, as in 'seat 0'.")

    def that_seat(part: Any) -> Any:
        unnamed = [name for name in ("seat", "other") if getattr(part, name, 0) == g.SAME]
        return part.but(**dict.fromkeys(unnamed, *named)) if unnamed else part

    return [node if isinstance(node, g.OfDeal) else node.mapped(that_seat) for node in nodes]


def _besides(node: Node, seat: int) -> Node:
    if not has(node, g.Crowd):
        return node
    return node.mapped(lambda x: x.but(besides=seat) if getattr(x, "besides", 0) == g.ME else x)


def _two_players(node: Node) -> Node:
    """Someone does one thing and someone else another if each is done, and by two in all."""
    match node:
        case t.All(
            (
                g.Several(g.Crowd(one, "player"), 1, t.MANY, False) as first,
                g.Several(g.Crowd(other, "other"), 1, t.MANY, False),
            )
        ) if not has(node, g.HigherPair):
            two = g.Several(g.Crowd(t.joined(t.AnyOf, (one, other))), 2)
            return t.joined(t.All, (first, g.Several(g.Crowd(other)), two))
    return node


def _whose(node: Any) -> Any:
    """What names nobody is about the asker: the hand that is made, or else the cards dealt."""
    match node:
        case t.Category():
            return g.HandOf(g.ME)
        case g.Named(goal):
            return g.Shows(g.ME, goal)
        case t.Constant() | g.Crowd() | g.Several():
            return node
        case _ if isinstance(node, Verb) or unnamed(node):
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
        case t.Of(subject) if not isinstance(subject, g.Zone):
            return t.Of(g.Held("start", g.ME), node)
    return node


def fitted(node: Node, table: Table) -> Node:
    """The question as it is said back."""
    if isinstance(node, g.OfDeal):
        return node
    node = node.mapped(lambda part: _as_meant(part, table))
    for whole in node.parts(t.Of):
        by_street = any(verb.street for verb in whole.parts(Verb))
        if by_street or has(whole.part, *_OF_THE_GAME):
            raise PokerError(
                "Only a player can win, hold wild cards or make a hand by a street. Name a seat, "
                "as in 'seat 0 wins'."
            )
    return node.mapped(lambda part: _fit(part, table))


def _as_meant(part: Any, table: Table) -> Any:
    """Some words mean other cards in one game than in another."""
    plan, done = table.plan, table.plan.footprint
    match part:
        case t.Of(g.Held("shows", seat), inner):
            if "up" in done.faces or not isinstance(inner, t.Event):
                return t.Of(g.Held("up" if "up" in done.faces else "hand", seat), inner)
            return said_of(seat, inner, "has") or part.but(subject=g.Held("hand", seat))
        case t.Of(g.Held("hand") as own, t.Compare(t.Count(), "=" | ">=", t.Constant(n)) as inner):
            # In Hold'em, to have three aces takes the board.
            if plan.layout and n > len(plan.hand) and not plan.triggered.gains:
                return t.Of(g.Together((own, g.Middle("board"))), inner)
        case g.SoFar(own, goal, None) if not (plan.layout or done.moves):
            # In stud, to be dealt a flush takes more than the starting cards.
            if len(table.start_faces) < min(sum(SETS.get(goal.category, (5,))), len(plan.hand)):
                return g.Shows(own.seat, goal) if goal.category != "high card" else part
        case g.Everywhere(zone):
            return _everywhere(zone, table)
        case g.Wilds(_, "start") if table.wild_cards is None:
            if done.moves:
                raise PokerError(
                    f"In {table.name}, what is wild is known only at the end. Ask what a seat has."
                )
            return part.but(zone="hand")
    return part


def _everywhere(zone: str, table: Table) -> g.Together:
    plan, done = table.plan, table.plan.footprint
    middle = [g.Middle("board")] * (plan.room("common") != 0)
    stay = not (done.moves or done.kills or done.passing or "redeal" in done.does)
    if zone == "dealt" and not (stay or middle or len(done.gains) > len(table.start_faces)):
        starts = tuple(g.Held("start", seat) for seat in table.seats)
        return g.Together(starts, "all the players' starting cards")
    ups = zone == "dealt" or "up" in done.faces
    if not (stay and table.commons_all_show and (ups or middle)) or done.does & _UNSTEADY:
        raise PokerError(
            f"In {table.name}, say whose cards are meant, as in 'someone is dealt an ace', 'nobody "
            "has a queen showing' or 'the board has a king'."
        )
    own = [g.Held("hand" if zone == "dealt" else "up", seat) for seat in table.seats] * ups
    name = "all the cards that are " + ("dealt" if zone == "dealt" else "face up")
    return g.Together((*own, *middle), name)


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
                    f"game has {len(table.seats)} in all. "
                    + in_python("Give players= to match.", otherwise="Change the seats to match.")
                )
            return part.but(size=0)
        case g.Folds() if "guts" in plan.footprint.asks or "win" in plan.footprint.does:
            raise PokerError(f"In {name}, folds are not counted. Ask whether a seat loses.")
        case g.Folds() if not (table.question.policy or "fold" in plan.footprint.does):
            way = in_python(". Add policy='sensible'", otherwise=", and here they are not")
            raise PokerError(f"Nobody folds unless the bets are played{way}.")
        case g.Discards(_, drawn):
            if not (once := table.one_exchange) or (drawn and not once.moves[0].replaced):
                raise PokerError(
                    f"{name} does not have just one {'draw' if drawn else 'discard'}, so there is "
                    "no one number of cards. Ask what a seat is dealt, or has at the end."
                )
        case g.HigherPair() if len(table.start_faces) != 2 or part.seat == part.besides:
            raise PokerError(
                "'A higher pair' compares two seats that start with two cards each, as in 'another "
                "player is dealt a higher pair'. Or name it, as in 'a pair of queens or better'."
            )
        case g.Together((g.Held("start"), g.Middle(_, "flop"))):
            if not (table.any_cards_play and table.zone_at(table.street("flop")[0]) == "start"):
                raise PokerError(f"In {name}, say which cards of the suit the flop should have.")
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


def _higher_pair(node: g.HigherPair, table: Table, given: t.Event) -> t.Event:
    """If the pair to beat is known, this is a range, which can be counted."""
    own, other = g.Held("start", node.seat), g.Held("start", node.besides)
    pins = [table.question.pins.get((node.besides, at)) for at in (0, 1)]
    known = [pins[0].rank] if pins[0] and pins[1] and pins[0].rank == pins[1].rank else []
    for event in t.conjuncts(given):
        match event:
            case t.Of(subject, g.Pocket(t.Compare(t.Count(cards), ">=", t.Constant(2)))):
                known += [min(cards).rank] * (subject == other)
            case t.Of(subject, g.InRange(text)) if text[0] == text[1:]:
                known += [RANKS.index(text[0]) + 2] * (subject == other)
    if known and known[0] > 0:
        return (
            t.Of(own, g.InRange(f"{RANKS[known[0] - 1] * 2}+")) if known[0] < ACE else t.AnyOf(())
        )
    higher = t.Compare(t.Of(own, t.Extreme()), ">", t.Of(other, t.Extreme()))
    return t.All((t.Of(own, alike("rank")), t.Of(other, alike("rank")), higher))


def lowered(node: Node, table: Table, given: t.Event, *, by_cards: bool) -> Node:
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
            case g.Wilds(seat, zone) if table.wild_cards is not None:
                return t.Of(g.Held(zone, seat), t.Count(table.wild_cards))
            case g.HigherPair():
                return _higher_pair(part, table, given)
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
            case g.Fares() | g.Takes() | g.Redeal() | g.Split() | g.Share() | g.Folds():
                found.add("pot")
            case g.Shows() | g.HandOf() | g.Beats():
                found.add("hands")
            case g.HigherPair() | g.Wilds(_, "start"):
                found.add("start")
            case g.Wilds():
                found.add("wilds")
            case g.Discards():
                found |= {"start", "hand", "discards"}
            case g.OfDeal():
                found |= {"pot", "hand"}
            case Goal(pocket=True) if has(nodes, g.Shows, g.Fares):
                found.add("hand")
    return found
