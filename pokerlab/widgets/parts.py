"""What the widgets share: their style, their scripts, and the picture that each leaves behind."""

from pathlib import Path
from typing import Any

from pokerlab.views.drawing import Picture


def asset(*names: str) -> str:
    """Scripts or stylesheets of this folder, joined: a widget's module cannot import another."""
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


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
