"""Other people's files and pictures give their right answers in Solve. Skipped if absent."""

import json
import re
from itertools import pairwise
from math import dist
from pathlib import Path

import pytest
from driver import button, choose_file, enter, expect_maze, field, idle
from PIL import Image
from playwright.sync_api import expect
from test_trace import LISTEN, on_screen, says, traced

from maze_core import load, solve

FOLDER = Path(__file__).parents[3] / "shared" / "mazes"
LISTS = [FOLDER / "expected.json", FOLDER / "wanted.json"]
PICTURES = FOLDER.parent / "pictures"


def rows_of(*lists):
    return [row for path in lists if path.exists() for row in json.loads(path.read_text("utf-8"))]


def way_in(row):
    """What the page does differently for a file. tests/core/test_shared_mazes.py reads them all."""
    path = Path(row["file"])
    if path.parent.name == "images":
        return path  # the browser decodes it
    flags = frozenset(word for word in row["args"] if word.startswith("--"))
    return path.parent, path.suffix, flags, row.get("refuse"), row.get("moves") is None


TOO_SLOW = "public/images/mikepound_perfect2k.png"  # four million tiles
SAMPLES = {way_in(row): row for row in rows_of(*LISTS) if row["file"] != TOO_SLOW}.values()


def values(row, flag):
    return [value for name, value in pairwise(row["args"]) if name == flag]


def mark_walls(page, walls):
    if (guess := page.get_by_role("button", name=re.compile("^Read .* as wall$"))).count():
        guess.first.click()
        idle(page)
    symbols = page.get_by_role("group", name="Which are walls?").get_by_role("button")
    names = symbols.all_inner_texts()
    for name in sorted(names, key=lambda name: name not in walls):
        symbol = symbols.nth(names.index(name))
        if (symbol.get_attribute("aria-pressed") == "true") != (name in walls):
            symbol.click()
            idle(page)


@pytest.mark.parametrize(
    "row", [*SAMPLES, *rows_of(FOLDER / "failing.json")], ids=lambda row: row["file"]
)
def test_a_sample_gives_its_answer(page, row):
    path = FOLDER / row["file"]
    walls, starts, goals = (values(row, flag) for flag in ("--wall", "--start", "--goal"))
    costs, alerts = "--costs" in row["args"], page.get_by_role("alert")
    choose_file(page, path.name, path.read_bytes())
    expect(page.locator(".trace").or_(alerts).first).to_be_visible()
    idle(page)
    is_picture = button(page, "Crop").count()
    if is_picture:
        button(page, "Play or print it").or_(button(page, "Give its rows and columns")).click()
        if walls and walls[0] not in page.locator(".assumed").inner_text():
            button(page, "Swap walls and roads").click()
    elif walls:
        mark_walls(page, walls[0].split(","))
    if costs:
        field(page, "The numbers are costs, and 0 is a wall").click()
    idle(page)
    for label, places in (("Start at", starts), ("Goal at", goals)):
        if places and not (row.get("may_refuse") and alerts.count()):
            enter(page, label, " ".join(places))
    idle(page)

    refusals = alerts.all_inner_texts()
    if row.get("refuse") or (row.get("may_refuse") and refusals):
        assert refusals
        expect(button(page, "Open in Make")).to_have_count(0)
        return
    assert refusals == []
    expect(page.locator(".finding")).to_contain_text(row["unit"])
    if "size" in row:
        expect(page.locator(".finding")).to_contain_text("{} × {} ".format(*row["size"]))
    button(page, "Open in Make").click()
    outcome = "No route exists" if row["moves"] is None else rf"Path length {row['moves']:,}(?!\d)"
    expect(page.locator(".outcome")).to_contain_text(re.compile(outcome))
    if costs:
        maze = load(path, costs=True)
        expect_maze(page, maze)
        assert solve(maze, "dijkstra").cost == row["cost"]


@pytest.mark.parametrize("row", rows_of(PICTURES / "failing.json"), ids=lambda row: row["file"])
def test_a_picture_is_traced_between_two_taps_and_becomes_its_maze(page, row):
    path, ends = PICTURES / row["file"], (row["start"], row["goal"])
    page.evaluate(LISTEN)
    choose_file(page, path.name, path.read_bytes())
    page.wait_for_function("() => document.querySelector('.trace canvas')?.__zoom?.x")  # fitted
    for place in ends:  # each tap cancels the trace before it, so only the last is paid for
        page.mouse.click(*on_screen(page, place, Image.open(path).size))
    found = traced(page)
    route = found["route"]
    assert max(map(dist, (route[0], route[-1]), ends)) <= found["corridor"]
    if "length" in row:  # along the middle, which is up to a fifth longer than a taut route
        assert 0.8 < sum(dist(*piece) for piece in pairwise(route)) / row["length"] < 1.1
    if "moves" in row:
        button(page, "Play or print it").click()
        says(page, f"Path length {row['moves']}.")
    if "size" in row:
        says(page, "{} × {} ".format(*row["size"]))
