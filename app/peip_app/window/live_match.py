"""One match at the window, from countdown to record. A plain model with no Qt in it."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import ceil

from peip import Briefing
from peip.chance import Seed
from peip.home import script_at_keyboard
from peip.players.hiring import hire_child
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.live import Hitch, LiveDriver
from peip.referee.match import Match
from peip_app.views.contract import View
from peip_app.window.person import Person
from peip_app.window.plan import PERSON_SEAT, Plan
from peip_assets.sound import Cue

COUNTDOWN_SECONDS = 3


class Phase(Enum):
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class LiveMatch:
    def __init__(
        self,
        plan: Plan,
        make_view: Callable[[Briefing], View],
        play: Callable[[Sequence[Cue]], None],
        memory: object = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.plan = plan
        self.match = Match(plan.game, Seed.of(plan.seed), plan.seats, plan.numbers)
        self.person = Person(make_view, play)
        self.phase = Phase.COUNTDOWN
        self.count = COUNTDOWN_SECONDS  # at 0, an agent is still starting
        self._play = play
        self._clock = clock
        limits = plan.opponent_profile.limits
        self.agents = [hire_child(plan.game.name, plan.opponent, limits) for _ in plan.seats[1:]]
        for agent in self.agents:
            agent.memory = memory
        self._driver = LiveDriver(self.match, [self.person, *self.agents], clock)
        self._driver.show(PERSON_SEAT)
        self._held: list[str] = []
        self._countdown_ends: float | None = None
        self._begun = False

    @property
    def view(self) -> View:
        return self.person.view

    def advance(self) -> None:
        """Call once a frame."""
        if self.phase is Phase.COUNTDOWN:
            self._count_down()
        self._driver.pump()
        if self.match.over and self.phase is not Phase.OVER:
            self.phase = Phase.OVER
            self.person.send(self.match.observe(PERSON_SEAT))  # the last tick can change the score

    def press(self, control: str) -> None:
        """Two keys bound to one control hold it until both are up."""
        self._held.append(control)
        if self.phase is Phase.PLAYING and self._held.count(control) == 1:
            self.view.press(control)

    def release(self, control: str) -> None:
        if control in self._held:
            self._held.remove(control)
            if control not in self._held:
                self.view.release(control)

    def pause(self, why: Hitch) -> None:
        if self.phase in (Phase.COUNTDOWN, Phase.PLAYING):
            self.phase = Phase.PAUSED
            self._driver.pause(why)
            # A key that is let go while another window has the focus never reports it.
            while self._held:
                self.release(self._held[-1])

    def resume(self) -> None:
        if self.phase is not Phase.PAUSED:
            return
        if self._begun:
            self._run()
        else:
            self.phase, self._countdown_ends = Phase.COUNTDOWN, None

    def finish(self) -> Replay | None:
        """Write the match up, as a forfeit if it is not over. `None` if it never began."""
        if not self.match.over:
            if not self._begun:
                return None
            self.match.forfeit(PERSON_SEAT, "left the match")
            self.advance()
        interruptions = self._driver.interruptions
        return record(
            self.match, "play", script_at_keyboard(), interruptions, self.plan.lane_sealed
        )

    def close(self) -> None:
        for agent in self.agents:
            agent.close()

    def _count_down(self) -> None:
        now, fresh = self._clock(), self._countdown_ends is None
        self._countdown_ends = self._countdown_ends or now + COUNTDOWN_SECONDS
        count = max(0, min(COUNTDOWN_SECONDS, ceil(self._countdown_ends - now)))
        if count and (fresh or count != self.count):
            self._play([Cue("count")])
        self.count = count
        if self._driver.ready() and not count:
            self._play([Cue("go")])
            self._begun = True
            self._run()

    def _run(self) -> None:
        self.phase = Phase.PLAYING
        self._driver.resume()
        for control in dict.fromkeys(self._held):
            self.view.press(control)
