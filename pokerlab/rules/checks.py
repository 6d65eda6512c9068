"""Refusing a rule that could never act: it would teach a game other than the one meant."""

from pokerlab.errors import PokerError
from pokerlab.hands import least_score
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan
from pokerlab.rules.sequence import blaming


def check(plan: Plan) -> None:
    for step in plan.standing + plan.steps:
        with blaming(step.rule):
            node = step.node
            fault = _idle_setting(plan, node.name) if isinstance(node, n.Setting) else None
            if fault := fault or _lacking(plan, node) or _clashing(plan, node) or _late(plan, step):
                raise PokerError(fault)


def _late(plan: Plan, step: n.Step) -> str | None:
    """Stakes and the deck hold from the start, but in mid-deal they read as a change."""
    node, stakes = step.node, ("ante", "antes", "blinds", "limit", "bets", "raises")
    if isinstance(node, n.Setting) and node.name in stakes:
        around = [rule for rule, _ in plan.ruled(n.Bet)]
    elif isinstance(node, n.Deck):
        around = [x.rule for x in plan.steps if isinstance(x.node, n.Deal | n.Lay | n.Draw)]
    else:
        return None
    if around and around[0].number < step.rule.number < max(rule.number for rule in around):
        return "it cannot change in the middle of a deal. Put it first, to hold throughout"
    return None


def _lacking(plan: Plan, node: n.Node) -> str | None:
    """The rule speaks of something that the game does not have."""
    cards = node.pick.among if isinstance(node, n.Wild | n.SplitCard) else None
    cards = cards or getattr(node, "cards", None)
    if cards and not cards.intersection(plan.deck):
        return "the deck has no such cards"
    side = getattr(node, "side", None)
    if side and side not in plan.sides:
        return f"no {side} hand wins in this game"
    match node:
        case n.Wild(pick=n.Pick(zone="group")) if any(way.middle is None for way in plan.ways):
            return "hands are not made from groups that have a middle card"
        case n.Wild(pick=n.Pick(zone="up")) | n.MadeOf(zone="up") if not plan.supply.up_cards:
            return "no player ever has an up card"
        case n.Wild(pick=n.Pick(zone="shown")) | n.When(event="shown") if not (
            plan.supply.up_cards or plan.layout
        ):
            return "no card is ever dealt face up"
        case n.When(event="up" | "wild" | "pair") if not plan.supply.up_cards:
            return "no player ever gets a card face up"
        case n.Lay(zone="table") if not (plan.layout or _uses_table(plan)):
            return 'no rule uses the table cards. For cards that every hand shares, say "common"'
        case n.Fold(who="lowest") if not plan.supply.up_cards:
            return "no player ever has an up card"
        case n.When(event="common") if not plan.layout:
            return "the game has no common cards"
        case n.When(event="empty") if not plan.find(n.Kill):
            return "no rule takes a player's cards away"
        case n.When(event="wild") | n.Tame() if not plan.wilds:
            return "nothing is wild in this game"
        case n.BeatTable(fresh=0) if plan.room("table") == 0:
            return "no rule deals the table a hand"
        case n.SplitCard() if "card" not in plan.sides:
            return "the showdown does not split the pot with it"
        case n.Showdown() if "card" in plan.sides and not plan.split_card:
            return "no rule says which card is the split card"
        case n.Showdown(leg=True) if "legs" not in plan.settings:
            return "no rule says how many legs take the pot"
        case n.NoWinner(because="in") if not any("in" in x.choices for x in plan.find(n.Declare)):
            return "no rule has the players go in or out"
        case n.NoWinner(because="qualifies") if not (plan.qualifiers or plan.beat_table):
            return "the game has no qualifier"
        case n.MatchPot(opener=True) if not plan.find(n.Bet):
            return "there is no betting to open"
        case n.Bet(needs=n.Strength() as needs):
            if plan.rankings["high"].adds_up:
                return "a point count has no such hands"
            least_score(plan.rankings["high"], needs.category, needs.rank)
    return None


def _uses_table(plan: Plan) -> bool:
    picks = [x for wild in plan.wilds for x in (wild.pick, wild.beyond)]
    picks += [plan.split_card.suit_of] if plan.split_card else []
    return bool(
        any(pick and pick.zone == "table" for pick in picks)
        or (plan.beat_table and not plan.beat_table.fresh)
        or plan.find(n.Kill)
        or plan.find(n.Market)
        or any(roll.table for roll in plan.find(n.RollToBeat))
    )


def _clashing(plan: Plan, node: n.Node) -> str | None:
    """The rule meets another, and nothing says how the two combine."""
    limited = bool(plan.find(n.Use))
    match node:
        case n.MatchPot(to_winner=True) | n.MatchPot(opener=True) if plan.showdown.leg:
            return "it cannot be combined with playing for legs"
        case n.MatchPot(to_winner=True) if len(plan.sides) > 1 or plan.beat_table:
            return "it works only where one player's hand wins"
        case n.Rank(target=target) if target and plan.wilds:
            return "a total has no use for wild cards"
        case n.Unbeatable() if plan.wilds or limited or plan.sides != ("high",):
            return "it works only in a plain game for high, with no wilds or limits on a hand"
        case n.When(event="quads") if plan.wilds or plan.room("common") != 0:
            return "it does not say whether wild or common cards count towards the four"
        case n.Wild(pick=n.Pick(which="first" | "last", zone="hand" | "down" | "up" as zone)):
            moves: tuple[type[n.Action], ...] = (n.Draw, n.Discard, n.Pass, n.PassAround, n.Kill)
            moves += {"hand": (n.Stack,), "down": (n.Stack, n.Roll, n.RollToBeat), "up": ()}[zone]
            if any(plan.find(kind) for kind in moves):
                return "it does not say what is wild once that card has moved"
        case n.Outranks() if "high" not in plan.sides:
            return "the lowest hand wins here, so it is unclear which way round it is meant"
        case n.Wild(bug=True, pick=n.Pick(among=bugs)) if bugs and any(
            not wild.bug and bugs & (wild.pick.among or set()) for wild in plan.wilds
        ):
            return "another rule makes those cards fully wild"
        case n.MadeOf() if limited:
            return "it cannot be combined with another limit on a hand"
        case n.Tame(shown=False) if plan.room("common") != 0:
            return "it does not say whether common cards count"
    return None


def _idle_setting(plan: Plan, name: str) -> str | None:
    if name == "legs" and not plan.showdown.leg:
        return "the showdown does not award a leg"
    if name == "beat or fold" and not plan.find(n.RollToBeat):
        return "no rule has the players turn up cards to beat a hand"
    if name == "low aces" and "low" not in plan.sides:
        return "no low hand wins in this game"
    if name == "draw any" and not plan.find(n.Draw):
        return "the game has no draw"
    if name == "place" and (len(plan.sides) > 1 or plan.beat_table):
        return "it works only where one hand takes the whole pot"
    return None
