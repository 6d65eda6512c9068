"""Lighting groups, downloading a rule card and answering the quiz, in real JupyterLab."""

from playwright.sync_api import expect

LAYOUT = "import pokerlab as pl\npl.layout(pl.variant('Circle').with_rules(name='<b>Ring</b>'))"
QUIZ = "pl.quiz('Omaha Hold\\'em', hands=['Ah Kc 9d 4s', 'Qs Qd 7c 6c'], board='Qh 8h 5h 2h Jc')"
WAIT = {"timeout": 60_000}


def test_layout_and_quiz(jupyter):
    page = jupyter.run(LAYOUT, QUIZ)
    layout, quiz = page.locator(".pl-layout"), page.locator(".pl-quiz")

    def lit():
        return layout.locator("[data-lit=true]").evaluate_all("x => x.map(y => y.dataset.place)")

    expect(layout.locator("h3")).to_have_text("<b>Ring</b>: 281 legal hands of 5 cards", **WAIT)
    layout.locator("[data-place='common:0']").hover()
    assert lit()[:3] == ["common:0", "common:1", "common:7"]
    page.mouse.move(0, 0)
    layout.get_by_label("Legal groups").get_by_role("button").first.press("ArrowDown")
    assert lit()[:3] == ["common:1", "common:2", "common:3"]
    hands = layout.get_by_role("slider").evaluate(
        """slider => Array.from({length: slider.max}, (_, i) => {
            slider.value = i + 1;
            slider.dispatchEvent(new Event("input"));
            return [...document.querySelectorAll("[data-lit=true]")].map(x => x.dataset.place);
        })"""
    )
    assert len(set(map(tuple, hands))) == 56 and {len(hand) for hand in hands} == {5}

    with page.expect_download() as download:
        layout.get_by_label("Download the rule card as PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    saved = []
    page.on("download", note := lambda file: saved.append(file.suggested_filename))
    last = page.expect_download(lambda file: file.suggested_filename.endswith("rules.svg"))
    with last, jupyter.slow_kernel():
        layout.get_by_label("Download the diagram as SVG").dblclick()
        layout.get_by_label("Download the rule card as SVG").click()
    page.remove_listener("download", note)
    assert saved == ["b-ring-b-layout.svg", "b-ring-b-rules.svg"]

    quiz.get_by_role("button", name="Seat 0").press("Space")
    quiz.get_by_role("button", name="Answer").press("Enter")
    expect(quiz).to_contain_text("Seat 1 wins it. You picked seat 0", **WAIT)
    expect(quiz.locator("[data-plays]")).to_have_count(5)
    page.keyboard.press("Enter")
    expect(quiz.get_by_role("button", name="Answer")).to_be_visible(**WAIT)
    expect(quiz).to_contain_text("Score: 0 of 1")
