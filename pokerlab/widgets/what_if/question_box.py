"""The box in What if that asks ``chance`` and ``distribution`` with no Python."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle
from threading import Event
from typing import TYPE_CHECKING, Any

from pokerlab.english import by_name
from pokerlab.errors import PokerError, whole
from pokerlab.probability.scenario import Scenario
from pokerlab.widgets.what_if.as_code import question_code
from pokerlab.widgets.what_if.examples import DECKS, examples
from pokerlab.widgets.what_if.worker import Report, Worker, add_to_answer

if TYPE_CHECKING:
    from pokerlab.probability.posing import Posed
    from pokerlab.probability.questions.answers import Chance, Distribution
    from pokerlab.widgets.what_if.replies import Reply

_MOST_DEALS, _MOST_AT_ONCE = 100_000, 3


@dataclass
class _Question:
    """What the box holds, and its answer once that is known."""

    text: str
    given: str
    about: str  # "deck", "game" (a new deal) or "table"
    dealing: dict[str, Any]
    scenario: Scenario | None = None
    found: "tuple[Posed, Reply] | None" = field(default=None, init=False)
    runs: int = field(default=0, init=False)  # simulations so far, each with a seed of its own


class QuestionBox:
    """Keeps a screen's ``reply`` and ``examples`` up to date."""

    def __init__(self, screen: Any) -> None:
        self._screen = screen
        # A count cannot be stopped halfway, so the next question does not wait for it.
        show = partial(add_to_answer, screen, trait="reply")
        self._workers = cycle([Worker(show) for _ in range(_MOST_AT_ONCE)])
        self._worker = next(self._workers)
        self._question: _Question | None = None
        self._stamp = 0

    @property
    def answer(self) -> "Chance | Distribution":
        self._worker.wait()
        if not (self._question and self._question.found):
            raise PokerError(self._screen.reply.get("error", "No question has been asked."))
        return self._question.found[1].answer

    def follow(self, scenario: Scenario) -> None:
        """A question about the game is asked again when what it is about changes."""
        self._scenario = scenario
        self._screen.examples = examples(scenario)
        if self._question and self._about(self._question.about) != self._question.scenario:
            self._start(self._question)

    def ask(self, form: dict[str, Any]) -> None:
        text, given = (" ".join(form.get(name, "").split()) for name in ("text", "given"))
        if not text:
            self.close()
            self._screen.reply = {}
            return
        dealing = {"cards": form.get("cards"), **DECKS.get(form.get("deck", ""), {})}
        dealing |= {"replace": True} if form.get("replace") else {}
        given = re.sub(r"(?i)^(?:given )?(?:that )?", "", given)
        self._start(_Question(text, given, form.get("about", "deck"), dealing))

    def simulate(self, deals: int) -> None:
        deals = whole(deals, "The number of deals", 1, _MOST_DEALS)
        with self._worker.lock:
            if (question := self._question) and question.found:
                reply = self._screen.reply
                self._screen.reply = reply | {"busy": True, "failed": ""}
                self._worker.start(partial(_simulated, question, deals, question.runs))
                question.runs += 1

    def close(self) -> None:
        self._worker.cancel()
        self._question = None

    def _about(self, about: str) -> Scenario | None:
        return {"game": self._scenario.cleared(), "table": self._scenario}.get(about)

    def _start(self, question: _Question) -> None:
        self._worker.cancel()
        self._worker = next(self._workers)
        with self._worker.lock:
            self._stamp += 1
            self._question = replace(question, scenario=self._about(question.about))
            self._screen.reply = {"stamp": self._stamp, "busy": True}
            self._worker.start(partial(_answered, self._question))


def _answered(question: _Question, stop: Event) -> Iterator[Report]:
    """The answer as soon as it is known, and then its picture."""
    from pokerlab.probability import posing
    from pokerlab.widgets.what_if import replies

    try:
        if question.scenario:
            posed = posing.of_a_scenario(question.text, question.given, question.scenario)
        else:
            posed = posing.of_a_deck(question.text, question.given, question.dealing)
        answer = posed.answer()
    except PokerError as error:
        of_a_game = isinstance(error, posing.AboutAGame)
        names = question.scenario.names if question.scenario else ()
        yield {"error": by_name(str(error), names), "of_a_game": of_a_game}
        return
    reply = replies.Reply(answer, question.scenario)
    question.found = posed, reply
    yield {"answer": reply.summary(), "code": question_code(posed, None, 0)}
    yield {"picture": reply.picture(), "busy": False}


def _simulated(question: _Question, deals: int, seed: int, stop: Event) -> Iterator[Report]:
    assert question.found
    posed, reply = question.found
    try:
        trial = reply.beside(deals, seed)
    except PokerError as error:
        yield {"failed": reply.said(str(error)), "busy": False}
    else:
        yield trial | {"code": question_code(posed, deals, seed), "busy": False}
