"""The duel as the lab sees it."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from peip.agent import Value
from peip.instruments import Instruments, Quantity
from peip_games.duel.host.naive import TIMED, LastSeen
from peip_games.duel.host.perturbations import PERTURBATIONS
from peip_games.duel.host.tracker import BEHAVIOUR, DuelTracker
from peip_games.duel.rules.geometry import GRAINS, TICK_RATE, TILE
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
    tracker = DuelTracker
    behaviour = BEHAVIOUR
    references = ("random", "idle", "greedy", "scout")
    targets = Path(__file__).with_name("targets.yaml")

    def truth(self, world: World, seat: int) -> Mapping[str, Value]:
        me, rival = world.duelists[seat], world.duelists[1 - seat]
        truth: dict[str, Value] = {
            f"{ability}_cooldown": max(0, rival.ready_at[ability] - world.tick) for ability in TIMED
        }
        if rival.health and not spots(world, me, rival.tile):
            truth["position"] = rival.x // GRAINS, rival.y // GRAINS
        if not me.found_enemy_hearth:
            truth["hearth"] = rival.hearth.x, rival.hearth.y
        return truth

    def shift(self, world: World) -> tuple[int, str] | None:
        return (world.shift.tick, world.shift.name) if world.shift else None
