"""SVG of plain attributes, which any drawing program reads."""

from collections.abc import Iterable

from ..grids.geometry import Point, Stroke
from ..model.maze import Maze
from . import strokes as drawing
from .style import Style

SCALE = 20  # pixels a cell
MARGIN = 0.5


def write_svg(maze: Maze, style: Style | None = None) -> str:
    grid, style = maze.grid, style or Style()
    width, height = (_number(side + 2 * MARGIN) for side in (grid.layout.width, grid.layout.height))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">',
        f'<rect id="paper" width="{width}" height="{height}" fill="{style.paper_color}"/>',
    ]
    for cost, areas in drawing.terrain(maze).items():
        fill = f'fill="{drawing.TERRAIN_COLOUR}" fill-opacity="{drawing.terrain_opacity(cost)}"'
        parts.append(f'<path id="cost-{cost}" {fill} d="{_outlines(areas)}"/>')
    if maze.unit == "tiles":
        outlines = _outlines(drawing.solid_areas(maze))
        parts.append(f'<path id="walls" fill="{style.wall_color}" d="{outlines}"/>')
    else:
        lines = "".join(f"M{_point(stroke.start)}{_to(stroke)}" for stroke in drawing.walls(maze))
        pen = _pen(
            style.wall_color, style.thickness, "square" if maze.shape == "square" else "round"
        )
        parts.append(f'<path id="walls" {pen} d="{lines}"/>')
    if style.path:
        points = " ".join(_point(grid.layout.center(cell)) for cell in style.path)
        parts.append(
            f'<g id="solution"><polyline {_pen(style.path_color, 0.25)} points="{points}"/></g>'
        )
    marks = (
        f'<polygon fill="{style.path_color}" points="{" ".join(map(_point, corners))}"/>'
        for corners in drawing.end_marks(maze, only_inner=True)
    )
    return "\n".join([*parts, f'<g id="ends">{"".join(marks)}</g>', "</svg>\n"])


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


def _pen(colour: str, width: float, cap: str = "round") -> str:
    return (
        f'fill="none" stroke="{colour}" stroke-width="{_number(width)}" '
        f'stroke-linecap="{cap}" stroke-linejoin="round"'
    )
