"""Single cards arriving, and all that they set off: kills, wilds and triggers."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from typing import Any

from pokerlab.cards import Card, rank_name
from pokerlab.engine import holdings
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.state import Play, State
from pokerlab.engine.turns import best_showing
from pokerlab.english import listed
from pokerlab.rules import nodes as n

MOST_REDEALS = 50
Dealing = Generator[Event | Decision, Any, Card | None]


class Decided(Exception):
    """The deal is over early: one player is left, or someone has won outright."""


class Redealt(Exception):
    """The cards are thrown in."""

    def __init__(self, *, ante: bool = False, everyone: bool = False, counted: bool = True) -> None:
        self.ante, self.everyone = ante, everyone
        self.counted = counted  # towards the most redeals allowed, unlike the next deal of guts


def refill(state: State, keep: Sequence[Card] = ()) -> Play:
    """An empty deck is made up from the discards, except those to ``keep`` out."""
    if not state.stock and not state.on_top and any(card not in keep for card in state.muck):
        state.stock += [card for card in state.muck if card not in keep]
        state.muck = {card: seen for card, seen in state.muck.items() if card in keep}
        yield state.say(
            "shuffle", "The deck is empty, so the discards are shuffled to make a new one."
        )


def give(state: State, seat: int, face: n.Face, keep: Sequence[Card] = ()) -> Dealing:
    """Deal one card to a seat, setting nothing off."""
    if not state.stock:
        yield from refill(state, keep)
        if not state.stock and not state.on_top:
            yield state.say("note", f"No card is left for seat {seat}.", seat)
            return None
    card = _hand_over(state, seat, face)
    if not state.hurried:
        words, witnesses, cover = _told(seat, face)
        yield Event("deal", seat, (card,), state.rule, words, 0, witnesses, cover)
    return card


def _hand_over(state: State, seat: int, face: n.Face) -> Card:
    card = state.take(seat)
    state.hands[seat].append(card)
    if face == "up":
        state.turn_up(card)
    elif face == "blind":
        state.blind.add(card)
    return card


@cache
def _told(seat: int, face: n.Face) -> tuple[str, tuple[int, ...] | None, str]:
    """The words for a dealt card, who sees it, and what the others are told."""
    if face == "up":
        return f"Seat {seat} is dealt {{cards}} face up.", None, ""
    words = f"Seat {seat} is dealt {{cards}} face down."
    return words, (seat,) * (face == "down"), f"Seat {seat} is dealt a down card."


def deal_one(state: State, seat: int, face: n.Face, keep: Sequence[Card] = ()) -> Iterable[Any]:
    """Deal one card to a seat, with all that it sets off."""
    if state.hurried and state.stock and not (state.killed or state.plan.triggers):
        _hand_over(state, seat, face)
        return ()
    return _deal_one(state, seat, face, keep)


def _deal_one(state: State, seat: int, face: n.Face, keep: Sequence[Card]) -> Play:
    card = yield from give(state, seat, face, keep)
    if card and (state.killed or state.plan.triggers or (face == "up" and state.plan.wilds)):
        yield from arrived(state, seat, card)


def arrived(state: State, seat: int, card: Card) -> Play:
    """A card has come to rest in a hand, or been turned up there."""
    if card.rank in state.killed:
        yield from lose(state, seat)
        return
    if card in state.up and state.plan.wilds:
        yield from announce_wilds(state)
    for step in state.plan.triggers:
        when = step.node
        assert isinstance(when, n.When)
        if seat in state.active and _sets_off(state, when, seat, card):
            yield from _fire(state, step.rule, when, [seat])


def _sets_off(state: State, when: n.When, seat: int, card: Card) -> bool:
    hand = state.hands[seat]
    if when.event == "quads":
        return max(Counter(held.rank for held in hand if held.rank).values(), default=0) >= 4
    if card not in state.up or (when.cards is not None and card not in when.cards):
        return False
    if when.event == "wild":
        return card in holdings.wilds(state, hand)[0]
    if when.event == "pair":
        return sum(held.rank == card.rank for held in state.own(seat, "up")) == 2
    return when.event in ("up", "shown")


def lay_one(state: State, zone: n.Middle, *, up: bool, slot: int | None = None) -> Play:
    """Deal one card to the middle: to the next place, or in place of the card in ``slot``."""
    if not state.stock:
        yield from refill(state)
        if not state.stock and not state.on_top:
            yield state.say("note", f"No {zone} card is left to deal.")
            return
    cards, card = state.middle(zone), state.take(zone)
    if slot is None:
        slot, words = len(cards), f"{zone.capitalize()} card {len(cards) + 1} is dealt"
        cards.append(card)
    else:
        state.throw_away(cards[slot], None)
        cards[slot], words = card, f"{zone.capitalize()} card {slot + 1} is replaced"
    if not up:
        cover = f"{words} face down."
        yield Event(
            zone, None, (card,), state.rule, f"{words} face down: {{cards}}.", 0, (), cover, slot
        )
        return
    state.turn_up(card, on_table=zone == "table")
    yield Event(zone, None, (card,), state.rule, f"{words} face up: {{cards}}.", slot=slot)
    if state.killed or state.plan.wilds or state.plan.triggers:
        yield from revealed(state, zone, card)


def revealed(state: State, zone: n.Middle, card: Card) -> Play:
    """A card in the middle has just shown its face."""
    if zone == "common" and card.rank in state.killed:
        yield bury(state, zone, card, f"{rank_name(card.rank, plural=True)} are dead")
        return
    yield from announce_wilds(state)
    for step in state.plan.triggers if zone == "common" else ():
        when = step.node
        assert isinstance(when, n.When)
        if when.event in ("common", "shown") and card in (when.cards or ()):
            yield from _fire(state, step.rule, when, [])


def bury(state: State, zone: n.Middle, card: Card, because: str) -> Event:
    state.dead.add(card)
    words = f"The {zone} card {{cards}} is out of play: {because}."
    return Event("kill", None, (card,), state.rule, words, slot=state.middle(zone).index(card))


def lose(state: State, *seats: int) -> Play:
    """Players give up their cards of killed ranks, for all to see."""
    emptied = []
    for seat in seats:
        lost = tuple(card for card in state.hands[seat] if card.rank in state.killed)
        for card in lost:
            state.hands[seat].remove(card)
            state.shown.add(card)
            state.throw_away(card, seat)
        if lost:
            emptied += [] if state.hands[seat] else [seat]
            yield state.say("kill", f"Seat {seat} loses {{cards}}.", seat, lost)
    for step in state.plan.triggers if emptied else ():
        if isinstance(step.node, n.When) and step.node.event == "empty":
            yield from _fire(state, step.rule, step.node, emptied)


def announce_wilds(state: State) -> Play:
    """Tell the table when a card in plain sight changes what is wild for everyone."""
    for rule, wild in state.plan.moving_wilds if state.betting else ():
        now = holdings.reach(state, wild, (), state.up)
        if now != state.announced.get(rule, holdings.NONE):
            state.announced[rule] = now
            ranks = sorted({card.rank for card in now if card.rank})
            names = [rank_name(rank, plural=True) for rank in ranks]
            singles = [card.pretty for card in sorted(now, key=lambda card: card.code)]
            names = names if wild.ranks else singles
            side = f" for {wild.side}" if wild.side else ""
            verb = "is" if len(now) == 1 else "are"
            words = (
                f"{listed(names)} {verb} now wild{side}."
                if names
                else f"This rule now makes nothing wild{side}."
            )
            yield Event("wild", None, (), rule, words[0].upper() + words[1:])


def _fire(state: State, rule: n.Rule, when: n.When, them: list[int]) -> Play:
    before, state.rule = state.rule, rule
    for effect in when.then:
        seats = them if getattr(effect, "who", "them") == "them" else list(state.active)
        match effect:
            case n.Deal():
                yield from _bonus(state, effect, seats)
            case n.Lay() if state.spare >= effect.count:
                for _ in range(effect.count):
                    yield from lay_one(state, effect.zone, up=effect.up)
            case n.Lay():
                yield state.say("note", _TOO_FEW)
            case n.Offer():
                yield from offer(state, effect, seats)
            case n.Pay():
                yield from pay(state, effect, seats)
            case n.Fold():
                order = state.round_from(them[0])
                seat = order[{"them": 0, "left": 1, "right": -1}[effect.who]]
                yield from fold(state, them if effect.who == "them" else [seat], "must fold")
            case n.Redeal():
                yield from redeal(state, effect)
            case n.Win():
                yield from _win(state, effect, when, seats)
    state.rule = before


_TOO_FEW = "No extra card is given: it would leave too few for the deals still due."


def _bonus(state: State, deal: n.Deal, seats: list[int]) -> Play:
    # All of those entitled get their card, or none does.
    if state.spare < deal.count * len(seats):
        yield state.say("note", _TOO_FEW)
        return
    state.owed += deal.count * len(seats)
    for seat in seats * deal.count:
        state.owed -= 1
        if seat in state.active:
            yield from deal_one(state, seat, deal.face)


def _win(state: State, win: n.Win, when: n.When, seats: list[int]) -> Play:
    state.champions, state.champion_side = tuple(seats), win.side
    because = {"empty": "having no cards left", "quads": "with four of a kind"}.get(when.event)
    prize = "the high half" if win.side else "outright"
    for seat in seats:
        yield state.say("note", f"Seat {seat} wins {prize}, {because or 'with that card'}.", seat)
    raise Decided


def offer(state: State, node: n.Offer, seats: list[int], *, counted_on: bool = False) -> Play:
    """Offer each seat a card. Unless the deck was ``counted_on`` for it, it is a bonus card."""
    for seat in seats:
        cost = state.chips(node.price) if state.betting else 0
        if not counted_on and state.spare < 1:
            yield state.say("note", _TOO_FEW)
            return
        if seat not in state.active or (cost > state.stacks[seat] and not node.or_fold):
            continue
        cost = min(cost, state.stacks[seat])
        card = "an up card" if node.face == "up" else "a down card"
        prompt = f"Buy {card} for {cost}?" if cost else f"Take {card}?"
        take = "buy" if node.price.times else "take"
        answer = take
        if state.betting or not node.or_fold:
            answers = (take, "fold") if node.or_fold else ("stand pat", take)
            answer = yield state.ask(seat, "offer", prompt, *answers, cost=cost)
        if answer == "fold":
            yield from fold(state, [seat])
        elif answer == "stand pat":
            yield state.say("stand", f"Seat {seat} takes no card.", seat)
        else:
            state.taken = True
            yield from charge(state, seat, cost, "for a card")
            yield from deal_one(state, seat, node.face)


def charge(state: State, seat: int, cost: int, reason: str) -> Play:
    if paid := state.pay(seat, cost):
        yield state.say("pay", f"Seat {seat} pays {paid} {reason}.", seat, amount=paid)


def pay(state: State, node: n.Pay, seats: list[int]) -> Play:
    price = state.chips(node.price)
    for seat in seats if state.betting else ():
        if cost := min(price, state.stacks[seat]):
            prompt = f"Pay {cost} to stay in, or fold?"
            if (
                node.or_fold
                and (yield state.ask(seat, "pay", prompt, "pay", "fold", cost=cost)) == "fold"
            ):
                yield from fold(state, [seat])
            else:
                yield from charge(
                    state, seat, cost, "to stay in" if node.or_fold else "into the pot"
                )


def fold(state: State, seats: list[int], verb: str = "folds") -> Play:
    """Fold some seats together, unless that would leave nobody."""
    if len(seats) >= len(state.active):
        yield state.say("note", "That would leave nobody in the game, so nobody folds.")
        return
    for seat in seats:
        state.active.remove(seat)
        yield state.say("fold", f"Seat {seat} {verb}.", seat)
    if not state.contested:
        raise Decided


def redeal(state: State, node: n.Redeal) -> Play:
    if node.when == "unopened" and state.opened:
        return
    if state.redeals >= MOST_REDEALS:
        yield state.say("note", f"After {MOST_REDEALS} redeals there are no more.")
        return
    words, seat = "The cards are thrown in for a redeal. The pot stays.", None
    if node.when.endswith("wants"):
        seat = best_showing(state, node.when.split()[0])
        if (yield state.ask(seat, "redeal", "Call a redeal?", "play on", "redeal")) == "play on":
            yield state.say("stand", f"Seat {seat} does not call a redeal.", seat)
            return
        words = f"Seat {seat} calls a redeal. The pot stays."
    yield state.say("redeal", words, seat)
    raise Redealt(ante=node.ante, everyone=node.everyone)
