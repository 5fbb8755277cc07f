from collections import deque

from ..base.chance import Chance
from ..base.events import CARVE, VISIT, WALL, Events
from ..grids import Grid


def origin_shift(grid: Grid, random: Chance, shifts: str) -> Events:
    """Start from any tree, and move its root at random, `shifts` times per cell.

    The maze is perfect after every move. Time and memory: O(n).
    """
    root = random.choice(grid.cells)
    parent = {root: root}
    queue = deque([root])
    while queue:  # a plain first tree, breadth-first
        cell = queue.popleft()
        for neighbor in grid.neighbors(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                queue.append(neighbor)
                yield CARVE, neighbor, cell

    for _ in range(int(shifts) * len(parent) if len(parent) > 1 else 0):
        old_root, root = root, random.choice(grid.neighbors(root))
        parent[old_root] = root
        if parent[root] == old_root:
            yield VISIT, root, old_root  # the passage only changes direction
        else:
            yield WALL, root, parent[root]
            yield CARVE, root, old_root
