"""A live match as it was asked for, checked before any screen opens."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import AnyGame
from peip.lineup import Entry, Lineup, as_game
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.referee.player import PERSON, Identity, Seat
from peip.referee.seating import rule_numbers, seat_number
from peip.registry import FIRST_GAME, load_game
from peip.teams import opponents_of, partners_of
from peip.view_loading import load_tutorial
from peip_lab.live.purposes import PLAY, TUTORIAL, Purpose
from peip_lab.storage.comparable import REFERENCE_PROFILE, usual_opponent

GUEST = replace(PERSON, name="guest")  # an invited person, who plays in a browser


class Plan(Struct, frozen=True, kw_only=True):
    lineup: Lineup
    seats: tuple[Seat, ...]  # who they will be, as far as is known before any agent has started
    numbers: Struct
    purpose: Purpose
    seed: Seed | None = None  # None draws a sealed one for each match
    lane_sealed: bool | None = None  # even once the match is over; None with no person
    match_id: str | None = None  # if it must be known beforehand
    scripted: bool = False  # a script stands in for the person, whatever `PEIP_SYNTHETIC` says

    @classmethod
    def of(
        cls,
        lineup: Lineup,
        purpose: Purpose,
        seed: Seed | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> "Plan":
        seats = tuple(lineup.seats(lineup.hire(live=True)))
        numbers = rule_numbers(lineup.game, rules or {})
        return cls(lineup=lineup, seats=seats, numbers=numbers, purpose=purpose, seed=seed)

    @property
    def game(self) -> AnyGame:
        return self.lineup.game

    @property
    def seat(self) -> int:
        """The first person's."""
        return self.lineup.kept_seats[0]

    @property
    def partners(self) -> list[int]:
        """The other seats of the first person's team."""
        return partners_of(self.game, self.seat)

    @property
    def sealed_in_play(self) -> bool | None:
        """In a team, anyone's pace would tell of the partner's fights, which only it may tell."""
        return None if self.lane_sealed is None else self.lane_sealed or bool(self.partners)

    @property
    def guests(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == GUEST]

    @property
    def mystery_seat(self) -> int | None:
        """That of the agent whose privilege a blind round hides."""
        agents = (number for number, seat in enumerate(self.seats) if seat.player.kind == "agent")
        return next(agents, None) if self.purpose.blind else None

    @property
    def agents(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player.kind == "agent"]


def person_entry(who: Identity) -> Entry:
    """A person brings their own reaction and pace, and is not charged for them twice."""
    return Entry(who, load_profile("open-cognition"))


def in_teams(
    game: AnyGame, seat: int, own: Entry, partner: Entry, rival: Entry, rivals_partner: Entry
) -> Lineup:
    """The `rival` takes the first seat of each other team."""
    entries = list(Lineup.around(game, seat, own, rival, partner).entries)
    for other in opponents_of(game, seat):
        if any(each < other for each in partners_of(game, other)):
            entries[other] = rivals_partner
    return Lineup(game, entries)


def plan_match(
    game_name: str | AnyGame | None,
    opponent: str | None,
    profile: str | Profile | None,
    seed: str | None = None,
    rules: Mapping[str, object] | None = None,
    lane_sealed: bool = False,
    seat: int = 0,
    partner: str | None = None,
    partner_profile: str | Profile | None = None,
) -> Plan:
    """One person, with the partner in their team's other seats and the opponent in all the rest.

    The name "guest" invites a person. A guest who is an opponent has the same partner as the host.
    """
    game = as_game(game_name or FIRST_GAME)
    if game.seats == 1 and (opponent or profile):
        raise BadInput(
            f"{game.name} has one seat, so there is no opponent to name or give a profile"
        )
    teamed = bool(partners_of(game, seat_number(seat, game.seats, game.name)))
    if not teamed and (partner or partner_profile):
        raise BadInput(
            f"{game.name} has no teams, so there is no partner to name or give a profile"
        )
    rival, mate = _named(game, opponent, profile), _named(game, partner, partner_profile)
    rivals_mate = mate if opponent == GUEST.name else rival
    lineup = in_teams(game, seat, person_entry(PERSON), mate, rival, rivals_mate)
    plan = Plan.of(lineup, PLAY, None if seed is None else Seed.of(seed), rules)
    # A guest has no panels, so the person at the window may learn nothing of them by theirs.
    sealed = lane_sealed or bool(plan.guests) or game.hides_turn_count
    return replace(plan, lane_sealed=sealed)


def _named(game: AnyGame, player: str | None, profile: str | Profile | None) -> Entry:
    if player == GUEST.name:
        if profile:
            raise BadInput("a guest is a person, and plays under no agent's profile; leave it out")
        return person_entry(GUEST)
    if not isinstance(profile, Profile):
        profile = load_profile(profile or REFERENCE_PROFILE, game=game)
    return Entry(player or usual_opponent(game), profile)


def plan_tutorial(game_name: str) -> Plan:
    if (tutorial := load_tutorial(load_game(game_name))) is None:
        raise BadInput(f"{game_name} has no tutorial")
    opponent, rules = tutorial.opponent, tutorial.rules
    plan = plan_match(game_name, opponent, None, "tutorial", rules, True, partner=tutorial.partner)
    return replace(plan, purpose=TUTORIAL)
