"""From the lines of a file to a rectangle of symbols. Five rules govern a typed grid:

1. A separator is exact, so an empty cell is a tile (`sheets`, `rectangle`).
2. Every line is a row, or cannot be one (`block` finds the rows; `grid_check` checks the rest).
3. Symbols are read or inferred before the user is asked (`legend`, `symbols`, `end_marks`).
4. Walls and roads may be the other way round (`polarity`).
5. In source code, the maze is the array that looks like one and is named so (`source_arrays`).
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ...base.errors import MazeError
from ..readers.context import Context
from .alphabet import Row
from .blank_walls import with_blank_walls
from .block import EMPTY, Block, RowFormat
from .chosen_lines import without_titles
from .code_ends import ends_in_code
from .grid_check import check_lines, check_one_maze, is_made_of_tiles, span
from .headings import without_row_labels
from .legend import legend_in
from .metadata import check_size_line, named_ends
from .plain_text import PlainText
from .rectangle import as_rectangle
from .sheets import Sheet, sheet_of
from .source_arrays import array_rows

# What wraps a grid in a program's long string or in a chat's code fence.
WRAPPING = re.compile(
    r"""^\s*```.*|^.*=\s*r?("{3}|'{3}|`)\\?|("{3}|'{3}|`)[.;)].*|("{3}|'{3}|`{3})\s*$"""
)
LONGEST_WRAPPED = 2000  # characters of a line; the pattern is slow on longer ones
SEARCHED_CHARACTERS = 20_000  # characters at either end of a long text that are searched for words
ROW_ERRORS = {"ragged_line", "empty_tile", "bad_row", "size_above", "two_mazes", "more_rows"}


def rows_of(lines: list[str], context: Context) -> list[Row]:
    text = "\n".join(lines)
    if array := array_rows(text, context):
        code = _head_and_tail(text)
        context.legend, context.named_ends = legend_in(code), ends_in_code(code)
        context.is_code = True
        with _row_errors_for(array, context):
            rows = as_rectangle(array, context, is_exact=True)
    else:
        if any(quotes in text for quotes in ('"""', "'''", "`")):
            lines = [
                line if len(line) > LONGEST_WRAPPED else WRAPPING.sub("", line) for line in lines
            ]
        chosen = context.chosen(lines)
        plain_text = PlainText(chosen, context)
        sheet = sheet_of(chosen, plain_text)
        if not sheet and (bare := without_row_labels(chosen, context)) is not chosen:
            first = context.lines[0] - 1 if context.lines else 0
            lines = [*lines[:first], *bare[first:], *lines[len(bare) :]]
            plain_text = PlainText(bare, context)
        rows = _typed_rows(lines, sheet or plain_text, context)
    context.lines_read = rows[0][0], rows[-1][0]
    return rows


def _typed_rows(lines: list[str], layout: RowFormat, context: Context) -> list[Row]:
    numbered, found = list(enumerate(lines, 1)), Block(context.chosen(lines), layout, context.lines)
    block = found.rows()
    if context.lines:
        block = without_titles(block, found.likely_rows(), layout, context)
    above, below = (
        [line for line in part if line[1].strip(EMPTY)]
        for part in (numbered[: block[0][0] - 1], numbered[block[-1][0] :])
    )
    # A sheet that leaves a row empty under its title is laid out as a page, with margins.
    has_margins = isinstance(layout, Sheet) and bool(above) and above[-1][0] < block[0][0] - 1
    cells, is_exact = layout.split(block)
    with _row_errors_for(cells, context):
        rows = as_rectangle(cells, context, is_exact, has_margins and context.lines is None)
        if context.lines is None:
            spacing = check_one_maze(rows, lines)
            check_size_line(above, len(rows), len(rows[0][1]), span(rows))
            check_lines(above, below, block, rows, context.costs)
            context.note_lines("read_passed", sorted([*spacing, *(n for n, _ in above + below)]))
    rows = with_blank_walls(rows, lines, context)
    context.note_lines("read_remarks", sorted(found.remarks))
    words = _head_and_tail("\n".join(line for _, line in above + below))
    context.legend, context.labels = legend_in(words), found.labels()
    context.named_ends = named_ends(words.split("\n"), len(rows), len(rows[0][1]))
    return rows


@contextmanager
def _row_errors_for(cells: list[Row], context: Context) -> Iterator[None]:
    """Report an error about rows only for a clear grid of tiles. Otherwise the file is unknown."""
    try:
        yield
    except MazeError as error:
        if error.code in ROW_ERRORS and not context.costs and not is_made_of_tiles(cells):
            raise MazeError("unknown_file") from error
        raise


def _head_and_tail(text: str) -> str:
    return (
        text
        if len(text) < 2 * SEARCHED_CHARACTERS
        else f"{text[:SEARCHED_CHARACTERS]}\n{text[-SEARCHED_CHARACTERS:]}"
    )
