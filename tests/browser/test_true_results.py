"""What Explore counts, says and saves belongs to the maze and the step on show."""

import pytest
from driver import address_with, button, enter, field, holding, idle, open_more, show
from playwright.sync_api import expect

from maze_core import dumps, generate, loads, solve


def saved(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return download.value.path().read_text("utf-8")


def test_the_counts_follow_the_timeline(page):
    show(page, "#v=1&rows=1&cols=7&gen=kruskal&step=10")  # six carvings, then push, visit, twice
    outcome = page.locator(".outcome")
    expect(outcome).to_have_text("Path length –Cells visited 2")
    button(page, "To the end").click()
    expect(outcome).to_have_text("Path length 6Cells visited 7")
    button(page, "Clear").click()
    expect(outcome).to_have_text("Path length –Cells visited 0")


def test_a_failure_is_told_only_when_it_happens(page):
    show(page, "#v=1&gen=scatter&density=50&step=0")
    expect(page.locator(".outcome")).not_to_contain_text("No route")
    button(page, "To the end").click()
    expect(page.locator(".outcome")).to_contain_text("No route exists")


def test_the_heat_map_takes_the_timeline_away(page):
    show(page, "#v=1&rows=4&cols=4&heat=0,0")
    expect(field(page, "Timeline")).to_have_count(0)
    button(page, "Back to the search").click()
    expect(field(page, "Timeline")).to_be_visible()
    expect(page.locator(".legend")).to_contain_text("frontier")


def test_export_saves_the_route_on_show_or_says_that_there_is_none(page):
    maze = show(page, "#v=1&rows=8&cols=10&seed=5&braid=1&solver=dfs")
    button(page, "Export").click()
    field(page, "Format").select_option("csv")
    field(page, "With the solution").check()
    tiles = 2 * solve(maze, "dfs").moves + 1
    assert solve(maze).moves < solve(maze, "dfs").moves
    assert tiles <= saved(page).count("2") <= tiles + 2  # with the two doors
    page.keyboard.press("Escape")
    show(page, "#v=1&rows=15&cols=15&gen=scatter&density=50&seed=3")
    button(page, "Export").click()
    field(page, "With the solution").uncheck()
    expect(page.locator(".losses")).to_contain_text("no route")


def test_export_takes_in_what_is_being_typed_and_only_what_is_shown(page):
    show(page, "#v=1&rows=5&cols=6")
    field(page, "Rows").fill("3")
    button(page, "Export").click()
    field(page, "Format").select_option("csv")
    field(page, "With the solution").uncheck()
    page.get_by_label("Corridor width").fill("2")
    assert saved(page) == dumps(generate(3, 6, seed=1), "csv", corridor=2)
    page.get_by_label("Corridor width").fill("0")
    button(page, "Download").click()
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    field(page, "Format").select_option("svg")
    assert saved(page) == dumps(generate(3, 6, seed=1), "svg")


def test_share_waits_for_the_field_and_shares_nothing_if_it_is_refused(page):
    show(page, "#v=1&rows=5&cols=6")
    with holding(page, "revise"):
        field(page, "Rows").fill("4")
        button(page, "Share").click()
    expect(page.get_by_role("status")).to_contain_text("Link copied")
    assert loads(page.evaluate("navigator.clipboard.readText()")) == generate(4, 6, seed=1)
    page.evaluate("navigator.clipboard.writeText('untouched')")
    field(page, "Rows").fill("0")
    button(page, "Share").click()
    expect(page.get_by_role("alert")).to_contain_text("Rows must be")
    expect(field(page, "Rows")).to_have_value("4")
    assert page.evaluate("navigator.clipboard.readText()") == "untouched"


def test_numbers_say_what_they_measure(page):
    show(page, "#v=1&rows=5&cols=6&entrances=3")
    button(page, "Numbers").click()
    expect(page.locator(".numbers")).to_contain_text("Shortest solution from 0,0")
    maze = show(page, "#v=1&gen=scatter&density=10&rows=9&cols=9&diagonal=1")
    assert solve(maze, diagonal=True).moves < solve(maze).moves
    expect(page.locator(".numbers dd").nth(5)).to_have_text(str(solve(maze, diagonal=True).moves))
    open_more(page)
    field(page, "Outline").select_option("heart")
    cells = len(loads(address_with(page, "mask=")).grid.cells)
    expect(page.get_by_text(f"{cells} tiles, walls included")).to_be_visible()


def test_only_the_chosen_exit_is_announced_as_the_goal(page):
    show(page, "#v=1&rows=1&cols=6&gen=kruskal&goal=0,5,0,2&pair=0,0&step=5")
    button(page, "To the next notable moment").click()
    expect(page.locator(".sentence")).not_to_contain_text("0,2")


@pytest.mark.parametrize(
    ("locale", "rows", "words"),
    [("en", "Rows", "Cave makes a tile map"), ("zh", "行数", "洞穴")],
)
def test_messages_name_algorithms_as_the_lists_do(visit, locale, rows, words):
    page = visit("#v=1&gen=cave", locale=locale)
    idle(page)
    enter(page, rows, 2)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).not_to_contain_text("cave")


def test_the_least_cost_stands_beside_that_of_the_fewest_moves(page):
    show(page, "#v=1&rows=12&cols=12&braid=1&terrain=0.5&seed=2&step=100000")
    expect(page.locator(".outcome")).to_contain_text("Cost 60Least possible 48")
