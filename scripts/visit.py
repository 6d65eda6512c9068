"""A first visit in a real browser, to a server that is already running on this machine.

    python scripts/visit.py URL TOKEN FOLDER

FOLDER is the clone that the server serves. ``try_binder.sh`` and ``try_hub.py`` use this.
"""

import re
import sys
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from jupyter_browser import CARD, WAIT, App, Jupyter, chromium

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


def press(scope: Page | Locator, name: str) -> None:
    scope.get_by_role("button", name=name, exact=True).click()


def go_round(page: Page) -> None:
    """From the app to the start notebook, and by its link to the app again."""
    expect(page.locator(CARD).first).to_be_visible()
    with page.expect_popup() as notebooks:
        page.get_by_role("link", name="Notebooks").click()
    with notebooks.value.expect_popup() as again:
        notebooks.value.get_by_role("link", name="Open the lab in its own window").click()
    expect(again.value.locator(CARD).first).to_be_visible()
    for opened in (again.value, notebooks.value):
        opened.close()
    print("The app opens on cards, and it and the start notebook lead to each other.", flush=True)


def visit(jupyter: Jupyter, start: Path) -> None:
    """Deal, ask for odds in both places, and check that no kernel had to be compiled."""
    page = jupyter.open(start)
    stepper = page.locator(".pl-stepper:visible")
    expect(stepper.locator(CARD).first).to_be_visible()
    dealt = int(stepper.get_attribute("data-position"))
    press(stepper, "Next card")
    expect(stepper).not_to_have_attribute("data-position", str(dealt))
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
    press(page, "Odds")
    page.get_by_label("Timeline").fill("14")
    expect(page.locator(".pl-live .pl-share").first).to_contain_text("34.1%")
    print("Live equity gives 34.1%.", flush=True)

    jupyter.run(FROM_THE_CACHE)
    print("Every kernel came from the cache.", flush=True)


if __name__ == "__main__":
    url, token, folder = sys.argv[1:]
    with chromium() as browser:
        app = App(browser, url, token)
        app.page.goto(f"{url}?token={token}")
        go_round(app.page)
        app.close()
        start = Path(folder, "notebooks/start.ipynb").resolve()
        visit(Jupyter(browser, url, token, Path(folder)), start)
