"""Lighting groups, downloading a rule card and answering the quiz, in real JupyterLab."""

from playwright.sync_api import expect

import pokerlab as pl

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

    layout.get_by_role("button", name="Show the rule card").click()
    card = layout.get_by_role("article", name="Rule card")
    expect(card).to_contain_text("<b>Ring</b>", **WAIT)
    expect(card.locator("ol").first.locator("li")).to_have_text(pl.variant("Circle").sheet.rules)
    card.locator("[data-term=flush]").hover()
    expect(page.get_by_role("tooltip")).to_contain_text(pl.glossary("flush"))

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
    expect(quiz).to_contain_text("Streak: 0 Best: 0 Score: 0 of 1")


def test_the_atlas_brings_a_chosen_game_into_view(jupyter):
    jupyter.resize(1366, 650)
    page = jupyter.run("import pokerlab as pl\npl.atlas()")
    for game in ("Molly", "Leduc"):
        page.locator(".pl-atlas").get_by_role("button", name=game, exact=True).click()
        expect(page.locator(".pl-layout h3")).to_contain_text(game, **WAIT)
        expect(page.locator(".pl-layout-picture")).to_be_in_viewport(ratio=0.99)


def test_a_question_and_its_answer_each_fit_a_laptop(jupyter):
    jupyter.resize(1366, 650)
    page = jupyter.run("import pokerlab as pl\npl.quiz('Tic-Tac-Toe', seed=1)")
    quiz = page.locator(".pl-quiz")
    expect(quiz.locator(".pl-picture > svg")).to_be_visible(**WAIT)
    for question in quiz.get_by_role("group", name="Who").all():
        question.get_by_role("button").first.press("Space")
    quiz.evaluate("x => x.scrollIntoView()")
    for part in (".pl-picture", ".pl-quiz-asking", ".pl-quiz-rules"):
        expect(quiz.locator(part)).to_be_in_viewport(ratio=0.99)
    quiz.get_by_role("button", name="Answer").click()
    expect(quiz.locator(".pl-quiz-decided")).to_contain_text("row, column or diagonal", **WAIT)
    for part in (".pl-picture", ".pl-quiz-verdict p", ".pl-quiz-decided", ".pl-quiz-score"):
        expect(quiz.locator(part).first).to_be_in_viewport(ratio=0.99)
