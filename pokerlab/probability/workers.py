"""Running pieces of work in order, on this thread, on several, or on any executor."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from pickle import PicklingError
from typing import TypeVar

from pokerlab.errors import PokerError, quoted, whole

Piece = TypeVar("Piece")
Result = TypeVar("Result")
_AHEAD = 32  # pieces handed to an executor before the first is collected


def cpu_quota(root: Path = Path("/")) -> int:
    """The processors that this process may use. A container sees all of its host's."""
    if hasattr(os, "sched_getaffinity"):
        limits = [float(len(os.sched_getaffinity(0)))]
    else:
        limits = [float(os.cpu_count() or 1)]
    groups = root / "sys/fs/cgroup"
    folders = {groups, groups / "cpu", groups / "cpu,cpuacct"}
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            own = Path(line.split(":", 2)[-1].lstrip("/"))
            for base in (groups, groups / "cpu"):
                folders.update(base / part for part in (own, *own.parents))
    for folder in folders:
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError, ZeroDivisionError):
                words = " ".join((folder / name).read_text() for name in names).split()
                quota, period = map(int, words)
                if quota > 0:
                    limits.append(quota / period)
    for name in ("NUMBA_NUM_THREADS", "CPU_LIMIT"):  # JupyterHub and Binder set the second
        with suppress(KeyError, ValueError):
            if (limit := float(os.environ[name])) > 0:
                limits.append(limit)
    return max(1, int(min(limits)))


@dataclass(frozen=True)
class Workers:
    """Where work runs and how it is watched. None of this ever changes an answer."""

    threads: int | None = None
    executor: Executor | None = None
    stop: threading.Event | None = None
    progress: bool = True
    bar: bool = True  # off where a larger job has a bar of its own

    def __post_init__(self) -> None:
        if self.threads is not None:
            whole(self.threads, "threads", 1)
        if self.executor is not None and not hasattr(self.executor, "submit"):
            raise PokerError(
                "executor must be a concurrent.futures executor, such as ProcessPoolExecutor() "
                f"or a Dask client's get_executor(), not {quoted(self.executor)}."
            )
        if self.stop is not None and not hasattr(self.stop, "is_set"):
            raise PokerError(f"stop must be a threading.Event, not {quoted(self.stop)}.")

    def check(self) -> None:
        if self.stop is not None and self.stop.is_set():
            raise CancelledError

    def map(
        self, work: Callable[[Piece], Result], pieces: Iterable[Piece], *, threaded: bool
    ) -> Generator[Result, None, None]:
        """Results in order, with few pieces in hand at a time so that memory stays flat.

        ``threaded`` says that the work releases the GIL, so that threads are worth starting.
        """
        if self.executor is not None:
            try:
                yield from self._spread(self.executor, work, pieces, _AHEAD)
            except (PicklingError, AttributeError) as error:
                if "pickle" not in str(error) and "local object" not in str(error):
                    raise
                raise PokerError(
                    f"The executor cannot send this work to another process ({error}). Define the "
                    "policy at the top level of a module, or leave out executor=."
                ) from None
        elif threaded and (threads := min(self.threads or 8, cpu_quota())) > 1:
            with ThreadPoolExecutor(threads, "pokerlab") as pool:
                yield from self._spread(pool, work, pieces, 2 * threads)
        else:
            for piece in pieces:
                self.check()
                yield work(piece)

    def _spread(
        self, pool: Executor, work: Callable[[Piece], Result], pieces: Iterable[Piece], ahead: int
    ) -> Generator[Result, None, None]:
        pending: deque[Future[Result]] = deque()

        def collect() -> Result:
            self.check()
            while isinstance(pending[0], Future) and not wait([pending[0]], 0.1).done:
                self.check()
            return pending.popleft().result()

        try:
            for piece in pieces:
                pending.append(pool.submit(work, piece))
                if len(pending) >= ahead:
                    yield collect()
            while pending:
                yield collect()
        finally:
            for future in pending:
                future.cancel()
