"""Predict: why a cell is or is not the one that a search visits next, by the solver's own rule.

The answer is the solver's real next visit, and the reasons are read from its frame just after it.
A reason is a code with values, which the page turns into text. Its code starts with `right`,
`wrong`, or `tied` for a cell whose figures are as good as the answer's, which counts as right.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, count
from math import isclose
from typing import Any

from ..base.events import Work
from ..model.graph import Graph
from .inspector import Inspector, Score

MOST_CHOICES = 8
# The fewest decimals: on a choice, as in the cells, and in a reason, as in the page's sentences.
CHOICE_DECIMALS, REASON_DECIMALS = 1, 2
Reason = tuple[str, dict[str, Any]]


def _rounded(value: float, decimals: int) -> float:
    """A half goes up, as it does in the cells."""
    scale: int = 10**decimals
    return int(value * scale + 0.5) / scale


def told_apart(values: Collection[float], fewest: int) -> list[float]:
    """The values, rounded to the fewest decimals at which those that differ still do."""
    pairs = [pair for pair in combinations(values, 2) if not isclose(*pair)]
    decimals = next(
        n for n in count(fewest) if all(_rounded(a, n) != _rounded(b, n) for a, b in pairs)
    )
    return [_rounded(value, decimals) for value in values]


def _name_of(score: Score) -> str:
    return "g" if score.h is None else "h" if score.g is None else "f"


def _is_tie_of_f_alone(one: Score, other: Score) -> bool:
    return isclose(one.total, other.total) and not isclose(one.h or 0, other.h or 0)


@dataclass(frozen=True)
class Question(ABC):
    """What all rules share. A subclass says how its solver chooses."""

    inspector: Inspector
    answer: int
    rivals: list[int]  # the other cells that it could have taken, in its own order
    elsewhere: list[int]  # those that are open to the search, but not at this turn

    def choices(self) -> list[int]:
        """The likeliest cells, sorted so that their order does not reveal the answer."""
        cells = dict.fromkeys([self.answer, *self.rivals, *self.elsewhere])
        return sorted(list(cells)[:MOST_CHOICES])

    def figures(self) -> dict[int, dict[str, float]]:
        """By name, the numbers that the solver compares for each choice, if it goes by numbers."""
        return {}

    def judge(self, cells: Sequence[int]) -> Reason:
        """`cells` are those in one place: at a crossing, the upper one and the lower."""
        if self.answer in cells:
            return self.why_right() if self.rivals else ("right.only", {})
        for cell in cells:
            if cell in self.rivals:
                return self.why_later(cell)
        if any(cell in self.elsewhere for cell in cells):
            return self.why_not_now()
        return ("wrong.visited", {}) if self.inspector.has_found(cells[0]) else self.why_unfound()

    @abstractmethod
    def why_right(self) -> Reason: ...

    @abstractmethod
    def why_later(self, cell: int) -> Reason: ...

    def why_not_now(self) -> Reason:
        return "wrong.turn", {}

    def why_unfound(self) -> Reason:
        return "wrong.unfound", {}


class QueueQuestion(Question):
    def why_right(self) -> Reason:
        return "right.queue", {}

    def why_later(self, cell: int) -> Reason:
        return "wrong.queue", {"place": self.rivals.index(cell) + 2}


class HeapQuestion(Question):
    def choices(self) -> list[int]:
        """Leaves out a cell of the other search that would look as good as the answer."""
        scores = self._scores(super().choices())
        least = scores[self.answer].total
        in_turn = {self.answer, *self.rivals}
        return [
            cell for cell in scores if cell in in_turn or not isclose(scores[cell].total, least)
        ]

    def figures(self) -> dict[int, dict[str, float]]:
        """h stands beside f where it breaks a tie."""
        scores = self._scores(self.choices())
        totals = told_apart([score.total for score in scores.values()], CHOICE_DECIMALS)
        figures = {
            cell: {_name_of(scores[cell]): total}
            for cell, total in zip(scores, totals, strict=True)
        }
        tied = {
            cell: score.h or 0
            for cell, score in scores.items()
            if any(_is_tie_of_f_alone(score, other) for other in scores.values())
        }
        for cell, h in zip(tied, told_apart(tied.values(), CHOICE_DECIMALS), strict=True):
            figures[cell]["h"] = h
        return figures

    def _scores(self, cells: list[int]) -> dict[int, Score]:
        in_turn, inspector = {self.answer, *self.rivals}, self.inspector
        others = inspector.scores(cell for cell in cells if cell not in in_turn)
        return {
            cell: inspector.score_in_turn(cell) if cell in in_turn else others[cell]
            for cell in cells
            if cell in in_turn or cell in others
        }

    def why_right(self) -> Reason:
        rule, values = self._what_decides(self.rivals[0])
        return f"right.{rule}", values

    def why_later(self, cell: int) -> Reason:
        rule, values = self._what_decides(cell)
        return f"{'wrong' if rule in ('least', 'tie_h') else 'tied'}.{rule}", values

    def _what_decides(self, rival: int) -> Reason:
        """The first part of a heap's entry in which the answer beats its rival."""
        ours, theirs = (self.inspector.score_in_turn(cell) for cell in (self.answer, rival))
        name = _name_of(ours)
        least, other = told_apart([ours.total, theirs.total], REASON_DECIMALS)
        values: dict[str, Any] = {"name": name, "least": least, "other": other}
        if not isclose(ours.total, theirs.total):
            return "least", values
        estimates = ours.h or 0, theirs.h or 0
        if _is_tie_of_f_alone(ours, theirs) and estimates[0] < estimates[1]:
            least_h, other_h = told_apart(estimates, REASON_DECIMALS)
            return "tie_h", values | {"least_h": least_h, "other_h": other_h}
        if (ours.total, ours.h) != (theirs.total, theirs.h):
            return "rounding", values
        grid = self.inspector.grid
        keys, cell = divmod(rival, grid.size)
        if keys != self.answer // grid.size:
            return "tie_keys", values
        if grid.cell_at(*grid.position(cell)) != cell:
            return "tie_beneath", values
        return "tie_cell_f" if name == "f" else "tie_cell", values


class DepthQuestion(Question):
    def why_right(self) -> Reason:
        return "right.order", {}

    def why_later(self, cell: int) -> Reason:
        return "wrong.order", {}

    def why_not_now(self) -> Reason:
        return "wrong.shallow", {}

    def why_unfound(self) -> Reason:
        return "wrong.far", {}


def question_at(inspector: Inspector, graph: Graph, step: int) -> Work[Question]:
    """The event after `step` must be a visit, by a solver that is `predictable`."""
    yield from inspector.seek(step + 1)
    _, answer, _ = inspector.last_event
    kind = inspector.entry.holds and inspector.entry.holds.kind
    if kind in ("queue", "heap"):
        rivals, *others = inspector.waiting()
        asked = QueueQuestion if kind == "queue" else HeapQuestion
        return asked(inspector, answer, rivals, others[0] if others else [])

    ways_on: list[list[int]] = []  # from each cell of the route so far, the deepest first
    cell = answer
    while (parent := inspector.parent_of(cell)) != cell:
        ways_on.append([n for n in graph.neighbors(parent) if not inspector.has_found(n)])
        cell = parent
    rivals, *earlier = ways_on or [[]]
    return DepthQuestion(inspector, answer, rivals, [way for ways in earlier for way in ways])
