"""Learn, teach and explore poker variants, from rules in plain English."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pokerlab.cards import Card
from pokerlab.errors import PokerError
from pokerlab.hands import Hand, best_hand
from pokerlab.library import Catalogue, draft, load, read, variant, variants
from pokerlab.play.game import Game
from pokerlab.play.match import Match
from pokerlab.reader import Variant
from pokerlab.rules import Stakes
from pokerlab.vocabulary import glossary

if TYPE_CHECKING:
    from pokerlab.library.public import database
    from pokerlab.probability.belief import belief
    from pokerlab.probability.choices import call_value, choices
    from pokerlab.probability.compare import compare
    from pokerlab.probability.frequencies import frequencies
    from pokerlab.probability.odds import odds
    from pokerlab.probability.outs import outs
    from pokerlab.probability.questions.asking import chance, distribution
    from pokerlab.probability.simulate import simulate
    from pokerlab.probability.solution import solve
    from pokerlab.probability.starting_hands import starting_hands
    from pokerlab.views.rule_card import rule_card
    from pokerlab.widgets.lab.widget import lab
    from pokerlab.widgets.layouts.widget import atlas, layout
    from pokerlab.widgets.quiz.widget import quiz
    from pokerlab.widgets.stepper.step_through import step_through
    from pokerlab.widgets.tree.widget import family_tree
    from pokerlab.widgets.what_if.widget import what_if

__all__ = [
    "Card",
    "Catalogue",
    "Game",
    "Hand",
    "Match",
    "PokerError",
    "Stakes",
    "Variant",
    "atlas",
    "belief",
    "best_hand",
    "call_value",
    "chance",
    "choices",
    "compare",
    "database",
    "distribution",
    "draft",
    "family_tree",
    "frequencies",
    "glossary",
    "lab",
    "layout",
    "load",
    "odds",
    "outs",
    "quiz",
    "read",
    "rule_card",
    "simulate",
    "solve",
    "starting_hands",
    "step_through",
    "variant",
    "variants",
    "what_if",
]

# These bring in Numba, pandas, matplotlib or ipywidgets, so each loads on first use.
_LAZY = {
    "atlas": "widgets.layouts.widget",
    "belief": "probability.belief",
    "call_value": "probability.choices",
    "chance": "probability.questions.asking",
    "choices": "probability.choices",
    "compare": "probability.compare",
    "database": "library.public",
    "distribution": "probability.questions.asking",
    "family_tree": "widgets.tree.widget",
    "frequencies": "probability.frequencies",
    "lab": "widgets.lab.widget",
    "layout": "widgets.layouts.widget",
    "odds": "probability.odds",
    "outs": "probability.outs",
    "quiz": "widgets.quiz.widget",
    "rule_card": "views.rule_card",
    "simulate": "probability.simulate",
    "solve": "probability.solution",
    "starting_hands": "probability.starting_hands",
    "step_through": "widgets.stepper.step_through",
    "what_if": "widgets.what_if.widget",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'pokerlab' has no attribute {name!r}")
    return getattr(import_module(f"pokerlab.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
