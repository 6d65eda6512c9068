"""The family tree widget."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from pokerlab.errors import PokerError, quoted
from pokerlab.library import Catalogue, as_catalogue, public
from pokerlab.library.catalogue import GameName
from pokerlab.reader import Variant
from pokerlab.views.tree.branches import tree_data, tree_png, tree_summary
from pokerlab.views.tree.credit import is_whole
from pokerlab.views.tree.details import details_html
from pokerlab.views.tree.lighting import Lighting
from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import Pictured, asset, quietly
from pokerlab.widgets.uploading import read_with_progress

_SCRIPTS = ("finder", "list", "wheel", "map", "steering", "widget")


class _Tree(anywidget.AnyWidget):
    _esm = glossary_script() + asset(
        "parts.js", "lab/parts.js", *(f"tree/{x}.js" for x in _SCRIPTS)
    )
    _css = asset("parts.css", "glossary.css", "tree/widget.css", "tree/map.css")
    offer = traitlets.Bool().tag(sync=True)  # of the public database
    games: Any = traitlets.List().tag(sync=True)
    selected = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    details = traitlets.Unicode().tag(sync=True)


class FamilyTree(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """A catalogue as a list and a map. ``selected`` and ``catalogue`` can be set and observed."""

    children: Any
    catalogue: Any = traitlets.Any()
    selected: Any = traitlets.Any()

    def __init__(
        self,
        catalogue: Catalogue | None = None,
        *,
        selected: GameName | None = None,
        on_play: Callable[[Variant], object] | None = None,
        on_database: Callable[[Catalogue], object] | None = None,
    ) -> None:
        games = as_catalogue(catalogue)
        if selected is not None:
            games.lineage(selected)
        if on_play is not None and not callable(on_play):
            raise PokerError(f"on_play must be a function of a variant, not {quoted(on_play)}.")
        if on_database is not None and not callable(on_database):
            raise PokerError(
                f"on_database must be a function of a catalogue, not {quoted(on_database)}."
            )
        self._tree = _Tree(layout={"width": "100%", "margin": "0"})
        super().__init__([self._tree])
        self.on_play, self.on_database = on_play, on_database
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
        from pokerlab.widgets.stepper.step_through import step_through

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
            self._tree.offer = not is_whole(self.catalogue)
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
        answer: dict[str, Any] = {}
        try:
            if "play" in message:
                self.play(message["play"])
            elif message["do"] == "database":
                self._add_database()
            else:
                answer = {"said": self._send_poster(message)}
        except PokerError as error:
            answer = {"said": str(error), "error": True}
        finally:
            self._tree.send(answer)  # the page waits for this, whatever went wrong

    def _add_database(self) -> None:
        def say(said: str, progress: float | None) -> None:
            self._tree.send({"said": said, "progress": progress})

        public.fetch(report=lambda done, total: say("Downloading the database…", done / total))
        say("Reading the database…", None)
        database = public.database()
        if self.on_database is not None:
            say("", None)  # still busy, but the lab shows its own progress
            self.on_database(database)
        else:
            games = public.with_database(self.catalogue, database)
            read_with_progress(games, "the database", self._tree.send)
            self.catalogue = games

    def _send_poster(self, asked: dict[str, Any]) -> str:
        """Send the map as the page has it, and say what the file lacks."""
        from pokerlab.views.tree.poster import poster_figure, poster_file

        light = None if asked["lit"] is None else Lighting(frozenset(asked["lit"]), asked["said"])
        figure = poster_figure(self.catalogue, self._tree.games, asked["branch"], light)
        content, complete = poster_file(figure, asked["kind"])
        self._tree.send({"title": f"{asked['branch'] or 'poker'} family tree"}, [content])
        return "" if complete else "The PDF's font lacks some letters of these names. SVG has them."

    def __repr__(self) -> str:
        return tree_summary(self.catalogue)

    def _still(self) -> bytes:
        return tree_png(self.catalogue)


def family_tree(
    catalogue: Catalogue | None = None,
    *,
    selected: GameName | None = None,
    on_play: Callable[[Variant], object] | None = None,
    on_database: Callable[[Catalogue], object] | None = None,
) -> FamilyTree:
    """Browse a catalogue, the built-in one by default, as a list and a map of its families.

    Play opens a stepper below the tree, or calls ``on_play`` with the variant if that is given.
    A button downloads the public database and adds its games, or hands it to ``on_database``.
    """
    return FamilyTree(catalogue, selected=selected, on_play=on_play, on_database=on_database)
