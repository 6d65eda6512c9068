"""What the widgets share: their style, their scripts, and the picture that each leaves behind."""

import warnings
from base64 import b64encode
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import IPython
import traitlets

from pokerlab.errors import PokerError, quoted, several, without_python
from pokerlab.views.canvas.drawing import Picture, as_text


def asset(*names: str) -> str:
    """Scripts or stylesheets below this folder, joined: a widget's module cannot import another."""
    return "\n".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in names)


@contextmanager
def quietly() -> Iterator[None]:
    """With no Python in messages, and no warnings of words that have no effect, which the lab
    shows in place."""
    with warnings.catch_warnings(), without_python():
        shown = "(?s).*(, cannot act: | is not obeyed|, is taken to mean )"
        warnings.filterwarnings("ignore", shown, UserWarning)
        yield


class Flag(traitlets.Bool[bool, bool]):
    """A trait that is True or False, and refuses anything else as pokerlab does."""

    def validate(self, obj: Any, value: Any) -> bool:
        # By hash, since pandas' NA cannot say whether it equals anything.
        if several(value) or not isinstance(value, Hashable) or value not in {True, False}:
            raise PokerError(f"{self.name} must be True or False, not {quoted(value)}.")
        return bool(value)


class Pictured:
    """Put before a widget's base class, to show a picture wherever the widget cannot run.

    The widget gives ``_still`` and a ``__repr__`` that is the same on every run.
    """

    def _still(self) -> Picture | bytes:
        """The picture, or its PNG."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        live = super()._repr_mimebundle_(**options) or {}  # type: ignore[misc]
        still = self._still()
        return {
            **(live[0] if isinstance(live, tuple) else live),
            "text/plain": repr(self),
            "image/png": still if isinstance(still, bytes) else still.png(),
        }

    @property
    def _ipython_display_(self) -> Callable[[], None]:
        if not _in_jupyterlab():
            raise AttributeError("_ipython_display_")
        return self._display_apart

    def _display_apart(self) -> None:
        """In a trusted notebook whose kernel is gone, JupyterLab puts an error in place of the
        widget's whole output. So the picture gets its own, which the running widget hides.
        """
        bundle = self._repr_mimebundle_()
        png = b64encode(bundle.pop("image/png")).decode()
        image = (
            "<p><b>This is not running.</b> To wake it, choose Run in the menu, then Run All Cells."
            f'</p><img class="pl-still" alt="{as_text(repr(self))}" '
            f'src="data:image/png;base64,{png}">'
        )
        for data in (bundle, {"text/html": image, "image/png": png}):
            _shell().display_pub.publish(data)


def _shell() -> Any:
    return IPython.get_ipython()  # type: ignore[attr-defined, no-untyped-call, unused-ignore]


def _in_jupyterlab() -> bool:
    """Whether JupyterLab is running this cell: it alone sends a list of deleted cells along."""
    kernel = getattr(_shell(), "kernel", None)
    request = kernel.get_parent() if hasattr(kernel, "get_parent") and kernel else {}
    return "deletedCells" in request.get("metadata", {})
