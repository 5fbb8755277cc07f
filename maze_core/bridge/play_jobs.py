"""The jobs behind the Play view."""

from array import array
from dataclasses import replace
from typing import Any

from ..base import checks
from ..base.errors import MazeError
from ..base.events import Work
from ..links.link import link_from
from ..links.link_keys import RECIPE_KEYS
from ..play import ghost, levels, next_level
from ..play.easing import easing_for
from ..play.game import ACTIONS, Game, Level
from ..play.steering import compass
from ..play.world import World, as_bits, survey
from .maze_cache import maze_for
from .model_messages import Job, Keys, Message

LONGEST_GAME_MS = 24 * 3600 * 1000
_games: dict[int, tuple[Game, ghost.Ghost | None]] = {}
_levels: dict[str, tuple[World, Level]] = {}  # cached, so that Retry is instant


def begin(keys: Keys, number: int, inputs: list[Any], now: int) -> Job:
    """Start game `number`, or resume it from its inputs so far."""
    world, level = yield from _level_for(keys)
    game = Game(world, level, edition=1)  # until its inputs name another
    raced, problem = None, None
    if "ghost" in keys:
        try:
            raced = yield from ghost.replay(keys["ghost"], world, level)
        except MazeError as error:
            problem = error.described()
    _games.clear()
    _games[number] = game, raced
    state = yield from turn(number, inputs, now, keys.get("fog") == "1")
    terms = {
        "mostMoves": game.most_moves()[0],
        "guards": len(level.guards),
        "ghostMs": raced.ms if raced else None,
        "ghostProblem": problem,
    }
    return state | {"best": array("i", world.best), "terms": terms, "cues": []}


def turn(number: int, inputs: list[Any], now: int, has_fog: bool) -> Job:
    if number not in _games:  # the worker was replaced, so the page must send every input again
        return {"isForgotten": True}
    game, raced = _games[number]
    first_new = len(game.last_seen) - 1
    for time, action, value in inputs:  # they may come from damaged storage
        game.act(
            checks.whole("time", time, 0, LONGEST_GAME_MS),
            checks.one_of("action", action, ACTIONS),
            checks.whole("value", value, -360, 10**7),
        )
        yield None
    game.advance(min(now, LONGEST_GAME_MS))
    state = _describe(game) | _ghost_in(game, raced, has_fog)
    game.cues = []
    if has_fog:
        world = game.world
        seen = {n for at in list(game.last_seen)[first_new:] for n in world.clear_of_fog(at)}
        walls = {n for cell in seen for n in world.grid.neighbors(cell) if world.maze.solid[n]}
        state |= {"seen": [*seen, *walls], "inSight": [*world.clear_of_fog(game.cell)]}
    return state


def following(keys: Keys) -> Job:
    """For Next: the larger size, and the other keys that keep the maze of its kind."""
    maze = yield from maze_for({key: keys[key] for key in keys if key in RECIPE_KEYS})
    rows, cols = next_level.larger_size(maze)
    kind = next_level.kind_of(maze, "maze" in keys) | next_level.grown_bounds(maze, keys)
    if keys.get("game") == "adventure":
        kind["guards"] = "1"
    return {"size": {"rows": str(rows), "cols": str(cols)}, "kind": kind}


def _level_for(keys: Keys) -> Work[tuple[World, Level]]:
    name = str(keys)
    if name not in _levels:
        _levels.clear()
        world = yield from survey((yield from maze_for(keys)))
        level = Level(is_one_way=keys.get("oneway") == "1", rival=keys.get("rival"))
        if keys.get("game") == "adventure":
            seed, needs_guard = keys.get("seed", "1"), keys.get("guards") == "1"
            level = yield from levels.adventure(world, level, seed, needs_guard)
            level = replace(level, easing=easing_for(link_from(keys).recipe))
        _levels[name] = world, level
    return _levels[name]


def _ghost_in(game: Game, raced: ghost.Ghost | None, has_fog: bool) -> Message:
    """Fog hides it as it does a guard, or it would show the way."""
    if raced is None:
        return {"ghost": None}
    cell = raced.cell_at(game.now)
    is_hidden = has_fog and cell not in game.world.clear_of_fog(game.cell)
    return {"ghost": None if is_hidden else cell} | (
        {"isMoving": True} if game.now <= raced.ms else {}
    )


def _describe(game: Game) -> Message:
    world, cell, kind = game.world, game.cell, game.world.grid.layout.kind

    def way_to(way: int) -> Message:
        return {"cell": way, "kind": kind(cell, way), "compass": compass(world, cell, way)}

    return {
        "now": game.now,
        "route": array("i", game.route),
        "moves": game.moves,
        "ending": game.ending,
        "asGhost": ghost.pack(game.inputs, game.now) if game.ending == "won" else None,
        "cues": game.cues,
        "stars": game.stars(),
        "isMoving": bool(game.plan or game.guards or game.rival or game.effects),
        "floor": world.grid.floor(cell),
        "ways": [way_to(way) for way in game.ways(cell)],
        "held": as_bits(game.keys),
        "newKey": game.new_key(),
        "shutDoors": [way_to(way) | {"lock": lock} for way, lock in game.shut_doors().items()],
        "hint": game.hint,
        "isCutOff": game.is_cut_off,
        "items": list(game.items.items()),
        "effects": {item: end - game.now for item, end in game.effects.items() if game.has(item)},
        "guards": [{"cell": g.cell, "isChasing": g.target is not None} for g in game.guards],
        "rival": game.rival and game.rival.cell,
    }
