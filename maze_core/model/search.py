"""All that decides a search, apart from its maze."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..base import checks
from ..grids.square import DIRECTIONS


@dataclass(frozen=True)
class SearchSettings:
    """The names and the defaults are those of a link's keys."""

    solver: str = "bfs"
    order: str = DIRECTIONS  # in which to try the directions, on squares
    diagonal: bool = False
    pair: tuple[int, int] | None = None  # one entrance and one exit, by number

    @classmethod
    def from_keys(cls, keys: Mapping[str, str]) -> "SearchSettings":
        return cls(
            solver=keys.get("solver", cls.solver),
            order=keys.get("order", cls.order),
            diagonal=keys.get("diagonal") == "1",
            pair=checks.position("pair", keys["pair"]) if "pair" in keys else None,
        )

    def as_keys(self) -> dict[str, str]:
        """The solver, and whatever else is not at its default."""
        keys = {"solver": self.solver}
        if self.order != DIRECTIONS:
            keys["order"] = self.order
        if self.diagonal:
            keys["diagonal"] = "1"
        if self.pair:
            keys["pair"] = "{},{}".format(*self.pair)
        return keys


PLAIN_SEARCH = SearchSettings()
