"""Which pixels of a picture are wall.

Whole planes of pixels are worked on at once, with `translate` and big integers, since a loop over
four million pixels would take too long in the browser.
"""

from collections import Counter
from itertools import accumulate, groupby, takewhile
from math import dist
from operator import and_
from statistics import fmean
from typing import NamedTuple

from ..base.errors import MazeError
from ..model.assembly import FLIP
from .context import Context

LEVELS, CLEAR = 6, 255  # a colour is reduced to six levels each of red, green and blue
BLUR = 4  # pixels by which the edge of a wall may fray
THIN_SHARE = 0.25  # of a maze of thin lines is ink, at most
Colour = tuple[float, ...]


class Plane(NamedTuple):
    """A byte a pixel, row by row."""

    width: int
    pixels: bytes

    @property
    def height(self) -> int:
        return len(self.pixels) // self.width

    def rows(self) -> list[bytes]:
        return [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]

    def turned(self) -> "Plane":
        return Plane(self.height, b"".join(self.pixels[x :: self.width] for x in range(self.width)))

    def outline(self) -> bytes:
        pixels, width = self.pixels, self.width
        return (
            pixels[:width]
            + pixels[width - 1 :: width]
            + pixels[-width:][::-1]
            + pixels[::width][::-1]
        )

    def cropped(self, share: float) -> "Plane":
        """From the first to the last row and column with over that share of the most ink."""
        plane = self
        for _ in range(2):
            rows = plane.rows()
            inks = [row.count(1) for row in rows]
            least = share * max(inks)
            kept = [at for at, ink in enumerate(inks) if ink > least]
            first = kept[0] - _run_on(rows[kept[0] :: -1])
            last = kept[-1] + _run_on(rows[kept[-1] :])
            plane = Plane(plane.width, b"".join(rows[first : last + 1])).turned()
        return plane


def _run_on(rows: list[bytes]) -> int:
    """How far walls run on from the first row, as they do where the outer wall is mostly gaps."""
    unbroken = accumulate(map(int.from_bytes, rows), and_)
    reach = sum(1 for _ in takewhile(bool, unbroken)) - 1
    return reach if reach > BLUR else 0


def ink_of(width: int, rgba: bytes, context: Context) -> Plane:
    """1 for wall, without the margin."""
    codes = _reduced(rgba)
    counts = Counter(codes[:: 1 + len(codes) // 200_000 * 2])
    colours: dict[int, Colour] = {
        code: (code // 36, code // 6 % 6, code % 6) for code in range(LEVELS**3)
    }
    opaque = next((colours[code] for code, _ in counts.most_common() if code != CLEAR), (0, 0, 0))
    colours[CLEAR] = (0, 0, 0) if min(opaque) > 3 else (5, 5, 5)  # whichever shows the drawing

    # The two main colours. Greys are favoured, since a coloured one may be a drawn solution.
    first = colours[counts.most_common(1)[0][0]]
    others = [code for code in counts if dist(colours[code], first) >= 2.5]
    if not others:
        raise MazeError("no_lattice")
    second = colours[
        max(others, key=lambda c: counts[c] * (4 if max(colours[c]) - min(colours[c]) < 2 else 1))
    ]
    shades = [(colours[code], count) for code, count in counts.items()]
    dark, light = sorted((_true_shade(first, shades), _true_shade(second, shades)), key=sum)

    def plane(ink: Colour, paper: Colour) -> Plane:
        table = bytes(code in colours and _is_ink(colours[code], ink, paper) for code in range(256))
        return Plane(width, codes.translate(table))

    as_dark, as_light = plane(dark, light), plane(light, dark)
    if context.walls is None:
        is_dark = _are_walls_dark(as_dark)
        context.note("read_dark" if is_dark else "read_light")
    elif [wall.lower() for wall in context.walls] in (["dark"], ["light"]):
        is_dark = context.walls[0].lower() == "dark"
    else:
        raise MazeError(
            "unknown_id", name="wall", value=",".join(context.walls), choices="dark, light"
        )
    context.symbols = {"dark": is_dark, "light": not is_dark}
    return _without_margin(as_dark if is_dark else as_light)


def _reduced(rgba: bytes) -> bytes:
    total = 0
    for channel, weight in enumerate((36, 6, 1)):
        levels = bytes(round(value / 51) * weight for value in range(256))
        total += int.from_bytes(rgba[channel::4].translate(levels))
    total |= int.from_bytes(rgba[3::4].translate(bytes([CLEAR] * 100 + [0] * 156)))
    return total.to_bytes(len(rgba) // 4)


def _true_shade(colour: Colour, shades: list[tuple[Colour, int]]) -> Colour:
    """A colour between two levels, as navy does, is split among them. This is its mean."""
    near, weights = zip(*(each for each in shades if dist(each[0], colour) < 2), strict=True)
    return tuple(fmean(channel, weights) for channel in zip(*near, strict=True))


def _is_ink(colour: Colour, ink: Colour, paper: Colour) -> bool:
    """Far enough from the paper towards the ink, and not off to the side in some third colour."""
    length = dist(ink, paper)
    along = sum((c - p) * (i - p) for c, i, p in zip(colour, ink, paper, strict=True)) / length
    shares = [
        (c - p) / (i - p) for c, i, p in zip(colour, ink, paper, strict=True) if abs(i - p) > 1
    ]
    return min(shares) >= 0.45 and dist(colour, paper) ** 2 - along**2 < 2.5


def _without_margin(plane: Plane) -> Plane:
    """Crop to the long lines of the outer wall, which leaves out captions and arrows."""
    if 1 not in plane.pixels:
        raise MazeError("no_lattice")
    walled = plane.cropped(0.5)
    outline = walled.outline()
    return walled if outline.count(1) > 0.7 * len(outline) else plane.cropped(0)


def _are_walls_dark(dark: Plane) -> bool:
    """The outer wall is the outermost outline that has only a few gaps."""

    def is_walled(plane: Plane, most_gaps: int) -> bool:
        """The very edge of a blurred wall is ragged, so one pixel further in counts too."""
        plane = _without_margin(plane)
        inner = b"".join(row[1:-1] for row in plane.rows()[1:-1])
        planes = [plane, Plane(plane.width - 2, inner)] if inner else [plane]
        return any(is_closed(each.outline(), most_gaps) for each in planes)

    def is_closed(outline: bytes, most_gaps: int) -> bool:
        share, gaps = outline.count(1) / len(outline), sum(not ink for ink, _ in groupby(outline))
        return (share > 0.6 and gaps <= most_gaps) or (share > 0.95 and most_gaps > 3)

    light = Plane(dark.width, dark.pixels.translate(FLIP))
    edge = dark.outline()
    if 0 not in edge:  # a closed dark wall, or a dark margin round light walls
        return not is_walled(light, 3)
    if 1 not in edge:
        drawn = dark.cropped(0).pixels  # thin lines on paper are walls, however many the gaps
        return is_walled(dark, 4) or drawn.count(1) < THIN_SHARE * len(drawn)
    return edge.count(1) > 0.2 * len(edge)
