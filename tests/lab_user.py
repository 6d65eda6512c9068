"""Someone at the lab or at What if, without a browser: they send what the controls would send."""

import json

import pokerlab as pl


def send(screen, what, value=None, buffers=()):
    screen._handle_custom_msg({"do": what, "value": value}, list(buffers))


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
