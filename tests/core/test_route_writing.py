"""The spellings of `maze solve --route`."""

import json

import pytest

from maze_core import dumps, from_matrix, generate, solve, verify

# Its one route goes east, south, west, and at last north.
HOOK = from_matrix(
    [[0, 0, 0, 0], [1, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 0]], start=(0, 2), goal=(2, 0)
)


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("--route positions", "(0,2) (0,3) (1,3) (2,3) (3,3) (3,2) (3,1) (3,0) (2,0)"),
        ("--origin 1", "(1,3) (1,4) (2,4) (3,4) (4,4) (4,3) (4,2) (4,1) (3,1)"),
        ("--route letters", "RDDDLLLU"),
        (
            "--route triples --origin 1",
            "(1,3,1) (1,4,2) (2,4,2) (3,4,2) (4,4,3) (4,3,3) (4,2,3) (4,1,4) (3,1,0)",
        ),
    ],
)
def test_the_command_prints_only_the_route(maze_command, flags, text):
    command = "solve", dumps(HOOK, "link"), *flags.split()
    assert maze_command(*command)[:2] == (0, text + "\n")
    assert json.loads(maze_command(*command, "--json")[1])["route"] == text
    assert maze_command(*command, "--all-routes")[1] == f"{text}\n1 route.\n"


@pytest.mark.parametrize("origin", [0, 1])
@pytest.mark.parametrize(
    ("options", "spellings"),
    [
        ({}, "positions letters triples"),
        ({"generator": "cave", "braid": None, "rows": 9, "cols": 9}, "positions letters triples"),
        ({"exits": 3}, "positions letters triples"),
        ({"weave": 1}, "positions letters triples"),
        ({"wrap": "torus"}, "positions letters triples"),
        ({"locks": 2, "braid": 0}, "positions letters triples"),
        ({"floors": 2}, "positions letters"),
        ({"shape": "hex"}, "positions"),
        ({"shape": "circle", "cols": None}, "positions"),
    ],
    ids=str,
)
def test_verify_reads_back_every_spelling(maze_command, options, spellings, origin):
    for seed in range(3):
        maze = generate(**{"rows": 6, "cols": 6, "braid": 1, "seed": seed} | options)
        for spelling in spellings.split():
            flags = "--route", spelling, "--origin", origin
            text = maze_command("solve", dumps(maze, "link"), *flags)[1]
            verdict = verify(maze, text)
            assert (verdict.valid, verdict.moves) == (True, solve(maze).moves), text


@pytest.mark.parametrize("flag", ["--route=triples", "--all-routes"])
def test_no_route_is_an_answer_that_verify_accepts(maze_command, flag):
    maze = from_matrix([[0, 1], [1, 0]], start=(0, 0), goal=(1, 1))
    status, said, _ = maze_command("solve", dumps(maze, "link"), flag)
    assert (status, said) == (1, "No route exists.\n")
    assert verify(maze, said).valid


@pytest.mark.parametrize(
    ("options", "flags", "cause"),
    [
        ({"shape": "hex"}, "--route letters", "squares only"),
        ({"floors": 2}, "--route triples", "a stair"),
        ({}, "--route triples --diagonal", "diagonal"),
        ({}, "--all-routes --all-pairs", "cannot go with --all-routes"),
    ],
)
def test_what_cannot_be_spelled_is_refused(maze_command, options, flags, cause):
    link = dumps(generate(4, 4, seed=1, **options), "link")
    status, said, error = maze_command("solve", link, *flags.split())
    assert (status, said) == (2, "") and cause in error
