"""Play with seams, crossings, stairs and cells that have many ways."""

from itertools import pairwise

import pytest
from driver import PHONE, address_with, button, show
from playwright.sync_api import expect

from maze_core import solve

KEYS = ["ArrowRight", "c", "ArrowDown", "z", "ArrowLeft", "q", "ArrowUp", "e"]
ALL_AT_ONCE = "rows=6&cols=7&wrap=torus&floors=2&weave=1&seed=2"


def start(page, query):
    maze = show(page, f"#v=1&{query}&view=play")
    expect(page.locator("body")).to_have_attribute("data-play", "playing")
    return maze


def press_for(page, maze, move):
    bearing = maze.grid.layout.bearing(*move)
    page.keyboard.press("x" if bearing is None else KEYS[round(bearing / 45) % 8])


def expect_moves(page, count):
    expect(page.locator(".spoken")).to_contain_text(f"Move {count}.")


@pytest.mark.parametrize(
    ("query", "kinds"),
    [
        (ALL_AT_ONCE + "&fog=1", {"plain", "seam", "stair", "tunnel"}),
        ("shape=octagon&rows=5&cols=5&floors=2", {"plain", "stair"}),
        ("shape=organic&rows=5&cols=6", {"plain"}),
    ],
)
def test_win_by_keyboard_with_a_reload_on_the_way(page, query, kinds):
    maze = start(page, query)
    moves = list(pairwise(solve(maze).path))
    assert {maze.grid.layout.kind(*move) for move in moves} == kinds
    for count, move in enumerate(moves):
        if count == len(moves) - 1:
            expect_moves(page, count)
            page.reload()
            expect_moves(page, count)
        press_for(page, maze, move)
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()


def test_stairs_by_button_and_by_a_tap_and_a_seam_by_a_drag(visit):
    page = visit(**PHONE)
    maze = start(page, "rows=3&cols=4&floors=2&braid=1")
    expect(page.locator(".game-bar")).to_contain_text("Floor 1 of 2")
    expect(button(page, "Stairs")).to_be_disabled()
    ((foot, _),) = maze.grid.layout.stairs
    start(page, f"rows=3&cols=4&floors=2&braid=1&start={maze.grid.place(foot)}")
    button(page, "Stairs").tap()
    expect(page.locator(".game-bar")).to_contain_text("Floor 2 of 2")
    expect(page.locator(".spoken")).to_contain_text("stairs down")
    page.touchscreen.tap(*player_on_screen(page))
    expect(page.locator(".game-bar")).to_contain_text("Floor 1 of 2")

    start(page, "rows=1&cols=4&wrap=cylinder&braid=1")
    x, y = player_on_screen(page)
    session = page.context.new_cdp_session(page)
    for kind, points in (("Start", [x]), ("Move", [x - 60]), ("End", [])):
        touches = [{"x": at, "y": y} for at in points]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(page.locator("body")).to_have_attribute("data-play", "won")


def player_on_screen(page):
    """The middle of all that has the player's colour."""
    return page.locator("canvas").evaluate(
        """async canvas => {
            for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
            const {width, height} = canvas, box = canvas.getBoundingClientRect();
            const {data} = canvas.getContext('2d').getImageData(0, 0, width, height);
            const own = [];
            for (let i = 0; i < data.length; i += 4)
                if (data[i] === 18 && data[i + 1] === 120 && data[i + 3] === 255) own.push(i / 4);
            const mean = of => own.reduce((sum, i) => sum + of(i), 0) / own.length;
            const ratio = box.width / width;
            return [box.x + mean(i => i % width) * ratio, box.y + mean(i => i / width) * ratio];
        }"""
    )


def test_a_twist_gives_way_and_is_then_disabled_with_its_reason(page):
    start(page, "rows=7&cols=7&weave=1&wrap=torus")
    button(page, "Hexagons").click()
    expect(page.locator(".notice")).to_contain_text(
        "Bridges are now off. A torus of hexagons needs"
    )
    address_with(page, "rows=8")
    expect(button(page, "Bridges")).to_be_disabled()
    expect(page.get_by_text("Only squares can have bridges.")).to_be_visible()
