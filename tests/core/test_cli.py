import json
import re
import subprocess
import sys

import pytest

from maze_core import dumps, from_matrix, generate, solve


def test_list_gives_every_algorithm_with_its_promises(maze_command):
    listed = json.loads(maze_command("list", "--json")[1])
    assert listed["shapes"] == ["square", "hex", "triangle", "circle", "octagon", "organic"]
    assert (len(listed["generators"]), len(listed["solvers"])) == (24, 16)
    bfs = next(entry for entry in listed["solvers"] if entry["id"] == "bfs")
    assert (bfs["complete"], bfs["shortest"], bfs["cheapest"]) == (True, True, False)
    assert "growing-tree" in maze_command("list")[1]


def test_list_puts_the_classic_algorithms_first(maze_command):
    rows = maze_command("list")[1].split("Solvers:\n")[1].splitlines()
    classic = ["dfs", "bfs", "dijkstra", "astar", "wall-follower"]
    assert [row.split()[0] for row in rows[:6]] == [*classic, "recursive"]
    assert [row.split()[0] for row in rows if "classic" in row] == classic


def test_generate_convert_and_solve_agree_with_the_api(maze_command, tmp_path):
    maze, file = generate(6, 7, generator="prim", seed=42), tmp_path / "maze.json"
    flags = ["--rows", 6, "--cols", 7, "--generator", "prim", "--seed", 42]
    assert maze_command("generate", *flags, "--format", "json", "-o", file) == (0, "", "")
    link = maze_command("convert", file, "--format", "link")[1].strip()
    answer = json.loads(maze_command("solve", link, "--solver", "astar", "--json")[1])
    assert answer["fingerprint"] == maze.fingerprint
    assert (answer["path"], answer["unit"]) == (solve(maze).path, "cells")


def test_solve_draws_and_lists_the_route(maze_command):
    status, out, _ = maze_command("solve", dumps(from_matrix([[0, 1], [0, 0]]), "link"))
    assert status == 0
    assert out.startswith("S#\noG\n")
    assert "Route: 0,0 1,0 1,1\nMoves: DR\n" in out


def test_no_route_is_a_result_with_status_1(maze_command):
    status, out, err = maze_command("solve", dumps(from_matrix([[0, 1, 0]]), "link"))
    assert (status, err) == (1, "")
    assert "No route exists" in out


def test_all_pairs_and_stats(maze_command):
    link = "#v=1&rows=1&cols=5&start=0,0,0,1&goal=0,3,0,4"
    pairs = json.loads(maze_command("solve", link, "--all-pairs", "--json")[1])["pairs"]
    assert [pair["moves"] for pair in pairs] == [3, 4, 2, 3]
    assert maze_command("solve", link, "--all-pairs")[1].split()[-3:] == ["0,1", "2", "3"]
    assert json.loads(maze_command("stats", link, "--json")[1])["longest_route"] == 4
    assert "lower bound" in maze_command("stats", "#v=1&braid=1")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["generate", "--rows", "many"], "rows must be a whole number"),
        (["generate", "--format", "docx"], "Unknown format 'docx'"),
        (["generate", "--shape", "hex", "--format", "matrix"], "only square grids"),
        (["generate", "-o", "no/such/folder/maze.txt"], "Cannot write"),
        (["solve", "missing.txt"], "Cannot read missing.txt"),
        (["solve", "#v=1", "--order", "UUDD"], "each of U, R, D and L once"),
        (["solve", "#v=1&shape=hex", "--diagonal"], "sheet of squares"),
        (["solve", "#v=1", "--start", "3"], "ROW,COL"),
        (["solve"], "SOURCE"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(maze_command, arguments, cause):
    status, out, err = maze_command(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_maze_can_come_through_a_pipe():
    maze = generate(3, 3, seed=1)
    command = [sys.executable, "-m", "maze_core", "solve", "-", "--json"]
    done = subprocess.run(
        command, input=dumps(maze, "json"), capture_output=True, text=True, check=True
    )
    assert json.loads(done.stdout)["fingerprint"] == maze.fingerprint


def test_moves_lead_across_seams_stairs_and_crossings(maze_command):
    link = "#v=1&rows=6&cols=7&wrap=torus&floors=3&weave=1&seed=2"
    lines = dict(re.findall(r"^(Route|Moves): (.*)", maze_command("solve", link)[1], re.M))
    places = [tuple(map(int, place.split(","))) for place in lines["Route"].split()]
    (floor, row), col, walked = divmod(places[0][0], 6), places[0][1], places[:1]
    for move in lines["Moves"]:
        floor += (move == "+") - (move == "-")
        row, col = (
            (row + (move == "D") - (move == "U")) % 6,
            (col + (move == "R") - (move == "L")) % 7,
        )
        walked.append((6 * floor + row, col))
    assert walked == places
    assert "6 x 7 cells, torus, 3 floors, weave 1\n" in maze_command("stats", link)[1]
