"""Independent answers from networkx, and mazes of every variety to ask about."""

import json
from functools import cache
from itertools import pairwise
from math import sqrt

import networkx as nx

import maze_core

SIZES = {"square": (9, 12), "hex": (8, 9), "triangle": (7, 14), "circle": (6, 1)}
VARIETIES = {
    "plain": {},
    "masked": {"mask": "ring"},
    "loops": {"braid": 0.6},
    "terrain": {"braid": 1, "terrain": 0.5},
    "doors": {"entrances": 3, "exits": 4, "braid": 0.3},
    "many exits": {"exits": 18, "braid": 0.5, "terrain": 0.3},
    "centre": {"ends": "centre", "braid": 0.5},
    "farthest": {"ends": "farthest"},
}


@cache
def sample(shape, generator, variety, seed):
    return maze_core.generate(
        *SIZES[shape], shape=shape, generator=generator, seed=seed, **VARIETIES[variety]
    )


def network(maze):
    return nx.node_link_graph(json.loads(maze_core.dumps(maze, "graph")), edges="edges")


def weighted(maze, diagonal=False):
    """Each move with its cost. The diagonals are worked out here, from the tiles alone."""
    plain = network(maze)
    moves = nx.DiGraph(**plain.graph)
    moves.add_nodes_from(plain)
    for cell, other in plain.to_directed().edges:
        moves.add_edge(cell, other, weight=plain.nodes[other]["cost"])
    if diagonal:
        for cell in plain:
            right, below, across = cell + 1, cell + maze.cols, cell + maze.cols + 1
            if right % maze.cols and all(tile in plain for tile in (right, below, across)):
                for a, b in ((cell, across), (across, cell), (right, below), (below, right)):
                    moves.add_edge(a, b, weight=plain.nodes[b]["cost"] * sqrt(2))
    return moves


def best(moves, weight=None):
    """The least moves, or cost, from the first entrance to any exit. None if there is no route."""
    lengths = nx.shortest_path_length(moves, moves.graph["entrances"][0], weight=weight)
    return min((lengths[goal] for goal in moves.graph["exits"] if goal in lengths), default=None)


def cost_along(moves, path):
    return sum(moves.edges[move]["weight"] for move in pairwise(path))
