from itertools import pairwise
from math import atan2, dist, tau

import pytest
from driver import PHONE, Picture, address_with, button, field, go, show
from playwright.sync_api import expect

from maze_core import loads, solve

SHAPES = ["square", "hex", "triangle", "circle"]
KEYS = ["ArrowRight", "c", "ArrowDown", "z", "ArrowLeft", "q", "ArrowUp", "e"]
CORRIDOR = "#v=1&rows=1&cols=9&view=play"


def expect_play(page, state):
    expect(page.locator("body")).to_have_attribute("data-play", state)


def expect_moves(page, count):
    expect(page.locator(".outcome")).to_contain_text(f"Moves {count}")


def start(page, link):
    maze = show(page, link)
    expect_play(page, "playing")
    page.evaluate("document.activeElement.blur()")
    return maze


def heading(maze, cell, onward):
    (x, y), (to_x, to_y) = maze.grid.center(cell), maze.grid.center(onward)
    return to_x - x, to_y - y


@pytest.mark.parametrize("shape", SHAPES)
def test_win_by_keyboard(page, shape):
    maze = start(page, f"#v=1&shape={shape}&rows=5&cols=8&seed=2&view=play")
    for move in pairwise(solve(maze).path):
        across, down = heading(maze, *move)
        page.keyboard.press(KEYS[round(atan2(down, across) / tau * 8) % 8])
    expect_play(page, "won")
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    expect(page.locator(".spoken")).to_contain_text("You made it")
    button(page, "Next").click()
    address_with(page, "rows=6" if shape == "circle" else "rows=7")
    expect_play(page, "playing")


def test_win_by_touch_on_every_shape(visit):
    page = visit(**PHONE)
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]},
        )

    for shape in SHAPES:
        maze = start(page, f"#v=1&shape={shape}&rows=4&cols=7&seed=2&view=play")
        path, picture = solve(maze).path, Picture(page, maze)
        touch("touchStart", picture.on_screen(path[0]))
        for count, cell in enumerate(path[1:], 1):
            touch("touchMove", picture.on_screen(cell))
            expect_moves(page, count)
        touch("touchEnd")
        expect_play(page, "won")

        button(page, "Retry").tap()
        expect_moves(page, 0)
        expect_play(page, "playing")

        stops = [
            i
            for i, cell in enumerate(path)
            if i in (0, len(path) - 1) or maze.passages[cell].bit_count() > 2
        ]
        for here, stop in pairwise(stops):
            across, down = heading(maze, path[here], path[here + 1])
            x, y = max(
                (picture.on_screen(cell) for cell in path),
                key=lambda at, here=here: dist(at, picture.on_screen(path[here])),
            )
            touch("touchStart", (x, y))
            touch("touchMove", (x + 30 * across, y + 30 * down))
            touch("touchEnd")
            expect_moves(page, stop)
        expect_play(page, "won")
        assert page.evaluate("scrollY") == 0


def test_hint_undo_and_what_a_screen_reader_hears(page):
    start(page, CORRIDOR + "&start=0,1")
    expect(page.locator(".spoken")).to_contain_text("Open: right, left.")
    page.keyboard.press("a")
    expect(page.locator(".spoken")).to_contain_text("Dead end. Open: right.")
    page.keyboard.press("u")
    expect_moves(page, 0)
    page.keyboard.press("h")
    expect(page.locator(".spoken")).to_contain_text("Hint: right.")


def test_a_game_and_a_best_result_survive_a_reload(page):
    start(page, CORRIDOR)
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect_moves(page, 3)
    page.reload()
    expect_moves(page, 3)
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".ending")).to_contain_text("Your best yet")
    assert '"moves":8' in page.evaluate("localStorage['mazewright:1:best']")


def test_the_timer_pauses_while_the_tab_is_hidden(page):
    start(page, CORRIDOR + "&goal=0,7")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("timer")).not_to_have_text("0:00.0")
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.wait_for_timeout(100)
    stopped = page.get_by_role("timer").inner_text()
    page.wait_for_timeout(400)
    assert page.get_by_role("timer").inner_text() == stopped
    page.evaluate("delete document.hidden")
    expect(page.get_by_role("timer")).not_to_have_text(stopped)


def test_items_count_down_and_a_rival_can_win(page):
    start(page, "#v=1&rows=1&cols=30&view=play&game=adventure")
    page.keyboard.press("Shift+ArrowRight")
    for name in ("invisible", "speed-up", "slow-down"):
        expect(page.locator(".countdowns")).to_contain_text(name)
    start(page, "#v=1&rows=1&cols=4&view=play&rival=tremaux")
    page.keyboard.press("ArrowRight")
    expect_play(page, "lost")


def test_fog_hides_what_has_not_been_seen(page):
    maze = start(page, "#v=1&rows=12&cols=12&view=play")
    clear = Picture(page, maze)
    field(page, "Fog").check()
    address_with(page, "fog=1")
    expect_play(page, "playing")
    page.wait_for_timeout(300)
    foggy = Picture(page, maze).image
    opacity = [
        foggy.getpixel(tuple(map(int, clear.pixel(*maze.grid.center(cell)))))[3] for cell in (0, 77)
    ]
    assert opacity == [255, 0]


def test_no_route_is_said_before_play(page):
    go(page, "#v=1&gen=scatter&density=50&view=play")
    expect(page.get_by_role("alert")).to_contain_text("no route")
    assert page.locator("body").get_attribute("data-play") is None


def test_the_daily_maze_goes_by_the_date(page):
    start(page, CORRIDOR)
    button(page, "Today’s maze").click()
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    assert loads(address_with(page, "daily")).recipe.seed == f"daily-{today}"


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        f"""localStorage['mazewright:1:best'] = '[1,'; localStorage['mazewright:1:theme'] = '7';
        localStorage['mazewright:1:game'] = JSON.stringify(
            {{id: '{loads(CORRIDOR).fingerprint}', now: 5, inputs: [[0, 'fly', null]]}})""",
    ],
    ids=["blocked", "full", "damaged"],
)
def test_the_game_works_whatever_the_storage(visit, script):
    page = visit(CORRIDOR, script=script)
    expect_play(page, "playing")
    page.keyboard.press("Shift+ArrowRight")
    expect_play(page, "won")
