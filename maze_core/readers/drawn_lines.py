"""Read a picture of thin walls on a guessed lattice, or refuse it if the lattice does not hold."""

from collections.abc import Callable, Iterable
from itertools import compress, product
from typing import NamedTuple, TypeVar

from ..base.errors import MazeError
from ..base.plane import COLOURED, DRAWN, INK, Plane
from ..grids import Grid, SquareGrid
from ..grids.square import DOWN, LEFT, RIGHT, UP
from ..model.maze import Maze
from .context import Context
from .drawn_marks import marked_ends
from .ends import outer_sides, thin_maze
from .spacing import Edges, band

WALL, GAP = 0.85, 0.25  # the share of its length that ink covers, at least and at most
MOST_BLOTS = 2  # cells with ink in them, such as a letter at each end
Place = TypeVar("Place")


class Bands(NamedTuple):
    """One axis of the lattice, in pixels."""

    lines: list[slice]  # where a wall may be
    rooms: list[slice]  # between them, where none may
    middles: list[slice]  # of the rooms
    crests: list[slice]  # the middles of the lines

    def cell(self, at: int) -> slice:
        return slice(self.crests[at].start, self.crests[at + 1].stop)


def read_lines(
    plane: Plane,
    down: tuple[int, Edges],
    across: tuple[int, Edges],
    context: Context,
    is_photograph: bool,
) -> Maze:
    rows, cols = _bands(*down), _bands(*across)
    level, upright = _walls(plane, rows, cols), _walls(plane.turned(), cols, rows)
    grid: Grid = SquareGrid(down[0], across[0])
    sides = bytes(
        (not level[row][col]) << UP
        | (not upright[col + 1][row]) << RIGHT
        | (not level[row + 1][col]) << DOWN
        | (not upright[col][row]) << LEFT
        for row in range(grid.rows)
        for col in range(grid.cols)
    )
    _require(grid.size > 1)
    _require(not _is_in_a_border(level, upright) and not _is_too_fine(plane, level, upright))

    if outside := _outside(plane.pooled(rows.lines, cols.lines).only(INK)):
        grid = _largest_part(grid, sides, outside)
        sides = bytes(side * kept for side, kept in zip(sides, grid.mask or b"", strict=True))
    doors = [(cell, port) for cell, port in outer_sides(grid) if sides[cell] >> port & 1]
    _require(not _has_seams(grid, doors))
    _require(not outside or len(doors) <= len(grid.border()) / 5)
    if is_photograph:  # where a false wall, or a bridge, would cut some cells off
        _require(len(_reached([grid.cells[0]], _ways(grid, sides))) == len(grid.cells))

    def view_of(cell: int) -> Plane:
        row, col = grid.position(cell)
        return plane.part(rows.cell(row), cols.cell(col))

    spots = _spots(plane, rows, cols, grid, doors)
    # Ink in a cell may be a letter beside a door. If the ends are not doors, it may be a stair.
    has_plain_ends = (len(doors) > 1 and not spots) or bool(context.start and context.goal)
    _require(_count_blots(plane, rows, cols) <= MOST_BLOTS * has_plain_ends)
    return thin_maze(grid, sides, context, *marked_ends(spots, view_of, len(doors)))


def _require(holds: bool) -> None:
    if not holds:
        raise MazeError("no_lattice")


def _bands(count: int, axis: Edges) -> Bands:
    pitch = (axis.length - axis.thickness) / count
    slack = min(0.15 * pitch, (pitch - axis.thickness) / 4)
    starts = [at * pitch for at in range(count + 1)]
    middles = [at + (pitch + axis.thickness) / 2 for at in starts[:-1]]
    return Bands(
        [slice(max(0, round(at - slack)), round(at + axis.thickness + slack)) for at in starts],
        [band(at + axis.thickness + slack, at + pitch - slack) for at in starts[:-1]],
        [band(at - slack / 2, at + slack / 2) for at in middles],
        [band(at, at + axis.thickness) for at in starts],
    )


def _walls(plane: Plane, rows: Bands, cols: Bands) -> list[list[bool]]:
    """For each level line and each cell along it, whether there is a wall. None may be in doubt."""

    def covered(bands: Plane, kinds: int) -> list[list[float]]:
        return [
            [line[room].count(1) / (room.stop - room.start) for room in cols.rooms]
            for line in bands.only(kinds).rows()
        ]

    lines = plane.merged(rows.lines)
    inked, drawn = covered(lines, INK), covered(lines, DRAWN)
    tinted = covered(plane.merged(rows.middles), DRAWN)
    for row, line in enumerate(inked):
        for col in (col for col, share in enumerate(line) if share < WALL):
            # A line too pale to be ink may still be a wall, unless it is the tint of a whole cell.
            is_tint = any(rooms[col] > GAP for rooms in tinted[max(0, row - 1) : row + 1])
            _require(line[col] <= GAP and (is_tint or drawn[row][col] < WALL))
    return [[share >= WALL for share in line] for line in inked]


def _is_too_fine(plane: Plane, level: list[list[bool]], upright: list[list[bool]]) -> bool:
    """Many lines have no wall. That may be so one way, if the cells are square."""
    are_used = [sum(map(any, lines)) > 0.6 * len(lines) for lines in (level, upright)]
    is_square = 0.7 < (plane.width / len(level[0])) / (plane.height / len(upright[0])) < 1.4
    return not (all(are_used) or (any(are_used) and is_square))


def _is_in_a_border(level: list[list[bool]], upright: list[list[bool]]) -> bool:
    """A frame with no door, which no wall touches, belongs to the page."""
    return all(
        all(lines[0] + lines[-1]) and not any(line[0] or line[-1] for line in lines[1:-1])
        for lines in (level, upright)
    )


def _has_seams(grid: Grid, doors: list[tuple[int, int]]) -> bool:
    """Gaps that face each other across the maze, besides its doors, are where it wraps round."""
    left, right = ({cell // grid.cols for cell, at in doors if at == to} for to in (LEFT, RIGHT))
    return len(doors) > 2 and bool(left) and left in (right, {grid.rows - 1 - row for row in right})


def _outside(posts: Plane) -> set[int]:
    """The cells beyond a maze's outline. `posts` has 1 where lines meet at a corner with ink.

    Bare corners spread in from the picture's edge, and cannot pass a door, which has ink each side.
    """
    width, height = posts.width, posts.height

    def bare_beside(post: tuple[int, int]) -> list[tuple[int, int]]:
        row, col = post
        near = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        return [(y, x) for y, x in near if is_bare(y, x)]

    def is_bare(row: int, col: int) -> bool:
        return 0 <= row < height and 0 <= col < width and not posts.pixels[row * width + col]

    corners = {(row, col) for row in (0, height - 1) for col in (0, width - 1)}
    edge = {(row, col) for row in range(height) for col in (0, width - 1)}
    edge |= {(row, col) for row in (0, height - 1) for col in range(width)}
    # One bare corner in a side is only two doors next to each other.
    seeds = [
        post for post in edge if is_bare(*post) and (post in corners or edge & {*bare_beside(post)})
    ]
    return {
        y * (width - 1) + x
        for row, col in _reached(seeds, bare_beside)
        for y in (row - 1, row)
        for x in (col - 1, col)
        if 0 <= y < height - 1 and 0 <= x < width - 1
    }


def _largest_part(grid: Grid, sides: bytes, outside: set[int]) -> Grid:
    """The maze without the notches and holes of its outline, which no passage leads to."""
    left = set(grid.cells) - outside
    _require(bool(left))
    ways = _ways(grid.masked(bytes(cell in left for cell in grid.cells)), sides)
    parts = []
    while left:
        parts.append(_reached([left.pop()], ways))
        left -= parts[-1]
    kept = max(parts, key=len)
    for cell in set(grid.cells) - kept:  # a wall that borders no kept cell is unexplained
        for port in (UP, RIGHT, DOWN, LEFT):
            _require(bool(sides[cell] >> port & 1) or grid.across(cell)[port] in kept)
    return grid.masked(bytes(cell in kept for cell in grid.cells))


def _count_blots(plane: Plane, rows: Bands, cols: Bands) -> int:
    """Cells with more than a speck of ink in them."""
    touched = plane.pooled(rows.rooms, cols.rooms).only(INK).pixels
    places = compress(product(rows.rooms, cols.rooms), touched)
    rooms = (plane.part(*place).pixels for place in places)
    return sum(room.count(INK) > len(room) / 20 for room in rooms)


def _spots(
    plane: Plane, rows: Bands, cols: Bands, grid: Grid, doors: list[tuple[int, int]]
) -> list[int]:
    """Cells with colour in the middle that goes no further, or where a drawn route lacks a door."""
    middles = plane.pooled(rows.middles, cols.middles).only(COLOURED).pixels
    level = plane.pooled(rows.crests, cols.middles).only(COLOURED).rows()
    upright = plane.pooled(rows.middles, cols.crests).only(COLOURED).rows()
    spots, with_door = [], {cell for cell, _ in doors}
    for cell in compress(range(grid.size), middles):
        row, col = grid.position(cell)
        onward = level[row][col] + level[row + 1][col] + sum(upright[row][col : col + 2])
        is_tip = onward == 1 and len(doors) < 2 and cell not in with_door
        if (is_tip or not onward) and (grid.mask is None or grid.mask[cell]):
            spots.append(cell)
    return spots


def _ways(grid: Grid, sides: bytes) -> Callable[[int], list[int]]:
    return lambda cell: [to for port, to in enumerate(grid.across(cell)) if sides[cell] >> port & 1]


def _reached(seeds: Iterable[Place], beside: Callable[[Place], Iterable[Place]]) -> set[Place]:
    waiting = list(seeds)
    seen = set(waiting)
    while waiting:
        new = set(beside(waiting.pop())) - seen
        seen |= new
        waiting += new
    return seen
