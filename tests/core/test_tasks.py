import json
from dataclasses import replace

import networkx as nx
import pytest
from answers import ASTAR, BFS, CARVER, DIJKSTRA, RECURSION, STARTERS
from forms import FORMS
from graded import checked
from jobs import RefusedError, ask
from oracle import network
from recorded import FIXTURES, TASK_LINKS

from maze_core import MazeError, dumps, from_matrix, generate, loads
from maze_core.base import limits
from maze_core.base.compression import compress
from maze_core.base.events import finish
from maze_core.classroom.exercises import EXERCISES
from maze_core.classroom.task import Budget
from maze_core.classroom.task_file import pack_task, read_task, write_task_file, write_task_link
from maze_core.classroom.task_review import warnings_for
from maze_core.classroom.trial_mazes import standard_trials

TASK_FILE = FIXTURES / "tasks/astar.task.json"
HEADING = {"format": "mazewright-task", "version": 1, "title": "Week 3"}
OPEN = dumps(from_matrix([[0] * 12] * 12), "link").strip()
CORRIDOR = "#v=1&rows=1&cols=6"
ROUGH = "#v=1&rows=12&cols=16&gen=kruskal&seed=7&braid=1&terrain=0.5"
AS_ASTAR = {"require": ["cheapest"], "budget": {"solver": "astar"}}
READING = {"walls": None, "start": "", "goal": "", "costs": False}


def task_of(**fields):
    return read_task(json.dumps(HEADING | fields))


def astar_with(tie):
    return f"""
from heapq import heappop, heappush
from random import Random
def solve(maze, start, goal):
    heap, done, chance = [(0, 0, 0, [start])], set(), Random(1)
    while heap:
        _, _, cost, route = heappop(heap)
        if (cell := route[-1]) not in done:
            done.add(cell)
            for near in maze.neighbors(cell):
                g = cost + maze.cost(cell, near)
                heappush(heap, (g + maze.estimate(near, goal), {tie}, g, [*route, near]))
            if cell == goal:
                return route
"""


TIES = ["g", "-g", "near", "-near", "chance.random()", "near == goal"]
ANSWERS = {
    "example": STARTERS["example"].replace("pop()", "pop(0)"),
    "bfs": BFS,
    "recursion": RECURSION,
    "dijkstra": DIJKSTRA,
    "astar": ASTAR,
    "generator": CARVER,
}


@pytest.mark.parametrize("name", STARTERS)
def test_an_exercise_passes_its_answer_and_not_its_starter(name):
    untouched = checked(STARTERS[name], EXERCISES[name])
    assert not untouched.passed and untouched.problem and untouched.described()["link"]
    done = checked(ANSWERS[name], EXERCISES[name])
    assert (done.passed, done.problem) == (True, None)
    assert finish(warnings_for(EXERCISES[name])) == []


def test_a_task_judges_the_function_that_it_asks_for():
    both = BFS + "\ndef generate(grid, random):\n    pass\n"
    assert checked(both, EXERCISES["generator"]).problem.code == "carve_apart"
    assert checked(both, EXERCISES["bfs"]).passed
    assert checked(CARVER, EXERCISES["bfs"]).problem.code == "task_function"


def test_with_no_task_every_function_in_the_file_is_judged():
    empty = checked(BFS + "\ndef generate(grid, random):\n    pass\n")
    assert (empty.kind, empty.valid, empty.problem.code) == ("generate", False, "carve_apart")
    both = checked(BFS + CARVER)
    assert (both.kind, both.passed, both.shortest, both.perfect) == ("solve", True, True, True)


@pytest.mark.parametrize("task", [None, EXERCISES["astar"]])
def test_a_function_under_another_name_is_pointed_out(task):
    helper = "\ndef distance(a, b, c): pass"
    misnamed = "\ndef astar(maze, start, end): pass" + helper
    assert str(checked(misnamed, task).problem).startswith("Line 2: rename astar to solve.")
    assert checked(helper, task).problem.code in ("code_missing", "task_function")


def test_opening_a_task_makes_none_of_the_standard_mazes():
    standard_trials.cache_clear()
    ask("open_task", packed=pack_task(task_of(mazes=[CORRIDOR], standard=True)))
    assert standard_trials.cache_info().currsize == 0


def test_the_cause_of_a_bad_maze_can_be_worded_in_any_language():
    with pytest.raises(MazeError) as refusal:
        task_of(mazes=["#v=1&rows=x"])
    assert refusal.value.described()["inner"] == {"error": refusal.value.__cause__.described()}


def test_with_no_task_astar_and_dijkstra_both_pass_and_are_told_apart():
    astar, dijkstra = (checked(source).described() for source in (ASTAR, DIJKSTRA))
    assert astar["passed"] and dijkstra["passed"] and not astar["problem"]
    assert astar["reference"] == dijkstra["reference"]
    assert astar["expanded"] < dijkstra["expanded"]
    assert astar["allowed"] is dijkstra["allowed"] is None
    assert [note["code"] for note in astar["summary"]] == ["is_cheapest", "like_astar"]
    assert [note["code"] for note in dijkstra["summary"]] == ["is_cheapest", "beside_astar"]


@pytest.mark.parametrize("tie", TIES)
def test_an_astar_is_within_budget_however_it_breaks_ties(tie):
    for link in (OPEN, OPEN + "&diagonal=1", ROUGH, "#v=1&shape=hex&rows=7&cols=7&braid=1&exits=3"):
        assert checked(astar_with(tie), task_of(mazes=[link], **AS_ASTAR)).passed, link


def test_the_unluckiest_astar_is_within_budget_on_every_shape_and_kind():
    for form in FORMS.values():
        link = dumps(generate(**{"rows": 6, "cols": 8, **form}, braid=1, terrain=0.2), "link")
        assert checked(astar_with("near == goal"), task_of(mazes=[link], **AS_ASTAR)).passed


@pytest.mark.parametrize("solver", ["astar", "dijkstra", "bfs"])
def test_a_budget_is_the_cells_that_rank_no_worse_than_the_goal(solver):
    maze = loads(ROUGH + "&start=5,5&goal=8,10")
    start, goal = maze.entrances[0].cell, maze.exits[0].cell
    g = nx.single_source_dijkstra_path_length(
        network(maze), start, weight=lambda _, cell, __: 1 if solver == "bfs" else maze.costs[cell]
    )
    h = {cell: (abs(cell // 16 - 8) + abs(cell % 16 - 10)) * (solver == "astar") for cell in g}
    task = task_of(mazes=[dumps(maze, "link")], budget={"solver": solver, "percent": 200})
    assert checked(BFS, task).allowed == 2 * sum(g[c] + h[c] <= g[goal] for c in g)


def test_a_failure_links_to_its_maze_and_its_moves():
    task = task_of(mazes=[CORRIDOR, OPEN + "&diagonal=1&solver=dfs"], **AS_ASTAR)
    verdict = checked(DIJKSTRA, task).described()
    assert (verdict["valid"], verdict["passed"]) == (True, False)
    assert (verdict["problem"]["code"], verdict["link"]) == ("over_budget", OPEN + "&diagonal=1")
    dear = checked(BFS, task_of(mazes=[CORRIDOR, ROUGH], require="cheapest"))
    assert (dear.problem.code, loads(dear.described()["link"])) == ("route_dear", loads(ROUGH))


@pytest.mark.parametrize(
    ("fields", "doubts"),
    [
        ({"require": ["shortest", "cheapest"]}, ["doubt_shortest"]),
        ({"mazes": [ROUGH], "require": ["shortest", "cheapest"]}, ["doubt_ties"]),
        (
            {"mazes": [ROUGH], "require": "cheapest", "budget": {"solver": "bfs"}},
            ["doubt_cheapest"],
        ),
        ({"mazes": [CORRIDOR], "budget": {"solver": "astar", "percent": 50}}, ["doubt_budget"]),
        ({"mazes": [CORRIDOR], **AS_ASTAR}, ["doubt_lax"]),
        ({"mazes": [OPEN], **AS_ASTAR, "budget": Budget(percent=90)._asdict()}, ["doubt_ties"]),
        ({"mazes": [dumps(from_matrix([[0, 1, 0]]), "link")]}, ["doubt_no_routes"]),
    ],
)
def test_a_teacher_is_told_of_a_task_that_would_misjudge(fields, doubts):
    review = ask("review_task", fields=HEADING | fields)
    assert [doubt["code"] for doubt in review["doubts"]][:1] == doubts


def test_the_recorded_task_opens_whole_from_its_file_and_its_link():
    task = read_task(TASK_FILE.read_bytes())
    assert (task.title, task.budget) == ("A* over rough ground 崎岖地形", ("astar", 110))
    assert task.starter == "def solve(maze, start, goal):\n    return None\n"
    assert json.loads(write_task_file(task)) == json.loads(TASK_FILE.read_bytes())
    for link in (TASK_LINKS[0][2], "https://example.org/maze/" + write_task_link(task)):
        assert read_task(link) == replace(task, starter="")
    verdict = checked(ASTAR, task)
    assert (verdict.passed, verdict.mazes) == (True, 3)
    # Browsers keep a student's draft under this id.
    assert ask("open_task", packed=pack_task(task))["id"] == "task-e055e2644f74"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_task_file_may_be_saved_again_on_windows(encoding):
    saved = TASK_FILE.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    opened = ask("read", data=saved, **READING)
    task = replace(read_task(opened["link"]), starter=opened["starter"])
    assert task == read_task(TASK_FILE.read_bytes())


def test_a_task_in_an_old_encoding_needs_enough_words_to_tell_which():
    text = TASK_FILE.read_text("utf-8")
    with pytest.raises(MazeError, match="fit several encodings"):
        read_task(text.encode("gb18030"))
    title = "请在下面的迷宫中找出一条从入口到出口的最短路径，并且说明你的方法为什么是对的"
    longer = json.dumps(json.loads(text) | {"title": title}, ensure_ascii=False)
    assert read_task(longer.encode("gb18030")).title == title


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"version": 2}, "newer"),
        ({"format": "mazewright"}, "neither a task"),
        ({"requires": ["shortest"]}, "Unknown field 'requires'"),
        ({"require": ["perfect"]}, "Unknown requirement 'perfect'"),
        ({"title": ""}, "title must be one line"),
        ({"text": 3}, "'text' must be plain text"),
        ({"text": "\ud800"}, "'text' must be plain text"),
        ({"text": "x" * (limits.TASK_TEXT_CHARACTERS + 1)}, "10,001 characters"),
        ({"starter": "x" * limits.TASK_BYTES}, "1,000,000 bytes"),
        ({"budget": {"solver": "bfs", "percent": float("nan")}}, "percent must be"),
        ({"budget": 100}, "name a solver"),
        ({"budget": {"solver": "dfs"}}, "Unknown reference solver"),
        ({"budget": {"solver": "bfs", "percent": 1.5}}, "percent must be a whole number"),
        ({"budget": {"solver": "bfs"}, "function": "generate"}, "Only a solve function"),
        ({"standard": False}, "no mazes"),
        ({"mazes": [CORRIDOR] * (limits.TASK_MAZES + 1)}, "51 mazes"),
        ({"mazes": ["#v=1&rows=1000&cols=1000"]}, "1,000,000 cells"),
        ({"mazes": [CORRIDOR, "#v=1&rows=x"]}, "Maze 2 of the task: rows"),
        ({"mazes": [CORRIDOR + "&start=9,9"]}, "Maze 1 of the task"),
        ({"mazes": [CORRIDOR + "&shape=hex&diagonal=1"]}, "Maze 1 of the task"),
    ],
)
def test_a_bad_task_is_refused_with_its_cause(fields, words):
    with pytest.raises(MazeError) as refusal:
        checked(BFS, task_of(**fields))
    assert words in str(refusal.value)


def test_a_link_that_holds_code_or_is_cut_off_is_refused():
    with_code = compress(json.dumps(HEADING | {"starter": "print(1)"}).encode())
    for packed, code in ((with_code, "task_link_code"), (with_code[:-3], "link_data")):
        with pytest.raises(RefusedError) as refusal:
            ask("open", link=f"#v=1&task={packed}", trust=True)
        assert refusal.value.code == code


def test_a_task_may_be_pasted_from_a_chat_but_may_not_give_a_field_twice():
    text = json.dumps(HEADING | AS_ASTAR)
    assert read_task(f"Homework:\n```json\n{text}\n```") == read_task(text)
    with pytest.raises(MazeError) as refusal:
        read_task(text[:-1] + ', "require": []}')
    assert refusal.value.code == "task_twice"


def test_a_task_file_is_not_taken_for_a_maze():
    with pytest.raises(MazeError) as refusal:
        loads(TASK_FILE.read_bytes())
    assert refusal.value.code == "task_not_maze"
