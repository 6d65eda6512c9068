"""A first visit in a real browser, to a server that is already running on this machine.

    python scripts/visit.py URL TOKEN FOLDER

FOLDER is the one that the server serves. ``try_binder.sh`` and ``try_hub.py`` use this.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from jupyter_browser import _QUIET, WAIT, Jupyter, find_browser

# Nine hearts, three aces and three kings win for ace-king: 15 of the 44 unseen cards, or 34.1%.
FLUSH_DRAW = """"Texas Hold'em", hands=["Ah Kh", "Qs Qd"], board="2h 7h 9c 4s\""""
FROM_THE_CACHE = """
from pokerlab.probability.batch import kernels
stats = [x.stats for x in vars(kernels).values() if hasattr(x, "stats")]
loaded = sum(x.cache_hits.total() for x in stats)
compiled = sum(x.cache_misses.total() for x in stats)
assert loaded and not compiled, f"{loaded} kernels came from the cache; {compiled} were compiled"
"""

expect.set_options(timeout=WAIT * 1000)


@contextmanager
def chromium() -> Iterator[Browser]:
    if find_browser() is None:
        sys.exit("Chromium is not on PATH. On Debian: apt-get install chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=_QUIET)
        with browser:
            yield browser


def press(scope: Page | Locator, name: str) -> None:
    scope.get_by_role("button", name=name, exact=True).click()


def visit(jupyter: Jupyter, start: Path) -> None:
    """Deal, ask for odds in both places, and check that no kernel had to be compiled."""
    page = jupyter.open(start)
    stepper = page.locator(".pl-stepper:visible")
    for position in "123":
        press(stepper, "Next card")
        expect(stepper).to_have_attribute("data-position", position)
    press(stepper, "To the end")
    expect(stepper.locator(".pl-why")).to_contain_text(re.compile("wins|share"))
    print("The start notebook steps through a deal.", flush=True)

    jupyter.run(f"pl.what_if({FLUSH_DRAW})")
    share = page.locator(".pl-scene .pl-share[data-seat='0']")
    expect(share, "What if gave no odds").to_contain_text("exactly 15/44")
    # With the queen of clubs for the king there is no flush to draw to, and only three aces win.
    page.locator(".pl-scene [data-slot='seat:0:1']").click()
    press(page.get_by_role("dialog", name="Seat 0, card 2"), "queen of clubs")
    expect(share).to_contain_text("exactly 3/44")
    print("What if gives 15/44, and 3/44 after a card is swapped.", flush=True)

    jupyter.run(f"pl.step_through({FLUSH_DRAW}, policy='call')")
    press(page, "Live equity")
    page.get_by_label("Timeline").fill("14")
    expect(page.locator(".pl-live .pl-share").first).to_contain_text("34.1%")
    print("Live equity gives 34.1%.", flush=True)

    jupyter.run(FROM_THE_CACHE)
    print("Every kernel came from the cache.", flush=True)


if __name__ == "__main__":
    url, token, folder = sys.argv[1:]
    with chromium() as browser:
        visit(Jupyter(browser, url, token, Path(folder)), Path(folder, "start.ipynb").resolve())
