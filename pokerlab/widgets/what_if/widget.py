"""What if: change any card, the seats or the rules, and watch the odds follow."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

import anywidget
import ipywidgets
import traitlets

from pokerlab.cards import Card, CardsLike
from pokerlab.engine.setup import seat_of
from pokerlab.english import by_name, listed
from pokerlab.errors import PokerError, quoted
from pokerlab.library import as_variant
from pokerlab.play.game import Game
from pokerlab.probability.position import position
from pokerlab.probability.scenario import Scenario, hand_faces
from pokerlab.reader import Variant
from pokerlab.views.canvas.card_art import CHALK, PAPER
from pokerlab.views.canvas.drawing import Box, Picture, Shape, Text, shortened
from pokerlab.views.table.felt import ROOM
from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import Flag, Pictured, asset, quietly
from pokerlab.widgets.people import called
from pokerlab.widgets.stepper.step_through import FIRST_GAME
from pokerlab.widgets.what_if import house_rules
from pokerlab.widgets.what_if.as_code import code
from pokerlab.widgets.what_if.figures import answers, outs_for
from pokerlab.widgets.what_if.question_box import QuestionBox
from pokerlab.widgets.what_if.tabletop import Room, deck_of, frame, picture, ranges_lost
from pokerlab.widgets.what_if.worker import Report, Worker, add_to_answer

if TYPE_CHECKING:
    from pokerlab.probability.answers import Odds
    from pokerlab.probability.questions.answers import Chance, Distribution

_MOST_UNDONE = 200
_NO_ANSWER = "This What if has been closed, or cannot reach the browser."


class _Screen(anywidget.AnyWidget):
    _esm = glossary_script() + asset(
        "parts.js",
        "lab/parts.js",
        *(f"what_if/{name}.js" for name in ("figures", "deck", "ranges", "questions", "widget")),
    )
    _css = asset(
        "parts.css",
        "glossary.css",
        "what_if/bars.css",
        "what_if/widget.css",
        "what_if/questions.css",
    )
    deck: Any = traitlets.List().tag(sync=True)
    ideas: Any = traitlets.List().tag(sync=True)
    frame: Any = traitlets.Dict().tag(sync=True)
    answer: Any = traitlets.Dict().tag(sync=True)
    kept: Any = traitlets.Dict().tag(sync=True)
    examples: Any = traitlets.Dict().tag(sync=True)
    reply: Any = traitlets.Dict().tag(sync=True)
    room: Any = traitlets.List([760, 380]).tag(sync=True)  # for the table, in pixels


class WhatIf(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """What ``what_if`` returns. ``variant`` and ``four_colour`` can be set and observed.

    With ``stand_ins``, as in the lab, seats that have no name are called Ana, Ben and so on.
    """

    variant: Any = traitlets.Any()
    four_colour = Flag(False)
    stand_ins = Flag(False)

    def __init__(self, scenario: Scenario) -> None:
        self._screen = _Screen(layout={"width": "100%", "margin": "0"})
        super().__init__([self._screen])
        self._worker = Worker(self._answered)
        self._box = QuestionBox(self._screen)
        self._rng = Random()
        self._undone: list[Scenario] = []
        self._kept: Scenario | None = None
        self._odds: Odds | None = None
        self._stamp = 0
        self._wanted = False  # nothing is worked out until someone is there to see it
        self._set(scenario)
        self._screen.observe(self._restyled, "room")
        self._screen.on_msg(lambda _, message, __: self._received(message))

    @property
    def odds(self) -> "Odds":
        """The odds of the scenario on show, once they are worked out."""
        self._want()
        self._worker.wait()
        if self._odds is None:
            raise PokerError(self._screen.answer.get("error", _NO_ANSWER))
        return self._odds

    @property
    def code(self) -> str:
        """What "Copy as code" gives."""
        return code(self._scenario)

    @property
    def answer(self) -> "Chance | Distribution":
        """The answer to the question in the box, once it is worked out."""
        return self._box.answer

    def load(self, game: Game, *, seat: int | None = None) -> None:
        """Show a game's position, as a seat sees it or else with every card dealt so far."""
        if not isinstance(game, Game):
            raise PokerError(f"load takes a Game or a Match, not {quoted(game)}.")
        self._change(_position(game, seat))

    @traitlets.validate("variant")
    def _set_variant(self, proposal: Any) -> Variant:
        now = self._scenario
        if (variant := as_variant(proposal["value"])) is not now.base:
            seats = min(max(len(now.hands), variant.min_players), variant.max_players)
            new = replace(_example(variant, seats), names=now.names)
            # Beside a kept scenario, the question is how the same cards fare in another game.
            if self._kept and len(hand_faces(variant.plan)) == len(hand_faces(now.variant.plan)):
                with suppress(PokerError):
                    new = replace(now, stand_pat=False, simplified=()).playing_by(variant)
            self._change(new)
        return variant

    @traitlets.observe("four_colour")
    def _restyled(self, _: object) -> None:
        """Only the pictures change, so whatever is being said stays."""
        self._show(**self._said)
        if self._kept:
            self._screen.kept = self._screen.kept | {"table": self._drawn(self._kept)}

    @property
    def _room(self) -> Room:
        width, height = self._screen.room
        return width, height

    def _drawn(self, scenario: Scenario) -> str:
        return picture(scenario, four_colour=self.four_colour, room=self._room).svg()

    @traitlets.observe("stand_ins")
    def _renamed(self, _: object) -> None:
        self._set(self._scenario)

    @property
    def _named(self) -> Scenario:
        """The scenario with the names on show."""
        now = self._scenario
        return replace(now, names=called(now.names, len(now.hands), stand_ins=self.stand_ins))

    def _change(self, scenario: Scenario) -> None:
        if scenario != self._scenario:
            self._undone = [*self._undone[-_MOST_UNDONE:], self._scenario]
        self._set(scenario, lost=ranges_lost(self._scenario, scenario))

    def _set(self, scenario: Scenario, **said: object) -> None:
        with self._worker.lock, self._screen.hold_sync():
            self._worker.cancel()
            before = getattr(self, "_scenario", None)
            self._scenario, self._odds = scenario, None
            self._stamp += 1
            self._screen.answer = {"stamp": self._stamp}
            if before is None or before.variant is not scenario.variant:
                self._screen.ideas = []
            self._show(**said)
            if self._wanted:
                self._worker.start(partial(answers, self._named))
        self._box.follow(self._named)
        self.variant = scenario.base

    def _want(self) -> None:
        if not self._wanted:
            self._wanted = True
            self._worker.start(partial(answers, self._named))

    def _choose_outs(self, seat: int) -> None:
        with self._worker.lock:
            self._scenario, answer = replace(self._scenario, outs_of=seat), self._screen.answer
            outs = answer.get("outs") or {}
            if str(seat) in outs.get("seats", ()):
                self._screen.answer = answer | {"outs": outs | {"seat": seat}}
            elif self._odds is not None:
                self._screen.answer = answer | {"outs": None, "error": ""}
                self._worker.start(partial(outs_for, self._named, self._odds))
            elif self._wanted:
                self._worker.start(partial(answers, self._named))

    def _show(self, **said: object) -> None:
        scenario, four_colour = self._named, self.four_colour
        self._said = said
        with self._worker.lock, self._screen.hold_sync():
            self._screen.deck = deck_of(scenario.variant.plan.deck, four_colour=four_colour)
            self._screen.frame = frame(scenario, four_colour=four_colour, room=self._room) | {
                "stamp": self._stamp,
                "undo": bool(self._undone),
                "four_colour": four_colour,
                **said,
            }

    def _answered(self, report: Report) -> None:
        odds = report.pop("odds", self._odds)
        if "error" in report:
            report["error"] = self._named.said(report["error"])
        add_to_answer(self._screen, report)
        self._odds = odds

    @quietly()
    def _received(self, message: dict[str, Any]) -> None:
        what, value = message["do"], message.get("value")
        try:
            self._obey(what, value)
        except PokerError as error:
            # A house rule's words are the person's own, whatever seats they speak of.
            why = str(error) if what == "rule" else by_name(str(error), self._named.names)
            if what == "hand":
                self._show(refused={"seat": message["value"][0], "why": why})
                return
            fixes = house_rules.rewordings(self._scenario, str(value)) if what == "rule" else []
            # Rewordings are offered as buttons.
            self._show(error=why.partition(" The nearest wording")[0], fixes=fixes)

    def _obey(self, what: str, value: Any) -> None:
        now = self._scenario
        match what:
            case "shown":
                self._want()
            case "outs":
                self._choose_outs(seat_of(value, len(now.hands)))
            case "undo" if self._undone:
                self._set(self._undone.pop())
            case "keep" if self._odds is not None:
                self._keep()
            case "restore" if self._kept:
                self._change(self._kept)
            case "forget":
                self._kept, self._screen.kept = None, {}
            case "code":
                self._screen.send({"code": self.code})
            case "ideas":
                self._screen.ideas = house_rules.ideas(now)
            case "four_colour":
                self.four_colour = bool(value)
            case "card":
                self._change(now.with_card(value[0], Card(value[1])))
            case "hand":
                self._change(now.with_hand(*value))
            case "ask":
                self._box.ask(value)
            case "simulate":
                self._box.simulate(value)
            case "dead":
                self._change(now.with_dead(Card(value)))
            case "fold":
                self._change(now.with_fold(value))
            case "players":
                self._change(now.with_seats(value))
            case "rule" if value.strip():
                self._change(house_rules.added(now, value))
            case "unrule":
                self._change(house_rules.taken_back(now, value))
            case "random":
                self._change(now.dealt(self._rng))
            case "clear":
                self._change(now.cleared())

    def _keep(self) -> None:
        scenario, answer = self._named, self._screen.answer
        shown = self._screen.frame
        self._kept = scenario
        self._screen.kept = {
            **{name: shown[name] for name in ("name", "names", "rules", "ranges", "stamp")},
            **{name: answer[name] for name in ("equity", "hands")},
            "dead": [card.pretty for card in shown["dead"]],
            "table": self._drawn(scenario),
        }

    def _still(self) -> Picture:
        table = picture(self._named, four_colour=self.four_colour)
        title, width = f"What if: {self._scenario.variant.name}", table.width
        said = "Run this cell, then click any card to change it and see the odds follow."
        shapes: list[Shape] = [
            Box(0, 0, width, table.height + 58, ROOM, radius=10),
            table.at(0, 30),
            Text(16, 20, shortened(title, width - 32, 17, bold=True), 17, PAPER, bold=True),
            Text(16, table.height + 40, said, 15, CHALK, fit=width - 32),
        ]
        return Picture(width, table.height + 58, shapes, table.description)

    def close(self) -> None:
        if hasattr(self, "_worker"):
            self._worker.cancel()
            self._box.close()
            self._screen.close()
        super().close()

    def __repr__(self) -> str:
        now = self._scenario
        return f"<What if: {now.variant.name}, {len(now.hands)} players. Run this cell to use it.>"


def what_if(
    variant: Variant | Game | str | int | None = None,
    hands: Iterable[CardsLike] | None = None,
    *,
    players: int | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    dead: CardsLike = None,
    seat: int | None = None,
    four_colour: bool = False,
) -> WhatIf:
    """A table whose every card can be changed, with the odds that follow.

    Give a variant with any cards pinned or ranges, as for ``odds``, or a ``Game`` and the ``seat``
    to see it from. A game that people are still playing is seen from the seat of the one who acts.
    """
    pins: dict[str, Any] = {"hands": hands, "board": board, "table": table, "dead": dead}
    given = [name for name, value in pins.items() if value is not None]
    if isinstance(variant, Game):
        if given := given + ["players"] * (players is not None):
            raise PokerError(f"A game keeps its own {listed(given)}. Give its variant instead.")
        scenario = _position(variant, seat)
    elif seat is not None:
        raise PokerError("seat= is for a Game. With a variant, write ?? for each hidden card.")
    else:
        game = as_variant(FIRST_GAME if variant is None else variant)
        if given:
            scenario = Scenario.of(game, players, **pins)
        else:
            scenario = _example(game, game.min_players if players is None else players)
    widget = WhatIf(scenario)
    widget.four_colour = four_colour
    return widget


def _example(variant: Variant, players: int) -> Scenario:
    return Scenario.of(variant, players).dealt(Random(7))


def _position(game: Game, seat: int | None) -> Scenario:
    if seat is None and game.humans and game.view().result is None:
        seat = game.decision.seat if game.decision else game.humans[0]
    return position(game, seat)
