"""The page's replay of events, and its geometry, against Python's."""

import json

import pytest
from jobs import RefusedError, ask, keys_in, messages_of
from node import node

from maze_core.base.events import VISIT, finish
from maze_core.generators import GENERATORS
from maze_core.grids import SHAPES
from maze_core.links.link import link_from
from maze_core.making.building import Builder
from maze_core.solvers import SOLVERS


def applying(queries):
    """The keys for each query on each shape, plain and masked, where they apply."""
    for query in queries:
        for shape in SHAPES:
            for outline in ({}, {"outline": "heart"}):
                patch = keys_in(query) | outline
                try:
                    plain = keys_in(f"shape={shape}&rows=7&cols=9")
                    keys = ask("revise", keys=plain, patch=patch)["keys"]
                except RefusedError:
                    continue
                keys.pop("outline", None)
                yield keys


def case(grid, walls, messages, is_carving):
    events = [number for message in messages for number in message.get("events", [])]
    last = len(events) // 3
    steps = [last // 3, last, 0, last // 2, last]  # forwards and back
    return {"grid": grid, "walls": walls, "events": events, "isCarving": is_carving, "steps": steps}


def replayed(cases):
    return json.loads(
        node("tests/run.js", "tests/replay.js", given=json.dumps(cases, default=list))
    )


def events_until(step, case):
    numbers = iter(case["events"][: 3 * step])
    return zip(numbers, numbers, numbers, strict=True)


def test_every_generator_carves_the_same_walls():
    every = list(applying(f"gen={id}&braid={braid}" for id in GENERATORS for braid in (0, 0.5)))
    assert {keys["gen"] for keys in every} == set(GENERATORS)
    built = [messages_of("build", keys=keys, is_carved=False) for keys in every]
    cases = [case(blank, blank, messages, True) for blank, *messages in built]
    for keys, messages, sent, seen in zip(every, built, cases, replayed(cases), strict=True):
        builder = Builder(link_from(keys).recipe)
        for step, board in zip(sent["steps"], seen["boards"], strict=True):
            draft = builder.blank()
            finish(draft.follow(events_until(step, sent)))
            assert (board["open"], board["solid"]) == ([*draft.passages], [*draft.solid]), keys
        assert board["solid"] == list(messages[-1]["solid"]), keys
        if messages[-1]["unit"] == "cells":
            assert board["open"] == list(finish(builder.run(builder.blank())).passages), keys


def test_every_solver_visits_as_many_cells():
    mazes = ["braid=0.5", "gen=scatter&density=20", "gen=scatter&density=50&diagonal=1"]
    every = list(applying(f"{maze}&solver={id}" for id in SOLVERS for maze in mazes))
    assert {keys["solver"] for keys in every} == set(SOLVERS)
    built = [messages_of("build", keys=keys, is_carved=False) for keys in every]
    solved = [messages_of("solve", keys=keys) for keys in every]
    cases = [case(b[0], b[-1], messages, False) for b, messages in zip(built, solved, strict=True)]
    for keys, messages, sent, seen in zip(every, solved, cases, replayed(cases), strict=True):
        for step, board in zip(sent["steps"], seen["boards"], strict=True):
            visited = {cell for kind, cell, _ in events_until(step, sent) if kind == VISIT}
            assert board["visited"] == len(visited), keys
        assert board["visited"] == messages[-1]["visited"], keys


def test_every_cell_lies_where_python_has_it():
    every = list(applying([""]))
    blanks = [messages_of("build", keys=keys, is_carved=False)[0] for keys in every]
    for keys, seen in zip(every, replayed([case(b, b, [], True) for b in blanks]), strict=True):
        grid = Builder(link_from(keys).recipe).site.grid
        assert len(seen["cells"]) == grid.size
        for cell, place in enumerate(seen["cells"]):
            assert place["center"] == pytest.approx(grid.layout.center(cell), abs=1e-4), keys
            assert tuple(place["position"]) == grid.position(cell), keys
            assert place["found"] == (cell if grid.has(cell) else -1), keys
