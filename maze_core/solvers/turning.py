"""Left and right, on any shape, for the solvers that feel their way along walls."""

from ..model.graph import Graph


def ways_from_left(maze: Graph, cell: int, behind: int) -> list[int]:
    """The cells one move away, from the leftmost to the rightmost, and last of all back."""
    across = maze.grid.across(cell)
    back = across.index(behind)
    return sorted(maze.neighbors(cell), key=lambda n: (across.index(n) - back - 1) % len(across))


def turn(before: int, after: int | None) -> int:
    """From one bearing to another: negative to the left, 180 to turn back, and 0 on a stair."""
    return 0 if after is None else 180 - (before - after + 180) % 360
