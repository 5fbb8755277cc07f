"""The maze has most of the window in every kind of game, and no control is covered."""

import pytest
from driver import PHONE, Aimed, button, expect_maze, go, idle
from playwright.sync_api import expect
from test_journey import win
from test_play import expect_play, start

from maze_core import loads

SIZES = [(375, 553), (360, 640), (390, 664), (667, 375), (1366, 650)]
LARGEST_CELL_PIXELS = 110
GAMES = [
    "level=1",
    "level=30",  # locks
    "level=31",  # floors, and a lesson's longer title
    "level=35",  # locks and floors
    "level=27",  # fog
    "level=43",  # hexagons and guards
    "level=59",  # guards and a rival
    "day=2026-03-01",
    "rows=10&cols=10&seed=1&game=adventure",  # with the offer of guards
    "rows=14&cols=14&locks=6&floors=2&oneway=1",
]
# The buttons that are off the screen, under something else, or too small for a finger.
OUT_OF_REACH = """least => [...document.querySelectorAll(".middle button, .foot button")]
    .filter(button => button.checkVisibility())
    .filter(button => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const isOnTop = share => button.contains(
            document.elementFromPoint(x + width * share, y + height * share));
        return Math.min(width, height) < least || ![0.15, 0.5, 0.85].every(isOnTop);
    })
    .map(button => button.ariaLabel ?? button.textContent)"""


def visit_at(visit, width, height):
    return visit(
        **(PHONE if width < 900 else {}) | {"viewport": {"width": width, "height": height}}
    )


def check_room(page, state):
    idle(page)
    window, box = page.viewport_size, page.locator("canvas").bounding_box()
    assert box["height"] >= 2 / 3 * window["height"], state
    assert box["y"] + box["height"] <= window["height"], state
    assert page.evaluate("document.documentElement.scrollWidth") == window["width"], state
    assert page.evaluate(OUT_OF_REACH, 44 if window["width"] < 900 else 24) == [], state
    for name in ("Share", "Options"):
        expect(button(page, name).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_maze_fills_two_thirds_of_the_height_in_every_kind_of_game(visit, width, height):
    page = visit_at(visit, width, height)
    for game in GAMES:
        maze = start(page, f"#v=1&{game}&view=play")
        check_room(page, game)
        picture = Aimed(page, maze)
        left, top, right, bottom = picture.image.getbbox()
        share = max((right - left) / picture.image.width, (bottom - top) / picture.image.height)
        assert share > 2 / 3 or picture.scale == LARGEST_CELL_PIXELS, game


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_win_and_a_loss_leave_the_maze_its_room_and_cover_no_control(visit, width, height):
    page = visit_at(visit, width, height)
    go(page, "#v=1&level=1&view=play")
    expect_play(page, "playing")
    page.keyboard.press("h")  # for the longest result
    win(page, "#v=1&level=1")
    check_room(page, "won")
    start(page, "#v=1&rows=1&cols=3&rival=tremaux&view=play")
    page.keyboard.press("ArrowUp")
    expect_play(page, "lost")
    check_room(page, "lost")


def test_on_a_phone_the_legend_the_link_and_the_way_out_are_one_press_away(visit):
    page = visit_at(visit, 375, 553)
    maze = start(page, "#v=1&level=43&view=play")
    expect(page.get_by_role("navigation")).to_have_count(0)
    button(page, "Options").tap()
    expect(page.locator(".legend")).to_contain_text("guard")
    for part in (page.locator(".legend"), button(page, "Sound")):
        expect(part).to_be_in_viewport(ratio=1)
    button(page, "Options").tap()
    expect_maze(page, maze)
    button(page, "Share").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert loads(page.evaluate("navigator.clipboard.readText()")) == maze
    button(page, "Map").tap()
    expect(button(page.get_by_role("navigation"), "Play")).to_be_in_viewport()
