from ..base.chance import Chance
from ..base.events import Events
from ..grids import Grid
from .chambers import Chamber, cross, quarter


def cross_division(grid: Grid, random: Chance) -> Events:
    """Split an open chamber with a cross that has three doors, then each quarter.

    Makes a perfect maze with long straight corridors. Time: O(n).
    """
    stack = [Chamber(range(grid.rows), range(grid.cols))]
    while stack:
        chamber = stack.pop()
        if chamber.can_split():
            quarters = quarter(chamber, random)
            yield from cross(grid, quarters, random)
            stack += reversed(quarters)  # so that the top left comes off first
