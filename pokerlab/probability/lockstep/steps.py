"""The twin of ``engine.interpreter`` and of the effects that steer a deal. Nobody bets."""

from collections.abc import Sequence

import numpy as np

from pokerlab.engine.chips import MOST_REDEALS
from pokerlab.engine.dispatch import MOST_REPEATS
from pokerlab.probability.batch.masks import count
from pokerlab.probability.lockstep import choosing, dealing, exchanges, nouns  # noqa: F401  (each plays its effects)
from pokerlab.probability.lockstep.dispatch import befall, perform, plays
from pokerlab.probability.lockstep.nouns import Scope
from pokerlab.probability.lockstep.room import NOBODY, THROWN_IN, WON, Flags, Room, Tables, by
from pokerlab.probability.replay.outline import NotFixed
from pokerlab.rules import nodes as n


def play(room: Room, end: int) -> None:
    """Play up to a step. Tables that repeat some do so while the others wait."""
    plan, steps, begun = room.plan, room.zeros() + room.step, room.step
    while len(at := np.flatnonzero(room.playing(room.everywhere) & (steps < end))):
        room.step = int(steps[at].min())
        at, node = at[steps[at] == room.step], plan.steps[room.step].node
        room.owed[at] = 0
        steps[at] += 1
        try:
            if isinstance(node, n.Repeat):
                at = at[_goes_round(room, node, at)]
                room.repeats[at] += node.back
                steps[at] -= node.back + 1
            else:
                _step(room, node, at)
        except NotFixed:
            room.stray(at)
    room.step = max(begun, end)


def finish(room: Room, rest: Sequence[tuple[n.Node, tuple[int, ...]]]) -> None:
    """Do what is left of a step that was under way: each effect, for its seat."""
    for turn, (node, them) in enumerate(rest, 1):
        room.owed[:] = len(node.footprint.gains) * (len(rest) - turn)
        perform(room, [node], Scope(them), room.everywhere)
    room.step += bool(rest)


def _step(room: Room, node: n.Node, at: Tables) -> None:
    plan, done = room.plan, node.footprint
    if node is plan.showdown:
        befall(room, "showdown", at)
        return
    room.taken[at] &= "offer" not in done.does
    extra = done.unsure or (done.optional and "loop" in plan.ahead(room.step).does)
    perform(room, [node], Scope(extra=extra), at)
    if plan.triggers and isinstance(node, n.Bet):
        befall(room, "passed out", at[~room.opened[at]])
        befall(room, "round", at)


def _goes_round(room: Room, loop: n.Repeat, at: Tables) -> Flags:
    plan, players = room.plan, count(room.active[at])
    least, needed = 0 * players, np.zeros(len(at), bool)
    for step in range(room.step - loop.back, room.step):
        need, done = plan.supply.needs[step], plan.steps[step].footprint
        cards = need.each * players + need.more
        least += 1 if done.gains and done.optional else cards
        needed |= cards != 0
    again = (room.repeats[at] < MOST_REPEATS) & (~needed | (room.spare(at) >= least))
    return again & ~nouns.holds(room, loop.until, Scope(), at) if loop.until else again


@plays(n.Each)
def each(room: Room, node: n.Each, scope: Scope, at: Tables) -> None:
    if node.hands:
        raise NotFixed
    seats = nouns.seats(room, node.who, scope, at)
    if node.first:
        place = np.argsort(room.state.seated)
        ahead = (place[seats] - place[nouns.first(room, node.first, scope, at)]) % len(place)
        seats = np.take_along_axis(seats, ahead.argsort(axis=0), axis=0)
    seats, done, plan = np.tile(seats, (node.times, 1)), node.footprint, room.plan
    due = 0 if done.optional or done.unsure or scope.extra else len(done.gains) // node.times
    within = Scope((), scope.extra or done.unsure, card=scope.card)
    if node.together:
        within = within._replace(later=[], spoken_for=room.zeros())
    left = room.zeros()
    left[at] = (seats != NOBODY).sum(axis=0)
    for _, seat, here in nouns.turns(seats, at):
        left[here] -= 1
        if due:
            room.owed[here] = due * left[here]
        perform(room, node.do, within._replace(them=(seat,)), here[room.playing(here, seat)])
    for do in within.later or ():
        do()
    if plan.triggers and done.gives and not plan.house.each_card:
        dealing.exchanged(room, at[room.playing(at)])


@plays(n.If)
def if_(room: Room, node: n.If, scope: Scope, at: Tables) -> None:
    scope = scope if node.otherwise else scope._replace(extra=True)
    groups = [(scope.them, isinstance(node.test, n.Moment), at)]
    if node.finds:
        found = nouns.seats(room, node.finds, scope, at)
        groups = []
        for _, some in by(np.bitwise_or.reduce((found != NOBODY) << found.clip(0), axis=0)):
            them = tuple(seat for seat in found[:, some][:, 0].tolist() if seat != NOBODY)
            groups.append((them, bool(them), at[some]))
    elif not isinstance(node.test, n.Moment):
        holds = nouns.holds(room, node.test, scope, at)
        groups = [(scope.them, True, at[holds]), (scope.them, False, at[~holds])]
    for them, met, here in groups:
        if met and not node.do:
            room.marks[node.test][here] = 1
        perform(room, node.do if met else node.otherwise, scope._replace(them=them), here)


@plays(n.Choose)
def choose(room: Room, node: n.Choose, scope: Scope, at: Tables) -> None:
    seat, done = scope.them[0], node.footprint
    if "market" in done.does or node.once or any(x.needs for x in node.branches):
        raise NotFixed
    if not len(at := at[dealing.enough(room, scope, len(done.gains), at)]):
        return
    for taken, some in by(choosing.branch(room, seat, node, at)):
        branch, here = node.branches[taken], at[some]
        room.taken[here] |= "offer" in done.does and bool(branch.do)
        perform(room, branch.do, scope, here)
        if node.again and branch.do:
            perform(room, [node], scope, here[room.playing(here, seat)])


@plays(n.Fold)
def fold(room: Room, node: n.Fold, scope: Scope, at: Tables) -> None:
    seats = nouns.seats(room, node.who, scope, at)
    left = room.active[at] & ~np.bitwise_or.reduce((seats != NOBODY) << seats.clip(0), axis=0)
    room.active[at[left != 0]] = left[left != 0]
    room.fate[at[count(left) == 1]] = WON


@plays(n.Redeal)
def redeal(room: Room, node: n.Redeal, scope: Scope, at: Tables) -> None:
    if room.state.redeals < MOST_REDEALS:
        room.fate[at] = THROWN_IN


@plays(n.Bet)
def bet(room: Room, node: n.Bet, scope: Scope, at: Tables) -> None:
    """Anyone who has the cards to open does so."""
    room.opened[at] = True
    if node.needs and not room.state.blind_bet:
        able = nouns.seats(room, n.Seats(test=room.state.opening or node.needs), scope, at)
        room.opened[at] = (able != NOBODY).any(axis=0)


@plays(n.Auction)
def auction(room: Room, node: n.Auction, scope: Scope, at: Tables) -> None:
    """Sealed bids are all the least, so the prizes go round from the dealer's left."""
    if not node.most:
        raise NotFixed
    for _, seat, here in nouns.turns(nouns.seats(room, n.ALL, scope, at), at):
        perform(room, node.prize, Scope((seat,)), here[room.playing(here, seat)])


@plays(n.Pay)
@plays(n.Declare)
def leave_out(room: Room, node: n.Node, scope: Scope, at: Tables) -> None:
    """No chips move, and the cards speak."""
