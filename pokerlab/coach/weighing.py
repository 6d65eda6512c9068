"""The numbers behind advice: a hand's chances and its price, or how the options compare."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from statistics import fmean, median_low
from threading import Event
from typing import NamedTuple

from pokerlab.bots.guessing import chances
from pokerlab.coach.playouts import Ending, Playouts
from pokerlab.coach.tells import Estimate, Tells, average, estimate, standing, weights
from pokerlab.engine import pots
from pokerlab.engine.decision import Decision
from pokerlab.engine.view import View

# Work, in reckoned seconds: for a first look, a close decision, and a game whose deals are slow.
FIRST, CLOSE, MOST = 0.27, 0.7, 1.4
_WANTED, _FEWEST = 150, 12  # deals
_ROUGH = 0.2  # the margin of the bot's guess, which is no count of deals


@dataclass(frozen=True)
class Chances:
    """``deals`` is 0 if too few fit what the seat has seen, and this is the bot's rough guess."""

    chance: Estimate
    at_random: Estimate
    deals: int
    exact: bool = False
    endings: Sequence[Ending] = ()
    weights: Sequence[float] = ()


class Price(NamedTuple):
    """Staying in takes ``cost`` now for a ``prize`` that includes it, and ``risk`` more on losing.
    Leaving takes the ``forfeit``. At guts, staying also adds to the seat's part of the next pot,
    by so much ``if_won`` and ``if_lost``."""

    cost: int
    prize: int
    risk: int = 0
    forfeit: int = 0
    if_won: float = 0.0
    if_lost: float = 0.0

    @property
    def needed(self) -> float:
        """The chance at which staying in is worth as much as leaving."""
        loss = self.cost + self.risk - self.forfeit - self.if_lost
        return max(loss, 0) / max(self.prize + self.risk + self.if_won - self.if_lost, 1)


class Gap(NamedTuple):
    """An option's ``chances``, and the chips that it gains on the one that is advised."""

    chances: Chances
    gain: Estimate
    same: bool = False  # it made no difference in any deal

    @property
    def close(self) -> bool:
        return self.gain.mean + self.gain.margin >= 0 and not self.same


class Scales:
    """Plays deals until the answer is clear or the budget is spent."""

    def __init__(self, playouts: Playouts, told: Tells, effort: float, stop: Event | None) -> None:
        self.playouts, self.told, self.effort, self.stop = playouts, told, effort, stop
        self.view, self.decision = playouts.view, playouts.decision

    def chances(self, answer: str, is_close: Callable[[Chances], bool]) -> Chances:
        """The seat's chances if it gives this answer."""
        if every := self.playouts.every(answer, CLOSE * self.effort):
            return self._summed(every, exact=True)
        rows = self._rows([answer], FIRST)
        found = self._summed([row[0] for row in rows])
        if found.deals and is_close(found):
            found = self._summed([row[0] for row in rows + self._rows([answer], CLOSE, len(rows))])
        return found

    def guess(self) -> Chances:
        """The bot's quick estimate, for when too few deals fit what the seat has seen."""
        guess = chances(self.view, self.decision.seat, care=4)
        doubt = 1 + fmean(self.told.doubts.values() or [0]) / 4
        return Chances(Estimate(guess.share(doubt), _ROUGH), Estimate(guess.share(1), _ROUGH), 0)

    def price(self, found: Chances, cost: int, leave: str) -> Price:
        view, decision, endings = self.view, self.decision, found.endings
        prize = min((x.reach for x in endings if x.reach), default=_within_reach(view, cost))
        if decision.kind != "bet" and endings:  # A blind may be owed as well.
            cost = max(median_low(x.spent for x in endings), cost)
        if decision.kind != "guts" and not self.playouts.matching:
            return Price(cost, prize, 0, decision.forfeit)
        cap = view.plan.house.cap
        risk = min(prize, prize if cap is None else cap, view.stacks[decision.seat] - cost)
        risk *= self.playouts.matching
        if not endings:
            return Price(cost, prize, risk, decision.forfeit)
        if view.plan.guts and (paid := [x.won for x in endings if x.share == 1]):
            prize = round(fmean(paid)) or max(prize // (view.plan.house.legs or 1), 1)
        if lost := [x.matched for x in endings if not x.share]:
            # A share of the pot saves matching it, and in some games not every loser pays.
            usual = median_low(lost)
            mean = average([x.matched for x in endings], found.weights) / (1 - found.chance.mean)
            risk = usual if abs(mean - usual) <= 0.1 * usual else round(mean)
        elif any(x.share < 1 for x in endings) or not view.active[1:]:
            risk = 0
        tries = (self.playouts.sample([leave]) for _ in range(min(len(endings), 40)))
        left = [row[0] for row in tries if row]
        forfeit = round(fmean(x.spent + x.matched for x in left)) if left else decision.forfeit
        if not (left and risk):
            return Price(cost, prize, risk, forfeit)
        anyway = median_low(x.next_pot for x in left)
        if_won, if_lost = (
            (median_low(x.next_pot for x in some or endings) - anyway) / len(view.seated)
            for some in ([x for x in endings if x.share == 1], [x for x in endings if not x.share])
        )
        return Price(cost, prize, risk, forfeit, if_won, if_lost)

    def compare(self, answers: Sequence[str], growth: int) -> tuple[str, dict[str, Gap]]:
        """The first answer, unless another is clearly better. ``growth`` is each seat's part of
        the bets to come, which make a better hand worth more."""
        rows = self._rows(answers, FIRST * 1.3)
        if len(rows) < _FEWEST:
            return answers[0], {answers[0]: Gap(self.guess(), Estimate(0, 0))}
        columns = {x: [row[at] for row in rows] for at, x in enumerate(answers)}
        best, gaps = self._gaps(columns, growth)
        others = sorted((x for x in answers if x != best), key=lambda x: -gaps[x].gain.mean)
        rivals = [x for x in others if gaps[x].close][:2]
        alive = {best, *(rivals or [x for x in others if not gaps[x].same][:1] or others[:1])}
        ordered = [x for x in answers if x in alive]
        more = self._rows(ordered, CLOSE * 1.2 if rivals else FIRST * 2, len(rows))
        columns = {x: columns[x] + [row[at] for row in more] for at, x in enumerate(ordered)}
        return self._gaps(columns, growth)

    @property
    def declaring(self) -> bool:
        """Whether the choice is between high and low, which ``declarations`` weighs."""
        return self.decision.kind == "declare" and {"high", "low"} <= set(self.view.plan.sides)

    def declarations(self) -> tuple[str, dict[str, Gap]]:
        """One deal serves every declaration, since they change only who is paid."""
        answers, found = self.decision.plain, self.chances(self.decision.passive, lambda _: True)
        if not found.deals:
            return "", {}
        said = self._others_declare(found.endings)
        columns = {
            answer: [
                _declaring(ending, self.decision.seat, words, answer.split()[-1])
                for ending, words in zip(found.endings, said, strict=True)
            ]
            for answer in answers
        }
        ranked = sorted(
            answers, key=lambda x: -round(average([e.share for e in columns[x]], found.weights), 9)
        )
        return self._gaps({x: columns[x] for x in ranked}, 0, exact=found.exact)

    def _others_declare(self, endings: Sequence[Ending]) -> list[dict[int, str]]:
        """Those who have not been heard go the way that their hands stand better."""
        view, said = self.view, [dict[int, str]() for _ in endings]
        for seat in (seat for seat in view.active if seat != view.seat):
            if view.declared[seat]:
                words = [str(view.declared[seat])] * len(endings)
            else:
                high, low = (_among_all(endings, seat, side) for side in ("high", "low"))
                words = ["low" if b > a else "high" for a, b in zip(high, low, strict=True)]
            for deal, word in zip(said, words, strict=True):
                deal[seat] = word
        return said

    def _rows(self, answers: Sequence[str], budget: float, had: int = 0) -> list[list[Ending]]:
        playouts, rows = self.playouts, list[list[Ending]]()
        wanted = _WANTED * self.effort / len(answers)
        while (
            playouts.work < budget * self.effort
            or (had + len(rows) < wanted and playouts.work < MOST * self.effort)
            or (had + len(rows) < _FEWEST and playouts.work < MOST)
        ):
            if self.stop and self.stop.is_set():
                raise CancelledError
            if row := playouts.sample(answers):
                rows.append(row)
        return rows

    def _summed(
        self, endings: Sequence[Ending], *, exact: bool = False, by: Sequence[float] = ()
    ) -> Chances:
        if len(endings) < _FEWEST and not exact:
            return self.guess()
        by = by or weights(endings, self.view, self.told, exact=exact)
        shares, alike = [x.share for x in endings], [x.likelihood for x in endings]
        chance, at_random = (estimate(shares, x, exact=exact) for x in (by, alike))
        return Chances(chance, at_random, len(endings), exact, endings, by)

    def _gaps(
        self, columns: dict[str, list[Ending]], growth: int, *, exact: bool = False
    ) -> tuple[str, dict[str, Gap]]:
        usual, seat, seats = next(iter(columns)), self.decision.seat, len(self.view.active)
        by = weights(columns[usual], self.view, self.told, exact=exact)
        worth = {
            answer: [
                x.share * (x.reach + growth * seats) - growth * bool(x.fair) - x.spent - x.matched
                for x in endings
            ]
            for answer, endings in columns.items()
        }
        fates = {x: (worth[x], [_hands(e, seat) for e in columns[x]]) for x in columns}
        span = max(self.view.pot + growth * seats, 1) / 2

        def gain(answer: str, over: str) -> Estimate:
            gaps = [a - b for a, b in zip(worth[answer], worth[over], strict=True)]
            return estimate(gaps, by, exact=exact, span=span)

        gains = {answer: gain(answer, usual) for answer in columns}
        better = [answer for answer, x in gains.items() if x.mean > x.margin + 1e-9]
        best = max(better, key=lambda answer: gains[answer].mean, default=usual)
        return best, {
            x: Gap(
                self._summed(endings, exact=exact, by=by), gain(x, best), fates[x] == fates[best]
            )
            for x, endings in columns.items()
        }


def _hands(ending: Ending, seat: int) -> list[int | None]:
    return [scores.get(seat) for scores in ending.verdict.raw.values()] if ending.verdict else []


def _among_all(endings: Sequence[Ending], seat: int, side: str) -> list[float]:
    """How a rival's hand stands among every rival's, so that its up cards count too."""
    pooled = [
        Ending(likelihood=x.likelihood, strengths={seat: x.strengths[other]})
        for other in sorted(endings[0].strengths, key=lambda other: other != seat)
        for x in endings
    ]
    return standing(pooled, seat, [side])[: len(endings)]


def _declaring(ending: Ending, seat: int, said: dict[int, str], word: str) -> Ending:
    if not (verdict := ending.verdict):
        return ending
    state, share = verdict.state, 0.0
    declared = {x: y for x, y in (said | {seat: word}).items() if x in state.active}
    for pot in (pot for pot in verdict.pots if seat in pot.seats):
        won = pots.contests(
            state.plan, verdict.sides, pot.seats, verdict.scores, declared, state.champions,
            state.champion_side,
        )  # fmt: skip
        mine = sum(1 / len(x.winners) for x in won if seat in x.winners)
        part = mine / len(won) if won and pot.seats[1:] else 1 / len(pot.seats)
        share += part * (pot.amount / ending.reach if ending.reach else 1)
    return replace(ending, share=share)


def _within_reach(view: View, cost: int) -> int:
    """The pots that a seat could win by putting in so much, once the others have called."""
    assert view.seat is not None
    paid, stake = list(view.paid), view.paid[view.seat] + cost
    for seat in view.active:
        paid[seat] = max(paid[seat], min(stake, paid[seat] + view.stacks[seat]))
    return view.pot - sum(view.paid) + sum(min(chips, stake) for chips in paid)


def bets_to_come(view: View, decision: Decision) -> int:
    """How many betting rounds the seat may yet face after this one."""
    spent = decision.cost * (decision.kind in ("bet", "pay"))
    others = (view.stacks[seat] for seat in view.active if seat != decision.seat)
    if view.stacks[decision.seat] <= spent or not any(others):
        return 0
    return sum("bet" in step.footprint.does for step in view.plan.steps[view.step + 1 :])
