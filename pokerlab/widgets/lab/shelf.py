"""The lab's games: those that it began with, and whatever was uploaded, typed or downloaded."""

from typing import Any

from pokerlab.english import counted, listed, plural
from pokerlab.library import Catalogue
from pokerlab.library.names import loose
from pokerlab.library.uploads import Upload
from pokerlab.reader import Variant
from pokerlab.widgets.stepper.settings import on_offer

_MOST_NAMED = 3


class Shelf:
    """``games`` is ``base`` and the uploads, which are kept apart so that they can be revised."""

    def __init__(self, base: Catalogue) -> None:
        self.base = self.games = base
        self.uploads = Catalogue()

    def file(self, content: bytes, name: str) -> Upload:
        return Upload.of(content, name, self.base, self.uploads)

    def keep(self, upload: Upload) -> None:
        self.uploads, self.games = upload.uploads, upload.games

    def typed(self, variant: Variant) -> Variant:
        """A typed game joins the others, in place of the last one typed or uploaded as that."""
        if variant in self.base:
            return variant
        upload = Upload.typed(variant, self.base, self.uploads)
        self.keep(upload)
        return upload.first or variant

    def rebase(self, base: Catalogue) -> None:
        self.base, self.games = base, base + self.uploads if self.uploads.given else base


def added(upload: Upload) -> str:
    unplayable = sum(bool(entry.why) for entry in upload.entries)
    playable = len(upload.entries) - unplayable
    said = f"Added {upload.name}: {playable:,} {plural('playable game', playable)}"
    if unplayable:
        said += f", and {unplayable:,} that cannot be played. Choose one to see why"
    if names := upload.replaced:
        which = counted(len(names), "game") if names[_MOST_NAMED:] else listed(names)
        said += f". It replaces the earlier upload of {which}"
    return f"{said}."


def offered(games: Catalogue) -> list[dict[str, Any]]:
    """What the picker lists: the games that play, the kinds of match, and the other games."""
    unplayable = [
        {"name": name, "about": f"Cannot be played. {why[:140]}", "keys": [loose(name)]}
        | {"aliases": (), "tags": ["unplayable"]}
        for name, why in sorted(games.unplayable.items())
    ]
    return on_offer(games) + unplayable
