"""The one exception that pokerlab raises for bad input."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Integral
from typing import Any

_no_python = ContextVar("no_python", default=False)


class PokerError(ValueError):
    """Input that pokerlab refuses. The message names the cause and a way out."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the user's own lines and the message, with no library source."""
        import sysconfig
        import traceback

        from IPython.core.getipython import get_ipython

        shell: Any = get_ipython()
        libraries = (os.path.dirname(__file__), *map(sysconfig.get_path, ("stdlib", "purelib")))
        lines = []
        for frame in traceback.extract_tb(self.__traceback__):
            cell = shell and shell.compile.format_code_name(frame.filename)
            if cell or not frame.filename.startswith(tuple(x + os.sep for x in libraries)):
                place = " ".join(cell or ("File", frame.filename))
                lines.append(f"{place}, line {frame.lineno}\n    {frame.line}")
        cause = traceback.format_exception_only(self.__cause__) if self.__cause__ else []
        return [*lines, *cause, f"\x1b[31mPokerError\x1b[0m: {self}"]


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, short enough to sit in a message."""
    try:
        text = repr(str(value)) if isinstance(value, str) else repr(value)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "a number that large"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def several(value: object) -> bool:
    """Whether an argument is a list of values rather than one."""
    scalar = isinstance(value, str | bytes) or getattr(value, "ndim", 1) == 0
    return isinstance(value, Iterable) and not scalar


def whole(value: object, name: str, least: int = 0, most: int | None = None) -> int:
    """Check that an argument is a whole number within bounds."""
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        raise PokerError(f"{name} must be a whole number, not {quoted(value)}.")
    number = int(value)
    if number < least:
        raise PokerError(f"{name} must be at least {least}, not {quoted(number)}.")
    if most is not None and number > most:
        raise PokerError(f"{name} must be at most {most:,}.")
    return number


def word(given: object) -> str:
    """A word that names an option, in whatever case it was typed. Anything else is no word."""
    return " ".join(given.lower().split()) if isinstance(given, str) else ""


def switch(given: object, name: str) -> bool:
    """An option that is on or off. An array of several values is neither."""
    try:
        return bool(given)
    except (TypeError, ValueError):
        raise PokerError(f"{name} must be True or False, not {quoted(given)}.") from None


@contextmanager
def without_python() -> Iterator[None]:
    """Messages made meanwhile, on this thread, are for someone who has only a widget's controls."""
    token = _no_python.set(True)
    try:
        yield
    finally:
        _no_python.reset(token)


def in_python(words: str, *, otherwise: str = "") -> str:
    """The part of a message that names an argument or a call, or what a widget says instead."""
    return otherwise if _no_python.get() else words
