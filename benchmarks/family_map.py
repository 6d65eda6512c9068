"""How quickly the family map answers, measured in Chromium on real JupyterLab.

Run: python benchmarks/family_map.py [GAMES]. A time runs from the action to the next painted frame.
"""

import statistics
import sys
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[1] / "tests")]

from jupyter_browser import find_browser, jupyter_lab  # noqa: E402
from loading import DATABASE, family_text  # noqa: E402

TIMES = 20

_TIMED = """async (count) => {
    const $ = (selector) => document.querySelector(`.pl-tree ${selector}`);
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const set = (label, value) => {
        const control = $(`[aria-label="${label}"]`);
        control.value = value(control);
        control.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const actions = [
        (turn) => $(turn % 2 ? ".pl-map-trail button" : ".pl-map-legend button").click(),
        (turn) => set("Mechanism", (box) => box.options[(turn + 1) % count].value),
        (turn) => set("Search games", () => ["e", "ho", "stud", ""][turn % 4]),
    ];
    const all = [];
    for (const act of actions) {
        const times = [];
        for (let turn = 0; turn < count; turn++) {
            await pause(400);
            const start = performance.now();
            act(turn);
            await painted();
            times.push(performance.now() - start);
        }
        all.push(times);
    }
    return all;
}"""
_WORK = ("Zoom in or out on", "Light a mechanism on", "Search")


def rows(count: int = DATABASE) -> list[tuple[str, str, str]]:
    """The work, its measured time and its target."""
    if find_browser() is None:
        return [("The family map", "not measured: Chromium is not on PATH", "")]
    found = []
    with jupyter_lab() as jupyter:
        (jupyter.folder / "games.md").write_text(family_text(count), encoding="utf-8")
        page = jupyter.run("import pokerlab as pl\npl.family_tree(pl.load('games.md'))")
        page.wait_for_selector(".pl-map-names text")
        page.locator(".pl-map-view").scroll_into_view_if_needed()
        for work, times in zip(_WORK, page.evaluate(_TIMED, TIMES), strict=True):
            slow = sorted(times)[round(0.95 * (TIMES - 1))]
            measured = f"median {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms"
            found.append((f"{work} a map of {count:,} games", measured, "under 300 ms"))
        start = time.perf_counter()
        with page.expect_download():
            page.get_by_role("button", name="Poster").click()
        found.append(
            (f"A PDF poster of {count:,} games", f"{time.perf_counter() - start:.1f} s", "")
        )
    return found


if __name__ == "__main__":
    for row in rows(*map(int, sys.argv[1:2])):
        print("{:<54}{:<36}{}".format(*row))
