"""Make's Route panel: the spellings, Copy, and stepping through every route."""

from driver import button, idle, show
from playwright.sync_api import expect

from maze_core import all_routes, dumps, from_matrix


def open_room(page, side):
    maze = from_matrix([[0] * side] * side, start=(0, 0), goal=(side - 1, side - 1))
    show(page, "#" + dumps(maze, "link").strip().partition("#")[2])
    for name in "Route", "Positions", "From 0":
        button(page, name).click()
    return maze, page.locator("textarea.route")


def test_each_spelling_and_origin_can_be_copied(page):
    _, box = open_room(page, 2)
    for name, text in (
        ("Positions", "(0,0) (0,1) (1,1)"),
        ("From 1", "(1,1) (1,2) (2,2)"),
        ("Letters", "RD"),
        ("Triples", "(1,1,1) (1,2,2) (2,2,0)"),
    ):
        button(page, name).click()
        expect(box).to_have_value(text)
    button(page, "Copy").click()
    expect(page.get_by_text("Route copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text

    show(page, "#v=1&shape=hex&rows=4&cols=4")
    expect(button(page, "Triples")).to_be_disabled()
    expect(button(page, "Positions")).to_have_attribute("aria-pressed", "true")


def test_the_routes_are_counted_and_drawn_in_turn(page):
    maze, box = open_room(page, 3)
    routes, pictures = list(all_routes(maze)), set()
    for name, index in ("Count all routes", 0), ("Next route", 1), ("Next route", 2):
        button(page, name).click()
        expect(page.locator(".route-count")).to_contain_text(f"Route {index + 1} of 12")
        expect(box).to_have_value(" ".join(f"({maze.grid.place(cell)})" for cell in routes[index]))
        idle(page)
        pictures.add(page.locator(".picture canvas").first.screenshot())
    assert len(pictures) == 3
    for _ in range(3):
        button(page, "Previous route").click()
    expect(page.locator(".route-count")).to_contain_text("Route 12 of 12")
    caption = page.locator(".sentence")
    expect(caption).to_have_text(f"Route 12. Moves from start to goal: {len(routes[-1]) - 1}.")
    button(page, "Back to the solver’s route").click()
    expect(caption).to_contain_text("The search is over")
    button(page, "Count all routes").click()
    expect(page.locator(".route-count")).to_contain_text("Route 1 of 12")

    open_room(page, 6)  # another maze forgets the count
    button(page, "Count all routes").click()
    expect(page.locator(".route-count")).to_contain_text("Route 1 of more than 10,000")
