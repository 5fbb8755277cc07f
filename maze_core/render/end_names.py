"""The names that tie each end on the canvas to its row or column in the table of routes."""

from ..model.maze import Maze


def end_names(maze: Maze) -> dict[str, list[str]] | None:
    """S1 and G1 onwards, since stairs have plain numbers and seams letters. One pair needs none."""
    if len(maze.entrances) == len(maze.exits) == 1:
        return None
    return {
        "entrances": [f"S{number + 1}" for number in range(len(maze.entrances))],
        "exits": [f"G{number + 1}" for number in range(len(maze.exits))],
    }
