"""Time games with choices and bonus cards beside the first release. CPU time, one thread."""

import json
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE, ROOT = "53a8ded", Path(__file__).parents[1]
TARGETS = dict.fromkeys(("Five Card Draw", "Pineapple", "Three Card Guts"), 50)
TARGETS |= dict.fromkeys(("2-7 Triple Draw", "Badugi", "Baseball", "Texas League"), 20)
_TIMED = """
import json, sys, time
import pokerlab as pl

def rate(name, deals, seed):
    start = time.process_time()
    pl.odds(name, players=4, deals=deals, seed=seed, threads=1, progress=False)
    return deals / (time.process_time() - start)

name, deals = sys.argv[1], int(sys.argv[2])
rate(name, deals, 0)
print(json.dumps(max(rate(name, deals, seed) for seed in (1, 2, 3))))
"""


def _rate(folder: Path | str, name: str, deals: int) -> float:
    """Deals a second, from the package in a folder."""
    command = [sys.executable, "-c", _TIMED, name, str(deals)]
    return float(json.loads(subprocess.check_output(command, cwd=folder)))


def rows() -> Iterator[tuple[str, str, str]]:
    """(work, measured, target) for each benchmark."""
    packed = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with TemporaryDirectory() as release, tarfile.open(fileobj=BytesIO(packed)) as files:
        files.extractall(release, filter="data")
        for name, target in TARGETS.items():
            then, now = _rate(release, name, 1_000), _rate(ROOT, name, 100_000)
            measured = f"{now:,.0f} deals/s, {now / then:.0f}x release {RELEASE}"
            yield f"{name}, four seats", measured, f"{target}x"
