"""Maps for the Tiled editor, as JSON and as XML. Both name a tile image that goes beside them."""

import json
from importlib.resources import files
from typing import Any

from ..drawing.style import Style
from ..drawing.tile_map import ROUGH, TILE_IDS, TILESET, WIDE_PATH, WideMap
from ..model.maze import Maze

IMAGE = "mazewright-tiles.png"  # floor, wall, rough ground, solution
SIZE = 16


def tile_image() -> bytes:
    return (files("maze_core.writers") / IMAGE).read_bytes()


def _document(maze: Maze, style: Style) -> dict[str, Any]:
    tiles = WideMap(maze, style.corridor)
    rough = (cell for cell in maze.grid.cells if maze.costs[cell] > 1)
    floors = dict.fromkeys(tiles.lone_posts(), 0)  # or a room would be full of pillars
    rows = tiles.painted(floors | {tiles.of(cell): ROUGH for cell in rough})
    size = {"width": len(rows[0]), "height": len(rows)}
    ground = {"maze": b"".join(rows).translate(TILE_IDS)}
    if style.path:
        painted = b"".join(tiles.painted(dict.fromkeys(tiles.along(style.path), WIDE_PATH)))
        ground["solution"] = painted.translate(bytes([0, 0, TILE_IDS[WIDE_PATH]]).ljust(256, b"\0"))
    shown = {"opacity": 1, "visible": True, "x": 0, "y": 0}
    layers: list[dict[str, Any]] = [
        {"id": number, "name": name, "type": "tilelayer", **size, **shown, "data": list(data)}
        for number, (name, data) in enumerate(ground.items(), 1)
    ]
    ends = [("entrance", end) for end in maze.entrances] + [("exit", end) for end in maze.exits]
    objects = []
    for number, (name, end) in enumerate(ends, 1):
        down, across = tiles.spans(tiles.of(end.cell))
        box = {"x": across.start, "y": down.start, "width": len(across), "height": len(down)}
        pixels = {key: value * SIZE for key, value in box.items()}
        objects.append(
            {"id": number, "name": name, "type": name, **pixels, "rotation": 0, "visible": True}
        )
    layers.append(
        {"id": len(layers) + 1, "name": "ends", "type": "objectgroup", **shown, "objects": objects}
    )
    tile = {"tilewidth": SIZE, "tileheight": SIZE}
    image = {"image": IMAGE, "imagewidth": 4 * SIZE, "imageheight": SIZE}
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        **tile,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(objects) + 1,
        "tilesets": [
            {
                "firstgid": 1,
                "name": TILESET,
                **tile,
                "tilecount": 4,
                "columns": 4,
                "margin": 0,
                "spacing": 0,
                **image,
            }
        ],
        "layers": layers,
    }


def write_tmj(maze: Maze, style: Style) -> str:
    return json.dumps(_document(maze, style), separators=(",", ":")) + "\n"


def write_tmx(maze: Maze, style: Style) -> str:
    from xml.etree import ElementTree

    def element(tag: str, fields: dict[str, Any], *left_out: str) -> ElementTree.Element:
        kept = {
            key: value
            for key, value in fields.items()
            if key not in left_out and not isinstance(value, list)
        }
        return ElementTree.Element(
            tag,
            {
                key: str(int(value) if isinstance(value, bool) else value)
                for key, value in kept.items()
            },
        )

    document = _document(maze, style)
    root = element("map", document, "type")
    tileset = element("tileset", document["tilesets"][0], "image", "imagewidth", "imageheight")
    tileset.append(element("image", {"source": IMAGE, "width": 4 * SIZE, "height": SIZE}))
    root.append(tileset)
    for layer in document["layers"]:
        group = element("layer" if "data" in layer else "objectgroup", layer, "type", "x", "y")
        if "data" in layer:
            ElementTree.SubElement(group, "data", encoding="csv").text = ",".join(
                map(str, layer["data"])
            )
        group.extend(element("object", each) for each in layer.get("objects", ()))
        root.append(group)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
