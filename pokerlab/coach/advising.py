"""``Game.advice``: find the decision, weigh it from its seat's view, and say what is assumed."""

from threading import Event

from pokerlab.cards import UNKNOWN
from pokerlab.coach.advice import Advice, Meaning
from pokerlab.coach.holding import held
from pokerlab.coach.meanings import button, meanings, with_commas
from pokerlab.coach.picks import pick
from pokerlab.coach.playouts import Playouts
from pokerlab.coach.tells import Tells, tells
from pokerlab.coach.wagers import Verdict, Wager, about, is_wager, percent
from pokerlab.coach.weighing import Chances, Scales
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View
from pokerlab.english import by_name, seats
from pokerlab.errors import PokerError, in_python
from pokerlab.play.game import Game
from pokerlab.probability.replay.history import past_of


def advise(game: Game, *, effort: float = 1.0, stop: Event | None = None) -> Advice:
    """Advice for the seat to act. ``effort`` scales the work, and so the margins.

    Setting ``stop`` from another thread raises ``concurrent.futures.CancelledError``.
    """
    scales = scales_for(game, effort, stop)
    view, decision, told = scales.view, scales.decision, scales.told
    if decision.kind == "show":
        verdict = _show(scales)
    else:
        verdict = Wager(scales).verdict() if is_wager(decision) else pick(scales)
    found, price = verdict.chances, verdict.price
    options = meanings(view, decision, price.risk if price else 0)
    notes = [*_method(found), *_unwon(view, found), *_reading(view, told, found), *verdict.notes]
    notes += _rest(view, decision, told)

    def named(words: str) -> str:
        return by_name(with_commas(words), game.names)

    return Advice(
        seat=decision.seat,
        action=verdict.action,
        label=named(button(view, decision, verdict.action)),
        why=named(verdict.why),
        options=tuple(Meaning(*map(named, row)) for row in options),
        assumptions=tuple(map(named, notes)),
        close=verdict.close,
        chance=found.chance.mean,
        margin=found.chance.margin,
        chance_at_random=found.at_random.mean,
        price=price.needed if price else None,
    )


def scales_for(game: Game, effort: float = 1.0, stop: Event | None = None) -> Scales:
    """The decision in hand, ready to weigh. Its texts have seats as numbers, and no names."""
    game = _with_a_person_to_act(game)
    assert game.decision
    seat, kind = game.decision[:2]
    past, view = past_of(game, seat), game.view(seat)
    told = tells(view, past)
    read = [x for x in view.active if x != seat] if kind == "declare" else list(told.doubts)
    return Scales(Playouts(past, view, read, told.folding), told, effort, stop)


def _with_a_person_to_act(game: Game) -> Game:
    """The game itself, or a copy in which a person has the seat of the bot that is next."""
    if game.decision:
        return game
    if game.over:
        way = in_python(" Use undo() to go back to a decision.")
        raise PokerError(f"The game is over, so there is nothing to advise on.{way}")
    if game.humans:
        # A bot's advice would show its cards, and act() would make it the person's move.
        way = in_python(" Use advance(), and then ask for advice.")
        raise PokerError(f"It is not a person's turn yet.{way}")
    if waiting := past_of(game, None, deciding=True).waiting:
        return game.branch(humans=waiting.seat)
    way = in_python(" Use step() to go on to one, or name a seat in humans= and use advance().")
    raise PokerError(f"Nobody has a choice to make just now.{way}")


def _show(scales: Scales) -> Verdict:
    why = f"{held(scales.view)}. Show it: that costs nothing, and a mucked hand cannot win."
    return Verdict("show", why, False, scales.guess())


def _method(found: Chances) -> list[str]:
    what = "Your chance is your average share of the pot, so a tie or a half counts in part."
    if found.exact:
        return [what, "Every way that the cards you cannot see could lie was counted."]
    if not found.deals:
        return [what, "It is only a rough guess, since too few imagined deals fit this one."]
    return [
        what,
        f"It comes from {found.deals:,} deals of the cards that you cannot see, and ± is its 95% "
        "margin in points.",
    ]


def _unwon(view: View, found: Chances) -> list[str]:
    void = [x for x in found.endings if x.void]
    if len(void) <= 0.01 * found.deals or view.plan.guts:
        return []
    even = all(x.share == x.fair for x in void)
    worth = "counts as an even share" if even else "is no win, since you would be dealt in anyway"
    often = percent(len(void) / found.deals)
    return [f"In about {often} of deals the pot stays for another, which {worth}."]


def _reading(view: View, told: Tells, found: Chances) -> list[str]:
    rivals = [seat for seat in view.active if seat != view.seat]
    held_up = "hold-up" in view.plan.footprint.does and UNKNOWN in view.hand
    notes = ["The others can see your hand, but their bets are not read as clues to it."] * held_up
    if not any(UNKNOWN in view.hands[seat] for seat in rivals):
        return notes
    if not told.doubts:
        notes += ["The others could hold any cards that you have not seen."]
    else:
        signs = {"betting": told.bettors, "standing pat": told.pat, "going in": told.went_in}
        named = "; ".join(f"{seats(who)} for {sign}" for sign, who in signs.items() if who)
        notes += [
            f"Better hands than average are assumed, with room for a bluff: {named}."
            if named
            else "Those who stay in are taken to hold better hands than average.",
            f"Against random hands your chance would be {about(found.at_random)}.",
        ]
    return notes + ["Those who drew are taken to have kept their best cards."] * any(
        view.drew[seat] for seat in rivals
    )


def _rest(view: View, decision: Decision, told: Tells) -> list[str]:
    plan = view.plan
    ahead = plan.ahead(view.step + 1) + plan.triggered
    notes = ["Nobody else folds."]
    if decision.kind == "guts":
        notes = ["Everyone who has not said out goes in."]
    elif told.folding:
        notes = [f"So large a bet is taken to drive out {seats(told.folding)}, and nobody else."]
    if ahead.moves and ahead.asks - {"bet", "pay", "declare", "guts", "roll", "redeal", "stack"}:
        notes.append("Later choices of cards are made as the sensible bot would make them.")
    if "declare" in ahead.asks:
        notes.append("The declaration to come is left out: the best hands win.")
    if ahead.does & {"pay", "fee", "fee-fold"} and decision.kind != "guts":
        notes.append("What the rules may charge later is left out.")
    if plan.house.legs or any(view.marks) or (view.outset and view.outset.legs):
        notes.append("It takes several deals to win this pot, and only this one is counted.")
    return notes
