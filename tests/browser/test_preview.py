"""Files and text in the Solve view, and the preview of a maze, where it is corrected."""

import re
from io import BytesIO

import pytest
from driver import (
    PASTE,
    Aimed,
    address_with,
    button,
    choose_file,
    drop,
    enter,
    expect_maze,
    field,
    from_header,
    holding,
    idle,
    paste_text,
    show,
)
from my_work import card
from openpyxl import Workbook
from oracle import network
from PIL import Image
from playwright.sync_api import expect
from stored import contents
from test_trace import MAZE, drawing, encoded, says

from maze_core import dumps, generate, loads, solve

BEND = "0 0 0 0\n1 1 1 0\n0 0 0 0"  # 5 moves from corner to corner


def tap(page, maze, cell, shift=(0, 0)):
    page.mouse.click(*Aimed(page, maze).on_screen(cell, shift))


def learn(page):
    """The maze that the preview hands on. The address may lag, and still be an earlier test's."""
    address_with(page, "view=trace")
    button(page, "Open in Make").click()
    expect(page.get_by_text("Cells visited")).to_be_visible()
    page.wait_for_function("() => !location.hash.includes('view=')")
    return loads(page.url)


def passages(maze):
    return {tuple(sorted(edge)) for edge in network(maze).edges}


@pytest.mark.parametrize(
    "format", ["csv", "c", "micromouse", "hexwalls", "movingai", "tmj", "tmx", "json", "graph"]
)
def test_a_file_of_each_kind_gives_the_same_maze_as_outside_the_browser(page, format):
    data = dumps(MAZE, format).encode("utf-16")
    choose_file(page, "<b>maze.dat", data)
    says(page, f"Path length {solve(loads(data)).moves}.")
    assert learn(page) == loads(data)


@pytest.mark.parametrize("format", ["png", "svg", "pdf"])
def test_our_own_picture_opens_exactly_and_without_numpy(page, format):
    maze = generate(5, 6, shape="hex", floors=2, seed=3)
    data = dumps(maze, format)
    drop(page, data.encode() if format == "svg" else data, f"maze.{format}")
    expect(page.locator(".trace .about")).to_have_text(f"maze.{format}")
    assert learn(page) == maze
    assert not [url for url in page.requests if "numpy" in url]


@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_paste_or_a_drop_leads_to_solve_where_one_press_answers(page, way):
    before = show(page, "#v=1&rows=3&cols=3")
    text = "7 7 7 7\n7 0 0 7\n7 5 5 7\n7 7 7 7"
    page.evaluate(PASTE, text) if way == "paste" else drop(page, text.encode(), "maze.txt")
    expect(page.get_by_role("alert")).to_contain_text("Line 3, tile 2: is '5' a wall")
    expect(button(page, "Play it")).to_have_count(0)
    expect_maze(page, before)
    button(page, "Read 7 as wall").click()
    expect(page.locator(".assumed")).to_contain_text("No start is marked, so it was put at 1,1")
    assert learn(page) == loads(text, wall="7")


def test_a_pasted_link_opens_and_is_not_kept(page):
    before = len(contents(page, "file"))
    page.evaluate(PASTE, "#v=1&rows=3&cols=8&view=play")
    expect(page.locator("body")).to_have_attribute("data-play", "playing")
    assert len(contents(page, "file")) == before
    paste_text(page, "#v=1&rows=4&cols=8")
    button(page, "Open the link").click()
    expect_maze(page, loads("#v=1&rows=4&cols=8"))


def test_two_taps_set_guessed_ends_and_others_change_tiles(page):
    paste_text(page, BEND)
    maze = loads(BEND)
    says(page, "Path length 5. The ends are guesses.")
    tap(page, maze, 4)  # in a wall, so the next tap is still for the start
    tap(page, maze, 1)
    says(page, "Path length 4. The goal is a guess.")
    tap(page, maze, 8)
    expect(page.locator(".finding")).to_have_text("3 × 4 tiles. Path length 7.")
    expect(field(page, "Goal at")).to_have_value("2,0")
    assert Aimed(page, maze).colour(7) == "path"
    button(page, "Wall").click()
    tap(page, maze, 7)
    says(page, "No route")
    tap(page, maze, 5)
    says(page, "Path length 3.")
    button(page, "Undo").click()
    says(page, "No route")
    with holding(page, "correct"):  # what is handed on is what was last asked for
        page.mouse.click(*Aimed(page, maze, waits=False).on_screen(6))
        button(page, "Play it").click()
    expect(page.locator("body")).to_have_attribute("data-play", "playing")
    played = loads(address_with(page, "view=play"))
    assert solve(played).path == [1, 2, 6, 10, 9, 8]
    assert [cell for cell in range(12) if played.solid[cell]] == [4, 5, 7]


def test_a_swap_drops_taps_says_so_and_can_be_undone(page):
    paste_text(page, BEND)
    tap(page, loads(BEND), 1)
    says(page, "Path length 4")
    button(page, "Swap walls and roads").click()
    says(page, "Path length 2")
    button(page.locator(".notice.offer"), "Undo").click()
    says(page, "Path length 4")


def test_the_lines_of_the_grid_can_be_chosen(page):
    paste_text(page, f"Two mazes\n1 1 1 1\n{BEND}")
    says(page, "4 × 4 tiles")
    expect(page.locator(".lines .passed")).to_have_text(["Two mazes"])
    enter(page, "First line", 3)
    expect(page.locator(".lines .passed")).to_have_text(["Two mazes", "1 1 1 1"])
    assert learn(page) == loads(BEND)


@pytest.mark.parametrize(
    ("text", "answer", "choice"),
    [
        ("1 1 0\n0 1 0\n0 1 1", "Read 0 as wall", {"wall": "0"}),
        ("1 1 0\n0 1 0\n0 1 1", "Read 1 as wall", {"wall": "1"}),
        (f"5 4\n{BEND}", "Read lines 2-4", {"lines": (2, 4)}),
    ],
)
def test_each_answer_to_a_question_is_one_press(page, text, answer, choice):
    paste_text(page, text)
    button(page, answer).click()
    assert learn(page) == loads(text, **choice)


@pytest.mark.parametrize(("mark", "moves"), [("E", 4), ("F", 2)])
def test_each_letter_that_may_be_the_goal_has_a_button(page, mark, moves):
    paste_text(page, "#######\n#S...E#\n#.#####\n#F#...#\n#######")
    expect(field(page, "Start at")).to_be_visible()
    button(page, f"The goal is {mark}").click()
    says(page, f"Path length {moves}.")


def test_numbers_may_be_read_as_costs(page):
    text = "1 9 1 4\n2 0 1 5\n1 3 1 7"
    choose_file(page, "costs.txt", text.encode())
    expect(page.get_by_role("alert")).not_to_contain_text("--")
    expect(field(page, "Start at")).to_have_count(0)
    symbols = page.get_by_role("group", name="Which are walls?").get_by_role("button")
    expect(symbols).to_have_text([*"01234579"])
    button(page, "Read as costs").click()
    says(page, "Cost 14.")
    assert learn(page) == loads(text, costs=True)
    assert "solver=dijkstra" in page.url


def test_an_encoding_is_asked_about_and_the_answer_can_be_changed(page):
    stars = dumps(generate(4, 5, seed=1), "matrix").translate(str.maketrans("10", "★☆"))
    choose_file(page, "maze.txt", stars.encode("big5"))
    button(page, "Read as Big5").click()
    field(page, "Encoding").select_option("UTF-8")
    expect(page.get_by_role("alert")).to_contain_text("not text in UTF-8")
    button(page, "Undo").click()
    assert learn(page) == loads(stars)


def test_a_plans_encoding_is_asked_about_or_told(page):
    choose_file(page, "plan.toml", 'title = "墙壁和颜色"\ncount = 2'.encode("gb18030"))
    expect(page.get_by_role("alert")).to_contain_text("GB18030 “墙壁和颜色”")
    button(page, "GB18030").click()
    expect(field(page, "Title")).to_have_value("墙壁和颜色")
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Chapters and plan file").click()
        button(page, "Open a plan…").click()
    data = 'title = "小明的生日迷宫书"\ncount = 2'.encode("gb18030")
    chooser.value.set_files({"name": "plan.toml", "mimeType": "text/plain", "buffer": data})
    expect(page.get_by_text("Assumed that the text is in GB18030.")).to_be_visible()
    expect(field(page, "Title")).to_have_value("小明的生日迷宫书")
    button(page, "Windows-1252").click()
    expect(field(page, "Title")).to_have_value(
        "小明的生日迷宫书".encode("gb18030").decode("cp1252")
    )


@pytest.mark.parametrize(
    ("title", "said"), [("迷宫", "fit several encodings"), ("小明的生日迷宫书", "Assumed")]
)
def test_a_tasks_encoding_is_asked_about_or_told(page, title, said):
    task = f'{{"format": "mazewright-task", "version": 1, "title": "{title}"}}'
    choose_file(page, "task.json", task.encode("gb18030"))
    expect(page.get_by_text(said)).to_be_visible()
    if said != "Assumed":
        button(page, "GB18030").click()
    expect(page.locator("main")).to_contain_text(title)


def test_a_workbook_is_read(page):
    book, file = Workbook(), BytesIO()
    for line in BEND.splitlines():
        book.active.append([*map(int, line.split())])
    book.save(file)
    choose_file(page, "maze.xlsx", file.getvalue())
    assert learn(page) == loads(BEND)


def test_homework_from_the_paste_to_the_list_of_positions(page):
    paste_text(page, "3 4\n0 0 1 0\n0 0 0 0\n0 1 0 0\n1 1\n2 3")
    button(page, "Go from 1,1 to 2,3").click()
    expect(field(page, "Start at")).to_have_value("1,1")
    field(page, "Goal at").fill("(0, 3)")
    learn(page)  # with the focus still in the field
    page.get_by_text("Route", exact=True).click()
    expect(page.locator("textarea.route")).to_have_value("(1,1) (1,2) (1,3) (0,3)")


def test_typing_keeps_the_focus_and_a_late_answer_is_dropped(page):
    paste_text(page, "")
    field(page, "The maze as text").focus()
    with holding(page, "read", "0 0 1"):
        page.keyboard.type("0 0 1\n1 0 0")
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(BEND)
        says(page, "3 × 4 tiles")
    idle(page)
    says(page, "3 × 4 tiles")
    assert contents(page, "file")[0] == {"text": BEND}


def test_a_file_that_cannot_be_read_leaves_the_last_maze(page):
    paste_text(page, BEND)
    drop(page, b"%PDF-1.4\n", "maze.pdf")
    expect(page.get_by_role("alert")).to_contain_text("Take a screenshot")
    says(page, "Path length 5")


@pytest.mark.parametrize("kind", ["PNG", "BMP", "WEBP", "JPEG"])
def test_any_picture_becomes_a_maze_but_half_of_one_does_not(page, kind):
    data = encoded(drawing(), kind)
    choose_file(page, "maze", data[: len(data) // 2])
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    choose_file(page, "maze", data)
    button(page, "Play or print it").click()
    assert learn(page) == MAZE


def test_a_tilted_picture_is_changed_and_printed_and_a_round_one_says_why_not(page):
    tilted = drawing().rotate(5, Image.BICUBIC, True, fillcolor="white")
    choose_file(page, "tilted.png", encoded(tilted))
    button(page, "Play or print it").click()
    says(page, f"Path length {solve(MAZE).moves}.")
    enter(page, "Rows", 3)
    idle(page)
    expect(page.locator(".finding").get_by_text("7 × 9")).to_have_count(0)
    button(page, "Undo").click()
    says(page, "7 × 9")
    button(page, "Wall").click()
    (x, y), (to_x, to_y) = map(MAZE.grid.layout.center, solve(MAZE).path[5:7])
    tap(page, MAZE, solve(MAZE).path[5], (0.4 * (to_x - x), 0.4 * (to_y - y)))
    says(page, "No route")
    button(page, "Print it").click()
    printed = loads(address_with(page, "view=print"))
    assert passages(printed) == passages(MAZE) - {tuple(sorted(solve(MAZE).path[5:7]))}

    ring = Image.open(BytesIO(dumps(generate(6, 6, shape="circle", seed=1), "png")))
    choose_file(page, "round.jpg", encoded(ring.convert("RGB"), "JPEG"))
    says(page, "Here is the route")
    expect(page.locator(".why-not")).to_contain_text("square")
    expect(page.locator(".why-not")).not_to_contain_text("maze trace")
    expect(button(page, "Play or print it")).to_have_count(0)
    button(page, "Give its rows and columns").click()
    expect(page.get_by_role("img", name="round.jpg")).to_be_in_viewport(ratio=1)


def test_print_it_goes_straight_to_the_page_and_keeps_the_last_book(visit):
    page = visit()  # with none of the other tests' books in My work
    from_header(page, "Print").click()
    enter(page, "Title", "Rainy day")
    idle(page)
    paste_text(page, BEND)
    button(page, "Print it").click()
    assert loads(address_with(page, "view=print")).solid == loads(BEND).solid
    expect(button(page, "Download PDF")).to_be_visible()
    expect(page.get_by_text("What shall we print?")).to_have_count(0)
    assert [book["keys"].get("title") for book in contents(page, "book")] == ["Rainy day"]


def test_a_workbook_with_a_stray_row_offers_its_rows(page):
    book, file = Workbook(), BytesIO()
    for row in [1, 1, 1, 1, 1], [0, 0, 0, 0, 1], [1, 1, 1, 0, 1], [1, None, "#DIV/0!", 0, 1]:
        book.active.append(row)
    book.save(file)
    choose_file(page, "maze.xlsx", file.getvalue())
    expect(page.locator(".refusal")).to_contain_text("'1 | #DIV/0! | 0 | 1'")
    enter(page, "Last line", 3)
    says(page, "3 × 5 tiles")


def test_on_a_phone_the_maze_has_half_the_height_and_outlasts_a_reload(visit):
    page = visit(viewport={"width": 375, "height": 553}, has_touch=True, is_mobile=True)
    page.evaluate(PASTE, BEND)
    says(page, "Path length 5")
    box = page.locator("canvas").bounding_box()
    assert box["height"] >= 553 / 2
    assert box["y"] + box["height"] <= button(page, "Start").bounding_box()["y"]
    expect(button(page, "Play it")).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(*Aimed(page, loads(BEND)).on_screen(2))
    says(page, "Path length 3")
    page.reload()
    says(page, "Path length 3")
    for _ in range(2):
        learn(page)
        button(page.get_by_role("navigation"), "Solve").click()
    assert len(contents(page, "maze")) == 1
    button(page, "New").click()
    from_header(page, "My work").click()
    expect(card(page, "Pasted text").locator("img")).to_have_attribute("src", re.compile("svg"))
    card(page, "Pasted text").locator(".opener").click()
    says(page, "Path length 3")
