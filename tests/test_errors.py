"""What a refusal looks like in a notebook."""

import re

import nbformat
from nbclient import NotebookClient


def test_a_notebook_shows_the_sentence_and_the_users_own_lines():
    sources = [
        "import pokerlab as pl\ndef deal():\n    return pl.Game('Razz', 30)",
        "x = 1\ndeal()",
        "pl.Game('Razz', policy=lambda *_: 1 / 0).finish()",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, allow_errors=True, timeout=120).execute()
    refusal, slip = (cell.outputs[-1] for cell in notebook.cells[1:])
    *lines, message = re.sub(r"\x1b\[\d+m", "", "\n".join(refusal.traceback)).splitlines()
    assert lines == [
        "Cell In[2], line 2",
        "    deal()",
        "Cell In[1], line 3",
        "    return pl.Game('Razz', 30)",
    ]
    assert message == f"PokerError: {refusal.evalue}" and "not 30" in message
    assert "game.py" in "".join(slip.traceback)
