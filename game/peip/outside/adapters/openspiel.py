"""OpenSpiel's games, sequential and simultaneous. Chance moves are made here, from the seed."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

import numpy as np
import pyspiel

from peip.errors import BadInput, printable, unknown
from peip.outside import spaces
from peip.outside.adapters.adapter import Adapter, settings_of, version_of_library
from peip.outside.adapters.families import OPENSPIEL_GOALS
from peip.outside.definition import MOST_SEATS, MOST_TICKS, Definition, SeatSpaces
from peip.outside.engine import CHANCE, Screen, Secret, Step, Told
from peip.outside.names import Source
from peip.outside.showing import as_screen, why_unreadable

_Type = pyspiel.GameType
_WHOSE = re.compile(r"^Player: \d+ Action: ")
_BRACKETS = re.compile(r"(\[[^][]*\])+")
_MOST_NAMED = 5000  # legal actions at one turn; past that, a person gets their numbers
_ROUNDS_OF_ALL = 4  # max_game_length counts decisions, and some games count them by the round


class OpenSpielAdapter(Adapter):
    def define(self, source: Source, given: Mapping[str, Any]) -> Definition:
        source = Source(source.kind, source.target.replace(" ", "").removesuffix("()"))
        self._parameters = _parameters(source.target) | given.get("arguments", {})
        self._game = game = _load(self._parameters)
        self._type = kind = game.get_type()
        if kind.dynamics == _Type.Dynamics.MEAN_FIELD:
            raise BadInput("it is a mean-field game, which a population plays and no seat does")
        if game.num_distinct_actions() < 1:
            raise BadInput("its actions are structures with no numbers, which is not supported")
        if game.num_players() > MOST_SEATS:
            raise BadInput(f"it has more than {MOST_SEATS} players")
        if given.get("tick_rate") and kind.dynamics != _Type.Dynamics.SIMULTANEOUS:
            raise BadInput("its players take turns, so it can have no tick_rate")
        self._hidden = kind.information != _Type.Information.PERFECT_INFORMATION
        offered = self._inputs()
        length = max(game.max_game_length(), 1) * game.num_players() * _ROUNDS_OF_ALL
        usual = {
            "title": kind.long_name,
            "goal": OPENSPIEL_GOALS.get(kind.short_name, "") if len(self._parameters) == 1 else "",
            "person": ("text", "score", "legal_actions"),
            "agent": next(iter(offered)),
            "episode_limit": min(length, MOST_TICKS),
        }
        self.settings = settings = settings_of(usual, given)
        if settings.agent not in offered:
            raise BadInput(f"its agents can have {' or '.join(offered)}, but no {settings.agent}")
        self._space = offered[settings.agent]
        if "render" in settings.person:
            raise BadInput("OpenSpiel has no render; give the person text")
        trouble = None
        if "observation" in settings.person:
            if settings.agent != "observation":
                raise BadInput("to show a person the observation, give the agent it too")
            trouble = why_unreadable(np.empty(getattr(self._space, "shape", 0)))
        elif "text" not in offered:
            trouble = "it has no text for a player"
        actions = spaces.Discrete(game.num_distinct_actions())
        self._sampled = kind.chance_mode == _Type.ChanceMode.SAMPLED_STOCHASTIC
        return Definition(
            source=source,
            settings=settings,
            seats=tuple(
                SeatSpaces(f"player {n}", self._space, actions) for n in range(game.num_players())
            ),
            library="open_spiel",
            library_version=version_of_library("open_spiel"),
            has_info=self._hidden,
            may_hide=self._hidden,
            lists_chance=not self._sampled,
            cannot_show=trouble,
        )

    def environment(self) -> Any:
        return self._state

    def reset(self, seed: int, drawn: Sequence[int] = ()) -> Step:
        if self._sampled and "rng_seed" in self._type.parameter_specification:
            self._game = _load({"rng_seed": seed % 2**31} | self._parameters)
        self._state = self._game.new_initial_state()
        # As OpenSpiel's own RL environment has it, which takes no longer seed than 32 bits.
        self._chance = np.random.RandomState(seed if seed < 2**32 else divmod(seed, 2**32))
        self._wanted = iter(drawn)
        self.start_scoring(self._game.num_players())
        self._last_moves: dict[int, str] = {}
        return self._play_chance()

    def step(self, actions: Mapping[int, Any]) -> Step:
        state = self._state
        if not self._hidden:
            self._last_moves |= {n: state.action_to_string(n, int(a)) for n, a in actions.items()}
        if state.is_simultaneous_node():
            state.apply_actions([int(actions.get(seat, 0)) for seat in range(len(self.scores))])
        else:
            state.apply_action(int(actions[state.current_player()]))
        return self._play_chance()

    def told(self, seat: int) -> Told:
        ending: Any = "terminated" if self._state.is_terminal() else None
        return Told(self._input(seat), tuple(self._legal(seat)) or None, ending)

    def screen(self, seat: int) -> Screen:
        legal = self._legal(seat) if "legal_actions" in self.settings.person else []
        named = legal if len(legal) <= _MOST_NAMED else []
        names = tuple(_WHOSE.sub("", self._state.action_to_string(seat, each)) for each in named)
        parts = [self._text(seat)] if "text" in self.settings.person else []
        if "observation" in self.settings.person:
            parts.append(as_screen(self._input(seat)).text)
        return Screen(None, "\n\n".join(parts), names)

    def secret(self, seat: int, kind: Secret) -> Any:
        return {"state": str(self._state), "history": self._state.history()}

    def resample(self, seat: int, seed: int) -> list[tuple[int, int]] | None:
        if self._sampled or not self._hidden or self._type.dynamics != _Type.Dynamics.SEQUENTIAL:
            return None
        try:
            twin = self._state.resample_from_infostate(seat, np.random.default_rng(seed).random)
        except pyspiel.SpielError:  # most games have no resampler
            return None
        return [(max(move.player, CHANCE), move.action) for move in twin.full_history()]

    def _inputs(self) -> dict[str, spaces.Space]:
        """What its agents can get, the default first."""
        game, kind, found = self._game, self._type, dict[str, spaces.Space]()
        tensors = {
            "information_state": (
                kind.provides_information_state_tensor,
                game.information_state_tensor_shape,
            ),
            "observation": (kind.provides_observation_tensor, game.observation_tensor_shape),
        }
        for name in tensors if self._hidden else reversed(tensors):
            provided, shape = tensors[name]
            try:
                if provided:
                    found[name] = spaces.Box((int(np.prod(shape())),), "float32")
            except pyspiel.SpielError:  # it says that it has one, and has not
                continue
        if kind.provides_observation_string or kind.provides_information_state_string:
            found["text"] = spaces.Text()
        if not found:
            raise BadInput("it gives a player no observation of any kind")
        return found

    def _input(self, seat: int) -> Any:
        match self.settings.agent:
            case "information_state":
                return self._space.restore(self._state.information_state_tensor(seat))
            case "observation":
                return self._space.restore(self._state.observation_tensor(seat))
        return self._text(seat)

    def _text(self, seat: int) -> str:
        """The present, and then the past where some of it is hidden."""
        kind, state, parts = self._type, self._state, []
        if kind.provides_observation_string:
            parts.append(state.observation_string(seat).rstrip())
        if kind.provides_information_state_string and (self._hidden or not parts):
            past = state.information_state_string(seat).rstrip()
            parts = [past] if parts and parts[0] in past else [*parts, past]
        if parts and all(map(_BRACKETS.fullmatch, parts)):  # as poker has it: a line for each
            parts = ["\n".join(dict.fromkeys(re.findall(r"\[([^][]*)\]", "".join(parts))))]
        moves = [
            f"Player {n} last played {move}" for n, move in self._last_moves.items() if n != seat
        ]
        return "\n\n".join(filter(None, [*parts, "\n".join(moves)]))

    def _legal(self, seat: int) -> list[int]:
        return [] if self._state.is_terminal() else list(self._state.legal_actions(seat))

    def _play_chance(self) -> Step:
        state, drawn = self._state, list[Any]()
        while state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            by_chance = outcomes[self._chance.choice(len(odds), p=np.divide(odds, sum(odds)))]
            wanted = next(self._wanted, None)
            drawn.append(wanted if wanted in outcomes else by_chance)
            state.apply_action(drawn[-1])
        if state.is_terminal() or self._type.reward_model == _Type.RewardModel.REWARDS:
            for seat, total in enumerate(state.returns()):
                self.reward(seat, total - self.scores[seat])
                self.scores[seat] = total  # free of the rounding in that difference
        if state.is_terminal():
            return self.report([], drawn)
        if state.is_simultaneous_node():
            return self.report([n for n in range(len(self.scores)) if self._legal(n)], drawn)
        if not self._legal(seat := state.current_player()):
            raise BadInput("it lists no legal action for the player to move")
        return self.report([seat], drawn)


def _parameters(text: str) -> dict[str, Any]:
    name = re.split(r"\W", text)[0]
    if "python_" in text:
        import_module("open_spiel.python.games")  # which registers them
    if name not in pyspiel.registered_names():
        raise BadInput(unknown("OpenSpiel game", name, pyspiel.registered_names()))
    try:
        return dict(pyspiel.game_parameters_from_string(text))
    except pyspiel.SpielError as error:
        raise BadInput(printable(error, 300)) from None


def _load(parameters: Mapping[str, Any]) -> Any:
    others = {key: value for key, value in parameters.items() if key != "name"}
    try:
        return pyspiel.load_game(parameters["name"], others)
    except (pyspiel.SpielError, TypeError) as error:
        raise BadInput(printable(str(error).strip().replace("\n", " "), 300)) from None
