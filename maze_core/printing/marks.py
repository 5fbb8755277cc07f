"""What can stand on a page. Lengths are in points from the top left, and greys from 0, black."""

from typing import NamedTuple

from ..grids.geometry import Point


class Lines(NamedTuple):
    runs: list[list[Point]]
    width: float
    grey: int = 0
    cap: str = "round"  # or "square"


class Shapes(NamedTuple):
    outlines: list[list[Point]]
    grey: int = 0


class Text(NamedTuple):
    at: Point  # the left end of the baseline, or with `is_centred` its middle
    words: str
    size: float
    is_centred: bool = False
    grey: int = 0


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


Mark = Lines | Shapes | Text
Page = list[Mark]
