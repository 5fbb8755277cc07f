from ..chance import Chance
from ..events import ADVANCE, BACK, PUSH, Events
from ..grids import Grid
from ..recursion import Call, recurse


def backtracker_recursive(grid: Grid, random: Chance) -> Events:
    """The backtracker, with the call stack as its stack.

    Makes the very same perfect maze. Time and memory: O(n).
    """
    in_maze = bytearray(grid.size)

    def carve_from(cell: int) -> Call[None]:
        in_maze[cell] = True
        while fresh := grid.unmarked_neighbors(cell, in_maze):
            neighbor = random.choice(fresh)
            yield ADVANCE, neighbor, cell
            yield carve_from(neighbor)  # the recursive call
        yield BACK, cell, cell

    start = random.choice(grid.cells)
    yield PUSH, start, start
    yield from recurse(carve_from(start))
