"""Which pixels of a clean, evenly lit picture are wall, and which are a coloured mark."""

from collections import Counter
from itertools import groupby
from math import dist
from statistics import fmean

from ..base.errors import MazeError
from ..base.plane import FAINT, GREEN, INK, OTHER_HUE, PAPER, RED, Plane
from ..model.assembly import FLIP

LEVELS, CLEAR = 6, 255  # a colour is reduced to six levels each of red, green and blue
THIN_SHARE = 0.3  # of a maze of thin lines is ink, at most
Colour = tuple[float, ...]


def ink_of(width: int, rgba: bytes, is_dark: bool | None) -> tuple[Plane, bool]:
    """Also whether the walls are the dark parts, which is worked out unless it is given."""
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
        table = bytes(_kind(colours.get(code, paper), ink, paper) for code in range(256))
        return Plane(width, codes.translate(table))

    as_dark, as_light = plane(dark, light), plane(light, dark)
    if INK not in as_dark.pixels or INK not in as_light.pixels:
        raise MazeError("no_lattice")
    if is_dark is None:
        is_dark = _are_walls_dark(as_dark.only(INK))
    return as_dark if is_dark else as_light, is_dark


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


def _kind(colour: Colour, ink: Colour, paper: Colour) -> int:
    """Ink is far enough from the paper towards the walls' colour, and not off to the side."""
    length = dist(ink, paper)
    along = sum((c - p) * (i - p) for c, i, p in zip(colour, ink, paper, strict=True)) / length
    shares = [
        (c - p) / (i - p) for c, i, p in zip(colour, ink, paper, strict=True) if abs(i - p) > 1
    ]
    aside = dist(colour, paper) ** 2 - along**2
    if aside < 2.5 and min(shares, default=0) >= 0.45:
        return INK
    if aside >= 2.5 and max(colour) - min(colour) >= 2:
        red, green, blue = colour
        if green > max(red, blue):
            return GREEN
        return RED if red > max(green, blue) + 1 else OTHER_HUE
    return FAINT if along > 0.18 * length or aside >= 2.5 else PAPER


def _are_walls_dark(dark: Plane) -> bool:
    """The outer wall is the outermost outline that has only a few gaps."""

    def is_walled(plane: Plane, most_gaps: int) -> bool:
        """The very edge of a blurred wall is ragged, so one pixel further in counts too."""
        plane = plane.without_margin()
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
