"""Games and results as documents, and what a game must leave alone."""

import json
from urllib.request import urlopen

from driver import Picture, address_with, button, expect_maze, field, from_header, go, idle, show
from my_work import card, expect_names
from playwright.sync_api import expect
from test_journey import IN_AUCKLAND, win
from test_play import CORRIDOR, expect_moves, expect_play, offer, start, store, stored, walk

from maze_core import loads

LEVEL = "#v=1&view=play&level=1"


def step(page):
    """One move from the start of a maze of squares, whichever way is open."""
    expect_play(page, "playing")
    page.keyboard.press("h")
    spoken = page.locator(".spoken")
    expect(spoken).to_contain_text("Hint: ")
    way = spoken.inner_text().split("Hint: ")[1].replace(".", ",").split(",")[0]
    page.keyboard.press(f"Arrow{way.title()}")
    expect_moves(page, 1)


def test_a_restored_result_is_the_best_to_beat(page):
    start(page, LEVEL)
    button(page, "Map").click()
    best = {"levels": {"1": {"stars": 3, "ms": 1, "moves": 4}}, "days": {}}
    text = json.dumps({"format": "mazewright-progress", "version": 1} | best)
    file = {"name": "p.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator(".games input[type=file]").set_input_files(file)
    button(page, "Level 1, 3 of 3 stars").click()
    expect_play(page, "playing")
    page.keyboard.press("h")
    win(page, LEVEL)
    assert "Your best: ★★★ 0:00.0" in page.locator(".result").inner_text().replace("\xa0", " ")


def test_a_changed_level_says_that_it_leaves_the_journey_and_rejoins_it(page):
    start(page, "#v=1&view=play&level=3")
    heading = page.get_by_role("heading", name="Level 3 · Meadow")
    for way_back in (field(page, "Fog"), button(offer(page), "Undo")):
        field(page, "Fog").dispatch_event("click")
        expect(offer(page)).to_contain_text("no longer level 3")
        expect(heading).to_have_count(0)
        way_back.dispatch_event("click")
        expect(heading).to_be_visible()
        assert "fog" not in address_with(page, "level=3")
        expect(offer(page)).to_have_count(0)


def test_a_ghost_link_starts_its_race_and_leaves_an_old_attempt(page):
    start(page, CORRIDOR)
    page.keyboard.press("Shift+ArrowRight")
    button(page.locator(".ending"), "Share").click()
    expect(page.get_by_text("races your ghost")).to_be_visible()
    link = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    button(page, "Retry").click()
    walk(page, 3)
    start(page, link)
    expect(page.locator(".aim")).to_contain_text("Beat the ghost")
    expect_moves(page, 0)
    walk(page, 1)
    field(page, "Fog").dispatch_event("click")
    expect(offer(page)).to_contain_text("only with its own maze and options")
    expect_moves(page, 0)
    field(page, "Fog").dispatch_event("click")
    expect(page.locator(".aim")).to_contain_text("Beat the ghost")
    expect_moves(page, 1)
    expect(offer(page)).to_have_count(0)
    address_with(page, "ghost=")
    page.reload()
    expect_moves(page, 1)
    page.keyboard.press("Shift+ArrowRight")
    expect_play(page, "won")
    start(page, CORRIDOR)
    expect_moves(page, 3)


def test_my_work_opens_the_very_attempt_and_says_when_it_lacks_the_maze(visit):
    page = visit(CORRIDOR)
    expect_play(page, "playing")
    walk(page, 3)
    (game,) = stored(page, "game")
    earlier = game | {"inputs": game["inputs"][:2]}
    mazeless = {"match": "0", "inputs": game["inputs"], "now": 9}
    store(page, "game", {"earlier": earlier, "mazeless": mazeless})
    go(page, "#v=1&view=work")
    page.get_by_title("Squares, 1 × 9").last.click()
    expect_moves(page, 1)
    page.keyboard.press("Shift+ArrowRight")
    expect_play(page, "won")
    go(page, "#v=1&view=work")
    expect(page.get_by_title("Stars and bests")).to_be_visible()
    page.get_by_title("Squares, 1 × 9").click()
    expect_moves(page, 3)
    go(page, "#v=1&view=work")
    page.get_by_title("An earlier game").click()
    expect(page.get_by_text("saved without its maze")).to_be_visible()


def test_a_day_counts_if_won_just_past_midnight_or_a_day_ahead(visit):
    page = visit("#v=1&view=play&day=2026-03-01", IN_AUCKLAND, timezone_id="Pacific/Auckland")
    expect_play(page, "playing")
    step(page)
    field(page, "Fog").dispatch_event("click")
    expect(offer(page)).to_contain_text("The one that you left is saved")
    expect_moves(page, 0)
    page.locator("canvas").press("h")
    field(page, "Fog").dispatch_event("click")
    expect_moves(page, 1)
    button(offer(page), "Undo").click()
    expect_moves(page, 0)
    go(page, "#v=1&view=work")
    expect_names(page, "The maze of 2026-03-01 · Fog", "The maze of 2026-03-01")
    start(page, CORRIDOR)
    page.evaluate("ahead += 3600_000; dispatchEvent(new Event('focus'))")
    for day in ("01", "02", "03"):
        start(page, link := f"#v=1&view=play&day=2026-03-{day}")
        win(page, link)
    button(page, "Games").click()
    expect(page.get_by_text("3-day streak")).to_be_visible()


def test_no_round_alters_a_drawing(visit):
    page = visit(script=IN_AUCKLAND, timezone_id="Pacific/Auckland")
    maze = show(page, "#v=1&rows=2&cols=5&braid=1")
    button(page, "Edit").click()
    page.get_by_role("application").wait_for()
    page.mouse.click(*Picture(page, maze).on_screen(1, (0.45, 0)))
    drawn = loads(address_with(page, "edits="))
    assert drawn != maze
    (document,) = stored(page, "maze")

    button(page.get_by_role("navigation"), "Play").click()
    button(page, "Start the journey").click()
    step(page)
    page.goto(page.url.partition("#")[0])
    expect(page.locator("body")).to_have_attribute("data-engine", "ready")
    page.get_by_role("button", name="Play").first.click()
    button(page, "Start the journey").click()
    expect_moves(page, 1)
    button(page, "Retry").click()
    win(page, LEVEL)
    button(page, "Map").click()
    button(page, "Play today’s maze").click()
    win(page, "#v=1&day=2026-03-01")
    page.get_by_title("切换到中文").click()
    button(page, "下一个").click()
    page.get_by_title("Switch to English").click()
    expect_play(page, "playing")
    idle(page)
    expect(page.locator(".notice")).to_have_count(0)

    button(page.get_by_role("navigation"), "Play").click()
    button(page, "Play this maze").click()
    expect_maze(page, drawn)
    expect(page.locator(".notice")).to_have_count(0)
    assert stored(page, "maze") == [document]

    from_header(page, "My work").click()
    sign = card(page, "Stars and bests").locator("img").get_attribute("src")
    (results,) = stored(page, "results")
    assert results["days"]
    assert f">★ {results['levels']['1']['stars']}<" in urlopen(sign).read().decode()
