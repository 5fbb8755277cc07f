"""Predict and the heap's listing, against what the search's own events go on to do."""

import json
from pathlib import Path
from string import Formatter

import pytest
from forms import FORMS
from oracle import sample

from maze_core import from_matrix, generate
from maze_core.base.events import PUSH, VISIT, finish
from maze_core.building.solving import Attempt
from maze_core.classroom.inspector import Inspector
from maze_core.classroom.prediction import question_at
from maze_core.model.search import SearchSettings
from maze_core.solvers import SOLVERS

TEXTS = json.loads((Path(__file__).parents[2] / "web/locales/predict.json").read_text("utf-8"))
ROUGH = generate(8, 10, generator="kruskal", seed=1, braid=1.0, terrain=0.4)
OPEN = from_matrix([[0] * 4] * 4)


def inspector_of(attempt):
    return Inspector(attempt.entry, attempt.graph.grid, attempt.search)


def questions(attempt, most=100):
    """Questions from all through a search, each with the events before it and its true answer."""
    inspector, events = inspector_of(attempt), list(attempt.search())
    steps = [step for step, event in enumerate(events) if event[0] == VISIT][1:]
    for step in steps[:: len(steps) // most + 1]:
        yield finish(question_at(inspector, attempt.graph, step)), events[:step], events[step][1]


def check_every_guess(attempt):
    for question, before, answer in questions(attempt, most=5):
        visited = {cell for kind, cell, _ in before if kind == VISIT}
        found = visited | {cell for kind, cell, _ in before if kind == PUSH}
        assert answer in question.choices()
        for cell in attempt.graph.grid.cells:
            code, values = question.judge([cell])
            assert code.startswith("right.") == (cell == answer)
            assert values.get("least", 0) <= values.get("other", 0)
            assert values.get("least_h", 0) <= values.get("other_h", 0)
            for text in TEXTS[f"predict.{code}"]:
                assert {name for _, name, *_ in Formatter().parse(text)} <= {*values, "cell", None}
            if code == "wrong.visited":
                assert cell in visited
            elif not attempt.entry.depth_first:
                assert (code == "wrong.unfound") == (cell not in found)


@pytest.mark.parametrize("solver", [name for name, each in SOLVERS.items() if each.predictable])
@pytest.mark.parametrize("diagonal", [False, True])
def test_only_the_next_visit_is_right_and_every_reason_has_words(solver, diagonal):
    maze = generate(9, 9, generator="mole", seed=1) if solver == "jps" else ROUGH
    check_every_guess(Attempt(maze, SearchSettings(solver, diagonal=diagonal)))


@pytest.mark.parametrize("form", FORMS)
def test_a_weighted_search_can_be_predicted_on_every_form(form):
    maze = sample(form, "kruskal", "terrain", 0)
    check_every_guess(Attempt(maze, SearchSettings("astar", weight=2)))


@pytest.mark.parametrize(
    ("solver", "nth", "cell", "code", "values"),
    [
        ("bfs", 0, 1, "right.queue", {}),
        ("bfs", 1, 5, "wrong.queue", {"place": 3}),
        ("bidirectional-bfs", 0, 1, "wrong.turn", {}),
        ("dijkstra", 0, 4, "tied.tie_cell", {"name": "g", "least": 1}),
        ("dijkstra", 1, 2, "wrong.least", {"least": 1, "other": 2}),
        ("greedy", 1, 4, "wrong.least", {"name": "h", "least": 4, "other": 5}),
        ("astar", 0, 1, "right.tie_cell_f", {"least": 6}),
        ("astar", 1, 4, "wrong.tie_h", {"least": 6, "least_h": 4, "other_h": 5}),
        ("dfs", 0, 4, "wrong.order", {}),
        ("recursive", 1, 4, "wrong.shallow", {}),
        ("dfs", 1, 15, "wrong.far", {}),
    ],
)
def test_reasons_worked_by_hand_on_open_ground(solver, nth, cell, code, values):
    asked = questions(Attempt(OPEN, SearchSettings(solver)))
    said, given = [question.judge([cell]) for question, *_ in asked][nth]
    assert said == code and values.items() <= given.items()


@pytest.mark.parametrize("solver", ["astar", "bidirectional-astar"])
def test_the_first_entry_that_is_not_outdated_is_the_one_visited(solver):
    attempt = Attempt(ROUGH, SearchSettings(solver, diagonal=solver != "astar"))
    inspector, skipped = inspector_of(attempt), 0
    for step, (kind, cell, _) in enumerate(attempt.search()):
        finish(inspector.seek(step))
        if kind == VISIT:
            heaps = [held["items"] for held in inspector.contents()]
            live = [
                [item["cells"][0] for item in heap if "isOutdated" not in item] for heap in heaps
            ]
            assert [cell] in [cells[:1] for cells in live]
            skipped += any("isOutdated" in heap[0] for heap in heaps if heap)
    assert skipped


@pytest.mark.parametrize("solver", ["bidirectional-bfs", "bidirectional-astar"])
def test_the_two_frontiers_keep_their_sides(solver):
    inspector = inspector_of(Attempt(OPEN, SearchSettings(solver)))
    for step, expected in [(5, [{1, 4}, {15}]), (8, [{1, 4}, {11, 14}])]:
        finish(inspector.seek(step))
        held = inspector.contents()
        assert [each["side"] for each in held] == ["start", "goal"]
        assert [{item["cells"][0] for item in each["items"]} for each in held] == expected


@pytest.mark.parametrize("solver", ["astar", "greedy", "bidirectional-astar", "dijkstra"])
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("maze", [ROUGH, from_matrix([[0] * 9] * 9), from_matrix([[0] * 14] * 6)])
def test_a_choice_is_wrong_only_if_its_figures_show_it(solver, diagonal, maze):
    settings = SearchSettings(solver, heuristic="euclidean", diagonal=diagonal)
    for question, _, answer in questions(Attempt(maze, settings), most=30):
        figures = question.figures()
        assert list(figures) == question.choices()
        for cell, shown in figures.items():
            code, values = question.judge([cell])
            if code.startswith("wrong."):
                assert shown != figures[answer]
            if code in ("wrong.least", "wrong.tie_h"):
                assert list(shown.values()) > list(figures[answer].values())
            if code == "wrong.least":
                assert values["least"] < values["other"]


def test_figures_get_the_decimals_that_tell_them_apart():
    # From the corner of 7 x 8 cells, f is 1 + hypot(6, 6) to the right and 1 + hypot(5, 7) below.
    # Of 12 x 13 it is 1 + hypot(11, 11) = 16.556 and 1 + hypot(10, 12) = 16.620.
    settings = SearchSettings("astar", heuristic="euclidean")
    for rows, right, below in (7, 9.5, 9.6), (12, 16.56, 16.62):
        question, *_ = next(questions(Attempt(from_matrix([[0] * (rows + 1)] * rows), settings)))
        assert question.figures() == {1: {"f": right}, rows + 1: {"f": below}}
