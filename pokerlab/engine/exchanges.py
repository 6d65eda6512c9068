"""What players choose to do with their own cards: draw, discard, pass, roll and declare."""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from typing import Any

from pokerlab.cards import ACE, Card, pretty
from pokerlab.engine import holdings
from pokerlab.engine.dealing import arrived, charge, deal_one, fold
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.state import Play, State
from pokerlab.engine.turns import first_to_act
from pokerlab.english import counted, listed
from pokerlab.rules import nodes as n

Choosing = Generator[Event | Decision, Any, tuple[Card, ...]]
_VERBS = {"draw": "discard", "roll": "flip"}


@lru_cache(maxsize=1024)
def _wording(
    purpose: str, counts: tuple[int, ...], held: int, with_ace: int
) -> tuple[tuple[str, ...], tuple[int, ...], str]:
    """The answer that chooses nothing, if allowed; the other sizes of choice; and the prompt."""
    sizes = sorted({min(count, held) for count in counts})
    plain = ("stand pat",) * (sizes[0] == 0)
    some = tuple(size for size in sizes if size)
    how_many = f"up to {sizes[-1]}" if plain and len(some) == sizes[-1] else listed(sizes, "or")
    prompt = f"Choose {how_many} card{'s' * (sizes[-1] > 1)} {purpose}"
    return plain, some, prompt + (f", or {with_ace} if you keep an ace." if with_ace else ".")


def _choose(
    state: State,
    seat: int,
    kind: str,
    purpose: str,
    cards: Sequence[Card],
    counts: Sequence[int],
    *,
    with_ace: int = 0,
    cost: int = 0,
) -> Choosing:
    """Have a seat choose some of its cards. With no real choice, it is not asked."""
    plain, some, prompt = _wording(purpose, tuple(counts), len(cards), with_ace)
    if not some or (not plain and some == (len(cards),)):
        return tuple(cards) if some else ()
    verb = _VERBS.get(kind, kind)
    question = Decision(
        seat, kind, prompt, state.rule, plain, verb, cost, 0, 0, tuple(cards), some, with_ace
    )
    named = (yield question).split()
    return tuple([card for card in cards if card in named])


def _report(
    state: State, kind: str, seat: int, words: str, cards: tuple[Card, ...], *also: int
) -> Iterator[Event]:
    """Tell of cards leaving a hand. Any that everyone could see get an event of their own."""
    seen = tuple([card for card in cards if card in state.up or card in state.shown])
    if seen:
        yield state.say(kind, words, seat, seen)
    if hidden := tuple([card for card in cards if card not in seen]) if seen else cards:
        yield state.whisper(
            kind, words, words.replace("{cards}", counted(len(hidden))), seat, hidden, *also
        )


def _throw_away(state: State, seat: int, cards: tuple[Card, ...], onto: str = "") -> Play:
    """Discard to the muck, or ``onto`` the "deck" or the "table"."""
    where = f" onto the {onto}" if onto else ""
    for event in list(
        _report(state, "discard", seat, f"Seat {seat} discards {{cards}}{where}.", cards)
    ):
        for card in event.cards:
            state.hands[seat].remove(card)
            state.throw_away(card, seat)
            if onto:
                del state.muck[card]
                (state.on_top if onto == "deck" else state.table).append(card)
        yield event


def draw(state: State, node: n.Draw) -> Play:
    for seat in list(state.active):
        if seat in state.active:
            yield from _draw(state, node, seat)


def _draw(state: State, node: n.Draw, seat: int) -> Play:
    hand = state.own(seat, node.zone)
    if node.barred:
        hand = [card for card in hand if card not in node.barred]
    cost = state.chips(node.price) if state.betting and node.price.times else 0
    most = min(len(hand), len(state.stock) + len(state.on_top) + len(state.muck))
    if cost:
        most = min(most, max(state.stacks[seat] // cost, node.counts[0]))
    counts = [count for count in node.counts if count <= most] or [most]
    with_ace = min(node.with_ace, most, len(hand) - 1)
    if with_ace <= counts[-1] or ACE not in [card.rank for card in hand]:
        with_ace = 0
    purpose = f"to replace, at {cost} each" if cost else "to replace"
    gone = yield from _choose(
        state, seat, "draw", purpose, hand, counts, with_ace=with_ace, cost=cost
    )
    state.drew[seat] = len(gone)
    if not gone:
        yield state.say("stand", f"Seat {seat} stands pat.", seat)
        return
    if len(gone) > counts[-1]:
        ace = next(card for card in hand if card.rank == ACE and card not in gone)
        state.shown.add(ace)
        yield state.say("show", f"Seat {seat} shows {{cards}}, to draw {len(gone)}.", seat, (ace,))
    faces: list[n.Face] = [node.face or ("up" if card in state.up else "down") for card in gone]
    if cost:
        yield from charge(state, seat, cost * len(gone), "to draw")
    yield from _throw_away(state, seat, gone, "table" if node.to_table else "")
    for face in faces:
        if node.swap_face and face == "up" and (down := state.own(seat, "down")):
            prompt = "Take the new card face up, or turn up a down card and take it face down?"
            if (face := (yield state.ask(seat, "face", prompt, "up", "down"))) == "down":
                # A person can be asked a second question only once an event has answered the first.
                yield state.say("note", f"Seat {seat} will take the new card face down.", seat)
                rolled = yield from _choose(state, seat, "roll", "to turn up", down, [1])
                yield from _turn_up(state, seat, rolled)
        if seat in state.active:
            yield from deal_one(state, seat, face, keep=gone)


def discard(state: State, node: n.Discard) -> Play:
    for seat in state.active:
        cards = state.own(seat, node.zone)
        count = max(len(cards) - node.count, 0) if node.keep else node.count
        counts = range(count + 1) if node.optional else [count]
        gone = yield from _choose(state, seat, "discard", "to discard", cards, counts)
        if node.optional and not gone:
            yield state.say("stand", f"Seat {seat} discards nothing.", seat)
        onto = "deck" if node.onto_deck else "table" if node.to_table else ""
        yield from _throw_away(state, seat, gone, onto)


def pass_cards(state: State, node: n.Pass) -> Play:
    seats = list(state.active)
    moves: list[tuple[int, int, tuple[Card, ...]]] = []
    for turn, seat in enumerate(seats):
        cards = state.own(seat, node.zone)
        for count, distance in node.moves:
            to = seats[(turn + distance) % len(seats)]
            if node.at_random:
                chosen = _at_random(state, cards, count)
            else:
                purpose = f"to pass to seat {to}"
                chosen = yield from _choose(state, seat, "pass", purpose, cards, [count])
                yield _chosen(state, seat, "{cards} to pass", chosen)
            cards = [card for card in cards if card not in chosen]
            moves.append((seat, to, chosen))
    for seat, to, chosen in moves:
        words = f"Seat {seat} passes {{cards}} to seat {to}."
        for event in list(_report(state, "pass", seat, words, chosen, to)):
            for card in event.cards:
                state.hands[seat].remove(card)
                state.hands[to].append(card)
            yield event
    for _, to, chosen in moves if node.turn_up else ():
        yield from _turn_up(state, to, [card for card in chosen if card not in state.up])


def _at_random(state: State, cards: Sequence[Card], count: int) -> tuple[Card, ...]:
    pool = list(cards)
    return tuple(state.chance.draw(pool, None) for _ in range(min(count, len(cards))))


def _chosen(state: State, seat: int, what: str, cards: tuple[Card, ...] = ()) -> Event:
    """A choice that stays secret until everyone has made theirs."""
    return state.whisper(
        "choose", f"Seat {seat} chooses {what}.", f"Seat {seat} has chosen.", seat, cards
    )


def _turn_up(state: State, seat: int, cards: Sequence[Card]) -> Play:
    for card in cards:
        if seat in state.active and card in state.hands[seat]:
            state.turn_up(card)
            yield state.say("flip", f"Seat {seat} turns up {{cards}}.", seat, (card,))
            yield from arrived(state, seat, card)


def hold_up(state: State, _: n.HoldUp) -> Play:
    for seat in state.active:
        cards = tuple(card for card in state.hands[seat] if card in state.blind)
        state.held_up.update(cards)
        others = tuple(other for other in state.seated if other != seat)
        words = f"Seat {seat} holds up {{cards}} for the others to see."
        cover = words.replace("{cards}", counted(len(cards)))
        yield Event("show", seat, cards, state.rule, words, 0, others, cover)


def stack(state: State, _: n.Stack) -> Play:
    """A hand's down cards are its stack, top first."""
    for seat in state.active:
        hand, left = state.hands[seat], state.own(seat, "down")
        for place in range(1, len(left)):
            purpose = f"for place {place} from the top of your stack"
            (card,) = yield from _choose(state, seat, "stack", purpose, left, [1])
            at = hand.index(left[0])
            left.remove(card)
            hand.remove(card)
            hand.insert(at, card)
            yield _chosen(state, seat, f"{{cards}} for place {place} in the stack", (card,))


def roll(state: State, node: n.Roll) -> Play:
    waiting = []
    for seat in list(state.active):
        if seat not in state.active:
            continue
        down = state.own(seat, "down")
        if node.how == "random":
            cards = _at_random(state, down, node.counts[0])
        elif node.how == "stack" or state.blind.intersection(down):
            cards = tuple(down[: node.counts[0]])
        else:
            cards = yield from _choose(state, seat, "roll", "to turn up", down, node.counts)
            if node.together:
                # Even how many were chosen is secret, so the cards go in the words alone.
                yield _chosen(state, seat, f"{pretty(cards) or 'no card'} to turn up")
                waiting.append((seat, cards))
                continue
            if not cards:
                yield state.say("stand", f"Seat {seat} turns up no card.", seat)
        yield from _turn_up(state, seat, cards)
    for seat, cards in waiting:
        yield from _turn_up(state, seat, cards)


def roll_to_beat(state: State, node: n.RollToBeat) -> Play:
    side = state.plan.sides[0]
    seat = state.next_turn("roll")

    def ahead() -> bool:
        rivals = [state.hands[other] for other in state.active if other != seat]
        rivals += [state.flipped[:1]] * node.table
        mine = holdings.showing(state, state.hands[seat], side)
        return all(mine > holdings.showing(state, held, side) for held in rivals)

    state.mover = None
    while seat in state.active and (down := state.own(seat, "down")):
        state.mover = seat
        yield from _turn_up(state, seat, down[:1])
        if ahead():
            return
    if seat in state.active and state.plan.settings.get("beat or fold") and not ahead():
        state.rule = state.plan.rule_for("beat or fold")
        yield from fold(state, [seat], "cannot beat the best hand showing, and folds")


def declare(state: State, node: n.Declare) -> Play:
    if not state.betting:
        return
    guts = "in" in node.choices
    kind, answers = (
        ("guts", node.choices) if guts else ("declare", [f"declare {c}" for c in node.choices])
    )
    prompt = "Are you in or out?" if guts else f"Declare {listed(node.choices, 'or')}."
    # Where a deal can be replayed, it may be that nobody goes in.
    may_empty = bool(state.plan.guts) or any(x.because == "in" for x in state.plan.find(n.NoWinner))
    said: dict[int, str] = {}
    for seat in state.round_from(first_to_act(state, node.first)):
        said[seat] = (yield state.ask(seat, kind, prompt, *answers)).split()[-1]
        if node.together:
            yield _chosen(state, seat, said[seat])
        else:
            yield _declared(state, seat, said, may_empty)
    for seat in said if node.together else ():
        yield _declared(state, seat, said, may_empty)
    state.went_in |= guts


def _declared(state: State, seat: int, said: dict[int, str], may_empty: bool) -> Event:
    word = said[seat]
    if word not in ("in", "out"):
        state.declared[seat] = word
        return state.say("declare", f"Seat {seat} declares {word}.", seat)
    if word == "out":
        staying = [other for other in state.active if said.get(other) != "out"]
        if not staying and not may_empty:
            words = f"Seat {seat} says out, but that would leave nobody, so it does not count."
            return state.say("declare", words, seat)
        state.active.remove(seat)
    (state.liable.add if word == "in" else state.liable.discard)(seat)
    return state.say("declare", f"Seat {seat} is {word}.", seat)
