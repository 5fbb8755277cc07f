"""Pictures that invite a false answer: grid lines, hairlines, broken walls and false ends."""

from math import dist
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from tracing import (
    ENDS,
    GIVEN,
    MAZE,
    TRUE_ROUTE,
    blocks,
    dense,
    drawn,
    gap_on_the_route,
    tiles_along,
    tiles_of,
    traced,
    true_tiles,
)

from maze_core import generate
from maze_core.vision.ruling import without_ruling
from maze_core.vision.trace.route_check import check
from maze_core.vision.trace.signals import coloured_ends

pytestmark = pytest.mark.filterwarnings("error")

TILE = 30


def ruled(picture, colour, pitch=TILE, width=3):
    pen = ImageDraw.Draw(picture)
    for at in range(0, max(picture.size) + 1, pitch):
        pen.line((at, 0, at, picture.height), colour, width)
        pen.line((0, at, picture.width, at), colour, width)
    return picture


def tile_map(tiles, wall, floor, line):
    colours = np.array([floor, wall], np.uint8)[tiles].repeat(TILE, 0).repeat(TILE, 1)
    return ruled(Image.fromarray(colours), line)


@pytest.mark.parametrize(
    "colours",
    [
        ((0, 0, 0), (255, 255, 255), "black"),
        ((110, 50, 120), (250, 240, 240), "black"),
        ((0, 0, 0), (240, 200, 120), "white"),
    ],
)
def test_grid_lines_between_tiles_are_neither_walls_nor_ways(colours):
    tiles = tiles_of(generate(4, 5, seed=3))
    tiles[[0, -1]] = 1
    ends, index = {"start": (45, 45), "goal": (285, 225)}, np.arange(11).repeat(TILE)
    known = true_tiles(tiles, (1, 1), (7, 9))
    route = traced(tile_map(tiles, *colours), **ends).route
    assert (tiles_along(route.points, index, index), route.doubts) == (known, [])
    tiles[known[len(known) // 2]] = 1
    assert not traced(tile_map(tiles, *colours), **ends).is_solved


def test_the_check_sees_walls_when_some_lines_are_lighter_than_the_floor():
    tiles = tiles_of(generate(4, 5, seed=3))
    tiles[[0, -1]] = tiles[4, 5] = 1
    picture = tile_map(tiles, (0, 0, 0), (240, 200, 120), "white")
    for x in range(168, 175):
        route = [(45, 45), (71, 105), (165, 111), (x, 205), (284, 224), (285, 225)]
        verdict = check(np.asarray(picture), route, (route[0], route[-1]))
        assert verdict.fault or any(120 < y < 150 for _, y in verdict.doubts)


def test_thin_walls_are_not_taken_for_grid_lines():
    paper = ruled(Image.new("RGB", (300, 300), "white"), "black")
    assert without_ruling(np.asarray(drawn())) is without_ruling(np.asarray(paper)) is None


def test_hairlines_on_grainy_paper_are_not_blurred_away():
    tiles = tiles_of(generate(40, 40, seed=1))
    tiles[[0, -1]] = 1
    picture, rows, cols = blocks(tiles, 1, 3)
    grain = np.random.default_rng(0).integers(0, 12, (*picture.size, 1))
    pixels = np.abs(np.asarray(picture) - grain).astype(np.uint8)
    route = traced(pixels, start=(2, 2), goal=(158, 158)).route
    assert route.points
    assert tiles_along(route.points, rows, cols) == true_tiles(tiles, (1, 1), (79, 79))


def test_the_check_rings_a_wall_that_is_broken_into_specks():
    picture, (one, other) = drawn(), np.array(gap_on_the_route())
    for share in (0.15, 0.3, 0.7, 0.85):
        ImageDraw.Draw(picture).circle(tuple(one + share * (other - one)), 1, "black")
    doubts = check(np.asarray(picture), TRUE_ROUTE, ENDS).doubts
    assert {dist(doubt, (one + other) / 2) < 8 for doubt in doubts} == {True}
    assert traced(drawn(), **GIVEN).route.doubts == []


UNFENCED = ["0100000001", "0101111101", "0001000101", "1101010101", "0001000101"]
UNFENCED += ["0111101101", "0000000001", "1111111101", "0000000001", "0111111111"]


def test_a_green_and_a_red_spot_are_the_ends_where_there_is_no_outer_wall():
    tiles = np.array([list(row) for row in UNFENCED], np.uint8)
    picture, rows, cols = blocks(tiles, 10, 10)
    picture.paste("#44cc44", (0, 0, 10, 10))
    picture.paste("#cc3838", (0, 90, 10, 100))
    found = tiles_along(traced(picture).route.points, rows, cols)
    assert (found[0], found[-1], any(tiles[tile] for tile in found)) == ((0, 0), (9, 0), False)


def test_the_colours_of_a_drawing_are_no_spots():
    picture = drawn()
    pen = ImageDraw.Draw(picture)
    pen.circle((20, 20), 6, "green")
    pen.circle((60, 60), 6, "red")
    assert [mark.at for mark in coloured_ends(np.asarray(picture))] == [(20, 20), (60, 60)]
    pen.circle((100, 60), 6, "red")
    assert coloured_ends(np.asarray(picture)) is None


def test_a_block_that_stands_alone_is_no_end():
    tiles = tiles_of(MAZE)
    tiles[-1] = 1
    tiles[13:16, 15:18] = 0
    tiles[14, 16] = 1
    assert not traced(blocks(tiles, 10, 10)[0]).is_solved


def arena():
    """Two combs of wall, too far apart to be seen as one maze. The doors are left and right."""
    picture = Image.new("RGB", (640, 640), "white")
    for line in (
        [(130, 260), (6, 260), (6, 6), (634, 6), (634, 260), (500, 260), (500, 130)],
        [(250, 130), (130, 130), (130, 510)],
        [(380, 6), (380, 510)],
        [(255, 260), (380, 260)],
        [(255, 390), (255, 634)],
        *([(x, 481), (x, 634)] for x in (6, 500, 634)),
    ):
        ImageDraw.Draw(picture).line(line, "black", 12)
    return picture.filter(ImageFilter.MinFilter(5))


def test_the_corridors_that_leave_a_part_of_a_maze_are_not_its_doors():
    trace = traced(arena())
    assert not trace.is_solved or abs(trace.start[0] - trace.goal[0]) > 500


def test_a_route_goes_on_over_bare_floor_to_the_ends():
    picture, ends = drawn().resize((780, 660), Image.NEAREST), [(60, 4), (720, 655)]
    route = traced(picture, start=ends[0], goal=ends[1]).route.points
    cols, rows = dense(route).round().astype(int).T
    assert ([route[0], route[-1]], np.asarray(picture)[rows, cols].min()) == (ends, 255)


def test_notches_in_the_wall_of_a_very_small_maze_are_not_guessed_to_be_doors():
    picture, _, _ = blocks(tiles_of(generate(4, 4, seed=1)), 24, 24)
    ImageDraw.Draw(picture).rectangle((0, 0, 215, 215), None, "black", 4)
    assert traced(picture).route is None


def face_with_a_maze_for_a_nose():
    picture = Image.new("RGB", (900, 900), "white")
    pen = ImageDraw.Draw(picture)
    for middle, radius in (((450, 450), 420), ((290, 280), 50), ((610, 280), 50)):
        pen.circle(middle, radius, None, "black", 5)
    pen.arc((220, 400, 680, 780), 20, 160, "black", 5)
    picture.paste(drawn(generate(8, 8, seed=3)), (380, 400))
    return picture


def test_a_small_patch_of_a_drawing_is_solved_only_when_it_is_chosen():
    picture = face_with_a_maze_for_a_nose()
    assert traced(picture).route is None
    assert traced(picture, crop=(360, 380, 580, 600)).is_solved


def test_a_small_maze_on_a_blank_page_is_no_patch():
    page = Image.new("RGB", (900, 900), "white")
    page.paste(drawn(generate(8, 8, seed=3)), (380, 400))
    assert traced(page).is_solved


@pytest.mark.parametrize("seed", [9, 19, 24])
def test_no_ends_are_guessed_in_a_scribble(seed):
    random, picture = Random(seed), Image.new("RGB", (640, 480), "white")
    pen = ImageDraw.Draw(picture)
    for _ in range(random.randint(8, 30)):
        x, y = random.randint(2, 14) * 40, random.randint(2, 10) * 40
        pen.line((x, y, x + random.randint(-150, 150), y + random.randint(-150, 150)), "black", 3)
    pen.rectangle((40, 40, 620, 460), None, "black", 3)
    assert traced(picture).route is None


def photographed(picture, light):
    grain = np.random.default_rng(1).normal(0, 2, (picture.height, picture.width, 1))
    return (np.asarray(picture) * 0.75 + light[..., None] + grain).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("shape", ["spot", "wide spot", "fold"])
def test_a_wall_that_glare_has_wiped_out_is_ringed(shape):
    picture, gap = drawn(), gap_on_the_route()
    ImageDraw.Draw(picture).line(gap, "black", 2)
    (x, y), (rows, cols) = np.mean(gap, axis=0), np.indices(picture.size[::-1])
    along, across = (cols - x, rows - y) if gap[0][1] == gap[1][1] else (rows - y, cols - x)
    length, width = {"spot": (14, 14), "wide spot": (20, 20), "fold": (30, 8)}[shape]
    glare = 500 * np.exp(-(((along / length) ** 2 + (across / width) ** 2) ** 2))
    doubts = traced(photographed(picture, glare), **GIVEN).route.doubts
    assert min((dist(doubt, (x, y)) for doubt in doubts), default=np.inf) < 15
    assert max(dist(doubt, (x, y)) for doubt in doubts) < 2 * length


def test_white_paper_beside_a_shadow_is_no_glare():
    picture = drawn()
    is_lit = np.indices(picture.size[::-1])[1] > 0.7 * picture.width
    pixels = photographed(picture, is_lit * np.asarray(picture)[..., 0] / 4)
    assert check(pixels, TRUE_ROUTE, ENDS)[:2] == (None, [])


def tape_on_a_floor(seed):
    """Grey tape with a sheen on one side, on boards. Also gives the tape's mask."""
    tiles = tiles_of(generate(5, 3, seed=seed))
    tiles[[0, -1]] = tiles[:, [0, -1]] = 1
    is_tape = np.pad(np.asarray(blocks(tiles, 10, 80)[0])[..., 0] == 0, 30)
    height, width = is_tape.shape
    grain = np.random.default_rng(seed).normal(0, 5, (height // 8, 4)).astype(np.float32)
    boards = np.asarray(Image.fromarray(grain).resize((width, height)))[..., None] + (190, 183, 168)
    sheen = np.linspace(55, 0, width)[:, None] + (105, 120, 130)
    light = 1 - np.linspace(-0.3, 0.6, height)[:, None, None] ** 2
    pixels = np.where(is_tape[..., None], sheen, boards) * light
    return pixels.astype(np.uint8), is_tape


@pytest.mark.parametrize("seed", [6, 10, 12, 14, 19, 52])
def test_tape_that_shines_in_another_hue_is_still_a_wall(seed):
    pixels, is_tape = tape_on_a_floor(seed)
    route = traced(pixels, start=(80, 80), goal=(80, len(pixels) - 80)).route
    cols, rows = dense(route.points).round().astype(int).T
    assert not is_tape[rows, cols].any()


def test_an_end_on_a_mark_in_a_closed_room_is_not_moved_through_its_wall():
    picture = drawn(generate(10, 12, seed=4)).resize((780, 660), Image.NEAREST)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((330, 270, 450, 390), "white", "black", 6)
    pen.rectangle((345, 285, 395, 335), "black")
    assert not traced(picture, start=(370, 310), goal=(60, 60)).is_solved
