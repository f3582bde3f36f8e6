"""One live match from its countdown to the store, for any lineup and any kind of screen."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from peip.errors import BadInput, describe_error
from peip.home import script_at_keyboard
from peip.models.failures import SetUpFault
from peip.outside.engine import GameFailed
from peip.outside.episode import Episode
from peip.players.child import ChildAgent
from peip.players.trouble import report_trouble
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.live import Hitch, LiveDriver
from peip.referee.observer import LastSeen
from peip.referee.seating import unheld_limits
from peip.teams import partners_of
from peip.view import Cue
from peip.view_loading import default_settings, load_tutorial, load_view
from peip_lab.live.onlooker import Onlooker
from peip_lab.live.opening import Opening
from peip_lab.live.person import Person
from peip_lab.live.plan import Plan
from peip_lab.live.purposes import EXHIBITION, STUDY
from peip_lab.live.quality import QualityMeter
from peip_lab.live.thinker import Thinker
from peip_lab.storage.store import Store

COUNTDOWN_SECONDS = 3
_LONGEST_FRAME = 0.25  # seconds; a stall must not skip what a view has to show
_log = logging.getLogger(__name__)

DISCONNECTED = "disconnected"  # why a person whose browser has gone forfeits

# The game, the people's seats, and an agent's own seat and name. So nothing that it remembers
# reaches a teammate of the same name, or goes with it from opposing a person to partnering them.
_Rememberer = tuple[str, tuple[int, ...], int, str]
Memories = dict[_Rememberer, object]


class Phase(Enum):
    COUNTDOWN = auto()  # and waiting for the agents to start
    PLAYING = auto()
    PAUSED = auto()
    ENDING = auto()  # the match is over, and a view is still showing how
    OVER = auto()


class Conclusion(Struct, frozen=True):
    replay: Replay | None = None  # a tutorial has none, nor has a match that was called off
    warning: str | None = None  # why it is not in the store, or could not go on
    trace: str = ""  # the end of the log of an agent that failed


class Session:
    """Its screen calls `advance` once a frame, and `close` when it is done with it."""

    def __init__(
        self,
        plan: Plan | Opening,
        store: Store | None,
        *,
        coach: bool = False,
        calm: bool = False,
        memories: Memories | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """With no store, nothing is kept. `memories` are what agents keep for a casual rematch."""
        self._store = store
        self._clock = clock
        opening = Opening(plan, store.home if store else None) if isinstance(plan, Plan) else plan
        self._unfinished, earlier = opening.unfinished, opening.earlier
        self.plan = plan = opening.plan
        self.phase = Phase.COUNTDOWN
        self.conclusion: Conclusion | None = None
        self.meter = QualityMeter()
        self.absent: set[int] = set()  # the seats of people whose browsers are not ready to show it
        self.agents, self.match = opening.agents, opening.match
        self.last_seen = LastSeen()
        self.match.watch(self.last_seen)
        self.had_audience = bool(earlier and earlier.result.purpose == EXHIBITION)
        self.thinkers = [
            Thinker(self.match, seat, agent)
            for seat, agent in self.agents.items()
            if agent.identity.clock
        ]
        self.people = self._seat_people(coach, calm)
        for seat in self.people:
            if warning := unheld_limits(self.match.seats[seat].profile, "a person"):
                _log.warning(warning)
        only_watched = list(self.people) == plan.guests
        self.onlooker = Onlooker(self.match, plan, calm) if only_watched else None
        if self.onlooker:
            self.match.watch(self.onlooker)
            self.onlooker.catch_up()
        self._memories = memories if memories is not None and plan.purpose.casual else {}
        for key, child in self._children().items():
            child.memory = self._memories.get(key)
        players = self.agents | self.people
        try:
            self._driver = LiveDriver(self.match, [players[n] for n in sorted(players)], clock)
            for seat, person in self.people.items():
                for seen, action in opening.past_turns:
                    person.view.recall(seen, action)
                self._driver.show(seat)
        except Exception as error:
            self._let_go()
            raise BadInput(self._describe_failure(error)) from error

        self.synthetic = bool(self.people) and (plan.scripted or script_at_keyboard())
        self.synthetic |= bool(earlier and earlier.result.synthetic)
        self._countdown = COUNTDOWN_SECONDS if self.people and plan.game.tick_rate else 0
        self.count = self._countdown  # at 0, an agent is still starting
        self._countdown_ends: float | None = None
        self.begun = False
        self._last_frame = self._turn_began = clock()
        self._saved_tick = self.match.tick

    @property
    def can_wait(self) -> bool:
        """Whether it can be put aside, and gone on with later."""
        return self._unfinished.waits

    @property
    def waiting(self) -> bool:
        """Whether the world stands still for an agent that is thinking."""
        return self._driver.waiting

    def ready(self) -> bool:
        """Whether there is no agent left to wait for."""
        try:
            return self.match.over or self.conclusion is not None or self._driver.ready()
        except SetUpFault as fault:
            self._break_off(fault)
            return True

    def admit_audience(self) -> None:
        """A hall can call out what it sees, so from now on the match measures no one."""
        if self.plan.purpose.private:
            raise BadInput("a study's match is shown to no audience")
        if self.conclusion is None and not self.had_audience:
            self.had_audience = True
            if self.can_wait and self.match.tick and not self.match.over:
                self._unfinished.keep(self._replay())  # it may be put aside before its next turn

    def next_tick_at(self) -> float | None:
        return self._driver.next_tick_at()

    def advance(self, conclude: bool = True) -> None:
        """Storing a match is slow. Unless told to `conclude`, it leaves that to a later call."""
        try:
            self._advance(self._clock(), conclude)
        except Exception as error:  # in a game or its view, which would fail again every frame
            self._break_off(error)

    def pause(self, why: Hitch = "pause") -> None:
        if self.phase in (Phase.COUNTDOWN, Phase.PLAYING):
            self.phase = Phase.PAUSED
            self._driver.pause(why)
            self.meter.rest()
            for person in self.people.values():
                person.set_playing(False)

    def lose_focus(self) -> None:
        """A turn-based game waits in any case."""
        if self.match.game.tick_rate:
            self.pause("focus lost")
        elif self.phase is Phase.PLAYING:
            self.meter.look_away()
        for person in self.people.values():
            person.release_all()

    def wait_for(self, seat: int) -> None:
        """It neither begins nor goes on until that seat is taken out of `absent`."""
        self.absent.add(seat)
        if self.phase is Phase.PLAYING:
            self.lose_focus()

    def resume(self) -> None:
        if self.phase is not Phase.PAUSED or self.absent:
            return
        if self.begun:
            self._run()
        else:
            self.phase, self._countdown_ends = Phase.COUNTDOWN, None

    def give_up(self, seat: int) -> None:
        """The person in that seat forfeits, and so does a partner who has gone before them.

        A match that has not begun is only called off.
        """
        if self.conclusion is None:
            if self.begun and not self.match.over:
                self.match.forfeit(seat, "left the match")
                for partner in self.absent.intersection(partners_of(self.plan.game, seat)):
                    self.match.forfeit(partner, DISCONNECTED)
            self._conclude()

    def close(self) -> None:
        """A game that can wait does, a person forfeits any other, and one watched is called off."""
        if self.can_wait and self.conclusion is None and self._saved_tick == self.match.tick:
            self._let_go()
        elif not self.onlooker:
            self.give_up(self.plan.seat)
        elif self.conclusion is None:
            self._conclude()

    def _seat_people(self, coach: bool, calm: bool) -> dict[int, Person]:
        game, guests = self.plan.game, self.plan.guests
        tutorial = load_tutorial(game) if self.plan.purpose.tutorial else None
        view = tutorial.view if tutorial else load_view(game)
        return {
            seat: Person(
                view,
                default_settings(view, coach=coach or seat in guests, calm=calm),
                self.plan.seats[seat].player,
            )
            for seat in self.plan.lineup.kept_seats
        }

    def _children(self) -> dict[_Rememberer, ChildAgent]:
        return {
            (self.plan.game.name, tuple(self.people), seat, agent.identity.name): agent
            for seat, agent in self.agents.items()
            if isinstance(agent, ChildAgent)
        }

    def _screens(self) -> list[Person | Onlooker]:
        return [*filter(None, [self.onlooker]), *self.people.values()]

    def _busy(self) -> bool:
        return any(screen.view.status().busy for screen in self._screens())

    def _break_off(self, error: Exception) -> None:
        self.phase = Phase.OVER
        why = self._describe_failure(error)
        if isinstance(error, SetUpFault) and self.plan.purpose == STUDY:  # it names the opponent
            why = "the opponent could not be started"
        if self.conclusion is None and self.match.over:  # only its last picture is lost
            self._conclude()
        self.conclusion = self.conclusion or Conclusion(warning=why)
        self._let_go()

    def _describe_failure(self, error: Exception) -> str:
        if isinstance(error, GameFailed | SetUpFault):  # it says all that there is to say
            _log.error(error)
            return str(error)
        _log.error("The match could not go on:", exc_info=error)
        return f"{self.plan.game.name} failed with {describe_error(error)}"

    def _advance(self, now: float, conclude: bool) -> None:
        if self.phase is Phase.COUNTDOWN:
            self._count_down(now)
        if self.phase is not Phase.PAUSED:
            for screen in self._screens():
                screen.cues += screen.view.advance(min(now - self._last_frame, _LONGEST_FRAME))
        elapsed, self._last_frame = now - self._last_frame, now
        if self.phase is Phase.PLAYING:
            self._play(now)
            for thinker in self.thinkers:
                thinker.advance(elapsed)
        if self.match.over and self.conclusion is None and conclude:
            self.phase = Phase.ENDING
            for person in self.people.values():
                person.set_playing(False)
            self._conclude()  # at once, however long a view takes over the ending
        if self.phase is Phase.ENDING and not self._busy():
            self.phase = Phase.OVER

    def _count_down(self, now: float) -> None:
        if self.absent:
            self.count, self._countdown_ends = 0, None
            return
        fresh = self._countdown_ends is None
        self._countdown_ends = self._countdown_ends or now + self._countdown
        count = max(0, min(self._countdown, ceil(self._countdown_ends - now)))
        if count and (fresh or count != self.count):
            self._sound("count")
        self.count = count
        if self._driver.ready() and not count:
            if self._countdown:
                self._sound("go")
            self.begun = True
            self._run()

    def _sound(self, name: str) -> None:
        for screen in self._screens():
            screen.cues.append(Cue(name))

    def _run(self) -> None:
        self.phase, self._turn_began = Phase.PLAYING, self._clock()
        self._driver.resume()
        for person in self.people.values():
            person.set_playing(True)

    def _play(self, now: float) -> None:
        match, tick, busy = self.match, self.match.tick, self._busy()
        if self.waiting:  # the person is neither idle nor short of observations
            self.meter.rest()
        else:
            self.meter.frame(now, busy or any(person.held for person in self.people.values()))
        to_read = self.onlooker.view.turn_seconds if self.onlooker and not self.people else 0
        self._driver.pump(hold_turn=now - self._turn_began < to_read)
        if busy or match.tick != tick:
            self._turn_began = now
        if self.onlooker:
            self.onlooker.catch_up()
        if self.can_wait and match.tick != self._saved_tick and not match.over:
            self._unfinished.keep(self._replay())
            self._saved_tick = match.tick
        if self.plan.purpose.tutorial and self.people[self.plan.seat].view.status().taught:
            match.forfeit(self.plan.seat, "the tutorial is done")

    def _replay(self) -> Replay:
        plan, match, interruptions = self.plan, self.match, self._driver.interruptions
        exhibited = match.terms or (self.had_audience and plan.purpose.casual)
        purpose = EXHIBITION if exhibited else plan.purpose.name
        replay = record(match, purpose, self.synthetic, interruptions, plan.sealed_in_play)
        quality = self.meter.report(match, plan.seat, interruptions) if self.people else None
        if quality:
            quality = replace(quality, view_version=self.people[plan.seat].view.screen_version)
        result = replace(replay.result, quality=quality, id=plan.match_id or replay.result.id)
        return replace(replay, result=result)

    def _conclude(self) -> None:
        self.conclusion = Conclusion()
        if self.match.over:
            with suppress(GameFailed):
                self._driver.pump()  # it tells the players
        if not self.match.over or self.plan.purpose.tutorial:
            self._let_go()
            return
        try:
            replay = self._replay()
        except GameFailed as error:  # of a match that was left early, whose game is still asked
            self.conclusion = Conclusion(warning=self._describe_failure(error))
            self._let_go()
            return
        warning = self._keep(replay)  # before anything else can go wrong
        self._unfinished.drop()
        self._let_go()
        trace = ""
        with suppress(BadInput):
            logs = self._store.home / "logs" if self._store else None
            trace = report_trouble(self.agents, replay.result, logs)
        self.conclusion = Conclusion(replay, warning, trace)

    def _keep(self, replay: Replay) -> str | None:
        if self.plan.purpose.blind:  # it holds its own answer, so only its vote stores it
            return None
        try:
            warning = self._store.keep(replay) if self._store else None
        except BadInput as error:
            warning = str(error)
        if warning:
            _log.warning(warning)
        return warning

    def _let_go(self) -> None:
        """Of the agents, and of an outside game's engine, which the next match can then have."""
        if isinstance(self.match.world, Episode):
            self.match.world.release()
        for agent in self.agents.values():
            agent.close()
        self._memories |= {key: child.memory for key, child in self._children().items()}
