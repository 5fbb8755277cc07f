"""Make split rows into a true rectangle, or say which line is at fault."""

from collections import Counter

from ..errors import MazeError
from .alphabet import plain
from .arrays import Row
from .context import Context, check_count


def squared(rows: list[Row], context: Context, may_pad: bool) -> list[Row]:
    """`may_pad` allows for editors that strip the blanks from the ends of lines."""
    check_count(sum(len(symbols) for _, symbols in rows) // 2)
    spelling = {symbol: plain(symbol) for symbol in set().union(*(row for _, row in rows))}
    rows = [(line, list(map(spelling.__getitem__, symbols))) for line, symbols in rows]
    filled = [(line, symbols) for line, symbols in rows if any(symbols)]
    if not filled:
        raise MazeError("unknown_file")
    filled = _without_headings(filled)

    # Blank columns on either side are a margin, or a separator that ends each line.
    left = min(next(at for at, symbol in enumerate(row) if symbol) for _, row in filled)
    lengths = [
        len(row) - next(at for at, symbol in enumerate(reversed(row)) if symbol)
        for _, row in filled
    ]
    right = max(lengths)
    check_count(len(filled) * (right - left))
    has_blank_roads = "0" not in spelling.values() and any(
        "" in row[left:length] for (_, row), length in zip(filled, lengths, strict=True)
    )
    _check_lengths(filled, lengths, left, has_blank_roads, may_pad, context)
    _check_blank_lines(filled, context)
    return [(line, (row + [""] * right)[left:right]) for line, row in filled]


def _without_headings(rows: list[Row]) -> list[Row]:
    """Drop a first row or a first column that only counts."""

    def counts(symbols: list[str]) -> bool:
        symbols = [symbol for symbol in symbols if symbol]
        return len(symbols) > 3 and any(
            symbols == [str(n + first) for n in range(len(symbols))] for first in (0, 1)
        )

    if len(rows) > 1 and counts(rows[0][1]):
        rows = rows[1:]
    if counts([row[0] for _, row in rows]) and all(any(row[1:]) for _, row in rows):
        rows = [(line, row[1:]) for line, row in rows]
    return rows


def _check_lengths(
    rows: list[Row],
    lengths: list[int],
    left: int,
    has_blank_roads: bool,
    may_pad: bool,
    context: Context,
) -> None:
    usual, right = Counter(lengths).most_common(1)[0][0], max(lengths)
    padded = []
    for index, ((line, row), length) in enumerate(zip(rows, lengths, strict=True)):
        if not has_blank_roads:
            is_ragged = length != usual or "" in row[left:length]
        elif len(row) < right:
            is_edge = index in (0, len(rows) - 1)
            is_ragged = not may_pad or (is_edge and length < right - 2)
            padded.append(line)
        else:
            is_ragged = (
                length > usual and lengths.count(usual) > 0.7 * len(rows) and usual == lengths[0]
            )
        if is_ragged:
            if has_blank_roads and length == usual:
                line, length = rows[lengths.index(right)][0], right  # the long row is the odd one
            count = length - left - (0 if has_blank_roads else row[left:length].count(""))
            raise MazeError("ragged_line", line=line, count=count, expected=usual - left)
    if padded:
        context.note("read_padded", lines=", ".join(map(str, padded[:20])))


def _check_blank_lines(rows: list[Row], context: Context) -> None:
    """Blank lines may space the rows out, but they may also part two mazes."""
    breaks = [index for index in range(1, len(rows)) if rows[index][0] > rows[index - 1][0] + 1]
    if not breaks or len(breaks) == len(rows) - 1:
        return

    def is_one_symbol(row: list[str]) -> bool:
        return Counter(row).most_common(1)[0][1] >= max(3, len(row) - 2)

    for index in breaks:
        are_halves = len(breaks) == 1 and 2 * index == len(rows) > 4
        if are_halves or (is_one_symbol(rows[index - 1][1]) and is_one_symbol(rows[index][1])):
            raise MazeError("two_mazes", line=rows[index][0])
    context.note("read_passed", lines=", ".join(str(rows[index][0] - 1) for index in breaks[:20]))
