"""The table of solvers. A new one is a file, a line here and its texts for the page."""

from ..model.registry import CALLS, HEAP, QUEUE, SQUARE_ONLY, STACK
from ..model.registry import SolverEntry as Entry
from .astar import astar
from .bfs import bfs
from .bidirectional_astar import bidirectional_astar
from .bidirectional_bfs import bidirectional_bfs
from .dead_end_filling import dead_end_filling
from .dfs import dfs
from .dijkstra import dijkstra
from .flood_fill import flood_fill
from .greedy import greedy
from .jps import jps
from .junction import junction
from .pledge import pledge
from .random_mouse import random_mouse
from .recursive import recursive
from .tremaux import tremaux
from .wall_follower import wall_follower

_ENTRIES = (
    Entry("dfs", dfs, group="blind", holds=STACK),
    Entry("recursive", recursive, group="blind", holds=CALLS),
    Entry("bfs", bfs, group="blind", holds=QUEUE, shortest=True),
    Entry("bidirectional-bfs", bidirectional_bfs, group="blind", holds=QUEUE, shortest=True),
    Entry("dijkstra", dijkstra, group="blind", holds=HEAP, time="n log n", cheapest=True),
    Entry("astar", astar, group="guided", holds=HEAP, time="n log n", cheapest=True),
    Entry(
        "bidirectional-astar",
        bidirectional_astar,
        group="guided",
        holds=("heap", "half.frontier"),
        time="n log n",
        cheapest=True,
    ),
    Entry("greedy", greedy, group="guided", holds=HEAP, time="n log n"),
    Entry(
        "jps",
        jps,
        group="guided",
        holds=HEAP,
        time="n log n",
        cheapest=True,
        shapes=SQUARE_ONLY,
        needs_even_tiles=True,
    ),
    Entry("junction", junction, group="overhead", holds=HEAP, time="n log n", cheapest=True),
    Entry("dead-end-filling", dead_end_filling, group="overhead", holds=STACK),
    Entry("tremaux", tremaux, group="walking"),
    Entry(
        "flood-fill",
        flood_fill,
        group="walking",
        time="n²",
        takes_diagonals=False,
        most_cells=16_384,
    ),
    Entry(
        "wall-follower",
        wall_follower,
        group="walking",
        memory="1",
        complete=False,
        takes_diagonals=False,
    ),
    Entry("pledge", pledge, group="walking", memory="1", complete=False, takes_diagonals=False),
    Entry("random-mouse", random_mouse, group="walking", memory="1", complete=False),
)

SOLVERS = {entry.id: entry for entry in _ENTRIES}
