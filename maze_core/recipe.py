"""All that rebuilds a maze. A link is a Recipe as text."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from . import checks, limits
from .checks import Position
from .errors import MazeError
from .grids import SHAPES, Grid

END_RULES = ("opposite", "farthest", "centre")


@dataclass(frozen=True)
class Recipe:
    """The defaults are those of link version 1, so they can never change."""

    shape: str = "square"
    rows: int = 20
    cols: int = 30
    generator: str = "backtracker"
    seed: str = "1"
    options: tuple[tuple[str, str], ...] = ()  # the generator's own, such as growing-tree's pick
    braid: float = 0.0
    terrain: float = 0.0
    ends: str = "opposite"
    entrances: int = 1
    exits: int = 1
    start: tuple[Position, ...] = ()  # these replace the entrances, and the goals the exits
    goal: tuple[Position, ...] = ()
    edits: bytes | None = None  # see edits.py
    mask: bytes | None = None  # 1 for each cell that is kept
    packed: bytes | None = None  # a whole maze that no generator made

    def __post_init__(self) -> None:
        """Check each value, and give it its one proper form, whether it came as text or not."""
        shape = checks.one_of("shape", self.shape, SHAPES)
        limit = limits.GENERATED_CELLS if self.packed is None else limits.READ_CELLS
        count = partial(checks.whole, least=1, most=limit)
        proper: dict[str, Any] = {
            "rows": count("rows", self.rows),
            "cols": count("cols", self.cols) if SHAPES[shape].has_columns else Recipe.cols,
            "seed": checks.seed(self.seed),
            "options": tuple(sorted((name, str(value)) for name, value in self.options)),
            "braid": checks.share("braid", self.braid),
            "terrain": checks.share("terrain", self.terrain),
            "ends": checks.one_of("ends", self.ends, END_RULES),
            "entrances": count("entrances", self.entrances),
            "exits": count("exits", self.exits),
            "start": tuple(checks.position("start", place) for place in self.start),
            "goal": tuple(checks.position("goal", place) for place in self.goal),
        }
        for name, value in proper.items():
            object.__setattr__(self, name, value)
        if self.size > limit:
            raise MazeError("too_many_cells", count=self.size, limit=limit)
        if self.mask is not None and len(self.mask) != self.size:
            raise MazeError("mask_size")

    @property
    def size(self) -> int:
        return SHAPES[self.shape].count(self.rows, self.cols)

    def whole_grid(self) -> Grid:
        """The grid before any mask."""
        return SHAPES[self.shape](self.rows, self.cols)
