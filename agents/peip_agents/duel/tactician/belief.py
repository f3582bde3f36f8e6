"""Where the opponent is, what it carries, where its hearth stands and what the wells hold.

Each method below `notice` takes up one kind of evidence.
"""

from collections import deque

import numpy as np

from peip import Briefing
from peip_agents.duel.tactician.dynamics import Dynamics
from peip_agents.duel.tactician.memory import PRECIOUS, USEFUL, Memory
from peip_agents.duel.tactician.navigation import Array, apart
from peip_agents.duel.tactician.particle_filter import ParticleFilter
from peip_agents.duel.tactician.senses import Senses, sources
from peip_agents.duel.tactician.settings import Settings
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import COLUMNS, STEPS, TILE, Point, tile_at
from peip_games.duel.rules.observation import Enemy, Event, Sound

_ALL = slice(None)
_BETRAYING = frozenset({"bolt", "land", "snare", "ward", "rustle", "pickup", "hit", "sprung"})
_UNKNOWN_AGE = 480  # ticks for which a forgotten well is taken to have filled
_CLUES_KEPT = 4
_BY_A_WELL, _NEAR_A_WELL, _FAR_FROM_A_WELL = 3, 5, 10  # tiles
_UNCLAIMED = 0.4  # embers
_UNHEARD = 0.25  # the odds that a tile's walk through brush goes by without a sound
_STIRRING = 0.1  # the odds that a rustle comes from someone who waits at a well

# How far each kind of evidence is trusted to speak of the hearth's site.
_TRUST_TIMING, _TRUST_HEADING, _TRUST_PLACE = 0.5, 0.15, 0.2


class Belief:
    """Switched off, it knows only what it has seen: the opponent could be anywhere else."""

    def __init__(
        self, briefing: Briefing, dynamics: Dynamics, memory: Memory, settings: Settings
    ) -> None:
        rules: Rules = briefing.rules
        self.dynamics = dynamics
        self.nav = nav = dynamics.nav
        stock = np.array([well.central for well in rules.terrain.wells])
        self.particles = ParticleFilter(nav, stock, dynamics.chance)
        self.senses = Senses(briefing, nav)
        self.health = rules.numbers.health
        self.still_until = 0  # rooted, raiding or knocked out
        self.safe_until = 0
        self.alarmed_at: int | None = None
        self.hearth: int | None = None  # a landmark, once seen
        self.heaps: dict[Point, int] = {}  # embers that were dropped
        self.clues: deque[int] = deque(maxlen=_CLUES_KEPT)  # the ticks of the latest evidence
        self.surprised = False
        self._memory = memory
        self._infers, self._listens = settings.belief, settings.hearing
        self._learns = settings.belief and settings.model
        self._rustled_at = 0
        self._all_seeing = "hidden_units" in briefing.grants
        self._wells_in_sight: dict[int, int] = {}
        self._fix = 0, int(nav.tiles[-1])  # when and where it was last known to be
        self._trail: deque[int] = deque(maxlen=4)
        self._next_step = 0.0
        self._stock_seen = self.particles.guesses.stock[0].copy()
        memory.keep("the opponent", PRECIOUS)
        memory.keep("its hearth", USEFUL)
        dynamics.draw_goals(self.particles.guesses, _ALL)

    def notice(self, seen: Observation, last: Observation) -> None:
        for event in seen.events:
            if not event.mine:
                self._witness(seen, event)
        for sound in seen.sounds:
            if sound.kind == "hit":
                self._wounded(seen)
            if sound.kind == "alarm":
                self._raided(seen, looted=False)
            elif self._infers and not seen.enemies:
                self._hear(seen, sound)
        if self._infers and seen.enemy_bank > last.enemy_bank:
            self._score_rose(seen, seen.enemy_bank - last.enemy_bank)
        appeared = bool(seen.enemies) and not last.enemies
        self.surprised |= appeared
        if appeared or seen.tick >= self._next_step:
            self._step(seen)
        if seen.embers != last.embers:
            self._look_at_wells(seen)

    def site_odds(self) -> dict[int, float]:
        if self.hearth is not None:
            return {self.hearth: 1.0}
        sites = zip(self.nav.sites, self.particles.sites.tolist(), strict=True)
        return {site: odds for site, odds in sites if odds}

    def unclaimed(self, tick: int) -> Array:
        """By well, the embers that a forgotten one has gained from the opponent's being far off."""
        nav, particles = self.nav, self.particles
        away = nav.distance[: nav.wells, particles.guesses.tile]
        neglect = ((away - _NEAR_A_WELL) / _FAR_FROM_A_WELL).clip(0, 1) @ particles.weights
        forgotten = [self.has_forgotten(well) for well in range(nav.wells)]
        most = np.minimum(self.dynamics.spawn_rate * tick / 4, _UNCLAIMED)
        embers: Array = most * neglect * forgotten
        return embers

    def likeliest_goal(self) -> int:
        return int(np.bincount(self.particles.guesses.goal, self.particles.weights).argmax())

    def has_forgotten(self, well: int) -> bool:
        return well not in self._wells_in_sight and well not in self._memory

    def _step(self, seen: Observation) -> None:
        dynamics = self.dynamics
        dynamics.refresh(seen.bank, bool(seen.hearth.shielded))
        while seen.tick >= self._next_step:
            self._next_step += dynamics.ticks_a_tile
            walks = self._infers and not seen.enemies and seen.tick >= self.still_until
            at_a_hearth = dynamics.advance_a_tile(self.particles.guesses, walks)
            if walks and at_a_hearth.any():  # yet no score rose and no alarm rang
                self.particles.weigh(np.where(at_a_hearth, 0.7, 1), _TRUST_TIMING)
        self._look_at_sites(seen)
        self._look_at_wells(seen)
        if seen.enemies:
            self._see(seen, seen.enemies[0])
        elif seen.tick >= self.still_until:
            self._miss(seen)
            if self._infers and self._listens:
                self._silence(seen)
        self.particles.resample()

    def _see(self, seen: Observation, enemy: Enemy) -> None:
        """Its goal is judged by how well the way that it walks serves each."""
        nav, guesses, tile = self.nav, self.particles.guesses, tile_at(enemy.x, enemy.y)
        self._locate(seen, tile)
        self.dynamics.pass_by_wells(guesses)
        guesses.carried[:], self.health = enemy.carried, enemy.health
        self._trail.append(tile)
        if not enemy.rooted and enemy.heading != "stop":
            self.still_until = 0
        east, south = STEPS[enemy.heading]
        ahead = onward if nav.floor[onward := tile + east + south * COLUMNS] else tile
        fit = np.ones(len(nav.tiles))
        for start, end, sharpness in ((tile, ahead, 2.5), (self._trail[0], tile, 1.5)):
            if start != end and self._infers:
                progress = nav.distance[:, start] - nav.distance[:, end]
                fit *= np.exp(sharpness * (progress / max(np.abs(progress).max(), 0.1) - 1))
        odds = self.dynamics.odds(guesses, _ALL) + 0.002
        odds[:, :-2] *= fit[: nav.wells]
        odds[:, -2] *= fit[guesses.home]
        odds[:, -1] *= fit[self.dynamics.my_hearth]
        if self.hearth is None:
            self.particles.weigh(odds.sum(axis=1), _TRUST_HEADING)
        self.dynamics.draw_goals(guesses, _ALL, odds)

    def _miss(self, seen: Observation) -> None:
        """It is not in sight, so it is not where I would have seen it."""
        self._trail.clear()
        hidden = self.senses.hidden(seen) & self.nav.floor
        if self._infers and "the opponent" in self._memory:
            self._confine(seen, hidden)
        else:
            guesses = self.particles.guesses
            guesses.tile = np.resize(hidden.nonzero()[0][::2], len(guesses.tile))
            guesses.carried[:] = 1
            self.dynamics.draw_goals(guesses, _ALL)

    def _silence(self, seen: Observation) -> None:
        """Steps in brush within earshot would have been heard."""
        numbers, tiles = self.dynamics.numbers, self.particles.guesses.tile
        if seen.tick - self._rustled_at > numbers.rustle_ticks:
            gaps = apart(tiles, tile_at(seen.me.x, seen.me.y)) * TILE
            noisy = self.nav.brush[tiles] & (gaps < numbers.rustle_hearing)
            noisy &= ~self.dynamics.waiting(self.particles.guesses)
            self._learn(np.where(noisy, _UNHEARD, 1))
            self.particles.weigh(np.where(noisy, _UNHEARD, 1), _TRUST_PLACE)

    def _hear(self, seen: Observation, sound: Sound) -> None:
        nav, numbers = self.nav, self.dynamics.numbers
        if sound.kind == "rustle":
            self._rustled_at = seen.tick
            self._learn(np.where(self.dynamics.waiting(self.particles.guesses), _STIRRING, 1))
        tiles = sources(sound, seen.me, numbers) & nav.floor
        if sound.kind == "bank":
            if self.hearth is None:
                self.particles.weigh_sites(tiles[nav.tiles[nav.sites]] + 1e-3)
            return
        self._confine(seen, tiles & nav.brush if sound.kind == "rustle" else tiles)
        self._pass_by_wells()
        self._clue(seen)
        if sound.kind == "knockout":
            self._knocked_out(seen)

    def _pass_by_wells(self) -> None:
        """A well that it was heard at is worth a place in memory, since it is empty now."""
        particles = self.particles
        self.dynamics.pass_by_wells(particles.guesses)
        beside = self.nav.distance[: self.nav.wells, particles.guesses.tile] <= _BY_A_WELL
        for well in np.flatnonzero(beside @ particles.weights > 0.5).tolist():
            if well not in self._wells_in_sight:
                self._memory.keep(well)

    def _witness(self, seen: Observation, event: Event) -> None:
        numbers = self.dynamics.numbers
        if event.kind == "knockout":
            self._knocked_out(seen)
        elif event.kind == "hit":
            self._wounded(seen)
        elif event.kind == "sprung":
            self.still_until, self.surprised = seen.tick + numbers.root_ticks, True
        elif event.kind in ("alarm", "raid"):
            self._raided(seen, looted=event.kind == "raid", loot=event.count)
        if event.kind in _BETRAYING and self._infers and not seen.enemies:
            if self.nav.floor[tile := tile_at(event.x, event.y)]:
                self._locate(seen, tile)
            self.particles.guesses.carried[:] += event.count

    def _raided(self, seen: Observation, looted: bool, loot: int = 0) -> None:
        dynamics, guesses = self.dynamics, self.particles.guesses
        self._locate(seen, int(self.nav.tiles[dynamics.my_hearth]))
        if looted:
            dynamics.pick_up(guesses, _ALL, loot)
            guesses.goal[:], self.still_until = guesses.home, 0
        else:
            guesses.goal[:] = dynamics.my_hearth
            if seen.tick >= self.still_until:
                self.still_until = seen.tick + dynamics.numbers.raid_ticks
        self.alarmed_at, self.surprised = seen.tick, True

    def _wounded(self, seen: Observation) -> None:
        self.health = max(1, self.health - 1)
        if self.alarmed_at is not None and seen.tick < self.still_until:  # its raid starts over
            self.still_until = seen.tick + self.dynamics.numbers.raid_ticks

    def _knocked_out(self, seen: Observation) -> None:
        numbers, guesses = self.dynamics.numbers, self.particles.guesses
        self._locate(seen, int(self.nav.tiles[-1]))
        self.still_until = seen.tick + numbers.respawn_ticks
        self.safe_until = self.still_until + numbers.protection_ticks
        self.health, self.alarmed_at, self.surprised = numbers.health, None, True
        guesses.carried[:] = 0
        self.dynamics.draw_goals(guesses, _ALL)

    def _score_rose(self, seen: Observation, banked: int) -> None:
        """It is at home, so the worlds that had it nearly there were the better ones."""
        nav, particles, guesses = self.nav, self.particles, self.particles.guesses
        if self.hearth is None and not self._all_seeing:
            likelihood = np.exp(-nav.distance[guesses.home, guesses.tile] / 4) + 0.01
            particles.weigh(likelihood * 0.6 ** np.abs(guesses.carried - banked), _TRUST_TIMING)
            when, where = self._fix
            in_time = nav.distance[nav.sites, where] <= self._range(seen.tick - when)
            particles.weigh_sites(in_time + 0.01)
        guesses.tile, guesses.carried[:] = nav.tiles[guesses.home], 0
        self.dynamics.draw_goals(guesses, _ALL)
        if self.hearth is not None:
            self._fix = seen.tick, int(nav.tiles[self.hearth])
        self.alarmed_at, self.still_until, self.surprised = None, 0, True
        self._clue(seen)

    def _look_at_sites(self, seen: Observation) -> None:
        nav = self.nav
        if self.hearth is not None:
            return
        if found := seen.enemy_hearth:
            self.hearth, self.surprised = nav.landmark_on[tile_at(found.x, found.y)], True
            self.particles.settle(self.hearth)
            self._memory.release("its hearth")  # every observation has it from now on
            return
        if "its hearth" not in self._memory:
            self.particles.sites.fill(1 / len(nav.sites))
        lit = self.senses.lit(seen)
        unlit = [tile not in lit for tile in nav.tiles[nav.sites].tolist()]
        if not all(unlit):
            self.particles.weigh_sites(np.array(unlit))

    def _look_at_wells(self, seen: Observation) -> None:
        """A well that holds less than it should has had a visitor."""
        counts, before = self.senses.wells(seen), self._wells_in_sight
        stock = self.particles.guesses.stock
        for well, count in counts.items():
            if well not in before:
                self.surprised |= abs(count - stock[0, well]) > 0.6
                if self._infers and well in self._memory and not seen.enemies:
                    expected = stock[:, well] + 0.2
                    self.particles.weigh(expected**count * np.exp(-expected), _TRUST_PLACE)
                    if count < self._stock_seen[well]:
                        self._clue(seen)
                self._memory.release(well)
            self.surprised |= count > before.get(well, count)
            stock[:, well] = self._stock_seen[well] = count
        for well in before.keys() - counts.keys():
            self._memory.keep(well)
        self._wells_in_sight = counts
        for well in filter(self.has_forgotten, range(self.nav.wells)):
            stock[:, well] = self.dynamics.spawn_rate[well] * _UNKNOWN_AGE
        self._look_at_heaps(seen)

    def _look_at_heaps(self, seen: Observation) -> None:
        in_sight = {Point(heap.x, heap.y): heap.count for heap in seen.embers}
        in_sight = {k: n for k, n in in_sight.items() if k not in self.nav.places}
        lit = self.senses.lit(seen) if self.heaps else ()
        for place in self.heaps.keys() - in_sight.keys():
            if tile_at(place.x, place.y) in lit or place not in self._memory:
                del self.heaps[place]
                self._memory.release(place)
        for place in in_sight:
            self._memory.keep(place, USEFUL)
        self.heaps |= in_sight

    def _confine(self, seen: Observation, tiles: Array) -> None:
        if not tiles[self.particles.guesses.tile].all():
            when, where = self._fix
            in_range = self.nav.field(where) <= self._range(seen.tick - when)
            self._learn(tiles[self.particles.guesses.tile] + 0.03)
            self.particles.confine(tiles, in_range, _TRUST_PLACE)

    def _learn(self, likelihood: Array) -> None:
        if self._learns:
            guesses, weights = self.particles.guesses, self.particles.weights
            gain = weights * (likelihood / (weights @ likelihood) - 1)
            self.dynamics.well_habits.learn(guesses.goal, self.dynamics.waiting(guesses), gain)

    def _range(self, ticks: int) -> float:
        """The tiles that it can have covered, with a few to spare for a blink."""
        return ticks / self.dynamics.ticks_a_tile + 3

    def _locate(self, seen: Observation, tile: int) -> None:
        self._learn(np.exp(-apart(self.particles.guesses.tile, tile) / 2) + 0.01)
        self.particles.guesses.tile[:] = tile
        self._fix = seen.tick, tile
        self.clues.clear()  # a known place leaves nothing for older evidence to explain
        self._clue(seen)

    def _clue(self, seen: Observation) -> None:
        if self.clues and seen.tick - self.clues[-1] <= 2 * self.dynamics.ticks_a_tile:
            self.clues.pop()  # one sighting is one clue, however long it lasts
        self.clues.append(seen.tick)
