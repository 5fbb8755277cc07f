"""Choose the entrances and exits, and on a tile map dig the way to them."""

from math import dist

from ..chance import Chance
from ..distances import distances
from ..draft import Draft
from ..errors import MazeError
from ..events import DIG, Work
from ..grids import Grid
from ..maze import End
from ..recipe import Recipe
from .fields import Layout

Ends = tuple[End, ...]


def doorways(layout: Layout, recipe: Recipe) -> list[int]:
    """Where a door can be, from the top down: border cells, or tiles of the outer wall."""
    whole, grid, field, _ = layout
    if field is grid:
        places = grid.border()
    else:
        beside = (wall for tile in field.border() for wall in grid.neighbors(tile))
        places = [wall for wall in dict.fromkeys(beside) if not field.has(wall)]
    if grid.mask is not None:
        facing_out = _facing_out(whole, grid)
        places = [cell for cell in places if cell in facing_out]
    wanted = recipe.entrances + recipe.exits
    if wanted > max(len(places), 2):  # a maze of one cell has both its doors in that cell
        raise MazeError("too_many_doors", count=wanted, room=len(places))
    return sorted(places, key=lambda cell: grid.center(cell)[::-1])


def _facing_out(whole: Grid, grid: Grid) -> set[int]:
    """The cells that can be reached from outside: not those round the hole in a letter O."""
    queue = whole.border()
    seen = set(queue)
    for cell in queue:
        if not grid.has(cell):
            fresh = [n for n in whole.neighbors(cell) if n not in seen]
            seen.update(fresh)
            queue += fresh
    return seen


def place_ends(
    draft: Draft, places: list[int], recipe: Recipe, must_connect: bool, random: Chance
) -> Work[tuple[Ends, Ends]]:
    grid = draft.grid
    start, goal = places[0], places[-1]
    if recipe.ends == "centre":
        middle = grid.width / 2, grid.height / 2
        goal = min(draft.field.cells, key=lambda cell: round(dist(grid.center(cell), middle), 4))
    elif recipe.ends == "farthest":
        start, goal = yield from _farthest_pair(draft)

    spare = [cell for cell in places if cell not in (start, goal)]
    extra = spread(spare, recipe.entrances + recipe.exits - 2, random)
    entrances, exits = (
        [start, *extra[: recipe.entrances - 1]],
        [*extra[recipe.entrances - 1 :], goal],
    )
    if draft.unit == "tiles":
        for cell in entrances + exits:
            yield from _tunnel(draft, cell, must_connect)
    return (
        tuple(End.at(grid, cell, is_exit=False) for cell in entrances),
        tuple(End.at(grid, cell, is_exit=True) for cell in exits),
    )


def _farthest_pair(draft: Draft) -> Work[tuple[int, int]]:
    """Go as far as possible, twice. Exact in a perfect maze, and close to it with loops."""
    cells = draft.field.cells
    first = next((cell for cell in cells if not draft.solid[cell]), cells[0])
    one = (yield from distances(draft.ways, [first], draft.grid.size)).reached[-1]
    other = (yield from distances(draft.ways, [one], draft.grid.size)).reached[-1]
    return min(one, other), max(one, other)


def spread(places: list[int], count: int, random: Chance) -> list[int]:
    """One random place from each of `count` equal stretches."""
    total = len(places)
    return [
        random.choice(places[i * total // count : (i + 1) * total // count]) for i in range(count)
    ]


def _tunnel(draft: Draft, end: int, must_connect: bool) -> Work[None]:
    """Open an end's tile, and the shortest way from it to the open tiles inside the outer wall."""
    field, solid = draft.field, draft.solid
    came_from = {end: end}
    queue = [end]
    for tile in queue:
        if field.has(tile) and not (must_connect and solid[tile]):
            break
        for neighbor in draft.grid.neighbors(tile):
            if field.has(neighbor) and neighbor not in came_from:
                came_from[neighbor] = tile
                queue.append(neighbor)
    way = [tile]
    while way[-1] != end:
        way.append(came_from[way[-1]])
    events = [(DIG, tile, tile) for tile in way if solid[tile]]
    draft.apply(events)
    yield events
