"""One game. The same level and the same timed inputs always give the same game."""

from collections import deque
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from math import dist
from typing import Literal

from ..base.events import Path
from .actors import NO_EASING, Easing, Guard, Rival
from .hints import hint
from .steering import steer
from .world import HeldKeys, World

PLAIN_MS, WALK_MS, FAST_MS, SLOW_MS = 70, 160, 95, 330  # for a move
ITEM_MS = 5000
DRAWN_MOVES = 5
STAR_PERCENTS = (115, 180)  # of the fewest moves: the most for three stars, and for two

# "step", "arrow", "held" and "run" take degrees clockwise from the right, and "to" a cell.
# "drag" takes the cell under a finger that draws the route. Unlike "to", it makes no detour.
# An arrow is a step by one of four keys, which must share all the ways between them.
# "held" is a key that repeats by itself. "rules" names the edition for the inputs that follow.
# Saved games and ghosts are lists of these, so none may change its meaning or its place.
ACTIONS = ("step", "arrow", "run", "to", "stair", "undo", "hint", "held", "rules", "drag")
TO_A_CELL = ("to", "drag")
ONE_CELL = ("step", "arrow", "stair")
# The version of the rules. Saved games and ghosts may name edition 1, in which undone moves do not
# count and a key press does not wait for the one before it, or edition 2, in which no level's
# guards are eased.
EDITION = 3

Input = tuple[int, str, int]  # the time, the action and its value
Item = Literal["fast", "slow", "invisible"]


@dataclass(frozen=True)
class Level:
    is_adventure: bool = False
    is_one_way: bool = False  # a passage can be used once, and once more after each key
    rival: str | None = None
    items: dict[int, Item] = field(default_factory=dict)
    guards: tuple[Guard, ...] = ()
    easing: Easing = NO_EASING


class Game:
    def __init__(self, world: World, level: Level, edition: int = EDITION) -> None:
        self.world, self.level, self.edition = world, level, edition
        self.now = 0
        self.moves = 0  # undone ones too
        self.inputs: list[Input] = []  # enough to play this game again
        self.trail = [(0, world.start)]  # when the player came to each cell
        self.cues: list[tuple[str, int]] = []  # sounds and vibrations for the page to play
        self.route = [world.start]
        self._held = [world.keys_after(world.start, ())]  # at each cell of the route
        self.last_seen = {world.start: 1}  # every cell ever stood on, which undo leaves alone
        self.items = dict(level.items)
        self.effects: dict[Item, int] = {}  # when each wears off
        self.guards = [copy(guard) for guard in level.guards]
        self.rival = Rival(world, level.rival) if level.rival else None
        self.hint: Path = []
        self.hints = 0
        self.is_cut_off = False  # a hint was asked for here, and found no way left
        self.ending: Literal["won", "caught", "stuck", "beaten"] | None = None

        self.plan: Path = []  # moves that are decided but not yet made
        self._is_running = False  # on along the corridor, once the plan is used up
        self._is_stepping = False  # the plan is one key's move, so further keys wait their turn
        self._waiting: deque[tuple[str, int]] = deque()
        self._bumped: int | None = None  # the last direction refused at this cell
        self._early_swipe: int | None = None  # made in mid-run, so kept for the junction
        self._ready_at = 0
        # Each one-way passage that has been used, with how many keys were held.
        self._used: set[tuple[frozenset[int], int]] = set()
        self._walked: set[tuple[int, int]] = set()  # every move ever made, as from and to
        self._undo_to: list[int] = []
        self._check_ending()

    @property
    def cell(self) -> int:
        return self.route[-1]

    @property
    def keys(self) -> frozenset[int]:
        return self._held[-1]

    def ways(self, cell: int) -> list[int]:
        return self._ways_with(self.keys, cell)

    def _ways_with(self, keys: HeldKeys, cell: int) -> list[int]:
        ways = self.world.ways(cell, keys)
        return [way for way in ways if (frozenset((cell, way)), len(keys)) not in self._used]

    def shut_doors(self) -> dict[int, int]:
        return self.world.shut_doors(self.cell, self.keys)

    def new_key(self) -> int | None:
        """The key that the last move picked up."""
        return min(self.keys - self._held[-2:][0], default=None)

    def stair(self) -> int | None:
        """Where the stair leads, if there is one here that can be taken."""
        beyond = self.world.stairs.get(self.cell)
        return beyond if beyond in self.ways(self.cell) else None

    def has(self, item: Item) -> bool:
        return self.effects.get(item, 0) > self.now

    def most_moves(self) -> list[int]:
        """For three stars, and for two."""
        return [(len(self.world.best) - 1) * percent // 100 for percent in STAR_PERCENTS]

    def stars(self) -> int:
        three, two = self.most_moves()
        return 3 if self.moves <= three and not self.hints else 2 if self.moves <= two else 1

    def advance(self, until: int) -> None:
        """Let everyone move in order of time. How often this is called changes nothing."""
        others: list[Guard | Rival] = [*self.guards, *filter(None, [self.rival])]
        while not self.ending:
            mover = min(others, key=lambda other: other.due, default=None)
            if self.plan and self._ready_at <= min(until, mover.due if mover else until):
                self.now = max(self.now, self._ready_at)
                self._walk()
            elif mover is None or mover.due > until:
                self.now = max(self.now, until)
                return
            else:
                self.now = mover.due
                if isinstance(mover, Rival):
                    mover.move()
                else:
                    player = None if self.has("invisible") else self.cell
                    easing = self.level.easing if self.edition > 2 else NO_EASING
                    mover.move(self.world, player, self.keys, easing)
            self._check_ending()

    def act(self, time: int, action: str, value: int = 0) -> None:
        """One of the player's inputs."""
        self.advance(time)
        if action == "held":
            action = "step" if value % 90 else "arrow"
            # Repeats must not queue up, or bump a wall again.
            if self.plan or value == self._bumped:
                return
        if self.ending and (self.ending, action) != ("stuck", "undo") and action != "rules":
            return
        self.inputs.append((max(time, self.now), action, value))
        if action == "rules":
            self.edition = value
        elif action == "undo":
            self._undo()
        elif action == "hint":
            self._give_hint()
        elif action not in TO_A_CELL and self._is_busy():
            self._waiting.append((action, value))
        else:
            self._waiting.clear()
            self._start_move(action, value)
        self.advance(time)

    def _is_busy(self) -> bool:
        return self.edition > 1 and bool(self._waiting or (self.plan and self._is_stepping))

    def _way_to(self, cell: int, place: int) -> Path:
        way_to = partial(self.world.way_to, cell, place, DRAWN_MOVES)
        return way_to(self.keys) or way_to()  # failing an open way, as far as the door

    def _dragged_way(self, place: int) -> Path:
        """On from what is already drawn, if each move comes nearer to the finger."""
        if place in self.plan:
            return self.plan[: self.plan.index(place) + 1]
        last, center = (self.plan or self.route)[-1], self.world.center
        way = self._way_to(last, place)
        if not way:
            return []
        distances = [dist(center(cell), center(place)) for cell in (last, *way)]
        is_direct = all(after < before for before, after in pairwise(distances))
        return self.plan + way if is_direct else []

    def _way_for(self, action: str, value: int) -> Path:
        if action == "to":
            return self._way_to(self.cell, value)
        if action == "drag":
            return self._dragged_way(value)
        if action == "stair":
            onward = self.stair()
        else:
            has_come_back = action == "arrow" and tuple(self.route[:-3:-1]) in self._walked
            onward = steer(
                self.world,
                self.cell,
                self.ways(self.cell),
                value,
                lambda cell: self.last_seen.get(cell, 0),
                tried=self.route[-2] if has_come_back else None,
            )
        return [] if onward is None else [onward]

    def _start_move(self, action: str, value: int) -> None:
        way = self._way_for(action, value)
        self._early_swipe = value if action == "run" and self.plan and not way else None
        if not way:
            if not self.plan:
                self._bump(action, value)
            return
        self.plan, self._is_running, self._is_stepping = way, action == "run", action in ONE_CELL
        if self._undo_to[-1:] != [len(self.route)]:
            self._undo_to.append(len(self.route))
        if action in ONE_CELL and not self.level.is_adventure:
            self._ready_at = self.now  # with no guards to outrun, a key press need never wait

    def _bump(self, action: str, value: int) -> None:
        """A cell that is pointed at is bumped into only if it lies just beyond a wall."""
        grid, degrees = self.world.grid, None if action in (*TO_A_CELL, "stair") else value
        if action in TO_A_CELL and value in grid.neighbors(self.cell):
            degrees = grid.layout.bearing(self.cell, value)
        if degrees is not None:
            self._bumped = degrees
            self.cues.append(("locked" if self._faces_door(degrees) else "bump", degrees))

    def _faces_door(self, degrees: int) -> bool:
        way = steer(self.world, self.cell, list(self.shut_doors()), degrees, lambda _: 0)
        return way is not None

    def _walk(self) -> None:
        before, cell = self.cell, self.plan.pop(0)
        if cell not in self.ways(before):
            self.plan = []
            return
        self.route.append(cell)
        self.moves += 1
        self._arrive()
        self._walked.add((before, cell))
        self.last_seen[cell] = len(self.route)
        self.hint = self.hint[1:] if self.hint[:1] == [cell] else []
        if self.level.is_one_way:
            self._used.add((frozenset((before, cell)), len(self.keys)))
        self._held.append(self.world.keys_after(cell, self.keys))
        if item := self.items.pop(cell, None):
            if item != "invisible":
                self.effects.pop("slow" if item == "fast" else "fast", None)
            self.effects[item] = self.now + ITEM_MS
        self.cues.append((item or self._sound_of_move(before), 0))
        self._ready_at = self.now + self._pace()
        onward = [way for way in self.ways(cell) if way != before]
        is_worth_a_stop = self.shut_doors() or (self.stair(), self.new_key()) != (None, None)
        is_corridor = len(onward) == 1 and not is_worth_a_stop
        if self._is_running and is_corridor and cell != self.route[self._undo_to[-1] - 1]:
            self.plan = onward
        elif not self.plan and self._early_swipe is not None:
            self._start_move("run", self._early_swipe)
        while self._waiting and not self.plan:
            self._start_move(*self._waiting.popleft())

    def _arrive(self) -> None:
        self.trail.append((self.now, self.cell))
        self._bumped, self.is_cut_off = None, False

    def _sound_of_move(self, before: int) -> str:
        if self.new_key() is not None:
            return "key"
        if self.world.maze.locks.lock_between(before, self.cell) is not None:
            return "door"
        return "stair" if self.world.stairs.get(before) == self.cell else "step"

    def _pace(self) -> int:
        if not self.level.is_adventure:
            return PLAIN_MS
        return FAST_MS if self.has("fast") else SLOW_MS if self.has("slow") else WALK_MS

    def _undo(self) -> None:
        """Take back the last input's moves. Guards cannot be rewound, so not in an adventure."""
        if self.level.is_adventure:
            return
        while self._undo_to and self._undo_to[-1] >= len(self.route):
            self._undo_to.pop()
        length = self._undo_to.pop() if self._undo_to else 1
        while len(self.route) > length:
            self._held.pop()
            self.moves -= self.edition == 1
            self._used.discard((frozenset((self.route.pop(), self.cell)), len(self.keys)))
        self.plan, self.hint, self.ending = [], [], None
        self._waiting.clear()
        self._arrive()

    def _give_hint(self) -> None:
        """It costs nothing to see the same hint again, or to be told that there is none."""
        found = hint(self.world, self.cell, self.keys, self._ways_with, is_whole=not self._used)
        self.hints += bool(found and not self.hint)
        self.hint, self.is_cut_off = found, not found

    def _check_ending(self) -> None:
        is_met = any(guard.cell == self.cell for guard in self.guards)
        if self.cell in self.world.exits:
            self.ending = "won"
        elif is_met and not self.has("invisible"):
            self.ending = "caught"
        elif self.rival and self.rival.cell in self.world.exits:
            self.ending = "beaten"
        elif not self.ways(self.cell):
            self.ending = "stuck"
        if self.ending:
            self.cues.append(("won" if self.ending == "won" else "lost", 0))
