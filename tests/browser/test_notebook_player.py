"""A played search's HTML, as a notebook shows it with and without trust."""

from playwright.sync_api import expect

from maze_core import generate, solve

HTML = solve(generate(4, 5, seed=1)).play()._repr_html_()


def test_the_controls_pause_and_seek_the_search(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(HTML)
        page.get_by_label("Time").fill("3")
        state = "film => [film.animationsPaused(), film.getCurrentTime()]"
        assert page.locator("svg").evaluate(state) == [True, 3]
        page.get_by_role("button", name="Play / pause").click()
        assert not page.locator("svg").evaluate("film => film.animationsPaused()")
        expect(page.locator("img")).to_have_count(0)


def test_without_scripts_there_is_a_picture_and_no_control(browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.set_content(HTML)
        expect(page.locator("button, input")).to_have_count(0)
        assert page.locator("img").evaluate("image => image.naturalWidth") > 0
