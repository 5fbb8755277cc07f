"""From a direction on the screen to a move, on any shape."""

from collections.abc import Callable

from ..solvers.turning import turn
from .world import World

WIDEST_MISS = 65  # degrees: on hexagons "right" may take a slant, but on squares never "up"
AS_GOOD = 8
ARROWS = (0, 90, 180, 270)

Bearings = dict[int, int]  # of each way but a stair


def steer(
    world: World,
    cell: int,
    ways: list[int],
    degrees: int,
    last_seen: Callable[[int], int],
    tried: int | None = None,
) -> int | None:
    """The way nearest to a direction. Of two that are as near, the one left longest ago.

    So "up" on hexagons tries the other slant the second time. A cell with more ways may have one
    that is the nearest for no arrow key. It has its turn once the key's own way has been `tried`,
    and so four keys reach every cell.
    """
    bearing = world.grid.layout.bearing
    bearings = {way: to for way in ways if (to := bearing(cell, way)) is not None}
    near = _nearest(bearings, degrees)
    if tried in (in_turn := near + _passed_over(bearings, degrees)):
        near = in_turn
    return min(
        near, key=lambda way: (last_seen(way), abs(turn(degrees, bearings[way]))), default=None
    )


def _nearest(bearings: Bearings, degrees: int) -> list[int]:
    misses = {way: abs(turn(degrees, to)) for way, to in bearings.items()}
    allowed = min(WIDEST_MISS, min(misses.values(), default=0) + AS_GOOD)
    return [way for way in misses if misses[way] <= allowed]


def _passed_over(bearings: Bearings, degrees: int) -> list[int]:
    """The ways on this side that no arrow key takes at once."""
    taken = {way for arrow in ARROWS for way in _nearest(bearings, arrow)}
    return [
        way for way, to in bearings.items() if way not in taken and abs(turn(degrees, to)) <= 45
    ]


def compass(world: World, cell: int, way: int) -> int | None:
    """One of eight directions, clockwise from the right. A stair has none."""
    bearing = world.grid.layout.bearing(cell, way)
    return None if bearing is None else round(bearing / 45) % 8
