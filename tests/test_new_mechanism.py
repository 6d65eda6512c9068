"""The example in docs/architecture.md, added to a copy of the package, works everywhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

TRIAL = """
from fractions import Fraction

import pokerlab as pl
from pokerlab.reader import say
from pokerlab.widgets.stepper.turn import choosable, controls, picking


def game_of(rule, face="down"):
    rules = ["Lay one table card face up.", f"Deal each player two cards face {face}.", rule]
    return pl.read("\\n".join([*rules, "The best hand wins."]))


game = game_of("Each player trades one card with the table.")
assert say(game.rules[2].nodes) == game.rules[2].text
cards = {"hands": ["As 2d", "Ks Kd"], "table": "Ah"}

# A person clicks the two, and takes the ace.
played = pl.Game(game, **cards, humans=0, policy="call").advance()
slots = choosable(played)
assert list(slots.values()) == ["As", "2d"]
assert controls(played.decision, played.view(0), slots)["pick"]["counts"] == (1,)
assert played.act(picking(played, ["seat:0:1"])).text == "Seat 0 gives 2♦ for A♥."
assert "Trade" in game.plan.story
assert pl.step_through(played)._repr_mimebundle_()["image/png"]

# The bot keeps its ace too, and seat 1 must break its kings.
bots = pl.Game(game, **cards).finish()
assert bots.hands[0] == ("As", "Ah") and bots.result.shares == (1, 0)

# Seat 0 keeps its ace. Seat 1 trades its three for the two, and no card makes that a winner.
odds = pl.odds(game, ["As 2d", "Ks 3c"], table="??")
assert odds.exact and odds.equity == (1, 0) and odds.deals == 48
# Passive players give up their first card: the king and the table card against the ace and queen.
odds = pl.odds(game, ["As Kd", "2c Qh"], table="??", draws="call")
assert odds.equity[0] == Fraction(3 + 3, 48)

rule = "If a queen is dealt face up, the dealer trades their lowest card with the table."
when = game_of(rule, "up")
assert say(when.rules[2].nodes) == rule
assert pl.Game(when, hands=["5c Qs", "3d 9h"], table="9s").finish().hands[1] == ("9s", "9h")
"""


def test_three_additions_make_a_mechanism(tmp_path):
    for folder in ("pokerlab", "catalogue", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    additions = re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.S)
    assert len(additions) == 3
    assert sum(len(code.splitlines()) for _, code in additions) <= 30
    for name, code in additions:
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{code}")
    (tmp_path / "trial.py").write_text(TRIAL, encoding="utf-8")
    ran = subprocess.run(
        [sys.executable, "trial.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 0, ran.stderr
