"""The inputs that `maze check --program` gives, and a right answer to each, as a ZIP."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...base.events import finish
from ...building.solving import Attempt
from ...model.maze import Maze
from ...model.search import SearchSettings
from ..task import Task
from .tile_cases import cases_of


def cases_zip(task: Task | None = None) -> bytes:
    """`001.in` and `001.out` and so on, numbered as in a verdict. No file has today's date."""
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for number, case in enumerate(cases_of(task), 1):
            for suffix, text in (("in", case.text), ("out", _answer(case.maze))):
                archive.writestr(ZipInfo(f"{number:03}.{suffix}"), text, ZIP_DEFLATED)
    return data.getvalue()


def _answer(maze: Maze) -> str:
    path = finish(Attempt(maze, SearchSettings("bfs")).run()).path
    return "".join(f"{row} {col}\n" for row, col in map(maze.position, path)) or "-1\n"
