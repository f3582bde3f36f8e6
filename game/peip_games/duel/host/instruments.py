"""The duel as the lab sees it."""

from cmath import phase
from collections.abc import Mapping
from math import degrees
from pathlib import Path
from types import MappingProxyType

from peip.agent import Value
from peip.instruments import Instruments, Quantity
from peip_games.duel.host.naive import TIMED, LastSeen
from peip_games.duel.host.perturbations import PERTURBATIONS
from peip_games.duel.host.tracker import BEHAVIOUR, MEASURES, DuelTracker, sees_an_opponent
from peip_games.duel.rules import Action, Cast, Observation, Rules
from peip_games.duel.rules.geometry import GRAINS, STEPS, TICK_RATE, TILE
from peip_games.duel.rules.sight import spots
from peip_games.duel.rules.world import World

_COOLDOWN = Quantity("amount", "s", TICK_RATE, 1, "always ready")


class DuelInstruments(Instruments):
    hidden = MappingProxyType(
        {
            "position": Quantity("place", "tiles", TILE, 3, "where last seen"),
            "hearth": Quantity("choice", baseline="any site not yet seen empty"),
            **{f"{ability}_cooldown": _COOLDOWN for ability in TIMED},
        }
    )
    naive = LastSeen
    perturbations = PERTURBATIONS
    length_number = "match_ticks"
    tracker = DuelTracker
    behaviour = BEHAVIOUR
    measures = MEASURES
    references = ("random", "idle", "greedy", "scout")
    targets = Path(__file__).with_name("targets.yaml")

    def truth(self, world: World, seat: int) -> Mapping[str, Value]:
        me, rival = world.duelists[seat], world.opponent(seat)
        truth: dict[str, Value] = {
            f"{ability}_cooldown": max(0, rival.ready_at[ability] - world.tick) for ability in TIMED
        }
        if rival.health and not spots(world, me, rival.tile):
            truth["position"] = rival.x // GRAINS, rival.y // GRAINS
        if not me.found_enemy_hearth:
            truth["hearth"] = rival.hearth.x, rival.hearth.y
        return truth

    def state_columns(self, world: World, seat: int) -> Mapping[str, float | str | None]:
        me = world.duelists[seat]
        return {
            "x": me.x // GRAINS,
            "y": me.y // GRAINS,
            "heading": me.heading,
            "health": me.health,
            "carried": me.carried,
            "bank": world.side(seat)[0].bank,
            "sees_opponent": int(sees_an_opponent(world, me)),
        }

    def aim_error(self, rules: Rules, seen: Observation, action: Action) -> float | None:
        """Of a bolt at an opponent in sight: how far behind it, or ahead of where it will be.

        A bolt between the two tells nothing, since any part of the lead may have been meant.
        """
        if not (isinstance(action, Cast) and action.ability == "bolt" and len(seen.enemies) == 1):
            return None
        me, enemy, numbers = seen.me, seen.enemies[0], rules.numbers
        gap, way = complex(enemy.x - me.x, enemy.y - me.y), complex(*STEPS[enemy.heading])
        if abs(gap) < 2 * TILE:  # so near, the size of a body is a wide angle
            return None
        seconds = numbers.bolt_windup / TICK_RATE + abs(gap) / numbers.bolt_speed
        led = gap + (way and way / abs(way)) * numbers.walk_speed * seconds
        aim = complex(action.x - me.x, action.y - me.y)
        direct, leading = (degrees(phase(aim / (target or 1))) for target in (gap, led))
        return None if direct * leading < 0 else min(direct, leading, key=abs)

    def shift(self, world: World) -> tuple[int, str] | None:
        return (world.shift.tick, world.shift.name) if world.shift else None
