"""What every shape has in common: which cells are neighbours, and where each lies."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, partial
from itertools import compress
from typing import ClassVar, Self, TypeVar

from ..checks import Position
from .geometry import Patch, Point

T = TypeVar("T")
Offsets = tuple[int, ...]


class Grid(ABC):
    """Cells are the integers below `size`. A grid knows nothing of open or closed.

    `offsets[cell]` goes clockwise round the cell's sides. Each entry is what to add to the cell to
    cross that side, or 0 where the side is on the outer wall. Cells that are alike share one tuple,
    so there is no object per cell.
    """

    shape: ClassVar[str]
    has_columns: ClassVar[bool] = True
    width: float
    height: float
    patches: list[Patch]

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.offsets = self._lay_out()
        self.size = len(self.offsets)
        self.cells: Sequence[int] = range(self.size)
        self.mask: bytes | None = None  # 1 for each cell that is kept

    @classmethod
    def count(cls, rows: int, cols: int) -> int:
        """How many cells a grid would have, without building it."""
        return rows * cols

    @classmethod
    def is_one_piece(cls, rows: int, cols: int) -> bool:
        return True

    @abstractmethod
    def _lay_out(self) -> list[Offsets]:
        """Set `width`, `height` and `patches`, and return every cell's offsets."""

    @abstractmethod
    def estimate(self, cell: int, goal: int) -> float:
        """Never more than the moves from cell to goal, and never changed by over 1 in a move."""

    def estimate_to(self, goal: int) -> Callable[[int], float]:
        """The estimate as a function of the cell alone."""
        return lambda cell: self.estimate(cell, goal)

    def neighbors(self, cell: int) -> list[int]:
        cells = []  # a comprehension costs a second call on Python 3.11
        for offset in self.offsets[cell]:
            if offset:
                cells.append(cell + offset)
        return cells

    def unmarked_neighbors(self, cell: int, marks: bytearray) -> list[int]:
        cells = []
        for offset in self.offsets[cell]:
            if offset and not marks[cell + offset]:
                cells.append(cell + offset)
        return cells

    def for_each_cell(self, work_out: Callable[[Offsets], T]) -> list[T]:
        """What follows from each cell's offsets, worked out once for cells that are alike."""
        work_out, offsets, stretch = cache(work_out), self.offsets, 2 * self.cols
        results: list[T] = []
        for at in range(0, self.size, stretch):
            here = offsets[at : at + stretch]
            repeats = at > 0 and here == offsets[at - stretch : at]  # as most pairs of rows do
            results += results[-stretch:] if repeats else map(work_out, here)
        return results

    def open_offsets(self, passages: bytes, order: Sequence[int] | None = None) -> list[Offsets]:
        """For each cell, the offsets across its open sides: clockwise, or in an order of sides."""
        return list(map(cache(partial(across, order=order)), self.offsets, passages))

    def side(self, cell: int, neighbor: int) -> int:
        """Which side of the cell the neighbour lies across."""
        return self.offsets[cell].index(neighbor - cell)

    def position(self, cell: int) -> Position:
        return divmod(cell, self.cols)

    def place(self, cell: int) -> str:
        """The position as people type it."""
        return "{},{}".format(*self.position(cell))

    def row(self, row: int) -> range:
        """The cells of one row, masked or not."""
        return range(row * self.cols, (row + 1) * self.cols)

    def cell_at(self, row: int, col: int) -> int | None:
        if 0 <= row < self.rows and 0 <= col < len(self.row(row)):
            cell = self.row(row)[col]
            return cell if self.has(cell) else None
        return None

    def has(self, cell: int) -> bool:
        return self.mask is None or self.mask[cell] == 1

    def border(self) -> list[int]:
        """The cells with a side on the outer wall."""
        offsets = self.offsets
        return [cell for cell in self.cells if 0 in offsets[cell]]

    def patch(self, cell: int) -> Patch:
        return self.patches[0]

    def center(self, cell: int) -> Point:
        patch = self.patch(cell)
        return patch.place(cell, patch.outline(cell).center)

    def corners(self, cell: int) -> list[Point]:
        patch = self.patch(cell)
        return [patch.place(cell, corner) for corner in patch.outline(cell).corners]

    def facing(self, cell: int, side: int) -> Point:
        """From the cell's centre to the middle of one of its sides."""
        corners = self.corners(cell)
        (x, y), (x1, y1) = self.center(cell), corners[side]
        x2, y2 = corners[(side + 1) % len(corners)]
        return round((x1 + x2) / 2 - x, 5), round((y1 + y2) / 2 - y, 5)

    def masked(self, mask: bytes) -> Self:
        """This grid with only the cells whose byte is 1. They keep their numbers."""
        grid = copy(self)
        grid.mask = mask
        grid.cells = list(compress(range(self.size), mask))
        grid.offsets = list(self.offsets)
        sealed = cache(_seal)
        for cell in self.cells:
            if not mask[cell]:
                for neighbor in self.neighbors(cell):
                    grid.offsets[neighbor] = sealed(grid.offsets[neighbor], cell - neighbor)
                    grid.offsets[cell] = sealed(grid.offsets[cell], neighbor - cell)
        return grid

    def passages_between(self, solid: bytes) -> bytes:
        """Each cell's open sides, as bits, when every two walkable neighbours are joined."""
        passages = bytearray(self.size)
        for cell in self.cells:
            if not solid[cell]:
                for side, offset in enumerate(self.offsets[cell]):
                    if offset and not solid[cell + offset]:
                        passages[cell] |= 1 << side
        return bytes(passages)


def across(offsets: Offsets, sides: int, order: Sequence[int] | None) -> Offsets:
    return tuple(offsets[side] for side in order or range(len(offsets)) if sides >> side & 1)


def _seal(offsets: Offsets, gone: int) -> Offsets:
    return tuple(0 if offset == gone else offset for offset in offsets)
