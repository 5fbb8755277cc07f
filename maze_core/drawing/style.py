"""The choices that go with an export."""

import re
from dataclasses import dataclass, field

from ..base import checks
from ..base.errors import MazeError
from ..base.events import Path

MOST_CORRIDOR = 16


@dataclass
class Style:
    path: Path = field(default_factory=list)  # the solution, if it is to be shown
    corridor: int = 1  # in tiles
    thickness: float = 0.12  # of a thin wall, as a share of a cell
    wall_color: str = "#1d2230"
    paper_color: str = "#ffffff"
    path_color: str = "#e0452b"

    def __post_init__(self) -> None:
        self.corridor = checks.whole("corridor", self.corridor, 1, MOST_CORRIDOR)
        self.thickness = checks.share("thickness", self.thickness)
        if not 0.01 <= self.thickness <= 0.8:
            raise MazeError("bad_thickness", value=self.thickness)
        for colour in (self.wall_color, self.paper_color, self.path_color):
            if not isinstance(colour, str) or not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
                raise MazeError("bad_colour", value=colour)

    def shade(self, share: float) -> str:
        """The colour that lies so far from the paper's towards the walls'."""
        pairs = zip(_channels(self.paper_color), _channels(self.wall_color), strict=True)
        return "#" + bytes(round(paper + share * (wall - paper)) for paper, wall in pairs).hex()


def _channels(colour: str) -> bytes:
    digits = colour[1:]
    return bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
