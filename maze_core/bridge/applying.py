"""Which options apply to a maze. The page disables the others, and words the reason."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..base.errors import MazeError
from ..generators import GENERATORS
from ..model.recipe import Recipe
from ..model.registry import Traits
from ..model.search import SearchSettings
from ..solvers import SOLVERS
from .describing import Keys

ONLY_GENERATED = ("graded", "outline", "braid", "terrain", "ends")


def _order(traits: Traits, settings: Keys) -> None:
    traits.check_order(settings["order"])


def _diagonal(traits: Traits, settings: Keys) -> None:
    if settings["diagonal"] == "1":
        traits.check_diagonals()


def _solver(traits: Traits, settings: Keys) -> None:
    search = SearchSettings.from_keys(settings)
    SOLVERS[search.solver].check(traits, search.diagonal)


# In the order in which they give way: a solver is judged by the moves that are left.
SEARCH_CHECKS = {"order": _order, "diagonal": _diagonal, "solver": _solver}


def refusal(check: Callable[[], object]) -> MazeError | None:
    try:
        check()
    except MazeError as problem:
        return problem
    return None


def why_not(recipe: Recipe, settings: Keys, traits: Traits) -> dict[str, str]:
    """The code of the refusal, for each key or `key.value` that would be refused."""
    diagonal = settings | {"diagonal": "1"}
    problems = {
        "order": refusal(partial(_order, traits, {"order": "LDRU"})),
        "diagonal": refusal(partial(_diagonal, traits, diagonal))
        or refusal(partial(_solver, traits, diagonal)),
        "walls": MazeError("always_blocks") if traits.unit == "tiles" else None,
    }
    for id in SOLVERS:
        problems[f"solver.{id}"] = refusal(partial(_solver, traits, settings | {"solver": id}))
    plain = replace(recipe, options=())
    for id, entry in GENERATORS.items():
        problems[f"gen.{id}"] = refusal(partial(entry.check, plain))
    if recipe.packed is not None:
        problems |= {name: MazeError("not_generated", name=name) for name in ONLY_GENERATED}
    return {name: problem.code for name, problem in problems.items() if problem}
