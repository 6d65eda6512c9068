"""A game as a film: every position so far, the one on show, and who may see what in it."""

from bisect import bisect_left
from contextlib import suppress

from pokerlab.engine.decision import Decision
from pokerlab.engine.events import Event
from pokerlab.engine.view import View
from pokerlab.english import is_you
from pokerlab.errors import PokerError
from pokerlab.play.game import Game
from pokerlab.play.match import Match
from pokerlab.play.snapshot import ONLOOKER
from pokerlab.widgets.people import called, renamed

_MOST_AHEAD = 1000  # events played in advance, to give the timeline its length


class Replay:
    """``position`` counts the events on show, and ``reached`` is the furthest it has been.

    ``holder`` is the person who has the screen. While a deal is live, theirs is the only view.
    Everything has the names on show, except ``game``, which has only those that were ``given``.
    """

    def __init__(self, game: Game, *, stand_ins: bool = False) -> None:
        self.given, self.stand_ins = game.names, stand_ins
        self.acted = False  # whether a person has made a choice here
        self._played = self._shoot(game)  # or in the game as it was given
        self.position = self.reached = len(self.events)
        self._alone = game.humans[0] if len(game.humans) == 1 else ONLOOKER
        self.holder = self._alone
        self._wanted: int | None = self._alone if game.humans else None
        self._look_ahead()

    # What is on show

    @property
    def game(self) -> Game:
        return renamed(self.lead, self.given, self.position)

    @property
    def shown(self) -> Game:
        """The same game, with the names on show."""
        return renamed(self.lead, self.lead.names, self.position)

    @property
    def plates(self) -> dict[int, str]:
        """What to write on a seat where its name does not say enough: "Zoë (you)"."""
        if self._alone == ONLOOKER:
            return {}
        name = self._snapshots[0].view(None).name(self._alone)
        return {} if is_you(name) else {self._alone: f"{name} (you)"}

    def rename(
        self, names: tuple[str, ...] | None = None, *, stand_ins: bool | None = None
    ) -> None:
        """Change the given names, or whether the rest have stand-ins. The deal goes on as it is."""
        self.given = self.given if names is None else names
        self.stand_ins = self.stand_ins if stand_ins is None else stand_ins
        if self._names(self.lead) != self.lead.names:
            self._shoot(self.lead)

    @property
    def length(self) -> int:
        """The timeline's end. People in the game are not told how long it has to run."""
        return self.reached if self.lead.humans else len(self.events)

    @property
    def over(self) -> bool:
        return self._snapshots[self.position].over

    @property
    def decision(self) -> Decision | None:
        return self.lead.decision if self.position == len(self.events) else None

    @property
    def live(self) -> bool:
        """Whether people are still playing the deal on show, so that it has secrets."""
        now, front = self._snapshots[self.position], self._snapshots[self.reached]
        return bool(self.lead.humans) and now.deal == front.deal and not front.settled

    @property
    def finished(self) -> bool:
        """Whether the game has been seen to its last showdown."""
        at = self.reached
        while self._snapshots[at].settled and self._known(at + 1):
            at += 1
        return self._snapshots[at].over

    @property
    def at_stake(self) -> bool:
        """Whether dealing again would lose a person's choices, or the deals of a match."""
        front = self._snapshots[self.reached]
        begun = isinstance(self.lead, Match) and (front.deal > 1 or front.settled)
        return (begun or self.acted or self._played) and not self.finished

    def reseated(self, humans: list[int]) -> Game:
        """The same cards and choices with other people in it: from here, or else from the start."""
        game = renamed(self.lead, self.given).branch(humans=humans)
        game.goto(self.reached if self.lead.humans else self.position)
        now = game.snapshot()
        ended = self.finished and now.deal == self._snapshots[self.reached].deal
        return game.goto(0) if ended and now.settled else game

    @property
    def handing_over(self) -> bool:
        waiting = self.decision
        return waiting is not None and waiting.seat != self.holder

    @property
    def viewer(self) -> int | None:
        """The seat whose view is shown, ``ONLOOKER``, or None for all cards."""
        if not self.live:
            return self._wanted
        return ONLOOKER if self.handing_over else self.holder

    @property
    def view(self) -> View:
        # By a decision, the game may have moved on to a new rule since its last event.
        now = self.lead.snapshot() if self.decision else self._snapshots[self.position]
        return now.view(self.viewer)

    def told(self, most: int | None = None) -> list[Event]:
        """The events of this deal so far, or just the latest, as the viewer knows them."""
        first = max(self._start_of_deal - 1, 0 if most is None else self.position - most, 0)
        viewer = self.viewer
        return [event.seen_by(viewer) for event in self.events[first : self.position]]

    @property
    def _start_of_deal(self) -> int:
        deal = self._snapshots[self.position].deal
        return bisect_left(self._snapshots, deal, key=lambda moment: moment.deal)

    @property
    def ends_deal(self) -> bool:
        """Whether the pot is settled and the next thing is a new deal, or nothing."""
        now = self._snapshots[self.position]
        if not now.settled or now.over:
            return now.over
        after = self.position + 1
        return self._known(after) and self._snapshots[after].deal != now.deal

    # Moving

    def goto(self, position: int) -> None:
        """As near to a position as the game allows."""
        self._known(position)
        self.position = min(max(position, 0), len(self.events))
        if self.position > self.reached:
            if self._snapshots[self.position].deal != self._snapshots[self.reached].deal:
                self.holder = self._alone
            self.reached = self.position
        if self.handing_over:
            self.holder = ONLOOKER  # so that going back does not show the last holder's cards
        if self.live:
            self._wanted = self._alone
        elif self.position == len(self.events):
            self._look_ahead()

    def step(self) -> bool:
        """One event on, if there is one."""
        before = self.position
        self.goto(before + 1)
        return self.position > before

    def next_rule(self) -> None:
        """Finish the rule in hand or, if it is finished, carry out the next."""
        if self.step():
            rule = self._rule(self.position)
            while self._known(self.position + 1) and self._rule(self.position + 1) == rule:
                self.step()

    def dealt(self) -> None:
        """On to the end of the first rule that puts cards on the table, or a person's decision."""
        while not (any((view := self.view).hands) or view.board or view.table or view.result):
            if not self._known(self.position + 1):
                break
            self.next_rule()

    def to_end(self) -> None:
        """On to a person's decision or the end of the deal."""
        while self.step() and not self.ends_deal:
            pass

    def rewind(self) -> None:
        """Back to the start of this deal, with all cards showing."""
        self.look(None)
        self.position = self._start_of_deal

    def recall(self, position: int) -> None:
        """To the moment that a review speaks of, where a lone person may see the bots' cards."""
        self.goto(position)
        if self._alone != ONLOOKER and not self.live:
            self.look(None)

    def look(self, seat: int | None) -> None:
        if self.live:
            raise PokerError("The other cards stay hidden until the deal is over.")
        if seat not in (None, ONLOOKER):
            self.lead.view(seat)
        self._wanted = seat

    def take_screen(self) -> None:
        if waiting := self.decision:
            self.holder = waiting.seat

    def act(self, answer: str) -> None:
        if self.decision is None or self.handing_over:
            raise PokerError("It is not your turn.")
        self._record(self.lead.act(answer))
        self.acted = True
        self.step()

    # The film itself

    def _names(self, game: Game) -> tuple[str, ...]:
        return called(self.given, game.players, humans=game.humans, stand_ins=self.stand_ins)

    def _shoot(self, game: Game) -> bool:
        """Film a game up to where it stands, and say whether a person made a choice in that."""
        self.lead = renamed(game, self._names(game), 0)  # runs ahead of the position on show
        self.events: list[Event] = []
        self._snapshots = [self.lead.snapshot()]
        played = False
        for _ in game.events:
            played |= self.lead.decision is not None
            self._record(self.lead.step())
        return played

    def _record(self, event: Event) -> None:
        self.events.append(event)
        self._snapshots.append(self.lead.snapshot())

    def _known(self, position: int) -> bool:
        """Play on as far as a position, and say whether the game gets there unaided."""
        while len(self.events) < position and not self.lead.over and not self.lead.decision:
            self._record(self.lead.step())
        return position <= len(self.events)

    def _look_ahead(self) -> None:
        """With nobody playing, the timeline runs to the end of the game, or of a match's deal."""
        start, settled = len(self.events), False
        # Whatever a policy raises, it will raise again when the viewer gets that far.
        with suppress(Exception):
            while not self.lead.humans and len(self.events) < start + _MOST_AHEAD:
                if not self._known(len(self.events) + 1):
                    break
                if isinstance(self.lead, Match) and settled and not self._snapshots[-1].settled:
                    break
                settled = self._snapshots[-1].settled

    def _rule(self, position: int) -> tuple[int, int | None]:
        """What an event belongs to. A standing rule that it sets off is part of the same step."""
        now, event = self._snapshots[position], self.events[position - 1]
        steps = self.lead.variant.steps
        if now.settled:
            return now.deal, steps[-1].rule.number
        if event.kind in ("ante", "blind") or event.rule is None:
            return now.deal, None
        return now.deal, steps[now.step].rule.number
