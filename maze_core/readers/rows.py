"""From the lines of a file to a rectangle of symbols. Four rules govern a typed grid:

1. A separator is exact, so an empty cell is a tile (`sheets`, `rectangle`).
2. Titles and sizes are passed over, but never most of a file for a scrap of it (`extent`).
3. What the symbols mean is inferred before it is asked (`symbols`, `marks`).
4. In source code, the maze is the array that looks like one (`arrays`).
"""

import re

from .alphabet import Row
from .arrays import array_rows
from .asides import check_size_line, named_ends
from .context import Context
from .extent import grid_extent
from .leftovers import check_one_maze, check_passed
from .rectangle import squared
from .sheets import Sheet, sheet_of
from .splitting import Typing

# What wraps a grid in a program's long string or in a chat's code fence.
WRAPPING = re.compile(
    r"""^\s*```.*|^.*=\s*r?("{3}|'{3}|`)\\?|("{3}|'{3}|`)[.;)].*|("{3}|'{3}|`{3})\s*$"""
)


def rows_of(lines: list[str], context: Context) -> list[Row]:
    text = "\n".join(lines)
    if array := array_rows(text, context):
        return squared(array, context, is_exact=True)
    if any(quotes in text for quotes in ('"""', "'''", "`")):
        lines = [WRAPPING.sub("", line) if len(line) < 2000 else line for line in lines]

    layout = Typing(lines, context)
    return _typed_rows(lines, sheet_of(lines, layout) or layout, context)


def _typed_rows(lines: list[str], layout: Sheet | Typing, context: Context) -> list[Row]:
    first, last = grid_extent(lines, layout, context.costs)
    numbered = list(enumerate(lines, 1))
    passed = [line for line in numbered[:first] + numbered[last:] if line[1].strip(" \t,;|\u3000")]
    if passed:
        context.note("read_passed", lines=", ".join(str(number) for number, _ in passed[:20]))
    if not (context.start or context.goal) and (ends := named_ends([line for _, line in passed])):
        context.note("read_named_ends", start=ends[0], goal=ends[1])
    rows, is_exact = layout.split(numbered[first:last])
    rows = squared(rows, context, is_exact)
    check_one_maze(rows, lines, isinstance(layout, Sheet), context)
    check_passed(passed, numbered[first:last], rows, layout)
    check_size_line([line for line in passed if line[0] <= first], len(rows), len(rows[0][1]))
    return rows
