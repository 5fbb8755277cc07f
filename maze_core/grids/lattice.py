"""Grids made of rows and columns."""

from abc import abstractmethod
from functools import cache
from typing import ClassVar

from .geometry import Outline, Patch, Point
from .grid import Grid, Offsets


class Lattice(Grid):
    """A subclass gives its repeating pattern and the moves from a cell; the rest follows."""

    pattern: ClassVar[tuple[tuple[Outline, ...], ...]]
    step: ClassVar[Point]

    @abstractmethod
    def moves(self, row: int, col: int) -> tuple[tuple[int, int], ...]:
        """The change of row and column across each side. It may depend on parity only."""

    def _lay_out(self) -> list[Offsets]:
        rows, cols = self.rows, self.cols
        self.patches = [Patch(0, rows, cols, self.pattern, step=self.step)]
        last_cells = [row * cols + cols - 1 for row in range(rows)[-2:]]
        corners = [corner for cell in last_cells for corner in self.corners(cell)]
        self.width, self.height = max(x for x, _ in corners), max(y for _, y in corners)

        def offsets_at(row: int, col: int) -> Offsets:
            return tuple(
                down * cols + right if 0 <= row + down < rows and 0 <= col + right < cols else 0
                for down, right in self.moves(row, col)
            )

        # Away from the edges, rows and columns repeat every two.
        @cache
        def row_of_offsets(row: int) -> list[Offsets]:
            inner = ([offsets_at(row, 1), offsets_at(row, 2)] * (cols // 2))[: cols - 2]
            return [offsets_at(row, 0), *inner, offsets_at(row, cols - 1)][:cols]

        offsets: list[Offsets] = []
        for row in range(rows):
            offsets += row_of_offsets(row if row in (0, rows - 1) else 2 - row % 2)
        return offsets
