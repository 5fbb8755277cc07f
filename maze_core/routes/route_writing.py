"""A route as text, spelled as a student's program might print it."""

from itertools import pairwise

from ..base.errors import MazeError
from ..base.events import Path
from ..grids import Grid
from ..grids.square import DIRECTIONS

SPELLINGS = ("positions", "letters", "triples")
ORIGINS = (0, 1)
# The d of a triple (i,j,d), as textbooks number it: clockwise from east, and 0 at the goal.
TRIPLE_DIRECTIONS = {"R": 1, "D": 2, "L": 3, "U": 4}
AT_GOAL = 0


def spelling_problem(grid: Grid, spelling: str, is_diagonal: bool) -> MazeError | None:
    """Why not every move on this grid can be spelled that way, if that is so."""
    if spelling != "positions" and grid.shape != "square":
        return MazeError("spelling_shape")
    if spelling == "triples" and (is_diagonal or grid.layout.stairs):
        return MazeError("spelling_triples")
    return None


def write_route(grid: Grid, path: Path, spelling: str, origin: int = 0) -> str:
    """One line. `origin` is the number of the first row and of the first column."""
    if spelling == "letters":
        moves = _letters(grid, path)
        return (" " if any(len(move) > 1 for move in moves) else "").join(moves)
    places = [f"{row + origin},{col + origin}" for row, col in map(grid.position, path)]
    if spelling == "triples" and path:
        directions = [*(TRIPLE_DIRECTIONS[move] for move in _letters(grid, path)), AT_GOAL]
        places = [f"{place},{onward}" for place, onward in zip(places, directions, strict=True)]
    return " ".join(f"({place})" for place in places)


def _letters(grid: Grid, path: Path) -> list[str]:
    """U, R, D and L, two of them for a diagonal move, and + or - for a stair."""
    return [_letter(grid, *move) for move in pairwise(path)]


def _letter(grid: Grid, cell: int, onward: int) -> str:
    if grid.floor(onward) != grid.floor(cell):
        return "+" if grid.floor(onward) > grid.floor(cell) else "-"
    if onward in grid.neighbors(cell):
        return DIRECTIONS[grid.port(cell, onward)]
    (row, col), (to_row, to_col) = grid.position(cell), grid.position(onward)
    return "UD"[to_row > row] + "LR"[to_col > col]
