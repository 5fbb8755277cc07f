"""The journey by finger, on a small phone."""

import json
from itertools import pairwise

import pytest
from driver import Aimed, button, go, idle
from oracle import network
from playwright.sync_api import expect
from recorded import FIXTURES
from test_journey import win
from test_play import expect_moves, expect_play, start, store, stored
from test_touch import SMALL_PHONE, Fingers

from maze_core import solve

LEVEL_1 = "#v=1&level=1&view=play"


def test_a_drag_stops_at_a_wall_and_follows_a_corridor(visit):
    page = visit(**SMALL_PHONE)
    maze = start(page, LEVEL_1)
    path, passages, fingers = solve(maze).path, network(maze), Fingers(page)
    for moves, (cell, onward) in enumerate(pairwise(path)):
        at, (x, y) = Aimed(page, maze).on_screen, maze.grid.layout.center(cell)
        for beyond in set(maze.grid.neighbors(cell)) - set(passages[cell]):
            to_x, to_y = maze.grid.layout.center(beyond)
            shares = (0, 0.4, 0.8, 1.2, 1.45)
            fingers.drag(*(at(cell, ((to_x - x) * n, (to_y - y) * n)) for n in shares))
            idle(page)
            assert page.locator(".outcome").text_content().endswith(f"Moves {moves}")
        fingers.drag(at(cell), at(onward))
        expect_moves(page, moves + 1)
    expect_play(page, "won")


def test_a_double_tap_on_retry_only_retries(visit):
    page = visit(**SMALL_PHONE)
    start(page, LEVEL_1)
    win(page, LEVEL_1)
    box, fingers = button(page, "Retry").bounding_box(), Fingers(page)
    for _ in range(2):
        fingers.drag((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        expect_play(page, "playing")
        idle(page)
    expect(page.locator(".spoken")).not_to_contain_text("Hint")
    assert stored(page, "game") == []
    fingers.now += 1
    fingers.drag((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    expect(page.locator(".spoken")).to_contain_text("Hint")


@pytest.mark.parametrize("won", [0, 34])
def test_the_map_opens_at_the_next_level(visit, won):
    page = visit("#v=1&view=games", **SMALL_PHONE)
    expect(button(page, "Start the journey")).to_be_in_viewport()
    levels = {number + 1: {"stars": 3, "ms": 900, "moves": 9} for number in range(won)}
    store(page, "results", {"results": {"levels": levels, "days": {}, "bests": {}}})
    go(page, LEVEL_1)
    button(page, "Map").tap()
    expect(button(page, f"Level {won + 1}, ready to play")).to_be_in_viewport(ratio=1)


def test_a_recorded_game_of_drags_opens_where_it_was_left(visit):
    saved = json.loads((FIXTURES / "games.json").read_text("utf-8"))["saved"][0]
    assert {action for _, action, _ in saved["inputs"]} == {"rules", "drag"}
    page = visit(**SMALL_PHONE)
    start(page, LEVEL_1)
    store(page, "game", {"recorded": saved})
    start(page, "#v=1&level=3&view=play")
    expect(page.get_by_text("Your game is as you left it")).to_be_visible()
    page.keyboard.press("h")  # the clock runs on, and so do the moves that were drawn
    expect_moves(page, 6)
