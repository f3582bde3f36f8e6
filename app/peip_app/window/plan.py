"""What a person has asked to play, checked before any window opens."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.players.hiring import hire_child
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.referee.player import Identity, Seat
from peip.referee.seating import check_seats, rule_numbers
from peip.registry import FIRST_GAME, load_game, registered
from peip_app.descriptions import short_name
from peip_app.translation import tr
from peip_lab.storage.comparable import REFERENCE_PROFILE

PERSON = Identity(name="person", version="1", kind="person", isolation="in-process")


class Plan(Struct, frozen=True, kw_only=True):
    game: AnyGame
    opponent: str | None
    seats: tuple[Seat, ...]
    seed: Seed | None  # None draws a sealed one for each match
    numbers: Struct
    lane_sealed: bool
    purpose: Literal["play", "tutorial", "study", "blind", "demo"] = "play"
    match_id: str | None = None  # if it must be known beforehand

    @property
    def seat(self) -> int:
        """The person's."""
        return [seat.player for seat in self.seats].index(PERSON)

    @property
    def opponent_profile(self) -> Profile:
        return self.seats[self.seat - 1].profile

    @property
    def blind(self) -> bool:
        return self.purpose == "blind"

    @property
    def opponent_name(self) -> str:
        return tr("Mystery") if self.blind else short_name(self.opponent or "")


def playable_games() -> list[str]:
    return sorted(registered("peip.views"), key=lambda name: name != FIRST_GAME)


def plan_match(
    game_name: str | None,
    opponent: str | None,
    profile: str | Profile | None,
    seed: str | None = None,
    rule_changes: Mapping[str, str] | None = None,
    lane_sealed: bool = False,
    seat: int = 0,
) -> Plan:
    game = load_game(game_name or FIRST_GAME)
    if game.name not in playable_games():
        raise BadInput(f"{game.name} has no view, so only agents can play it; use `peip match`")
    if game.seats == 1 and (opponent or profile):
        raise BadInput(
            f"{game.name} has one seat, so there is no opponent to name or give a profile"
        )
    # A person brings their own reaction and pace, and is not charged for them twice.
    seats = [Seat(PERSON, load_profile("open-cognition"))] * game.seats
    opponent = opponent or game.reference_agent
    for other in set(range(game.seats)) - {seat}:
        theirs = (
            profile if isinstance(profile, Profile) else load_profile(profile or REFERENCE_PROFILE)
        )
        seats[other] = Seat(hire_child(game.name, opponent or "", theirs.limits).identity, theirs)
    check_seats(game, seats)
    return Plan(
        game=game,
        opponent=opponent,
        seats=tuple(seats),
        seed=None if seed is None else Seed.of(seed),
        numbers=rule_numbers(game, rule_changes or {}),
        lane_sealed=lane_sealed,
    )


def plan_tutorial(game_name: str) -> Plan:
    from peip_app.views.contract import load_view  # not before the language has been chosen

    view = load_view(game_name)
    plan = plan_match(game_name, view.sparring_partner, None, "tutorial", view.tutorial_rules, True)
    return replace(plan, purpose="tutorial")
