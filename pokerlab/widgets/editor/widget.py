"""Write your own: a text box whose sentences are read as they are typed, and mended in place."""

import re
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from pokerlab.errors import PokerError
from pokerlab.library import Catalogue, draft
from pokerlab.prose.drafting import Draft, Sentence
from pokerlab.reader import Variant
from pokerlab.widgets.editor.adding import with_rule
from pokerlab.widgets.editor.everyday import guess, searchable
from pokerlab.widgets.editor.menus import BLANKS, FORMS, GAME, USUAL, games_called
from pokerlab.widgets.editor.naming import OwnNames
from pokerlab.widgets.editor.reading import preview, reading, refusal
from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import asset, quietly

LONGEST_TEXT = 200_000
# A browser ends lines only at a newline.
_OTHER_LINE_ENDS = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")


class Editor(anywidget.AnyWidget):
    """``on_use`` is called with the game and the lab's tab to open it in."""

    _esm = glossary_script() + asset(
        "parts.js", "lab/parts.js", "editor/menus.js", "editor/sentences.js", "editor/widget.js"
    )
    _css = asset("parts.css", "glossary.css", "editor/widget.css")
    catalogue: Any = traitlets.Any(Catalogue())  # the games that "Played like" may name
    text = traitlets.Unicode().tag(sync=True)
    mark = traitlets.Float().tag(sync=True)  # the browser's, new when most of the text is replaced
    start: Any = traitlets.Dict().tag(sync=True)  # the name and sheet that a new draft starts from
    reading: Any = traitlets.Dict().tag(sync=True)
    wordings: Any = traitlets.List().tag(sync=True)
    menus: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, on_use: Callable[[Variant, str], object], names: OwnNames) -> None:
        super().__init__(wordings=searchable(), layout={"width": "100%", "margin": "0"})
        self.variant: Variant | None = None
        self._used: Variant | None = None  # the last game handed to on_use
        self._draft: Draft | None = None
        self._origin: Variant | None = None
        self._on_use, self._names = on_use, names
        self.on_msg(lambda _, message, __: self._received(message))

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
    def _relisted(self, _: object) -> None:
        blanks = {name: blank._asdict() for name, blank in BLANKS.items()}
        blanks[GAME]["choices"] = list(games_called(self.catalogue))
        forms = [{"topic": x.topic, "name": x.name, "parts": x.parts} for x in FORMS]
        self.menus = {"forms": forms, "blanks": blanks, "usual": USUAL}
        # A game that is "played like" its own last version must not be made from itself again.
        if self.text and not (self._used and self._used is self.variant):
            self._read(None)

    @traitlets.observe("text")
    @quietly()
    def _read(self, _: object) -> None:
        self._draft = self.variant = None
        if len(self.text) > LONGEST_TEXT:
            why = f"The limit here is {LONGEST_TEXT:,} characters. Upload a file of games instead."
            self.reading = {"text": self.text} | refusal("The text is too long", why)
            return
        try:
            self._draft = draft(_OTHER_LINE_ENDS.sub(" ", self.text), games=self.catalogue)
        except PokerError as error:
            self.reading = {"text": self.text} | refusal("There is no game yet", str(error))
            return
        self.reading = {"text": self.text, "game": self._game(self._draft)} | reading(self._draft)

    def _game(self, read: Draft) -> dict[str, Any] | None:
        if read.opens is None:
            return None
        game, note = self._names.named(read.opens, self.mark)
        self.variant = game
        if self.text == self.start.get("text"):
            self._origin = game
        return preview(game, read, self._made_from(game)) | {"note": note}

    def _made_from(self, game: Variant) -> Variant | None:
        """The sheet that the box started with, while much of it is left, or else the parent."""
        if (origin := self._origin) is not None:
            left = sum(rule in self.text for rule in origin.sheet.rules)
            if 2 * left > len(origin.rules):
                return origin
        parent = game.parent
        return self.catalogue[parent] if parent is not None and parent in self.catalogue else None

    @quietly()
    def _received(self, message: dict[str, Any]) -> None:
        # The text comes along, since a busy kernel hears of a changed trait after a later message.
        self.mark, self.text = message.get("mark", self.mark), message.get("text", self.text)
        try:
            self._obey(message)
        except PokerError as error:
            self.reading = self.reading | refusal("That cannot be done", str(error))

    def _obey(self, message: dict[str, Any]) -> None:
        read = self._draft
        match message:
            case {"use": tab} if self.variant is not None:
                self._used = self.variant
                self._names.claim(self.variant, self.mark)
                self._on_use(self.variant, tab)
            case {"menus": words}:
                rules = guess(words, games_called(self.catalogue))
                self.send({"menus": words, "rules": [rule._asdict() for rule in rules]})
            case {"add": rule, "at": at} if read is not None:
                self._write(_added(read, rule, at))
            case {"mend": words, "at": at} if read and (sentence := _found(read, words, at)):
                self._write(_mended(read, sentence, message.get("to")))

    def _write(self, text: str) -> None:
        """The browser makes the change as typing would, so that it can be undone."""
        self.send({"over": self.text, "write": text})


def _added(read: Draft, rule: str, at: int) -> str:
    inside = [x.span for x in read.sentences if x.binding and x.status != "remark"]
    return with_rule(read.text, rule, inside, at)


def _mended(read: Draft, sentence: Sentence, words: str | None) -> str:
    if not words:
        return read.set_aside(sentence).text
    if sentence.binding or sentence.status == "rule":
        return read.reworded(sentence, words).text
    # Among the notes no wording would be obeyed, so the rule goes to the end of the list.
    return _added(read.set_aside(sentence) if sentence.status == "unread" else read, words, -1)


def _found(read: Draft, words: str, at: int) -> Sentence | None:
    """The sentence that was clicked, though typing may have moved it since."""
    alike = (sentence for sentence in read.sentences if sentence.text == words)
    return min(alike, key=lambda sentence: abs(sentence.span[0] - at), default=None)
