"""Running pieces of work in order, on this thread, on several, or on any executor."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ThreadPoolExecutor,
    wait,
)
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import cloudpickle  # type: ignore[import-untyped]

from pokerlab.errors import PokerError, quoted, switch, whole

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
        for line in (root / "proc/self/cgroup").read_text(encoding="utf-8").splitlines():
            own = Path(line.split(":", 2)[-1].lstrip("/"))
            for base in (groups, groups / "cpu"):
                folders.update(base / part for part in (own, *own.parents))
    for folder in folders:
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError, ZeroDivisionError):
                texts = [(folder / name).read_text(encoding="utf-8") for name in names]
                quota, period = map(int, " ".join(texts).split())
                if quota > 0:
                    limits.append(quota / period)
    for name in ("NUMBA_NUM_THREADS", "CPU_LIMIT"):  # JupyterHub and Binder set the second
        with suppress(KeyError, ValueError):
            if (limit := float(os.environ[name])) > 0:
                limits.append(limit)
    return max(1, int(min(limits)))


@dataclass(frozen=True)
class _Portable:
    """Work that can go to another process with a lambda or a notebook's function inside it."""

    work: Callable[[Any], Any]

    def __call__(self, piece: Any) -> Any:
        return self.work(piece)

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            return partial, (_unpacked, cloudpickle.dumps(self.work))
        except Exception as error:
            raise PokerError(
                f"The policy cannot be sent to another process ({error}). Keep open files, locks "
                "and widgets out of it, or leave out executor=."
            ) from None


def _unpacked(work: bytes, piece: Any) -> Any:
    """Unpacked as part of the task, since a failure before it starts would break the pool."""
    try:
        run = cloudpickle.loads(work)
    except Exception as error:
        raise PokerError(
            f"The executor's process cannot load the policy ({error}). Install the modules that "
            "it uses there too, or leave out executor=."
        ) from None
    return run(piece)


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
        usable = hasattr(self.executor, "submit") and not isinstance(self.executor, type)
        if self.executor is not None and not usable:
            raise PokerError(
                "executor must be a concurrent.futures executor, such as ProcessPoolExecutor() "
                f"or a Dask client's get_executor(), not {quoted(self.executor)}."
            )
        usable = hasattr(self.stop, "is_set") and not isinstance(self.stop, type)
        if self.stop is not None and not usable:
            raise PokerError(f"stop must be a threading.Event(), not {quoted(self.stop)}.")
        switch(self.progress, "progress")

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
                yield from self._spread(self.executor, _Portable(work), pieces, _AHEAD)
            except BrokenExecutor:
                raise PokerError(
                    "One of the executor's workers has died, so make a new executor or leave out "
                    "executor=. A script must start its processes under `if __name__ == "
                    '"__main__":`. Too many workers can also run out of memory.'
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

        def submitted(piece: Piece) -> Future[Result]:
            try:
                return pool.submit(work, piece)
            except BrokenExecutor:
                raise
            except Exception as error:
                raise PokerError(
                    f"The executor will not take the work ({error.__cause__ or error}). Use one "
                    "that is still open, or leave out executor=."
                ) from None

        def collect() -> Result:
            self.check()
            while isinstance(pending[0], Future) and not wait([pending[0]], 0.1).done:
                self.check()
            return pending.popleft().result()

        try:
            for piece in pieces:
                pending.append(submitted(piece))
                if len(pending) >= ahead:
                    yield collect()
            while pending:
                yield collect()
        finally:
            for future in pending:
                future.cancel()
