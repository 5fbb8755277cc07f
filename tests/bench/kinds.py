"""Each kind of maze against plain squares, at 100,000 cells."""

from functools import partial

from maze_core import generate

from .timing import median_seconds, show

SQUARE = {"rows": 316, "cols": 316, "seed": 1}
KINDS = {
    "weave 0.5": {"weave": 0.5},
    "weave 1": {"weave": 1},
    "cylinder": {"wrap": "cylinder"},
    "torus of hexagons": {"wrap": "torus", "shape": "hex"},
    "4 floors": {"floors": 4, "rows": 158, "cols": 158},
    "octagon": {"shape": "octagon"},
    "organic": {"shape": "organic"},
    "smooth disc": {"mask": "disc", "smooth": True, "rows": 357, "cols": 357},
}


def measure():
    for name, kind in KINDS.items():
        ours, plain = median_seconds(
            partial(generate, **SQUARE | kind), partial(generate, **SQUARE)
        )
        show(f"{name}, times the square's", ours / plain, f"{ours:.2f} s", most=4)
