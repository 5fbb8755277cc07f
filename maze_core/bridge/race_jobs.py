"""The jobs behind the Race view."""

from array import array

from ..base import checks
from ..building.builder import Builder
from ..building.solving import Attempt
from ..classroom import experiment as lab_report
from ..classroom.race import is_best, race_generator, race_solver
from ..classroom.race_lanes import search_in
from ..generators import GENERATORS
from ..links.link import link_from
from ..model.search import SearchSettings
from .grid_message import describe_grid
from .maze_cache import maze_for
from .model_messages import Job, Keys, describe_blank, describe_maze, traced


def lane(keys: Keys, algorithm: str) -> Job:
    if algorithm in GENERATORS:
        builder = Builder(lab_report.with_generator(link_from(keys).recipe, algorithm))
        yield (yield from describe_grid(builder.work_area.grid)) | describe_blank(builder.blank())
        return {"figures": (yield from traced(race_generator(builder)))}
    maze = yield from maze_for(keys)
    shared = SearchSettings.from_keys(keys)
    attempt = Attempt(maze, search_in(algorithm, shared))
    shown = maze.between(*shared.pair) if shared.pair else maze
    yield (yield from describe_grid(maze.grid)) | describe_maze(shown)
    solution, figures = yield from traced(race_solver(attempt))
    cheapest = yield from Attempt(maze, search_in("dijkstra", shared)).run()
    return {
        "figures": figures,
        "isBest": is_best(solution, cheapest),
        "least": cheapest.cost,
        "cheapestPath": array("i", cheapest.path),
        "mayOverestimate": attempt.may_overestimate,
        "reason": solution.reason,
        "path": array("i", solution.path),
    }


def experiment(keys: Keys, algorithms: list[str], sizes: list[str], seeds: str) -> Job:
    checks.whole("number of sizes", len(sizes), 1, lab_report.MOST_SIZES)
    done = yield from lab_report.trials(
        link_from(keys).recipe,
        list(dict.fromkeys(algorithms)),
        sorted({checks.whole("size", size, 1, lab_report.LARGEST_SIZE) for size in sizes}),
        checks.whole("seeds", seeds, 1, lab_report.MOST_SEEDS),
        SearchSettings.from_keys(keys),
    )
    return {
        "points": lab_report.summary(done),
        "failures": lab_report.failures(done),
        "csv": lab_report.as_csv(done),
    }
