from ..base.chance import Chance
from ..base.disjoint_sets import DisjointSets
from ..base.events import ADVANCE, BACK, CARVE, Events
from ..grids import Grid

CELLS_PER_TRY = 25


def rooms(grid: Grid, random: Chance) -> Events:
    """Place open rooms, wind corridors between them, then join all with doors.

    Every cell can be reached; the only loops are in rooms. Time and memory: O(n).
    """
    taken = bytearray(grid.size)
    pieces = DisjointSets(grid.size)

    for _ in range(1 + grid.size // CELLS_PER_TRY):
        height, width = min(2 + random.below(4), grid.rows), min(2 + random.below(5), grid.cols)
        top, left = random.below(grid.rows - height + 1), random.below(grid.cols - width + 1)
        room = [c for row in range(top, top + height) for c in grid.row(row)[left : left + width]]
        if not any(taken[n] for cell in room for n in grid.neighbors(cell)):
            for cell in room:
                taken[cell] = True
                for neighbor in grid.neighbors(cell):
                    if taken[neighbor]:
                        pieces.union(cell, neighbor)
                        yield CARVE, cell, neighbor

    for start in grid.cells:
        stack = [] if taken[start] else [start]
        while stack:
            cell = stack[-1]
            taken[cell] = True
            if fresh := grid.unmarked_neighbors(cell, taken):
                stack.append(random.choice(fresh))
                pieces.union(cell, stack[-1])
                yield ADVANCE, stack[-1], cell
            else:
                yield BACK, stack.pop(), cell

    doors = [(c, n) for c in grid.cells for n in grid.neighbors(c) if c < n]
    while doors:
        cell, neighbor = random.take(doors)
        if pieces.union(cell, neighbor):
            yield CARVE, neighbor, cell
