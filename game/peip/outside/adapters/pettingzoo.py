"""PettingZoo's games, turn-based and parallel."""

import pkgutil
import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

import pettingzoo

from peip.errors import BadInput, quoted, unknown
from peip.outside.adapters.adapter import version_of_library
from peip.outside.adapters.families import pettingzoo_family
from peip.outside.adapters.farama import FaramaAdapter, as_json
from peip.outside.adapters.gym_spaces import legal_actions
from peip.outside.adapters.poker import IN_WORDS
from peip.outside.adapters.user_code import code_hash, import_users, load_function
from peip.outside.definition import MOST_SEATS, Definition
from peip.outside.engine import Ending, Secret, Step, Told
from peip.outside.names import Source
from peip.plain import single

_FAMILIES = ("classic", "butterfly", "sisl", "atari")


class PettingZooAdapter(FaramaAdapter):
    def define(self, source: Source, given: Mapping[str, Any]) -> Definition:
        source, code = self._find(source)
        self.renew(arguments := given.get("arguments", {}))
        if not isinstance(env := self.env, pettingzoo.AECEnv | pettingzoo.ParallelEnv):
            raise BadInput(f"it gave a {type(env).__name__}, and not a PettingZoo environment")
        self._parallel = isinstance(env, pettingzoo.ParallelEnv)
        self._agents = list(getattr(env, "possible_agents", ()))
        if not 0 < len(self._agents) <= MOST_SEATS:
            raise BadInput(f"its possible_agents must list from 1 to {MOST_SEATS} agents")
        known = {} if source.is_own_code else pettingzoo_family(source.target, arguments)
        if known and (words := IN_WORDS.get(source.target.rpartition(".")[2])):
            self.in_words, known["person"] = words, ("text", "score", "legal_actions")
        if not self._parallel:
            if given.get("tick_rate"):
                raise BadInput("its players take turns, so it can have no tick_rate")
            known["tick_rate"] = None
        named = [(str(a), env.observation_space(a), env.action_space(a)) for a in self._agents]
        seats, cannot_show = self.settle(named, known, given)
        return Definition(
            source=source,
            settings=self.settings,
            seats=seats,
            library="pettingzoo",
            library_version=version_of_library("pettingzoo"),
            code=code,
            cannot_show=cannot_show,
        )

    def reset(self, seed: int, drawn: Sequence[int] = ()) -> Step:
        self.renew(self.settings.arguments)
        self.start_scoring(len(self._agents))
        self._observations: dict[int, Any] = {}  # the last that each seat had
        self._collected = [0] * len(self._agents)  # of each seat's reward since its last turn
        self._infos: dict[int, Any] = {}
        self._endings: dict[int, Ending] = {}
        told = self.env.reset(seed=seed)
        return self._after_all(*told) if self._parallel else self._next_turn()

    def step(self, actions: Mapping[int, Any]) -> Step:
        moves = {self._agents[n]: self.action_spaces[n].restore(a) for n, a in actions.items()}
        if not self._parallel:
            self.env.step(*moves.values())
            return self._next_turn()
        observations, rewards, terminations, truncations, infos = self.env.step(moves)
        for seat, agent in enumerate(self._agents):
            self.reward(seat, rewards.get(agent, 0))
            self._note_ending(seat, terminations.get(agent), truncations.get(agent))
        return self._after_all(observations, infos)

    def observation(self, seat: int) -> Any:
        agent = self._agents[seat]
        if not self._parallel and seat not in self._observations and agent in self.env.agents:
            self._observations[seat] = self.env.observe(agent)
        return self._observations.get(seat)

    def told(self, seat: int) -> Told:
        if (observation := self.observation(seat)) is None:
            return Told(None, None, self._endings.get(seat))
        legal = legal_actions(self.action_spaces[seat], observation, self._infos.get(seat))
        return Told(self.agents_input(seat), legal, self._endings.get(seat))

    def secret(self, seat: int, kind: Secret) -> Any:
        return as_json(self._infos.get(seat, {}))

    def _after_all(self, observations: Mapping[Any, Any], infos: Mapping[Any, Any]) -> Step:
        for seat, agent in enumerate(self._agents):
            if agent in observations:
                self._observations[seat], self._infos[seat] = observations[agent], infos.get(agent)
        live = (n for n, agent in enumerate(self._agents) if agent in self.env.agents)
        return self.report([seat for seat in live if seat not in self._endings])

    def _next_turn(self) -> Step:
        """An agent that is done has one more turn, to collect its reward with no action."""
        self._observations = {n: o for n, o in self._observations.items() if n in self._endings}
        while self.env.agents:
            seat = self._agents.index(self.env.agent_selection)
            self._observations[seat], reward, *ended, self._infos[seat] = self.env.last()
            self._collect(seat, reward)
            self._collected[seat] = 0
            self._note_ending(seat, *ended)
            if seat not in self._endings:
                # What the others have earned counts now, in case the match is stopped here.
                for agent in self.env.agents:
                    if (other := self._agents.index(agent)) != seat:
                        self._collect(other, self.env._cumulative_rewards.get(agent, 0))
                return self.report([seat])
            self.env.step(None)
        return self.report([])

    def _collect(self, seat: int, since_its_turn: Any) -> None:
        self.reward(seat, single(since_its_turn) - self._collected[seat])
        self._collected[seat] = single(since_its_turn)

    def _note_ending(
        self, seat: int, terminated: object = False, truncated: object = False
    ) -> None:
        if terminated or truncated:
            self._endings[seat] = "terminated" if terminated else "truncated"

    def _find(self, source: Source) -> tuple[Source, str]:
        """Sets `make`. Returns the source under its whole name, and the hash of any code."""
        if ":" in source.target or source.target.endswith(".py"):
            found = load_function(source.target)
            self.make = found.function
            return source, code_hash(found.module)
        own = _own_module(source.target)
        try:
            module = import_module(own) if own else import_users(source.target)
        except ModuleNotFoundError as error:
            mend = f': pip install "pettingzoo[{own.split(".")[1]}]"' if own else ""
            raise BadInput(f"it needs {quoted(error.name)}{mend}") from None
        except BadInput as error:
            raise BadInput(f"{error}. {unknown('game', source.target, _own_modules())}") from None
        if not (make := getattr(module, "parallel_env", None) or getattr(module, "env", None)):
            raise BadInput("that module has neither env nor parallel_env")
        self.make = make
        return Source(source.kind, own or source.target), "" if own else code_hash(module)


def _own_modules() -> dict[str, str]:
    """The library's own games, by the last part of the name of each."""
    return {
        module.name: f"pettingzoo.{family}.{module.name}"
        for family in _FAMILIES
        for module in pkgutil.iter_modules([f"{pettingzoo.__path__[0]}/{family}"])
        if re.fullmatch(r"\w+_v\d+", module.name)
    }


def _own_module(target: str) -> str | None:
    """It takes `tictactoe_v3`, `classic.tictactoe_v3` and `classic/tictactoe-v3` as well."""
    *folders, name = re.split(r"[./]", target.replace("-", "_"))
    if not set(folders) <= {"pettingzoo", *_FAMILIES}:
        return None
    if name not in (known := _own_modules()) and folders:
        raise BadInput(unknown("PettingZoo game", name, known))
    return known.get(name)
