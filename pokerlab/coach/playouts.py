"""Ways that the deal could go on from a decision, played by the engine's own interpreter.

All of it works from the seat's ``Past``, which has no hidden card in it. Work is reckoned in
seconds on a modest processor and never read from the clock, so the same sight gets the same deals.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import comb, prod
from random import Random

from pokerlab.bots import sensible
from pokerlab.bots.keeping import wants
from pokerlab.cards import Card
from pokerlab.engine import holdings
from pokerlab.engine.dealer import Place
from pokerlab.engine.decision import Decision
from pokerlab.engine.dispatch import Redealt
from pokerlab.engine.interpreter import play_deal
from pokerlab.engine.settling import called_down, settle
from pokerlab.engine.showdown import Showdown
from pokerlab.engine.state import Play, State
from pokerlab.engine.view import View
from pokerlab.hands import best_score
from pokerlab.probability.replay.history import Chosen, Past
from pokerlab.probability.replay.interpreted import Dice, Odometer
from pokerlab.probability.replay.outline import Tracer
from pokerlab.probability.replay.worlds import Luck, Misfit, Question, World

LEAVING = ("fold", "out")
GIVING = ("draw", "discard", "pass", "trade")
_STAYING = ("bet", "pay", "redeal", "guts", "declare", "show")  # later ones are answered passively
_WORLD, _EVENT, _CHOICE, _SCORE = 100e-6, 9e-6, 80e-6, 35e-6
_MOST_EVENTS = 5000  # in one deal


@dataclass
class Ending:
    """How one imagined deal came out for the seat."""

    share: float = 0.0  # of the pots that it could win
    reach: int = 0  # the chips in those pots
    fair: float = 0.0  # its share of them if all the hands tied
    spent: int = 0  # on this decision
    won: int = 0  # at guts, what it was paid at the end,
    matched: int = 0  # and what it had to pay
    next_pot: int = 0  # which the losers have made
    void: bool = False  # the pot stayed for another deal
    likelihood: float = 1.0
    strengths: Mapping[int, Mapping[str, int]] = field(default_factory=dict)  # at the decision
    verdict: Showdown | None = None


class _MidDeal(Exception):
    """The showdown that the decision was about has been settled."""


class _Playout(World):
    """A world in which the others have kept their best cards, and go on without betting."""

    folding: Sequence[int] = ()
    everyone = False  # whether the latest redeal brings back those who have folded

    def _as_before(self, asked: Decision, chosen: Chosen | None) -> str:
        if chosen and chosen.answer is None and chosen.cards and asked.kind in GIVING:
            worst = wants(self.state, self.state.hands[asked.seat]).cards[::-1]
            known = chosen.taken | chosen.kept
            free = [card for card in worst if card in asked.items and card not in known]
            gone = chosen.taken.union(free[: chosen.cards - len(chosen.taken)])
            chosen, self.decisions = chosen._replace(taken=gone), self.decisions + 1
        return super()._as_before(asked, chosen)

    def run(self, script: Play, first: str | None) -> bool:
        """Play on, from the seat's answer if there is one, and say whether the deal got there."""
        answer = first
        try:
            while self.events < _MOST_EVENTS:
                item, answer = script.send(answer), None
                if isinstance(item, Decision):
                    sticks = item.seat == self.past.seat and first == "out" and item.kind == "guts"
                    answer = first if sticks else self._later(item)
                self.events += 1
        except StopIteration:
            return True
        except Redealt as again:
            self.everyone = again.everyone
            return False
        raise Misfit

    def go_on(self, answer: str) -> bool:
        asked, real = self._item, self.past.waiting
        assert isinstance(asked, Decision) and real
        if asked.items != real.items or (answer in real.plain) != (answer in asked.plain):
            raise Misfit
        return self.run(self._play, answer)

    def deal_again(self, state: State, seed: int) -> None:
        """Take up a table of this world's again, with its unseen cards shuffled."""
        self.luck, self.guessed, self.drawn = Dice(seed), {}, len(self.past.draws)
        self.state = state = state.snapshot()
        stock = [*state.stock, *self.blank_at]
        swap = {card: stock.pop(self.luck.card(stock, ())) for card in self.blank_at}  # type: ignore[arg-type]
        for row in (*state.hands, state.board, state.table):
            row[:] = map(swap.get, row, row)
        state.stock, state.blind = stock, {swap.get(card, card) for card in state.blind}
        state.muck = {swap.get(card, card): by for card, by in state.muck.items()}

    def _later(self, asked: Decision) -> str:
        if asked.seat in self.folding and self.state.wagering and "fold" in asked.plain:
            return "fold"
        if asked.kind in _STAYING:
            return asked.passive
        if "fold" in asked.plain:
            return next(answer for answer in asked.plain if answer != "fold")
        # The bot would weigh a price by imagining deals of its own.
        return self.consult(sensible, asked._replace(cost=0) if asked.kind == "offer" else asked)


class Playouts:
    """Deals that fit what a seat has seen. The rivals to ``read`` have their hands rated, and
    those ``folding`` give up to the bet in hand."""

    def __init__(self, past: Past, view: View, read: Sequence[int], folding: Sequence[int]) -> None:
        assert past.waiting
        self.view, self.read, self.folding = view, read, folding
        self.decision = decision = past.waiting
        self.question = Question(past, (sensible,) * len(view.stacks))
        survey = Tracer(self.question).survey()
        self._unseen = [card for card in past.start.stock if card not in self.question.seen]
        self._blanks = [
            (at, frozenset(c for c in self._unseen if c.rank in survey.barred.get(at, ())))
            for at in survey.order
        ]
        self._seeds = Random(0)
        self._plain = not survey.barred and _tells_nothing(past, view)
        self._called: dict[str, tuple[_Playout, State]] = {}  # as the round ends, by answer
        self.work = 0.0
        plan, self._declaring = view.plan, decision.kind == "guts"
        undeclared = "guts" in plan.ahead(view.step).asks and not self._declaring
        self.matching = bool(plan.guts) and not undeclared
        mid_deal = [at for at in plan.interims if at >= view.step and self._declaring]
        self._mid_deal = mid_deal[0] if mid_deal else None
        self._scoring = _scoring(view)
        racing = any(x.cards.which == "to beat" for x in plan.footprint.moves)
        watched = plan.triggers or plan.moving_wilds or "gather" in plan.footprint.does
        self._event = _EVENT * (2.5 if watched else 1) + racing * _SCORE * (4 if plan.wilds else 2)

    def sample(self, answers: Sequence[str]) -> list[Ending] | None:
        """One deal with each answer, on the same cards, or ``None`` if it does not fit."""
        seed, endings = self._seeds.getrandbits(62), list[Ending]()
        cards: dict[Place, Card] = {}
        try:
            if answers[0] in self._called:
                return [self._dealt_again(*self._called[answers[0]], seed)]
            for answer in answers:
                world = self._world(Dice(seed))
                if answers[1:]:
                    cards = cards if endings else _shuffled(world.state.stock, seed)
                    world.stacked = cards.__getitem__
                strengths = endings[0].strengths if endings else self._strengths(world.state)
                endings.append(self._ending(world, answer))
                endings[-1].strengths = strengths
        except Misfit:
            return None
        return endings

    def every(self, answer: str, budget: float) -> list[Ending] | None:
        """Every deal that fits, if a first one suggests that the budget will stretch to them."""
        odometer, endings, start = Odometer(), list[Ending](), self.work
        while True:
            before = self.work
            with suppress(Misfit):
                world = self._world(odometer)
                strengths = self._strengths(world.state)
                endings.append(ending := self._ending(world, answer))
                ending.strengths, ending.likelihood = strengths, 1 / odometer.ways
            if odometer.ways > budget / (self.work - before) or self.work - start > 1.5 * budget:
                return None
            if not odometer.turn():
                return endings

    def _dealt_again(self, world: _Playout, called: State, seed: int) -> Ending:
        """Where the past says nothing about the hidden cards, it need not be played each time."""
        world.deal_again(called, seed)
        self.work += _WORLD / 2
        strengths = self._strengths(world.state)
        ending = self._finish(world, world.run(play_deal(world.state), None))
        ending.strengths = strengths
        return ending

    def _world(self, luck: Luck) -> _Playout:
        pool = list(self._unseen)
        self.work += _WORLD
        filled = {at: pool.pop(luck.card(pool, barred)) for at, barred in self._blanks}
        world = _Playout(self.question, luck, filled)
        world.folding = self.folding
        try:
            world.replay()
        finally:
            self._count(world)
        return world

    def _count(self, world: World) -> None:
        self.work += world.events * self._event + world.decisions * _CHOICE
        world.events = world.decisions = 0

    def _strengths(self, state: State) -> dict[int, dict[str, int]]:
        """Each rival's hand as that rival sees it now, for each side of the pot."""
        plan, found = state.plan, {}
        whole = not plan.ahead(state.step).unsettled
        for seat in self.read:
            held = [card for card in state.hands[seat] if card not in state.blind]
            scores = {
                side: best_score(holdings.options(state, held, side), plan.rankings[side])
                for side in plan.sides
                if side in plan.rankings
            }
            if plan.split_card:
                scores["card"] = holdings.split_score(state, holdings.split_card(state, seat))
            bars = plan.qualifiers if whole else {}
            found[seat] = {
                x: score if score >= bars.get(x, 0) else -1 for x, score in scores.items()
            }
        self.work += len(self.read) * self._scoring * (1 if whole else 0.6)
        return found

    def _ending(self, world: _Playout, answer: str) -> Ending:
        state, seat = world.state, self.decision.seat
        stack, marks = state.stacks[seat], state.marks[seat]
        if self._mid_deal is not None:
            state.on_step = self._halt
            with suppress(_MidDeal):
                world.go_on(answer)
            self._count(world)
            self.work += len(self.view.active) * self._scoring * 4
            gain = state.stacks[seat] - stack
            share = float(gain > 0 or state.marks[seat] > marks)
            won, matched = max(gain, 0), max(-gain, 0)
            return Ending(share, self.view.pot, won=won, matched=matched, next_pot=state.pot)

        def stop_betting(state: State) -> None:
            state.on_step = None
            state.stop_betting(declaring=self._declaring, commons=0, hurried=True)
            marked = (state.labels, state.held_up, state.dead, state.glimpsed, state.on_top)
            if self._plain and not (self.matching or world.guessed or any(marked)):
                self._called[answer] = world, state.snapshot()

        # The rest of this step is played for chips, so that the others call or pay as well.
        state.on_step = stop_betting
        if answer == "check" or self.decision.kind == "declare":
            state.stop_betting(declaring=False, commons=0, hurried=True)
        return self._finish(world, world.go_on(answer))

    def _finish(self, world: _Playout, finished: bool) -> Ending:
        state, seat = world.state, self.decision.seat
        state.declared = self._declared(state)
        verdict = called_down(state, declared=True) if finished and state.active else None
        ending = Ending(spent=self.view.stacks[seat] - state.stacks[seat])
        self.work += _WORLD / 2 + len(state.active) * self._scoring
        if verdict:
            ending.verdict = verdict
            _take_share(ending, verdict, seat)
        elif seat in state.active:
            ending.void, ending.reach, ending.fair = True, state.pot, 1 / len(state.active)
            ending.share = 0.0 if state.plan.guts else ending.fair
            if ending.share and "fold" in self.decision.plain:
                if finished:
                    world.run(settle(state, last=False), None)  # to see who is dealt in again
                if world.everyone:
                    # A fold keeps its claim on that pot too, so only part of the call comes back.
                    back = ending.spent / len(state.seated) / (ending.reach or 1)
                    ending.share = min(ending.share, back)
        if self.matching and finished:
            stack, state.betting = state.stacks[seat], True  # or matching would be free
            world.run(settle(state, last=False), None)
            self.work += len(state.active) * self._scoring * 3
            gain = state.stacks[seat] - stack
            ending.won, ending.matched, ending.next_pot = max(gain, 0), max(-gain, 0), state.pot
        self._count(world)
        return ending

    def _declared(self, state: State) -> dict[int, str]:
        """The declarations that have been heard, unless some are yet to come."""
        said = {seat: word for seat, word in enumerate(self.view.declared) if word}
        return said if said.keys() >= set(state.active) else {}

    def _halt(self, state: State) -> None:
        if self._mid_deal is not None and state.step > self._mid_deal:
            raise _MidDeal


def _tells_nothing(past: Past, view: View) -> bool:
    """Whether, at a bet, any order of the cards that the seat has not seen is as likely."""
    plan = view.plan
    return (
        plan.steps[view.step].footprint.does <= {"bet", "forced-bet"}
        and not (plan.footprint.tells or past.start.history)
        and not {"round", "passed out"} & plan.on.keys()
        and all(drawn.fresh for drawn in past.draws)
        and not any(x.answer is None and x.kind in GIVING for x in past.choices)
    )


def _take_share(ending: Ending, verdict: Showdown, seat: int) -> None:
    pots = [pot for pot in verdict.pots if seat in pot.seats]
    ending.reach = sum(pot.amount for pot in pots)
    for pot in pots:
        part = pot.amount / ending.reach if ending.reach else 1 / len(pots)
        ending.fair += part / len(pot.seats)
        won = sum(1 / len(award.seats) for award in pot.awards if seat in award.seats)
        ending.share += part * won / len(pot.awards)


def _shuffled(stock: Sequence[Card], seed: int) -> dict[Place, Card]:
    """A card for each place that asks for one, whoever else draws and however many."""
    deck: Iterator[Card] = iter(Random(seed).sample(stock, len(stock)))
    return defaultdict(lambda: next(deck, None))  # type: ignore[arg-type, return-value]


def _scoring(view: View) -> float:
    """The work of scoring one finished hand, for every side of the pot."""
    plan = view.plan
    held = max(plan.supply.held or 0, *map(len, view.hands))
    commons, total = len(plan.layout), 0.0
    for way in plan.ways:
        sizes = [
            (len(x.slots or range(commons)) if x.zone == "common" else held, x) for x in way.sources
        ]
        tied = any(x.least or x.most < min(size, 5) for size, x in sizes)
        picks = prod(comb(size, min(x.most, size)) for size, x in sizes)
        total += 1 + tied * min(0.5 + picks / 35, 14)
    slow = any(x.kind != "poker" or x.home_hands for x in plan.scored) or plan.partly_wild
    total *= (1.4 if plan.wilds else 1) * (2 if slow else 1)
    return _SCORE * total * len(plan.scored)
