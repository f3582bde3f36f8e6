"""A live match between agents whose terms can be changed while it runs. It holds no Qt."""

import time
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Seed
from peip.game import AnyGame
from peip.players.hiring import hire_child
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import Replay
from peip.records.rerun import Unveiling
from peip.referee.live import LiveDriver
from peip.referee.player import Seat
from peip.referee.seating import rule_numbers
from peip.referee.terms import Terms
from peip_app.views.contract import onlookers_view
from peip_assets.sound import Cue


class Bill(Struct, frozen=True):
    """Who is to play."""

    game: AnyGame
    agents: Sequence[str]
    profiles: Sequence[Profile]
    seed: Seed
    rules: dict[str, str] = {}
    purpose: str = "watch"


class Exhibition:
    def __init__(self, bill: Bill, calm: bool, clock: Callable[[], float] = time.monotonic) -> None:
        game, entrants = bill.game, list(zip(bill.agents, bill.profiles, strict=True))
        self.bill = bill
        self.shows_belief = True
        self.agents = [hire_child(game.name, name, profile.limits) for name, profile in entrants]
        seats = [Seat(a.identity, p) for a, p in zip(self.agents, bill.profiles, strict=True)]
        self.match = Unveiling(game, bill.seed, seats, rule_numbers(game, bill.rules))
        self.terms = Terms.of(bill.profiles[0])
        self.view = onlookers_view(self.match.briefing(0), calm)
        self.view.see_all(self.match.unveiled())
        self._driver = LiveDriver(self.match, self.agents, clock)
        self._shown = 0
        self._every = (game.tick_rate or 1) // (game.observation_rate or 1)

    def ready(self) -> bool:
        return self._driver.ready() or self.match.over

    def resume(self) -> None:
        self._driver.resume()

    def pause(self) -> None:
        self._driver.pause("pause")

    def advance(self) -> Sequence[Cue]:
        self._driver.pump()
        match = self.match
        if match.tick - self._shown < (1 if match.over else self._every):
            return ()
        self._shown = match.tick
        self.view.overlay(match.thought_logs[0].latest if self.shows_belief else None)
        return self.view.see_all(match.unveiled())

    def change(self, terms: Terms) -> None:
        """The agent is not told. From then on the match counts toward no score."""
        if terms != self.terms and not self.match.over:
            self.terms = terms
            self.match.change(terms)

    def finish(self) -> Replay | None:
        """`None` if it was stopped before its end."""
        for agent in self.agents:
            agent.close()
        if not self.match.over:
            return None
        terms = list(self.match.terms.items())
        replay = record(self.match, "exhibition" if terms else self.bill.purpose)
        if any(each.fog != terms[0][1].fog for _, each in terms):
            replay.result.seats[0] = replace(replay.result.seats[0], perturbation="fog")
        return replace(replay, terms=terms)
