"""The "who wins?" quiz."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

import anywidget
import ipywidgets
import traitlets

from pokerlab.cards import CardsLike
from pokerlab.engine.view import View
from pokerlab.english import by_name, listed
from pokerlab.errors import PokerError, in_python, quoted, several, whole
from pokerlab.explaining.deciding_rules import deciding_rules
from pokerlab.explaining.who_wins import Question, Seats, deal
from pokerlab.library import Catalogue, as_catalogue
from pokerlab.library.loading import variant_in
from pokerlab.reader import Variant
from pokerlab.views.canvas.card_art import hand_picture
from pokerlab.views.canvas.drawing import Picture
from pokerlab.views.display import captioned
from pokerlab.views.table.felt import table_picture
from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import Flag, Pictured, asset, quietly
from pokerlab.widgets.people import called

USUAL_PLAYERS = 3
_CAPTIONS = {True: "wins", False: "(your pick)"}
Guess = int | Iterable[int] | None


class _Screen(anywidget.AnyWidget):
    _esm = glossary_script() + asset("parts.js", "lab/parts.js", "quiz/widget.js")
    _css = asset("parts.css", "glossary.css", "quiz/widget.css")
    games: Any = traitlets.List().tag(sync=True)
    frame: Any = traitlets.Dict().tag(sync=True)


class Quiz(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """What ``quiz`` returns.

    ``variant`` (None for any game), ``catalogue``, ``four_colour``, ``picker`` and ``stand_ins``
    (people's names in place of seat numbers) can be set.
    """

    variant: Any = traitlets.Any()
    catalogue: Any = traitlets.Any()
    four_colour = Flag(False)
    picker = Flag(True)
    stand_ins = Flag(False)
    _guess: dict[str, Seats] | None

    def __init__(
        self,
        variant: Variant | None,
        games: Catalogue,
        players: int | None,
        rng: Random,
        pins: Mapping[str, Any],
    ) -> None:
        self._players, self._rng, self._chosen = players, rng, variant
        self._right = self._asked = self._number = self._streak = self._best = 0
        self._room: tuple[float, float] | None = None
        # A number of players given for a named game is checked; any other is fitted to the game.
        exact = variant is not None and (players is not None or "hands" in pins)
        self._pose(
            deal(variant, players, rng, pins)
            if variant and exact
            else self._dealt(variant, games, pins)
        )
        self._players = len(self._question.view.hands) if exact else players
        self._screen = _Screen(layout={"width": "100%", "margin": "0"})
        super().__init__([self._screen])
        self.catalogue, self.variant = games, variant
        self._show()
        self._screen.on_msg(lambda _, message, __: self._received(message))

    @property
    def score(self) -> tuple[int, int]:
        """Deals answered rightly, and deals answered."""
        return self._right, self._asked

    @property
    def streak(self) -> tuple[int, int]:
        """Right answers in a row: now, and at best."""
        return self._streak, self._best

    def answer(self, *guesses: Guess) -> bool:
        """Say who wins: a seat, several that tie, or None for nobody. Returns whether it is right.

        A split pot takes one guess for each half, high first: ``answer(2, [0, 1])``.
        """
        question = self._question
        if self._guess is not None:
            raise PokerError("This deal has been answered. Call next() for another.")
        if len(guesses) != len(question.winners):
            asked = listed(quoted(question.asks(side)) for side in question.winners)
            raise PokerError(f"Give one answer for each question: {asked}")
        self._guess = dict(zip(question.winners, map(self._seats, guesses), strict=True))
        right = self._guess == question.winners
        self._right, self._asked = self._right + right, self._asked + 1
        self._streak = self._streak + 1 if right else 0
        self._best = max(self._best, self._streak)
        self._show()
        return right

    def next(self) -> None:
        """Deal another question. One that is skipped is not scored."""
        self._pose(self._dealt(self._chosen, self.catalogue, {}))
        self._show()

    @traitlets.validate("variant")
    def _set_variant(self, proposal: Any) -> Variant | None:
        named = proposal["value"]
        game = None if named is None else variant_in(self.catalogue, named)
        if game is not self._chosen:
            self._pose(self._dealt(game, self.catalogue, {}))
            self._chosen = game
            self._show()
        return game

    @traitlets.validate("catalogue")
    def _set_catalogue(self, proposal: Any) -> Catalogue:
        games = as_catalogue(proposal["value"])
        self._screen.games = sorted(games.playable_names, key=str.casefold)
        return games

    @traitlets.observe("four_colour", "picker", "stand_ins")
    def _restyled(self, _: object) -> None:
        self._show()

    def _dealt(self, chosen: Variant | None, games: Catalogue, pins: Mapping[str, Any]) -> Question:
        # By name, so that a large catalogue's games are not all held at once.
        among: Sequence[Variant | str] = [chosen] if chosen else games.playable_names
        if not among:
            why = in_python(" Its unplayable says why.")
            raise PokerError(f"The catalogue has no game to deal.{why}")
        game = variant_in(games, self._rng.choice(among))
        players = max(game.min_players, min(self._players or USUAL_PLAYERS, game.max_players))
        return deal(game, players, self._rng, pins)

    def _pose(self, question: Question) -> None:
        self._question, self._number = question, self._number + 1
        self._guess = None
        self._focus: int | None = None

    def _seats(self, guess: Any) -> Seats:
        given = () if guess is None else guess if several(guess) else [guess]
        last = len(self._question.view.hands) - 1
        return tuple(sorted({whole(seat, "A seat", 0, last) for seat in given}))

    @quietly()
    def _received(self, message: dict[str, Any]) -> None:
        if message["do"] == "room":
            self._room = tuple(message["value"])
            self._show(self._screen.frame["error"])
            return
        # A second click on a button must not answer or skip the deal that follows.
        if message["number"] != self._number:
            return
        try:
            match message["do"], message.get("value"):
                case "answer", list(guesses) if self._guess is None:
                    self.answer(*guesses)
                case "next", _:
                    self.next()
                case "game", name:
                    self.variant = name
                case "players", players:
                    self._players = whole(players, "players", 2)
                    self.next()
                case "focus", seat:
                    self._focus = seat
                    self._show()
                case "four_colour", on:
                    self.four_colour = bool(on)
        except PokerError as error:
            self._show(str(error))

    def _view(self) -> View:
        """The table on show. A question speaks of seats, and names go in last."""
        view = self._question.view if self._guess else self._question.unanswered
        names = called((), len(view.hands), stand_ins=self.stand_ins)
        return view._replace(names=names, result=view.result and view.result.by_name(names))

    def _show(self, error: str = "") -> None:
        question, guess, view = self._question, self._guess, self._view()
        game = view.variant
        table = table_picture(
            view, four_colour=self.four_colour, chips=False, focus=self._focus, room=self._room
        )
        self._screen.frame = {
            "number": self._number,
            "name": game.name,
            "chosen": self._chosen and self._chosen.name,
            "picker": self.picker,
            "four_colour": self.four_colour,
            "players": [len(view.hands), game.min_players, game.max_players],
            "score": self.score,
            "streak": self.streak,
            "svg": table.svg(),
            "rules": question.rules,
            "declared": by_name(question.declared, view.names),
            "names": [view.name(seat) for seat in range(len(view.hands))],
            "seats": sorted(view.active),
            "asks": [
                {"text": question.asks(side), "nobody": question.may_be_nobody(side)}
                for side in question.winners
            ],
            "answer": guess and self._explained(guess, view),
            "error": error,
        }

    def _explained(self, guess: Mapping[str, Seats], view: View) -> dict[str, Any]:
        question = self._question
        sides = [
            {
                "text": question.asks(side),
                "right": seats == question.winners[side],
                "said": by_name(" ".join(question.verdict(side, seats)), view.names),
                "hands": [
                    {
                        "title": f"{view.name(seat)} {_CAPTIONS[won]}: {hand.name}",
                        "svg": hand_picture(hand, four_colour=self.four_colour).svg(),
                    }
                    for seat, hand, won in question.compared(side, seats)
                ],
            }
            for side, seats in guess.items()
        ]
        near = any(set(seats) & set(question.winners[side]) for side, seats in guess.items())
        title = (
            "Right" if guess == question.winners else "Partly right" if near else "Not this time"
        )
        rules = {rule.number: rule.text for rule in view.variant.rules}
        return {
            "title": title,
            "sides": sides,
            "why": by_name(question.result.why, view.names),
            "decided": [rules[number] for number in deciding_rules(question.view)],
            "focus": self._focus,
        }

    def _still(self) -> Picture:
        question, view = self._question, self._view()
        declared = by_name(question.declared, view.names)
        asked = " ".join([*map(question.asks, question.winners), declared, *question.rules])
        return captioned(view, asked)

    def __repr__(self) -> str:
        return f"<Quiz: who wins at {self._chosen or 'any game'}?>"


def _unrolled(cards: Any, depth: int = 2) -> Any:
    """Lists in place of generators, since a question may take several deals to find."""
    return [_unrolled(part, depth - 1) for part in cards] if depth and several(cards) else cards


def quiz(
    variant: Variant | str | int | None = None,
    *,
    players: int | None = None,
    seed: int | None = None,
    hands: Iterable[CardsLike] | None = None,
    board: CardsLike = None,
    table: CardsLike = None,
    catalogue: Catalogue | None = None,
    picker: bool = True,
) -> Quiz:
    """Deal showdowns from a game, or from any in a catalogue, and ask who wins each.

    ``hands``, ``board`` and ``table`` set the cards of the first question, as in ``Game``.
    """
    games = as_catalogue(catalogue)
    game = None if variant is None else variant_in(games, variant)
    given = {"hands": hands, "board": board, "table": table}
    pins = {name: _unrolled(cards) for name, cards in given.items() if cards is not None}
    if pins and game is None:
        raise PokerError("To set the cards, name the game too: quiz('Omaha', hands=[...]).")
    players = None if players is None else whole(players, "players", 2)
    made = Quiz(game, games, players, Random(None if seed is None else whole(seed, "seed")), pins)
    made.picker = picker
    return made
