"""Where in a replay we are, and how fast it runs. It holds no Qt."""

from collections.abc import Sequence

from peip.narrator import Inference
from peip.scene import Scene
from peip.view import Cue, Overlay, View, settle
from peip.view_loading import default_settings
from peip_app.descriptions import MODES
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.sketched_view import SketchedView, sketch_at


class Viewpoint:
    """Keeps one seat's view, or the truth, at the tick that is asked for."""

    def __init__(
        self, indexed: IndexedReplay, seat: int | None, calm: bool = False, label: str = ""
    ) -> None:
        """With no seat it shows the truth. A `label` tells one replay from another beside it."""
        self.seat = seat
        self.caption = label + indexed.view_name(seat)
        self.players = indexed.players
        self._indexed = indexed
        self._calm = calm
        rate = indexed.game.tick_rate
        self._run_up = round(indexed.view_type.linger_seconds * rate) if rate else 1
        self.view = self._new_view()
        self.overlay = Overlay()
        self._tick = -1

    def show(self, tick: int, thinker: int | None) -> Sequence[Cue]:
        """Returns the sounds on the way, unless it had to jump."""
        indexed = self._indexed
        tick = min(tick, indexed.length)  # the one beside it may be longer
        jumps = not 0 <= tick - self._tick <= self._run_up
        if jumps:
            self.view = self._new_view()
        since = tick - self._run_up if jumps else self._tick
        cues: list[Cue] = []
        if self.seat is None:
            for revealed in indexed.truths(since, tick):
                cues += self.view.see(indexed.narrator.truth(revealed))
        else:
            latest = indexed.latest(self.seat, tick) if jumps else ()
            for seen in indexed.observations(self.seat, since, tick) or latest:
                cues += self.view.see(seen)
        if jumps:
            settle(self.view)
        self._tick = tick
        # A belief has no place in another seat's view, which it would seem to belong to.
        shown = thinker if self.seat in (None, thinker) else None
        self.overlay = Overlay(
            None if shown is None else indexed.thought(shown, tick),
            None if indexed.game.tick_rate else indexed.action_at(tick, self.seat),
        )
        return () if jumps else cues

    def _new_view(self) -> View:
        indexed, audience = self._indexed, "truth" if self.seat is None else "onlooker"
        settings = default_settings(indexed.view_type, calm=self._calm, audience=audience)
        return indexed.view_type(indexed.briefings[self.seat or 0], settings)


class Playhead:
    def __init__(
        self,
        indexed: IndexedReplay,
        seats: Sequence[int | None],
        calm: bool = False,
        beside: IndexedReplay | None = None,
    ) -> None:
        """With another replay `beside` it, each is shown through the first of the seats."""
        self.indexed, self.beside = indexed, beside
        self.length = max(indexed.length, beside.length if beside else 0)
        self.speed = 1.0
        self.thinker: int | None = indexed.thinker  # whose belief is laid over the picture
        self.inference: Inference | None = None  # whose evidence is drawn on it
        self._calm = calm
        self._place = 0.0
        self.look_through(seats)

    @property
    def tick(self) -> int:
        return int(self._place)

    @property
    def busy(self) -> bool:
        return any(viewpoint.view.status().busy for viewpoint in self.viewpoints)

    @property
    def shown_tick(self) -> int:
        """While a view plays out what a turn did, it is still that turn."""
        return self.tick - self.busy

    @property
    def at_end(self) -> bool:
        return self.tick >= self.length and not self.busy

    def look_through(self, seats: Sequence[int | None]) -> None:
        if self.beside:
            both = self.indexed, self.beside
            modes = [MODES[each.match.seats[0].profile.mode] for each in both]
            labels = modes if modes[0] != modes[1] else ["A", "B"]
            self.viewpoints = [
                Viewpoint(each, seats[0], self._calm, f"{label}  ·  ")
                for each, label in zip(both, labels, strict=True)
            ]
        else:
            self.viewpoints = [Viewpoint(self.indexed, seat, self._calm) for seat in seats]
        self.seek(self.tick)

    def sketched(self, viewpoint: Viewpoint) -> View:
        """A seat's view with the evidence so far on it, or the truth with how right that was."""
        marks: Scene = ()
        if self.inference and viewpoint.seat is not None:
            marks = sketch_at(self.inference, self.tick)
        elif self.inference and self.tick == self.inference.tick:  # after that, they have moved
            marks = self.inference.reveal
        return SketchedView(viewpoint.view, marks) if marks else viewpoint.view

    def seek(self, tick: int) -> None:
        self._place = min(max(tick, 0), self.length)
        self._show()
        for viewpoint in self.viewpoints:
            settle(viewpoint.view)

    def run(self, seconds: float) -> Sequence[Cue]:
        """Returns the sounds of the first picture."""
        seconds *= self.speed
        cues, *_ = [viewpoint.view.advance(seconds) for viewpoint in self.viewpoints]
        if not self.busy:
            rate = self.indexed.game.tick_rate
            ticks = (
                seconds * rate if rate else min(seconds / self.indexed.view_type.turn_seconds, 1)
            )
            self._place = min(self._place + ticks, self.length)
        return [*cues, *self._show()]

    def _show(self) -> Sequence[Cue]:
        heard = [viewpoint.show(self.tick, self.thinker) for viewpoint in self.viewpoints]
        return heard[0]
