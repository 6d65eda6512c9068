"""Time odds beside poker-equity and eval7, and whole hands beside PokerKit, on one thread."""

import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import poker_equity
import pokerkit

import pokerlab as pl
from pokerlab.cards import DECK
from pokerlab.probability.asking import ask
from pokerlab.probability.batch.compiled import Compiled
from pokerlab.probability.lockstep.source import Lockstep
from pokerlab.probability.solving import sampler_for, source_for
from pokerlab.probability.workers import Workers

Row = tuple[str, str, str]
HOLDEM, RACE = "Texas Hold'em", ["AhKh", "QsQd"]
HEADS_UP = [
    (HOLDEM, "holdem", RACE, 2_000_000, 2),
    ("Omaha Hold'em", "omaha", ["AhKhQd2c", "QsJs9d8d"], 300_000, 1),
    ("Big Omaha", "omaha_six", ["AhKhQd2c3c7s", "QsJs9d8d7c4h"], 200_000, 1),
    ("Omaha High/Low", "omaha_hi_lo", ["AhKh3d2c", "QsJs9d8d"], 200_000, 1),
    ("Seven Card Stud", "stud", ["AhKhQd", "QsJs9d"], 1_000_000, 1),
    ("Razz", "razz", ["Ah2h3d", "4s5s9d"], 1_000_000, 1),
]
_odds = partial(pl.odds, threads=1, progress=False)


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _race(ours: Callable[[], object], theirs: Callable[[], object]) -> tuple[float, float]:
    """The best of three runs each, taken in turns so that both meet the same conditions."""
    runs = [(_seconds(ours), _seconds(theirs)) for _ in range(3)]
    return min(mine for mine, _ in runs), min(peer for _, peer in runs)


def _against_poker_equity() -> Iterator[Row]:
    for name, key, hands, deals, target in HEADS_UP:
        mine, peer = _race(
            partial(_odds, name, hands, exact=False, deals=deals),
            partial(poker_equity.chunk_from_text, key, hands, samples=deals, threads=1),
        )
        measured = f"{deals / mine / 1e6:.2f} million deals/s, {peer / mine:.1f}x poker-equity"
        yield f"{name}, heads-up, simulated", measured, f"{target}x"
    _odds(HOLDEM, RACE, exact=True)
    rng, times = Random(1), []
    for _ in range(8):
        dealt = rng.sample(DECK, 4)
        hands = ["".join(dealt[:2]), "".join(dealt[2:])]
        ours = partial(_odds, HOLDEM, hands, exact=True)
        theirs = partial(poker_equity.exact_from_text, "holdem", hands)
        times.append((_seconds(ours), _seconds(theirs)))
    mine, peer = map(mean, zip(*times, strict=True))
    measured = f"{1000 * mine:.1f} ms, {peer / mine:.0f}x poker-equity"
    yield f"{HOLDEM}, exact before the flop, a new matchup each time", measured, "15x"


def _against_eval7(deals: int = 2_000_000) -> Iterator[Row]:
    if not find_spec("eval7"):  # It has no wheels for the newest Pythons.
        return
    import eval7

    held = [eval7.Card("Ah"), eval7.Card("Kh")]
    for kind, other in (("a hand", "QsQd"), ("a range", "77+, A9s+, KTs+, QJs, AJo+, KQo")):
        mine, peer = _race(
            partial(_odds, HOLDEM, ["AhKh", other], exact=False, deals=deals),
            partial(eval7.py_hand_vs_range_monte_carlo, held, eval7.HandRange(other), [], deals),
        )
        measured = f"{deals / mine / 1e6:.1f} million deals/s, {peer / mine:.1f}x eval7"
        yield f"{HOLDEM}, simulated, against {kind}", measured, "1.5x"


def _starting_hands() -> Iterator[Row]:
    for players in (2, 6):
        chart = partial(pl.starting_hands, HOLDEM, players, threads=1, progress=False)
        margin = 196 * chart()["stderr"].max()
        measured = f"{min(_seconds(chart) for _ in range(3)):.2f} s, to ±{margin:.2f} point"
        yield f"The 169 starting hands, {players} players", measured, "2 s, to ±0.5 point"


def _whole_hands(hands: int = 200) -> Row:
    stakes = pl.Stakes(ante=0, blinds=(1, 2), limit="no")

    def ours() -> None:
        for seed in range(hands):
            pl.Game(HOLDEM, 4, seed=seed, stakes=stakes, policy="call").finish()

    def theirs() -> None:
        automatic = tuple(pokerkit.Automation)
        for _ in range(hands):
            state = pokerkit.NoLimitTexasHoldem.create_state(automatic, True, 0, (1, 2), 2, 200, 4)
            while state.status:
                state.check_or_call()

    mine, peer = _race(ours, theirs)
    measured = f"{hands / mine:,.0f} hands/s, {peer / mine:.1f}x PokerKit"
    return "Whole Hold'em hands through `Game`, four seats, all calling", measured, "15x"


def _catalogue() -> Iterator[Row]:
    """Each game is asked for its default odds, once a first question has warmed it."""
    paths = {Compiled: "with a fixed deal", Lockstep: "played in lockstep"}
    rates: dict[str, dict[str, float]] = defaultdict(dict)
    waits, rough = {}, []
    for variant in pl.variants():
        players = min(4, variant.max_players)
        source = source_for(ask(variant, players=players).question)
        sampler = sampler_for(source, None, Workers(progress=False))
        sampler.sample(0, 1)
        start = process_time()
        odds = _odds(variant, players=players)
        waits[variant.name] = process_time() - start
        path = paths.get(type(sampler), "left to the interpreter")
        if not odds.exact:
            rates[path][variant.name] = odds.deals / waits[variant.name]
        rough += [variant.name] * (max(odds.stderr) >= 0.0025)
    for path, found in sorted(rates.items(), reverse=True):
        slowest = min(found, key=found.__getitem__)
        measured = f"slowest {found[slowest]:,.0f} deals/s ({slowest}), "
        measured += f"median {median(found.values()):,.0f}"
        yield f"The {len(found)} simulated games {path}, four seats", measured, ""
    longest = max(waits, key=waits.__getitem__)
    measured = f"longest {waits[longest]:.1f} s ({longest}), median {median(waits.values()):.1f} s"
    yield "`odds` with defaults, every catalogue game", measured, "about 3 s"
    measured = f"{len(waits) - len(rough)} of {len(waits)}; not {', '.join(rough)}"
    yield "Those with a standard error under 0.25 point", measured, "nine in ten"


def _processes() -> Iterator[Row]:
    """Wall time of whole processes, with Python's bytecode cached as pip leaves it."""
    with TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        env["PYTHONPYCACHEPREFIX"] = f"{folder}/python"

        def run(code: str, cache: str) -> tuple[float, str]:
            start = perf_counter()
            done = subprocess.run(
                [sys.executable, "-c", f"import pokerlab as pl\n{code}"],
                env=env | {"NUMBA_CACHE_DIR": f"{folder}/{cache}"},
                capture_output=True,
                encoding="utf-8",
                check=True,
            )
            return perf_counter() - start, done.stdout

        first = f"pl.odds({HOLDEM!r}, {RACE})"
        every = f"{first}; pl.odds('Omaha High/Low', deals=9); pl.odds('Badugi', deals=999)"
        every += f"; pl.odds({HOLDEM!r}, ['JJ', 'TT+'], deals=9)"
        run(first, "one")
        yield (
            "First odds after install, compiling every kernel",
            f"{run(every, 'two')[0]:.1f} s",
            "20 s",
        )
        later = min(run(first, "two")[0] for _ in range(3))
        yield "First odds in a later process, start to exit", f"{later:.1f} s", "2 s"
        if sys.platform != "linux":
            return
        # Unlike getrusage, this does not count the memory of the process that started it.
        status = "open('/proc/self/status', encoding='utf-8').read()"
        peak = f"print({status}.split('VmHWM:')[1].split()[0])"
        for name, counts in ((HOLDEM, (10**6, 10**7)), ("Five Card Draw", (10**5, 10**6))):
            sizes = [
                int(run(f"pl.odds({name!r}, players=4, deals={deals}); {peak}", "two")[1]) / 1024
                for deals in counts
            ]
            work = f"Peak memory of {name}, {counts[0]:,} and {counts[1]:,} deals"
            yield work, f"{sizes[0]:.0f} MB and {sizes[1]:.0f} MB", "under 500 MB, flat"


def rows() -> Iterator[Row]:
    """(work, measured, target) for each benchmark."""
    yield from _against_poker_equity()
    yield from _against_eval7()
    yield from _starting_hands()
    yield _whole_hands()
    yield from _catalogue()
    yield from _processes()
