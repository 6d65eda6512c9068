"""The coach in the stepper: advice at a person's turn, and the review of a deal that is over."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event as Signal
from typing import Any

from pokerlab.play.game import Game
from pokerlab.play.snapshot import ONLOOKER
from pokerlab.widgets.stepper.film import Replay
from pokerlab.widgets.stepper.turn import choosable
from pokerlab.widgets.what_if.worker import Report, Worker, add_to_answer


class Coach:
    """Keeps a screen's ``advice`` up to date while it is ``coached``, and fills in its ``review``
    when asked. Both are worked out on a thread, and both go when the position does.
    """

    def __init__(self, screen: Any) -> None:
        self._screen = screen
        self._advising = Worker(partial(add_to_answer, screen, trait="advice"), compiles=False)
        self._reviewing = Worker(partial(add_to_answer, screen, trait="review"), compiles=False)
        self._reviewed: object = None

    @contextmanager
    def held(self) -> Iterator[None]:
        """No answer arrives meanwhile, to be lost among changes that are sent together."""
        with self._advising.lock, self._reviewing.lock:
            yield

    def follow(self, replay: Replay) -> None:
        screen = self._screen
        with self.held():
            self._advising.cancel()
            screen.advice = {}
            if screen.coached and replay.decision and not replay.handing_over:
                self._advising.start(partial(_advice, replay.shown))
            if self._reviewed and _ending(replay) != self._reviewed:
                self._reviewing.cancel()
                screen.review, self._reviewed = {}, None

    def review(self, replay: Replay) -> None:
        if (ending := _ending(replay)) in (None, self._reviewed):
            return
        with self._reviewing.lock:
            self._screen.review, self._reviewed = {"asked": True}, ending
            self._reviewing.start(partial(_review, replay.shown, _whose(replay)))

    def wait(self) -> None:
        self._advising.wait()
        self._reviewing.wait()

    def close(self) -> None:
        self._advising.cancel()
        self._reviewing.cancel()


def _ending(replay: Replay) -> object:
    """Which deal's end is on show, and for whom, if one is."""
    view = replay.view
    return view.result and (replay.lead, view.deal, _whose(replay))


def _whose(replay: Replay) -> int | None:
    """The seat to review: the one whose view is on show, or else a lone person's."""
    humans = replay.lead.humans
    if replay.viewer not in (None, ONLOOKER):
        return replay.viewer
    return humans[0] if len(humans) == 1 else None


def _advice(game: Game, stop: Signal) -> Iterator[Report]:
    from pokerlab.coach.advising import advise

    advice = advise(game, stop=stop)
    picked = advice.action.split()
    yield {
        "action": advice.action,
        "label": advice.label,
        "slots": [slot for slot, item in choosable(game).items() if item in picked],
        "why": advice.why,
        "close": advice.close,
        "options": list(advice.options),
        "assumptions": list(advice.assumptions),
    }


def _review(game: Game, seat: int | None, stop: Signal) -> Iterator[Report]:
    from pokerlab.coach.review import review

    found = review(game, seat, stop=stop)
    yield {"text": found.text, "position": found.position}
