"""The stepper: watch a deal one card at a time, or take a seat and play it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets
import traitlets

from pokerlab.errors import PokerError, quoted, whole
from pokerlab.library import Catalogue, as_catalogue
from pokerlab.library.loading import variant_in
from pokerlab.library.uploads import MOST_BYTES
from pokerlab.play.game import Game
from pokerlab.play.match import Match
from pokerlab.play.opening import open_upload
from pokerlab.play.saving import file_name, saved_text
from pokerlab.reader import Variant
from pokerlab.views.canvas.drawing import Picture
from pokerlab.widgets.parts import Flag, Pictured, quietly
from pokerlab.widgets.stepper.coaching import Coach
from pokerlab.widgets.stepper.film import Replay
from pokerlab.widgets.stepper.frame import frame, sheet, still
from pokerlab.widgets.stepper.screen import Screen
from pokerlab.widgets.stepper.settings import Settings, on_offer
from pokerlab.widgets.stepper.turn import picking
from pokerlab.widgets.uploading import Pieces
from pokerlab.widgets.what_if.live_equity import Chances


class Stepper(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """What ``step_through`` returns.

    ``variant``, ``catalogue``, ``position``, ``four_colour`` and ``picker`` can be set and
    observed. ``extras`` is a box under the table for other widgets.
    """

    variant: Any = traitlets.Any()
    catalogue: Any = traitlets.Any()
    position: Any = traitlets.Any(0)
    four_colour = Flag(False)
    picker = Flag(True)
    _playing: bool

    def __init__(self, settings: Settings, game: Game, *, in_lab: bool = False) -> None:
        """``in_lab``, the seats have names and a game opens with its first cards dealt."""
        self._screen = Screen(layout={"width": "100%", "margin": "0"})
        self.extras = ipywidgets.VBox()
        super().__init__([self._screen, self.extras])
        self._watchers: list[Callable[[Stepper], object]] = []
        self._buttons: list[Callable[[Stepper], object]] = []
        self._stamp, self._notice = 0, ""
        self._seen: object = None
        self.on_kept: Callable[[], object] = lambda: None  # when another game is turned down
        self.on_file: Callable[[str, bytes], object] = self._open_file
        self.chances, self.coach = Chances(self, self._screen), Coach(self._screen)
        self._in_lab, self._pieces = in_lab, Pieces()
        self._start(settings, game)
        self._deal_in()
        self._show()
        self._screen.on_msg(lambda _, message, buffers: self._received(message, buffers))
        self._screen.observe(lambda _: self.coach.follow(self.replay), "coached")
        self._screen.observe(lambda _: self._refit(), "room")

    @property
    def game(self) -> Game:
        """A copy of the game at the position on show."""
        return self.replay.game

    @property
    def seat(self) -> int | None:
        """Whose view is on show: a seat, None for all cards, or -1 for an onlooker."""
        return self.replay.viewer

    @property
    def secret(self) -> bool:
        """Whether people are playing the deal on show, and so must not be shown other cards."""
        return self.replay.live

    def load(self, game: Game) -> None:
        """Show a copy of a game or match, from where it stands."""
        if not isinstance(game, Game):
            raise PokerError(f"load takes a Game or a Match, not {quoted(game)}.")
        self._start(Settings.of(game), game)
        self._show()

    def pause(self) -> None:
        if self._playing:
            self._playing = False
            self._show()

    def on_change(self, callback: Callable[["Stepper"], object]) -> None:
        """Call a function with the stepper whenever its game, position or view changes."""
        self._watchers.append(_checked(callback))

    def add_button(self, label: str, callback: Callable[["Stepper"], object]) -> None:
        """Add a button that calls a function with the stepper."""
        self._buttons.append(_checked(callback))
        self._screen.buttons = [*self._screen.buttons, str(label)]

    # A refused value leaves a trait as it was, so the work is done while validating.

    @traitlets.validate("variant")
    def _set_variant(self, proposal: Any) -> Variant:
        if proposal["value"] is not self._settings.variant:
            self._start(
                *self._settings.playing(variant_in(self.catalogue, proposal["value"])).deal()
            )
            self._show()
        return self._settings.variant

    @traitlets.validate("position")
    def _set_position(self, proposal: Any) -> int:
        if whole(proposal["value"], "position") != self.replay.position:
            self._playing = False
            self.replay.goto(proposal["value"])
            self._show()
        return self.replay.position

    @traitlets.validate("catalogue")
    def _set_catalogue(self, proposal: Any) -> Catalogue:
        return as_catalogue(proposal["value"])

    @traitlets.observe("catalogue", "picker")
    def _relisted(self, _: object) -> None:
        # A hidden picker needs no list, which is long for a large catalogue.
        self._screen.games = on_offer(self.catalogue) if self.picker and self.catalogue else []

    @traitlets.observe("four_colour", "picker")
    def _restyled(self, _: object) -> None:
        self._show()

    def _start(self, settings: Settings, game: Game) -> None:
        self.replay, self._settings = Replay(game, stand_ins=self._in_lab), settings
        self._playing = False
        self._focus: int | None = None
        self._proposed: tuple[Settings, Game] | None = None  # waits for the person to agree

    def _propose(self, settings: Settings) -> None:
        """Deal again, or ask first if that would lose something."""
        self._propose_dealt(*settings.deal())

    def _propose_dealt(self, settings: Settings, game: Game) -> None:
        if self.replay.at_stake:
            self._proposed, self._playing = (settings, game), False
        else:
            self._start(settings, game)

    def _deal_in(self) -> None:
        if self._in_lab and not self._proposed and not self._settings.given:
            self.replay.dealt()
            self._playing = bool(self.replay.lead.humans)

    def offer(self, variant: Variant) -> None:
        """Change to a game that a person has chosen, here or in another widget."""
        self._proposed = None
        same = variant.sheet == self.variant.sheet and self.replay.at_stake
        if variant is not self.variant and not same:
            self._propose(self._settings.playing(variant))
            self._deal_in()
        self._show()

    def offer_game(self, game: Game) -> None:
        """Show a game that a person has opened, or ask first if that would lose something."""
        self._propose_dealt(Settings.of(game), game)
        self._show()

    def _open_file(self, name: str, content: bytes) -> None:
        if (opened := open_upload(name, content)) is None:
            raise PokerError(
                f"{name} is not a saved game or a hand history. "
                "If it holds the rules of a game, upload it in the lab."
            )
        self.offer_game(opened.game)
        more = " It holds more hands, which the lab lists." * bool(opened.hands)
        self._notice = opened.said + more

    def play_until(self, until: str | int) -> None:
        """Start a match that a person has chosen in another widget."""
        self._propose(self._settings.changed("until", until, played=self.replay.acted))
        self._deal_in()
        self._show()

    def _question(self) -> dict[str, str] | None:
        if self._proposed is None:
            return None
        kind = "match" if isinstance(self.replay.lead, Match) else "deal"
        new = self._proposed[0].variant
        cause = "Starting afresh" if new is self.variant else f"Changing to {new.name}"
        if self._proposed[0].given and not self._settings.given:
            cause = "Opening the file"
        return {"said": f"{cause} ends this {kind} of {self.variant.name}.", "kind": kind}

    def _reseat(self, humans: list[int]) -> None:
        # A game that was given keeps its cards, until someone has played them here.
        if self._settings.given and not self.replay.acted:
            game = self.replay.reseated(humans)
            self._start(replace(self._settings, humans=game.humans), game)
        else:
            self._propose(self._settings.changed("humans", humans, played=self.replay.acted))

    def _frame(self) -> dict[str, Any]:
        width, height = self._screen.room
        return frame(
            self.replay, four_colour=self.four_colour, focus=self._focus, room=(width, height)
        )

    def _refit(self) -> None:
        """Only the picture changes, so an answer that is on its way still counts."""
        self._screen.frame = self._screen.frame | {"table": self._frame()["table"]}

    def _show(self, error: str = "") -> None:
        replay = self.replay
        self._stamp += 1
        shown = self._frame()
        form = self._settings.form(replay.lead)
        self._playing = self._playing and not (error or shown["stuck"] or shown["settled"])
        seen = (replay.lead, replay.position, replay.viewer)
        moved, self._seen = seen != self._seen, seen
        # The odds go with the frame, so that no viewer is left with the last one's.
        with self.chances.lock, self.coach.held(), self._screen.hold_sync():
            if moved:
                self.chances.follow()
                self.coach.follow(replay)
            self._screen.sheet = sheet(replay)
            self._screen.frame = shown | {
                "form": form | {"four_colour": self.four_colour, "picker": self.picker},
                "playing": self._playing,
                "error": error,
                "notice": self._notice,
                "most_bytes": MOST_BYTES,
                "question": self._question(),
                "stamp": self._stamp,
            }
        self.variant, self.position = self._settings.variant, replay.position
        for watcher in self._watchers if moved else ():
            watcher(self)

    @quietly()
    def _received(self, message: dict[str, Any], buffers: list[Any]) -> None:
        if "review" in message:
            return self.coach.review(self.replay)
        # An answer counts only for the frame that it was given to: not twice for a double click.
        if message.get("stamp", self._stamp) != self._stamp:
            return
        proposed, before, self._notice = self._proposed, self.replay, ""
        try:
            if message["do"] != "upload":
                self._obey(message)
            elif (content := self._pieces.add(message["value"], buffers)) is not None:
                self.on_file(message["value"]["name"], content)
            # Playing on is as good as saying no.
            if proposed and self._proposed is proposed and message["do"] != "four_colour":
                self._proposed = None
            self._show()
            if proposed and not self._proposed and self.replay is before:
                self.on_kept()
        except PokerError as error:
            self._show(str(error))
        except Exception as error:  # from someone's own policy, and a callback has no traceback
            self._show(f"{type(error).__name__}: {error}")

    def _obey(self, message: dict[str, Any]) -> None:
        replay, value = self.replay, message.get("value")
        moves: dict[str, Callable[[], object]] = {
            "next": replay.step,
            "rule": replay.next_rule,
            "end": replay.to_end,
            "skip": lambda: None if replay.ends_deal else replay.to_end(),
            "keep": lambda: None,
            "back": lambda: replay.goto(replay.position - 1),
            "goto": lambda: replay.goto(whole(value, "position")),
            "recall": lambda: replay.recall(whole(value, "position")),
            "rewind": replay.rewind,
            "screen": replay.take_screen,
            "what_if": self.chances.open,
            "shut": self.chances.shut,
        }
        match message["do"]:
            case move if move in moves:
                self._playing, self._focus = False, None
                moves[move]()
            case "tick":
                replay.step()
            case "play" if value is self._playing:
                pass  # pressed again while the kernel was busy
            case "play":
                self._playing, self._focus = not self._playing, None
                if self._playing:
                    replay.goto(0 if replay.over else replay.position + 1)
            case "act" | "pick":
                replay.act(picking(replay.lead, value) if isinstance(value, list) else str(value))
                self._playing = True
            case "view":
                replay.look(value)
            case "focus":
                self._focus = None if value == self._focus else value
            case "four_colour":
                self.four_colour = bool(value)
            case "button":
                self._playing = False
                self._buttons[whole(value, "A button")](self)
            case "game":
                self.offer(variant_in(self.catalogue, message["value"]))
            case "abandon":
                if self._proposed:
                    self._start(*self._proposed)
            case "save":
                game = self.game
                text = game.phh() if value == "phh" else saved_text(game)
                self._screen.send({"file": file_name(game, f".{value}"), "text": text})
            case "names":
                self._settings = self._settings.named(value, replay.lead)
                replay.rename(self._settings.names)
            case "humans":
                self._reseat(value or [])
            case setting:
                self._propose(self._settings.changed(setting, value, played=replay.acted))
        if self.replay is not replay and message["do"] not in ("game", "button"):
            # People see their cards arrive.
            self._playing = bool(self.replay.lead.humans)
            if not self._playing:
                self._deal_in()

    def _still(self) -> Picture:
        return still(self.replay, chosen=self._settings.chosen)

    def close(self) -> None:
        if hasattr(self, "chances"):
            self._screen.close()
            self.chances.close()
            self.coach.close()
            self.extras.close()
        super().close()

    def __repr__(self) -> str:
        game = self.replay.lead
        return f"<Stepper: {game.variant.name}, {game.players} players. Run this cell to use it.>"


def _checked(callback: Callable[[Stepper], object]) -> Callable[[Stepper], object]:
    if not callable(callback):
        raise PokerError(f"Give a function that takes the stepper, not {quoted(callback)}.")
    return callback
