"""Tell a route, as a program prints it, from a maze."""

import re
from itertools import pairwise

from ...base.errors import MazeError

POSITION = re.compile(r"[(（] ?(\d{1,4}) ?[,，] ?(\d{1,4}) ?(?:[,，] ?\w{1,5} ?)?[)）]")
LONGEST = 200_000  # characters; a longer text is not searched, to keep large mazes quick
FEWEST_MOVES = 3
MOVES_AMONG_PAIRS = 0.75  # the least share; a faulty route has a jump or two


def refuse_route(text: str) -> None:
    """A route is bracketed positions, each beside the last, and hardly any other number."""
    if len(text) > LONGEST:
        return
    places = [(int(row), int(col)) for row, col in POSITION.findall(text)]
    moves = sum(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(places))
    if moves < max(FEWEST_MOVES, MOVES_AMONG_PAIRS * (len(places) - 1)):
        return
    rest = POSITION.sub("", text)
    is_binary = max(map(max, places)) <= 1  # as the rows of a narrow maze are
    if not is_binary and len(re.findall(r"[\d#*+|█■]", rest)) < len(places):
        raise MazeError("route_not_maze")
