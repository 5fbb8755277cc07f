"""SVG of plain attributes, which any drawing program reads."""

from collections.abc import Iterable

from .. import drawing
from ..drawing import Stroke
from ..events import Path
from ..grids.geometry import Point
from ..maze import Maze

SCALE = 20  # pixels a cell
MARGIN = 0.5


def write_svg(maze: Maze, path: Path | None = None) -> str:
    grid = maze.grid
    width, height = (_number(side + 2 * MARGIN) for side in (grid.width, grid.height))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">',
        f'<rect id="paper" width="{width}" height="{height}" fill="#ffffff"/>',
    ]
    for cost in sorted(set(maze.costs) - {1}):
        cells = (cell for cell in grid.cells if maze.costs[cell] == cost)
        outlines, shade = _outlines(drawing.areas(grid, cells)), min(cost, 9) / 16
        parts.append(
            f'<path id="cost-{cost}" fill="#a0742c" fill-opacity="{shade}" d="{outlines}"/>'
        )
    if maze.unit == "tiles":
        outlines = _outlines(drawing.areas(grid, (c for c in grid.cells if maze.solid[c])))
        parts.append(
            f'<path id="walls" fill="#1d2230" stroke="#1d2230" stroke-width="0.5" d="{outlines}"/>'
        )
    else:
        lines = "".join(f"M{_point(stroke.start)}{_to(stroke)}" for stroke in drawing.walls(maze))
        parts.append(f'<path id="walls" {_pen("#1d2230", 0.12)} d="{lines}"/>')
    if path:
        points = " ".join(map(_point, map(grid.center, path)))
        parts.append(f'<g id="solution"><polyline {_pen("#e0452b", 0.25)} points="{points}"/></g>')
    return "\n".join([*parts, "</svg>\n"])


def _number(units: float) -> str:
    return f"{units * SCALE:.2f}".rstrip("0").rstrip(".")


def _point(point: Point) -> str:
    return f"{_number(point[0] + MARGIN)},{_number(point[1] + MARGIN)}"


def _to(stroke: Stroke) -> str:
    if not stroke.arc:
        return f"L{_point(stroke.end)}"
    radius = _number(abs(stroke.arc))
    return f"A{radius},{radius} 0 0 {int(stroke.arc > 0)} {_point(stroke.end)}"


def _outlines(areas: Iterable[list[Stroke]]) -> str:
    return "".join(f"M{_point(sides[0].start)}{''.join(map(_to, sides))}Z" for sides in areas)


def _pen(colour: str, width: float) -> str:
    return (
        f'fill="none" stroke="{colour}" stroke-width="{_number(width)}" '
        'stroke-linecap="round" stroke-linejoin="round"'
    )
