"""The mazes that an executable is given, as tile maps and as the text of its standard input."""

from typing import NamedTuple

from ...base.errors import MazeError
from ...formats.readers.context import Context
from ...formats.readers.ends import tile_maze
from ...model.maze import Maze
from ...render.tile_map import tile_of, tile_rows
from ..reference import reference_for
from ..task import Task
from ..trial_mazes import Trial, own_trials, trials_of


class TileCase(NamedTuple):
    maze: Maze  # of tiles, with one start, one goal and no costs
    text: str


def cases_of(task: Task | None) -> list[TileCase]:
    """Smallest first. Standard mazes that no tile map can show are left out, as are repeats."""
    task = task or Task()
    if task.function != "solve" or task.budget or "cheapest" in task.require:
        raise MazeError("program_task")
    for number, trial in enumerate(own_trials(task), 1):
        if not _is_tile_map(trial):
            raise MazeError("task_maze", number=number, error=MazeError("program_maze"))
    cases = {case.text: case for case in map(_case, filter(_is_tile_map, trials_of(task)))}
    return sorted(cases.values(), key=lambda case: case.maze.grid.size)


def _is_tile_map(trial: Trial) -> bool:
    return trial.maze.grid.form.is_plain_square and not trial.settings.diagonal


def _case(trial: Trial) -> TileCase:
    reference, rows = reference_for(trial.maze, trial.settings), tile_rows(trial.maze)
    height, width = len(rows), len(rows[0])
    start, goal = (tile_of(trial.maze, cell) for cell in (reference.start, reference.goal))
    lines = [(height, width), *rows, start, goal]
    text = "".join(" ".join(map(str, line)) + "\n" for line in lines)
    starts, goals = ([row * width + col] for row, col in (start, goal))
    return TileCase(tile_maze(height, b"".join(rows), Context(), starts, goals), text)
