"""Kinds of picture that mislead a tracer, and the check that holds back a false route."""

import json
from io import BytesIO
from itertools import pairwise
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps
from tracing import (
    ENDS,
    GIVEN,
    MAZE,
    SHARED,
    TRUE_ROUTE,
    blocks,
    cells_along,
    dense,
    drawn,
    gap_on_the_route,
    pixel,
    tiles_along,
    tiles_of,
    traced,
    true_tiles,
)

from maze_core import MazeError, generate, solve
from maze_core.vision.trace.route_check import check

pytestmark = pytest.mark.filterwarnings("error")


def fault(picture, route=TRUE_ROUTE, ends=ENDS):
    return check(np.asarray(picture), route, ends).fault


def on_a_page(picture, margin=100):
    return ImageOps.expand(picture, margin, "white")


def as_jpeg(picture):
    file = BytesIO()
    picture.save(file, "JPEG", quality=80)
    return Image.open(file)


def test_the_check_passes_a_true_route_even_through_a_shadow():
    shaded = np.array(drawn())
    shaded[:, 130:] //= 2
    assert fault(drawn()) is fault(shaded) is fault(ImageOps.invert(drawn())) is None


def test_the_check_refuses_a_route_through_a_line_or_a_patch():
    lined, patched = drawn(), drawn()
    ImageDraw.Draw(lined).line(gap_on_the_route(), "black", 1)
    x, y = TRUE_ROUTE[len(TRUE_ROUTE) // 2]
    ImageDraw.Draw(patched).rectangle((x - 30, y - 30, x + 30, y + 30), "black")
    assert fault(lined) == fault(patched) == "wall"


def test_the_check_rings_a_faint_line():
    picture = drawn()
    ImageDraw.Draw(picture).line(gap_on_the_route(), "#707070", 2)
    verdict, gap = check(np.asarray(picture), TRUE_ROUTE, ENDS), np.mean(gap_on_the_route(), axis=0)
    assert (verdict.fault, {dist(doubt, gap) < 6 for doubt in verdict.doubts}) == (None, {True})


def test_the_check_refuses_a_route_that_stops_short():
    assert fault(drawn(), TRUE_ROUTE[:-6]) == fault(drawn(), TRUE_ROUTE[6:]) == "ends"


def test_the_check_refuses_a_way_round_the_outside():
    route = [(120, 120), (120, 95), (95, 95), (95, 325), (340, 325), (340, 300)]
    assert fault(on_a_page(drawn()), route, (route[0], route[-1])) == "outside"


def test_the_check_refuses_a_route_along_the_walls():
    picture, _, _ = blocks(tiles_of(MAZE), 10, 10)
    assert fault(picture, [(5, 15), (5, 205), (225, 205)], ((15, 15), (225, 195))) == "polarity"


@pytest.mark.parametrize(
    ("size", "wall", "floor"), [(2, 1, 1), (4, 1, 1), (4, 12, 12), (3, 60, 8), (150, 1, 1)]
)
def test_blocks_from_one_pixel_to_very_thick(size, wall, floor):
    tiles = tiles_of(generate(size, size + 1, seed=2))
    picture, rows, cols = blocks(tiles, wall, floor)
    found = tiles_along(traced(picture).route.points, rows, cols)
    doors = (0, 1), (2 * size, 2 * size + 1)
    assert found[1:-1] == true_tiles(tiles, found[0], found[-1])[1:-1]
    assert max(map(dist, (found[0], found[-1]), doors)) <= 1


@pytest.mark.parametrize("is_inverted", [False, True])
def test_the_ends_say_which_colour_is_the_floor(is_inverted):
    tiles = tiles_of(MAZE)
    tiles[[0, -1]] = 1
    picture, rows, cols = blocks(tiles, 8, 8)
    picture = ImageOps.invert(picture) if is_inverted else picture
    route = traced(picture, start=(12, 12), goal=(188, 156)).route
    assert tiles_along(route.points, rows, cols) == true_tiles(tiles, (1, 1), (19, 23))


def test_one_end_on_a_wall_does_not_make_the_walls_a_corridor():
    route = [(10, 10), (10, 210), (229, 210)]
    assert fault(drawn(thickness=0.2), route, ((10, 10), (229, 206))) == "polarity"


def test_a_start_chooses_the_smaller_of_two_mazes_in_different_colours():
    small, page = generate(8, 8, seed=1), Image.new("RGB", (560, 240), "white")
    page.paste(drawn(wall_color="#20a0f0", thickness=0.2), (0, 0))
    page.paste(drawn(small), (340, 0))
    route = traced(page, start=(360, 20)).route
    assert cells_along(route.points, small, 340) == solve(small).path


def test_a_shut_maze_of_blocks_is_not_solved_along_its_walls():
    tiles = tiles_of(MAZE)
    tiles[[0, 10, -1]] = 1
    route = traced(blocks(tiles, 8, 8)[0], start=(12, 12), goal=(188, 156)).route
    assert (route.points, bool(route.visited)) == ([], True)


@pytest.mark.parametrize("light", [1, np.linspace(0.7, 1, 260)[:, None]], ids=["even", "uneven"])
def test_a_solid_patch_is_a_wall(light):
    picture = drawn()
    x, y = TRUE_ROUTE[len(TRUE_ROUTE) // 2]
    ImageDraw.Draw(picture).rectangle((x - 30, y - 30, x + 30, y + 30), "black")
    assert traced((np.asarray(picture) * light).astype(np.uint8), **GIVEN).route.points == []


def test_a_roomy_part_belongs_to_the_maze():
    page = Image.new("RGB", (700, 220), "white")
    page.paste(drawn(), (440, 0))
    pen = ImageDraw.Draw(page)
    for line in (
        [(450, 10), (10, 10), (10, 210), (450, 210)],
        [(150, 10), (150, 150)],
        [(300, 70), (300, 210)],
    ):
        pen.line(line, "black", 2)
    pen.line((450, 12, 450, 28), "white", 5)
    route = traced(page, start=(70, 60), goal=(680, 200)).route.points
    cols, rows = dense(route).round().astype(int).T
    assert (dist(route[0], (70, 60)) < 5, np.asarray(page)[rows, cols].min()) == (True, 255)


@pytest.mark.parametrize("colours", [("#145a32", "red"), ("blue", "#f0a000")])
def test_coloured_marks_that_fill_their_cells_are_ends_and_no_walls(colours):
    tiles = tiles_of(MAZE)
    tiles[[0, -1]] = 1
    picture, rows, cols = blocks(tiles, 10, 10)
    for (left, top), colour in zip([(10, 10), (130, 150)], colours, strict=True):
        picture.paste(colour, (left, top, left + 10, top + 10))
    for ends in ({}, {"start": (15, 15), "goal": (135, 155)}):
        route = traced(as_jpeg(picture), **ends).route
        found, known = tiles_along(route.points, rows, cols), true_tiles(tiles, (1, 1), (15, 13))
        assert found in (known, known[1:])  # a mark that is nearly black is left from its edge


def test_a_card_on_a_dark_mat_is_solved_on_the_card():
    mat = Image.new("RGB", (700, 220), "#15151a")
    mat.paste("#905020", (20, 20, 150, 200))
    mat.paste(drawn().crop((10, 10, 250, 210)), (230, 10))
    route = traced(mat, start=(240, 20), goal=(460, 200)).route
    assert cells_along(route.points, left=220) == solve(MAZE).path


def test_letters_in_the_cells_are_the_ends():
    picture = drawn().resize((780, 660), Image.NEAREST)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((27, 27, 752, 632), None, "black", 6)
    for letter, (x, y) in zip("SE", ENDS, strict=True):
        pen.text((3 * x, 3 * y), letter, "black", ImageFont.load_default(40), "mm")
    assert cells_along(np.divide(traced(picture).route.points, 3)) == solve(MAZE).path


def test_doors_that_a_frame_has_shut_are_still_the_ends():
    tiles = tiles_of(MAZE)
    picture, rows, cols = blocks(tiles, 8, 8)
    ImageDraw.Draw(picture).rectangle((0, 0, 199, 167), None, "black", 2)
    found = tiles_along(traced(picture).route.points, rows, cols)
    assert found == true_tiles(tiles, (0, 1), (20, 23))


def test_a_cartoon_beside_a_door_means_that_door():
    page = on_a_page(drawn(wall_color="#7030a0"))
    pen, taps = ImageDraw.Draw(page), [(112, 78), (350, 342)]
    for x, y in taps:
        pen.ellipse((x - 24, y - 24, x + 24, y + 24), "#e0b080", "#503010", 3)
        for eye, colour in ((x - 14, "green"), (x + 6, "red")):
            pen.ellipse((eye, y - 12, eye + 8, y - 4), colour)
    for ends in ({}, {"start": taps[0], "goal": taps[1]}):
        trace = traced(page, **ends)
        assert cells_along(np.subtract(trace.route.points, 100)) == solve(MAZE).path
        assert (trace.start, trace.goal) == (trace.route.points[0], trace.route.points[-1])


def test_ends_that_give_a_stub_are_not_guessed():
    picture = drawn()
    pen = ImageDraw.Draw(picture)
    pen.rectangle((9, 9, 250, 210), None, "black", 2)
    for (x, y), colour in zip(TRUE_ROUTE[4:7:2], ("green", "red"), strict=True):
        pen.ellipse((x - 5, y - 5, x + 5, y + 5), colour)
    trace = traced(picture)
    assert (trace.start, trace.goal, trace.route) == (None, None, None)


@pytest.mark.parametrize("seed", range(4))
def test_two_floors_get_no_false_route(seed):
    maze = generate(6, 6, floors=2, seed=seed)
    picture = drawn(maze)
    scale = picture.width / (maze.grid.layout.width + 1)
    cells = maze.entrances[0].cell, maze.exits[0].cell
    start, goal = (tuple(np.multiply(pixel(maze, cell), scale / 20)) for cell in cells)
    assert not traced(picture).is_solved
    assert not traced(picture, start=start, goal=goal).is_solved


def test_tiny_pictures_raise_no_warning():
    random = np.random.default_rng(3)
    for side in [*range(1, 13)] * 4:
        pixels = 255 * (random.random((side, random.integers(1, 13), 1)) < 0.6).astype(np.uint8)
        for ends in ({}, {"start": (0, 0), "goal": (pixels.shape[1] - 1, side - 1)}):
            try:
                trace = traced(pixels.repeat(3, axis=2), **ends)
            except MazeError as problem:
                assert problem.code == "no_maze_seen"
            else:
                assert not trace.is_solved or trace.start == trace.route.points[0]


# Where a row gives no length: that of its moves, or of the middle line as a model measured it.
LENGTHS = {"roomy_half": 1800, "red_mark": 880, "card_on_mat": 600, "pixel_maze": 22}
LENGTHS |= {"blocks": 240, "pixel_warning": 13}
TAPS = {
    "orange_worksheet": [(190, 700), (1510, 1730)],
    "worksheet_photo": [(410, 940), (1940, 2150)],
}


@pytest.mark.skipif(not SHARED.exists(), reason="no ../shared/pictures")
@pytest.mark.parametrize("number", range(14))
def test_pictures_that_fail_as_real_ones_do(number):
    row = json.loads((SHARED / "failing.json").read_text("utf-8"))[number]
    path, ends = SHARED / row["file"], (tuple(row["start"]), tuple(row["goal"]))
    picture = Image.open(path).convert("RGB")
    for start, goal in [ends, (None, None), *filter(None, [TAPS.get(path.stem)])]:
        trace = traced(picture, start=start, goal=goal)
        if start is None and path.stem == "roomy_half":  # which shows no ends
            assert trace.start is trace.goal is None
            continue
        points, cell = trace.route.points, trace.scan.maze.corridor * trace.scan.window.step
        for reached, door, tap in zip((points[0], points[-1]), ends, (start, goal), strict=True):
            assert min(dist(reached, door), dist(reached, tap or door)) < 1.5 * cell
        length = sum(dist(*piece) for piece in pairwise(points))
        assert 0.8 < length / (row.get("length") or LENGTHS[path.stem]) < 1.1
