"""The game that a question is about: its seats, its streets, and which of its cards are sure."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from pokerlab.bots.policies import name_of
from pokerlab.cards import Card, mint
from pokerlab.engine.imagining import Imagined
from pokerlab.engine.setup import seat_of
from pokerlab.engine.state import State
from pokerlab.errors import PokerError
from pokerlab.hands import Ranking
from pokerlab.probability.asking import Asked
from pokerlab.probability.goals import Band, Goal, band_of, ranked_sides
from pokerlab.probability.questions.in_games.nodes import DEALER, ME
from pokerlab.probability.replay.outline import NotFixed, Outline, Slots, Tracer
from pokerlab.probability.replay.worlds import Misfit, Question
from pokerlab.probability.solving import source_for
from pokerlab.probability.starts import opening
from pokerlab.rules import nodes as n
from pokerlab.rules.nodes.footprint import Reads
from pokerlab.rules.plan import Plan

_STEADY = ("sensible", "call")  # policies that roll no dice at a draw
_CUTS_SHORT = {"fold", "win", "redeal"}
_LEAVES_THE_BOARD = {
    *("deal", "flip", "face", "roll", "discard", "pass", "declare", "both", "showdown"),
    *("bet", "forced-bet", "pay", "fee", "fee-fold"),
}
_SHIFTS = {"kill", "drop", "refill", "reshuffle", "match", "loop", "market", "pool", "mid-deal"}


@dataclass(frozen=True)
class Table:
    asked: Asked
    _bands: dict[Goal, Band] = field(default_factory=dict, compare=False)

    @property
    def question(self) -> Question:
        return self.asked.question

    @property
    def plan(self) -> Plan:
        return self.question.plan

    @property
    def name(self) -> str:
        return self.asked.name

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self.question.past.now.seated))

    def seat(self, seat: int) -> int:
        """A seat's number, checked. The stand-ins for no one seat stay as they are."""
        past = self.question.past
        if seat in (ME, DEALER):
            return (past.seat or 0) if seat == ME else past.now.dealer
        return seat if seat < 0 else seat_of(seat, len(self.asked.hands))

    def band(self, goal: Goal) -> Band:
        if goal not in self._bands:
            self._bands[goal] = band_of(goal, self.plan, self.name)
        return self._bands[goal]

    def side(self, side: str) -> str:
        sides = ranked_sides(self.plan)
        if side and side not in sides:
            raise PokerError(f"No {side} hand wins in {self.name}. Leave out the word {side!r}.")
        return side or sides[0]

    @cached_property
    def fixed_wilds(self) -> bool:
        """Whether the same cards are wild for everyone in every deal, or none are."""
        plan = self.plan
        simple = all(x.cards.zone == "deck" and not x.holding for x in plan.wilds)
        odd = plan.partly_wild or plan.tames or plan.blanks or plan.own_blanks or plan.favours
        return simple and not odd

    def always_wild(self, side: str) -> tuple[frozenset[Card], frozenset[Card]]:
        """The wilds and the bugs that need nothing to make them so."""
        found = {"wild": frozenset[Card](), "bug": frozenset[Card]()}
        for x in self.plan.wilds:
            if x.cards.zone == "deck" and not x.holding and x.side in (None, side):
                found["bug" if x.role == "bug" else "wild"] |= x.cards.among or frozenset()
        return found["wild"], found["bug"] - found["wild"]

    @cached_property
    def wild_cards(self) -> frozenset[Card] | None:
        """The wilds and bugs, if they are the same in every deal and on every side."""
        if not self.fixed_wilds or any(x.side for x in self.plan.wilds):
            return None
        return frozenset[Card]().union(*self.always_wild(""))

    def usual(self, side: str) -> bool:
        """Whether a side is plain poker, from one deck with nothing wild."""
        plan, ranking = self.plan, self.plan.rankings[side]
        plain = self.fixed_wilds and not (plan.wilds or plan.twins)
        return plain and ranking == Ranking(ranks=ranking.ranks)

    @cached_property
    def any_cards_play(self) -> bool:
        """Whether a hand may be any of a player's cards and the commons."""
        plan = self.plan
        return not (plan.limits or plan.made_of or plan.barred or plan.hands or plan.split_hand)

    # The deal's structure

    @cached_property
    def _shown(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each step that is sure to turn up commons, and the places of all that are then up."""
        numbers, found = count(), list[tuple[int, tuple[int, ...]]]()
        now = Imagined(self.plan, 0, (), [], [], set(), set(), [], [], set(), frozenset())

        def take(_: str, cards: int) -> list[Card]:
            return [mint(f"?{next(numbers)}", -1) for _ in range(cards)]

        for at, step in enumerate(self.plan.steps):
            before = len(now.exposed)
            now.follow(step.footprint.but(kills=None), take)
            if len(now.exposed) > before:
                found.append((at, tuple(map(now.board.index, now.exposed))))
        return found

    @cached_property
    def commons_all_show(self) -> bool:
        """Whether every card in the middle is sure to be face up at the end."""
        shown = len(self._shown[-1][1]) if self._shown else 0
        return shown == self.plan.room("common") and not self.plan.room("table")

    def street(self, name: str) -> tuple[int, tuple[int, ...]]:
        """The step at which a street comes, and the places of all the commons up to it."""
        if not self.plan.layout:
            raise PokerError(f"{self.name} has no common cards, and so no {name}.")
        steps = [step.footprint for step in self.plan.steps]
        unsure = any(x.unsure and (x.lays or x.turns) for x in steps) or self.plan.triggered.lays
        if not (unsure or self.plan.footprint.does & _SHIFTS):
            sizes = [len(places) for _, places in self._shown]
            wanted = {"flop": 3, "turn": 4, "river": max(5, *sizes, 0)}[name]
            if wanted in sizes and (name == "flop" or wanted - 1 in sizes):
                return self._shown[sizes.index(wanted)]
        raise PokerError(
            f"{self.name} has no {name}: that takes three commons, then a fourth and a last alone, "
            "which all stay. Ask about 'the board', or 'the first card on the board'."
        )

    def zone_at(self, step: int) -> str | None:
        """Which of "start" and "hand" is what a player holds at a step, if either is."""
        steps = [x.footprint for x in self.plan.steps]
        for zone, between in (("start", steps[opening(self.plan) : step]), ("hand", steps[step:])):
            if not any(x.gains or x.moves or x.kills for x in (*between, self.plan.triggered)):
                return zone
        return None

    @cached_property
    def one_exchange(self) -> n.Footprint | None:
        """The one step that changes a player's starting cards, if it only draws or discards."""
        plan = self.plan
        later = [x.footprint for x in plan.steps[opening(plan) :]]
        changes = [x for x in (*later, plan.triggered) if x.gains or x.moves or x.kills]
        if len(changes) != 1 or changes[0] is plan.triggered or plan.footprint.does & _SHIFTS:
            return None
        (step,) = changes
        plain = [x.to for x in step.moves] == ["muck"] and not step.gains
        return step if plain and len(plan.footprint.moves) == 1 else None

    @cached_property
    def _opening(self) -> list[n.Footprint]:
        return [step.footprint for step in self.plan.steps[: opening(self.plan)]]

    @cached_property
    def start_faces(self) -> tuple[str, ...]:
        return tuple(face for done in self._opening for face in done.gains)

    @cached_property
    def _while_starting(self) -> n.Footprint:
        """What the starting cards may set off as they come."""
        done = sum(self._opening, n.NOTHING)
        never = {"empty", *(() if done.turns else ("common", "table"))}
        never |= set() if "bet" in done.does else {"round", "passed out"}
        never |= set() if "up" in done.faces else {"up", "wild", "pair", "trips"}
        never |= {"shown"} if {"up", "common"} <= never else set()
        waiting = (x for what, xs in self.plan.on.items() if what not in never for x in xs)
        return sum((x.footprint for x in waiting if x in self.plan.triggers), done)

    @property
    def starts_may_be_redealt(self) -> bool:
        return "redeal" in self._while_starting.does

    @cached_property
    def may_be_redealt(self) -> bool:
        plan = self.plan
        ruled = any("redeal" in step.footprint.does for step in (*plan.steps, *plan.standing))
        barred = all(side in plan.qualifiers for side in ranked_sides(plan))
        hurdle = plan.beat_table or plan.tests or plan.house.sweep
        again = (
            plan.guts or plan.house.legs or plan.house.ties_void or "guts" in plan.footprint.asks
        )
        folds = "fold" in plan.footprint.does
        return bool(ruled or barred or hurdle or folds or (again and self.question.policy))

    # Cards that are as good as dealt straight from the deck, whatever else happens in the game

    @cached_property
    def redealing_cards(self) -> n.CardSet | None:
        """The cards that end the deal by showing, if nothing else can end it."""
        plan, found = self.plan, list[n.CardSet]()
        for trigger in plan.triggers:
            if trigger.footprint.does & _CUTS_SHORT:
                test, *more = trigger.node.parts(n.Test)
                plain = trigger.footprint.does == {"redeal"} and not (
                    trigger.footprint.asks or more
                )
                plain &= {*trigger.node.parts(n.Seats)} <= {n.Seats()}
                kinds = {"shown", "up" if not plan.layout else ""}
                kinds |= {"common"} if "up" not in plan.hand else set()
                if not (plain and isinstance(test, n.Moment) and test.what in kinds):
                    return None
                found.append(test.cards or frozenset())
        extra = plan.triggered
        steady = not (extra.lays or extra.turns or extra.moves or "up" in extra.faces)
        steps = all(x.footprint.fixed and x.footprint.sure for x in plan.steps)
        others = plan.may_go_unwon or plan.ahead(0).does & _CUTS_SHORT or plan.table_layout
        if len(found) == 1 and steady and steps and not (others or plan.footprint.does & _SHIFTS):
            return found[0] if plan.on.keys() <= {"shown", "up", "common"} else None
        return None

    @cached_property
    def _sure_zones(self) -> frozenset[str]:
        plan, start = self.plan, self._while_starting
        steps = all(x.sure and x.does <= {"deal", "face", "flip", "bet"} for x in self._opening)
        disturbed = len(start.gains) > len(self.start_faces) or start.moves or start.kills
        zones = {"start"} if steps and not (disturbed or start.does & _CUTS_SHORT) else set()
        lays = [x.footprint for x in (*plan.steps, *plan.triggers) if x.footprint.lays]
        private = all(x.to in ("muck", "up", "player", "player up") for x in plan.footprint.moves)
        stays = private and plan.footprint.does <= _LEAVES_THE_BOARD
        if zones and stays and all(x.sure for x in lays) and not self.may_be_redealt:
            zones |= {"board"} if plan.room("common") and not self.question.policy else set()
        return frozenset(zones | ({"shown"} if self.redealing_cards else set()))

    def sketch(self, zones: set[str]) -> Outline | None:
        """An outline of just some zones, for a game that has no whole one."""
        question, plan = self.question, self.plan
        if not zones <= self._sure_zones or plan.twins or plan.hands:
            return None
        blank = Outline(
            plan, (), (), (), frozenset(), frozenset(), (), (), frozenset(),
            (), (), (), (), {}, None,
        )  # fmt: skip
        if self.asked.of_game:
            return self._seen(blank) if zones <= {"start"} else None
        pins, places, numbers = dict(question.pins), {}, count()

        def slots(to: int | str, cards: int) -> Slots:
            named = [str(pins.pop((to, at), "") or f"?{next(numbers)}") for at in range(cards)]
            places.update({slot: (to, at) for at, slot in enumerate(named) if slot[0] == "?"})
            return tuple(named)

        starts = tuple(slots(seat, len(self.start_faces)) for seat in self.seats)
        board = slots("common", len(plan.layout)) if "board" in self._sure_zones else ()
        shown: Slots = ()
        if "shown" in zones:
            # That a pinned card came at all would say that no redeal came before it.
            if question.pins and "start" not in self._sure_zones:
                return None
            ups = plan.hand.count("up") * len(self.seats)
            shown = slots("shown", ups + len(self._shown[-1][1] if self._shown else ()))
            if ups and ("start" in zones or question.pins or question.ranges):
                return None
        if pins:
            return None
        unseen = tuple(x for x in question.past.start.stock if x not in question.pins.values())
        return replace(
            blank, hands=starts, starts=starts, board=board, exposed=shown, unseen=unseen,
            places=dict(places), ranges=question.ranges,
        )  # fmt: skip

    def after_drawing(self) -> Outline | None:
        """An outline of just seat 0, if its cards are known and it is first in the only draw.

        It then keeps the same cards in every deal, and the rest come straight from the deck.
        """
        question, plan, step = self.question, self.plan, self.one_exchange
        plain = step and step.sure and step.faces <= {"down"} and step.reads == Reads.NONE
        hidden = (
            set(self.start_faces) == {"down"} and plan.room("common") == plan.room("table") == 0
        )
        played = question.policy or question.ranges or self.asked.of_game or plan.triggers
        alone = plan.footprint.asks <= {"bet", "draw"} and self.fixed_wilds
        if played or not (plain and hidden and alone and name_of(question.draws[0]) in _STEADY):
            return None
        sketch = self.sketch({"start"})
        if not sketch or any(slot[0] == "?" for slot in sketch.starts[0]):
            return None
        shown = source_for(replace(question, detailed=True)).sample(0, 1)
        held = shown.cards[0].hands[0].split() if shown.cards else []
        hand = tuple(x if x in sketch.starts[0] else f"?drawn{at}" for at, x in enumerate(held))
        moves = frozenset(move for move in shown.moves if move.seat == 0)
        return replace(sketch, hands=(hand, *sketch.hands[1:]), active=(0,), moves=moves)

    def _seen(self, blank: Outline) -> Outline | None:
        tracer = Tracer(self.question)
        survey, state = tracer.survey(), tracer.state
        if not survey.complete or survey.barred:
            return None

        def until_dealt(now: State) -> None:
            tracer.starts(now)
            if tracer.starts.dealt(now):
                raise NotFixed

        state.on_step = until_dealt
        with suppress(NotFixed, Misfit):
            until_dealt(state)
            tracer.play_on()
        if not (dealt := tracer.starts.dealt(state)):
            return None
        starts = tuple(tuple(map(str, held)) for held in dealt)
        return replace(blank, hands=starts, starts=starts, unseen=tracer.unseen)
