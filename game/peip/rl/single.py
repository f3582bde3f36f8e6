"""A game as a Gymnasium environment: the caller plays one seat, and agents play the rest."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.envs.registration import EnvSpec, registry
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from peip.errors import BadInput
from peip.game import AnyGame
from peip.lineup import as_game
from peip.plain import listed, whole_number
from peip.referee.seating import seat_number
from peip.registry import entry_for
from peip.rl.arrays import Arrays
from peip.rl.episodes import Episodes, Outcome
from peip.rl.learner import Info
from peip.rl.screen import Size
from peip.rl.setup import Opponent, ProfileName, Setup
from peip.teams import opponents_of, partners_of


def single_env(
    game: str | AnyGame,
    *,
    opponent: Opponent | Sequence[Opponent] | None = None,
    profile: ProfileName = "open-cognition",
    opponent_profile: ProfileName = "human-like",
    partner: Opponent | Sequence[Opponent] | None = None,
    partner_profile: ProfileName = "human-like",
    seat: int = 0,
    rules: Mapping[str, object] | None = None,
    arrays: type[Arrays] | None = None,
    pixels: bool | Size = False,
    render_mode: str | None = None,
) -> "SingleGame":
    """Opponent and partner default to the reference agent. docs/rl.md describes the arguments."""
    arguments = dict(locals())
    game = as_game(game)
    seat = seat_number(seat, game.seats, game.name)
    agents = others_of(game, seat, opponent, partner)
    profiles = by_seat(game, seat, profile, opponent_profile, partner_profile)
    env = SingleGame(Setup(game, profiles, agents, rules, arrays, pixels, render_mode))
    env.spec = _registered_spec(game, arguments)
    return env


def others_of(game: AnyGame, seat: int, opponent: object, partner: object) -> dict[int, Opponent]:
    """Who plays each other seat."""
    partners = partners_of(game, seat)
    if any(listed(partner)) and not partners:
        raise BadInput(f"seat {seat} of {game.name} plays alone; leave out `partner`")
    agents = _seated("opponent", opponent, opponents_of(game, seat), game, game.reference_agent)
    usual_partner = game.reference_agent or listed(opponent)[0]
    return agents | _seated("partner", partner, partners, game, usual_partner)


def by_seat(
    game: AnyGame, seat: int, own: ProfileName, opponents: ProfileName, partners: ProfileName
) -> list[ProfileName]:
    own_team = dict.fromkeys(partners_of(game, seat), partners) | {seat: own}
    return [own_team.get(each, opponents) for each in range(game.seats)]


def _seated(
    role: str, given: object, seats: Sequence[int], game: AnyGame, usual: Opponent | None
) -> dict[int, Opponent]:
    agents = [each or usual for each in listed(given)]
    if len(agents) == 1:
        agents *= len(seats)
    elif not agents or len(agents) != len(seats):
        raise BadInput(
            f"`{role}` lists {len(agents)}, but {game.name} seats {len(seats)}; "
            "give one for all, or one for each"
        )
    seated = {seat: who for seat, who in zip(seats, agents, strict=True) if who is not None}
    if len(seated) < len(seats):
        raise BadInput(f"{game.name} has no reference agent; name an `opponent`")
    return seated


def _registered_spec(game: AnyGame, arguments: dict[str, Any]) -> EnvSpec:
    """The spec makes this environment again. Its id alone makes the game's default one."""
    name = re.sub(r"[^\w.-]+", "-", game.name)  # an id has one slash, and a colon names a module
    spec = EnvSpec(f"peip/{name}-v{game.version}", "peip.rl:single_env", kwargs=arguments)
    no_default = {"game": arguments["game"]}
    if game.reference_agent is None:
        no_default |= {name: arguments[name] for name in ("opponent", "partner")}
    if entry_for("peip.arrays", game) is None:
        no_default["arrays"] = arguments["arrays"]
    registry[spec.id] = replace(spec, kwargs=no_default)  # `register` would warn the second time
    return spec


class SingleGame(Env[Any, Any]):
    def __init__(self, setup: Setup) -> None:
        self.metadata = setup.metadata()
        self.render_mode = setup.render_mode
        (self._seat,) = setup.learners
        self.observation_space, self.action_space = setup.spaces[self._seat]
        self._episodes = Episodes(setup)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Info]:
        seed = None if seed is None else whole_number(seed, "a seed", least=0)
        observation, info = self._episodes.reset(seed, options)[self._seat]
        super().reset(seed=seed)
        return observation, info

    def step(self, action: Any) -> Outcome:
        return self._episodes.step({self._seat: action})[self._seat]

    def action_masks(self) -> NDArray[np.bool_]:
        """The last `info["action_mask"]`, under the name that sb3-contrib looks for."""
        if not self._episodes.learners:
            raise ResetNeeded("there is no mask yet; call reset() first")
        if (mask := self._episodes.learners[self._seat].mask()) is None:
            raise BadInput("only Discrete and MultiDiscrete actions have a mask")
        return (np.concatenate(mask) if isinstance(mask, tuple) else mask).astype(bool)

    def render(self) -> Any:
        return self._episodes.render() if self.render_mode else None

    def close(self) -> None:
        self._episodes.close()
