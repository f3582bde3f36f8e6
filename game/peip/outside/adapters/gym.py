"""Gymnasium's games, with Atari, MiniGrid and Crafter among them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import gymnasium

from peip.errors import BadInput, printable, unknown
from peip.outside.adapters import crafter
from peip.outside.adapters.adapter import library, version_of_library
from peip.outside.adapters.families import gym_family
from peip.outside.adapters.farama import FaramaAdapter, as_json
from peip.outside.adapters.gym_spaces import legal_actions
from peip.outside.adapters.user_code import code_hash, import_users, load_function
from peip.outside.definition import Definition
from peip.outside.engine import Ending, Secret, Step, Told
from peip.outside.names import Source, script_of

_REGISTERED_BY = {
    r"ALE/|\w+NoFrameskip-": ("ale_py", "ale-py"),
    r"(MiniGrid|BabyAI)-": ("minigrid", "minigrid"),
}
_OF_RESET = "observation", "info"
_OF_STEP = "observation", "reward", "terminated", "truncated", "info"
_NO_RAM = "RAM is a privilege; leave out obs_type, and play under the profile oracle"


class GymAdapter(FaramaAdapter):
    def define(self, source: Source, given: Mapping[str, Any]) -> Definition:
        source, code = self._find(source, given.get("episode_limit"))
        self._reloads = source.is_atari  # a seeded reset loads the cartridge again
        if (arguments := given.get("arguments", {})).get("obs_type") == "ram":
            raise BadInput(_NO_RAM)
        self.renew(arguments)
        if not isinstance(env := self.env, gymnasium.Env):
            raise BadInput(f"it gave a {type(env).__name__}, and not a Gymnasium environment")
        self._has_masks = env.has_wrapper_attr("action_masks")
        package, known = gym_family(env, source.is_own_code)
        named = [("player", env.observation_space, env.action_space)]
        seats, cannot_show = self.settle(named, known, given)
        return Definition(
            source=source,
            settings=self.settings,
            seats=seats,
            library=package,
            library_version=version_of_library(package),
            code=code,
            has_ram=package == "ale-py",
            cannot_show=cannot_show,
        )

    def reset(self, seed: int, drawn: Sequence[int] = ()) -> Step:
        if not (self._reloads and self.env.render_mode == self._mode):
            self.renew(self.settings.arguments)
        self._observation, self._info = _values(self.env.reset(seed=seed), "reset", _OF_RESET)
        self.start_scoring(1)
        self._ending: Ending | None = None
        return self.report([0])

    def step(self, actions: Mapping[int, Any]) -> Step:
        action = self.action_spaces[0].restore(actions[0])
        self._observation, reward, terminated, truncated, self._info = _values(
            self.env.step(action), "step", _OF_STEP
        )
        self.reward(0, reward)
        self._ending = "terminated" if terminated else "truncated" if truncated else None
        return self.report([] if self._ending else [0])

    def observation(self, seat: int) -> Any:
        return self._observation

    def told(self, seat: int) -> Told:
        masking = self.env if self._has_masks else None
        legal = legal_actions(self.action_spaces[0], self._observation, self._info, masking)
        return Told(self.agents_input(0), legal, self._ending)

    def secret(self, seat: int, kind: Secret) -> Any:
        return as_json(self.env.unwrapped.ale.getRAM() if kind == "ram" else self._info)

    def _find(self, source: Source, limit: int | None) -> tuple[Source, str]:
        """Sets `make`. Returns the source under its whole name, and the hash of any code."""
        if script_of(source.target):
            found = load_function(source.target)
            self.make = found.function
            return source, code_hash(found.module)
        module, _, name = source.target.rpartition(":")
        own = module not in ("", "ale_py", "minigrid", "crafter")
        imported = import_users(module) if own else None
        if imported and name not in gymnasium.registry and hasattr(imported, name):
            self.make = load_function(source.target).function
        else:
            name = _whole_id(name)
            self.make = partial(_make, name, limit)
        whole = Source("gym", f"{module}:{name}" if own else name)
        return whole, code_hash(imported) if imported else ""


def _values(returned: Any, method: str, names: Sequence[str]) -> Any:
    if not (isinstance(returned, tuple | list) and len(returned) == len(names)):
        raise BadInput(f"its {method} must return ({', '.join(names)}), as Gymnasium's games do")
    return returned


def _whole_id(name: str) -> str:
    """With no version, it is the latest."""
    for pattern, needed in _REGISTERED_BY.items():
        if re.match(pattern, name):
            _register(library(*needed))
    if name not in gymnasium.registry:
        for module, _ in _REGISTERED_BY.values():
            with suppress(ImportError):
                _register(import_module(module))
        for each, reward in crafter.IDS.items():
            entry = partial(crafter.Crafter, reward=reward)
            gymnasium.registry.setdefault(
                each,
                gymnasium.envs.registration.EnvSpec(each, entry, max_episode_steps=crafter.STEPS),
            )
    known = gymnasium.registry
    versions = [each for each in known if re.fullmatch(rf"{re.escape(name)}(-v\d+)?", each)]
    if not versions and f"ALE/{name}" in known:
        raise BadInput(f'did you mean "gym:ALE/{name}"?')
    if not versions:
        raise BadInput(f"{unknown('id', name, known)} (for another package's, write gym:MODULE:ID)")
    return str(max(versions, key=lambda each: (each == name, known[each].version or 0)))


def _register(module: Any) -> None:
    """Importing it has done so. ALE would also print a banner for each game."""
    if module.__name__ == "ale_py":
        module.ALEInterface.setLoggerMode(module.LoggerMode.Error)


def _make(name: str, limit: int | None, render_mode: str | None, **arguments: Any) -> Any:
    options: dict[str, Any] = {"render_mode": render_mode} if render_mode else {}
    if limit and gymnasium.spec(name).max_episode_steps:
        options["max_episode_steps"] = limit
    try:
        return gymnasium.make(name, disable_env_checker=True, **options | arguments)
    except gymnasium.error.DependencyNotInstalled as error:
        raise BadInput(printable(error, 200)) from None
