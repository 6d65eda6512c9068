"""Learn, teach and explore poker variants, from rules in plain English."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pokerlab.cards import Card
from pokerlab.engine.game import Game
from pokerlab.errors import PokerError
from pokerlab.hands import Hand, best_hand
from pokerlab.library import Catalogue, load, variant, variants
from pokerlab.rules import Stakes, Variant, read

# These bring in Numba, pandas, matplotlib or ipywidgets, so each loads on first use.
_LAZY = {
    "Match": "engine.match",
    "belief": "probability.belief",
    "call_value": "probability.choices",
    "choices": "probability.choices",
    "compare": "probability.compare",
    "frequencies": "probability.frequencies",
    "odds": "probability.odds",
    "outs": "probability.outs",
    "simulate": "probability.simulate",
    "atlas": "widgets.layouts",
    "layout": "widgets.layouts",
    "rule_card": "views.rule_card",
    "family_tree": "widgets.tree",
    "lab": "widgets.lab",
    "quiz": "widgets.quiz",
    "step_through": "widgets.stepper",
    "what_if": "widgets.what_if",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'pokerlab' has no attribute {name!r}")
    return getattr(import_module(f"pokerlab.{_LAZY[name]}"), name)
