"""The jobs behind the Trace view. They import on first use, as numpy is fetched only for them."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from ..base.events import Work
from .model_messages import Job

if TYPE_CHECKING:
    from ..vision.trace.tracer import Trace, Tracer

HALF_WAY = 8  # pauses, in most pictures

_held: dict[int, "Tracer"] = {}  # the last picture, by the page's number for it


def hold(picture: int, width: int, data: bytes) -> Job:
    """`data` is RGBA."""
    import numpy as np

    from ..vision.trace.tracer import Tracer

    _held.clear()
    yield None
    _held[picture] = Tracer(np.frombuffer(data, np.uint8).reshape(-1, width, 4))
    return {}


def trace(picture: int, settings: dict[str, Any]) -> Job:
    """A new worker holds no picture, and says so. The page then sends it again."""
    from ..vision.trace.tracer import Settings
    from ..vision.walls import BrushStroke

    if picture not in _held:
        return {"isForgotten": True}
    strokes = tuple(BrushStroke(**stroke) for stroke in settings.pop("strokes"))
    work = _held[picture].trace(Settings(**settings, strokes=strokes))
    return _described((yield from _with_progress(work)))


def _with_progress(work: Work["Trace"]) -> Generator[dict[str, float], None, "Trace"]:
    """Report progress. The number of pauses is unknown, so each adds less than the last."""
    pauses = 0
    try:
        while True:
            next(work)
            pauses += 1
            yield {"share": pauses / (pauses + HALF_WAY)}
    except StopIteration as stop:
        found: Trace = stop.value
        return found


def _described(found: "Trace") -> dict[str, Any]:
    from ..vision.trace import display_planes

    window, maze, route = found.scan.window, found.scan.maze, found.route
    planes = {"flood": display_planes.flood(found), "walls": display_planes.walls(found)}
    return {
        "start": found.start,
        "goal": found.goal,
        "route": route.points if route else [],
        "doubts": route.doubts if route else [],
        "mayBeNoMaze": found.may_be_no_maze,
        "isDark": found.scan.is_dark,
        "corridor": maze.corridor * window.step,
        "thickness": maze.thickness * window.step,
        "rim": display_planes.rim(found.scan),
        "corner": [window.left, window.top],
        "planes": {
            name: {"width": plane.shape[1], "step": step} for name, (plane, step) in planes.items()
        },
        **{name: plane.tobytes() for name, (plane, _) in planes.items()},
    }
