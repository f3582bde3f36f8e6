"""One person of a session, in a browser: input in and frames out. It knows of no network."""

import time
from collections.abc import Callable

from peip.view import BACKSPACE, Pointer, Typed
from peip_app.online import inbound
from peip_app.online.match_stream import MatchStream
from peip_app.online.scene_writer import OfferGround
from peip_lab.live.quality import BrowserMeter, QualityMeter
from peip_lab.live.session import Phase, Session


class BrowserSeat:
    """The session waits for it whenever it has no browser that is ready."""

    def __init__(
        self,
        session: Session,
        seat: int,
        send: Callable[[bytes], object],
        offer_ground: OfferGround,
    ) -> None:
        self._session = session
        self._seat = seat
        self._send = send
        self._offer_ground = offer_ground
        self._person = person = session.people[seat]
        self._controls = {key: each.name for each in person.view.controls for key in each.inputs}
        # A result has the quality of its first person alone.
        self._meter = session.meter if seat == session.plan.seat else QualityMeter()
        self._line = self._meter.browser = BrowserMeter()
        self._stream: MatchStream | None = None
        self._has_joined = False
        self._down: set[str] = set()
        self._shown: tuple[int, Phase] | None = None
        self._skipped = False
        self._held_up = False  # whether the countdown has been cut short
        self._timed_at = time.perf_counter()
        session.wait_for(seat)

    def receive(self, event: inbound.SeatEvent) -> None:  # noqa: C901 (a case an event)
        session = self._session
        match event:
            case inbound.Point(x, y):
                self._person.view.handle(Pointer(x, y))
            case inbound.Key(name, down) if name in self._controls:
                self._key(name, down)
            case inbound.Character(text):
                self._type(text)
            case inbound.Heartbeat():
                self._measure(event)
            case inbound.Pause(True):
                session.pause()
            case inbound.Pause(False):
                session.resume()
            case inbound.Blur() | inbound.Silent():
                session.lose_focus()
            case inbound.Hidden(seconds):
                self._line.hidden_seconds += seconds
            case inbound.Joined(hello):
                self._join(hello)
            case inbound.Ready(surroundings) if self._stream:
                session.absent.discard(self._seat)
                self._meter.surroundings(surroundings.sound, surroundings.view)
            case inbound.Dropped():
                self._stream = None
                session.wait_for(self._seat)

    def show(self) -> None:
        """Once a frame. A scene is made for each observation, and else at every other frame."""
        self._time_pauses()
        session, news = self._session, (self._person.seen_tick, self._session.phase)
        self._skipped = news == self._shown and not self._skipped
        if self._stream is None:
            self._person.cues.clear()
        elif not self._skipped:
            self._shown = news
            if frame := self._stream.frame(session.phase, session.count):
                self._send(frame)

    def leave(self) -> None:
        """It is stored even from its countdown, in which the map was seen."""
        self._line.left = self._session.begun = True

    def _time_pauses(self) -> None:
        """A countdown that is begun again shows the map again, so it is part of the pause."""
        phase, now = self._session.phase, time.perf_counter()
        self._held_up |= phase is Phase.PAUSED or self._line.reconnections > 0
        if self._held_up and phase in (Phase.PAUSED, Phase.COUNTDOWN):
            self._line.paused_seconds += now - self._timed_at
        self._timed_at = now

    def _join(self, hello: inbound.Hello) -> None:
        session = self._session
        session.wait_for(self._seat)
        session.synthetic |= hello.scripted
        self._line.reconnections += self._has_joined
        self._line.screen, self._has_joined = hello.screen, True
        self._person.view.settings.calm = hello.calm
        self._stream = MatchStream(session.match, self._person, self._offer_ground)
        self._send(self._stream.stage())

    def _key(self, name: str, down: bool) -> None:
        control = self._controls[name]
        if not self._person.held:  # the session lets go of everything when it pauses
            self._down.clear()
        if down and name not in self._down and self._takes_input():
            self._down.add(name)
            self._meter.input()
            self._person.press(control)
        elif not down and name in self._down:
            self._down.remove(name)
            self._person.release(control)

    def _type(self, text: str) -> None:
        legible = text == BACKSPACE or text.isprintable()
        if legible and self._takes_input() and self._person.view.takes_text:
            self._meter.input()
            self._person.view.handle(Typed(text))

    def _takes_input(self) -> bool:
        return self._session.phase in (Phase.COUNTDOWN, Phase.PLAYING)

    def _measure(self, beat: inbound.Heartbeat) -> None:
        if self._session.phase is Phase.PLAYING:
            self._line.round_trip(beat.round_trip_ms)
            if surroundings := beat.pong.surroundings:
                self._meter.surroundings(surroundings.sound, surroundings.view)
        self._line.frames(beat.pong.frames, beat.pong.seconds)
