"""The places that the student can make for, each as numbers made from fair observations."""

from math import exp, hypot
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peip import Briefing
from peip_agents.duel.routes import Routes
from peip_agents.duel.walker import distance
from peip_agents.duel.wells import WellPatrol, wells_of
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import STEPS, TICK_RATE, TILE, Point, tile_at
from peip_games.duel.rules.observation import Sound
from peip_games.duel.rules.terrain import unlit

KINDS = ("central well", "outer well", "heap", "home", "site", "enemy")
FEATURES = len(KINDS) + 20
_FAR = 30  # steps
_LONG_AGO = 20 * TICK_RATE
_JUST_NOW = 2 * TICK_RATE
_TICKS_A_STEP = 12

Rows = NDArray[Any]


class Options:
    def __init__(self, briefing: Briefing, routes: Routes) -> None:
        self._rules: Rules = briefing.rules
        self._routes = routes
        self._wells = wells_of(briefing)
        self._patrol = WellPatrol(briefing, routes)
        self._sites = self._rules.terrain.opponent_sites(briefing.seat)
        self._raided_at = self._alarmed_at = self._heard_at = -_LONG_AGO
        self._sound: Sound | None = None

    def notice(self, seen: Observation) -> None:
        for event in seen.events:
            if event.mine and event.kind == "raid":
                self._raided_at = seen.tick
        for sound in seen.sounds:
            if sound.kind == "alarm":
                self._alarmed_at = seen.tick
            else:
                self._sound, self._heard_at = sound, seen.tick

    def listed(self, seen: Observation, here: Point) -> tuple[list[Point], Rows]:
        self._patrol.look(seen)
        self._search(seen)
        home = Point(seen.hearth.x, seen.hearth.y)
        counts = {Point(heap.x, heap.y): heap.count for heap in seen.embers}
        kinds = dict.fromkeys(counts, "heap")
        for well, central in self._wells.items():
            kinds[well] = "central well" if central else "outer well"
        kinds |= dict.fromkeys(self._sites, "site") | {home: "home"}
        kinds |= {Point(enemy.x, enemy.y): "enemy" for enemy in seen.enemies}
        useful = {p: kind for p, kind in kinds.items() if self._of_use(seen, here, p, kind)}
        kinds, state = useful or {home: "home"}, self._state(seen)
        rows = []
        for place, kind in kinds.items():
            one_hot = [kind == each for each in KINDS]
            about = self._about(seen, here, place, home)
            rows.append([*one_hot, *about, *state, counts.get(place, 0) / 3])
        return list(kinds), np.array(rows, float)

    def _of_use(self, seen: Observation, here: Point, place: Point, kind: str) -> bool:
        """Whether anything could come of going there. This much is not left to be learned."""
        numbers, carried = self._rules.numbers, seen.me.carried
        if kind == "home":
            return carried > 0 or seen.tick - self._alarmed_at < numbers.raid_ticks
        if kind == "enemy" or carried >= numbers.carry_limit:
            return kind == "enemy"
        if kind == "site":
            return seen.enemy_bank > 0 and seen.tick - self._raided_at > numbers.raid_cooldown // 2
        underfoot = distance(here, place) < numbers.pickup_radius * 2 // 3
        emptied = self._patrol.seen_empty.get(place, -_JUST_NOW)
        return not underfoot and seen.tick - emptied >= _JUST_NOW

    def _search(self, seen: Observation) -> None:
        if hearth := seen.enemy_hearth:
            self._sites = (Point(hearth.x, hearth.y),)
            return
        tile, numbers = tile_at(seen.me.x, seen.me.y), self._rules.numbers
        self._sites = unlit(self._sites, self._rules.terrain.grid.lit(tile, numbers.sight_tiles))

    def _about(self, seen: Observation, here: Point, place: Point, home: Point) -> list[float]:
        away, back = self._routes.steps(here, place), self._routes.steps(place, home)
        spare = (self._rules.numbers.match_ticks - seen.tick) / _TICKS_A_STEP - away - back
        emptied = self._patrol.seen_empty.get(place, -_LONG_AGO)
        rival = next((distance(place, enemy) / TILE for enemy in seen.enemies), _FAR)
        return [
            away / _FAR,
            exp(-away / 3),
            back / _FAR,
            min(max(spare / 15, -1), 1),
            1 - min((seen.tick - emptied) / _LONG_AGO, 1),
            exp((emptied - seen.tick) / TICK_RATE),
            exp(-rival / 5),
            self._toward_the_sound(seen, place),
        ]

    def _toward_the_sound(self, seen: Observation, place: Point) -> float:
        if self._sound is None:
            return 0
        east, south = STEPS[self._sound.direction]
        dx, dy = place.x - seen.me.x, place.y - seen.me.y
        cosine = (dx * east + dy * south) / (hypot(dx, dy) * hypot(east, south) or 1)
        return max(cosine, 0) ** 8 * exp((self._heard_at - seen.tick) / (2 * TICK_RATE))

    def _state(self, seen: Observation) -> list[float]:
        me, numbers = seen.me, self._rules.numbers
        return [
            me.carried / numbers.carry_limit,
            me.carried == 0,
            me.carried >= numbers.carry_limit,
            me.health / numbers.health,
            me.raiding > 0,
            min(seen.enemy_bank / 12, 1),
            1 / max(len(self._sites), 1),
            max(0, 1 - (seen.tick - self._raided_at) / numbers.raid_cooldown),
            exp((self._alarmed_at - seen.tick) / (2 * TICK_RATE)),
            sum(enemy.carried for enemy in seen.enemies) / numbers.carry_limit,
            sum(numbers.health + 1 - enemy.health for enemy in seen.enemies) / numbers.health,
        ]
