"""States from real play, for twins to be made of."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Agent, Briefing, Limits
from peip.chance import Seed, Stream
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.players.local import LocalAgent
from peip.profiles.profile import Profile
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match, Position
from peip.referee.player import Seat
from peip.referee.seating import rule_numbers
from peip.registry import load_agent

_SECONDS_APART = 5


class Prober(Agent):
    """Plays any game, by the game's own probes."""

    def __init__(self, game: AnyGame) -> None:
        self._disclosure = game.disclosure()

    def start(self, briefing: Briefing) -> None:
        self._chance = Stream(str(briefing.agent_seed), "probes")

    def act(self, seen: Any) -> Any:
        return self._disclosure.probe(seen, self._chance)


class _Watched(LocalAgent):
    def __init__(self, agent: Agent, watch: Callable[[Match, int, Observation], None]) -> None:
        super().__init__(type(agent).__name__, agent)
        self.watch = watch
        self.match: Match

    def start(self, briefing: Briefing) -> None:
        self._seat = briefing.seat
        super().start(briefing)

    def send(self, seen: Observation) -> None:
        self.watch(self.match, self._seat, seen)
        super().send(seen)


def play_watched(
    game: AnyGame,
    agents: Sequence[Agent],
    profile: Profile,
    seed: str,
    watch: Callable[[Match, int, Observation], None],
    numbers: Struct | None = None,
) -> Match:
    """Play a match, and call `watch` with the seat and the observation as each is delivered."""
    players = [_Watched(agent, watch) for agent in agents]
    seats = [Seat(player.identity, profile) for player in players]
    match = Match(game, Seed.of(seed), seats, numbers)
    for player in players:
        player.match = match
    play_lockstep(match, players)
    return match


def positions(
    game: AnyGame, profile: Profile, seed: str, fault: Callable[[str], None]
) -> list[Position]:
    """From one match between the game's reference agents and, now and then, a prober."""
    chance = Stream(seed, "audit/line-up")
    plain = (game.instruments().references or game.ladder)[-2:]
    names = [chance.choice([*plain, None]) for _ in range(game.seats)]
    agents = [load_agent(game.name, name)() if name else Prober(game) for name in names]
    apart = _SECONDS_APART * game.tick_rate if game.tick_rate else 1
    copy = game.disclosure().copy
    found: list[Position] = []

    def watch(match: Match, seat: int, seen: Observation) -> None:
        if not found or match.tick >= found[-1].tick + apart:
            found.append(Position(match.tick, copy(match.world)))

    options = game.disclosure().options
    numbers = rule_numbers(game, options[sum(seed.encode()) % len(options)])  # each seed the next
    match = play_watched(game, agents, replace(profile, limits=Limits()), seed, watch, numbers)
    for reason in match.forfeits.values():
        fault(f"an agent {reason}, so the states came from a match that was cut short")
    if not found:
        raise BadInput(f"no match of {game.name} gets as far as an observation")
    return found
