"""The duel's belief, kept on whichever of two opponents is the nearer.

A second filter would double its cost, and take up memory that a human-like profile does not have.
So each piece of evidence is first put down to the one that is followed, or to the other.
"""

import numpy as np

from peip import Briefing
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.dynamics import Dynamics
from peip_agents.duel.tactician.memory import SPARE, USEFUL, Memory
from peip_agents.duel.tactician.navigation import apart
from peip_agents.duel.tactician.settings import Settings
from peip_agents.duel_teams.tactician.senses import TeamSenses
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TILE, Point, tile_at
from peip_games.duel.rules.observation import BANDS, Enemy, Sound
from peip_games.duel_teams.rules import Sign

_FITS = 0.2  # of the belief's weight, for evidence to be of the one that is followed
_ABOUT = 3  # tiles, within which the two opponents count as equally near
_NEARLY_HOME = 6  # tiles
_SAME_SOUND = 20  # ticks
_SAFE_FOR = 60  # ticks, of a protection whose end does not show
_TRUST_A_SIGN = 12  # the odds for the site that a partner names, against any other


class NearerOpponent(Belief):
    senses: TeamSenses

    def __init__(
        self, briefing: Briefing, dynamics: Dynamics, memory: Memory, settings: Settings
    ) -> None:
        super().__init__(briefing, dynamics, memory, settings)
        self.senses = TeamSenses(briefing, self.nav)
        self._learns = False  # the wells that one opponent likes are lost among the other's
        if settings.planner:  # which seldom finds a search for it worth the time
            memory.keep("its hearth", SPARE)
        self._heard: tuple[int, Sound] | None = None

    def hear_partner(self, seen: Observation, sign: Sign, place: Point) -> None:
        nav, tile = self.nav, tile_at(place.x, place.y)
        landmark = nav.landmark_at(place)
        if sign == "enemy" and not seen.enemies:
            if apart(tile, tile_at(seen.me.x, seen.me.y)) < self._gap(seen) + _ABOUT:
                self._locate(seen, tile)
        elif sign == "hearth" and self.hearth is None:
            self._memory.keep("its hearth", USEFUL)
            self.particles.weigh_sites(np.where(np.array(nav.sites) == landmark, _TRUST_A_SIGN, 1))
        elif sign == "embers" and landmark in range(nav.wells):
            self._memory.keep(landmark)
            self.particles.guesses.stock[:, landmark] = self.dynamics.numbers.well_capacity - 1

    def _gap(self, seen: Observation) -> float:
        """The tiles between me and the one that is followed."""
        gaps = apart(self.particles.guesses.tile, tile_at(seen.me.x, seen.me.y))
        return float(gaps @ self.particles.weights)

    def _see(self, seen: Observation, enemy: Enemy) -> None:
        super()._see(seen, enemy)
        self.safe_until = seen.tick + _SAFE_FOR if enemy.protected else 0

    def _hear(self, seen: Observation, sound: Sound) -> None:
        if sound.kind == "bank":  # it tells of the hearth, whoever made it
            super()._hear(seen, sound)
        elif sound.kind != "knockout" and self._is_of_the_nearer(seen, sound):
            self._heard = seen.tick, sound
            super()._hear(seen, sound)
        elif sound.kind == "rustle":
            self._rustled_at = seen.tick

    def _is_of_the_nearer(self, seen: Observation, sound: Sound) -> bool:
        """And worth the time: a repeat of the last sound says little."""
        band = BANDS.index(sound.distance)
        if any(BANDS.index(other.distance) < band for other in seen.sounds):
            return False
        if self._heard and seen.tick - self._heard[0] < _SAME_SOUND:
            return band < BANDS.index(self._heard[1].distance)
        return band * self.dynamics.numbers.hearing / len(BANDS) < (self._gap(seen) + _ABOUT) * TILE

    def _knocked_out(self, seen: Observation) -> None:
        """From now on it follows the other, who is most likely at some well."""
        super()._knocked_out(seen)
        self.still_until = self.safe_until = 0
        self._locate(seen, int(self.nav.tiles[self.dynamics.chance.integers(self.nav.wells)]))
        self.clues.clear()

    def _score_rose(self, seen: Observation, banked: int) -> None:
        guesses = self.particles.guesses
        nearly_home = self.nav.distance[guesses.home, guesses.tile] < _NEARLY_HOME
        if not seen.enemies and nearly_home @ self.particles.weights > _FITS:
            super()._score_rose(seen, banked)
