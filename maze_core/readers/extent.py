"""Which lines are the grid: those of the usual shape, and the rows that adjoin them."""

import re
from collections import Counter

from ..base.errors import MazeError
from .asides import NUMBERS, rows_before_ends
from .sheets import Sheet
from .splitting import Typing

Layout = Sheet | Typing
PAIR = re.compile(r"[\s(\[]*\d+[\s,;]+\d+[\s,;)\]]*")


def grid_extent(lines: list[str], layout: Layout, are_costs: bool) -> tuple[int, int]:
    """Where the grid's lines begin and end, as for a slice."""
    shapes = {at: layout.shape(line) for at, line in enumerate(lines) if layout.is_row(line)}
    if not shapes:
        raise MazeError("unknown_file")
    # A banner or a list of positions has no say in what is usual, unless there is nothing else.
    voters = [at for at in shapes if len(set(lines[at])) > 1 and not PAIR.fullmatch(lines[at])]
    weights: Counter[int | str] = Counter()
    for at in voters or shapes:
        weights[shapes[at]] += len(lines[at])
    [(usual, _)] = weights.most_common(1)
    # Blank roads can make a row look spaced, so one of the same length counts as well.
    length = next(len(lines[at]) for at in voters or shapes if shapes[at] == usual)
    alike = {at for at in shapes if len(lines[at]) == length and not re.match(r"\s*\d", lines[at])}
    core = [at for at in shapes if shapes[at] == usual or at in alike]
    core = [at for at in core if not PAIR.fullmatch(lines[at])] or core
    core_text = "\n".join(lines[core[0] : core[-1] + 1])
    has_digits = re.search(r"\d", core_text) is not None
    is_double_spaced = len(core) > 1 and not any(lines[core[0] + 1 : core[-1] + 1 : 2])

    def is_figures(at: int, step: int) -> bool:
        """A line of numbers that is no row, whole or cut short, gives the size or the ends."""
        line = lines[at] if 0 <= at < len(lines) else ""
        if not NUMBERS.fullmatch(line) or line.rstrip()[-1] in "#%*":
            return False
        if layout.shape(line) == usual:
            return isinstance(layout, Typing) and not has_digits and bool(PAIR.fullmatch(line))
        if are_costs and step > 0:
            return False  # any numbers may be a row of costs that was cut short
        numbers = re.findall(r"\d+", line)
        if isinstance(usual, str) and len(numbers) == 1:  # where a digit is a tile
            return len(numbers[0]) < 4 and numbers[0] not in "01" and (step < 0 or is_new(*numbers))
        if set(numbers) <= {"0", "1"}:  # a start of "1 1" stands beside the goal or the size
            return len(numbers) == 2 and any(map(is_new, _numbers_at(lines, at + step)))
        return (step < 0 and len(numbers) <= 2) or any(map(is_new, numbers))

    def is_new(number: str) -> bool:
        is_spaced = isinstance(usual, int)
        return not re.search(rf"\b{number}\b" if is_spaced else number[0], core_text)

    def edge(at: int, step: int) -> int:
        for beyond in range(at + step, len(lines) if step > 0 else -1, step):
            line = lines[beyond]
            is_next = abs(beyond - at) == 1 + is_double_spaced
            adjoins = is_next and any(layout.may_adjoin(line, lines[row]) for row in (at, core[0]))
            if (beyond in shapes or adjoins) and not is_figures(beyond, step):
                at = beyond
            elif line.strip(" \t,;\u3000"):
                break
        return at

    first, last = edge(core[0], -1), edge(core[-1], 1) + 1
    if _gives_size(lines[first:last], usual):
        first += 1
    if first > 0 and (rows := rows_before_ends(lines[first - 1], lines[first:])):
        last = first + rows
    return first, last


def _numbers_at(lines: list[str], at: int) -> list[str]:
    is_numbers = 0 <= at < len(lines) and NUMBERS.fullmatch(lines[at])
    return re.findall(r"\d+", lines[at]) if is_numbers else []


def _gives_size(block: list[str], cols: int | str) -> bool:
    """Whether the first line is a size, though it is as wide as the narrow grid below it."""
    rows = rows_before_ends(block[0], block[1:]) or len(block) - 1
    return rows > 1 and _numbers_at(block, 0)[:2] == [str(rows), str(cols)]
