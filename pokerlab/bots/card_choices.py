"""The choices of cards: what to draw, pass, turn up and take."""

from collections.abc import Sequence

from pokerlab.bots.chasing import Seated, chase
from pokerlab.bots.keeping import MADE, wants
from pokerlab.cards import ACE, JACK, UNKNOWN, Card, rank_name
from pokerlab.engine import holdings, picking
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View
from pokerlab.hands import best_score
from pokerlab.rules.plan import Plan


def _least_wanted(view: Seated, decision: Decision) -> list[Card]:
    cards = wants(view, view.hands[decision.seat]).cards
    return [card for card in cards[::-1] if card in decision.items]


def _picking(decision: Decision, cards: Sequence[str]) -> str:
    return decision.picking(tuple([item for item in decision.items if item in cards]))


def draw(view: Seated, decision: Decision) -> str:
    cards, keep, made = wants(view, view.hands[decision.seat])
    spare = len(cards) - keep
    if len(decision.items) < len(cards):
        spare = sum(card in decision.items for card in cards[keep:])
        cards = [card for card in cards if card in decision.items]
    if decision.cost:
        spare = 0 if made == MADE else min(spare, view.pot // (2 * decision.cost))
    cards.reverse()
    usual = () if decision.plain else tuple(cards[: decision.counts[0]])
    for count in range(min(spare, max(decision.counts[-1], decision.with_ace)), 0, -1):
        if decision.allows(gone := tuple(cards[:count])):
            usual = gone
            break
    return _picking(decision, chase(view, decision, cards, usual))


def give_up(view: Seated, decision: Decision) -> str:
    """Discard or pass as few as the rules allow, worst first. A stack, too, shows those first."""
    if decision.plain:
        return decision.plain[0]
    if decision.counts[0] == 1:
        for card in reversed(wants(view, view.hands[decision.seat]).cards):
            if card in decision.items:
                return f"{decision.verb} {card}"
    return _picking(decision, _least_wanted(view, decision)[: decision.counts[0]])


def discard(view: Seated, decision: Decision) -> str:
    """With a free choice, only a total can gain by losing cards."""
    if not decision.plain:
        return give_up(view, decision)
    side = "low" if "low" in view.plan.sides else "high"
    hand, worst = view.hands[decision.seat], _least_wanted(view, decision)

    def after(count: int) -> int:
        kept = [card for card in hand if card not in worst[:count]]
        return best_score(holdings.options(view, kept, side), view.plan.rankings[side])

    gains = view.plan.rankings[side].adds_up
    return _picking(decision, worst[: max((0, *decision.counts), key=after) if gains else 0])


def roll(view: View, decision: Decision) -> str:
    """Hide the hand's strength, unless it is the down cards that make wilds."""
    if decision.plain or not hole_wilds(view.plan):
        return give_up(view, decision)
    hand, cards, chosen = view.hands[decision.seat], _least_wanted(view, decision), list[Card]()

    def wilds_after(card: Card) -> int:
        wild, _ = picking.wilds(view, hand, None, view.up.union(chosen, [card]))
        return len(wild.intersection(hand))

    for _ in range(decision.counts[0]):
        chosen.append(max((card for card in cards if card not in chosen), key=wilds_after))
    return _picking(decision, chosen)


def hole_wilds(plan: Plan) -> bool:
    """Whether it is a player's down cards that make wilds."""
    zones = {wild.named.zone for wild in plan.wilds}
    return "down" in zones and "up" not in zones


def face(view: View, decision: Decision) -> str:
    """A card is best hidden, unless it could undercut a pair of wilds in the hole."""
    hand = view.hands[decision.seat]
    if hole_wilds(view.plan) and len(view.wilds(decision.seat).intersection(hand)) > 1:
        return "up" if decision.cost * 3 <= view.pot else decision.plain[0]
    return decision.plain[0] if decision.cost else "down"


def _helps(view: Seated, hand: Sequence[Card], card: Card) -> bool:
    cards, keep, _ = wants(view, hand if card in hand else [*hand, card])
    return card in cards[:keep]


def push(view: Seated, decision: Decision) -> str:
    dear = decision.cost * 4 > view.pot > 0
    keep = dear or _helps(view, view.hands[decision.seat], Card(decision.items[0]))
    return decision.plain[not keep]


def market(view: View, decision: Decision) -> str:
    """The cheapest card that helps, or else the cheapest."""
    hand = view.hands[decision.seat]
    goods = {x: card for x in decision.plain for card in view.table if x.endswith(f" {card}")}
    useful = (x for x in decision.plain if x in goods and _helps(view, hand, goods[x]))
    return next(useful, decision.plain[0])


def flip(view: View, decision: Decision) -> str:
    """Turn up the commons that share a group with the most cards that match the hand."""
    ranks = {card.rank for card in view.hands[decision.seat] if card.rank}
    good = {slot for slot, card in enumerate(view.board) if card.rank in ranks}
    near: list[int] = []
    for way in view.plan.ways if good else ():
        for source in way.sources:
            if source.slots:
                near += source.slots * len(good.intersection(source.slots))
    places = sorted(decision.items, key=lambda place: -near.count(int(place) - 1))
    return _picking(decision, places[: decision.counts[0]])


def redeal(view: View, decision: Decision) -> str:
    """Play on with a hand that has a start, and that is not already beaten by cards in sight."""
    seat, plan = decision.seat, view.plan
    hand = view.hands[seat]
    cards, keep, made = wants(view, hand)
    if "low" in plan.sides:
        start = bool(made) or keep * 3 >= min(len(cards), 5) * 2
    else:
        start = bool(made) or (len(cards) < 5 and any(card.rank > JACK for card in cards))
    for side in ("high", "low") if start else ():
        if side in plan.sides and (mine := view.best(side, seat=seat)):
            rivals = [view.hands[other] for other in view.active if other != seat]
            # Fewer cards make a better low, so only a high can be beaten by part of a hand.
            if side == "low" or all(mine.score >= holdings.showing(view, x, side) for x in rivals):
                return "play on"
    return "redeal"


def rank(view: View, decision: Decision) -> str:
    """The rank that does the hand most good. One that can wait is named once the cards are out."""
    hand, side = [card for card in view.hand if card is not UNKNOWN], view.plan.sides[0]
    if "round" in view.plan.on and view.plan.ahead(view.step + 1).gains:
        return decision.passive
    ways = holdings.options(view, hand, side)

    def with_wild(answer: str) -> int:
        more = {card for card in hand if answer.endswith(rank_name(card.rank or 2, plural=True))}
        return best_score([x._replace(wild=x.wild | more) for x in ways], view.plan.rankings[side])

    return max(decision.plain, key=with_wild)


def seat(view: View, decision: Decision) -> str:
    """Pick on whoever shows the best hand."""
    side = view.plan.sides[0]
    others = [answer for answer in decision.plain if answer != "nobody"]
    return max(others, key=lambda x: holdings.showing(view, view.hands[int(x.split()[1])], side))


def steal(view: View, decision: Decision) -> str:
    """A card that helps the hand, or else one that is hidden."""
    hand = view.hands[decision.seat]
    cards = {answer: Card(answer[5:]) for answer in decision.plain if len(answer.split()) == 2}
    return next((x for x, card in cards.items() if _helps(view, hand, card)), decision.plain[0])


def wild(view: View, decision: Decision) -> str:
    """A wild card is worth the pot, while that leaves chips to bet with."""
    affordable = decision.cost <= min(view.pot, view.stacks[decision.seat] // 2)
    return "pay" if affordable or not decision.cost else decision.passive


def trade(view: View, decision: Decision) -> str:
    """Trade the cards that are of no use to the hand, once."""
    cards, keep, _ = wants(view, view.hands[decision.seat])
    fitting = [count for count in decision.counts if count <= min(len(cards) - keep, 3)]
    if not fitting or view.drew[decision.seat] is not None:
        return decision.passive
    return _picking(decision, cards[-fitting[-1] :])


def bid(view: View, decision: Decision) -> str:
    """A card that helps is worth a third of the pot, and so is any hand in place of a poor one."""
    hand = view.hands[decision.seat]
    lots = picking.face_up(view, "table")
    if "pool" in view.plan.steps[view.step - 1].footprint.does:
        best = max(lots, key=lambda card: card.rank or ACE + 1)
        return f"bid {decision.most if _helps(view, hand, best) else decision.least}"
    wanted = _helps(view, hand, lots[-1]) if lots else not wants(view, hand).made
    worth = min(max(view.pot // 3, min(view.stakes.bets)), decision.most) * wanted
    return (
        f"bid {(decision.least + worth + 1) // 2}" if worth >= decision.least else decision.passive
    )


def twist(view: View, decision: Decision) -> str:
    """Pay the most for a new card, if the hand has one to spare and the pot is worth it."""
    cards, keep, made = wants(view, view.hands[decision.seat])
    worth = keep < len(cards) and made != MADE and decision.cost * 2 <= max(view.pot, 1)
    return decision.plain[-1 if worth else 0]


def count(view: View, decision: Decision) -> str:
    """Have everyone pass as many cards as this hand can spare."""
    cards, keep, _ = wants(view, view.hands[decision.seat])
    return min(decision.plain, key=lambda x: abs(int(x.split()[1]) - (len(cards) - keep)))


def knock(view: View, decision: Decision) -> str:
    """Stop the dealing while ahead of every hand showing."""
    side = view.plan.sides[0]
    own = best_score(holdings.options(view, view.hand, side), view.plan.rankings[side])
    rivals = (view.hands[seat] for seat in view.active if seat != decision.seat)
    return "knock" if all(own > holdings.showing(view, x, side) for x in rivals) else "play on"
