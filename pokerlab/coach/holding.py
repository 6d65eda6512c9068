"""What a seat holds and could make, in words, by the game's own hands, wilds and rankings."""

from collections import Counter
from collections.abc import Sequence

from pokerlab.cards import UNKNOWN, Card, pretty, rank_name
from pokerlab.coach.playouts import Ending
from pokerlab.engine import holdings, pots
from pokerlab.engine.view import View
from pokerlab.english import listed
from pokerlab.hands import Hand, Ranking, best_score, category_of, hand_size
from pokerlab.hands.rankings import HIGH_CARD, PAIR, SETS
from pokerlab.hands.scores import shape_of, unfavoured, values_of
from pokerlab.rules.nodes import Draw

_LIKELY, _WORTH = 0.04, 0.15  # a hand that comes, or then wins, less often is not worth naming
_WITH_A = ("pair", "straight", "flush", "full", "badugi", "royal")


def held(view: View, endings: Sequence[Ending] = (), *, hoping: bool = True) -> str:
    """``You hold a pair of nines, and could make two pair``, with no full stop."""
    plan, hand = view.plan, [card for card in view.hand if card is not UNKNOWN]
    if not hand:
        return "You cannot see your own cards" if view.hand else "You have no cards yet"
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
    hope = hopes(view, endings) if hoping else ""
    joint = "; " if parts[1:] else ", and "
    hope = (
        f"you {hope}" if hope.startswith("could") and (parts[1:] or UNKNOWN in view.hand) else hope
    )
    return words + joint + hope if hope else words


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
        name += " (both common cards)"
    elif hand.category == HIGH_CARD and not ranking.low and hand.cards[0] not in view.hand:
        name = "no pair" if ranking.size > 1 and qualifies else name
    if ranking.low and split and not qualifies:
        unsettled = plan.ahead(view.step).unsettled
        return "no low yet" if unsettled else "no low"
    if not qualifies:
        return f"{name}, which does not {'yet ' * plan.ahead(view.step).unsettled}qualify"
    if ranking.low and ranking.kind == "poker" and not hand.name.endswith(" low"):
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
    """Whether a pair is one that everybody has."""
    return hand.category == PAIR and not hand.ranking.low and not {*hand.cards[:2]} & {*view.hand}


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
            score = ending.verdict.scores.get(side, {}).get(seat, -1) if ending.verdict else -1
            if goal := _goal(view, side, now, score):
                made[goal], scores[goal] = made[goal] + 1, score
                gains[goal] = gains.get(goal, 0) + _wins(ending, seat, side)
        likely = [
            goal
            for goal, times in made.items()
            if times >= _LIKELY * len(endings) and gains[goal] >= _WORTH * times
        ]
        likely.sort(key=lambda goal: (-gains[goal], -made[goal]))
        if likely and not plan.sides[1:] and (outs := _outs(view, side, now, likely[0], gone)):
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
        plain = [x.source == "deck" and not x.again for x in step.node.parts(Draw)]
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


def _outs(view: View, side: str, now: Hand, goal: str, gone: Sequence[str]) -> str:
    """Only where the next card comes alone, and any that is unseen is as likely as another."""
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

    def makes(card: Card) -> bool:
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
            return False
        return name == goal or (name == "a straight flush" and goal in ("a flush", "a straight"))

    count = sum(map(makes, unseen))
    return f"{count} of the {len(unseen)} unseen cards would give you {goal}" * bool(count)
