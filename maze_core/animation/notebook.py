"""A search in a notebook. It plays as one SVG, in which each mark is shown only for its time."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from ..base import limits
from ..base.events import finish
from ..building.solving import SearchRecord
from ..links.link import SETTINGS
from ..render.image_size import NOTEBOOK, scale_for
from ..render.primitives import Overlay, Text, Tint
from ..render.svg import image_html, ink_of, marked_svg, svg_of, tints_of
from .frames import Animation, AnimationFrame, fits, style_of
from .timeline import SearchTimeline

Span = tuple[int, int]  # from and until, in milliseconds

# An image plays but cannot be paused. Where a notebook allows scripts, this one replaces it with
# the same SVG inline, and the controls. Elsewhere there are no controls.
ON_LOAD = "this.outerHTML = {player}.replace('SVG', () => atob(this.src.split(',')[1]))"
PLAYER = """<div><style>.maze-film svg {{ max-width: 100%; height: auto }}</style>
<div class="maze-film">SVG</div>
<button type="button" onclick="const film = this.parentNode.querySelector('svg');
  film.animationsPaused() ? film.unpauseAnimations() : film.pauseAnimations()">Play / pause</button>
<input type="range" aria-label="Time" min="0" max="{last}" step="0.01" value="0"
  oninput="const film = this.parentNode.querySelector('svg');
  film.pauseAnimations(); film.setCurrentTime(this.valueAsNumber)"></div>"""


@dataclass(frozen=True)
class Playback:
    """What `Solution.play` returns. Saved as a file, `svg` plays in any browser."""

    svg: str = field(repr=False)
    seconds: float

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        player = json.dumps(PLAYER.format(last=f"{self.seconds - 0.01:.2f}"))
        script = escape(ON_LOAD.format(player=player))
        return image_html(self.svg, "A search of a maze, playing", f' onload="{script}"')


def last_frame(origin: SearchRecord) -> str | None:
    """None for a maze too large to draw, so that the notebook prints the figures."""
    if not fits(origin.maze, limits.ANIMATED_CELLS):
        return None
    style, scale = style_of({}), scale_for(origin.maze, NOTEBOOK)
    attempt, marks = origin.attempt(), origin.marks("scores")
    timeline = SearchTimeline(origin.maze, style, attempt, marks, scale)
    finish(timeline.measure())
    finish(timeline.advance_to(timeline.length))
    return marked_svg(*timeline.frame(), style, scale)


def playback_of(origin: SearchRecord, seconds: float, marks: str) -> Playback:
    shown = origin.marks(SETTINGS["marks"]("marks", marks))
    animation = Animation(
        origin.maze, origin.attempt(), style_of({}), shown, "search", seconds, NOTEBOOK
    )
    spans = _spans(filter(None, animation.frames()))
    picture, _ = animation.timeline.frame()
    length = max(until for _, until in spans)

    def during(span: Span, drawn: str) -> str:
        times = ";".join(f"{time / length:.4f}" for time in (0, *span))
        return drawn and (
            f'<g visibility="hidden"><animate attributeName="visibility" calcMode="discrete" '
            f'values="hidden;visible;hidden" keyTimes="{times}" dur="{length}ms" '
            f'repeatCount="indefinite"/>{drawn}</g>'
        )

    under, over, words = "", "", ""  # so that a route which comes later hides no number
    for span, own in sorted(spans.items()):
        under += during(span, tints_of(picture, own))
        over += during(span, ink_of(mark for mark in own if not isinstance(mark, Tint | Text)))
        words += during(span, ink_of(mark for mark in own if isinstance(mark, Text)))
    return Playback(
        svg_of(picture, animation.style, animation.scale, under, over + words), animation.seconds
    )


def _spans(frames: Iterator[AnimationFrame]) -> dict[Span, list[Overlay]]:
    """The marks, by the time for which they stay. The last frame is drawn afresh, in its order."""
    spans: dict[Span, list[Overlay]] = defaultdict(list)
    since: dict[Overlay, int] = {}
    now = 0
    for (_, marks), milliseconds, share in frames:
        staying = {mark: since.pop(mark, now) for mark in marks} if share < 1 else {}
        for mark, start in since.items():
            spans[start, now].append(mark)
        since, now = staying, now + milliseconds
    spans[now - milliseconds, now] = marks
    return spans
