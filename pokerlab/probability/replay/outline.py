"""Run the interpreter once on placeholder cards, to learn which card ends up where.

Placeholders have no rank or suit, so the run is true to every deal only if no step looks at the
cards. That is checked against a list of what is understood here, down to each node's fields.
Anything else, such as a rule added to the language later, is left to the interpreter.
"""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import Any, NamedTuple

from pokerlab.bots.policies import Policy
from pokerlab.cards import Card, mint
from pokerlab.engine import holdings
from pokerlab.engine.dealer import Place
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.showdown import side_pots
from pokerlab.engine.state import State
from pokerlab.probability.replay.history import Watched
from pokerlab.probability.replay.worlds import Luck, Misfit, Question, World, level
from pokerlab.probability.tally import Move
from pokerlab.rules import nodes as n
from pokerlab.rules.plan import Plan

Slots = tuple[str, ...]
"""Known cards by name, and unknown ones as "?7"."""

# Each node that is understood, and the fields of it that may differ from their defaults.
_WITH_KILLS = {
    n.Bet: "opener duty needs",
    n.Deal: "count face",
    n.Declare: "choices together first",
    n.Drop: "cards",
    n.Flip: "zone slots count chooser",
    n.Kill: "pick",
    n.Lay: "zone sizes up shape",
    n.Loop: "back until",
    n.Pay: "price or_fold",
    n.Showdown: "sides declared leg",
}
_BLIND = _WITH_KILLS | {
    n.Deal: "count face keep_down switch most_down",
    n.Discard: "count zone keep",
    n.Draw: "counts with_ace price face",
    n.Offer: "face price or_fold",
    n.Pass: "moves zone turn_up",
    n.Redeal: "when ante",
    n.Roll: "counts how together",
    n.Stack: "",
}
# What these have done in the past was seen by all, or is in ``Survey.barred``.
_PAST = _BLIND | {
    n.Bet: "opener duty",
    n.Discard: "count zone keep onto_deck",
    n.Gather: "",
    n.Kill: "pick replace",
    n.Market: "prices deck deck_face",
    n.PassAround: "",
    n.Push: "to price once",
    n.RollToBeat: "table",
}
_STANDING = {
    n.Deck: "without jokers",
    n.MatchPot: "ante opener double_if_drew to_winner",
    n.NoWinner: "because best_pays",
    n.Outranks: "better worse",
    n.Pick: "zone which count among slots place",
    n.Qualify: "side needs",
    n.Rank: "name side points",
    n.Setting: "name value",
    n.SplitCard: "pick suit_of ties_void",
    n.Use: "alternatives",
    n.Wild: "pick ranks side bug holding",
}
_SETTINGS = {
    *("seats", "ante", "antes", "blinds", "limit", "bets", "raises", "cap", "legs", "as usual"),
    *("draw any", "ace low", "both ties", "short straights", "straights", "flushes", "wheel"),
    *("low aces", "folds escape"),
}
_PICKS = {"all", "low", "high", "first", "last", "after", "opposite low", "opposite high", "paired"}
_EMPTY_WINS = n.When("empty", None, (n.Win(),))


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


def _understood(node: Any, known: dict[Any, str]) -> bool:
    if type(node) not in known:
        return False
    names = known[type(node)].split()
    return all(f.name in names or getattr(node, f.name) == f.default for f in fields(node))


def _placeholder(number: int) -> Card:
    return mint(f"?{number}", -1)


class _NoLuck(Luck):
    rng = Random(0)

    def card(self, pool: Sequence[Card], barred: Set[Card]) -> int:
        raise NotFixed


class Tracer(World):
    """A world of placeholders. ``survey`` runs its past, and ``outline`` then its future."""

    def __init__(self, question: Question) -> None:
        state = Watched.copy_of(question.past.start, self._on_step)
        self.unseen = tuple(card for card in state.stock if card not in question.seen)
        self.blank = [_placeholder(number) for number in range(len(self.unseen))]
        state.stock = [card for card in state.stock if card in question.seen] + self.blank
        filled = dict(zip(question.blanks, self.blank, strict=False))
        # The future's pins are placeholders too, so that no step acts on them ahead of time.
        super().__init__(replace(question, policy=None), _NoLuck(), filled, state)
        self.names: dict[Card, Card] = {}
        self.found = Survey()
        self.begun: list[State] = [state.snapshot()]  # the table as each step began
        self.in_past = True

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
        ordered = any(w.pick.which in ("first", "last", "after") for w in self.state.plan.wilds)
        dying = any(isinstance(step.node, n.Kill | n.Drop) for step in self.state.plan.steps)
        return asked.kind == "flip" and not ordered and not dying

    def _on_step(self, state: State) -> None:
        self.begun.append(state.snapshot())
        if self.in_past:
            self._bar(state.active)

    def _on_event(self, event: Event) -> None:
        state = self.state
        if event.kind == "kill" and event.seat is not None:
            killing = isinstance(state.plan.steps[state.step].node, n.Kill)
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
            steps = [state.plan.steps[begun.step].node for begun in self.begun]
            quiet = all(
                getattr(step.node, "event", "") in ("up", "common", "shown", "pair", "empty")
                for step in state.plan.triggers
            )
            # A kill or a deal that is under way may have told more than ``barred`` holds.
            midway = state.killed and not _understood(steps[-1], _WITH_KILLS | {n.Deal: ""})
            found.complete = quiet and not midway and all(_understood(x, _PAST) for x in steps)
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
        check(plan, [step.node for step in plan.steps[state.step :]])
        if not self.play_on() or state.champions or len(state.active) < 2:
            raise NotFixed
        check(plan, [plan.steps[begun.step].node for begun in self.begun])
        level(state)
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
        )

    def _named(self, held: Iterable[Any]) -> Slots:
        return tuple(str(self.names.get(card, card)) for card in held)

    def _deaths(self) -> Iterable[Killing | Dropping]:
        earlier: list[Card] = []
        for state in self.begun:
            match state.plan.steps[state.step].node:
                case n.Drop(cards):
                    last = [card for card in state.exposed if card in state.board][-1:]
                    yield from (Dropping(common, cards) for common in self._named(last))
                case n.Kill(pick):
                    killers = holdings.picked(state, pick)
                    # An earlier kill might have buried one of them, and so moved "the last".
                    if pick.which != "all" and set(killers) & set(earlier):
                        raise NotFixed
                    earlier = holdings.face_up(state, "table")
                    hands = tuple(map(self._named, state.hands))
                    yield Killing(self._named(killers), self._named(earlier), hands)


def check(plan: Plan, steps: Sequence[n.Node]) -> None:
    """Refuse a future with anything in it that is not understood in full."""
    kills = [step for step in steps if isinstance(step, n.Kill)]
    picks = [wild.pick for wild in plan.wilds] + [kill.pick for kill in kills]
    if plan.split_card:
        picks += [plan.split_card.pick, plan.split_card.suit_of or plan.split_card.pick]
    standing = [step.node for step in plan.standing if step.node != _EMPTY_WINS]
    first_kill = steps.index(kills[0]) if kills else len(steps)
    if not (
        all(_understood(step, _WITH_KILLS if plan.find(n.Kill) else _BLIND) for step in steps)
        and all(_understood(node, _STANDING) for node in (*standing, *picks))
        and all(k.pick.zone == "table" and k.pick.among is None for k in kills)
        and all(k.pick.which in ("all", "last") for k in kills)
        and all(step.until == "bet" for step in steps if isinstance(step, n.Loop))
        and not (plan.triggers and any(isinstance(x, n.Deal) for x in steps[first_kill:]))
        and set(plan.settings) <= _SETTINGS
        and all(r.kind in ("poker", "badugi", "points") for r in plan.rankings.values())
        and all(pick.which in _PICKS for pick in picks)
        and set(plan.sides) <= {"high", "low", "card"}
    ):
        raise NotFixed
