"""What a person has asked to play, checked before any window opens."""

from collections.abc import Mapping

from msgspec import Struct

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.players.hiring import hire_child
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.referee.player import Identity, Seat
from peip.referee.seating import check_seats, rule_numbers
from peip.registry import load_game, registered

PERSON = Identity(name="person", version="1", kind="person", isolation="in-process")
PERSON_SEAT = 0


class Plan(Struct, frozen=True):
    game: AnyGame
    opponent: str
    seats: tuple[Seat, ...]
    seed: str | None  # None draws a sealed one for each match
    numbers: Struct
    lane_sealed: bool

    @property
    def opponent_profile(self) -> Profile:
        return self.seats[-1].profile


def playable_games() -> list[str]:
    return list(registered("peip.views"))


def plan_match(
    game_name: str | None,
    opponent: str | None,
    profile: str,
    seed: str | None = None,
    rule_changes: Mapping[str, str] | None = None,
    lane_sealed: bool = False,
) -> Plan:
    game = load_game(game_name or playable_games()[0])
    if game.name not in playable_games():
        raise BadInput(f"{game.name} has no view, so only agents can play it; use `peip match`")
    opponent = opponent or game.reference_agent or ""
    loaded = load_profile(profile)
    agent = Seat(hire_child(game.name, opponent, loaded.limits).identity, loaded)
    # A person brings their own reaction and pace, and is not charged for them twice.
    seats = (Seat(PERSON, load_profile("open-cognition")), *[agent] * (game.seats - 1))
    check_seats(game, seats)
    Seed.of(seed)
    return Plan(game, opponent, seats, seed, rule_numbers(game, rule_changes or {}), lane_sealed)
