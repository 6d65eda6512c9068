"""Advice on chips: checking, betting, calling, paying to stay in and going in at guts."""

from math import ceil, floor, sqrt
from statistics import fmean
from typing import NamedTuple

from pokerlab.coach.holding import held
from pokerlab.coach.playouts import LEAVING
from pokerlab.coach.tells import Estimate
from pokerlab.coach.weighing import Chances, Price, Scales, bets_to_come
from pokerlab.engine.decision import Decision
from pokerlab.english import listed, plural, spelled

# How far above an even share of the pot a hand must be, in standard deviations of that share.
TO_BET, TO_RAISE = 0.14, 0.28
_LEAVING = {"fold": "folding", "out": "staying out"}
_VERBS = {"bring in": "bring it in", "buy": "buy the card", "in": "go in", "stay in": "stay in"}
SLACK = 0.03  # what a reading of the others, or the bets to come, could well change


class Verdict(NamedTuple):
    action: str
    why: str
    close: bool
    chances: Chances
    price: Price | None = None
    notes: tuple[str, ...] = ()


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    whole = round(100 * chance, 9)
    return "under 1%" if 0 < whole < 0.5 else "over 99%" if 99.5 <= whole < 100 else f"{whole:.0f}%"


def about(estimate: Estimate) -> str:
    """``about 31% ± 2``, with the margin rounded up."""
    mean, margin = estimate
    if not margin:
        return percent(mean)
    if mean < 0.005:
        return f"at most {ceil(100 * (mean + margin))}%"
    if mean >= 0.995:
        return f"at least {floor(100 * (mean - margin))}%"
    return f"about {100 * mean:.0f}% ± {ceil(100 * margin)}"


def is_wager(decision: Decision) -> bool:
    """Whether it is a bet, or a plain choice between staying in and leaving."""
    two = len(decision.plain) == 2 and not decision.counts
    return decision.kind == "bet" or (two and any(x in LEAVING for x in decision.plain))


class Wager:
    """A decision to ``stay``, at a ``cost``, or to ``leave``. It may also allow a raise."""

    def __init__(self, scales: Scales) -> None:
        self.scales, self.view, self.decision = scales, scales.view, scales.decision
        decision = self.decision
        self.leave = next((x for x in decision.plain if x in LEAVING), "")
        self.stay = next((x for x in decision.plain if x not in LEAVING), decision.passive)
        self.opening = opening = self.stay not in decision.plain  # the rules allow no check
        self.cost = decision.least - self.view.bets[decision.seat] if opening else decision.cost
        self.later = bets_to_come(self.view, decision)
        self.slack = SLACK * bool(self.later or scales.told.doubts)
        self.may_raise = bool(decision.most) and not opening

    def verdict(self) -> Verdict:
        found = self.scales.chances(self.stay, self._worth_more_deals)
        price = self.scales.price(found, self.cost, self.leave) if self.leave else None
        chance, bar = found.chance.mean, self._bar(found)
        action = self.stay
        if price and chance < price.needed - 1e-9:
            action = self.leave
        elif self.may_raise and chance >= bar:
            action = f"{self.decision.verb} {self._size()}"
        lines = [price.needed] if price and price.needed else []
        close = self._near(found, lines) and not (self.may_raise and chance >= bar)
        close_raise = self.may_raise and action != self.leave and self._near(found, [bar])
        if price and not price.needed and action == self.stay:
            reason, close_raise = self._free(found, price), False
        elif price:
            reason = self._priced(found, price, action, close, close_raise)
        else:
            reason = self._unpriced(found, action, close_raise)
        why = f"{held(self.view, found.endings)}. {reason}."
        return Verdict(action, why, close or close_raise, found, price, self._notes(found, price))

    def _near(self, found: Chances, lines: list[float]) -> bool:
        mean, margin = found.chance
        return any(abs(mean - line) <= max(margin, min(self.slack, line / 4)) for line in lines)

    def _worth_more_deals(self, found: Chances) -> bool:
        lines = [self._bar(found)] * self.may_raise
        lines += [self.scales.price(found, self.cost, self.leave).needed] if self.leave else []
        return any(abs(found.chance.mean - line) <= 1.5 * found.chance.margin for line in lines)

    def _even(self, found: Chances) -> float:
        """The share that an average hand would get. It is more where there are side pots."""
        shares = [x.fair for x in found.endings if x.fair]
        sided = self.scales.told.folding or not all(self.view.stacks[x] for x in self.view.active)
        return fmean(shares) if shares and sided else 1 / len(self.view.active)

    def _bar(self, found: Chances) -> float:
        """The chance that it takes to bet or raise."""
        view, even = self.view, self._even(found)
        raising = max(view.bets) > max(view.stakes.forced, view.stakes.bring_in)
        bar = even + sqrt(even * (1 - even)) * (TO_RAISE if raising else TO_BET)
        if not self._matches(found):
            return bar
        # A winner gains the others' bets, but a loser pays their own and then all of them again.
        return max(bar, (len(view.active) + 1) / (2 * len(view.active)))

    def _matches(self, found: Chances) -> bool:
        """Whether to bet and lose is to match the pot."""
        guts = self.view.plan.guts
        opens = guts and guts.opener and self.view.raiser is None
        return bool(opens) or any(x.matched for x in found.endings)

    def _size(self) -> int:
        """Two thirds of the pot, as near as the limit allows."""
        view, decision = self.view, self.decision
        size = max(view.bets) + round((view.pot + decision.cost) * 2 / 3)
        return min(max(size, decision.least), decision.most)

    # The words

    def _given(self) -> str:
        """What the chance allows for, if anything."""
        told = self.scales.told
        if told.bettors:
            return "the betting"
        return "how the others have played" * bool(told.pat or told.went_in)

    def _priced(self, found: Chances, price: Price, action: str, close: bool, either: bool) -> str:
        stay = _verb(self.stay)
        if action == self.leave:
            leave = "fold" if action == "fold" else "stay out"
            end = f", so it is close, but {leave}" if close else f", so {leave}"
        elif action == self.stay:
            end = f", so it is close, but {stay}" if close else f", so {stay}"
            end += ", though it is close to a raise" * (either and not close)
        else:
            more = "complete the bet" if self.decision.completes else "raise"
            end = f", enough to {more} and build the pot"
            end += f", though it is close and you might just {stay}" * either
        needs = f"{self._terms(price)} needs {_a(percent(price.needed))} chance"
        causes = [f"{_LEAVING[self.leave]} costs {price.forfeit}"] * bool(price.forfeit)
        causes += ["what losers pay can be won back"] * (price.if_lost > 0)
        needs += f", since {listed(causes)}" * bool(causes)
        given = self._given()
        return f"{needs}; {f'given {given}, ' * bool(given)}you have {about(found.chance)}{end}"

    def _terms(self, price: Price) -> str:
        win, pot = price.prize - price.cost, self.view.pot
        if self.stay == "in":
            return f"Risking {price.cost + price.risk} to win {win}"
        doing = "Calling" if self.stay == "call" else "Betting" if self.opening else "Paying"
        asides = []
        if win > pot:
            others = "the others" if self.view.active[2:] else "your opponent"
            verb = "pay" if doing == "Paying" else "call"
            asides.append(f"if {others} {verb if self.view.active[2:] else verb + 's'}")
        elif win < pot and price.cost == self.view.stacks[self.decision.seat]:
            asides.append("as much of the pot as you can win")
        if price.risk:
            asides.append(f"with {price.risk} more to pay if you lose")
        return f"{doing} {price.cost} to win {win}" + f" ({', and '.join(asides)})" * bool(asides)

    def _free(self, found: Chances, price: Price) -> str:
        leaving = f"{_LEAVING[self.leave].capitalize()} costs {price.forfeit}"
        lead = (
            f"{leaving}, and losing costs no more" if price.forfeit else "You have nothing to lose"
        )
        return f"{lead}, so {_verb(self.stay)}: your chance is {about(found.chance)}"

    def _unpriced(self, found: Chances, action: str, close: bool) -> str:
        rivals, given, even = len(self.view.active) - 1, self._given(), self._even(found)
        chance = about(found.chance)
        lead = f"Your chance against {spelled(rivals)} {plural('opponent', rivals)} is {chance}"
        if given:
            lead = f"Given {given}, y{lead[1:]}"
        stay = "check for free" if self.stay == "check" else f"just {_verb(self.stay)}, as you must"
        if not self.may_raise:
            forced = f"the rules make you {_verb(self.stay)}"
            forced = "you may not bet here, so check" if self.stay == "check" else forced
            return f"{lead}, but {forced}"
        bet = "complete the bet" if self.decision.completes else self.decision.verb
        share = f"an even share of {percent(even)}"
        if action != self.stay:
            if close:
                return f"{lead}, above {share}, so {bet}, though it is close"
            return f"{lead}, well above {share}, so {bet} to build the pot"
        if close:
            return f"{lead}, nearly enough to {bet}, so it is close, but {stay}"
        if found.chance.mean > even + 0.005:
            return f"{lead}, too near {share} to {bet}, so {stay}"
        return f"{lead}, too little to {bet}, so {stay}"

    def _notes(self, found: Chances, price: Price | None) -> tuple[str, ...]:
        notes = []
        if self.may_raise:
            cause = "the hands that call are better than average"
            notes.append(
                f"The coach {self.decision.verb}s here with a chance of "
                f"{percent(self._bar(found))} or more, since "
                f"{'a loser matches the pot' if self._matches(found) else cause}. It never bluffs."
            )
        if self.later and price:
            notes.append(
                "Later bets are not in the price. They help a draw to a big hand, and hurt a weak "
                "hand that must pay again."
            )
        if price and price.if_lost:
            notes.append("What losers pay makes the next pot, of which you expect an even share.")
        return tuple(notes)


def _verb(answer: str) -> str:
    return _VERBS.get(answer, answer.split()[0])


def _a(chance: str) -> str:
    if not chance[0].isdigit():
        return chance.replace(" ", " a ")
    return f"an {chance}" if chance.startswith(("8", "11%", "18%")) else f"a {chance}"
