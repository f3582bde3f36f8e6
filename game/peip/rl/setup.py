"""What an environment was asked for, checked once and then kept for every episode."""

import warnings
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from peip.agent import Agent, Briefing
from peip.chance import Seed
from peip.errors import BadInput, unknown
from peip.game import AnyGame
from peip.lineup import Lineup
from peip.plain import listed, shown, single, whole_if_it_is
from peip.profiles.loading import load_profile
from peip.referee.match import Match
from peip.referee.observation_firewall import observation_rate
from peip.referee.player import Identity, Player
from peip.referee.seating import rule_numbers, unheld_limits
from peip.rl.arrays import Arrays, load_arrays
from peip.rl.learner import Learner
from peip.rl.screen import Screen, Size
from peip.view_loading import load_view

ProfileName = str | PathLike[str]
Opponent = str | type[Agent]

_LEARNER = Identity(name="learner", version="", kind="agent", isolation="in-process")
_CALLER = "the caller of an environment; play the policy as an agent for that"


class Setup:
    def __init__(
        self,
        game: AnyGame,
        profiles: Sequence[ProfileName],
        opponents: Mapping[int, Opponent],
        rules: Mapping[str, object] | None,
        arrays: type[Arrays] | None,
        pixels: bool | Size,
        render_mode: str | None,
    ) -> None:
        if (render_mode := single(render_mode)) not in (None, "rgb_array"):
            raise BadInput(unknown("render mode", str(render_mode), ["rgb_array"]))
        self.game = game
        self.render_mode = render_mode
        if any(isinstance(opponent, Agent) for opponent in opponents.values()):
            raise BadInput("each episode needs a new opponent, so give a subclass of peip.Agent")
        loaded = [load_profile(single(profile), game=game) for profile in profiles]
        players = [opponents.get(seat, _LEARNER) for seat in range(game.seats)]
        self.lineup = Lineup.of(game, players, loaded)
        self.learners = self.lineup.kept_seats
        for seat in self.learners:
            if warning := unheld_limits(self.lineup.entries[seat].profile, _CALLER):
                warnings.warn(warning, stacklevel=3)
        self._numbers = rule_numbers(game, rules)
        self._arrays = arrays or load_arrays(game)
        self._pixels = _pixel_size(game, pixels)
        self._rendered = self.learners[0] if render_mode else None

        # A match that is never played: it tells the sizes, and finds bad input before any reset.
        self._trial = self.match(Seed.of(None), self.lineup.hire())

    def metadata(self) -> dict[str, Any]:
        profiles = (self.lineup.entries[seat].profile for seat in self.learners)
        rates = [observation_rate(self.game, profile) or 1 for profile in profiles]
        name = f"{self.game.name}_v{self.game.version}"
        return {"name": name, "render_modes": ["rgb_array"], "render_fps": max(rates)}

    def spaces(self, seat: int) -> tuple[Box, Discrete[np.int64]]:
        arrays = self._arrays(self._trial.briefing(seat))
        actions: Discrete[np.int64] = Discrete(len(arrays.actions))
        if self._pixels:
            width, height = self._pixels
            return Box(0, 255, (height, width, 3), np.uint8), actions
        return Box(-1, 1, (arrays.size,), np.float32), actions

    def match(self, seed: Seed, players: Mapping[int, Player]) -> Match:
        return Match(self.game, seed, self.lineup.seats(players), self._numbers)

    def learner(self, briefing: Briefing, score: float) -> Learner:
        drawn = self._pixels or briefing.seat == self._rendered
        screen = Screen(self.game, briefing) if drawn else None
        return Learner(self._arrays(briefing), screen, self._pixels, score)


def _pixel_size(game: AnyGame, pixels: bool | Size) -> Size | None:
    match list(map(whole_if_it_is, listed(pixels))):
        case [False]:
            return None
        case [True]:
            return load_view(game).size
        case [int(width), int(height)] if width > 0 and height > 0:
            return width, height
    raise BadInput(
        f"pixels is True, or a width and a height such as (120, 80), not {shown(pixels)}"
    )
