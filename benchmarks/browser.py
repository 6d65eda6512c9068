"""How quickly the widgets answer a click, measured in Chromium on real JupyterLab.

Run: python benchmarks/browser.py. Each time runs from the click to the next painted frame.
"""

import statistics
import sys
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[1] / "tests")]

from jupyter_browser import find_browser, jupyter_lab  # noqa: E402
from loading import DATABASE, family_text  # noqa: E402

STEPS, BRANCHES = 60, 20

# A timer set from an animation frame runs once that frame has been painted.
_TIMED = """async ([root, target, count]) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const widget = document.querySelector(root), times = [];
    for (let click = 0; click < count; click++) {
        await new Promise((done) => setTimeout(done, 60));
        const control = [...widget.querySelectorAll(target)].at(0);
        if (!control) break;
        const changed = new Promise((done) => new MutationObserver((_, watch) => {
            watch.disconnect();
            done();
        }).observe(widget, { subtree: true, childList: true, characterData: true }));
        const start = performance.now();
        control.click();
        await changed;
        await painted();
        times.push(performance.now() - start);
    }
    return times;
}"""
_PEER = """
import ipywidgets
button, label = ipywidgets.Button(), ipywidgets.HTML("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label]).add_class("peer")
"""


def rows() -> list[tuple[str, str, str]]:
    """The work, its measured time and its target."""
    if find_browser() is None:
        return [("Repaints in the browser", "not measured: Chromium is not on PATH", "")]
    with jupyter_lab() as jupyter:

        def timed(code: str, root: str, target: str, count: int, *press: str) -> str:
            page = jupyter.run(f"import pokerlab as pl\n{code}")
            page.wait_for_selector(f"{root} {target}")
            for label in press:
                page.get_by_role("button", name=label).click()
                page.wait_for_timeout(5000)  # for Numba to load
            times = sorted(page.evaluate(_TIMED, [root, target, count]))
            slow = times[round(0.95 * (len(times) - 1))]
            return f"median {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms"

        peer = timed(_PEER, ".peer", "button", STEPS)
        found = [("A bare ipywidgets button and label, for comparison", peer, "")]
        odds = ("Live equity", "Chart the chances")
        for game, players, press in (
            ("Orbit", 8, ()),
            ("Texas Hold'em", 23, ()),
            ("Seven Card Stud", 6, odds),
        ):
            # The last steps of a deal have the most cards to draw, and the showdown.
            code = (
                f"game = pl.Game({game!r}, {players}, seed=1, policy='call').finish()\n"
                f"pl.step_through(game.goto(len(game.events) - {STEPS}))"
            )
            step = timed(code, ".pl-stepper", ".pl-moves .pl-primary", STEPS, *press)
            work = f"A step of {game}, {players} seats" + ", with live odds" * bool(press)
            found.append((work, step, "under 100 ms"))
        (jupyter.folder / "games.md").write_text(family_text(DATABASE), encoding="utf-8")
        closed = "[aria-expanded=false] .pl-tree-fold"
        branch = timed("pl.family_tree(pl.load('games.md'))", ".pl-tree", closed, BRANCHES)
        found.append((f"Open a branch of a tree of {DATABASE:,} games", branch, "under 300 ms"))
    return found


if __name__ == "__main__":
    for row in rows():
        print("{:<54}{:<36}{}".format(*row))
