"""What the widgets say once their kernel has gone."""

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=60_000)

ALONE = ("step_through('Orbit')", "quiz()", "layout('Orbit')", "atlas()", "family_tree()")


@pytest.mark.parametrize("action", ["restartKernel", "shutdown"])
def test_every_widget_says_how_to_wake_it(jupyter, action):
    alone = [f"pl.{call}" for call in (*ALONE, "what_if()", "lab()")]
    page = jupyter.run("import pokerlab as pl\npl.lab('Orbit')", *alone)
    page.get_by_role("tab", name="Write your own").first.click()
    ready, notices = page.locator(".pl-ready"), page.locator(".pl-asleep:visible")
    expect(ready).to_be_visible()
    expect(page.locator(".pl-what-if")).to_be_visible()
    expect(page.get_by_role("button", name="Next card")).to_have_count(2)
    expect(notices).to_have_count(0)
    jupyter.kernel(action)
    expect(notices).to_have_count(1 + len(alone))
    expect(notices.first).to_contain_text("Run All Cells")
    expect(ready).to_be_hidden()

    page.get_by_label("Rules of your game").fill("# Rescued")
    with page.expect_download() as saved:
        page.locator(".pl-editor").get_by_role("button", name="Download").click()
    assert saved.value.path().read_text(encoding="utf-8") == "# Rescued"
