"""The editor's palette: what it offers, and the room that it leaves the maze."""

import pytest
from driver import PHONE, button, field, idle, show
from playwright.sync_api import expect

PLAIN = "#v=1&rows=6&cols=8"
TOOLS = ["Wall", "Erase", "Ground", "Start", "Goal", "± Entrance", "± Exit", "Pan"]
LOCK_TOOLS = ["Door", "Key", "red circle", "blue square"]


def edit(page, link):
    show(page, link)
    button(page, "Edit").click()
    expect(button(page, "Done")).to_be_visible()
    idle(page)


def test_lock_tools_come_with_the_first_lock_or_with_a_maze_that_has_one(page):
    edit(page, PLAIN)
    for name in LOCK_TOOLS:
        expect(button(page, name)).to_have_count(0)
    button(page, "Add a lock").press("Enter")
    expect(button(page, "Door")).to_be_focused()
    expect(page.locator(".palette .hint")).to_contain_text("Door Tap a passage")
    button(page, "Done").click()
    button(page, "Edit").click()
    expect(button(page, "Add a lock")).to_be_visible()
    button(page, "Done").click()

    edit(page, PLAIN + "&locks=1")
    for name in LOCK_TOOLS:
        expect(button(page, name)).to_be_visible()
    expect(button(page, "Add a lock")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(375, 553), (360, 640), (390, 664)])
def test_on_a_phone_every_tool_is_in_view_and_leaves_the_maze_still(visit, width, height):
    page = visit(**PHONE | {"viewport": {"width": width, "height": height}})
    for link, tools in [(PLAIN + "&weave=0.5", TOOLS), (PLAIN + "&locks=2", TOOLS + LOCK_TOOLS)]:
        edit(page, link)
        canvas = page.locator("canvas").bounding_box()
        for name in tools:
            button(page, name).tap()
            expect(button(page, name)).to_have_attribute("aria-pressed", "true")
            if name in TOOLS:
                expect(page.locator(".palette .hint strong")).to_have_text(name)
            expect(field(page.locator(".palette"), "Cost")).to_have_count(int(name == "Ground"))
            assert page.locator("canvas").bounding_box() == canvas, name
            for each in (name, "Undo", "Done"):
                expect(button(page, each)).to_be_in_viewport(ratio=1)
            for part in page.locator("html, main").all():
                assert part.evaluate("part => part.scrollWidth") <= width
        button(page, "Options").tap()
        for each in ("Undo", "Done"):
            expect(button(page, each)).to_be_in_viewport(ratio=1)
        button(page, "Done").tap()
