"""From a rectangle of symbols to a tile map: infer what each one is, and ask only if need be."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ...base.errors import MazeError
from ...model.assembly import FLIP
from ...model.maze import Maze
from ..readers.context import Context
from ..readers.ends import MARK_PAIRS
from ..readers.side_bits import CODES, side_bits_maze
from .alphabet import MOST_KINDS, ROADS, SMALLEST_SIDE, SURE_WALLS, Row, listed, plain
from .costs import COSTS, read_costs
from .empty_edges import check_empty_edges
from .end_marks import EndSymbols, end_marks
from .grid_check import is_made_of_tiles
from .legend import legend_for_grid
from .named_ends import tile_map
from .pac_man import dots_as_goals
from .plain_text import DECIMAL
from .polarity import Polarity
from .regions import connecting_size, fewest_moves
from .tiles import Tiles, doors
from .trails import EXPORTED_ROUTE, ends_of_route, has_exported_route, is_lone_route, trail_among
from .wall_symbols import (
    doubtful_walls,
    is_maze_within,
    is_wall_between_posts,
    likely_walls,
    line_end_symbols,
    may_be_cell_sides,
    wall_by_ends,
)

END_MARKS = "SEG"  # which are ends even without a partner
GOAL_LETTERS = set("EGF")  # end or exit, goal, finish
MOST_LISTED = 40  # symbols that the user is offered as walls
MANY_NUMBERS = 4  # different ones, which suggest costs or codes and not kinds of tile
LIST_PROPORTION = 8  # with more rows to a column, many numbers are a list of edges or points
MOST_DOORS, LAST_ROW_DOOR_SHARE = 3, 1 / 4  # a last row with more than both is no outer wall


@dataclass
class Meaning:
    walls: set[str]
    marks: EndSymbols
    starts: list[int]
    goals: list[int]
    route: str | None = None


def read_symbols(rows: list[Row], context: Context, strokes: Collection[str] = ()) -> Maze:
    """`strokes` are the characters of a drawing, which are walls whatever else is."""
    tiles = Tiles(rows)
    is_guessed = context.walls is None
    context.legend = legend_for_grid(context.legend, tiles.counts) if is_guessed else {}
    if is_guessed and not context.legend and (maze := _read_numbers(tiles, context)):
        return maze
    if is_guessed and not (strokes or context.legend) and may_be_cell_sides(set(tiles.counts)):
        _list_symbols(tiles, set(), context)
        raise MazeError("unread_cell_sides")
    meaning = (
        _inferred(tiles, context, strokes) if is_guessed else _from_given_walls(tiles, context)
    )
    _list_symbols(tiles, meaning.walls, context)
    _check_one_goal(tiles, meaning, context)
    solid = tiles.mask(meaning.walls)
    if meaning.route == EXPORTED_ROUTE and not meaning.starts and not meaning.goals:
        meaning.starts, meaning.goals = ends_of_route(tiles, solid)
    if not context.goal and (dots := dots_as_goals(tiles, meaning.walls, meaning.marks)):
        meaning.goals = dots
    if is_guessed and not (strokes or context.legend or meaning.route):
        others = tiles.counts.keys() - meaning.walls - {*meaning.marks}
        roads = others if others == {"0"} else others & tiles.repeated  # one 0 may be an obstacle
        if _is_swapped(tiles, solid, meaning, roads, context):
            meaning.walls, solid = roads, tiles.mask(roads)
        else:
            _check_not_route(tiles, solid, meaning, roads, context)

    _note_meaning(tiles, meaning, context)
    maze = tile_map(rows, solid, context, meaning.starts, meaning.goals)
    if is_guessed and context.lines is None:
        are_ends_known = (meaning.starts or context.start) and (meaning.goals or context.goal)
        _check_last_row(rows, maze, bool(are_ends_known))
    if context.lines is None and not context.is_code:
        check_empty_edges(tiles, maze, context)
    return maze


def _read_numbers(tiles: Tiles, context: Context) -> Maze | None:
    """Read many numbers as side bits if neighbours agree, or as costs if a sign is the wall."""
    symbols = set(tiles.counts)
    if len(symbols) >= MANY_NUMBERS and symbols <= CODES.keys():
        codes = bytes(map(CODES.__getitem__, tiles.symbols))
        return side_bits_maze(codes, tiles.cols, context)
    numbers, signs = symbols & COSTS.keys(), symbols - COSTS.keys() - {*"SEG"}
    is_varied = len(numbers & tiles.repeated) >= MANY_NUMBERS - 1  # 0 is not among them
    if is_varied and "0" not in numbers and len(signs) == 1 and signs <= SURE_WALLS:
        context.costs = True
        return read_costs(tiles.rows, context)
    return None


def _marked(tiles: Tiles, walls: set[str], sure_walls: set[str]) -> Meaning:
    gaps = doors(tiles.grid, walls)
    # A symbol that stands in a door is not one end while that door is the other.
    is_plain = tiles.border in walls and all(tiles.symbols[gap] in tiles.repeated for gap in gaps)
    start, goal = end_marks(tiles.counts, sure_walls, len(gaps) if is_plain else None)
    return Meaning(
        walls - {start, goal}, (start, goal), tiles.cells_of(start), tiles.cells_of(goal)
    )


def _from_given_walls(tiles: Tiles, context: Context) -> Meaning:
    walls = set(map(plain, context.walls or ()))
    if walls and not walls & set(tiles.counts):
        _list_symbols(tiles, walls, context)
        value = ",".join(context.walls or ())
        raise MazeError("wall_absent", value=value, choices=listed(context.symbols))
    # A user who swaps walls and roads also names the end marks as walls. They stay the ends.
    meaning = _marked(tiles, walls, walls & tiles.repeated)
    marks = set(filter(None, meaning.marks))
    are_ends = marks <= set(END_MARKS) or (len(marks) == 2 and marks <= walls)
    if not (are_ends and walls & tiles.repeated):
        meaning = _marked(tiles, walls, walls)
    has_route = has_exported_route(tiles, walls, meaning.starts + meaning.goals)
    return replace(meaning, route=EXPORTED_ROUTE) if has_route else meaning


def _inferred(tiles: Tiles, context: Context, strokes: Collection[str]) -> Meaning:
    counts, legend, border = tiles.counts, context.legend, tiles.border
    stated = {*strokes} | {symbol for symbol, is_wall in legend.items() if is_wall}
    walls = likely_walls(tiles) - set(legend) | stated
    # A usual wall symbol that occurs once may yet be a mark.
    meaning = _marked(tiles, walls, walls if len(walls) == 1 else walls & tiles.repeated | stated)
    walls, ends = meaning.walls, meaning.starts + meaning.goals
    if has_exported_route(tiles, walls, ends):
        meaning.route = EXPORTED_ROUTE

    # A symbol that occurs once, just where the user puts an end, is that end's mark.
    at_ends = (
        {tiles.symbols[cell] for cell in _given_end_cells(tiles, context)} - tiles.repeated - walls
    )
    unknown = set(counts) - walls - ROADS - {*meaning.marks, meaning.route, *legend, *at_ends}
    doubtful = doubtful_walls(tiles, walls) - stated
    signs = unknown & tiles.repeated - COSTS.keys()  # numbers in a line may be costs
    candidates = doubtful | (signs if set(counts) & ROADS - walls else set())
    if walls and candidates and not meaning.route:
        anchors = ends or (doors(tiles.grid, walls - doubtful) if border in walls else [])
        meaning.route = trail_among(candidates, tiles, anchors)
    for symbols in (walls, unknown, doubtful):
        symbols -= {meaning.route}

    if len(unknown) == 1 and unknown <= tiles.repeated:
        # A maze has walls and roads, so the one symbol left is whichever is missing.
        if not walls and ROADS & set(counts):
            meaning.walls, unknown = unknown, set()
        elif border and border in walls and not (ROADS - walls) & set(counts):
            unknown = (
                unknown if _may_be_costs(tiles) and not is_maze_within(tiles, border) else set()
            )
        elif border in walls and is_wall_between_posts(tiles, walls, min(unknown)):
            meaning.walls, unknown = walls | unknown, set()
    if context.start and context.goal and not doubtful:
        unknown = _settle_by_given_ends(tiles, meaning, unknown, context)
    if not meaning.walls and len(roads := set(counts) & ROADS - set(meaning.marks)) > 1:
        unknown |= {min(sorted(roads - {""}), key=counts.__getitem__)}  # one of them is no road
    if meaning.walls and not (context.start and context.goal):
        unknown -= _rival_goals(tiles, meaning)  # the question is which is the goal
    if unknown or doubtful:
        likely = (meaning.walls or _guess(tiles, unknown)) | (unknown & {border})
        raise _ambiguity_error(tiles, unknown | doubtful, likely, context)
    return meaning


def _settle_by_given_ends(
    tiles: Tiles, meaning: Meaning, unknown: set[str], context: Context
) -> set[str]:
    """Add the walls that the user's ends show, and return the symbols that are still unknown."""
    given, pair = _given_end_cells(tiles, context), tiles.repeated
    if len(given) < len(context.start) + len(context.goal) or _may_be_costs(tiles):
        return unknown
    # Two symbols, of which neither is a usual road or both are.
    is_undecided = not meaning.walls if pair <= ROADS else bool(unknown) and not pair & ROADS
    if len(pair) == 2 and is_undecided and unknown <= pair:
        wall = wall_by_ends(tiles, pair, given)
        if wall and meaning.walls <= {wall}:
            meaning.walls = {wall}
            return set()
    line_ends = unknown & line_end_symbols(tiles)
    items = {symbol for symbol in unknown - tiles.repeated if symbol.isalpha()}
    if meaning.walls and unknown and unknown == items | line_ends:
        starts, goals = set(given[: len(context.start)]), set(given[len(context.start) :])
        moves = {
            fewest_moves(tiles.mask(walls).translate(FLIP), tiles.cols, starts, goals)
            for walls in (meaning.walls, meaning.walls | unknown)
        }
        if len(moves) == 1 and None not in moves:  # as walls or as roads
            meaning.walls = meaning.walls | line_ends
            return set()
    return unknown


def _rival_goals(tiles: Tiles, meaning: Meaning) -> set[str]:
    """The letters that usually mark the goal and occur once each, if there are several."""
    start, goal = meaning.marks
    rivals = GOAL_LETTERS & tiles.counts.keys() - tiles.repeated - meaning.walls - {start}
    return rivals if goal in rivals and len(rivals) > 1 else set()


def _check_one_goal(tiles: Tiles, meaning: Meaning, context: Context) -> None:
    """Ask for the ends if several letters could be the goal."""
    are_ends_known = context.goal and (meaning.marks[0] or context.start)
    if (rivals := _rival_goals(tiles, meaning)) and not are_ends_known:
        places = (
            "'{}' {},{}".format(context.typed(mark), *divmod(tiles.symbols.index(mark), tiles.cols))
            for mark in sorted(rivals)
        )
        raise MazeError("several_goals", places="; ".join(places))


def _may_be_costs(tiles: Tiles) -> bool:
    """Whether the symbols are numbers with no 0, so that none is a road by convention."""
    repeated = tiles.repeated
    return "0" not in tiles.counts and len(repeated) > 1 and repeated <= COSTS.keys()


def _guess(tiles: Tiles, unknown: set[str]) -> set[str]:
    """With no usual wall symbol: the border's, else the commonest symbol that is not the road."""
    ranked = [symbol for symbol, _ in tiles.counts.most_common() if symbol in unknown]
    has_road = bool(ROADS & set(tiles.counts))
    commonest = ranked[0 if has_road or len(ranked) < 2 else 1]
    return {tiles.border if tiles.border in unknown else commonest}


def _ambiguity_error(
    tiles: Tiles, unknown: set[str], likely: set[str], context: Context
) -> MazeError:
    """Name the first symbol in doubt, with a guess at the walls that the user may accept."""
    _list_symbols(tiles, likely, context)
    guess = ",".join(map(context.typed, sorted(likely)))
    numbers = tiles.counts.keys() & COSTS.keys()
    has_many = len(numbers) >= MANY_NUMBERS and 2 * len(numbers) > len(tiles.counts)
    is_list = has_many and len(tiles.rows) > LIST_PROPORTION * tiles.cols
    if is_list or any(map(DECIMAL.fullmatch, unknown)):
        return MazeError("unknown_file")
    if _may_be_costs(tiles) or has_many:
        return MazeError("many_numbers", guess=guess)
    if len(tiles.counts) > MOST_KINDS and not is_made_of_tiles(tiles.rows, MOST_KINDS):
        return MazeError("unknown_file")
    cell = min(map(tiles.symbols.index, unknown))
    value = context.typed(tiles.symbols[cell])
    return MazeError("unknown_symbol", **tiles.line_and_column(cell), value=value, guess=guess)


def _list_symbols(tiles: Tiles, walls: set[str], context: Context) -> None:
    commonest = tiles.counts.most_common(MOST_LISTED)
    context.symbols = {context.typed(symbol): symbol in walls for symbol, _ in commonest}


def _note_meaning(tiles: Tiles, meaning: Meaning, context: Context) -> None:
    _list_symbols(tiles, meaning.walls, context)
    if context.legend:
        context.note("read_legend")
    if context.walls is None:
        kinds = meaning.walls, set(tiles.counts) - meaning.walls
        walls, roads = (listed(map(context.typed, symbols)) for symbols in kinds)
        context.note("read_walls", walls=walls, roads=roads)
    if context.may_be_inverted and tiles.border == "0":
        context.note("read_open_border", guess="0")
    if meaning.route:
        context.note("read_route", value=context.typed(meaning.route))
    start, goal = meaning.marks
    if start and goal and start + goal not in MARK_PAIRS:
        context.note("read_pair", start=context.typed(start), goal=context.typed(goal))


def _given_end_cells(tiles: Tiles, context: Context) -> list[int]:
    return [
        row * tiles.cols + col
        for row, col in (*context.start, *context.goal)
        if 0 <= row < len(tiles.rows) and 0 <= col < tiles.cols
    ]


def _check_not_route(
    tiles: Tiles, solid: bytes, meaning: Meaning, roads: set[str], context: Context
) -> None:
    """Refuse walls that are only one line across a field, which may be a drawn route."""
    if len(meaning.walls) == len(roads) == 1 and "" not in roads:
        [wall], [road] = meaning.walls, roads
        ends = _given_end_cells(tiles, context) or meaning.starts + meaning.goals
        if tiles.border != wall and is_lone_route(tiles, solid, ends):
            raise MazeError(
                "walls_like_route", guess=context.typed(road), value=context.typed(wall)
            )


def _is_swapped(
    tiles: Tiles, solid: bytes, meaning: Meaning, roads: set[str], context: Context
) -> bool:
    """Whether walls and roads are swapped, judged by the given, else marked, else guessed ends."""
    given = _given_end_cells(tiles, context)
    under_ends = {tiles.symbols[cell] for cell in given}
    if len(meaning.walls) != 1 or len(roads) != 1 or "" in roads:
        return False
    polarity = Polarity(tiles, solid, min(meaning.walls), min(roads), context)
    if len(given) > 1 and under_ends == meaning.walls:
        if polarity.is_swapped_by_user(given[0], given[1:]):
            return True
        if context.may_be_inverted:
            raise MazeError("ends_in_walls", guess="0")
    polarity.check_given_ends(given)
    if under_ends & (roads | meaning.walls):
        return False
    if meaning.starts and meaning.goals:
        return polarity.is_swapped(meaning.starts[0], meaning.goals)
    if not (context.start or context.goal):
        polarity.check_unmarked()
    return False


def _check_last_row(rows: list[Row], maze: Maze, are_ends_known: bool) -> None:
    """Walled on three sides and open on the fourth, a maze may have lost rows. It is taken as
    whole if it has a route between ends that were not guessed."""
    solid, cols = maze.solid, maze.cols
    gaps = sum(side.count(0) for side in (solid[:cols], solid[::cols], solid[cols - 1 :: cols]))
    is_open = solid[-cols:].count(0) > max(MOST_DOORS, cols * LAST_ROW_DOOR_SHARE)
    if len(rows) > SMALLEST_SIDE and gaps <= 2 and is_open:
        start, goals = maze.start, [end.cell for end in maze.exits]
        if not (are_ends_known and connecting_size(solid.translate(FLIP), cols, start, goals)):
            raise MazeError("cut_off", line=rows[-1][0], lines=f"{rows[0][0]}-{rows[-1][0]}")
