"""The duel in teams, as the lab sees it."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from peip.agent import Value
from peip.instruments import Pooling
from peip_games.duel.host.instruments import DuelInstruments
from peip_games.duel.host.tracker import BEHAVIOUR, MEASURES, DuelTracker
from peip_games.duel.rules.geometry import GRAINS
from peip_games.duel.rules.sight import spots
from peip_games.duel.rules.world import World
from peip_games.duel_teams.host.perturbations import PERTURBATIONS


class TeamTracker(DuelTracker):
    def facts(self, seat: int) -> Mapping[str, float]:
        return {**super().facts(seat), **self._teamwork(seat)}

    def measures(self, seat: int) -> Mapping[str, float | None]:
        return {**super().measures(seat), **self._teamwork(seat)}

    def _teamwork(self, seat: int) -> dict[str, int]:
        hoards = sum(self._counts[each.seat]["hoard"] for each in self.world.side(seat))
        return {"signals": self._counts[seat]["signal"], "hoards": hoards}


class TeamInstruments(DuelInstruments):
    """Opponents cannot be told apart, so "position" is that of the nearer one out of sight."""

    hidden = MappingProxyType(
        {name: DuelInstruments.hidden[name] for name in ("position", "hearth")}
    )
    perturbations = PERTURBATIONS
    pooling = Pooling(
        "shared_sight",
        ("signals", 0),
        "signals",
        "each is told that its next signal is not ready, and one that is sent all the same "
        "reaches no partner, though opponents may notice it",
    )
    tracker = TeamTracker
    behaviour = (*BEHAVIOUR, "signals")
    measures = MappingProxyType(
        {**MEASURES, "signals": "signals that they sent", "hoards": "hoards that their team opened"}
    )
    targets = Path(__file__).with_name("targets.yaml")

    def truth(self, world: World, seat: int) -> Mapping[str, Value]:
        me, truth = world.duelists[seat], dict[str, Value]()
        standing = [each for each in world.opponents(seat) if each.health]
        if standing and not any(spots(world, me, each.tile) for each in standing):
            nearer = min(standing, key=lambda each: (each.x - me.x) ** 2 + (each.y - me.y) ** 2)
            truth["position"] = nearer.x // GRAINS, nearer.y // GRAINS
        if not me.found_enemy_hearth:
            hearth = world.opponent(seat).hearth
            truth["hearth"] = hearth.x, hearth.y
        return truth
