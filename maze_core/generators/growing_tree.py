from collections.abc import Callable

from ..base.chance import Chance
from ..base.events import ADVANCE, BACK, PUSH, Events
from ..grids import Grid


def growing_tree(grid: Grid, random: Chance, pick: str) -> Events:
    """Pick an active cell and carve from it. The way of picking sets the texture.

    Makes a perfect maze: "newest" is the backtracker, and "random" is like Prim.
    Time and memory: O(n).
    """
    rules: dict[str, Callable[[], int]] = {
        "newest": lambda: len(active) - 1,
        "oldest": lambda: first,
        "random": lambda: first + random.below(len(active) - first),
        "mix": lambda: rules["newest" if random.random() < 0.5 else "random"](),
    }
    start = random.choice(grid.cells)
    in_maze = bytearray(grid.size)
    in_maze[start] = True
    active, first = [start], 0  # the cells before `first` are finished
    yield PUSH, start, start
    while first < len(active):
        index = rules[pick]()
        cell = active[index]
        if fresh := grid.unmarked_neighbors(cell, in_maze):
            neighbor = random.choice(fresh)
            in_maze[neighbor] = True
            active.append(neighbor)
            yield ADVANCE, neighbor, cell
            continue
        if index == len(active) - 1:
            active.pop()
        else:  # removing from the middle is slow, so the oldest fills the gap
            active[index] = active[first]
            first += 1
        yield BACK, cell, cell
