"""Working out answers away from the controls. Only the latest question is ever answered."""

import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, TypeAlias

from pokerlab.errors import PokerError, without_python

Report: TypeAlias = dict[str, Any]
Job: TypeAlias = Callable[[threading.Event], Iterator[Report]]

# Seconds to leave the interpreter to the repaint, and to the next click of a quick run.
PAUSE = 0.12


class Worker:
    """Runs one job at a time on a thread, and hands ``show`` each report that the job yields.

    ``show`` is called under ``lock``, and never for a job that has been replaced. Whoever holds
    the lock while changing the question therefore never shows an answer to the old one.
    """

    def __init__(self, show: Callable[[Report], object], *, compiles: bool = True) -> None:
        self._compiles = compiles  # if not, Numba need not be loaded to watch for it
        self.lock = threading.RLock()
        self._show = show
        self._stop = threading.Event()
        self._job: Job | None = None
        self._idle = threading.Event()
        self._idle.set()
        self._notice = ""  # while the job in hand has had to compile

    def start(self, job: Job) -> None:
        with self.lock:
            self.cancel()
            self._job, self._stop = job, threading.Event()
            if self._idle.is_set():
                threading.Thread(target=self._work, name="pokerlab odds", daemon=True).start()
                self._idle.clear()
            elif self._notice:  # the compiler cannot be stopped, and this job must wait for it
                self._show({"notice": self._notice})

    def cancel(self) -> None:
        with self.lock:
            self._job = None
            self._stop.set()

    def wait(self) -> None:
        self._idle.wait()

    def _work(self) -> None:
        while True:
            with self.lock:
                job, stop, self._job = self._job, self._stop, None
                if job is None:
                    self._idle.set()
                    return
            try:
                if not stop.wait(PAUSE):
                    self._run(job, stop)
            except BaseException:
                # Not even the failure could be shown. This lands in whichever cell ran last.
                traceback.print_exc()

    def _run(self, job: Job, stop: threading.Event) -> None:
        def show(report: Report) -> None:
            with self.lock:
                if not stop.is_set():
                    self._show(report)

        def compiling(notice: str) -> None:
            with self.lock:
                self._notice = notice
                if not self._stop.is_set():  # of the latest job, which may be waiting for this
                    self._show({"notice": notice})

        try:
            watching = _compile_notice(compiling) if self._compiles else nullcontext()
            with watching, without_python():
                for report in job(stop):
                    self._notice = ""
                    show(report | {"notice": ""})
                    if stop.is_set():
                        return
        except PokerError as error:
            show({"error": str(error), "notice": ""})
        except BaseException as error:  # a job that was cancelled ends here too, unseen
            said = f"This could not be worked out ({error!r}). Any change tries again."
            show({"error": said, "notice": ""})
        finally:
            self._notice = ""


def add_to_answer(screen: Any, report: Report, trait: str = "answer") -> None:
    """A report that cannot be sent is taken back, or it would sink each later one with it."""
    before = getattr(screen, trait)
    try:
        setattr(screen, trait, before | report)
    except BaseException:
        setattr(screen, trait, before)
        raise


@contextmanager
def _compile_notice(show: Callable[[str], None]) -> Iterator[None]:
    from numba.core import event

    from pokerlab.probability.batch.scoring import NOTICE

    class Listener(event.Listener):
        def on_start(self, _: object) -> None:
            show(NOTICE)

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
