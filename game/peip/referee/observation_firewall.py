"""The only way from the world to a player."""

from itertools import cycle
from typing import Any

from msgspec.structs import replace

from peip.game import AnyGame, Observation
from peip.profiles.profile import Profile
from peip.referee.pacing import Cadence
from peip.referee.verdict import Verdict


def observation_rate(game: AnyGame, profile: Profile) -> float | None:
    """In Hz; `None` in a turn-based game."""
    return game.tick_rate and (profile.limits.observation_rate or game.observation_rate)


def is_native(game: AnyGame, profile: Profile) -> bool:
    """Whether the seat observes faster than a person does."""
    return (observation_rate(game, profile) or 0) > (game.observation_rate or 0)


class ObservationFirewall:
    """Gives one seat the game's allow-list and its grants, at its rate, within its attention."""

    def __init__(self, game: AnyGame, seat: int, profile: Profile, log: list[Verdict]) -> None:
        self._game = game
        self._seat = seat
        self.grants = profile.grants
        self._attention = profile.limits.attention_limit
        self._log = log
        self._cadence = Cadence(game.tick_rate or 1, observation_rate(game, profile) or 1)
        self._secrets = cycle(game.secrets.items())
        self._next_reminder = 0
        self.next_tick = 0
        self.events: list[Any] = []  # since the last delivery

    def deliver(self, world: Any, tick: int, rejected: list[str]) -> Observation:
        """Build the observation that is due. It carries off the events and the `rejected`."""
        seen: Observation = self._game.observe(world, self._seat, self.events, self.grants)
        if self.events:
            self.events = []
        if self._attention and (narrowed := self._game.attend(seen, self._attention)) is not seen:
            self._log.append(Verdict(tick, self._seat, "withheld", "attention"))
            seen = narrowed
        if rejected:
            seen = replace(seen, rejected=tuple(rejected))
            rejected.clear()
        self._log.append(Verdict(tick, self._seat, "passed", "allow-list"))
        if tick >= self._next_reminder and self._game.secrets:
            self._name_a_secret(tick)
        self.next_tick = self._cadence.after(tick)
        return seen

    def skip(self, tick: int) -> None:
        """Let an observation go by. Its events wait for the next."""
        self._log.append(Verdict(tick, self._seat, "withheld", "busy"))
        self.next_tick = self._cadence.after(tick)

    def glance(self, world: Any) -> Observation:
        """What the seat would see now, for the referee's own use."""
        seen: Observation = self._game.observe(world, self._seat, (), self.grants)
        return seen

    def _name_a_secret(self, tick: int) -> None:
        # Fixed kinds in a fixed order, one a second: a row for a real hidden event would be a leak.
        self._next_reminder = tick + (self._game.tick_rate or 1)
        grant, kind = next(self._secrets)
        if grant in self.grants:
            self._log.append(Verdict(tick, self._seat, "passed", "grant", kind))
        else:
            self._log.append(Verdict(tick, self._seat, "withheld", "secret", kind))
