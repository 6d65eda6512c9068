"""The family tree widget."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from pokerlab.errors import PokerError, quoted
from pokerlab.library import Catalogue, as_catalogue
from pokerlab.library.catalogue import GameName
from pokerlab.reader import Variant
from pokerlab.views.tree.branches import tree_data, tree_png, tree_summary
from pokerlab.views.tree.details import details_html
from pokerlab.widgets.parts import Pictured, asset, quietly


class _Tree(anywidget.AnyWidget):
    _esm = asset("parts.js", "lab/parts.js", "tree/widget.js")
    _css = asset("parts.css", "tree/widget.css")
    games: Any = traitlets.List().tag(sync=True)
    selected = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    details = traitlets.Unicode().tag(sync=True)


class FamilyTree(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """A catalogue as a tree. ``selected`` and ``catalogue`` can be set and observed."""

    children: Any
    catalogue: Any = traitlets.Any()
    selected: Any = traitlets.Any()

    def __init__(
        self,
        catalogue: Catalogue | None = None,
        *,
        selected: GameName | None = None,
        on_play: Callable[[Variant], object] | None = None,
    ) -> None:
        games = as_catalogue(catalogue)
        if selected is not None:
            games.lineage(selected)
        if on_play is not None and not callable(on_play):
            raise PokerError(f"on_play must be a function of a variant, not {quoted(on_play)}.")
        self._tree = _Tree(layout={"width": "100%", "margin": "0"})
        super().__init__([self._tree])
        self.on_play = on_play
        self.catalogue, self.selected = games, selected
        self._tree.observe(self._clicked, "selected")
        self._tree.on_msg(self._received)

    def play(self, game: GameName | None = None) -> None:
        """Press Play: hand the game to ``on_play``, or else open a stepper below the tree."""
        if game is None and self.selected is None:
            raise PokerError("Choose a game in the tree first, or name one.")
        chosen = self.catalogue[self.selected if game is None else game]
        if self.on_play is not None:
            self.on_play(chosen)
            return
        from pokerlab.widgets.stepper.widget import step_through

        replaced = self.children[1:]
        if replaced and replaced[0].replay.at_stake:
            replaced[0].offer(chosen)
        else:
            self.children = (self._tree, step_through(chosen, catalogue=self.catalogue))
            for stepper in replaced:
                stepper.close()
        self._tree.send({"show": "below"})

    @traitlets.validate("catalogue")
    def _as_catalogue(self, proposal: Any) -> Catalogue:
        return as_catalogue(proposal["value"])

    @traitlets.validate("selected")
    def _as_name(self, proposal: Any) -> Any:
        return None if proposal["value"] is None else self.catalogue.lineage(proposal["value"])[-1]

    @traitlets.observe("catalogue")
    @quietly()
    def _show_catalogue(self, _: object) -> None:
        games = tree_data(self.catalogue)
        with self._tree.hold_sync():
            if all(game["name"] != self.selected for game in games):
                self.selected = None
            self._tree.games = games
            self._show_selected(None)

    @traitlets.observe("selected")
    @quietly()
    def _show_selected(self, _: object) -> None:
        self._tree.details = details_html(self.catalogue, self.selected)
        self._tree.selected = self.selected

    def _clicked(self, change: dict[str, Any]) -> None:
        try:
            self.selected = change["new"]
        except PokerError:
            self._tree.selected = self.selected  # a click on a catalogue that was just replaced

    @quietly()
    def _received(self, _: object, message: dict[str, Any], __: object) -> None:
        try:
            self.play(message["play"])
        except PokerError as error:
            self._tree.details = details_html(self.catalogue, self.selected, error=str(error))

    def __repr__(self) -> str:
        return tree_summary(self.catalogue)

    def _still(self) -> bytes:
        return tree_png(self.catalogue)


def family_tree(
    catalogue: Catalogue | None = None,
    *,
    selected: GameName | None = None,
    on_play: Callable[[Variant], object] | None = None,
) -> FamilyTree:
    """Browse a catalogue, the built-in one by default, as a tree of parents and children.

    Play opens a stepper below the tree, or calls ``on_play`` with the variant if that is given.
    """
    return FamilyTree(catalogue, selected=selected, on_play=on_play)
