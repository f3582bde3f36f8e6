"""States from real play, for twins to be made of."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip.agent import Agent, Briefing, Limits
from peip.chance import Seed, Stream
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.lineup import Lineup, play_and_close
from peip.profiles.profile import Profile
from peip.referee.match import Match, Position
from peip.referee.observer import MatchState, Observer
from peip.referee.seating import rule_numbers
from peip.registry import load_agent

Watch = Callable[[MatchState, int, Observation], None]
_SECONDS_APART = 5


class Prober(Agent):
    """Plays any game, by the game's own probes."""

    def __init__(self, game: AnyGame) -> None:
        self._disclosure = game.disclosure()

    def start(self, briefing: Briefing) -> None:
        self._chance = Stream(str(briefing.agent_seed), "probes")

    def act(self, seen: Any) -> Any:
        return self._disclosure.probe(seen, self._chance)


class _OnDelivery(Observer):
    def __init__(self, watch: Watch) -> None:
        self._watch = watch

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        self._watch(match, seat, seen)


def play_watched(
    game: AnyGame,
    agents: Sequence[Agent],
    profile: Profile,
    seed: str,
    watch: Watch,
    numbers: Struct | None = None,
) -> Match:
    """Play a match, and call `watch` with the seat and the observation as each is delivered."""
    lineup = Lineup.of(game, agents, [profile])
    match = Match(game, Seed.of(seed), lineup.seats(players := lineup.hire()), numbers)
    match.watch(_OnDelivery(watch))
    play_and_close(match, players)
    return match


def positions(
    game: AnyGame, profile: Profile, seed: str, fault: Callable[[str], None]
) -> list[Position]:
    """From one match between the game's reference agents and, now and then, a prober.

    If the match ends by the rules, and its end can be observed, the finished world comes first,
    so that even a short audit has it.
    """
    chance = Stream(seed, "audit/line-up")
    plain = (game.instruments().references or game.ladder)[-2:]
    names = [chance.choice([*plain, None]) for _ in range(game.seats)]
    agents = [load_agent(game.name, name)() if name else Prober(game) for name in names]
    apart = _SECONDS_APART * game.tick_rate if game.tick_rate else 1
    copy = game.disclosure().copy
    found: list[Position] = []

    def watch(match: MatchState, seat: int, seen: Observation) -> None:
        if not match.over and (not found or match.tick >= found[-1].tick + apart):
            found.append(Position(match.tick, copy(match.world)))
        elif match.over and found and seat == 0 and not game.acting(match.world):
            found.insert(0, Position(match.tick, copy(match.world)))

    options = game.disclosure().options
    numbers = rule_numbers(game, options[sum(seed.encode()) % len(options)])  # each seed the next
    match = play_watched(game, agents, replace(profile, limits=Limits()), seed, watch, numbers)
    for reason in match.forfeits.values():
        fault(f"an agent {reason}, so the states came from a match that was cut short")
    if not found:
        raise BadInput(f"no match of {game.name} gets as far as an observation")
    return found
