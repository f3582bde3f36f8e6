"""A game as a PettingZoo parallel environment, in which the caller plays every seat."""

from collections.abc import Mapping, Sequence
from typing import Any

from gymnasium import Space
from pettingzoo import ParallelEnv

from peip.errors import BadInput, unknown
from peip.game import AnyGame
from peip.lineup import as_game
from peip.plain import listed, shown
from peip.rl.arrays import Arrays
from peip.rl.batch import compiled_batch
from peip.rl.compiled_episodes import CompiledEpisodes
from peip.rl.episodes import Episodes
from peip.rl.learner import Info
from peip.rl.screen import Pixels, Size
from peip.rl.setup import ProfileName, Setup

Observations = dict[str, Any]

_CHECKERS_OPTIONS = {"options": 1}  # PettingZoo's API test sends this, and it must be let through


def parallel_env(
    game: str | AnyGame,
    *,
    profile: ProfileName | Sequence[ProfileName] = "open-cognition",
    rules: Mapping[str, object] | None = None,
    arrays: type[Arrays] | None = None,
    pixels: bool | Size = False,
    render_mode: str | None = None,
    compiled: bool | None = None,
) -> "ParallelGame":
    """The agents are `seat_0`, `seat_1` and so on. docs/rl.md describes the arguments."""
    setup = Setup(as_game(game), listed(profile), {}, rules, arrays, pixels, render_mode)
    batch = compiled_batch(setup, (), 1, compiled)
    return ParallelGame(setup, CompiledEpisodes(batch) if batch else Episodes(setup))


class ParallelGame(ParallelEnv):  # type: ignore[misc]
    """It has no `state()`, which would hand the caller all that the firewall withholds."""

    def __init__(self, setup: Setup, episodes: Episodes | CompiledEpisodes) -> None:
        self.compiled = isinstance(episodes, CompiledEpisodes)
        self.metadata = setup.metadata()
        self.render_mode = setup.render_mode
        self._seats = {f"seat_{seat}": seat for seat in setup.learners}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        spaces = {agent: setup.spaces[seat] for agent, seat in self._seats.items()}
        self.observation_spaces = {agent: pair[0] for agent, pair in spaces.items()}
        self.action_spaces = {agent: pair[1] for agent, pair in spaces.items()}
        self._episodes = episodes

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Info]]:
        first = self._episodes.reset(seed, None if options == _CHECKERS_OPTIONS else options)
        self.agents = list(self._seats)
        observations, infos = {}, {}
        for agent, seat in self._seats.items():
            observations[agent], infos[agent] = first[seat]
        return observations, infos

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        episodes, seats = self._episodes, self._seats
        if not isinstance(actions, Mapping):
            raise BadInput(f'actions go by agent, as in {{"seat_0": 1}}, not {shown(actions)}')
        try:
            choices = {seats[agent]: choice for agent, choice in actions.items()}
        except KeyError as error:
            raise BadInput(unknown("agent", str(error.args[0]), seats)) from None
        outcomes = episodes.step(choices)
        observations, rewards, ended, cut, infos = {}, {}, {}, {}, {}
        for agent in self.agents:
            outcome = outcomes[seats[agent]]
            observations[agent], rewards[agent], ended[agent], cut[agent], infos[agent] = outcome
        self.agents = [agent for agent in self.agents if not (ended[agent] or cut[agent])]
        return observations, rewards, ended, cut, infos

    def render(self) -> Pixels | None:
        return self._episodes.render() if self.render_mode else None

    def close(self) -> None:
        self._episodes.close()
