"""A game's layout to point at, and the atlas of all layouts."""

from collections.abc import Callable
from os import PathLike
from typing import Any

import anywidget
import ipywidgets
import traitlets

from pokerlab.english import counted
from pokerlab.errors import PokerError, quoted, whole
from pokerlab.library import Catalogue, as_catalogue, as_variant
from pokerlab.probability.counts.legal_hands import LegalHands, legal_hands
from pokerlab.reader import Variant
from pokerlab.views.canvas import export
from pokerlab.views.canvas.drawing import Box, Picture, Text, paragraph, wrapped
from pokerlab.views.diagram.atlas import atlas_picture, tiles
from pokerlab.views.diagram.layout import layout_picture, seats
from pokerlab.views.rule_card import columns, rule_card
from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import Pictured, asset, quietly

_FULL = {"width": "100%", "margin": "0"}


class _Screen(anywidget.AnyWidget):
    _esm = glossary_script() + asset(
        "parts.js", "lab/parts.js", "layouts/rule_card.js", "layouts/widget.js"
    )
    _css = asset("parts.css", "glossary.css", "layouts/widget.css")
    shown: Any = traitlets.Dict().tag(sync=True)
    group = traitlets.Int(None, allow_none=True).tag(sync=True)
    card: Any = traitlets.Dict().tag(sync=True)

    def offer(self, name: str, picture: Picture, request: dict[str, Any]) -> None:
        """Answer a request for a download. The request goes back too, to say who made it."""
        kind = request["kind"]
        message = request | {"name": name, "type": export.KINDS[kind]}
        self.send(message, [export.content(picture, kind)])


class Diagram(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """What ``layout`` returns. ``variant`` and the lit ``group`` can be set and observed."""

    variant: Any = traitlets.Any()
    group: Any = traitlets.Any()

    def __init__(self, variant: Variant) -> None:
        self._screen = _Screen(layout=_FULL)
        super().__init__([self._screen])
        self.variant = variant
        self._screen.observe(self._pointed, "group")
        self._screen.on_msg(lambda _, message, __: self._received(message))

    @property
    def hands(self) -> LegalHands:
        """The count of legal hands: its ``total``, and the working when printed."""
        return self._hands

    def save(self, path: str | PathLike[str]) -> None:
        """Write the diagram, with its lit group, as ``.svg``, ``.png`` or ``.pdf``."""
        export.save(self._picture(), path)

    @traitlets.validate("variant")
    def _set_variant(self, proposal: Any) -> Variant:
        # Equal variants may be worded differently, and an observer would not hear of that.
        game = as_variant(proposal["value"])
        self._hands = legal_hands(game.plan)
        with self._screen.hold_sync():
            self.group, self._screen.card = None, {}
            self._screen.shown = _diagram(game, self._hands)
        return game

    @traitlets.validate("group")
    def _set_group(self, proposal: Any) -> int | None:
        group = proposal["value"]
        return None if group is None else whole(group, "group", 0, len(self._hands.groups) - 1)

    @traitlets.observe("group")
    def _light(self, _: object) -> None:
        self._screen.group = self.group

    def _pointed(self, change: dict[str, Any]) -> None:
        # A click can arrive for a game that has just been replaced.
        self.group = change["new"] if change["new"] in range(len(self._hands.groups)) else None

    def _received(self, message: dict[str, Any]) -> None:
        name = self.variant.name
        if message["want"] == "diagram":
            self._pointed({"new": message.get("group", self.group)})
            self._screen.offer(f"{name} layout", self._picture(), message)
        elif "kind" in message:
            self._screen.offer(f"{name} rules", rule_card(self.variant).page, message)
        else:
            self._screen.card = _card(self.variant)

    def _picture(self) -> Picture:
        lit = () if self.group is None else self._hands.groups[self.group].places
        return layout_picture(self.variant, lit=lit, title=True)

    def _still(self) -> Picture:
        diagram, (headline, *working) = self._picture(), str(self._hands).splitlines()
        lines = [line for text in working for line in wrapped(text, 440, 14)]
        width, height = diagram.width + 472, max(diagram.height, 19.6 * len(lines) + 60)
        shapes = [
            Box(0, 0, width, height, "#ffffff"),
            diagram.at(0, 0),
            Text(diagram.width + 20, 24, headline.capitalize(), 17, bold=True, fit=440),
            *paragraph(diagram.width + 20, 44, lines),
        ]
        return Picture(width, height, shapes, f"{diagram.description} {self._hands}")

    def __repr__(self) -> str:
        return f"<Layout of {self.variant.name}: {self._hands.headline}>"


def _card(game: Variant) -> dict[str, Any]:
    """On a screen the card is text, which fits a phone and can explain its words."""
    hands, rules = ([item._asdict() for item in column] for column in columns(game))
    return {
        "name": game.name,
        "seats": seats(game),
        "summary": game.summary,
        "aliases": game.aliases,
        "rules": rules,
        "hands": hands,
    }


def _diagram(game: Variant, hands: LegalHands) -> dict[str, Any]:
    # The commons alone name a group, where that tells them all apart.
    brief = len({group.label for group in hands.groups}) == len(hands.groups) > 1
    groups = [
        {
            "name": group.name,
            "label": group.label if brief else group.name,
            "places": group.places,
            "hands": group.hands,
            "new": group.new,
            "terms": [
                {"text": str(term), "takes": [(x.places, count) for x, count in term.takes]}
                for term in group.terms
            ],
        }
        for group in hands.groups
    ]
    return {
        "name": game.name,
        "svg": layout_picture(game).svg(),
        "limits": [*dict.fromkeys(rule.text for rule, _ in game.plan.limits)],
        "headline": hands.headline,
        "sums": hands.sums,
        "overlap": hands.overlap,
        "caveats": hands.caveats,
        "groups": groups,
    }


class Atlas(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    """What ``atlas`` returns. ``catalogue`` can be set and observed."""

    children: Any
    catalogue: Any = traitlets.Any()

    def __init__(self, games: Catalogue, on_choose: Callable[[Variant], object] | None) -> None:
        self._screen = _Screen(layout=_FULL)
        super().__init__([self._screen])
        self._on_choose = on_choose or self._open
        self._asker: str | None = None  # the view that was clicked, if there are several
        self.catalogue = games
        self._screen.on_msg(lambda _, message, __: self._received(message))

    @property
    def shapes(self) -> dict[str, list[str]]:
        """The names of the games that use each shape."""
        return {tile.name: list(tile.games) for tile in self._tiles}

    def save(self, path: str | PathLike[str]) -> None:
        """Write the atlas as ``.svg``, ``.png`` or ``.pdf``."""
        export.save(self._still(), path)

    @traitlets.validate("catalogue")
    def _set_catalogue(self, proposal: Any) -> Catalogue:
        games = as_catalogue(proposal["value"])
        self._tiles = tiles(games)
        shapes = [
            {"name": tile.name, "svg": tile.picture.svg(), "games": names}
            for tile, names in zip(self._tiles, self.shapes.values(), strict=True)
        ]
        self._screen.shown = {"title": self._title(), "shapes": shapes}
        return games

    def _title(self) -> str:
        games = sum(len(tile.games) for tile in self._tiles)
        return f"{counted(len(self._tiles), 'shape')} in {counted(games, 'game')}"

    @quietly()
    def _received(self, message: dict[str, Any]) -> None:
        if message["want"] == "atlas":
            self._screen.offer("layout atlas", self._still(), message)
        elif message["game"] in self.catalogue:
            self._asker = message.get("asker")
            self._on_choose(self.catalogue[message["game"]])

    def _open(self, game: Variant) -> None:
        if self.children[1:]:
            self.children[1].variant = game
        else:
            self.children = (self._screen, Diagram(game))
        self._screen.send({"show": game.name, "asker": self._asker})

    def _still(self) -> Picture:
        return atlas_picture(self._tiles)

    def __repr__(self) -> str:
        return f"<Atlas: {self._title()}>"


def layout(variant: Variant | str | int) -> Diagram:
    """A game's diagram, with its legal groups to light and the count of its legal hands."""
    return Diagram(as_variant(variant))


def atlas(
    catalogue: Catalogue | None = None, *, on_choose: Callable[[Variant], object] | None = None
) -> Atlas:
    """Every shape of layout in a catalogue, the built-in one by default, with its games.

    Clicking a game opens its diagram below, or calls ``on_choose`` with it if that is given.
    """
    if on_choose is not None and not callable(on_choose):
        raise PokerError(f"on_choose must be a function of a variant, not {quoted(on_choose)}.")
    return Atlas(as_catalogue(catalogue), on_choose)
