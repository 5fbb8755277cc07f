"""Generate, solve and draw mazes. Only the names in `__all__` are public."""

from .api import dumps, from_matrix, generate, load, loads, solve
from .errors import MazeError
from .maze import Maze
from .solving import Solution

__all__ = [
    "Maze",
    "MazeError",
    "Solution",
    "dumps",
    "from_matrix",
    "generate",
    "load",
    "loads",
    "solve",
]
