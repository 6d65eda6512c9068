"""Telling people about long work, without leaving a trace in a notebook's output."""

import sys
import time
from functools import cache
from typing import Any, Self

PATIENCE = 1.0  # seconds of work before a bar appears
_REPAINT = 0.15

# A widget's model comes to life without being displayed, so this floats over the page and no
# cell gets an output that could be saved or compared.
_TOAST = """
export default {
  initialize({ model }) {
    const box = document.createElement("div");
    const label = document.createElement("div");
    const bar = document.createElement("progress");
    box.className = "pokerlab-progress";
    box.setAttribute("role", "status");
    box.style.cssText = `position: fixed; right: 24px; bottom: 40px; z-index: 10000; width: 280px;
      padding: 10px 14px; border-radius: 6px; pointer-events: none;
      font: 14px var(--jp-ui-font-family, sans-serif); color: var(--jp-ui-font-color1, #111);
      background: var(--jp-layout-color1, #fff); border: 1px solid var(--jp-border-color1, #999)`;
    bar.style.width = "100%";
    box.append(label, bar);
    let timer;
    const paint = () => {
      label.textContent = model.get("text");
      if (model.get("done") < 0) bar.removeAttribute("value");
      else bar.value = model.get("done");
      clearTimeout(timer);
      if (!model.get("text")) return box.remove();
      document.body.append(box);
      timer = setTimeout(() => box.remove(), 30000); // in case the kernel has died
    };
    model.on("change:text", paint);
    paint();
    return () => box.remove();
  },
};
"""


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@cache
def _toast_class() -> Any:
    import anywidget
    import traitlets

    class Toast(anywidget.AnyWidget):
        _esm = _TOAST
        text = traitlets.Unicode("").tag(sync=True)
        done = traitlets.Float(-1.0).tag(sync=True)

    return Toast


class Progress:
    """A bar for work of ``total`` steps. It appears only once the work proves slow."""

    def __init__(self, label: str, total: int, *, show: bool = True) -> None:
        self._label, self._total, self._done = label, max(total, 1), 0
        self._due = time.monotonic() + PATIENCE if show else float("inf")
        self._toast: Any = None
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def advance(self, steps: int) -> None:
        self._done += steps
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + _REPAINT
        done = min(self._done / self._total, 1.0)
        if in_notebook():
            self._float(f"{self._label}: {done:.0%}", done)
        elif sys.stderr is not None and sys.stderr.isatty():
            line = f"{self._label} [{'#' * round(20 * done):-<20}] {done:.0%}"
            self._width = len(line)
            print("\r" + line, end="", file=sys.stderr, flush=True)

    def announce(self) -> None:
        """Show the label now, for work whose length is unknown."""
        if in_notebook():
            self._float(self._label, -1.0)
        elif sys.stderr is not None:
            print(self._label, file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._toast is not None:
            self._toast.text = ""
            self._toast.close()
            self._toast = None
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def _float(self, text: str, done: float) -> None:
        if self._toast is None:
            self._toast = _toast_class()(text=text, done=done)
        self._toast.done, self._toast.text = done, text
