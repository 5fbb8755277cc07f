"""From a rectangle of symbols to a tile map."""

from collections import Counter
from itertools import chain

from ..errors import MazeError
from ..maze import Maze
from .alphabet import ROADS, WALLS, is_wide_or_solid, plain
from .arrays import Row
from .context import Context
from .ends import mark_pair, tile_maze

MOST_SYMBOLS = 40


def read_symbols(rows: list[Row], context: Context) -> Maze:
    tiles = list(chain.from_iterable(symbols for _, symbols in rows))
    counts = Counter(tiles)
    start, goal = mark_pair(set(counts) - set(map(plain, context.walls or ())))
    if counts["P"] == 1 and not counts[start] and not counts[goal]:  # Pac-Man and its one dot
        start, goal = "P", "." if counts["."] == 1 else goal

    if context.walls is not None:
        walls = set(map(plain, context.walls))
    else:
        walls = WALLS & set(counts)
        glyphs = [
            s
            for s, _ in counts.most_common()
            if is_wide_or_solid(s) and s not in {*ROADS, start, goal}
        ]
        walls = walls or set(glyphs[:1])
    context.symbols = {symbol: symbol in walls for symbol, _ in counts.most_common(MOST_SYMBOLS)}
    if context.walls is None:
        _check_known(rows, set(counts) - walls - ROADS - {start, goal})
        context.note("read_walls", walls=_listed(walls), roads=_listed(set(counts) - walls))
    elif walls and not walls & set(counts):
        raise MazeError(
            "wall_absent", value=",".join(context.walls), choices=_listed(set(context.symbols))
        )

    solid = bytes(map(walls.__contains__, tiles))
    if context.walls is None:
        _check_not_cut_off(rows, solid)

    def marked(mark: str) -> list[int]:
        is_mark = counts[mark] and mark not in walls
        return [cell for cell, symbol in enumerate(tiles) if symbol == mark] if is_mark else []

    cols = len(rows[0][1])
    told = [row * cols + col for row, col in (*context.start, *context.goal) if 0 <= col < cols]
    if (
        context.may_be_inverted
        and len(told) > 1
        and all(tiles[at : at + 1] == ["1"] for at in told)
    ):
        raise MazeError("ends_in_walls")
    return tile_maze(len(rows), solid, context, marked(start), marked(goal))


def _listed(symbols: set[str]) -> str:
    return " ".join(f"'{symbol or ' '}'" for symbol in sorted(symbols)) or "-"


def _check_known(rows: list[Row], unknown: set[str]) -> None:
    for line, symbols in rows if unknown else ():
        for col, symbol in enumerate(symbols):
            if symbol in unknown:
                raise MazeError("unknown_symbol", line=line, col=col + 1, value=symbol)


def _check_not_cut_off(rows: list[Row], solid: bytes) -> None:
    """A maze that is walled on three sides and full of holes on the fourth has lost rows."""
    cols = len(rows[0][1])
    holes = [side.count(0) for side in (solid[:cols], solid[::cols], solid[cols - 1 :: cols])]
    if len(rows) > 3 and sum(holes) <= 2 and solid[-cols:].count(0) > max(3, cols / 4):
        raise MazeError("cut_off", line=rows[-1][0])
