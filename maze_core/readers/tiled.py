"""Tiled maps that are painted with our own tiles, as we write them or as the editor saves them."""

import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..base.checks import Position
from ..base.errors import MazeError
from ..drawing.tile_map import ROUGH, TILE_IDS, TILESET
from ..model.maze import Maze
from .context import Context, check_count
from .ends import tile_maze

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Fields = Mapping[str, Any]
WALL = 1
ID_BITS = 2**28 - 1  # the bits above say how a tile is flipped
READABLE = {
    "orientation": ("orthogonal",),
    "infinite": ("0",),
    "compression": ("zlib", "gzip"),
}


def read_tmx(text: str, context: Context) -> Maze:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(text[text.index("<map") : text.rindex(">") + 1])
    except (ElementTree.ParseError, ValueError) as error:
        raise MazeError("tiled_damaged") from error
    tilesets = [tileset.attrib for tileset in root.iter("tileset")]
    layers = [_tile_layer(layer) for layer in root.iter("layer")]
    objects = {"objects": [each.attrib for each in root.iter("object")]}
    return read_tmj({**root.attrib, "tilesets": tilesets, "layers": [*layers, objects]}, context)


def _tile_layer(layer: "Element") -> Fields:
    """An XML layer, with the fields that it has in JSON."""
    data = layer.find("data")
    if data is None:
        raise MazeError("tiled_damaged")
    text = data.text or ""
    tiles = {"base64": text, "csv": text.split(",")}.get(
        data.get("encoding", ""), [tile.get("gid", "0") for tile in data]
    )
    return {**layer.attrib, **data.attrib, "data": tiles}


def read_tmj(document: Fields, context: Context) -> Maze:
    try:
        return _maze(document, context)
    except MazeError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise MazeError("tiled_damaged") from error


def _maze(document: Fields, context: Context) -> Maze:
    _check_settings(document)
    rows, cols = int(document["height"]), int(document["width"])
    check_count(rows * cols)
    kinds = _kinds(document["tilesets"])
    layers = _ungrouped(document["layers"])
    painted = [layer for layer in layers if "data" in layer and layer.get("name") != "solution"]
    ground = next((layer for layer in painted if layer.get("name") == "maze"), painted[0])
    if len(painted) > 1:
        context.note("read_layer", name=ground.get("name", ""))

    ids = _tile_ids(ground, rows * cols)
    if len(ids) != rows * cols or rows < 1 or cols < 1:
        raise MazeError("tiled_damaged")
    if not set(ids) <= kinds.keys():
        raise MazeError("tiled_foreign")
    tiles = bytes(map(kinds.__getitem__, ids))
    if ROUGH in tiles:
        context.note("read_rough")
    solid = tiles.translate(bytes(kind == WALL for kind in range(256)))

    def cell(name: str, row: int, col: int) -> int:
        is_inside = 0 <= row < rows and 0 <= col < cols
        if not is_inside or solid[row * cols + col]:
            code = "in_wall" if is_inside else "outside"
            raise MazeError(code, name=name, row=str(row), col=str(col))
        return row * cols + col

    starts = [] if context.start else [cell("start", *at) for at in _places(document, "entrance")]
    goals = [] if context.goal else [cell("goal", *at) for at in _places(document, "exit")]
    return tile_maze(rows, solid, context, starts, goals)


def _places(document: Fields, role: str) -> list[Position]:
    """The tiles under the middles of the objects that have this class or name."""
    places = []
    for layer in _ungrouped(document["layers"]):
        for box in layer.get("objects", ()):
            if role in (box.get("type"), box.get("class"), box.get("name")):
                width, height = float(box.get("width", 0)), float(box.get("height", 0))
                top = float(box["y"]) - (height if "gid" in box else 0)  # a tile's y is its foot
                row = (top + height / 2) // int(document["tileheight"])
                col = (float(box["x"]) + width / 2) // int(document["tilewidth"])
                places.append((int(row), int(col)))
    return list(dict.fromkeys(places))


def _check_settings(fields: Fields) -> None:
    for name, readable in READABLE.items():
        if fields.get(name) and fields[name] not in readable:
            raise MazeError("tiled_setting", name=name, value=fields[name])


def _kinds(tilesets: list[Fields]) -> dict[int, int]:
    """What each of the map's tile ids is. Where nothing is painted, there is nothing to walk on."""
    for tileset in tilesets:
        if TILESET in tileset.get("name", "") + tileset.get("source", ""):
            before = int(tileset["firstgid"]) - 1
            return {0: WALL} | {before + id: kind for kind, id in enumerate(TILE_IDS) if id}
    raise MazeError("tiled_foreign")


def _ungrouped(layers: list[Fields]) -> Iterator[Fields]:
    for layer in layers:
        yield layer
        yield from _ungrouped(layer.get("layers", []))


def _tile_ids(layer: Fields, count: int) -> list[int]:
    _check_settings(layer)
    ids = layer["data"]
    if isinstance(ids, str):
        try:
            packed = b64decode(ids)
            if layer.get("compression"):  # unpack no more than shows that there is too much
                packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 4)
            ids = struct.unpack(f"<{count}I", packed)
        except (struct.error, zlib.error) as error:
            raise MazeError("tiled_damaged") from error
    return [int(id) & ID_BITS for id in ids]
