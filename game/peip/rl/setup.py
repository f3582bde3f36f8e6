"""What an environment was asked for, checked once and then kept for every episode."""

import warnings
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from peip.agent import Agent
from peip.chance import Seed
from peip.errors import BadInput, unknown
from peip.game import AnyGame
from peip.lineup import Lineup
from peip.outside.game import OutsideGame
from peip.plain import listed, shown, single, whole_if_it_is
from peip.players.policy import Policy
from peip.profiles.loading import load_profile
from peip.referee.match import Match
from peip.referee.observation_firewall import observation_rate
from peip.referee.player import Identity, Player
from peip.referee.seating import rule_numbers, unheld_limits
from peip.rl.array_learner import ArrayLearner
from peip.rl.arrays import Arrays, load_arrays
from peip.rl.learner import Learner
from peip.rl.outside_learner import OutsideLearner, for_training
from peip.rl.screen import Screen, Size
from peip.view_loading import load_view

ProfileName = str | PathLike[str]
Opponent = str | type[Agent] | Policy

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
        self.game = game = for_training(game) if isinstance(game, OutsideGame) else game
        self.render_mode = render_mode
        if any(isinstance(opponent, Agent) for opponent in opponents.values()):
            raise BadInput(
                "each episode needs a new opponent or partner, so give a subclass of peip.Agent"
            )
        loaded = [load_profile(single(profile), game=game) for profile in profiles]
        players = [opponents.get(seat, _LEARNER) for seat in range(game.seats)]
        self.lineup = Lineup.of(game, players, loaded)
        self.learners = self.lineup.kept_seats
        for seat in self.learners:
            if warning := unheld_limits(self.lineup.entries[seat].profile, _CALLER):
                warnings.warn(warning, stacklevel=3)
        self.numbers = rule_numbers(game, rules)
        self._arrays = _arrays_for(game, arrays, pixels)
        self._pixels = _pixel_size(game, pixels)
        self.plain_arrays = not (arrays or self._pixels or render_mode)
        self._rendered = self.learners[0] if render_mode else None

        # A match that is never played: it tells the sizes, and finds bad input before any reset.
        trial = self.match(Seed.of(None), self.lineup.hire())
        learners = {seat: self.learner(trial, seat) for seat in self.learners}
        self.spaces = {seat: learner.spaces() for seat, learner in learners.items()}
        self._render_modes = ["rgb_array"] if learners[self.learners[0]].has_picture() else []
        for learner in learners.values():
            learner.close()

    def metadata(self) -> dict[str, Any]:
        profiles = (self.lineup.entries[seat].profile for seat in self.learners)
        rates = [observation_rate(self.game, profile) or 1 for profile in profiles]
        name = f"{self.game.name}_v{self.game.version}"
        return {"name": name, "render_modes": self._render_modes, "render_fps": max(rates)}

    def match(self, seed: Seed, players: Mapping[int, Player]) -> Match:
        return Match(self.game, seed, self.lineup.seats(players), self.numbers)

    def learner(self, match: Match, seat: int) -> Learner:
        drawn = bool(self._pixels) or seat == self._rendered
        if self._arrays is None:
            return OutsideLearner(match.world, seat, drawn)
        briefing = match.briefing(seat)
        screen = Screen(self.game, briefing) if drawn else None
        return ArrayLearner(self._arrays(briefing), screen, self._pixels, match.scores()[seat])


def _arrays_for(game: AnyGame, arrays: type[Arrays] | None, pixels: object) -> type[Arrays] | None:
    """`None` for an outside game."""
    if not isinstance(game, OutsideGame):
        return arrays or load_arrays(game)
    if arrays or any(listed(pixels)):
        raise BadInput(
            f"{game.name} has spaces of its own, so it takes no `arrays` or `pixels`; wrap the "
            "environment, or write `agent: render` in a game file to observe its picture"
        )
    return None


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
