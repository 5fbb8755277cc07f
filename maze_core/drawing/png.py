"""PNG, drawn with Pillow. The page draws the SVG with the browser's own painter instead."""

from io import BytesIO
from math import sqrt

from ..base import limits
from ..base.pixels import require_pillow
from ..grids.geometry import Point, Stroke
from ..model.maze import Maze
from . import strokes as drawing
from .style import Style
from .svg import MARGIN, SCALE


def write_png(maze: Maze, style: Style) -> bytes:
    require_pillow()
    from PIL import Image, ImageColor, ImageDraw

    grid, is_square = maze.grid, maze.shape == "square"
    sides = grid.layout.width + 2 * MARGIN, grid.layout.height + 2 * MARGIN
    room = int(sqrt(limits.PICTURE_PIXELS / (sides[0] * sides[1])))
    # Slants are drawn large and shrunk, to smooth them. Squares stay on whole pixels.
    smoothing = 1 if is_square else max(1, min(3, room // SCALE))
    scale = max(1, min(SCALE, room)) * smoothing
    picture = Image.new(
        "RGB", (round(sides[0] * scale), round(sides[1] * scale)), style.paper_color
    )
    pen = ImageDraw.Draw(picture, "RGBA")

    def pixel(point: Point) -> Point:
        return int((point[0] + MARGIN) * scale), int((point[1] + MARGIN) * scale)

    def fill(area: list[Stroke], colour: str | tuple[int, ...]) -> None:
        if is_square:
            (left, top), (right, bottom) = pixel(area[0].start), pixel(area[2].start)
            pen.rectangle((left, top, right - 1, bottom - 1), colour)
        else:
            pen.polygon([pixel(at) for side in area for at in drawing.flattened(side)], colour)

    def line(points: list[Point], colour: str, width: float) -> None:
        pixels, size = [pixel(point) for point in points], max(1, round(width * scale))
        pen.line(pixels, colour, size, joint="curve")
        for x, y in (pixels[0], pixels[-1]) if size > 2 else ():
            pen.ellipse((x - size / 2, y - size / 2, x + size / 2 - 1, y + size / 2 - 1), colour)

    for cost, areas in drawing.terrain(maze).items():
        for area in areas:
            fill(
                area,
                (
                    *ImageColor.getrgb(drawing.TERRAIN_COLOUR),
                    int(255 * drawing.terrain_opacity(cost)),
                ),
            )
    for area in drawing.solid_areas(maze):
        fill(area, style.wall_color)
    size = max(1, round(style.thickness * scale))
    for stroke in drawing.walls(maze) if maze.unit == "cells" else ():
        if is_square:
            box = [at - size // 2 for at in pixel(stroke.start)] + [
                at + (size - 1) // 2 for at in pixel(stroke.end)
            ]
            pen.rectangle(box, style.wall_color)
        else:
            line(drawing.flattened(stroke), style.wall_color, style.thickness)
    if style.path:
        line([grid.layout.center(cell) for cell in style.path], style.path_color, 0.25)
    for corners in drawing.end_marks(maze, only_inner=True):
        pen.polygon([pixel(corner) for corner in corners], style.path_color)
    file = BytesIO()
    picture.reduce(smoothing).save(file, "PNG")
    return file.getvalue()
