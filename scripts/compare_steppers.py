#!/usr/bin/env python3
"""Holds the compiled duel to the readable one: observations, rewards, masks and state.

`compare_steppers.py STEPS` plays about so many, under each fair profile and other rule numbers.
"""

import sys
from collections import Counter
from multiprocessing import Pool
from typing import Any

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from peip.rl import vector_env
from peip_games.duel.arrays import layout
from peip_games.duel.compiled.world import FLOOR, KINDS, MOST_NEWS, WALL
from peip_games.duel.rules.geometry import DIRECTIONS, STEPS
from peip_games.duel.rules.world import World
from verdicts import conclude, judge


def _numbers(text: str) -> dict[str, int]:
    return {name: int(value) for name, value in (each.split("=") for each in text.split())}


HURRIED = _numbers(  # so that a short match has all that can happen
    "walk_speed=330 ember_interval=20 raid_ticks=24 raid_cooldown=90 bolt_cooldown=9 bolt_windup=3"
    " hit_radius=70 health=2 respawn_ticks=250 blink_cooldown=70 snare_cooldown=25 snare_radius=60"
    " snare_limit=3 ward_cooldown=50 ward_ticks=170 protection_ticks=20 root_ticks=30"
    " hearth_radius=200 sight_tiles=9"
)
FAR_SIGHTED = _numbers(
    "sight_tiles=12 ward_sight_tiles=9 hearing=200 rustle_hearing=700 rustle_ticks=5 carry_limit=9"
    " bolt_speed=130 bolt_range=400 blink_range=900 pickup_radius=24 central_percent=30"
    " ember_interval=41"
)
SETTINGS = [
    {"profile": profile, "opponent_profile": profile, "rules": rules, **who}
    for who in ({"opponent": "self"}, {"pool": ["random", "idle"], "seat": "random"})
    for rules in ({}, HURRIED, FAR_SIGHTED)
    for profile in ("human-like", "open-cognition")
]

_MATCHES, _LENGTH = 16, 3700  # of a batch, which goes past the end of its matches

_MOVES = np.array([[1 + [*STEPS].index(DIRECTIONS[x, y]) for y in (-1, 0, 1)] for x in (-1, 0, 1)])
_BOLT_AT_ENEMY = layout.BOLT_ROWS + 8


class Script:
    """Each row keeps for a while to a well, its hearth or a raid, with random actions between."""

    def __init__(self, rows: int, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self._aims, self._moves = np.zeros(rows, int), np.zeros(rows, int)

    def choose(self, seen: NDArray[np.float32]) -> NDArray[Any]:
        chance, rows = self._chance, np.arange(len(seen))
        change, noise, shot = chance.random((3, len(seen)))
        self._aims = np.where(change < 0.01, chance.integers(8, size=len(seen)), self._aims)
        raids = (self._aims >= 5) & (seen[:, layout.ENEMY_BANK] > 0)
        way = np.where(raids, layout.WAY_TO_RAID, layout.WAYS_TO_WELLS + 4 * (self._aims % 5))
        laden = seen[:, layout.BODY + layout.CARRIED] > np.where(raids, 0.7, 0.55)
        way = np.where(laden, layout.WAY_HOME, way)
        moves = _MOVES[seen[rows, way + 1].astype(int) + 1, seen[rows, way + 2].astype(int) + 1]
        actions = np.where((moves != self._moves) | (noise > 0.95), moves, 0)
        self._moves = moves
        actions = np.where((seen[:, layout.ENEMY] > 0) & (shot < 0.15), _BOLT_AT_ENEMY, actions)
        return np.where(noise < 0.03, chance.integers(layout.TABLE_ROWS, size=len(seen)), actions)


def first_difference(
    setting: dict[str, Any], rows: int, steps: int, seed: int, met: Counter[str], fast: Any = None
) -> str | None:
    """`met` counts the kinds of happening. `fast` stands in for the compiled environment."""
    fast = fast or vector_env("duel", rows, compiled=True, **setting)
    slow: Any = vector_env("duel", rows, compiled=False, **setting)
    script, outcomes = Script(rows, seed), [env.reset(seed=seed) for env in (fast, slow)]
    for step in range(steps + 1):
        for index, (one, other) in enumerate(zip(*outcomes, strict=True)):
            pairs = [(one[k], other[k]) for k in other] if isinstance(one, dict) else [(one, other)]
            if any(a.dtype != b.dtype or a.tobytes() != b.tobytes() for a, b in pairs):
                return f"step {step}: part {index} of the outcome differs"
        records = fast.batch.worlds
        happened = np.arange(MOST_NEWS) < records["news_count"][:, None]
        met.update(KINDS[kind] for kind in records["news"]["kind"][happened].tolist())
        for index, world in enumerate(slow.worlds):
            if what := _unseen_difference(fast.batch, index, world, step):
                return f"step {step}: {what} differs"
        actions = script.choose(outcomes[1][0])
        outcomes = [env.step(actions) for env in (fast, slow)]
    return None


def _unseen_difference(batch: Any, index: int, world: Any, step: int) -> str | None:
    """The state is slow to compare, and a difference in it lasts, so every 16th step will do."""
    truth = world.episodes.match.world
    ticks = truth.numbers.match_ticks
    if step % 16 == 0 and _of_record(batch.worlds[index], ticks) != _of_world(truth):
        return "the state"
    if truth.tick == 0 and not _same_ground(batch.worlds[index], truth):
        return "the map"
    for seat, (*_, info) in world.latest.items():  # the vector already says whether there is one
        if (info["rejected"] or not step) and batch.rejected(index, seat) != info["rejected"]:
            return "the reason for a rejection"
    return None


_OF_A_DUELIST = (
    *("x", "y", "tile", "health", "vx", "vy", "carried", "bank", "fires_at", "rooted_until"),
    *("protected_until", "respawn_at", "raiding", "shielded_until", "found_enemy_hearth"),
)


def _of_world(world: World) -> list[Any]:
    coming = astuple(world.spawns[-1]) if world.spawns else None
    state: list[Any] = [world.tick, world.wells, coming, *map(astuple, world.bolts + world.heaps)]
    for duelist in world.duelists:
        state += [getattr(duelist, name) for name in _OF_A_DUELIST]
        state += [astuple(duelist.hearth), *duelist.ready_at.values(), duelist.heading]
        state += [*map(astuple, duelist.snares), "wards", *map(astuple, duelist.wards)]
        state += [duelist.target and astuple(duelist.target)]
    return state


def _of_record(record: Any, ticks: int) -> list[Any]:
    def listed(owner: Any, name: str) -> Any:
        return owner[f"{name}s"][: owner[f"{name}_count"]].tolist()

    coming = (record["next_spawn"], record["next_well"]) if record["next_spawn"] < ticks else None
    state: list[Any] = [record["tick"], record["wells"].tolist(), coming]
    state += listed(record, "bolt") + listed(record, "heap")
    for duelist in record["duelists"]:
        state += [duelist[name] for name in _OF_A_DUELIST]
        state += [(duelist["hearth_x"], duelist["hearth_y"]), *duelist["ready_at"]]
        state += [[*STEPS][duelist["heading"]], *listed(duelist, "snare")]
        state += ["wards", *listed(duelist, "ward")]
        state += [(duelist["target_x"], duelist["target_y"]) if duelist["fires_at"] else None]
    return state


def _same_ground(record: Any, world: World) -> bool:
    """The walls, and which tiles make one thicket, by whatever number."""
    grid, ground = world.terrain.grid, record["ground"].tolist()
    truth = [-1 if wall else thicket for wall, thicket in zip(grid.wall, grid.thicket, strict=True)]
    pairs = set(zip(ground, truth, strict=True))
    return len(pairs) == len(set(ground)) == len(set(truth)) and {(WALL, -1), (FLOOR, 0)} <= pairs


def _batch(number: int) -> tuple[int, str | None, Counter[str]]:
    """Its rows, any difference, and what it met. In self-play a match has two rows."""
    setting, seed, met = SETTINGS[number % len(SETTINGS)], number * _MATCHES, Counter[str]()
    rows = _MATCHES * (2 if "opponent" in setting else 1)
    difference = first_difference(setting, rows, _LENGTH, seed, met)
    return rows, difference and f"seed {seed} under {setting}: {difference}", met


def main(wanted: int) -> None:
    met, steps, matches = Counter[str](), 0, 0
    with Pool() as pool:
        for rows, difference, happened in pool.imap(_batch, range(wanted // _LENGTH + 1)):
            if difference:
                judge(difference, False)
                return
            met, steps, matches = met + happened, steps + rows * _LENGTH, matches + _MATCHES
            print(f"{steps:,} steps in {matches:,} matches", file=sys.stderr, flush=True)
            if steps >= wanted:
                break
    judge(f"no difference in {steps:,} steps (target 10,000,000)", steps >= 10**7)
    judge(f"on every other tick they met {dict(met)}", set(met) == set(KINDS))


if __name__ == "__main__":
    main(int(float(sys.argv[1])) if sys.argv[1:] else 10**7)
    conclude()
