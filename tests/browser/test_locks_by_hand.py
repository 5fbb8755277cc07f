"""Keys and doors, from the editor's pen to the end of a game."""

from dataclasses import replace

from driver import Picture, button, expect_maze, field, go, idle, show
from playwright.sync_api import expect

from maze_core.model.locks import Locks

EAST = (0.45, 0)


def test_a_level_is_drawn_and_then_played(page):
    maze = show(page, "#v=1&rows=1&cols=6&start=0,1")
    button(page, "Edit").click()
    idle(page)
    place = page.locator("canvas").bounding_box()
    button(page, "Add a lock").click()
    button(page, "blue square").click()
    idle(page)
    assert page.locator("canvas").bounding_box() == place
    at = Picture(page, maze).on_screen

    def drag(start, end):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()

    def expect_locks(keys, doors):
        expect_maze(page, replace(maze, locks=Locks(keys, doors)))

    page.mouse.click(*at(3, EAST))
    expect(page.locator(".outcome")).to_contain_text("Place a key")
    drag(at(3, EAST), at(2, EAST))
    expect_locks({}, {(2, 3): 1})
    button(page, "Key").click()
    page.mouse.click(*at(4))
    expect(page.locator(".outcome")).to_contain_text("Out of reach")
    button(page, "red circle").click()
    drag(at(4), at(0))
    expect_locks({0: 1}, {(2, 3): 1})
    button(page, "Undo").click()
    expect_locks({4: 1}, {(2, 3): 1})
    button(page, "Redo").click()
    expect_locks({0: 1}, {(2, 3): 1})

    idle(page)
    go(page, page.evaluate("location.hash") + "&view=play")
    expect(page.locator("body")).to_have_attribute("data-play", "playing")
    expect(field(page, "Race against")).to_be_disabled()
    ring = page.locator(".game-status")
    page.locator("canvas").focus()
    page.keyboard.press("Shift+ArrowRight")
    expect(ring).to_contain_text("This door needs the blue square key.")
    expect(ring.get_by_role("img")).to_have_count(0)
    page.keyboard.press("Shift+ArrowLeft")
    expect(ring.get_by_role("img", name="blue square")).to_be_visible()
    page.keyboard.press("Shift+ArrowRight")
    expect(page.get_by_text("8 moves, and the best route has 6.")).to_be_visible()
