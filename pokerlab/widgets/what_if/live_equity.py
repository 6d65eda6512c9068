"""The stepper's odds: a live equity bar, a chart of the deal so far, and the way to What if."""

from collections.abc import Callable, Iterator
from functools import partial
from threading import Event as Signal
from typing import TYPE_CHECKING, Any

from pokerlab.cards import UNKNOWN, pretty
from pokerlab.engine.events import Event
from pokerlab.english import by_name
from pokerlab.errors import PokerError
from pokerlab.play.game import Game
from pokerlab.play.snapshot import ONLOOKER
from pokerlab.views.charts.chances import Moment, chances_chart
from pokerlab.widgets.what_if.figures import equity
from pokerlab.widgets.what_if.worker import Report, Worker, add_to_answer

if TYPE_CHECKING:
    from pokerlab.widgets.stepper.widget import Stepper
    from pokerlab.widgets.what_if.widget import WhatIf

_SECONDS = 0.25  # of work for each position, as the odds reckon it
_DEALT = ("deal", "common", "table", "flip")
_MOVES = ("fold", "discard", "pass", "take", "kill", "showdown")
_NO_SEAT = "The odds are a seat's own, so they wait until a seat's view is on show."
Known = dict[tuple[int | None, int], dict[str, Any]]


class Chances:
    """Keeps the ``answer`` on a stepper's screen up to date, while its ``bar`` or ``chart`` is on.

    ``on_open`` takes the game and the seat, in place of a What if that opens below, and
    ``on_cover`` must hide it again when a player hands the screen to another.
    """

    def __init__(self, stepper: "Stepper", screen: Any) -> None:
        self.on_open: Callable[[Game, int | None], object] = self._open_below
        self.on_cover: Callable[[], object] = self.shut
        self._secret: tuple[object, int | None] | None = None  # whose cards were opened
        self._stepper, self._screen = stepper, screen
        self._below: WhatIf | None = None
        self._worker = Worker(self._answered)
        self.lock = self._worker.lock
        self._deal: object = None
        self._viewer: object = None
        self._known: Known = {}  # by viewer and position
        self._screen.observe(lambda _: self.follow(), ["bar", "chart"])

    def follow(self) -> None:
        stepper, screen = self._stepper, self._screen
        replay, seat = stepper.replay, stepper.seat
        if self._secret and self._secret[0] is replay and replay.live and self._secret[1] != seat:
            self._secret = None
            self.on_cover()
        with self.lock:
            self._worker.cancel()
            if replay.lead is not self._deal:  # a change of names makes a new one too
                self._deal, self._known = replay.lead, {}
            # Figures may wait, greyed, for the next ones. Another viewer's must go at once.
            waiting = screen.answer if self._viewer == (replay, seat) else {}
            self._viewer = replay, seat
            if not (screen.bar or screen.chart):
                screen.answer = {}
            elif seat == ONLOOKER:
                screen.answer = {"said": _NO_SEAT}
            else:
                screen.answer = waiting | {"position": None, "charted": False, "error": ""}
                self._worker.start(
                    partial(_followed, replay.shown, seat, self._known, screen.chart)
                )

    def _answered(self, report: Report) -> None:
        if "error" in report:
            report["error"] = by_name(report["error"], self._stepper.replay.lead.names)
        add_to_answer(self._screen, report)

    def open(self) -> None:
        """Open the position in What if, knowing no more than the view on show."""
        stepper = self._stepper
        if stepper.seat == ONLOOKER:
            raise PokerError(_NO_SEAT)
        game = stepper.replay.shown
        self._secret = (stepper.replay, stepper.seat) if stepper.secret else None
        self.on_open(game if stepper.secret else _unattended(game), stepper.seat)

    def _open_below(self, game: Game, seat: int | None) -> None:
        from pokerlab.widgets.what_if.widget import what_if

        if self._below is None:
            self._below = what_if(game, seat=seat, four_colour=self._stepper.four_colour)
            self._below.stand_ins = self._stepper.replay.stand_ins
            self._stepper.extras.children += (self._below,)
        else:
            self._below.load(game, seat=seat)
        self._screen.opened = True
        self._screen.send({"show": "below"})

    def shut(self) -> None:
        if self._below is not None:
            extras = self._stepper.extras
            extras.children = [child for child in extras.children if child is not self._below]
            self._below.close()
            self._below, self._screen.opened = None, False

    def close(self) -> None:
        self._worker.cancel()
        self.shut()


def _unattended(game: Game) -> Game:
    """Once its deal is over, a game with people in it may show every card."""
    return game.branch(humans=()) if game.humans else game


def _followed(
    game: Game, seat: int | None, known: Known, chart: bool, stop: Signal
) -> Iterator[Report]:
    """The odds now, and then the chart as each of its points is found."""
    from pokerlab.probability.asking import ask
    from pokerlab.probability.odds import answer
    from pokerlab.probability.solving import Method, in_the_running
    from pokerlab.probability.workers import Workers

    def find(position: int) -> dict[str, Any]:
        if (seat, position) not in known:
            asked = ask(game.goto(position), seat=seat)
            # One thread, so that the next step is not kept waiting for a core.
            odds = answer(asked, Method(), Workers(1, stop=stop, progress=False), _SECONDS)
            known[seat, position] = equity(odds, range(game.players), game.names)
        return known[seat, position]

    view, events = game.view(seat), game.events
    folded = [who for who in range(game.players) if who not in in_the_running(view)]
    peeks = seat is None and not view.result and not view.up.issuperset(view.board + view.table)
    yield {"position": len(events), "equity": find(len(events)), "folded": folded, "peeks": peeks}
    if not chart:
        return
    moments = _moments(events, seat)

    def drawn() -> str:
        found = [known.get((seat, position), {}).get("seats", ()) for position in moments]
        points = [
            moment._replace(equity=[x["equity"] for x in rows], margin=[x["margin"] for x in rows])
            for moment, rows in zip(moments.values(), found, strict=True)
        ]
        return chances_chart(points, sorted(view.seated), names=view.names).svg()

    for position in moments:
        if (seat, position) not in known:
            yield {"chart": drawn()}
            find(position)
    yield {"chart": drawn(), "charted": True}


def _moments(events: tuple[Event, ...], seat: int | None) -> dict[int, Moment]:
    """The positions in this deal after which the viewer knew something new."""
    moments = {0: Moment("start", "")}
    for position, event in enumerate((event.seen_by(seat) for event in events), 1):
        who = "" if event.seat is None else str(event.seat)
        # To someone who sees every card, turning one over is no news.
        dealt = event.kind in _DEALT and (seat is not None or event.kind != "flip")
        if event.kind == "shuffle" and event.rule is None:
            moments = {position: Moment("start", "")}
        elif event.kind in _MOVES:
            moments[position] = Moment("end" if event.kind == "showdown" else event.kind, who)
        elif dealt and event.cards and UNKNOWN not in event.cards:
            moments[position] = Moment(pretty(event.cards), who)
    return moments
