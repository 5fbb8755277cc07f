from ..base.chance import Chance
from ..base.events import CARVE, FORGET, PUSH, VISIT, Events
from ..grids import Grid


def wilson(grid: Grid, random: Chance) -> Events:
    """Walk at random until you meet the maze, erasing loops, then carve the walk.

    Every perfect maze is equally likely. Time: about O(n log n). Memory: O(n).
    """
    root = random.choice(grid.cells)
    in_maze = bytearray(grid.size)
    in_maze[root] = True
    on_walk = bytearray(grid.size)
    yield VISIT, root, root
    for cell in grid.cells:
        walk: list[int] = []
        while not in_maze[cell]:
            if on_walk[cell]:
                while walk[-1] != cell:  # the walk has crossed itself
                    on_walk[walk[-1]] = False
                    yield FORGET, walk.pop(), cell
            else:
                on_walk[cell] = True
                walk.append(cell)
                yield PUSH, cell, cell
            cell = random.choice(grid.neighbors(cell))
        while walk:
            joined, cell = cell, walk.pop()
            in_maze[cell] = True
            yield CARVE, cell, joined
