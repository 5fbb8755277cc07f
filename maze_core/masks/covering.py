"""The mask for a curve: the cells that it covers well enough. Whole numbers decide."""

from functools import cache

from ..base.errors import MazeError
from ..grids.shape import Shape
from ..grids.smooth.curve import Loop, placed, read_curve, sides

FINE = 5  # pixels across a cell
PARTS = 64  # of a pixel
ENOUGH = (
    11  # of a cell's 25 pixels. Under half, since it is easier to cut a cell than to stretch it
)


def cells_within(curve: str, plan: Shape) -> bytes:
    loops = placed(read_curve(curve), plan, FINE * PARTS)
    width = round(plan.layout.width * FINE) + 1
    rows = _filled(loops)

    @cache
    def band(top: int) -> bytes:
        """For each column, how many pixels are in, of those a cell's height down from `top`."""
        # A row is one integer, with a byte for each pixel, so one addition serves every column.
        return sum(rows.get(top + n, 0) for n in range(FINE)).to_bytes(width, "little")

    shares = bytearray()
    for x, y in map(plan.layout.center, plan.cells):
        left = int(x * FINE - (FINE - 1) / 2)
        shares.append(sum(band(int(y * FINE - (FINE - 1) / 2))[max(left, 0) : left + FINE]))
    enough = min(ENOUGH, max(shares))
    if not enough:
        raise MazeError("empty_mask")
    return bytes(shares.translate(bytes(share >= enough for share in range(256))))


def _filled(loops: list[Loop]) -> dict[int, int]:
    """Rows of pixels. One is in if an odd number of sides pass to the right of its middle."""
    rows: dict[int, int] = {}
    half = PARTS // 2
    for loop in loops:
        for (x, y), (to_x, to_y) in sides(loop):
            for row in range((min(y, to_y) + half) // PARTS, (max(y, to_y) + half) // PARTS):
                col = (x + (to_x - x) * (row * PARTS + half - y) // (to_y - y) + half) // PARTS
                rows[row] = rows.get(row, 0) ^ int.from_bytes(b"\1" * col, "little")
    return rows
