"""The manual's examples run, and the wordings in its table of events are read."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
from question_twin import read_event

from pokerlab.probability.questions.players import TABLE_GRAMMAR

PAGE = (Path(__file__).parents[2] / "docs" / "questions.md").read_text("utf-8")


def test_the_examples_run():
    blocks = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})
    plt.close("all")


def test_the_listed_events_are_read():
    table = PAGE.split("## Events")[1].split("\n\n")[1].splitlines()[2:]
    rows = [row.split("|")[2] for row in table if "Kinds of card" not in row]
    events = [text for row in rows for text in row.split(";")]
    assert len({read_event(text, TABLE_GRAMMAR) for text in events}) == len(events) > 30
