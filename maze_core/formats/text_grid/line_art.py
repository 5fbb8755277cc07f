"""Thin walls drawn in text: +--+, micromouse o---o, box drawing, or |_|."""

import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import pairwise

from ...base.errors import MazeError
from ...grids import SquareGrid
from ...grids.square import DOWN, LEFT, RIGHT, UP
from ...model.assembly import assemble
from ...model.maze import End, Maze
from ..readers.context import Context, check_count
from ..readers.ends import MARK_PAIRS, mark_pair, thin_maze
from ..readers.side_bits import MOST_DOORS
from .alphabet import PREFIX_LENGTH, SMALLEST_SIDE, Row, plain
from .end_marks import end_marks
from .rectangle import as_rectangle
from .symbols import read_symbols
from .wall_symbols import may_be_cell_sides

BOX = "\u2500-\u257f"
STROKES = re.compile(f"[-+|_{BOX}]")
HORIZONTAL = re.compile(f"[-_{BOX}]")
POSTS = "+oO."
FILLED = "###"  # a cell outside a mask
FILLED_CELLS = re.compile(rf"\|{FILLED}(?=[| ])")
NOT_WALLS = " *.·•oOxX<>^v←↑→↓"  # blank, or a route drawn through the opening
MARK = re.compile(rf"{FILLED}|[^\W_]+|[@$]")
WORD_IN_TABLE = re.compile(r"\| +([^\W\d_])(?!\1)[^\W\d_]+ +\|")
DOOR_MARKS = {*"".join(MARK_PAIRS)}
SAMPLE = 20_000  # characters, enough to tell a drawing by
STROKE_SHARE = 0.4  # of a drawing's characters are strokes, at least; marks and routes are the rest
TAB_WIDTH = 4
CELL_CHARACTERS = 8  # in the widest usual cell, o---o
FEWEST_POSTS = 3  # that show a pitch
OPEN_FLOOR_SHARE = 1 / 4  # of the last wall; with more doors, it is an inner one


def is_line_art(text: str) -> bool:
    """Whether text is a line drawing: mostly walls and posts, with few tile symbols."""
    sample = "".join(FILLED_CELLS.sub("|", text[:SAMPLE]).split())
    is_walled = re.search(f"[|{BOX}]|\\+-+\\+", sample) and HORIZONTAL.search(sample)
    is_one_column = re.search(
        r"\+ {2,}\+\s+\|", text[:PREFIX_LENGTH]
    )  # may have no horizontal wall
    posts = set(re.findall(r"([oO.])-{2,}\1", sample))  # those that are not strokes already
    strokes = len(STROKES.findall(sample)) + sum(map(sample.count, posts))
    tiles = sum(map(sample.count, "01#"))
    is_framed = not tiles and len(re.findall(r"(?m)^\s*\+-[-+]+\s*$", text[:SAMPLE].strip())) > 1
    return is_framed or (
        bool(is_walled or is_one_column) and strokes > STROKE_SHARE * len(sample) > tiles
    )


@cache
def _arms(char: str) -> frozenset[int]:
    """The directions in which a character reaches the edge of its box."""
    name = {"-": "HORIZONTAL", "|": "VERTICAL"}.get(char, "")
    if re.match(f"[{BOX}]", char):
        name = unicodedata.name(char)
    words = {
        UP: "UP VERTICAL",
        DOWN: "DOWN VERTICAL",
        LEFT: "LEFT HORIZONTAL",
        RIGHT: "RIGHT HORIZONTAL",
    }
    return frozenset(side for side, said in words.items() if set(said.split()) & set(name.split()))


def _drawing(lines: list[str]) -> tuple[list[str], list[int]]:
    """The lines of the drawing, without its indent, and where each stands in the file."""
    drawn = [
        index
        for index, line in enumerate(lines)
        if STROKES.search(line) and not re.search(r"[^\W\d_oO]{3}", line[:PREFIX_LENGTH])
    ]
    walled = [index for index in drawn if not re.fullmatch(r"\s*-+\s*", lines[index])]
    if not walled:
        raise MazeError("unknown_file")
    # Dashes alone are an underline, unless they close the drawing at both ends.
    first, last = walled[0], walled[-1]
    rule = lines[first - 1].rstrip() if {first - 1, last + 1} <= set(drawn) else ""
    if (
        rule
        and lines[first].lstrip().startswith("|")
        and len(rule) >= len(lines[first].rstrip()) - 1
    ):
        first, last = first - 1, last + 1
    numbers = [index + 1 for index in range(first, last + 1)]
    art = [lines[number - 1].expandtabs(TAB_WIDTH).rstrip() for number in numbers]
    if len(art) > 2 and not any(art[1::2]):  # double spaced
        art, numbers = art[::2], numbers[::2]
    indent = min(len(line) - len(line.lstrip()) for line in art if line)
    art = [line[indent:] for line in art]
    return art, numbers


def _with_horizontal_lines(art: list[str], numbers: list[int]) -> tuple[list[str], list[int]]:
    """The drawing with its horizontal walls as dashes, on lines of their own."""
    if "_" not in art[0]:
        return art, numbers
    if not any("|" in line for line in art[::2]):
        return [line.replace("_", "-") for line in art], numbers
    return _with_floors_apart(art), [number for number in numbers for _ in range(2)][1:]


def _with_floors_apart(art: list[str]) -> list[str]:
    """In |_| art a line is a row of cells with its floor. Give each floor a line of its own."""
    width = max(map(len, art))
    lines: list[str] = []
    for line in art:
        floor = "+".join("-" if char == "_" else " " for char in line.ljust(width)[1::2])
        lines += line.replace("_", " "), f"+{floor}+"[:width]
    return lines[1:]


def _pitch(places: set[int]) -> int:
    gaps = Counter(after - before for before, after in pairwise(sorted(places)))
    return min(gaps, key=lambda gap: (-gaps[gap], gap), default=0)


def _cell_size(art: list[str], numbers: list[int]) -> tuple[int, int]:
    """How many columns, and how many lines, from one post to the next."""
    posts = {at for at, char in enumerate(art[0]) if char in POSTS}
    if re.fullmatch(r"( -+)\1+ ", art[0]):  # blanks for posts
        posts = {at for at, char in enumerate(art[0]) if char == " "}
    if len(posts) < FEWEST_POSTS:
        posts |= {at for line in art for at, char in enumerate(line) if _arms(char) & {UP, DOWN}}
    wall_lines = {
        at
        for at, line in enumerate(art)
        if line[0] in POSTS or any(_arms(c) & {LEFT, RIGHT} for c in set(line))
    }
    across, down = _pitch(posts), _pitch(wall_lines)
    if not across or not down or (len(art) - 1) % down:
        raise MazeError("art_open", line=numbers[-1])
    if (len(art[0]) - 1) % across:
        longest = max(range(len(art)), key=lambda at: len(art[at].rstrip()))
        raise MazeError("art_line", line=numbers[longest], col=len(art[0]))
    return across, down


def _check_strokes(art: list[str], numbers: list[int], across: int, down: int) -> None:
    """A wall must lie along the line between two posts, and never inside a cell."""
    is_masked = across == len(FILLED) + 1 and down == 2  # as our own drawings may be
    edge = Counter(art[0] + art[-1] + "".join(line[0] + line[-1] for line in art[1:-1]))
    # A letter that runs along the outer wall is that wall.
    door_marks = {char for char in edge if MARK.match(char) and edge[char] <= MOST_DOORS}
    door_marks |= {char for char in edge if char.upper() in DOOR_MARKS}
    for y, line in enumerate(art):
        fits = {LEFT, RIGHT} if y % down == 0 else {UP, DOWN}
        if y % down > 1:  # a wall runs the whole height of its cell
            for x in range(0, len(line), across):
                if bool(_arms(line[x])) != bool(_arms(art[y - 1][x])):
                    raise MazeError("art_line", line=numbers[y], col=x + 1)
        between = "".join(line[offset::across] for offset in range(1, across))
        usual_between, usual_posts = (" ", " |") if y % down else (" -", " |+")
        if set(between) <= set(usual_between) and set(line[::across]) <= set(usual_posts):
            continue  # known without a look at each character
        for x, char in enumerate(line):
            if y % down and x % across:
                is_wrong = bool(_arms(char)) or char == "+" or (char == "#" and not is_masked)
            elif y % down or x % across:
                is_outer = x in (0, len(line) - 1) or y in (0, len(art) - 1)
                is_open = char in NOT_WALLS or (is_outer and char in door_marks)
                is_wrong = not is_open and not (_arms(char) and _arms(char) <= fits)
            else:
                continue  # a post
            if is_wrong:
                raise MazeError("art_line", line=numbers[y], col=x + 1)


def read_line_art(lines: list[str], context: Context) -> Maze:
    """Read a drawing as cells. If its cells differ in size, each character is a tile instead."""
    art, numbers = _drawing(lines)
    context.lines_read = numbers[0], numbers[-1]
    filled = (number for number, line in enumerate(lines, 1) if line.strip())
    context.note_lines("read_passed", [n for n in filled if not numbers[0] <= n <= numbers[-1]])
    if context.lines is None:
        _check_one_drawing(art, numbers)
    if context.walls is not None:
        return read_symbols(_as_tiles(art, numbers, context), context)
    try:
        return _read_cells(*_with_horizontal_lines(art, numbers), context)
    except MazeError as error:
        symbols = {char.strip() for char in set("".join(art))}
        if may_be_cell_sides(symbols) and any(map(str.isdecimal, symbols)):  # 7 draws a corner
            raise MazeError("unread_cell_sides") from error
        may_be_tiles = _is_framed(art) or _are_ends_on_dots(art, context)
        if error.code not in ("art_line", "art_open") or not may_be_tiles:
            raise
    if any(map(WORD_IN_TABLE.search, art)):
        raise MazeError("unknown_file")
    strokes = set(STROKES.findall("".join(art)))
    return read_symbols(_as_tiles(art, numbers, context), context, strokes)


def _as_tiles(art: list[str], numbers: list[int], context: Context) -> list[Row]:
    check_count(sum(map(len, art)))
    return as_rectangle(list(zip(numbers, map(list, art), strict=True)), context, is_exact=False)


def _is_framed(art: list[str]) -> bool:
    """Whether the drawing has a whole rectangular frame, apart from two doors."""
    width = len(art[0])
    if len(art) < SMALLEST_SIDE or "_" in art[0] or any(len(line) > width for line in art):
        return False
    sides = "".join(line[:1] + line[width - 1 :] for line in art[1:-1])
    edge = art[0] + art[-1] + sides
    lines_of_doors = len(re.findall(f"[^-+|{BOX}]+", art[0] + art[-1]))
    side_doors = 2 * (len(art) - 2) - len(STROKES.findall(sides))
    return len(art[-1]) == width and lines_of_doors + side_doors <= MOST_DOORS and "_" not in edge


def _is_dotted(art: list[str]) -> bool:
    """Whether it is a full rectangle of strokes and dots, with no blank."""
    return len(set(map(len, art))) == 1 and set(STROKES.sub("", "".join(art))) == {"."}


def _are_ends_on_dots(art: list[str], context: Context) -> bool:
    return bool(context.start and context.goal and _is_dotted(art)) and all(
        0 <= row < len(art) and 0 <= col < len(art[0]) and art[row][col] == "."
        for row, col in (*context.start, *context.goal)
    )


def _check_one_drawing(art: list[str], numbers: list[int]) -> None:
    """Refuse two drawings. Lines with no strokes separate them, unless they are a corridor."""
    drawn = [at for at, line in enumerate(art) if STROKES.search(line)]
    for above, below in pairwise(drawn):
        last, first = art[above], art[below]
        is_corridor = (
            below == above + 2 and len(last) == len(first) and " " in last and " " in first
        )
        is_long = min(above + 1, len(art) - below) >= SMALLEST_SIDE
        if below > above + 1 and is_long and not is_corridor:
            lines = f"{numbers[0]}-{numbers[above]}"
            raise MazeError("more_rows", line=numbers[below], lines=lines)


def _marks(art: list[str], across: int, down: int, cols: int) -> dict[str, list[int]]:
    """The cells with each mark. One in a door belongs to the cell within."""
    marks: dict[str, list[int]] = {}
    rows = (len(art) - 1) // down
    for y, line in enumerate(art):
        for found in MARK.finditer(line):
            x, mark = found.start(), plain(found[0])
            if mark and mark not in NOT_WALLS and (x % across or y % down):
                cell = min(y // down, rows - 1) * cols + min(x // across, cols - 1)
                marks.setdefault(mark, []).append(cell)
    return marks


def _read_cells(art: list[str], numbers: list[int], context: Context) -> Maze:
    width = max(map(len, art))
    check_count(width * len(art) // CELL_CHARACTERS)
    art = [line.ljust(width) for line in art]
    across, down = _cell_size(art, numbers)
    rows, cols = (len(art) - 1) // down, (width - 1) // across
    check_count(rows * cols)
    _check_strokes(art, numbers, across, down)
    if rows == cols == 1 and down > 2:  # a frame round tiles
        raise MazeError("art_line", line=numbers[1], col=2)
    if down == 1 and _is_dotted(art):  # dots that are roads were taken for posts
        raise MazeError("art_line", line=numbers[0], col=1)

    grid = SquareGrid(rows, cols)
    sides = bytearray(grid.size)
    for cell in grid.cells:
        y, x = cell // grid.cols * down, cell % grid.cols * across
        for side, line in ((UP, art[y]), (DOWN, art[y + down])):
            sides[cell] |= (RIGHT not in _arms(line[x + across // 2])) << side
        for side, at in ((LEFT, x), (RIGHT, x + across)):
            sides[cell] |= (DOWN not in _arms(art[y + down // 2][at])) << side
    if grid.size > MOST_DOORS and not any(sides):
        raise MazeError("unknown_file")  # a table, with every cell ruled
    marks = _marks(art, across, down, cols)
    counts = Counter({mark: len(cells) for mark, cells in marks.items() if mark != FILLED})
    usual = mark_pair(set(counts))
    is_usual = counts.keys() >= set(usual) or counts.keys() <= set(usual)
    pair = usual if is_usual else end_marks(counts, set())
    starts, goals = (marks.get(mark or "", []) for mark in pair)
    holes = {cell for cell in grid.row(grid.rows - 1) if sides[cell] >> DOWN & 1}
    if (
        len(holes - {*starts, *goals}) > max(MOST_DOORS, grid.cols * OPEN_FLOOR_SHARE)
        or len(art[-1].rstrip()) < width - across
    ):
        raise MazeError("art_open", line=numbers[-1])
    filled = marks.get(FILLED, [])
    doors = [
        (cell, other)
        for cell in filled
        for other in grid.neighbors(cell)
        if sides[cell] >> grid.port(cell, other) & 1
    ]
    is_route = not {other for _, other in doors} <= {*starts, *goals}
    if not (filled and starts) or is_route:
        return thin_maze(grid, bytes(sides), context, starts, goals)
    return _masked(thin_maze(grid, bytes(sides), context, starts, goals or starts), filled, doors)


def _masked(maze: Maze, filled: list[int], doors: list[tuple[int, int]]) -> Maze:
    """Leave out the filled cells. An opening from one of them into an end is that end's door."""
    mask, passages = bytearray(b"\1" * maze.grid.size), bytearray(maze.passages)
    for cell in filled:
        mask[cell] = passages[cell] = 0
    with_door = {}
    for outer, cell in doors:
        side = maze.grid.port(cell, outer)
        passages[cell] &= ~(1 << side)
        with_door[cell] = End(cell, side)
    entrances, exits = (
        [with_door.get(end.cell, end) for end in ends] for ends in (maze.entrances, maze.exits)
    )
    return assemble(maze.grid.masked(bytes(mask)), "cells", bytes(passages), entrances, exits)
