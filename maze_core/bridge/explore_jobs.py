"""The jobs behind the Explore view."""

from array import array

from ..analysis.pairs import all_pairs
from ..analysis.reach import reach
from ..analysis.stats import measure
from ..base import checks
from ..base.errors import MazeError
from ..base.events import VISIT, Event
from ..building.builder import unchanged, with_changes
from ..building.solving import cheaper_path
from ..links.link import link_from
from ..links.preview_key import packed_preview
from ..model.keyed_graph import graph_to_search
from ..model.maze import Maze
from ..model.search import SearchSettings
from .grid_message import describe_grid
from .maze_cache import attempt_for, builder_for, maze_for, maze_of, remember
from .model_messages import Job, Keys, Message, describe_blank, describe_maze, traced

MOST_PAIRS_SHOWN = 400


def build(keys: Keys, is_carved: bool) -> Job:
    """Send the blank grid, the carving and the maze, or the maze alone if `is_carved` already."""
    recipe = link_from(keys).recipe
    if is_carved or recipe.packed is not None:
        maze = yield from maze_of(recipe)
        if not is_carved:
            yield (yield from describe_grid(maze.grid)) | describe_maze(maze) | {"bridges": 0}
        return _finished(maze)

    builder = builder_for(unchanged(recipe))
    draft = builder.blank()
    yield (
        (yield from describe_grid(draft.grid))
        | describe_blank(draft)
        | {"bridges": builder.work_area.floor.bridges}
    )
    maze = yield from traced(builder.run(draft))
    remember(recipe, maze)
    return _finished(with_changes(maze, recipe))


def _finished(maze: Maze) -> Message:
    """With its preview, since Share may not keep the browser waiting for one."""
    return describe_maze(maze) | {"preview": packed_preview(maze)}


def solve(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    attempt = attempt_for(maze, keys)
    visits: list[int] = []  # in each batch. With other keys, a cell is visited again

    def count_visits(batch: list[Event]) -> None:
        visits.append(sum(kind == VISIT for kind, _, _ in batch))

    solution = yield from traced(attempt.run(count_visits if maze.locks.keys else None))
    least = None  # given where the route may cost more, or the link chose a heuristic or a weight
    cheaper = array("i")
    if attempt.may_be_misled:
        cheapest = yield from attempt.cheapest(solution)
        least, cheaper = cheapest.cost, array("i", cheaper_path(solution, cheapest))
    elif attempt.may_miss_cheapest and solution.solved:
        least = (yield from attempt.cheapest(solution)).cost
    elif attempt.entry.guided and keys.keys() & {"heuristic", "weight"}:
        least = solution.cost
    guidance = {"least": least, "cheaper": cheaper, "mayOverestimate": attempt.may_overestimate}
    work = {"visits": sum(visits) if maze.locks.keys else None}
    return vars(solution) | guidance | work | {"path": array("i", solution.path)}


def numbers(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    settings = SearchSettings.from_keys(keys)
    stats = yield from measure(maze, settings.diagonal)
    table = None
    if 1 < len(maze.entrances) * len(maze.exits) <= MOST_PAIRS_SHOWN:
        try:
            pairs = yield from all_pairs(maze, settings)
            table = [[pair.moves for pair in row] for row in pairs]
        except MazeError:
            pass  # too many for this size of maze, which the panel says
    return vars(stats) | {"pairs": table}


def heat(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    sources = [end.cell for end in maze.entrances]
    if "heat" in keys:
        sources = [maze.cell_at("heat", checks.position("heat", keys["heat"]))]
    graph = graph_to_search(maze, SearchSettings.from_keys(keys))
    moves, reached = yield from reach(graph, sources)
    return {"source": sources[0], "moves": array("i", moves), "farthest": moves[reached[-1]]}
