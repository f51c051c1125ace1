"""A round of drills on a small phone."""

from playwright.sync_api import expect

from tests.browser.axe import check_access


def test_a_round_survives_a_reload_and_going_back_and_its_misses_return(serve, player):
    me = player(serve(), viewport={"width": 390, "height": 664})
    page = me.page
    page.add_init_script("Math.random = () => 0.25")  # which seeds each round
    page.reload()

    def start(name):
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_role("heading", name="Question 1 of")).to_be_visible()
        return page.evaluate("history.state.drills.round.questions")

    page.goto(f"{me.server.address}/learn")
    page.get_by_role("link", name="Drills").tap()
    questions = start("Some of each")
    for number, question in enumerate(questions):
        expect(page.get_by_role("heading", name=f"Question {number + 1} of 8")).to_be_visible()
        wanted = [each for each in question["choices"] if each["right"] == (number >= 2)]
        for choice in wanted if question["needs_all"] else wanted[:1]:
            page.get_by_role("button", name=choice["label"], exact=True).tap()
        if question["needs_all"]:
            page.get_by_role("button", name="Check").tap()
        if number == 0:
            page.reload()
            page.go_back()
            expect(page.get_by_text("1 to try again")).to_be_visible()
            page.go_forward()
            check_access(page)
        verdict = "Right." if number >= 2 else "Not quite."
        expect(page.get_by_role("heading", level=2)).to_have_text(f"{verdict} {question['answer']}")
        expect(page.get_by_text(wanted[0]["reason"]).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.locator(".drills-onward button").tap()
    expect(page.get_by_role("heading", name="6 of 8 right")).to_be_visible()
    back = [each["key"] for each in start("Another round") if each["again"]]
    assert sorted(back, key=str) == sorted((each["key"] for each in questions[:2]), key=str)
