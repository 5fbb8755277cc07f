"""A line drawing in source code, written as one string for each line."""

import re

from ...base.errors import MazeError
from ...model.maze import Maze
from ..readers.context import Context
from .alphabet import SMALLEST_SIDE, WORD
from .line_art import STROKES, is_line_art, read_line_art

# It may begin an assignment, and be followed by whatever joins it to the next.
STRING_LINE = re.compile(
    r"""(?:[^"'=]*=[\s(\[{]*|[\s+]*)(["'])([^"'\\]*)(?:\\n)?\1[\s,;+)\]}\\]*"""
)


def read_quoted_art(lines: list[str], error: MazeError, context: Context) -> Maze | None:
    """The drawing, if the error from reading the text as it stands may be due to its quotes."""
    art = _unquoted(lines)
    numbers = {str(number) for number, line in enumerate(art, 1) if line}
    if not art or (error.code != "unknown_file" and error.values.get("line") not in numbers):
        return None
    context.notes.clear()
    maze = read_line_art(art, context)
    is_box = min(maze.rows, maze.cols) == 1 or maze.unit == "tiles"  # as round a program's menu
    return None if is_box and context.walls is None else maze


def _unquoted(lines: list[str]) -> list[str]:
    """The drawing's lines without their quotes, at the same line numbers, or no lines."""
    strings = [found[2] if (found := STRING_LINE.fullmatch(line)) else "" for line in lines]
    drawn = [at for at, text in enumerate(strings) if STROKES.search(text)]
    is_unbroken = len(drawn) >= SMALLEST_SIDE and drawn[-1] - drawn[0] == len(drawn) - 1
    if not is_unbroken:
        return []
    first, end = drawn[0], drawn[-1] + 1
    beside = lines[max(0, first - 1) : first] + lines[end : end + 1]
    text = "\n".join(strings[first:end])
    if WORD.search(text) or not is_line_art(text) or any(map(_has_quoted_stroke, beside)):
        return []
    return [""] * first + strings[first:end]


def _has_quoted_stroke(line: str) -> bool:
    """Whether it may be a line of the drawing that is written in another way."""
    return any(map(STROKES.search, re.split("[\"']", line)[1::2]))
