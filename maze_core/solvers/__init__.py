"""The table of solvers. A new one is a file, a line here and its texts for the page."""

from ..model.registry import (
    CALLS,
    G_AND_H,
    HEAP,
    ONLY_G,
    ONLY_H,
    QUEUE,
    SQUARE_ONLY,
    STACK,
    Holder,
    Scores,
    TwoWay,
)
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
from .jumps import Jumps
from .junction import junction
from .pledge import pledge
from .random_mouse import random_mouse
from .recursive import recursive
from .tremaux import tremaux
from .turning import turn, way_along_a_wall, ways_from_left
from .wall_follower import wall_follower

_ENTRIES = (
    Entry(
        "dfs",
        dfs,
        group="blind",
        classic=True,
        carries_keys=True,
        holds=STACK,
        depth_first=True,
        marks_dead_ends=True,
    ),
    Entry(
        "recursive",
        recursive,
        group="blind",
        carries_keys=True,
        holds=CALLS,
        depth_first=True,
        marks_dead_ends=True,
    ),
    Entry("bfs", bfs, group="blind", classic=True, carries_keys=True, holds=QUEUE, shortest=True),
    Entry(
        "bidirectional-bfs",
        bidirectional_bfs,
        group="blind",
        holds=Holder("queue", "frontier", two_way=TwoWay("waiting", ("came_from", "from_start"))),
        shortest=True,
        from_both_ends=True,
    ),
    Entry(
        "dijkstra",
        dijkstra,
        group="blind",
        classic=True,
        carries_keys=True,
        holds=HEAP,
        scores=ONLY_G,
        time="n log n",
        cheapest=True,
    ),
    Entry(
        "astar",
        astar,
        group="guided",
        classic=True,
        carries_keys=True,
        holds=HEAP,
        scores=G_AND_H,
        time="n log n",
        cheapest=True,
    ),
    Entry(
        "bidirectional-astar",
        bidirectional_astar,
        group="guided",
        holds=Holder(
            "heap", "half.frontier", two_way=TwoWay("other.frontier", ("half", "forward"))
        ),
        scores=Scores(within=("half.", "other.")),
        from_both_ends=True,
        time="n log n",
        cheapest=True,
    ),
    Entry(
        "greedy",
        greedy,
        group="guided",
        carries_keys=True,
        holds=HEAP,
        scores=ONLY_H,
        time="n log n",
    ),
    Entry(
        "jps",
        jps,
        group="guided",
        holds=HEAP,
        scores=G_AND_H,
        helpers=(Jumps,),
        time="n log n",
        cheapest=True,
        shapes=SQUARE_ONLY,
        needs_even_tiles=True,
    ),
    Entry(
        "junction",
        junction,
        group="overhead",
        holds=HEAP,
        scores=ONLY_G,
        time="n log n",
        cheapest=True,
    ),
    Entry(
        "dead-end-filling", dead_end_filling, group="overhead", holds=STACK, marks_dead_ends=True
    ),
    Entry("tremaux", tremaux, group="walking", walks=True, marks_dead_ends=True),
    Entry(
        "flood-fill",
        flood_fill,
        group="walking",
        walks=True,
        time="n²",
        takes_diagonals=False,
        most_cells=16_384,
    ),
    Entry(
        "wall-follower",
        wall_follower,
        group="walking",
        classic=True,
        walks=True,
        helpers=(ways_from_left, way_along_a_wall),
        memory="1",
        complete=False,
        takes_diagonals=False,
    ),
    Entry(
        "pledge",
        pledge,
        group="walking",
        walks=True,
        helpers=(ways_from_left, turn),
        memory="1",
        complete=False,
        takes_diagonals=False,
    ),
    Entry("random-mouse", random_mouse, group="walking", walks=True, memory="1", complete=False),
)

SOLVERS = {entry.id: entry for entry in _ENTRIES}
