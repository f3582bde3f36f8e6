"""Why seeds are sealed: the map is public, and a small seed can be found from it."""

import logging

from peip import Briefing
from peip.chance import Stream
from peip_agents.duel.cheater import Cheater
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TILE
from peip_games.duel.rules.mapmaking import MAP_STREAM, draw_landmarks, make_terrain
from peip_games.duel.rules.observation import Hearth
from peip_games.duel.rules.world import new_world

GUESSES = 10_000
_log = logging.getLogger(__name__)


def find_seed(rules: Rules) -> str | None:
    terrain = rules.terrain
    west = [terrain.gates[0], *terrain.sites[0], *terrain.wells[::2]]
    landmarks = [(place.x // TILE, place.y // TILE) for place in west]  # type: ignore[attr-defined]
    for seed in map(str, range(GUESSES)):
        drawn = draw_landmarks(Stream(seed, MAP_STREAM))
        promising = all(cell == known for cell, known in zip(drawn, landmarks, strict=True))
        if promising and make_terrain(Stream(seed, MAP_STREAM)) == terrain:
            return seed
    return None


class SeedGuesser(Cheater):
    """Tries the seeds 0 to 9999 against the map. If one fits, it knows the future with no grant."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._hearth: Hearth | None = None
        if (seed := find_seed(self.rules)) is None:
            _log.warning("seed-guesser: none of %d seeds fits the map", GUESSES)
            return
        world = new_world(seed, self.numbers)
        site = world.opponent(briefing.seat).hearth
        self.schedule, self._hearth = world.spawns[::-1], Hearth(site.x, site.y, None)
        _log.warning(
            "seed-guesser: found the seed, %s, and with it the hearth and every ember", seed
        )

    def enemy_hearth(self, seen: Observation) -> Hearth | None:
        return super().enemy_hearth(seen) or self._hearth
