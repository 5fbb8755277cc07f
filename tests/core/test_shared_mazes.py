"""Other people's files, with their right answers. Skipped where the files are absent."""

import json

import pytest

from maze_core import load, solve


def test_every_sample_gives_its_answer(shared_mazes, maze_command):
    wrong = {}
    for row in json.loads((shared_mazes / "expected.json").read_text("utf-8")):
        status, out, err = maze_command("solve", shared_mazes / row["file"], "--json", *row["args"])
        if status == 2 and row.get("may_refuse"):
            continue
        answer = json.loads(out or "{}")
        if (answer.get("unit"), answer.get("moves")) != (row["unit"], row["moves"]):
            wrong[row["file"]] = answer.get("unit"), answer.get("moves"), err
    assert wrong == {}


@pytest.mark.parametrize("solver", ["astar", "jps"])
def test_the_published_moving_ai_costs(shared_mazes, solver):
    rows = [
        row
        for row in json.loads((shared_mazes / "expected.json").read_text("utf-8"))
        if "diagonal" in row
    ]
    assert rows
    for row in rows:
        maze = load(shared_mazes / row["file"])
        for case in row["diagonal"]:
            found = solve(maze, solver, start=case["start"], goal=case["goal"], diagonal=True)
            assert found.cost == pytest.approx(case["cost"], abs=1e-3), row["file"]
