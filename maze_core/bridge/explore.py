"""The jobs behind the Explore view."""

from array import array

from .. import checks
from ..analysis.pairs import all_pairs
from ..analysis.stats import measure
from ..distances import distances
from ..errors import MazeError
from ..formats.link import link_from, write_link
from ..graph import graph_of
from ..making import Plan, with_changes
from .messages import Job, Keys, describe_blank, describe_grid, describe_maze, traced
from .store import attempt_for, maze_for, remember

MOST_PAIRS_SHOWN = 400


def build(keys: Keys, is_carved: bool) -> Job:
    """Send the link, the blank grid, the carving and the maze, or less if `is_carved` already."""
    recipe = link_from(keys).recipe
    heading = {"link": write_link(recipe)}
    if is_carved or recipe.packed is not None:
        maze = yield from maze_for(keys)
        yield heading if is_carved else heading | describe_grid(maze.grid) | describe_maze(maze)
        return describe_maze(maze)

    plan = Plan(recipe)
    draft = plan.blank()
    blank = describe_grid(draft.grid) | describe_blank(draft)
    yield heading | blank | {"bridges": plan.layout.bridges}
    maze = yield from traced(plan.run(draft))
    remember(recipe, maze)
    return describe_maze(with_changes(maze, recipe))


def solve(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    solution = yield from traced(attempt_for(maze, keys).run())
    return vars(solution) | {"path": array("i", solution.path)}


def numbers(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    stats = yield from measure(maze)
    table = None
    if 1 < len(maze.entrances) * len(maze.exits) <= MOST_PAIRS_SHOWN:
        try:
            pairs = yield from all_pairs(maze, graph_of(maze, diagonal=keys.get("diagonal") == "1"))
            table = [[pair.moves for pair in row] for row in pairs]
        except MazeError:
            pass  # too many for this size of maze, which the panel says
    return stats._asdict() | {"pairs": table}


def heat(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    sources = [end.cell for end in maze.entrances]
    if "heat" in keys:
        sources = [maze.cell_at("heat", checks.position("heat", keys["heat"]))]
    graph = graph_of(maze, diagonal=keys.get("diagonal") == "1")
    moves, reached = yield from distances(graph.neighbors, sources, maze.grid.size)
    return {"source": sources[0], "moves": array("i", moves), "farthest": moves[reached[-1]]}
