"""What is left out of a grid must be no row of it, no second maze, and not most of the file."""

import re
from itertools import groupby, pairwise

from ..base.errors import MazeError
from .alphabet import Line, Row
from .asides import NUMBERS
from .border import is_walled
from .context import Context
from .extent import PAIR, Layout
from .splitting import PUNCTUATION

FEW_LINES = 4  # a title and a footer


def check_passed(passed: list[Line], block: list[Line], rows: list[Row], layout: Layout) -> None:
    """What is passed over must not be a grid, and may outweigh only an unmistakable one."""
    others = [(number, line) for number, line in passed if not PAIR.fullmatch(line)]
    for number, line in others:
        is_against = number in (block[0][0] - 1, block[-1][0] + 1)
        tiles = line.translate(PUNCTUATION)
        if is_against and len(tiles) == len(rows[0][1]) > 2 and set(tiles) <= {"0", "1"}:
            raise MazeError("bad_row", line=number, value=line.strip())  # set apart in another way

    def run_of(entry: tuple[int, Line]) -> tuple[int, int | str | None]:
        index, (number, line) = entry
        return number - index, layout.shape(line) if layout.is_row(line) else None

    for (_, shape), entries in groupby(enumerate(others), run_of):
        numbers = [number for _, (number, _) in entries]
        if shape is not None and len(numbers) > 2:
            raise MazeError("two_mazes", line=max(numbers[0], block[0][0]))

    others = [(number, line) for number, line in others if not NUMBERS.fullmatch(line)]
    if others and (len(rows) == 1 or _weight(others) > _weight(block)):
        # Sentences and code have blanks in them. A long line with none is data of some kind.
        data = [line for line in others if line[1].isascii() and re.fullmatch(r"\w{6,}", line[1])]
        least = 2 if len(others) <= FEW_LINES else 3
        is_uniform = all(len(set(symbols)) == 1 for _, symbols in rows)
        is_grid = min(len(rows), len(rows[0][1])) >= least and not is_uniform
        if not is_grid or _weight(data) > _weight(block):
            raise MazeError("unknown_file")


def _weight(lines: list[Line]) -> int:
    return sum(len(line) for _, line in lines)


def check_one_maze(rows: list[Row], lines: list[str], is_sheet: bool, context: Context) -> None:
    """An empty line is only spacing, unless there is a whole maze on each side of it."""
    breaks = [at for at in range(1, len(rows)) if rows[at][0] > rows[at - 1][0] + 1]
    if len(breaks) == len(rows) - 1:
        return  # double spaced
    cuts = {*breaks, *(at + 1 for at, (_, row) in enumerate(rows[:-1]) if not any(row))}
    parts = [
        [(line, row) for line, row in rows[begin:end] if any(row)]
        for begin, end in pairwise([0, *sorted(cuts), len(rows)])
    ]
    for above, below in pairwise(filter(None, parts)):
        # Equal halves are twins. In a sheet they must be square, with a bare line between.
        between = lines[below[0][0] - 2].strip(" ")
        is_spacing = is_sheet and (between or len(above) != len(rows[0][1]))
        are_twins = len(parts) == 2 and len(above) == len(below) > 2 and breaks and not is_spacing
        have_starts = all(any("S" in row for _, row in part) for part in (above, below))
        if are_twins or have_starts or (is_walled(above) and is_walled(below)):
            raise MazeError("two_mazes", line=below[0][0])
    if breaks:
        context.note("read_passed", lines=", ".join(str(rows[at][0] - 1) for at in breaks[:20]))
