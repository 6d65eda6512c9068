"""A game that can be stepped, undone, branched and played."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from os import PathLike
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pokerlab.bots.policies import Policy, as_policy, call
from pokerlab.cards import Card, CardsLike
from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.interpreter import play
from pokerlab.engine.result import Result
from pokerlab.engine.setup import USUAL_STACK, Setup, per_seat, seat_of, set_up
from pokerlab.engine.state import Play, State
from pokerlab.engine.view import View, view_of
from pokerlab.english import by_name
from pokerlab.errors import PokerError, several, whole
from pokerlab.play.deal_after_deal import Ending
from pokerlab.play.record import Record, fresh_table
from pokerlab.play.snapshot import Snapshot
from pokerlab.reader import Variant
from pokerlab.rules import Stakes

if TYPE_CHECKING:
    from pokerlab.coach.advice import Advice

Policies = str | Policy | Iterable[str | Policy]
T = TypeVar("T")


class Game:
    """One game of a variant. Seat 0 is on the dealer's left, and the dealer sits last.

    ``hands``, ``board`` and ``table`` pin cards in the first deal, with ``??`` for any card.
    Seats in ``humans`` wait for ``act``; the others follow their ``policy``. The picture and the
    narration use any ``names`` in place of "Seat 0".

    >>> game = Game("Hurricane", hands=["As Ah", "Ks Kh"], policy="call")
    >>> game.finish().result.net
    (1, -1)
    """

    # Finding out whether a human is next runs the interpreter one item ahead. If that item is an
    # event, the table as it was is held for show until the event is stepped.
    _ahead: Event | Decision | None
    _held: State | None
    _torn = False  # Ctrl-C has stopped the interpreter partway through an event
    _ending: Ending | None = None  # a match has one
    _told: int  # in a real hand, the cards and choices behind the events so far

    def __init__(
        self,
        variant: Variant | str | int,
        players: int | None = None,
        *,
        seed: int | None = None,
        hands: Iterable[CardsLike] | None = None,
        board: CardsLike = None,
        table: CardsLike = None,
        dead: CardsLike = None,
        stacks: int | Iterable[int] = USUAL_STACK,
        stakes: Stakes | None = None,
        policy: Policies = "sensible",
        humans: int | Iterable[int] | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        self._setup: Setup = set_up(
            variant, players, seed=seed, hands=hands, board=board, table=table, dead=dead,
            stacks=stacks, stakes=stakes, names=names,
        )  # fmt: skip
        self._policies = self._seat_policies(policy)
        self._humans = self._seat_humans(humans)
        # Every card dealt and choice made. After an undo they run on past the present.
        self._cards: list[Card] = []
        self._choices: list[str] = []
        self._restart()

    # What is on the table

    @property
    def variant(self) -> Variant:
        return self._setup.variant

    @property
    def players(self) -> int:
        return len(self._setup.stacks)

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def stakes(self) -> Stakes:
        return self._setup.stakes

    @property
    def names(self) -> tuple[str, ...]:
        """Each player's name, if any were given."""
        return self._setup.names

    @property
    def humans(self) -> tuple[int, ...]:
        return self._humans

    @property
    def over(self) -> bool:
        return self._now.over

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Every seat's cards, hidden ones too. A folded seat keeps its cards."""
        return tuple(map(tuple, self._now.hands))

    @property
    def board(self) -> tuple[Card, ...]:
        """The commons in order of position, face down ones too, without any that are dead."""
        return tuple(card for card in self._now.board if card not in self._now.dead)

    @property
    def table(self) -> tuple[Card, ...]:
        """The table cards, which belong to no player's hand."""
        return tuple(self._now.table)

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._now.stacks)

    @property
    def pot(self) -> int:
        """All the chips in the middle, this round's bets included."""
        return self._now.pot

    @property
    def result(self) -> Result | None:
        """``None`` until the game is over."""
        now = self._now
        return now.result.by_name(now.names) if now.over and now.result else None

    @property
    def decision(self) -> Decision | None:
        """The choice that a human must make before the game can go on, if there is one."""
        if not self._humans or self.over:
            return None
        if self._ahead is None:
            self._safely(self._look_ahead)
        waiting = self._ahead
        if not isinstance(waiting, Decision) or waiting.seat not in self._humans:
            return None
        return waiting._replace(prompt=by_name(waiting.prompt, self.names))

    def view(self, seat: int | None = None) -> View:
        """The table as one seat sees it, or with all cards showing."""
        _ = self.decision  # a human's decision brings its own rule into view
        return view_of(self._now, None if seat is None else seat_of(seat, self.players))

    # Moving through it

    def step(self) -> Event:
        """Deal one card or take one action. After an undo, the same thing happens again."""
        if self.over:
            raise PokerError("The game is over. Use undo() to go back, or start a new one.")
        if self._chosen == len(self._choices) and (waiting := self.decision):
            who = by_name(f"Seat {waiting.seat}", self.names)
            raise PokerError(f"{who} must act() first, and may {waiting.legal}.")
        return self._step()

    def advance(self) -> Self:
        """Go on to a human's decision, or to the end."""
        while not self.over and not self.decision:
            self._step()
        return self

    def finish(self) -> Self:
        """Go on to the end. A human's remaining choices are made by that seat's policy."""
        while not self.over:
            self._step()
        return self

    def act(self, action: str) -> Event:
        """Advance to a human's decision and make it. An illegal action changes nothing."""
        start = len(self._events)
        try:
            waiting = self.advance().decision
            if waiting is None:
                why = "the game is over" if self._humans else "name the seats to play in humans="
                raise PokerError(f"There is no decision to make: {why}.")
            answer = waiting.read(action, self.names)
        except PokerError:
            self.goto(start)
            raise
        if self._choices[self._chosen :][:1] != [answer]:
            self._forget_future()
            self._choices.append(answer)
        return self._step()

    def undo(self) -> Event:
        """Take back the last event, and return it."""
        if not self._events:
            raise PokerError("There is nothing to undo: no card has been dealt.")
        last = self._events[-1]
        self.goto(len(self._events) - 1)
        return last

    def goto(self, events: int) -> Self:
        """Go back or on until so many events have happened, the game ends or a human must act."""
        events = whole(events, "The number of events")
        if events < len(self._events):
            self._replay(events)
        while len(self._events) < events and not self.over:
            if self._chosen == len(self._choices) and self.decision:
                break
            self._step()
        return self

    def branch(
        self,
        *,
        seed: int | None = None,
        policy: Policies | None = None,
        humans: int | Iterable[int] | None = None,
    ) -> Self:
        """A separate copy from this point. A new ``seed`` reshuffles the cards not yet dealt."""
        twin = object.__new__(type(self))
        vars(twin).update(self.__getstate__())
        if seed is not None:
            twin._setup = replace(self._setup, seed=whole(seed, "seed"))
        if policy is not None:
            twin._policies = self._seat_policies(policy)
        if humans is not None:
            twin._humans = self._seat_humans(humans)
        twin._replay(len(self._events))
        if seed is not None or policy is not None:
            twin._forget_future()
        return twin

    def odds(self, seat: int | None = None, **options: Any) -> Any:
        """Everyone's chances, from what one seat has seen or else from all cards dealt so far."""
        from pokerlab.probability.odds import game_odds

        return game_odds(self, seat, **options)

    def advice(self) -> "Advice":
        """What the seat to act should do and why, from only what that seat can see."""
        from pokerlab.coach.advising import advise

        return advise(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the rules, cards and choices to a JSON file, or ``phh()`` to a .phh file."""
        from pokerlab.play.saving import save

        save(self, path)

    @staticmethod
    def open(
        path: str | PathLike[str], *, policy: Policies | None = None, hand: int | str | None = None
    ) -> "Game":
        """Reopen a saved game where it stood, or a .phh hand history at its end.

        ``hand`` picks one from a .phhs file, by the number in its heading.
        """
        from pokerlab.play.opening import open_game

        return open_game(path, policy=policy, hand=hand)

    def phh(self) -> str:
        """The hand so far as a PHH hand history, hidden cards included."""
        from pokerlab.play.phh.writing import written

        return written(self)

    # For the rest of pokerlab, and not part of the documented interface

    @property
    def record(self) -> Record:
        cards, choices = tuple(self._cards), tuple(self._choices)
        return Record(self._setup, cards, choices, len(self._events), self._ending)

    @staticmethod
    def from_record(
        record: Record, *, policy: Policies = "sensible", humans: int | Iterable[int] | None = None
    ) -> "Game":
        """The game or match at a record's position, with these players to carry it on."""
        from pokerlab.play.match import Match

        game: Game = object.__new__(Game if record.ending is None else Match)
        game._setup, game._ending = record.setup, record.ending
        game._policies, game._humans = game._seat_policies(policy), game._seat_humans(humans)
        game._cards, game._choices = list(record.cards), list(record.choices)
        game._replay(record.events)
        return game

    @property
    def policies(self) -> tuple[Policy, ...]:
        return self._policies

    def snapshot(self) -> Snapshot:
        return Snapshot(self._now)

    # Copying and showing

    def __getstate__(self) -> dict[str, Any]:
        """A running generator cannot be copied or pickled, but its position can be replayed."""
        running = ("_dealer", "_state", "_play", "_ahead", "_held", "_torn")
        kept = {name: value for name, value in vars(self).items() if name not in running}
        return kept | {"_cards": list(self._cards), "_choices": list(self._choices)}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self._replay(len(self._events))

    def __repr__(self) -> str:
        said = self.result.why if self.result else f"{len(self._events)} events, pot {self.pot}"
        return f"<{type(self).__name__} of {self.variant.name}, {self.players} players: {said}>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        from pokerlab.views.display import game_bundle

        return game_bundle(self)

    # Driving the interpreter

    def _script(self, state: State) -> Play:
        return play(state)

    def _restart(self) -> None:
        self._dealer, self._state = fresh_table(self._setup, self._cards)
        self._play = self._script(self._state)
        self._events: list[Event] = []
        self._chosen, self._told = 0, -1
        self._ahead = self._held = None

    def _replay(self, events: int) -> None:
        """Play up to an event on the side, and take that position in one move or not at all."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _torn=False)
        twin._restart()
        for _ in range(events):
            twin._next_event()
        self.__dict__ = twin.__dict__

    def _forget_future(self) -> None:
        del self._cards[self._dealer.drawn :], self._choices[self._chosen :]
        if history := self._setup.history:
            self._setup = replace(self._setup, history=history.cut(max(self._told, 0)))

    @property
    def _now(self) -> State:
        if self._torn:
            self._replay(len(self._events))
        return self._held or self._state

    def _safely(self, move: Callable[[], T]) -> T:
        try:
            return move()
        except KeyboardInterrupt:
            # The record is sound wherever it strikes. The mark outlives a second Ctrl-C.
            self._torn = True
            self._replay(len(self._events))
            raise

    def _look_ahead(self) -> None:
        before = self._state.snapshot()
        self._ahead = next(self._play)
        self._held = before if isinstance(self._ahead, Event) else None

    def _step(self) -> Event:
        return self._safely(self._next_event)

    def _next_event(self) -> Event:
        item = self._ahead or next(self._play)
        while isinstance(item, Decision):
            self._ahead = item  # still waiting, should the policy fail
            item = self._play.send(self._answer(item))
        self._ahead = self._held = None
        self._state.remember(item)
        if self._setup.names:
            item = item._replace(names=self._setup.names)
        if history := self._setup.history:
            before, self._told = self._told, self._dealer.drawn + self._chosen
            item = history.told(item, before, self._told)
        self._events.append(item)
        return item

    def _answer(self, decision: Decision) -> str:
        if self._chosen < len(self._choices):
            answer = decision.read(self._choices[self._chosen])
        else:
            policy = self._policies[decision.seat]
            if policy is call:
                answer = decision.passive
            else:
                # Seeded by position, so a bot's choice does not depend on any undoing before it.
                rng = Random((self.seed << 32) + self._chosen + 1)
                answer = decision.read(policy(view_of(self._state, decision.seat), decision, rng))
            self._choices.append(answer)
        self._chosen += 1
        return answer

    def _seat_policies(self, policy: Policies) -> tuple[Policy, ...]:
        return tuple(map(as_policy, per_seat(policy, "policies", self.players)))

    def _seat_humans(self, humans: Any) -> tuple[int, ...]:
        seats = () if humans is None else humans if several(humans) else [humans]
        return tuple(sorted({seat_of(seat, self.players) for seat in seats}))
