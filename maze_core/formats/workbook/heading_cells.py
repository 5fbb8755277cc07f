"""The labels of a painted maze's rows and columns, which may have a fill of their own."""

from ..text_grid.alphabet import plain
from ..text_grid.headings import is_counting
from .cell_values import Worksheet


def without_headings(sheet: Worksheet) -> tuple[Worksheet, list[int], list[int]]:
    """What is left, with the rows and the columns that were headings.
    Labels may be written on the outer wall, so a colour that is also used elsewhere stays."""
    rows, cols = (_headings(sheet, axis) for axis in (0, 1))
    values, fills = (
        {at: each for at, each in cells.items() if at[0] not in rows and at[1] not in cols}
        for cells in (sheet.values, sheet.fills)
    )
    colours = set(fills.values())
    fills = {at: colour for at, colour in sheet.fills.items() if colour in colours}
    return sheet._replace(values=values, fills=fills), rows, cols


def _headings(sheet: Worksheet, axis: int) -> list[int]:
    """The rows, or the columns, of consecutive labels that have no fills on one side of them."""
    lines: dict[int, list[str]] = {}
    filled = [place[axis] for place in sheet.fills]
    first, last = min(filled, default=0), max(filled, default=0)
    for place, value in sorted(sheet.values.items()) if filled else ():
        if not first < place[axis] < last:
            lines.setdefault(place[axis], []).append(plain(value))
    return [
        line
        for line, cells in lines.items()
        if is_counting(cells, False) or is_counting(cells[1:], False)
    ]
