"""The few rules that someone needs in order to check how a deal came out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pokerlab.engine import holdings, pots
from pokerlab.engine.imagining import Imagined
from pokerlab.engine.result import Result
from pokerlab.engine.view import View
from pokerlab.errors import PokerError
from pokerlab.explaining.deal_events import does, outright_wins, since_showdown, this_deal
from pokerlab.hands import Hand
from pokerlab.rules.nodes import Rule
from pokerlab.rules.plan import Plan

# How telling a rule is: it picked the winner, changed a hand, is needed to check one, or is the
# frame for all that.
_WINNER, _HAND, _CHECK, _FRAME = range(4)
_WILD = {"fixed-wild", "moving-wild", "own-wild", "part-wild", "joint-wild", "bug"}
_ALWAYS = {"limit", "qualify", "beat", "split-card", "split-hand"}
_IF_IT_TOLD = {*_WILD, "natural", "blank", "rank", "scoring", "deck", "ruling"}


class _Reading(NamedTuple):
    """What some rules make of the shown cards."""

    best: tuple[object, ...]  # the leaders of each side
    hands: tuple[object, ...]  # every hand's name, wild cards and place
    wild: bool


def deciding_rules(view: View) -> tuple[int, ...]:
    """The numbers of the rules that decided a deal with a result, the most telling first.

    There are none if the others simply folded.
    """
    if view.result is None:
        return ()
    found = [*_acted(view, view.result), *_paid(view, view.result)]
    if view.result.showdown:
        found += [*_standing(view), *_rulings(view, view.result)]
        found.append((_FRAME, view.plan.steps[-1].rule))
    ruled = sorted(((place, rule) for place, rule in found if rule), key=lambda pair: pair[0])
    numbers: dict[str, int] = {}
    for _, rule in ruled:
        numbers.setdefault(rule.text, rule.number)  # a sheet may say the same thing twice
    return tuple(numbers.values())


def _acted(view: View, result: Result) -> Iterator[tuple[int, Rule | None]]:
    """The rules that made someone win or fold, killed cards, or had players declare."""
    yield from ((_WINNER, event.rule) for event in outright_wins(view).values())
    events = this_deal(view)
    killers = [x.rule for x in events if x.kind == "note" and "kill" in does(x)]
    for event in events:
        done, shown = does(event), result.showdown and event.seat in (None, *view.active)
        if event.kind == "fold" and "fold" in done:
            yield (_CHECK if result.showdown else _WINNER), event.rule
        elif event.kind == "declare" and ((shown and any(view.declared)) or not view.active[1:]):
            yield _CHECK, event.rule
        elif shown and event.kind == "kill":
            # A card of a dead rank dies under whichever rule deals it or turns it up.
            yield from ((_HAND, x) for x in ([event.rule] if done & {"kill", "drop"} else killers))
        elif shown and done & {"sort", "sides"}:
            yield _CHECK, event.rule


def _paid(view: View, result: Result) -> Iterator[tuple[int, Rule | None]]:
    """The rules that say who pays afterwards, or what becomes of a pot that is not won."""
    plan, ending = view.plan, since_showdown(view)
    if plan.guts and (result.showdown or any(event.kind == "pay" for event in ending)):
        yield from ((_FRAME, x.rule) for x in plan.standing if "guts" in x.footprint.does)
        yield from ((_FRAME, plan.rule_for(x)) for x in ("cap", "punish", "wimps", "folds_escape"))
    if plan.house.legs:
        yield _FRAME, plan.rule_for("legs")
    last = plan.steps[-1].rule
    yield from ((_FRAME, x.rule) for x in ending if x.kind in ("pay", "win") and x.rule != last)


def _rulings(view: View, result: Result) -> Iterator[tuple[int, Rule | None]]:
    arose = {
        "place": True,
        "sweep": True,
        "both_ties": "both" in view.declared,
        "ties_void": bool(result.winners[1:]),
    }
    yield from ((_CHECK, view.plan.rule_for(name)) for name, did in arose.items() if did)


def _standing(view: View) -> Iterator[tuple[int, Rule]]:
    """A rule bore on the hands if they would read differently without it."""
    plan = view.plan
    done: dict[Rule, set[str]] = {}
    for step in plan.standing:
        if not step.footprint.label and step.footprint.does & (_ALWAYS | _IF_IT_TOLD):
            done.setdefault(step.rule, set()).update(step.footprint.does)
    if not done:
        return
    ranks = {step.rule for step in plan.standing if step.node.subject == "ranking"}
    now, found = _read(view, plan), dict[Rule, int]()
    for rule, kinds in done.items():
        try:
            then = _read(view, _without(view.variant.rules, rule))
        except PokerError:  # without it there is no game, or no such cards
            then = None
        if then and then != now:
            found[rule] = _HAND if then.best == now.best else _WINNER
        elif kinds & _ALWAYS or rule in ranks or (not then and (now.wild or not kinds & _WILD)):
            found[rule] = _CHECK
    # Two rules may make the same card wild, and one that tames wilds needs them explained.
    kinds = set[str]().union(*(done[rule] for rule in found))
    if "natural" in kinds or (now.wild and not kinds & {*_WILD, "deck"}):
        found = {rule: _HAND for rule in done if done[rule] & _WILD} | found
    limits_first = sorted(found, key=lambda rule: "limit" not in done[rule])
    yield from ((found[rule], rule) for rule in limits_first)


@lru_cache(maxsize=256)
def _without(rules: tuple[Rule, ...], rule: Rule) -> Plan:
    """The plan less what a rule makes hold throughout."""
    bare = replace(rule, nodes=tuple(node for node in rule.nodes if node.acts))
    if bare.nodes == rule.nodes:
        raise PokerError("What it makes wild comes of something that a player does.")
    return Plan([bare if other == rule else other for other in rules])


def _read(view: View, plan: Plan) -> _Reading:
    step = max(view.step + len(plan.steps) - len(view.plan.steps), 0)
    table = Imagined(
        plan, step, view.hands, [*view.board], [*view.table], {*view.up}, {*view.dead},
        [*view.exposed], [*view.flipped], {*view.killed}, view.happened, view.active, view.seated,
        view.ranks, view.labels,
    )  # fmt: skip
    sides = [side for side in plan.sides if side in plan.rankings]
    hands: dict[str, dict[int, Hand | None]] = {
        side: {seat: holdings.best(table, seat, side) for seat in view.active} for side in sides
    }
    for side in sides if plan.beat_table else ():
        hands[side][-1] = holdings.table_hand(table, side)
    raw = {side: {x: y.score if y else -1 for x, y in hands[side].items()} for side in sides}
    if plan.split_card:
        cards = {seat: holdings.split_card(table, seat) for seat in view.active}
        raw["card"] = {seat: holdings.split_score(table, card) for seat, card in cards.items()}
    places = [_places(dict(scores)) for scores in pots.qualified(plan, raw, {}).values()]
    made = [hand for side in sides for hand in hands[side].values() if hand]
    return _Reading(
        tuple([seat for seat, place in side.items() if place == 0] for side in places),
        (*places, *((hand.name, {*hand.wilds}) for hand in made)),
        any(hand.wilds for hand in made),
    )


def _places(scores: dict[int, int]) -> dict[int, int]:
    """For each hand with a claim, how many beat it."""
    return {x: sum(y > score for y in scores.values()) for x, score in scores.items() if score >= 0}
