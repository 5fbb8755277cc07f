from ..base.chance import Chance
from ..base.events import BACK, DIG, PUSH, Events
from ..grids import Grid


def mole(grid: Grid, random: Chance) -> Events:
    """Dig depth-first, only into tiles that touch exactly one open tile.

    Makes a tile map whose tunnels never meet. Time and memory: O(n).
    """
    is_open = bytearray(grid.size)
    open_beside = bytearray(grid.size)
    stack: list[int] = []

    def dig(tile: int, previous: int) -> Events:
        is_open[tile] = True
        for neighbor in grid.neighbors(tile):
            open_beside[neighbor] += 1
        yield DIG, tile, previous
        stack.append(tile)
        yield PUSH, tile, previous

    yield from dig(grid.cells[0], grid.cells[0])
    while stack:
        tile = stack[-1]
        soft = [n for n in grid.neighbors(tile) if not is_open[n] and open_beside[n] == 1]
        if soft:
            yield from dig(random.choice(soft), tile)
        else:
            stack.pop()
            yield BACK, tile, tile
