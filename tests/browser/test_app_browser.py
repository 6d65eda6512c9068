"""The app, from a link to a card, and on to the notebooks."""

import json
import signal
import sys
import time
from urllib.parse import parse_qs, quote, urlsplit

import psutil
import pytest
from jupyter_browser import CARD, WAIT, App, served
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def kernels(app):
    listed = app.page.request.get(f"{app.url}api/kernels?token={app.token}")
    return {kernel["id"] for kernel in listed.json()}


def kernel_of(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def until(holds):
    deadline = time.monotonic() + WAIT
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def query(page):
    return parse_qs(urlsplit(page.url).query)


def test_the_address_leads_to_cards_with_no_click_and_leaving_stops_the_kernel(app):
    page = app.visit()
    expect(page.locator(CARD).first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next card")).to_be_in_viewport(ratio=1)
    assert "import" not in page.locator("body").inner_text()
    assert page.title() == "Texas Hold'em · pokerlab"
    assert app.token not in page.url

    for theme, paper in (("dark", "rgb(17, 17, 17)"), ("light", "rgb(255, 255, 255)")):
        app.theme(theme)
        expect(page.locator("body")).to_have_css("background-color", paper)

    # Odds come from a thread, and the address follows the tab.
    page.get_by_role("tab", name="What if").click()
    expect(page.locator(".pl-scene .pl-share[data-seat='0']")).to_contain_text("%")
    assert query(page) == {"game": ["Texas Hold'em"], "tab": ["what-if"]}

    kernel = kernel_of(page)
    assert kernel in kernels(app)
    page.goto(f"{app.url}api")
    until(lambda: kernel not in kernels(app))


def test_without_the_token_there_is_no_entry_and_signing_in_keeps_the_link(app):
    page, link = app.page, f"{app.url}pokerlab-app?game=orbit&tab=PLAY&theme=dark"
    for address in (f"{link}&token=wrong", link):
        page.goto(address)
        assert urlsplit(page.url).path == "/login"
    assert page.request.get(f"{app.url}api/kernels").status == 403

    page.locator("#password_input").fill(app.token)
    page.keyboard.press("Enter")
    expect(page.locator(".pl-lab")).to_have_attribute("data-game", "Orbit")
    expect(page.locator(".pl-lab")).to_have_attribute("data-tab", "Play")
    expect(page.locator(CARD).first).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")


def test_a_wrong_link_is_only_text_and_a_lost_kernel_asks_for_a_reload(app):
    game = """<img src=x id=stray>'")\\"""
    page = app.visit(f"?game={quote(game)}&tab=../start.ipynb")
    expect(page.locator(CARD).first).to_be_visible()
    expect(page.locator(".pl-lab")).to_contain_text("<img src=x id=stray>")
    expect(page.locator(".pl-lab")).to_contain_text("There is no tab '../start.ipynb'")
    assert page.locator("#stray").count() == 0

    page.request.delete(f"{app.url}api/kernels/{kernel_of(page)}?token={app.token}")
    expect(page.get_by_role("button", name="Reload the page")).to_be_visible()
    assert "Run All Cells" not in page.locator("body").inner_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C is not a signal there")
def test_under_a_base_url_the_app_and_the_notebooks_lead_to_each_other_until_ctrl_c(browser):
    with served("--ServerApp.base_url", "/user/ada/", "--game", "Razz") as server:
        until(lambda: "The app is at" in server.log.read_text("utf-8"))
        printed = server.log.read_text("utf-8").split("The app is at ")[1].split()[0]
        assert printed == f"{server.url}pokerlab-app?game=Razz&token={server.token}"
        assert server.url.startswith("http://127.0.0.1:")

        app = App(browser, server.url, server.token)
        app.page.goto(printed)
        with app.page.expect_popup() as opened:
            app.page.get_by_role("link", name="Notebooks").click()
        notebooks = opened.value
        with notebooks.expect_popup() as opened:
            notebooks.get_by_role("link", name="Open the lab in its own window").click()
        expect(opened.value.locator(CARD).first).to_be_visible()
        assert opened.value.url == f"{server.url}pokerlab-app?game=Razz&tab=learn"
        assert "Jupyter news" not in notebooks.locator("body").inner_text()
        assert app.outside == []

        started = psutil.Process(server.process.pid).children()
        assert len(started) >= 2
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(WAIT) == 0
        assert not any(process.is_running() for process in started)
        expect(app.page.get_by_role("button", name="Reload the page")).to_be_visible()
        app.page.context.close()
