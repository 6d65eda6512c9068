"""How long catalogues take to load, and how that grows with their size.

Run: python benchmarks/loading.py [FILE ...]. Files, such as the variant database, are timed too.
"""

import itertools
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from pokerlab.cards import DECK
from pokerlab.library import variants
from pokerlab.reader.sheet import MAX_BYTES

DATABASE = 1131  # games in the whole variant database

# Each job has a process of its own, so that no cache is warm.
_JOB = """
import resource, sys, time
from pokerlab import PokerError
from pokerlab.library import load, variant
def peak():
    if sys.platform == "linux":  # where ru_maxrss starts from the parent process's peak
        status = open("/proc/self/status", encoding="utf-8").read()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
memory, start = peak(), time.process_time()
{work}
print(time.process_time() - start, peak() - memory)
"""
_REFUSE = """
try:
    load(sys.argv[1])
except PokerError:
    pass
else:
    sys.exit("The file was not refused.")
"""


def family_text(count: int) -> str:
    """A family of so many different games: the built-in ones, each with two more wild cards."""
    extras = itertools.cycle(itertools.combinations(DECK[16:], 2))
    games = itertools.cycle(variants())
    sheets = []
    for number in range(1, count + 1):
        sheet, (one, other) = next(games).sheet, next(extras)
        wilds = f"The {one.name} and the {other.name} are wild."
        sheets.append(
            replace(
                sheet,
                name=f"{sheet.name} {number}",
                number=number,
                aliases=(),
                rules=(*sheet.rules, wilds),
                parent=f"Game #{number // 8}" if number >= 8 else None,
                parent_number=number // 8 or None,
            ).text
        )
    return "\n".join(sheets)


def _measure(work: str, path: Path | str = "") -> tuple[float, float]:
    """CPU seconds and megabytes."""
    command = [sys.executable, "-c", _JOB.format(work=work), str(path)]
    seconds, memory = subprocess.check_output(command, encoding="utf-8").split()
    return float(seconds), float(memory)


def rows(*files: str) -> list[tuple[str, str, str]]:
    """(work, measured, target) for each measurement."""
    read_all = "len(load(sys.argv[1]))"
    first, _ = _measure("variant('Orbit')")
    found = [("The first `variant('Orbit')`", f"{first * 1000:.0f} ms", "")]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.md")
        for times, target in ((1, "under 5 s"), (10, "at most ten times the above")):
            path.write_text(family_text(DATABASE * times), encoding="utf-8")
            seconds, memory = _measure(read_all, path)
            work = f"Load and read {DATABASE * times:,} games"
            found.append((work, f"{seconds:.1f} s, {memory:.0f} MB", target))
        text = family_text(DATABASE * 25)
        path.write_text(text[: text.rindex("\n# ", 0, MAX_BYTES - 1000)], encoding="utf-8")
        seconds, memory = _measure(read_all, path)
        found.append(
            (
                "Load and read a file at the limit",
                f"{seconds:.0f} s, {memory:.0f} MB",
                "under 500 MB",
            )
        )
        path.write_bytes(b"1. Bet.\n" * 3_000_000)
        found.append(("Refuse a 24 MB file", f"{_measure(_REFUSE, path)[0] * 1000:.0f} ms", ""))
    for file in files:
        seconds, _ = _measure(read_all, file)
        found.append((f"Load and read {Path(file).name}", f"{seconds:.1f} s", "under 5 s"))
    return found


if __name__ == "__main__":
    for row in rows(*sys.argv[1:]):
        print("{:<36}{:<20}{}".format(*row))
