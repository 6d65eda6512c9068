"""The lab: every widget behind one row of tabs, around one chosen game."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from typing import Any

import anywidget
import ipywidgets
import traitlets

from pokerlab.engine.setup import checked_names
from pokerlab.errors import PokerError, quoted
from pokerlab.library import Catalogue, as_catalogue, public
from pokerlab.library.loading import usual_in, variant_in, variants
from pokerlab.library.names import loose, match_named
from pokerlab.library.uploads import MOST_BYTES
from pokerlab.play.game import Game
from pokerlab.play.opening import Opened, open_upload
from pokerlab.probability.progress import Progress, in_notebook
from pokerlab.reader import Variant
from pokerlab.views.canvas.drawing import Picture
from pokerlab.widgets.editor.naming import OwnNames
from pokerlab.widgets.lab.shelf import Shelf, added, offered
from pokerlab.widgets.lab.still import lab_picture
from pokerlab.widgets.parts import Flag, Pictured, asset, quietly
from pokerlab.widgets.stepper.settings import Settings
from pokerlab.widgets.stepper.step_through import FIRST_GAME
from pokerlab.widgets.stepper.widget import Stepper
from pokerlab.widgets.uploading import Pieces, read_with_progress

TABS = ("Learn", "Play", "What if", "Family tree", "Write your own")
LESSONS = {
    "Watch a deal": "",  # the stepper has its own hints
    "Layout and rule card": "See which cards may make a hand.",
    "Who wins?": "Test yourself on this game's showdowns.",
    "All layouts": "Every shape of table, side by side.",
}
_WATCH = next(iter(LESSONS))
_SHORT = {"Family tree": ("family", "tree", "map"), "Write your own": ("write", "own")}


class _Header(anywidget.AnyWidget):
    _esm = asset("parts.js", "lab/parts.js", "stepper/picker.js", "lab/widget.js")
    _css = asset("parts.css", "stepper/picker.css", "lab/widget.css")
    games: Any = traitlets.List().tag(sync=True)
    frame: Any = traitlets.Dict().tag(sync=True)
    links: Any = traitlets.List().tag(sync=True)


class Lab(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """What ``lab`` returns.

    ``variant``, ``catalogue``, ``tab`` and ``four_colour`` can be set and observed.
    """

    children: Any
    variant: Any = traitlets.Any()
    catalogue: Any = traitlets.Any()
    tab: Any = traitlets.Any("Learn")
    four_colour = Flag(False)

    def __init__(
        self, variant: Variant, catalogue: Catalogue, tab: str = "Learn", names: Any = None
    ) -> None:
        self._header = _Header(layout={"width": "100%", "margin": "0"})
        super().__init__([self._header])
        self._pages: dict[str, Any] = {}  # each is built when it is first opened
        self._given: dict[str, tuple[Variant, Catalogue]] = {}  # what each was last told
        self._lesson, self._people = _WATCH, checked_names(names)
        self._pieces = Pieces()
        self._opened: Opened | None = None  # the last saved game or hand history
        self._shelf = Shelf(catalogue)
        self._typed: Variant | None = None  # the last game from Write your own
        self._heard = 0  # messages, so that the header shows even the same answer to a new one
        self._names = OwnNames()
        self._names.keep_for(catalogue)
        self._notice: dict[str, Any] = {}
        self._header.games = offered(catalogue)
        with self.hold_trait_notifications():
            self.catalogue, self.variant, self.tab = catalogue, variant, tab
        self._header.on_msg(lambda _, message, buffers: self._received(message, buffers))

    @property
    def links(self) -> list[tuple[str, str]]:
        """The header's ways out of the lab: a label and an address for each."""
        return list(self._header.links)

    @links.setter
    def links(self, links: Iterable[tuple[str, str]]) -> None:
        self._header.links = list(links)

    @quietly()
    def follow(self, game: str | None = None, tab: str | None = None) -> None:
        """Go where a link says. Whatever it gets wrong is passed over, with a notice."""
        faults = []
        for what, value in (("tab", tab), ("game", game)):
            try:
                if value:
                    self._obey(what, value)
            except PokerError as error:
                faults.append(str(error))
        self._notice = {"said": " ".join(faults), "error": True} if faults else {}
        self._show()

    def _asked_for(self, text: str) -> str | int:
        """A linked or typed game: perhaps a number, or one that only the public database has."""
        number = text.isdecimal() and len(text) < 10 and text not in self.catalogue
        game = int(text) if number else text
        if game not in self.catalogue and not match_named(game):
            self._join_if_cached()
        return game

    @traitlets.validate("variant")
    def _as_variant(self, proposal: Any) -> Variant:
        return variant_in(self.catalogue, proposal["value"])

    @traitlets.validate("catalogue")
    def _as_catalogue(self, proposal: Any) -> Catalogue:
        return as_catalogue(proposal["value"])

    @traitlets.validate("tab")
    def _as_tab(self, proposal: Any) -> str:
        wanted = loose(str(proposal["value"])[:100])
        for tab in TABS:
            if wanted in (loose(tab), *_SHORT.get(tab, ())):
                return tab
        raise PokerError(f"There is no tab {quoted(proposal['value'])}. Try {', '.join(TABS)}.")

    @traitlets.observe("catalogue")
    def _relisted(self, change: Any) -> None:
        if self.catalogue is not self._shelf.games:  # it has been set from Python
            self._shelf = Shelf(self.catalogue)
            self._names.keep_for(self.catalogue)
        if change["old"] is not None:
            self._header.games = offered(self.catalogue)

    @traitlets.observe("variant", "catalogue", "tab", "four_colour")
    def _changed(self, change: Any) -> None:
        if change["name"] == "tab" and self.tab == "Family tree":
            self._join_if_cached()
        self._show()

    def _choose(self, variant: Variant, tab: str | None = None) -> None:
        """Two wordings of a game are equal, so a trait would not notice the change."""
        with self.hold_trait_notifications():
            self.variant, self.tab = variant, tab or self.tab
            self._lesson = _WATCH if tab else self._lesson
        self._show()

    def _adopt(self, variant: Variant, tab: str) -> None:
        self._typed = self._shelf.typed(variant)
        with self.hold_trait_notifications():
            self.catalogue, self.variant, self.tab = self._shelf.games, self._typed, tab
            self._lesson = _WATCH
        self._show()

    # The pages

    @quietly()
    def _show(self) -> None:
        name = self._lesson if self.tab == "Learn" else self.tab
        page = None
        try:
            page = self._page(name)
        except PokerError as error:
            del self._given[name]
            self._notice = {"said": str(error), "error": True}
        for other in self._pages.values():
            other.layout.display = None if other is page else "none"
            if isinstance(other, Stepper) and other is not page:
                other.pause()
        self.children = (self._header, *self._pages.values())
        chosen = getattr(page, "selected", None)
        self._header.frame = {
            "tabs": list(TABS),
            "tab": self.tab,
            "lessons": list(LESSONS),
            "lesson": self._lesson,
            "hint": LESSONS.get(name, ""),
            "game": self.variant.name,
            "mend": chosen if chosen in self.catalogue.unplayable else None,
            "own": self.variant not in self._shelf.base,
            # The tree and the editor say it themselves, of the game that they show.
            "unheeded": () if name in ("Family tree", "Write your own") else self.variant.unheeded,
            "most_bytes": MOST_BYTES,
            "notice": self._notice,
            "hands": self._opened.hands if self._opened else [],
            "hand": self._opened.hand if self._opened else "",
            "heard": self._heard,
        }

    def _page(self, name: str) -> Any:
        """A page, brought up to date. One that is out of sight is left as it was."""
        variant, games = self.variant, self.catalogue
        had_variant, had_games = self._given.get(name, (None, None))
        self._given[name] = variant, games
        if name not in self._pages:
            self._pages[name] = self._built(name)
        page = self._pages[name]
        if had_games is not games and page.has_trait("catalogue"):
            page.catalogue = games
        if had_variant is not variant:
            if name == "Family tree":
                page.selected = variant.name if variant in games else None
            elif name == "Write your own":
                if variant is not self._typed:
                    page.offer(variant.name, variant.text)
            elif isinstance(page, Stepper):
                page.offer(variant)
            elif page.has_trait("variant") and page.variant is not variant:
                page.variant = variant
        if page.has_trait("four_colour"):
            page.four_colour = self.four_colour
        return page

    def _built(self, name: str) -> Any:
        variant, games = self.variant, self.catalogue
        match name:
            case "Watch a deal" | "Play":
                page: Any = Stepper(*self._seated(name == "Play").deal(), in_lab=True)
                page.picker, page.on_file = False, self._open_file
                page.on_kept = lambda: self._kept(page.variant)
                page.chances.on_open = self._open_position
                page.chances.on_cover = self._cover_position
            case "Layout and rule card":
                from pokerlab.widgets.layouts.widget import layout

                page = layout(variant)
            case "All layouts":
                from pokerlab.widgets.layouts.widget import atlas

                page = atlas(games, on_choose=self._explore)
            case "Who wins?":
                from pokerlab.widgets.quiz.widget import quiz

                page = quiz(variant, catalogue=games, picker=False)
            case "What if":
                from pokerlab.widgets.what_if.widget import what_if

                page = what_if(variant)
                page.observe(lambda change: self._choose(change["new"]), "variant")
            case "Family tree":
                from pokerlab.widgets.tree.widget import family_tree

                page = family_tree(games, on_play=lambda game: self._choose(game, "Learn"))
                page.on_database = lambda _: self._join_database()
                page.observe(lambda change: self._selected(change["new"]), "selected")
            case _:
                from pokerlab.widgets.editor.widget import Editor

                page = Editor(self._adopt, self._names)
        if page.has_trait("stand_ins"):
            page.stand_ins = True
        if page.has_trait("four_colour"):
            page.four_colour = self.four_colour
            page.observe(lambda change: setattr(self, "four_colour", change["new"]), "four_colour")
        return page

    def _seated(self, playing: bool) -> Settings:
        """A table with a seat for each name, as far as the game allows."""
        settings = Settings(self.variant, humans=[0] * playing)
        if not self._people:
            return settings
        seats = len(self._people) if self._people[1:] else Game(self.variant).players
        names = (*self._people, *[""] * seats)[:seats]
        return replace(settings, players=seats, names=names).playing(self.variant)

    def _kept(self, variant: Variant) -> None:
        """A person would rather play on, so whatever was said of the other game is untrue."""
        self._notice = {}
        self._choose(variant)

    def _open_position(self, game: Game, seat: int | None) -> None:
        self._page("What if").load(game, seat=seat)
        self.tab = "What if"

    def _cover_position(self) -> None:
        if page := self._pages.pop("What if", None):
            self._show()
            page.close()

    def _explore(self, variant: Variant) -> None:
        self._lesson = "Layout and rule card"
        self._choose(variant)

    def _selected(self, name: str | None) -> None:
        games = self.catalogue
        if name is not None and name not in games.unplayable and name not in games.missing:
            self.variant = games[name]
        self._show()

    # The header

    @quietly()
    def _received(self, message: dict[str, Any], buffers: list[Any]) -> None:
        self._notice, self._heard = {}, self._heard + 1
        what = message["do"]
        value: Any = message.get("value")
        try:
            if what != "upload":
                self._obey(what, value)
            elif (content := self._pieces.add(value, buffers)) is None:
                return
            else:
                self._open_file(value["name"], content)
        except PokerError as error:
            self._notice = {"said": str(error), "error": True}
        self._show()

    def _obey(self, what: str, value: Any) -> None:
        if what == "game" and isinstance(value, str):
            value = self._asked_for(value)
        match what:
            case "tab":
                self.tab = value
            case "lesson" if value in LESSONS:
                self._lesson = value
            case "game" if value in self.catalogue.unplayable:
                self._page("Family tree").selected = value
                self.tab = "Family tree"
            case "game" if match_named(value) and value not in self.catalogue:
                self._obey("until", match_named(value))
            case "game":
                self.variant = value
            case "until":
                if (self.tab, self._lesson) != ("Learn", _WATCH):
                    self.tab = "Play"
                self._page("Play" if self.tab == "Play" else self._lesson).play_until(value)
            case "mend":
                editor, game = self._page("Write your own"), self.variant
                if value:
                    editor.offer(value, self.catalogue.text(value), asked=True)
                elif editor.variant != game:
                    editor.offer(game.name, game.text, asked=True)
                self.tab = "Write your own"
            case "hand" if self._opened:
                self._watch(self._opened.other(value))

    def _open_file(self, name: str, content: bytes) -> None:
        if opened := open_upload(name, content):
            self._watch(opened)
        else:
            self._add(content, name)
        self._show()

    def _watch(self, opened: Opened) -> None:
        """A game with people in it goes to Play, and any other to Learn."""
        game, self._opened = opened.game, opened
        page = self._page("Play" if game.humans else _WATCH)
        page.offer_game(game)
        # The page has the game already, or is asking whether to take it.
        self._given["Play" if game.humans else _WATCH] = game.variant, self.catalogue
        self._notice = {"said": opened.said}
        self._choose(game.variant, "Play" if game.humans else "Learn")

    def _read_all(self, games: Catalogue, name: str) -> None:
        read_with_progress(games, name, self._header.send)
        self._header.send({"said": f"Adding {name} to the family tree…", "progress": None})

    def _join_if_cached(self) -> None:
        """Once fetched, as it is on Binder, the whole family need not be asked for again."""
        built_in = self._shelf.base is variants()
        if built_in and public.is_cached() and not public.holds_database(self.catalogue):
            self._join_database()

    def _join_database(self) -> None:
        base = public.with_database(self._shelf.base)
        self._read_all(base, "the database")
        self._shelf.rebase(base)
        self._names.keep_for(base)
        self._heard += 1
        self.catalogue = self._shelf.games

    def _add(self, content: bytes, name: str) -> None:
        upload = self._shelf.file(content, name)
        games, known = upload.games, set(self.catalogue.problems)
        self._read_all(games, name)
        chosen = upload.first
        self._shelf.keep(upload)
        with self.hold_trait_notifications():
            self.catalogue, self.tab = games, "Family tree"
            self.variant = chosen or self.variant
        if chosen is None and (unread := upload.filed(upload.entries[0]).name) in games.unplayable:
            self._page("Family tree").selected = unread
        problems = [problem for problem in games.problems if problem not in known]
        self._notice = {"said": added(upload), "problems": problems[:50]}

    def _still(self) -> Picture:
        return lab_picture(self.variant, list(TABS))

    def close(self) -> None:
        if hasattr(self, "_pages"):
            for widget in (self._header, *self._pages.values()):
                widget.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Lab: {self.variant.name}. Run this cell to use it.>"


def lab(
    variant: Variant | str | int | None = None,
    *,
    catalogue: Catalogue | str | PathLike[str] | None = None,
    tab: str | None = None,
    names: Iterable[str] | None = None,
) -> Lab:
    """Learn, Play, What if, Family tree and Write your own, around one chosen game.

    ``catalogue`` is one from ``load``, or the path to give it, in place of the built-in games.
    It opens on ``tab``, and the seats in Learn and Play have the ``names``.
    """
    if catalogue is None and isinstance(variant, Catalogue | PathLike):
        variant, catalogue = None, variant
    games = as_catalogue(catalogue)
    with Progress("Reading the games", len(games.entries), show=in_notebook()) as bar:
        games.read_all(lambda *_: bar.advance(1))
    with quietly():
        if variant is not None:
            return Lab(variant_in(games, variant), games, tab or "Learn", names)
        # With nothing in it to play, a catalogue still has rules to read and mend.
        usual = usual_in(games or as_catalogue(None), FIRST_GAME)
        return Lab(usual, games, tab or ("Learn" if games else "Family tree"), names)
