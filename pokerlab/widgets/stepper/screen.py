"""What the stepper shares with its script in the browser."""

from typing import Any

import anywidget
import traitlets

from pokerlab.widgets.glossary import glossary_script
from pokerlab.widgets.parts import asset


class Screen(anywidget.AnyWidget):
    _esm = glossary_script() + asset(
        "parts.js", "lab/parts.js", "what_if/figures.js", "what_if/chances.js",
        "stepper/picker.js", "stepper/settings.js", "stepper/motion.js", "stepper/turn.js",
        "stepper/coach.js", "stepper/result.js", "stepper/side.js", "stepper/widget.js",
    )  # fmt: skip
    _css = asset(
        "parts.css", "stepper/picker.css", "stepper/widget.css", "stepper/side.css",
        "glossary.css", "what_if/bars.css", "what_if/chances.css",
    )  # fmt: skip
    games: Any = traitlets.List().tag(sync=True)
    buttons: Any = traitlets.List().tag(sync=True)
    sheet: Any = traitlets.Dict().tag(sync=True)
    frame: Any = traitlets.Dict().tag(sync=True)
    bar = traitlets.Bool(False).tag(sync=True)
    chart = traitlets.Bool(False).tag(sync=True)
    opened = traitlets.Bool(False).tag(sync=True)
    answer: Any = traitlets.Dict().tag(sync=True)
    coached = traitlets.Bool(False).tag(sync=True)
    advice: Any = traitlets.Dict().tag(sync=True)
    review: Any = traitlets.Dict().tag(sync=True)
    room: Any = traitlets.List([860, 420]).tag(sync=True)  # for the table, in pixels
