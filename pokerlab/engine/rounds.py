"""A round of cards to the players, in each of the ways that rules deal one."""

from functools import lru_cache

from pokerlab.cards import Card
from pokerlab.engine.dealing import arrived, charge, deal_one, give, lay_one, offer
from pokerlab.engine.decision import Decision
from pokerlab.engine.state import Play, State
from pokerlab.rules import nodes as n


def deal(state: State, node: n.Deal) -> Play:
    seats = state.active * node.count
    state.owed = len(seats)
    for seat in seats:
        state.owed -= 1
        if seat not in state.active:
            continue
        if node.keep_down or node.switch:
            yield from _deal_either_way(state, node, seat)
        else:
            yield from deal_one(state, seat, node.face)


def _deal_either_way(state: State, node: n.Deal, seat: int) -> Play:
    down = len(state.own(seat, "down"))
    face = "down" if down < node.keep_down else node.face
    if node.switch and (node.most_down is None or down < node.most_down):
        cost = state.chips(node.switch) if state.betting else 0
        other: n.Face = "up" if face == "down" else "down"
        if cost <= state.stacks[seat]:
            prompt = f"Take the card face {face}, or face {other}" + (
                f" for {cost}?" if cost else "?"
            )
            if (yield state.ask(seat, "face", prompt, face, other, cost=cost)) == other:
                face = other
                yield from charge(state, seat, cost, f"to have the card face {face}")
    yield from deal_one(state, seat, face)


def offer_round(state: State, node: n.Offer) -> Play:
    state.taken = False
    looped = any(isinstance(step.node, n.Loop) for step in state.plan.steps[state.step :])
    yield from offer(state, node, list(state.active), counted_on=not looped)


def push(state: State, node: n.Push) -> Play:
    seats = list(state.active)
    passed: Card | None = None
    verb = "pass" if node.to == "left" else "reject"
    for turn, seat in enumerate(seats):
        state.owed = len(seats) - turn - 1
        if seat not in state.active:
            passed = None
            continue
        card, passed = passed or (yield from give(state, seat, "up")), None
        if card is None:
            continue
        cost = state.chips(node.price) if state.betting else 0
        may = cost <= state.stacks[seat] and not (node.once and seat in state.used)
        if not may or not (state.stock or state.on_top or state.muck):
            yield from arrived(state, seat, card)
            continue
        prompt, answers = _keep_or_not(card, verb, cost)
        question = Decision(seat, "push", prompt, state.rule, answers, "", cost, 0, 0, (card,))
        if (yield question) == "keep":
            if not state.hurried:
                yield state.say("stand", f"Seat {seat} keeps {{cards}}.", seat, (card,))
            yield from arrived(state, seat, card)
            continue
        state.used.add(seat)
        if cost:
            yield from charge(state, seat, cost, f"to {verb} the card")
        later = [other for other in seats[turn + 1 :] if other in state.active]
        to = later[0] if later and node.to == "left" else None
        yield from _hand_on(state, seat, card, to)
        passed = None if to is None else card
        yield from deal_one(state, seat, "up", keep=(card,))


@lru_cache(maxsize=256)
def _keep_or_not(card: Card, verb: str, cost: int) -> tuple[str, tuple[str, str]]:
    price = f" for {cost}" if cost else ""
    return f"Keep {card.pretty}, or {verb} it and take the next card{price}?", (
        "keep",
        f"{verb} {card}",
    )


def _hand_on(state: State, seat: int, card: Card, to: int | None) -> Play:
    state.hands[seat].remove(card)
    if to is None:
        state.throw_away(card, seat)
        yield state.say("discard", f"Seat {seat} discards {{cards}}.", seat, (card,))
        return
    state.hands[to].append(card)
    if not state.hurried:
        yield state.say("pass", f"Seat {seat} passes {{cards}} to seat {to}.", seat, (card,))


def pass_around(state: State, _: n.PassAround) -> Play:
    lead = state.next_turn("lead")
    seats = [*state.round_from(lead), lead]
    for turn, seat in enumerate(seats):
        state.owed = len(seats) - turn - 1
        if seat in state.active:
            yield from deal_one(state, seat, "up")
    order = state.round_from(lead)
    for seat, to in zip(order, [*order[1:], None], strict=True):
        if cards := tuple(state.own(seat, "up")):
            verb, where = ("discard", "") if to is None else ("pass", f" to seat {to}")
            prompt = f"Choose an up card to {verb}{where}."
            question = Decision(seat, verb, prompt, state.rule, (), verb, 0, 0, 0, cards, (1,))
            yield from _hand_on(state, seat, Card((yield question).split()[1]), to)


def gather(state: State, _: n.Gather) -> Play:
    state.mover = None
    while state.stock:
        seat = state.next_turn("gather")
        card = yield from give(state, seat, "up")
        assert card
        holders = [
            other
            for other in state.active
            if any(held.rank == card.rank and held != card for held in state.own(other, "up"))
        ]
        if holders:
            state.mover = holders[0]
        if holders and holders[0] != seat:
            # The player who missed this card gets the next one.
            state.turn["gather"] = state.seated[state.seated.index(seat) - 1]
            state.hands[seat].remove(card)
            seat = holders[0]
            state.hands[seat].append(card)
            yield state.say(
                "take", f"Seat {seat} holds that rank, and takes {{cards}}.", seat, (card,)
            )
        yield from arrived(state, seat, card)
        if holders:
            return


def market(state: State, node: n.Market) -> Play:
    seats = list(state.active)
    for turn, seat in enumerate(seats):
        state.owed = len(seats) - turn - 1
        if seat not in state.active:
            continue
        goods = [*zip(state.table, node.prices, strict=False), ("deck", node.deck)]
        costs = {f"buy {name}": state.chips(price) * state.betting for name, price in goods}
        # A player who can afford nothing still gets the cheapest card, for what they have.
        budget = max(state.stacks[seat], min(costs.values()))
        answers = sorted(
            (answer for answer in costs if costs[answer] <= budget), key=costs.__getitem__
        )
        prices = ", ".join(
            f"{getattr(x, 'pretty', 'the deck')} costs {costs[f'buy {x}']}" for x, _ in goods
        )
        answer = yield state.ask(seat, "market", f"Buy a card: {prices}.", *answers)
        yield from charge(state, seat, costs[answer], "for a card")
        if answer == "buy deck":
            yield from deal_one(state, seat, node.deck_face)
            continue
        card = Card(answer.split()[1])
        state.table.remove(card)
        state.hands[seat].append(card)
        state.exposed.append(card)
        yield state.say("take", f"Seat {seat} takes {{cards}} from the table.", seat, (card,))
        yield from lay_one(state, "table", up=True)
        yield from arrived(state, seat, card)
