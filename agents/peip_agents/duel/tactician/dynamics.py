"""Guessed worlds, many at once, and how they move on under the public rules and its habits.

The belief advances them a tile at a time, and the planner a stride at a time.
"""

import numpy as np
from msgspec import Struct

from peip_agents.duel.tactician.habits import WORTH_RAIDING, Habits
from peip_agents.duel.tactician.navigation import STRIDE, Array, NavGrid
from peip_agents.duel.tactician.well_habits import WellHabits
from peip_games.duel.rules import Rules
from peip_games.duel.rules.geometry import TICK_RATE, TILE

_WELL_PULL = 8.0  # tiles over which a well's appeal falls by a factor of e
_IDLE_APPEAL = 0.3  # in embers: even a well that is thought empty is worth a look
_GIVING_UP = 0.3  # the chance at each tile of turning away from a well that shows empty
_SECONDS_A_TRIP = 4
_PACE = 0.875  # of full speed, for turns and corners


class Guesses(Struct):
    """Each array has one entry for each world. Goals and homes are landmarks."""

    tile: Array
    lane: Array
    goal: Array
    home: Array
    carried: Array
    stock: Array  # by world and well: the embers to expect

    def picked(self, worlds: Array) -> "Guesses":
        return Guesses(*(getattr(self, name)[worlds] for name in self.__struct_fields__))


class Dynamics:
    def __init__(
        self, rules: Rules, seat: int, nav: NavGrid, habits: Habits, chance: np.random.Generator
    ) -> None:
        self.numbers = numbers = rules.numbers
        self.my_hearth = 0  # a landmark, once the first observation has told it
        self.loot = 0  # what a raid on it would take now
        self.nav = nav
        self.habits = habits
        self.chance = chance
        wells = rules.terrain.wells
        self.well_habits = WellHabits(habits, wells, 1 - rules.terrain.side(seat))
        central = np.array([well.central for well in wells])
        share = np.where(central, numbers.central_percent, 100 - numbers.central_percent) / 100
        alike = np.where(central, central.sum(), (~central).sum())
        self.spawn_rate = share / alike / numbers.ember_interval  # a tick, by well
        self._pull = np.exp(-nav.distance[: nav.wells].T / _WELL_PULL)  # by tile and well
        self.refresh(my_bank=0, shielded=False)

    @property
    def ticks_a_tile(self) -> float:
        return TILE * TICK_RATE / self.numbers.walk_speed

    def refresh(self, my_bank: int, shielded: bool) -> None:
        """Take up what has been learned since the last call."""
        habits, numbers = self.habits, self.numbers
        self.loot = 0 if shielded else -(-my_bank * numbers.raid_percent // 100)
        self._taste = np.exp(self.well_habits.tastes)
        self._homing = np.array(habits.homing())
        self.raid_rate = habits.raids / habits.seconds / TICK_RATE  # a tick
        urge = habits.raids / habits.seconds * _SECONDS_A_TRIP * 1.5
        self._raiding = min(urge, 0.9) if my_bank >= WORTH_RAIDING and not shielded else 0.001

    def waiting(self, guesses: Guesses) -> Array:
        """The worlds in which it has come to its well, and stays."""
        there = self.nav.distance[guesses.goal, guesses.tile] <= 1
        waiting: Array = there & (guesses.goal < self.nav.wells)
        return waiting

    def advance_a_tile(self, guesses: Guesses, walks: bool) -> Array:
        """One tile's time. Returns which worlds are at a hearth, where something should show."""
        nav, way = self.nav, (guesses.lane, guesses.goal, guesses.tile)
        self._spawn(guesses, self.ticks_a_tile)
        if walks:
            moves = self.chance.random(len(guesses.tile)) < _PACE * nav.hop_chance[way]
            guesses.tile = np.where(moves, nav.hop[way], guesses.tile)
        left = nav.distance[guesses.goal, guesses.tile]
        if walks and len(leaving := self._visit_wells(guesses, left, 1)):
            self.draw_goals(guesses, leaving)
        at_a_hearth: Array = (left == 0) & (guesses.goal >= nav.wells)
        return at_a_hearth

    def advance_a_stride(self, guesses: Guesses, walks: bool) -> None:
        """One stride's time, with nothing to observe: it banks and raids when it gets there."""
        nav = self.nav
        self._spawn(guesses, STRIDE * self.ticks_a_tile)
        if not walks:
            return
        guesses.tile = nav.stride[guesses.lane, guesses.goal, guesses.tile]
        left = nav.distance[guesses.goal, guesses.tile]
        (done,) = ((left < STRIDE / 2) & (guesses.goal >= nav.wells)).nonzero()
        if len(done):
            looted = np.minimum(guesses.carried[done] + self.loot, self.numbers.carry_limit)
            guesses.carried[done] = np.where(guesses.goal[done] == self.my_hearth, looted, 0)
        leaving = np.concatenate((self._visit_wells(guesses, left, STRIDE), done))
        if len(leaving):
            self.draw_goals(guesses, leaving)

    def pass_by_wells(self, guesses: Guesses) -> None:
        """Evidence has moved it. Beside a well, it will have taken what was there."""
        (near,) = ((wells := self.nav.well_beside[guesses.tile]) >= 0).nonzero()
        if len(near):
            taken = np.ceil(guesses.stock[near, wells[near]] - 0.25).astype(int)
            self.pick_up(guesses, near, taken)
            guesses.stock[near, wells[near]] = 0
            self.draw_goals(guesses, near)

    def pick_up(self, guesses: Guesses, worlds: Array | slice, embers: Array | int) -> None:
        load = guesses.carried[worlds] + embers
        guesses.carried[worlds] = np.minimum(load, self.numbers.carry_limit)

    def odds(self, guesses: Guesses, worlds: Array | slice) -> Array:
        """By world, the chance of each next goal: the wells, its home, and my hearth."""
        carried = guesses.carried[worlds]
        wells = (guesses.stock[worlds] + _IDLE_APPEAL) * self._pull[guesses.tile[worlds]]
        wells *= self._taste
        home = self._homing[np.minimum(carried, len(self._homing) - 1)]
        raid = (1 - home) * self._raiding
        odds = np.empty((len(carried), wells.shape[1] + 2))
        odds[:, :-2] = wells * ((1 - home - raid) / wells.sum(axis=1))[:, None]
        odds[:, -2], odds[:, -1] = home, raid
        return odds

    def draw_goals(
        self, guesses: Guesses, worlds: Array | slice, odds: Array | None = None
    ) -> None:
        """Draw a new goal for these worlds."""
        sums = (self.odds(guesses, worlds) if odds is None else odds).cumsum(axis=1)
        choice = (sums < self.chance.random((len(sums), 1)) * sums[:, -1:]).sum(axis=1)
        wells = self.nav.wells
        hearth = np.where(choice == wells, guesses.home[worlds], self.my_hearth)
        guesses.goal[worlds] = np.where(choice < wells, choice, hearth)

    def _spawn(self, guesses: Guesses, ticks: float) -> None:
        stock = guesses.stock + self.spawn_rate * ticks
        guesses.stock = np.minimum(stock, self.numbers.well_capacity)

    def _visit_wells(self, guesses: Guesses, left: Array, tiles: int) -> Array:
        """After so many tiles' time. Returns the worlds in which it is done with its well."""
        reach = max(tiles / 2, 1)
        in_sight = (left <= self.numbers.sight_tiles) & (guesses.goal < self.nav.wells)
        (near,) = in_sight.nonzero()
        stock, roll = guesses.stock[near, guesses.goal[near]], self.chance.random(len(near))
        there = left[near] <= reach
        self.pick_up(guesses, near, there * np.ceil(stock - roll / 2).astype(int))
        # One that waits at wells is not put off by an empty one either.
        waits = self.habits.patience * TICK_RATE / self.ticks_a_tile
        restless = self.chance.random(len(near)) * (waits + tiles) < tiles
        emptied = there | (restless & (roll < reach * _GIVING_UP * (1 - stock)))
        guesses.stock[near[emptied], guesses.goal[near[emptied]]] = 0
        laden = self._homing[np.minimum(guesses.carried[near], len(self._homing) - 1)] > 0.5
        leaving: Array = near[emptied & (restless | laden)]
        return leaving
