"""The shapes. A new one is a subclass of Grid and a place in this table."""

from .circle import CircleGrid
from .grid import Grid
from .hexagon import HexGrid
from .square import SquareGrid
from .triangle import TriangleGrid

__all__ = ["SHAPES", "Grid", "SquareGrid"]

SHAPES: dict[str, type[Grid]] = {
    "square": SquareGrid,
    "hex": HexGrid,
    "triangle": TriangleGrid,
    "circle": CircleGrid,
}
