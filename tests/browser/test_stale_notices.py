"""A notice goes when what it speaks of has changed."""

from driver import button, enter, go, idle, show
from playwright.sync_api import expect

WITH_OWN_START = "#v=1&rows=8&cols=8&start=7,7"


def offer_undo(page):
    show(page, WITH_OWN_START)
    enter(page, "Rows", 4)
    undo = button(page.locator(".notices"), "Undo")
    expect(undo).to_be_visible()
    return undo


def test_an_undo_goes_with_the_next_change(page):
    undo = offer_undo(page)
    button(page, "New maze").first.click()
    idle(page)
    expect(undo).to_have_count(0)


def test_an_undo_goes_when_a_link_replaces_its_maze(page):
    undo = offer_undo(page)
    show(page, "#v=1&rows=5&cols=5")
    expect(undo).to_have_count(0)


def test_an_undo_outlasts_a_change_that_was_refused(page):
    undo = offer_undo(page)
    go(page, "#v=1&gen=nonesuch")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(undo).to_be_visible()


def test_an_error_does_not_follow_to_another_view(page):
    show(page, "#v=1&rows=3&cols=3")
    go(page, "#v=1&gen=nonesuch")
    expect(page.get_by_role("alert")).to_be_visible()
    button(page.get_by_role("navigation"), "Solve").click()
    expect(page.get_by_role("alert")).to_have_count(0)
