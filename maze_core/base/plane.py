"""A picture as a byte a pixel, which says what is drawn there.

Whole rows are worked on at once, with `translate` and big integers. A loop over four million pixels
would take too long in the browser, and numpy is too large a download for a clean drawing.
"""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import accumulate, takewhile
from operator import and_, or_
from typing import NamedTuple

# A bit each, so that pixels can be merged and still tell all that was among them.
PAPER, INK, FAINT, RED, GREEN, OTHER_HUE = 0, 1, 2, 4, 8, 16
COLOURED = RED | GREEN | OTHER_HUE
DRAWN = INK | FAINT | COLOURED

BLUR = 4  # pixels by which the edge of a wall may fray


class Plane(NamedTuple):
    width: int
    pixels: bytes  # row by row

    @property
    def height(self) -> int:
        return len(self.pixels) // self.width

    def rows(self) -> list[bytes]:
        return [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]

    def turned(self) -> "Plane":
        return Plane(self.height, b"".join(self.pixels[x :: self.width] for x in range(self.width)))

    def only(self, kinds: int) -> "Plane":
        """1 where there is any of these, and 0 elsewhere."""
        return Plane(self.width, self.pixels.translate(_table(kinds)))

    def part(self, rows: slice, cols: slice) -> "Plane":
        starts = range(0, len(self.pixels), self.width)[rows]
        lines = [self.pixels[at : at + self.width][cols] for at in starts]
        return Plane(len(lines[0]), b"".join(lines))

    def merged(self, bands: Iterable[slice]) -> "Plane":
        """One row for each band of rows, with all that its columns hold."""
        rows = self.rows()
        merged = (reduce(or_, map(int.from_bytes, rows[band]), 0) for band in bands)
        return Plane(self.width, b"".join(row.to_bytes(self.width) for row in merged))

    def pooled(self, rows: Iterable[slice], cols: Iterable[slice]) -> "Plane":
        """One pixel for each place where two bands cross."""
        return self.merged(rows).turned().merged(cols).turned()

    def outline(self) -> bytes:
        pixels, width = self.pixels, self.width
        return (
            pixels[:width]
            + pixels[width - 1 :: width]
            + pixels[-width:][::-1]
            + pixels[::width][::-1]
        )

    def is_walled(self) -> bool:
        outline = self.outline()
        return outline.count(INK) > 0.7 * len(outline)

    def without_margin(self) -> "Plane":
        """Cropped to the long lines of the outer wall, which leaves out captions and arrows."""
        walled = self.cropped(0.5)
        return walled if walled.is_walled() else self.cropped(0)

    def cropped(self, share: float) -> "Plane":
        """From the first to the last row and column with over that share of the most ink."""
        plane = self
        for _ in range(2):
            rows = plane.only(INK).rows()
            inks = [row.count(1) for row in rows]
            least = share * max(inks)
            kept = [at for at, ink in enumerate(inks) if ink > least]
            first = kept[0] - _run_on(rows[kept[0] :: -1])
            last = kept[-1] + _run_on(rows[kept[-1] :])
            pixels = plane.pixels[first * plane.width : (last + 1) * plane.width]
            plane = Plane(plane.width, pixels).turned()
        return plane


@cache
def _table(kinds: int) -> bytes:
    return bytes(bool(value & kinds) for value in range(256))


def _run_on(rows: list[bytes]) -> int:
    """How far walls run on from the first row, as they do where the outer wall is mostly gaps."""
    unbroken = accumulate(map(int.from_bytes, rows), and_)
    reach = sum(1 for _ in takewhile(bool, unbroken)) - 1
    return reach if reach > BLUR else 0
