"""A weighted set of guessed worlds: a particle filter, with one row for each hearth site.

Rows are resampled apart, so that chance alone never loses a site. The weight of a row is the
posterior of its site.
"""

import numpy as np

from peip_agents.duel.tactician.dynamics import Guesses
from peip_agents.duel.tactician.navigation import TILES, Array, NavGrid

_A_ROW = 64
_STRAY = 0.03  # the weight left to a world that had the opponent in the wrong place


class ParticleFilter:
    def __init__(self, nav: NavGrid, stock: Array, chance: np.random.Generator) -> None:
        rows = len(nav.sites)
        count = rows * _A_ROW
        self.guesses = Guesses(
            tile=np.full(count, nav.tiles[-1]),
            lane=np.arange(count) % 2,
            goal=np.zeros(count, int),
            home=np.repeat(nav.sites, _A_ROW),
            carried=np.zeros(count, int),
            stock=np.tile(stock.astype(float), (count, 1)),
        )
        self.sites = np.full(rows, 1 / rows)
        self._within = np.full((rows, _A_ROW), 1 / _A_ROW)
        self._chance = chance

    @property
    def weights(self) -> Array:
        weights: Array = (self._within * self.sites[:, None]).ravel()
        return weights

    def grid(self) -> Array:
        """The probability of each tile."""
        return np.bincount(self.guesses.tile, self.weights, TILES)

    def sample(self, count: int) -> Guesses:
        sums = self.weights.cumsum()
        marks = (np.arange(count) + self._chance.random()) / count * sums[-1]
        return self.guesses.picked(sums.searchsorted(marks))

    def weigh(self, likelihood: Array, trust: float) -> None:
        """`trust` tempers what this says of the sites: the model of the opponent is only rough."""
        within = self._within * likelihood.reshape(self._within.shape)
        fits = within.sum(axis=1)
        self._within = within / fits[:, None]
        self.weigh_sites(fits**trust)

    def weigh_sites(self, likelihood: Array) -> None:
        sites = self.sites * likelihood
        if total := sites.sum():
            self.sites = sites / total

    def confine(self, tiles: Array, likely: Array, trust: float) -> None:
        """It is on one of these tiles. Worlds that had it elsewhere are moved to a likely one."""
        fits = tiles[self.guesses.tile]
        (strays,) = (~fits).nonzero()
        if len(strays) and tiles.any():
            self.weigh(np.where(fits, 1, _STRAY), trust)
            (spots,) = (both if (both := tiles & likely).any() else tiles).nonzero()
            self.guesses.tile[strays] = spots[self._chance.integers(len(spots), size=len(strays))]

    def settle(self, home: int) -> None:
        """The hearth is found, so from now on every row stands for the same site."""
        guesses = self.guesses = self.sample(len(self.guesses.tile))
        guesses.goal[guesses.goal == guesses.home] = home
        guesses.home[:] = home
        self._within.fill(1 / _A_ROW)
        self.sites.fill(1 / len(self.sites))

    def resample(self) -> None:
        if (self._within**2).sum(axis=1).max() > 2 / _A_ROW:  # under half of a row still counts
            marks = (np.arange(self._within.size) + self._chance.uniform(0.01, 0.99)) / _A_ROW
            self.guesses = self.guesses.picked(self._within.ravel().cumsum().searchsorted(marks))
            self._within.fill(1 / _A_ROW)
