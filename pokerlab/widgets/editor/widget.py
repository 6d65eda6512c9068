"""Write your own: a text box that reads rules as they are typed."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from pokerlab.errors import PokerError
from pokerlab.library import Catalogue
from pokerlab.library.copies import Originals
from pokerlab.reader import Variant
from pokerlab.reader.sentences import wordings
from pokerlab.views.diagram.layout import layout_svg
from pokerlab.widgets.editor.faults import reading_of
from pokerlab.widgets.parts import asset, quietly


class Editor(anywidget.AnyWidget):
    """``on_use`` is called with the game and the lab's tab to open it in."""

    _esm = asset("parts.js", "lab/parts.js", "editor/widget.js")
    _css = asset("parts.css", "editor/widget.css")
    catalogue: Any = traitlets.Any(Catalogue())  # whose games keep their numbers and aliases
    text = traitlets.Unicode().tag(sync=True)
    start: Any = traitlets.Dict().tag(sync=True)  # the name and sheet that a new draft starts from
    reading: Any = traitlets.Dict().tag(sync=True)
    wordings: Any = traitlets.List().tag(sync=True)

    def __init__(self, on_use: Callable[[Variant, str], object]) -> None:
        super().__init__(wordings=[*wordings().items()], layout={"width": "100%", "margin": "0"})
        self.variant: Variant | None = None
        self._origin: Variant | None = None
        self._originals = Originals(())
        self._on_use = on_use
        self.on_msg(lambda _, message, __: self._use(message["use"], message.get("text")))

    def offer(self, name: str, sheet: str, *, asked: bool = False) -> None:
        """Start from a game's sheet. Typed text stays unless the sheet was ``asked`` for, and
        then the browser keeps it as an earlier draft.
        """
        untouched = self.text == self.start.get("text", "")
        with self.hold_sync():
            self.start = {"name": name, "text": sheet}
            if untouched or asked:
                self.text = sheet

    @traitlets.observe("catalogue")
    def _indexed(self, _: object) -> None:
        self._originals = Originals(self.catalogue.entries.values())

    @traitlets.observe("text")
    @quietly()
    def _read(self, _: object) -> None:
        reading = reading_of(self.text)
        game, borrowed = reading.variant, ""
        original = game and self._originals.of(game.sheet)
        if game and original and original.name != game.name:
            game = Variant(self._originals.disowned(game.sheet))
            borrowed = f"{original.name} keeps its number and its other names."
        self.variant = game
        if self.text == self.start.get("text"):
            self._origin = game
        self.reading = {
            "text": self.text,
            "lines": reading.lines,
            "faults": [fault._asdict() for fault in reading.faults],
            "unlisted": reading.unlisted,
            "cautions": [caution._asdict() for caution in reading.cautions],
            "game": game and self._preview(game) | {"borrowed": borrowed},
        }

    def _preview(self, game: Variant) -> dict[str, Any]:
        least, most = game.min_players, game.max_players
        origin = self._origin
        changes = Catalogue().changes(origin, game) if origin else []
        return {
            "name": game.name,
            "facts": [f"{least} to " * (least < most) + f"{most} players", *sorted(game.tags)],
            "layout": layout_svg(game),
            "origin": origin and origin.name,
            "changes": [change.text for change in changes],
        }

    def _use(self, tab: str, text: str | None) -> None:
        if text is not None:
            self.text = text  # a fault in it is then on show
        if self.variant is not None:
            try:
                self._on_use(self.variant, tab)
            except PokerError as error:
                fault = {"title": "It cannot be dealt", "why": str(error)}
                self.reading = self.reading | {"faults": [fault]}
