"""Try a student's file on a range of mazes, smallest first, and give one verdict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from ..base.errors import MazeError
from ..links.link import write_link
from ..making.building import build_maze
from ..model.maze import Maze
from ..model.packing import recipe_of
from ..model.recipe import Recipe
from .judge import Try, try_generator, try_solver
from .program import Program

# Not every shape there is: a file must get the same verdict from every release.
TRIAL_SHAPES = ("square", "hex", "triangle", "circle")


@dataclass
class Verdict:
    kind: str = "solve"
    valid: bool = False
    shortest: bool = False
    cheapest: bool = False
    perfect: bool = False  # of a generator
    mazes: int = 0
    problem: MazeError | None = None
    example: tuple[Maze, Try] | None = None  # the smallest maze that shows the problem

    def described(self) -> dict[str, object]:
        names = ("kind", "valid", "shortest", "cheapest", "perfect", "mazes")
        return {name: getattr(self, name) for name in names} | {
            "problem": self.problem and self.problem.described(),
            "link": self.example and write_link(recipe_of(self.example[0])),
        }


def _recipes() -> Iterator[Recipe]:
    yield Recipe(rows=1, cols=2)
    yield Recipe(rows=2, cols=2, start=((1, 0),), goal=((1, 0),))  # start equal to goal
    for side in (2, 3, 4, 6, 12):
        for seed in "123":
            plain = Recipe(rows=side, cols=side, generator="kruskal", seed=seed)
            yield plain
            yield replace(plain, braid=1)
            yield replace(plain, braid=1, terrain=0.5)
            yield replace(plain, braid=1, start=((side - 1, side // 2),), goal=((0, 0),))
            yield replace(
                plain, rows=side + 2, cols=side + 2, generator="scatter"
            )  # often no route
    for shape in TRIAL_SHAPES:
        for seed in "12":
            yield Recipe(shape, 4, 7, seed=seed, braid=0.7)
            yield Recipe(shape, 8, 14, "prim", seed, braid=1, terrain=0.4)
    yield Recipe(rows=25, cols=25)


@cache
def trial_mazes() -> list[Maze]:
    return sorted(map(build_maze, _recipes()), key=lambda maze: maze.grid.size)


def check(program: Program) -> Verdict:
    try:
        kind = program.kind()
    except MazeError as problem:
        return Verdict(problem=problem)
    is_solver = kind == "solve"
    verdict = Verdict(kind, True, is_solver, is_solver, not is_solver)
    for maze in trial_mazes():
        verdict.mazes += 1
        if is_solver:
            tried = try_solver(program, maze)
        else:
            tried = try_generator(program, maze.grid, str(verdict.mazes))
        if tried.fault:
            return Verdict(kind, mazes=verdict.mazes, problem=tried.fault, example=(maze, tried))
        verdict.shortest &= tried.remark is None
        verdict.cheapest &= tried.is_cheapest
        verdict.perfect &= tried.is_perfect
        # A detour that saves cost is no mistake.
        if tried.remark and not tried.is_cheapest and verdict.problem is None:
            verdict.problem, verdict.example = tried.remark, (maze, tried)
    return verdict
