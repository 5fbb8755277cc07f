from ..base.chance import Chance
from ..base.events import BACK, DIG, PUSH, Events
from ..grids import Grid
from ..grids.islands import bridges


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

    def burrow(start: int) -> Events:
        yield from dig(start, start)
        while stack:
            tile = stack[-1]
            soft = [n for n in grid.neighbors(tile) if not is_open[n] and open_beside[n] == 1]
            if soft:
                yield from dig(random.choice(soft), tile)
            else:
                stack.pop()
                yield BACK, tile, tile

    yield from burrow(grid.cells[0])

    # A mole can pass a stair by. Another then starts at its head, and their burrows are joined.
    if grid.layout.stairs:
        for _, head in grid.layout.stairs:
            if not is_open[head] and open_beside[head] == 0:
                yield from burrow(head)
        for tunnel in bridges(grid, is_open):
            for tile in tunnel:
                yield DIG, tile, tile
