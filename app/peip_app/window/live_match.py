"""One match at the window, from countdown to record. A plain model with no Qt in it."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import ceil

from msgspec.structs import replace

from peip import Briefing
from peip.chance import Seed
from peip.home import script_at_keyboard
from peip.players.hiring import hire_child
from peip.records.recording import record
from peip.records.replay import Replay
from peip.records.verification import play_again
from peip.referee.live import Hitch, LiveDriver
from peip.referee.match import Match
from peip_app.views.contract import View
from peip_app.window.person import Person
from peip_app.window.plan import Plan
from peip_app.window.quality import QualityMeter
from peip_assets.sound import Cue

COUNTDOWN_SECONDS = 3
_LONGEST_FRAME = 0.25  # seconds; a stall must not skip what a view has to show


class Phase(Enum):
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDING = auto()  # the match is over, and the view is still showing how
    OVER = auto()


class LiveMatch:
    def __init__(
        self,
        plan: Plan,
        make_view: Callable[[Briefing], View],
        play: Callable[[Sequence[Cue]], None],
        memory: object = None,
        earlier: Replay | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`earlier` is a turn-based match so far, to go on with."""
        self.plan = plan
        self.match = Match(plan.game, plan.seed or Seed.of(None), plan.seats, plan.numbers)
        self.person = Person(make_view, play)
        self.meter = QualityMeter()
        self.phase = Phase.COUNTDOWN
        self._countdown = COUNTDOWN_SECONDS if plan.game.tick_rate else 0
        self.count = self._countdown  # at 0, an agent is still starting
        self._play = play
        self._clock = clock
        self._synthetic = script_at_keyboard() or bool(earlier and earlier.result.synthetic)
        self.agents = {
            index: hire_child(plan.game.name, plan.opponent or "", seat.profile.limits)
            for index, seat in enumerate(plan.seats)
            if index != plan.seat
        }
        for agent in self.agents.values():
            agent.memory = memory
        if earlier:
            play_again(self.match, earlier)
        players = [self.agents.get(index, self.person) for index in range(len(plan.seats))]
        self._driver = LiveDriver(self.match, players, clock)
        self._driver.show(plan.seat)
        self._held: list[str] = []
        self._countdown_ends: float | None = None
        self._begun = False
        self._last_frame = clock()

    @property
    def view(self) -> View:
        return self.person.view

    def advance(self) -> None:
        """Call once a frame."""
        now = self._clock()
        if self.phase is Phase.COUNTDOWN:
            self._count_down()
        if self.phase is Phase.PLAYING:
            self.meter.frame(now, holding=bool(self._held) or self.view.busy)
        if self.phase is not Phase.PAUSED:
            self._play(self.view.advance(min(now - self._last_frame, _LONGEST_FRAME)))
        self._last_frame = now
        self._driver.pump()
        if self.match.over and self.phase not in (Phase.ENDING, Phase.OVER):
            self.phase = Phase.ENDING
            self.person.send(
                self.match.observe(self.plan.seat)
            )  # the last tick can change the score
        if self.phase is Phase.ENDING and not self.view.busy:
            self.phase = Phase.OVER

    def press(self, control: str) -> None:
        """Two keys bound to one control hold it until both are up."""
        self._held.append(control)
        self.meter.input()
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
            self.meter.rest()
            self._let_go()

    def lose_focus(self) -> None:
        """A turn-based game waits in any case."""
        if self.match.game.tick_rate:
            self.pause("focus lost")
        elif self.phase is Phase.PLAYING:
            self.meter.look_away()
        self._let_go()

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
            self.match.forfeit(self.plan.seat, "left the match")
            self._driver.pump()
        return self.so_far()

    def so_far(self) -> Replay:
        plan, interruptions = self.plan, self._driver.interruptions
        replay = record(self.match, plan.purpose, self._synthetic, interruptions, plan.lane_sealed)
        quality = self.meter.report(self.match, plan.seat, interruptions)
        result = replace(replay.result, quality=quality, id=plan.match_id or replay.result.id)
        return replace(replay, result=result)

    def close(self) -> None:
        for agent in self.agents.values():
            agent.close()

    def _let_go(self) -> None:
        """A key that is let go while another window has the focus never reports it."""
        while self._held:
            self.release(self._held[-1])

    def _count_down(self) -> None:
        now, fresh = self._clock(), self._countdown_ends is None
        self._countdown_ends = self._countdown_ends or now + self._countdown
        count = max(0, min(self._countdown, ceil(self._countdown_ends - now)))
        if count and (fresh or count != self.count):
            self._play([Cue("count")])
        self.count = count
        if self._driver.ready() and not count:
            self._play([Cue("go")] * bool(self._countdown))
            self._begun = True
            self._run()

    def _run(self) -> None:
        self.phase = Phase.PLAYING
        self._driver.resume()
        for control in dict.fromkeys(self._held):
            self.view.press(control)
