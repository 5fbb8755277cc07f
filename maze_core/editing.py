"""The editor's tools. Each turns one touch of a cell into a changed recipe."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from .assembly import assemble, outside_of
from .edits import COST, SOLID, read_edits, write_edits
from .grids import Grid
from .maze import End, Maze, Unit
from .recipe import Recipe

Touch = tuple[str, int, int]  # a tool, a cell, and for thin walls a side or for terrain a cost


def touched(base: Maze, maze: Maze, recipe: Recipe, touches: Iterable[Touch]) -> Recipe:
    """`maze` is what the recipe gives now. A touch that makes no sense does nothing."""
    edits = read_edits(recipe.edits)
    ends = {"start": [end.cell for end in maze.entrances], "goal": [end.cell for end in maze.exits]}
    before = {name: list(cells) for name, cells in ends.items()}
    for tool, cell, detail in touches:
        is_solid = edits.get((cell, SOLID), base.solid[cell])
        if tool in ("wall", "erase") and maze.unit == "tiles":
            if cell not in ends["start"] + ends["goal"]:
                edits[cell, SOLID], edits[cell, COST] = tool == "wall", 1
        elif tool in ("wall", "erase"):
            if offset := maze.grid.offsets[cell][detail]:
                low, high = sorted((cell, cell + offset))
                edits[low, maze.grid.side(low, high)] = tool == "erase"
        elif is_solid:
            continue
        elif tool == "terrain":
            edits[cell, COST] = detail
        elif tool in ends:
            ends[tool] = list(dict.fromkeys([cell, *ends[tool][1:]]))
        else:
            _toggle(ends[tool.removeprefix("add-")], cell)
    moved: dict[str, Any] = {
        name: tuple(map(maze.position, ends[name])) for name in ends if ends[name] != before[name]
    }
    return replace(recipe, edits=write_edits(base, edits), **moved)


def _toggle(ends: list[int], cell: int) -> None:
    """Add an end, or remove one that is there and is not the last."""
    if cell not in ends:
        ends.append(cell)
    elif len(ends) > 1:
        ends.remove(cell)


def blank(grid: Grid, unit: Unit) -> Maze:
    """Open ground from the top to the bottom."""
    solid = outside_of(grid)
    walls = solid if unit == "tiles" else grid.passages_between(solid)
    places = sorted(grid.border(), key=lambda cell: grid.center(cell)[::-1])
    start, goal = End.at(grid, places[0], False), End.at(grid, places[-1], True)
    return assemble(grid, unit, walls, [start], [goal])
