"""What a student's function is given. Its calls are recorded as events, so plain code animates."""

from ..base.checks import Position
from ..base.events import CARVE, PUSH, VISIT, Event
from ..grids import Grid
from ..model.graph import Graph

CALLS_PER_CELL, LEAST_CALLS, MOST_CALLS = 300, 100_000, 2_000_000


class Stopped(BaseException):
    """Ends a student's code. Not an Exception, so that their own `except` lets it through."""

    def __init__(self, code: str, limit: int) -> None:
        self.code, self.limit = code, limit


def is_cell(grid: Grid, value: object) -> bool:
    return isinstance(value, int) and 0 <= value < grid.size and grid.has(value)


class Recorder:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.events: list[Event] = []
        self.limit = min(max(CALLS_PER_CELL * grid.size, LEAST_CALLS), MOST_CALLS)

    def cell(self, value: object) -> int:
        if isinstance(value, int) and is_cell(self.grid, value):
            return value
        raise ValueError(f"{value!r} is not a cell of this maze")

    def record(self, event: Event) -> None:
        if len(self.events) >= self.limit:
            raise Stopped("code_endless", self.limit)
        self.events.append(event)


class StudentMaze:
    def __init__(self, graph: Graph, recorder: Recorder) -> None:
        self._graph, self._recorder = graph, recorder
        self._found_from: dict[int, int] = {}

    def neighbors(self, cell: int) -> list[int]:
        """The cells one move away."""
        cells = self._graph.neighbors(self._recorder.cell(cell))
        self._recorder.record((VISIT, cell, self._found_from.setdefault(cell, cell)))
        for neighbor in cells:
            if neighbor not in self._found_from:
                self._found_from[neighbor] = cell
                self._recorder.record((PUSH, neighbor, cell))
        return cells

    def position(self, cell: int) -> Position:
        """The cell's row and column."""
        return self._graph.position(self._recorder.cell(cell))

    def cost(self, cell: int, neighbor: int) -> float:
        """What the move from a cell to its neighbour costs."""
        return self._graph.cost(self._recorder.cell(cell), self._recorder.cell(neighbor))

    def estimate(self, cell: int, goal: int) -> float:
        """Never more than the cost of the cheapest route from the cell to the goal."""
        return self._graph.estimate(self._recorder.cell(cell), self._recorder.cell(goal))


class StudentGrid:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self.cells = list(recorder.grid.cells)

    def neighbors(self, cell: int) -> list[int]:
        """The cells beside this one, whether or not a wall is in the way."""
        return self._recorder.grid.neighbors(self._recorder.cell(cell))

    def position(self, cell: int) -> Position:
        """The cell's row and column."""
        return self._recorder.grid.position(self._recorder.cell(cell))

    def carve(self, cell: int, neighbor: int) -> None:
        """Open the wall between two cells that lie side by side."""
        if self._recorder.cell(neighbor) not in self.neighbors(cell):
            raise ValueError(f"cells {cell} and {neighbor} are not side by side")
        self._recorder.record((CARVE, neighbor, cell))
