"""The outer wall of a rectangle of symbols."""

from collections import Counter
from collections.abc import Sequence


def closed_border(rows: Sequence[Sequence[str]]) -> str | None:
    """The symbol that runs round the edge, with few gaps and something else inside."""
    if len(rows) < 3 or len(rows[0]) < 3:
        return None
    top, *middle, bottom = rows
    ring = [*top, *bottom, *(row[0] for row in middle), *(row[-1] for row in middle)]
    [(symbol, count)] = Counter(ring).most_common(1)
    is_closed = len(ring) - count <= most_gaps(len(ring))
    has_sides = all(2 * side.count(symbol) > len(side) for side in (top, bottom))
    has_inside = any(row[1:-1].count(symbol) < len(row) - 2 for row in middle)
    return symbol if is_closed and has_sides and has_inside else None


def most_gaps(ring: int) -> int:
    """With more open tiles than this, a border is open country and not a wall with doors."""
    return max(2, ring // 5)
