"""Learn on a maze with locks. What is drawn for export is tested in tests/core."""

from driver import button, show
from playwright.sync_api import expect


def test_a_search_says_which_keys_it_holds(page):
    show(page, "#v=1&rows=7&cols=9&seed=3&locks=3&solver=astar&view=learn&step=190")
    expect(page.get_by_text("Take 3,2 ■ from the heap")).to_contain_text("found with no keys too")
    expect(page.locator(".copies [aria-pressed=true] svg")).to_have_accessible_name("blue square")
    button(page, "No keys").click()
    expect(button(page, "No keys")).to_have_attribute("aria-pressed", "true")

    button(page, "Predict").click()
    page.locator(".choices button", has_text="●■").click()
    expect(page.locator(".reason")).to_contain_text("Yes. 0,3 ●■")
