"""Someone at the lab or at What if, without a browser: they send what the controls would send."""

import json
from contextlib import suppress

import pokerlab as pl


def send(screen, what, value=None, buffers=()):
    screen._handle_custom_msg({"do": what, "value": value}, list(buffers))


def header(lab):
    return lab.children[0].frame


def page(lab, tab=None):
    if tab:
        send(lab.children[0], "tab", tab)
    (shown,) = (child for child in lab.children[1:] if child.layout.display is None)
    return shown


def upload(lab, content, name="games.md", piece=64):
    for at in range(0, len(content) or 1, piece):
        about = {"name": name, "size": len(content), "at": at}
        send(lab.children[0], "upload", about, [memoryview(content[at : at + piece])])
    return header(lab)["notice"]


class Writer:
    """At Write your own. As the browser does, it puts in the box whatever a button wrote."""

    def __init__(self, text=None, lab=None):
        self.lab = lab or pl.lab("Orbit")
        self.editor, self.heard = page(self.lab, "Write your own"), []
        self.editor.send = self.heard.append
        if text is not None:
            self.paste(text)

    def paste(self, text):
        page(self.lab, "Write your own")
        self.editor.mark += 1
        self.editor.text = text

    @property
    def reading(self):
        return json.loads(json.dumps(self.editor.reading))

    def sentences(self, status):
        return [row for row in self.reading["sentences"] if row["status"] == status]

    def ask(self, **message):
        self.heard.clear()
        self.editor._handle_custom_msg(message, [])
        for answer in self.heard:
            self.editor.text = answer.get("write", self.editor.text)
        return self.heard[-1] if self.heard else None

    def mend(self, row, to=None):
        return self.ask(mend=row["text"], at=row["span"][0], to=to)


class Asker:
    def __init__(self, *subject, **options):
        given = subject[0] if subject else None
        self.widget = given if hasattr(given, "children") else pl.what_if(*subject, **options)
        self.screen = self.widget.children[0]

    @property
    def frame(self):
        return self.screen.frame

    @property
    def answer(self):
        assert self.widget.odds
        return self.screen.answer

    @property
    def equity(self):
        return {row["seat"]: row["equity"] for row in self.answer["equity"]["seats"]}

    @property
    def sent(self):
        """All that the browser has of the scenario."""
        return json.dumps([self.frame, self.answer, self.screen.kept])

    def do(self, what, value=None):
        send(self.screen, what, value)
        return self.frame

    def run_code(self):
        names = {}
        exec(self.widget.code, names)
        return names["odds"]

    def ask(self, text, given="", about="deck", **dealing):
        self.do("ask", {"text": text, "given": given, "about": about, "cards": 5} | dealing)
        return self.reply

    @property
    def reply(self):
        """What the question box shows, once it has finished."""
        with suppress(pl.PokerError):
            _ = self.widget.answer
        return json.loads(json.dumps(self.screen.reply, allow_nan=False))

    def run_question(self):
        names = {}
        exec(self.reply["code"], names)
        return names
