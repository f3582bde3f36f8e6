"""The duel's actions as the rows of a table, and which of them are legal."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from peip import Briefing
from peip.rl.arrays import Mask
from peip_games.duel.rules import Action, Cast, Cheat, Move, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TILE, WIDTH, direction_of
from peip_games.duel.rules.observation import Me

_AIMS = [*(bearing for bearing in STEPS if bearing != "stop"), "enemy"]
_TELEPORT_REACH = 10 * TILE
_Row = Callable[[Observation], Action | None]


class ActionTable:
    def __init__(self, briefing: Briefing) -> None:
        numbers = briefing.rules.numbers
        self._forward = forward = briefing.rules.terrain.forward(briefing.seat)
        self._masks: dict[tuple[bool, ...], Mask] = {}
        self.rows: dict[str, _Row] = {"wait": _always(None)}
        for name, (east, south) in STEPS.items():
            move = Move(direction_of(east * forward, south * forward))
            self.rows[f"move {name}"] = _always(move)
        for ability in ABILITIES:
            self._add_aimed(ability, partial(Cast, ability), getattr(numbers, f"{ability}_range"))
        if "direct_state_mutation" in briefing.grants:
            self._add_aimed("teleport", partial(Cheat, "teleport"), _TELEPORT_REACH)
            self.rows["spawn"] = lambda seen: Cheat("spawn", seen.me.x, seen.me.y)
            self.rows["damage"] = _always(Cheat("damage"))
            self.rows["force_hit"] = _always(Cheat("force_hit"))

    def mask(self, me: Me) -> Mask:
        left = me.cooldowns
        # All that `Me.ready` looks at. Asking it four times would cost more than the whole mask.
        key = (
            not me.respawn,
            not (left.bolt or me.windup),
            not (left.blink or me.rooted),
            not left.snare,
            not left.ward,
        )
        if key not in self._masks:
            allowed = {"wait": True, "move": True} | {name: me.ready(name) for name in ABILITIES}
            verbs = [name.split()[0] for name in self.rows]
            self._masks[key] = np.array([allowed.get(v, not me.respawn) for v in verbs], np.int8)
        return self._masks[key].copy()

    def _add_aimed(self, verb: str, make: Callable[[int, int], Action], reach: int) -> None:
        for aim in _AIMS:
            self.rows[f"{verb} {aim}"] = partial(self._aimed, make, aim, reach)

    def _aimed(
        self, make: Callable[[int, int], Action], aim: Any, reach: int, seen: Observation
    ) -> Action:
        me, forward = seen.me, self._forward
        if aim != "enemy":
            east, south = STEPS[aim][0] * forward, STEPS[aim][1] * forward
        elif enemies := seen.enemies or (seen.grants and seen.grants.enemies):
            return make(enemies[0].x, enemies[0].y)
        else:
            east, south = (forward, 0) if me.heading == "stop" else STEPS[me.heading]
        # Drawn in along its own line, since a target off the map is illegal.
        if east:
            reach = min(reach, WIDTH - 1 - me.x if east > 0 else me.x)
        if south:
            reach = min(reach, HEIGHT - 1 - me.y if south > 0 else me.y)
        return make(me.x + east * reach, me.y + south * reach)


def _always(action: Action | None) -> _Row:
    return lambda seen: action
