"""Where in a film we are, and how fast it runs. It holds no Qt."""

from collections.abc import Sequence

from peip.view import Cue, settle

from peip_app.replays.film import Film
from peip_app.replays.projector import Projector
from peip_lab.live.session import TURN_SECONDS


class Playhead:
    def __init__(self, film: Film, seats: Sequence[int | None], calm: bool = False) -> None:
        self.film = film
        self.speed = 1.0
        self.thinker: int | None = film.thinker  # whose belief is laid over the picture
        self._calm = calm
        self._place = 0.0
        self.look_through(seats)

    @property
    def tick(self) -> int:
        return int(self._place)

    @property
    def busy(self) -> bool:
        return any(projector.view.status().busy for projector in self.projectors)

    @property
    def shown_tick(self) -> int:
        """While a view plays out what a turn did, it is still that turn."""
        return self.tick - self.busy

    @property
    def at_end(self) -> bool:
        return self.tick >= self.film.length and not self.busy

    def look_through(self, seats: Sequence[int | None]) -> None:
        self.projectors = [Projector(self.film, seat, self._calm) for seat in seats]
        self.seek(self.tick)

    def seek(self, tick: int) -> None:
        self._place = min(max(tick, 0), self.film.length)
        self._show()
        for projector in self.projectors:
            settle(projector.view)

    def run(self, seconds: float) -> Sequence[Cue]:
        """Returns the sounds of the first picture."""
        seconds *= self.speed
        cues, *_ = [projector.view.advance(seconds) for projector in self.projectors]
        if not self.busy:
            ticks = (
                seconds * rate
                if (rate := self.film.game.tick_rate)
                else min(seconds / TURN_SECONDS, 1)
            )
            self._place = min(self._place + ticks, self.film.length)
        return [*cues, *self._show()]

    def _show(self) -> Sequence[Cue]:
        heard = [projector.show(self.tick, self.thinker) for projector in self.projectors]
        return heard[0]
