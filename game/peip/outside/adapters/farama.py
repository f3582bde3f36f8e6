"""What Gymnasium's and PettingZoo's games have in common: render modes, `info` and spaces."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from inspect import signature
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peip.errors import BadInput, describe_error
from peip.outside import spaces
from peip.outside.adapters.adapter import Adapter, settings_of
from peip.outside.adapters.defaults import usual_settings
from peip.outside.adapters.gym_spaces import from_gym
from peip.outside.definition import SeatSpaces
from peip.outside.engine import Screen
from peip.outside.packing import Packed, listed_or_packed
from peip.outside.showing import as_screen, is_picture, texts_in, why_unreadable
from peip.plain import shown

_MODES = {"render": "rgb_array", "text": "ansi"}
_MOST_DEPTH = 8  # of an `info`


class FaramaAdapter(Adapter):
    env: Any = None
    make: Callable[..., Any]  # it takes `render_mode` and the arguments
    seats: tuple[SeatSpaces, ...]  # with the library's own observations, whatever the agent gets
    in_words: Callable[[Any], str] | None = None  # a seat's text, from its observation
    _mode: str | None = None

    @abstractmethod
    def observation(self, seat: int) -> Any:
        """The library's own."""

    def environment(self) -> Any:
        return self.env

    def renew(self, arguments: Mapping[str, Any]) -> None:
        """A new one for each episode, since a game may carry something over a reset."""
        with suppress(Exception):
            self.env.close()
        parameters = signature(self.make).parameters.values()
        takes_mode = any(p.name == "render_mode" or p.kind is p.VAR_KEYWORD for p in parameters)
        mode = {"render_mode": self._mode} if takes_mode else {}
        self.env = self.make(**mode, **deepcopy(arguments))

    def settle(
        self,
        named: Sequence[tuple[str, Any, Any]],
        known: Mapping[str, Any],
        given: Mapping[str, Any],
    ) -> tuple[tuple[SeatSpaces, ...], str | None]:
        """Work out the settings from each seat's name and spaces, and try the display.

        Returns the seats as agents have them, and why a person cannot be shown it, if so.
        """
        self.seats = tuple(
            SeatSpaces(name, from_gym(seen, "observation"), from_gym(done, "action"))
            for name, seen, done in named
        )
        self.action_spaces = [seat.action for seat in self.seats]
        self.settings = settings_of(usual_settings(self.env, self.seats, known, given), given)
        person, agent = self.settings.person, self.settings.agent
        if agent == "information_state":
            raise BadInput("only OpenSpiel has an information_state; use agent: observation")
        rendered = {*person, agent} - ({"text"} if self.in_words else set())
        if len(modes := {_MODES[each] for each in rendered if each in _MODES}) > 1:
            raise BadInput("a game has one render mode; choose between render and text")
        self._mode = next(iter(modes), None)
        try:
            self.reset(0)
            self.screen(0)
            trouble = why_unreadable(self.observation(0)) if "observation" in person else None
        except Exception as error:
            if agent in _MODES or not self._mode:
                raise
            cause = str(error) if isinstance(error, BadInput) else describe_error(error)
            trouble, self._mode = f"it cannot render ({cause})", None
            self.reset(0)
        if not {*_MODES, "observation"} & set(person):
            trouble = "it cannot render"
        return tuple(map(self._for_agents, self.seats)), trouble

    def agents_input(self, seat: int) -> Any:
        if self.settings.agent == "text" and self.in_words:
            return self.in_words(self.observation(seat))
        if self.settings.agent in _MODES:
            return self._render()
        return self.seats[seat].observation.restore(self.observation(seat))

    def screen(self, seat: int) -> Screen:
        if (own := self.observation(seat)) is not None:
            own = self.seats[seat].observation.restore(own)
        person = self.settings.person
        listed = (
            as_screen(own) if "observation" in person else Screen(text="\n".join(texts_in(own)))
        )
        if "text" in person and self.in_words:
            listed = Screen(listed.picture, f"{self.in_words(own)}\n{listed.text}".strip("\n"))
        if not any(_MODES.get(each) == self._mode for each in person if self._mode):
            return listed
        if isinstance(rendered := self._render(), str):
            return Screen(listed.picture, f"{rendered}\n{listed.text}".strip("\n"))
        return Screen(Packed.of(rendered), listed.text)

    def _render(self) -> NDArray[Any] | str:
        rendered = self.env.render()
        if isinstance(rendered, str):
            return rendered
        if is_picture(rendered, least=1):
            return np.array(rendered)
        raise BadInput(f"in the mode {self._mode}, render() gave {shown(rendered)}")

    def _for_agents(self, seat: SeatSpaces) -> SeatSpaces:
        if self.settings.agent not in _MODES:
            return seat
        if isinstance(rendered := self.agents_input(0), str):
            return SeatSpaces(seat.name, spaces.Text(), seat.action)
        return SeatSpaces(seat.name, spaces.Box(rendered.shape, "uint8", 0, 255), seat.action)


def as_json(value: Any, depth: int = 0) -> Any:
    """An `info`, which may hold anything. What is not data is given by the name of its type."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return listed_or_packed(value)
    if isinstance(value, np.generic):
        return as_json(value.item(), depth)
    if isinstance(value, Mapping) and depth < _MOST_DEPTH:
        return {str(key): as_json(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple) and depth < _MOST_DEPTH:
        return [as_json(each, depth + 1) for each in value]
    plain = value is None or type(value) in (bool, int, float, str)
    return value if plain else type(value).__name__
