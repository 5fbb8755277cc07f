from ..base.chance import Chance
from ..base.events import CARVE, VISIT, Events
from ..grids import Grid


def aldous_broder(grid: Grid, random: Chance) -> Events:
    """Walk at random, and carve whenever a step enters a cell for the first time.

    Every perfect maze is equally likely. Time: about O(n log² n). Memory: O(n).
    """
    cell = random.choice(grid.cells)
    in_maze = bytearray(grid.size)
    in_maze[cell] = True
    remaining = len(grid.cells) - 1
    yield VISIT, cell, cell
    while remaining:
        previous, cell = cell, random.choice(grid.neighbors(cell))
        if in_maze[cell]:
            yield VISIT, cell, previous
        else:
            in_maze[cell] = True
            remaining -= 1
            yield CARVE, cell, previous
