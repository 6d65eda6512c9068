"""Run the interpreter once on placeholder cards, to learn which card ends up where.

Placeholders have no rank or suit, so the run is true to every deal only if no step looks at the
cards. Each step's footprint says whether it does, and one that does not say is taken to.
"""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from random import Random
from typing import Any, NamedTuple

from pokerlab.bots.policies import Policy
from pokerlab.cards import Card, mint
from pokerlab.engine import picking
from pokerlab.engine.dealer import Place
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.settling import call_all
from pokerlab.engine.showdown import side_pots
from pokerlab.engine.state import State
from pokerlab.probability.ranged import Ranges
from pokerlab.probability.replay.worlds import Luck, Misfit, Question, World
from pokerlab.probability.starts import Starts
from pokerlab.probability.tally import Move
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

Slots = tuple[str, ...]
"""Known cards by name, and unknown ones as "?7"."""

_EMPTY_WINS = n.If(n.Moment("empty"), (n.Win(n.THEM),))


class NotFixed(Exception):
    """Where the cards go depends on the cards, or on something not understood here."""


class Killing(NamedTuple):
    """A kill, with the table cards then face up and the hands then held."""

    killers: Slots
    table: Slots
    hands: tuple[Slots, ...]


class Dropping(NamedTuple):
    common: str
    cards: n.CardSet


@dataclass(frozen=True)
class Outline:
    """The table at the showdown, but for the ``deaths`` that depend on unknown cards."""

    plan: Plan
    hands: tuple[Slots, ...]
    board: Slots
    table: Slots
    up: frozenset[str]
    dead: frozenset[str]
    exposed: Slots
    flipped: Slots
    killed: frozenset[int]
    deaths: tuple[Killing | Dropping, ...]
    active: tuple[int, ...]
    pots: tuple[tuple[int, tuple[int, ...]], ...]
    unseen: tuple[Card, ...]
    barred: dict[str, frozenset[int]]  # ranks that an unknown card is known not to have
    watched: str | None
    moves: frozenset[Move] = frozenset()
    places: dict[str, Place | int | None] = field(default_factory=dict)  # or draws, of the past
    starts: tuple[Slots, ...] = ()
    ranges: Ranges | None = None


@dataclass
class Survey:
    """What the past says about its blanks, which are named by their draws.

    ``barred`` ranks only grow with time, so of any two sets one holds the other. ``complete``
    says that the past tells nothing more. ``order`` goes by where the blanks now lie.
    """

    barred: dict[int, frozenset[int]] = field(default_factory=dict)
    order: tuple[int, ...] = ()
    complete: bool = False
    hands: tuple[tuple[Card | int, ...], ...] = ()


def _unmoved(done: n.Footprint) -> bool:
    """Whether a step goes alike however many of the cards have been killed."""
    return done.reads == n.Reads.NONE and not (
        done.moves or done.either or done.unsure or done.asks & {"offer", "redeal"}
    )


def _placeholder(number: int) -> Card:
    return mint(f"?{number}", -1)


class _NoLuck(Luck):
    rng = Random(0)

    def card(self, pool: Sequence[Card], barred: Set[Card]) -> int:
        raise NotFixed


class Tracer(World):
    """A world of placeholders. ``survey`` runs its past, and ``outline`` then its future."""

    def __init__(self, question: Question) -> None:
        stock = question.past.start.stock
        self.unseen = tuple(card for card in stock if card not in question.seen)
        self.blank = [_placeholder(number) for number in range(len(self.unseen))]
        filled = dict(zip(question.blanks, self.blank, strict=False))
        # The future's pins are placeholders too, so that no step acts on them ahead of time.
        deck = [card for card in stock if card in question.seen] + self.blank
        super().__init__(replace(question, policy=None), _NoLuck(), filled, self._on_step, deck)
        self.names: dict[Card, Card] = {}
        self.found = Survey()
        self.begun: list[State] = [self.state.snapshot()]  # the table as each step began
        self.in_past = True
        self.starts = Starts(self.state, question.past.starts)

    def draw(self, pool: list[Card], place: Place | None) -> Card:
        if self.drawn < len(self.past.draws):
            return super().draw(pool, place)
        if place is None or pool[-1].code >= 0 or pool[-1] in self.blank_at:
            raise NotFixed  # from among discards
        self.drawn += 1
        card = pool.pop()
        if card in self.guessed or card in self.names:
            raise NotFixed
        if place in self.pins:
            self.names[card] = self.pins.pop(place)
            if self.forced:
                self.forced = self.forced[0], self.forced[1].replace(self.names[card], card)
        else:
            self.guessed[card] = place
        return card

    def consult(self, policy: Policy, asked: Decision) -> str:
        if not self._idle(asked):
            raise NotFixed
        return asked.passive

    def note(self, asked: Decision, answer: str) -> None:
        if not self._idle(asked):
            super().note(asked, " ".join(self._named(answer.split())))

    def _idle(self, asked: Decision) -> bool:
        """Whether a choice is only of the order in which cards show, and no rule minds that."""
        ordered = any(w.named.which in ("first", "last", "after") for w in self.state.plan.wilds)
        dying = self.state.plan.footprint.kills or self.state.plan.footprint.unsure
        return asked.kind == "flip" and not ordered and not dying

    def _on_step(self, state: State) -> None:
        self.starts(state)
        self.begun.append(state.snapshot())
        if self.in_past:
            self._bar(state.active)

    def _on_event(self, event: Event) -> None:
        state = self.state
        if event.kind == "kill" and event.seat is not None:
            killing = "kill" in state.plan.steps[state.step].footprint.does
            self._bar(state.active[: state.active.index(event.seat) + 1] if killing else ())

    def _bar(self, seats: Iterable[int]) -> None:
        """These seats have had their turn to give up cards of killed ranks."""
        for seat in seats if self.state.killed else ():
            for card in self.state.hands[seat]:
                if card in self.blank_at:
                    self.found.barred[self.blank_at[card]] = frozenset(self.state.killed)

    def survey(self) -> Survey:
        found, state = self.found, self.state
        try:
            self.replay(self._on_event)
            steps = [state.plan.steps[begun.step].footprint for begun in self.begun]
            set_off = state.plan.triggered
            # A kill or a deal that is under way may have told more than ``barred`` holds.
            midway = state.killed and not _unmoved(steps[-1])
            found.complete = not (midway or set_off.moves or set_off.kills) and all(
                done.reads <= n.Reads.SHOWN and (done.kills or not done.tells)
                for done in (*steps, set_off)
            )
        except (Misfit, NotFixed):
            pass
        self.in_past = False
        lying = [*(card for hand in state.hands for card in hand), *state.board, *state.table]
        order = [self.blank_at[card] for card in lying if card in self.blank_at]
        order += [at for at in self.question.blanks if at not in order]
        found.order = tuple(sorted(order, key=lambda at: -len(found.barred.get(at, ()))))
        found.hands = tuple(tuple(self.blank_at.get(c, c) for c in hand) for hand in state.hands)
        return found

    def outline(self) -> Outline:
        """Raises ``NotFixed``, or ``Misfit`` if a pinned card is never dealt."""
        state, plan = self.state, self.state.plan
        if not self.found.complete or self.question.declaring:
            raise NotFixed
        del self.begun[:-1]
        check(plan, plan.steps[state.step :])
        if not self.play_on() or state.champions or len(state.active) < 2:
            raise NotFixed
        check(plan, [plan.steps[begun.step] for begun in self.begun])
        call_all(state)
        named = self._named
        return Outline(
            plan,
            tuple(map(named, state.hands)),
            named(state.board),
            named(state.table),
            frozenset(named(state.up)),
            frozenset(named(state.dead)),
            named(state.exposed),
            named(state.flipped),
            frozenset(state.killed),
            tuple(self._deaths()),
            tuple(state.active),
            tuple(side_pots(state)),
            tuple(card for card in self.unseen if card not in self.names.values()),
            {str(self.filled[at]): ranks for at, ranks in self.found.barred.items()},
            self.watched and str(self.watched),
            frozenset(self.moves),
            {str(card): place for card, place in (*self.blank_at.items(), *self.guessed.items())},
            starts=tuple(map(named, self.starts.of(state))),
            ranges=self.question.ranges,
        )

    def _named(self, held: Iterable[Any]) -> Slots:
        return tuple(str(self.names.get(card, card)) for card in held)

    def _deaths(self) -> Iterable[Killing | Dropping]:
        earlier: list[Card] = []
        for state in self.begun:
            if not (kills := state.plan.steps[state.step].footprint.kills):
                continue
            if kills.among:
                last = [card for card in state.exposed if card in state.board][-1:]
                yield from (Dropping(common, kills.among) for common in self._named(last))
                continue
            killers = picking.picked(state, kills)
            # An earlier kill might have buried one of them, and so moved "the last".
            if kills.which != "all" and set(killers) & set(earlier):
                raise NotFixed
            earlier = picking.face_up(state, "table")
            hands = tuple(map(self._named, state.hands))
            yield Killing(self._named(killers), self._named(earlier), hands)


def check(plan: Plan, steps: Sequence[n.Step]) -> None:
    """Refuse a future with anything in it that depends on the cards, other than a sure kill."""
    ahead, dying = [step.footprint for step in steps], "kill" in plan.footprint.does
    after_a_kill = dropwhile(lambda done: "kill" not in done.does, ahead)
    # If nobody wins, who would pay is no matter to the odds.
    endings = [
        x for what in n.ENDINGS for x in plan.on.get(what, ()) if "win" not in x.footprint.does
    ]
    standing = [x for x in plan.standing if x.node != _EMPTY_WINS and x not in endings]
    if not (
        all(_unmoved(done) if dying else done.reads == n.Reads.NONE for done in ahead)
        and not any(done.unsure and (done.kills or "drop" in plan.footprint.does) for done in ahead)
        and all(step.footprint.reads == n.Reads.NONE for step in standing)
        and not (plan.triggers and any(done.gains for done in after_a_kill))
        and set(plan.sides) <= {"high", "low", "card"}
        and not (plan.may_be_passed_out and any("bet" in done.does for done in ahead))
        and not plan.hands  # an outline has one hand for each seat
    ):
        raise NotFixed
