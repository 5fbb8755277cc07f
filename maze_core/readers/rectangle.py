"""Make split rows into a true rectangle, or say which line is at fault."""

from collections import Counter
from itertools import chain

from ..base.errors import MazeError
from .alphabet import ROADS, Row, plain
from .border import is_walled
from .context import Context, check_count
from .headings import without_headings


def squared(rows: list[Row], context: Context, is_exact: bool) -> list[Row]:
    """Unless the rows are exact, an editor may have added or stripped blanks at their ends."""
    check_count(sum(len(symbols) for _, symbols in rows) // 2)
    spelling = {symbol: plain(symbol) for symbol in set().union(*(row for _, row in rows))}
    rows = [(line, list(map(spelling.__getitem__, symbols))) for line, symbols in rows]
    if not any(spelling.values()):
        raise MazeError("unknown_file")
    rows = without_headings(rows, context)
    filled = [(line, row) for line, row in rows if any(row)]
    left = min(_blanks_before(row) for _, row in filled)
    lengths = [len(row) - _blanks_before(row[::-1]) for _, row in filled]
    right = max(lengths)
    check_count(len(filled) * (right - left))

    if _are_roads_blank(filled, left, lengths, context):
        _check_open_lengths(filled, lengths, left, is_exact, context)
        has_margin = not is_exact or is_walled(_cut(filled, left, right))
        if not has_margin:
            [(width, _)] = Counter(len(row) for _, row in filled).most_common(1)
            left, right = 0, max(right, width)
        # A line with no cells at all is spacing, but one with a blank for each tile is a row.
        is_inner = range(filled[0][0], filled[-1][0] + 1).__contains__
        filled = [
            (line, row)
            for line, row in rows
            if any(row) or (len(row) >= right and (is_inner(line) or not has_margin))
        ]
        check_count(len(filled) * (right - left))
    else:
        _check_lengths(filled, lengths, left)
    return _cut(filled, left, right)


def _blanks_before(row: list[str]) -> int:
    return next(at for at, symbol in enumerate(row) if symbol)


def _cut(rows: list[Row], left: int, right: int) -> list[Row]:
    return [(line, row[left:right] + [""] * (right - max(left, len(row)))) for line, row in rows]


def _are_roads_blank(rows: list[Row], left: int, lengths: list[int], context: Context) -> bool:
    """They are if the grid has blanks within it or no symbol for a road, but never beside 0."""
    symbols = set().union(*(row for _, row in rows)) - {"", *map(plain, context.walls or ())}
    if context.costs or "0" in symbols:
        return False
    if any("" in row[left:length] for (_, row), length in zip(rows, lengths, strict=True)):
        return True
    if symbols & ROADS:
        return False
    counts = Counter(chain.from_iterable(row for _, row in rows))
    return sum(count > 1 for symbol, count in counts.items() if symbol) < 2


def _check_lengths(rows: list[Row], lengths: list[int], left: int) -> None:
    """Where roads have a symbol, every row has the same number of symbols and no blank."""
    [(usual, _)] = Counter(lengths).most_common(1)
    for (line, row), length in zip(rows, lengths, strict=True):
        if (blanks := row[left:length].count("")) or length != usual:
            raise MazeError(
                "ragged_line", line=line, count=length - left - blanks, expected=usual - left
            )


def _check_open_lengths(
    rows: list[Row], lengths: list[int], left: int, is_exact: bool, context: Context
) -> None:
    """Where roads are blank, a row may end in them, but none juts out and no wall stops short."""
    [(usual, agreeing)] = Counter(
        map(len, (row for _, row in rows)) if is_exact else lengths
    ).most_common(1)
    right = max(lengths)
    short = [at for at, (_, row) in enumerate(rows) if len(row) < right]
    has_straight_edge = agreeing > 0.7 * len(rows) and usual == lengths[0]
    faults = []
    if right > usual and (is_exact or (short and has_straight_edge)):
        faults = [lengths.index(right)]
    elif is_exact:
        faults = short
    elif right > usual and has_straight_edge and all(rows[0][1][left:usual]):
        faults = [lengths.index(right)]
    else:
        faults = [at for at in short if at in (0, len(rows) - 1) and lengths[at] < right - 2]
    for at in faults:
        count = len(rows[at][1]) if is_exact else lengths[at]
        raise MazeError("ragged_line", line=rows[at][0], count=count - left, expected=usual - left)
    if short:
        context.note("read_padded", lines=", ".join(str(rows[at][0]) for at in short[:20]))
