"""What a seat holds and could make, in words, by the game's own hands, wilds and rankings."""

from collections import Counter
from collections.abc import Sequence

from pokerlab.cards import UNKNOWN, Card, pretty, rank_name, rank_sign
from pokerlab.coach.playouts import Ending
from pokerlab.engine import holdings, pots
from pokerlab.engine.state import State
from pokerlab.engine.view import View
from pokerlab.english import listed
from pokerlab.hands import Hand, Ranking, best_score, category_of, hand_size
from pokerlab.hands.rankings import HIGH_CARD, PAIR, SETS, TWO_PAIR
from pokerlab.hands.scores import shape_of, unfavoured, values_of

_LIKELY, _WORTH = 0.04, 0.15  # a hand that comes, or then wins, less often is not worth naming
_WITH_A = ("pair", "straight", "flush", "full", "badugi", "royal")


def held(view: View, endings: Sequence[Ending] = (), *, hoping: bool = True) -> str:
    """``You hold a pair of nines, and could make two pair``, with no full stop."""
    plan, hand = view.plan, [card for card in view.hand if card is not UNKNOWN]
    if not view.hand:
        return "You have no cards yet"
    if not hand:
        shown = [card for x in view.active for card in view.hands[x] if card is not UNKNOWN]
        few = 0 < len(shown) < len(view.active)
        return "You cannot see your own cards" + f", but are up against {pretty(shown)}" * few
    sides = [side for side in plan.sides if side in plan.rankings]
    said = view.declared[view.seat or 0]
    sides = [side for side in sides if said not in ("high", "low") or side in (said, "split")]
    parts = [part for side in sides if (part := _side(view, side))]
    if plan.split_card and (card := holdings.split_card(view, view.seat or 0)):
        parts.append(f"{card.pretty} for the split card")
    lead = "The cards that you can see make" if UNKNOWN in view.hand else "You hold"
    words = f"{lead} {listed(parts)}" if parts else f"You hold {pretty(hand)}"
    wild = view.wilds(view.seat)
    used = {card for side in sides if (best := view.best(side)) for card in best.wilds}
    if wilds := [card for card in (*hand, *view.board) if card in wild and card in {*hand, *used}]:
        words += f", with {pretty(wilds)} wild"
    if len(hand) + sum(x is not UNKNOWN for x in view.board) >= 5 and _waiting(view):
        words += " for now, but must use a common card that is yet to be seen"
    hope = hopes(view, endings) if hoping else ""
    joint = "; " if parts[1:] else ", and "
    hope = (
        f"you {hope}" if hope.startswith("could") and (parts[1:] or UNKNOWN in view.hand) else hope
    )
    return words + joint + hope if hope else words


def _waiting(view: View) -> bool:
    """Whether every way to make a hand needs a particular common card that is not yet up."""
    up = {at for at, card in enumerate(view.board) if card is not UNKNOWN}
    ways = (way.sources for way in view.plan.ways)
    return all(any(x.least and x.slots and up.isdisjoint(x.slots) for x in way) for way in ways)


def _side(view: View, side: str) -> str:
    hand, plan = view.best(side), view.plan
    if hand is None or hand.score < 0 or not hand.cards:
        return ""
    ranking, split = hand.ranking, len(plan.sides) > 1
    if ranking.target:
        return f"a total {'of' if hand.name.startswith('exactly') else 'that is'} {hand.name}"
    name, qualifies = _named(hand), _qualifies(view, side, hand.score)
    if not set(hand.cards) & set(view.hand):
        name += " from the common cards alone"
    elif _only_kickers(view, hand):
        name += " that everyone shares"
    elif hand.category == HIGH_CARD and not ranking.low and hand.cards[0] not in view.hand:
        name = "no pair" if ranking.size > 1 and qualifies else name
    unsettled = plan.ahead(view.step).unsettled
    if ranking.low and split and not qualifies:
        return "no low"
    if not qualifies:
        return f"{name}, which does not {'yet ' * unsettled}qualify"
    if ranking.low and ranking.kind == "poker" and not hand.name.endswith(" low"):
        if unsettled and hand.category in SETS:  # Later cards can take the place of a pair.
            values = sorted({*values_of(hand.score, ranking)}, reverse=True)
            ranks = "-".join(rank_sign(ranking.rank_at(value)) for value in values)
            return f"{ranks} towards a low" + " (a pair is no help)" * (not split)
        return (
            f"a poor low ({name.partition(' (')[0]})"
            if split
            else f"{name}, which is bad in a game for low"
        )
    if side == "split" or (
        len({*plan.sides} & {*plan.rankings}) > 1 and not hand.name.endswith((" low", " high"))
    ):
        return f"{name} for {'the split hand' if side == 'split' else side}"
    return name


def _named(hand: Hand) -> str:
    ranking, name = hand.ranking, hand.name
    if ranking.kind == "badugi":
        size, _, ranks = name.partition(", ")
        return f"{'a' if size == 'badugi' else size + ' of a'} badugi ({ranks})"
    if ranking.size == 1 and ranking.kind == "poker":
        return hand.cards[0].pretty
    if name.endswith(" low") and (count := hand_size(hand.score, ranking)) < ranking.size:
        return f"{name.removesuffix(' low')}{' towards a' if count else ''} low"
    shape, comma, detail = name.partition(", ")
    return "a " * name.startswith(_WITH_A) + (f"{shape} ({detail})" if comma else name)


def _only_kickers(view: View, hand: Hand) -> bool:
    """Whether a pair, or the like, is one that everybody has."""
    made = hand.cards[: sum(SETS.get(hand.category, ()))]
    return bool(made) and not hand.ranking.low and {*made}.isdisjoint(view.hand)


def _shared(table: View | State, cards: Sequence[Card], side: str, now: Hand, score: int) -> bool:
    """Whether the step up from a hand to a score is one that the common cards give everybody."""
    ranking = now.ranking
    if ranking.low or not table.board:
        return False
    shape = category_of(score, ranking)
    if shape != TWO_PAIR:
        alone = best_score(holdings.options(table, (), side), ranking)
        return category_of(alone, ranking) == shape and (shape in SETS or alone >= score)
    own = {ranking.value(card.rank) for card in cards}
    pairs = [{x for x in own if values_of(y, ranking).count(x) > 1} for y in (now.score, score)]
    return len(pairs[1]) <= len(pairs[0])


def _qualifies(view: View, side: str, score: int) -> bool:
    return pots.qualified(view.plan, {side: {0: score}}, {})[side][0] >= 0


def hopes(view: View, endings: Sequence[Ending], gone: Sequence[str] = ()) -> str:
    """``could make a flush``, or the count of cards that would, if they come one at a time."""
    seat, plan = view.seat or 0, view.plan
    found = []
    for side in (x for x in ("high", "low") if x in plan.sides):
        ranking, now = plan.rankings[side], view.best(side)
        if now is None or ranking.adds_up or ranking.size == 1:
            continue
        made, gains, scores = Counter[str](), dict[str, float](), dict[str, int]()
        for ending in endings:
            if not ending.verdict:
                continue
            state, score = ending.verdict.state, ending.verdict.scores.get(side, {}).get(seat, -1)
            goal = _goal(view, side, now, score)
            if goal and not _shared(state, state.hands[seat], side, now, score):
                made[goal], scores[goal] = made[goal] + 1, score
                gains[goal] = gains.get(goal, 0) + _wins(ending, seat, side)
        likely = [
            goal
            for goal, times in made.items()
            if times >= _LIKELY * len(endings) and gains[goal] >= _WORTH * times
        ]
        likely.sort(key=lambda goal: (-gains[goal], -made[goal]))
        if likely and not plan.sides[1:] and (outs := _outs(view, side, now, likely, gone)):
            return outs
        found += sorted(likely[: 1 if plan.sides[1:] or ranking.low else 2], key=scores.__getitem__)
    return f"could make {listed(found, 'or')}" if found else ""


def _wins(ending: Ending, seat: int, side: str) -> bool:
    awards = ending.verdict.pots[0].awards if ending.verdict else ()
    return any(seat in award.seats and award.side in (side, "all") for award in awards)


def _goal(view: View, side: str, now: Hand, score: int) -> str:
    """What a final hand is called, if it is a step up from the one held."""
    ranking = now.ranking
    if score < 0:
        return ""
    if not ranking.low:
        shape = category_of(score, ranking)
        better = unfavoured(score) > unfavoured(now.score) and shape not in (
            now.category,
            HIGH_CARD,
        )
        return _a(shape) if better and ranking.kind == "poker" else ""
    whole = hand_size(now.score, ranking) == ranking.size and _qualifies(view, side, now.score)
    if hand_size(score, ranking) < ranking.size or not _clean(score, ranking):
        return ""
    if ranking.kind == "badugi":
        return "" if whole else "a badugi"
    if side in view.plan.qualifiers:
        return "" if whole else "a low"
    category = category_of(score, ranking)
    if whole and (score <= now.score or category == now.category):
        return ""
    top = rank_name(ranking.rank_at(values_of(score, ranking)[0]))
    return f"{'an' if top[0] in 'ae' else 'a'} {top}-high low"


def _clean(score: int, ranking: Ranking) -> bool:
    return ranking.kind == "badugi" or shape_of(score, ranking) == HIGH_CARD


def _a(shape: str) -> str:
    return (
        "a pair"
        if shape == PAIR
        else shape
        if shape in SETS and "full" not in shape
        else f"a {shape}"
    )


def _next_card(view: View, gone: Sequence[str]) -> tuple[int, int | None, bool] | None:
    """If the next change to the hand is one card from the deck: its step, its place among the
    commons if it is one, and whether it comes face up."""
    plan, step = view.plan, view.plan.steps[view.step]
    if gone:
        plain = [x.replaced and x.to != "swap" for x in step.footprint.moves]
        return (view.step, None, gone[0] in view.up) if plain == [True] and not gone[1:] else None
    later = range(view.step, len(plan.steps))
    at = next((at for at in later if plan.steps[at].footprint.unsettled), view.step)
    done = plan.steps[at].footprint
    if at == view.step or not (done.sure and done.fixed) or done.kills:
        return None
    if not (done.turns or done.lays):
        return (at, None, done.gains == ("up",)) if done.gains in (("up",), ("down",)) else None
    if done.gains or not done.turns or done.turns.zone != "common":
        return None
    slots = [x for x in done.turns.slots or () if view.board[x : x + 1] == (UNKNOWN,)]
    if done.lays:
        slots = [len(view.board)] * done.lays.count
    return (at, slots[0], True) if len(slots) == 1 else None


def _outs(view: View, side: str, now: Hand, likely: Sequence[str], gone: Sequence[str]) -> str:
    """The cards for the first ``likely`` hand, and for the best of the others. Only where the
    next card comes alone, and any that is unseen is as likely as another."""
    plan, seat, whole = view.plan, view.seat or 0, view.plan.footprint
    passed = any(move.to.startswith("player") for move in whole.moves)
    if whole.tells or passed or plan.triggers or plan.moving_wilds or UNKNOWN in view.hand:
        return ""
    if not (coming := _next_card(view, gone)):
        return ""
    step, slot, face_up = coming
    kept = [card for card in view.hand if card not in gone]
    board = view.board + (UNKNOWN,) * (slot == len(view.board))
    seen = {*view.gone, *view.board, *view.table, *(card for hand in view.hands for card in hand)}
    unseen = [card for card in plan.deck if card not in seen]

    goal, scores = likely[0], dict[str, int]()
    counts, shared = Counter[str](), set[str]()
    for card in unseen:
        cards = kept + [card] * (slot is None)
        then = view._replace(
            step=step,
            hands=tuple(tuple(cards) if x == seat else y for x, y in enumerate(view.hands)),
            board=tuple(card if at == slot else x for at, x in enumerate(board)),
            up=view.up | {card} if face_up else view.up,
            exposed=view.exposed + (card,) * face_up,
        )
        score = best_score(holdings.options(then, cards, side), now.ranking)
        if not _qualifies(view, side, score) or not (name := _goal(view, side, now, score)):
            continue
        name = goal if name == "a straight flush" and goal in ("a flush", "a straight") else name
        if slot is not None and _shared(then, cards, side, now, score):
            shared.add(name)
        else:
            counts[name], scores[name] = counts[name] + 1, score
    if not counts[goal]:
        return ""
    words = f"{counts[goal]} of the {len(unseen)} unseen cards would give you {goal}"
    rest = [x for x in scores if x != goal and (x in likely or scores[x] > scores[goal])]
    if other := max((x for x in rest if x != "a pair"), key=scores.__getitem__, default=""):
        words += f" and {counts[other]} more would give {other}"
    return words + " (not counting what everyone would share)" * bool(shared & {goal, other})
