"""The model, as messages for the page."""

import struct
from array import array
from collections.abc import Generator
from itertools import count
from typing import Any, TypeVar

from ..base import limits
from ..base.events import Event, Work
from ..model.draft import Draft
from ..model.maze import Maze
from ..render.end_names import end_names

T = TypeVar("T")
Keys = dict[str, str]  # those of a link
Message = dict[str, Any]
Job = Generator[object, None, Message]

EVENTS_A_MESSAGE = 32_768


def describe_maze(maze: Maze) -> Message:
    return {
        "fingerprint": maze.fingerprint,
        "unit": maze.unit,
        "open": maze.openings(),
        "solid": maze.solid,
        "costs": maze.costs if maze.has_terrain() else None,
        "entrances": [end.cell for end in maze.entrances],
        "exits": [end.cell for end in maze.exits],
        "endNames": end_names(maze),
        "keys": [{"cell": cell, "lock": lock} for cell, lock in sorted(maze.locks.keys.items())],
        "doors": [
            {"cell": cell, "other": other, "port": maze.grid.port(cell, other), "lock": lock}
            for (cell, other), lock in sorted(maze.locks.doors.items())
        ],
    }


def describe_blank(draft: Draft) -> Message:
    return {"unit": draft.unit, "open": bytes(draft.passages), "solid": bytes(draft.solid)}


def packed_events(events: list[Event]) -> "array[int]":
    # In Pyodide, this loop is quicker than itertools.chain, and struct converts sooner than array.
    numbers: list[int] = []
    for event in events:
        numbers += event
    return array("i", struct.pack(f"{len(numbers)}i", *numbers))


def with_progress(work: Work[T], pauses: int) -> Generator[object, None, T]:
    """Report each pause of a job as a share of the number expected."""
    try:
        for done in count(1):
            next(work)
            yield {"share": done / (pauses + 1), "urgent": True} if done <= pauses else None
    except StopIteration as stop:
        result: T = stop.value
    return result


def traced(work: Work[T], budget: int = limits.TRACE_EVENTS) -> Generator[object, None, T]:
    """Send a job's events as arrays, with a count of all so far. Past the budget, only count."""
    steps = 0
    sent = 0
    events = array("i")
    try:
        while True:
            batch = next(work)
            events += packed_events(batch[: max(0, budget - steps)])
            steps += len(batch)
            if steps - sent < EVENTS_A_MESSAGE:
                yield None
            else:
                yield {"events": events, "steps": steps}
                sent, events = steps, array("i")
    except StopIteration as stop:
        result: T = stop.value
    yield {"events": events, "steps": steps}
    return result
