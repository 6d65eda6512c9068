"""Advice on every other choice: try the likeliest options on the same deals."""

from random import Random

from pokerlab.bots import sensible
from pokerlab.bots.keeping import wants
from pokerlab.cards import UNKNOWN, Card, pretty
from pokerlab.coach.holding import held, hopes
from pokerlab.coach.meanings import phrase
from pokerlab.coach.playouts import GIVING
from pokerlab.coach.wagers import Verdict, about, percent
from pokerlab.coach.weighing import Gap, Scales, bets_to_come
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View
from pokerlab.english import continuing

_MOST_TRIED = 6
_SHOWING = {
    "roll": "to give the least away",
    "stack": "to keep your best cards hidden for longest",
}


def shortlist(view: View, decision: Decision) -> list[str]:
    """The bot's choice first, and then its likeliest rivals."""
    usual = decision.read(sensible(view, decision, Random(0)))
    if decision.most:
        found = [*decision.plain, f"{decision.verb} {decision.least}"]
        found += [f"{decision.verb} {decision.most}"] * (not decision.plain)
    elif not decision.counts or not all(isinstance(x, Card) for x in decision.items):
        found = list(decision.options[: 2 if decision.counts else None])
    else:
        found = _by_cards(view, decision, usual)
    return list(dict.fromkeys([usual, *found]))[:_MOST_TRIED]


def _by_cards(view: View, decision: Decision, usual: str) -> list[str]:
    worst = [card for card in wants(view, view.hand).cards[::-1] if card in decision.items]
    chosen = decision.picked(usual)
    size, kept = len(chosen), [card for card in worst if card not in chosen]
    tries = [worst[:count] for count in sorted(decision.sizes, key=lambda x: abs(x - size))]
    off_suit = min(([card for card in worst if card.suit != suit] for suit in range(4)), key=len)
    tries.insert(1, off_suit if len(worst) - len(off_suit) >= 4 else [])
    if not decision.sizes[1:]:
        # With the number fixed, change one card of the usual choice at a time.
        gone = [card for card in worst if card in chosen]
        tries += [[x for x in gone if x != out] + [card] for card in kept for out in gone[::-1]]
    ordered = (tuple(x for x in decision.items if x in cards) for cards in tries)
    found = [decision.picking(cards) for cards in ordered if cards and decision.allows(cards)]
    return [*found[:3], *decision.plain, *found[3:]] if size else found


def pick(scales: Scales) -> Verdict:
    view, decision = scales.view, scales.decision
    answers, notes = shortlist(view, decision), list[str]()
    best, gaps = scales.declarations() if scales.declaring else ("", {})
    if gaps:
        notes.append("Those who have not been heard declare the way that suits their hands better.")
    else:
        growth = min(bets_to_come(view, decision), 2) * view.stakes.bets[-1]
        best, gaps = scales.compare(answers, min(growth, view.stacks[decision.seat]))
        spends = any(x.spent for gap in gaps.values() for x in gap.chances.endings)
        if growth and spends:
            notes.append(f"Each player is taken to put {growth} more in the pot in later bets.")
        if decision.kind == "bid":
            notes.append("The rest of the bidding goes as the sensible bot would bid.")
        if len(answers) < len(decision.options):
            notes.append(f"Only the likeliest {len(answers)} choices were tried.")
    others = [x for x in gaps if x != best]
    second = max(others, key=lambda x: (not gaps[x].same, gaps[x].gain.mean), default="")
    close = bool(second) and gaps[second].close
    holding = _holding(view, decision, best, gaps[best])
    why = f"{holding}. {_reason(scales, best, second, gaps, close)}."
    return Verdict(best, why, close, gaps[best].chances, None, tuple(notes))


def _holding(view: View, decision: Decision, best: str, gap: Gap) -> str:
    endings = gap.chances.endings
    gone = decision.picked(best) if decision.counts and decision.kind in GIVING else []
    kept = [card for card in view.hand if card not in gone and card is not UNKNOWN]
    if not gone or not kept:
        return held(view, endings)
    words, hope = held(view, hoping=False), hopes(view, endings, gone)
    if not hope:
        return (
            f"{words}, and {pretty(kept)} {'are the cards' if kept[1:] else 'is the card'} to keep"
        )
    return f"{words}; if you keep {pretty(kept)}, {'you ' * hope.startswith('could')}{hope}"


def _reason(scales: Scales, best: str, second: str, gaps: dict[str, Gap], close: bool) -> str:
    view, decision, found = scales.view, scales.decision, gaps[best].chances
    do, chance = phrase(view, decision, best), about(found.chance)
    if not found.deals:
        return f"{do}, by rule of thumb: your chance is {chance}"
    if not second:
        return f"{do}, which is all that you can do: your chance is {chance}"
    if gaps[second].same:
        aim = _SHOWING.get(decision.kind)
        end = f"{continuing(do)} {aim}" if aim else f"you may as well {continuing(do)}"
        return f"Your chance is {chance} whichever you choose, so {end}"
    other, theirs = continuing(phrase(view, decision, second)), gaps[second].chances
    price = _costing(gaps[best])
    lead = f"{do}{f' for {price}' * bool(price and not do.endswith(f' {price}'))}"
    lead += f": your chance is then {chance}"
    if close:
        rival = f"“{phrase(view, decision, second)}”"
        return f"{lead}, but it is close, since {rival} does about as well"
    if theirs.chance.mean < found.chance.mean - 0.005:
        return f"{lead}, against {percent(theirs.chance.mean)} if you {other}"
    if _spent(gaps[second]) > _spent(gaps[best]):
        if theirs.chance.mean < found.chance.mean + 0.005:
            return f"{lead}, and to {other} costs more and does no better"
        dearer = f"{percent(theirs.chance.mean)} that you get if you {other}"
        return f"{lead}, and the {dearer} is not worth the cost"
    return f"{lead}, and wins more chips on average than if you {other}"


def _spent(gap: Gap) -> int:
    endings = gap.chances.endings
    return round(sum(x.spent for x in endings) / len(endings))


def _costing(gap: Gap) -> int:
    """What an option costs, if that is the same in every deal."""
    amounts = {x.spent for x in gap.chances.endings}
    return max(min(amounts), 0) if len(amounts) == 1 else 0
