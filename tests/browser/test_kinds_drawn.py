"""Weaves, seams, floors and irregular cells, as the canvas really shows them."""

import re
from itertools import pairwise

import pytest
from driver import Aimed, address_with, button, enter, expect_maze, idle, show
from playwright.sync_api import expect

from maze_core import loads, solve
from maze_core.model.graph import Graph


def solved(page, query):
    maze = show(page, f"#v=1&{query}")
    button(page, "To the end").click()
    return maze, solve(maze).path, Aimed(page, maze)


def editing(page, query, tool):
    maze = show(page, f"#v=1&{query}")
    button(page, "Edit").click()
    button(page, tool).click()
    return maze, Aimed(page, maze)


def towards(grid, cell, other, share=1):
    """From a cell's centre to its wall with another, or some share of the way."""
    return [share * part for part in grid.layout.facing(cell, grid.port(cell, other))]


def moves_of(kind, grid, path):
    moves = [move for move in pairwise(path) if grid.layout.kind(*move) == kind]
    assert moves
    return moves


def test_a_route_vanishes_beneath_a_crossing(page):
    maze, path, picture = solved(page, "rows=9&cols=9&weave=1&seed=3")
    beneath = maze.grid.layout.beneath
    tunnels = [(c, n) for c, n in pairwise(path) if c in beneath and beneath[c] not in path]
    assert tunnels
    for under, mouth in tunnels:
        shares = (0.1, 0.66, 1)
        seen = [picture.colour(under, towards(maze.grid, under, mouth, share)) for share in shares]
        assert seen[0] != "path" and seen[1:] == ["wall", "path"]


def test_a_seam_shows_its_walls_and_the_route_on_both_sides(page):
    maze, path, picture = solved(page, "rows=7&cols=7&wrap=torus&seed=3")
    crossed = moves_of("seam", maze.grid, path)
    for cell, other in maze.grid.layout.seams:
        at_edge, beyond = (
            picture.colour(cell, towards(maze.grid, cell, other, share)) for share in (1, 1.2)
        )
        assert (at_edge == "wall") == (other not in Graph(maze).neighbors(cell))
        assert (beyond == "path") == ((cell, other) in crossed or (other, cell) in crossed)


def test_a_route_does_not_cross_the_gap_between_floors(page):
    maze, path, picture = solved(page, "shape=circle&rows=4&floors=2&seed=3")
    foot, head = moves_of("stair", maze.grid, path)[0]
    (x, _), (to_x, _) = map(maze.grid.layout.center, (foot, head))
    assert picture.colour(foot, (0.33, 0)) == picture.colour(head, (0.33, 0)) == "link"
    gap = maze.grid.layout.floors[1][0] - 1
    assert x < gap < to_x and picture.colour(foot, (gap - x, 0)) != "path"


@pytest.mark.parametrize("shape", ["organic", "octagon"])
def test_walls_and_the_route_lie_in_the_doorways(page, shape):
    maze, path, picture = solved(page, f"shape={shape}&rows=6&cols=7&seed=3")
    for cell in maze.grid.cells:
        for other in maze.grid.neighbors(cell):
            seen = picture.colour(cell, towards(maze.grid, cell, other))
            assert (seen == "wall") == (other not in Graph(maze).neighbors(cell))
            assert (seen == "path") == ({cell, other} in map(set, pairwise(path)))


@pytest.mark.parametrize(
    ("kind", "query"), [("seam", "wrap=torus"), ("stair", "floors=2"), ("tunnel", "weave=1")]
)
def test_a_click_closes_a_way_and_opens_it_again(page, kind, query):
    maze, picture = editing(page, f"rows=7&cols=7&seed=3&{query}", "Wall")
    cell, other = sorted(moves_of(kind, maze.grid, solve(maze).path)[0], reverse=True)
    shift = (0, 0) if kind == "stair" else towards(maze.grid, cell, other, 0.8)
    page.mouse.click(*picture.on_screen(cell, shift))
    expect(page.locator(".outcome")).to_contain_text("No route exists")
    assert cell not in Graph(loads(address_with(page, "edits="))).neighbors(other)
    button(page, "Erase").click()
    page.mouse.click(*Aimed(page, maze).on_screen(cell, shift))
    expect_maze(page, maze)
    button(page, "Done").click()


def test_the_cursor_crosses_a_seam_and_climbs_a_floor(page):
    maze, _ = editing(page, "rows=5&cols=5&wrap=cylinder&floors=2&start=0,0", "Goal")
    page.locator("canvas").focus()
    for key in ("ArrowLeft", "PageUp", "PageUp", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert maze.position(loads(address_with(page, "goal=")).exits[0].cell) == (6, 4)
    button(page, "Done").click()


def test_the_pen_forgets_its_place_on_another_grid(page):
    editing(page, "rows=5&cols=5&floors=2", "Wall")
    page.locator("canvas").focus()
    page.keyboard.press("ArrowDown")
    place = page.locator("p.unseen[aria-live]").filter(has_text=re.compile(r"^\d+,\d+$"))
    page.keyboard.press("Enter")
    idle(page)
    expect(place).to_have_count(1)
    enter(page, "Rows", "7")
    expect(place).to_have_count(0)
    button(page, "Done").click()


def test_a_stair_mark_keeps_to_its_cell_on_a_fine_maze(page):
    maze, _, picture = solved(page, "rows=40&cols=40&floors=2&seed=3")
    assert 6 < picture.scale < 10
    foot, _ = moves_of("stair", maze.grid, solve(maze).path)[0]
    assert "link" not in [picture.colour(foot, (shift, 0)) for shift in (-0.72, 0.72)]


def test_a_tunnel_has_arrows_in_its_mouths(page):
    maze = show(page, "#v=1&rows=8&cols=8&weave=1&walls=blocks&view=play")
    picture = Aimed(page, maze)
    assert maze.grid.layout.beneath
    for under in maze.grid.layout.beneath:
        for mouth in maze.grid.neighbors(under):
            assert picture.colour(under, towards(maze.grid, under, mouth, 0.9)) == "link"


@pytest.mark.parametrize("view", ["explore", "play&game=adventure"])
def test_the_legend_has_the_signs_of_this_maze(page, view):
    for query, signs in (("weave=1", ["a way under"]), ("wrap=torus&floors=2", ["edge", "stairs"])):
        show(page, f"#v=1&rows=6&cols=6&{query}&view={view}")
        entries = page.locator(".legend li:has(.tunnel, .seam, .stair)")
        expect(entries).to_have_text([re.compile(sign) for sign in signs])
    if "play" in view:
        expect(page.locator(".legend")).to_contain_text("goal, on floor 2")


def test_the_route_names_its_floors_and_tunnels(page):
    maze, path, _ = solved(page, "rows=8&cols=8&weave=1&floors=2&seed=3")
    page.get_by_text("Route", exact=True).click()
    text = page.locator(".landmarks").inner_text()
    upstairs = next(cell for cell in path if maze.grid.floor(cell))
    assert re.findall(r"\((\d+,\d+)\) is on floor (\d)", text) == [(maze.grid.place(upstairs), "2")]
    tunnels = [maze.grid.place(cell) for cell in path if cell in maze.grid.layout.beneath]
    assert tunnels and re.findall(r"\((\d+,\d+)\) is passed underneath", text) == tunnels


def test_the_sentence_says_when_crossings_are_opened(page):
    show(page, "#v=1&rows=8&cols=8&weave=1&step=165")
    expect(page.locator(".sentence")).to_contain_text("crossings are")
