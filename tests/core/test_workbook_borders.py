"""Workbooks whose walls are the borders of cells."""

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, Side

from maze_core import loads
from tests.core.test_workbooks import LEFT, TOP, refusal, saved

DRAWING = """\
+  +--+--+--+
|     |     |
+--+  +  +  +
|     |  |  |
+  +--+  +  +
|        |
+--+--+--+--+"""
SIDES = {"top": (0, 1), "left": (1, 0), "bottom": (2, 1), "right": (1, 3)}  # line and character


def bordered(wall="thin", opening=None, inner_sides=SIDES):
    lines = [line.ljust(13) for line in DRAWING.split("\n")]
    book = Workbook()
    for row in range(3):
        for col in range(4):
            is_outer = {"bottom": row == 2, "right": col == 3}
            sides = {
                name: Side(opening if lines[2 * row + y][3 * col + x] == " " else wall)
                for name, (y, x) in SIDES.items()
                if name in inner_sides or is_outer[name]
            }
            book.active.cell(TOP + row, LEFT + col).border = Border(**sides)
    return book


@pytest.mark.parametrize("styles", [("thin", None), ("thick", None), ("medium", "thin")])
@pytest.mark.parametrize("inner_sides", [SIDES, ("top", "left")])
def test_borders_are_thin_walls(styles, inner_sides):
    book = bordered(*styles, inner_sides)
    book.active["A1"] = "My maze"
    assert loads(saved(book)) == loads(DRAWING)


def test_marks_inside_and_beside_a_door_are_the_ends():
    book = bordered()
    book.active.cell(TOP + 2, LEFT + 4, "Start")
    book.active.cell(TOP + 1, LEFT + 1, "E")
    maze = loads(saved(book))
    assert (maze.start, [end.cell for end in maze.exits]) == (11, [5])


@pytest.mark.parametrize("styles", [("thin", "thin"), ("thick", "thick")])
def test_a_ruled_table_is_no_maze(styles):
    assert refusal(saved(bordered(*styles))).code == "workbook_no_walls"


def test_a_form_with_ruled_rows_is_no_maze():
    sheet = (book := Workbook()).active
    for row in range(1, 7):
        for col in range(1, 7):
            sheet.cell(row, col).border = Border(
                Side("thin" if col == 1 else None),
                Side("thin" if col == 6 else None),
                *[Side("thin")] * 2,
            )
    assert refusal(saved(book)).code == "workbook_no_walls"
