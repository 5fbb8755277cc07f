from ..base.chance import Chance
from ..base.events import FILL, Events
from ..grids import Grid


def scatter(grid: Grid, random: Chance, density: str) -> Events:
    """Make each tile solid by chance; `density` is the chance in percent.

    Promises nothing: there may be no route at all. Time: O(n).
    """
    odds = int(density) / 100
    for tile in grid.cells:
        if random.random() < odds:
            yield FILL, tile, tile
