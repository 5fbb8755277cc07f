"""What the lines round a grid say about it: its size, and perhaps its start and goal."""

import re

from ..base.errors import MazeError
from .alphabet import Line

NUMBERS = re.compile(r"\W*(\d{1,7})(?:[\s,;x×*]+(\d{1,7}))?(?:[\s,;]+\d{1,7}){0,4}\W*", re.I)
BRACKETED_PAIR = re.compile(r"[(（]\s*(\d{1,7})\s*[,，]\s*(\d{1,7})\s*[)）]")


def check_size_line(above: list[Line], rows: int, cols: int) -> None:
    """A size that agrees with the width but not the height means that rows are missing."""
    sizes = [(number, found) for number, line in above if (found := NUMBERS.fullmatch(line))]
    said = [sorted((int(found[1]), int(found[2] or found[1]))) for _, found in sizes]
    if not any(size == sorted((rows - wall, cols - wall)) for size in said for wall in (0, 2)):
        for (number, _), size in zip(sizes, said, strict=True):
            if cols in size or rows in size:
                raise MazeError(
                    "size_line", line=number, said="{} x {}".format(*size), found=f"{rows} x {cols}"
                )


def rows_before_ends(size_line: str, below: list[str]) -> int | None:
    """The number of rows that a size line gives, if just a start and a goal come after them."""
    if not (size := NUMBERS.fullmatch(size_line)):
        return None
    rest = [line for line in below[int(size[1]) :] if line.strip()]
    numbers = _figures(rest)
    are_ends = all(map(NUMBERS.fullmatch, rest)) and len(numbers) == 4 and max(numbers) > 1
    return int(size[1]) if are_ends else None


def named_ends(lines: list[str]) -> list[str]:
    """Two positions that the lines may mean as the start and the goal, or none."""
    pairs = BRACKETED_PAIR.findall("\n".join(lines))
    if not pairs and len(numbers := _figures(lines)) in (5, 6):  # a size comes first
        pairs = [numbers[-4:-2], numbers[-2:]]
    return [f"{row},{col}" for row, col in pairs] if len(pairs) == 2 else []


def _figures(lines: list[str]) -> list[int]:
    return [int(n) for line in lines if NUMBERS.fullmatch(line) for n in re.findall(r"\d+", line)]
