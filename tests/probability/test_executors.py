"""Work sent to other processes, which are spawned as on Windows and macOS."""

import os
import subprocess
import sys
import threading
import types
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import pokerlab as pl

QUESTION = {"variant": "Five Card Draw", "players": 2, "deals": 20}


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield pool


def test_a_policy_from_a_main_module_with_no_file_runs_in_another_process():
    code = """if True:
        import concurrent.futures, multiprocessing, pokerlab as pl
        PLACE = 1
        def mine(view, decision, rng):
            return decision.options[min(PLACE, len(decision.options) - 1)]
        spawn = multiprocessing.get_context("spawn")
        with concurrent.futures.ProcessPoolExecutor(1, spawn) as pool:
            for how in ({"policy": mine}, {"draws": mine}):
                far = pl.odds("Five Card Draw", deals=20, executor=pool, **how)
                assert far == pl.odds("Five Card Draw", deals=20, **how)
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_lambda_runs_in_another_process(pool):
    options = QUESTION | {"draws": lambda view, decision, rng: decision.options[-1]}
    assert pl.simulate(**options, executor=pool).equals(pl.simulate(**options))


def test_a_policy_that_cannot_travel_says_so_and_still_runs_on_threads(pool):
    lock = threading.Lock()

    def guarded(view, decision, rng):
        with lock:
            return decision.passive

    with pytest.raises(pl.PokerError, match=r"cannot be sent.*leave out executor="):
        pl.odds(**QUESTION, draws=guarded, executor=pool)
    with ThreadPoolExecutor(2) as threads:
        assert pl.odds(**QUESTION, draws=guarded, executor=threads).deals == 20


def test_a_module_that_the_other_process_lacks_is_named_and_the_pool_survives(pool, monkeypatch):
    module = types.ModuleType("only_here")
    exec("def stay(view, decision, rng): return decision.passive", vars(module))
    monkeypatch.setitem(sys.modules, "only_here", module)
    with pytest.raises(pl.PokerError, match="only_here"):
        pl.odds(**QUESTION, draws=module.stay, executor=pool)
    assert pl.odds(**QUESTION, executor=pool) == pl.odds(**QUESTION)


def test_a_dead_or_closed_pool_says_what_to_do():
    here = os.getpid()

    def fatal(view, decision, rng):
        return decision.passive if os.getpid() == here else os._exit(1)

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for draws in (fatal, "sensible"):
            with pytest.raises(pl.PokerError, match="make a new executor"):
                pl.odds(**QUESTION, draws=draws, executor=pool)
    with ThreadPoolExecutor(1) as closed:
        pass
    with pytest.raises(pl.PokerError, match="still open"):
        pl.odds(**QUESTION, executor=closed)
