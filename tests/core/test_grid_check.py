"""A typed grid is read whole and rightly, or refused with a cause that is true of it."""

import json
from itertools import permutations
from random import Random

import networkx as nx
import pytest
from bench.real_files import ASKED, RIGHT, WRONG, outcomes

from maze_core import MazeError, dumps, generate, loads
from maze_core.formats.readers.context import Context
from maze_core.formats.readers.dispatch import read
from maze_core.formats.text_grid import block, regions
from tests.core.test_typed_grids import drawn, refusal

OPEN = "S.#./#.../..#./#..E"
SHEET = "{},,W,\nW,,,\n,,W,\nW,,,{}".replace("W", "#")
BITS = "0 0 1 0\n1 0 0 0\n0 0 1 0\n1 0 0 0"
ARRAY = "{{0,0,1,0},{1,0,0,0},{0,0,1,0},{1,0,0,0}}"
WALLED = "#######/S...#.#/###.#.#/#.....#/#.###.#/#...#.E/#######"
STREETS = "S....../.##.##./.##.##./......./.##.##./.##.##./......E"


def spelt(picture, symbols, between=""):
    """With these symbols for the wall, the road, the start and the goal."""
    spelling = dict(zip("#.SE", symbols, strict=True))
    return "\n".join(between.join(map(spelling.get, row)) for row in picture.split("/"))


READ = {
    **{
        f"{start} and {goal}": (SHEET.format(start, goal), OPEN)
        for start, goal in [("Start", "End"), ("START", "GOAL"), ("IN", "OUT"), ("起点", "终点")]
    },
    "words among blanks": (spelt(OPEN, ["1", "0", "Start", "Exit"], " "), OPEN),
    "a title and a spacer": ("Week 2,,,\n,,,\n" + SHEET.format(*"SE"), OPEN),
    "a quoted spacer": ('"Week 2","","",""\n"","","",""\n' + SHEET.format(*"SE"), OPEN),
    "a spacer and a footer": (SHEET.format(*"SE") + "\n,,,\n,,,\nby Ann,,,", OPEN),
    "a title and a margin": (
        "Week 2,,,,\n,,,,\n," + SHEET.format(*"SE").replace("\n", "\n,"),
        OPEN,
    ),
    "spare columns": (f"int m[][99] = {ARRAY};", OPEN),
    "spare rows": (f"int m[99][4] = {ARRAY};", OPEN),
    **{f"a count of {count}": (f"{count}\n{BITS}", OPEN) for count in (1, 4, 5, 16)},
    "a count of rows": ("3\n0 0 1 0\n1 0 0 0\n0 0 1 0", "S.#./#.../..#E"),
    "a size and a last 0 0": (f"4 4\n{BITS}\n0 0", OPEN),
    "an unfinished trail": ("S*#.\n#*..\n..#.\n#..E", OPEN),
    "a whole trail": ("So#.\n#o..\n.o#.\n#ooE".replace("o", "+"), OPEN),
    "an open last row": ("####E##\n#.....#\n#.###.#\n#.#...#\nS...#..", None),
    "walls of 0 and blank roads": (spelt(WALLED, "0   "), WALLED),
    "a lone 1 and 2 within -1": (spelt(WALLED, ["-1", "0", "1", "2"], " "), WALLED),
    "a lone 9": ("11111\n10001\n11101\n19001\n11111", "#####/#S..#/###.#/#E..#/#####"),
    "a lone 2 and one door": ("11111\n12001\n11101\n10001\n10111", "#####/#S..#/###.#/#...#/#E###"),
    "tiles in a frame": (
        "+----+\n|S.#.|\n|#...|\n|..#E|\n+----+",
        "######/#S.#.#/##...#/#..#E#/######",
    ),
    "a frame of dashes": ("-----\n|S| |\n|  E|\n-----", "#####/#S#.#/#..E#/#####"),
    "streets of stars": (spelt(STREETS, "-*@$"), STREETS),
    "ends from 1": (f"4 4\n{BITS}\n1 2\n4 4", ".S#./#.../..#./#..E"),
    "labelled ends": (
        f"Start: 2,0\nGoal: 0,3\n{BITS}".replace("0,3", "(0, 3)"),
        "..#E/#.../S.#./#...",
    ),
    "arrows in the margin": (
        "       #####\n       #...  <- START\n       #.###\nEND -> ....#\n       #####".replace(
            ".", " "
        ),
        "#####/#...S/#.###/E...#/#####",
    ),
    "an array in a comment": ("# m = [[0,0,1,0],[1,0,0,0],[0,0,1,0],[1,0,0,0]]\ngo(m)", OPEN),
    "an object for each row": (json.dumps([{"row": list(row)} for row in OPEN.split("/")]), OPEN),
    "strokes as tiles": (
        "+--+--+\n|S    |\n+-+-+ |\n|E    |\n+-----+",
        "#######/#S....#/#####.#/#E....#/#######",
    ),
}
REFUSED = {
    "unknown words in the outer rows": (SHEET.format("Mouse", "Cheese"), "bad_row"),
    "a word alone in the last row": (",,#,S\n#,,,\n,,#,\n,Cheese,,", "bad_row"),
    "a row beyond a note": (f"{BITS}\nand then\n0 1 1 0", "more_rows"),
    "a sheet's row above a title": (
        SHEET.format(*"SE").replace("\n", "\nMy maze,,,\n", 1),
        "more_rows",
    ),
    "a quoted remark in a row": (SHEET.format("S", '"go, now"'), "bad_row"),
    "a last row cut short": (f"{BITS}\n0 1", "ragged_line"),
    "two cases": (f"4 4\n{BITS}\n4 4\n{BITS}", "two_mazes"),
    "two widths": (f"{BITS}\n\n0 1 0\n0 0 0\n1 1 0", "two_mazes"),
    "two drawings": ("+--+\n|  |\n+--+\n\n+--+--+\n|     |\n+--+--+", "more_rows"),
    "stars apart from the ends": ("S.#.\n#..*\n*.#.\n#..E", "unknown_symbol"),
    "a field of 1": (spelt(STREETS, "0111", " "), "walls_in_doubt"),
    "marks in a field of 1": (spelt(STREETS, "01SE", " "), "walls_in_doubt"),
    "only 1 leads from mark to mark": (
        "0S1111\n000010\n011110\n000010\n011110\n00001E",
        "walls_in_doubt",
    ),
    "rooms within 0": ("000000\n011110\n011010\n011110\n000000", "border_in_doubt"),
    "rows that lost their ends": ("#######\n#   #\n# #   #\n#   #\n# # # #\n#######", "short_rows"),
    "0 among empty cells": ("S,,,E\n0,,,0\n0,0,,0\n,0,,\n,0,0,0", "unknown_symbol"),
    "rectangles": ("[6,9]\n(0,1)\n(7,0) | (8,3)\n(2,0,4,2)\n(5,3,1,6)\n(9,0,1,7)", "unknown_file"),
    "coordinates": ("0 0 2.5 0\n2.5 0 2.5 4\n2.5 4 0 4\n0 4 0 0", "unknown_file"),
    "edges": ("\n".join(f"{n} {n + 1} {n % 3}" for n in range(40)), "unread_number_list"),
    "objects": (json.dumps([{"id": n, "next": n + 1} for n in range(9)], indent=1), "unknown_file"),
}


@pytest.mark.parametrize("name", READ)
def test_every_row_is_read_and_nothing_else(name):
    text, expected = READ[name]
    assert drawn(text) == (expected or text.replace("\n", "/"))


@pytest.mark.parametrize("name", READ)
def test_the_lines_that_were_read_can_be_chosen(name):
    text = READ[name][0]
    maze = read(text, context := Context())
    again = read(text, Context(lines=context.lines_read))
    assert (again.rows, again.solid.count(1)) == (maze.rows, maze.solid.count(1))


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_is_true_and_its_advice_works(name):
    text, code = REFUSED[name]
    error = refusal(text)
    assert error.code == code
    if "lines" in error.values:
        loads(text, lines=error.values["lines"])
    if "guess" in error.values:
        loads(text, wall=error.values["guess"])


@pytest.mark.parametrize("lost", [slice(1, None), slice(-1)])
@pytest.mark.parametrize("text", [BITS, SHEET.format("IN", "OUT"), spelt(WALLED, "# SE")])
def test_the_check_notices_a_row_that_the_method_loses(text, lost, monkeypatch):
    rows = block.Block.rows
    monkeypatch.setattr(block.Block, "rows", lambda self: rows(self)[lost])
    assert refusal(text).code == "bad_row"


def test_decorated_mazes_are_never_misread():
    random, right, tries = Random(1), 0, 300
    above = ["", "Maze 3\n", "Maze 3\n\n", "1\n", "{rows}\n", "{rows} {cols}\n", "// level one\n"]
    below = ["", "\n", "\n\nGood luck!", "\nshortest: 12"]
    for seed in range(tries):
        maze = generate(random.randint(3, 6), random.randint(3, 6), seed=seed)
        picture = drawn(dumps(maze, "matrix"))
        symbols = random.choice(["10SE", "1000", "0111", "0123", "# SE", "#...", "XO  ", "*-AB"])
        symbols = symbols.replace("O  ", "OOO")
        between = random.choice(["", ",", "\t"] if " " in symbols else ["", " ", ",", "\t"])
        head = random.choice(above).format(rows=2 * maze.rows + 1, cols=2 * maze.cols + 1)
        text = head + spelt(picture, symbols, between) + random.choice(below)
        try:
            found = drawn(text)
        except MazeError:
            continue
        assert found == picture, text
        right += 1
    assert right > 0.9 * tries


@pytest.mark.parametrize("order", list(permutations(range(4)))[::5])
@pytest.mark.parametrize("are_walls", [False, True])
def test_sides_as_bits_in_any_order(order, are_walls):
    maze = generate(4, 5, seed=3)
    codes = [
        sum((sides >> side & 1 ^ are_walls) << bit for side, bit in enumerate(order))
        for sides in maze.passages
    ]
    text = "\n".join(" ".join(map(str, codes[at : at + 5])) for at in range(0, 20, 5))
    assert loads(text).passages == maze.passages


@pytest.mark.parametrize("is_nested", [False, True])
def test_an_object_for_each_cell(is_nested):
    maze, names = generate(3, 4, seed=2), ["top", "right", "bottom", "left"]
    walls = [
        {name: not sides >> at & 1 for at, name in enumerate(names)} for sides in maze.passages
    ]
    cells = [{"x": at % 4, "y": at // 4, "walls": each} for at, each in enumerate(walls)][::-1]
    cells = [walls[:4], walls[4:8], walls[8:]] if is_nested else cells
    again = loads(json.dumps({"start": {"x": 3, "y": 0}, "end": {"x": 0, "y": 1}, "cells": cells}))
    assert (again.passages, again.entrances[0].cell, again.exits[0].cell) == (maze.passages, 3, 4)


@pytest.mark.parametrize(
    "art",
    [
        " -- -- --\n|E .  |  |\n --  . ..\n| S      |\n -- -- --".replace("-", "_"),
        "+--+--+--+\nE     |  |\n+--+  +  +\nS        |\n+--+--+--+",
    ],
)
def test_drawings_with_dots_or_with_marks_in_their_doors(art):
    maze = loads(art)
    assert list(maze.passages) == [2, 12, 4, 2, 11, 9]
    assert (maze.entrances[0].cell, maze.exits[0].cell) == (3, 0)


def test_numbers_among_a_sign_for_walls_are_costs():
    assert list(loads("S 2 #\n1 # 3\n1 2 3\n# 2 E").costs) == [1, 2, 1, 1, 1, 3, 1, 2, 3, 1, 2, 1]


def test_regions_agree_with_networkx():
    random = Random(1)
    for _ in range(100):
        rows, cols = random.randint(1, 7), random.randint(1, 7)
        mask = bytes(random.random() < 0.6 for _ in range(rows * cols))
        graph = nx.grid_2d_graph(rows, cols)
        graph.remove_nodes_from([at for at in list(graph) if not mask[at[0] * cols + at[1]]])
        sizes = [len(region) for region in nx.connected_components(graph)]
        assert regions.largest_region(mask, cols) == max(sizes, default=0)
        assert regions.euler_number(mask, cols) <= len(sizes)


def test_the_benchmark_tells_right_from_asked_and_wrong(tmp_path):
    (file := tmp_path / "maze.txt").write_text(spelt(STREETS, "0111", " "))
    label = {"unit": "tiles", "size": [7, 7], "walls": ["0"], "moves": 12, "ends_shown": False}
    label |= {"start": [0, 0], "goal": [6, 6]}
    assert [verdict for verdict, _ in outcomes(file, label).values()] == [ASKED, ASKED, RIGHT]
    assert outcomes(file, label | {"moves": 14})["walls too"][0] == WRONG
