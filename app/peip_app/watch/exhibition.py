"""A live match between agents whose terms can be changed while it runs. It holds no Qt."""

import time
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Seed, Stream
from peip.game import AnyGame, Observation
from peip.players.hiring import hire_child
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import Replay
from peip.records.rerun import Unveiling
from peip.referee.live import LiveDriver
from peip.referee.player import Seat
from peip.referee.seating import rule_numbers
from peip_app.views.contract import onlookers_view
from peip_assets.sound import Cue

FOG = "sight"  # the perturbation that thickens it


class Terms(Struct, frozen=True):
    """Of the first seat."""

    reaction_limit: int | float | None
    apm_limit: int | float | None
    fog: float | None = None  # a level of FOG, 0 to lift it, or None for the game's own

    @classmethod
    def of(cls, profile: Profile) -> "Terms":
        return cls(profile.limits.reaction_limit, profile.limits.apm_limit)


class Bill(Struct, frozen=True):
    """Who is to play."""

    game: AnyGame
    agents: Sequence[str]
    profiles: Sequence[Profile]
    seed: Seed
    rules: dict[str, str] = {}
    purpose: str = "watch"


class _Adjustable(Unveiling):
    fog: float | None = None

    def hold_to(self, terms: Terms, usual: Profile) -> None:
        """The seat's profile becomes the loosest terms that it has had, so its record is true."""
        limits = replace(
            usual.limits, reaction_limit=terms.reaction_limit, apm_limit=terms.apm_limit
        )
        grants = usual.grants | (load_profile("oracle").grants if terms.fog == 0 else frozenset())
        self._action_firewalls[0].hold_to(limits)
        self._observation_firewalls[0].grants, self.fog = grants, terms.fog
        had = self.seats[0].profile
        loosest = replace(
            limits,
            reaction_limit=min(had.limits.reaction_limit or 0, limits.reaction_limit or 0) or None,
            apm_limit=had.limits.apm_limit
            and limits.apm_limit
            and max(had.limits.apm_limit, limits.apm_limit),
        )
        widened = replace(had, id="exhibition", limits=loosest, grants=had.grants | grants)
        self.seats[0] = replace(self.seats[0], profile=widened)

    def observe(self, seat: int) -> Observation:
        seen = super().observe(seat)
        if seat == 0 and self.fog:
            spoil = self.game.instruments().perturbations[FOG].spoil
            seen = spoil(seen, self.fog, Stream(self.seed.text, f"fog/{self.tick}"))
        return seen


class Exhibition:
    def __init__(self, bill: Bill, calm: bool, clock: Callable[[], float] = time.monotonic) -> None:
        game, entrants = bill.game, list(zip(bill.agents, bill.profiles, strict=True))
        self.bill = bill
        self.shows_belief = True
        self._agents = [hire_child(game.name, name, profile.limits) for name, profile in entrants]
        seats = [
            Seat(agent.identity, p) for agent, p in zip(self._agents, bill.profiles, strict=True)
        ]
        self.match = _Adjustable(game, bill.seed, seats, rule_numbers(game, bill.rules))
        self.terms = Terms.of(bill.profiles[0])
        self.view = onlookers_view(self.match.briefing(0), calm)
        self.view.see_all(self.match.unveiled())
        self._purpose = bill.purpose
        self._fog_changed = False
        self._driver = LiveDriver(self.match, self._agents, clock)
        self._shown = 0
        self._every = (game.tick_rate or 1) // (game.observation_rate or 1)

    def ready(self) -> bool:
        return self._driver.ready() or self.match.over

    def begin(self) -> None:
        self._driver.resume()

    def advance(self) -> Sequence[Cue]:
        self._driver.pump()
        match = self.match
        if match.tick - self._shown < (1 if match.over else self._every):
            return ()
        self._shown = match.tick
        self.view.overlay(match.minds[0].latest if self.shows_belief else None)
        return self.view.see_all(match.unveiled())

    def change(self, terms: Terms) -> None:
        """The agent is not told. From then on the match counts toward no score."""
        if terms != self.terms and not self.match.over:
            self.terms, self._purpose = terms, "exhibition"
            self._fog_changed |= terms.fog is not None
            self.match.hold_to(terms, self.bill.profiles[0])

    def finish(self) -> Replay | None:
        """`None` if it was stopped before its end."""
        for agent in self._agents:
            agent.close()
        if not self.match.over:
            return None
        replay = record(self.match, self._purpose)
        if self._fog_changed:
            replay.result.seats[0] = replace(replay.result.seats[0], perturbation="fog")
        return replay
