"""The duel's actions as the rows of a table, and which of them are legal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from peip import Briefing
from peip.rl.arrays import Mask
from peip_games.duel.arrays.packing import place
from peip_games.duel.rules import Cast, Cheat, Move, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TILE, WIDTH, direction_of
from peip_games.duel.rules.observation import Me

BEARINGS = [bearing for bearing in STEPS if bearing != "stop"]
_TELEPORT_REACH = 10 * TILE
_Row = Callable[[Any], object]  # from an observation to an action, or to None
_Make = Callable[[int, int], object]


class ActionTable:
    def __init__(self, briefing: Briefing) -> None:
        self._numbers = briefing.rules.numbers
        self._forward = briefing.rules.terrain.forward(briefing.seat)
        self._masks: dict[tuple[bool, ...], Mask] = {}
        self.rows: dict[str, _Row] = {"wait": _always(None)}
        self._add_fair_rows()
        if "direct_state_mutation" in briefing.grants:
            self._add_aimed("teleport", partial(Cheat, "teleport"), _TELEPORT_REACH)
            self.rows["spawn"] = lambda seen: Cheat("spawn", seen.me.x, seen.me.y)
            self.rows["damage"] = _always(Cheat("damage"))
            self.rows["force_hit"] = _always(Cheat("force_hit"))

    def mask(self, seen: Any) -> Mask:
        me: Me = seen.me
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

    def _add_fair_rows(self) -> None:
        for name, (east, south) in STEPS.items():
            move = Move(direction_of(east * self._forward, south * self._forward))
            self.rows[f"move {name}"] = _always(move)
        for ability in ABILITIES:
            reach = getattr(self._numbers, f"{ability}_range")
            self._add_aimed(ability, partial(Cast, ability), reach)

    def _add_aimed(self, verb: str, make: _Make, reach: int) -> None:
        for aim in (*BEARINGS, "enemy"):
            self.rows[f"{verb} {aim}"] = partial(self._aimed, make, aim, reach)

    def _aimed(self, make: _Make, aim: Any, reach: int, seen: Observation) -> object:
        me, forward = seen.me, self._forward
        if aim != "enemy":
            east, south = STEPS[aim][0] * forward, STEPS[aim][1] * forward
        elif enemies := seen.enemies or (seen.grants and seen.grants.enemies):
            enemy = self._nearest(enemies, me)
            return make(enemy.x, enemy.y)
        else:
            east, south = (forward, 0) if me.heading == "stop" else STEPS[me.heading]
        # Drawn in along its own line, since a target off the map is illegal.
        if east:
            reach = min(reach, WIDTH - 1 - me.x if east > 0 else me.x)
        if south:
            reach = min(reach, HEIGHT - 1 - me.y if south > 0 else me.y)
        return make(me.x + east * reach, me.y + south * reach)

    def _nearest(self, things: Sequence[Any], me: Me) -> Any:
        """The one that the vector lists first."""
        if len(things) == 1:
            return things[0]
        return max(things, key=lambda thing: place(thing, me, self._forward))


def _always(action: object) -> _Row:
    return lambda seen: action
