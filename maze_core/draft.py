"""A maze in the making. Events are the only thing that changes it."""

from .assembly import outside_of
from .events import ADVANCE, DIG, FILL, WALL, Event, Events, Work, in_batches
from .grids import Grid
from .maze import Unit


class Draft:
    def __init__(self, grid: Grid, field: Grid, unit: Unit, is_open: bool) -> None:
        """`field` is where generators work: the whole grid, or the tiles inside the outer wall."""
        self.grid, self.field, self.unit = grid, field, unit
        self.solid = bytearray(outside_of(field))
        self.passages = bytearray(grid.size)  # thin walls only: a tile map's follow from `solid`
        self._bit_towards = grid.for_each_cell(
            lambda offsets: {offset: 1 << side for side, offset in enumerate(offsets)}
        )
        if unit == "tiles" and not is_open:
            self.solid = bytearray(b"\1" * grid.size)
        elif unit == "cells" and is_open:
            self.passages[:] = grid.passages_between(bytes(self.solid))

    def follow(self, events: Events) -> Work[None]:
        """Apply a stream of events, and pass them on."""
        for batch in in_batches(events):
            self.apply(batch)
            yield batch

    def apply(self, events: list[Event]) -> None:
        passages, bit_towards = self.passages, self._bit_towards
        for kind, cell, other in events:
            if kind > FILL:
                continue  # only a mark, for those who watch
            if kind <= ADVANCE:  # or CARVE
                passages[cell] |= bit_towards[cell][other - cell]
                passages[other] |= bit_towards[other][cell - other]
            elif kind == WALL:
                passages[cell] &= ~bit_towards[cell][other - cell]
                passages[other] &= ~bit_towards[other][cell - other]
            else:
                self.solid[cell] = kind != DIG

    def ways(self, cell: int) -> list[int]:
        """The cells one move away, as things stand."""
        if self.unit == "tiles":
            return [n for n in self.grid.neighbors(cell) if not self.solid[n]]
        sides = self.passages[cell]
        return [cell + o for side, o in enumerate(self.grid.offsets[cell]) if sides >> side & 1]
