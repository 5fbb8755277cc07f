"""The start and the goal, as coloured spots in a picture's cells."""

from collections.abc import Callable, Sequence

from ..base.plane import COLOURED, GREEN, RED, Plane

MOST_MARKS = 20
STAR_FILL = 0.55  # a star fills less of its box than this, and a disc more
# The lower a mark ranks, the more it looks like a start.
GREEN_SPOT, OTHER_SPOT, RED_SPOT, STAR = range(4)


def marked_ends(
    cells: Sequence[int], view_of: Callable[[int], Plane], doors: int
) -> tuple[list[int], list[int]]:
    """The starts and the goals among cells with a spot. Many spots are mere decoration."""
    if not cells or len(cells) > MOST_MARKS:
        return [], []
    ranks = {cell: _rank(view_of(cell)) for cell in cells}
    lowest, highest = min(ranks.values()), max(ranks.values())
    if len(cells) > 2 and highest != STAR:
        return [], []
    if lowest != highest:
        starts = [cell for cell in cells if ranks[cell] == lowest]
    elif len(cells) == 2 and highest != STAR and doors != 1:
        starts = [cells[0]]
    else:
        starts = list(cells) if lowest == GREEN_SPOT else []
    return starts, [cell for cell in cells if cell not in starts]


def _rank(view: Plane) -> int:
    red, green = view.pixels.count(RED), view.pixels.count(GREEN)
    spot = view.only(COLOURED).cropped(0).pixels
    if 2 * green > spot.count(1):
        return GREEN_SPOT
    if spot.count(1) < STAR_FILL * len(spot):
        return STAR
    return RED_SPOT if 2 * red > spot.count(1) else OTHER_SPOT
