"""Which symbols of a grid are walls, judged by its border and by convention."""

from ...model.assembly import FLIP
from ..readers.ends import MARK_PAIRS
from .alphabet import ROADS, SURE_WALLS, WALLS, is_wide_or_block
from .regions import around, connecting_size, is_thin, largest_region
from .tiles import Tiles, closed_border, doors

SMALLEST_LATTICE = 7  # tiles across three cells; in fewer, thin walls may be chance
MAIN_WALLS = "#█▓■%1X*"  # where a grid has several, the first is the surest
FEWEST_POSTS = 9  # 3 x 3; fewer lone walls may be obstacles


def likely_walls(tiles: Tiles) -> set[str]:
    """The symbol of a closed border, else the usual symbols, else the commonest solid glyph."""
    border, usual = tiles.border, WALLS & set(tiles.counts)
    others = tiles.repeated - {border}
    if border and border in ROADS:  # a field of obstacles is bordered by road
        has_other_road = others == {""} or (others and others <= ROADS and border in "0O")
        may_be_wall = border in "0O" or (border == "-" and not usual & SURE_WALLS)
        if has_other_road or (may_be_wall and is_maze_within(tiles, border)):
            return {border}
    elif border and border not in WALLS and not (usual & others and ROADS & others):
        return {border}
    lone = tiles.counts.keys() - tiles.repeated - ROADS
    if usual < lone and len(lone) == 2 and tiles.repeated - ROADS:
        usual = set()  # with a partner, and beside another wall, a lone 1 or X is a mark
    glyphs = [symbol for symbol, _ in tiles.counts.most_common() if is_wide_or_block(symbol)]
    marks = {*"".join(MARK_PAIRS)}
    return usual or set([glyph for glyph in glyphs if glyph not in ROADS | marks][:1])


def doubtful_walls(tiles: Tiles, walls: set[str]) -> set[str]:
    """Beside the main wall, these may be a route, a trap or treasure. A frame is a wall."""
    signs = sorted(walls & set(MAIN_WALLS), key=MAIN_WALLS.index)
    if "0" in tiles.counts and "1" in walls & tiles.repeated:
        main = "1"
    elif len(signs) == len(walls):
        main = signs[0] if signs else ""
    else:
        main = ""
    return walls & set("1X*") - {main, tiles.border}


def is_maze_within(tiles: Tiles, wall: str) -> bool:
    """With this wall, are the walls thin and the roads joined? A margin round a wall is not."""
    if tiles.narrowest < SMALLEST_LATTICE:
        return False
    # Two doors would cut an inner wall in two, which the test for one region finds below.
    inside = [symbols[1:-1] for symbols in tiles.grid[1:-1]]
    inner = closed_border(inside)
    if inner and len(doors(inside, {inner})) < 2 and not doors(tiles.grid, {wall}):
        return False
    solid = tiles.mask({wall})
    roads = solid.translate(FLIP)
    return is_thin(solid, tiles.cols) and largest_region(roads, tiles.cols) == roads.count(1)


def is_wall_between_posts(tiles: Tiles, walls: set[str], symbol: str) -> bool:
    """Whether the walls inside are mostly lone posts, and the symbol only ever joins two walls.

    Doors also stand between two walls, but in a maze that has walls without them.
    """
    solid, cols = tiles.mask(walls), tiles.cols
    inner = {
        row * cols + col for row in range(1, len(tiles.rows) - 1) for col in range(1, cols - 1)
    }
    cells = tiles.cells_of(symbol)
    if not all(
        cell in inner and any(solid[cell - step] and solid[cell + step] for step in (1, cols))
        for cell in cells
    ):
        return False
    inner_walls = [cell for cell in inner if solid[cell]]
    posts = sum(not any(solid[at] for at in around(cell, cols)) for cell in inner_walls)
    are_mostly_posts = posts >= FEWEST_POSTS and 2 * posts > len(inner_walls)
    return are_mostly_posts and 2 * len(cells) >= posts


def may_be_cell_sides(symbols: set[str]) -> bool:
    """Whether `_` and `|` may each draw one side of a cell: no other road or sure wall is there."""
    return {"_", "|"} <= symbols and not symbols & (SURE_WALLS | ROADS - {"_"})


def line_end_symbols(tiles: Tiles) -> set[str]:
    """The symbol that ends every row and is nowhere else, like the `$` of `cat -e`, if any."""
    last = {symbols[-1] for symbols in tiles.grid}
    return last if len(last) == 1 and tiles.counts[min(last)] == len(tiles.rows) else set()


def wall_by_ends(tiles: Tiles, pair: set[str], ends: list[int]) -> str | None:
    """Of two symbols with no usual meaning, the one that the user's ends show to be the wall.

    The other joins the ends, and an end lies on it or is a mark with only it around.
    """
    for wall in sorted(pair):
        solid = tiles.mask({wall})
        is_shown = any(
            tiles.symbols[end] in pair
            or not any(0 <= at < len(solid) and solid[at] for at in around(end, tiles.cols))
            for end in ends
        )
        if is_shown and not any(solid[end] for end in ends):
            roads = solid.translate(FLIP)
            joined = connecting_size(roads, tiles.cols, ends[0], ends[1:])
            if 2 * joined > roads.count(1):
                return wall
    return None
