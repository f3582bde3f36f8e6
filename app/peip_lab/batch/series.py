"""What the batch runner is asked to play, and what comes of each match."""

from typing import Any

from msgspec import Struct

from peip.game import AnyGame
from peip.lineup import Entry, Lineup
from peip.models.settings import ModelSettings
from peip.players.hiring import model_of
from peip.profiles.profile import Profile
from peip.provenance import Parity
from peip.referee.filters import Filter
from peip.teams import team_of
from peip.transcript import Usage

Deal = tuple[str, int]  # a seed, and the seat of the agent that is measured


def sides(game: AnyGame) -> list[int]:
    """The seats from which each seed is played: the first of every team."""
    teams = [team_of(game, seat) for seat in range(game.seats)]
    return [teams.index(team) for team in dict.fromkeys(teams)]


class Series(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """One agent under one condition."""

    game: str
    agent: str
    profile: Profile
    opponent: str | None = None  # in every opposing seat
    opponent_profile: Profile | None = None
    partner: str | None = None  # in every other seat of its team
    partner_profile: Profile | None = None
    rules: dict[str, Any] = {}
    perturbation: tuple[str, float] | None = None
    partner_perturbation: tuple[str, float] | None = None
    driver: str | None = None  # plays the seat, while the agent only watches and reports
    beliefs: bool = False  # whether they are scored
    sealed: bool = False  # its seeds

    @property
    def seated(self) -> list[str]:
        return [name for name in (self.agent, self.partner, self.opponent) if name]

    @property
    def models(self) -> list[ModelSettings]:
        return [model for name in self.seated if (model := model_of(name))]

    def lineup(self, game: AnyGame, seat: int) -> Lineup:
        def entry(
            name: str | None, profile: Profile | None, spoilt: tuple[str, float] | None = None
        ) -> Entry:
            return Entry(name or "", profile or self.profile, (Filter(*spoilt),) if spoilt else ())

        own = entry(self.agent, self.profile, self.perturbation)
        partner = entry(self.partner, self.partner_profile, self.partner_perturbation)
        return Lineup.around(game, seat, own, entry(self.opponent, self.opponent_profile), partner)


class Audit(Struct, frozen=True, kw_only=True, tag=True):
    """Not a match, but work to be shared out and kept in the same way."""

    game: str
    profile: Profile
    pairs: int
    described_as: tuple[str, ...] = ()  # the forms in which a model's requests are audited too


Work = Series | Audit
AUDIT_DEAL: Deal = ("audit", 0)


class Teamwork(Struct, frozen=True, gc=False):
    """Of all the seats of a team together."""

    talk: float | None  # `None` if the game does not count it
    rejected: int  # actions, for any cause
    reason: str  # the commonest


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One match, for the seat that is measured."""

    score: float
    rival_score: float = 0  # the best of its opponents
    won: bool  # never, if it or its partner forfeited
    lost: bool = False  # someone else won, or it played alone and did not
    state_hash: str
    forfeit: str | None = None  # its own, with the reason
    partner_forfeit: str | None = None
    opponent_forfeit: str | None = None
    isolation: str = "in-process"
    agent: dict[str, str | bool] = {}  # its version, and what its training saw
    late: float = 0  # the share of its observations that it would have missed live
    partner_late: float = 0  # the worst of its partners
    opponent_late: float = 0  # likewise
    facts: dict[str, float] = {}
    curve: list[float] = []  # its score after each second, where beliefs are scored
    verdict: Parity | None = None  # of an outside game, when this was played
    invalid: int = 0  # likewise: its actions that were outside the space or the mask
    first_invalid: str = ""  # and why
    teamwork: Teamwork | None = None  # where the game says how partners pool
    waiting: bool = False  # it played under that clock
    usage: list[tuple[str, Usage]] = []  # of every seat that a model had, by its name
