"""How quickly the app opens and the widgets answer a click, measured in Chromium.

Run: python benchmarks/browser.py. A click is timed to the next painted frame, in JupyterLab.
"""

import statistics
import sys
import time
from pathlib import Path

import nbformat

sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[1] / "tests")]

from jupyter_browser import CARD, App, Jupyter, chromium, find_browser, served  # noqa: E402
from loading import DATABASE, family_text  # noqa: E402

STEPS, BRANCHES, VISITS = 60, 20, 5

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


def opening(browser, server) -> list[tuple[str, str, str]]:
    """From an address to something to press. Each visit has a new kernel and an empty cache."""
    peer = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(_PEER)])
    peer.metadata.kernelspec = {"name": "python3", "display_name": "Python", "language": "python"}
    nbformat.write(peer, server.folder / "peer.ipynb")

    def timed(path: str, sign: str) -> str:
        times = []
        for _ in range(VISITS):
            app = App(browser, server.url, server.token)
            start = time.perf_counter()
            app.page.goto(f"{server.url}{path}?token={server.token}", wait_until="commit")
            app.page.wait_for_selector(sign)
            app.page.wait_for_selector("#loading", state="hidden")
            times.append(time.perf_counter() - start)
            app.close()
        return f"median {statistics.median(times):.1f} s, the first {times[0]:.1f} s"

    # The app goes first, so that its first visit is also the server's.
    ours, bare = timed("pokerlab-app", CARD), timed("voila/render/peer.ipynb", ".peer button")
    return [
        ("From an address to a bare button in Voilà, for comparison", bare, ""),
        ("From the app's address to the first card", ours, "under 5 s"),
    ]


def rows() -> list[tuple[str, str, str]]:
    """The work, its measured time and its target."""
    if find_browser() is None:
        return [("Repaints in the browser", "not measured: Chromium is not on PATH", "")]
    with served() as server, chromium() as browser:
        found = opening(browser, server)
        jupyter = Jupyter(browser, server.url, server.token, server.folder)

        def timed(code: str, root: str, target: str, count: int, *press: str) -> str:
            page = jupyter.run(f"import pokerlab as pl\n{code}")
            page.wait_for_selector(f"{root} {target}")
            for label in press:
                page.get_by_role("button", name=label, exact=True).click()
                page.wait_for_timeout(5000)  # for Numba to load
            times = sorted(page.evaluate(_TIMED, [root, target, count]))
            slow = times[round(0.95 * (len(times) - 1))]
            return f"median {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms"

        peer = timed(_PEER, ".peer", "button", STEPS)
        found.append(("A bare ipywidgets button and label, for comparison", peer, ""))
        odds = ("Odds", "Chart the chances")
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
            found.append((work, step, "under 60 ms"))
        (jupyter.folder / "games.md").write_text(family_text(DATABASE), encoding="utf-8")
        closed = "[aria-expanded=false] .pl-tree-fold"
        branch = timed("pl.family_tree(pl.load('games.md'))", ".pl-tree", closed, BRANCHES)
        found.append((f"Open a branch of a tree of {DATABASE:,} games", branch, "under 300 ms"))
    return found


if __name__ == "__main__":
    for row in rows():
        print("{:<60}{:<36}{}".format(*row))
