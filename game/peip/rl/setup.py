"""What an environment was asked for, checked once and then kept for every episode."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from peip.agent import Agent, Briefing
from peip.chance import Seed
from peip.errors import BadInput, unknown
from peip.game import AnyGame
from peip.players.hiring import hire
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.referee.match import Match
from peip.referee.observation_firewall import observation_rate
from peip.referee.player import Identity, Player, Seat
from peip.referee.seating import rule_numbers
from peip.rl.arrays import Arrays, load_arrays
from peip.rl.learner import Learner
from peip.rl.screen import Screen, Size, has_view, load_view

ProfileName = str | PathLike[str]
Opponent = str | type[Agent]

_LEARNER = Identity(name="learner", version="", kind="agent", isolation="in-process")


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
        if len(profiles) != game.seats:
            raise BadInput(
                f"{game.name} has {game.seats} seats, but got {len(profiles)} profiles; "
                "give one for all, or one for each"
            )
        if render_mode not in (None, "rgb_array"):
            raise BadInput(unknown("render mode", str(render_mode), ["rgb_array"]))
        if render_mode:
            load_view(game.name)
        self.game = game
        self.learners = [seat for seat in range(game.seats) if seat not in opponents]
        self._profiles = [load_profile(fspath(profile)) for profile in profiles]
        self._opponents = opponents
        self._numbers = rule_numbers(game, rules or {})
        self._arrays = arrays or load_arrays(game.name)
        self._pixels = _pixel_size(game.name, pixels)
        self._rendered = self.learners[0] if render_mode else None

        # A match that is never played: it tells the sizes, and finds bad input before any reset.
        players = self.hire()
        self._trial = self.match(Seed.of(None), players)
        for player in players.values():
            player.close()

    def metadata(self) -> dict[str, Any]:
        rates = [observation_rate(self.game, self._profiles[seat]) or 1 for seat in self.learners]
        modes = ["rgb_array"] if has_view(self.game.name) else []
        name = f"{self.game.name}_v{self.game.version}"
        return {"name": name, "render_modes": modes, "render_fps": max(rates)}

    def spaces(self, seat: int) -> tuple[Box, Discrete[np.int64]]:
        arrays = self._arrays(self._trial.briefing(seat))
        actions: Discrete[np.int64] = Discrete(len(arrays.actions))
        if self._pixels:
            width, height = self._pixels
            return Box(0, 255, (height, width, 3), np.uint8), actions
        return Box(-1, 1, (arrays.size,), np.float32), actions

    def hire(self) -> dict[int, Player]:
        return {seat: self._hire(seat, opponent) for seat, opponent in self._opponents.items()}

    def match(self, seed: Seed, players: Mapping[int, Player]) -> Match:
        seats = [
            Seat(players[seat].identity if seat in players else _LEARNER, profile)
            for seat, profile in enumerate(self._profiles)
        ]
        return Match(self.game, seed, seats, self._numbers)

    def learner(self, briefing: Briefing, score: float) -> Learner:
        screen = Screen(briefing) if self._pixels or briefing.seat == self._rendered else None
        return Learner(self._arrays(briefing), screen, self._pixels, score)

    def _hire(self, seat: int, opponent: Opponent) -> Player:
        if isinstance(opponent, str):
            return hire(self.game.name, opponent, self._profiles[seat].limits)
        if isinstance(opponent, type) and issubclass(opponent, Agent):
            return LocalAgent(opponent.__name__, opponent())  # its code is in this process already
        raise BadInput(
            'an opponent is a name, such as "file.py:Class", or a subclass of peip.Agent'
        )


def _pixel_size(game: str, pixels: bool | Size) -> Size | None:
    match pixels:
        case False:
            return None
        case True:
            width, height = load_view(game).size
            return width, height
        case (int(width), int(height)) if width > 0 and height > 0:
            load_view(game)
            return width, height
    raise BadInput(f"pixels is True, or a width and a height such as (120, 80), not {pixels!r}")
