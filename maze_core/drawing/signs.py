"""The signs that belong to a grid, whatever maze is on it. Canvas and exports draw the same."""

from collections.abc import Iterator

from ..grids import Grid
from ..grids.geometry import Point
from ..grids.lattice import SEAM_MARGIN

DASH = 0.5  # with its gap
ARROW = 0.2
LABEL_ABOVE = 0.55


def seam_lines(grid: Grid) -> Iterator[list[Point]]:
    """Edges that are joined have a dashed line with the same arrows: one at the sides, else two."""
    layout, inset = grid.layout, SEAM_MARGIN / 3
    wide, tall = layout.floor_width, layout.floor_height
    clear = SEAM_MARGIN if grid.form.wrap == "torus" else 0
    for left, top in layout.floors if grid.form.wrap != "none" else ():
        for x in (inset, wide - inset):
            for line in _edge(clear, tall - clear, arrows=1):
                yield [(left + x + across, top + along) for along, across in line]
        for y in (inset, tall - inset) if grid.form.wrap == "torus" else ():
            for line in _edge(SEAM_MARGIN, wide - SEAM_MARGIN, arrows=2):
                yield [(left + along, top + y + across) for along, across in line]


def _edge(start: float, end: float, arrows: int) -> Iterator[list[Point]]:
    count = round((end - start) / DASH)
    pitch = (end - start) / count
    for dash in range(count):
        at = start + (dash + 0.25) * pitch
        tip = at + pitch / 2
        if 0 <= dash - (count - arrows) // 2 < arrows:
            yield [(at, -ARROW), (tip, 0), (at, ARROW)]
        else:
            yield [(at, 0), (tip, 0)]


def floor_labels(grid: Grid) -> list[Point]:
    """The middle of each floor's number, from the first floor up. A single floor has none."""
    layout = grid.layout
    corners = layout.floors if len(layout.floors) > 1 else ()
    return [(left + layout.floor_width / 2, top - LABEL_ABOVE) for left, top in corners]
